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

mod author;
mod dice;
mod game;
mod grid;
mod limits;
mod name;
mod pack;
#[doc(hidden)]
mod playtest;
mod problem;
mod rules;
mod script;
mod stack;
mod value;
mod world;

/// What `delvekit-editor` is built on. It changes with every release, and is no part of this crate's interface.
#[doc(hidden)]
pub use author::edit;
/// What the program's own front ends are built on. Like `edit`, it is no part of this crate's interface.
#[doc(hidden)]
pub mod host {
    pub use crate::author::fuzz;
    pub use crate::author::shelf::*;
    pub use crate::author::tools::*;
    pub use crate::dice::rolls;
    pub use crate::game::host::*;
    pub use crate::limits::{FILE_BYTES, PICTURE_BYTES};
    pub use crate::name::counted;
    pub use crate::pack::{
        MAKER, Output, OutputKind, Writing, draw_picture, move_into, read_bytes, read_text, store, typed_path,
    };

    pub mod playtest {
        pub use crate::playtest::*;
    }
}
pub use author::{Generated, Outline, TestResult, Wishes, check, generate, scaffold, test};
pub use dice::{Dice, DiceError, Odds};
pub use game::{
    Adventure, Background, Badge, Button, Decision, Failure, Game, Ground, Look, Mark, Note, Offer, Replayed, Request,
    Save, Token, View,
};
pub use grid::{Edge, Rect, Square};
pub use pack::{Library, Listing, Watcher};
#[doc(inline)]
pub use playtest::{Report, simulate};
pub use problem::{Problem, Problems, Remedy, Severity};
pub use rules::{Adjustment, Event, Player, Reaction, Refusal, Rolled, Seat, Seats};
pub use world::Outcome;
