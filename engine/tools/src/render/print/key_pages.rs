//! The referee's pages: the whole map with its numbers, what is in each room, and the stat blocks. And the heroes' own.

use std::collections::BTreeSet;

use delvekit_game::game::AdventureInternals;
use delvekit_game::grid::{Rect, Square};
use delvekit_game::language::{translate, translate_name};
use delvekit_game::name::name;
use delvekit_game::pack::{Base, Mentioned, Type};
use delvekit_game::problem::Problem;
use delvekit_game::tr;
use delvekit_game::value::{Fields, Value};

use super::flow::{BODY, Flow};
use super::{Book, FAINT, INCH, Inset, MARGIN};
use crate::render::chart::Chart;
use crate::render::key::Key;
use crate::render::sheet::INK;
use crate::stat_block::{figures_of, stat_blocks};

/// The dungeon's placements, each with its `is`, and its `at` if it has a square: the party's, or else the others and those that steps bring.
pub fn placements(chart: &Chart, of_party: bool) -> impl Iterator<Item = Fields> {
    let placed = chart.dungeon.things.iter().filter(move |thing| thing.in_party == of_party).map(|thing| {
        let own = thing.fields.iter().map(|(key, value)| (*key, value.clone()));
        own.chain([(name!("is"), Value::Def(thing.is)), (name!("at"), Value::Square(thing.at))]).collect()
    });
    let brought = chart.dungeon.all_mentions().filter(move |mention| !of_party && mention.role.is_some());
    placed.chain(brought.filter_map(|mention| match &mention.what {
        Mentioned::Placement(fields) => Some(fields.clone()),
        _ => None,
    }))
}

impl Book<'_> {
    pub(super) fn add_key(&mut self, chart: &Chart) -> Result<(), Box<Problem>> {
        let key = Key::of(chart);
        let map = self.add_map(chart, Some(&key));
        let top = self.title_page(&tr!("Key"), &translate_name(&chart.dungeon.name));
        let top = self.fit_map(map, top + BODY * 1.5, 0.62);
        self.add_rulers(chart);
        let mut flow = Flow::below(self, tr!("Key"), top + BODY * 1.5);
        flow.heading(&tr!("The adventure"));
        chart
            .dungeon
            .fields
            .get(&name!("description"))
            .and_then(Value::as_str)
            .iter()
            .for_each(|text| flow.text(&translate(text), INK));
        key.aims.iter().for_each(|aim| flow.outline(if aim.under.is_empty() { " " } else { "" }, aim));
        flow.text(&tr!("A square is [column, row]. On the map, S is a secret door, L a lock, a row of dots a gate, and a dashed ring is something hidden or yet to come."), FAINT);
        key.anywhere.iter().for_each(|entry| flow.outline(&entry.name, &entry.sentence));
        for (room, entries) in &key.rooms {
            flow.heading(
                &room
                    .name
                    .as_ref()
                    .map_or_else(|| tr!("Room %s", room.number), |name| format!("{}. {name}", room.number)),
            );
            room.notes.iter().for_each(|notes| flow.text(notes, INK));
            room.is_dark.then(|| flow.text(&tr!("It is dark."), INK));
            entries.iter().for_each(|entry| flow.outline(&entry.name, &entry.sentence));
        }
        (!key.appendix.is_empty()).then(|| flow.heading(&tr!("Tables, spells and powers")));
        key.appendix.iter().for_each(|sentence| flow.outline("", sentence));
        let is_creature = |fields: Fields| {
            let def = fields.get(&name!("is")).and_then(Value::as_name).and_then(|is| chart.content().def(is));
            def.is_some_and(|def| def.base == Base::Creature)
        };
        if !placements(chart, false).any(is_creature) {
            return Ok(());
        }
        let top = self.title_page(&tr!("Key"), &tr!("The monsters"));
        add_stat_blocks(&mut Flow::below(self, tr!("Key"), top), chart, false)
    }

    pub(super) fn add_party(&mut self, chart: &Chart) -> Result<(), Box<Problem>> {
        if placements(chart, true).next().is_none() {
            return Ok(());
        }
        let top = self.title_page(&tr!("Heroes"), &tr!("The heroes"));
        add_stat_blocks(&mut Flow::below(self, tr!("Heroes"), top), chart, true)
    }

    /// Begins a page with a title, and gives how far down that reaches.
    pub(super) fn title_page(&mut self, part: &str, title: &str) -> f64 {
        let size = ((self.paper.size()[0] - 2.0 * MARGIN) / crate::render::lettering::width(title)).min(220.0);
        self.new_page(part).sheet.words(title, [MARGIN, MARGIN + 110.0], size, INK, "start");
        MARGIN + 330.0
    }

    /// Shows all of a map on the latest page, in at most a share of its height. Gives how far down it reaches.
    pub(super) fn fit_map(&mut self, map: usize, top: f64, share: f64) -> f64 {
        let ([wide, high], squares) = (self.paper.size(), self.maps[map].1.map(f64::from));
        let square = ((wide - 2.6 * MARGIN) / squares[0]).min(high * share / squares[1]).min(INCH / 2.0);
        let origin = [(wide - square * squares[0]) / 2.0, top];
        let frame = [origin[0], top, square * squares[0], square * squares[1]];
        self.page().inset = Some(Inset { map, frame, origin, square });
        top + frame[3]
    }

    /// The numbers of columns and rows, as many as there is room for.
    fn add_rulers(&mut self, chart: &Chart) {
        let leaf = self.page();
        let Some(&Inset { origin: [left, top], square, .. }) = leaf.inset.as_ref() else { return };
        let every = [1, 2, 5, 10, 20, 50].into_iter().find(|every| f64::from(*every) * square >= 130.0).unwrap_or(100);
        let Rect { min, max } = chart.bounds;
        let place = |at: Square| chart.middle(Rect::sized(at, 1)).map(|along| along * square);
        for x in (min.x..=max.x).filter(|x| x % every == 0) {
            leaf.sheet.words(
                &x.to_string(),
                [left + place(Square::new(x, min.y))[0], top - 60.0],
                62.0,
                FAINT,
                "middle",
            );
        }
        for y in (min.y..=max.y).filter(|y| y % every == 0) {
            leaf.sheet.words(&y.to_string(), [left - 30.0, top + place(Square::new(min.x, y))[1]], 62.0, FAINT, "end");
        }
    }
}

