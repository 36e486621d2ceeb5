//! The timing of animations. They replay events that are already true, so the rules never wait for them.

use std::collections::BTreeMap;

use delvekit_engine::{Animation, Event, Outcome, Player, Rolled, Seat, Square, Style, Token};
use delvekit_game::game::hosting::Phase;
use delvekit_game::pack::Sound;
use delvekit_game::tr;
use delvekit_table::Update;

use crate::options::Options;

/// Seconds, at the usual pace.
const SQUARE: f32 = 0.085;
const DIE: f32 = 0.6;
const BLOW: f32 = 0.24;
const SPELL: f32 = 0.45;
const FADE: f32 = 0.3;
const PAUSE: f32 = 0.25;
const LINGER: f32 = 1.1;
const BURST: f32 = 0.55;
const MOMENT: f32 = 1.7;
const CONFETTI: f32 = 3.5;
/// A longer run of events is not worth watching.
const MOST_EVENTS: usize = 120;

pub enum Motion {
    Walk(String, Vec<Square>),
    /// Who, and at whom.
    Blow(String, String),
    /// Who, at whom, and the id of the definition that it is done with.
    Spell(String, Option<String>, Option<String>),
    /// Who rolled what.
    Die(Option<String>, Rolled),
    /// What rises from a thing, and whether that is bad for it. None is neither.
    Word(String, String, Option<bool>),
    Burst(String),
    Banner(String),
    /// Its words, and the ids of the definition and of the thing that it may be pictured by.
    Moment(String, Option<String>, Option<String>),
    Confetti,
    Appear(String),
    Vanish(String),
}

/// A sound, or the name of a moment that may have one.
pub enum Heard {
    Sound(Sound),
    Moment(&'static str),
}

pub struct Cue {
    pub motion: Motion,
    start: f32,
    length: f32,
}

#[derive(Default)]
pub struct Timeline {
    cues: Vec<Cue>,
    /// Those that have yet to be played, each with its time.
    sounds: Vec<(f32, Heard)>,
    /// The times at which it stops until dice are thrown, the last first.
    throws: Vec<f32>,
    /// When each event enters the log, by its place in the story.
    entries: Vec<(usize, f32)>,
    /// How things were, and when each catches up.
    earlier: BTreeMap<String, (Token, f32)>,
    /// The order of turns and whose turn it was, to be shown while it plays.
    pub turns: (Vec<String>, Option<String>),
    began: f64,
    /// In seconds from its start: now, and when play may go on.
    time: f32,
    end: f32,
}

impl Timeline {
    /// For the events of an update. `before` is how things were until then.
    pub fn of(before: Vec<Token>, update: &Update, has_ended: bool, now: f64, options: &Options) -> Timeline {
        let mut timeline = Timeline { began: now, ..Timeline::default() };
        let (events, pace) = (&update.events, options.pace);
        if pace > 0.0 && events.len() <= MOST_EVENTS && events.iter().all(|event| event.animation != Animation::Cut) {
            timeline.schedule(before, update, options);
        } else if let Some((_, sound)) = update.sounds.last().filter(|_| events.len() <= MOST_EVENTS) {
            timeline.sounds.push((0.0, Heard::Sound(sound.clone())));
        }
        match update.ending.as_ref().filter(|_| has_ended).map(|ending| ending.outcome) {
            Some(Outcome::Victory) => {
                timeline.end_with("won");
                let confetti = Cue { motion: Motion::Confetti, start: timeline.end, length: CONFETTI };
                timeline.cues.extend((pace > 0.0 && !options.still).then_some(confetti));
            }
            Some(_) => timeline.end_with("lost"),
            None => {}
        }
        timeline
    }

    /// Has the sound of a moment played once all else has been shown.
    pub fn end_with(&mut self, moment: &'static str) {
        self.sounds.push((self.end, Heard::Moment(moment)));
    }

