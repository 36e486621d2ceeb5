//! Draws a dungeon with no window: a `chart` of what the map shows becomes `svg`, and that a PNG or a `vtt` file.

mod chart;
mod key;
mod svg;
mod vtt;

use resvg::{tiny_skia, usvg};

use crate::game::Adventure;
use crate::limits::PICTURE_SIDE;
use crate::problem::Problem;
use chart::{Chart, Reader};
pub use svg::escaped;

/// Pixels a square, as most virtual tabletops expect and for printing.
const FOR_SCREENS: u32 = 70;
const FOR_PRINT: u32 = 300;
/// The most pixels in a picture whose scale was not chosen.
const PIXELS: f64 = 64e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Png,
    Svg,
    Vtt,
}

#[derive(Clone, Copy, Debug)]
pub struct Drawing {
    pub medium: Medium,
    pub referee: bool,
    /// The referee's map has its key below it.
    pub key: bool,
    /// Pixels a square.
    pub scale: Option<u32>,
    /// A square is an inch on paper.
    pub print: bool,
}

pub struct Drawn {
    pub bytes: Vec<u8>,
    /// In squares, the key included.
    pub size: [i32; 2],
    pub scale: u32,
}

pub fn render(adventure: &Adventure, wanted: Drawing) -> Result<Drawn, Box<Problem>> {
    if adventure.campaign.is_some() {
        let ids: Vec<&str> = adventure.chapters.iter().map(|chapter| chapter.dungeon.id.as_str()).collect();
        return Err(Problem::new(format!("a campaign has many maps; name one of them: {}", ids.join(", "))).into());
    }
    let reader = match wanted.medium {
        Medium::Vtt => Reader::Tabletop,
        _ if wanted.referee => Reader::Referee,
        _ => Reader::Players,
    };
    let chart = Chart::of(adventure, reader)?;
    let page = svg::Page::draw(&chart, adventure, wanted.key && reader == Reader::Referee);
    let (size, longest) = (page.size, page.size[0].max(page.size[1]) as u32);
    let (most, modest) = (PICTURE_SIDE / longest, (PIXELS / f64::from(size[0] * size[1])).sqrt() as u32);
    let usual = if wanted.print { FOR_PRINT } else { FOR_SCREENS };
    let scale = match wanted.scale {
        scale if wanted.medium == Medium::Svg => scale.unwrap_or(usual),
        Some(scale) if scale > most => {
            let cause =
                format!("a picture's side is at most {PICTURE_SIDE} pixels, so this map's scale is at most {most}");
            return Err(Problem::new(cause).into());
        }
        scale => scale.unwrap_or(usual.min(most).min(modest)),
    };
    let picture = |dpi| {
        png(&page.text(scale, ""), dpi)
            .map_err(|cause| Box::new(Problem::new(format!("cannot draw this map: {cause}"))))
    };
    let bytes = match wanted.medium {
        Medium::Svg if wanted.print => page.text(1, "in").into_bytes(),
        Medium::Svg => page.text(scale, "").into_bytes(),
        Medium::Png => picture(wanted.print.then_some(scale))?,
        Medium::Vtt => vtt::write(&chart, scale, &picture(None)?),
    };
    Ok(Drawn { bytes, size, scale })
}

fn png(svg: &str, dpi: Option<u32>) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut options = crate::pack::svg_options(true);
    let fonts = options.fontdb_mut();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    let family = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone())).unwrap_or_default();
    fonts.set_sans_serif_family(family);
    let tree = usvg::Tree::from_str(svg, &options)?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut canvas = tiny_skia::Pixmap::new(width, height).ok_or("it is too large")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut canvas.as_mut());

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    // The paper is opaque, so premultiplied pixels are plain ones.
    encoder.set_color(png::ColorType::Rgba);
    let by_the_metre = dpi.map(|dpi| (f64::from(dpi) / 0.0254).round() as u32);
    encoder.set_pixel_dims(by_the_metre.map(|dots| png::PixelDimensions {
        xppu: dots,
        yppu: dots,
        unit: png::Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(canvas.data())?;
    Ok(bytes)
}