/// One for each sort of creature. Those that differ only in their hit points share one, since the key has those.
fn add_stat_blocks(flow: &mut Flow, chart: &Chart, of_party: bool) -> Result<(), Box<Problem>> {
    let (packs, origin) = (&flow.book.adventure.chapters()[0].packs, &chart.dungeon.origin);
    let content = &packs.content;
    let (mut met, mut creatures) = (BTreeSet::new(), Vec::new());
    for fields in placements(chart, of_party) {
        let def = fields.get(&name!("is")).and_then(Value::as_name).and_then(|is| content.def(is));
        let Some(def) = def.filter(|def| def.base == Base::Creature) else { continue };
        let text = |key| fields.get(&key).unwrap_or(def.get(key)).as_str().map(str::to_owned);
        let words = (text(name!("name")).unwrap_or_else(|| def.name.to_string()), text(name!("description")));
        let written = content.unread(&Value::Map(fields.into()), &Type::Placement(def.kind).into(), "".into());
        let figures = figures_of(packs, &written, origin);
        if met.insert(figures.to_string()) {
            creatures.push((words, figures));
        }
    }
    let (words, figures): (Vec<_>, Vec<_>) = creatures.into_iter().unzip();
    let blocks = stat_blocks(packs, &figures, origin).map_err(|problems| Problem::new(problems.to_string()))?;
    let mut printed = BTreeSet::new();
    for ((name, description), block) in words.iter().zip(&blocks) {
        let lines = block.iter().flat_map(|(_, lines)| lines).skip(1).map(|line| (&line.label, &line.value));
        if printed.insert((name, Vec::from_iter(lines))) {
            // So that they can be cut apart, and handed round.
            of_party.then(|| flow.fresh_column());
            flow.stat_block(&translate_name(name), description.as_deref().map(translate).as_deref(), block);
        }
    }
    Ok(())
}
