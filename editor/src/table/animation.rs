//! The timing of animations. They replay events that are already true, so the rules never wait for them.

use std::collections::BTreeMap;

use delvekit_engine::{Animation, Event, Rolled, Square, Style, Token};
use delvekit_game::game::hosting::Phase;
use delvekit_table::Update;

/// Seconds, at the usual pace.
const SQUARE: f32 = 0.085;
const DIE: f32 = 0.6;
const BLOW: f32 = 0.24;
const SPELL: f32 = 0.45;
const FADE: f32 = 0.3;
const PAUSE: f32 = 0.25;
const LINGER: f32 = 1.1;
/// A longer run of events is not worth watching.
const MOST_EVENTS: usize = 120;

pub enum Motion {
    Walk(String, Vec<Square>),
    /// Who, and at whom.
    Blow(String, String),
    Spell(String, Option<String>),
    /// Who rolled what.
    Die(Option<String>, Rolled),
    /// What rises from a thing, and whether that is bad for it. None is neither.
    Word(String, String, Option<bool>),
    Banner(String),
    Appear(String),
    Vanish(String),
}

pub struct Cue {
    pub motion: Motion,
    start: f32,
    length: f32,
}

#[derive(Default)]
pub struct Timeline {
    cues: Vec<Cue>,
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
    pub fn of(before: Vec<Token>, update: &Update, now: f64, pace: f32) -> Timeline {
        let mut timeline = Timeline { began: now, ..Timeline::default() };
        let events = &update.events;
        if pace <= 0.0 || events.len() > MOST_EVENTS || events.iter().any(|event| event.animation == Animation::Cut) {
            return timeline;
        }
        let together = update.phase == Phase::Exploring;
        let mut hurt = BTreeMap::new();
        let mut walkers = BTreeMap::new();
        for (place, event) in (update.kept..).zip(events) {
            timeline.add(event, together, &mut walkers, &mut hurt);
            timeline.entries.push((place, timeline.end * pace));
        }
        for old in before {
            let until = hurt.get(&old.id).copied().unwrap_or(timeline.end) * pace;
            timeline.earlier.insert(old.id.clone(), (old, until));
        }
        if !timeline.cues.is_empty() && !together {
            timeline.end += PAUSE;
        }
        timeline.end *= pace;
        // What is read is not hurried as much as what is watched.
        for cue in &mut timeline.cues {
            cue.length *= if matches!(cue.motion, Motion::Word(..) | Motion::Banner(_)) { pace.max(0.8) } else { pace };
            cue.start *= pace;
        }
        timeline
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
                            cue(Motion::Word(target, "Miss".into(), None), start + DIE, LINGER);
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
                cue(Motion::Appear(thing), start, FADE);
                start + FADE / 4.0
            }
            (Animation::Vanish, Some(thing), ..) => {
                cue(Motion::Vanish(thing), start, FADE);
                start + FADE / 4.0
            }
            (Animation::Spell, Some(caster), target, _) => {
                cue(Motion::Spell(caster, target), start, SPELL);
                start + SPELL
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
        self.time = self.time.max((now - self.began) as f32);
    }

    pub fn skip(&mut self) {
        *self = Timeline::default();
    }

    /// Whether play waits for it.
    pub fn is_playing(&self) -> bool {
        self.time < self.end
    }

    /// Whether anything of it is still on the screen.
    pub fn is_showing(&self) -> bool {
        self.cues.iter().any(|cue| self.time < cue.start + cue.length)
    }

    /// The beats under way, each with how far it has got, from 0 to 1.
    pub fn motions(&self) -> impl Iterator<Item = (&Motion, f32)> {
        let all = self.cues.iter().map(|cue| (&cue.motion, (self.time - cue.start) / cue.length));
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
