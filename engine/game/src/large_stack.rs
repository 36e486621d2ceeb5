//! Room for work that recurses as deep as a user's file nests. Windows gives a main thread only 1 MB.

use std::io::Error;

/// Only what is used of it takes any memory.
const BYTES: usize = 512 << 20;

/// Runs `work` on a thread with a 512 MB stack, and waits for it. Fails if the thread cannot start, or `work` panics.
pub fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> std::io::Result<T> {
    let thread = std::thread::Builder::new().stack_size(BYTES);
    std::thread::scope(|scope| thread.spawn_scoped(scope, work)?.join().map_err(|_| Error::other("its thread failed")))
}
