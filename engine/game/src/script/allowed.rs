//! What a pack may use of Luau's own globals and libraries. The sandbox is built from this list, and the compiler is held to it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

const PLAIN: &str =
    "assert error getmetatable ipairs rawequal rawget rawlen rawset select setmetatable tonumber type unpack";

/// Each library, and the members that are Luau's own. `_G` is the globals themselves.
pub const LUAUS_OWN: [(&str, &str); 6] = [
    ("_G", PLAIN),
    ("math", "abs ceil clamp deg floor fmod frexp huge ldexp max min modf pi pow rad round sign sqrt"),
    ("table", "clone concat find insert pack remove unpack"),
    ("string", "byte char len lower rep reverse sub upper"),
    ("utf8", "char charpattern codepoint codes len offset"),
    ("bit32", "band bnot bor btest bxor lshift rshift"),
];

/// The members that the sandbox adds, or has its own versions of.
const SANDBOXES_OWN: [(&str, &str); 4] = [
    ("_G", "next pairs pcall print tostring xpcall game require rules settings storage _G __each"),
    ("math", "acos asin atan atan2 cos cosh exp log log10 sin sinh tan tanh"),
    ("table", "move sort"),
    ("string", "find format gmatch gsub match split"),
];

/// Those of Lua and of Luau that a creator may well expect.
const MISSED: &str =
    "buffer collectgarbage coroutine debug dofile getfenv integer io load loadstring os setfenv typeof vector";

fn lists(all: &[(&str, &str)], library: &str, member: &str) -> bool {
    all.iter().any(|(own, members)| *own == library && members.split(' ').any(|known| known == member))
}

fn has(library: &str, member: &str) -> bool {
    lists(&LUAUS_OWN, library, member) || lists(&SANDBOXES_OWN, library, member)
}

fn is_library(name: &str) -> bool {
    LUAUS_OWN.iter().any(|(library, _)| *library == name)
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// What Luau has and packs may not have, or may not have as Luau does.
struct Withheld {
    globals: BTreeSet<String>,
    /// Each with its library.
    members: Vec<(&'static str, String)>,
}

static WITHHELD: LazyLock<Withheld> = LazyLock::new(|| {
    let luau = mlua::Lua::new();
    let others = |library: &'static str| {
        let members = luau.globals().get::<BTreeMap<String, mlua::Value>>(library).unwrap_or_default().into_keys();
        members.filter(move |member| !lists(&LUAUS_OWN, library, member))
    };
    let members = LUAUS_OWN[1..].iter().flat_map(|(library, _)| others(library).map(|member| (*library, member)));
    let globals = others("_G").filter(|global| !is_library(global)).chain(MISSED.split(' ').map(str::to_owned));
    Withheld { globals: globals.collect(), members: members.collect() }
});

/// Whether a script may assign to a global of this name. It errs towards yes.
fn may_assign(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        !before.ends_with(|letter: char| letter.is_ascii_alphabetic())
            && !before
                .strip_suffix(['.', ':'])
                .is_some_and(|owner| owner.ends_with(|letter: char| letter.is_ascii_alphabetic()))
            && after.trim_start().starts_with(['=', ',', '(', '-'])
    })
}

/// Luau compiles a call of one of its own functions without looking it up, and so would pass the sandbox by. This
/// forbids that for all that is not on the list.
pub fn compiler_for(text: &str) -> mlua::chunk::Compiler {
    let used = Vec::from_iter(WITHHELD.members.iter().filter(|(_, member)| text.contains(member)));
    // Luau heeds no ban on `math.sin` where `sin` is a global too, so then all of `math` is looked up.
    let doubtful = used.iter().filter(|(_, member)| may_assign(text, member)).map(|(library, _)| *library);
    mlua::chunk::Compiler::new()
        .set_mutable_globals(WITHHELD.globals.iter().map(String::as_str).chain(doubtful))
        .set_disabled_builtins(used.iter().map(|(library, member)| format!("{library}.{member}")))
}

/// For a line that has failed on a nil: what it uses that packs do not have.
pub fn missing_from(line: &str) -> Option<String> {
    line.split(|letter| !is_in_a_name(letter) && letter != '.').find_map(|name| {
        let mut parts = name.split('.');
        let (first, member) = (parts.next()?, parts.next());
        let is_missing = match member {
            Some(member) if is_library(first) => first != "_G" && !member.is_empty() && !has(first, member),
            Some(_) => MISSED.split(' ').any(|missed| missed == first),
            None => MISSED.split(' ').any(|missed| missed == first) && line.contains(&format!("{first}(")),
        };
        is_missing.then(|| match name {
            "math.random" => "there is no `math.random`, so use `game.random` or `game.roll`".to_owned(),
            _ => format!("packs have no `{name}`"),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_editors_are_told_of_just_what_packs_have() {
        let (mut library, mut defined) = ("", BTreeSet::new());
        for line in crate::script::LIBRARY_DEFINITIONS.lines() {
            match Vec::from_iter(line.split([' ', '(']))[..] {
                ["---@class", name, ..] => library = name.trim_end_matches("lib"),
                ["---@field", member, ..] | [_, "=", "{", member, ..] => _ = defined.insert((library, member)),
                ["function", name, ..] => _ = defined.insert(name.split_once('.').unwrap_or(("_G", name))),
                _ => {}
            }
        }
        let all = LUAUS_OWN.iter().chain(&SANDBOXES_OWN);
        let had = all.flat_map(|(library, members)| members.split(' ').map(|member| (*library, member)));
        let defined_elsewhere = ["game", "rules", "settings", "storage", "_G", "__each"];
        assert_eq!(defined, had.filter(|(_, member)| !defined_elsewhere.contains(member)).collect());
    }
}