    fn schedule(&mut self, before: Vec<Token>, update: &Update, options: &Options) {
        let pace = options.pace;
        let is_thrown = |event: &Event| {
            let roller = event.actor.as_deref().and_then(|id| update.view.thing(id)).filter(|it| it.in_party());
            options.throws
                && !update.seats.real_dice
                && roller.is_some_and(|hero| update.seats.player_for(&hero.id, Seat::Heroes) == Player::Person)
        };
        let together = update.phase == Phase::Exploring;
        let mut hurt = BTreeMap::new();
        let mut walkers = BTreeMap::new();
        for (place, event) in (update.kept..).zip(&update.events) {
            let (start, known) = (self.end, self.cues.len());
            self.add(event, together, &mut walkers, &mut hurt);
            self.entries.push((place, self.end * pace));
            let has_dice = self.cues[known..].iter().any(|cue| matches!(cue.motion, Motion::Die(..)));
            self.sounds.extend(has_dice.then_some((start * pace, Heard::Moment("dice"))));
            self.throws
                .extend((has_dice && event.animation == Animation::Roll && is_thrown(event)).then_some(start * pace));
            let heard = if has_dice { start + DIE } else { self.cues.get(known).map_or(start, |cue| cue.start) };
            let sounds = update.sounds.iter().filter(|(of, _)| *of == place);
            self.sounds.extend(sounds.map(|(_, sound)| (heard * pace, Heard::Sound(sound.clone()))));
        }
        self.throws.reverse();
        for old in before {
            let until = hurt.get(&old.id).copied().unwrap_or(self.end) * pace;
            self.earlier.insert(old.id.clone(), (old, until));
        }
        if !self.cues.is_empty() && !together {
            self.end += PAUSE;
        }
        self.end *= pace;
        // What is read is not hurried as much as what is watched.
        for cue in &mut self.cues {
            let is_read = matches!(cue.motion, Motion::Word(..) | Motion::Banner(_) | Motion::Moment(..));
            cue.length *= if is_read { pace.max(0.8) } else { pace };
            cue.start *= pace;
        }
    }

    /// `walkers` has when each walk that is under way ends, and `hurt` when each thing's health changes.
    fn add(
        &mut self,
        event: &Event,
        together: bool,
        walkers: &mut BTreeMap<String, f32>,
        hurt: &mut BTreeMap<String, f32>,
    ) {
        let actor = event.actor.clone();
        let target = event.target.clone();
        let start = self.end;
        let mut cue = |motion: Motion, start: f32, length: f32| self.cues.push(Cue { motion, start, length });
        self.end = match (event.animation, actor, target, &event.roll) {
            _ if matches!(event.style, Style::Turn | Style::Round) => return,
            (Animation::Walk, Some(mover), ..) => {
                let length = (event.path.len() as f32 * SQUARE).min(0.8);
                let lead = walkers.get("").copied().filter(|_| together).unwrap_or(start);
                let from = walkers.get(&mover).map_or(lead, |own| own.max(lead));
                walkers.extend([(String::new(), lead + 0.1), (mover.clone(), from + length)]);
                cue(Motion::Walk(mover, event.path.clone()), from, length);
                return self.end = start.max(from + length);
            }
            (Animation::Roll, actor, target, Some(roll)) => {
                cue(Motion::Die(actor.clone(), roll.clone()), start, DIE + 2.0 * BLOW);
                match actor.zip(target) {
                    Some((actor, target)) => {
                        cue(Motion::Blow(actor, target.clone()), start + DIE - BLOW / 2.0, BLOW);
                        if roll.success == Some(false) {
                            cue(Motion::Word(target, tr!("Miss"), None), start + DIE, LINGER);
                        }
                        start + DIE + BLOW / 4.0
                    }
                    None => start + DIE,
                }
            }
            (Animation::Health, actor, target, _) => {
                let (Some(thing), Some(change)) = (target.or(actor), event.health) else { return };
                let (figure, is_bad) = match change {
                    ..0 => (format!("\u{2212}{}", -change), Some(true)),
                    0 => ("0".to_owned(), None),
                    1.. => (format!("+{change}"), Some(false)),
                };
                let mut start = start;
                if let Some(roll) = event.roll.as_ref().filter(|roll| !roll.shown.is_empty()) {
                    cue(Motion::Die(Some(thing.clone()), roll.clone()), start, DIE + BLOW);
                    start += DIE;
                }
                cue(Motion::Word(thing.clone(), figure, is_bad), start, LINGER);
                hurt.insert(thing, start);
                if event.roll.is_some() { start + PAUSE } else { start }
            }
            (Animation::Appear, Some(thing), ..) => {
                cue(Motion::Appear(thing), start, 2.0 * FADE);
                if together { return } else { start + FADE / 2.0 }
            }
            (Animation::Vanish, Some(thing), ..) => {
                cue(Motion::Vanish(thing), start, FADE);
                start + FADE / 4.0
            }
            (Animation::Spell, Some(caster), target, _) => {
                cue(Motion::Spell(caster, target, event.with.clone()), start, SPELL);
                start + SPELL
            }
            (Animation::Burst, Some(thing), ..) => {
                cue(Motion::Burst(thing), start, BURST);
                start + BURST / 2.0
            }
            (Animation::Moment, actor, ..) => {
                cue(Motion::Moment(event.text.clone(), event.with.clone(), actor), start, MOMENT);
                start + MOMENT
            }
            (Animation::Banner, ..) => {
                cue(Motion::Banner(event.text.clone()), start, 1.3 * LINGER);
                start + DIE
            }
            _ => start,
        };
        walkers.clear();
    }

