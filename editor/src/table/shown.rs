//! What the table shows, read from the game once after each change and not on every frame.

use std::collections::BTreeMap;

use delvekit_engine::{Decision, Event, Game, Offer, Player, Seat, Square, View};

pub struct Shown {
    /// Whose knowledge is on the screen.
    pub seat: Seat,
    pub view: View,
    pub story: Vec<Event>,
    /// Only a person's: while a bot chooses there is nothing to press.
    pub decision: Option<Decision>,
    /// Each option's forecast, by its id.
    forecasts: BTreeMap<String, Vec<Event>>,
}

impl Shown {
    pub fn of(game: &Game) -> Shown {
        let decision = game.waiting_for().filter(|(_, player)| *player == Player::Person).and_then(|_| game.decision());
        let seat = decision.as_ref().map_or(Seat::Heroes, |decision| decision.seat);
        let offers = decision.iter().flat_map(|decision| &decision.options);
        let forecasts = offers.filter_map(|offer| Some((offer.id.clone(), game.preview(&offer.id).ok()?))).collect();
        Shown { seat, view: game.view(seat), story: game.story(seat), decision, forecasts }
    }

    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.decision.iter().flat_map(|decision| &decision.options)
    }

    /// The way to get about is the first action that is aimed at a square. It needs no button.
    pub fn walking_action(&self) -> Option<&str> {
        let first = self.decision.as_ref()?.actions.first()?;
        first.aims_at_square.then_some(&first.name)
    }

    pub fn forecast(&self, offer: &Offer, kind: &str) -> Option<&Event> {
        self.forecasts.get(&offer.id)?.iter().find(|event| event.kind == kind)
    }

    pub fn path(&self, offer: &Offer) -> &[Square] {
        self.forecast(offer, "move").map_or(&[], |event| &event.path)
    }

    /// An option's label, for a place where its target is plain to see.
    pub fn untargeted(&self, offer: &Offer) -> String {
        offer.with.as_ref().map_or(offer.verb.clone(), |with| format!("{}: {with}", offer.verb))
    }

    /// An option's chance, as a menu shows it.
    pub fn chance(&self, offer: &Offer) -> String {
        self.forecast(offer, "check")
            .and_then(|check| check.chance)
            .map(|chance| format!("{:.0}%", 100.0 * chance))
            .unwrap_or_default()
    }
}
