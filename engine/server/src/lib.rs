//! Hosts a game for guests, who open a page or speak JSON over a WebSocket.
//!
//! A [`Host`] lives on the game's own thread and does not own its [`Table`](delvekit_table::Table), so the window and the
//! command line can each drive one. The sockets have a thread of their own, which knows nothing of the game.
//!
//! | File | Its part |
//! |---|---|
//! | `host` | One turn of the loop: hear the guests, let the table play, save, and only then tell |
//! | `guests`, `secrets`, `address` | Who has been let in, by which secrets, and at which links |
//! | `joining`, `requests`, `recruiting`, `advising` | What a guest's messages do |
//! | `managing` | What the host can do about the guests |
//! | `telling`, `frame`, `patch` | What guests are sent |
//! | `files`, `backdrop` | Pictures and sounds, of which a guest gets only those that it has been told of |
//! | `net` | Listening, the limits on connections, and the page |
//!
//! This crate serves Delvekit's own crates, and changes with them. Other programs use the protocol.

mod address;
mod advising;
mod allowance;
mod backdrop;
mod files;
mod frame;
mod guests;
mod host;
mod joining;
mod languages;
mod managing;
mod net;
mod patch;
mod recruiting;
mod requests;
mod secrets;
mod telling;

pub use address::{Links, Place, PublicUrl, QrCode, local_addresses};
pub use guests::{GuestId, Role};
pub use host::{Host, News};
pub use managing::{Attendee, Owner};
pub use net::page_bytes;
pub use telling::Said;
