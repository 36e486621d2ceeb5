//! The editor itself: it lays out the panels, and carries out their commands.
mod answers;
mod apply;
pub mod editor;
mod external_editor;
mod file_drop;
mod import_export;
mod nudge;
mod pack_wide;
mod shortcuts;
mod sources;
pub mod start;
mod test_play;
