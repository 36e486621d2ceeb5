//! What has happened, as data.

use serde::{Deserialize, Serialize};

use super::message::plain_number;
use super::{Audience, Message, Part};
use crate::dice::Face;
use crate::grid::Square;
use crate::language::translate;
use crate::pack::{Animation, Content, Style};
use crate::tr;

/// Something that has already happened, or in a preview, might.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Event {
    /// One of the engine's, such as `move`, `check`, `damage` or `spawn`, or a pack's own.
    pub kind: String,
    /// One line for a player to read, made from its `message`.
    pub text: String,
    /// What it says, as a template and its arguments.
    pub message: Message,
    /// How it reads in a log, as is declared for its kind.
    #[serde(skip_serializing_if = "is_default")]
    pub style: Style,
    /// How it is shown on a board, likewise.
    #[serde(skip_serializing_if = "is_default")]
    pub animation: Animation,
    /// It belongs in the journal.
    #[serde(skip_serializing_if = "is_default")]
    pub journal: bool,
    /// The id of the thing that did it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actor: Option<String>,
    /// The id of the thing that it was done to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The id of the definition of what it was done with: a weapon, a spell, an item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    /// Where it happened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Square>,
    /// The hit points gained, or below 0 lost, by its target or else by its actor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<i64>,
    /// Who may know of it.
    #[serde(skip_serializing_if = "is_default")]
    pub audience: Audience,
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
    /// Its label with the blanks still to fill, until it is told to a reader.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) phrase: Option<Part>,
    /// The dice, as they are written.
    pub dice: String,
    /// The faces that came up.
    pub faces: Vec<i32>,
    /// The faces of a pack's own dice, with those that adjustments have added.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<Face>,
    /// Those of a pack's own dice that were rolled against it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub opposing: Vec<Face>,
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
    /// Its label with the blanks still to fill, until it is told to a reader.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) phrase: Option<Part>,
    /// The number added, the factor, the floor or the steps. For dice, what they came to.
    #[serde(serialize_with = "plain_number")]
    pub value: f64,
    /// `step`, `replace`, `add`, `join`, `oppose`, `multiply`, `at-least`, `immune` or `note`.
    pub change: String,
    /// The dice that were added or put in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    /// The pack that made it.
    pub pack: String,
    /// What people call that pack, once it is told to a reader.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pack_name: String,
    /// The file that made it.
    pub file: String,
    /// The line that made it.
    pub line: u32,
    /// Only the referee may see it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn read_label(label: &mut String, phrase: Option<Part>) {
    *label = phrase.map_or_else(|| translate(label), |phrase| phrase.to_string());
}

impl Event {
    /// Makes its text and its labels, in the language that is being spoken.
    pub(super) fn put_into_words(&mut self, content: &Content) {
        self.text = self.message.text();
        if let Some(Rolled { label: Some(label), phrase, .. }) = &mut self.roll {
            read_label(label, phrase.take());
        }
        self.adjustments.iter_mut().for_each(|adjustment| adjustment.put_into_words(content));
    }

    /// The dice of a check or hit, with every adjustment, to follow its text.
    pub fn working(&self) -> String {
        let Some(roll) = &self.roll else { return String::new() };
        // Faces follow all the dice that they fell on.
        let side = |adjustment: &Adjustment| match adjustment.change.as_str() {
            "join" if !roll.shown.is_empty() => 0,
            "oppose" => 2,
            _ => 1,
        };
        let [joined, others, opposed] = [0, 1, 2].map(|wanted| {
            let adjustments = self.adjustments.iter().filter(|adjustment| side(adjustment) == wanted);
            let worded = |it: &Adjustment| match wanted {
                0 => format!(", {}", tr!("with %s", it.label)),
                _ => format!(", {} {}", it.figure(), it.label).replace(",  ", ", "),
            };
            adjustments.map(worded).collect::<String>()
        });
        let dice = match roll.result.filter(|_| !roll.faces.is_empty()) {
            _ if !roll.shown.is_empty() => format!("{}{joined}: {}", roll.dice, Face::list(&roll.shown)),
            Some(_) if roll.counted => format!("{}: {:?}", roll.dice, roll.faces),
            Some(result) => format!("{}: {result}", roll.dice),
            None => roll.dice.clone(),
        };
        let against = match (roll.total, roll.against) {
            (Some(total), Some(against)) if roll.counted => {
                format!(", {}", tr!("counts as %s against %s", total, against))
            }
            (Some(total), Some(against)) => format!(" = {}", tr!("%s against %s", total, against)),
            _ => String::new(),
        };
        let opposing =
            if roll.opposing.is_empty() { String::new() } else { format!(": {}", Face::list(&roll.opposing)) };
        format!("  ({dice}{others}{opposed}{opposing}{against})")
    }
}

impl Adjustment {
    pub(crate) fn put_into_words(&mut self, content: &Content) {
        read_label(&mut self.label, self.phrase.take());
        let pack = content.packs.iter().find(|pack| pack.id == *self.pack);
        self.pack_name = pack.map(|pack| translate(&pack.name)).unwrap_or_default();
    }

    /// Its figure in a few characters, such as `+2`, `+d6` or `×0.5`.
    pub fn figure(&self) -> String {
        match (self.change.as_str(), &self.dice) {
            ("oppose", Some(dice)) => tr!("vs %s", dice),
            ("add" | "join", Some(dice)) if dice.starts_with('-') => dice.clone(),
            ("add" | "join", Some(dice)) => format!("+{dice}"),
            ("add", None) => format!("{:+}", self.value),
            ("step", _) => tr!("%s size", format!("{:+}", self.value)),
            ("replace", Some(dice)) => dice.clone(),
            ("multiply", _) => format!("×{}", self.value),
            ("at-least", _) => tr!("min %s", self.value),
            ("immune", _) => "×0".to_owned(),
            _ => String::new(),
        }
    }
}
