//! The key of the referee's map: what is in each room, and what each trigger and puzzle does.

use delvekit_game::language::translate_answer;
use delvekit_game::language::{translate, translate_name};
use delvekit_game::tr;
use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::game::hosting;
use delvekit_game::grid::{Rect, Square};
use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Base, Mention, Mentioned, Placement, Puzzle, Schema, Sentence, Trigger, Type, Wording};
use delvekit_game::rules::Seat;
use delvekit_game::value::{Fields, Value};

use super::chart::{Chart, Sort, Symbol};
use super::rooms::{NumberedRoom, Rooms};

/// One thing that the key tells of.
pub struct Entry {
    /// What it is, or nothing for a trigger.
    pub name: String,
    pub sentence: Sentence,
    /// It is a trigger or a puzzle, which a map's symbols cannot show.
    pub is_unseen: bool,
}

pub struct Key {
    /// The goal, and the ways to win.
    pub aims: Vec<Sentence>,
    pub rooms: Vec<(NumberedRoom, Vec<Entry>)>,
    /// The triggers and puzzles that belong to no room.
    pub anywhere: Vec<Entry>,
    /// The tables, routines, spells and powers that any of those use, each with its name.
    pub appendix: Vec<Sentence>,
}

/// Writes entries. Every id that it meets is in full, so it is of no pack.
struct Writer<'a> {
    chart: &'a Chart,
    wording: Wording<'a>,
    places: BTreeMap<Name, Square>,
    /// The things that something refers to.
    named: BTreeSet<Name>,
}

/// What steps bring in at a square of its own.
pub fn brought_in(chart: &Chart) -> Vec<Placement> {
    let brought = |mention: &Mention| {
        let Mentioned::Placement(given) = &mention.what else { return None };
        let mut fields = given.clone();
        let (is, at) = (fields.remove(&name!("is"))?.as_name()?, fields.remove(&name!("at"))?.as_square()?);
        let id = fields.remove(&name!("id")).and_then(|id| id.as_name()).unwrap_or(is);
        Some(Placement { id, is, at, fields: fields.into(), in_party: false, origin: mention.at.clone() })
    };
    chart.dungeon.all_mentions().filter_map(brought).collect()
}

impl Key {
    pub fn of(chart: &Chart) -> Key {
        let (dungeon, content) = (&chart.dungeon, chart.content());
        let mut twins: BTreeMap<&str, usize> = BTreeMap::new();
        chart.pieces.iter().for_each(|piece| *twins.entry(&piece.name).or_default() += 1);
        let pieces: BTreeMap<&str, &Symbol> = chart.pieces.iter().map(|piece| (piece.id.as_str(), piece)).collect();
        let names = |sort: &Type, id: &str| match pieces.get(id).filter(|_| matches!(sort, Type::Thing)) {
            Some(piece) if twins[&*piece.name] > 1 => Some(tr!("%s at %s", piece.name, piece.area.min)),
            Some(piece) => Some(piece.name.to_string()),
            None if matches!(sort, Type::Area) => {
                let rect = dungeon.layout.regions.get(&id.into())?.iter().copied().reduce(Rect::union)?;
                Some(tr!("%s (%s to %s)", delvekit_game::name::title(id), rect.min, rect.max))
            }
            None => dungeon.name_of(sort, id, content),
        };
        let brought = brought_in(chart);
        let places = dungeon.things.iter().chain(&brought).map(|thing| (thing.id, thing.at)).collect();
        let thing = |what: &Mentioned| if let Mentioned::Thing(id) = what { Some(*id) } else { None };
        let named = dungeon.all_mentions().filter_map(|mention| thing(&mention.what)).collect();
        let writer = Writer { chart, wording: Wording { content, pack: "".into(), names: &names }, places, named };
        let things = dungeon
            .things
            .iter()
            .filter_map(|thing| Some((Some(thing.at), writer.thing(thing, pieces.get(thing.id.as_str())?)?)));
        let things = things.chain(brought.iter().filter_map(|thing| Some((Some(thing.at), writer.brought(thing)?))));
        let puzzles = dungeon.puzzles.iter().map(|puzzle| (writer.first_square(puzzle), writer.puzzle(puzzle)));
        let triggers = dungeon.triggers.iter().map(|trigger| (writer.place_of(trigger), writer.trigger(trigger)));
        let entries: Vec<(Option<Square>, Entry)> =
            writer.start().into_iter().chain(things).chain(writer.links()).chain(puzzles).chain(triggers).collect();
        let rooms = Rooms::of(chart, entries.iter().filter_map(|(at, _)| *at));
        let (mut inside, mut anywhere): (Vec<Vec<Entry>>, _) =
            (rooms.all.iter().map(|_| Vec::new()).collect(), Vec::new());
        let notes: Vec<String> =
            rooms.all.iter().filter_map(|room| Some(format!("“{}”", room.notes.as_ref()?))).collect();
        // An imported note is also read out as its room is entered.
        let is_noted = |entry: &Entry| matches!(&entry.sentence.under[..], [only] if notes.iter().any(|note| only.text.ends_with(note)));
        for (at, entry) in entries.into_iter().filter(|(_, entry)| !is_noted(entry)) {
            at.and_then(|at| rooms.holding(chart, at)).map_or(&mut anywhere, |room| &mut inside[room]).push(entry);
        }
        let aims = writer.worded(&dungeon.fields, &content.declared.group("dungeon"));
        Key { aims, rooms: rooms.all.into_iter().zip(inside).collect(), anywhere, appendix: writer.appendix(&brought) }
    }
}

