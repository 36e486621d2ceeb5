//! The whole program, driven as a user drives it. One binary, because each takes long to link.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod bestiary;
mod bots;
mod broken_packs;
mod commands;
mod creator_tools;
mod dice;
mod fifth_edition;
mod fight;
mod generate;
mod hexes;
mod hostile;
mod hosting;
mod import;
mod import_tiled;
mod import_walls;
mod inside;
mod json_lines;
mod manual;
mod outputs;
mod pack_files;
mod pictures;
mod printing;
mod released;
mod reloading;
mod render;
mod sharing;
mod shipped;
mod sim;
mod strangers;
mod support;
mod terminal;
mod translating;
mod tricks;
mod tuning;
