//! The terminal's colours. They are the sixteen that a user's own theme sets.

use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const STORY: Style = Style::new().italic();
pub const GOLD: Style = AnsiColor::Yellow.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const HERO: Style = AnsiColor::Cyan.on_default().bold();
pub const TERRAIN: Style = AnsiColor::Blue.on_default();
pub const MAGIC: Style = AnsiColor::Magenta.on_default();
