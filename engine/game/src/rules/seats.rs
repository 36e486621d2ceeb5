//! The seats at a table, and whether a person or a bot is in each.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::translatable;
use crate::world::Stats;

/// A place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seat {
    /// Plays the party, and knows only what it has seen.
    Heroes,
    /// Plays everything else, and knows all.
    Referee,
}

/// Who makes a seat's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Whoever calls [`Game::choose`](crate::game::Game::choose).
    Person,
    /// The packs' own bot.
    Bot,
}

/// Who sits where. By default a person plays the heroes against a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    heroes: Player,
    referee: Player,
    things: BTreeMap<String, Player>,
    /// A bot moves the referee's creatures, and leaves the referee its questions and rulings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// The reactions that are always or never taken, by their keys.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub standing: BTreeMap<String, bool>,
    /// People roll their own dice, and are asked what those show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_dice: bool,
    /// The ids of heroes, in the order in which they walk. Any others come after.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marching: Vec<String>,
    /// How bots play.
    #[serde(default, skip_serializing_if = "Bots::is_usual")]
    pub bots: Bots,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// It goes for the hardest blow, and thinks of nothing else.
    Careless,
    /// It weighs all that it could do this turn.
    #[default]
    Careful,
    /// It plays the fight on from each of the careful bot's best plans.
    Expert,
}

impl Skill {
    /// From the worst to the best.
    pub const ALL: [Skill; 3] = [Skill::Careless, Skill::Careful, Skill::Expert];

    /// `careless`, `careful` or `expert`.
    pub fn word(self) -> &'static str {
        ["careless", "careful", "expert"][self as usize]
    }

    /// What a party of such bots is called.
    pub fn party(self) -> &'static str {
        [translatable!("a careless party"), translatable!("a careful party"), translatable!("an expert party")]
            [self as usize]
    }

    /// How such a bot plays, for someone who is choosing one.
    pub fn help(self) -> &'static str {
        match self {
            Skill::Careless => translatable!("Goes for the hardest blow, and thinks of nothing else."),
            Skill::Careful => translatable!("Weighs all that it could do this turn, and where it would stand."),
            Skill::Expert => translatable!("Plays the fight on from each of its best plans. It is far slower."),
        }
    }

    /// The skill with this word.
    pub fn named(word: &str) -> Option<Skill> {
        Skill::ALL.into_iter().find(|skill| skill.word() == word)
    }
}

/// How bots play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedBots")]
pub struct Bots {
    /// How well they play the party.
    pub party: Skill,
    /// How well they play everyone else.
    pub monsters: Skill,
    /// Words of a story's question, and of the option to take; or that option's id.
    pub pins: BTreeMap<String, String>,
    /// The ids of the puzzles and triggers that the party goes out of its way for.
    pub goals: BTreeSet<String>,
}

/// In a save of format 1, the party is `careless` or it is not.
#[derive(Default, Deserialize)]
#[serde(default)]
struct SavedBots {
    careless: bool,
    party: Skill,
    monsters: Skill,
    pins: BTreeMap<String, String>,
    goals: BTreeSet<String>,
}

impl From<SavedBots> for Bots {
    fn from(SavedBots { careless, party, monsters, pins, goals }: SavedBots) -> Bots {
        Bots { party: if careless { Skill::Careless } else { party }, monsters, pins, goals }
    }
}

impl Bots {
    fn is_usual(&self) -> bool {
        *self == Bots::default()
    }

    /// These bots in every seat.
    pub fn seats(&self) -> Seats {
        Seats { bots: self.clone(), ..Seats::new(Player::Bot, Player::Bot) }
    }

    /// How well they play a seat.
    pub fn skill(&self, seat: Seat) -> Skill {
        if seat == Seat::Heroes { self.party } else { self.monsters }
    }

    /// Whether a pin's words stand in a text, in any case.
    pub fn names(words: &str, text: &str) -> bool {
        text.to_lowercase().contains(&words.to_lowercase())
    }
}

impl Default for Seats {
    fn default() -> Seats {
        Seats::new(Player::Person, Player::Bot)
    }
}

impl Seats {
    /// The players of the two seats.
    pub fn new(heroes: Player, referee: Player) -> Seats {
        Seats {
            heroes,
            referee,
            things: BTreeMap::new(),
            assisted: false,
            real_dice: false,
            marching: Vec::new(),
            standing: BTreeMap::new(),
            bots: Bots::default(),
        }
    }

    /// Gives one thing, by its id, to a player other than its seat's.
    #[must_use]
    pub fn give(mut self, thing: &str, player: Player) -> Seats {
        self.things.insert(thing.to_owned(), player);
        self
    }

    /// Who plays a seat.
    pub fn player(&self, seat: Seat) -> Player {
        if seat == Seat::Heroes { self.heroes } else { self.referee }
    }

    /// The same, with another player in one seat.
    #[must_use]
    pub fn seat(mut self, seat: Seat, player: Player) -> Seats {
        *(if seat == Seat::Heroes { &mut self.heroes } else { &mut self.referee }) = player;
        self
    }

    /// Who plays the thing with this id, which belongs to this seat.
    pub fn player_for(&self, thing: &str, seat: Seat) -> Player {
        let usual = if self.assisted && seat == Seat::Referee { Player::Bot } else { self.player(seat) };
        self.things.get(thing).copied().unwrap_or(usual)
    }

    pub(crate) fn player_of(&self, thing: &Stats) -> Player {
        self.player_for(&thing.id, Seat::of(thing))
    }
}

impl Seat {
    pub(crate) fn of(thing: &Stats) -> Seat {
        if thing.in_party() { Seat::Heroes } else { Seat::Referee }
    }
}
