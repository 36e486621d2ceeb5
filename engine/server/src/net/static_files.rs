//! The page, which is the same for every game and is a part of the program.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use delvekit_tools::icons::all_icons;

const WRITTEN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// The window's colours, as CSS variables.
fn theme() -> String {
    macro_rules! variables {
        ($($name:ident = [$($part:literal),+];)+) => { [$((stringify!($name), u32::from_be_bytes([$($part),+]))),+] };
    }
    let lines = delvekit_table::palette!(variables)
        .map(|(name, color)| format!("  --{}: #{color:08x};\n", name.to_lowercase().replace('_', "-")));
    format!(":root {{\n{}}}\n", lines.concat())
}

/// Each icon's outline. They come all together, since to fetch one would tell a listener what is on the board.
fn icons() -> String {
    let outline =
        |paths: &str| paths.split(" d=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect::<String>();
    serde_json::json!(all_icons().map(|(name, paths)| (name, outline(paths))).collect::<BTreeMap<_, _>>()).to_string()
}

static MADE: LazyLock<[(&str, String); 2]> = LazyLock::new(|| [("theme.css", theme()), ("icons.json", icons())]);

fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    WRITTEN.iter().copied().chain(MADE.iter().map(|(name, text)| (*name, text.as_str())))
}

/// The size of the whole page, without a game's pictures and sounds.
pub fn page_bytes() -> usize {
    all().map(|(_, text)| text.len()).sum()
}

pub fn serve(name: &str) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    match all().find(|(known, _)| *known == name) {
        Some((_, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
