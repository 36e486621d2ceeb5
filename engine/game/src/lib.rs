//! One game: its packs, a seed and a list of choices. It draws nothing, opens no socket, and knows no game's rules.
//!
//! Each module uses only those after it: [`game`], [`script`], [`bots`], [`rules`], [`world`], [`pack`], then [`grid`], [`dice`] and [`language`].
//!
//! This crate serves Delvekit's own crates, and changes with them. Other programs use `delvekit-engine`.

pub mod bots;
pub mod dice;
pub mod game;
pub mod grid;
pub mod language;
pub mod large_stack;
pub mod limits;
pub mod name;
pub mod pack;
pub mod problem;
pub mod rules;
pub mod script;
pub mod value;
pub mod world;
