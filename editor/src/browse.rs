//! The system's file dialogs.

use std::future::Future;
use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use eframe::egui;

pub const PICTURES: [&str; 5] = ["svg", "png", "jpg", "jpeg", "webp"];

/// A file dialog that is open. The window goes on drawing meanwhile.
pub struct Browse(Pin<Box<dyn Future<Output = Option<rfd::FileHandle>>>>);

impl Browse {
    pub fn folder() -> Browse {
        Browse(Box::pin(rfd::AsyncFileDialog::new().pick_folder()))
    }

    fn file(sort: &str, endings: &[&str]) -> Browse {
        Browse(Box::pin(rfd::AsyncFileDialog::new().add_filter(sort, endings).pick_file()))
    }

    pub fn picture() -> Browse {
        Browse::file("Pictures", &PICTURES)
    }

    pub fn map() -> Browse {
        Browse::file("Maps", &["json", "tmx", "tmj", "dd2vtt", "df2vtt", "uvtt"])
    }

    pub fn zip() -> Browse {
        Browse::file("Packs", &["zip"])
    }

    /// Ready once the dialog has closed.
    pub fn poll(&mut self, context: &egui::Context) -> Poll<Option<PathBuf>> {
        context.request_repaint_after_secs(0.1);
        self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())).map(|file| Some(file?.path().to_owned()))
    }
}
