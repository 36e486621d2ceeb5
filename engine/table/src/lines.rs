//! Commands and questions as JSON, one object to a line, and the answers to the questions.

use std::collections::BTreeSet;

use delvekit_game::game::hosting::Hint;
use delvekit_game::game::{Failure, Panel, Preview, Token, View};
use delvekit_game::grid::{Rect, Square};
use delvekit_game::rules::{Seat, SheetLine};
use delvekit_game::tr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::click::{Click, Pointer};
use crate::command::Command;
use crate::intent::{Aiming, Intent};
use crate::menus::Menu;
use crate::outlook::Walk;
use crate::players::PlayerId;
use crate::table::{Table, refuse};

/// The keys that make a line a command, and those that make it a query.
const COMMANDS: &[&str] = &[
    "choose",
    "pick",
    "always",
    "ask",
    "walk",
    "do",
    "lead",
    "march",
    "halt",
    "together",
    "assist",
    "overlooked",
    "undo",
    "ask-undo",
    "consent",
    "monsters",
    "claim",
    "release",
    "seats",
];
const QUERIES: &[&str] =
    &["view", "preview", "sheet", "moves", "click", "menu", "hint", "press", "card", "aim", "item", "square", "drag"];

/// A question about the game, which changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Query {
    /// The board.
    View,
    /// What the option with this id would do.
    Preview(String),
    /// The character sheet of the thing with this id.
    Sheet(String),
    /// The moves on offer in a fight, with their routes.
    Moves,
    /// What a click would do. If it names no thing, it is on whatever is uppermost there.
    Click(Pointer),
    /// All that could be done to the thing with this id.
    Menu(String),
    /// What the expert would do with this turn.
    Hint,
    /// What pressing the button of the action with this name would do.
    Press(String),
    /// What picking up the card with this id would do.
    Card(String),
    /// What an action that is being aimed could be done with, and to what.
    Aim(Aiming),
    /// All that could be done with the item with this id.
    Item(String),
    /// The rulings that could be made about a square.
    Square(Square),
    /// What dragging a thing to a square would do.
    Drag {
        /// Its id.
        thing: String,
        /// The square.
        to: Square,
    },
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Answer {
    /// The board.
    View(View),
    /// An option's forecast.
    Preview(Box<Preview>),
    /// A character sheet.
    Sheet {
        /// Its lines, in sections.
        lines: Vec<SheetLine>,
        /// Its meters, tracks and cards.
        panels: Vec<Panel>,
    },
    /// The moves on offer.
    Moves {
        /// In reading order.
        moves: Vec<Walk>,
    },
    /// What a click would do.
    Click(Box<Click>),
    /// The menu of a thing, an item or a square.
    Menu(Menu),
    /// The expert's advice.
    Hint(Hint),
    /// What a press, a card or a drag would do.
    Intent {
        /// That.
        intent: Intent,
    },
    /// What an action can be aimed at.
    Aim {
        /// Its ways, or its targets.
        menu: Menu,
        /// The squares.
        squares: BTreeSet<Square>,
        /// The ids of the things.
        things: BTreeSet<String>,
    },
}

/// One line from a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// With the revision that it was meant for, if it says.
    Command(Command, Option<u64>),
    /// It is answered at once.
    Query(Query),
}

impl Line {
    /// Reads an object such as `{"choose":"ID","revision":7}` or `{"view":true}`. Keys that it does not know are left alone.
    /// Gives `None` if it has none that it knows.
    ///
    /// # Errors
    /// Says what is wrong with the value of a key that it knows.
    pub fn read(object: &Map<String, Value>) -> Result<Option<Line>, String> {
        let revision = field(object, "revision", "a decision's revision")?;
        if object.contains_key("rule") {
            let rule = field::<Option<String>>(object, "rule", "a ruling's name")?.unwrap_or_default();
            let target = field(object, "target", "a thing's id")?;
            let at = field(object, "at", "[column, row]")?;
            let with = field(object, "with", "a card's id")?;
            return Ok(Some(Line::Command(Command::Rule { rule, target, at, with }, revision)));
        }
        let given: Vec<_> =
            object.iter().filter(|(key, value)| !value.is_null() && Line::keys().any(|known| known == *key)).collect();
        match given[..] {
            [] => Ok(None),
            [(key, value)] if QUERIES.contains(&key.as_str()) => {
                variant(key, value).map(|query| Some(Line::Query(query)))
            }
            [(key, value)] => variant(key, value).map(|command| Some(Line::Command(command, revision))),
            [(one, _), (other, _), ..] => {
                Err(format!("this line has both `{one}` and `{other}`; send them one at a time"))
            }
        }
    }

