//! `sim --html`: the report as one page, with no script and nothing to fetch.

use delvekit_engine::Square;
use delvekit_game::pack::{MAKER, OutputKind};
use delvekit_tools::playtest::{Bar, CAVEAT, Chart, Example, Heat, Summary, grouped, percent};
use delvekit_tools::render::escaped;

use super::drawings;
use super::runs::{Run, Runs};

/// How much of one game's story is told.
const MOST_LINES: usize = 2_000;

pub const OUTPUT: OutputKind =
    OutputKind { name: "a playtest's report", recognises: |_, first, _| OutputKind::is_signed(first) };

fn section(title: &str, contents: &str) -> String {
    format!("<section><h2>{}</h2>{contents}</section>\n", escaped(title))
}

fn paragraph(class: &str, words: &str) -> String {
    format!(r#"<p class="{class}">{}</p>"#, escaped(words))
}

fn table(bars: &[Bar]) -> String {
    let row = |Bar { label, length, figure }: &Bar| {
        format!(
            r#"<tr><th>{}</th><td><div style="width:{:.1}%"></div></td><td>{figure}</td></tr>"#,
            escaped(label),
            100.0 * length
        )
    };
    format!("<table>{}</table>", bars.iter().map(row).collect::<String>())
}

pub fn write(runs: &Runs) -> String {
    let (run, summary) = (runs.main(), runs.main().playtest.summary());
    let name = escaped(run.playtest.adventure.name());
    let packs: Vec<String> = run.playtest.adventure.packs().map(|(id, _, version)| format!("{id} {version}")).collect();
    let mut sections = vec![
        section("The party wins", &endings(runs, &summary)),
        section(
            "Rounds",
            &(drawings::histogram(&summary.rounds(12)) + &paragraph("muted", &summary.spread.to_string())),
        ),
    ];
    sections.extend(sweep(runs));
    sections.extend(summary.tables().iter().map(|one| section(one.title, &table(&one.bars))));
    sections.extend(run.playtest.charts().iter().flat_map(|chart| heat_maps(chart, &summary)));
    sections.push(section("Never came into play", &unused(&summary)));
    sections.extend(
        summary
            .choices
            .iter()
            .map(|asked| section("Choice", &(paragraph("", &asked.question) + &table(&asked.bars())))),
    );
    format!(
        r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="{MAKER}">
<title>Playtest of {name}</title><style>{style}</style></head>
<body><h1>{name}</h1>{heading}{caveat}<main>
{sections}<section class="wide"><h2>To watch</h2>{examples}</section>
</main>{packs}</body></html>
"#,
        style = include_str!("page.css"),
        heading = paragraph("", &runs.heading()),
        caveat = paragraph("muted", CAVEAT),
        sections = sections.concat(),
        examples = runs.examples().iter().map(|(run, one, label)| example(run, one, label)).collect::<String>(),
        packs =
            paragraph("muted", &format!("Played by Delvekit {} with {}.", env!("CARGO_PKG_VERSION"), packs.join(", "))),
    )
}

fn endings(runs: &Runs, Summary { report, rate, .. }: &Summary) -> String {
    let [won, lost, stalled, errors] = [report.wins, report.losses, report.stalled, report.errors].map(grouped);
    let counts = format!("{won} won, {lost} lost, {stalled} stalled, {errors} ended by an error");
    let others = runs.others().map(|(run, title, difference)| {
        paragraph("", &format!("{title}: {}. On the same seeds, {difference}.", percent(run.playtest.rate().share)))
            + &run
                .playtest
                .report()
                .mishaps()
                .map(|words| paragraph("bad", &format!("Of those games, {words}.")))
                .unwrap_or_default()
    });
    let own = [
        paragraph("big", &percent(rate.share)),
        paragraph("muted", &format!("95% interval {}", rate.range())),
        paragraph(if report.stalled + report.errors > 0 { "bad" } else { "muted" }, &counts),
    ];
    own.into_iter().chain(others).collect()
}

fn sweep(runs: &Runs) -> Option<String> {
    let (sweep, verdict) = runs.sweep.as_ref().zip(runs.verdict())?;
    let points: Vec<_> = runs.points().map(|(value, playtest)| (value, playtest.rate())).collect();
    let title = format!("Won, by {}, which is now {}", sweep.name(), sweep.now);
    Some(section(&title, &(drawings::sweep(&points, sweep.want) + &paragraph("", &verdict.join(" ")))))
}

fn heat_maps(chart: &Chart, summary: &Summary) -> Vec<String> {
    let key =
        paragraph("muted", "Redder is more. At the start: ●\u{a0}hero, ◆\u{a0}monster, ▲\u{a0}trap, ■\u{a0}counter.");
    let tip = |at: Square| {
        let here = summary.heat.iter().find(|heat| heat.dungeon == chart.dungeon && heat.at == at);
        here.map(|heat| {
            format!("{at}, in all the games. Damage: {}. Falls: {}.", grouped(heat.damage), grouped(heat.falls))
        })
        .unwrap_or_default()
    };
    let map = |words: &str, of: fn(&Heat) -> u64| {
        let (glow, title) = (summary.glow(&chart.dungeon, of), format!("Where heroes {words} in {}", chart.name));
        (!glow.is_empty()).then(|| section(&title, &(drawings::heat_map(chart, &title, &glow, tip) + &key)))
    };
    map("are hurt", |heat| heat.damage).into_iter().chain(map("fall", |heat| heat.falls)).collect()
}

fn unused(summary: &Summary) -> String {
    match summary.unused().map(|part| paragraph("", &part.label)).collect::<String>() {
        none if none.is_empty() => paragraph("muted", "Nothing: every monster, trap and trigger came into play."),
        all => all,
    }
}

fn example(run: &Run, example: &Example, label: &str) -> String {
    let bot_game = run.playtest.bot_game(example.seed);
    let told: Vec<&str> =
        bot_game.story.iter().map(|event| event.text.as_str()).filter(|text| !text.is_empty()).collect();
    let cut = told.len().saturating_sub(MOST_LINES);
    let story =
        if cut > 0 { format!("({cut} lines come before this.)\n") } else { String::new() } + &told[cut..].join("\n");
    format!(
        "<details><summary>{}, seed {}</summary><pre>{}</pre></details>{}<p><code>{}</code></p>",
        escaped(label),
        example.seed,
        escaped(&story),
        example.error.as_ref().map(|problem| paragraph("bad", &problem.to_string())).unwrap_or_default(),
        escaped(&run.command(example.seed).unwrap_or_default()),
    )
}
