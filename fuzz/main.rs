//! Hands libFuzzer's inputs to the target that `FUZZ_TARGET` names. `fuzz/run` builds and starts it.
#![no_main]
#![allow(clippy::unwrap_used, reason = "a fuzzer fails by panicking")]

use std::sync::LazyLock;

use delvekit_engine::Library;
use delvekit_fuzz::{Subject, TARGETS};

static TARGET: LazyLock<(String, Subject)> = LazyLock::new(|| {
    let target = std::env::var("FUZZ_TARGET").unwrap();
    assert!(TARGETS.contains(&target.as_str()), "the targets are {TARGETS:?}");
    (target, Subject::new(&Library::new(delvekit_mods::FILES), "basic-game:encounter-1", "fifth-edition").unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TARGET.1.feed(&TARGET.0, bytes);
});
