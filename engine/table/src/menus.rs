//! Lists of what could be done: with one action, to one thing, or to the nearest things after a walk.

use delvekit_game::game::{Look, Offer, Plan, Plans, Preview, Route, Token};
use delvekit_game::rules::Seat;
use delvekit_game::tr;
use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::intent::{Aiming, Intent, after_its_move, untargeted};
use crate::players::PlayerId;
use crate::table::Table;

/// How many things that are out of reach have their options listed.
const MOST_FURTHER: usize = 8;

/// A list to pick from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    /// What it is about.
    pub title: Option<String>,
    /// A line under that.
    pub help: Option<String>,
    /// What else the player can do, or that there is nothing.
    pub prompt: Option<String>,
    /// What can be picked, and then what cannot.
    pub rows: Vec<Row>,
}

/// One line of a menu.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// What it is.
    pub label: String,
    /// A line about it, or why it cannot be picked.
    pub help: Option<String>,
    /// A few words to set beside it: the uses left, and the chance that it works.
    pub remark: String,
    /// A picture of it.
    pub look: Option<Look>,
    /// What picking it would do. None if it cannot be picked.
    pub intent: Option<Intent>,
    /// The id of the thing that it is aimed at.
    pub target: Option<String>,
    /// The way that would be walked.
    pub route: Option<Route>,
    /// The odds, and the squares that it covers.
    pub preview: Preview,
}

impl Row {
    pub(crate) fn new(label: &str, intent: Intent) -> Row {
        Row { label: label.to_owned(), intent: Some(intent), ..Row::default() }
    }

    pub(crate) fn refused((label, reason): &(String, String)) -> Row {
        Row { label: label.clone(), help: Some(reason.clone()), ..Row::default() }
    }

    pub(crate) fn of_plan(label: &str, plan: &Plan) -> Row {
        Row {
            remark: remark(&plan.offer, &plan.preview),
            look: plan.offer.look.clone(),
            route: Some(plan.route.clone()),
            preview: plan.preview.clone(),
            ..Row::new(label, Intent::follow(plan))
        }
    }
}

fn remark(offer: &Offer, preview: &Preview) -> String {
    let parts = offer.remark.clone().into_iter().chain([preview.percent()]).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" · ")
}

/// The part of an option's label that names its target.
fn aimed_at(offer: &Offer) -> &str {
    let rest = offer.label.strip_prefix(&offer.verb).unwrap_or_default().trim_start_matches([':', ' ']);
    offer.with.as_ref().and_then(|with| rest.strip_suffix(&format!("({with})"))).unwrap_or(rest).trim()
}

impl Table {
    /// For the action that a player is aiming: first what to do it with, if there is a choice, and then to what.
    pub fn action_menu(&self, player: PlayerId, aiming: &Aiming) -> Menu {
        let _speaking = self.speak_to(player);
        let Aiming::Action { name, way: picked } = aiming else { return Menu::default() };
        let outlook = self.outlook(player);
        let offers = self.targets(player, aiming);
        let mut ways: Vec<&Offer> = Vec::new();
        for offer in &offers {
            if ways.iter().all(|way| untargeted(way) != untargeted(offer)) {
                ways.push(offer);
            }
        }
        let idle = if picked.is_none() { outlook.idle_instruments(self.game(), name) } else { [].into() };
        let whole = |label: &str, offer: &Offer| Row {
            target: offer.target.clone(),
            remark: remark(offer, &outlook.preview(self.game(), offer)),
            preview: Preview::clone(&outlook.preview(self.game(), offer)),
            ..Row::new(label, Intent::choose(offer))
        };
        if let ([way], true) = (&ways[..], idle.is_empty()) {
            let row = |offer: &&Offer| Row {
                look: offer.target.as_deref().and_then(|id| outlook.view.thing(id)).map(|token| token.look.clone()),
                ..whole(if aimed_at(offer).is_empty() { &offer.verb } else { aimed_at(offer) }, offer)
            };
            return Menu {
                title: Some(untargeted(way)),
                help: way.help.clone(),
                prompt: offers.iter().any(|offer| offer.at.is_some()).then(|| tr!("Pick a square on the board")),
                rows: offers.iter().filter(|offer| offer.at.is_none()).map(row).collect(),
            };
        }
        let row = |offer: &Offer| {
            let way = offer.with.as_ref().unwrap_or(&offer.verb);
            let row = match offers.iter().filter(|other| untargeted(other) == untargeted(offer)).count() {
                1 if aimed_at(offer).is_empty() => whole(way, offer),
                1 => whole(&format!("{way}: {}", aimed_at(offer)), offer),
                _ => Row {
                    remark: offer.remark.clone().unwrap_or_default(),
                    ..Row::new(way, Intent::Aim(Aiming::Action { name: name.clone(), way: Some(untargeted(offer)) }))
                },
            };
            Row { help: offer.help.clone(), look: offer.look.clone(), ..row }
        };
        let refused = |offer: &Offer| Row {
            label: offer.with.clone().unwrap_or_default(),
            help: offer.help.clone(),
            look: offer.look.clone(),
            ..Row::default()
        };
        Menu { rows: ways.into_iter().map(row).chain(idle.iter().map(refused)).collect(), ..Menu::default() }
    }

