//! One figure of a dungeon that a playtest can sweep: a field of some things, or how many of them there are.

use std::collections::BTreeSet;
use std::sync::Arc;

use delvekit_game::game::{Adventure, AdventureInternals, Chapter};
use delvekit_game::grid::Square;
use delvekit_game::name::bare;
use delvekit_game::pack::{Dungeon, Source, Type, Yaml};
use delvekit_game::problem::{Problem, Problems, suggest};

use crate::{Blueprint, Catalogue, Document, DungeonEdit, Item, Piece, Section, Selection, SpotKind};

/// The most of one thing that a sweep sets out.
const MOST: i32 = 200;

/// A number in a dungeon that a sweep can vary, such as the goblins' `hp` or how many there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// A thing's id, or a definition's for all of that sort.
    pub of: String,
    /// A field that is a number, or [`Figure::COUNT`].
    pub field: String,
}

impl Figure {
    /// The `field` that stands for how many of the things the file places, outside the party.
    pub const COUNT: &str = "count";

    fn is_sort(&self, piece: &Piece) -> bool {
        piece.entry.as_ref().is_some_and(|entry| entry.id == self.of || bare(&entry.id) == self.of)
    }
}

impl Blueprint {
    /// What the file places itself, and then what its triggers bring in.
    pub fn sweepable(&self) -> impl Iterator<Item = &Piece> {
        let spawned = self
            .spots
            .iter()
            .filter_map(|spot| if let SpotKind::Spawn(piece) = &spot.kind { Some(&**piece) } else { None });
        self.pieces.iter().filter(|piece| piece.item.is_some()).chain(spawned)
    }

    fn meant(&self, figure: &Figure) -> Vec<&Piece> {
        let named = self.sweepable().find(|piece| piece.id == figure.of);
        named.map_or_else(|| self.sweepable().filter(|piece| figure.is_sort(piece)).collect(), |piece| vec![piece])
    }

    fn is_placed(&self, piece: &Piece) -> bool {
        self.pieces.iter().any(|placed| std::ptr::eq(placed, piece))
    }

