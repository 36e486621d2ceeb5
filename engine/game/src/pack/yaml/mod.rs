//! YAML: one tree, which the loader checks and the editor changes.
//!
//! `read` makes the `tree`, in which every value knows its file and line. For the editor, `spans` also notes the bytes
//! that it came from. `editing` makes a new tree that shares the rest with the old, and `write` lays out new text.

mod comments;
mod editing;
mod read;
mod spans;
mod tree;
pub mod write;

pub use comments::{cut_values, lost_rows};
pub use spans::line_end;
pub use tree::{Child, Shape, Slot, Written, Yaml, untyped};
pub use write::{rank, to_yaml};
