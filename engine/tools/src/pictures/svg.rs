//! Draws an SVG within limits. A few bytes of filter can ask for hours of work, so the work is estimated first.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, mpsc};

use delvekit_game::limits::{DRAWING_TIME, DRAWING_WORK};
use delvekit_game::pack::decode;
use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::filter::Kind;
use resvg::usvg::fontdb::{Database, Family, Query};
use resvg::usvg::{Group, ImageKind, Node, Options, Paint, Tree};

use super::painting::{decode_painting, encode_png, is_upright_painting};

/// Pixels along a side of the coarsest drawing that is worth making.
const COARSEST: u32 = 16;
/// The parser and the renderer recurse through the groups, of which the parser allows about a thousand levels.
const STACK_BYTES: usize = 256 << 20;

pub struct Drawn {
    pub image: RgbaImage,
    /// Names the letters that no font has, if there are any.
    pub missing_letters: Option<String>,
}

/// Our own typeface, and the system's for the letters that it lacks.
static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    let own = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone())).unwrap_or_default();
    fonts.load_system_fonts();
    fonts.set_sans_serif_family(&own);
    // It is what any family that is missing falls back on.
    if fonts.query(&Query { families: &[Family::Serif], ..Query::default() }).is_none() {
        fonts.set_serif_family(own);
    }
    Arc::new(fonts)
});

/// An SVG may refer to no file, and hold only paintings.
fn parse(text: &str) -> Result<Tree, String> {
    let mut options = Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    options.image_href_resolver.resolve_data = Box::new(|_, bytes: Arc<Vec<u8>>, _| {
        if !is_upright_painting(&bytes) {
            let upright = decode_painting(&bytes).ok()?.into_rgba8();
            return Some(ImageKind::PNG(encode_png(&upright).ok()?.into()));
        }
        match image::guess_format(&bytes).ok()? {
            ImageFormat::Png => Some(ImageKind::PNG(bytes)),
            ImageFormat::Jpeg => Some(ImageKind::JPEG(bytes)),
            ImageFormat::WebP => Some(ImageKind::WEBP(bytes)),
            _ => None,
        }
    });
    // Listing the system's fonts takes a while, and most pictures have no text.
    if text.contains("text>") {
        options.fontdb = FONTS.clone();
    }
    Tree::from_str(text, &options).map_err(|error| error.to_string())
}

/// The scale at which a drawing's longer side has so many pixels.
fn scale_for(tree: &Tree, side: u32) -> f32 {
    side as f32 / tree.size().width().max(tree.size().height())
}

fn render(tree: &Tree, scale: f32) -> Result<Drawn, String> {
    let size = [tree.size().width(), tree.size().height()];
    let [width, height] = size.map(|side| (side * scale).round().max(1.0) as u32);
    let mut canvas = Pixmap::new(width, height).ok_or("it is too large")?;
    let fit = Transform::from_scale(width as f32 / size[0], height as f32 / size[1]);
    resvg::render(tree, fit, &mut canvas.as_mut());
    let image = RgbaImage::from_raw(width, height, canvas.take_demultiplied()).ok_or("it is too large")?;

    let mut letters = BTreeSet::new();
    find_missing_letters(tree.root(), &mut letters);
    let named: String = letters.iter().take(20).map(String::as_str).collect();
    let missing_letters = (!letters.is_empty()).then(|| format!("no font on this system has the letters `{named}`"));
    Ok(Drawn { image, missing_letters })
}

fn find_missing_letters(group: &Group, letters: &mut BTreeSet<String>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => find_missing_letters(inner, letters),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                letters.extend(glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.clone()));
            }
            _ => {}
        }
    }
}

/// Draws one of our own, with no limit. Without a `side`, it has the size that it states.
pub fn draw_trusted_svg(text: &str, side: Option<u32>) -> Result<Drawn, String> {
    let tree = parse(text)?;
    render(&tree, side.map_or(1.0, |side| scale_for(&tree, side)))
}

