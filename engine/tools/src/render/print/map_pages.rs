//! The players' map at an inch a square, across as many pages as it takes.

use std::collections::BTreeSet;

use delvekit_game::grid::{Rect, Square};
use delvekit_game::language::translate_name;
use delvekit_game::tr;

use super::flow::BODY;
use super::{Book, FAINT, INCH, Inset, MARGIN};
use crate::render::chart::Chart;
use crate::render::sheet::{FOE, INK};

/// The squares across and down an upright page, of either size.
const UPRIGHT: [i32; 2] = [7, 10];

/// A page's row and column.
type Tile = (i32, i32);

pub struct Tiling {
    /// The squares across and down one page.
    span: [i32; 2],
    /// Where the first page begins, in squares from the map's top left.
    start: [f64; 2],
    /// Those with something on them.
    pub tiles: BTreeSet<Tile>,
}

/// Such as `B3`, as in a spreadsheet.
fn label((row, column): Tile) -> String {
    let letters = std::iter::successors(Some(column), |rest| (*rest >= 26).then(|| rest / 26 - 1));
    let letters: Vec<char> = letters.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    format!("{}{}", String::from_iter(letters.into_iter().rev()), row + 1)
}

impl Tiling {
    /// Upright or sideways, whichever takes fewer pages. The walls around the map's edge may be left off, to save more.
    pub fn of(chart: &Chart) -> Tiling {
        let open = chart.bounds.squares().filter(|at| chart.open.get(*at) == Some(&true));
        let inner = open.map(|at| Rect::sized(at, 1)).reduce(Rect::union).unwrap_or(chart.bounds);
        let inside = chart.point(chart.dungeon.layout.lattice.extent(inner)[0]);
        let ways = [[0.0; 2], inside]
            .into_iter()
            .flat_map(|start| [UPRIGHT, [UPRIGHT[1], UPRIGHT[0]]].map(|span| (start, span)));
        let tilings = ways.map(|(start, span)| {
            let empty = Tiling { span, start, tiles: BTreeSet::new() };
            Tiling { tiles: empty.covering(chart, |at| chart.is_floor(at)), ..empty }
        });
        tilings.min_by_key(|tiling| tiling.tiles.len()).unwrap_or(Tiling {
            span: UPRIGHT,
            start: inside,
            tiles: BTreeSet::new(),
        })
    }

    /// The pages that some squares are on. A hex can be on several.
    fn covering(&self, chart: &Chart, is_wanted: impl Fn(Square) -> bool) -> BTreeSet<Tile> {
        let middles = chart.bounds.squares().filter(|at| is_wanted(*at)).map(|at| chart.middle(Rect::sized(at, 1)));
        let corners = middles
            .flat_map(|[x, y]| [-0.45, 0.45].into_iter().flat_map(move |dx| [-0.45, 0.45].map(|dy| [x + dx, y + dy])));
        let page = |point: [f64; 2], axis: usize| {
            ((point[axis] - self.start[axis]) / f64::from(self.span[axis])).max(0.0) as i32
        };
        corners.map(|point| (page(point, 1), page(point, 0))).collect()
    }

    /// A page's top left, in squares from the map's.
    fn corner(&self, (row, column): Tile) -> [f64; 2] {
        [self.start[0] + f64::from(column * self.span[0]), self.start[1] + f64::from(row * self.span[1])]
    }
}

impl Book<'_> {
    pub(super) fn add_map_pages(&mut self, chart: &Chart, tiling: &Tiling) {
        let map = self.add_map(chart, None);
        let top = self.title_page(&tr!("The players' map"), &translate_name(&chart.dungeon.name));
        let advice = [
            tr!("Print at actual size, and not to fit the page: a square is one inch."),
            tr!("Cut each page along its marks, and join the edges that name each other."),
        ];
        for (line, words) in (0..).zip(advice) {
            self.page().sheet.words(&words, [MARGIN, top + f64::from(line) * BODY * 1.4], BODY, INK, "start");
        }
        self.fit_map(map, top + BODY * 3.5, 0.75);
        let leaf = self.page();
        if let Some(&Inset { origin, square, frame, .. }) = leaf.inset.as_ref() {
            for tile in &tiling.tiles {
                let [x, y] = [0, 1].map(|axis| origin[axis] + tiling.corner(*tile)[axis] * square);
                let [wide, high] = [(x, 0), (y, 1)].map(|(from, axis)| {
                    (f64::from(tiling.span[axis]) * square).min(frame[axis] + frame[axis + 2] - from)
                });
                leaf.sheet.stroke(&format!("M{x:.0} {y:.0}h{wide:.0}v{high:.0}h-{wide:.0}z"), FOE, 8, "butt");
                let size = (square * 1.6).min(130.0);
                leaf.sheet.words(&label(*tile), [x + size * 0.25, y + size * 0.7], size, FOE, "start");
            }
        }
        for tile in &tiling.tiles {
            self.add_tile(map, tiling, *tile, &tiling.tiles, &tr!("Map %s", label(*tile)));
        }
    }

    /// The pages that are different once the secret doors have been found.
    pub(super) fn add_secret_rooms(&mut self, players: &Chart, whole: &Chart, tiling: &Tiling) {
        let tiles = tiling.covering(whole, |at| whole.is_floor(at) && !players.is_floor(at));
        if !tiles.is_empty() {
            let (map, all) = (self.add_map(whole, None), &tiles | &tiling.tiles);
            tiles.iter().for_each(|tile| {
                self.add_tile(map, tiling, *tile, &all, &tr!("Once the secret door is found: map %s", label(*tile)))
            });
        }
    }

    fn add_tile(&mut self, map: usize, tiling: &Tiling, (row, column): Tile, all: &BTreeSet<Tile>, part: &str) {
        let leaf = self.new_page(part);
        if tiling.span != UPRIGHT {
            leaf.size.reverse();
        }
        let [wide, high] = tiling.span.map(|squares| f64::from(squares) * INCH);
        let [left, top] = [(leaf.size[0] - wide) / 2.0, (leaf.size[1] - high) / 2.0];
        let [x, y] = tiling.corner((row, column));
        leaf.inset = Some(Inset {
            map,
            frame: [left, top, wide, high],
            origin: [left - x * INCH, top - y * INCH],
            square: INCH,
        });
        for (x, dx) in [(left, -1.0), (left + wide, 1.0)] {
            for (y, dy) in [(top, -1.0), (top + high, 1.0)] {
                let marks = format!("M{} {y}h{}M{x} {}v{}", x + dx * 20.0, dx * 130.0, y + dy * 20.0, dy * 90.0);
                leaf.sheet.stroke(&marks, INK, 5, "butt");
            }
        }
        let [middle_x, middle_y] = [left + wide / 2.0, top + high / 2.0];
        let sides = [
            ((row - 1, column), [middle_x, top - 90.0], "↑"),
            ((row + 1, column), [middle_x, top + high + 80.0], "↓"),
            ((row, column - 1), [left - 170.0, middle_y], "←"),
            ((row, column + 1), [left + wide + 170.0, middle_y], "→"),
        ];
        for (other, at, arrow) in sides.into_iter().filter(|(other, ..)| all.contains(other)) {
            leaf.sheet.words(&format!("{arrow} {}", label(other)), at, 84.0, FAINT, "middle");
        }
        leaf.sheet.words(&label((row, column)), [left + 60.0, top - 100.0], 120.0, INK, "start");
    }
}
