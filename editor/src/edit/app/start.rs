//! The editor's first screen: a new pack, a recent one, any other, or a copy of a built-in dungeon.

use std::path::{Path, PathBuf};
use std::task::Poll;

use delvekit_document::{Abandoned, Project};
use delvekit_engine::{Listing, Problem, Problems};
use delvekit_game::language::translate_name;
use delvekit_game::tr;
use eframe::egui::{Context, Id, Ui};

use super::editor::Editor;
use crate::browse::Browse;
use crate::controls::TextBox;
use crate::edit::state::command::Page;
use crate::edit::state::dialog::Dialog;
use crate::edit::state::open_pack::OpenPack;
use crate::edit::state::prefs::Prefs;
use crate::setup::Setup;
use crate::widgets::{self, Weight};
use crate::{modal, theme};

enum Asking {
    /// Its name, the folder that it goes in, and its rule set or the dungeon that it starts with a copy of.
    NewPack {
        name: String,
        parent: String,
        rules: usize,
        copy: Option<String>,
    },
    Open(String),
}

pub struct Start {
    setup: Setup,
    recent: Vec<(PathBuf, Option<String>)>,
    unsaved: Vec<PathBuf>,
    rule_sets: Vec<(String, String)>,
    dungeons: Vec<Listing>,
    /// Opened on the next frame.
    target: Option<String>,
    asking: Option<Asking>,
    browsing: Option<Browse>,
    problems: Vec<Problem>,
}

type Opened = Result<Option<Box<Editor>>, Problems>;

impl Start {
    pub fn new(setup: Setup, target: Option<String>) -> Start {
        let unsaved: Vec<PathBuf> =
            setup.home.iter().flat_map(|home| Abandoned::all(home)).map(|left| left.pack).collect();
        let mut recent = Prefs::read(setup.home.as_deref()).recent;
        for pack in &unsaved {
            if recent.iter().all(|(known, _)| known != pack) {
                recent.push((pack.clone(), None));
            }
        }
        recent.retain(|(pack, _)| pack.is_dir());
        let dungeons = setup.library.dungeons().into_iter().filter(|listing| !listing.campaign).collect();
        let rule_sets = delvekit_document::offered(&setup.library)
            .into_iter()
            .filter(|pack| pack.ruleset)
            .map(|pack| (pack.id, pack.name))
            .collect();
        Start {
            setup,
            recent,
            unsaved,
            rule_sets,
            dungeons,
            target,
            asking: None,
            browsing: None,
            problems: Vec::new(),
        }
    }

