//! Makes a seat's view from the world.

use super::Game;
use super::view::{ArmedTrigger, Background, Badge, Ground, Look, Mark, Note, Token, View, look, text};
use crate::grid::{Edge, Lattice, Passing, Rect, Square};
use crate::language::{translate, translate_name};
use crate::name::{Name, name};
use crate::pack::stages::{STATUS_MODIFY, STATUS_TABLE};
use crate::pack::{Base, Def, Mentioned, Trigger, Type, Wording};
use crate::rules::{HookEvent, Seat, Viewer};
use crate::tr;
use crate::value::{ThingId, Value, field};
use crate::world::{Blocks, Effect, Hint, World};

type Numbers = std::collections::BTreeMap<ThingId, usize>;

impl World {
    /// One that has been met keeps its number while it is off the party's map, so that the others keep theirs.
    fn is_numbered(&self, thing: ThingId) -> bool {
        let facts = self.facts(thing);
        facts.at().is_some() && (facts.in_party() || facts.notes.noticed && !facts.hidden)
    }

    /// Each known thing on the board that shares its name with another, and which of them it is.
    pub(super) fn numbers_of_twins(&self) -> Numbers {
        let met = self.things().filter(|(thing, _)| self.is_numbered(*thing));
        let mut named: Vec<_> = met.map(|(thing, _)| (&self.stats(thing).name, thing)).collect();
        named.sort_unstable();
        let twins = named.chunk_by(|a, b| a.0 == b.0).filter(|twins| twins.len() > 1);
        twins.flat_map(|twins| twins.iter().map(|(_, thing)| *thing).zip(1..)).collect()
    }

    /// The same for one thing.
    pub(super) fn number_among_twins(&self, thing: ThingId) -> Option<usize> {
        let name = &self.stats(thing).name;
        let twins = self.things().filter(|(other, its)| its.name == *name && self.is_numbered(*other));
        let twins: Vec<ThingId> = twins.map(|(other, _)| other).collect();
        twins.iter().position(|other| *other == thing).filter(|_| twins.len() > 1).map(|place| place + 1)
    }
}

fn badge(def: &Def, name: String, get: impl Fn(Name) -> Value) -> Badge {
    Badge {
        id: None,
        stowed: false,
        is: def.id.to_string(),
        name,
        remaining: None,
        description: get(name!("description")).as_str().map(translate),
        look: look(get),
    }
}

impl Game {
    /// The board, its things and the order of turns, as a seat may know them.
    pub fn view(&self, seat: Seat) -> View {
        self.view_for(seat, &seat.into())
    }

    /// The same, with only the hands and panels that one of the seat's players may see.
    pub(super) fn view_for(&self, seat: Seat, viewer: &Viewer) -> View {
        self.state().as_known_to(seat, || self.describe_board(seat == Seat::Referee, viewer))
    }

    fn describe_board(&self, all: bool, viewer: &Viewer) -> View {
        let panels = self.panels(STATUS_TABLE, None, viewer);
        let known: Vec<ThingId> = {
            let world = self.state().world();
            world
                .things()
                .filter(|(thing, facts)| facts.at().is_some() && (all || world.party_knows(*thing)))
                .map(|(thing, _)| thing)
                .collect()
        };
        let statuses: Vec<Vec<String>> = known.iter().map(|&thing| self.status(thing, all)).collect();
        let world = self.state().world();
        let id = |thing: ThingId| (all || world.party_knows(thing)).then(|| world.stats(thing).id.to_string());
        let shown = |square: Square| all || world.party_knows_square(square);
        let marks = world
            .dungeon
            .puzzles
            .iter()
            .flat_map(|puzzle| puzzle.steps.iter().enumerate().map(move |(index, step)| (puzzle, index, step)));
        let mut marks: Vec<Mark> = marks
            .filter_map(|(puzzle, index, step)| {
                let look = Look { icon: puzzle.icon.clone(), ..Look::default() };
                let hint = if all { Some(Hint::Order) } else { world.plot().hints.get(&puzzle.id).copied() };
                let marked = !puzzle.hidden || hint.is_some() || world.is_lit(puzzle, index);
                Some(Mark {
                    at: step.as_square().filter(|at| marked && shown(*at))?,
                    number: (hint == Some(Hint::Order)).then_some(index + 1),
                    name: translate_name(&puzzle.name),
                    lit: world.is_lit(puzzle, index),
                    look,
                })
            })
            .collect();
        marks.sort_by_key(|mark| mark.at);
        let published = world
            .plot()
            .published
            .iter()
            .flat_map(|(pack, keys)| keys.iter().map(move |(key, note)| (pack, key, note)));
        let notes = published.filter(|(.., note)| all || !note.secret).filter_map(|(pack, key, note)| {
            Some(Note { label: translate(&note.label), value: world.words(field(world.storage().0.get(pack)?, *key))? })
        });
        let numbers = world.numbers_of_twins();
        View {
            background: Background::of(&world.dungeon),
            title: translate_name(&world.dungeon.name),
            round: world.clock().round,
            current: world.clock().current.and_then(id),
            order: world.turn_order().into_iter().filter_map(id).collect(),
            ground: ground(&world, all),
            walls: thin_walls(&world, all),
            things: known
                .into_iter()
                .zip(statuses)
                .map(|(thing, status)| token(&world, thing, status, &numbers, all))
                .collect(),
            marks,
            triggers: if all { armed_triggers(&world) } else { Vec::new() },
            notes: notes.collect(),
            panels,
            grid: world.dungeon.layout.lattice,
        }
    }