impl Writer<'_> {
    /// Those of some fields that have a wording. What happens comes after how things stand.
    fn worded(&self, fields: &Fields, schema: &Schema) -> Vec<Sentence> {
        let one = |(key, value): (&Name, &Value)| {
            let field = schema.get(key).filter(|field| field.wording.is_some() || matches!(field.kind, Type::Steps))?;
            self.wording.field(key, &self.wording.content.unread(value, field, self.wording.pack), field)
        };
        let mut all: Vec<Sentence> = fields.iter().filter_map(one).collect();
        all.sort_by_key(|sentence| !sentence.under.is_empty());
        all
    }

    fn start(&self) -> Option<(Option<Square>, Entry)> {
        let hero = self.chart.pieces.iter().find(|piece| piece.sort == Sort::Hero)?;
        let entry = Entry { name: tr!("The party"), sentence: tr!("starts here").into(), is_unseen: false };
        Some((Some(hero.area.min), entry))
    }

    /// Nothing for a hero, or for a plain door or piece of scenery.
    fn thing(&self, thing: &Placement, piece: &Symbol) -> Option<Entry> {
        let content = self.wording.content;
        let def = content.def(thing.is).filter(|_| piece.sort != Sort::Hero)?;
        let mut fields = def.fields.clone();
        fields.extend(Fields::clone(&thing.fields));
        let schema = &content.declared.kinds[&def.kind].fields;
        let is_creature = piece.sort == Sort::Creature;
        let is_wired = self.named.contains(&thing.id);
        let mut under: Vec<Sentence> = Vec::new();
        let own = |key: Name| thing.fields.get(&key);
        let about =
            own(name!("description")).or(fields.get(&name!("description")).filter(|_| is_wired && !is_creature));
        under.extend(about.and_then(Value::as_str).map(|text| translate(text).into()));
        if is_creature {
            let carried = own(name!("inventory")).zip(schema.get(&name!("inventory")));
            let carried =
                carried.and_then(|(all, field)| self.wording.words(&content.unread(all, field, "".into()), field));
            under.extend(carried.map(|all| tr!("It carries %s", all).into()));
            // Its figures are in its stat block.
            fields.retain(|key, _| !schema.get(key).is_some_and(|field| field.is_number()));
        } else {
            let lines = hosting::study(&self.chart.game, &thing.id, Seat::Referee).lines;
            under.extend(lines.into_iter().map(|line| format!("{}: {}", line.label, line.value).into()));
        }
        under.extend(self.worded(&fields, schema));
        let side = own(name!("side")).map(|side| tr!("on the side of the %s", side));
        let hp = piece.hp.map(|hp| tr!("%s hit points", hp));
        let remarks = [Some(tr!("at %s", thing.at)), piece.hidden.then(|| tr!("hidden")), hp, side];
        let text = Vec::from_iter(remarks.into_iter().flatten()).join(", ");
        let matters = !under.is_empty() || piece.hidden || is_creature || def.base.is("item") || is_wired;
        matters.then(|| Entry { name: piece.name.to_string(), sentence: Sentence { text, under }, is_unseen: false })
    }

    /// The rules cannot be asked about what is not in play, so its fields are given as they are written.
    fn brought(&self, thing: &Placement) -> Option<Entry> {
        let content = self.wording.content;
        let def = content.def(thing.is)?;
        let schema = &content.declared.kinds[&def.kind].fields;
        let mut fields = if def.base == Base::Creature { Fields::new() } else { def.fields.clone() };
        fields.extend(Fields::clone(&thing.fields));
        let plain = |(key, value): (&Name, &Value)| {
            let field = schema.get(key).filter(|field| field.wording.is_none())?;
            matches!(field.kind, Type::Either(_) | Type::Record { .. } | Type::List(_)).then_some(())?;
            self.wording.field(key, &content.unread(value, field, self.wording.pack), field)
        };
        let under = fields.iter().filter_map(plain).chain(self.worded(&fields, schema)).collect();
        let name = translate_name(thing.fields.get(&name!("name")).and_then(Value::as_str).unwrap_or(&def.name));
        Some(Entry {
            name,
            sentence: Sentence { text: tr!("at %s, once it is brought in", thing.at), under },
            is_unseen: false,
        })
    }

    fn appendix(&self, brought: &[Placement]) -> Vec<Sentence> {
        let (content, dungeon) = (self.wording.content, &self.chart.dungeon);
        let things = dungeon.things.iter().chain(brought).filter(|thing| !thing.in_party);
        let mut waiting: Vec<Name> = things.clone().map(|thing| thing.is).collect();
        let values =
            things.flat_map(|thing| thing.fields.values()).chain(dungeon.triggers.iter().map(|trigger| &trigger.steps));
        values.for_each(|value| value.visit_defs(&mut |id| waiting.push(id)));
        let (mut met, mut all) = (BTreeSet::new(), Vec::new());
        while let Some(id) = waiting.pop() {
            let Some(def) = content.def(id).filter(|_| met.insert(id)) else { continue };
            def.fields.values().for_each(|value| value.visit_defs(&mut |id| waiting.push(id)));
            let schema = &content.declared.kinds[&def.kind].fields;
            let outline = |(key, value): (&Name, &Value)| {
                let field = schema.get(key)?;
                Some(self.wording.field(key, &content.unread(value, field, self.wording.pack), field)?.under)
            };
            let has_steps = schema.values().any(|field| matches!(field.kind, Type::Steps));
            let about = def.get(name!("description")).as_str().filter(|_| has_steps).map(|text| translate(text).into());
            let parts = about.into_iter().chain(def.fields.iter().filter_map(outline).flatten());
            let under: Vec<Sentence> = parts.filter(|_| def.base == Base::Data).collect();
            all.extend((!under.is_empty()).then(|| Sentence { text: translate_name(&def.name), under }));
        }
        all.sort_by(|one, other| one.text.cmp(&other.text));
        all
    }

    fn links(&self) -> impl Iterator<Item = (Option<Square>, Entry)> {
        let ends =
            self.chart.dungeon.layout.links.iter().flat_map(|(from, ends)| ends.iter().map(move |to| (from, to)));
        ends.map(|(from, to)| {
            let sentence = tr!("at %s leads to %s", from, to).into();
            (Some(*from), Entry { name: tr!("The way"), sentence, is_unseen: false })
        })
    }

    fn first_square(&self, puzzle: &Puzzle) -> Option<Square> {
        puzzle.steps.iter().find_map(|step| step.as_square().or_else(|| self.places.get(&step.as_name()?).copied()))
    }

    fn puzzle(&self, puzzle: &Puzzle) -> Entry {
        let step = |(place, step): (usize, &Value)| {
            let thing = || (self.wording.names)(&Type::Thing, step.as_str()?).map(|name| tr!("Use %s", name));
            let deed = step.as_square().map(|at| tr!("Tread on %s", at)).or_else(thing);
            format!(
                "{}. {}",
                place + 1,
                deed.unwrap_or_else(|| tr!("Answer “%s”", translate_answer(&step.get("answer").to_string())))
            )
            .into()
        };
        let order = match puzzle.ordered {
            true => tr!("(a puzzle): solved in order; a step too early starts it over"),
            false => tr!("(a puzzle): solved in any order"),
        };
        let text = if puzzle.hidden { tr!("%s. Its squares are unmarked", order) } else { order };
        let under = puzzle.steps.iter().enumerate().map(step).collect();
        Entry { name: translate_name(&puzzle.name), sentence: Sentence { text, under }, is_unseen: true }
    }

    /// Where what it waits for is.
    fn place_of(&self, trigger: &Trigger) -> Option<Square> {
        let dungeon = &self.chart.dungeon;
        let place = |what: &Mentioned| match what {
            Mentioned::Thing(id) => self.places.get(id).copied(),
            Mentioned::Puzzle(id) => self.first_square(dungeon.puzzles.iter().find(|puzzle| puzzle.id == *id)?),
            _ => {
                let rect = dungeon.rects(what).into_iter().next()?;
                let middle = Square::new(rect.min.x.midpoint(rect.max.x), rect.min.y.midpoint(rect.max.y));
                [middle].into_iter().chain(rect.squares()).find(|at| self.chart.is_floor(*at))
            }
        };
        trigger.waits_on.iter().find_map(|mention| place(&mention.what))
    }

    fn trigger(&self, trigger: &Trigger) -> Entry {
        let sentence = self.wording.trigger(&trigger.unread(self.wording.content, self.wording.pack));
        Entry { name: String::new(), sentence, is_unseen: true }
    }
}

/// One of each sort of piece, with its line.
pub fn legend(chart: &Chart) -> Vec<(&Symbol, String)> {
    let mut alike: BTreeMap<_, (&Symbol, usize)> = BTreeMap::new();
    for piece in chart.shown() {
        alike.entry((piece.sort, &piece.name, piece.hp, piece.hidden, piece.locked)).or_insert((piece, 0)).1 += 1;
    }
    let line = |piece: &Symbol, count: usize| {
        let marks = [piece.hidden.then(|| tr!("hidden")), piece.locked.then(|| tr!("locked"))];
        let remarks: Vec<String> =
            piece.hp.map(|hp| tr!("%s hp", hp)).into_iter().chain(marks.into_iter().flatten()).collect();
        let count = if count > 1 { format!(" × {count}") } else { String::new() };
        let remarks = if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join(", ")) };
        format!("{}{count}{remarks}", piece.name)
    };
    alike.into_values().map(|(piece, count)| (piece, line(piece, count))).collect()
}
