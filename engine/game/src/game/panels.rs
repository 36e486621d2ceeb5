//! The panels that packs describe: meters, tracks and cards, each for those who may see it.

use serde::{Deserialize, Serialize};

use super::{Game, Look, look};
use crate::language::{listed, translate_name};
use crate::name::name;
use crate::pack::StageId;
use crate::rules::{Audience, Viewer};
use crate::tr;
use crate::value::{ThingId, Value};
use crate::world::World;

/// A few gauges under one title, beside the board or on a character sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Panel {
    /// Its heading.
    pub title: String,
    /// The id of the creature whose it is, if it is one's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    /// What it shows, in order.
    pub parts: Vec<PanelPart>,
}

/// One row of a panel. As text it is its label and its reading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PanelPart {
    /// What it is.
    pub label: String,
    /// A line about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// Red, green and blue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<[u8; 3]>,
    /// Its reading.
    #[serde(flatten)]
    pub gauge: Gauge,
}

/// What a panel's part shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "shows", rename_all = "lowercase")]
pub enum Gauge {
    /// A word or a number.
    Figure {
        /// It, as text.
        value: String,
    },
    /// So many out of so many.
    Meter {
        /// How many there are.
        value: i32,
        /// How many there can be.
        max: i32,
    },
    /// A marker on a row of steps.
    Track {
        /// The step that it is on, counted from 1. At 0 it is on none.
        value: usize,
        /// Their names.
        steps: Vec<String>,
    },
    /// A pile, or a hand.
    Cards {
        /// How many it holds.
        count: usize,
        /// Those whose faces the viewer may see.
        cards: Vec<Card>,
        /// They are there to be played.
        hand: bool,
    },
}

/// The face of a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// The id of its definition or its thing, as in the id of an option that plays it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// What it says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// How it is drawn.
    #[serde(default, skip_serializing_if = "Look::is_none")]
    pub look: Look,
}

impl std::fmt::Display for Gauge {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Gauge::Figure { value } => write!(out, "{value}"),
            Gauge::Meter { value, max } => out.write_str(&tr!("%s of %s", value, max)),
            Gauge::Track { value, steps } => match value.checked_sub(1).and_then(|place| steps.get(place)) {
                Some(step) => write!(out, "{step} ({})", tr!("%s of %s", value, steps.len())),
                None => out.write_str(&tr!("not begun")),
            },
            Gauge::Cards { count, cards, .. } if cards.is_empty() => write!(out, "{count}"),
            Gauge::Cards { count, cards, .. } => {
                let copies = |card: &Card| cards.iter().filter(|other| other.id == card.id).count();
                let first = |(place, card): &(usize, &Card)| cards[..*place].iter().all(|other| other.id != card.id);
                let named = cards.iter().enumerate().filter(first).map(|(_, card)| match copies(card) {
                    1 => card.name.clone(),
                    copies => format!("{} ×{copies}", card.name),
                });
                write!(out, "{count} ({})", listed(named))
            }
        }
    }
}

impl Panel {
    /// The cards of its hands that can be seen.
    pub fn hand(&self) -> impl Iterator<Item = &Card> {
        self.parts.iter().flat_map(|part| match &part.gauge {
            Gauge::Cards { cards, hand: true, .. } => &cards[..],
            _ => &[],
        })
    }
}

impl Game {
    /// The panels that a stage of `status` describes. A failure shows as a panel, since a view cannot fail.
    pub(super) fn panels(&self, stage: StageId, of: Option<ThingId>, viewer: &Viewer) -> Vec<Panel> {
        let telling = &self.state().telling;
        telling.borrow_mut().panels = Some(Vec::new());
        telling.borrow_mut().sheet = of.map(|_| Vec::new());
        let written = self.consult(|rules| rules.announce(stage, of, None));
        telling.borrow_mut().sheet = None;
        let described = telling.borrow_mut().panels.take().unwrap_or_default();
        let world = self.state().world();
        let mut panels: Vec<Panel> = described.iter().filter_map(|given| panel(&world, given, viewer)).collect();
        panels.extend(written.err().filter(|_| of.is_none()).map(|problem| {
            let gauge = Gauge::Figure { value: String::new() };
            let parts = vec![PanelPart {
                label: self.quote(&problem, crate::problem::Problem::brief),
                help: None,
                color: None,
                gauge,
            }];
            Panel { title: tr!("A rule has an error"), owner: None, parts }
        }));
        panels
    }
}

