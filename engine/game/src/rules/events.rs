//! What has happened, told as typed events. No text is built unless someone is listening.

use serde::{Deserialize, Serialize, Serializer};

use super::RollState;
use super::{GameState, HookEvent, HookEventId};
use crate::grid::Square;
use crate::value::{ThingId, Value};

/// Something that has already happened, or in a preview, might.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Event {
    /// `story`, `round`, `turn`, `move`, `check`, `damage`, `defeat`, `effect`, `trap`, `puzzle`, `cancel`, or a pack's own.
    pub kind: String,
    /// One line for a player to read.
    pub text: String,
    /// The id of the thing that did it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actor: Option<String>,
    /// The id of the thing that it was done to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// Only the referee may see it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// The dice of a check or of damage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<Rolled>,
    /// Why those dice came to what they did.
    pub adjustments: Vec<Adjustment>,
    /// The squares of a move, from its start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<Square>,
    /// In a preview: the chance that a check succeeds, or that damage defeats its target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
    /// In a preview: the mean damage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean: Option<f64>,
    /// In a preview: a rule that cannot be foreseen may yet change the result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub uncertain: bool,
}

/// The dice of one check or hit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rolled {
    /// What it was for, or what dealt it.
    pub label: Option<String>,
    /// The dice, as they are written.
    pub dice: String,
    /// The faces that came up.
    pub faces: Vec<u32>,
    /// What the dice came to, before adjustments.
    pub result: Option<i64>,
    /// What it came to in the end.
    pub total: Option<i64>,
    /// A rule has read the total from the faces, so it is no sum of the result and the adjustments.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub counted: bool,
    /// What a check had to meet.
    pub against: Option<i64>,
    /// Whether it did.
    pub success: Option<bool>,
}

/// One labelled change to a roll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Adjustment {
    /// Its reason, in the pack's words.
    pub label: String,
    /// The number added, the factor, the floor or the steps. For dice, what they came to.
    #[serde(serialize_with = "plain_number")]
    pub value: f64,
    /// `step`, `replace`, `add`, `multiply`, `at-least`, `immune` or `note`.
    pub change: String,
    /// The dice that were added or put in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    /// The pack that made it.
    pub pack: String,
    /// The file that made it.
    pub file: String,
    /// The line that made it.
    pub line: u32,
    /// Only the referee may see it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

fn plain_number<S: Serializer>(number: &f64, out: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 { out.serialize_i64(*number as i64) } else { out.serialize_f64(*number) }
}

impl Event {
    /// The dice of a check or hit, with every adjustment, to follow its text.
    pub fn working(&self) -> String {
        let Some(roll) = &self.roll else { return String::new() };
        let dice = match roll.result.filter(|_| !roll.faces.is_empty()) {
            Some(_) if roll.counted => format!("{}: {:?}", roll.dice, roll.faces),
            Some(result) => format!("{}: {result}", roll.dice),
            None => roll.dice.clone(),
        };
        let parts = self
            .adjustments
            .iter()
            .map(|adjustment| format!(", {} {}", adjustment.figure(), adjustment.label).replace(",  ", ", "));
        let against = match (roll.total, roll.against) {
            (Some(total), Some(against)) if roll.counted => format!(", counts as {total} against {against}"),
            (Some(total), Some(against)) => format!(" = {total} against {against}"),
            _ => String::new(),
        };
        format!("  ({dice}{}{against})", parts.collect::<String>())
    }
}

impl Adjustment {
    /// Its figure in a few characters, such as `+2`, `+d6` or `×0.5`.
    pub fn figure(&self) -> String {
        match (self.change.as_str(), &self.dice) {
            ("add", Some(dice)) if dice.starts_with('-') => dice.clone(),
            ("add", Some(dice)) => format!("+{dice}"),
            ("add", None) => format!("{:+}", self.value),
            ("step", _) => format!("{:+} size", self.value),
            ("replace", Some(dice)) => dice.clone(),
            ("multiply", _) => format!("×{}", self.value),
            ("at-least", _) => format!("min {}", self.value),
            ("immune", _) => "×0".to_owned(),
            _ => String::new(),
        }
    }
}

/// One line of a character sheet.
#[derive(Clone, Debug)]
pub struct Line {
    pub section: String,
    pub label: String,
    pub value: String,
    pub help: Option<String>,
}

