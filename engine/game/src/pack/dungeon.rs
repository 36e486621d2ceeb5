//! A dungeon file: its ground, what stands on it, and its puzzles and triggers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::fields::Type;
use super::formats::format;
use super::layout::{Drawing, Layout, area_rects};
use super::validate::Validator;
use super::{Base, Content, Mention, Mentioned, Origin, Pack, StageId, Yaml};
use crate::grid::{Rect, Square};
use crate::name::{Name, bare, name, title};
use crate::problem::{Problem, suggest};
use crate::value::{Fields, FunctionId, Value, field};

/// Words that a step reads as a thing of its context, and so no thing's id.
pub const CONTEXT_WORDS: [&str; 3] = ["actor", "target", "self"];
/// Saves know a trigger that repeats an earlier one by an `again` for each. Past so many, it has a number.
const MOST_AGAIN: usize = 100;

/// A thing that stands in a dungeon at the start, as the file gives it.
#[derive(Clone, Debug)]
pub struct Placement {
    /// Unique in the dungeon. If the file gives none, it is made from the definition and, as a rule, the square.
    pub id: Name,
    /// The full id of its definition.
    pub is: Name,
    /// The square that it stands on: the top left one, if it covers several.
    pub at: Square,
    /// How it differs from its definition.
    pub fields: Arc<Fields>,
    /// It is listed under `party`, so in a campaign it is only a start square.
    pub in_party: bool,
    /// The line that places it.
    pub origin: Origin,
}

/// Steps that the party must take to solve something, either in order or in any order.
#[derive(Debug)]
pub struct Puzzle {
    /// What triggers call it. It is unique among the dungeon's puzzles.
    pub id: Name,
    /// What players call it. If the file gives no name, it is made from the id.
    pub name: String,
    /// The name of the icon that marks its squares, if the file gives one.
    pub icon: Option<String>,
    /// A step that is taken too early starts it over.
    pub ordered: bool,
    /// Its squares look like any others until a rule gives a hint.
    pub hidden: bool,
    /// Each a square, a thing's id, or `{ answer }`.
    pub steps: Vec<Value>,
    /// Where it is written in the dungeon file.
    pub origin: Origin,
}

/// A dungeon's own rule: when an event happens and some conditions hold, it runs some steps.
#[derive(Debug)]
pub struct Trigger {
    /// What saves know it by. If the file gives none, one with spaces in it is made from its event.
    pub id: Name,
    /// The stage of a hook that its event follows.
    pub stage: StageId,
    /// Says whether one running of that stage is what it waits for. With `None`, every one is.
    pub matches: Option<FunctionId>,
    /// Its event's name.
    pub event: Name,
    /// The value given to its event.
    pub subject: Value,
    /// The list under `if`, or nil if there is none. Unless all of them hold, it goes on waiting.
    pub conditions: Value,
    /// The list under `run`, each step as `{ name, value }`.
    pub steps: Value,
    /// It fires every time, and not only once.
    pub repeats: bool,
    /// How many rounds pass between its firing and its steps. With 0 they run at once.
    pub delay: u32,
    /// Where it is written in the dungeon file.
    pub origin: Origin,
    /// What its event refers to.
    pub waits_on: Vec<Mention>,
    /// What its conditions and its steps refer to.
    pub acts_on: Vec<Mention>,
}

impl Trigger {
    /// It as `pack` would write it, but for its id.
    pub fn unread(&self, content: &Content, pack: Name) -> Yaml {
        let when = Value::map([("name", Value::text(self.event)), ("value", self.subject.clone())]);
        Yaml::map([
            ("when", content.unread(&when, &Type::TriggerEvent.into(), pack)),
            ("if", content.unread(&self.conditions, &Type::Conditions.into(), pack)),
            ("run", content.unread(&self.steps, &Type::Steps.into(), pack)),
            ("repeats", Yaml::bare(self.repeats)),
            ("delay", Yaml::bare(self.delay)),
        ])
    }
}

