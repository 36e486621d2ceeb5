//! Between lines at any angle and the edges of squares.

use crate::grid::{Edge, Rect, Square};

pub type Point = [f64; 2];

/// Moves the squares' centres off every line that a person would draw, so that none is passed on both sides.
const NUDGE: Point = [0.500_013, 0.500_029];

/// The edges between the squares whose centres a line parts. Lines that join leave no gap between their edges.
pub fn parted(from: Point, to: Point, bounds: Rect) -> Vec<(Square, Edge)> {
    let mut edges = Vec::new();
    for (along, across, edge) in [(1, 0, Edge::West), (0, 1, Edge::North)] {
        let (least, most) = (<[i32; 2]>::from(bounds.min), <[i32; 2]>::from(bounds.max));
        let first_past =
            |end: f64| (end - NUDGE[along]).ceil().clamp(least[along].into(), f64::from(most[along]) + 1.0) as i32;
        for row in first_past(from[along].min(to[along]))..first_past(from[along].max(to[along])) {
            let share = (f64::from(row) + NUDGE[along] - from[along]) / (to[along] - from[along]);
            let beyond = (from[across] + share * (to[across] - from[across]) - NUDGE[across]).ceil();
            if (f64::from(least[across])..=f64::from(most[across]) + 1.0).contains(&beyond) {
                let mut square = [row; 2];
                square[across] = beyond as i32;
                edges.push((square.into(), edge));
            }
        }
    }
    edges
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::survey::{Ground, Survey};
    use super::*;

    proptest! {
        /// Corners on quarters of a square, so that many lie exactly on centres and edges.
        #[test]
        fn a_closed_line_lets_nothing_out(reaches in prop::collection::vec(6..36, 8)) {
            let ways = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
            let corner = |index: usize| ways[index % 8].map(|way| 10.5 + f64::from(way * reaches[index % 8]) / 4.0);
            let mut survey = Survey::new(Rect::sized(Square::default(), 22), Ground::Floor).unwrap();
            survey.walls = (0..8).flat_map(|index| parted(corner(index), corner(index + 1), survey.ground.bounds())).collect();
            prop_assert!(!survey.spread(Square::new(10, 10), |_, _| true).contains(&Square::default()));
        }
    }
}