#[derive(Debug, Default)]
pub struct Story {
    /// The sheet that is being written, if one is.
    pub sheet: Option<Vec<Line>>,
    pub listening: bool,
    /// Someone has asked what an option might do, so previews are told.
    pub forecasting: bool,
    /// The events of the step in progress.
    pub events: Vec<Event>,
    /// How long their texts are.
    pub bytes: usize,
}

impl GameState {
    pub fn listening(&self) -> bool {
        self.story.borrow().listening
    }

    /// Tells of something. In the template `%s` is the next part, and `%1` to `%9` pick one.
    pub fn tell(&self, kind: &str, template: &str, parts: &[Value]) {
        self.tell_with(kind, template, parts, |_| {});
    }

    /// What concerns only things that the party does not know is secret. Otherwise those go unnamed.
    pub fn tell_with(&self, kind: &str, template: &str, parts: &[Value], finish: impl FnOnce(&mut Event)) {
        if !self.listening() {
            return;
        }
        let world = self.world();
        let thing = |part: &Value| if let Value::Thing(thing) = part { Some(*thing) } else { None };
        let things: Vec<ThingId> = parts.iter().filter_map(thing).collect();
        let secret = !things.is_empty() && !things.iter().any(|&thing| world.party_knows(thing));
        let named = |thing: ThingId| (secret || world.party_knows(thing)).then(|| world.facts(thing));
        let word = |index: usize| match parts.get(index) {
            Some(Value::Thing(thing)) => named(*thing).map_or("Something".to_owned(), |facts| facts.name.to_string()),
            Some(Value::Def(id)) => self.content.def(*id).map(|def| def.name.to_string()).unwrap_or_default(),
            Some(Value::Nil) | None => "Something".to_owned(),
            Some(other) => other.to_string(),
        };
        let (mut text, mut next) = (String::new(), 0..);
        let mut letters = template.chars().peekable();
        while let Some(letter) = letters.next().filter(|_| text.len() <= crate::limits::STORY_BYTES) {
            match letters.next_if(|mark| letter == '%' && matches!(mark, 's' | '%' | '1'..='9')) {
                Some('s') => text += &word(next.next().unwrap_or_default()),
                Some(digit @ '1'..='9') => text += &word(digit as usize - '1' as usize),
                _ => text.push(letter),
            }
        }
        let id = |index: usize| Some(named(thing(parts.get(index)?)?)?.id.to_string());
        let mut event = Event { kind: kind.to_owned(), text, actor: id(0), target: id(1), secret, ..Event::default() };
        finish(&mut event);
        let mut story = self.story.borrow_mut();
        story.bytes += event.text.len();
        story.events.push(event);
    }

    pub(super) fn tell_roll(&self, kind: &str, template: &str, things: [Option<ThingId>; 2], sum: &RollState) {
        self.tell_with(kind, template, &things.map(|thing| thing.map_or(Value::Nil, Value::Thing)), |event| {
            (event.roll, event.adjustments) = (Some(sum.rolled()), sum.described());
            event.secret |= sum.secret;
        });
    }

    pub(super) fn tell_forecast(
        &self,
        hook_event: HookEventId,
        kind: &str,
        chance: f64,
        mean: Option<f64>,
        uncertain: bool,
    ) {
        if self.listening() {
            let sum = self.roll_state(hook_event).clone();
            self.tell_with(kind, "", &[], |event| {
                (event.roll, event.adjustments) = (Some(sum.rolled()), sum.described());
                (event.chance, event.mean, event.uncertain) = (Some(chance), mean, uncertain);
            });
        }
    }

    /// Tells why a frame was cancelled, if it was and a reason was given.
    pub fn tell_cancelled(&self, hook_event: HookEventId) {
        let reason = self.hook_event(hook_event).reason.clone();
        if let Some(reason) = reason {
            let HookEvent { actor, target, .. } = *self.hook_event(hook_event);
            let parts = [actor, target].map(|thing| thing.map_or(Value::Nil, Value::Thing));
            self.tell_with("cancel", "", &parts, |event| event.text = reason.to_string());
        }
    }

    /// Tells of a walk ahead of whatever it set off. The party sees only the part on ground that it knows.
    pub(super) fn tell_walk(&self, mover: ThingId, mut path: Vec<Square>, place: usize) {
        let end = path.last().copied().unwrap_or_default();
        self.tell_with("move", "%s moves to %s", &[Value::Thing(mover), Value::Square(end)], |event| {
            path.retain(|&square| event.secret || self.world().is_seen(square));
            event.path = path;
        });
        self.story.borrow_mut().events[place..].rotate_right(1);
    }
}
