//! What the window costs. A frame is the CPU time of our own work and of egui's layout and tessellation.
//! The graphics driver's share is not in it. The argument `table` or `editor` runs only that part.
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
    let is_wanted = |part: &str| std::env::args().skip(1).filter(|it| !it.starts_with('-')).all(|it| it == part);
    if is_wanted("table") {
        playing::measure();
    }
    if is_wanted("editor") {
        editing::measure();
    }
}
