//! Opens the window, for the commands that have one.

#[cfg(feature = "gui")]
pub use delvekit_editor::Opening;
use delvekit_engine::Problem;

use crate::common::{Common, Done};

#[cfg(not(feature = "gui"))]
#[expect(dead_code, reason = "with no window, nothing reads what it would have shown")]
pub enum Opening {
    Launcher,
    Table(Box<delvekit_engine::Game>),
    Replay(Box<delvekit_game::game::BotGame>),
    Editor(Option<String>),
}

fn advice(opening: &Opening) -> &'static str {
    match opening {
        Opening::Editor(_) => "a pack is text files, so any text editor and `delvekit check` will do without one",
        Opening::Replay(_) => "without --window the game is told as text",
        _ => "to play without one, use `delvekit play --terminal PACK:DUNGEON`",
    }
}

#[cfg(feature = "gui")]
pub fn open(common: &Common, opening: Opening) -> Done {
    let (library, advice) = (common.library(), advice(&opening));
    if let Opening::Editor(Some(target)) = &opening {
        delvekit_document::locate(&library, target)?;
    }
    let home = delvekit_engine::Library::home();
    let setup = delvekit_editor::Setup {
        library,
        home,
        request: common.request(""),
        seed: common.seed_or_fresh(),
        language: common.lang.clone(),
        system_languages: crate::common::system_languages(),
    };
    match delvekit_editor::open(setup, opening) {
        Ok(()) => Ok(std::process::ExitCode::SUCCESS),
        Err(cause) => Err(Problem::new(format!("the window cannot open: {cause}; {advice}")).into()),
    }
}

#[cfg(not(feature = "gui"))]
pub fn open(_: &Common, opening: Opening) -> Done {
    Err(Problem::new(format!("this build has no window to display; {}", advice(&opening))).into())
}
