//! One placement as the editor draws it.

use std::sync::Arc;

use delvekit_game::game::Look;
use delvekit_game::grid::{Edge, Rect, Square};
use delvekit_game::language::{translate_name, translate_own};
use delvekit_game::name::{Name, title};
use delvekit_game::pack::{Base, Yaml, made_id};
use delvekit_game::translatable;

use crate::{Catalogue, CatalogueEntry, Item};

/// A thing on the board.
#[derive(Clone, Debug)]
pub struct Piece {
    /// None for one that a tile brings.
    pub item: Option<Item>,
    /// The id that is written, or else the one that the game would give it. A start square's is only a stand-in.
    pub id: Name,
    /// None if no active pack defines it.
    pub entry: Option<Arc<CatalogueEntry>>,
    /// The name that people see: the placement's own, or else its definition's.
    pub name: Arc<str>,
    /// Its top left square.
    pub at: Square,
    /// The length of its side in squares, which is at least 1.
    pub size: i32,
    /// The edge of its square that it stands on, as a door in a thin wall does. None if it is in the square.
    pub edge: Option<Edge>,
    pub(super) own_look: Option<Box<Look>>,
    /// The side that it is on, which is `heroes` for all in the party. None if it is on none.
    pub side: Option<Name>,
    /// Whether it is a creature. A start square counts as one.
    pub creature: bool,
    /// Whether it starts hidden from the party.
    pub hidden: bool,
    /// Whether it stops movement. A thing that no pack defines is taken to, unless its placement says otherwise.
    pub blocks: bool,
    /// The role of the field that holds it shut, `lock` or `sealed`, if one does.
    pub fastening: Option<Name>,
}

impl Piece {
    /// The name of a square where the party starts, while nobody is chosen for it.
    pub(super) const START: &str = translatable!("Start square");

    /// Its name in the reader's language.
    pub fn shown_name(&self) -> String {
        Piece::show(&self.name)
    }

    pub(super) fn show(name: &str) -> String {
        if name == Piece::START { translate_own(name) } else { translate_name(name) }
    }

    /// The squares that it covers.
    pub fn rect(&self) -> Rect {
        Rect::sized(self.at, self.size)
    }

    /// How it is drawn: its definition's look, with any icon, art or colour that the placement gives.
    pub fn look(&self) -> &Look {
        static NONE: Look = Look::NONE;
        self.own_look.as_deref().or(self.entry.as_ref().map(|entry| &entry.look)).unwrap_or(&NONE)
    }

    pub(super) fn of(catalogue: &Catalogue, placement: &Yaml, at: Square, item: Option<Item>) -> Piece {
        let is = placement.placed();
        let get = |key: &str| placement.get(key);
        let entry = catalogue.entry(is).cloned();
        let word = |key: &str| get(key).as_str().map(str::trim);
        let own_look = ["icon", "art", "color"].iter().any(|key| word(key).is_some()).then(|| {
            let mut look = entry.as_ref().map(|entry| entry.look.clone()).unwrap_or_default();
            let own = catalogue.look_of(placement);
            look.art = own.art.or(look.art.filter(|_| own.icon.is_none()));
            look.icon = own.icon.or(look.icon);
            look.color = own.color.or(look.color);
            Box::new(look)
        });
        let known = entry.as_deref();
        let is_set = |key: &Name| match get(key) {
            own if !own.is_empty() => own.as_flag() != Some(false),
            _ => known.is_some_and(|entry| entry.traits.contains(key)),
        };
        let fastenings = known.and_then(|entry| catalogue.fastenings.get(&entry.kind));
        Piece {
            fastening: fastenings.into_iter().flatten().rfind(|(key, _)| is_set(key)).map(|(_, role)| *role),
            item,
            id: word("id").map_or_else(|| made_id(is, at, word("edge")).as_str().into(), Name::from),
            name: word("name")
                .map(Arc::from)
                .or(known.map(|entry| entry.name.clone()))
                .unwrap_or_else(|| title(is).into()),
            at,
            size: get("size")
                .as_whole()
                .or(known.map(|entry| entry.size))
                .unwrap_or(1)
                .clamp(1, delvekit_game::limits::THING_SIZE),
            edge: word("edge").and_then(Edge::named),
            own_look,
            side: word("side").map(Name::from).or(known.and_then(|entry| entry.side)),
            creature: known.is_some_and(|entry| entry.base == Base::Creature),
            hidden: get("hidden").as_flag().unwrap_or(known.is_some_and(|entry| entry.hidden)),
            blocks: word("blocks").map_or(known.is_none_or(|entry| entry.blocks), |blocks| blocks != "nothing"),
            entry,
        }
    }
}
