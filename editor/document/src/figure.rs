//! One figure of a dungeon that a playtest can vary: a field of some things, or how many of them there are.

use delvekit_game::language::translate_label;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use delvekit_game::dice::Dice;
use delvekit_game::grid::Square;
use delvekit_game::name::{bare, name, title};
use delvekit_game::pack::{Field, Type, Yaml};
use delvekit_game::problem::suggest;
use delvekit_game::tr;
use delvekit_game::value::field;

use crate::terrain::brought_by;
use crate::{Blueprint, Catalogue, DungeonEdit, Item, Piece, Section, Selection};

/// The most of one thing that a sweep sets out.
const MOST: i32 = 200;
/// How far to each side of its value a figure is worth trying, unless it is a count or health.
const REACH: i32 = 4;

/// Something in a dungeon that a sweep can vary, such as the goblins' `hp` or how many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figure {
    /// A thing's id, or a definition's for all of that sort.
    pub of: String,
    /// A field, a member of one as in `reduction.amount`, or [`Figure::COUNT`].
    pub field: String,
    /// If it is dice: those to try, from the weakest. A value is then a place in this list.
    pub dice: Vec<String>,
}

/// A figure that some things have.
#[derive(Clone, Debug)]
pub struct Gauge {
    /// Which figure it is.
    pub figure: Figure,
    /// Its value as the file has it.
    pub now: i32,
    /// The values that are worth trying.
    pub range: RangeInclusive<i32>,
    /// The things have it already. If not, a value gives them the field.
    pub is_set: bool,
}

impl Figure {
    /// The `field` that stands for how many of the things the file places, outside the party.
    pub const COUNT: &str = "count";

    /// A value as it is written.
    pub fn show(&self, value: i32) -> String {
        let dice = usize::try_from(value).ok().and_then(|place| self.dice.get(place));
        dice.cloned().unwrap_or_else(|| value.to_string())
    }

    /// The value that is written so.
    pub fn read(&self, written: &str) -> Option<i32> {
        if self.dice.is_empty() {
            return written.parse().ok();
        }
        let dice = written.parse::<Dice>().ok()?.to_string();
        self.dice.iter().position(|known| *known == dice).map(|place| place as i32)
    }

    /// The same, among these dice. What is no dice is left out.
    pub fn with_dice<'a>(&self, all: impl IntoIterator<Item = &'a String>) -> Figure {
        let mut all: Vec<Dice> = all.into_iter().filter_map(|written| written.parse().ok()).collect();
        all.sort_by_cached_key(|dice| (dice.min() + dice.max(), dice.to_string()));
        let mut dice: Vec<String> = all.iter().map(Dice::to_string).collect();
        dice.dedup();
        Figure { dice, ..self.clone() }
    }

    /// What people see its field called.
    pub fn label(&self) -> String {
        match self.field.split_once('.') {
            _ if self.field == "hp" => tr!("Hit points"),
            _ if self.field == Figure::COUNT => tr!("How many"),
            Some((whole, member)) => format!("{}: {member}", translate_label(&title(whole))),
            None => translate_label(&title(&self.field)),
        }
    }

    fn is_sort(&self, piece: &Piece) -> bool {
        piece.entry.as_ref().is_some_and(|entry| entry.id == self.of || bare(&entry.id) == self.of)
    }

    /// A placement with this figure at a value. `whole` is the field as it stands, if the figure is a member of one.
    fn put(&self, placement: &Yaml, whole: &Yaml, value: i32) -> Yaml {
        let value = Yaml::bare(self.show(value));
        match self.field.split_once('.') {
            Some((key, member)) => placement.with(key, whole.with(member, value)),
            None => placement.with(&self.field, value),
        }
    }
}

