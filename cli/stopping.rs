//! Being told to stop: by Ctrl-C, a hang-up, or the going of whoever reads the output.
//!
//! The program ends at once, unless a command has work to put away first and has asked for the time.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// The status of a program that has been interrupted.
pub const INTERRUPTED: u8 = 130;

pub static ASKED: AtomicBool = AtomicBool::new(false);
static SIGNALLED: AtomicBool = AtomicBool::new(false);
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// From now on a stop sets [`ASKED`] and calls `wake`. A second Ctrl-C still ends the program at once.
pub fn take_time(wake: impl Fn() + Send + Sync + 'static) {
    WAKE.get_or_init(|| Box::new(wake));
    let on_signal = || {
        let is_second = SIGNALLED.swap(true, Ordering::Relaxed);
        stop(INTERRUPTED);
        // A closing terminal may send two signals together, and the first must have its chance.
        if is_second {
            std::thread::sleep(std::time::Duration::from_secs(2));
            std::process::exit(INTERRUPTED.into());
        }
    };
    // Without a handler the first one ends it, which is no reason not to start.
    ctrlc::set_handler(on_signal).ok();
}

/// Ends the program with a status, or else asks the command to end.
pub fn stop(status: u8) {
    let Some(wake) = WAKE.get() else { std::process::exit(status.into()) };
    ASKED.store(true, Ordering::Relaxed);
    wake();
}

pub fn is_asked() -> bool {
    ASKED.load(Ordering::Relaxed)
}

pub fn was_signalled() -> bool {
    SIGNALLED.load(Ordering::Relaxed)
}
