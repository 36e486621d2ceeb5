//! What a click on a square or a thing would do.

use delvekit_engine::{Offer, Square, Token};
use delvekit_game::game::host::{Plan, Route};
use eframe::egui::Pos2;

use crate::table::{Command, Focus, Scene, menus};

pub enum Intent<'a> {
    /// And why, if there is anything to say.
    Nothing(Option<String>),
    /// One of the options of the action in focus, or an answer.
    Take(&'a Offer),
    /// A move's id, its route, and whether it leaves no time for an action.
    Move(&'a (String, Route, bool)),
    March(Square, Route),
    Do(Box<Plan>),
    Menu(&'a Token),
    Lead(&'a Token),
    /// A step toward a ruling, or the ruling itself.
    Rule(usize, Option<String>, Option<Square>),
}

/// The order to go to a square, if there is a way.
pub fn walk_to(scene: &Scene, square: Square) -> Option<Command> {
    let intent = walk(scene, square);
    (!matches!(intent, Intent::Nothing(_))).then(|| intent.command(scene, Pos2::ZERO))
}

fn walk<'a>(scene: &Scene<'a>, square: Square) -> Intent<'a> {
    let shown = scene.shown;
    let (Some(actor), Some(action)) = (shown.current(), shown.walking_action()) else { return Intent::Nothing(None) };
    match shown.moves.get(&square) {
        Some(offered) => Intent::Move(offered),
        None if actor.at == square => Intent::Nothing(None),
        None if shown.is_exploring() => match scene.game.route(&actor.id, square) {
            Some(route) => Intent::March(square, route),
            None => Intent::Nothing(Some("There is no known way there".into())),
        },
        None => Intent::Nothing(
            scene.game.preview(&format!("{action} {},{}", square.x, square.y)).err().map(|why| why.to_string()),
        ),
    }
}

/// The move that ends nearest to a thing, and is safe if any is.
fn approach<'a>(scene: &Scene<'a>, token: &Token) -> Option<Intent<'a>> {
    let apart = |at: Square| {
        let gap = |from: i32, to: i32| (to - from).max(from - to - token.size + 1).max(0);
        gap(at.x, token.at.x).max(gap(at.y, token.at.y))
    };
    let (actor, now) = scene.shown.current().map(|actor| (actor, apart(actor.at)))?;
    if scene.shown.is_exploring() && now > 1 {
        let around = delvekit_engine::Rect::sized(token.at, token.size).grown(1).squares();
        let routes = around.filter_map(|at| Some((at, scene.game.route(&actor.id, at)?)));
        return routes.min_by_key(|(_, route)| route.path.len()).map(|(at, route)| Intent::March(at, route));
    }
    let nearer = scene.shown.moves.iter().filter(|(at, _)| (1..now).contains(&apart(**at)));
    nearer
        .min_by_key(|(at, (_, route, _))| (route.danger.is_some(), apart(**at), route.path.len()))
        .map(|(_, offered)| Intent::Move(offered))
}

impl<'a> Intent<'a> {
    pub fn at(scene: &Scene<'a>, square: Square, token: Option<&'a Token>) -> Intent<'a> {
        let (shown, id) = (scene.shown, token.map(|token| &token.id));
        let aimed = |offer: &&Offer| offer.at == Some(square) || offer.target.is_some() && offer.target.as_ref() == id;
        match (scene.focus, token) {
            (Focus::Ruling(ruling, picked), _) => match scene.game.rulings().get(*ruling) {
                Some(rule) if rule.thing && picked.is_none() => {
                    id.map_or(Intent::Nothing(None), |id| Intent::Rule(*ruling, Some(id.clone()), None))
                }
                _ => Intent::Rule(*ruling, picked.clone(), Some(square)),
            },
            (Focus::Thing(..), _) => Intent::Nothing(None),
            _ if shown.is_a_question() => shown.offers().find(aimed).map_or(Intent::Nothing(None), Intent::Take),
            (Focus::Action { .. }, _) => match menus::in_focus(scene).into_iter().filter(aimed).collect::<Vec<_>>()[..]
            {
                [] => Intent::Nothing(None),
                [only] => Intent::Take(only),
                [first, ..] => token.map_or(Intent::Take(first), Intent::Menu),
            },
            _ if shown.decision.is_none() => Intent::Nothing(None),
            (Focus::Nothing, None) => walk(scene, square),
            (Focus::Nothing, Some(token)) => Intent::toward(scene, token),
        }
    }

    fn toward(scene: &Scene<'a>, token: &'a Token) -> Intent<'a> {
        let (shown, plans) = (scene.shown, scene.shown.plans(scene.game, token));
        let is_standing = token.creature && token.standing;
        if is_standing && shown.current().is_some_and(|actor| actor.side == token.side) {
            let may_lead = shown.is_exploring() && shown.view.current.as_ref() != Some(&token.id);
            let leads = may_lead && scene.game.leader(Some(&token.id)).as_ref() == Some(&token.id);
            return if leads { Intent::Lead(token) } else { Intent::Menu(token) };
        }
        let is_foe = is_standing && token.side.as_deref() != Some("neutral");
        match (&plans.open[..], plans.best_blow(false)) {
            // A blow is the obvious thing to do, unless a spell would do better. Using one up is for the player to say.
            (_, Some(blow)) if is_foe && plans.best_blow(true).is_none_or(|spell| spell.worth() <= blow.worth()) => {
                Intent::Do(Box::new(blow.clone()))
            }
            ([only], _) if only.offer.with.is_none() && (token.blocks || only.chance().is_none()) => {
                Intent::Do(Box::new(only.clone()))
            }
            ([_, ..], _) => Intent::Menu(token),
            ([], _) if !token.blocks && !is_standing => walk(scene, token.at),
            ([], _) => approach(scene, token).unwrap_or(match plans.refused.first() {
                Some((_, reason)) => Intent::Nothing(Some(reason.clone())),
                None if shown.is_exploring() => Intent::Nothing(Some("There is nothing to do to it".into())),
                None => Intent::Nothing(Some("It cannot be reached this turn".into())),
            }),
        }
    }

    pub fn route(&self) -> Option<&Route> {
        match self {
            Intent::Move((_, route, _)) | Intent::March(_, route) => Some(route),
            Intent::Do(plan) => Some(&plan.route),
            _ => None,
        }
    }

    /// `anchor` is where a menu would open.
    pub fn command(self, scene: &Scene, anchor: Pos2) -> Command {
        match self {
            Intent::Nothing(Some(reason)) => Command::Notice(reason),
            Intent::Nothing(None) => Command::Focus(Focus::Nothing),
            Intent::Take(Offer { id, .. }) | Intent::Move((id, ..)) => Command::Choose(id.clone()),
            Intent::March(square, _) => Command::March(square),
            Intent::Do(plan) => Command::Do(plan),
            Intent::Menu(token) => Command::Focus(Focus::Thing(token.id.clone(), anchor)),
            Intent::Lead(token) => Command::Lead(token.id.clone()),
            Intent::Rule(place, thing, at) => match scene.game.rulings().get(place) {
                Some(ruling) if !ruling.square || at.is_some() => Command::Rule(ruling.name.to_string(), thing, at),
                _ => Command::Focus(Focus::Ruling(place, thing)),
            },
        }
    }
}
