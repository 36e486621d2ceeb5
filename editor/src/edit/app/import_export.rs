//! Maps and bestiaries come in from other tools, and the pack goes out as a zip.

use std::path::PathBuf;

use delvekit_game::pack::Output;
use delvekit_tools::bestiary::{self, Bestiary, Wanted, is_bestiary};
use delvekit_tools::import::{Imported, Importing, import, withheld_from};
use delvekit_tools::packages::{Archive, archive};
use eframe::egui::Context;

use super::editor::Editor;
use crate::edit::state::command::Page;
use crate::edit::state::dialog::{Answer, Dialog, MapFile};

impl Editor {
    pub(super) fn import(&mut self, context: &Context, file: PathBuf) {
        if !is_bestiary(&file) {
            return self.import_from(context, MapFile { file, allowed: Vec::new(), asks: true });
        }
        let name = self.open_pack.project.free_content_name(&file.file_stem().unwrap_or_default().to_string_lossy());
        let wanted = Wanted { name: Some(name), ..Wanted::default() };
        let words = ["Importing…", "The bestiary is read and checked.", "It could not be imported"];
        self.work(context, words, move |library, request| {
            bestiary::import(library, request, &file, &wanted).map(Answer::Bestiary)
        });
    }

    pub(super) fn take_bestiary(&mut self, bestiary: Bestiary) {
        let summary = format!("{} in {}. They are in the palette.", bestiary.summary(), bestiary.path);
        let files = self.open_pack.project.take_import(vec![(bestiary.path, bestiary.text.into_bytes())]);
        self.add(("Import a bestiary", None), Ok(files));
        self.dialog = Some(Dialog::Done("The bestiary is imported", summary, bestiary.warnings));
    }

    /// It gets an id that nothing has, so it overwrites nothing.
    pub(super) fn import_from(&mut self, context: &Context, map: MapFile) {
        let name = self.open_pack.project.free_id(&map.file.file_stem().unwrap_or_default().to_string_lossy());
        let wanted = Importing { name: Some(name), allowed: map.allowed.clone(), ..Importing::default() };
        let words = ["Importing…", "The map is read and checked.", "It could not be imported"];
        self.work(context, words, move |library, request| {
            if let Some(files) = map.asks.then(|| withheld_from(&map.file, &wanted)).flatten() {
                return Ok(Answer::Elsewhere(map.clone(), files));
            }
            import(library, request, &map.file, &wanted).map(Answer::Imported)
        });
    }

    pub(super) fn take_import(&mut self, imported: Imported) {
        let summary = format!("From {}: {}.", imported.format, imported.summary());
        let warnings = imported.outline.warnings.clone();
        self.add_page("Import a map", self.open_pack.project.take_import(imported.files), Page::Dungeon);
        self.dialog = Some(Dialog::Done("The map is imported", summary, warnings));
    }

    /// It is made from the files as they are here. They are saved only once that has worked.
    pub(super) fn zip(&mut self, context: &Context) {
        let exports = self.setup.home.as_ref().map(|home| home.join("exports"));
        // Whatever is in that folder is an earlier zip of ours.
        let force = exports.is_some();
        let folder = exports.unwrap_or_else(|| self.open_pack.project.root().to_owned());
        self.work(
            context,
            ["Zipping…", "The pack is checked first.", "It was not zipped"],
            move |library, request| {
                let made = archive(library, request)?;
                let file = folder.join(made.file_name());
                Output::claim(&file, Archive::OUTPUT, force)?.write(&made.bytes)?;
                let warnings = made.warnings.into_iter().map(|warning| warning.message);
                let left_out = made.left_out.into_iter().map(|path| format!("left out: {path}"));
                Ok(Answer::Zipped(file, warnings.chain(left_out).collect()))
            },
        );
    }
}
