//! Tiled marks nothing as a wall or a door, so this is our convention. `docs/importing.md` explains it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::name::id_from;
use delvekit_game::problem::suggest;

use super::format::Properties;
use super::tiles::{GID, Tile};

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

/// The words that a layer can be said to be.
pub fn meanings() -> impl Iterator<Item = &'static str> {
    WORDS.into_iter().filter_map(|words| words.split(' ').next())
}

/// The meaning of a class or a name, such as `Secret Doors 2`.
fn of_name(name: &str) -> Option<Meaning> {
    if name.split_once(':').is_some_and(|(pack, id)| delvekit_game::name::is_id(pack) && delvekit_game::name::is_id(id))
    {
        return Some(name.to_owned());
    }
    let name = format!("-{}-", id_from(name, "").replace(|letter: char| letter.is_ascii_digit(), ""));
    let is_in = |word: &str| name.contains(&format!("-{word}-")) || name.contains(&format!("-{word}s-"));
    WORDS.into_iter().find(|words| words.split(' ').any(is_in))?.split(' ').next().map(str::to_owned)
}

/// Whether the players are not to see such a thing in the map's picture, since the game shows it or hides it.
pub fn is_left_to_the_game(meaning: &str, properties: &Properties) -> bool {
    let is_secret_door = meaning.ends_with("door") && (meaning == "secret-door" || properties.is_true("secret"));
    is_secret_door || meaning.contains(':') || ["trap", "start", "note"].contains(&meaning)
}

/// What a tile, an object or a layer is called and has been given.
pub struct Labels<'a> {
    pub class: Option<&'a str>,
    pub name: Option<&'a str>,
    pub properties: &'a Properties,
    pub is_layer: bool,
}

pub struct Convention {
    given: BTreeMap<String, String>,
    used: RefCell<BTreeSet<String>>,
    /// The name of each layer that has been asked about, with what it was taken for.
    pub layers: RefCell<Vec<(String, Option<Meaning>)>>,
}

impl Convention {
    pub fn new(given: &BTreeMap<String, String>) -> Result<Convention, String> {
        let is_known = |meaning: &&String| meaning.contains(':') || meanings().any(|known| known == *meaning);
        match given.values().find(|meaning| !is_known(meaning)) {
            Some(odd) => {
                Err(format!("`{odd}` is neither a meaning nor a definition's pack:id{}", suggest(odd, meanings())))
            }
            None => Ok(Convention { given: given.clone(), used: RefCell::default(), layers: RefCell::default() }),
        }
    }

    fn given(&self, fits: impl Fn(&str) -> bool) -> Option<Meaning> {
        let (key, meaning) = self.given.iter().find(|(key, _)| fits(key))?;
        self.used.borrow_mut().insert(key.clone());
        Some(meaning.clone())
    }

    pub fn unused(&self) -> Vec<&str> {
        self.given.keys().map(String::as_str).filter(|key| !self.used.borrow().contains(*key)).collect()
    }

    /// What the user has said of a tile's number, alone or in a range such as `12-20`.
    fn of_number(&self, gid: u32) -> Option<Meaning> {
        self.given(|key| {
            let (least, most) = key.split_once('-').unwrap_or((key, key));
            least.parse().ok().zip(most.parse().ok()).is_some_and(|(least, most)| (least..=most).contains(&(gid & GID)))
        })
    }

    /// `gid` is its number, if it is of one of the map's own tilesets.
    pub fn of_tile(&self, tile: Option<&Tile>, gid: Option<u32>) -> Option<Meaning> {
        gid.and_then(|gid| self.of_number(gid)).or_else(|| {
            let tile = tile?;
            let own = tile.written().and_then(|own| own.class.0.as_deref().or(own.r#type.0.as_deref()));
            let class = own.or(tile.tileset.written.class.0.as_deref());
            self.of(&Labels { class, name: None, properties: &tile.properties(), is_layer: false })
        })
    }

    pub fn of(&self, &Labels { class, name, properties, is_layer }: &Labels) -> Option<Meaning> {
        let given =
            || [class, name].into_iter().flatten().find_map(|it| self.given(|key| key.eq_ignore_ascii_case(it)));
        let flagged = || {
            let words = WORDS.into_iter().flat_map(|words| words.split(' ')).chain(["collides"]);
            words.filter(|word| !["locked", "secret"].contains(word) && properties.is_true(word)).find_map(of_name)
        };
        // An object's own name is a label, such as `Throne room`, unless it is nothing but a meaning.
        let named = || name.filter(|name| is_layer || !name.contains(' ')).and_then(of_name);
        let meaning = given()
            .or_else(|| of_name(&properties.words("delvekit")?))
            .or_else(|| class.and_then(of_name))
            .or_else(flagged)
            .or_else(named);
        self.layers.borrow_mut().extend(name.filter(|_| is_layer).map(|name| (name.to_owned(), meaning.clone())));
        meaning
    }
}