    /// The keys that make a line a command or a query, besides `rule`.
    pub fn keys() -> impl Iterator<Item = &'static str> + Clone {
        COMMANDS.iter().chain(QUERIES).copied()
    }
}

fn field<T: DeserializeOwned>(object: &Map<String, Value>, key: &str, wanted: &str) -> Result<T, String> {
    T::deserialize(object.get(key).unwrap_or(&Value::Null)).map_err(|_| format!("`{key}` must be {wanted}"))
}

/// One that holds nothing is written with the value `true`.
fn variant<T: DeserializeOwned>(key: &str, value: &Value) -> Result<T, String> {
    let bare = || T::deserialize(json!(key)).ok().filter(|_| *value == true);
    T::deserialize(json!({ key: value })).ok().or_else(bare).ok_or_else(|| {
        let wanted = match key {
            "choose" | "preview" => "an option's id",
            "lead" | "claim" | "release" | "sheet" | "menu" | "item" => "a thing's id",
            "ask" => "a reaction's key",
            "press" => "an action's name",
            "card" => "a card's id",
            "aim" => r#"{"action":{"name":"NAME"}}"#,
            "drag" => r#"{"thing":"ID","to":[column, row]}"#,
            "monsters" => r#"{"bot":true,"skill":"careful"}"#,
            "always" | "together" | "assist" | "overlooked" | "consent" => "true or false",
            "pick" => "a list of options' ids",
            "march" => "a list of heroes' ids",
            "walk" | "square" => "[column, row]",
            "do" => r#"{"doer":"ID","option":"ID"}"#,
            "click" => r#"{"at":[column, row]}"#,
            "seats" => "the seats, as a save has them",
            _ => "true",
        };
        format!("`{key}` must be {wanted}")
    })
}

/// The id of the thing that fills a square: a standing creature before any other.
fn uppermost(view: &View, at: Square) -> Option<String> {
    let there =
        view.things.iter().filter(|token| token.edge.is_none() && Rect::sized(token.at, token.size).contains(at));
    there.max_by_key(|token| (token.standing, token.creature)).map(|token| token.id.clone())
}

impl Table {
    /// Answers a query with what a player may know.
    ///
    /// # Errors
    /// When it is about an option that cannot be taken, or a thing that the player does not know of or may not read.
    pub fn answer(&self, player: PlayerId, query: &Query) -> Result<Answer, Failure> {
        let _speaking = self.speak_to(player);
        let view = &self.outlook(player).view;
        Ok(match query {
            Query::View => Answer::View(view.clone()),
            Query::Preview(option) => Answer::Preview(Box::new(self.preview(player, option)?)),
            Query::Sheet(thing) | Query::Menu(thing) if view.thing(thing).is_none() => {
                return refuse(tr!("There is nothing called `%s` on the board", thing));
            }
            Query::Sheet(thing)
                if self.outlook(player).seat == Seat::Heroes && !view.thing(thing).is_some_and(Token::in_party) =>
            {
                return refuse(tr!("The heroes may read only their own sheets"));
            }
            Query::Sheet(thing) => {
                Answer::Sheet { lines: self.sheet(player, thing), panels: self.sheet_panels(player, thing) }
            }
            Query::Menu(thing) => Answer::Menu(self.thing_menu(player, thing)),
            Query::Item(item) => Answer::Menu(self.item_menu(player, item)),
            Query::Square(at) => Answer::Menu(self.square_menu(player, *at)),
            Query::Press(action) => Answer::Intent { intent: self.press(player, action) },
            Query::Card(card) => Answer::Intent { intent: self.press_card(player, card) },
            Query::Drag { thing, to } => {
                Answer::Intent { intent: self.drag(player, thing, *to).map_or(Intent::NOTHING, Intent::Send) }
            }
            Query::Aim(aiming) => {
                let offers = self.targets(player, aiming);
                Answer::Aim {
                    menu: self.action_menu(player, aiming),
                    squares: offers.iter().filter_map(|offer| offer.at).collect(),
                    things: offers.iter().filter_map(|offer| offer.target.clone()).collect(),
                }
            }
            Query::Hint => Answer::Hint(self.hint(player)?),
            Query::Moves => Answer::Moves { moves: self.walks(player).to_vec() },
            Query::Click(pointer) => {
                let thing = pointer.thing.clone().or_else(|| uppermost(view, pointer.at));
                Answer::Click(Box::new(self.click(player, &Pointer { thing, ..pointer.clone() })))
            }
        })
    }
}
