//! Carries out what the panels and the keys ask for.

use delvekit_document::{Blueprint, Body, Change, Clip, DungeonEdit, Earlier, Motion, Section, Selection};
use delvekit_game::name::bare;
use delvekit_game::pack::Yaml;
use delvekit_game::{tr, translatable};
use eframe::egui::{Context, ViewportCommand};

use super::editor::{Editor, FilePurpose};
use crate::board::Squares;
use crate::browse::Browse;
use crate::edit::state::actions::Action;
use crate::edit::state::command::{Command, Page};
use crate::edit::state::dialog::{Dialog, Framing, Naming};
use crate::edit::state::prefs::Prefs;
use crate::edit::state::tool::{Held, Tool};
use crate::{theme, widgets};

impl Editor {
    pub(super) fn apply(&mut self, context: &Context, command: Command) {
        match command {
            Command::Do(action) => self.act(context, action),
            Command::Edit(label, key, change) => self.edit((&label, key), Change::new(), change),
            Command::Rewrite(path, key, root) => {
                let file = self.open_pack.project.rewritten(&path, |_| root).map(|file| vec![file]);
                self.add((&tr!("Change %s", path), key), file);
            }
            Command::Select(selection) => self.select(selection),
            Command::Reveal(item) => {
                self.test_play.showing = false;
                self.select(Selection::of([item]));
                let wired = self.open_pack.blueprint.wirings.iter().filter(|wiring| wiring.item == item);
                let place = wired.flat_map(|wiring| wiring.from.iter().chain(wiring.to.iter().flatten())).next();
                self.canvas.bring_into_view(self.selection.bounds(&self.open_pack.blueprint).or(place.copied()));
            }
            Command::Show(page) => self.turn_to(page),
            Command::Brush(terrain) => {
                self.brush = terrain;
                self.held = None;
                self.picking.wanted = None;
                self.tool = if self.tool.paints() { self.tool } else { Tool::Brush };
            }
            Command::Hold(held) => {
                self.held = Some(held);
                self.tool = Tool::Select;
                self.picking.wanted = None;
            }
            Command::Paste(text) => match Clip::parse(&self.open_pack.catalogue, &text) {
                Some(clip) => self.apply(context, Command::Hold(Held::once(clip))),
                None => self.tell(tr!("The clipboard holds no piece of a dungeon"), theme::GOLD),
            },
            Command::Answer(answer) => self.answer(context, answer),
            Command::Finding(index) => self.go_to_finding(context, index),
            Command::Source(position) => self.open_text(&position),
            Command::PlayFrom(square) => self.play(Some(square)),
            Command::Evaluate(code) => self.evaluate(&code),
            Command::Browse(control) => self.browsing = Some((FilePurpose::Picture(control), Browse::picture())),
            Command::Frame(control, art) => {
                self.dialog = Some(Dialog::Frame(Framing { control, art, middle: [0.5; 2], zoom: 1.4 }))
            }
            Command::RenameDefinition(old, new) => self.rename_definition(old, &new),
            Command::Tell(words) => self.tell(words, theme::GOOD),
            Command::Notice(words) => self.tell(words, theme::GOLD),
        }
    }

