//! A new dungeon file for a pack: the packs that it is made with, where it goes, and what it holds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use delvekit_game::game::{Adventure, AdventureInternals, Game, GameInternals, Loader, Packs, Request};
use delvekit_game::name::{is_id, name};
use delvekit_game::pack::{
    Content, Dungeon, Library, LibraryInternals, Mentioned, Pack, PackIndex, Placement, Source, Trigger, Yaml, folded,
};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::rules::{Access, Argument, Halt, Returned, Seats};
use delvekit_game::value::{Fields, FunctionId, Value};
use serde::Serialize;

/// The pack that a dungeon is being made for.
pub(super) struct TargetPack<'a> {
    pub loader: Loader<'a>,
    pack: Arc<Pack>,
    request: &'a Request,
}

impl<'a> TargetPack<'a> {
    pub fn open(library: &Library, request: &'a Request) -> Result<(TargetPack<'a>, Arc<Pack>), Box<Problem>> {
        let pack_index = library.pack_index()?;
        if pack_index.find(&request.target).is_none() && !Path::new(&request.target).exists() {
            let advice = "there is no pack here; start one with `delvekit new`";
            return Err(Problem::new(advice).in_file(&request.target).into());
        }
        TargetPack::among(pack_index, request)
    }

    /// For a pack that is only read.
    pub fn named(library: &Library, request: &'a Request) -> Result<(TargetPack<'a>, Arc<Pack>), Box<Problem>> {
        TargetPack::among(library.pack_index()?, request)
    }

    fn among(mut pack_index: PackIndex, request: &'a Request) -> Result<(TargetPack<'a>, Arc<Pack>), Box<Problem>> {
        let pack = pack_index.named(&request.target)?;
        Ok((TargetPack { loader: Loader::new(pack_index, pack.clone(), request), pack: pack.clone(), request }, pack))
    }

    /// Loaded with no error, and with a rule set among them.
    pub fn packs(&mut self) -> Result<Packs, Problems> {
        let packs = self.loader.sound_packs()?;
        let advice = "none of the active packs is a rule set; require one, or add one with --with";
        Ok(Some(packs)
            .filter(|packs| packs.content.packs.iter().any(|pack| pack.ruleset))
            .ok_or_else(|| self.pack.at.problem(advice))?)
    }

    /// A game with no dungeon in play, in which to call the packs' functions.
    pub fn blank_game(packs: &Packs, seed: u64) -> Result<Game, Problems> {
        let blank = Yaml::from_value(&Value::map([("map", ".".into())]), &Source::loose(name!("generator"), "").at(1));
        Ok(Game::empty(&Adventure::of_scene(packs.clone(), "draft", &blank)?, seed, Seats::default(), false)?)
    }

    /// Calls one of the packs' functions in such a game. Gives its first two results.
    pub fn call(packs: &Packs, function: FunctionId, arguments: &[Value], seed: u64) -> Result<Returned, Problems> {
        let game = TargetPack::blank_game(packs, seed)?;
        let arguments: Vec<Argument> = arguments.iter().map(Argument::Value).collect();
        Ok(game.with_rules(Access::Write, |rules| rules.call(function, &arguments, 2)).map_err(Halt::into_problem)?)
    }

    /// Writes into a dungeon the packs and settings that are in force for it alone.
    pub fn add_needs(&mut self, fields: &mut Fields) {
        let extras = self.request.with.iter().filter_map(|name| self.loader.pack_index.named(name).ok());
        let is_had = |extra: &Pack| extra.id == self.pack.id || self.pack.requires.iter().any(|it| it.id == extra.id);
        let extras = extras.filter(|extra| !is_had(extra));
        let requires: Fields = extras.map(|extra| (extra.id, Value::text(format!("^{}", extra.version)))).collect();
        let set = self.request.settings.iter().map(|(key, value)| (key.as_str().into(), Value::text(value))).collect();
        for (key, more) in
            [(name!("requires"), requires), (name!("set"), set)].into_iter().filter(|(_, more)| !more.is_empty())
        {
            let mut all = fields.remove(&key).unwrap_or_default().fields().clone();
            all.extend(more);
            fields.insert(key, Value::Map(all.into()));
        }
    }
}

/// The size and contents of a dungeon file that has been written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outline {
    /// Where it is.
    pub file: PathBuf,
    /// Columns of its map.
    pub width: i32,
    /// Rows of its map.
    pub height: i32,
    /// Open squares, doorways included.
    pub floor: usize,
    /// Doors, the secret ones included.
    pub doors: usize,
    /// Doors that start hidden.
    pub secret_doors: usize,
    /// Triggers that wait for the party to reach a place.
    pub notes: usize,
    /// What its maker should know.
    pub warnings: Vec<String>,
}

impl Outline {
    pub(super) fn of(file: PathBuf, dungeon: &Dungeon, content: &Content) -> Outline {
        let get = |thing: &Placement, key| {
            thing.fields.get(&key).or_else(|| content.def(thing.is)?.fields.get(&key)).cloned().unwrap_or_default()
        };
        let is_door = |thing: &&Placement| get(thing, name!("roles")).items().contains(&Value::text("door"));
        let is_note = |trigger: &&Trigger| {
            trigger.waits_on.iter().any(|on| matches!(on.what, Mentioned::Region(_) | Mentioned::Squares(_)))
        };
        let bounds = dungeon.layout.terrain.bounds();
        let doors = dungeon.things.iter().filter(is_door);
        Outline {
            file,
            width: bounds.width(),
            height: bounds.height(),
            floor: bounds.squares().filter(|square| dungeon.is_floor(*square, content)).count(),
            doors: doors.clone().count(),
            secret_doors: doors.filter(|door| get(door, name!("hidden")).is_true()).count(),
            notes: dungeon.triggers.iter().filter(is_note).count(),
            warnings: Vec::new(),
        }
    }
}

pub(super) fn check_folder(pack: &Pack) -> Result<(), Box<Problem>> {
    let advice = "is not a folder, so nothing can be added to it; start a pack of your own with `delvekit new`";
    let is_a_folder = !pack.files.built_in && pack.files.root.is_dir();
    if is_a_folder { Ok(()) } else { Err(Problem::new(format!("the pack `{}` {advice}", pack.id)).into()) }
}

pub(super) fn check_id(id: &str) -> Result<(), Box<Problem>> {
    if is_id(id) {
        Ok(())
    } else {
        Err(Problem::new(format!("`{id}` cannot be an id; use letters, digits and dashes")).into())
    }
}

/// The path within a pack for a dungeon of this id. One that is there already is an error, unless it may be replaced.
pub(super) fn vacancy(pack: &Pack, id: &str, replace: bool) -> Result<String, Box<Problem>> {
    let taken = |(other, _): &(&str, &str)| folded(other) == folded(id);
    let clash = |path: &str, cause: &str| Err(Problem::new(cause).in_file(pack.files.shown(path)).into());
    check_folder(pack)?;
    check_id(id)?;
    match (pack.dungeons().find(taken), pack.campaigns().find(taken)) {
        (_, Some((_, path))) => clash(path, "a campaign has this name; choose another"),
        (Some((_, path)), _) if replace => Ok(path.to_owned()),
        (Some((_, path)), _) => clash(path, "this dungeon exists; choose another name, or replace it with --force"),
        (None, None) => Ok(format!("dungeons/{id}.yaml")),
    }
}
