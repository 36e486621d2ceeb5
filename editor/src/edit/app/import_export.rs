//! Maps and bestiaries come in from other tools, and the pack goes out as a zip or on paper.

use std::path::{Path, PathBuf};

use delvekit_game::pack::{Output, Yaml};
use delvekit_game::{tr, translatable};
use delvekit_tools::bestiary::{self, Bestiary, Wanted, is_bestiary};
use delvekit_tools::import::{Imported, Importing, import, layers_of, withheld_from};
use delvekit_tools::packages::{Archive, archive};
use delvekit_tools::render::{Drawn, Medium, RenderOptions, render};
use eframe::egui::Context;

use super::editor::Editor;
use crate::edit::state::command::Page;
use crate::edit::state::dialog::{Answer, Dialog, MapFile, Printing};
use crate::theme;

impl Editor {
    pub(super) fn import(&mut self, context: &Context, file: PathBuf) {
        if !is_bestiary(&file) {
            return self.import_from(context, MapFile { file, allowed: Vec::new(), asks: true, meanings: None });
        }
        let name = self.open_pack.project.free_content_name(&file.file_stem().unwrap_or_default().to_string_lossy());
        let wanted = Wanted { name: Some(name), ..Wanted::default() };
        let words = [
            translatable!("Importing…"),
            translatable!("The bestiary is read and checked."),
            translatable!("It could not be imported"),
        ];
        self.work(context, words, move |library, request, _| {
            bestiary::import(library, request, &file, &wanted).map(Answer::Bestiary)
        });
    }

    pub(super) fn take_bestiary(&mut self, bestiary: Bestiary) {
        let summary = tr!("%s in %s. They are in the palette.", bestiary.summary(), bestiary.path);
        let files = self.open_pack.project.take_import(vec![(bestiary.path, bestiary.text.into_bytes())]);
        self.add((&tr!("Import a bestiary"), None), Ok(files));
        self.dialog = Some(Dialog::Done(translatable!("The bestiary is imported"), summary, bestiary.warnings));
    }

    /// It gets an id that nothing has, so it overwrites nothing.
    pub(super) fn import_from(&mut self, context: &Context, map: MapFile) {
        let name = self.open_pack.project.free_id(&map.file.file_stem().unwrap_or_default().to_string_lossy());
        let meanings = map.meanings.clone().unwrap_or_default();
        let wanted = Importing { name: Some(name), allowed: map.allowed.clone(), meanings, ..Importing::default() };
        let words = [
            translatable!("Importing…"),
            translatable!("The map is read and checked."),
            translatable!("It could not be imported"),
        ];
        self.work(context, words, move |library, request, _| {
            if let Some(files) = map.asks.then(|| withheld_from(&map.file, &wanted)).flatten() {
                return Ok(Answer::Elsewhere(map.clone(), files));
            }
            let layers = if map.meanings.is_none() { layers_of(&map.file, &wanted) } else { Vec::new() };
            if !layers.is_empty() {
                let guessed = layers.iter().filter_map(|(name, meaning)| Some((name.clone(), meaning.clone()?)));
                return Ok(Answer::Layers(MapFile { meanings: Some(guessed.collect()), ..map.clone() }, layers));
            }
            import(library, request, &map.file, &wanted).map(Answer::Imported)
        });
    }

    /// Only what the user has changed is passed on, since the rest is found as it was before.
    pub(super) fn import_layers(&mut self, context: &Context, map: MapFile, layers: Vec<(String, Option<String>)>) {
        let guessed = map.meanings.clone().unwrap_or_default();
        let changed = layers.into_iter().filter(|(name, meaning)| guessed.get(name) != meaning.as_ref());
        let meanings = Some(changed.filter_map(|(name, meaning)| Some((name, meaning?))).collect());
        self.import_from(context, MapFile { meanings, ..map });
    }

    pub(super) fn take_import(&mut self, imported: Imported) {
        let summary = tr!("From %s: %s.", imported.format, imported.summary());
        let warnings = imported.outline.warnings.clone();
        self.add_page(&tr!("Import a map"), self.open_pack.project.take_import(imported.files), Page::Dungeon);
        self.dialog = Some(Dialog::Done(translatable!("The map is imported"), summary, warnings));
    }

    /// Where zips and prints go. With no data folder they go in the pack's.
    fn exports(&self) -> PathBuf {
        self.setup.home.as_ref().map_or_else(|| self.open_pack.project.root().to_owned(), |home| home.join("exports"))
    }

    /// It is made from the files as they are here. They are saved only once that has worked.
    /// Without `replaces`, an earlier zip of this version that holds other files is asked about.
    pub(super) fn zip(&mut self, context: &Context, replaces: bool) {
        let folder = self.exports();
        let words = [
            translatable!("Zipping…"),
            translatable!("The pack is checked first."),
            translatable!("It was not zipped"),
        ];
        self.work(context, words, move |library, request, _| {
            let made = archive(library, request)?;
            let file = folder.join(made.file_name());
            if !replaces && std::fs::read(&file).is_ok_and(|earlier| earlier != made.bytes) {
                return Ok(Answer::SharedBefore(made.version.clone(), made.next_version()));
            }
            Output::claim(&file, Archive::OUTPUT, false)?.write(&made.bytes)?;
            let warnings = made.warnings.into_iter().map(|warning| warning.message);
            let left_out = made.left_out.into_iter().map(|path| tr!("left out: %s", path));
            Ok(Answer::Zipped(file, warnings.chain(left_out).collect()))
        });
    }

    pub(super) fn zip_as(&mut self, context: &Context, version: &str) {
        let manifest = self.open_pack.project.path_of("pack");
        let raised = self.open_pack.project.rewritten(&manifest, |root| root.with("version", Yaml::bare(version)));
        if self.add((&tr!("Raise the version"), None), raised.map(|file| vec![file])).is_some() {
            self.zip(context, false);
        }
    }

    pub(super) fn print(&mut self, context: &Context, printing: Printing) {
        self.printing = printing;
        let (Some(path), Some(id)) = (self.open_pack.path.clone(), self.open_pack.dungeon_id()) else { return };
        let sorts =
            [(Medium::Pdf(printing.paper), "pdf"), (Medium::Png, "png"), (Medium::Svg, "svg"), (Medium::Vtt, "dd2vtt")];
        let (medium, ending) = sorts[printing.sort];
        let referee = !printing.for_players && medium != Medium::Vtt;
        let stem = id.split_once(':').filter(|(pack, own)| pack == own).map_or(&*id, |(_, own)| own);
        let name = format!("{}{}.{ending}", stem.replace(':', "-"), if referee { "-referee" } else { "" });
        let (file, snapshot) = (self.exports().join(name), self.open_pack.snapshot());
        self.work(
            context,
            [
                translatable!("Drawing…"),
                translatable!("It is made from the dungeon as it stands."),
                translatable!("It was not made"),
            ],
            move |_, _, _| {
                let wanted = RenderOptions { medium, referee, key: true, scale: None, print: false };
                let drawn = render(&snapshot.review().adventure(&path)?, wanted)?;
                Output::claim(&file, Drawn::OUTPUT, false)?.write(&drawn.bytes)?;
                Ok(Answer::Printed(file.clone(), drawn.warnings))
            },
        );
    }

    /// In the program that the system has for such a file.
    pub(super) fn open_elsewhere(&mut self, file: &Path) {
        if open::that_detached(file).is_err() {
            self.tell(tr!("No program here opens it. It is %s", file.display()), theme::GOLD);
        }
    }
}
