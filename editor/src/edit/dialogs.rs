//! The questions that the editor stops to ask.

use delvekit_engine::edit::{Abandoned, Catalogue, Item, Position, Resolution, Type, Yaml};
use delvekit_engine::{Generated, Library, Listing, Problem, Problems};
use eframe::egui::{self, Context, Id, Key, Ui};

use super::actions::{self, Action};
use super::controls::{self, Choice, TextBox};
use super::form::{Form, Picking};
use super::worker::Worker;
use super::{Command, Scene};
use crate::board::Squares;
use crate::theme;
use crate::widgets::{self, Weight};

#[derive(Clone, Copy)]
pub enum Naming {
    Campaign,
    Tile(Squares),
    Definition(Item),
}

pub enum Dialog {
    /// With the generator's options, if it is to be generated.
    NewDungeon(String, Option<Yaml>),
    Generating(String, Worker<(), Result<Generated, Problems>>),
    CopyDungeon(Vec<Listing>),
    Name(Naming, String),
    Unsaved {
        quit: bool,
    },
    SaveFirst(Position),
    Recover(Abandoned),
    /// The command, and why the last did not work.
    TextEditor(String, Option<String>),
    Trouble(&'static str, Vec<Problem>),
    Search,
}

pub enum Answer {
    Cancel,
    Yes,
    No,
    Copy(String),
    Generated(Result<Generated, Problems>),
    Conflict(Resolution),
}

impl Dialog {
    /// A dungeon of another rule set could never load in this pack, so only those of the active packs are offered.
    pub fn copy_dungeon(library: &Library, catalogue: &Catalogue) -> Dialog {
        let ours = catalogue.dungeons();
        Dialog::CopyDungeon(library.dungeons().into_iter().filter(|listing| ours.contains(&listing.target)).collect())
    }

    fn title(&self) -> &'static str {
        match self {
            Dialog::NewDungeon(..) => "A new dungeon",
            Dialog::Generating(..) => "Digging…",
            Dialog::CopyDungeon(_) => "Copy a dungeon into this pack",
            Dialog::Name(Naming::Campaign, _) => "A new campaign",
            Dialog::Name(Naming::Tile(_), _) => "A new tile",
            Dialog::Name(Naming::Definition(_), _) => "A new definition",
            Dialog::Unsaved { .. } | Dialog::SaveFirst(_) => "Save your changes?",
            Dialog::Recover(_) => "Unsaved work was found",
            Dialog::TextEditor(..) => "Your text editor",
            Dialog::Trouble(title, _) => title,
            Dialog::Search => "Commands",
        }
    }
}

/// A box over the window. Gives whether the user has tried to dismiss it.
pub fn modal(context: &Context, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = widgets::card(theme::PANEL).inner_margin(20).stroke(egui::Stroke::new(1.0, theme::RULE));
    let id = Id::unique(("dialog", title));
    let area =
        egui::Modal::default_area(id).anchor(egui::Align2::CENTER_TOP, [0.0, context.content_rect().height() * 0.16]);
    let shown = egui::Modal::new(id).area(area).frame(frame).show(context, |ui| {
        ui.set_width(480.0);
        widgets::text(ui, title, theme::bold(18.0), theme::TEXT);
        contents(ui);
    });
    shown.should_close()
}

pub fn explain(ui: &mut Ui, words: impl Into<String>) {
    widgets::text(ui, words, theme::regular(13.0), theme::MUTED);
}

/// A row of buttons, of which the first is the usual one. Gives the place of one that is pressed.
pub fn buttons(ui: &mut Ui, all: &[(&str, &str)], ready: bool) -> Option<usize> {
    ui.add_space(8.0);
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    let row = ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 32.0), layout, |ui| {
        let weight = |index| if index == 0 { Weight::Primary.or_disabled(ready) } else { Weight::Plain };
        (0..all.len()).fold(None, |pressed, index| {
            widgets::button(ui, all[index].0, all[index].1, weight(index)).clicked().then_some(index).or(pressed)
        })
    });
    row.inner
}

