//! What is printed to be cut out: tokens, cards and handouts.

use std::collections::BTreeMap;

use delvekit_game::game::{Look, look};
use delvekit_game::language::{translate, translate_name};
use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Base, Content, Def};
use delvekit_game::tr;
use delvekit_game::value::{Fields, Value};

use super::key_pages::placements;
use super::{Book, FAINT, INCH, MARGIN};
use crate::render::chart::{Chart, Reader, is_loose};
use crate::render::lettering::{width, wrapped};
use crate::render::sheet::{FOE, HERO, INK, PAPER, Sheet};
use crate::stat_block::has_role;

const CARD: [f64; 2] = [2.4 * INCH, 3.2 * INCH];
const GAP: f64 = 70.0;
/// Squares across the largest token that fits on a page.
const LARGEST: i32 = 7;

/// A placement, or a definition by itself.
struct Subject<'a> {
    def: &'a Def,
    own: Fields,
}

impl<'a> Subject<'a> {
    fn of(content: &'a Content, own: Fields) -> Option<Subject<'a>> {
        Some(Subject { def: content.def(own.get(&name!("is"))?.as_name()?)?, own })
    }

    fn get(&self, key: Name) -> &Value {
        self.own.get(&key).unwrap_or(self.def.get(key))
    }

    fn name(&self) -> String {
        translate_name(self.get(name!("name")).as_str().unwrap_or(&self.def.name))
    }

    fn look(&self) -> Look {
        look(|key| self.get(key).clone())
    }

    fn is_handout(&self) -> bool {
        has_role(self.get(name!("roles")), "handout")
    }

    /// The words that its steps are given, before any roll or question.
    fn words(&self) -> Vec<&str> {
        let fields = self.def.fields.keys().filter(|key| !self.own.contains_key(key)).chain(self.own.keys());
        let steps = fields.flat_map(|key| self.get(*key).items()).filter(|step| !step.get("name").is_nil());
        steps.filter_map(|step| if let Value::Text(text) = step.get("value") { Some(&**text) } else { None }).collect()
    }
}

/// The cards of every deck: the lists with the role `cards`, each entry a definition with how many there are of it.
fn deck_cards(content: &Content) -> Vec<Subject<'_>> {
    let mut cards = Vec::new();
    for (kind, declared) in &content.declared.kinds {
        for (key, _) in declared.fields.iter().filter(|(_, field)| field.role == Some(name!("cards"))) {
            let decks = content.ids_of(*kind).iter().filter_map(|id| content.def(*id));
            for entry in decks.flat_map(|deck| deck.get(*key).items()) {
                let copies = entry.fields().values().find_map(Value::as_whole).unwrap_or(1);
                let def = entry.fields().values().find_map(|value| content.def(value.as_name()?));
                cards.extend((0..copies).filter_map(|_| Some(Subject { def: def?, own: Fields::new() })));
            }
        }
    }
    cards
}

/// Lines in the middle of a place, in the largest size that fits. `top` is where they begin.
fn fit_text(sheet: &mut Sheet, text: &str, [x, top]: [f64; 2], [wide, high]: [f64; 2], largest: f64) {
    let sizes = std::iter::successors(Some(largest), |size| (*size > 25.0).then(|| size * 0.9));
    let mut tries = sizes.map(|size| (size, wrapped(text, wide / size, 0.0))).peekable();
    while let Some((size, lines)) = tries.next() {
        if lines.len() as f64 * size * 1.35 <= high || tries.peek().is_none() {
            for (place, line) in (0..).zip(lines) {
                sheet.words(&line, [x, top + size * (0.6 + 1.35 * f64::from(place))], size, INK, "middle");
            }
            return;
        }
    }
}

fn cutting_line(sheet: &mut Sheet, [x, y]: [f64; 2], [wide, high]: [f64; 2]) {
    sheet.add(format!(
        r#"<rect x="{x:.0}" y="{y:.0}" width="{wide:.0}" height="{high:.0}" fill="none" stroke="{FAINT}" stroke-width="4" stroke-dasharray="30"/>"#
    ));
}

/// Its picture, on the dark ground that pictures are drawn for.
fn emblem(sheet: &mut Sheet, subject: &Subject, middle: [f64; 2], radius: f64, rim: &str) {
    sheet.disc(middle, radius, INK, rim, false);
    if !sheet.picture(&subject.look(), middle, radius * 1.42, PAPER) {
        sheet.words(&String::from_iter(subject.name().chars().take(2)), middle, radius * 0.8, PAPER, "middle");
    }
}

/// Where the next piece goes, in rows across the page.
struct Shelf {
    at: [f64; 2],
    row: f64,
    /// The room that the last piece wants around it.
    gap: f64,
}

