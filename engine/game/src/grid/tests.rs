//! The board's promises, on drawn maps and on random ones.

use proptest::prelude::*;

use super::*;

const WAYS: [Passing; 3] = [Passing::Bodies, Passing::Sight, Passing::Corners];

fn at(x: i32, y: i32) -> Square {
    Square::new(x, y)
}

fn drawn(rows: &[&str]) -> Board {
    let bounds = Rect::spanning(at(0, 0), at(rows[0].len() as i32 - 1, rows.len() as i32 - 1));
    let mut cells = Grid::new(bounds, Cell::default());
    for square in bounds.squares().filter(|square| rows[square.y as usize].as_bytes()[square.x as usize] == b'#') {
        cells.set(square, Cell::ROCK);
    }
    Board { cells, links: Default::default(), geometry: Geometry::default() }
}

fn add_wall(board: &mut Board, square: Square, edge: Edge) {
    for (square, edge) in [(square, edge), (edge.beyond(square), edge.turned(2))] {
        if let Some(cell) = board.cells.get_mut(square) {
            for passing in WAYS {
                cell.block(passing, Some(edge));
            }
        }
    }
}

fn cost(board: &Board, from: Square, to: Square, size: i32) -> Option<i32> {
    let mut flood = Flood::new(board.cells.bounds());
    flood.start(from, size, Passing::Bodies, false);
    let enter = |_| Some(EntryCost { cost: 1, hazard_cost: 0 });
    (0..).map_while(|rank| flood.nth(rank, board, &enter)).find(|found| found.0 == to).map(|found| found.1)
}

