//! The editor's model of a pack, with no window in it.
//!
//! A `project` holds the files and their history. The `catalogue` says what the active packs offer. A `blueprint` is a dungeon
//! file as it is drawn, and a `edit` is an edit of one: `paint`, `walls`, `motion`, `wires` and `clip` are its tools.
//! `review` loads and checks unsaved work, and `recovery` keeps a copy of it. A `figure` is what a `sweep` varies,
//! and what `tuning` searches.

mod additions;
mod blueprint;
mod body;
mod catalogue;
mod clip;
mod covering;
mod dungeon_edit;
mod earlier;
mod figure;
mod forms;
mod item;
mod labels;
mod motion;
mod paint;
mod piece;
mod project;
mod recovery;
mod references;
mod renaming;
mod retouching;
mod review;
mod rows;
mod sweep;
mod terrain;
mod text;
mod tuning;
mod walls;
mod wires;

pub use additions::{Located, Offered, locate, offered, packs_with_ranges};
pub use blueprint::{Blueprint, Spot, SpotKind, Wiring, Zone};
pub use body::{Body, Change};
pub use catalogue::{Catalogue, CatalogueEntry};
pub use clip::Clip;
pub use delvekit_game::pack::Vocabulary;
pub use dungeon_edit::{DungeonEdit, Selection};
pub use earlier::{Earlier, Version};
pub use figure::{Figure, Gauge};
pub use forms::Phrase;
pub use item::{Item, Section};
pub use labels::in_names;
pub use motion::Motion;
pub use piece::Piece;
pub use project::{Project, Resolution};
pub use recovery::{Abandoned, Recovery};
pub use references::Refers;
pub use review::{Finding, Review, UnsavedPack};
pub use sweep::Sweep;
pub use terrain::Terrain;
pub use text::Document;
pub use tuning::{Adjustment, Tuner, Tuning};
pub use wires::Wire;
