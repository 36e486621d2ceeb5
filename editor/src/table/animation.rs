//! The timing of animations. They replay events that are already true, so the rules never wait for them.

use std::collections::BTreeMap;

use delvekit_engine::{Event, Rolled, Seat, Square, Token};

use super::view_model::ViewModel;

/// Seconds, at the usual pace.
const SQUARE: f32 = 0.085;
const DIE: f32 = 0.6;
const BLOW: f32 = 0.24;
const SPELL: f32 = 0.45;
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
}

pub struct Cue {
    pub act: Motion,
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
    told: usize,
    began: f64,
    /// In seconds from its start: now, and when play may go on.
    time: f32,
    end: f32,
}

impl Timeline {
    /// With so many events already shown.
    pub fn still(told: usize) -> Timeline {
        Timeline { told, ..Timeline::default() }
    }

    pub fn told(&self) -> usize {
        self.told
    }

    pub fn of(
        story: &[Event],
        told: usize,
        (before, after): (Vec<Token>, &ViewModel),
        now: f64,
        pace: f32,
    ) -> Timeline {
        let mut timeline = Timeline { began: now, ..Timeline::still(story.len()) };
        let new = story.iter().enumerate().skip(told).filter(|(_, event)| after.seat == Seat::Referee || !event.secret);
        let new: Vec<(usize, &Event)> = new.collect();
        if pace <= 0.0 || new.len() > MOST_EVENTS || new.iter().any(|(_, event)| event.kind == "dungeon") {
            return timeline;
        }
        let (mut hurt, mut walkers) = (BTreeMap::new(), BTreeMap::new());
        for (place, event) in new {
            timeline.add(event, after.calm, &mut walkers, &mut hurt);
            timeline.entries.push((place, timeline.end));
        }
        for old in before {
            let healed = after.view.thing(&old.id).and_then(|new| Some(new.hp? - old.hp?)).filter(|gain| *gain > 0);
            timeline.cues.extend(healed.map(|gain| Cue {
                act: Motion::Word(old.id.clone(), format!("+{gain}"), Some(false)),
                start: timeline.end,
                length: LINGER,
            }));
            let until = hurt.get(&old.id).copied().unwrap_or(timeline.end) * pace;
            timeline.earlier.insert(old.id.clone(), (old, until));
        }
        timeline.end = if timeline.cues.is_empty() || after.calm { timeline.end } else { timeline.end + PAUSE } * pace;
        timeline.entries.iter_mut().for_each(|(_, time)| *time *= pace);
        // What is read is not hurried as much as what is watched.
        for cue in &mut timeline.cues {
            cue.length *= if matches!(cue.act, Motion::Word(..) | Motion::Banner(_)) { pace.max(0.8) } else { pace };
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
        let (actor, target, start) = (event.actor.clone(), event.target.clone(), self.end);
        let mut cue = |act: Motion, start: f32, length: f32| self.cues.push(Cue { act, start, length });
        self.end = match (event.kind.as_str(), actor, target, &event.roll) {
            ("turn" | "round", ..) => return,
            ("move", Some(mover), ..) => {
                let length = (event.path.len() as f32 * SQUARE).min(0.8);
                let lead = walkers.get("").copied().filter(|_| together).unwrap_or(start);
                let from = walkers.get(&mover).map_or(lead, |own| own.max(lead));
                walkers.extend([(String::new(), lead + 0.1), (mover.clone(), from + length)]);
                cue(Motion::Walk(mover, event.path.clone()), from, length);
                return self.end = start.max(from + length);
            }
            ("check", actor, target, Some(roll)) => {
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
            ("damage", _, Some(target), Some(roll)) => {
                let total = roll.total.unwrap_or(0);
                cue(
                    Motion::Word(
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
                cue(Motion::Spell(caster, target), start, SPELL);
                start + SPELL
            }
            ("fight", ..) => {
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
        *self = Timeline::still(self.told);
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
    pub fn acts(&self) -> impl Iterator<Item = (&Motion, f32)> {
        let all = self.cues.iter().map(|cue| (&cue.act, (self.time - cue.start) / cue.length));
        all.filter(|(_, done)| (0.0..1.0).contains(done))
    }

    /// A thing's next or present walk, and how far it has got.
    pub fn walk_of(&self, id: &str) -> Option<(&[Square], f32)> {
        self.cues.iter().find_map(|cue| match &cue.act {
            Motion::Walk(mover, path) if mover == id && self.time < cue.start + cue.length => {
                Some((&path[..], ((self.time - cue.start) / cue.length).max(0.0)))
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