/// A dungeon file, read and checked. It is what a game starts from, and play does not change it.
#[derive(Debug)]
pub struct Dungeon {
    /// Its full id, as `pack:name`.
    pub id: Name,
    /// What players call it. If the file gives no name, it is made from the id.
    pub name: String,
    /// Its plain fields, those that packs declared among them.
    pub fields: Fields,
    /// Its ground: the terrain, thin walls, links and regions.
    pub layout: Layout,
    /// How many squares far the party sees.
    pub sight: i32,
    /// Where nothing is seen but by a light, or by another sense.
    pub dark: Vec<Rect>,
    /// Those that the file labels.
    pub rooms: Vec<super::Room>,
    /// The party first.
    pub things: Vec<Placement>,
    /// Its puzzles, in the order written.
    pub puzzles: Vec<Puzzle>,
    /// Its triggers, in the order written, which is the order in which those on one stage fire.
    pub triggers: Vec<Trigger>,
    /// What the things' own fields refer to.
    pub mentions: Vec<Mention>,
    /// The lines that draw its map's rows, or that lay the tiles which do.
    pub rows: BTreeMap<i32, Origin>,
    /// Where the file's contents begin.
    pub origin: Origin,
}

impl Dungeon {
    /// Checks a dungeon file, adding what is wrong to `problems`. A dungeon that is returned may still have some.
    /// It is `None` if there is no usable map, or there are too many things.
    pub fn read(id: Name, root: &Yaml, content: &Content, problems: &mut Vec<Problem>) -> Option<Dungeon> {
        let validator = &mut Validator::new(content, problems);
        let mut fields = validator.record(root, &content.declared.group("dungeon"), "dungeon");
        fields.retain(|key, _| format("dungeon").get(key).is_none_or(|field| !matches!(field.kind, Type::Any)));
        let origin = field(&fields, name!("origin")).as_square().unwrap_or_default();
        let mut drawing = Drawing::of_dungeon(root, origin, content, validator);
        let list = |key: &str| root.get(key).items();

        let mut placed = read_party(root.get("party"), content, validator);
        let party = placed.len();
        placed.append(&mut drawing.things);
        placed.extend(
            list("things").filter_map(|node| Some((validator.placement(node, name!("thing"))?, node.at.clone()))),
        );
        if placed.len() > crate::limits::THINGS {
            return validator.fail(&root.at, format!("a dungeon has at most {} things", crate::limits::THINGS));
        }
        let things = identify(placed, party, validator);
        let puzzles = list("puzzles").filter_map(|node| read_puzzle(node, validator)).collect();
        let mentions = std::mem::take(&mut validator.mentions);
        let triggers = read_triggers(root.get("triggers"), content, validator);
        let rows = std::mem::take(&mut drawing.rows);
        let layout = drawing.finish(root, validator)?;
        let dark = field(&fields, name!("dark"));
        let named = dark.as_name().and_then(|region| layout.regions.get(&region)).cloned();
        let mut dungeon = Dungeon {
            id,
            rooms: Vec::new(),
            dark: named.unwrap_or_else(|| area_rects(dark).collect()),
            name: field(&fields, name!("name")).as_str().map_or_else(|| title(&id), str::to_owned),
            rows,
            layout,
            sight: field(&fields, name!("sight")).as_whole().unwrap_or(1),
            origin: root.at.clone(),
            fields,
            things,
            puzzles,
            triggers,
            mentions,
        };
        dungeon.read_rooms(content);
        dungeon.check_standing_room(content, validator);
        dungeon.check_mentions(list("things").chain(list("party")), content, validator);
        Some(dungeon)
    }

    /// Checks a pack's tiles, cover and default party, which no dungeon need use.
    pub fn check_parts(pack: &Pack, content: &Content, problems: &mut Vec<Problem>) {
        let validator = &mut Validator::new(content, problems);
        for (_, path) in pack.files.yaml_in("tiles/") {
            if let Some(root) = pack.yaml(path, validator.problems) {
                Drawing::of_tile(&root, content, validator);
            }
        }
        if let Some(cover) = &pack.cover {
            validator.value(cover, &Type::Art.into(), "cover");
        }
        for member in pack.party.iter().flat_map(Yaml::items) {
            validator.placement(member, name!("creature"));
        }
    }

    /// What its things and its triggers refer to.
    pub fn all_mentions(&self) -> impl Iterator<Item = &Mention> {
        let triggers = self.triggers.iter().flat_map(|trigger| trigger.waits_on.iter().chain(&trigger.acts_on));
        self.mentions.iter().chain(triggers)
    }

    /// Whether a trigger, a puzzle or a field of the file refers to the thing with this id.
    pub fn refers_to(&self, id: Name) -> bool {
        self.all_mentions().any(|mention| matches!(mention.what, Mentioned::Thing(named) if named == id))
    }

    /// The ids of the things that its steps may bring in.
    pub fn spawned_ids(&self) -> impl Iterator<Item = Name> {
        self.all_mentions().filter_map(|mention| match &mention.what {
            Mentioned::Placement(fields) => field(fields, name!("id")).as_name(),
            _ => None,
        })
    }

