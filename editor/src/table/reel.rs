//! The timing of animations. They replay events that are already true, so the rules never wait for them.

use std::collections::BTreeMap;

use delvekit_engine::{Event, Rolled, Seat, Square, Token};

use super::shown::Shown;

/// Seconds, at the usual pace.
const SQUARE: f32 = 0.085;
const DIE: f32 = 0.6;
const BLOW: f32 = 0.24;
const SPELL: f32 = 0.45;
const PAUSE: f32 = 0.25;
const LINGER: f32 = 1.1;
/// A longer run of events is not worth watching.
const MOST_EVENTS: usize = 120;

pub enum Act {
    Walk(String, Vec<Square>),
    /// Who, and at whom.
    Blow(String, String),
    Spell(String, Option<String>),
    /// Who rolled what.
    Die(Option<String>, Rolled),
    /// What rises from a thing, and whether that is bad for it. None is neither.
    Word(String, String, Option<bool>),
    Banner(String),
}

pub struct Beat {
    pub act: Act,
    start: f32,
    length: f32,
}

#[derive(Default)]
pub struct Reel {
    beats: Vec<Beat>,
    /// When each event enters the log, by its place in the story.
    entries: Vec<(usize, f32)>,
    /// How things were, and when each catches up.
    earlier: BTreeMap<String, (Token, f32)>,
    /// The order of turns and whose turn it was, to be shown while it plays.
    pub turns: (Vec<String>, Option<String>),
    told: usize,
    began: f64,
    /// In seconds from its start: now, and when play may go on.
    time: f32,
    end: f32,
}

impl Reel {
    /// With so many events already shown.
    pub fn still(told: usize) -> Reel {
        Reel { told, ..Reel::default() }
    }

    pub fn told(&self) -> usize {
        self.told
    }

    pub fn of(story: &[Event], told: usize, (before, after): (Vec<Token>, &Shown), now: f64, pace: f32) -> Reel {
        let mut reel = Reel { began: now, ..Reel::still(story.len()) };
        let new = story.iter().enumerate().skip(told).filter(|(_, event)| after.seat == Seat::Referee || !event.secret);
        let new: Vec<(usize, &Event)> = new.collect();
        if pace <= 0.0 || new.len() > MOST_EVENTS || new.iter().any(|(_, event)| event.kind == "dungeon") {
            return reel;
        }
        let (mut hurt, mut walkers) = (BTreeMap::new(), BTreeMap::new());
        for (place, event) in new {
            reel.add(event, after.calm, &mut walkers, &mut hurt);
            reel.entries.push((place, reel.end));
        }
        for old in before {
            let healed = after.view.thing(&old.id).and_then(|new| Some(new.hp? - old.hp?)).filter(|gain| *gain > 0);
            reel.beats.extend(healed.map(|gain| Beat {
                act: Act::Word(old.id.clone(), format!("+{gain}"), Some(false)),
                start: reel.end,
                length: LINGER,
            }));
            let until = hurt.get(&old.id).copied().unwrap_or(reel.end) * pace;
            reel.earlier.insert(old.id.clone(), (old, until));
        }
        reel.end = if reel.beats.is_empty() || after.calm { reel.end } else { reel.end + PAUSE } * pace;
        reel.entries.iter_mut().for_each(|(_, time)| *time *= pace);
        // What is read is not hurried as much as what is watched.
        for beat in &mut reel.beats {
            beat.length *= if matches!(beat.act, Act::Word(..) | Act::Banner(_)) { pace.max(0.8) } else { pace };
            beat.start *= pace;
        }
        reel
    }

    /// `walkers` has when each walk that is under way ends, and `hurt` when each thing's health changes.
    fn add(
        &mut self,
        event: &Event,
        together: bool,
        walkers: &mut BTreeMap<String, f32>,
        hurt: &mut BTreeMap<String, f32>,
    ) {
        let (actor, target, start) = (event.actor.clone(), event.target.clone(), self.end);
        let mut beat = |act: Act, start: f32, length: f32| self.beats.push(Beat { act, start, length });
        self.end = match (event.kind.as_str(), actor, target, &event.roll) {
            ("turn" | "round", ..) => return,
            ("move", Some(mover), ..) => {
                let length = (event.path.len() as f32 * SQUARE).min(0.8);
                let lead = walkers.get("").copied().filter(|_| together).unwrap_or(start);
                let from = walkers.get(&mover).map_or(lead, |own| own.max(lead));
                walkers.extend([(String::new(), lead + 0.1), (mover.clone(), from + length)]);
                beat(Act::Walk(mover, event.path.clone()), from, length);
                return self.end = start.max(from + length);
            }
            ("check", actor, target, Some(roll)) => {
                beat(Act::Die(actor.clone(), roll.clone()), start, DIE + 2.0 * BLOW);
                match actor.zip(target) {
                    Some((actor, target)) => {
                        beat(Act::Blow(actor, target.clone()), start + DIE - BLOW / 2.0, BLOW);
                        if roll.success == Some(false) {
                            beat(Act::Word(target, "Miss".into(), None), start + DIE, LINGER);
                        }
                        start + DIE + BLOW / 4.0
                    }
                    None => start + DIE,
                }
            }
            ("damage", _, Some(target), Some(roll)) => {
                let total = roll.total.unwrap_or(0);
                beat(
                    Act::Word(
                        target.clone(),
                        if total > 0 { format!("\u{2212}{total}") } else { "0".into() },
                        (total > 0).then_some(true),
                    ),
                    start,
                    LINGER,
                );
                hurt.insert(target, start);
                start + PAUSE
            }
            ("cast" | "power", Some(caster), target, _) => {
                beat(Act::Spell(caster, target), start, SPELL);
                start + SPELL
            }
            ("fight", ..) => {
                beat(Act::Banner(event.text.clone()), start, 1.3 * LINGER);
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
        *self = Reel::still(self.told);
    }

    /// Whether play waits for it.
    pub fn is_playing(&self) -> bool {
        self.time < self.end
    }

    /// Whether anything of it is still on the screen.
    pub fn is_showing(&self) -> bool {
        self.beats.iter().any(|beat| self.time < beat.start + beat.length)
    }

    /// The beats under way, each with how far it has got, from 0 to 1.
    pub fn acts(&self) -> impl Iterator<Item = (&Act, f32)> {
        let all = self.beats.iter().map(|beat| (&beat.act, (self.time - beat.start) / beat.length));
        all.filter(|(_, done)| (0.0..1.0).contains(done))
    }

    /// A thing's next or present walk, and how far it has got.
    pub fn walk_of(&self, id: &str) -> Option<(&[Square], f32)> {
        self.beats.iter().find_map(|beat| match &beat.act {
            Act::Walk(mover, path) if mover == id && self.time < beat.start + beat.length => {
                Some((&path[..], ((self.time - beat.start) / beat.length).max(0.0)))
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
