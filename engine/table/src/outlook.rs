//! What one player can see and choose just now. Each part is worked out when it is first wanted, and kept until the game
//! changes, since a window asks on every frame.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use delvekit_game::game::hosting::{self, Lens, Phase};
use delvekit_game::game::{Decision, Failure, Game, Offer, Plans, Preview, Route, Study, Token, View};
use delvekit_game::grid::Square;
use delvekit_game::language::translate_name;
use delvekit_game::pack::Ruling;
use delvekit_game::rules::{Seat, Viewer};
use serde::{Deserialize, Serialize};

/// One of the moves that are on offer in a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    /// Where it ends.
    pub at: Square,
    /// Its option's id.
    pub option: String,
    /// The way there.
    pub route: Route,
    /// It leaves no time for an action.
    pub spent: bool,
}

pub(crate) struct Outlook {
    pub seat: Seat,
    pub phase: Phase,
    pub view: View,
    pub decision: Option<Decision>,
    pub lens: Lens,
    pub hint: OnceCell<Result<hosting::Hint, Failure>>,
    /// The names of things that the chooser knows of, and that those who look on do not.
    unknown: Vec<String>,
    walks: OnceCell<Vec<Walk>>,
    previews: RefCell<BTreeMap<String, Rc<Preview>>>,
    plans: RefCell<BTreeMap<String, Rc<Plans>>>,
    idle: RefCell<BTreeMap<String, Rc<[Offer]>>>,
    studies: RefCell<BTreeMap<String, Rc<Study>>>,
    ruling_instruments: RefCell<BTreeMap<String, Rc<[String]>>>,
}

impl Outlook {
    pub fn new(game: &Game, seat: Seat, viewer: &Viewer, mut decision: Option<Decision>, lens: Lens) -> Outlook {
        let view = lens.look(game, || hosting::view(game, seat, viewer));
        if let Some(decision) = decision.as_mut().filter(|_| lens.is_discreet) {
            decision.options.retain(|offer| offer.action.is_some() || !hosting::is_a_remedy(game, &offer.id));
        }
        // A monster that is played in front of the players keeps to what they know. Ending its turn is always left.
        let mut unknown = Vec::new();
        for decision in decision.iter_mut().filter(|it| it.seat != seat && it.question.is_none()) {
            let whole = game.view(decision.seat);
            let hand: Vec<&str> = whole.panels.iter().flat_map(|panel| panel.hand()).map(|card| &*card.id).collect();
            let unseen = whole.things.iter().filter(|thing| view.thing(&thing.id).is_none());
            unknown.extend(unseen.map(|thing| thing.name.clone()));
            decision.options.retain(|offer| {
                offer.at.is_none_or(|at| view.ground_at(at).is_some_and(|ground| !ground.wall))
                    && offer.target.as_deref().is_none_or(|id| view.thing(id).is_some())
                    && offer.split_id().1.is_none_or(|id| !hand.contains(&id))
            });
            let is_left = |name: &String| decision.options.iter().any(|offer| offer.action.as_ref() == Some(name));
            decision.actions.retain(|button| is_left(&button.name));
        }
        Outlook {
            seat,
            phase: hosting::phase(game),
            view,
            decision,
            lens,
            hint: OnceCell::new(),
            unknown,
            walks: OnceCell::new(),
            previews: RefCell::default(),
            plans: RefCell::default(),
            idle: RefCell::default(),
            studies: RefCell::default(),
            ruling_instruments: RefCell::default(),
        }
    }

    /// What an option would do.
    pub fn foresee(&self, game: &Game, option: &str) -> Result<Preview, Failure> {
        self.lens.look(game, || Preview::of_option(game, option)).map(|preview| self.censor(preview))
    }

    /// A preview without what this seat does not know, though its chooser may.
    fn censor(&self, mut preview: Preview) -> Preview {
        if self.seat == Seat::Heroes {
            for event in preview.check.iter_mut().chain(&mut preview.damage) {
                event.adjustments.retain(|adjustment| !adjustment.secret);
            }
            preview.path.retain(|at| self.view.ground_at(*at).is_some());
            preview.danger.take_if(|danger| self.gives_away(danger));
        }
        preview
    }

    fn gives_away(&self, words: &str) -> bool {
        self.unknown.iter().any(|name| self.lens.language.mentions(words, name))
    }

    pub fn study(&self, game: &Game, thing: &str) -> Rc<Study> {
        let work_out = || {
            let _speaking = self.lens.language.speak();
            Rc::new(hosting::study(game, thing, self.seat))
        };
        self.studies.borrow_mut().entry(thing.to_owned()).or_insert_with(work_out).clone()
    }