    pub fn advance(&mut self, now: f64) {
        self.time = self.time.max((now - self.began) as f32).min(self.throws.last().copied().unwrap_or(f32::MAX));
    }

    /// The dice that wait to be thrown, and whose they are.
    pub fn waiting(&self) -> Option<(Option<&str>, &Rolled)> {
        let due = self.throws.last().filter(|due| self.time >= **due)?;
        self.cues.iter().find_map(|cue| match &cue.motion {
            Motion::Die(actor, roll) if cue.start == *due => Some((actor.as_deref(), roll)),
            _ => None,
        })
    }

    /// Throws the dice that are waiting. With none waiting, it goes on to the next that do, or to its end.
    pub fn hurry(&mut self, now: f64) {
        match self.throws.last().copied() {
            Some(due) if self.time >= due => drop(self.throws.pop()),
            Some(due) => {
                self.sounds.retain(|(time, _)| *time >= due);
                self.time = due;
            }
            None => {
                let last = self.sounds.pop().filter(|(_, heard)| matches!(heard, Heard::Moment("won" | "lost")));
                *self = Timeline { sounds: Vec::from_iter(last.map(|(_, heard)| (0.0, heard))), ..Timeline::default() };
            }
        }
        self.began = now - f64::from(self.time);
    }

    /// Whether dice are waiting, or a card is being held up. A click is then for that, even outside a fight.
    pub fn is_in_the_way(&self) -> bool {
        self.waiting().is_some() || self.motions().any(|(motion, _)| matches!(motion, Motion::Moment(..)))
    }

    pub fn throw_all(&mut self) {
        self.throws.clear();
    }

    pub fn skip(&mut self) {
        *self = Timeline::default();
    }

    /// The sounds whose time has come since this was last asked.
    pub fn sounds_due(&mut self) -> Vec<Heard> {
        let (time, is_waiting) = (self.time, self.waiting().is_some());
        let due = self.sounds.extract_if(.., |(due, _)| *due < time || *due == time && !is_waiting);
        due.map(|(_, heard)| heard).collect()
    }

    /// Whether play waits for it.
    pub fn is_playing(&self) -> bool {
        self.time < self.end
    }

    /// Whether anything of it is still on the screen.
    pub fn is_showing(&self) -> bool {
        self.waiting().is_none()
            && (!self.sounds.is_empty() || self.cues.iter().any(|cue| self.time < cue.start + cue.length))
    }

    /// The beats under way, each with how far it has got, from 0 to 1.
    pub fn motions(&self) -> impl Iterator<Item = (&Motion, f32)> {
        // While dice wait, what came before them is over and what follows has not begun.
        let cues = if self.waiting().is_some() { &[] } else { &self.cues[..] };
        let all = cues.iter().map(|cue| (&cue.motion, (self.time - cue.start) / cue.length));
        all.filter(|(_, done)| (0.0..1.0).contains(done))
    }

    /// A thing's next or present walk, and how far it has got.
    pub fn walk_of(&self, id: &str) -> Option<(&[Square], f32)> {
        self.cues.iter().find_map(|cue| match &cue.motion {
            Motion::Walk(mover, path) if mover == id && self.time < cue.start + cue.length => {
                Some((&path[..], ((self.time - cue.start) / cue.length).max(0.0)))
            }
            _ => None,
        })
    }

    /// How large a thing is drawn, from 0 to 1, as it comes into view or goes out of it.
    pub fn scale_of(&self, id: &str) -> f32 {
        let scale = |cue: &Cue| {
            let done = ((self.time - cue.start) / cue.length).clamp(0.0, 1.0);
            match &cue.motion {
                Motion::Appear(thing) if thing == id => Some(done),
                Motion::Vanish(thing) if thing == id => Some(1.0 - done),
                _ => None,
            }
        };
        self.cues.iter().rev().find_map(scale).unwrap_or(1.0)
    }

    /// The things that have left the board, and have yet to be seen to.
    pub fn leaving(&self) -> impl Iterator<Item = &Token> {
        self.cues.iter().filter_map(|cue| match &cue.motion {
            Motion::Vanish(thing) if self.time < cue.start + cue.length => {
                self.earlier.get(thing).map(|(token, _)| token)
            }
            _ => None,
        })
    }

    /// A thing as it was, if what changed it has yet to be shown.
    pub fn earlier(&self, id: &str) -> Option<&Token> {
        self.earlier.get(id).filter(|(_, until)| self.time < *until).map(|(token, _)| token)
    }

    /// Whether the event at this place of the story has been seen to happen.
    pub fn has_told(&self, place: usize) -> bool {
        self.entries.iter().all(|(other, time)| *other != place || self.time >= *time)
    }
}
