//! Draws a dungeon with no window: a `chart` of what the map shows becomes `svg`, and that a PNG, a `vtt` file or pages to `print`.

mod chart;
mod key;
mod lettering;
mod print;
mod rooms;
mod sheet;
mod svg;
mod vtt;

use delvekit_game::game::{Adventure, AdventureInternals};
use delvekit_game::limits::{PICTURE_BYTES, PICTURE_SIDE};
use delvekit_game::pack::{MAKER, OutputKind, read_bytes};
use delvekit_game::problem::Problem;
use image::RgbaImage;

use crate::pictures::draw_trusted_svg;
use chart::{Chart, Reader};
use key::Key;
pub use print::Paper;
use sheet::Sheet;

/// Pixels a square, as most virtual tabletops expect and for printing.
const FOR_SCREENS: u32 = 70;
const FOR_PRINT: u32 = 300;
/// The most pixels in a picture whose scale was not chosen.
const PIXELS: f64 = 64e6;

/// The sort of file that a map is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// A picture made of pixels.
    Png,
    /// A vector picture, to which the limit on pixels does not apply.
    Svg,
    /// A Universal VTT file for virtual tabletops: a picture with its walls and doors.
    Vtt,
    /// Pages to print: the players' map at an inch a square, what is to be cut out, and for the referee a key.
    Pdf(Paper),
}

/// The options for drawing a map.
#[derive(Clone, Copy, Debug)]
pub struct RenderOptions {
    /// The sort of file to make.
    pub medium: Medium,
    /// Whether to show creatures and secrets, which the players' map leaves out. A VTT file ignores this.
    pub referee: bool,
    /// The referee's map has its key below it.
    pub key: bool,
    /// Pixels a square.
    pub scale: Option<u32>,
    /// A square is an inch on paper.
    pub print: bool,
}

/// A map that has been drawn, and has yet to be written.
pub struct Drawn {
    /// The whole file, in the medium that was asked for.
    pub bytes: Vec<u8>,
    /// In squares, the key included.
    pub size: [i32; 2],
    /// Pixels a square. If none was asked for, a large map gets fewer than usual.
    pub scale: u32,
    /// How many pages it has, if it is a PDF.
    pub pages: Option<usize>,
    /// What could not be drawn.
    pub warnings: Vec<String>,
}

impl Drawn {
    /// Recognises a map that Delvekit drew, and so may overwrite, by its signature.
    pub const OUTPUT: OutputKind = OutputKind {
        name: "a map that Delvekit drew",
        recognises: |file, first, _| {
            let whole = || read_bytes(file, PICTURE_BYTES).unwrap_or_default();
            OutputKind::is_signed(first) || first.starts_with(b"%PDF") && OutputKind::is_signed(&whole())
        },
    };
}

/// Draws a dungeon's map in memory. Fails for a campaign, for a scale that is too large, or if it cannot be drawn.
pub fn render(adventure: &Adventure, wanted: RenderOptions) -> Result<Drawn, Box<Problem>> {
    if adventure.campaign().is_some() {
        let ids: Vec<&str> = adventure.chapters().iter().map(|chapter| chapter.dungeon.id.as_str()).collect();
        return Err(Problem::new(format!("a campaign has many maps; name one of them: {}", ids.join(", "))).into());
    }
    if let Medium::Pdf(paper) = wanted.medium {
        return print::print(adventure, paper, wanted.referee, wanted.referee && wanted.key);
    }
    let reader = match wanted.medium {
        Medium::Vtt => Reader::Tabletop,
        _ if wanted.referee => Reader::Referee,
        _ => Reader::Players,
    };
    let chart = Chart::of(adventure, reader)?;
    if wanted.medium == Medium::Vtt && chart.dungeon.layout.lattice.is_hexes() {
        return Err(Problem::new("Universal VTT has no hexes; draw this map as a PNG or an SVG").into());
    }
    let usual = if wanted.print { FOR_PRINT } else { FOR_SCREENS };
    let pixels = (wanted.medium != Medium::Svg).then_some(wanted.scale.unwrap_or(usual));
    let key = (wanted.key && reader == Reader::Referee).then(|| Key::of(&chart));
    let mut page = svg::Page::draw(&chart, Sheet::new(adventure, pixels), key.as_ref());
    key.iter().for_each(|key| page.add_key(key));
    let size = page.size;
    let longest = page.size[0].max(page.size[1]) as u32;
    let most = PICTURE_SIDE / longest;
    let modest = (PIXELS / f64::from(size[0] * size[1])).sqrt() as u32;
    let scale = match wanted.scale {
        scale if wanted.medium == Medium::Svg => scale.unwrap_or(usual),
        Some(scale) if scale > most => {
            let cause =
                format!("a picture's side is at most {PICTURE_SIDE} pixels, so this map's scale is at most {most}");
            return Err(Problem::new(cause).into());
        }
        scale => scale.unwrap_or(usual.min(most).min(modest)),
    };
    let mut warnings = page.sheet.warnings.clone();
    let mut picture = |dpi| -> Result<Vec<u8>, Box<Problem>> {
        let fail = |cause: String| Problem::new(format!("cannot draw this map: {cause}"));
        let drawn = draw_trusted_svg(&page.text(scale, ""), None).map_err(fail)?;
        warnings.extend(drawn.missing_letters);
        Ok(png(&drawn.image, dpi).map_err(|error| fail(error.to_string()))?)
    };
    let bytes = match wanted.medium {
        Medium::Svg if wanted.print => page.text(1, "in").into_bytes(),
        Medium::Svg => page.text(scale, "").into_bytes(),
        Medium::Vtt => vtt::write(&chart, scale, &picture(None)?),
        _ => picture(wanted.print.then_some(scale))?,
    };
    Ok(Drawn { bytes, size, scale, pages: None, warnings })
}

fn png(image: &RgbaImage, dpi: Option<u32>) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk("Software".into(), MAKER.into())?;
    let by_the_metre = dpi.map(|dpi| (f64::from(dpi) / 0.0254).round() as u32);
    encoder.set_pixel_dims(by_the_metre.map(|dots| png::PixelDimensions {
        xppu: dots,
        yppu: dots,
        unit: png::Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(image)?;
    Ok(bytes)
}