    /// All that a player could do to a thing, and to whatever shares its square.
    pub fn thing_menu(&self, player: PlayerId, thing: &str) -> Menu {
        let _speaking = self.speak_to(player);
        let outlook = self.outlook(player);
        let Some(token) = outlook.view.thing(thing) else { return Menu::default() };
        let plans = outlook.plans(self.game(), token);
        let mut rows: Vec<Row> = plans.open.iter().map(|plan| self.plan_row(player, token, plan)).collect();
        if let walk @ Intent::Send(_) = self.go_to(player, token.at).intent {
            rows.push(Row::new(&tr!("Walk here"), walk));
        }
        if outlook.view.current.as_ref() != Some(&token.id) && self.leaders(player).contains(&token.id) {
            rows.push(Row::new(&tr!("Take the lead"), Intent::Send(Command::Lead(token.id.clone()))));
        }
        if token.creature && (token.in_party() || outlook.seat == Seat::Referee) {
            rows.push(Row::new(&tr!("Character sheet"), Intent::Sheet(token.id.clone())));
        }
        rows.extend(self.ruling_rows(player, token));
        rows.extend(plans.refused.iter().map(Row::refused));
        let prompt = rows.is_empty().then(|| tr!("There is nothing to do to it just now."));
        Menu { title: Some(token.name.clone()), help: None, prompt, rows }
    }

    fn plan_row(&self, player: PlayerId, token: &Token, plan: &Plan) -> Row {
        let view = &self.outlook(player).view;
        let label = if plan.offer.target.as_ref() == Some(&token.id) {
            untargeted(&plan.offer)
        } else {
            plan.offer.label.clone()
        };
        let help = match view.thing(&plan.doer).filter(|doer| view.current.as_ref() != Some(&doer.id)) {
            _ if plan.route.danger.is_some() => plan.route.danger.clone(),
            Some(doer) if plan.preview.chance().is_some() => Some(tr!("%s has the best chance", doer.name)),
            Some(doer) => Some(tr!("%s can", doer.name)),
            None => plan.walk.as_ref().map(|_| tr!("After a move of %s", plan.route.path.len())),
        };
        let help = help.into_iter().chain(plan.offer.help.clone()).reduce(|first, next| format!("{first}. {next}"));
        Row { help, ..Row::of_plan(&label, plan) }
    }

    /// What could be done to the nearest things after a walk, for a front end that has nothing to click on.
    pub fn further(&self, player: PlayerId) -> Vec<Row> {
        let _speaking = self.speak_to(player);
        let outlook = self.outlook(player);
        let Some(actor) = outlook.current().filter(|_| outlook.is_a_turn()) else { return Vec::new() };
        let mut things: Vec<&Token> =
            outlook.view.things.iter().filter(|thing| thing.side != actor.side && thing.standing).collect();
        things.sort_by_key(|thing| {
            (
                outlook.is_exploring() == thing.creature,
                (thing.at.x - actor.at.x).pow(2) + (thing.at.y - actor.at.y).pow(2),
            )
        });
        let is_new = |plan: &&Plan| plan.doer != actor.id || outlook.offers().all(|offer| offer.id != plan.offer.id);
        let row = |plan: &Plan| {
            let label = after_its_move(plan, plan.offer.label.clone());
            match outlook.view.thing(&plan.doer).filter(|doer| doer.id != actor.id) {
                Some(doer) => Row::of_plan(&tr!("%s, by %s", label, doer.name), plan),
                None => Row::of_plan(&label, plan),
            }
        };
        let rows_for = |thing: &Token| {
            let plans = Plans::toward(self.game(), &thing.id).unwrap_or_default();
            plans.open.iter().filter(is_new).map(row).collect::<Vec<_>>()
        };
        things.into_iter().map(rows_for).filter(|rows| !rows.is_empty()).take(MOST_FURTHER).flatten().collect()
    }
}
