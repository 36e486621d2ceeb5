//! Maps come in from other tools, and the pack goes out as a zip.

use std::path::PathBuf;

use delvekit_engine::host::{Imported, Importing, archive, import, store};
use eframe::egui::Context;

use super::dialogs::{Answer, Dialog};
use super::{Editor, Page};

impl Editor {
    /// It gets an id that nothing has, so it overwrites nothing.
    pub(super) fn import(&mut self, context: &Context, file: PathBuf) {
        let name = self.desk.project.free_id(&file.file_stem().unwrap_or_default().to_string_lossy());
        // A dungeon that was deleted here is on the disk until the next save.
        let wanted = Importing { name: Some(name), replace: true, ..Importing::default() };
        self.work(
            context,
            ["Importing…", "The map is read and checked.", "It could not be imported"],
            move |library, request| import(library, request, &file, &wanted).map(Answer::Imported),
        );
    }

    pub(super) fn take_import(&mut self, imported: Imported) {
        let (summary, warnings) =
            (format!("From {}: {}.", imported.format, imported.summary()), imported.outline.warnings.clone());
        self.add_page("Import a map", self.desk.project.take_import(imported), Page::Dungeon);
        self.dialog = Some(Dialog::Done("The map is imported", summary, warnings));
    }

    /// The pack is saved first, so that the zip is the one that `delvekit pack` would make.
    pub(super) fn zip(&mut self, context: &Context) {
        if self.desk.is_unsaved() && !self.save() {
            return;
        }
        let folder =
            self.setup.home.as_ref().map_or_else(|| self.desk.project.root().to_owned(), |home| home.join("exports"));
        self.work(
            context,
            ["Zipping…", "The pack is checked first.", "It was not zipped"],
            move |library, request| {
                let made = archive(library, request)?;
                let file = folder.join(made.file_name());
                store(&file, &made.bytes)?;
                Ok(Answer::Zipped(file, made.warnings.into_iter().map(|warning| warning.message).collect()))
            },
        );
    }
}
