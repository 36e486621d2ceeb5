//! One fight in a plain arena, for any rule set. It is an ordinary dungeon that need be in no file.
//!
//! A `lineup` says who is on one side, and `formation` says where they stand.

mod formation;
mod lineup;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use delvekit_game::game::{Adventure, AdventureInternals, Hero, Look, Packs, Request, look};
use delvekit_game::language::{listed, translate_label};
use delvekit_game::name::{Name, id_from, name, qualify, title};
use delvekit_game::pack::yaml::to_yaml;
use delvekit_game::pack::{Content, Def, Library, Pack, Source, Yaml, is_pack, store};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::tr;
use delvekit_game::value::{Fields, Value};
use delvekit_game::world::{are_foes, party};

use crate::known_as::KnownAs;
use crate::new_dungeon::{TargetPack, check_id, vacancy};
use crate::packages::write_manifest;
use formation::Formation;
pub use lineup::Lineup;

/// How far apart the sides begin, unless that is given.
pub const USUAL_DISTANCE: i32 = 6;

/// Who fights whom.
#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    /// The side whose wins are counted.
    pub party: Lineup,
    /// Heroes of the roster, who stand behind those.
    pub own: Vec<Hero>,
    /// The other side.
    pub foes: Lineup,
    /// The squares from one front rank to the other. At 1 they touch.
    pub distance: i32,
}

/// A creature that can be put in a fight, as a list shows it.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// Its definition's full id.
    pub id: Name,
    /// What players call it.
    pub name: String,
    /// It is usually on the party's side.
    pub is_hero: bool,
    /// How it is drawn.
    pub look: Look,
    /// Its health, and the fields that have the role `summary`.
    pub summary: String,
}

/// Some packs, loaded once for any number of fights.
#[derive(Clone)]
pub struct Arena {
    library: Library,
    request: Request,
    pack: Arc<Pack>,
    packs: Packs,
}

impl Arena {
    /// The request's target is a rule set, or a pack that builds on one.
    pub fn open(library: &Library, request: &Request) -> Result<Arena, Problems> {
        let (mut target_pack, pack) = TargetPack::named(library, request)?;
        Ok(Arena { packs: target_pack.packs()?, pack, library: library.clone(), request: request.clone() })
    }

    /// All that the packs define.
    pub fn content(&self) -> &Content {
        &self.packs.content
    }

    /// Every creature, by name.
    pub fn entrants(&self) -> Vec<Entrant> {
        let content = self.content();
        let entrant = |def: &Arc<Def>| {
            let fields = content.declared.kinds[&def.kind].fields.iter();
            let telling = fields.filter(|(_, field)| field.role == Some(name!("summary"))).map(|(key, _)| *key);
            let figures = telling.chain([name!("hp")]).filter(|key| !def.get(*key).is_nil());
            let figure = |key: Name| match key.as_str() {
                "hp" => tr!("%s hit points", def.get(key)),
                _ => format!("{} {}", translate_label(&title(&key)), def.get(key)),
            };
            Entrant {
                id: def.id,
                name: def.name.to_string(),
                is_hero: def.get(name!("side")).as_name() == Some(party()),
                look: look(|key| def.get(key).clone()),
                summary: listed(figures.map(figure)),
            }
        };
        let creatures = content.ids_of(name!("creature")).iter().filter_map(|id| content.def(*id));
        let mut all: Vec<Entrant> = creatures.map(entrant).collect();
        all.sort_by_cached_key(|one| (one.name.to_lowercase(), one.id.to_string()));
        all
    }

    /// The rule set's own party.
    pub fn usual_party(&self) -> Lineup {
        let mut lineup = Lineup::default();
        for pack in self.content().packs.iter().filter(|pack| pack.ruleset).take(1) {
            for member in pack.party.iter().flat_map(Yaml::items) {
                lineup.add(qualify(&pack.id, member.find("is").unwrap_or(member).as_written()).as_str().into(), 1);
            }
        }
        lineup
    }

    /// Reads a list such as `4 orc, ogre`.
    pub fn lineup(&self, list: &str) -> Result<Lineup, Problems> {
        Lineup::read(list, &KnownAs::of(self.content(), name!("creature"), self.pack.id))
    }

    /// The fight, ready to be played by bots. It is in no file, so a game of it cannot be saved.
    pub fn adventure(&self, fight: &Fight) -> Result<Adventure, Problems> {
        let text = to_yaml(&self.dungeon(fight)?).map_err(Problem::new)?;
        let mut problems = Vec::new();
        let root = Yaml::read(&Source::loose(self.pack.id, &text), &mut problems).ok_or(Problems(problems))?;
        let adventure = Adventure::of_scene(self.packs.clone(), &format!("{}:fight", self.pack.id), &root)?;
        if fight.own.is_empty() {
            return Ok(adventure);
        }
        let ready_made = Hero::ready_made(&adventure)?.into_iter().take(fight.party.len());
        Ok(Hero::send(ready_made.chain(fight.own.iter().cloned()).collect(), &adventure)?)
    }