fn may_see(world: &World, described: &Value, viewer: &Viewer) -> bool {
    let heroes = |all: &[Value]| {
        let things =
            all.iter().filter_map(|one| if let Value::Thing(thing) = one { Some(world.stats(*thing)) } else { None });
        Audience::Heroes(things.filter(|stats| stats.in_party()).map(|hero| hero.id.to_string()).collect())
    };
    viewer.is_in(&match described.get("seen_by") {
        one @ Value::Thing(_) => heroes(std::slice::from_ref(one)),
        Value::List(all) => heroes(all),
        word if word.as_str() == Some("referee") => Audience::Referee,
        _ => Audience::Everyone,
    })
}

/// The panel of a creature that the party does not know of is the referee's alone.
fn panel(world: &World, given: &Value, viewer: &Viewer) -> Option<Panel> {
    let owner = if let Value::Thing(thing) = given.get("owner") { Some(*thing) } else { None };
    let is_known = *viewer == Viewer::Referee || owner.is_none_or(|owner| world.party_knows(owner));
    (is_known && may_see(world, given, viewer)).then(|| Panel {
        title: world.words(given.get("title")).unwrap_or_default(),
        owner: owner.map(|owner| world.stats(owner).id.to_string()),
        parts: given.get("parts").items().iter().filter_map(|one| part(world, one, viewer)).collect(),
    })
}

/// Cards that a viewer may not see can still be counted.
fn part(world: &World, given: &Value, viewer: &Viewer) -> Option<PanelPart> {
    let (is_shown, value) = (may_see(world, given, viewer), given.get("value"));
    let gauge = match (given.get("cards"), given.get("count").as_whole(), given.get("max").as_whole()) {
        (Value::Nil, None, _) if !is_shown => return None,
        (Value::Nil, None, Some(max)) => Gauge::Meter { value: value.as_whole().unwrap_or(0), max },
        (Value::Nil, None, None) => match given.get("steps").items() {
            [] => Gauge::Figure { value: world.words(value).unwrap_or_default() },
            steps => Gauge::Track {
                value: (value.as_whole().unwrap_or(0).max(0) as usize).min(steps.len()),
                steps: steps.iter().filter_map(|step| world.words(step)).collect(),
            },
        },
        (cards, count, _) => Gauge::Cards {
            count: count.map_or(cards.items().len(), |count| count.max(0) as usize),
            cards: cards.items().iter().filter(|_| is_shown).filter_map(|one| card(world, one)).collect(),
            hand: given.get("hand").is_true(),
        },
    };
    let (label, help) = (world.words(given.get("label")).unwrap_or_default(), world.words(given.get("help")));
    Some(PanelPart { label, help, color: given.get("color").as_color(), gauge })
}

fn card(world: &World, given: &Value) -> Option<Card> {
    let (id, name, get): (_, _, &dyn Fn(_) -> Value) = match *given {
        Value::Thing(thing) => {
            (world.stats(thing).id, world.shown_name(thing), &move |key| world.base_stat(thing, key))
        }
        Value::Def(id) => (id, translate_name(&world.content.def(id)?.name), &move |key| {
            world.content.def(id).map(|def| def.get(key).clone()).unwrap_or_default()
        }),
        _ => return None,
    };
    let description = world.words(&get(name!("description")));
    Some(Card { id: id.to_string(), name, description, look: look(get) })
}