    fn act(&mut self, context: &Context, action: Action) {
        let catalogue = self.open_pack.catalogue.clone();
        let blueprint = self.open_pack.blueprint.clone();
        let copy = |selection: &Selection| DungeonEdit::new(&catalogue, &blueprint, selection.clone()).copy();
        let bounds = self.selection.bounds(&blueprint);
        let nothing = Change::new();
        match action {
            Action::Save => drop(self.save()),
            Action::NewDungeon => self.dialog = Some(Dialog::NewDungeon(String::new(), None)),
            Action::CopyDungeon => self.dialog = Some(Dialog::copy_dungeon(&self.setup.library, &catalogue)),
            Action::NewCampaign => self.dialog = Some(Dialog::Name(Naming::Campaign, String::new())),
            Action::SaveTile => self.dialog = bounds.map(|area| Dialog::Name(Naming::Tile(area), String::new())),
            Action::SaveDefinition => {
                let name = |item| blueprint.value(item).get("name").word().to_owned();
                self.dialog = self.selection.only().map(|item| Dialog::Name(Naming::Definition(item), name(item)));
            }
            Action::ChooseTextEditor => self.choose_text_editor(None),
            Action::Search => self.dialog = Some(Dialog::Search),
            Action::DeleteFile => self.delete_file(),
            Action::BringBack => self.list_earlier(),
            Action::PackSettings => self.turn_to(Page::Pack),
            Action::OpenText => self.open_own_text(),
            Action::Close if self.open_pack.is_unsaved() => self.dialog = Some(Dialog::Unsaved { quit: false }),
            Action::Close => self.close(context, false),
            Action::Undo | Action::Redo => self.travel(context, action == Action::Undo),
            Action::Copy | Action::Cut => {
                context.copy_text(self.copied.insert(copy(&self.selection)).text());
                if action == Action::Cut {
                    self.edit((&tr!("Cut"), None), nothing, |edit| edit.cut());
                }
            }
            Action::Paste => {
                if let Some(clip) = self.copied.clone() {
                    self.apply(context, Command::Hold(Held::once(clip)));
                }
            }
            Action::Duplicate => {
                let clip = copy(&self.selection);
                self.edit((&tr!("Duplicate"), None), nothing, |edit| {
                    edit.paste(&clip, (bounds.map_or(0, Squares::width), 0))
                });
            }
            Action::Delete => self.edit((&tr!("Delete"), None), nothing, |edit| edit.delete()),
            Action::Turn | Action::Flip if blueprint.terrain.lattice.is_hexes() => {
                self.tell(tr!("Hexes cannot be turned or flipped yet"), theme::GOLD)
            }
            Action::Turn => self.turn_over(&tr!("Turn"), Motion::turn),
            Action::Flip => self.turn_over(&tr!("Flip"), Motion::flip),
            Action::RetouchTile => self.retouch_tile(),
            Action::Print => self.dialog = Some(Dialog::Print(self.printing)),
            Action::Nudge(dx, dy) => self.nudge((dx, dy)),
            Action::SelectAll => self.select(self.canvas.everything(&blueprint)),
            Action::Cancel => self.cancel(),
            Action::NewTrigger => {
                let trigger = Yaml::map([("id", "trigger".into()), ("run", Yaml::list([]))]);
                self.edit((&tr!("New trigger"), None), nothing, |edit| edit.add(Section::Triggers, trigger));
            }
            Action::NewPuzzle => {
                let puzzle = Yaml::map([("id", "puzzle".into()), ("steps", Yaml::list([]))]);
                self.edit((&tr!("New puzzle"), None), nothing, |edit| edit.add(Section::Puzzles, puzzle));
            }
            Action::Background => self.browsing = Some((FilePurpose::Background, Browse::picture())),
            Action::Import => self.browsing = Some((FilePurpose::Map, Browse::map())),
            Action::Zip => self.zip(context, false),
            Action::Use(tool) => {
                self.tool = tool;
                self.held = None;
                self.picking.wanted = None;
            }
            Action::Fit => self.canvas.fit(),
            Action::Zoom(steps) => self.canvas.zoom(1.25f32.powi(steps), None),
            Action::FindInPalette => self.side.search(context),
            Action::Dock(tab) => self.dock.open(context, tab),
            Action::Playtest => {
                self.dock.open(context, crate::edit::state::actions::Tab::Playtest);
                self.playtest.on = true;
            }
            Action::Play => self.toggle_play(),
            Action::Restart => self.play(None),
            Action::PlayHere => match self.canvas.pointed.or(bounds.map(|bounds| bounds.min)) {
                Some(square) => self.play(Some(square)),
                None => self.tell(tr!("Point at a square, and press F6"), theme::GOLD),
            },
            Action::Stop => self.stop_playing(),
        }
    }

    /// Turns or flips what is held, or else what is selected.
    fn turn_over(&mut self, label: &str, motion: fn(Squares) -> Motion) {
        match (&mut self.held, self.selection.bounds(&self.open_pack.blueprint)) {
            (Some(held), _) => held.clip = held.clip.moved(&self.open_pack.catalogue, motion(held.clip.area)),
            (None, Some(bounds)) => self.edit((label, None), Change::new(), |edit| edit.shift(motion(bounds))),
            (None, None) => {}
        }
    }

    fn earlier(&self) -> Earlier {
        Earlier::of(self.setup.home.as_deref(), self.open_pack.project.root())
    }

    fn list_earlier(&mut self) {
        let mut listed = Vec::new();
        let mut met = std::collections::BTreeSet::new();
        for version in self.earlier().all() {
            let is_last = met.insert(version.path.clone());
            let age = widgets::age(&version.file);
            let when = match is_last && !self.open_pack.project.has(&version.path) {
                true => tr!("version %s, deleted %s", version.number, age),
                false => tr!("version %s, saved over %s", version.number, age),
            };
            listed.push((version, when));
        }
        self.dialog = Some(Dialog::Earlier(listed));
    }

    fn delete_file(&mut self) {
        if let Page::Definition(id) = self.page {
            let Some((kind, Some(path))) = self.open_pack.catalogue.entry(&id).map(|one| (one.kind, one.path.clone()))
            else {
                return;
            };
            let without = |root: &Yaml| root.with_any(&kind, root.get(&kind).with(bare(&id), Yaml::empty()));
            let file = self.open_pack.project.rewritten(&path, without).map(|file| vec![file]);
            self.add((&tr!("Delete %s", id), None), file);
            return self.turn_to(Page::Pack);
        }
        let (Page::Dungeon(path) | Page::Campaign(path)) = self.page.clone() else { return };
        self.add((&tr!("Delete %s", path), None), Ok(vec![(path.clone(), Body::Absent)]));
        let next =
            self.open_pack.project.yaml_in("dungeons/").first().map(|(_, path)| Page::Dungeon((*path).to_owned()));
        self.turn_to(next.unwrap_or(Page::Pack));
        self.tell(tr!("%s goes when you save. It can be brought back.", path), theme::GOLD);
    }

