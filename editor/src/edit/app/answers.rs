//! What follows from the answer to each dialog.

use std::sync::atomic::Ordering;

use delvekit_document::{Change, Selection, Version};
use delvekit_engine::{Library, Problems, Request, Wishes};
use delvekit_game::pack::Yaml;
use delvekit_game::{tr, translatable};
use eframe::egui::Context;

use super::editor::Editor;
use crate::edit::state::command::Page;
use crate::edit::state::dialog::{Answer, Dialog, MapFile, Naming, Stop};
use crate::edit::state::prefs::Prefs;
use crate::theme;
use crate::worker::Worker;

impl Editor {
    pub(super) fn answer(&mut self, context: &Context, answer: Answer) {
        if let (Answer::Conflict(resolution), Some(path)) =
            (&answer, self.open_pack.project.conflict().map(str::to_owned))
        {
            self.open_pack.project.resolve(&path, *resolution);
            self.selection = Selection::default();
            return self.open_pack.changed(&[path]);
        }
        let Some(dialog) = self.dialog.take() else { return };
        match (dialog, answer) {
            (Dialog::NewDungeon(name, None), Answer::Yes) => {
                self.add_page(&tr!("New dungeon"), self.open_pack.project.new_dungeon(name.trim()), Page::Dungeon)
            }
            (Dialog::NewDungeon(name, Some(options)), Answer::Yes) => self.generate(context, &name, &options),
            (_, Answer::Generated(name, generated)) => {
                self.open_pack.project.refresh();
                let stem = generated.outline.file.file_stem().unwrap_or_default().to_string_lossy();
                self.turn_to(Page::Dungeon(self.open_pack.project.path_of(&format!("dungeons/{stem}"))));
                self.edit((&tr!("Name it"), None), Change::new(), |edit| {
                    edit.root = edit.root.with("name", Yaml::text(name))
                });
                self.tell(tr!("Bots won %s of %s {game|games} on it", generated.wins, generated.runs), theme::GOOD);
            }
            (Dialog::Working(.., stop), Answer::Cancel) => stop.store(true, Ordering::Relaxed),
            (_, Answer::Layers(map, layers)) => self.dialog = Some(Dialog::Layers(map, layers)),
            (Dialog::Layers(map, layers), Answer::Yes) => self.import_layers(context, map, layers),
            (_, Answer::SharedBefore(old, new)) => self.dialog = Some(Dialog::SharedBefore(old, new)),
            (Dialog::SharedBefore(_, new), Answer::Yes) => self.zip_as(context, &new),
            (Dialog::SharedBefore(..), Answer::No) => self.zip(context, true),
            (Dialog::Print(printing), Answer::Yes) => self.print(context, printing),
            (_, Answer::Printed(file, warnings)) => self.dialog = Some(Dialog::Printed(file, warnings)),
            (Dialog::Printed(file, _), Answer::Yes) => self.open_elsewhere(&file),
            (Dialog::Printed(file, _), Answer::No) => context.copy_text(file.to_string_lossy().into_owned()),
            (Dialog::Frame(framing), Answer::Yes) => self.frame(&framing),
            (_, Answer::Imported(imported)) => self.take_import(imported),
            (_, Answer::Bestiary(bestiary)) => self.take_bestiary(bestiary),
            (_, Answer::Elsewhere(map, wanted)) => self.dialog = Some(Dialog::Elsewhere(map, wanted)),
            (Dialog::Elsewhere(mut map, wanted), Answer::Yes) => {
                map.allowed.extend(wanted.files.iter().filter_map(|file| Some(file.parent()?.to_owned())));
                self.import_from(context, map);
            }
            (Dialog::Elsewhere(map, _), Answer::No) => self.import_from(context, MapFile { asks: false, ..map }),
            (_, Answer::Zipped(file, warnings)) => {
                self.dialog = Some(Dialog::Zipped(file, warnings));
                if self.open_pack.is_unsaved() {
                    self.save();
                }
            }
            (_, Answer::BringBack(version)) => self.bring_back(&version),
            (Dialog::Zipped(file, _), Answer::Yes) => context.copy_text(file.to_string_lossy().into_owned()),
            (_, Answer::Failed(title, problems)) => self.dialog = Some(Dialog::Trouble(title, problems.0)),
            (_, Answer::Copy(target)) => self.copy_dungeon(&target),
            (Dialog::Name(naming, name), Answer::Yes) => self.create(naming, name.trim()),
            (Dialog::Unsaved { quit }, Answer::No) => self.close(context, quit),
            (Dialog::Unsaved { quit }, Answer::Yes) if self.save() => self.close(context, quit),
            (Dialog::SaveFirst(position), Answer::Yes) if self.save() => self.open_text(&position),
            (Dialog::Recover(left), Answer::No) => left.discard(),
            (Dialog::Recover(left), Answer::Yes) => {
                let dungeon =
                    left.files.iter().map(|(path, _)| path.clone()).find(|path| path.starts_with("dungeons/"));
                if self.add((&tr!("Recover"), None), left.change()).is_some() && self.open_pack.keep_copy() {
                    for (path, base) in left.bases() {
                        self.open_pack.project.rebase(path, base);
                    }
                    left.discard();
                }
                if let Some(path) = dungeon {
                    self.turn_to(Page::Dungeon(path));
                }
            }
            (Dialog::TextEditor(command, _), Answer::Yes) => {
                Prefs::change(self.setup.home.as_deref(), |prefs| prefs.text_editor = command)
            }
            _ => {}
        }
    }

