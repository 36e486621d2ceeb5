//! `sim`'s report for the terminal.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use delvekit_engine::{Lattice, Rect, Square};
use delvekit_tools::playtest::{Bar, CAVEAT, Floorplan, Heat, Summary, grouped, percent};

use super::runs::{Role, Runs};
use crate::output::{self, Painted};

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const BAR: Style = AnsiColor::Blue.on_default();
const HOT: Style = AnsiColor::Red.on_default().bold();
const PLAIN: Style = Style::new();

const BAR_WIDTH: f64 = 24.0;
/// The most lines of one list, and the largest map that is drawn.
const MOST_LINES: usize = 12;
const MAP_SIZE: (i32, i32) = (100, 60);

pub fn print(runs: &Runs) {
    let run = runs.main();
    let summary = runs.main().playtest.summary();
    Painted::new(BOLD, run.playtest.adventure.name()).and(PLAIN, format!(": {}", runs.heading())).print();
    if summary.report.runs == 0 {
        return;
    }
    Painted::new(FAINT, CAVEAT).print();
    endings(&summary);
    if let Some(range) = runs.range() {
        Painted::new(BOLD, format!("\n  {range}")).print();
    }
    for (place, omission) in summary.left_out().into_iter().enumerate() {
        if place == 0 {
            title("What the figure leaves out", "");
        }
        Painted::new(if omission.is_grave { HOT } else { PLAIN }, format!("  {}", omission.text)).print();
    }
    for (run, name, difference) in runs.others() {
        let rate = run.playtest.rate();
        title(&name, &format!("won {} (95% interval {})", percent(rate.share), rate.range()));
        output::line(format!("  On the same seeds, {difference}"));
        if let Some(words) = run.playtest.report().mishaps() {
            Painted::new(HOT, format!("  Of these games, {words}")).print();
        }
    }
    sweep(runs);
    title("Rounds", &summary.spread.to_string());
    bars(&summary.rounds(MOST_LINES as u32), usize::MAX);
    for table in summary.rankings() {
        title(table.title, "");
        bars(&table.bars, MOST_LINES);
    }
    for floorplan in &run.playtest.floorplans() {
        heat(floorplan, &summary);
    }
    let seldom = summary.seldom();
    if !seldom.is_empty() {
        title("Seldom came into play", "");
    }
    for part in &seldom {
        output::line(format!("  {}: {}", part.label, summary.how_often(part)));
    }
    if seldom.iter().any(|part| part.can_be_pinned()) {
        Painted::new(FAINT, "  To have the party go and do a puzzle or a trigger, pin its id: --pin ID").print();
    }
    for asked in &summary.choices {
        title("Choice", &asked.question);
        bars(&asked.bars(), usize::MAX);
    }
    if summary.choices.iter().flat_map(|asked| &asked.options).any(|option| option.total == 0) {
        Painted::new(FAINT, "  To try another option, pin it: --pin \"words of the question=words of the option\"")
            .print();
    }
    title("To watch", "");
    for (run, example, label) in runs.examples() {
        output::line(format!("  {label:<15} {}", run.command(example.seed)));
        if let Some(cause) = example.cause.as_ref().filter(|_| run.role != Role::Main) {
            output::line(format!("  {:<15} There {cause}.", ""));
        }
    }
    let (turns, seconds) = (summary.report.turns, run.seconds);
    let pace =
        format!("\n{} turns in {seconds:.2} s, {} a second", grouped(turns), grouped((turns as f64 / seconds) as u64));
    Painted::new(FAINT, pace).print();
}

fn title(words: &str, remark: &str) {
    Painted::new(BOLD, format!("\n{words}"))
        .and(PLAIN, if remark.is_empty() { "".into() } else { format!(": {remark}") })
        .print();
}

fn endings(summary: &Summary) {
    let report = &summary.report;
    let interval = format!("  (95% interval {})", summary.rate.range());
    output::line("");
    for (label, count) in
        [("won", report.wins), ("lost", report.losses), ("stalled", report.stalled), ("errors", report.errors)]
    {
        let figures = format!("  {label:<8}{:>9}  {:>6}", grouped(count), percent(count as f64 / report.runs as f64));
        if label == "won" { Painted::new(BOLD, figures).and(PLAIN, &interval).print() } else { output::line(figures) }
    }
    output::line("");
    for (label, figure, rest) in summary.toll.rows() {
        output::line(format!("  {label:<17}{figure:>8} {rest}").trim_end());
    }
}

