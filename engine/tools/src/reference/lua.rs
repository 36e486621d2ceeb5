//! The Lua API's page, from the definitions that text editors read.

use super::{heading, table};
use crate::ide_support::{API, TESTING};

/// A declaration and its description.
fn parts(line: &str) -> (&str, &str) {
    line.split_once(" # ").unwrap_or((line, ""))
}

/// A field as it is used, such as `game.say(text: string)` or `:heal(amount: Dice): integer`.
fn member(class: &str, declared: &str) -> String {
    let (name, kind) = declared.split_once(' ').unwrap_or((declared, "any"));
    let owner = match class {
        "tablelib" => "table.".to_owned(),
        _ if class.starts_with(char::is_lowercase) => format!("{class}."),
        _ => String::new(),
    };
    match kind.strip_prefix("fun(") {
        Some(rest) if rest.starts_with("self: ") => {
            let rest = rest.trim_start_matches(|letter| letter != ',' && letter != ')').trim_start_matches(", ");
            format!("`:{name}({rest}`")
        }
        Some(rest) if !owner.is_empty() => format!("`{owner}{name}({rest}`"),
        _ => format!("`{owner}{name}: {kind}`"),
    }
}

#[derive(Default)]
struct Page {
    classes: String,
    aliases: Vec<[String; 2]>,
    globals: Vec<[String; 2]>,
}

impl Page {
    /// Reads the lines between two blank ones.
    fn read(&mut self, block: &str) {
        let tagged = |tag: &'static str| {
            block.lines().filter_map(move |line| Some(parts(line.strip_prefix(tag)?.trim_start_matches("(partial) "))))
        };
        let alias = |(declared, help): (&str, &str)| [member("", declared), help.to_owned()];
        self.aliases.extend(tagged("---@alias ").map(alias));
        if let Some((class, help)) = tagged("---@class ").next() {
            let (name, parent) = class
                .split_once(": ")
                .map_or((class, String::new()), |(name, parent)| (name, format!(" It has all of {parent} too.")));
            self.classes += &format!("## {}\n\n{help}{parent}\n\n", name.trim_end_matches("lib"));
            self.classes
                .extend(tagged("---@field ").map(|(declared, help)| format!("- {} {help}\n", member(name, declared))));
            self.classes.push('\n');
        } else if let Some(code) = block.lines().find(|line| !line.starts_with("--")) {
            let words = block.lines().filter_map(|line| line.strip_prefix("---")).filter(|line| !line.starts_with('@'));
            let name = code.trim_start_matches("function ").trim_end_matches(" end").trim_end_matches(" = {}");
            self.globals.push([format!("`{name}`"), words.collect::<Vec<_>>().join(" ")]);
        }
    }
}

/// The Markdown page of all that scripts and tests can call. It is the same for every pack.
pub fn lua() -> String {
    let mut page = Page::default();
    // A checkout on Windows may have other line ends.
    for block in format!("{API}\n{TESTING}").replace('\r', "").split("\n\n") {
        page.read(block);
    }
    heading("The Lua API", "lua")
        + "Start from [rules](#rules), [game](#game) and [Thing](#thing), or in a test from [Tester](#tester). "
        + "A type that ends in `?` may be nil, and a name that starts with `:` is a method.\n\n"
        + &table(["Global", "Is"], page.globals)
        + &table(["Type", "Is"], page.aliases)
        + &page.classes
}