/// The box that a dialog opens with the keyboard in. Gives whether Enter was pressed there.
pub fn first_box(ui: &mut Ui, label: &str, text: &mut String) -> bool {
    let response = TextBox::new(Id::unique(("first", label)), label).hint(label).show(ui, text);
    if ui.memory(|memory| memory.focused().is_none()) && !response.lost_focus() && !egui::Popup::is_any_open(ui.ctx()) {
        response.request_focus();
    }
    response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

pub fn show(context: &Context, scene: &mut Scene, dialog: &mut Option<Dialog>) {
    let answer = match (scene.desk.project.conflict(), dialog) {
        (Some(path), _) => conflict(context, scene, path),
        (None, Some(dialog)) => {
            let mut answer = None;
            let dismissed = modal(context, dialog.title(), |ui| answer = contents(ui, scene, dialog));
            answer.or((dismissed && !matches!(dialog, Dialog::Generating(..))).then_some(Answer::Cancel))
        }
        (None, None) => None,
    };
    // The answer goes first, so that a command chosen in one dialog may open the next.
    answer.into_iter().for_each(|answer| scene.commands.insert(0, Command::Answer(answer)));
}

fn contents(ui: &mut Ui, scene: &mut Scene, dialog: &mut Dialog) -> Option<Answer> {
    let yes_or_cancel = |ui: &mut Ui, verb: &str, ready: bool, entered: bool| {
        let pressed = buttons(ui, &[("check", verb), ("close", "Cancel")], ready).or((ready && entered).then_some(0));
        pressed.map(|place| if place == 0 { Answer::Yes } else { Answer::Cancel })
    };
    let three_ways = |pressed: Option<usize>| [Answer::Yes, Answer::No, Answer::Cancel].into_iter().nth(pressed?);
    match dialog {
        Dialog::NewDungeon(name, options) => {
            let entered = first_box(ui, "Its name", name);
            if let Some(fields) = scene.desk.catalogue.generator() {
                let pressed = ui
                    .horizontal(|ui| widgets::tabs(ui, &["Blank", "Generated"], Some(usize::from(options.is_some()))))
                    .inner;
                pressed.into_iter().for_each(|place| *options = (place == 1).then_some(Yaml::Empty));
                if let Some(options) = options {
                    let (mut picking, field) =
                        (Picking::default(), Type::Record { fields: fields.clone(), short: None }.into());
                    let mut form = Form::new(scene.desk, scene.art, &mut picking);
                    form.page(ui, Id::unique("generator"), &field, options, &[])
                        .into_iter()
                        .for_each(|new| *options = new);
                }
            }
            yes_or_cancel(ui, "Create", !name.trim().is_empty(), entered)
        }
        Dialog::Generating(_, worker) => {
            explain(ui, "Bots play each draft to see that it can be won. This takes a few seconds.");
            worker.take().map(Answer::Generated)
        }
        Dialog::CopyDungeon(listings) => {
            let choice = |listing: &Listing| Choice::new(&listing.target, &listing.name).remark(&listing.pack);
            controls::list(ui, Id::unique("copy"), scene.art, listings.iter().map(choice).collect()).map(Answer::Copy)
        }
        Dialog::Name(naming, name) => {
            explain(
                ui,
                match naming {
                    Naming::Campaign => "Dungeons in order, for one party. It starts with all of this pack's.",
                    Naming::Tile(_) => {
                        "The selected ground, with its thin walls and regions. It replaces a tile of the same name."
                    }
                    Naming::Definition(_) => {
                        "What you have changed becomes a new entry in the palette, for every dungeon of this pack."
                    }
                },
            );
            let entered = first_box(ui, "Its name", name);
            yes_or_cancel(ui, "Create", !name.trim().is_empty(), entered)
        }
        Dialog::Unsaved { .. } => {
            explain(ui, scene.desk.project.unsaved().map(|(path, _)| path).collect::<Vec<_>>().join("\n"));
            three_ways(buttons(
                ui,
                &[("content-save", "Save and close"), ("delete", "Discard"), ("close", "Cancel")],
                true,
            ))
        }
        Dialog::SaveFirst(_) => {
            explain(ui, "This file has edits that a text editor would not see.");
            yes_or_cancel(ui, "Save and open", true, false)
        }
        Dialog::Recover(left) => {
            explain(
                ui,
                "The editor stopped before these were saved. Recovering them changes no file, and can be undone.",
            );
            for (path, outdated) in &left.files {
                widgets::text(
                    ui,
                    format!("{path}{}", if *outdated { "  (the file has been saved since)" } else { "" }),
                    theme::regular(13.0),
                    theme::TEXT,
                );
            }
            three_ways(buttons(ui, &[("restore", "Recover"), ("delete", "Discard"), ("close", "Later")], true))
        }
        Dialog::TextEditor(command, trouble) => {
            trouble.iter().for_each(|cause| drop(widgets::text(ui, cause, theme::regular(13.0), theme::BAD)));
            explain(
                ui,
                "The command that opens a file, such as: code --goto {file}:{line}\nLeft empty, VISUAL, EDITOR and well-known editors are tried.",
            );
            let entered = first_box(ui, "Command", command);
            yes_or_cancel(ui, "Use it", true, entered)
        }
        Dialog::Trouble(_, problems) => {
            egui::ScrollArea::vertical()
                .max_height(320.0)
                .show(ui, |ui| problems.iter().take(20).for_each(|one| widgets::problem(ui, one)));
            buttons(ui, &[("check", "OK")], true).map(|_| Answer::Cancel)
        }
        Dialog::Search => {
            let all: Vec<_> = actions::listed()
                .filter(|listed| scene.enabled.contains(&listed.action) && listed.action != Action::Search)
                .collect();
            let choices = all
                .iter()
                .map(|listed| Choice::new(listed.label, listed.label).remark(&listed.keys(ui.ctx())))
                .collect();
            let label = controls::list(ui, Id::unique("commands"), scene.art, choices)?;
            scene
                .commands
                .extend(all.iter().find(|listed| listed.label == label).map(|listed| Command::Do(listed.action)));
            Some(Answer::Cancel)
        }
    }
}

fn conflict(context: &Context, scene: &Scene, path: &str) -> Option<Answer> {
    let mut ways =
        vec![(Resolution::Mine, ("pencil", "Keep mine")), (Resolution::Theirs, ("reload", "Take the file's"))];
    ways.splice(..0, scene.desk.project.merged(path).map(|_| (Resolution::Both, ("check", "Keep both"))));
    let mut pressed = None;
    modal(context, "A file has changed under your edits", |ui| {
        explain(ui, format!("Another program has saved or deleted {path}, and you have unsaved edits to it."));
        explain(
            ui,
            if ways.len() == 3 {
                "The two sets of changes touch different lines."
            } else {
                "The two cannot be combined."
            },
        );
        explain(ui, "Whichever you choose, Undo leads back to the other.");
        pressed = buttons(ui, &ways.iter().map(|way| way.1).collect::<Vec<_>>(), true);
    });
    pressed.map(|place| Answer::Conflict(ways[place].0))
}
