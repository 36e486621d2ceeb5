//! How the editor points at a part of a dungeon file.

use delvekit_game::pack::Yaml;

/// The parts of a dungeon that can be selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Section {
    /// The ready-made pieces of map that are laid in `tiles`.
    Tiles,
    /// Ways from one square to another, such as stairs.
    Links,
    /// Named areas. The file has these as a map, where the other keys are lists.
    Regions,
    /// The heroes, or the squares on which they start.
    Party,
    /// The placements that are listed in `things`.
    Things,
    /// Things that the map draws through its legend.
    Drawn,
    /// Series of squares to tread on, things to examine or answers to give, whose solving can fire a trigger.
    Puzzles,
    /// The dungeon's own rules: each is an event, and the steps that follow it.
    Triggers,
    /// The labels and notes of rooms.
    Rooms,
}

impl Section {
    /// Those that are keys of the file.
    pub const LISTED: [Section; 8] = [
        Section::Tiles,
        Section::Links,
        Section::Regions,
        Section::Party,
        Section::Things,
        Section::Puzzles,
        Section::Triggers,
        Section::Rooms,
    ];

    pub(crate) fn key(self) -> &'static str {
        ["tiles", "links", "regions", "party", "things", "map", "puzzles", "triggers", "rooms"][self as usize]
    }

    /// How many entries a dungeon's YAML has in this section. Not for `Drawn`, whose things only a blueprint knows.
    pub fn count(self, root: &Yaml) -> usize {
        if self == Section::Regions {
            root.get(self.key()).entries().len()
        } else {
            root.get(self.key()).items().count()
        }
    }
}

/// One entry of a section, or one of the places that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item {
    /// The part of the file that it is in.
    pub section: Section,
    /// Its place in the section, counted from 0. It changes when an earlier entry is deleted.
    pub index: usize,
    /// Counted in the order written.
    pub spot: Option<usize>,
}

impl Item {
    /// A whole entry, and not one of its spots.
    pub fn new(section: Section, index: usize) -> Item {
        Item { section, index, spot: None }
    }

    /// The entry that a spot belongs to. A whole entry gives itself.
    #[must_use]
    pub fn whole(self) -> Item {
        Item { spot: None, ..self }
    }
}

/// A name like `wanted` that is not yet taken.
pub(super) fn fresh(wanted: &str, taken: impl Fn(&str) -> bool) -> String {
    let numbered = wanted.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    let others = (2..).map(|number| format!("{}-{number}", numbered.map_or(wanted, |(stem, _)| stem)));
    [wanted.to_owned()].into_iter().chain(others).find(|name| !taken(name)).unwrap_or_default()
}