impl Book<'_> {
    /// The players' has only what anyone could see from the start, and does not name the monsters.
    pub(super) fn add_cut_outs(&mut self, chart: &Chart) {
        let (content, is_referees) = (chart.content(), chart.reader == Reader::Referee);
        let others = placements(chart, false).take(if is_referees {
            usize::MAX
        } else {
            chart.dungeon.things.iter().filter(|thing| !thing.in_party).count()
        });
        let places = chart.dungeon.things.iter().filter(|thing| !thing.in_party).map(|thing| chart.is_floor(thing.at));
        let others = others.zip(places.chain(std::iter::repeat(true))).filter_map(|(fields, is_mapped)| {
            Subject::of(content, fields).filter(|it| is_referees || is_mapped && !it.get(name!("hidden")).is_true())
        });
        let mut all: Vec<Subject> = others.collect();
        let carried = all.iter().filter(|_| is_referees).flat_map(|it| it.get(name!("inventory")).items());
        let carried: Vec<Subject> = carried.filter_map(|item| Subject::of(content, item.fields().clone())).collect();
        all.extend(carried);
        let heroes: Vec<Subject> = placements(chart, true).filter_map(|fields| Subject::of(content, fields)).collect();
        let mut shelf = None;
        self.add_tokens(&mut shelf, heroes.iter(), HERO, true);
        self.add_tokens(&mut shelf, all.iter().filter(|it| it.def.base == Base::Creature), FOE, is_referees);
        let loose =
            all.iter().filter(|it| it.own.contains_key(&name!("at")) && is_loose(it.def, it.get(name!("roles"))));
        self.add_tokens(&mut shelf, loose, FAINT, is_referees);
        // A card for a plain heap of coins would say nothing.
        let is_a_find = |it: &&Subject| {
            it.def.base == Base::Item
                && !it.is_handout()
                && !has_role(it.get(name!("roles")), "inborn")
                && it.own.values().all(|value| value.as_number().is_none())
        };
        for card in all.iter().filter(is_a_find).chain(&deck_cards(content)) {
            self.add_card(&mut shelf, card);
        }
        for handout in all.iter().filter(|it| it.is_handout() && !it.words().is_empty()) {
            self.add_handout(&mut shelf, handout);
        }
    }

    /// Gives the top left of a free place of some size, on the latest page or a new one.
    fn make_room(&mut self, shelf: &mut Option<Shelf>, [wide, high]: [f64; 2], gap: f64) -> [f64; 2] {
        let [right, bottom] = self.paper.size().map(|side| side - MARGIN + 1.0);
        let next =
            shelf.take().map(|last @ Shelf { at: [x, y], row, .. }| match x + wide > right || high > row * 1.5 {
                true => Shelf { at: [MARGIN, y + row + gap.max(last.gap)], row: 0.0, gap },
                false => last,
            });
        let Shelf { at, row, .. } = next.filter(|next| next.at[1] + high <= bottom).unwrap_or_else(|| {
            self.new_page(&tr!("To cut out"));
            Shelf { at: [MARGIN; 2], row: 0.0, gap }
        });
        *shelf = Some(Shelf { at: [at[0] + wide + gap, at[1]], row: row.max(high), gap });
        at
    }

    fn add_tokens<'s>(
        &mut self,
        shelf: &mut Option<Shelf>,
        all: impl Iterator<Item = &'s Subject<'s>>,
        rim: &str,
        named: bool,
    ) {
        let mut alike: BTreeMap<(i32, String), Vec<&Subject>> = BTreeMap::new();
        for one in all {
            alike
                .entry((one.get(name!("size")).as_whole().unwrap_or(1).min(LARGEST), one.name()))
                .or_default()
                .push(one);
        }
        for ((squares, name), twins) in alike {
            for (number, twin) in (1..).zip(&twins) {
                let side = f64::from(squares) * INCH;
                let [x, y] = self.make_room(shelf, [side, side + 90.0], GAP);
                let sheet = &mut self.page().sheet;
                emblem(sheet, twin, [x + side / 2.0, y + side / 2.0], side * 0.455, rim);
                if twins.len() > 1 {
                    let at = [x + side / 2.0, y + side * 0.86];
                    sheet.disc(at, 75.0, PAPER, rim, false);
                    sheet.words(&number.to_string(), at, 95.0, INK, "middle");
                }
                if named {
                    sheet.words(
                        &name,
                        [x + side / 2.0, y + side + 45.0],
                        (side / width(&name)).min(70.0),
                        FAINT,
                        "middle",
                    );
                }
            }
        }
    }

    fn add_card(&mut self, shelf: &mut Option<Shelf>, card: &Subject) {
        let [x, y] = self.make_room(shelf, CARD, 0.0);
        let (sheet, middle) = (&mut self.page().sheet, x + CARD[0] / 2.0);
        cutting_line(sheet, [x, y], CARD);
        fit_text(sheet, &card.name(), [middle, y + 130.0], [CARD[0] - 200.0, 300.0], 135.0);
        emblem(sheet, card, [middle, y + 790.0], 320.0, FAINT);
        let text = &translate(card.get(name!("description")).as_str().unwrap_or_default());
        fit_text(sheet, text, [middle, y + 1230.0], [CARD[0] - 240.0, CARD[1] - 1330.0], 92.0);
    }

    fn add_handout(&mut self, shelf: &mut Option<Shelf>, handout: &Subject) {
        let (text, [wide, high]) = (
            Vec::from_iter(handout.words().iter().map(|words| translate(words))).join("\n\n"),
            self.paper.size().map(|side| side - 2.0 * MARGIN),
        );
        let lines = wrapped(&text, (wide - INCH) / 150.0, 0.0).len() as f64;
        let size = [wide, (1500.0 + lines * 150.0 * 1.35).min(high)];
        let [x, y] = self.make_room(shelf, size, GAP);
        let (sheet, middle) = (&mut self.page().sheet, x + wide / 2.0);
        cutting_line(sheet, [x, y], size);
        emblem(sheet, handout, [middle, y + 450.0], 260.0, FAINT);
        fit_text(sheet, &handout.name(), [middle, y + 800.0], [wide - INCH, 200.0], 110.0);
        fit_text(sheet, &text, [middle, y + 1150.0], [wide - INCH, size[1] - 1300.0], 150.0);
    }
}
