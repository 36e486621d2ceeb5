//! The packs on offer, as they are shown, shared and installed.

mod archive;
mod cards;
mod effects;
mod install;
mod inventory;
mod manifest;
mod random;

pub use archive::{Archive, archive};
pub use cards::{Card, Cards, Setting, SettingKind};
pub use effects::{Effects, effects};
pub use install::{Installed, Replacement, Uninstalled, install, replacement, uninstall};
pub use inventory::{InstalledPack, inventory};
pub use manifest::write_manifest;
pub use random::{random_dungeon, random_options};
