//! An SVG that needs no other file, as it is being drawn.

use std::collections::BTreeMap;

use base64::Engine;
use delvekit_game::game::{Adventure, Look};
use delvekit_game::limits::PICTURE_SIDE;
use delvekit_game::pack::MAKER;

use crate::icons::icon_paths;
use crate::pictures::{draw_picture, encode_png, is_upright_painting};

pub const INK: &str = "#23201c";
pub const PAPER: &str = "#fff";
pub const HERO: &str = "#1f6fb2";
pub const FOE: &str = "#b8352b";
pub const SECRET: &str = "#7444b8";
/// Squares across the largest token whose picture is still sharp.
const TOKEN_SQUARES: i32 = 3;

/// Text that stays text in XML, which cannot hold control characters even as references.
pub fn escaped(text: &str) -> String {
    let shown = |letter: char| match letter {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(letter)),
        '\n' | '\t' => letter.to_string(),
        _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => "\u{fffd}".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(shown).collect()
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A pack's picture, to be held in ours. One that is to be drawn by us at so many pixels is drawn now, within its limits.
fn data_url(bytes: &[u8], pixels: Option<u32>) -> Result<String, String> {
    let url = |sort: &str, bytes: &[u8]| {
        format!("data:{sort};base64,{}", base64::engine::general_purpose::STANDARD.encode(bytes))
    };
    match (pixels, image::guess_format(bytes)) {
        (None, Ok(format)) if is_upright_painting(bytes) => Ok(url(format.to_mime_type(), bytes)),
        (None, Err(_)) => draw_picture(bytes, 1).map(|_| url("image/svg+xml", bytes)),
        _ => {
            let side = pixels.unwrap_or(PICTURE_SIDE).min(PICTURE_SIDE);
            Ok(url("image/png", &encode_png(&draw_picture(bytes, side)?)?))
        }
    }
}

pub struct Sheet<'a> {
    adventure: &'a Adventure,
    /// Pixels a square, at most, if its pictures are to be drawn now.
    pixels: Option<u32>,
    /// The pictures that could not be drawn, and why.
    pub warnings: Vec<String>,
    /// Each icon and picture once, and the number of each by its name.
    symbols: String,
    numbers: BTreeMap<String, Option<usize>>,
    body: String,
}

impl<'a> Sheet<'a> {
    pub fn new(adventure: &'a Adventure, pixels: Option<u32>) -> Sheet<'a> {
        let (warnings, symbols, numbers, body) = Default::default();
        Sheet { adventure, pixels, warnings, symbols, numbers, body }
    }

    /// The whole file: so large in its own units, and shown at a size that has a unit.
    pub fn text(&self, title: &str, [wide, high]: [f64; 2], [width, height]: [String; 2], is_opaque: bool) -> String {
        let paper = if is_opaque { PAPER } else { "none" };
        let (title, symbols, body) = (escaped(title), &self.symbols, &self.body);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {wide} {high}" font-family="Inter, sans-serif">
<!-- {MAKER} -->
<title>{title}</title>
<defs>
{symbols}</defs>
<rect width="{wide}" height="{high}" fill="{paper}"/>
{body}</svg>
"#
        )
    }

    pub fn add(&mut self, element: String) {
        self.body += &(element + "\n");
    }

    pub fn stroke(&mut self, path: &str, ink: &str, width: i32, cap: &str) {
        (!path.is_empty()).then(|| {
            self.add(format!(
                r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" stroke-linecap="{cap}"/>"#
            ))
        });
    }

    /// The address of a pack's picture that covers so many squares.
    pub fn art(&mut self, art: &str, squares: i32) -> Option<String> {
        let pixels = self.pixels.map(|pixels| pixels.saturating_mul(squares as u32));
        let url = data_url(&self.adventure.art(art)?, pixels);
        url.map_err(|cause| self.warnings.push(format!("`{art}` cannot be drawn: {cause}"))).ok()
    }

    fn symbol(&mut self, name: &str, make: impl FnOnce(&mut Self) -> Option<String>) -> Option<usize> {
        if !self.numbers.contains_key(name) {
            let (number, made) = (self.numbers.len(), make(self));
            self.symbols.extend(
                made.iter()
                    .map(|drawing| format!("<symbol id=\"s{number}\" viewBox=\"0 0 24 24\">{drawing}</symbol>\n")),
            );
            self.numbers.insert(name.to_owned(), made.map(|_| number));
        }
        self.numbers[name]
    }

    /// Its art, or else its icon. Gives whether it has either.
    pub fn picture(&mut self, look: &Look, [x, y]: [f64; 2], side: f64, ink: &str) -> bool {
        let image = |url: String| format!(r#"<image width="24" height="24" xlink:href="{url}"/>"#);
        let art = look.art.as_ref().and_then(|art| self.symbol(art, |page| page.art(art, TOKEN_SQUARES).map(image)));
        let number = art
            .or_else(|| look.icon.as_ref().and_then(|icon| self.symbol(icon, |_| icon_paths(icon).map(str::to_owned))));
        let (x, y) = (x - side / 2.0, y - side / 2.0);
        let used = |number| {
            format!(
                r##"<use xlink:href="#s{number}" x="{x:.0}" y="{y:.0}" width="{side:.0}" height="{side:.0}" fill="{ink}"/>"##
            )
        };
        number.map(|number| self.add(used(number))).is_some()
    }

    /// `y` is the middle of its capitals.
    pub fn words(&mut self, text: &str, [x, y]: [f64; 2], size: f64, ink: &str, anchor: &str) {
        let (y, text) = (y + size * 0.36, escaped(text));
        self.add(format!(
            r#"<text x="{x:.0}" y="{y:.0}" font-size="{size:.0}" fill="{ink}" text-anchor="{anchor}">{text}</text>"#
        ));
    }

    pub fn disc(&mut self, [x, y]: [f64; 2], radius: f64, fill: &str, rim: &str, dashed: bool) {
        let width = radius * 0.15;
        let dashes = if dashed { radius * 0.3 } else { 0.0 };
        self.add(format!(
            r#"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.0}" fill="{fill}" stroke="{rim}" stroke-width="{width:.0}" stroke-dasharray="{dashes:.0}"/>"#
        ));
    }
}