    /// What people call one of its things, or one that its steps bring, or one of its puzzles.
    pub fn name_of(&self, sort: &Type, id: &str, content: &Content) -> Option<String> {
        let name = |is: Option<Name>, fields: &Fields| {
            field(fields, name!("name"))
                .as_str()
                .map(str::to_owned)
                .or_else(|| Some(content.def(is?)?.name.to_string()))
        };
        let brought = |mention: &Mention| match &mention.what {
            Mentioned::Placement(fields) if field(fields, name!("id")).as_str() == Some(id) => {
                name(field(fields, name!("is")).as_name(), fields)
            }
            _ => None,
        };
        match sort {
            Type::Puzzle => self.puzzles.iter().find(|puzzle| puzzle.id == id).map(|puzzle| puzzle.name.clone()),
            Type::Thing => match self.things.iter().find(|thing| thing.id == id) {
                Some(thing) => name(Some(thing.is), &thing.fields),
                None => self.all_mentions().find_map(brought),
            },
            _ => None,
        }
    }

    /// What a report calls a trigger: the words for what it waits for.
    pub fn label_of(&self, trigger: &Trigger, content: &Content) -> String {
        let (pack, names) = (Name::from(""), |sort: &Type, id: &str| self.name_of(sort, id, content));
        super::Wording { content, pack, names: &names }.trigger(&trigger.unread(content, pack)).text
    }

