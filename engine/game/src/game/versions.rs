//! Which versions of its packs a save opens under, and how it is brought up to newer ones.

use std::collections::BTreeSet;

use semver::Version;

use super::log::Moment;
use super::save::{SavedPack, Versions};
use super::{Adventure, Failure, Game, Save};
use crate::name::{bare, title};
use crate::pack::{Aliases, KEPT, Library, LibraryInternals};
use crate::problem::{Problem, Problems};
use crate::rules::{Message, Player, Seats};

/// A pack of which a save stays on an older version than is installed.
#[derive(Clone, Debug)]
pub struct Upgrade {
    /// The pack's name as players see it, which is not its id.
    pub name: String,
    /// The version that the save plays on.
    pub from: String,
    /// The newer version that is installed.
    pub to: String,
}

/// The save's packs that have a newer version installed. Any pack that cannot be found or read is left out.
pub fn upgrades(save: &Save, library: &Library) -> Vec<Upgrade> {
    let [kept, installed] = [Versions::Kept, Versions::Installed]
        .map(|versions| save.library(library, versions).pack_index().unwrap_or_default());
    let upgrade = |saved: &SavedPack| {
        let old = kept.find(&saved.id)?.ok()?;
        let new = installed.find(&saved.id)?.ok()?;
        (old.version < new.version).then(|| Upgrade {
            name: new.name.clone(),
            from: old.version.to_string(),
            to: new.version.to_string(),
        })
    };
    save.packs.iter().filter_map(upgrade).collect()
}

/// Opens a save under the installed versions of its packs, and tells what that has changed.
pub fn migrate(save: &Save, library: &Library) -> Result<(Game, Vec<String>), Problems> {
    save.resume_in(&save.adventure(library, Versions::Installed)?).map_err(|mut problem| {
        if !upgrades(save, library).is_empty() {
            problem.message +=
                ". The save still plays on its old version; the pack's maker can add an alias or a migration";
        }
        problem.into()
    })
}

impl Save {
    fn library(&self, library: &Library, versions: Versions) -> Library {
        // A pack that was a folder is its maker's own, and no installed copy stands in for it.
        let is_folder = |pack: &SavedPack| pack.path.as_ref().is_some_and(|path| path.is_dir());
        let staying = self.packs.iter().filter(|pack| versions == Versions::Kept && !is_folder(pack));
        let last_seen = self.packs.iter().filter_map(|pack| pack.path.clone());
        let last_seen = last_seen.filter(|path| !path.parent().is_some_and(|folder| folder.ends_with(KEPT)));
        library.with_last_seen(staying.filter_map(|pack| library.kept(&pack.id, &pack.version)).chain(last_seen))
    }

    pub(super) fn adventure(&self, library: &Library, versions: Versions) -> Result<Adventure, Problems> {
        let library = self.library(library, versions);
        let pack_index = library.pack_index()?;
        let owner = self.request.target.split(':').next().unwrap_or_default();
        let needed = self.packs.iter().filter(|pack| self.request.with.contains(&pack.id) || pack.id == owner);
        let problem = |pack: &SavedPack| {
            Problem::new(format!(
                "this save needs the pack `{}` {}, which is missing (install it, or name its folder with --mods)",
                pack.id, pack.version
            ))
        };
        let missing: Vec<Problem> = needed.filter(|pack| pack_index.find(&pack.id).is_none()).map(problem).collect();
        if !missing.is_empty() {
            return Err(Problems(missing));
        }
        let aliases = Aliases::of(pack_index.find(owner).and_then(Result::ok).as_slice());
        Adventure::load(
            &library,
            &self.request.clone().at(aliases.now(&self.request.target).unwrap_or(&self.request.target)),
        )
    }

    /// The saved moment after the aliases and migrations of the packs that `game` has, and a line for each change.
    pub(super) fn brought_up_to_date(&self, game: &mut Game) -> Result<(Moment, Vec<String>), Box<Problem>> {
        let content = game.state().content.clone();
        let mut renamed = BTreeSet::new();
        let mut now = content.aliases.apply(&self.now, &mut renamed);
        let mut changes = Vec::new();
        let mut due = Vec::new();
        for pack in &content.packs {
            let saved = self
                .packs
                .iter()
                .find(|saved| saved.id == *pack.id)
                .and_then(|saved| saved.version.parse::<Version>().ok());
            let Some(saved) = saved.filter(|saved| *saved != pack.version) else { continue };
            changes.push(format!("{} was {saved}, and is now {}.", pack.name, pack.version));
            let mut own: Vec<_> = content
                .declared
                .migrations
                .iter()
                .filter(|one| one.at.pack() == pack.id && saved < one.version)
                .collect();
            own.sort_by_key(|one| &one.version);
            changes.extend(own.iter().map(|one| one.note.clone()));
            due.extend(own);
        }
        for old in &renamed {
            let new = content.aliases.now(old).unwrap_or_default();
            let name = content.def(new.into()).map_or_else(|| title(bare(new)), |def| def.name.to_string());
            changes.push(format!("`{old}` is now {name}, `{new}`."));
        }
        for change in &changes {
            game.story.announce("migration", Message::saying(change));
        }
        if !renamed.is_empty() {
            game.turn_to(now.state.journey.dungeon)?;
            now.state.follow_ids(&game.state().dungeon);
        }
        if !due.is_empty() {
            game.restore(&now.state)?;
            let seats = game.seats();
            game.set_seats(Seats::new(Player::Bot, Player::Bot));
            for migration in due {
                game.aside(|rules| rules.call(migration.run, &[], 0)).map_err(Failure::into_problem)?;
            }
            game.set_seats(seats);
            now.state = game.state().world().snapshot();
        }
        Ok((now, changes))
    }
}
