//! The table, as its front ends use it. One binary, because each takes long to link.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod cards;
mod evening;
mod events;
mod groups;
mod languages;
mod players;
mod secrecy;
mod support;
mod thinking;
mod travel;
