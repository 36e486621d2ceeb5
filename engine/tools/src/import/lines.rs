//! Between lines at any angle and the edges of squares.

use delvekit_game::grid::{Edge, Rect, Square};

pub type Point = [f64; 2];

/// The side of a square, in the whole units that lines are measured in. With fractions, rounding could put one
/// centre on both sides of a line.
const SIDE: i128 = 10_000;
/// In squares: far beyond any map, and near enough that two lengths multiply without overflow.
const FURTHEST: f64 = 1e12;

/// Squares across, plus squares down.
pub fn length(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).abs() + (to[1] - from[1]).abs()
}

/// The edges between the squares whose centres a line parts. Lines that join leave no gap between their edges.
///
/// A centre exactly on a line counts as south of it, or as east of one that runs due south.
pub fn parted(from: Point, to: Point, bounds: Rect) -> Vec<(Square, Edge)> {
    let mut edges = Vec::new();
    if from.iter().chain(&to).any(|value| value.is_nan()) {
        return edges;
    }
    // Counted from the centre of square 0, 0, so that every centre is a multiple of `SIDE`.
    let units = |value: f64| (value.clamp(-FURTHEST, FURTHEST) * SIDE as f64).round() as i128 - SIDE / 2;
    let (from, to) = (from.map(units), to.map(units));
    let [least, most] = [bounds.min, bounds.max].map(|corner| <[i32; 2]>::from(corner).map(i128::from));
    for (along, across, edge) in [(1, 0, Edge::West), (0, 1, Edge::North)] {
        let (from, to) = if from[along] <= to[along] { (from, to) } else { (to, from) };
        let length = to[along] - from[along];
        let drift = to[across] - from[across];
        let first_past = |end: i128| (end + SIDE - 1).div_euclid(SIDE).clamp(least[along], most[along] + 1);
        // South of a line that runs south-east is west of it, which is before it in its row.
        let centre_on_it_is_beyond = edge == Edge::North || drift <= 0;
        for row in first_past(from[along])..first_past(to[along]) {
            let crossing = from[across] * length + (row * SIDE - from[along]) * drift;
            let beyond = (crossing - i128::from(centre_on_it_is_beyond)).div_euclid(length * SIDE) + 1;
            if (least[across]..=most[across] + 1).contains(&beyond) {
                let mut square = [row as i32; 2];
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
    use proptest::test_runner::RngSeed;

    use super::super::imported_map::{ImportedMap, Surface};
    use super::*;

    /// Whether one can walk out of an octagon, whose corners lie so many quarters of a square from the middle.
    /// On quarters, many corners and sides lie exactly on centres and edges.
    fn leaks(reaches: [i32; 8]) -> bool {
        let ways = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
        let corner = |index: usize| ways[index % 8].map(|way| 10.5 + f64::from(way * reaches[index % 8]) / 4.0);
        let mut imported_map = ImportedMap::new(Rect::sized(Square::default(), 22), Surface::Floor).unwrap();
        let bounds = imported_map.ground.bounds();
        imported_map.walls = (0..8).flat_map(|index| parted(corner(index), corner(index + 1), bounds)).collect();
        imported_map.spread(Square::new(10, 10), |_, _| true).contains(&Square::default())
    }

    #[test]
    fn a_side_through_a_centre_leaves_no_gap_at_any_slope() {
        for (straight, slanting) in (6..36).flat_map(|straight| (6..36).map(move |slanting| (straight, slanting))) {
            let star = std::array::from_fn(|index| [straight, slanting][index % 2]);
            assert!(!leaks(star), "{star:?}");
        }
    }

    #[test]
    fn a_line_from_far_away_is_cut_to_the_map() {
        let bounds = Rect::sized(Square::default(), 2);
        let down_the_middle = [(Square::new(1, 0), Edge::West), (Square::new(1, 1), Edge::West)];
        assert_eq!(parted([1.0, -1e300], [1.0, 1e300], bounds), down_the_middle);
        assert_eq!(parted([-1e300, -1e300], [1e300, 1e300], bounds).len(), 4);
        assert_eq!(parted([1.0, f64::NAN], [1.0, 2.0], bounds), []);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_closed_line_lets_nothing_out(reaches in prop::array::uniform8(6..36)) {
            prop_assert!(!leaks(reaches));
        }
    }
}
