//! The editor, in three layers. `panels` draw the `state` and ask for changes, and `app` carries those out.

mod app;
mod panels;
mod state;

pub use app::editor::Editor;
pub use app::start::Start;
