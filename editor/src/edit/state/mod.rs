//! What the editor holds, and the commands that change it. Nothing here draws.
pub mod actions;
pub mod command;
pub mod dialog;
pub mod open_pack;
pub mod picking;
pub mod prefs;
pub mod scene;
pub mod stat_blocks;
pub mod test_play;
pub mod tool;
