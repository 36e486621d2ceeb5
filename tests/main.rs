//! The whole program, driven as a user drives it. One binary, because each takes long to link.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod broken_packs;
mod commands;
mod generate;
mod json_lines;
mod pack_files;
mod released;
mod shipped;
mod sim;
mod support;
mod terminal;
