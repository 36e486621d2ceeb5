//! Heroes between games: made, kept one to a file, and gathered into a party.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Adventure, Failure, Game, Look, Move};
use crate::language::{listed, translate_name};
use crate::name::{Name, id_from, name};
use crate::problem::Problem;
use crate::rules::{Player, Seat, Seats};
use crate::tr;
use crate::value::Value;
use crate::world::{CarriedThings, party};

/// The newest format of a hero's file that this engine knows.
const FORMAT: u64 = 1;

/// A party member outside any game, with all that it carries. Its serialised form is a hero's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    format: u64,
    /// Its id as a thing in a game, from which its file in the roster is also named.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// The id of its rule set.
    pub rules: String,
    /// How it is drawn.
    pub look: Look,
    /// A few words on how it stands.
    pub notes: Vec<String>,
    things: CarriedThings,
}

impl Hero {
    /// The packs that it cannot set out without.
    pub fn packs(&self) -> impl Iterator<Item = String> {
        self.things.packs().into_iter()
    }

    /// The definition that it was made from.
    pub fn is(&self) -> Option<Name> {
        self.things.first()
    }

    /// The same adventure, with these heroes in place of its own.
    pub fn send(heroes: Vec<Hero>, adventure: &Adventure) -> Result<Adventure, Box<Problem>> {
        match heroes.iter().find(|hero| hero.rules != adventure.rules()) {
            Some(stranger) => Err(Problem::new(format!("{} is a hero of `{}`", stranger.name, stranger.rules)).into()),
            None => Ok(Adventure { heroes: heroes.into(), ..adventure.clone() }),
        }
    }

    /// The heroes that an adventure comes with.
    pub fn ready_made(adventure: &Adventure) -> Result<Vec<Hero>, Box<Problem>> {
        let mut game = Game::blank(adventure, 0, Seats::new(Player::Bot, Player::Bot), true)?;
        game.make_move(Some(Move::Gather), Vec::new(), 0).map_err(Failure::into_problem)?;
        Ok(Hero::party_of(&game))
    }

    /// A game that is only the packs' questions about a new hero. After the last, [`Hero::party_of`] gives it.
    pub fn recruit(adventure: &Adventure, seed: u64) -> Result<Game, Box<Problem>> {
        let mut game = Game::blank(adventure, seed, Seats::default(), true)?;
        game.make_move(Some(Move::Recruit), Vec::new(), 0).map_err(Failure::into_problem)?;
        Ok(game)
    }

    /// Whether a game is still so new that a hero who is made now can [`join`](Hero::join) it.
    pub fn may_join(game: &Game) -> bool {
        game.is_untouched && game.rounds() <= 1 && game.adventure.can_recruit()
    }

    /// Begins such a game again with this hero in its party, perhaps `instead` of another. Gives the id that it has there.
    pub fn join(mut self, game: &mut Game, instead: Option<&str>) -> Result<String, Box<Problem>> {
        let mut party = match &game.adventure.heroes[..] {
            [] => Hero::ready_made(&game.adventure)?,
            sent => sent.to_vec(),
        };
        let stem = id_from(&self.name, "hero");
        let mut ids = (1..).map(|number| format!("{stem}-g{number}"));
        let id = ids.find(|id| party.iter().all(|other| other.id != *id)).unwrap_or_default();
        self.id.clone_from(&id);
        self.things.call(&id);
        match party.iter_mut().find(|other| Some(&*other.id) == instead) {
            Some(other) => *other = self,
            None => party.push(self),
        }
        let trace = game.trace.as_ref().map(|_| Vec::new());
        // The opening's questions wait for whoever comes to hold the heroes.
        let (seats, adventure) = (game.seats(), Hero::send(party, &game.adventure)?);
        *game =
            Game::start_with(&adventure, game.seed, Seats::new(Player::Person, seats.player(Seat::Referee)), trace)?;
        game.set_seats(seats);
        Ok(id)
    }

    /// Its notes, which are kept in the source language, in the reader's.
    pub fn summary(&self) -> String {
        let shown = |note: &String| match note.strip_suffix(" hit points") {
            Some(most) => tr!("%s hit points", most),
            None => translate_name(note),
        };
        listed(self.notes.iter().map(shown))
    }

