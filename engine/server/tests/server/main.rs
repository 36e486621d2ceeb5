//! A host on loopback, and guests who speak its protocol. The page is tested in `browser/`.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod group;
mod limits;
mod protocol;
mod safety;
mod secrecy;
mod support;
