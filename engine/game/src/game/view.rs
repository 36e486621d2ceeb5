//! The game as one seat may know it: plain data for a front end to draw.

use serde::{Deserialize, Serialize};

use super::Panel;
use crate::grid::{Edge, Lattice, Rect, Square};
use crate::name::{Name, name};
use crate::rules::{Event, Part};
use crate::value::{Value, field};
use crate::world::are_foes;

/// What one seat can see. The heroes' holds nothing that is hidden or unexplored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The name of the dungeon in play.
    pub title: String,
    /// The round in progress.
    pub round: u32,
    /// The id of the thing whose turn it is.
    pub current: Option<String>,
    /// The ids of those who take turns, in order.
    pub order: Vec<String>,
    /// Every known square, walls included, in reading order.
    pub ground: Vec<Ground>,
    /// A picture to draw in place of plain floor and wall, on the squares that are known.
    pub background: Option<Background>,
    /// Thin walls, each under both of its squares that are known.
    pub walls: Vec<(Square, Edge)>,
    /// Everything known that is on the board, oldest first.
    pub things: Vec<Token>,
    /// The squares of puzzles.
    pub marks: Vec<Mark>,
    /// For the referee, the triggers that wait at a place or a thing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<ArmedTrigger>,
    /// The values that packs have published.
    pub notes: Vec<Note>,
    /// The meters, tracks, piles and hands that packs have described.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub panels: Vec<Panel>,
    /// Whether its places are squares or hexes.
    #[serde(default)]
    pub grid: Lattice,
}

/// How something is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Look {
    /// The name of a Material Design icon.
    pub icon: Option<String>,
    /// A picture, for [`Adventure::art`](super::Adventure::art).
    pub art: Option<String>,
    /// Red, green and blue.
    pub color: Option<[u8; 3]>,
}

impl Look {
    /// No icon, picture or colour.
    pub const NONE: Look = Look { icon: None, art: None, color: None };

    /// Whether it is [`Look::NONE`].
    pub fn is_none(&self) -> bool {
        *self == Look::NONE
    }

    /// An icon and nothing else.
    pub fn of_icon(icon: &str) -> Look {
        Look { icon: Some(icon.to_owned()), ..Look::NONE }
    }
}

/// A picture of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Background {
    /// For [`Adventure::art`](super::Adventure::art).
    pub art: String,
    /// The squares that it is stretched over.
    pub area: Rect,
}

impl Background {
    /// The one that a dungeon has, if any.
    pub fn of(dungeon: &crate::pack::Dungeon) -> Option<Background> {
        let picture = field(&dungeon.fields, name!("background"));
        let corner = |key| picture.get(key).as_square();
        let map = dungeon.layout.terrain.bounds();
        text(picture.get("art")).map(|art| Background::new(art, corner("from"), corner("to"), Some(map)))
    }

    /// A corner that is left out is the map's.
    pub fn new(art: String, from: Option<Square>, to: Option<Square>, map: Option<Rect>) -> Background {
        let map = map.unwrap_or(Rect::sized(Square::default(), 1));
        Background { art, area: Rect::spanning(from.unwrap_or(map.min), to.unwrap_or(map.max)) }
    }
}

/// One square's terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ground {
    /// Where it is.
    pub at: Square,
    /// The terrain's name.
    pub name: String,
    /// A line about the terrain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Nothing passes it or sees through it.
    pub wall: bool,
    /// Nothing can move through it.
    pub blocks: bool,
    /// One of the party sees it right now.
    pub in_sight: bool,
    /// It is in the dark, and no light is seen to reach it.
    pub dark: bool,
    /// Stairs or a portal lead from it.
    pub link: bool,
    /// How it is drawn. Plain floor and wall have no look of their own.
    #[serde(default, skip_serializing_if = "Look::is_none")]
    pub look: Look,
}

