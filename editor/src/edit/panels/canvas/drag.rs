//! A drag that is under way.

use std::collections::BTreeSet;

use delvekit_document::{Item, Selection, Wire};
use delvekit_engine::{Lattice, Square};
use eframe::egui::Vec2;

use crate::board::Squares;
use crate::edit::state::tool::Tool;

pub struct Gesture {
    pub lattice: Lattice,
    /// As points of the map, so that the view may move meanwhile.
    pub from: Vec2,
    pub to: Vec2,
    pub trail: BTreeSet<Square>,
    pub kind: Kind,
    pub shift: bool,
    /// What is being moved would be joined to the thing on these squares, and stay where it is.
    pub wire: Option<(Squares, Wire)>,
}

pub enum Kind {
    Tool(Tool),
    /// An area for a form.
    Pick,
    Band,
    /// With what goes along, and what a mere click selects.
    Move {
        selection: Selection,
        zones: Vec<Squares>,
        items: BTreeSet<Item>,
        clicked: Option<Item>,
    },
}
