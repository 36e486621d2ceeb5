//! What the games cost the party.

use delvekit_game::rules::Fact;
use serde::Serialize;

use super::findings::Played;
use super::rates::percent;

/// Totals over all the games.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Toll {
    /// The games in which some hero fell.
    pub games_with_a_fall: u64,
    /// The games at whose end some hero who had fallen was not up again.
    pub games_with_a_death: u64,
    /// The health that the party lost, healed or not.
    pub health_lost: u64,
    /// The health that it set out with.
    pub health_at_start: u64,
    /// The spells and items that it used up.
    pub uses_spent: u64,
    #[serde(skip)]
    games: u64,
}

impl Toll {
    pub(super) fn add(&mut self, played: &Played) {
        self.games += 1;
        self.games_with_a_fall += u64::from(played.facts.iter().any(|fact| matches!(fact, Fact::Fell(..))));
        self.games_with_a_death += u64::from(played.deaths > 0);
        self.health_lost += played.damage().0;
        self.health_at_start += played.health;
        self.uses_spent += played.spent().count() as u64;
    }

    /// Each figure as it is shown: a label, the figure, and any words that follow it.
    pub fn rows(&self) -> [(&'static str, String, String); 4] {
        let mean = |total: u64| total as f64 / self.games.max(1) as f64;
        [
            ("someone falls", percent(mean(self.games_with_a_fall)), String::new()),
            ("someone dies", percent(mean(self.games_with_a_death)), String::new()),
            ("health lost", format!("{:.0}", mean(self.health_lost)), format!("of {:.0}", mean(self.health_at_start))),
            ("spells and items", format!("{:.1}", mean(self.uses_spent)), "used".to_owned()),
        ]
    }
}
