//! Where a file refers to something that only a whole dungeon can check.

use super::Origin;
use crate::grid::Rect;
use crate::name::Name;
use crate::value::Fields;

/// Something in a dungeon that a value refers to. It is checked once the whole dungeon has been read.
#[derive(Clone, Debug)]
pub struct Mention {
    /// What is referred to, and what sort of thing it should be.
    pub what: Mentioned,
    /// The line that refers to it, where a problem is reported.
    pub at: Origin,
    /// The role of the step that it stands in.
    pub role: Option<Name>,
}

/// What a value refers to, or a word of it that the linter looks at.
#[derive(Clone, Debug)]
pub enum Mentioned {
    /// The id of a thing in the dungeon, or one of the words `actor`, `target` and `self`.
    Thing(Name),
    /// The name of one of the dungeon's regions.
    Region(Name),
    /// The id of one of the dungeon's puzzles.
    Puzzle(Name),
    /// A square or a rectangle of an area, which must lie on the map.
    Squares(Rect),
    /// A placement that a step may bring into play.
    Placement(Fields),
    /// A step with a role, and its value if that is one word.
    Step(Name),
    /// A word that means something only if a script knows it or another field `names` it.
    Reads(Name),
    /// A key of a map, or a word in a field with the role `names`, which makes it known to the fields that read it.
    Names(Name),
    /// A side that is none of the usual ones.
    Side(Name),
    /// A tag with a capital letter.
    Tag(Name),
}