    /// Each figure that these things have, with its value now.
    pub fn figures(&self, catalogue: &Catalogue, of: &str) -> Vec<(String, i32)> {
        let figure = Figure { of: of.to_owned(), field: String::new() };
        let meant = self.meant(&figure);
        let Some((first, entry)) = meant.first().and_then(|first| Some((first, first.entry.as_ref()?))) else {
            return Vec::new();
        };
        let own = match first.item.filter(|_| self.is_placed(first)) {
            Some(item) => self.value(item),
            None => first_placement(self.root.get("triggers"), &|one| is_meant(catalogue, &figure, one)),
        };
        let inherited = catalogue.inherited(&entry.id);
        let numbers = catalogue
            .fields_of(entry.kind)
            .into_iter()
            .flatten()
            .filter(|(_, field)| field.takes(&Type::Whole) || field.takes(&Type::Number));
        let mut all: Vec<(String, i32)> = numbers
            .filter_map(|(key, _)| Some((key.to_string(), own.get(key).as_whole().or(inherited.get(key).as_whole())?)))
            .collect();
        let placed = meant.iter().filter(|piece| self.is_placed(piece) && !is_in_party(piece)).count();
        all.extend((placed > 0).then(|| (Figure::COUNT.to_owned(), placed as i32)));
        all.sort_by_key(|(key, _)| (key != "hp", key != Figure::COUNT));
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
        let blueprint = self.blueprint;
        let Figure { of, field } = figure;
        let meant = blueprint.meant(figure);
        let known = blueprint.figures(self.catalogue, of);
        if meant.is_empty() {
            let sorts = blueprint.sweepable().filter_map(|piece| Some(bare(&piece.entry.as_ref()?.id)));
            let names: BTreeSet<&str> = sorts.chain(blueprint.sweepable().map(|piece| piece.id.as_str())).collect();
            return Err(format!("this dungeon's own file places no `{of}`{}", suggest(of, names)));
        } else if known.iter().all(|(key, _)| key != field) {
            let keys: Vec<&str> = known.iter().map(|(key, _)| key.as_str()).collect();
            return Err(format!("`{of}` has no figure `{field}`; it has {}", keys.join(", ")));
        }
        let placed: Vec<(Item, &Piece)> = meant
            .iter()
            .filter(|piece| blueprint.is_placed(piece))
            .filter_map(|piece| Some((piece.item?, *piece)))
            .collect();
        if field == Figure::COUNT {
            return self
                .recount(&placed.into_iter().filter(|(_, piece)| !is_in_party(piece)).collect::<Vec<_>>(), value);
        }
        for (item, piece) in placed {
            let written = match (blueprint.value(item), &piece.entry) {
                (square, Some(entry)) if square.is_list() => {
                    Yaml::map([("is", Yaml::text(self.catalogue.written(&entry.id))), ("at", square)])
                }
                (written, _) => written,
            };
            self.set(item, written.with(field, Yaml::bare(value)));
        }
        let change = |one: &Yaml| is_meant(self.catalogue, figure, one).then(|| one.with(field, Yaml::bare(value)));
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
        let mut taken: BTreeSet<Square> = blueprint.sweepable().flat_map(|piece| piece.rect().squares()).collect();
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

/// A loaded dungeon, ready to be loaded again with one figure changed.
pub struct Sweep {
    adventure: Adventure,
    catalogue: Catalogue,
    document: Document,
    blueprint: Blueprint,
    /// The number that is varied.
    pub figure: Figure,
    /// The figure's value as the file has it.
    pub now: i32,
}

impl Sweep {
    /// Prepares a sweep. Fails for a campaign, or if the dungeon's own file has no such figure.
    pub fn new(adventure: &Adventure, figure: Figure) -> Result<Sweep, Box<Problem>> {
        let Chapter { packs, dungeon } = &adventure.chapters()[0];
        let source = &dungeon.origin.source;
        if adventure.campaign().is_some() {
            return Err(Problem::new("a sweep changes one dungeon, so name one of this campaign's").into());
        }
        let document = Document::read(source.text.as_bytes().into(), &source.pack, &source.shown)?;
        let catalogue = Catalogue::new(packs.content.clone(), source.pack);
        let blueprint = Blueprint::of(&catalogue, &document.root, None);
        let known = blueprint.figures(&catalogue, &figure.of).into_iter().find(|(key, _)| *key == figure.field);
        let now = known.map_or(0, |(_, value)| value);
        let tried = DungeonEdit::new(&catalogue, &blueprint, Selection::default()).vary(&figure, now);
        tried.map_err(|cause| Problem::new(cause).in_file(&source.shown))?;
        Ok(Sweep { adventure: adventure.clone(), catalogue, document, blueprint, figure, now })
    }

    /// The dungeon as it would be saved with this value.
    pub fn at(&self, value: i32) -> Result<Adventure, Problems> {
        let Chapter { packs, dungeon } = &self.adventure.chapters()[0];
        let mut edit = DungeonEdit::new(&self.catalogue, &self.blueprint, Selection::default());
        let text = edit.vary(&self.figure, value).and_then(|()| self.document.with(edit.root).text());
        let Source { pack, path, shown, .. } = &*dungeon.origin.source;
        let source =
            Source { pack: *pack, path: path.clone(), shown: shown.clone(), text: text.map_err(Problem::new)? };
        let mut problems = Vec::new();
        let root = Yaml::read(&source.checked()?, &mut problems);
        let read = root.and_then(|root| Dungeon::read(dungeon.id, &root, &packs.content, &mut problems));
        problems.retain(Problem::is_error);
        let dungeon = read.filter(|_| problems.is_empty()).ok_or_else(|| Problems::sorted(problems))?;
        Ok(Adventure::of_chapter(Chapter { packs: packs.clone(), dungeon: Arc::new(dungeon) }))
    }
}