    /// Drops the latest thing that is under way.
    fn cancel(&mut self) {
        if self.canvas.cancel() || self.picking.wanted.take().is_some() || self.held.take().is_some() {
            return;
        }
        if std::mem::replace(&mut self.tool, Tool::Select) == Tool::Select {
            self.select(Selection::default());
        }
    }

    fn select(&mut self, selection: Selection) {
        self.picking.wanted.take_if(|_| selection != self.selection);
        self.selection = selection;
        if let Some(path) = &self.open_pack.path {
            self.page = Page::Dungeon(path.clone());
        }
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        let beside = match &page {
            Page::Dungeon(path) if self.open_pack.path.as_ref() != Some(path) => {
                if self.test_play.paused().is_some() {
                    self.tell(tr!("The paused game has ended, since it was in another dungeon"), theme::GOLD);
                }
                self.stop_playing();
                self.visited.extend(self.open_pack.path.clone());
                self.open_pack.turn_to(Some(path.clone()));
                self.canvas.fit();
                Prefs::note_open(self.setup.home.as_deref(), self.open_pack.project.root(), Some(path.clone()));
                None
            }
            Page::Dungeon(_) => None,
            Page::Pack => Some(self.open_pack.project.path_of("pack")),
            Page::Campaign(path) => Some(path.clone()),
            Page::Definition(id) => self.open_pack.catalogue.entry(id).and_then(|entry| entry.path.clone()),
        };
        self.open_pack.read_beside(beside);
        self.page = page;
        self.selection = Selection::default();
        self.picking.wanted = None;
        self.held = None;
    }

    /// Edits the dungeon, in one step with any other files.
    pub(super) fn edit(&mut self, step: (&str, Option<u64>), mut files: Change, change: impl FnOnce(&mut DungeonEdit)) {
        let Some(path) = self.open_pack.path.clone().filter(|_| self.open_pack.has_map()) else { return };
        let mut edit = DungeonEdit::new(&self.open_pack.catalogue, &self.open_pack.blueprint, self.selection.clone());
        change(&mut edit);
        files.extend(self.open_pack.project.follow_renames(&path, &edit));
        let renamed: Vec<String> = edit.renamed().map(str::to_owned).collect();
        let (root, selection) = (edit.root, edit.selection);
        renamed.iter().for_each(|old| self.warn_of_scripts(old));
        files.extend(self.open_pack.project.rewritten(&path, |_| root));
        self.add(step, Ok(files));
        self.select(selection);
    }

    /// Makes a step of the history, or says why there is none. Gives the path of its first file.
    pub(super) fn add(&mut self, step: (&str, Option<u64>), change: Result<Change, String>) -> Option<String> {
        let change = change.map_err(|cause| self.tell(cause, theme::BAD)).ok()?;
        let first = change.first().map(|(path, _)| path.clone());
        self.typed = step.1;
        self.open_pack.apply(step, change);
        first
    }

    fn travel(&mut self, context: &Context, back: bool) {
        let Some((label, paths)) = self.open_pack.project.travel(back) else { return };
        // A text box that kept the keyboard would go on showing what was typed.
        context.memory_mut(|memory| memory.stop_text_input());
        let before = self.open_pack.blueprint.clone();
        self.open_pack.changed(&paths);
        self.keep_selection(&before);
        self.tell(if back { tr!("Undone: %s", label) } else { tr!("Redone: %s", label) }, theme::MUTED);
        // What is undone should be seen to be.
        let mut dungeons =
            paths.iter().filter(|path| path.starts_with("dungeons/") && self.open_pack.project.has(path));
        if let Some(path) = dungeons.next().filter(|path| self.open_pack.path.as_ref() != Some(path)) {
            self.turn_to(Page::Dungeon(path.clone()));
        } else if self.open_pack.path.as_ref().is_some_and(|path| !self.open_pack.project.has(path)) {
            let before = self.visited.iter().rfind(|path| self.open_pack.project.has(path));
            before.cloned().into_iter().for_each(|path| self.turn_to(Page::Dungeon(path)));
        }
    }

    /// An item is known by its place in a list, which means nothing once that list has changed length.
    pub(super) fn keep_selection(&mut self, before: &Blueprint) {
        let is_stable =
            |section: &Section| section.count(&before.root) == section.count(&self.open_pack.blueprint.root);
        let stable: Vec<Section> = Section::LISTED.into_iter().filter(is_stable).collect();
        self.selection.items.retain(|item| stable.contains(&item.section));
        self.selection.area = None;
    }

    /// Gives whether everything is now on disk.
    pub(super) fn save(&mut self) -> bool {
        let saved = self.open_pack.project.save(&self.earlier());
        self.open_pack.changed(&[]);
        match &saved {
            Ok(true) => self.tell(tr!("Saved"), theme::GOOD),
            Ok(false) => {}
            Err(problem) => {
                self.dialog = Some(Dialog::Trouble(
                    translatable!("It was not saved. Your edits are still here."),
                    vec![(**problem).clone()],
                ))
            }
        }
        saved == Ok(true)
    }

    pub(super) fn close(&mut self, context: &Context, quit: bool) {
        self.open_pack.close();
        self.closed = true;
        if quit {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
