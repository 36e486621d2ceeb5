//! Loads an adventure with the player's overlays and settings. One that will not load is left out, and says why.

use delvekit_engine::{Adventure, Problem, Problems, Request};
use delvekit_tools::packages::{Card, Cards};

use crate::options::Options;
use crate::setup::Setup;

/// What can be left out, by the name that its pack gives it.
pub enum Extra {
    Pack(String),
    Setting(String),
}

pub struct Loaded {
    pub adventure: Adventure,
    /// The packs that it has with no overlay.
    pub own_packs: Vec<String>,
    /// What was left out, and why.
    pub left_out: Vec<(Extra, Vec<Problem>)>,
}

/// The overlays that could be laid over an adventure of these rules and packs.
pub fn overlays<'a>(cards: &'a Cards, rules: &'a str, own: &'a [String]) -> impl Iterator<Item = &'a Card> {
    cards.all.iter().filter(move |card| {
        card.overlay && card.rules.as_ref().is_none_or(|its| its == rules) && !own.contains(&card.id)
    })
}

/// `brought` are the packs that the chosen heroes need.
pub fn load(
    setup: &Setup,
    cards: &Cards,
    options: &Options,
    target: &str,
    brought: &[String],
) -> Result<Loaded, Problems> {
    let mut request = setup.request.clone().at(target);
    let mut adventure = Adventure::load(&setup.library, &request)?;
    let own_packs: Vec<String> = adventure.packs().map(|(id, ..)| id.to_owned()).collect();
    let rules = adventure.rules().to_owned();
    let mut left_out = Vec::new();
    let mut attempt =
        |adventure: &mut Adventure, what: Extra, change: &dyn Fn(Request) -> Request| match Adventure::load(
            &setup.library,
            &change(request.clone()),
        ) {
            Ok(loaded) => {
                *adventure = loaded;
                request = change(request.clone());
            }
            Err(problems) => left_out.push((what, problems.0)),
        };
    let is_active = |adventure: &Adventure, id: &str| adventure.packs().any(|(active, ..)| active == id);
    let wanted = overlays(cards, &rules, &own_packs).map(|card| &card.id).filter(|id| options.overlays.contains(*id));
    for id in wanted.chain(brought) {
        if !is_active(&adventure, id) {
            attempt(&mut adventure, Extra::Pack(cards.get(id).map_or(id, |card| &card.name).clone()), &|request| {
                request.with(id)
            });
        }
    }
    let declared = cards.all.iter().filter(|card| is_active(&adventure, &card.id)).flat_map(|card| &card.settings);
    let chosen: Vec<_> = declared.filter_map(|setting| Some((setting, options.settings.get(&setting.key)?))).collect();
    for (setting, value) in chosen {
        attempt(&mut adventure, Extra::Setting(setting.label.clone()), &|request| request.set(&setting.key, value));
    }
    Ok(Loaded { adventure, own_packs, left_out })
}
