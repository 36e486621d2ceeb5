//! The window's way of drawing a table. Its panels only draw and make a `Request`, and `apply` carries those out.

mod actions;
mod advice;
mod animation;
mod apply;
mod autosave;
mod belongings;
mod board;
mod company;
mod dialogs;
mod faces;
mod floating;
mod gauges;
mod glancing;
mod guests;
mod hand;
mod hints;
mod hosting;
mod log;
mod menus;
mod pages;
mod pane;
mod party;
mod players_window;
mod scene;
mod screen;
mod sheet;
mod summary;
mod thinking;
mod top;
mod window;

pub use window::{Stay, TableWindow};