    /// The party's own members, without those who have joined it on the way.
    pub fn party_of(game: &Game) -> Vec<Hero> {
        // A hero is kept in a file.
        let _speaking = crate::language::Language::default().speak();
        let view = game.view(Seat::Heroes);
        let world = game.state().world();
        let own = world
            .awake()
            .filter(|(_, facts)| facts.in_party() && facts.def.get(name!("side")) == &Value::text(party()));
        let hero = |(thing, facts): (_, crate::world::Facts)| {
            let token = view.thing(&facts.id)?;
            let health = token.max_hp.map(|most| format!("{most} hit points"));
            let carried = token.gear.iter().chain(&token.inventory).map(|item| item.name.clone());
            Some(Hero {
                format: FORMAT,
                id: token.id.clone(),
                name: token.name.clone(),
                rules: game.adventure.rules().to_owned(),
                look: token.look.clone(),
                notes: health.into_iter().chain(carried).collect(),
                things: world.carried_by(thing),
            })
        };
        own.filter_map(hero).collect()
    }
}

impl Game {
    /// Brings in the heroes that were sent on its adventure. Gives false if there are none.
    pub(super) fn admit_heroes(&mut self) -> Result<bool, Box<Problem>> {
        if self.adventure.heroes.is_empty() {
            return Ok(false);
        }
        self.state().world_mut().clear(self.seed);
        let state = self.state().world().with_party(self.adventure.heroes.iter().map(|hero| &hero.things));
        let state = self.state().content.aliases.apply(&state, &mut Default::default());
        self.restore(&state)?;
        self.log.checkpoint = Some(state);
        Ok(true)
    }
}

impl PartialEq for Hero {
    fn eq(&self, other: &Hero) -> bool {
        (&self.rules, &self.id) == (&other.rules, &other.id)
    }
}

/// The folder of a user's heroes.
pub struct Roster(PathBuf);

impl Roster {
    /// The roster in the folder `heroes` under `home`, which need not exist yet.
    pub fn at(home: &Path) -> Roster {
        Roster(home.join("heroes"))
    }

    fn path(&self, hero: &Hero) -> PathBuf {
        self.0.join(id_from(&hero.rules, "rules")).join(format!("{}.json", id_from(&hero.id, "hero")))
    }

    /// Those of one rule set, by name, and what is wrong with any file that cannot be read.
    pub fn heroes(&self, rules: &str) -> (Vec<Hero>, Vec<Problem>) {
        let files =
            self.0.join(id_from(rules, "rules")).read_dir().into_iter().flatten().flatten().map(|file| file.path());
        let (mut heroes, mut problems) = (Vec::new(), Vec::new());
        for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
            let fail = |cause: String| Problem::new(format!("cannot read this hero: {cause}")).in_file(path.display());
            match crate::pack::read_text(&path, crate::limits::SAVE_BYTES).map(|text| super::json::read::<Hero>(&text))
            {
                Ok(Ok(hero)) if hero.format <= FORMAT => heroes.push(hero),
                Ok(Ok(_)) => problems.push(fail("it is from a newer Delvekit".into())),
                Ok(Err(error)) => problems.push(Problem { line: Some(error.line() as u32), ..fail(error.to_string()) }),
                Err(error) => problems.push(fail(error.to_string())),
            }
        }
        heroes.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
        (heroes, problems)
    }

    /// Keeps a hero, and gives it as it is kept. One that was kept before is brought up to date. Any other gets an id
    /// that no ready-made or kept hero has, so that it overwrites nobody.
    pub fn keep(&self, hero: &Hero) -> Result<Hero, Box<Problem>> {
        let mut hero = hero.clone();
        if !self.path(&hero).exists() {
            let stem = id_from(&hero.name, "hero");
            for number in 1.. {
                hero.id = format!("{stem}-r{number}");
                if !self.path(&hero).exists() && !self.path(&hero).with_extension("old").exists() {
                    break;
                }
            }
            hero.things.call(&hero.id);
        }
        let path = self.path(&hero);
        let text = serde_json::to_vec(&hero).map_err(|error| Problem::new(error.to_string()))?;
        if let Some(old) = std::fs::read(&path).ok().filter(|old| *old != text) {
            crate::pack::store(&path.with_extension("old"), &old)?;
        }
        crate::pack::store(&path, &text).map(|()| hero)
    }

    /// Takes a hero off the list. Its file stays, with the ending `old`.
    pub fn retire(&self, hero: &Hero) -> Result<(), Box<Problem>> {
        let path = self.path(hero);
        let fail = |error| Problem::new(format!("cannot retire this hero: {error}")).in_file(path.display()).into();
        std::fs::rename(&path, path.with_extension("old")).map_err(fail)
    }
}
