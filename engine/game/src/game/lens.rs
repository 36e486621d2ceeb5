//! Looking at a game on behalf of one of several players.

use super::Game;
use crate::language::Language;
use crate::problem::Problem;
use crate::rules::{Exemption, Player};
use crate::tr;
use crate::world::Stats;

/// How a game is looked at. The default shows it as it is.
#[derive(Clone, Debug, Default)]
pub struct Lens {
    /// The ids of the heroes that a player directs, outside a fight. It then seems to be the turn of the first, with all of it left, and
    /// plans are made for these alone.
    pub heroes: Vec<String>,
    /// A rule that fails is not quoted, since that would show a guest the host's files.
    pub is_discreet: bool,
    /// What all text is made in.
    pub language: Language,
}

impl Lens {
    /// Asks the game something through it. Nothing may be chosen meanwhile.
    pub fn look<T>(&self, game: &Game, ask: impl FnOnce() -> T) -> T {
        let _speaking = self.language.speak();
        let (mark, before) = (game.state().world().mark(), game.lens.replace(self.clone()));
        if let Some(hero) = self.heroes.first().and_then(|id| game.thing(id)) {
            game.state().world_mut().edit_clock(|clock| clock.current = Some(hero));
        }
        let seen = ask();
        game.state().world_mut().roll_back(mark);
        game.lens.replace(before);
        seen
    }
}

impl Game {
    /// What the options of the creature whose turn it seems to be are spared.
    pub(super) fn exemption(&self) -> Exemption {
        if self.lens.borrow().heroes.is_empty() { Exemption::None } else { Exemption::Free }
    }

    /// Whether plans may be made for one of the party.
    pub(super) fn plans_for(&self, hero: &Stats) -> bool {
        match &self.lens.borrow().heroes[..] {
            [] => self.state().asking.borrow().seats.player_of(hero) == Player::Person,
            heroes => heroes.iter().any(|own| hero.id == **own),
        }
    }

    /// What is shown of a failure, where there would have been a note or a line.
    pub(super) fn quote(&self, problem: &Problem, whole: impl FnOnce(&Problem) -> String) -> String {
        if self.lens.borrow().is_discreet { tr!("A rule has an error") } else { whole(problem) }
    }
}
