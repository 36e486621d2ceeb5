//! Asks for a file or a folder, in the system's dialog or in a box for its path.

use std::future::Future;
use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use delvekit_game::language::translate_own;
use delvekit_game::pack::typed_path;
use delvekit_game::{tr, translatable};
use eframe::egui;

use crate::{modal, theme, widgets};

pub const PICTURES: [&str; 5] = ["svg", "png", "jpg", "jpeg", "webp"];
/// Elsewhere the dialog is another program, which may be absent, and that looks just as if it had been cancelled.
const ALWAYS_HAS_A_DIALOG: bool = cfg!(any(windows, target_os = "macos"));

/// A question that is open. The window goes on drawing meanwhile.
pub struct Browse {
    title: &'static str,
    /// None once it has closed with nothing chosen.
    dialog: Option<Pin<Box<dyn Future<Output = Option<rfd::FileHandle>>>>>,
    typed: String,
}

impl Browse {
    pub fn folder() -> Browse {
        let dialog = Box::pin(rfd::AsyncFileDialog::new().pick_folder());
        Browse { title: translatable!("Which folder?"), dialog: Some(dialog), typed: String::new() }
    }

    fn file(title: &'static str, sort: &str, endings: &[&str]) -> Browse {
        let dialog = Box::pin(rfd::AsyncFileDialog::new().add_filter(sort, endings).pick_file());
        Browse { title, dialog: Some(dialog), typed: String::new() }
    }

    pub fn picture() -> Browse {
        Browse::file(translatable!("Which picture?"), &tr!("Pictures"), &PICTURES)
    }

    pub fn map() -> Browse {
        Browse::file(
            translatable!("Which map or bestiary?"),
            &tr!("Maps and bestiaries"),
            &["json", "csv", "tsv", "tmx", "tmj", "dd2vtt", "df2vtt", "uvtt"],
        )
    }

    pub fn zip() -> Browse {
        Browse::file(translatable!("Which pack?"), &tr!("Packs"), &["zip"])
    }

    /// Ready once something has been chosen, or the user has given up.
    pub fn poll(&mut self, context: &egui::Context) -> Poll<Option<PathBuf>> {
        if let Some(dialog) = &mut self.dialog {
            context.request_repaint_after_secs(0.1);
            match dialog.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(None) if !ALWAYS_HAS_A_DIALOG => self.dialog = None,
                Poll::Ready(file) => return Poll::Ready(file.map(|file| file.path().to_owned())),
                Poll::Pending => {}
            }
        }
        self.ask_for_the_path(context)
    }

    fn ask_for_the_path(&mut self, context: &egui::Context) -> Poll<Option<PathBuf>> {
        let mut pressed = None;
        let dismissed = modal::show(context, &translate_own(self.title), |ui| {
            modal::explain(ui, tr!("Type or paste its path, if the system's own dialog does not open."));
            let entered = modal::first_box(ui, &tr!("Path"), &mut self.typed);
            let is_there = typed_path(&self.typed).exists();
            if !is_there && !self.typed.trim().is_empty() {
                widgets::text(ui, tr!("Nothing is there."), theme::regular(12.0), theme::GOLD);
            }
            pressed = modal::buttons(ui, &[("check", &tr!("Choose")), ("close", &tr!("Cancel"))], is_there);
            pressed = pressed.or((entered && is_there).then_some(0));
        });
        match pressed {
            Some(0) => Poll::Ready(Some(typed_path(&self.typed))),
            None if !dismissed => Poll::Pending,
            _ => Poll::Ready(None),
        }
    }
}
