//! Pictures and sounds for guests. Each gets only those that a message to it has named.
//!
//! A picture is always drawn afresh as a PNG, so that nothing else of its file gets out: no script, comment or note of
//! where it was taken.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use axum::body::Bytes;
use delvekit_game::game::Adventure;
use delvekit_game::limits::PICTURE_SIDE;
use delvekit_table::PlayerId;
use delvekit_tools::pictures::{draw_picture, encode_png, is_painting};
use delvekit_tools::sounds::Clip;
use image::RgbaImage;
use serde::Deserialize;
use serde_json::Value;

use crate::backdrop::Piece;

/// Pixels along a side: of a token or a card, of a cover, and of a background that is a drawing.
const SMALL: u32 = 192;
const LARGE: u32 = 1_024;
const DRAWN_BACKGROUND: u32 = 4_096;
/// Past so many bytes, what has been made is let go, to be made again when it is next wanted.
const KEPT_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// As a look names it.
    Picture(String),
    Sound(String),
    Ground(Piece),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    #[default]
    Usual,
    Large,
    /// For a browser that cannot read a sound as it is.
    Wav,
}

/// Its media type, and its bytes.
pub type File = (&'static str, Bytes);
/// Makes a file, on another thread.
pub type Job = Box<dyn FnOnce() -> Option<File> + Send>;

type Made<T> = Arc<OnceLock<Option<T>>>;

#[derive(Default)]
pub struct Files {
    /// What has been named to each place at the table.
    named: BTreeMap<PlayerId, BTreeMap<String, Source>>,
    made: BTreeMap<(String, Form), Made<File>>,
    /// The latest background, whole.
    background: (String, Made<RgbaImage>),
}

pub fn digest(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..16].to_owned()
}

impl Files {
    pub fn allow(&mut self, seat: PlayerId, name: String, source: Source) {
        self.named.entry(seat).or_default().insert(name, source);
    }

    pub fn forget(&mut self, seat: PlayerId) {
        self.named.remove(&seat);
    }

    pub fn reload(&mut self) {
        (self.made, self.background) = Default::default();
    }

    /// Readies something to be sent. The files that it names may then be fetched, a player's own picture gets a short
    /// name, paths lose the host's folders, and keys with no value go.
    pub fn prepare(&mut self, seat: PlayerId, value: &mut Value) {
        match value {
            Value::Array(all) => all.iter_mut().for_each(|one| self.prepare(seat, one)),
            Value::Object(fields) => fields.retain(|key, value| {
                match (key.as_str(), &mut *value) {
                    ("art", Value::String(art)) => {
                        let source = Source::Picture(art.clone());
                        if art.starts_with("data:") {
                            *art = format!("own:{}", digest(art));
                        }
                        self.allow(seat, art.clone(), source);
                    }
                    ("files", Value::Array(all)) => {
                        for name in all.iter().filter_map(Value::as_str) {
                            self.allow(seat, name.to_owned(), Source::Sound(name.to_owned()));
                        }
                    }
                    ("file", Value::String(path)) => {
                        *path = path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
                    }
                    (_, inner) => self.prepare(seat, inner),
                }
                !value.is_null()
            }),
            _ => {}
        }
    }

    /// None unless it has been named to one of these places.
    pub fn job(&mut self, seats: [PlayerId; 2], name: &str, form: Form, adventure: &Adventure) -> Option<Job> {
        let source = seats.iter().find_map(|seat| self.named.get(seat)?.get(name))?.clone();
        if self.made.values().filter_map(|made| Some(made.get()?.as_ref()?.1.len())).sum::<usize>() > KEPT_BYTES {
            self.made.clear();
        }
        if let Source::Ground(piece) = &source
            && piece.background.art != self.background.0
        {
            self.background = (piece.background.art.clone(), Made::default());
        }
        let made = self.made.entry((name.to_owned(), form)).or_default().clone();
        let (adventure, background) = (adventure.clone(), self.background.1.clone());
        Some(Box::new(move || made.get_or_init(|| make(&source, form, &adventure, &background)).clone()))
    }
}

fn make(source: &Source, form: Form, adventure: &Adventure, background: &Made<RgbaImage>) -> Option<File> {
    let png = |image: RgbaImage| Some(("image/png", encode_png(&image).ok()?.into()));
    match source {
        Source::Picture(art) => {
            png(draw_picture(&adventure.art(art)?, if form == Form::Large { LARGE } else { SMALL }).ok()?)
        }
        Source::Ground(piece) => {
            let whole = background.get_or_init(|| {
                let bytes = adventure.art(&piece.background.art)?;
                draw_picture(&bytes, if is_painting(&bytes) { PICTURE_SIDE } else { DRAWN_BACKGROUND }).ok()
            });
            png(piece.cut_from(whole.as_ref()?))
        }
        Source::Sound(file) => {
            let bytes = adventure.art(file)?;
            // What is no sound is not sent, whatever a pack calls it.
            let clip = Clip::decode(bytes.clone()).ok()?;
            Some(("application/octet-stream", if form == Form::Wav { wav(&clip).ok()? } else { bytes }.into()))
        }
    }
}

fn wav(clip: &Clip) -> hound::Result<Vec<u8>> {
    let (channels, sample_format) = (clip.channels as u16, hound::SampleFormat::Int);
    let spec = hound::WavSpec { channels, sample_rate: clip.rate, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    clip.samples.iter().try_for_each(|sample| writer.write_sample(*sample))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}
