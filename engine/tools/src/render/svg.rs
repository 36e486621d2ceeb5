//! A chart in ink on white paper, as one SVG that needs no other file. Its unit is a hundredth of a square.

use std::collections::BTreeSet;

use delvekit_game::game::Look;
use delvekit_game::grid::{Edge, Rect, Square, runs};
use delvekit_game::language::translate_name;

use super::chart::{Chart, Reader, Sort, Symbol};
use super::key::{Key, legend};
use super::lettering::wrapped;
use super::sheet::{FOE, HERO, INK, PAPER, SECRET, Sheet, hex};

const FLOOR: &str = "#fbf7ec";
const GRID: &str = "#c9c1ad";
const WOOD: &str = "#8a5a22";
/// Squares across the narrowest page that has a key.
const KEY_WIDTH: i32 = 12;

pub struct Page<'a> {
    chart: &'a Chart,
    pub sheet: Sheet<'a>,
    /// In squares.
    pub size: [i32; 2],
}

impl<'a> Page<'a> {
    /// A `key` has its rooms numbered on the map.
    pub fn draw(chart: &'a Chart, sheet: Sheet<'a>, key: Option<&Key>) -> Page<'a> {
        let mut page = Page { chart, sheet, size: chart.size() };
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
            page.marks(key);
        }
        page
    }

    /// With so many of a unit to a square.
    pub fn text(&self, scale: u32, unit: &str) -> String {
        let shown = self.size.map(|side| format!("{}{unit}", i64::from(side) * i64::from(scale)));
        self.sheet.text(&self.chart.dungeon.name, self.size.map(|side| f64::from(side * 100)), shown, true)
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
        (!path.is_empty()).then(|| self.sheet.add(format!(r#"<path d="{path}" {style}/>"#)));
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

    fn ground(&mut self) {
        let chart = self.chart;
        let picture = chart.background.as_ref().and_then(|background| {
            let area = background.area;
            Some((area, self.sheet.art(&background.art, area.width().max(area.height()))?))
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
        self.sheet.stroke(&walls, "#e3dfd6", 84, "round");
        self.sheet.stroke(&walls, "#bdb7ab", 44, "round");
        self.fill(floor(), &format!(r#"fill="{FLOOR}""#));
        if let Some((area, url)) = &picture {
            let corners = chart.dungeon.layout.lattice.extent(*area);
            let [[x, y], [right, bottom]] = corners.map(|at| chart.point(at).map(|squares| (squares * 100.0).round()));
            let (wide, high) = (right - x, bottom - y);
            self.sheet.add(format!(r#"<image x="{x}" y="{y}" width="{wide}" height="{high}" preserveAspectRatio="none" xlink:href="{url}"/>"#));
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
            squares
                .iter()
                .for_each(|at| _ = self.sheet.picture(look, self.middle(Rect::sized(*at, 1)), 46.0, "#6f6a60"));
        }
        self.sheet.stroke(&joints, GRID, 2, "butt");
        self.sheet.stroke(&walls, INK, 12, cap);
        for (at, icon) in chart.runes() {
            self.sheet.picture(&Look::of_icon(icon), self.middle(Rect::sized(at, 1)), 66.0, SECRET);
        }
        let stairs = Look::of_icon("stairs");
        let marked: BTreeSet<Square> =
            chart.shown().filter(|it| it.sort == Sort::Counter).map(|it| it.area.min).collect();
        for at in chart.dungeon.layout.links.keys().filter(|at| chart.is_floor(**at) && !marked.contains(at)) {
            self.sheet.picture(&stairs, self.middle(Rect::sized(*at, 1)), 70.0, INK);
        }
    }

    fn token(&mut self, piece: &Symbol, at: [f64; 2], side: f64) {
        self.face(piece, at, side);
        if piece.locked && self.chart.reader == Reader::Referee {
            self.badge("L", at.map(|along| along + side * 0.28), side, INK);
        }
    }

    fn badge(&mut self, letters: &str, at: [f64; 2], side: f64, ink: &str) {
        self.sheet.disc(at, side * 0.21, PAPER, ink, false);
        self.sheet.words(letters, at, side * 0.25, ink, "middle");
    }

    fn face(&mut self, piece: &Symbol, at: [f64; 2], side: f64) {
        let ink = match piece.sort {
            Sort::Hero => HERO,
            Sort::Creature | Sort::Trap => FOE,
            _ => WOOD,
        };
        let is_round = piece.sort <= Sort::Creature;
        // Tokens' art is drawn for a dark table.
        let is_dark = is_round || piece.look.art.is_some();
        if is_dark || piece.hidden {
            self.sheet.disc(at, side * 0.41, if is_dark { INK } else { FLOOR }, ink, piece.hidden);
        }
        let ink = if is_dark { PAPER } else { ink };
        let side = side * if is_dark || piece.hidden { 0.58 } else { 0.7 };
        if !self.sheet.picture(&piece.look, at, side, ink) {
            self.sheet.words(&piece.name.chars().take(2).collect::<String>(), at, side * 0.6, ink, "middle");
        }
    }

    fn door(&mut self, door: &Symbol, [[left, top], [right, bottom]]: [[f64; 2]; 2], side: f64) {
        let ink = if door.hidden { SECRET } else { INK };
        let middle = [(left + right) / 2.0, (top + bottom) / 2.0];
        let width = side * 0.1;
        if door.is_barred {
            for share in [0.2, 0.4, 0.6, 0.8] {
                let at = [left + share * (right - left), top + share * (bottom - top)];
                self.sheet.disc(at, width / 2.0, ink, ink, false);
            }
        } else {
            self.sheet.add(format!(
                r#"<path d="M{left:.0} {top:.0}L{right:.0} {bottom:.0}" stroke="{ink}" stroke-width="{width:.0}"/>"#
            ));
            let [wide, high] = [right - left, bottom - top].map(|length| (length - side * 0.28).max(side * 0.28));
            let (x, y, width) = (middle[0] - wide / 2.0, middle[1] - high / 2.0, width / 2.0);
            let fill = if door.open { PAPER } else { "#e2c08d" };
            self.sheet.add(format!(r#"<rect x="{x:.0}" y="{y:.0}" width="{wide:.0}" height="{high:.0}" fill="{fill}" stroke="{ink}" stroke-width="{width:.0}"/>"#));
        }
        let letters: String = [(door.hidden, 'S'), (door.locked, 'L')]
            .iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, letter)| letter)
            .collect();
        if self.chart.reader == Reader::Referee && !letters.is_empty() {
            self.badge(&letters, middle, side, ink);
        }
    }

    fn number(&mut self, text: &str, at: [f64; 2], radius: f64) {
        self.sheet.disc(at, radius, INK, PAPER, false);
        self.sheet.words(text, at, radius * if text.len() > 2 { 0.85 } else { 1.15 }, PAPER, "middle");
    }

    /// The order of puzzles' steps, links, and the numbers of rooms.
    fn marks(&mut self, key: Option<&Key>) {
        let dungeon = self.chart.dungeon.clone();
        for (index, at) in dungeon
            .puzzles
            .iter()
            .flat_map(|puzzle| puzzle.steps.iter().enumerate())
            .filter_map(|(index, step)| Some((index, step.as_square()?)))
        {
            let middle = self.middle(Rect::sized(at, 1));
            let corner = [middle[0] + 32.0, middle[1] - 32.0];
            self.sheet.disc(corner, 19.0, PAPER, SECRET, false);
            self.sheet.words(&(index + 1).to_string(), corner, 26.0, SECRET, "middle");
        }
        let links = dungeon
            .layout
            .links
            .iter()
            .flat_map(|(from, ends)| ends.iter().map(move |to| (from.min(to), from.max(to))));
        for (from, to) in links.collect::<BTreeSet<_>>() {
            let [[x, y], [to_x, to_y]] = [from, to].map(|at| self.middle(Rect::sized(*at, 1)));
            self.sheet.add(format!(
                r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{SECRET}" stroke-width="3" stroke-dasharray="14"/>"#
            ));
        }
        let radius = (f64::from(self.size[0].max(self.size[1])) * 1.5).max(40.0);
        for (room, _) in key.iter().flat_map(|key| &key.rooms) {
            self.number(&room.number, self.middle(Rect::sized(room.at, 1)), radius);
        }
    }

    /// In whole rows of squares below the map, so that the grid still fits the page.
    pub fn add_key(&mut self, key: &Key) {
        self.size[0] = self.size[0].max(KEY_WIDTH);
        let chart = self.chart;
        let width = f64::from(self.size[0] * 100);
        let size = (width / 70.0).max(30.0);
        let margin = size * 1.5;
        let mut y = f64::from(self.size[1] * 100) + size * 2.0;
        self.sheet.words(&translate_name(&chart.dungeon.name), [margin, y], size * 1.7, INK, "start");
        let legend = legend(chart);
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
                self.sheet.words(line, [x + size * 1.6, y], size, INK, "start");
            }
        }
        y += size * 0.6;
        let numbered = key.rooms.iter().map(|(room, entries)| (Some(room), entries));
        for (place, entries) in numbered.chain([(None, &key.anywhere)]) {
            let label = place.into_iter().flat_map(|room| room.name.iter().chain(&room.notes)).cloned();
            let unseen = entries.iter().filter(|entry| entry.is_unseen);
            let told = unseen.map(|entry| format!("{} {}", entry.name, entry.sentence.run_on()).trim().to_owned());
            let paragraphs: Vec<String> = label.chain(told).collect();
            if let Some(room) = place.filter(|_| !paragraphs.is_empty()) {
                self.number(&room.number, [margin + size, y + size * 1.9], size * 0.8);
            }
            for paragraph in paragraphs {
                y += size * 0.5;
                for line in wrapped(&paragraph, room / size - 2.6, 0.0) {
                    y += size * 1.4;
                    self.sheet.words(&line, [margin + size * 2.6, y], size, INK, "start");
                }
            }
        }
        self.size[1] = ((y + margin) / 100.0).ceil() as i32;
    }
}