    /// Adds files, and turns to the first of them.
    pub(super) fn add_page(&mut self, label: &str, files: Change, page: fn(String) -> Page) {
        if let Some(path) = self.add((label, None), Ok(files)) {
            self.turn_to(page(path));
        }
    }

    fn bring_back(&mut self, version: &Version) {
        let Some(path) = self.add((&tr!("Bring back an earlier version"), None), version.change()) else { return };
        self.tell(tr!("%s is as it was then. Save to keep it so.", path), theme::GOOD);
        match path.split('/').next() {
            Some("dungeons") => self.turn_to(Page::Dungeon(path)),
            Some("campaigns") => self.turn_to(Page::Campaign(path)),
            _ => {}
        }
    }

    fn create(&mut self, naming: Naming, name: &str) {
        let catalogue = self.open_pack.catalogue.clone();
        let blueprint = self.open_pack.blueprint.clone();
        match naming {
            Naming::Campaign => {
                self.add_page(&tr!("New campaign"), self.open_pack.project.new_campaign(name), Page::Campaign)
            }
            Naming::Tile(area) => {
                let tile = self.open_pack.project.new_tile(&catalogue, &blueprint, area, name);
                self.add((&tr!("New tile"), None), tile)
                    .into_iter()
                    .for_each(|_| self.tell(tr!("The tile is in the palette"), theme::GOOD));
            }
            Naming::Definition(item) => match self.open_pack.project.new_definition(&catalogue, &blueprint, item, name)
            {
                Ok((file, placement)) => {
                    self.edit((&tr!("New definition"), None), vec![file], |edit| edit.set(item, placement))
                }
                Err(cause) => self.tell(cause, theme::BAD),
            },
        }
    }

    pub(super) fn copy_dungeon(&mut self, target: &str) {
        match self.open_pack.project.copy_dungeon(&self.setup.library, &self.open_pack.catalogue, target) {
            Ok(files) => self.add_page(&tr!("Copy a dungeon"), files, Page::Dungeon),
            Err(problems) => self.dialog = Some(Dialog::Trouble(translatable!("It could not be copied"), problems.0)),
        }
    }

    fn generate(&mut self, context: &Context, name: &str, options: &Yaml) {
        let mut wishes = Wishes::default();
        wishes.name = self.open_pack.project.free_id(name);
        wishes.seed = self.setup.seed;
        wishes.options =
            options.entries().into_iter().map(|(key, value)| (key.to_owned(), value.word().to_owned())).collect();
        self.setup.seed = self.setup.seed.wrapping_add(1);
        let name = name.trim().to_owned();
        let why = translatable!("Bots play each draft to see that it can be won. This takes a few seconds.");
        self.work(
            context,
            [translatable!("Digging…"), why, translatable!("No dungeon was made")],
            move |library, request, stop| {
                let mut wishes = wishes.clone();
                wishes.stop = stop.clone();
                Ok(Answer::Generated(name.clone(), delvekit_engine::generate(library, request, &wishes)?))
            },
        );
    }

    /// Does a slow job on the pack as it stands, behind a dialog.
    pub(super) fn work(
        &mut self,
        context: &Context,
        [title, why, failure]: [&'static str; 3],
        job: impl Fn(&Library, &Request, &Stop) -> Result<Answer, Problems> + Send + 'static,
    ) {
        let (snapshot, stop) = (self.open_pack.snapshot(), Stop::default());
        let heeded = stop.clone();
        let mut worker = Worker::new(context, move |()| {
            let review = snapshot.review();
            job(&review.library, &review.request, &heeded).unwrap_or_else(|problems| Answer::Failed(failure, problems))
        });
        worker.ask(());
        self.dialog = Some(Dialog::Working(title, why, worker, stop));
    }
}