impl Gauge {
    /// None unless the field is a number or dice.
    fn of(figure: Figure, declared: &Field, value: &Yaml) -> Option<Gauge> {
        let is_number = declared.takes(&Type::Whole) || declared.takes(&Type::Number);
        if let Some(now) = value.as_whole().filter(|_| is_number || declared.takes(&Type::Dice)) {
            let (least, most) = match figure.field.as_str() {
                "hp" => ((now / 4).max(1), now.saturating_mul(3).max(8)),
                _ => (now.saturating_sub(REACH).max(now.min(0)), now.saturating_add(REACH)),
            };
            let least = declared.min.map_or(least, |min| least.max(min.ceil() as i32));
            let most = declared.max.map_or(most, |max| most.min(max as i32));
            return Some(Gauge { figure, now, range: least..=most, is_set: true });
        }
        let dice: Dice = value.word().parse().ok().filter(|_| declared.takes(&Type::Dice))?;
        let bonuses = (-REACH..=2 * REACH).filter(|bonus| *bonus >= 0 || dice.max() + i64::from(*bonus) > 1);
        let figure = figure.with_dice(&bonuses.map(|bonus| format!("{dice}{bonus:+}")).collect::<Vec<_>>());
        Some(Gauge { now: figure.read(value.word())?, range: 0..=figure.dice.len() as i32 - 1, figure, is_set: true })
    }

