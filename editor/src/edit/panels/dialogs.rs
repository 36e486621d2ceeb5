//! Draws each dialog.

use delvekit_document::{Body, Resolution, Version};
use delvekit_engine::Listing;
use delvekit_game::language::{translate_name, translate_own};
use delvekit_game::name::title;
use delvekit_game::pack::{Type, Yaml};
use delvekit_game::tr;
use eframe::egui::{self, Context, Id, Ui};

use super::form::Form;
use crate::controls::{self, Choice};
use crate::edit::state::actions::{self, Action};
use crate::edit::state::command::Command;
use crate::edit::state::dialog::{Answer, Dialog, Naming};
use crate::edit::state::picking::Picking;
use crate::edit::state::scene::Scene;
use crate::modal::{self, buttons, explain, first_box};
use crate::{theme, widgets};

pub fn show(context: &Context, scene: &mut Scene, dialog: &mut Option<Dialog>) {
    let answer = match (scene.open_pack.project.conflict(), dialog) {
        (Some(path), _) => conflict(context, scene, path),
        (None, Some(dialog)) => {
            let mut answer = None;
            let dismissed =
                modal::show(context, &translate_own(dialog.title()), |ui| answer = contents(ui, scene, dialog));
            let is_escaped = || context.input(|input| !input.pointer.any_click());
            answer.or((dismissed && (!matches!(dialog, Dialog::Working(..)) || is_escaped())).then_some(Answer::Cancel))
        }
        (None, None) => None,
    };
    // The answer goes first, so that a command chosen in one dialog may open the next.
    if let Some(answer) = answer {
        scene.commands.insert(0, Command::Answer(answer));
    }
}

