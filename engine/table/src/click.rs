//! What a click on a square or a thing would do.

use delvekit_game::game::{Failure, Offer, Plan, Plans, Preview, Route, Token};
use delvekit_game::grid::{Geometry, Rect, Square};
use delvekit_game::tr;
use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::intent::{Aiming, Intent, after_its_move, untargeted};
use crate::lore::lore;
use crate::outlook::Walk;
use crate::players::PlayerId;
use crate::table::{Table, refuse};
use crate::tooltip::{Tone, Tooltip};

/// What is being pointed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer {
    /// The square.
    pub at: Square,
    /// The id of the thing on it, if it is one that is pointed at.
    pub thing: Option<String>,
    /// What the player has picked so far.
    #[serde(default)]
    pub aiming: Aiming,
    /// The tooltip is to be read out, so it names even plain floor.
    #[serde(default)]
    pub aloud: bool,
}

/// What a click would do, and what is shown before it is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Click {
    /// What to do about it.
    pub intent: Intent,
    /// The way that would be walked.
    pub route: Option<Route>,
    /// The odds, and the squares that it covers.
    pub preview: Preview,
    /// For a creature that is not the party's: the squares that it could strike next turn, and the others that it could shoot.
    pub threatens: [Vec<Square>; 2],
    /// None where there is nothing to say.
    pub tooltip: Option<Tooltip>,
}

/// A click, before its tooltip is made.
pub(crate) struct Effect {
    pub intent: Intent,
    route: Option<Route>,
    preview: Preview,
    line: Option<(Tone, String)>,
}

impl Effect {
    fn of(intent: Intent) -> Effect {
        let line = match &intent {
            Intent::Refuse(reason) => Some((Tone::Refusal, reason.clone())),
            Intent::Menu(_) => Some((Tone::Hint, tr!("Click for options"))),
            Intent::Send(Command::Lead(_)) => Some((Tone::Hint, tr!("Click to take the lead"))),
            _ => None,
        };
        Effect { intent, route: None, preview: Preview::default(), line }
    }

    fn refusal(reason: &str) -> Effect {
        Effect::of(Intent::Refuse(reason.to_owned()))
    }

    fn of_walk(walk: &Walk) -> Effect {
        Effect {
            route: Some(walk.route.clone()),
            line: walk.spent.then(|| (Tone::Hint, tr!("Too far to act afterwards"))),
            ..Effect::of(Intent::Send(Command::Choose(walk.option.clone())))
        }
    }

    fn of_march(to: Square, route: Route) -> Effect {
        Effect { route: Some(route), ..Effect::of(Intent::Send(Command::Walk(to))) }
    }
}

impl Table {
    /// What a click would do for a player.
    pub fn click(&self, player: PlayerId, pointer: &Pointer) -> Click {
        let _speaking = self.speak_to(player);
        let view = &self.outlook(player).view;
        let token = pointer.thing.as_deref().and_then(|id| view.thing(id));
        let Effect { intent, route, preview, line } = self.effect(player, pointer, token);
        let mut tooltip = Tooltip::of(view, pointer.at, token, line, pointer.aloud);
        let mut threatens = <[Vec<Square>; 2]>::default();
        if let Some(token) = token.filter(|token| !token.in_party() && token.standing) {
            let study = self.outlook(player).study(self.game(), &token.id);
            let plain: Vec<&str> = study.lines.iter().map(|line| line.label.as_str()).collect();
            tooltip.figures.extend(study.lines.iter().map(|line| (line.label.clone(), line.value.clone())));
            if token.creature && !self.seated(player).is_overlooked {
                tooltip.figures.extend(lore(self.game(), view, self.story(player), token, &plain));
            }
            if pointer.aiming == Aiming::Nothing && view.current.as_ref() != Some(&token.id) {
                threatens = [study.strikes.clone(), study.shoots.clone()];
            }
        }
        let is_risky = route.as_ref().is_some_and(|route| route.danger.is_some());
        let tooltip = Some(tooltip).filter(|tooltip| tooltip.title.is_some() || tooltip.line.is_some() || is_risky);
        Click { intent, route, preview, threatens, tooltip }
    }

