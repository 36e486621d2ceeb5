//! Takes a picture or a map into the pack, when one is dropped on the window or chosen in the file dialog.

use std::path::Path;
use std::task::Poll;

use delvekit_document::Selection;
use delvekit_engine::Square;
use delvekit_game::limits::PICTURE_BYTES;
use delvekit_game::pack::{Yaml, read_bytes};
use delvekit_game::tr;
use delvekit_tools::pictures::{draw_picture, encode_png};
use eframe::egui::{Context, Id};

use super::editor::{Editor, FilePurpose, Picture};
use crate::board::Squares;
use crate::browse::PICTURES;
use crate::edit::state::command::Page;
use crate::edit::state::dialog::Framing;
use crate::theme;

/// Columns that a background is given on an empty map.
const BLANK_WIDTH: usize = 30;
/// Pixels along the side of a framed picture.
const FRAMED: u32 = 512;

impl Editor {
    pub(super) fn follow_files(&mut self, context: &Context) {
        if let Some((sought, Poll::Ready(file))) =
            self.browsing.as_mut().map(|(sought, browse)| (*sought, browse.poll(context)))
        {
            self.browsing = None;
            if let Some(file) = file {
                self.take_chosen(context, sought, &file);
            }
        }
        let dropped = context.input(|input| input.raw.dropped_files.first().cloned());
        let Some(file) = dropped.filter(|_| self.dialog.is_none() && !self.test_play.showing) else { return };
        let ending = file.path().extension().unwrap_or_default();
        if !PICTURES.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
            self.import(context, file.path().to_owned());
        } else if let Some(picture) = self.picture(file.path(), file.bytes()) {
            self.give_to_inspected(picture);
        }
    }

    fn take_chosen(&mut self, context: &Context, sought: FilePurpose, file: &Path) {
        let read =
            |this: &mut Editor| this.picture(file, read_bytes(file, PICTURE_BYTES).map_err(|error| error.to_string()));
        match sought {
            FilePurpose::Map => self.import(context, file.to_owned()),
            FilePurpose::Background => {
                if let Some(picture) = read(self) {
                    self.make_background(picture);
                }
            }
            FilePurpose::Picture(control) => {
                if let Some(picture) = read(self) {
                    self.give_to_control(picture, control);
                }
            }
        }
    }

    fn picture(&mut self, file: &Path, bytes: Result<Vec<u8>, String>) -> Option<Picture> {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let picture = bytes.and_then(|bytes| {
            let image =
                crate::textures::decode(&bytes, 200).ok_or(tr!("%s is not an SVG, PNG, JPEG or WebP picture", name))?;
            Ok(Picture(self.open_pack.project.add_picture(&name, bytes)?, image.resolution()))
        });
        picture.map_err(|cause| self.tell(cause, theme::BAD)).ok()
    }

    /// The chosen square becomes a picture of its own.
    pub(super) fn frame(&mut self, framing: &Framing) {
        let cut = |bytes: Vec<u8>| {
            let whole = draw_picture(&bytes, FRAMED * framing.zoom.ceil() as u32 * 2)?;
            let [left, top, side] =
                framing.square([whole.width() as f32, whole.height() as f32]).map(|length| length as u32);
            let square = image::DynamicImage::from(whole).crop_imm(left, top, side.max(1), side.max(1));
            encode_png(&square.thumbnail(FRAMED.min(side.max(1)), FRAMED).into_rgba8())
        };
        let stem = Path::new(delvekit_game::name::bare(&framing.art)).file_stem().unwrap_or_default().to_string_lossy();
        let bytes = self.open_pack.catalogue.file(&framing.art).ok_or_else(|| tr!("the picture is gone"));
        if let Some(picture) = self.picture(Path::new(&format!("{stem}-token.png")), bytes.and_then(cut)) {
            self.give_to_control(picture, framing.control);
        }
    }

    fn give_to_control(&mut self, Picture(file, _): Picture, control: Id) {
        self.picking.picked =
            self.add((&tr!("Add a picture"), None), Ok(vec![file])).map(|path| (control, Yaml::text(path)));
    }

    /// It becomes the token or the cover of what the inspector shows, or else the background.
    fn give_to_inspected(&mut self, picture: Picture) {
        let art = Yaml::text(&picture.0.0);
        let blueprint = self.open_pack.blueprint.clone();
        let thing = self
            .selection
            .only()
            .filter(|item| blueprint.piece(*item).is_some() && !blueprint.value(*item).placed().is_empty());
        let definition =
            if let Page::Definition(id) = self.page { self.open_pack.catalogue.entry(&id).cloned() } else { None };
        let beside = self
            .open_pack
            .beside
            .as_ref()
            .map(|(path, _)| path.clone())
            .filter(|_| self.page == Page::Pack || definition.is_some());
        match (thing, beside) {
            (Some(item), _) => self.edit((&tr!("Add a picture"), None), vec![picture.0], |edit| {
                edit.set(item, blueprint.value(item).with("art", art))
            }),
            (None, Some(path)) => {
                let file = self.open_pack.project.rewritten(&path, |root| match definition {
                    Some(entry) => {
                        let all = root.get(&entry.kind);
                        let id = delvekit_game::name::bare(&entry.id);
                        root.with(&entry.kind, all.with(id, all.get(id).with("art", art)))
                    }
                    None => root.with("cover", art),
                });
                self.add((&tr!("Add a picture"), None), file.map(|file| vec![file, picture.0]));
            }
            (None, None) => self.make_background(picture),
        }
    }

    /// It is pinned to its squares, or it would stretch as the map grew.
    fn make_background(&mut self, Picture(file, [wide, high]): Picture) {
        let blueprint = &self.open_pack.blueprint;
        let blank = Square::new(BLANK_WIDTH as i32 - 1, (BLANK_WIDTH * high / wide.max(1)).max(1) as i32 - 1);
        let area =
            self.selection.area.or(blueprint.background.as_ref().map(|old| old.area)).or(blueprint.terrain.bounds());
        let area = area.unwrap_or(Squares::spanning(Square::default(), blank));
        let background = Yaml::map([("art", Yaml::text(&file.0)), ("from", area.min.into()), ("to", area.max.into())]);
        self.edit((&tr!("Add a picture"), None), vec![file], |edit| {
            edit.root = edit.root.with("background", background);
            edit.selection = Selection::default();
        });
        self.tell(tr!("That is now the background. For a token, select the thing first."), theme::GOOD);
        self.canvas.fit();
    }
}
