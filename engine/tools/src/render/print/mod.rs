//! A printable adventure. Each page is an SVG whose unit is a tenth of a point, and `pdf` binds them.

mod cut_outs;
mod flow;
mod key_pages;
mod map_pages;
mod pdf;

use delvekit_game::game::Adventure;
use delvekit_game::language::translate_name;
use delvekit_game::limits::PRINTED_PAGES;
use delvekit_game::problem::Problem;

use super::Drawn;
use super::chart::{Chart, Reader};
use super::key::Key;
use super::sheet::Sheet;
use super::svg::Page;
use map_pages::Tiling;

const INCH: f64 = 720.0;
const MARGIN: f64 = INCH / 2.0;
const FAINT: &str = "#77716a";
/// Pixels an inch, for a pack's pictures.
const SHARPNESS: u32 = 150;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    fn size(self) -> [f64; 2] {
        match self {
            Paper::A4 => [5953.0, 8419.0],
            Paper::Letter => [6120.0, 7920.0],
        }
    }
}

/// A part of one of the book's maps, on a page.
struct Inset {
    map: usize,
    /// The left, top, width and height of the part of the page that it fills.
    frame: [f64; 4],
    /// Where the map's top left would be, and how large a square is.
    origin: [f64; 2],
    square: f64,
}

struct Leaf<'a> {
    sheet: Sheet<'a>,
    size: [f64; 2],
    inset: Option<Inset>,
    /// What its foot calls it.
    part: String,
}

struct Book<'a> {
    adventure: &'a Adventure,
    paper: Paper,
    /// Each as an SVG, with its size in squares.
    maps: Vec<(String, [i32; 2])>,
    leaves: Vec<Leaf<'a>>,
    warnings: Vec<String>,
}

impl<'a> Book<'a> {
    fn new_page(&mut self, part: &str) -> &mut Leaf<'a> {
        let sheet = Sheet::new(self.adventure, Some(SHARPNESS));
        self.leaves.push(Leaf { sheet, size: self.paper.size(), inset: None, part: part.to_owned() });
        self.page()
    }

    /// The latest page.
    fn page(&mut self) -> &mut Leaf<'a> {
        let last = self.leaves.len() - 1;
        &mut self.leaves[last]
    }

    /// Gives its place among the maps.
    fn add_map(&mut self, chart: &Chart, key: Option<&Key>) -> usize {
        let page = Page::draw(chart, Sheet::new(self.adventure, Some(SHARPNESS)), key);
        self.maps.push((page.text(100, ""), page.size));
        self.warnings.extend(page.sheet.warnings);
        self.maps.len() - 1
    }
}

fn too_long(pages: usize) -> Result<(), Box<Problem>> {
    let cause =
        format!("this would take {pages} pages, and a PDF has at most {PRINTED_PAGES}; draw it as a PNG or an SVG");
    if pages > PRINTED_PAGES { Err(Problem::new(cause).into()) } else { Ok(()) }
}

/// The referee's has the secrets too: the key, the rooms behind secret doors, and whatever is hidden or yet to be found.
pub fn print(adventure: &Adventure, paper: Paper, is_referees: bool, with_key: bool) -> Result<Drawn, Box<Problem>> {
    let players = Chart::of(adventure, Reader::Players)?;
    let tiling = Tiling::of(&players);
    too_long(tiling.tiles.len())?;
    let referees = is_referees.then(|| Chart::of(adventure, Reader::Referee)).transpose()?;
    let mut book = Book { adventure, paper, maps: Vec::new(), leaves: Vec::new(), warnings: Vec::new() };
    if let Some(chart) = referees.as_ref().filter(|_| with_key) {
        book.add_key(chart)?;
    }
    book.add_map_pages(&players, &tiling);
    if is_referees {
        book.add_secret_rooms(&players, &Chart::of(adventure, Reader::Tabletop)?, &tiling);
    }
    book.add_party(&players)?;
    book.add_cut_outs(referees.as_ref().unwrap_or(&players));
    let pages = book.leaves.len();
    too_long(pages)?;
    let bytes = book
        .bind(&translate_name(&players.dungeon.name))
        .map_err(|cause| Problem::new(format!("cannot print this: {cause}")))?;
    book.warnings.sort();
    book.warnings.dedup();
    Ok(Drawn { bytes, size: players.size(), scale: SHARPNESS, pages: Some(pages), warnings: book.warnings })
}
