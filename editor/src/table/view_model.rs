//! What the table shows, read from the game once after each change and not on every frame.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use delvekit_engine::{Decision, Event, Game, Offer, Player, Seat, Square, Token, View};
use delvekit_game::game::host::{Plans, Route};

/// How many of the latest events the log holds.
const MOST_TOLD: usize = 200;

pub struct ViewModel {
    /// Whose knowledge is on the screen.
    pub seat: Seat,
    pub view: View,
    /// The latest events, each with its place in the whole story.
    pub story: Vec<(usize, Event)>,
    /// Only a person's: while a bot chooses there is nothing to press.
    pub decision: Option<Decision>,
    pub calm: bool,
    /// Each move on offer, by its square: its id, its route, and whether it leaves no time for an action.
    pub moves: BTreeMap<Square, (String, Route, bool)>,
    /// Worked out when first wanted: each option's forecast, what could be done to each thing, and each action's idle means.
    forecasts: RefCell<BTreeMap<String, Rc<[Event]>>>,
    plans: RefCell<BTreeMap<String, Rc<Plans>>>,
    idle: RefCell<BTreeMap<String, Rc<[Offer]>>>,
}

impl ViewModel {
    pub fn of(game: &Game, seat: Seat, deciding: bool) -> ViewModel {
        let is_ours = |(chooser, player): &(Seat, Player)| deciding && *chooser == seat && *player == Player::Person;
        let decision = game.waiting_for().filter(is_ours).and_then(|_| game.decision());
        let known = game.events().iter().enumerate().rev().filter(|(_, event)| seat == Seat::Referee || !event.secret);
        let told = known.filter(|(_, event)| event.kind != "turn" && event.kind != "move").take(MOST_TOLD);
        let mut story: Vec<(usize, Event)> = told.map(|(place, event)| (place, event.clone())).collect();
        story.reverse();
        story.iter_mut().for_each(|(_, event)| event.adjustments.retain(|one| seat == Seat::Referee || !one.secret));
        let (view, calm) = (game.view(seat), game.is_exploring());
        let mut shown = ViewModel {
            seat,
            view,
            story,
            decision,
            calm,
            moves: BTreeMap::new(),
            forecasts: RefCell::default(),
            plans: RefCell::default(),
            idle: RefCell::default(),
        };
        let walks =
            shown.offers().filter(|offer| offer.action.is_some() && offer.action.as_deref() == shown.walking_action());
        let route = |offer: &Offer| {
            let (route, spent) = game.route_of_move(&offer.id)?;
            Some((offer.at?, (offer.id.clone(), route, spent)))
        };
        shown.moves = walks.filter(|_| !shown.is_exploring()).filter_map(route).collect();
        shown
    }

    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.decision.iter().flat_map(|decision| &decision.options)
    }

    pub fn is_a_question(&self) -> bool {
        self.decision.as_ref().is_some_and(|decision| decision.question.is_some())
    }

    /// Whether a click sends the whole party somewhere.
    pub fn is_exploring(&self) -> bool {
        self.calm && self.seat == Seat::Heroes && self.decision.is_some() && !self.is_a_question()
    }

    pub fn current(&self) -> Option<&Token> {
        self.view.thing(self.view.current.as_deref()?)
    }

    /// The way to get about is the first action, if that is aimed at a square. It needs no button.
    pub fn walking_action(&self) -> Option<&str> {
        let first = self.decision.as_ref()?.actions.first()?;
        first.aims_at_square.then_some(&first.name)
    }

    pub fn forecast(&self, game: &Game, offer: &Offer) -> Rc<[Event]> {
        let mut known = self.forecasts.borrow_mut();
        known.entry(offer.id.clone()).or_insert_with(|| game.preview(&offer.id).unwrap_or_default().into()).clone()
    }

    pub fn idle_means(&self, game: &Game, action: &str) -> Rc<[Offer]> {
        self.idle.borrow_mut().entry(action.to_owned()).or_insert_with(|| game.idle_means(action).into()).clone()
    }

    /// What could be done to a thing, and to the others that lie on its square.
    pub fn plans(&self, game: &Game, token: &Token) -> Rc<Plans> {
        let work_out = || {
            let beneath = |other: &&Token| {
                other.id != token.id && (other.at, other.edge) == (token.at, token.edge) && !other.creature
            };
            let all = [token].into_iter().chain(self.view.things.iter().filter(beneath));
            let mut whole = Plans::default();
            for plans in all.filter(|_| self.decision.is_some()).filter_map(|thing| game.plans(&thing.id).ok()) {
                whole.open.extend(plans.open);
                whole.refused.extend(plans.refused);
            }
            Rc::new(whole)
        };
        self.plans.borrow_mut().entry(token.id.clone()).or_insert_with(work_out).clone()
    }
}

/// An option's label, for a place where its target is plain to see.
pub fn untargeted(offer: &Offer) -> String {
    offer.with.as_ref().map_or(offer.verb.clone(), |with| format!("{}: {with}", offer.verb))
}

/// The chance in a forecast, as a menu shows it.
pub fn chance(forecast: &[Event]) -> String {
    let chance = forecast.iter().find(|event| event.kind == "check").and_then(|check| check.chance);
    chance.map(|chance| format!("{:.0}%", 100.0 * chance)).unwrap_or_default()
}
