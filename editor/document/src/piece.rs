//! One placement as the editor draws it.

use std::sync::Arc;

use delvekit_game::game::Look;
use delvekit_game::grid::{Edge, Rect, Square};
use delvekit_game::name::{Name, title};
use delvekit_game::pack::{Base, Yaml, made_id};

use crate::{Catalogue, CatalogueEntry, Item};

/// A thing on the board.
#[derive(Clone, Debug)]
pub struct Piece {
    /// None for one that a tile brings.
    pub item: Option<Item>,
    pub id: Name,
    /// None if no active pack defines it.
    pub entry: Option<Arc<CatalogueEntry>>,
    pub name: Arc<str>,
    pub at: Square,
    pub size: i32,
    pub edge: Option<Edge>,
    pub(super) own_look: Option<Box<Look>>,
    pub side: Option<Name>,
    pub creature: bool,
    pub hidden: bool,
    pub blocks: bool,
}

impl Piece {
    pub fn rect(&self) -> Rect {
        Rect::sized(self.at, self.size)
    }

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
        Piece {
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