    /// The look of a definition, of a thing that the seat knows, or of an icon's name.
    pub(super) fn picture(&self, of: &Value, all: bool) -> Option<Look> {
        let world = self.state().world();
        let found = match of {
            Value::Thing(thing) if all || world.party_knows(*thing) => look(|key| world.base_stat(*thing, key)),
            Value::Def(id) => world.content.def(*id).map(|def| look(|key| def.get(key).clone()))?,
            _ => Look { icon: text(of), ..Look::default() },
        };
        (found != Look::default()).then_some(found)
    }

    /// The notes of the `status` hook. A failure there shows as a note, since a view cannot fail.
    fn status(&self, thing: ThingId, all: bool) -> Vec<String> {
        let noted = self.consult(|rules| {
            let event = rules.open(HookEvent::new(STATUS_MODIFY.hook, Some(thing), None));
            rules.run(event, STATUS_MODIFY)?;
            let mut notes = rules.roll_state(event).described(&rules.world());
            notes.iter_mut().for_each(|note| note.put_into_words(&self.state().content));
            Ok(notes)
        });
        match noted {
            Ok((notes, _)) => notes.into_iter().filter(|note| all || !note.secret).map(|note| note.label).collect(),
            Err(problem) => vec![self.quote(&problem, ToString::to_string)],
        }
    }
}

/// A secret door on an edge is wall to the heroes.
fn thin_walls(world: &World, all: bool) -> Vec<(Square, Edge)> {
    let mut walls = world.dungeon.layout.walls.clone();
    for (thing, facts) in world.things().filter(|_| !all) {
        if let Some((at, edge)) = facts.at().zip(facts.edge).filter(|_| world.is_disguised(thing)) {
            walls.extend([(at, edge), (edge.beyond(at), edge.turned(2))]);
        }
    }
    walls.into_iter().filter(|(square, _)| all || world.party_knows_square(*square)).collect()
}

fn remaining(effect: &Effect, round: u32) -> Option<String> {
    let turns =
        effect.turns.map(|left| if left == 0 { tr!("ends this turn") } else { tr!("%s more {turn|turns}", left) });
    let rounds = effect.last_round.map(|last| match last.saturating_sub(round) {
        0 => tr!("ends this round"),
        left => tr!("%s more {round|rounds}", left),
    });
    let lasts = effect.lasts.map(|what| match what.as_str() {
        "fight" => tr!("for this fight"),
        "dungeon" => tr!("for this dungeon"),
        other => tr!("for this %s", translate(other)),
    });
    turns.or(rounds).or(lasts)
}

fn token(world: &World, thing: ThingId, status: Vec<String>, numbers: &Numbers, all: bool) -> Token {
    let (facts, content) = (world.facts(thing), &world.content);
    let of_def = |def: &Def| badge(def, translate_name(&def.name), |key| def.get(key).clone());
    let effects = world.effects(thing).iter().filter_map(|effect| Some((effect, content.def(effect.is)?)));
    let carried = world.inventory(thing).into_iter().filter(|&item| all || world.party_knows(item));
    let gear_fields =
        content.declared.kinds[&facts.def.kind].fields.iter().filter(|(_, field)| field.role == Some(name!("gear")));
    let mut gear = Vec::new();
    for (key, _) in gear_fields {
        world.base_stat(thing, *key).visit_defs(&mut |id| gear.extend(content.def(id).map(|def| of_def(def))));
    }
    Token {
        id: facts.id.to_string(),
        is: facts.def.id.to_string(),
        name: world.shown_name(thing),
        number: numbers.get(&thing).copied(),
        light: facts.light,
        at: facts.at().unwrap_or_default(),
        hp: facts.hp(),
        max_hp: facts.max_hp,
        side: facts.side.map(|side| side.to_string()),
        creature: facts.def.base == Base::Creature,
        standing: facts.standing(),
        hidden: !world.party_knows(thing),
        blocks: facts.blocks != Blocks::Nothing && facts.standing(),
        size: facts.size,
        edge: facts.edge,
        effects: effects
            .filter(|(_, def)| all || !def.get(name!("secret")).is_true())
            .map(|(effect, def)| Badge { remaining: remaining(effect, world.clock().round), ..of_def(def) })
            .collect(),
        inventory: carried
            .map(|item| Badge {
                id: Some(world.stats(item).id.to_string()),
                stowed: world.base_stat(item, name!("equipped")) == Value::Flag(false),
                ..badge(&world.stats(item).def, world.shown_name(item), |key| world.base_stat(item, key))
            })
            .collect(),
        gear,
        status,
        description: world.words(&world.base_stat(thing, name!("description"))),
        look: look(|key| world.base_stat(thing, key)),
        spent: facts.def.base == Base::Trap && !world.base_stat(thing, name!("state")).is_nil(),
    }
}

