//! Recording events as they happen, with what the party does not know of each. Nothing is done unless someone listens.

use serde::{Deserialize, Serialize};

use super::audience::Audience;
use super::record::{Concealed, Record};
use super::{Event, GameState, HookEvent, HookEventId, Message, RollState};
use crate::grid::Square;
use crate::language::Language;
use crate::name::name;
use crate::pack::{Addressee, Base};
use crate::translatable;
use crate::value::{ThingId, Value};
use crate::world::{Place, Subject, World};

/// One line of a character sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetLine {
    /// The heading that it stands under.
    pub section: String,
    /// What it is.
    pub label: String,
    /// Its figure, as text.
    pub value: String,
    /// A line about it.
    pub help: Option<String>,
}

/// How far a creature could strike in its next turn: how far it walks, and then how far it hits and shoots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat {
    pub stride: i32,
    pub reach: i32,
    pub range: i32,
}

/// What the move in progress has told so far.
#[derive(Debug, Default)]
pub(crate) struct Telling {
    /// The sheet that is being written, if one is.
    pub sheet: Option<Vec<SheetLine>>,
    /// That of the creature that is being studied.
    pub threat: Option<Threat>,
    /// The panels that are being described, if any are wanted.
    pub panels: Option<Vec<Value>>,
    pub listening: bool,
    /// The reason that a rule last gave for refusing, while a script is waiting for it.
    pub refused: Option<Value>,
    /// Someone has asked what an option might do, so previews are told.
    pub forecasting: bool,
    pub records: Vec<Record>,
    /// How long their texts would be.
    pub bytes: usize,
    /// What has left the game from the party's own hands. The rest of the move may still name it.
    used_up: Vec<ThingId>,
}

impl Telling {
    /// Ends the move.
    pub fn take_records(&mut self) -> Vec<Record> {
        self.used_up.clear();
        std::mem::take(&mut self.records)
    }
}

impl GameState {
    pub(crate) fn listening(&self) -> bool {
        self.telling.borrow().listening
    }

    /// Tells of something. The first two parts, if they are things, are its actor and its target.
    pub(crate) fn tell(&self, kind: &str, template: &str, parts: &[Value]) {
        self.tell_with(kind, template, parts, |_| {});
    }

    /// Likewise, and `finish` adds to it.
    pub(crate) fn tell_with(&self, kind: &str, template: &str, parts: &[Value], finish: impl FnOnce(&mut Record)) {
        self.tell_in_view(kind, template, parts, None, finish);
    }

    /// Likewise, of a thing that the party has seen do it, though it may not know of the thing before or after.
    /// What concerns only things that the party does not know is for the referee. Otherwise those go unnamed.
    fn tell_in_view(
        &self,
        kind: &str,
        template: &str,
        parts: &[Value],
        seen: Option<ThingId>,
        finish: impl FnOnce(&mut Record),
    ) {
        if !self.listening() {
            return;
        }
        let world = self.world();
        let thing = |part: &Value| if let Value::Thing(thing) = part { Some(*thing) } else { None };
        let id = |thing: ThingId| world.stats(thing).id.to_string();
        let is_used_up = |thing| self.telling.borrow().used_up.contains(&thing) && world.place(thing) == Place::Gone;
        let is_known = |thing: &ThingId| seen == Some(*thing) || world.party_knows(*thing) || is_used_up(*thing);
        let (known, unknown): (Vec<ThingId>, Vec<ThingId>) = parts.iter().filter_map(thing).partition(is_known);
        let [actor, target] = [0, 1].map(|place| parts.get(place).and_then(thing));
        let audience = match (self.content.declared.event_kind(kind).audience, actor) {
            (Addressee::Everyone, _) if unknown.is_empty() || !known.is_empty() => Audience::Everyone,
            (Addressee::Actor, Some(hero)) if world.stats(hero).in_party() => Audience::Heroes(vec![id(hero)]),
            _ => Audience::Referee,
        };
        let message =
            Message { template: template.to_owned(), arguments: parts.iter().map(|part| world.part(part)).collect() };
        let mut record = Record {
            made_after: 0,
            event: Event {
                kind: kind.to_owned(),
                message,
                actor: actor.map(id),
                target: target.map(id),
                audience,
                ..Event::default()
            },
            concealed: Concealed { things: unknown.into_iter().map(id).collect(), ..Concealed::default() },
        };
        let is_wielded =
            |subject: &Subject| !matches!(subject, Subject::Thing(thing) if world.stats(*thing).def.base != Base::Item);
        record.note_with(&world, parts.iter().filter_map(Subject::of).find(is_wielded), false);
        finish(&mut record);
        let Record { event, concealed, .. } = &mut record;
        concealed
            .squares
            .extend(event.path.iter().chain(&event.at).filter(|square| !world.party_knows_square(**square)));
        let mut telling = self.telling.borrow_mut();
        telling.bytes += {
            let _speaking = Language::default().speak();
            record.event.message.text().len()
        };
        record.made_after = telling.records.len();
        telling.records.push(record);
    }

