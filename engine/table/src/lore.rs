//! What a player has seen of a sort of creature. It is read from that player's own story, so it can tell nothing more.

use delvekit_game::game::{Game, Token, View, hosting};
use delvekit_game::language::listed;
use delvekit_game::rules::{Adjustment, Event};
use delvekit_game::tr;

/// How many of each are named.
const MOST: usize = 4;

fn lessens(adjustment: &Adjustment) -> bool {
    match adjustment.change.as_str() {
        "multiply" => adjustment.value < 1.0,
        "add" => adjustment.value < 0.0 && adjustment.dice.is_none(),
        change => change == "immune",
    }
}

/// The latest few, each once.
fn latest(all: impl DoubleEndedIterator<Item = String>) -> String {
    let mut kept: Vec<String> = Vec::new();
    for one in all.rev() {
        if kept.len() < MOST && !kept.contains(&one) {
            kept.push(one);
        }
    }
    listed(kept)
}

/// What those like a creature have been seen to use, and to shrug off. `plain` is what anyone can see that it has.
pub(crate) fn lore(game: &Game, view: &View, story: &[Event], token: &Token, plain: &[&str]) -> Vec<(String, String)> {
    let is_alike =
        |id: &Option<String>| id.as_deref().and_then(|id| view.thing(id)).is_some_and(|it| it.is == token.is);
    let used =
        story.iter().filter(|event| event.roll.is_none() && event.animation == delvekit_game::pack::Animation::Spell);
    let used = used.filter(|event| is_alike(&event.actor));
    let used = used.filter_map(|event| Some(hosting::definition(game, event.with.as_deref()?)?.0));
    let hits = story.iter().filter(|event| event.health.is_some() && is_alike(&event.target));
    let resisted = hits.flat_map(|hit| &hit.adjustments).filter(|it| lessens(it));
    let lines = [
        (tr!("Has used"), latest(used.filter(|name| !plain.contains(&name.as_str())))),
        (tr!("Took less"), latest(resisted.map(|it| format!("{} {}", it.figure(), it.label)))),
    ];
    lines.into_iter().filter(|(_, all)| !all.is_empty()).collect()
}
