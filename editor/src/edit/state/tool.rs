//! The tool in hand, and what follows the pointer.

use delvekit_document::Clip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Brush,
    Line,
    Rectangle,
    Fill,
    Erase,
    Pick,
    Wall,
    Region,
    Room,
    Stairs,
    Ground,
}

impl Tool {
    pub fn paints(self) -> bool {
        matches!(self, Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill)
    }
}

/// What follows the pointer until it is put down.
#[derive(Clone)]
pub struct Held {
    pub clip: Clip,
    /// Which card of the palette it came from.
    pub palette_item: String,
    /// It is still held after that.
    pub repeats: bool,
    /// It is being dragged from the palette, and goes where the button is let go.
    pub dragged: bool,
}

impl Held {
    pub fn once(clip: Clip) -> Held {
        Held { clip, palette_item: String::new(), repeats: false, dragged: false }
    }
}
