//! Where a file refers to something that only a whole dungeon can check.

use super::Origin;
use crate::grid::Rect;
use crate::name::Name;
use crate::value::Fields;

/// Something in a dungeon that a value refers to. It is checked once the whole dungeon has been read.
#[derive(Clone, Debug)]
pub struct Mention {
    pub what: Mentioned,
    pub at: Origin,
    /// The role of the step that it stands in.
    pub role: Option<Name>,
}

#[derive(Clone, Debug)]
pub enum Mentioned {
    Thing(Name),
    Region(Name),
    Puzzle(Name),
    Squares(Rect),
    /// A placement that a step may bring into play.
    Placement(Fields),
    /// A step with a role, and its value if that is one word.
    RuleResult(Name),
    /// A word that means something only if a script knows it or another field `names` it.
    Reads(Name),
    Names(Name),
    /// A side that is none of the usual ones.
    Side(Name),
    /// A tag with a capital letter.
    Tag(Name),
}
