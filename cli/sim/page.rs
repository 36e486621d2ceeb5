//! `sim --html`: the report as one page, with no script and nothing to fetch.

use delvekit_engine::{Square, Style};
use delvekit_game::pack::{MAKER, OutputKind};
use delvekit_tools::playtest::{Bar, CAVEAT, Example, Floorplan, Heat, Summary, grouped, percent};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::drawings;
use super::runs::{Run, Runs};

/// How much of one game's story is told.
const MOST_LINES: usize = 2_000;

pub const OUTPUT: OutputKind =
    OutputKind { name: "a playtest's report", recognises: |_, first, _| OutputKind::is_signed(first) };

pub fn write(runs: &Runs) -> String {
    let playtest = &runs.main().playtest;
    let name = playtest.adventure.name();
    let packs: Vec<String> = playtest.adventure.packs().map(|(id, _, version)| format!("{id} {version}")).collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content=(MAKER);
                title { "Playtest of " (name) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (name) }
                p { (runs.heading()) }
                p.muted { (CAVEAT) }
                main { (sections(runs, &playtest.summary())) }
                p.muted { "Played by Delvekit " (env!("CARGO_PKG_VERSION")) " with " (packs.join(", ")) "." }
            }
        }
    };
    page.into_string() + "\n"
}

fn sections(runs: &Runs, summary: &Summary) -> Markup {
    html! {
        section { h2 { "The party wins" } (endings(runs, summary)) }
        section { h2 { "Rounds" } (drawings::histogram(&summary.rounds(12))) p.muted { (summary.spread) } }
        @if let Some((sweep, verdict)) = runs.sweep.as_ref().zip(runs.verdict()) {
            @let points: Vec<_> = runs.points().map(|(value, playtest)| (value, playtest.rate())).collect();
            section {
                h2 { "Won, by " (sweep.name()) ", which is now " (sweep.figure.show(sweep.now)) }
                (drawings::sweep(&sweep.figure, &points, sweep.want))
                p { (verdict.join(" ")) }
            }
        }
        @for one in summary.rankings() {
            section { h2 { (one.title) } (table(&one.bars)) }
        }
        @for floorplan in runs.main().playtest.floorplans() {
            (heat_map(&floorplan, summary, "are hurt", |heat| heat.damage))
            (heat_map(&floorplan, summary, "fall", |heat| heat.falls))
        }
        section {
            h2 { "Seldom came into play" }
            @for part in summary.seldom() { p { (part.label) ": " (summary.how_often(part)) } }
            @if summary.seldom().is_empty() { p.muted { "Nothing: every monster, trap, trigger and puzzle often did." } }
        }
        @if !summary.omissions.unused_actions.is_empty() {
            section {
                h2 { "Legal, and never chosen" }
                @for (label, doers) in summary.omissions.unused_by_label() { p { (label) ": " (doers.join(", ")) } }
            }
        }
        @for asked in &summary.choices {
            section { h2 { "Choice" } p { (asked.question) } (table(&asked.bars())) }
        }
        section.wide {
            h2 { "To watch" }
            @for (run, one, label) in runs.examples() { (example(run, &one, &label)) }
        }
    }
}

fn table(bars: &[Bar]) -> Markup {
    html! {
        table {
            @for bar in bars {
                tr { th { (bar.label) } td { div style=(format!("width:{:.1}%", 100.0 * bar.length)) {} } td { (bar.figure) } }
            }
        }
    }
}

fn endings(runs: &Runs, summary @ Summary { report, rate, .. }: &Summary) -> Markup {
    let [won, lost, stalled, errors] = [report.wins, report.losses, report.stalled, report.errors].map(grouped);
    html! {
        p.big { (percent(rate.share)) }
        p.muted { "95% interval " (rate.range()) }
        p class=(if report.stalled + report.errors > 0 { "bad" } else { "muted" }) {
            (won) " won, " (lost) " lost, " (stalled) " stalled, " (errors) " ended by an error"
        }
        p { @for (place, (label, figure, rest)) in summary.toll.rows().iter().enumerate() {
            @if place > 0 { " · " } (label) " " b { (figure) } " " (rest)
        } }
        @if let Some(range) = runs.range() { p { (range) "." } }
        @for pin in runs.idle_pins(summary) { p.bad { (pin) "." } }
        @for omission in summary.left_out() { p.bad[omission.is_grave] { (omission.text) } }
        @for (run, title, difference) in runs.others() {
            p { (title) ": " (percent(run.playtest.rate().share)) ". On the same seeds, " (difference) "." }
            @if let Some(words) = run.playtest.report().mishaps() { p.bad { "Of those games, " (words) "." } }
        }
    }
}

fn heat_map(floorplan: &Floorplan, summary: &Summary, what_heroes_do: &str, figure: fn(&Heat) -> u64) -> Markup {
    let tip = |at: Square| {
        let here = summary.heat.iter().find(|heat| heat.dungeon == floorplan.dungeon && heat.at == at);
        let words = |heat: &Heat| {
            format!("{at}, in all the games. Damage: {}. Falls: {}.", grouped(heat.damage), grouped(heat.falls))
        };
        here.map(words).unwrap_or_default()
    };
    let shares = summary.heat_shares(&floorplan.dungeon, figure);
    let title = format!("Where heroes {what_heroes_do} in {}", floorplan.name);
    html! {
        @if !shares.is_empty() {
            section {
                h2 { (title) }
                (drawings::heat_map(floorplan, &title, &shares, tip))
                p.muted { "Redder is more. At the start: ●\u{a0}hero, ◆\u{a0}monster, ▲\u{a0}trap, ■\u{a0}counter." }
            }
        }
    }
}

fn example(run: &Run, example: &Example, label: &str) -> Markup {
    let story = run.playtest.bot_game(example.seed).story;
    let lines = story.iter().filter(|event| event.style != Style::Silent && !event.text.is_empty());
    let told: Vec<&str> = lines.map(|event| event.text.as_str()).collect();
    let cut = told.len().saturating_sub(MOST_LINES);
    html! {
        details {
            summary { (label) ", seed " (example.seed) }
            pre {
                @if cut > 0 { "(" (cut) " lines come before this.)\n" }
                (told[cut..].join("\n"))
            }
        }
        @if let Some(problem) = &example.error { p.bad { (problem) } }
        p { code { (run.command(example.seed)) } }
    }
}