/// One thing on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Token {
    /// Its id in this dungeon.
    pub id: String,
    /// The id of its definition.
    pub is: String,
    /// What players call it.
    pub name: String,
    /// Which it is, from 1, of the known things that have its name. None if it is the only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// How far it lights the dark.
    #[serde(default, skip_serializing_if = "is_default")]
    pub light: i32,
    /// Its top left square.
    pub at: Square,
    /// Its health, if it can be hurt.
    pub hp: Option<i32>,
    /// Its full health.
    pub max_hp: Option<i32>,
    /// Whose it is.
    pub side: Option<String>,
    /// A creature, and not a counter, trap or item.
    pub creature: bool,
    /// Not defeated.
    pub standing: bool,
    /// Unknown to the party. Only the referee's view has such things.
    pub hidden: bool,
    /// Nothing can move through it.
    pub blocks: bool,
    /// Squares along each side.
    pub size: i32,
    /// The edge of its square that it stands on.
    pub edge: Option<Edge>,
    /// Its effects.
    pub effects: Vec<Badge>,
    /// What it carries. The heroes see only their own.
    pub inventory: Vec<Badge>,
    /// What its definition says that it always has, such as its own weapons.
    pub gear: Vec<Badge>,
    /// A few words from the rules on how it stands.
    pub status: Vec<String>,
    /// A line about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// How it is drawn.
    #[serde(default, skip_serializing_if = "Look::is_none")]
    pub look: Look,
    /// A trap that has been sprung or disarmed.
    pub spent: bool,
}

/// An effect or an item, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Badge {
    /// An item's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// It is an item that is only carried, and whose modifiers do not count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stowed: bool,
    /// The id of its definition.
    pub is: String,
    /// What players call it.
    pub name: String,
    /// How long an effect has left, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<String>,
    /// A line about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// How it is drawn.
    #[serde(default, skip_serializing_if = "Look::is_none")]
    pub look: Look,
}

/// A square that is a step of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// Where it is.
    pub at: Square,
    /// The puzzle's name.
    pub name: String,
    /// Which step it is, counted from 1, if the seat has been told.
    pub number: Option<usize>,
    /// This step is done.
    pub lit: bool,
    /// How it is drawn.
    pub look: Look,
}

/// A trigger that can still fire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ArmedTrigger {
    /// What it is called, and the names of its steps.
    pub text: String,
    /// The places that it watches.
    pub areas: Vec<Rect>,
    /// The ids of the things that it watches.
    pub things: Vec<String>,
}

/// A value that a pack has published, such as the party's gold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note {
    /// What it is.
    pub label: String,
    /// The value, as text.
    pub value: String,
}

impl View {
    /// The smallest rectangle that holds all the known ground.
    pub fn bounds(&self) -> Option<Rect> {
        self.ground.iter().map(|ground| Rect::sized(ground.at, 1)).reduce(Rect::union)
    }

    /// One square, if it is known.
    pub fn ground_at(&self, square: Square) -> Option<&Ground> {
        self.ground.get(self.ground.binary_search_by_key(&square, |ground| ground.at).ok()?)
    }

    /// A thing by its id.
    pub fn thing(&self, id: &str) -> Option<&Token> {
        self.things.iter().find(|token| token.id == id)
    }

    /// An event's sentence, in which creatures that share a name have the numbers that they have on this board.
    pub fn reading(&self, event: &Event) -> String {
        event.message.text_with(|part| {
            let token = if let Part::Thing { id, .. } = part { self.thing(id) } else { None };
            match token.filter(|token| token.creature).and_then(|token| token.number) {
                Some(number) => format!("{part} {number}"),
                None => part.to_string(),
            }
        })
    }
}

impl Token {
    /// Whether it is on the players' side.
    pub fn in_party(&self) -> bool {
        self.side.as_deref() == Some(&crate::world::party())
    }

    /// Whether it is a foe of another.
    pub fn is_foe_of(&self, other: &Token) -> bool {
        are_foes(self.side.as_deref(), other.side.as_deref())
    }

    /// Whether it is a foe of the party.
    pub fn is_hostile(&self) -> bool {
        are_foes(self.side.as_deref(), Some(&crate::world::party()))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

/// Reads a look from the fields `icon`, `art` and `color`, which `get` looks up. A colour is written `#rrggbb`.
pub fn look(get: impl Fn(Name) -> Value) -> Look {
    Look { icon: text(&get(name!("icon"))), art: text(&get(name!("art"))), color: get(name!("color")).as_color() }
}