    /// Tells of the dice of a check or a hit. `more` are the parts after its actor and its target.
    pub(super) fn tell_roll(
        &self,
        kind: &str,
        template: &str,
        more: &[Value],
        event: HookEventId,
        finish: impl FnOnce(&mut Record),
    ) {
        let HookEvent { actor, target, with, .. } = *self.hook_event(event);
        let parts = [&[actor.into(), target.into()], more].concat();
        self.tell_with(kind, template, &parts, |record| {
            let state = self.roll_state(event);
            record.note_roll(&self.world(), &state);
            record.note_with(&self.world(), with, actor.is_some_and(|actor| self.world().party_knows(actor)));
            if state.secret {
                record.event.audience = Audience::Referee;
            }
            finish(record);
        });
    }

    pub(super) fn tell_forecast(
        &self,
        event: HookEventId,
        kind: &str,
        chance: f64,
        mean: Option<f64>,
        uncertain: bool,
    ) {
        let roller = self.hook_event(event).actor.filter(|actor| self.world().party_knows(*actor));
        self.tell_with(kind, "", &[], |record| {
            record.event.actor = roller.map(|actor| self.world().stats(actor).id.to_string());
            record.note_roll(&self.world(), &self.roll_state(event));
            record.event.chance = Some(chance);
            record.event.mean = mean;
            record.event.uncertain = uncertain;
        });
    }

    /// Tells why a hook's event was cancelled, if it was and a reason was given.
    pub(crate) fn tell_cancelled(&self, event: HookEventId) {
        let reason = self.hook_event(event).reason.clone();
        if let Some(reason) = reason {
            let HookEvent { actor, target, .. } = *self.hook_event(event);
            let is_secret = self.hook_event(event).rolling.as_ref().is_some_and(|roll| roll.secret);
            self.tell_with("cancel", "%3", &[actor.into(), target.into(), reason], |record| {
                if is_secret {
                    record.event.audience = Audience::Referee;
                }
            });
        }
    }

    /// Tells of a walk, ahead of whatever it set off. The party has watched it from one of its squares on, if at all.
    pub(super) fn tell_walk(
        &self,
        template: &str,
        mover: ThingId,
        path: Vec<Square>,
        watched_from: Option<usize>,
        place: usize,
    ) {
        let end = path.last().copied().unwrap_or_default();
        self.tell_in_view("move", template, &[mover.into(), end.into()], watched_from.map(|_| mover), |record| {
            let unwatched = watched_from.unwrap_or(0).min(path.len() - 1);
            record.concealed.squares.extend(&path[..unwatched]);
            record.event.at = Some(end);
            record.event.path = path;
        });
        self.telling.borrow_mut().records[place..].rotate_right(1);
    }

    /// Moves a thing at a stroke, and tells of its coming onto the board, leaving it, or being put elsewhere on it.
    pub(crate) fn relocate(&self, thing: ThingId, place: Place) {
        let before = self.listening().then(|| (self.world().facts(thing).at(), self.world().party_knows(thing)));
        self.world_mut().set_place(thing, place);
        if let Some((from, was_known)) = before {
            if was_known && from.is_none() && place == Place::Gone {
                self.telling.borrow_mut().used_up.push(thing);
            }
            self.tell_relocated(thing, from, was_known);
        }
    }

    pub(super) fn tell_relocated(&self, thing: ThingId, from: Option<Square>, was_known: bool) {
        if !self.listening() {
            return;
        }
        let to = self.world().facts(thing).at();
        let (kind, template, at) = match (from, to) {
            (None, Some(at)) => ("spawn", translatable!("%s appears at %s"), at),
            (Some(from), Some(at)) if from != at => ("put", translatable!("%s is put at %s"), at),
            (Some(at), None) => ("remove", translatable!("%s leaves the board"), at),
            _ => return,
        };
        let is_in_view = self.world().is_in_view(thing);
        let is_seen = is_in_view || from.is_some() && was_known;
        self.tell_in_view(kind, template, &[thing.into(), at.into()], is_seen.then_some(thing), |record| {
            record.event.at = Some(at);
            if !is_seen {
                record.event.audience = Audience::Referee;
            }
        });
        // The party may not have looked at that square yet, but it is about to.
        if let Some(record) = self.telling.borrow_mut().records.last_mut().filter(|_| is_in_view && to.is_some()) {
            record.concealed.squares.clear();
        }
    }
}

impl Record {
    fn note_roll(&mut self, world: &World, state: &RollState) {
        self.event.roll = Some(state.rolled(world));
        self.event.adjustments = state.described(world);
    }

    /// What a known creature wields in the open is seen, though the party knows nothing else that it carries.
    fn note_with(&mut self, world: &World, with: Option<Subject>, is_wielded_openly: bool) {
        let (def, is_known) = match with {
            Some(Subject::Thing(thing)) => {
                let is_held = is_wielded_openly && world.holder(thing).is_some() && !world.stats(thing).hidden;
                (Some(&world.stats(thing).def), is_held || world.party_knows(thing))
            }
            Some(Subject::Def(id)) => (world.content.def(id), true),
            None => (None, true),
        };
        self.event.with = def.map(|def| def.id.to_string());
        self.concealed.with = !is_known || def.is_some_and(|def| def.get(name!("secret")).is_true());
    }
}
