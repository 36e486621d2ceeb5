//! The pictures of `sim --html`, as SVG. Their colours are in the page's style sheet.

use std::collections::BTreeMap;

use delvekit_engine::{Edge, Lattice, Square};
use delvekit_tools::playtest::{Bar, Floorplan, Rate, percent};
use maud::{Markup, html};

fn svg([x, y, width, height]: [f64; 4], label: &str, drawing: Markup) -> Markup {
    html! { svg viewBox=(format!("{x} {y} {width} {height}")) role="img" aria-label=(label) { (drawing) } }
}

fn tenths(number: f64) -> String {
    format!("{number:.1}")
}

/// The path around one square or hex.
fn outline(lattice: Lattice, at: Square) -> String {
    if !lattice.is_hexes() {
        return format!("M{} {}h1v1h-1z", at.x, at.y);
    }
    let [x, y] = lattice.centre(at);
    let corners: Vec<String> =
        lattice.corners().iter().map(|[dx, dy]| format!("{:.2} {:.2}", x + dx, y + dy)).collect();
    format!("M{}z", corners.join("L"))
}

/// `tip` says what a square's colour stands for.
pub fn heat_map(
    floorplan: &Floorplan,
    label: &str,
    shares: &BTreeMap<Square, f64>,
    tip: impl Fn(Square) -> String,
) -> Markup {
    let lattice = floorplan.lattice;
    let floor: String = floorplan.floor.iter().map(|at| outline(lattice, *at)).collect();
    let wall = |&(at, edge): &(Square, Edge)| match edge {
        Edge::North => format!("M{} {}h1", at.x, at.y),
        Edge::West => format!("M{} {}v1", at.x, at.y),
        Edge::East | Edge::South => String::new(),
    };
    let walls: String = floorplan.walls.iter().map(wall).collect();
    let shape = |sort: &str| match sort {
        "hero" => "m-.26 0a.26.26 0 1 0 .52 0a.26.26 0 1 0-.52 0",
        "monster" => "m0-.32l.32.32l-.32.32l-.32-.32z",
        "trap" => "m0-.26l.28.5h-.56z",
        _ => "m-.2-.2h.4v.4h-.4z",
    };
    let drawing = html! {
        path.floor d=(floor) {}
        @for (at, share) in shares {
            path.hot d=(outline(lattice, *at)) opacity=(format!("{:.2}", 0.12 + 0.88 * share)) { title { (tip(*at)) } }
        }
        path.wall d=(walls) {}
        @for marker in &floorplan.markers {
            @let [x, y] = lattice.centre(marker.at);
            path class={ "mark " (marker.sort) } d={ "M" (x) " " (y) (shape(marker.sort)) } { title { (marker.name) } }
        }
    };
    let [[left, top], [right, bottom]] = lattice.extent(floorplan.bounds);
    svg([left, top, right - left, bottom - top].map(f64::from), label, drawing)
}

pub fn histogram(bars: &[Bar]) -> Markup {
    let step = 480.0 / bars.len().max(8) as f64;
    let width = step - 6.0;
    let drawing = html! {
        @for (index, bar) in bars.iter().enumerate() {
            @let (left, height) = (index as f64 * step, (bar.length * 130.0).max(1.0));
            @let (middle, top) = (tenths(left + width / 2.0), 150.0 - height);
            rect.column x=(tenths(left)) y=(tenths(top)) width=(tenths(width)) height=(tenths(height)) rx="3" {}
            text x=(middle) y=(tenths(top - 5.0)) { (bar.figure) }
            text x=(middle) y="166" { (bar.label) }
        }
    };
    svg([-4.0, 0.0, 488.0, 172.0], "How many rounds the games last", drawing)
}

/// The win rate by a figure's value, with each interval and the rate that is wanted.
pub fn sweep(figure: &delvekit_document::Figure, points: &[(i32, Rate)], want: f64) -> Markup {
    let [least, most] = [points.first(), points.last()].map(|point| point.map_or(0.0, |(value, _)| f64::from(*value)));
    let x = |value: i32| tenths(56.0 + 410.0 * (f64::from(value) - least) / (most - least).max(1.0));
    let y = |share: f64| 170.0 - 160.0 * share;
    let across = |share: f64| format!("M44 {:.1}H478", y(share));
    let line: String = points.iter().map(|(value, rate)| format!("{},{:.1} ", x(*value), y(rate.share))).collect();
    let drawing = html! {
        @for share in [0.0, 0.5, 1.0] {
            path.rule d=(across(share)) {}
            text x="20" y=(y(share) + 4.0) { (100.0 * share) "%" }
        }
        path.want d=(across(want)) {}
        polyline.curve points=(line) {}
        @for (index, (value, rate)) in points.iter().enumerate() {
            @let [low, high] = rate.interval.map(y).map(tenths);
            path.curve d={ "M" (x(*value)) " " (low) "V" (high) } {}
            circle.column cx=(x(*value)) cy=(tenths(y(rate.share))) r="4" {
                title { (figure.show(*value)) ": " (percent(rate.share)) " (" (rate.range()) ")" }
            }
            @if index % points.len().div_ceil(12) == 0 { text x=(x(*value)) y="188" { (figure.show(*value)) } }
        }
    };
    svg([0.0, 0.0, 480.0, 194.0], "The win rate at each value", drawing)
}
