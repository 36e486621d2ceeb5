//! One game and the people at it. The window, the page, the terminal and the JSON lines are ways to draw a [`Table`].
//!
//! A front end sends a [`Command`] for a player, and draws that player's [`Update`]. The table alone decides what is
//! legal, what a click would do, what a tooltip says, when a turn ends by itself, and who may undo.
//!
//! ```
//! use delvekit_game::game::{Adventure, Game, Request};
//! use delvekit_game::pack::Library;
//! use delvekit_table::{Command, Holding, Table};
//!
//! let adventure = Adventure::load(&Library::new(delvekit_mods::FILES), &Request::new("basic-game:encounter-1"))?;
//! let mut table = Table::new(Game::start(&adventure, 7, Default::default())?);
//! let player = table.join(Holding::Party);
//! while table.step()? {}
//!
//! let update = table.update(player);
//! let option = update.decision.ok_or("it is not this player's turn")?.options.remove(0);
//! table.submit(player, Command::Choose(option.id), Some(update.revision))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | File | Its part |
//! |---|---|
//! | `table`, `players`, `seating` | The game, and who holds which seats |
//! | `command`, `submit`, `autoplay` | What players ask for, carrying that out, and what happens with nobody asking |
//! | `exploring`, `undoing` | Getting about outside a fight; who may take a choice back |
//! | `update`, `outlook` | What one player is told, and the same kept until the game next changes |
//! | `reading` | The language that each player reads |
//! | `intent`, `click`, `menus`, `gear`, `refereeing`, `hotkeys` | What a click or a key would do |
//! | `tooltip`, `lore` | What is said of a thing that is pointed at |
//! | `lines`, `palette` | All of that as JSON; the colours that it is drawn in |
//!
//! This crate serves Delvekit's own crates, and changes with them. Other programs use `delvekit-engine`.

mod autoplay;
mod click;
mod command;
mod exploring;
mod foresight;
mod gear;
mod hotkeys;
mod intent;
mod lines;
mod lore;
mod menus;
mod outlook;
mod palette;
mod players;
mod reading;
mod refereeing;
mod seating;
mod submit;
mod table;
mod thinking;
mod tooltip;
mod undoing;
mod update;

pub use click::{Click, Pointer};
pub use command::Command;
pub use foresight::{Foresight, Glance};
pub use intent::{Aiming, Intent};
pub use lines::{Answer, Line, Query};
pub use menus::{Menu, Row};
pub use outlook::Walk;
pub use players::{Holding, PlayerId};
pub use table::Table;
pub use thinking::Thinker;
pub use tooltip::{Tone, Tooltip};
pub use update::{Ending, Ruling, Update};
