//! Packs as files: finding them, ordering them, and checking their YAML against what they declare.

mod aliases;
mod campaign;
mod content;
mod declarations;
mod declaring;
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

pub use aliases::Aliases;
pub use campaign::Campaign;
pub use content::{Content, Def};
pub use declarations::{Action, Aim, Base, Declarations, Reach, Ruling, Word, Words};
pub use dungeon::{CONTEXT_WORDS, Dungeon, Placement, Puzzle, Trigger, made_id};
pub use fields::{Field, Schema, Type};
pub use files::{AIDS, Drafts, Files, is_picture, store, yaml_stem};
pub use formats::format;
pub use hooks::{Handler, HookId, Hooks, StageId, stages};
pub use layout::{Drawing, area_rects, turn_square};
pub use library::{KEPT, Library, Listing, Opened, Shelf, is_pack};
pub use manifest::{Needs, Pack};
pub use order::{activate, settle_settings};
pub use source::{Origin, Source, decode, encoding_of};
pub use validate::{Mention, Mentioned, Validator, flag, number, untyped};
pub use watch::{Watcher, is_for_play};
pub use yaml::{Node, Shape};