    fn effect(&self, player: PlayerId, pointer: &Pointer, token: Option<&Token>) -> Effect {
        let outlook = self.outlook(player);
        let id = token.map(|token| &token.id);
        let is_aimed =
            |offer: &&Offer| offer.at == Some(pointer.at) || offer.target.is_some() && offer.target.as_ref() == id;
        let nothing = || Effect::of(Intent::NOTHING);
        match (&pointer.aiming, token) {
            (Aiming::Ruling { name, thing }, _) => {
                Effect::of(self.aim_ruling(name, thing.as_deref(), id.map(String::as_str), pointer.at))
            }
            _ if outlook.is_a_question() => {
                outlook.offers().find(is_aimed).map_or_else(nothing, |offer| self.take(player, offer))
            }
            (Aiming::Action { .. }, _) => {
                let aimed: Vec<&Offer> = self.targets(player, &pointer.aiming).into_iter().filter(is_aimed).collect();
                match (&aimed[..], token) {
                    ([], _) => nothing(),
                    ([_, _, ..], Some(token)) => Effect::of(Intent::Menu(token.id.clone())),
                    ([first, _, ..], None) => Effect {
                        intent: Intent::Send(Command::Choose(first.asking_with_what())),
                        line: Some((Tone::Action, tr!("%s, with…", first.verb))),
                        ..self.take(player, first)
                    },
                    ([only], _) => self.take(player, only),
                }
            }
            _ if outlook.decision.is_none() => nothing(),
            (Aiming::Nothing, None) => self.go_to(player, pointer.at),
            (Aiming::Nothing, Some(token)) => self.toward(player, token),
        }
    }

    fn take(&self, player: PlayerId, offer: &Offer) -> Effect {
        let label = if offer.verb.is_empty() { offer.label.clone() } else { untargeted(offer) };
        Effect {
            preview: Preview::clone(&self.outlook(player).preview(self.game(), offer)),
            line: Some((Tone::Action, label)),
            ..Effect::of(Intent::choose(offer))
        }
    }

    pub(crate) fn go_to(&self, player: PlayerId, square: Square) -> Effect {
        let outlook = self.outlook(player);
        let Some((actor, id)) = outlook.current().filter(|_| outlook.is_a_turn()).zip(self.move_to(square)) else {
            return Effect::of(Intent::NOTHING);
        };
        match self.walks(player).iter().find(|walk| walk.at == square) {
            Some(walk) => Effect::of_walk(walk),
            None if actor.at == square => Effect::of(Intent::NOTHING),
            None if outlook.is_exploring() => match Route::find(self.game(), &actor.id, square) {
                Some(route) => Effect::of_march(square, route),
                None => Effect::refusal(&tr!("There is no known way there")),
            },
            None => Effect::of(
                self.game()
                    .preview(&id)
                    .map_or_else(|why| Intent::Refuse(self.reason(player, &why)), |_| Intent::NOTHING),
            ),
        }
    }

    fn toward(&self, player: PlayerId, token: &Token) -> Effect {
        let outlook = self.outlook(player);
        let is_standing = token.creature && token.standing;
        let Some(actor) = outlook.current() else { return Effect::of(Intent::NOTHING) };
        if is_standing && actor.side == token.side {
            let leads = actor.id != token.id && self.leaders(player).contains(&token.id);
            return Effect::of(if leads {
                Intent::Send(Command::Lead(token.id.clone()))
            } else {
                Intent::Menu(token.id.clone())
            });
        }
        let plans = outlook.plans(self.game(), token);
        let follow = |plan: &Plan| {
            let doer = outlook
                .view
                .thing(&plan.doer)
                .filter(|doer| doer.id != actor.id)
                .map(|doer| format!(" ({})", doer.name));
            let line = format!("{}{}", after_its_move(plan, untargeted(&plan.offer)), doer.unwrap_or_default());
            Effect {
                intent: Intent::follow(plan),
                route: Some(plan.route.clone()),
                preview: plan.preview.clone(),
                line: Some((Tone::Action, line)),
            }
        };
        // A blow is the obvious thing to do, unless a spell would do better. Using one up is for the player to say.
        let is_best =
            |blow: &Plan| plans.best_blow(true).is_none_or(|spell| spell.preview.worth() <= blow.preview.worth());
        match (&plans.open[..], plans.best_blow(false)) {
            (_, Some(blow)) if is_standing && token.is_foe_of(actor) && is_best(blow) => follow(blow),
            ([only], _) if only.offer.with.is_none() && (token.blocks || only.preview.chance().is_none()) => {
                follow(only)
            }
            ([_, ..], _) => Effect::of(Intent::Menu(token.id.clone())),
            ([], _) if !token.blocks && !is_standing => self.go_to(player, token.at),
            ([], _) => match (self.approach(player, actor, token), plans.refused.first()) {
                (Some(nearer), _) => {
                    Effect { line: nearer.line.or(Some((Tone::Hint, tr!("Click to go nearer")))), ..nearer }
                }
                (None, Some((_, reason))) => Effect::refusal(reason),
                (None, None) if outlook.is_exploring() => Effect::refusal(&tr!("There is nothing to do to it")),
                (None, None) => Effect::refusal(&tr!("It cannot be reached this turn")),
            },
        }
    }

