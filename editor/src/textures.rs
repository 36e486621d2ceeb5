//! Turns pictures into textures on another thread, and keeps them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};

use delvekit_tools::pictures::draw_picture;
use eframe::egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureOptions, ViewportId};

#[derive(Clone)]
struct Kept {
    edition: u64,
    /// Of its file, so that a new edition decodes only what has changed.
    digest: u64,
    texture: Option<TextureHandle>,
}

struct Job {
    context: Context,
    name: String,
    pixels: u32,
    bytes: Vec<u8>,
    digest: u64,
}

static DECODER: LazyLock<Sender<Job>> = LazyLock::new(|| {
    let (jobs, waiting) = mpsc::channel();
    std::thread::spawn(move || waiting.into_iter().for_each(Job::run));
    jobs
});

fn kept_id(name: &str, pixels: u32) -> Id {
    Id::unique(("picture", name, pixels))
}

fn latest_id(name: &str) -> Id {
    Id::unique(("latest picture", name))
}

fn awaited<T>(context: &Context, with: impl FnOnce(&mut usize) -> T) -> T {
    context.data_mut(|data| with(data.get_temp_mut_or(Id::unique("pictures awaited"), 0)))
}

/// Whether a picture that has been asked for has yet to come.
pub fn is_busy(context: &Context) -> bool {
    awaited(context, |count| *count > 0)
}

/// A picture of at most so many pixels a side.
pub fn decode(bytes: &[u8], pixels: u32) -> Option<ColorImage> {
    let image = draw_picture(bytes, pixels).ok()?;
    Some(ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image))
}

impl Job {
    fn run(self) {
        let Job { context, name, pixels, bytes, digest } = self;
        let texture = decode(&bytes, pixels).map(|image| context.load_texture(&name, image, TextureOptions::LINEAR));
        context.data_mut(|data| {
            let id = kept_id(&name, pixels);
            if let Some(kept) = data.get_temp::<Kept>(id).filter(|kept| kept.digest == digest) {
                data.insert_temp(latest_id(&name), texture.clone());
                data.insert_temp(id, Kept { texture, ..kept });
            }
        });
        awaited(&context, |count| *count -= 1);
        context.request_repaint_of(ViewportId::ROOT);
    }
}

/// Until a picture has come, it is shown at the last size that it had, or else as nothing.
fn stand_in(context: &Context, name: &str) -> TextureHandle {
    let latest = |name: &str| context.data(|data| data.get_temp::<Option<TextureHandle>>(latest_id(name))).flatten();
    latest(name).or_else(|| latest("")).unwrap_or_else(|| {
        let clear = context.load_texture("", ColorImage::filled([1, 1], Color32::TRANSPARENT), TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(latest_id(""), Some(clear.clone())));
        clear
    })
}

/// None if there is no such picture, or it has turned out to be broken.
pub fn texture(
    context: &Context,
    (name, edition): (&str, u64),
    pixels: u32,
    read: impl FnOnce() -> Option<Vec<u8>>,
) -> Option<TextureHandle> {
    let id = kept_id(name, pixels);
    if let Some(kept) = context.data(|data| data.get_temp::<Kept>(id)).filter(|kept| kept.edition == edition) {
        return kept.texture;
    }
    let bytes = read();
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(&bytes);
    let texture = bytes.as_ref().map(|_| stand_in(context, name));
    // In one go, since the decoder may be about to put a picture here.
    let (texture, is_new) = context.data_mut(|data| {
        let same = data.get_temp::<Kept>(id).filter(|kept| kept.digest == digest);
        let is_new = same.is_none();
        let texture = same.map_or(texture, |kept| kept.texture);
        data.insert_temp(id, Kept { edition, digest, texture: texture.clone() });
        (texture, is_new)
    });
    if let Some(bytes) = bytes.filter(|_| is_new) {
        awaited(context, |count| *count += 1);
        DECODER.send(Job { context: context.clone(), name: name.to_owned(), pixels, bytes, digest }).ok();
    }
    texture
}
