//! How long the exact odds of large dice expressions take.
#![allow(
    clippy::unwrap_used,
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and fails by panicking"
)]

use std::time::Instant;

use delvekit_engine::Dice;

fn main() {
    for expression in ["100d6", "20d10kh5"] {
        let time = |_| {
            let start = Instant::now();
            std::hint::black_box(std::hint::black_box(expression).parse::<Dice>().unwrap().odds().unwrap());
            start.elapsed()
        };
        let mut times: Vec<_> = (0..101).map(time).collect();
        times.sort();
        println!("odds of {expression}: median {:.2?}, worst {:.2?}", times[50], times[100]);
    }
}