    /// The numbers and dice in a record or a map. One that a record needs may be varied though the record is absent.
    fn of_members(whole: &Figure, declared: &Field, value: &Yaml) -> Vec<Gauge> {
        let figure = |member: &str| Figure { field: format!("{}.{member}", whole.field), ..whole.clone() };
        match &declared.kind {
            Type::Record { fields, .. } if value.is_empty() => {
                let needed: Vec<_> = fields.iter().filter(|(_, member)| member.required).collect();
                let [(key, member)] = needed[..] else { return Vec::new() };
                let gauge = Gauge::of(figure(key), member, &Yaml::bare(0));
                gauge.map(|gauge| Gauge { is_set: false, ..gauge }).into_iter().collect()
            }
            Type::Record { fields, .. } => {
                fields.iter().filter_map(|(key, member)| Gauge::of(figure(key), member, value.get(key))).collect()
            }
            Type::Map(member) => {
                value.entries().into_iter().filter_map(|(key, one)| Gauge::of(figure(key), member, one)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Blueprint {
    /// What the file and its tiles place, and then what its triggers bring in.
    pub fn sweepable(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().chain(&self.arrivals)
    }

    fn meant(&self, figure: &Figure) -> Vec<&Piece> {
        let named = self.sweepable().find(|piece| piece.id == figure.of);
        named.map_or_else(|| self.sweepable().filter(|piece| figure.is_sort(piece)).collect(), |piece| vec![piece])
    }

    fn is_placed(&self, piece: &Piece) -> bool {
        self.pieces.iter().any(|placed| std::ptr::eq(placed, piece))
    }

    /// A field of a thing, as its placement or else its definition has it.
    fn field_of(&self, catalogue: &Catalogue, figure: &Figure, piece: &Piece) -> impl Fn(&str) -> Yaml + use<> {
        let own = match piece.item {
            _ if !self.is_placed(piece) => {
                first_placement(self.root.get("triggers"), &|one| is_meant(catalogue, figure, one))
            }
            Some(item) => self.value(item),
            None => {
                let mut things = self.terrain.tile_things.iter();
                let thing = things.find(|thing| field(thing, name!("at")).as_square() == Some(piece.at));
                let schema = piece.entry.as_ref().and_then(|entry| catalogue.fields_of(entry.kind));
                let written = |(thing, schema)| catalogue.content.unread_fields(thing, schema, catalogue.pack);
                thing.zip(schema).map(written).unwrap_or_default()
            }
        };
        let inherited = piece.entry.as_ref().map(|entry| catalogue.inherited(&entry.id)).unwrap_or_default();
        move |key| own.find(key).unwrap_or(inherited.get(key)).clone()
    }

    /// Each figure that these things have: health first, and then their number.
    pub fn gauges(&self, catalogue: &Catalogue, of: &str) -> Vec<Gauge> {
        let figure = |field: &str| Figure { of: of.to_owned(), field: field.to_owned(), dice: Vec::new() };
        let meant = self.meant(&figure(""));
        let Some((first, entry)) = meant.first().and_then(|first| Some((first, first.entry.as_ref()?))) else {
            return Vec::new();
        };
        let value = self.field_of(catalogue, &figure(""), first);
        let mut all = Vec::new();
        for (key, declared) in catalogue.fields_of(entry.kind).into_iter().flatten() {
            all.extend(Gauge::of(figure(key), declared, &value(key)));
            all.extend(Gauge::of_members(&figure(key), declared, &value(key)));
        }
        let is_counted = |piece: &&&Piece| piece.item.is_some() && self.is_placed(piece) && !is_in_party(piece);
        let now = meant.iter().filter(is_counted).count() as i32;
        all.extend((now > 0).then(|| Gauge {
            figure: figure(Figure::COUNT),
            now,
            range: 1..=(2 * now).max(5),
            is_set: true,
        }));
        all.sort_by_key(|Gauge { figure, .. }| {
            (figure.field != "hp", figure.field != Figure::COUNT, figure.dice.is_empty())
        });
        all
    }
}

fn is_in_party(piece: &Piece) -> bool {
    piece.item.is_some_and(|item| item.section == Section::Party)
}

fn is_meant(catalogue: &Catalogue, figure: &Figure, placement: &Yaml) -> bool {
    let Some(entry) = catalogue.entry(placement.get("is").word()) else { return false };
    placement.get("id").word() == figure.of || entry.id == figure.of || bare(&entry.id) == figure.of
}

fn first_placement(value: &Yaml, is_meant: &impl Fn(&Yaml) -> bool) -> Yaml {
    let inner = value.items().filter(|_| value.is_list()).chain(value.entries().into_iter().map(|(_, one)| one));
    let mut found = inner.map(|one| first_placement(one, is_meant));
    if is_meant(value) { value.clone() } else { found.find(|one| !one.is_empty()).unwrap_or_default() }
}

/// Changes every placement inside a value, at any depth. None if there is none.
fn change_within(value: &Yaml, change: &impl Fn(&Yaml) -> Option<Yaml>) -> Option<Yaml> {
    match (value.is_map(), value.is_list()) {
        (true, _) => change(value).or_else(|| value.map_entries(|_, one| change_within(one, change))),
        (_, true) => value.map_items(|one| change_within(one, change)),
        _ => None,
    }
}

impl DungeonEdit<'_> {
    /// Gives a figure another value.
    pub fn vary(&mut self, figure: &Figure, value: i32) -> Result<(), String> {
        let (blueprint, catalogue) = (self.blueprint, self.catalogue);
        let Figure { of, field, .. } = figure;
        let meant = blueprint.meant(figure);
        let known = blueprint.gauges(catalogue, of);
        let Some(first) = meant.first() else {
            let sorts = blueprint.sweepable().filter_map(|piece| Some(bare(&piece.entry.as_ref()?.id)));
            let names: BTreeSet<&str> = sorts.chain(blueprint.sweepable().map(|piece| piece.id.as_str())).collect();
            return Err(format!("this dungeon has no `{of}`{}", suggest(of, names)));
        };
        let Some(gauge) = known.iter().find(|gauge| gauge.figure.field == *field) else {
            if field == Figure::COUNT {
                return Err(format!("a count is of what the dungeon's own file places, and it places no `{of}`"));
            }
            let keys: Vec<&str> = known.iter().map(|gauge| gauge.figure.field.as_str()).collect();
            return Err(format!("`{of}` has no figure `{field}`; it has {}", keys.join(", ")));
        };
        let placed: Vec<(Item, &Piece)> = meant
            .iter()
            .filter_map(|&piece| Some((piece.item.filter(|_| blueprint.is_placed(piece))?, piece)))
            .collect();
        if field == Figure::COUNT {
            return self
                .recount(&placed.into_iter().filter(|(_, piece)| !is_in_party(piece)).collect::<Vec<_>>(), value);
        } else if !gauge.is_set && value == 0 {
            return Ok(());
        }
        let key = field.split('.').next().unwrap_or_default();
        let whole = |piece: &Piece| blueprint.field_of(catalogue, figure, piece)(key);
        for (item, piece) in placed {
            let written = match (blueprint.value(item), &piece.entry) {
                (square, Some(entry)) if square.is_list() => {
                    Yaml::map([("is", Yaml::text(catalogue.written(&entry.id))), ("at", square)])
                }
                (written, _) => written,
            };
            self.set(item, figure.put(&written, &whole(piece), value));
        }
        let brought: Vec<&Piece> =
            meant.iter().copied().filter(|piece| piece.item.is_none() && blueprint.is_placed(piece)).collect();
        for (item, stamp) in blueprint.listed(Section::Tiles).filter(|_| !brought.is_empty()) {
            let changed = brought_by(catalogue, stamp).fold(stamp.clone(), |stamp, thing| {
                let at = delvekit_game::value::field(&thing, name!("at")).as_square();
                let Some(piece) = brought.iter().find(|piece| Some(piece.at) == at) else { return stamp };
                let sort = piece.entry.as_ref().map_or("", |entry| bare(&entry.id));
                let which = if thing.contains_key(&name!("id")) { piece.id.as_str() } else { sort };
                let fields = figure.put(stamp.get("change").get(which), &whole(piece), value);
                stamp.with("change", stamp.get("change").with(which, fields))
            });
            if !changed.is(stamp) {
                self.set(item, changed);
            }
        }
        let inherited = catalogue.inherited(first.entry.as_ref().map_or("", |entry| &entry.id));
        let change = |one: &Yaml| {
            is_meant(catalogue, figure, one)
                .then(|| figure.put(one, one.find(key).unwrap_or(inherited.get(key)), value))
        };
        if let Some(all) = change_within(self.root.get("triggers"), &change) {
            self.put("triggers", all);
        }
        Ok(())
    }

    /// Takes the last of them away, or stands copies beside each in turn.
    fn recount(&mut self, placed: &[(Item, &Piece)], wanted: i32) -> Result<(), String> {
        if !(0..=MOST).contains(&wanted) {
            return Err(format!("a count is from 0 to {MOST}"));
        }
        let blueprint = self.blueprint;
        let mut taken: BTreeSet<Square> = blueprint.all_pieces().flat_map(|piece| piece.rect().squares()).collect();
        let shut: BTreeSet<Square> =
            blueprint.pieces.iter().filter(|piece| piece.blocks && !piece.creature).map(|piece| piece.at).collect();
        let mut copies = Vec::new();
        for (item, piece) in placed.iter().cycle().take((wanted as usize).saturating_sub(placed.len())) {
            let body = |at| delvekit_game::grid::Rect::sized(at, piece.size).squares();
            let near = blueprint
                .terrain
                .spread(piece.at, |square| blueprint.terrain.is_open(square) && !shut.contains(&square));
            let fits =
                |at: &Square| body(*at).all(|square| blueprint.terrain.is_open(square) && !taken.contains(&square));
            let at = near.into_iter().find(fits).ok_or_else(|| format!("there is no room for {wanted}"))?;
            taken.extend(body(at));
            copies.push(blueprint.value(*item).with("id", Yaml::empty()).with("at", at.into()));
        }
        self.selection = Selection::of(placed.iter().skip(wanted as usize).map(|(item, _)| *item));
        self.delete();
        self.append(Section::Things, copies);
        Ok(())
    }
}
