//! Finds and rewrites what a value refers to, going by the declared type of each part.

use delvekit_game::name::{Name, qualify};
use delvekit_game::pack::{Field, Schema, Type, Yaml, is_spelled_out};

use crate::{Catalogue, Vocabulary};

/// What a part of a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refers {
    /// The id of a thing in the dungeon, or a word that stands for one by context.
    Thing,
    /// A placement's own `id`.
    NewThing,
    /// The name of a region.
    Region,
    /// The id of a puzzle.
    Puzzle,
    /// A square or a rectangle.
    Place,
    /// The `at` of a placement of this definition.
    Standing(Name),
    /// The id of something that a pack defines, such as a placement's `is`.
    Definition,
    /// The path of a picture.
    Art,
    /// A flag or a signal that is asked about.
    Reads,
    /// A flag that is set, or a signal that is given.
    Names,
}

/// Is shown each part, and may give another for it.
pub type Visit<'a> = &'a mut dyn FnMut(Refers, &Yaml) -> Option<Yaml>;

impl Catalogue {
    /// The value with its parts replaced; none if `visit` replaces none.
    pub fn rewrite(&self, value: &Yaml, field: &Field, visit: Visit) -> Option<Yaml> {
        if value.is_empty() {
            return None;
        }
        match &field.kind {
            Type::Thing => visit(Refers::Thing, value),
            Type::Puzzle => visit(Refers::Puzzle, value),
            Type::Art | Type::Sound => visit(Refers::Art, value),
            Type::Id(_) => visit(Refers::Definition, value),
            Type::Word if field.role.is_some_and(|role| role == "reads") => visit(Refers::Reads, value),
            Type::Word if field.role.is_some_and(|role| role == "names") => visit(Refers::Names, value),
            Type::Area if value.as_str().is_some() => visit(Refers::Region, value),
            Type::Square | Type::Area if value.as_rect().is_some() => visit(Refers::Place, value),
            Type::Area => value.map_items(|part| part.as_rect().and_then(|_| visit(Refers::Place, part))),
            Type::Steps => value.map_items(|step| self.rewrite_phrase(step, Vocabulary::Steps, visit)),
            Type::Conditions => value.map_items(|test| self.rewrite_phrase(test, Vocabulary::Conditions, visit)),
            Type::TriggerEvent => self.rewrite_phrase(value, Vocabulary::Events, visit),
            Type::List(item) => value.map_items(|one| self.rewrite(one, item, visit)),
            Type::Map(item) => value.map_entries(|_, one| self.rewrite(one, item, visit)),
            Type::Either(all) => self.rewrite(value, all.iter().find(|one| one.fits(value))?, visit),
            Type::Record { fields, short } => match short.and_then(|short| fields.get(&short)) {
                Some(short) if !is_spelled_out(value, fields) => self.rewrite(value, short, visit),
                _ => value.map_entries(|key, one| self.rewrite(one, fields.get(&key.into())?, visit)),
            },
            Type::Placement(_) if !value.is_map() => visit(Refers::Definition, value),
            Type::Placement(_) => self.rewrite_placement(value, None, visit),
            _ => None,
        }
    }

    fn rewrite_placement(&self, value: &Yaml, schema: Option<&Schema>, visit: Visit) -> Option<Yaml> {
        // `is` goes first, since `visit` may be what gives it its pack.
        let renamed = Some(value.get("is")).filter(|is| !is.is_empty()).and_then(|is| visit(Refers::Definition, is));
        let is = renamed.as_ref().unwrap_or(value.get("is")).word();
        let schema = schema.or_else(|| self.fields_of(self.entry(is)?.kind));
        let rest = value.map_entries(|key, one| match key {
            "id" => visit(Refers::NewThing, one),
            "at" => one.as_square().and_then(|_| visit(Refers::Standing(is.into()), one)),
            _ => self.rewrite(one, schema?.get(&key.into())?, visit),
        });
        renamed.clone().map(|is| rest.as_ref().unwrap_or(value).with("is", is)).or(rest)
    }

    fn rewrite_phrase(&self, phrase: &Yaml, which: Vocabulary, visit: Visit) -> Option<Yaml> {
        phrase.map_entries(|name, value| self.rewrite(value, self.phrase(which, name)?.value?, visit))
    }

    /// Every part of a value that refers to something, in the order written.
    pub fn references(&self, value: &Yaml, field: &Field) -> Vec<(Refers, Yaml)> {
        let mut found = Vec::new();
        self.rewrite(value, field, &mut |refers, part| {
            found.push((refers, part.clone()));
            None
        });
        found
    }

    /// A dungeon with its parts replaced.
    pub(super) fn rewrite_dungeon(&self, root: &Yaml, visit: Visit) -> Yaml {
        self.rewrite(root, self.dungeon_format(), visit).unwrap_or_else(|| root.clone())
    }

    /// A dungeon or a kit of the pack `from`, with every id in full, so that it means the same in any pack.
    pub(super) fn qualified(&self, root: &Yaml, from: Name) -> Yaml {
        self.rewrite_dungeon(root, &mut |refers, part| {
            let is_plain = ["floor", "wall", "nothing", ""].contains(&part.word());
            (refers == Refers::Definition && !is_plain).then(|| Yaml::text(qualify(&from, part.word())))
        })
    }
}