fn contents(ui: &mut Ui, scene: &mut Scene, dialog: &mut Dialog) -> Option<Answer> {
    let yes_or_cancel = |ui: &mut Ui, verb: &str, ready: bool, entered: bool| {
        let pressed =
            buttons(ui, &[("check", verb), ("close", &tr!("Cancel"))], ready).or((ready && entered).then_some(0));
        pressed.map(|place| if place == 0 { Answer::Yes } else { Answer::Cancel })
    };
    let three_ways = |pressed: Option<usize>| [Answer::Yes, Answer::No, Answer::Cancel].into_iter().nth(pressed?);
    match dialog {
        Dialog::NewDungeon(name, options) => {
            let entered = first_box(ui, &tr!("Its name"), name);
            if let Some(fields) = scene.open_pack.catalogue.generator() {
                let pressed = ui
                    .horizontal(|ui| {
                        widgets::tabs(ui, &[&tr!("Blank"), &tr!("Generated")], Some(usize::from(options.is_some())))
                    })
                    .inner;
                if let Some(place) = pressed {
                    *options = (place == 1).then_some(Yaml::empty());
                }
                if let Some(options) = options {
                    let mut picking = Picking::default();
                    let field = Type::Record { fields: fields.clone(), short: None }.into();
                    let mut form = Form::new(scene.open_pack, scene.art, &mut picking);
                    if let Some(new) = form.page(ui, Id::unique("generator"), &field, options, &[]) {
                        *options = new;
                    }
                }
            }
            yes_or_cancel(ui, &tr!("Create"), !name.trim().is_empty(), entered)
        }
        Dialog::Working(_, why, worker, _) => {
            explain(ui, translate_own(why));
            let is_cancelled = widgets::button(ui, "close", &tr!("Cancel"), widgets::Weight::Plain).clicked();
            worker.take().or(is_cancelled.then_some(Answer::Cancel))
        }
        Dialog::SharedBefore(old, new) => {
            explain(
                ui,
                tr!(
                    "The pack has changed since you zipped version %s. With a higher version, a friend's launcher offers to update, and their saved games are safe.",
                    old
                ),
            );
            let [raise, keep] = [tr!("Raise it to %s", new), tr!("Keep %s", old)];
            three_ways(buttons(ui, &[("update", &raise), ("share-variant", &keep), ("close", &tr!("Cancel"))], true))
        }
        Dialog::Print(printing) => {
            super::printing::show(ui, printing);
            yes_or_cancel(ui, &tr!("Make it"), true, false)
        }
        Dialog::Printed(file, warnings) => {
            report(ui, &file.display().to_string(), warnings);
            three_ways(buttons(
                ui,
                &[("folder-open", &tr!("Open it")), ("content-copy", &tr!("Copy its path")), ("check", &tr!("OK"))],
                true,
            ))
        }
        Dialog::Frame(framing) => {
            super::framing::show(ui, scene.art, framing);
            yes_or_cancel(ui, &tr!("Use it"), true, false)
        }
        Dialog::Layers(_, layers) => {
            explain(ui, tr!("Tiled marks nothing as a wall or a door, so these are guessed from the layers' names."));
            layers.iter_mut().for_each(|(name, meaning)| layer(ui, scene, name, meaning));
            yes_or_cancel(ui, &tr!("Import"), true, false)
        }
        Dialog::Done(_, what, remarks) => {
            report(ui, what, remarks);
            buttons(ui, &[("check", &tr!("OK"))], true).map(|_| Answer::Cancel)
        }
        Dialog::Zipped(file, warnings) => {
            report(ui, &tr!("%s\nA friend installs it on the launcher's Packs page.", file.display()), warnings);
            three_ways(buttons(ui, &[("content-copy", &tr!("Copy its path")), ("check", &tr!("OK"))], true))
        }
        Dialog::Elsewhere(_, wanted) => {
            let files: Vec<String> = wanted.files.iter().map(|file| file.display().to_string()).collect();
            report(
                ui,
                &tr!("Pictures from these files' folders would be copied into your pack, and shared with it."),
                &files,
            );
            match wanted.are_needed {
                true => yes_or_cancel(ui, &tr!("Allow"), true, false),
                false => three_ways(buttons(
                    ui,
                    &[("check", &tr!("Allow")), ("eye-off", &tr!("Do without")), ("close", &tr!("Cancel"))],
                    true,
                )),
            }
        }
        Dialog::Earlier(versions) if versions.is_empty() => {
            explain(ui, tr!("Whatever a save deletes or replaces is kept, and listed here. None has yet."));
            buttons(ui, &[("check", &tr!("OK"))], true).map(|_| Answer::Cancel)
        }
        Dialog::Earlier(versions) => {
            let choice = |(place, (version, when)): (usize, &(Version, String))| {
                Choice::new(&place.to_string(), &version.path).remark(when)
            };
            let choices = versions.iter().enumerate().map(choice).collect();
            let place: usize = controls::list(ui, Id::unique("earlier"), scene.art, choices)?.parse().ok()?;
            Some(Answer::BringBack(versions.get(place)?.0.clone()))
        }
        Dialog::CopyDungeon(listings) => {
            let choice = |listing: &Listing| {
                Choice::new(&listing.target, &translate_name(&listing.name))
                    .keywords(&listing.name)
                    .remark(&listing.pack)
            };
            controls::list(ui, Id::unique("copy"), scene.art, listings.iter().map(choice).collect()).map(Answer::Copy)
        }
        Dialog::Name(naming, name) => {
            explain(
                ui,
                match naming {
                    Naming::Campaign => tr!("Dungeons in order, for one party. It starts with all of this pack's."),
                    Naming::Tile(_) => {
                        tr!(
                            "The selected ground, with its thin walls and regions. It replaces a tile of the same name."
                        )
                    }
                    Naming::Definition(_) => {
                        tr!("What you have changed becomes a new entry in the palette, for every dungeon of this pack.")
                    }
                },
            );
            let entered = first_box(ui, &tr!("Its name"), name);
            yes_or_cancel(ui, &tr!("Create"), !name.trim().is_empty(), entered)
        }
        Dialog::Unsaved { .. } => {
            let line = |(path, body): (&str, &Body)| match body {
                Body::Absent => tr!("%s, which will be deleted", path),
                _ => path.to_owned(),
            };
            explain(ui, scene.open_pack.project.unsaved().map(line).collect::<Vec<_>>().join("\n"));
            three_ways(buttons(
                ui,
                &[("content-save", &tr!("Save and close")), ("delete", &tr!("Discard")), ("close", &tr!("Cancel"))],
                true,
            ))
        }
        Dialog::SaveFirst(_) => {
            explain(ui, tr!("This file has edits that a text editor would not see."));
            yes_or_cancel(ui, &tr!("Save and open"), true, false)
        }
        Dialog::Recover(left) => {
            explain(
                ui,
                tr!("The editor stopped before these were saved. Recovering them changes no file, and can be undone."),
            );
            for (path, outdated) in &left.files {
                widgets::text(
                    ui,
                    if *outdated { tr!("%s  (the file has been saved since)", path) } else { path.clone() },
                    theme::regular(13.0),
                    theme::TEXT,
                );
            }
            three_ways(buttons(
                ui,
                &[("restore", &tr!("Recover")), ("delete", &tr!("Discard")), ("close", &tr!("Later"))],
                true,
            ))
        }
        Dialog::TextEditor(command, trouble) => {
            for cause in trouble.iter() {
                widgets::text(ui, cause, theme::regular(13.0), theme::BAD);
            }
            explain(
                ui,
                tr!(
                    "The command that opens a file, such as: code --goto {file}:{line}\nLeft empty, VISUAL, EDITOR and well-known editors are tried."
                ),
            );
            let entered = first_box(ui, &tr!("Command"), command);
            yes_or_cancel(ui, &tr!("Use it"), true, entered)
        }
        Dialog::Trouble(_, problems) => {
            egui::ScrollArea::vertical()
                .max_height(320.0)
                .show(ui, |ui| problems.iter().take(20).for_each(|one| widgets::problem(ui, one)));
            buttons(ui, &[("check", &tr!("OK"))], true).map(|_| Answer::Cancel)
        }
        Dialog::Search => {
            let all: Vec<_> = actions::listed()
                .filter(|listed| scene.enabled.contains(&listed.action) && listed.action != Action::Search)
                .collect();
            let choices = all
                .iter()
                .map(|listed| Choice::new(listed.label, &translate_own(listed.label)).remark(&listed.keys(ui.ctx())))
                .collect();
            let label = controls::list(ui, Id::unique("commands"), scene.art, choices)?;
            scene
                .commands
                .extend(all.iter().find(|listed| listed.label == label).map(|listed| Command::Do(listed.action)));
            Some(Answer::Cancel)
        }
    }
}

