//! Packs as files: finding them, ordering them, and checking their YAML against what they declare.

mod aliases;
mod campaign;
mod comments;
mod content;
mod declarations;
mod declaring;
mod disk;
mod dungeon;
mod fields;
mod files;
mod formats;
mod hooks;
mod layout;
mod library;
mod manifest;
mod order;
mod output;
mod picture;
mod source;
mod svg;
mod validate;
mod watch;
mod yaml;
mod zipped;

pub use aliases::Aliases;
pub use campaign::Campaign;
pub use comments::cut_values;
pub use content::{Content, Def};
pub use declarations::{Action, Aim, Base, Declarations, Reach, Ruling, Word, Words};
pub use disk::{Draft, move_into, plain, read_bytes, read_text, store, store_all, typed_path};
pub use dungeon::{CONTEXT_WORDS, Dungeon, Placement, Puzzle, Trigger, made_id};
pub use fields::{Field, Schema, Type};
pub use files::{AIDS, Drafts, Files, folded, is_litter, is_picture, yaml_stem};
pub use formats::format;
pub use hooks::{Handler, HookId, Hooks, StageId, stages};
pub use layout::{Drawing, area_rects, turn_square};
pub use library::{KEPT, Library, Listing, Opened, Shelf, is_pack};
pub use manifest::{Dependency, Needs, Pack};
pub use order::{activate, settle_settings};
pub use output::{MAKER, Output, OutputKind, Writing};
pub use picture::{
    decode_painting, draw_picture, encode_png, is_painting, is_upright_painting, painting_size, picture_fault,
};
pub use source::{Origin, Source, decode, encoding_of};
pub use svg::draw_trusted_svg;
pub use validate::{Mention, Mentioned, Validator, flag, number, untyped};
pub use watch::{Watcher, is_for_play};
pub use yaml::{Node, Shape, bare_colour};
