//! A form's request for a click on the map.

use delvekit_game::pack::Yaml;
use eframe::egui::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickKind {
    Thing,
    Square,
    Area,
    /// One after another, until the user stops.
    Squares,
    SquaresOrThings,
}

/// A control asks for a click on the map, and a later frame hands it the result.
#[derive(Default)]
pub struct Picking {
    pub wanted: Option<(Id, PickKind)>,
    pub picked: Option<(Id, Yaml)>,
}

impl Picking {
    pub fn take(&mut self, control: Id) -> Option<Yaml> {
        self.picked.take_if(|(id, _)| *id == control).map(|(_, value)| value)
    }

    pub fn toggle(&mut self, control: Id, wants: PickKind) {
        self.wanted = Some((control, wants)).filter(|wanted| self.wanted != Some(*wanted));
    }

    pub fn give(&mut self, value: Yaml) {
        self.picked = self.wanted.map(|(control, _)| (control, value));
        self.wanted.take_if(|(_, wants)| !matches!(wants, PickKind::Squares | PickKind::SquaresOrThings));
    }
}
