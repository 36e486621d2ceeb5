//! The packs that ship with Delvekit, built into the program.

/// Every file of every shipped pack, as `pack-id/path` with its bytes: what `Library::new` takes.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
