//! What a win rate leaves out: what the bots never did, what they seldom met, and what their wins cost.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::name::Name;
use delvekit_game::rules::{Conduct, Fact, Member, PartKind};
use serde::Serialize;

use super::findings::{Ending, Played, entry};
use super::rates::{grouped, percent};
use super::summary::{Part, Summary};

/// A part that comes into a smaller share of the games than this is pointed out.
const SELDOM: f64 = 0.25;
/// The most names in one sentence.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct ConductFindings {
    /// Each deed that was legal, and whether it was ever done.
    deeds: BTreeMap<Conduct, bool>,
    /// Each creature that a bot played, and whether it ever did more than walk.
    actors: BTreeMap<Member, bool>,
    unplayed: BTreeMap<String, Vec<String>>,
    deaths: u64,
    wins_with_deaths: u64,
    retreats: u64,
    losses_with_survivors: u64,
}

/// What the bots did not do, and what their wins cost.
#[derive(Clone, Debug, Serialize)]
pub struct Omissions {
    /// By a creature's name, what it can do in its own book and not under these rules.
    pub unplayed: BTreeMap<String, Vec<String>>,
    /// What was legal in some game, and chosen in none.
    pub unused_actions: Vec<UnusedAction>,
    /// The ids of the heroes, and of the sorts of other creature, that had turns and never did more than walk.
    pub never_acted: Vec<Name>,
    /// The heroes who fell and were not up again at the end, over all the games.
    pub deaths: u64,
    /// The wins with at least one of those.
    pub wins_with_deaths: u64,
    /// The wins in which a hero retreated while a foe stood.
    pub retreats: u64,
    /// The games that a rule or a trigger lost for a party that had not all fallen.
    pub losses_with_survivors: u64,
    #[serde(skip)]
    idlers: Vec<String>,
}

/// An action that a creature could have taken, and never did.
#[derive(Clone, Debug, Serialize)]
pub struct UnusedAction {
    /// A hero's id, or the definition of any other creature.
    pub actor: Name,
    /// The name of the action, or of the reaction.
    pub action: Name,
    /// The definition of what it was never done with, if it was done with something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<Name>,
    /// What people see the deed called.
    #[serde(skip)]
    pub label: String,
    /// What people see the creature called.
    #[serde(skip)]
    pub doer: String,
    #[serde(skip)]
    is_chore: bool,
}

/// One thing that a win rate leaves out, to be shown beside it.
pub struct Omission {
    /// A sentence.
    pub text: String,
    /// The rate is likely to be wrong because of it.
    pub is_grave: bool,
}

impl ConductFindings {
    pub fn add(&mut self, played: &Played) {
        let is_won = played.ending == Ending::Victory;
        self.deaths += u64::from(played.deaths);
        self.wins_with_deaths += u64::from(is_won && played.deaths > 0);
        self.retreats += u64::from(is_won && played.facts.iter().any(|fact| matches!(fact, Fact::Retreated)));
        self.losses_with_survivors += u64::from(played.ending == Ending::Defeat && played.has_survivors);
        for fact in &played.facts {
            match fact {
                Fact::Played(actor) => _ = entry(&mut self.actors, actor),
                Fact::Unplayed(name, all) => {
                    let known = self.unplayed.entry(name.to_string()).or_default();
                    for what in all.items().iter().map(ToString::to_string) {
                        known.extend((!known.contains(&what)).then_some(what));
                    }
                }
                Fact::Could(deed) => _ = entry(&mut self.deeds, deed),
                Fact::Did(deed) => {
                    let actor = if deed.is_reaction { None } else { entry(&mut self.actors, &deed.actor) };
                    for done in entry(&mut self.deeds, deed).into_iter().chain(actor) {
                        *done = true;
                    }
                }
                _ => {}
            }
        }
    }

    pub fn omissions(&self) -> Omissions {
        let with_outcome = |wanted| self.deeds.iter().filter(move |(_, done)| **done == wanted).map(|(deed, _)| deed);
        let taken: BTreeSet<(Name, Name)> = with_outcome(true).map(|deed| (deed.actor.0, deed.action.0)).collect();
        let unused = |Conduct { actor, action, with, is_chore, .. }: &Conduct| {
            let with = with.as_ref().filter(|_| taken.contains(&(actor.0, action.0)));
            UnusedAction {
                actor: actor.0,
                action: action.0,
                with: with.map(|(id, _)| *id),
                label: with.map_or_else(|| action.1.to_string(), |(_, name)| format!("{} with {name}", action.1)),
                doer: actor.1.to_string(),
                is_chore: *is_chore,
            }
        };
        let mut unused_actions: Vec<UnusedAction> = with_outcome(false).map(unused).collect();
        unused_actions.dedup_by_key(|one| (one.actor, one.action, one.with));
        let idle = || self.actors.iter().filter(|(_, has_acted)| !**has_acted).map(|(actor, _)| actor);
        Omissions {
            unplayed: self.unplayed.clone(),
            unused_actions,
            never_acted: idle().map(|(id, _)| *id).collect(),
            idlers: idle().map(|(_, name)| name.to_string()).collect(),
            deaths: self.deaths,
            wins_with_deaths: self.wins_with_deaths,
            retreats: self.retreats,
            losses_with_survivors: self.losses_with_survivors,
        }
    }
}

