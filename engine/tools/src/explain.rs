//! How the active packs fit together: their order, their patches, and the order of their handlers.

use delvekit_game::game::{Loader, Request};
use delvekit_game::name::{Name, Tags, qualify};
use delvekit_game::pack::{Content, Handler, Library, Origin, Pack};
use delvekit_game::problem::{Problem, Problems};
use serde::Serialize;

/// What loads, what is patched and which handlers run, for one pack and all that is active with it.
#[derive(Debug, Serialize)]
pub struct Explanation {
    /// The active packs, in load order.
    pub order: Vec<Loaded>,
    /// In the order that they are applied, so of two that set one field the later wins.
    pub patches: Vec<Patch>,
    /// Handlers that a later pack has replaced or removed.
    pub displaced: Vec<Displaced>,
    /// By hook and stage, in the order that they run.
    pub handlers: Vec<Hooked>,
}

/// A line of one of a pack's files.
#[derive(Debug, Serialize)]
pub struct Place {
    /// The id of the pack that has the file.
    pub pack: Name,
    /// The file's path, as a problem would show it.
    pub file: String,
    /// The line's number, counted from 1.
    pub line: u32,
}

/// One active pack.
#[derive(Debug, Serialize)]
pub struct Loaded {
    /// The id by which other packs name it.
    pub id: Name,
    /// The version that was loaded, such as `1.2.0`.
    pub version: String,
    /// Whether it is the rule set.
    pub ruleset: bool,
    /// Its folder or zip, unless it is built in.
    pub path: Option<String>,
    /// The active packs that it requires or follows.
    pub after: Vec<Name>,
}

/// One change that a pack makes to a definition, under `patches`.
#[derive(Debug, Serialize)]
pub struct Patch {
    /// The full `pack:id` of the definition that is changed.
    pub id: String,
    /// The keys that the patch has, as they are written.
    pub fields: Vec<String>,
    /// False if the pack that it patches is not active.
    pub applied: bool,
    /// Where the patch is written.
    #[serde(flatten)]
    pub by: Place,
}

/// A handler that does not run, because it has been replaced or removed.
#[derive(Debug, Serialize)]
pub struct Displaced {
    /// The id that the handler was registered with.
    pub id: Name,
    /// Where it was replaced or removed.
    #[serde(flatten)]
    pub by: Place,
}

/// A handler that is in force, with its filters.
#[derive(Debug, Serialize)]
pub struct Hooked {
    /// The name of the hook that it handles.
    pub hook: Name,
    /// The stage of that hook at which it runs.
    pub stage: Name,
    /// Lower priorities run first, and equal ones in the order that they were registered.
    pub priority: f64,
    /// The id by which another pack can replace or remove it, if it has one.
    pub id: Option<Name>,
    /// The tags that the event must all have. Empty if any event will do.
    pub tag: Vec<Name>,
    /// The tags that the event's actor must all have.
    pub actor: Vec<Name>,
    /// The tags that the event's target must all have.
    pub target: Vec<Name>,
    /// It is of the pack that was asked about.
    pub own: bool,
    /// Where it is registered.
    #[serde(flatten)]
    pub at: Place,
}

fn place(at: &Origin) -> Place {
    Place { pack: at.pack(), file: at.source.shown.clone(), line: at.line }
}

/// With a `hook`, only its handlers are given.
pub fn explain(library: &Library, request: &Request, hook: Option<&str>) -> Result<Explanation, Problems> {
    let (pack, content) = Loader::content(library, request)?;
    let hooks = &content.declared.hooks;
    let is_active = |id: &str| content.pack(id.into()).is_some();
    let key = |name: &str| content.declared.scopes.key("hook", name.into(), || Some(pack.id));
    let only = hook.map(|name| hooks.find(key(name)).map_err(|cause| Box::new(Problem::new(cause)))).transpose()?;
    let loaded = |pack: &std::sync::Arc<Pack>| Loaded {
        id: pack.id,
        version: pack.version.to_string(),
        ruleset: pack.ruleset,
        path: (!pack.files.built_in).then(|| pack.files.root.display().to_string()),
        after: pack.requires.iter().chain(&pack.optional).map(|other| other.id).filter(|id| is_active(id)).collect(),
    };
    let patches = content.patches.iter().map(|(key, patch)| {
        let id = qualify(&key.at.pack(), key.as_written());
        let fields = patch.pairs().into_iter();
        let applied = id.split(':').next().is_some_and(is_active);
        Patch { id, fields: fields.map(|(key, _)| key.as_written().to_owned()).collect(), applied, by: place(&key.at) }
    });
    Ok(Explanation {
        order: content.packs.iter().map(loaded).collect(),
        patches: patches.collect(),
        displaced: hooks.displaced.iter().map(|(id, at)| Displaced { id: *id, by: place(at) }).collect(),
        handlers: handlers(&content, pack.id)
            .filter(|one| only.is_none_or(|only| hooks.hook(only).name == one.hook))
            .collect(),
    })
}

fn handlers(content: &Content, own: Name) -> impl Iterator<Item = Hooked> {
    let stages =
        content.declared.hooks.all().iter().flat_map(|hook| hook.stages.iter().map(|stage| (hook.name, stage)));
    stages.flat_map(move |(hook, stage)| {
        stage.standing().map(move |Handler { tags, actor, target, priority, id, at, .. }| {
            let [tag, actor, target] = [tags, actor, target].map(|tags: &Tags| tags.iter().collect());
            Hooked {
                hook,
                stage: stage.name,
                priority: *priority,
                id: *id,
                tag,
                actor,
                target,
                own: at.pack() == own,
                at: place(at),
            }
        })
    })
}
