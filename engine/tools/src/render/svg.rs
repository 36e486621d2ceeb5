//! A chart in ink on white paper, as one SVG that needs no other file. Its unit is a hundredth of a square.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use delvekit_game::game::{Adventure, Look};
use delvekit_game::grid::{Edge, Rect, Square, runs};
use delvekit_game::limits::PICTURE_SIDE;
use delvekit_game::pack::MAKER;

use super::chart::{Chart, Reader, Sort, Symbol};
use super::key;
use crate::icons::icon_paths;
use crate::pictures::{draw_picture, encode_png, is_upright_painting};

const INK: &str = "#23201c";
const PAPER: &str = "#fff";
const FLOOR: &str = "#fbf7ec";
const GRID: &str = "#c9c1ad";
const WOOD: &str = "#8a5a22";
const HERO: &str = "#1f6fb2";
const FOE: &str = "#b8352b";
const SECRET: &str = "#7444b8";
/// Squares across the narrowest page that has a key.
const KEY_WIDTH: i32 = 12;
/// Squares across the largest token whose picture is still sharp.
const TOKEN_SQUARES: i32 = 3;

/// Text that stays text in XML, which cannot hold control characters even as references.
fn escaped(text: &str) -> String {
    let shown = |letter: char| match letter {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(letter)),
        '\n' | '\t' => letter.to_string(),
        _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => "\u{fffd}".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(shown).collect()
}

fn hex([red, green, blue]: [u8; 3]) -> String {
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

pub struct Page<'a> {
    chart: &'a Chart,
    adventure: &'a Adventure,
    /// Pixels a square, at most, if the page is to become a PNG.
    pixels: Option<u32>,
    /// The pictures that could not be drawn, and why.
    pub warnings: Vec<String>,
    /// In squares.
    pub size: [i32; 2],
    /// Each icon and picture once, and the number of each by its name.
    symbols: String,
    numbers: BTreeMap<String, Option<usize>>,
    body: String,
}

impl<'a> Page<'a> {
    pub fn draw(chart: &'a Chart, adventure: &'a Adventure, with_key: bool, pixels: Option<u32>) -> Page<'a> {
        let size = chart.size();
        let (symbols, numbers, body) = Default::default();
        let mut page = Page { chart, adventure, pixels, warnings: Vec::new(), size, symbols, numbers, body };
        page.ground();
        let mut pieces: Vec<&Symbol> = chart.shown().collect();
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.sort));
        for piece in pieces {
            match piece.sort {
                Sort::Door => page.door(piece, chart.leaf(piece).map(|end| end.map(|along| along * 100.0)), 100.0),
                _ => page.token(piece, page.middle(piece.area), f64::from(piece.area.width()) * 100.0),
            }
        }
        if chart.reader == Reader::Referee {
            let notes = if with_key { key::notes(chart) } else { Vec::new() };
            page.marks(&notes);
            with_key.then(|| page.key(&notes));
        }
        page
    }

    /// With so many of a unit to a square.
    pub fn text(&self, scale: u32, unit: &str) -> String {
        let [wide, high] = self.size.map(|side| side * 100);
        let [width, height] = self.size.map(|side| i64::from(side) * i64::from(scale));
        let title = escaped(&self.chart.dungeon.name);
        let symbols = &self.symbols;
        let body = &self.body;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}{unit}" height="{height}{unit}" viewBox="0 0 {wide} {high}" font-family="Inter, sans-serif">