impl Omissions {
    /// The label of each unused action, with those who never took it. Chores come last, and before them those of the
    /// fewest creatures come first, since they are the likeliest to be a creature's own.
    pub fn unused_by_label(&self) -> Vec<(&str, Vec<&str>)> {
        let mut all = BTreeMap::<(bool, &str), Vec<&str>>::new();
        for one in &self.unused_actions {
            all.entry((one.is_chore, &one.label)).or_default().push(&one.doer);
        }
        let mut all: Vec<_> = all.into_iter().collect();
        all.sort_by_key(|((is_chore, _), doers)| (*is_chore, doers.len()));
        all.into_iter().map(|((_, label), doers)| (label, doers)).collect()
    }
}

fn listed(all: impl ExactSizeIterator<Item = String>) -> Option<String> {
    let rest = all.len().checked_sub(MOST_NAMED).filter(|rest| *rest > 0).map(|rest| format!("and {rest} more"));
    let named: Vec<String> = all.take(MOST_NAMED).chain(rest).collect();
    (!named.is_empty()).then(|| named.join("; "))
}

impl Summary {
    /// The parts that came into few games or none, the rarest first.
    pub fn seldom(&self) -> Vec<&Part> {
        let mut all: Vec<_> = self.parts.iter().filter(|part| self.share_of(part) < SELDOM).collect();
        all.sort_by_key(|part| part.games);
        all
    }

    fn share_of(&self, part: &Part) -> f64 {
        part.games as f64 / self.report.runs.max(1) as f64
    }

    /// How often a part came into play, in words.
    pub fn how_often(&self, part: &Part) -> String {
        if part.games == 0 { "never".to_owned() } else { format!("in {} of games", percent(self.share_of(part))) }
    }

    /// All that should be read with the win rate, the gravest first.
    pub fn left_out(&self) -> Vec<Omission> {
        let (Omissions { deaths, wins_with_deaths, retreats, idlers, .. }, report) = (&self.omissions, &self.report);
        let of_wins = |count: u64| percent(count as f64 / report.wins as f64);
        let mut seldom = self.seldom();
        seldom.retain(|part| matches!(part.kind, PartKind::Monster | PartKind::Puzzle));
        let (never, seldom): (Vec<_>, Vec<_>) = seldom.into_iter().partition(|part| part.games == 0);
        let never = never.into_iter().map(|part| part.label.clone());
        let seldom = seldom.into_iter().map(|part| format!("{} ({})", part.label, self.how_often(part)));
        let unused = self.omissions.unused_by_label().into_iter().map(|(label, doers)| match doers[..] {
            [_, _, _, ..] => format!("{label} ({} creatures)", doers.len()),
            _ => format!("{label} ({})", doers.join(", ")),
        });
        let deaths = (*deaths > 0).then(|| {
            let in_wins = match *wins_with_deaths {
                0 => "none of them in a game that was won".to_owned(),
                wins => format!("and {} of the wins cost at least one", of_wins(wins)),
            };
            format!("Deaths: {} in all, {in_wins}.", grouped(*deaths))
        });
        let cut_short = Some(self.omissions.losses_with_survivors).filter(|losses| *losses > 0).map(|losses| {
            format!(
                "{} of the games were lost with a hero still standing. Bots play for time, ground or a ward only as far as rules.worth tells them to.",
                percent(losses as f64 / report.runs as f64)
            )
        });
        let all = [
            (
                true,
                listed(idlers.iter().cloned()).map(|all| format!("Had turns, and never did more than walk: {all}.")),
            ),
            (true, report.stall_cause.as_ref().map(|cause| format!("In the first game that stalled, {cause}."))),
            (true, cut_short),
            (
                false,
                (*retreats > 0).then(|| format!("{} of the wins took a retreat in mid-fight.", of_wins(*retreats))),
            ),
            (false, deaths),
            (false, listed(never).map(|all| format!("Never came into play: {all}."))),
            (false, listed(seldom).map(|all| format!("Seldom came into play: {all}."))),
            (false, listed(unused).map(|all| format!("Legal, and never chosen: {all}."))),
        ];
        let unplayed = self.omissions.unplayed.iter();
        let unplayed = unplayed.map(|(name, all)| (true, Some(format!("Not played for {name}: {}.", all.join("; ")))));
        unplayed.chain(all).filter_map(|(is_grave, text)| Some(Omission { text: text?, is_grave })).collect()
    }
}