fn any_board() -> impl Strategy<Value = Board> {
    let square = (0..9, 0..9).prop_map(|(x, y)| at(x, y));
    (prop::collection::vec(square.clone(), 0..20), prop::collection::vec((square, 0..4usize), 0..15)).prop_map(
        |(rocks, walls)| {
            let mut board = drawn(&["........."; 9]);
            for square in rocks {
                board.cells.set(square, Cell::ROCK);
            }
            for (square, edge) in walls {
                add_wall(&mut board, square, Edge::ALL[edge]);
            }
            board
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn sight_is_symmetric_and_a_view_holds_all_that_is_seen(board in any_board()) {
        let bounds = board.cells.bounds();
        for from in bounds.squares().filter(|&square| board.is_open(square, Passing::Sight)) {
            let seen: Vec<_> = bounds.squares().filter(|&to| board.sees(from, to)).collect();
            let seeing: Vec<_> = bounds.squares().filter(|&to| board.sees(to, from)).collect();
            let mut view = board.in_view(from, 9, |square| bounds.contains(square));
            view.sort();
            prop_assert_eq!(&seen, &seeing);
            prop_assert_eq!(&seen, &view);
        }
    }
}

#[test]
fn nothing_passes_between_two_corners() {
    let mut board = drawn(&[".#", "#."]);
    board.geometry.cut_corners = true;
    let (a, b) = (at(0, 0), at(1, 1));
    assert!(!board.can_step(a, b) && !board.sees(a, b) && !board.touching(Rect::sized(a, 1), Rect::sized(b, 1)));
    assert!(board.line(a, b, 3).is_empty());
}

#[test]
fn the_rule_set_says_whether_a_corner_may_be_cut() {
    let mut board = drawn(&[".#", ".."]);
    assert_eq!(cost(&board, at(0, 0), at(1, 1), 1), Some(2));
    assert!(board.corner_between(at(0, 0), at(1, 1)));
    board.geometry.cut_corners = true;
    assert_eq!(cost(&board, at(0, 0), at(1, 1), 1), Some(1));
}

#[test]
fn the_rule_set_prices_diagonals() {
    let mut board = drawn(&["....."; 5]);
    for (diagonals, expected) in
        [(Diagonals::Equal, 4), (Diagonals::Alternate, 6), (Diagonals::Double, 8), (Diagonals::Never, 8)]
    {
        board.geometry.diagonals = diagonals;
        assert_eq!(cost(&board, at(0, 0), at(4, 4), 1), Some(expected));
        assert_eq!(board.geometry.distance(Rect::sized(at(0, 0), 1), Rect::sized(at(4, 4), 1)), expected);
    }
}

#[test]
fn a_thin_wall_blocks_from_both_sides() {
    let mut board = drawn(&[".."]);
    add_wall(&mut board, at(0, 0), Edge::East);
    for (a, b) in [(at(0, 0), at(1, 0)), (at(1, 0), at(0, 0))] {
        assert!(!board.can_step(a, b) && !board.sees(a, b) && !board.clear_from_corner(a, b, |_| false));
    }
}

#[test]
fn a_large_body_needs_a_wide_gap() {
    let narrow = drawn(&["..#..", ".....", "..#.."]);
    assert_eq!(cost(&narrow, at(0, 0), at(3, 0), 1), Some(4));
    assert_eq!(cost(&narrow, at(0, 0), at(3, 0), 2), None);
    assert_eq!(cost(&drawn(&[".....", "....."]), at(0, 0), at(3, 0), 2), Some(3));
}

#[test]
fn paths_follow_links_one_way() {
    let mut board = drawn(&["..#.."]);
    board.links.insert(at(1, 0), vec![at(4, 0)]);
    assert_eq!(cost(&board, at(0, 0), at(3, 0), 1), Some(3));
    assert_eq!(cost(&board, at(3, 0), at(0, 0), 1), None);
}

#[test]
fn shapes_stop_at_walls() {
    let board = drawn(&[".....", ".....", "...#.", ".....", "....."]);
    assert_eq!(board.line(at(0, 2), at(1, 2), 9), [at(1, 2), at(2, 2)]);
    assert_eq!(board.line(at(0, 0), at(2, 1), 3).len(), 3);
    assert_eq!(board.burst(at(2, 2), 1).len(), 8);
    assert!(!board.burst(at(2, 2), 2).contains(&at(4, 2)));
    assert_eq!(board.cone(at(0, 2), at(1, 2), 2), [at(2, 1), at(1, 2), at(2, 2), at(2, 3)]);
}

#[test]
fn a_corner_line_may_graze_but_not_cross() {
    let board = drawn(&["....."; 3]);
    assert!(!board.clear_from_corner(at(0, 1), at(4, 1), |square| square == at(2, 1)));
    assert!(board.clear_from_corner(at(0, 1), at(4, 1), |square| square == at(2, 0) || square == at(2, 2)));
}

const HEXES: [Lattice; 2] = [Lattice::HexRows, Lattice::HexColumns];

fn of_hexes(lattice: Lattice, rows: &[&str]) -> Board {
    Board { geometry: Geometry { lattice, ..Geometry::default() }, ..drawn(rows) }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn sight_among_hexes_is_symmetric_and_a_view_holds_all_that_is_seen(
        rocks in prop::collection::vec((0..9, 0..9), 0..25),
        lattice in prop::sample::select(&HEXES[..]),
    ) {
        let mut board = of_hexes(lattice, &["........."; 9]);
        for (x, y) in rocks {
            board.cells.set(at(x, y), Cell::ROCK);
        }
        let bounds = board.cells.bounds();
        let open = || bounds.squares().filter(|&square| board.is_open(square, Passing::Sight));
        for from in open() {
            let seen: Vec<_> = open().filter(|&to| board.sees(from, to)).collect();
            let seeing: Vec<_> = open().filter(|&to| board.sees(to, from)).collect();
            let mut view = board.in_view(from, 20, |square| bounds.contains(square) && board.is_open(square, Passing::Sight));
            view.sort();
            prop_assert_eq!(&seen, &seeing);
            prop_assert_eq!(&seen, &view);
        }
    }
}

#[test]
fn odd_rows_are_shifted_right_and_odd_columns_down() {
    let around = |lattice: Lattice, x, y| {
        let mut sides: Vec<[i32; 2]> = lattice.sides(at(x, y)).map(Into::into).collect();
        sides.sort_unstable();
        sides
    };
    assert_eq!(around(Lattice::HexRows, 2, 1), [[1, 1], [2, 0], [2, 2], [3, 0], [3, 1], [3, 2]]);
    assert_eq!(around(Lattice::HexRows, 2, 2), [[1, 1], [1, 2], [1, 3], [2, 1], [2, 3], [3, 2]]);
    assert_eq!(around(Lattice::HexRows, 0, -1), [[-1, -1], [0, -2], [0, 0], [1, -2], [1, -1], [1, 0]]);
    assert_eq!(around(Lattice::HexColumns, 1, 2), [[0, 2], [0, 3], [1, 1], [1, 3], [2, 2], [2, 3]]);
}

#[test]
fn on_open_hexes_a_walk_costs_the_distance_and_everything_is_seen() {
    for lattice in HEXES {
        let board = of_hexes(lattice, &["......."; 7]);
        for (from, to) in board.cells.bounds().squares().flat_map(|to| [(at(0, 0), to), (at(3, 3), to)]) {
            let apart = board.geometry.distance(Rect::sized(from, 1), Rect::sized(to, 1));
            assert!(from == to || cost(&board, from, to, 1) == Some(apart), "{from} to {to}");
            assert!(board.sees(from, to), "{from} to {to}");
        }
    }
}

#[test]
fn a_point_is_in_the_hex_that_is_drawn_around_it() {
    for (lattice, hex) in Rect::sized(at(-3, -3), 7).squares().flat_map(|hex| HEXES.map(|lattice| (lattice, hex))) {
        let [x, y] = lattice.centre(hex);
        for [dx, dy] in lattice.corners() {
            assert_eq!(lattice.square_at([x + 0.95 * dx, y + 0.95 * dy]), hex);
            assert_ne!(lattice.square_at([x + 1.05 * dx, y + 1.05 * dy]), hex);
        }
    }
}

#[test]
fn shapes_on_hexes_are_the_same_in_all_six_directions() {
    for lattice in HEXES {
        let (board, middle) = (of_hexes(lattice, &["..........."; 11]), at(5, 5));
        assert_eq!(board.burst(middle, 2).len(), 1 + 6 + 12);
        for toward in lattice.sides(middle) {
            let line = board.line(middle, toward, 4);
            assert_eq!(Vec::from_iter(line.iter().map(|hex| lattice.hexes_apart(middle, *hex))), [1, 2, 3, 4]);
            // Within 30 degrees lie the hex ahead, and then three in each of the next two rings.
            assert_eq!(board.cone(middle, toward, 3).len(), 1 + 3 + 3);
        }
    }
}