fn layer(ui: &mut Ui, scene: &Scene, name: &str, meaning: &mut Option<String>) {
    ui.columns_const(|[left, right]| {
        widgets::text(left, name, theme::regular(13.0), theme::TEXT);
        let words = meaning.as_deref().map_or_else(|| tr!("As its tiles say"), title);
        let button = controls::choice_box(right, name, (&words, theme::TEXT), None);
        let choices = || delvekit_tools::import::meanings().map(|word| Choice::new(word, &title(word))).collect();
        *meaning = controls::choose(&button, Id::unique(("layer", name)), scene.art, choices).or(meaning.take());
    });
}

fn report(ui: &mut Ui, what: &str, remarks: &[String]) {
    widgets::text(ui, what, theme::regular(13.0), theme::TEXT);
    let listed = |ui: &mut Ui| remarks.iter().for_each(|remark| explain(ui, format!("• {remark}")));
    egui::ScrollArea::vertical().max_height(280.0).show(ui, listed);
}

fn conflict(context: &Context, scene: &Scene, path: &str) -> Option<Answer> {
    let mut ways = vec![
        (Resolution::Mine, ("pencil", tr!("Keep mine"))),
        (Resolution::Theirs, ("reload", tr!("Take the file's"))),
    ];
    ways.splice(..0, scene.open_pack.project.merged(path).map(|_| (Resolution::Both, ("check", tr!("Keep both")))));
    let mut pressed = None;
    modal::show(context, &tr!("A file has changed under your edits"), |ui| {
        explain(ui, tr!("Another program has saved or deleted %s, and you have unsaved edits to it.", path));
        explain(
            ui,
            if ways.len() == 3 {
                tr!("The two sets of changes touch different lines.")
            } else {
                tr!("The two cannot be combined.")
            },
        );
        explain(ui, tr!("Whichever you choose, Undo leads back to the other."));
        pressed = buttons(ui, &ways.iter().map(|(_, (icon, words))| (*icon, words.as_str())).collect::<Vec<_>>(), true);
    });
    pressed.map(|place| Answer::Conflict(ways[place].0))
}
