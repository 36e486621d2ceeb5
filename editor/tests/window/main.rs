//! The window, driven by clicks on what a screen reader would name. It needs no display.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod building;
mod comforts;
mod files;
mod forms;
mod hosting;
mod languages;
mod launcher;
mod map;
mod playing;
mod playtest;
mod seats;
mod sharing;
mod support;
mod table;
