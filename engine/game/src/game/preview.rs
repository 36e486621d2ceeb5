//! A forecast, sorted into what a front end shows.

use serde::{Deserialize, Serialize};

use super::{Failure, Game};
use crate::grid::Square;
use crate::rules::{Event, HookEventId, RuleResult, Rules, Seat};

/// What an option would do, as far as its chooser can know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// Its first check, with the chance of success and the reasons.
    pub check: Option<Event>,
    /// That check is another's, such as a save, so the option works if it fails.
    pub resisted: bool,
    /// Its first hit, with the mean, the chance that it fells its target, and the reasons.
    pub damage: Option<Event>,
    /// The squares that a move would cross, without its start.
    pub path: Vec<Square>,
    /// The squares that it covers.
    pub area: Vec<Square>,
    /// What else it will cost.
    pub warning: Option<String>,
    /// Why a move is risky.
    pub danger: Option<String>,
    /// It uses something up.
    pub costly: bool,
    /// It leaves no time for an action.
    pub spent: bool,
    /// A rule that cannot be foreseen may yet change the result.
    pub uncertain: bool,
}

impl Preview {
    /// Of one of the open decision's options.
    ///
    /// # Errors
    /// As for [`Game::preview`].
    pub fn of_option(game: &Game, id: &str) -> Result<Preview, Failure> {
        game.preview(id).map(|forecast| Preview::of(forecast, game.actor().as_deref()))
    }

    /// Of an action that has been permitted.
    pub(super) fn foreseen(rules: Rules, action: usize, deed: HookEventId) -> RuleResult<Preview> {
        rules.foresee(action, deed)?;
        let actor = rules.hook_event(deed).actor;
        let viewer = actor.map_or(Seat::Heroes, |actor| Seat::of(rules.world().stats(actor))).into();
        let records = rules.telling.borrow_mut().take_records();
        let forecast = records.iter().filter_map(|record| record.told_to(&viewer, &rules.content)).collect();
        Ok(Preview::of(forecast, actor.map(|actor| rules.world().stats(actor).id.as_str())))
    }

    fn of(forecast: Vec<Event>, doer: Option<&str>) -> Preview {
        let mut preview = Preview::default();
        for event in forecast {
            preview.uncertain |= event.uncertain;
            match event.kind.as_str() {
                "check" if preview.check.is_none() => {
                    preview.resisted = event.actor.as_deref().is_some_and(|roller| Some(roller) != doer);
                    preview.check = Some(event);
                }
                "damage" if preview.damage.is_none() => preview.damage = Some(event),
                "move" if preview.path.is_empty() => preview.path = event.path,
                "area" => preview.area.extend(event.path),
                "warning" if preview.warning.is_none() => preview.warning = Some(event.text),
                "danger" if preview.danger.is_none() => preview.danger = Some(event.text),
                "costly" => preview.costly = true,
                "spent" => preview.spent = true,
                _ => {}
            }
        }
        preview
    }

    /// The chance that it works.
    pub fn chance(&self) -> Option<f64> {
        let chance = self.check.as_ref()?.chance?;
        Some((if self.resisted { 1.0 - chance } else { chance }).clamp(0.0, 1.0))
    }

    /// That chance as a menu shows it, or nothing.
    pub fn percent(&self) -> String {
        self.chance().map(|chance| format!("{:.0}%", 100.0 * chance.abs())).unwrap_or_default()
    }

    /// The damage to be expected of a blow.
    pub fn worth(&self) -> Option<f64> {
        Some(self.damage.as_ref()?.mean? * self.chance().unwrap_or(1.0))
    }
}
