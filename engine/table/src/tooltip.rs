//! What is said of the square or the thing that is pointed at.

use delvekit_game::game::{ArmedTrigger, Token, View};
use delvekit_game::grid::Square;
use delvekit_game::language::listed;
use delvekit_game::tr;
use serde::{Deserialize, Serialize};

/// What sort of line a tooltip ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// What a click would do.
    Action,
    /// Advice.
    Hint,
    /// Why a click would do nothing.
    Refusal,
}

/// The odds and the route are beside it, in its [`Click`](crate::Click).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tooltip {
    /// The name of what is there, with its hit points.
    pub title: Option<String>,
    /// What else there is to know of it.
    pub about: Vec<String>,
    /// Its speed, attacks and defences as far as the player knows them, each with its label.
    pub figures: Vec<(String, String)>,
    /// What would come of a click.
    pub line: Option<(Tone, String)>,
}

impl Tooltip {
    /// Plain floor is named only `aloud`.
    pub(crate) fn of(
        view: &View,
        at: Square,
        token: Option<&Token>,
        line: Option<(Tone, String)>,
        aloud: bool,
    ) -> Tooltip {
        let mark = view.marks.iter().find(|mark| mark.at == at).map(|mark| &mark.name);
        let ground = view.ground_at(at);
        let named_ground = ground.filter(|ground| aloud || !ground.look.is_none()).map(|ground| &ground.name);
        let name = token.map(|token| &token.name).or(mark).or(named_ground);
        let mut about = token.map(|token| about(view, token)).unwrap_or_default();
        if let Some((ground, line)) = ground.and_then(|ground| Some((ground, ground.description.as_ref()?))) {
            about.push(if name == Some(&ground.name) { line.clone() } else { format!("{}: {line}", ground.name) });
        }
        let watches = |trigger: &&ArmedTrigger| {
            trigger.areas.iter().any(|area| area.contains(at))
                || token.is_some_and(|it| trigger.things.contains(&it.id))
        };
        about.extend(view.triggers.iter().filter(watches).map(|trigger| trigger.text.clone()));
        let name = name.or(ground.filter(|_| !about.is_empty()).map(|ground| &ground.name));
        let health = token.and_then(|token| token.hp.zip(token.max_hp)).map(|(hp, max)| format!("   {hp} / {max}"));
        let number = token.and_then(|token| token.number.filter(|_| token.creature)).map(|number| format!(" {number}"));
        Tooltip {
            title: name.map(|name| format!("{name}{}{}", number.unwrap_or_default(), health.unwrap_or_default())),
            about,
            figures: Vec::new(),
            line: line.filter(|(tone, _)| name.is_some() || *tone != Tone::Refusal),
        }
    }
}

fn about(view: &View, token: &Token) -> Vec<String> {
    let mut lines = Vec::from_iter(token.description.clone());
    lines.push(token.status.join(" · "));
    for effect in &token.effects {
        lines.push(
            effect.remaining.as_ref().map_or(effect.name.clone(), |remaining| format!("{} ({remaining})", effect.name)),
        );
    }
    // The party's view has nothing of what others carry.
    if !token.in_party() && !token.creature && !token.inventory.is_empty() {
        lines.push(tr!("Holds: %s", listed(token.inventory.iter().map(|item| &item.name))));
    }
    if token.hidden {
        lines.push(tr!("The party does not know of it"));
    }
    let others = view.things.iter().filter(|other| other.at == token.at && other.id != token.id);
    lines.extend(others.map(|other| tr!("Also here: %s", other.name)));
    lines.retain(|line| !line.is_empty());
    lines
}
