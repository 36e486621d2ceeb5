//! A creator's tools: starting a pack, making and drawing its dungeons, checking, testing and playtesting it, and sharing it.
//!
//! This crate serves Delvekit's own crates, and changes with them. Other programs use `delvekit-engine`.

pub mod bestiary;
pub mod check;
pub mod explain;
pub mod fight;
pub mod formats;
pub mod generate;
pub mod icons;
pub mod ide_support;
pub mod import;
mod known_as;
pub mod new_dungeon;
pub mod packages;
pub mod pictures;
pub mod playtest;
pub mod reference;
pub mod render;
pub mod scaffold;
pub mod sounds;
pub mod stat_block;
pub mod testing;
pub mod translate;
