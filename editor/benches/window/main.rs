//! What the window costs. A frame is the CPU time of our own work and of egui's layout and tessellation.
//! The graphics driver's share is not in it.
#![allow(
    clippy::unwrap_used,
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and fails by panicking"
)]

mod editing;
mod playing;
mod rig;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    playing::measure();
    editing::measure();
}
