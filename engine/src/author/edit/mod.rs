//! The editor's model of a pack, with no window in it.
//!
//! A `project` holds the files and their history. The `catalogue` says what the active packs offer. A `plan` is a dungeon
//! file as it is drawn, and a `sketch` is an edit of one: `paint`, `walls`, `motion` and `clip` are its tools.
//! `review` loads and checks unsaved work, and `recovery` keeps a copy of it. A `figure` is what a playtest sweeps.

mod additions;
mod catalogue;
mod clip;
mod covering;
mod earlier;
mod figure;
mod forms;
mod item;
mod kits;
mod motion;
mod paint;
mod piece;
mod plan;
mod project;
mod recovery;
mod references;
mod review;
mod sketch;
mod terrain;
mod walls;

pub use super::text::{Document, Yaml, rank};
pub use crate::game::{Passed, Position, Trace, adopt, evaluate, start_traced, trace};
pub use crate::name::{Name, bare, id_from, is_id, title};
pub use crate::pack::{Base, CONTEXT_WORDS, Field, Schema, Type};
pub use additions::{Change, Located, Offered, locate, offered};
pub use catalogue::{Catalogue, Entry};
pub use clip::Clip;
pub use earlier::{Earlier, Version};
pub use figure::{Figure, Sweep};
pub use forms::{Phrase, Phrases, is_spelled_out};
pub use item::{Item, Section};
pub(super) use kits::check_kits;
pub use motion::Motion;
pub use piece::Piece;
pub use plan::{Plan, Spot, SpotKind, Wiring, Zone};
pub use project::{Body, Project, Resolution};
pub use recovery::{Abandoned, Recovery};
pub use references::Refers;
pub use review::{Finding, Review, Snapshot};
pub use sketch::{Selection, Sketch};
pub use terrain::Terrain;
