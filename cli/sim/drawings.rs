//! The pictures of `sim --html`, as SVG. Their colours are in the page's style sheet.

use std::collections::BTreeMap;

use delvekit_engine::{Edge, Square};
use delvekit_tools::playtest::{Bar, Chart, Rate, percent};
use delvekit_tools::render::escaped;

fn svg(view: [f64; 4], label: &str, parts: impl Iterator<Item = String>) -> String {
    let ([x, y, width, height], parts) = (view, parts.collect::<String>());
    format!(r#"<svg viewBox="{x} {y} {width} {height}" role="img" aria-label="{}">{parts}</svg>"#, escaped(label))
}

/// `tip` says what a square's glow stands for.
pub fn heat_map(chart: &Chart, label: &str, glow: &BTreeMap<Square, f64>, tip: impl Fn(Square) -> String) -> String {
    let floor: String = chart.floor.iter().map(|at| format!("M{} {}h1v1h-1z", at.x, at.y)).collect();
    let wall = |&(at, edge): &(Square, Edge)| match edge {
        Edge::North => format!("M{} {}h1", at.x, at.y),
        Edge::West => format!("M{} {}v1", at.x, at.y),
        Edge::East | Edge::South => String::new(),
    };
    let walls: String = chart.walls.iter().map(wall).collect();
    let hot = glow.iter().map(|(at, share)| {
        let (opacity, tip) = (0.12 + 0.88 * share, escaped(&tip(*at)));
        format!(r#"<rect class="hot" x="{}" y="{}" width="1" height="1" opacity="{opacity:.2}"><title>{tip}</title></rect>"#, at.x, at.y)
    });
    let markers = chart.markers.iter().map(|marker| {
        let ([x, y], name) = ([marker.at.x, marker.at.y].map(|part| f64::from(part) + 0.5), escaped(&marker.name));
        let shape = match marker.sort {
            "hero" => "m-.26 0a.26.26 0 1 0 .52 0a.26.26 0 1 0-.52 0",
            "monster" => "m0-.32l.32.32l-.32.32l-.32-.32z",
            "trap" => "m0-.26l.28.5h-.56z",
            _ => "m-.2-.2h.4v.4h-.4z",
        };
        format!(r#"<path class="mark {}" d="M{x} {y}{shape}"><title>{name}</title></path>"#, marker.sort)
    });
    let (bounds, ground) = (chart.bounds, format!(r#"<path class="floor" d="{floor}"/>"#));
    let parts = [ground].into_iter().chain(hot).chain([format!(r#"<path class="wall" d="{walls}"/>"#)]).chain(markers);
    svg([bounds.min.x, bounds.min.y, bounds.width(), bounds.height()].map(f64::from), label, parts)
}

pub fn histogram(bars: &[Bar]) -> String {
    let step = 480.0 / bars.len().max(8) as f64;
    let column = |(index, Bar { label, length, figure }): (usize, &Bar)| {
        let (x, height, width) = (index as f64 * step, (length * 130.0).max(1.0), step - 6.0);
        let (middle, top) = (x + width / 2.0, 150.0 - height);
        format!(
            r#"<rect class="column" x="{x:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="3"/><text x="{middle:.1}" y="{:.1}">{figure}</text><text x="{middle:.1}" y="166">{label}</text>"#,
            top - 5.0
        )
    };
    svg([-4.0, 0.0, 488.0, 172.0], "How many rounds the games last", bars.iter().enumerate().map(column))
}

/// The win rate by a figure's value, with each interval and the rate that is wanted.
pub fn sweep(points: &[(i32, Rate)], want: f64) -> String {
    let [least, most] = [points.first(), points.last()].map(|point| point.map_or(0.0, |(value, _)| f64::from(*value)));
    let x = |value: i32| 56.0 + 410.0 * (f64::from(value) - least) / (most - least).max(1.0);
    let y = |share: f64| 170.0 - 160.0 * share;
    let rule = |class: &str, share: f64| format!(r#"<path class="{class}" d="M44 {:.1}H478"/>"#, y(share));
    let scale = [0.0, 0.5, 1.0].map(|share| {
        format!(r#"{}<text x="20" y="{}">{:.0}%</text>"#, rule("rule", share), y(share) + 4.0, 100.0 * share)
    });
    let line: String = points.iter().map(|(value, rate)| format!("{:.1},{:.1} ", x(*value), y(rate.share))).collect();
    let dots = points.iter().enumerate().map(|(index, (value, rate))| {
        let (x, [low, high], tip) = (x(*value), rate.interval.map(y), format!("{value}: {} ({})", percent(rate.share), rate.range()));
        let label = if index % points.len().div_ceil(12) == 0 { value.to_string() } else { String::new() };
        format!(
            r#"<path class="curve" d="M{x:.1} {low:.1}V{high:.1}"/><circle class="column" cx="{x:.1}" cy="{:.1}" r="4"><title>{tip}</title></circle><text x="{x:.1}" y="188">{label}</text>"#,
            y(rate.share)
        )
    });
    let lines = [rule("want", want), format!(r#"<polyline class="curve" points="{line}"/>"#)];
    svg([0.0, 0.0, 480.0, 194.0], "The win rate at each value", scale.into_iter().chain(lines).chain(dots))
}
