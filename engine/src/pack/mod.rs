//! Packs as files: finding them, ordering them, and checking their YAML against what they declare.

mod campaign;
mod content;
mod declarations;
mod dungeon;
mod fields;
mod files;
mod formats;
mod hooks;
mod layout;
mod library;
mod manifest;
mod order;
mod source;
mod validate;
mod watch;
mod yaml;

pub use campaign::Campaign;
pub use content::{Content, Def};
pub use declarations::{Action, Aim, Base, Declarations, Reach, Words};
pub use dungeon::{CONTEXT_WORDS, Dungeon, Placement, Puzzle, Trigger};
pub use fields::{Field, Type};
pub use files::yaml_stem;
pub use hooks::{Handler, HookId, Hooks, StageId, stages};
pub use layout::area_rects;
pub use library::{Library, Listing, Shelf};
pub use manifest::{Needs, Pack};
pub use order::{activate, settle_settings};
pub use source::{Origin, Source, decode};
pub use validate::{Mention, Mentioned, Validator};
pub use watch::Watcher;
pub use yaml::Node;
