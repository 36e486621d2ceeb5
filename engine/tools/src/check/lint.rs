//! Warns of what will load but not play as meant: rooms out of reach, triggers that cannot fire, no way to win.
//!
//! It goes by roles. A `door` is a way in unless a field with the role `sealed` is set on it, or one with the role
//! `lock` holds only keys that are out of reach; then a step with the role `opens` must name it.
//! A step, field or thing with the role `ends-game` is a way to win.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::grid::{Edge, Rect, Square};
use delvekit_game::limits;
use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Base, CONTEXT_WORDS, Content, Def, Dungeon, Field, Mention, Mentioned, Placement, Trigger};
use delvekit_game::problem::Problem;
use delvekit_game::value::{Fields, Value, field};
use delvekit_game::world::party;

/// How much of a dungeon can come into play. It grows until nothing more can.
struct Reach<'a> {
    dungeon: &'a Dungeon,
    content: &'a Content,
    squares: BTreeSet<Square>,
    /// What the things' own fields and the triggers that can fire refer to.
    acts: Vec<&'a Mention>,
    /// Where each thing stands.
    places: BTreeMap<Name, Square>,
    /// From those two: the things that a step opens, and the items that can be come by.
    opened: BTreeSet<Name>,
    found: BTreeSet<Name>,
}

fn starts(dungeon: &Dungeon, content: &Content) -> Vec<Square> {
    let reach = Reach::new(dungeon, content);
    let is_hero = |thing: &&Placement| {
        reach.is(thing, Base::Creature) && reach.get(thing, name!("side")).as_name() == Some(party())
    };
    dungeon.things.iter().filter(is_hero).map(|hero| hero.at).collect()
}

/// The error for a dungeon that places no hero. None if it places one.
pub fn missing_party(dungeon: &Dungeon, content: &Content) -> Option<Problem> {
    starts(dungeon, content)
        .is_empty()
        .then(|| dungeon.origin.problem("this dungeon has no `party`, so nobody can play it"))
}

/// Warnings of lost rooms and keys, triggers that cannot fire, and no way to win. With no party, only that error.
pub fn lint(dungeon: &Dungeon, content: &Content) -> Vec<Problem> {
    if let Some(problem) = missing_party(dungeon, content) {
        return vec![problem];
    }
    let mut reach = Reach::new(dungeon, content);
    let starts = starts(dungeon, content);
    let mut idle: Vec<&Trigger> = dungeon.triggers.iter().collect();
    loop {
        reach.take_stock();
        let flooded = reach.flood(&starts);
        let before = std::mem::replace(&mut reach.squares, flooded).len();
        let fired: Vec<&Trigger> =
            idle.extract_if(.., |trigger| trigger.waits_on.iter().all(|mention| reach.can_happen(mention))).collect();
        if fired.is_empty() && reach.squares.len() == before {
            break;
        }
        reach.acts.extend(fired.iter().flat_map(|trigger| &trigger.acts_on));
    }
    let mut warnings = reach.lost_rooms();
    if !warnings.is_empty() {
        warnings.extend(dungeon.things.iter().filter_map(|thing| reach.lost_key(thing)).take(limits::PROBLEMS));
    }
    warnings.extend(idle.iter().take(limits::PROBLEMS).map(|trigger| {
        trigger.origin.problem("nothing can fire this trigger: what it waits for is out of reach, or never appears")
    }));
    if !reach.can_be_won() {
        warnings.push(
            dungeon
                .origin
                .problem("there is no way to win: have the party win when a monster falls, or give the dungeon a `victory` or a trigger that can finish it"),
        );
    }
    warnings.into_iter().map(Problem::warning).collect()
}

