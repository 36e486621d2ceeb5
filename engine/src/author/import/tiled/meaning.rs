//! Tiled marks nothing as a wall or a door, so this is our convention. `docs/importing.md` explains it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value as Json;

use super::super::json::{is_true, list};
use super::tiles::GID;
use crate::name::id_from;
use crate::problem::suggest;

/// Each meaning, and the other words for it. Of two in one name, the earlier here wins.
const WORDS: [&str; 14] = [
    "ignore",
    "secret-door secret",
    "locked-door locked",
    "door portal",
    "trap",
    "stairs-up",
    "stairs-down stair exit",
    "start entrance party player",
    "note text",
    "water",
    "wall solid collision collide collider blocked obstacle",
    "floor ground",
    "region room",
    "decoration decor",
];

/// One of [`WORDS`], or a definition's `pack:id`.
pub type Meaning = String;

fn meanings() -> impl Iterator<Item = &'static str> {
    WORDS.into_iter().filter_map(|words| words.split(' ').next())
}

/// The meaning of a class or a name, such as `Secret Doors 2`.
fn of_name(name: &str) -> Option<Meaning> {
    if name.split_once(':').is_some_and(|(pack, id)| crate::name::is_id(pack) && crate::name::is_id(id)) {
        return Some(name.to_owned());
    }
    let name = format!("-{}-", id_from(name, "").replace(|letter: char| letter.is_ascii_digit(), ""));
    let is_in = |word: &str| name.contains(&format!("-{word}-")) || name.contains(&format!("-{word}s-"));
    WORDS.into_iter().find(|words| words.split(' ').any(is_in))?.split(' ').next().map(str::to_owned)
}

/// A custom property, in the form of Tiled 1.2 or in the older one.
pub fn property<'a>(of: &'a Json, name: &str) -> &'a Json {
    let listed = list(&of["properties"])
        .iter()
        .find(|one| one["name"].as_str().is_some_and(|own| own.eq_ignore_ascii_case(name)));
    listed.map_or(&of["properties"][name], |one| &one["value"])
}

pub struct Convention<'a> {
    given: &'a BTreeMap<String, String>,
    used: RefCell<BTreeSet<&'a str>>,
}

impl<'a> Convention<'a> {
    pub fn new(given: &'a BTreeMap<String, String>) -> Result<Convention<'a>, String> {
        let is_known = |meaning: &&String| meaning.contains(':') || meanings().any(|known| known == *meaning);
        match given.values().find(|meaning| !is_known(meaning)) {
            Some(odd) => {
                Err(format!("`{odd}` is neither a meaning nor a definition's pack:id{}", suggest(odd, meanings())))
            }
            None => Ok(Convention { given, used: RefCell::default() }),
        }
    }

    fn given(&self, fits: impl Fn(&str) -> bool) -> Option<Meaning> {
        let (key, meaning) = self.given.iter().find(|(key, _)| fits(key))?;
        self.used.borrow_mut().insert(key);
        Some(meaning.clone())
    }

    pub fn unused(&self) -> Vec<&str> {
        self.given.keys().map(String::as_str).filter(|key| !self.used.borrow().contains(key)).collect()
    }

    /// What the user has said of a tile's number, alone or in a range such as `12-20`.
    pub fn of_number(&self, gid: u32) -> Option<Meaning> {
        self.given(|key| {
            let (least, most) = key.split_once('-').unwrap_or((key, key));
            least.parse().ok().zip(most.parse().ok()).is_some_and(|(least, most)| (least..=most).contains(&(gid & GID)))
        })
    }

    /// Of a tile, an object or a layer, by itself.
    pub fn of(&self, one: &Json, is_layer: bool) -> Option<Meaning> {
        let class = one["class"].as_str().or(one["type"].as_str().filter(|_| !is_layer));
        let names = [class, one["name"].as_str()].into_iter().flatten().filter(|name| !name.is_empty());
        let flagged = || {
            let words = WORDS.into_iter().flat_map(|words| words.split(' ')).chain(["collides"]);
            words.filter(|word| !["locked", "secret"].contains(word) && is_true(property(one, word))).find_map(of_name)
        };
        // An object's own name is a label, such as `Throne room`, unless it is nothing but a meaning.
        let by_name =
            |name: &str| of_name(name).filter(|_| is_layer || Some(name) == class || !name.trim().contains(' '));
        (names.clone().find_map(|name| self.given(|key| key.eq_ignore_ascii_case(name))))
            .or_else(|| of_name(property(one, "delvekit").as_str()?))
            .or_else(|| class.and_then(of_name))
            .or_else(flagged)
            .or_else(|| names.clone().find_map(by_name))
    }
}
