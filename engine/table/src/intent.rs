//! What a player is in the middle of picking, and what a click or a key would lead to.

use delvekit_game::game::{Offer, Plan};
use delvekit_game::tr;
use serde::{Deserialize, Serialize};

use crate::command::Command;

/// What a player has narrowed the options down to. A front end keeps it, and gives it with each question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aiming {
    /// Nothing, so a click does what is obvious.
    #[default]
    Nothing,
    /// One action.
    Action {
        /// Its name.
        name: String,
        /// One way of doing it, such as one spell.
        way: Option<String>,
    },
    /// One ruling.
    Ruling {
        /// Its name.
        name: String,
        /// The id of its thing, once that is picked.
        thing: Option<String>,
    },
}

/// What a front end is to do about a click or a key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    /// Submit this.
    Send(Command),
    /// Say why it cannot be done.
    Refuse(String),
    /// Aim so from now on.
    Aim(Aiming),
    /// Open the menu of the thing with this id.
    Menu(String),
    /// Open the menu of the item with this id.
    #[serde(rename = "item-menu")]
    ItemMenu(String),
    /// Show a thing's character sheet.
    Sheet(String),
}

impl Intent {
    pub(crate) const NOTHING: Intent = Intent::Aim(Aiming::Nothing);

    pub(crate) fn choose(offer: &Offer) -> Intent {
        Intent::Send(Command::Choose(offer.id.clone()))
    }

    pub(crate) fn follow(plan: &Plan) -> Intent {
        Intent::Send(Command::Do { doer: plan.doer.clone(), walk: plan.walk.clone(), option: plan.offer.id.clone() })
    }
}

/// An option's label, for a place where its target is plain to see.
pub(crate) fn untargeted(offer: &Offer) -> String {
    offer.with.as_ref().map_or(offer.verb.clone(), |with| format!("{}: {with}", offer.verb))
}

/// A plan's label, after the move that it begins with, if it has one.
pub(crate) fn after_its_move(plan: &Plan, label: String) -> String {
    if plan.walk.is_some() { tr!("Move %s, then %s", plan.route.path.len(), label) } else { label }
}