    /// Writes the fight as a dungeon of the pack in a folder, which is made one if it is not there. Gives the file.
    pub fn keep(&self, fight: &Fight, folder: &Path, id: &str, replace: bool) -> Result<PathBuf, Problems> {
        let mut fields = self.dungeon(fight)?;
        check_id(id)?;
        if !is_pack(folder) && folder.read_dir().map_or(!folder.exists(), |mut files| files.next().is_none()) {
            let own = id_from(&folder.file_name().unwrap_or_default().to_string_lossy(), "fights");
            write_manifest(folder, &own, &title(&own), "0.1.0", &self.pack)?;
        }
        let request = self.request.clone().with(&self.request.target).at(folder.to_string_lossy());
        let (mut target_pack, pack) = TargetPack::open(&self.library, &request)?;
        let path = vacancy(&pack, id, replace)?;
        target_pack.packs()?;
        target_pack.add_needs(&mut fields);
        let file = pack.files.root.join(path);
        store(&file, to_yaml(&fields).map_err(Problem::new)?.as_bytes())?;
        Ok(file)
    }

    /// Keeps the fight in a pack of the data folder, under an id that is free, so that it can be played and edited.
    pub fn keep_at_home(&self, fight: &Fight, home: &Path) -> Result<PathBuf, Problems> {
        let folder = home.join("fights").join(format!("fights-{}", self.pack.id));
        let stem = id_from(&self.words(&fight.foes), "fight");
        let mut ids = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let id = ids.find(|id| !folder.join(format!("dungeons/{id}.yaml")).exists()).unwrap_or_default();
        self.keep(fight, &folder, &id, false)
    }

    fn words(&self, lineup: &Lineup) -> String {
        let name = |id: Name| self.content().def(id).map_or(id.to_string(), |def| def.name.to_string());
        let part = |(id, count)| if count == 1 { name(id) } else { format!("{count} × {}", name(id)) };
        lineup.counts().map(part).collect::<Vec<_>>().join(", ")
    }

    fn dungeon(&self, fight: &Fight) -> Result<Fields, Box<Problem>> {
        let content = self.content();
        let defs = |lineup: &Lineup| lineup.each().filter_map(|id| content.def(id)).collect::<Vec<_>>();
        let (mut heroes, foes) = (defs(&fight.party), defs(&fight.foes));
        // In the file, a hero of the roster has a stand-in of the sort that it was made from.
        heroes.extend(fight.own.iter().filter_map(|hero| content.def(hero.is()?)));
        if heroes.is_empty() || foes.is_empty() {
            return Err(Problem::new("a fight needs someone on each side").into());
        }
        let sizes =
            |side: &[&Arc<Def>]| Vec::from_iter(side.iter().map(|def| def.get(name!("size")).as_whole().unwrap_or(1)));
        let formation = Formation::of(&sizes(&heroes), &sizes(&foes), fight.distance);
        let is_hostile = |side: Option<&str>| are_foes(side, Some(&party()));
        let hostile = content.usual_sides().find(|side| is_hostile(Some(side))).unwrap_or("foes");
        let hero = |(place, (def, at)): (usize, (&&Arc<Def>, &_))| {
            // Those of one sort are numbered, so that a report can tell them apart.
            let twins = |among: &[&Arc<Def>]| among.iter().filter(|other| other.id == def.id).count();
            let name = (twins(&heroes) > 1)
                .then(|| ("name", Value::text(format!("{} {}", def.name, twins(&heroes[..=place])))));
            Value::map([("is", Value::Def(def.id)), ("at", Value::Square(*at))].into_iter().chain(name))
        };
        let foe = |(def, at): (&&Arc<Def>, &_)| {
            let side = (!is_hostile(def.get(name!("side")).as_str())).then(|| ("side", Value::text(hostile)));
            Value::map([("is", Value::Def(def.id)), ("at", Value::Square(*at))].into_iter().chain(side))
        };
        let mut fields = content.declared.arena.clone();
        fields.extend([
            (name!("name"), Value::text(format!("Against {}", self.words(&fight.foes)))),
            (name!("map"), Value::text(formation.map())),
            (name!("things"), Value::list(foes.iter().zip(&formation.foes).map(foe))),
            (
                name!("party"),
                match fight.party == self.usual_party() && fight.own.is_empty() {
                    true => Value::list(formation.party.iter().copied().map(Value::Square)),
                    false => Value::list(heroes.iter().zip(&formation.party).enumerate().map(hero)),
                },
            ),
        ]);
        fields.extend(formation.sight().map(|sight| (name!("sight"), sight.into())));
        Ok(fields)
    }
}