    pub fn ruling_instruments(&self, game: &Game, ruling: &Ruling) -> Rc<[String]> {
        let work_out = || hosting::ruling_instruments(game, ruling).into();
        self.ruling_instruments.borrow_mut().entry(ruling.name.to_string()).or_insert_with(work_out).clone()
    }

    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.decision.iter().flat_map(|decision| &decision.options)
    }

    /// An option's id, or if it could be done with more than one thing, the id that asks with which.
    pub fn asking_if_unclear(&self, id: &str) -> String {
        let deed = id.rsplit_once(" with ").map_or(id, |(deed, _)| deed);
        let mut ways = self.offers().filter(|offer| self.is_a_turn() && offer.split_id().0 == deed);
        ways.nth(1).map_or_else(|| id.to_owned(), Offer::asking_with_what)
    }

    /// Whether an option is done with a card from a hand.
    fn spends_a_card(&self, offer: &Offer) -> bool {
        self.view.panels.iter().flat_map(|panel| panel.hand()).any(|card| offer.split_id().1 == Some(&card.id))
    }

    /// The options that play a card. A reaction that is named after one is taken by it.
    pub fn offers_of_card(&self, card: &str) -> Vec<&Offer> {
        let held = self.view.panels.iter().flat_map(|panel| panel.hand()).find(|held| held.id == card);
        let reaction = self.decision.as_ref().and_then(|decision| decision.reaction.as_ref());
        let _speaking = self.lens.language.speak();
        let is_named =
            |key: &str, name: &str| key.match_indices(": ").any(|(at, _)| translate_name(&key[at + 2..]) == name);
        let taken = reaction.zip(held).filter(|(reaction, held)| is_named(&reaction.key, &held.name));
        let answer = taken.map_or(card, |(reaction, _)| &reaction.yes);
        let is_played =
            |offer: &&Offer| if self.is_a_question() { offer.id == answer } else { offer.split_id().1 == Some(card) };
        self.offers().filter(is_played).collect()
    }

    pub fn is_a_question(&self) -> bool {
        self.decision.as_ref().is_some_and(|decision| decision.question.is_some())
    }

    /// Whether it is this player's turn, with no question open.
    pub fn is_a_turn(&self) -> bool {
        self.decision.is_some() && !self.is_a_question()
    }

    pub fn is_exploring(&self) -> bool {
        crate::update::is_exploring(self.phase, self.decision.as_ref())
    }

    /// The creature whose turn it is.
    pub fn current(&self) -> Option<&Token> {
        self.view.thing(self.view.current.as_deref()?)
    }

    pub fn walks(&self, game: &Game) -> &[Walk] {
        let walk = |offer: &Offer| {
            let preview = self.foresee(game, &offer.id).ok()?;
            let mut route = Route::of_move(game, &preview)?;
            route.danger.take_if(|danger| self.gives_away(danger));
            Some(Walk {
                at: offer.at?,
                option: if offer.with.is_some() { self.asking_if_unclear(&offer.id) } else { offer.id.clone() },
                route,
                spent: preview.spent,
            })
        };
        self.walks.get_or_init(|| {
            let _speaking = self.lens.language.speak();
            let walking = hosting::walking_action(game).filter(|_| !self.is_exploring());
            let mut ends = BTreeSet::new();
            self.offers()
                .filter(|offer| walking.is_some() && offer.action.as_deref() == walking && ends.insert(offer.at))
                .filter_map(walk)
                .collect()
        })
    }

    pub fn preview(&self, game: &Game, offer: &Offer) -> Rc<Preview> {
        let work_out = || Rc::new(self.foresee(game, &offer.id).unwrap_or_default());
        self.previews.borrow_mut().entry(offer.id.clone()).or_insert_with(work_out).clone()
    }

    pub fn idle_instruments(&self, game: &Game, action: &str) -> Rc<[Offer]> {
        let work_out = || {
            if self.is_a_turn() {
                self.lens.look(game, || hosting::idle_instruments(game, action)).into()
            } else {
                [].into()
            }
        };
        self.idle.borrow_mut().entry(action.to_owned()).or_insert_with(work_out).clone()
    }

    /// Whether [`Outlook::walks`] would cost nothing.
    pub fn has_walks(&self) -> bool {
        self.is_exploring() || self.walks.get().is_some()
    }

    pub fn keep_walks(&self, walks: Vec<Walk>) {
        self.walks.get_or_init(|| walks);
    }

    pub fn has_plans(&self, thing: &str) -> bool {
        self.plans.borrow().contains_key(thing)
    }

    /// Takes what the same outlook on a twin of the game has worked out.
    pub fn keep(&self, thing: String, plans: Plans, study: Study) {
        self.plans.borrow_mut().insert(thing.clone(), Rc::new(plans));
        self.studies.borrow_mut().insert(thing, Rc::new(study));
    }

    /// What could be done to a thing, and to the others that lie on its square.
    pub fn plans(&self, game: &Game, token: &Token) -> Rc<Plans> {
        let work_out = || {
            let beneath = |other: &&Token| {
                other.id != token.id && (other.at, other.edge) == (token.at, token.edge) && !other.creature
            };
            let all = [token].into_iter().chain(self.view.things.iter().filter(beneath));
            let mut whole = Plans::default();
            for plans in all
                .filter(|_| self.is_a_turn())
                .filter_map(|thing| self.lens.look(game, || Plans::toward(game, &thing.id)).ok())
            {
                whole.open.extend(plans.open);
                whole.refused.extend(plans.refused);
            }
            for plan in &mut whole.open {
                plan.preview = self.censor(std::mem::take(&mut plan.preview));
                plan.route.danger.take_if(|danger| self.gives_away(danger));
                plan.preview.costly |= self.spends_a_card(&plan.offer);
            }
            Rc::new(whole)
        };
        self.plans.borrow_mut().entry(token.id.clone()).or_insert_with(work_out).clone()
    }
}
