//! Goes to where something is written: a problem's place in the editor, or a line in the user's text editor.

use std::path::{Path, PathBuf};

use delvekit_document::{Body, Section};
use delvekit_game::pack::Yaml;
use delvekit_game::rules::SourceLine;
use delvekit_game::tr;
use eframe::egui::Context;

use super::editor::Editor;
use super::external_editor;
use crate::board::Squares;
use crate::edit::state::command::{Command, Page};
use crate::edit::state::dialog::Dialog;
use crate::edit::state::open_pack::position_of;
use crate::edit::state::prefs::Prefs;
use crate::theme;

/// The first square that a message names.
fn square_in(message: &str) -> Option<Squares> {
    let (inside, _) = message.split_once('[')?.1.split_once(']')?;
    Yaml::parse(&format!("[{inside}]"))?.as_rect()
}

impl Editor {
    pub(super) fn go_to_finding(&mut self, context: &Context, index: usize) {
        let Some(finding) = self.open_pack.findings.get(index).cloned() else { return };
        let problem = finding.problem;
        let path = finding.path.unwrap_or_default();
        let is_readable = !path.is_empty() && matches!(self.open_pack.project.body(&path), Body::Yaml(_));
        let defined =
            self.open_pack.catalogue.entries.iter().filter_map(|entry| Some((entry.position.as_ref()?, entry.id)));
        let above = defined.filter(|(at, _)| Some(&at.file) == problem.file.as_ref() && Some(at.line) <= problem.line);
        let page = match (path.split_once('/'), above.max_by_key(|(at, _)| at.line)) {
            (Some(("dungeons", _)), _) if is_readable => Page::Dungeon(path),
            (Some(("campaigns", _)), _) if is_readable => Page::Campaign(path),
            (Some(_), Some((_, id))) if is_readable => Page::Definition(id),
            (None, _) if is_readable => Page::Pack,
            _ => return position_of(&problem).iter().for_each(|position| self.open_text(position)),
        };
        self.test_play.showing = false;
        self.turn_to(page);
        let area = square_in(&problem.message);
        let blueprint = self.open_pack.blueprint.clone();
        // Start squares share a line, so the square tells which of them is meant.
        let mut there =
            blueprint.pieces.iter().filter(|piece| Some(piece.rect()) == area).filter_map(|piece| piece.item);
        let item = match finding.item {
            Some(item) if item.section == Section::Party => {
                there.rfind(|other| other.section == Section::Party).or(Some(item))
            }
            item => item.filter(|item| item.section != Section::Tiles || area.is_none()),
        };
        if let Some(item) = item {
            self.apply(context, Command::Reveal(item));
        }
        self.canvas.flash(context, area);
    }

    pub(super) fn open_own_text(&mut self) {
        let beside =
            self.open_pack.beside.as_ref().map(|(path, _)| path).filter(|_| !matches!(self.page, Page::Dungeon(_)));
        let path =
            beside.or(self.open_pack.path.as_ref()).cloned().unwrap_or_else(|| self.open_pack.project.path_of("pack"));
        let file = self.open_pack.project.root().join(path).to_string_lossy().into_owned();
        self.open_text(&SourceLine { pack: self.open_pack.catalogue.pack.to_string(), file, line: 1 });
    }

    pub(super) fn choose_text_editor(&mut self, trouble: Option<String>) {
        self.dialog = Some(Dialog::TextEditor(Prefs::read(self.setup.home.as_deref()).text_editor, trouble));
    }

    pub(super) fn open_text(&mut self, position: &SourceLine) {
        let root = self.open_pack.project.root();
        if self.open_pack.project.unsaved().any(|(path, _)| root.join(path) == Path::new(&position.file)) {
            self.dialog = Some(Dialog::SaveFirst(position.clone()));
            return;
        }
        let on_disk = std::path::absolute(&position.file).ok().filter(|file| file.is_file());
        let Some(file) = on_disk.or_else(|| self.unpack(position)) else {
            return self.tell(tr!("%s cannot be opened", position.file), theme::BAD);
        };
        if let Err(cause) =
            external_editor::open_text(&Prefs::read(self.setup.home.as_deref()).text_editor, &file, position.line)
        {
            self.choose_text_editor(Some(cause));
        }
    }

    /// Writes out a file of a built-in or zipped pack, to be read.
    fn unpack(&mut self, position: &SourceLine) -> Option<PathBuf> {
        let file = position.file.replace('\\', "/");
        let mut endings = file.match_indices('/').map(|(at, _)| &file[at + 1..]);
        let (path, bytes) = endings
            .find_map(|path| Some((path, self.open_pack.catalogue.file(&format!("{}:{path}", position.pack))?)))?;
        let copy = self
            .setup
            .home
            .as_ref()?
            .join("sources")
            .join(delvekit_game::name::id_from(&position.pack, "pack"))
            .join(path);
        std::fs::create_dir_all(copy.parent()?).and_then(|()| std::fs::write(&copy, bytes)).ok()?;
        self.tell(tr!("This is a copy of a file of %s; changing it changes nothing", position.pack), theme::GOLD);
        Some(copy)
    }
}