fn bars(all: &[Bar], most: usize) {
    let shown = &all[..all.len().min(most)];
    let widest =
        |text: fn(&Bar) -> &String| shown.iter().map(|bar| text(bar).chars().count()).max().unwrap_or(0).min(40);
    let labels = widest(|bar| &bar.label);
    let figures = widest(|bar| &bar.figure);
    for Bar { label, length, figure } in shown {
        let words = format!("  {:<labels$}  {figure:>figures$}", label.replace('\n', " "));
        let bar = "█".repeat((length * BAR_WIDTH).round() as usize);
        Painted::new(PLAIN, words).and(BAR, if bar.is_empty() { bar } else { format!("  {bar}") }).print();
    }
    if all.len() > most {
        Painted::new(FAINT, format!("  and {} more, which --json and --html list", all.len() - most)).print();
    }
}

fn sweep(runs: &Runs) {
    let (Some(sweep), Some(verdict)) = (&runs.sweep, runs.verdict()) else { return };
    title(&format!("Won, by {}", sweep.name()), &format!("it is now {}", sweep.figure.show(sweep.now)));
    let bar = |(value, playtest): (i32, &delvekit_tools::playtest::Playtest)| {
        let rate = playtest.rate();
        Bar {
            label: sweep.figure.show(value),
            length: rate.share,
            figure: format!("{} {:>16}", percent(rate.share), format!("({})", rate.range())),
        }
    };
    bars(&runs.points().map(bar).collect::<Vec<_>>(), usize::MAX);
    for line in &verdict {
        output::line(format!("  {line}"));
    }
}

fn heat(floorplan: &Floorplan, summary: &Summary) {
    let [hurt, fall] =
        [|heat: &Heat| heat.damage, |heat: &Heat| heat.falls].map(|of| summary.heat_shares(&floorplan.dungeon, of));
    if hurt.is_empty() && fall.is_empty() {
        return;
    }
    let hot = hurt
        .keys()
        .chain(fall.keys())
        .map(|at| Rect::sized(*at, 3))
        .map(|near| near.union(Rect::sized(near.min.offset(-2, -2), 1)));
    // A hex in a row is two letters wide, so that every other row can be set in by half.
    let lattice = floorplan.lattice;
    let letters = 1 + i32::from(lattice == Lattice::HexRows);
    let fits = |area: &Rect| letters * area.width() <= MAP_SIZE.0 && area.height() <= MAP_SIZE.1;
    let Some(area) = [Some(floorplan.bounds), hot.reduce(Rect::union)].into_iter().flatten().find(fits) else {
        return title(&floorplan.name, "its heat maps are too large for a terminal; --html draws them");
    };
    let mark = |shares: &BTreeMap<Square, f64>, at: Square| match shares.get(&at) {
        Some(share) => (if *share > 0.5 { HOT } else { PLAIN }, format!("{}", (share * 9.0).ceil())),
        None if floorplan.has_floor(at) => (FAINT, ".".to_owned()),
        None if Rect::sized(at, 1).grown(1).squares().any(|near| floorplan.has_floor(near)) => (FAINT, "#".to_owned()),
        None => (PLAIN, " ".to_owned()),
    };
    let row = |shares: &BTreeMap<Square, f64>, y: i32, line: Painted| {
        (area.min.x..=area.max.x).map(|x| Square::new(x, y)).fold(line, |line, at| {
            let ((style, mark), width) = (mark(shares, at), letters as usize);
            line.and(style, if lattice.is_shifted(at) { format!("{mark:>width$}") } else { format!("{mark:width$}") })
        })
    };
    let side_by_side = !fall.is_empty() && 2 * letters * area.width() + 4 <= MAP_SIZE.0;
    let maps = match side_by_side {
        true => vec![("are hurt (left) and fall (right)", vec![&hurt, &fall])],
        false => vec![("are hurt", vec![&hurt]), ("fall", vec![&fall])],
    };
    for (words, all_shares) in
        maps.into_iter().filter(|(_, all_shares)| all_shares.iter().any(|shares| !shares.is_empty()))
    {
        title(&format!("Where heroes {words} in {}", floorplan.name), "9 is most");
        for y in area.min.y..=area.max.y {
            all_shares.iter().fold(Painted::default(), |line, shares| row(shares, y, line.and(PLAIN, "  "))).print();
        }
    }
}
