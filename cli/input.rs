//! Standard input, read without holding anything up.

use std::io::BufRead;

/// Calls `take` on another thread with each line, and then with none.
pub fn read_lines(take: impl Fn(Option<String>) + Send + 'static) {
    std::thread::spawn(move || {
        for line in std::io::stdin().lock().split(b'\n').map_while(Result::ok) {
            take(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()));
        }
        take(None);
    });
}
