//! The engine through its public face. One binary, because each takes long to link.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod board;
mod campaign;
mod duel;
mod history;
mod hosting;
mod pipelines;
mod properties;
mod remedies;
mod sandbox;
mod support;