    /// The squares that a mention means, if it means any.
    pub fn rects(&self, what: &Mentioned) -> Vec<Rect> {
        match what {
            Mentioned::Squares(rect) => vec![*rect],
            Mentioned::Region(id) => self.layout.regions.get(id).cloned().unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// What is wrong with putting a placement on a square, if anything.
    fn footing(&self, is: Name, fields: &Fields, at: Square, content: &Content) -> Option<String> {
        let get = |key: Name| fields.get(&key).or_else(|| content.def(is)?.fields.get(&key));
        let size = get(name!("size")).and_then(Value::as_whole).unwrap_or(1);
        self.shape_fault(size, get(name!("edge")).is_some_and(Value::is_true))
            .or_else(|| Rect::sized(at, size).squares().find_map(|square| self.ground_fault(square, content)))
    }

    /// Why this map has no place for a thing of some size, or for one on an edge, if it has none.
    pub(crate) fn shape_fault(&self, size: i32, is_on_an_edge: bool) -> Option<String> {
        let what = if size > 1 { Some("with a `size` above 1") } else { is_on_an_edge.then_some("on an `edge`") };
        what.filter(|_| self.layout.lattice.is_hexes()).map(|what| format!("hexes have no things {what} yet"))
    }

    /// Whether a square is on the map and its terrain blocks nothing. Things that stand there are not counted.
    pub fn is_floor(&self, square: Square, content: &Content) -> bool {
        let terrain = self.layout.terrain.get(square).and_then(|id| content.def(*id));
        terrain.is_some_and(|terrain| matches!(terrain.get(name!("blocks")).as_str(), None | Some("nothing")))
    }

    fn ground_fault(&self, square: Square, content: &Content) -> Option<String> {
        let terrain = self.layout.terrain.get(square).filter(|id| **id != "nothing").and_then(|id| content.def(*id));
        let Some(terrain) = terrain else { return Some(format!("{square} is off the map")) };
        match terrain.get(name!("blocks")).as_str() {
            Some("all") if terrain.id == "wall" => Some(format!("{square} is inside a wall")),
            Some("all" | "movement") => {
                Some(format!("the ground at {square} is {}, which blocks the way", terrain.name))
            }
            _ => None,
        }
    }

    fn check_standing_room(&self, content: &Content, validator: &mut Validator) {
        let mut creatures = BTreeMap::new();
        for thing in &self.things {
            if let Some(fault) = self.footing(thing.is, &thing.fields, thing.at, content) {
                validator.fail::<()>(&thing.origin, format!("`{}` cannot stand there: {fault}", thing.id));
            } else if content.def(thing.is).is_some_and(|def| def.base == Base::Creature)
                && let Some(other) = creatures.insert(thing.at, thing.id)
            {
                validator.fail::<()>(&thing.origin, format!("`{}` and `{other}` both stand at {}", thing.id, thing.at));
            }
        }
        let mut ids = BTreeSet::new();
        for puzzle in &self.puzzles {
            let faults = puzzle.steps.iter().filter_map(|step| self.ground_fault(step.as_square()?, content));
            for fault in faults.chain((!ids.insert(puzzle.id)).then(|| "another has the same id".to_owned())) {
                validator.fail::<()>(&puzzle.origin, format!("the puzzle `{}` cannot be solved: {fault}", puzzle.id));
            }
        }
    }

    fn check_mentions<'a>(
        &self,
        written: impl Iterator<Item = &'a Yaml>,
        content: &Content,
        validator: &mut Validator,
    ) {
        // A placement with no square, or a taken id, is not among the things. It has its own error.
        let attempted = written.filter_map(|node| Some(Name::from(node.find("id")?.as_written())));
        let things: BTreeSet<Name> = self.ids().chain(attempted).collect();
        for mention in self.all_mentions() {
            if let Some(fault) = self.fault_in(mention, &things, content) {
                validator.fail::<()>(&mention.at, fault);
            }
        }
    }

    /// The ids of its things, and of those that its steps may bring in.
    pub fn ids(&self) -> impl Iterator<Item = Name> {
        self.things.iter().map(|thing| thing.id).chain(self.spawned_ids())
    }

    /// Why something that a value refers to is not to be found here, if it is not.
    pub fn fault_in(&self, mention: &Mention, things: &BTreeSet<Name>, content: &Content) -> Option<String> {
        let puzzles = || self.puzzles.iter().map(|puzzle| puzzle.id);
        Some(match &mention.what {
            Mentioned::Thing(id) if !things.contains(id) && !CONTEXT_WORDS.contains(&id.as_str()) => {
                format!("nothing in this dungeon has the id `{id}`{}", suggest(id, things))
            }
            Mentioned::Region(id) if !self.layout.regions.contains_key(id) => {
                format!("this dungeon has no region `{id}`{}", suggest(id, self.layout.regions.keys()))
            }
            Mentioned::Puzzle(id) if !puzzles().any(|known| known == *id) => {
                format!("this dungeon has no puzzle `{id}`{}", suggest(id, puzzles()))
            }
            Mentioned::Squares(rect) if rect.union(self.layout.terrain.bounds()) != self.layout.terrain.bounds() => {
                format!("the area from {} to {} goes off the map", rect.min, rect.max)
            }
            Mentioned::Placement(fields) => {
                let (is, at) = field(fields, name!("is")).as_name().zip(field(fields, name!("at")).as_square())?;
                format!("nothing can appear there: {}", self.footing(is, fields, at, content)?)
            }
            _ => return None,
        })
    }
}

/// Each entry is a placement, or a bare start square for the next member of the rule set's party.
fn read_party(entries: &Yaml, content: &Content, validator: &mut Validator) -> Vec<(Fields, Origin)> {
    let ruleset = content.packs.iter().find(|pack| pack.ruleset);
    let mut members = ruleset.and_then(|pack| pack.party.as_ref()).into_iter().flat_map(Yaml::items);
    let mut read = |entry: &Yaml| {
        let only_a_square = entry.as_str().is_none() && entry.pairs().iter().all(|(key, _)| key.as_written() == "at");
        let mut fields = if only_a_square {
            let at = validator.square(entry.find("at").unwrap_or(entry), "a start square")?;
            let mut member = validator.placement(members.next()?, name!("creature"))?;
            member.insert(name!("at"), Value::Square(at));
            member
        } else {
            validator.placement(entry, name!("creature"))?
        };
        fields.entry(name!("side")).or_insert_with(|| Value::text("heroes"));
        Some(fields)
    };
    let mut party: Vec<(Fields, Origin)> =
        entries.items().filter_map(|entry| Some((read(entry)?, entry.at.clone()))).collect();
    // A hero goes by its own name, unless the party has two of it.
    let kinds: Vec<Value> = party.iter().map(|(fields, _)| field(fields, name!("is")).clone()).collect();
    for ((fields, _), is) in
        party.iter_mut().zip(&kinds).filter(|(_, is)| kinds.iter().filter(|other| other == is).count() == 1)
    {
        fields.entry(name!("id")).or_insert_with(|| Value::text(bare(is.as_str().unwrap_or_default())));
    }
    party
}

/// The id of a placement that has none of its own.
pub fn made_id(is: &str, at: Square, edge: Option<&str>) -> String {
    format!("{}-{}-{}{}", bare(is), at.x, at.y, edge.map(|edge| format!("-{edge}")).unwrap_or_default())
}

/// Gives every placement an id: its own, or one made of what and where it is.
fn identify(placed: Vec<(Fields, Origin)>, party: usize, validator: &mut Validator) -> Vec<Placement> {
    let mut lines = BTreeMap::new();
    let mut identify = |(index, (mut fields, origin)): (usize, (Fields, Origin))| {
        let is = fields.remove(&name!("is"))?.as_name()?;
        let Some(at) = fields.remove(&name!("at")).and_then(|at| at.as_square()) else {
            let reported = validator.problems.iter().any(|problem| problem.line == Some(origin.line));
            return if reported {
                None
            } else {
                validator.fail(&origin, format!("`{is}` needs `at`, the square it stands on"))
            };
        };
        let made = Name::from(&made_id(&is, at, field(&fields, name!("edge")).as_str()));
        let id = fields.remove(&name!("id")).and_then(|id| id.as_name()).unwrap_or(made);
        if CONTEXT_WORDS.contains(&id.as_str()) {
            return validator.fail(&origin, format!("steps use the word `{id}`, so no thing can have it as its id"));
        }
        if let Some(line) = lines.insert(id, origin.line) {
            return validator.fail(&origin, format!("two things have the id `{id}`; the other is on line {line}"));
        }
        Some(Placement { id, is, at, fields: Arc::new(fields), in_party: index < party, origin })
    };
    placed.into_iter().enumerate().filter_map(&mut identify).collect()
}

fn read_puzzle(node: &Yaml, validator: &mut Validator) -> Option<Puzzle> {
    let puzzle = Value::Map(validator.record(node, format("puzzle"), "puzzle").into());
    let id = puzzle.get("id").as_name()?;
    if node.find("steps").is_some_and(|steps| steps.items().next().is_none()) {
        validator.fail::<()>(&node.at, format!("the puzzle `{id}` needs at least one step"));
    }
    Some(Puzzle {
        id,
        name: puzzle.get("name").as_str().map_or_else(|| title(&id), str::to_owned),
        icon: puzzle.get("icon").as_str().map(str::to_owned),
        ordered: puzzle.get("ordered").is_true(),
        hidden: puzzle.get("hidden").is_true(),
        steps: puzzle.get("steps").items().to_vec(),
        origin: node.at.clone(),
    })
}

fn read_triggers(nodes: &Yaml, content: &Content, validator: &mut Validator) -> Vec<Trigger> {
    let mut read = |node: &Yaml| {
        let trigger = Value::Map(validator.record(node, format("trigger"), "trigger").into());
        let acts_on = std::mem::take(&mut validator.mentions);
        let when = validator.phrase(node.find("when")?, &content.declared.trigger_events, "event")?;
        let event = content.declared.trigger_events.get(&when.get("name").as_name()?)?;
        let made = Name::from(&format!("when {} {}", when.get("name"), when.get("value")));
        Some(Trigger {
            id: trigger.get("id").as_name().unwrap_or(made),
            stage: event.stage?,
            matches: event.function,
            event: when.get("name").as_name()?,
            subject: when.get("value").clone(),
            conditions: trigger.get("if").clone(),
            steps: trigger.get("run").clone(),
            repeats: trigger.get("repeats").is_true(),
            delay: trigger.get("delay").as_whole().unwrap_or(0) as u32,
            origin: node.at.clone(),
            waits_on: std::mem::take(&mut validator.mentions),
            acts_on,
        })
    };
    let mut triggers: Vec<Trigger> = nodes.items().filter_map(&mut read).collect();
    let mut sharing: BTreeMap<Name, usize> = BTreeMap::new();
    for trigger in &triggers {
        *sharing.entry(trigger.id).or_default() += 1;
    }
    let mut taken = BTreeSet::new();
    let mut alike = BTreeMap::new();
    for trigger in triggers.iter_mut().filter(|trigger| sharing[&trigger.id] > 1) {
        // Unnamed triggers on one event are told apart by what they do.
        if trigger.id.contains(' ') {
            let what = format!("{} {} {}", trigger.conditions, trigger.steps, trigger.delay);
            trigger.id = Name::from(&format!("{} {:x}", trigger.id, xxhash_rust::xxh3::xxh3_64(what.as_bytes())));
            let earlier = *alike.entry(trigger.id).and_modify(|count| *count += 1).or_insert(0);
            let again = if earlier <= MOST_AGAIN { " again".repeat(earlier) } else { format!(" again {earlier}") };
            trigger.id = Name::from(&format!("{}{again}", trigger.id));
        } else if !taken.insert(trigger.id) {
            validator.fail::<()>(&trigger.origin, format!("two triggers have the id `{}`", trigger.id));
        }
    }
    triggers
}