/// The heroes know the squares that they have seen and the walls around those. A secret door is wall to them.
fn ground(world: &World, all: bool) -> Vec<Ground> {
    let is_rock = |square: Square| world.terrain(square).blocks == Blocks::All;
    let is_wall = |square: Square| if all { is_rock(square) } else { world.seems_wall(square) };
    // It passes for the wall on both sides of it.
    let disguise = |at: Square| {
        let flanks = [Edge::North, Edge::East].map(|edge| [edge, edge.turned(2)].map(|side| side.beyond(at)));
        let are_alike = |[one, other]: &[Square; 2]| {
            is_rock(*one)
                && world.terrain(*one).def.id != "nothing"
                && world.terrain(*one).def.id == world.terrain(*other).def.id
        };
        flanks
            .into_iter()
            .find(are_alike)
            .map(|[flank, _]| &world.terrain(flank).def)
            .or(world.content.def(name!("wall")))
    };
    let has_unknown_obstacle = |at: Square| {
        let is_obstacle =
            |thing: &&ThingId| world.stats(**thing).blocks != Blocks::Nothing && world.stats(**thing).edge.is_none();
        !all && !world.board().is_open(at, Passing::Bodies)
            && !world.things_at(at).iter().filter(is_obstacle).any(|thing| world.party_knows(*thing))
    };
    let lattice = world.dungeon.layout.lattice;
    let beside_seen = |square: Square| {
        let is_seen_floor = |other: Square| world.is_seen(other) && !is_wall(other);
        match lattice {
            Lattice::Squares => Rect::sized(square, 1).grown(1).squares().any(is_seen_floor),
            hexes => hexes.sides(square).any(is_seen_floor),
        }
    };
    let in_sight = world.in_sight();
    let known = |&square: &Square| {
        world.terrain(square).def.id != "nothing"
            && (all || if is_wall(square) { beside_seen(square) } else { world.is_seen(square) })
    };
    let describe = |at: Square| {
        let wall = is_wall(at);
        let def = (wall && !is_rock(at)).then(|| disguise(at)).flatten().unwrap_or(&world.terrain(at).def);
        let link = !wall && world.board().links.contains_key(&at);
        Ground {
            at,
            name: translate_name(&def.name),
            description: world.words(def.get(name!("description"))),
            wall,
            blocks: wall || world.terrain(at).blocks != Blocks::Nothing || has_unknown_obstacle(at),
            in_sight: in_sight.contains(&at),
            dark: match all || in_sight.contains(&at) {
                true => !world.has_light(at),
                false => world.dungeon.dark.iter().any(|dark| dark.contains(at)),
            },
            link,
            look: look(|key| def.get(key).clone()),
        }
    };
    world.dungeon.layout.terrain.bounds().squares().filter(known).map(describe).collect()
}

/// Those that have yet to fire, and that wait for something at a place or a thing.
fn armed_triggers(world: &World) -> Vec<ArmedTrigger> {
    let describe = |trigger: &Trigger| {
        let (mut areas, mut things) = (Vec::new(), Vec::new());
        for mention in &trigger.waits_on {
            match &mention.what {
                Mentioned::Squares(area) => areas.push(*area),
                Mentioned::Region(name) => areas.extend(world.dungeon.layout.regions.get(name).into_iter().flatten()),
                Mentioned::Thing(id) => things.push(id.to_string()),
                _ => {}
            }
        }
        let (content, pack) = (&*world.content, Name::from(""));
        let names = |sort: &Type, id: &str| world.dungeon.name_of(sort, id, content);
        let text = || Wording { content, pack, names: &names }.trigger(&trigger.unread(content, pack)).run_on();
        (!areas.is_empty() || !things.is_empty()).then(|| ArmedTrigger { text: text(), areas, things })
    };
    let is_armed = |trigger: &&Trigger| trigger.repeats || !world.plot().fired.contains(&trigger.id);
    world.dungeon.triggers.iter().filter(is_armed).filter_map(describe).collect()
}
