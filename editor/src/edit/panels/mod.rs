//! The panels. Each draws from a `Scene`, and asks for changes by pushing commands onto it.
mod buttons;
pub mod canvas;
pub mod dialogs;
pub mod dock;
pub mod form;
mod framing;
pub mod inspector;
pub mod outline;
pub mod palette;
pub mod playtest;
mod printing;
mod several;
mod stat_block;
pub mod top;