/// Draws a stranger's, with so many pixels along its longer side, or fewer if those would take too long.
pub fn draw(bytes: &[u8], mut side: u32) -> Result<Drawn, String> {
    let text = decode(bytes);
    let mut work = move || {
        let tree = parse(&text)?;
        while !Estimate::allows(&tree, side) {
            if side <= COARSEST {
                return Err(format!("even at its coarsest it takes more than {DRAWING_WORK} pixel operations"));
            }
            side = (side * 3 / 4).max(COARSEST);
        }
        render(&tree, scale_for(&tree, side))
    };
    // The library cannot be interrupted. If the estimate is wrong, its thread is left to finish alone.
    let (sender, receiver) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(move || sender.send(work()).ok()).map_err(|error| error.to_string())?;
    receiver.recv_timeout(DRAWING_TIME).map_err(|error| match error {
        mpsc::RecvTimeoutError::Timeout => format!("drawing it takes more than {DRAWING_TIME:?}"),
        mpsc::RecvTimeoutError::Disconnected => "the library that draws SVG has failed on it".to_owned(),
    })?
}

/// Counts down the pixel operations that a drawing may take. The weights are rough.
struct Estimate {
    left: f64,
    /// Pixels in the whole picture.
    canvas: f32,
}

/// What any shape costs, however small.
const A_SHAPE: f32 = 500.0;
/// The renderer cuts a layer to five times the picture's width and height.
const LARGEST_LAYER: f32 = 25.0;

impl Estimate {
    fn allows(tree: &Tree, side: u32) -> bool {
        let mut estimate = Estimate { left: DRAWING_WORK as f64, canvas: (side as f32).powi(2) };
        estimate.group(tree.root(), scale_for(tree, side));
        estimate.left > 0.0
    }

    fn spend(&mut self, operations: f32) {
        self.left -= f64::from(operations);
    }

    /// `scale` is the pixels to a unit outside the group.
    fn group(&mut self, group: &Group, scale: f32) {
        let (across, down) = group.transform().get_scale();
        let scale = scale * across.max(down);
        if let Some(layer) = group.layer_bounding_box().filter(|_| group.should_isolate()) {
            let pixels = (layer.width() * layer.height() * scale * scale).min(LARGEST_LAYER * self.canvas);
            let primitives = group.filters().iter().flat_map(|filter| filter.primitives());
            self.spend(pixels * (2.0 + primitives.map(|one| filter_weight(one.kind(), scale, pixels)).sum::<f32>()));
        }
        for node in group.children() {
            // Masks and patterns may refer to one another many times over, so the count stops when it has run out.
            if self.left <= 0.0 || self.left.is_nan() {
                return;
            }
            self.node(node, scale);
        }
    }

    fn node(&mut self, node: &Node, scale: f32) {
        self.spend(A_SHAPE);
        node.subroots(|inner| self.group(inner, scale));
        let pixels = node.stroke_bounding_box().map_or(0.0, |area| area.width() * area.height() * scale * scale);
        match node {
            Node::Group(inner) => self.group(inner, scale),
            Node::Image(image) => {
                self.spend(4.0 * pixels.min(self.canvas) + image.size().width() * image.size().height())
            }
            Node::Path(path) => {
                self.spend(pixels.min(self.canvas) / 4.0 + 50.0 * path.data().len() as f32);
                let paints = [path.fill().map(|fill| fill.paint()), path.stroke().map(|stroke| stroke.paint())];
                for paint in paints {
                    if let Some(Paint::Pattern(pattern)) = paint {
                        let (across, down) = pattern.transform().get_scale();
                        self.spend(pattern.rect().width() * across * pattern.rect().height() * down * scale * scale);
                    }
                }
            }
            Node::Text(_) => {}
        }
    }
}

/// Operations for each of a layer's pixels.
fn filter_weight(kind: &Kind, scale: f32, pixels: f32) -> f32 {
    let span = |radius: f32| 2.0 * radius * scale + 1.0;
    40.0 + match kind {
        Kind::Morphology(it) => 2.0 * (span(it.radius_x().get()) * span(it.radius_y().get())).min(pixels),
        Kind::ConvolveMatrix(it) => 5.0 * it.matrix().data().len() as f32,
        Kind::Turbulence(it) => 100.0 * it.num_octaves() as f32,
        _ => 0.0,
    }
}
