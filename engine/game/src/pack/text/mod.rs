//! YAML that remembers where it was written.

pub mod read;
pub mod tree;
pub mod write;

pub use tree::Yaml;
pub use write::{rank, to_yaml};
