//! Binds a book's pages into a PDF, whose text can be searched.

use std::collections::BTreeSet;
use std::sync::Arc;

use delvekit_game::pack::MAKER;
use krilla::Document;
use krilla::geom::{PathBuilder, Rect, Size, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};
use usvg_for_pdf::{Node, Options, Tree, fontdb};

use super::{Book, FAINT, Inset, MARGIN};

/// A page's units in one point.
const UNITS: f64 = 10.0;

fn draw(surface: &mut Surface, tree: &Tree, [wide, high]: [f64; 2]) -> Option<()> {
    surface.draw_svg(tree, Size::from_wh(wide as f32, high as f32)?, SvgSettings::default())
}

/// A map is in the file once, however many pages show a part of it. Its unit is a square.
fn place(surface: &mut Surface, inset: &Inset, map: &Graphic) -> Option<()> {
    let [left, top, wide, high] = inset.frame.map(|length| (length / UNITS) as f32);
    let [x, y, square] = [inset.origin[0], inset.origin[1], inset.square].map(|length| (length / UNITS) as f32);
    let mut frame = PathBuilder::new();
    frame.push_rect(Rect::from_xywh(left, top, wide, high)?);
    surface.push_clip_path(&frame.finish()?, &FillRule::NonZero);
    surface.push_transform(&Transform::from_row(square / 100.0, 0.0, 0.0, square / 100.0, x, y));
    surface.draw_graphic(map.clone());
    surface.pop();
    surface.pop();
    Some(())
}

fn missing_letters(tree: &Tree) -> impl Iterator<Item = String> {
    let texts =
        tree.root().children().iter().filter_map(|node| if let Node::Text(text) = node { Some(text) } else { None });
    let glyphs = texts.flat_map(|text| text.layouted()).flat_map(|span| &span.positioned_glyphs);
    glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.clone())
}

impl Book<'_> {
    pub(super) fn bind(&mut self, title: &str) -> Result<Vec<u8>, String> {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
        let own = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone())).unwrap_or_default();
        fonts.load_system_fonts();
        fonts.set_sans_serif_family(own);
        let options = Options { fontdb: Arc::new(fonts), ..Options::default() };
        let parse = |text: &str| Tree::from_str(text, &options).map_err(|error| error.to_string());
        let (mut document, mut missing) = (Document::new(), BTreeSet::new());
        document.set_metadata(Metadata::new().title(title.to_owned()).creator(MAKER.to_owned()));
        let mut maps: Vec<Graphic> = Vec::new();
        for (number, leaf) in (1..).zip(&mut self.leaves) {
            let foot = format!("{title} · {} · {number}", leaf.part);
            leaf.sheet.words(&foot, [leaf.size[0] - MARGIN, leaf.size[1] - MARGIN * 0.55], 70.0, FAINT, "end");
            self.warnings.append(&mut leaf.sheet.warnings);
            let size = leaf.size.map(|side| side / UNITS);
            let tree = parse(&leaf.sheet.text(title, leaf.size, leaf.size.map(|side| side.to_string()), false))?;
            missing.extend(missing_letters(&tree));
            let settings = PageSettings::from_wh(size[0] as f32, size[1] as f32).ok_or("a page has no size")?;
            let mut page = document.start_page_with(settings);
            let mut surface = page.surface();
            for (text, squares) in &self.maps[maps.len()..] {
                let mut builder = surface.stream_builder();
                let mut inner = builder.surface();
                draw(&mut inner, &parse(text)?, squares.map(|side| f64::from(side * 100)));
                inner.finish();
                maps.push(Graphic::new(builder.finish(), false));
            }
            leaf.inset.iter().for_each(|inset| _ = place(&mut surface, inset, &maps[inset.map]));
            draw(&mut surface, &tree, size);
            surface.finish();
            page.finish();
        }
        let letters: String = missing.into_iter().take(20).collect();
        self.warnings
            .extend((!letters.is_empty()).then(|| format!("no font on this system has the letters `{letters}`")));
        document.finish().map_err(|error| format!("{error:?}"))
    }
}
