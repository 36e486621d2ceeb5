//! An engine for tabletop dungeon games whose rules are Lua mod packs. It knows no game of its own.
//!
//! A game is its packs, a seed and a list of choices:
//!
//! ```
//! use delvekit_engine::{Adventure, Game, Library, Request, Seat, Seats};
//!
//! let library = Library::new(delvekit_mods::FILES);
//! let adventure = Adventure::load(&library, &Request::new("basic-game:encounter-1"))?;
//! let mut game = Game::start(&adventure, 7, Seats::default())?;
//!
//! let decision = game.decision().ok_or("the game is over")?;
//! game.choose(&decision.options[0].id)?;
//! game.advance()?; // The bots play until a person must choose again.
//! for event in game.take_events(Seat::Heroes) {
//!     println!("{}", event.text);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is named here stays from one release to the next. The exception is a method that takes or gives a type which this
//! crate does not export: that serves Delvekit's own crates.

pub use delvekit_game::dice::{Dice, DiceError, Face, Odds};
pub use delvekit_game::game::{
    Adventure, Background, Badge, Button, Card, Chart, ChartCell, ChartRow, Decision, Failure, Game, Gauge, Ground,
    Heading, Look, Mark, Note, Offer, Panel, PanelPart, Replayed, Request, Save, Token, View,
};
pub use delvekit_game::grid::{Edge, Lattice, Rect, Square};
pub use delvekit_game::pack::{Animation, Library, Listing, Style, Watcher};
pub use delvekit_game::problem::{Problem, Problems, Remedy, Severity};
pub use delvekit_game::rules::{
    Adjustment, Audience, Bots, Event, Message, Part, Player, Reaction, Refusal, Rolled, Seat, Seats, Several, Skill,
};
pub use delvekit_game::world::Outcome;
#[cfg(feature = "tools")]
pub use delvekit_tools::{
    check::check,
    generate::{Generated, Wishes, generate},
    new_dungeon::Outline,
    playtest::{Report, simulate},
    scaffold::scaffold,
    testing::{TestResult, test},
};