    /// The move that ends nearest to a thing, and is safe if any is.
    fn approach(&self, player: PlayerId, actor: &Token, token: &Token) -> Option<Effect> {
        let body = Rect::sized(token.at, token.size);
        let apart = |at: Square| {
            let lattice = self.outlook(player).view.grid;
            Geometry { lattice, ..Geometry::default() }.distance(Rect::sized(at, 1), body)
        };
        let now = apart(actor.at);
        if self.outlook(player).is_exploring() && now > 1 {
            let routes = body
                .grown(1)
                .squares()
                .filter(|at| apart(*at) <= 1)
                .filter_map(|at| Some((at, Route::find(self.game(), &actor.id, at)?)));
            return routes.min_by_key(|(_, route)| route.path.len()).map(|(at, route)| Effect::of_march(at, route));
        }
        let nearer = self.walks(player).iter().filter(|walk| (1..now).contains(&apart(walk.at)));
        let aside = |at: Square| (at.x - token.at.x).abs() + (at.y - token.at.y).abs();
        nearer
            .min_by_key(|walk| (walk.route.danger.is_some(), apart(walk.at), walk.route.path.len(), aside(walk.at)))
            .map(Effect::of_walk)
    }

    /// The command to close in on a thing and strike it, with the best blow that uses nothing up.
    ///
    /// # Errors
    /// Why it cannot be struck.
    pub fn strike(&self, player: PlayerId, thing: &str) -> Result<Command, Failure> {
        let _speaking = self.speak_to(player);
        let outlook = self.outlook(player);
        let Some(foe) = outlook.view.thing(thing).filter(|_| outlook.is_a_turn()) else {
            return refuse(tr!("It cannot be attacked now"));
        };
        let plans = Plans::toward(self.game(), &foe.id)?;
        match plans.best_blow(false).map(Intent::follow) {
            Some(Intent::Send(command)) => Ok(command),
            _ if plans.refused.is_empty() && !plans.open.is_empty() => {
                refuse(tr!("There is no plain blow at %s; choose among the options", foe.name))
            }
            _ => refuse(match plans.refused.first() {
                Some((_, why)) => tr!("%s cannot be attacked: %s", foe.name, why),
                None => tr!("%s cannot be attacked: it cannot be reached this turn", foe.name),
            }),
        }
    }

    /// The options of the action that a player is aiming, narrowed to one way of doing it if one has been picked.
    pub fn targets(&self, player: PlayerId, aiming: &Aiming) -> Vec<&Offer> {
        let Aiming::Action { name, way } = aiming else { return Vec::new() };
        let of_action = self.outlook(player).offers().filter(|offer| offer.action.as_ref() == Some(name));
        // Two potions of one sort are one option.
        let mut labels = std::collections::BTreeSet::new();
        of_action
            .filter(|offer| way.as_ref().is_none_or(|way| *way == untargeted(offer)) && labels.insert(&offer.label))
            .collect()
    }

    /// What picking up a card of a hand would do, by the card's id.
    pub fn press_card(&self, player: PlayerId, card: &str) -> Intent {
        let _speaking = self.speak_to(player);
        let outlook = self.outlook(player);
        let offers = outlook.offers_of_card(card);
        match offers[..] {
            [] if let Some(ruling) = self.card_ruling(player, card) => Intent::Send(ruling),
            [only] if only.target.is_none() && only.at.is_none() => Intent::choose(only),
            [first, ..] => Intent::Aim(Aiming::Action {
                name: first.action.clone().unwrap_or_default(),
                way: Some(untargeted(first)),
            }),
            [] => {
                let actions = outlook.decision.iter().flat_map(|decision| &decision.actions);
                let mut reasons = actions.filter_map(|button| {
                    let idle = outlook.idle_instruments(self.game(), &button.name);
                    idle.iter().find(|offer| offer.split_id().1 == Some(card))?.help.clone()
                });
                Intent::Refuse(reasons.next().unwrap_or_else(|| tr!("It cannot be played now")))
            }
        }
    }

    /// Whether a card could be played just now.
    pub fn is_playable(&self, player: PlayerId, card: &str) -> bool {
        !self.outlook(player).offers_of_card(card).is_empty() || self.card_ruling(player, card).is_some()
    }

    /// What pressing an action's button would do.
    pub fn press(&self, player: PlayerId, action: &str) -> Intent {
        let _speaking = self.speak_to(player);
        let outlook = self.outlook(player);
        let mut buttons = outlook.decision.iter().flat_map(|decision| &decision.actions);
        let Some(button) = buttons.find(|button| button.name == action) else { return Intent::NOTHING };
        let offers: Vec<&Offer> = outlook.offers().filter(|offer| offer.action.as_deref() == Some(action)).collect();
        match (&offers[..], &button.refusal) {
            (_, Some(reason)) => Intent::Refuse(format!("{}: {reason}", button.label)),
            // With nothing to choose between, no odds to weigh and nothing to be used up, it is simply done.
            ([only], _) if only.with.is_none() && *outlook.preview(self.game(), only) == Preview::default() => {
                Intent::choose(only)
            }
            _ => Intent::Aim(Aiming::Action { name: action.to_owned(), way: None }),
        }
    }
}