    /// Gives an editor once a pack is open, or none for the way back to the launcher.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Option<Box<Editor>>> {
        let (context, mut back) = (ui.ctx().clone(), false);
        let dropped = context
            .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_string_lossy().into_owned()));
        let opened = match self.target.take().or(dropped) {
            Some(target) => self.open(&context, &target),
            None => self.ask(&context),
        };
        match opened {
            Ok(Some(editor)) => return Some(Some(editor)),
            Ok(None) => {}
            Err(problems) => self.problems = problems.0,
        }
        widgets::front_page(ui, ("pencil", &tr!("Editor"), &tr!("Somebody has to dig these places.")), |ui| {
            back = self.menu(ui)
        });
        back.then_some(None)
    }

    fn menu(&mut self, ui: &mut Ui) -> bool {
        if self.asking.is_none()
            && !self.problems.is_empty()
            && widgets::problems(ui, &tr!("That could not be opened"), &self.problems)
        {
            self.problems.clear();
        }
        let buttons = ui.horizontal(|ui| {
            [
                ("plus", tr!("New pack"), Weight::Primary),
                ("folder-open", tr!("Open a pack"), Weight::Plain),
                ("arrow-left", tr!("Back to the adventures"), Weight::Plain),
            ]
            .map(|(icon, label, weight)| widgets::button(ui, icon, &label, weight).clicked())
        });
        let [new, open, back] = buttons.inner;
        if new || open {
            self.asking = Some(if new { self.new_pack(None) } else { Asking::Open(String::new()) });
            self.problems.clear();
        }
        if !self.recent.is_empty() {
            widgets::heading(ui, &tr!("Recent"));
        }
        for (pack, dungeon) in &self.recent {
            let name = pack.file_name().unwrap_or_default();
            let remark = if self.unsaved.contains(pack) { tr!("Has work to recover") } else { String::new() };
            if widgets::entry(ui, "package-variant-closed", &name.to_string_lossy(), &pack.to_string_lossy(), &remark)
                .clicked()
            {
                let file = dungeon.as_ref().map(|path| pack.join(path)).filter(|file| file.is_file());
                self.target = Some(file.as_ref().unwrap_or(pack).to_string_lossy().into_owned());
            }
        }
        widgets::heading(ui, &tr!("Or start from a dungeon"));
        ui.spacing_mut().item_spacing.y = 2.0;
        for dungeon in &self.dungeons {
            if widgets::list_row(ui, ("door-open", theme::GOLD), &translate_name(&dungeon.name), &dungeon.pack, false)
                .clicked()
            {
                self.target = Some(dungeon.target.clone());
            }
        }
        if self.target.is_some() {
            ui.ctx().request_repaint();
        }
        back
    }

    /// New packs go among the installed ones, where the launcher finds them.
    fn new_pack(&self, copy: Option<String>) -> Asking {
        let parent = self.setup.home.as_ref().map(|home| home.join("packs")).unwrap_or_default();
        Asking::NewPack { name: String::new(), parent: parent.to_string_lossy().into_owned(), rules: 0, copy }
    }

    fn open(&mut self, context: &Context, target: &str) -> Opened {
        let located = delvekit_document::locate(&self.setup.library, target)?;
        let Some(folder) = located.folder else {
            let fault =
                || Problem::new(format!("`{target}` is built in or zipped, and is no dungeon that could be copied"));
            let (_, dungeon) = located.file.filter(|(path, _)| path.starts_with("dungeons/")).ok_or_else(fault)?;
            self.asking = Some(self.new_pack(Some(dungeon)));
            context.request_repaint();
            return Ok(None);
        };
        Ok(Some(self.editor(context, Project::open(&folder)?, located.file.map(|(path, _)| path), None)))
    }

    fn editor(&self, context: &Context, project: Project, path: Option<String>, copy: Option<&str>) -> Box<Editor> {
        let campaign = path.clone().filter(|path| path.starts_with("campaigns/"));
        let dungeon = path.filter(|path| path.starts_with("dungeons/"));
        let open_pack = OpenPack::open(context, &self.setup, project, dungeon);
        Prefs::note_open(self.setup.home.as_deref(), open_pack.project.root(), open_pack.path.clone());
        let mut editor = Editor::new(self.setup.clone(), open_pack);
        editor.turn_to(campaign.map_or(editor.page.clone(), Page::Campaign));
        match copy {
            Some(target) => editor.copy_dungeon(target),
            None if editor.open_pack.path.is_none() => {
                editor.dialog.get_or_insert(Dialog::NewDungeon(String::new(), None));
            }
            None => {}
        }
        Box::new(editor)
    }

    fn ask(&mut self, context: &Context) -> Opened {
        let Some(mut asking) = self.asking.take() else { return Ok(None) };
        let (Asking::NewPack { parent: folder, .. } | Asking::Open(folder)) = &mut asking;
        if let Some(Poll::Ready(picked)) = self.browsing.as_mut().map(|browse| browse.poll(context)) {
            self.browsing = None;
            if let Some(picked) = picked {
                *folder = picked.to_string_lossy().into_owned();
            }
        }
        let title = match &asking {
            Asking::NewPack { copy: None, .. } => tr!("A new pack"),
            Asking::NewPack { .. } => tr!("Make a copy in a pack of your own"),
            Asking::Open(_) => tr!("Which pack?"),
        };
        let (mut pressed, mut into) = (None, None);
        let dismissed = modal::show(context, &title, |ui| (pressed, into) = self.questions(ui, &mut asking));
        let opened = match (&asking, into, pressed) {
            (Asking::NewPack { copy, .. }, Some(pack), _) => Project::open(&pack)
                .map(|project| Some(self.editor(context, project, None, copy.as_deref())))
                .map_err(Problems::from),
            (Asking::NewPack { name, parent, rules, copy }, None, Some(0)) => {
                let folder = Path::new(parent.trim()).join(delvekit_game::name::id_from(name, "my-pack"));
                let base =
                    copy.as_deref().or(self.rule_sets.get(*rules).map(|(id, _)| id.as_str())).unwrap_or_default();
                let project = Project::create(&self.setup.library, &folder, name.trim(), base);
                let mut editor = project.map(|project| self.editor(context, project, None, copy.as_deref()));
                // Most packs begin as one dungeon of the same name.
                if let Ok(Some(Dialog::NewDungeon(suggestion, _))) = editor.as_mut().map(|editor| &mut editor.dialog) {
                    name.trim().clone_into(suggestion);
                }
                editor.map(Some)
            }
            (Asking::Open(target), _, Some(0)) => self.open(context, target.trim()),
            _ => Ok(None),
        };
        if dismissed || pressed == Some(1) {
            self.problems.clear();
        } else {
            self.asking.get_or_insert(asking);
        }
        opened
    }

    /// Gives the button that is pressed, and a pack that is chosen to copy into.
    fn questions(&mut self, ui: &mut Ui, asking: &mut Asking) -> (Option<usize>, Option<PathBuf>) {
        let mut into = None;
        let (verb, ready, entered) = match asking {
            Asking::Open(target) => {
                modal::explain(
                    ui,
                    tr!("A pack's folder, or one of its dungeons. You can also drop either on the window."),
                );
                let entered = modal::first_box(ui, &tr!("Its path"), target);
                (tr!("Open"), !target.trim().is_empty(), entered)
            }
            Asking::NewPack { name, parent, rules, copy } => {
                if let Some(target) = copy {
                    modal::explain(ui, tr!("%s cannot be changed where it is.", target));
                    for (pack, _) in &self.recent {
                        let label = tr!("Copy it into %s", pack.file_name().unwrap_or_default().to_string_lossy());
                        into = widgets::list_row(ui, ("content-copy", theme::GOLD), &label, "", false)
                            .clicked()
                            .then(|| pack.clone())
                            .or(into);
                    }
                    widgets::heading(ui, &tr!("In a new pack"));
                }
                let entered = modal::first_box(ui, &tr!("The pack's name"), name);
                if copy.is_none() {
                    widgets::heading(ui, &tr!("Rule set"));
                    for (index, (_, name)) in self.rule_sets.iter().enumerate() {
                        if widgets::list_row(
                            ui,
                            (if index == *rules { "check" } else { " " }, theme::GOLD),
                            &translate_name(name),
                            "",
                            index == *rules,
                        )
                        .clicked()
                        {
                            *rules = index;
                        }
                    }
                }
                widgets::heading(ui, &tr!("In this folder"));
                TextBox::new(Id::unique("parent"), &tr!("Folder")).show(ui, parent);
                (tr!("Create"), !name.trim().is_empty(), entered)
            }
        };
        if widgets::button(ui, "folder-open", &tr!("Browse"), Weight::Plain).clicked() {
            self.browsing = Some(Browse::folder());
        }
        for problem in self.problems.iter().take(3) {
            widgets::problem(ui, problem);
        }
        (
            modal::buttons(ui, &[("check", &verb), ("close", &tr!("Cancel"))], ready)
                .or((ready && entered).then_some(0)),
            into,
        )
    }
}