impl<'a> Reach<'a> {
    fn new(dungeon: &'a Dungeon, content: &'a Content) -> Reach<'a> {
        let (squares, opened, found) = Default::default();
        let places = dungeon.things.iter().map(|thing| (thing.id, thing.at)).collect();
        Reach { dungeon, content, squares, acts: dungeon.mentions.iter().collect(), places, opened, found }
    }

    fn take_stock(&mut self) {
        let thing = |what: &Mentioned| if let Mentioned::Thing(id) = what { Some(*id) } else { None };
        self.opened = self.acts_with(name!("opens")).filter_map(thing).collect();
        self.found = self.items_of(self.dungeon.things.iter().filter(|thing| self.squares.contains(&thing.at)));
    }

    fn def(&self, thing: &Placement) -> Option<&Def> {
        self.content.def(thing.is).map(|def| &**def)
    }

    fn is(&self, thing: &Placement, base: Base) -> bool {
        self.def(thing).is_some_and(|def| def.base == base)
    }

    fn get<'b>(&'b self, thing: &'b Placement, key: Name) -> &'b Value {
        thing.fields.get(&key).or_else(|| self.def(thing)?.fields.get(&key)).unwrap_or(field(&thing.fields, key))
    }

    fn has_role(&self, thing: &Placement, role: &str) -> bool {
        self.get(thing, name!("roles")).items().iter().any(|own| own.as_str() == Some(role))
    }

    fn acts_with(&self, role: Name) -> impl Iterator<Item = &Mentioned> {
        self.acts.iter().filter(move |mention| mention.role == Some(role)).map(|mention| &mention.what)
    }

    /// Whether a thing stops the party for good.
    fn bars(&self, thing: &Placement) -> bool {
        let fields = self.def(thing).into_iter().flat_map(|def| &self.content.declared.kinds[&def.kind].fields);
        let shuts = |(key, field): (&Name, &Field)| match field.role.as_ref().map(Name::as_str) {
            Some("sealed") => self.get(thing, *key).is_true(),
            Some("lock") => self.holds_fast(self.get(thing, *key)),
            _ => false,
        };
        let sealed = fields.into_iter().any(shuts);
        let opened = self.opened.contains(&thing.id);
        let gives_way = self.has_role(thing, "door") && !sealed || opened || !self.get(thing, name!("hp")).is_nil();
        matches!(self.get(thing, name!("blocks")).as_str(), Some("all" | "movement")) && !gives_way
    }

    /// Whether a lock has no way through it but keys that are out of reach.
    fn holds_fast(&self, lock: &Value) -> bool {
        let lost = |way: &Value| matches!(way, Value::Def(key) if !self.found.contains(key));
        !lock.is_nil() && lock.fields().values().all(lost)
    }

    /// Names the key of a door that the party comes to and can never unlock.
    fn lost_key(&self, door: &Placement) -> Option<Problem> {
        let fields = &self.content.declared.kinds[&self.def(door)?.kind].fields;
        let locks =
            fields.iter().filter(|(_, field)| field.role == Some(name!("lock"))).map(|(key, _)| self.get(door, *key));
        let mut locks =
            locks.filter(|lock| self.squares.contains(&door.at) && self.holds_fast(lock) && self.bars(door));
        let key = locks.next()?.fields().values().next()?.as_name()?;
        let cause = if self.items_of(self.dungeon.things.iter()).contains(&key) {
            "which lies behind it or is otherwise out of reach"
        } else {
            "which is nowhere in this dungeon"
        };
        Some(door.origin.problem(format!("`{}` opens only with the key `{key}`, {cause}", door.id)))
    }

    /// These things and those that steps bring, with all that they carry.
    fn items_of<'b>(&'b self, met: impl Iterator<Item = &'b Placement>) -> BTreeSet<Name> {
        let spawned = self.spawned().filter_map(|fields| Some((field(fields, name!("is")).as_name()?, fields)));
        let with_carried = |(is, placed): (Name, &'b Fields)| {
            let carried = [Some(placed), self.content.def(is).map(|def| &def.fields)].into_iter().flatten();
            let inventory = carried.flat_map(|fields| field(fields, name!("inventory")).items());
            inventory.filter_map(|own| own.get("is").as_name()).chain([is])
        };
        met.map(|thing| (thing.is, &*thing.fields)).chain(spawned).flat_map(with_carried).collect()
    }

    fn is_floor(&self, square: Square) -> bool {
        self.dungeon.is_floor(square, self.content)
    }

    /// The squares that can be walked to, with those of the things that end each way.
    fn flood(&self, starts: &[Square]) -> BTreeSet<Square> {
        let layout = &self.dungeon.layout;
        let mut walls = layout.walls.clone();
        let mut filled = BTreeSet::new();
        for thing in self.dungeon.things.iter().filter(|thing| self.bars(thing)) {
            match self.get(thing, name!("edge")).as_str().and_then(Edge::named) {
                Some(edge) => walls.extend([(thing.at, edge), (edge.beyond(thing.at), edge.turned(2))]),
                None => filled
                    .extend(Rect::sized(thing.at, self.get(thing, name!("size")).as_whole().unwrap_or(1)).squares()),
            }
        }
        let dug: Vec<Rect> = self.acts_with(name!("opens")).flat_map(|what| self.dungeon.rects(what)).collect();
        let carried_to = self.acts_with(name!("moves")).flat_map(|what| self.dungeon.rects(what)).map(|rect| rect.min);
        let mut waiting: Vec<Square> = starts.iter().copied().chain(carried_to).collect();
        let mut reached: BTreeSet<Square> = waiting.iter().copied().collect();
        while let Some(square) = waiting.pop() {
            let beside = layout
                .lattice
                .sides(square)
                .filter(|next| Edge::between(square, *next).is_none_or(|edge| !walls.contains(&(square, edge))));
            for next in beside.chain(layout.links.get(&square).into_iter().flatten().copied()) {
                if (self.is_floor(next) || dug.iter().any(|rect| rect.contains(next)))
                    && reached.insert(next)
                    && !filled.contains(&next)
                {
                    waiting.push(next);
                }
            }
        }
        reached
    }

    fn spawned(&self) -> impl Iterator<Item = &Fields> {
        let brought = self.acts_with(name!("spawns")).chain(self.acts_with(name!("gives")));
        brought.filter_map(|what| if let Mentioned::Placement(fields) = what { Some(fields) } else { None })
    }

    fn can_meet(&self, id: Name) -> bool {
        let placed = self.places.get(&id).is_some_and(|at| self.squares.contains(at));
        let here = |fields: &Fields| field(fields, name!("at")).as_square().is_none_or(|at| self.squares.contains(&at));
        placed
            || CONTEXT_WORDS.contains(&id.as_str())
            || self.spawned().any(|fields| field(fields, name!("id")).as_name() == Some(id) && here(fields))
    }

    fn can_happen(&self, mention: &Mention) -> bool {
        let can_do = |step: &Value| {
            step.as_square().is_none_or(|at| self.squares.contains(&at))
                && step.as_name().is_none_or(|id| self.can_meet(id))
        };
        match &mention.what {
            Mentioned::Thing(id) => self.can_meet(*id),
            Mentioned::Puzzle(id) => {
                self.dungeon.puzzles.iter().any(|puzzle| puzzle.id == *id && puzzle.steps.iter().all(can_do))
            }
            Mentioned::Squares(_) | Mentioned::Region(_) => {
                let reaches = |rect: &Rect| self.squares.range(rect.min..=rect.max).any(|at| rect.contains(*at));
                self.dungeon.rects(&mention.what).iter().any(reaches)
            }
            _ => true,
        }
    }

    fn can_be_won(&self) -> bool {
        let ends = name!("ends-game");
        let declared = self.content.declared.group("dungeon");
        let by_field =
            declared.iter().any(|(key, field)| field.role == Some(ends) && self.dungeon.fields.contains_key(key));
        let finishes = |def: &Def| def.fields.values().any(|value| self.content.has_step(value, ends));
        let is_a_goal = |thing: &Placement| {
            let mut fields = self.def(thing).into_iter().flat_map(|def| &self.content.declared.kinds[&def.kind].fields);
            fields.any(|(key, field)| field.role == Some(ends) && self.get(thing, *key).is_true())
        };
        let by_thing = |thing: &Placement| {
            self.squares.contains(&thing.at)
                && (self.has_role(thing, &ends) || is_a_goal(thing) || self.def(thing).is_some_and(finishes))
        };
        let wins = |what: &Mentioned| !matches!(what, Mentioned::Step(outcome) if *outcome == "defeat");
        by_field || self.acts_with(ends).any(wins) || self.dungeon.things.iter().any(by_thing)
    }

    /// One warning for each stretch of floor that cannot be reached, on the line that draws its first square.
    fn lost_rooms(&self) -> Vec<Problem> {
        let bounds = self.dungeon.layout.terrain.bounds();
        let mut lost: BTreeSet<Square> =
            bounds.squares().filter(|square| self.is_floor(*square) && !self.squares.contains(square)).collect();
        // The far squares of a large statue are under it, not a room.
        for thing in &self.dungeon.things {
            let body = Rect::sized(thing.at, self.get(thing, name!("size")).as_whole().unwrap_or(1));
            if body.squares().any(|square| self.squares.contains(&square)) {
                for square in body.squares() {
                    lost.remove(&square);
                }
            }
        }
        let mut warnings = Vec::new();
        while let Some(first) = lost.pop_first().filter(|_| warnings.len() < limits::PROBLEMS) {
            let (mut waiting, mut size) = (vec![first], 0);
            while let Some(square) = waiting.pop() {
                size += 1;
                waiting.extend(self.dungeon.layout.lattice.sides(square).filter(|next| lost.remove(next)));
            }
            let at = self.dungeon.rows.get(&first.y).unwrap_or(&self.dungeon.origin);
            warnings.push(at.problem(format!(
                "the room at {first} is unreachable: no way leads the party to its {}",
                delvekit_game::name::counted(size, "square")
            )));
        }
        warnings
    }
}