<!-- {MAKER} -->
<title>{title}</title>
<defs>
{symbols}</defs>
<rect width="{wide}" height="{high}" fill="{PAPER}"/>
{body}</svg>
"#
        )
    }

    fn add(&mut self, element: String) {
        self.body += &(element + "\n");
    }

    fn corner(&self, at: Square) -> [i32; 2] {
        [at.x - self.chart.bounds.min.x, at.y - self.chart.bounds.min.y].map(|squares| squares * 100)
    }

    fn middle(&self, area: Rect) -> [f64; 2] {
        self.chart.middle(area).map(|squares| squares * 100.0)
    }

    /// A path through some points of the lattice's drawing.
    fn through(&self, points: impl IntoIterator<Item = [f32; 2]>) -> String {
        let points = points.into_iter().map(|point| self.chart.point(point).map(|squares| squares * 100.0));
        format!("M{}", points.map(|[x, y]| format!("{x:.0} {y:.0}")).collect::<Vec<_>>().join("L"))
    }

    fn fill(&mut self, squares: impl Iterator<Item = Square>, style: &str) {
        let lattice = self.chart.dungeon.layout.lattice;
        let hex = |at: Square| {
            let [x, y] = lattice.centre(at);
            self.through(lattice.corners().into_iter().map(|[dx, dy]| [x + dx, y + dy])) + "z"
        };
        let row = |(at, _, length): (Square, Edge, i32)| {
            let ([x, y], length) = (self.corner(at), length * 100);
            format!("M{x} {y}h{length}v100h-{length}z")
        };
        let path: String = match lattice.is_hexes() {
            true => squares.map(hex).collect(),
            false => runs(squares.map(|at| (at, Edge::North)).collect()).into_iter().map(row).collect(),
        };
        (!path.is_empty()).then(|| self.add(format!(r#"<path d="{path}" {style}/>"#)));
    }

    /// A path along those sides of the floor's hexes that have such a hex beyond them.
    fn hex_sides(&self, is_beyond: impl Fn(Square, Square) -> bool) -> String {
        let lattice = self.chart.dungeon.layout.lattice;
        let floor = self.chart.bounds.squares().filter(|at| self.chart.is_floor(*at));
        let pairs = floor.flat_map(|at| lattice.sides(at).map(move |other| (at, other)));
        pairs
            .filter(|(at, other)| is_beyond(*at, *other))
            .map(|(at, other)| self.through(lattice.shared_side(at, other)))
            .collect()
    }

    /// A path along edges of squares.
    fn along(&self, edges: BTreeSet<(Square, Edge)>) -> String {
        let line = |(at, edge, length): (Square, Edge, i32)| {
            let [x, y] = self.corner(at);
            format!("M{x} {y}{}{}", if edge == Edge::North { 'h' } else { 'v' }, length * 100)
        };
        runs(edges).into_iter().map(line).collect()
    }

    fn stroke(&mut self, path: &str, ink: &str, width: i32, cap: &str) {
        (!path.is_empty()).then(|| {
            self.add(format!(
                r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" stroke-linecap="{cap}"/>"#
            ))
        });
    }

    fn ground(&mut self) {
        let chart = self.chart;
        let picture = chart.background.as_ref().and_then(|background| {
            let area = background.area;
            Some((area, self.art(&background.art, area.width().max(area.height()))?))
        });
        let is_pictured = |at: Square| picture.as_ref().is_some_and(|(area, _)| area.contains(at));
        let floor = || chart.bounds.squares().filter(|at| chart.is_floor(*at));
        let mut walls = chart.outline(&chart.floor);
        walls.extend(chart.false_walls());
        walls.retain(|(at, edge)| {
            chart.reader == Reader::Referee || !is_pictured(*at) && !is_pictured(edge.beyond(*at))
        });
        let joints = floor().filter(|at| !is_pictured(*at)).flat_map(|at| [(at, Edge::North), (at, Edge::West)]);
        let (walls, joints, cap) = match chart.dungeon.layout.lattice.is_hexes() {
            true => (
                self.hex_sides(|_, other| !chart.is_floor(other)),
                self.hex_sides(|at, other| at < other && !is_pictured(at)),
                "round",
            ),
            false => (self.along(walls), self.along(joints.collect()), "square"),
        };
        self.stroke(&walls, "#e3dfd6", 84, "round");
        self.stroke(&walls, "#bdb7ab", 44, "round");
        self.fill(floor(), &format!(r#"fill="{FLOOR}""#));
        if let Some((area, url)) = &picture {
            let corners = chart.dungeon.layout.lattice.extent(*area);
            let [[x, y], [right, bottom]] = corners.map(|at| chart.point(at).map(|squares| (squares * 100.0).round()));
            let (wide, high) = (right - x, bottom - y);
            self.add(format!(r#"<image x="{x}" y="{y}" width="{wide}" height="{high}" preserveAspectRatio="none" xlink:href="{url}"/>"#));
            let unknown = |at: &Square| chart.open.get(*at) == Some(&true) && !chart.is_floor(*at) && is_pictured(*at);
            self.fill(
                chart.bounds.squares().filter(unknown).filter(|_| chart.reader == Reader::Players),
                &format!(r#"fill="{INK}""#),
            );
        }
        for (look, squares) in chart.terrain.values() {
            let tint = look.color.map(|color| format!(r#"fill="{}" fill-opacity=".4""#, hex(color)));
            if let Some(tint) = tint {
                self.fill(squares.iter().copied(), &tint);
            }
            squares.iter().for_each(|at| _ = self.picture(look, self.middle(Rect::sized(*at, 1)), 46.0, "#6f6a60"));
        }
        self.stroke(&joints, GRID, 2, "butt");
        self.stroke(&walls, INK, 12, cap);
        let stairs = Look::of_icon("stairs");
        for at in chart.dungeon.layout.links.keys().filter(|at| chart.is_floor(**at)) {
            self.picture(&stairs, self.middle(Rect::sized(*at, 1)), 70.0, INK);
        }
    }

    /// The address of a pack's picture that covers so many squares.
    fn art(&mut self, art: &str, squares: i32) -> Option<String> {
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
    fn picture(&mut self, look: &Look, [x, y]: [f64; 2], side: f64, ink: &str) -> bool {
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
    fn words(&mut self, text: &str, [x, y]: [f64; 2], size: f64, ink: &str, anchor: &str) {
        let (y, text) = (y + size * 0.36, escaped(text));
        self.add(format!(
            r#"<text x="{x:.0}" y="{y:.0}" font-size="{size:.0}" fill="{ink}" text-anchor="{anchor}">{text}</text>"#
        ));
    }

    fn disc(&mut self, [x, y]: [f64; 2], radius: f64, fill: &str, rim: &str, dashed: bool) {
        let width = radius * 0.15;
        let dashes = if dashed { radius * 0.3 } else { 0.0 };
        self.add(format!(
            r#"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.0}" fill="{fill}" stroke="{rim}" stroke-width="{width:.0}" stroke-dasharray="{dashes:.0}"/>"#
        ));
    }

    fn token(&mut self, piece: &Symbol, at: [f64; 2], side: f64) {
        let ink = match piece.sort {
            Sort::Hero => HERO,
            Sort::Creature | Sort::Trap => FOE,
            _ => WOOD,
        };
        let is_round = piece.sort <= Sort::Creature;
        // Tokens' art is drawn for a dark table.
        let is_dark = is_round || piece.look.art.is_some();
        if is_dark || piece.hidden {
            self.disc(at, side * 0.41, if is_dark { INK } else { FLOOR }, ink, piece.hidden);
        }
        let ink = if is_dark { PAPER } else { ink };
        let side = side * if is_dark || piece.hidden { 0.58 } else { 0.7 };
        if !self.picture(&piece.look, at, side, ink) {
            self.words(&piece.name.chars().take(2).collect::<String>(), at, side * 0.6, ink, "middle");
        }
    }

    fn door(&mut self, door: &Symbol, [[left, top], [right, bottom]]: [[f64; 2]; 2], side: f64) {
        let ink = if door.hidden { SECRET } else { INK };
        let middle = [(left + right) / 2.0, (top + bottom) / 2.0];
        self.add(format!(
            r#"<path d="M{left:.0} {top:.0}L{right:.0} {bottom:.0}" stroke="{ink}" stroke-width="{:.0}"/>"#,
            side * 0.1
        ));
        let [wide, high] = [right - left, bottom - top].map(|length| (length - side * 0.28).max(side * 0.28));
        let x = middle[0] - wide / 2.0;
        let y = middle[1] - high / 2.0;
        let fill = if door.open { PAPER } else { "#e2c08d" };
        let width = side * 0.05;
        self.add(format!(r#"<rect x="{x:.0}" y="{y:.0}" width="{wide:.0}" height="{high:.0}" fill="{fill}" stroke="{ink}" stroke-width="{width:.0}"/>"#));
        let letters: String = [(door.hidden, 'S'), (door.locked, 'L')]
            .iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, letter)| letter)
            .collect();
        if self.chart.reader == Reader::Referee && !letters.is_empty() {
            self.disc(middle, side * 0.21, PAPER, ink, false);
            self.words(&letters, middle, side * 0.25, ink, "middle");
        }
    }

    fn number(&mut self, text: &str, at: [f64; 2], radius: f64) {
        self.disc(at, radius, SECRET, PAPER, false);
        self.words(text, at, radius * if text.len() > 2 { 0.85 } else { 1.15 }, PAPER, "middle");
    }

    /// Puzzles' steps, links and notes.
    fn marks(&mut self, notes: &[key::Note]) {
        let dungeon = self.chart.dungeon.clone();
        for (index, at) in dungeon
            .puzzles
            .iter()
            .flat_map(|puzzle| puzzle.steps.iter().enumerate())
            .filter_map(|(index, step)| Some((index, step.as_square()?)))
        {
            let middle = self.middle(Rect::sized(at, 1));
            self.disc(middle, 34.0, "none", SECRET, true);
            self.words(&(index + 1).to_string(), middle, 38.0, SECRET, "middle");
        }
        let links = dungeon
            .layout
            .links
            .iter()
            .flat_map(|(from, ends)| ends.iter().map(move |to| (from.min(to), from.max(to))));
        for (from, to) in links.collect::<BTreeSet<_>>() {
            let [[x, y], [to_x, to_y]] = [from, to].map(|at| self.middle(Rect::sized(*at, 1)));
            self.add(format!(
                r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{SECRET}" stroke-width="3" stroke-dasharray="14"/>"#
            ));
        }
        let mut crowd: BTreeMap<Square, f64> = BTreeMap::new();
        for (index, note) in notes.iter().enumerate() {
            let [x, y] = self.middle(Rect::sized(note.at, 1));
            let earlier = crowd.entry(note.at).or_default();
            self.number(&(index + 1).to_string(), [x + 34.0 + *earlier * 44.0, y - 34.0], 24.0);
            *earlier += 1.0;
        }
    }

    /// In whole rows of squares below the map, so that the grid still fits the page.
    fn key(&mut self, notes: &[key::Note]) {
        self.size[0] = self.size[0].max(KEY_WIDTH);
        let chart = self.chart;
        let width = f64::from(self.size[0] * 100);
        let size = (width / 70.0).max(30.0);
        let margin = size * 1.5;
        let mut y = f64::from(self.size[1] * 100) + size * 2.0;
        self.words(&chart.dungeon.name, [margin, y], size * 1.7, INK, "start");
        let legend = key::legend(chart);
        let room = width - 2.0 * margin;
        let widest =
            legend.iter().map(|(_, line)| line.chars().count()).max().unwrap_or(0) as f64 * size * 0.55 + size * 3.5;
        y += size * 0.6;
        for row in legend.chunks(((room / widest) as usize).max(1)) {
            y += size * 2.3;
            for (column, (piece, line)) in row.iter().enumerate() {
                let x = margin + size + column as f64 * widest;
                match piece.sort {
                    Sort::Door => self.door(piece, [[x - size, y], [x + size, y]], size * 2.4),
                    _ => self.token(piece, [x, y], size * 2.3),
                }
                self.words(line, [x + size * 1.6, y], size, INK, "start");
            }
        }
        y += size * 0.6;
        for (index, note) in notes.iter().enumerate() {
            self.number(&(index + 1).to_string(), [margin + size, y + size * 1.9], size * 0.8);
            y += size * 0.5;
            for line in key::wrapped(&note.text, ((room - size * 2.6) / (size * 0.53)) as usize) {
                y += size * 1.4;
                self.words(&line, [margin + size * 2.6, y], size, INK, "start");
            }
        }
        self.size[1] = ((y + margin) / 100.0).ceil() as i32;
    }
}
