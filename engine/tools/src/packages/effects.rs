//! What a pack does to a game, found by loading it.

use std::collections::BTreeMap;

use delvekit_game::game::{Loader, Request};
use delvekit_game::language::translate_label;
use delvekit_game::name::title;
use delvekit_game::pack::Library;
use delvekit_game::problem::Problem;
use delvekit_game::tr;

/// What a pack adds to a game or changes in it, in words for a player who is choosing packs.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Why it cannot be played.
    pub errors: Vec<Problem>,
    /// Each a heading, and what comes under it.
    pub changes: Vec<(String, Vec<String>)>,
}

/// Loads and checks a pack, which runs its scripts. If it cannot load there are errors, and no changes.
pub fn effects(library: &Library, id: &str) -> Effects {
    let request = Request::new(id);
    let errors = crate::check::check(library, &request).into_iter().filter(Problem::is_error).collect();
    Effects { errors, changes: changes(library, &request).unwrap_or_default() }
}

fn changes(library: &Library, request: &Request) -> Option<Vec<(String, Vec<String>)>> {
    let (pack, content) = Loader::content(library, request).ok()?;
    let is_own = |at: &delvekit_game::pack::Origin| at.pack() == pack.id;
    let hooked = content.declared.hooks.all().iter().filter_map(|hook| {
        let count = hook.stages.iter().flat_map(|stage| stage.standing()).filter(|handler| is_own(&handler.at)).count();
        (count > 0).then(|| format!("{} ({count})", hook.name))
    });
    let mut kinds: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for def in content
        .kinds_by_id
        .keys()
        .filter_map(|id| content.def(*id))
        .filter(|def| def.origin.as_ref().is_some_and(is_own))
    {
        let names = kinds.entry(tr!("New %s", translate_label(&title(&def.kind)).to_lowercase())).or_default();
        names.extend(Some(def.name.to_string()).filter(|name| !names.contains(name)));
    }
    let own_actions = content.declared.owned_by(pack.id, "action");
    let actions = content.declared.actions.iter().filter(|action| own_actions.contains(&action.name));
    let all = [
        (tr!("Has rules about"), hooked.collect()),
        (tr!("Changes"), super::cards::patches(&pack).iter().map(|id| title(id)).collect()),
        (tr!("Actions"), actions.map(|action| action.label.to_string()).collect()),
    ];
    Some(all.into_iter().chain(kinds).filter(|(_, names)| !names.is_empty()).collect())
}
