//! The functions of `rules` in Lua, which add to the declarations as a pack loads.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::value::StrDeserializer;

use super::fields::Field;
use super::formats::format;
use super::validate::Validator;
use super::{Content, Declarations, EventKind, Handler, HookId, Origin, Pack, Ruling, Word, Yaml};
use crate::grid::Diagonals;
use crate::name::{Name, Tags, is_id, qualify, title};
use crate::problem::Problem;
use crate::value::{FunctionId, Value};

/// Where the editor lists a step, a condition or an event that gives no `order`.
const USUAL_ORDER: f64 = 100.0;

/// One call of a `rules` function.
pub(super) struct Call<'a> {
    pub(super) arguments: &'a [Value],
    pub(super) at: &'a Origin,
    pub(super) packs: &'a [Arc<Pack>],
    pub(super) problems: &'a mut Vec<Problem>,
}

impl Call<'_> {
    pub(super) fn node(&self, index: usize) -> Yaml {
        Yaml::from_value(self.arguments.get(index).unwrap_or(&Value::Nil), self.at)
    }

    pub(super) fn name(&self, index: usize) -> Result<Name, String> {
        let name = self.arguments.get(index).and_then(Value::as_str).filter(|text| is_id(text));
        name.map(Name::from)
            .ok_or_else(|| format!("argument {} must be a name of letters, digits and dashes", index + 1))
    }

    /// A name that may have its pack before it.
    pub(super) fn reference(&self, index: usize) -> Result<Name, String> {
        let text = self.arguments.get(index).and_then(Value::as_str).filter(|text| text.splitn(2, ':').all(is_id));
        text.map_or_else(|| self.name(index), |text| Ok(text.into()))
    }

    fn function(&self, index: usize) -> Result<FunctionId, String> {
        self.arguments
            .get(index)
            .and_then(Value::as_function)
            .ok_or_else(|| format!("argument {} must be a function", index + 1))
    }

    pub(super) fn options(&mut self, index: usize, of: &str) -> Value {
        let node = self.node(index);
        Value::Map(Arc::new(Validator::new(&Content::default(), self.problems).record(&node, format(of), of)))
    }

    /// A handler's full id, if its pack is active. Like a patch, a change to an absent pack is skipped.
    fn handler_id(&self, id: &str) -> Option<Name> {
        let id = qualify(&self.at.pack(), id);
        self.packs.iter().any(|pack| id.split(':').next() == Some(&pack.id)).then(|| Name::from(&id))
    }
}

pub(super) fn tags(list: &Value) -> Tags {
    let mut tags = Tags::default();
    for tag in list.items().iter().filter_map(Value::as_name) {
        tags.add(tag);
    }
    tags
}

impl Declarations {
    /// The functions of `rules` in Lua.
    pub const FUNCTIONS: [&str; 23] = [
        "action",
        "amend",
        "arena",
        "bestiary",
        "board",
        "bot",
        "condition",
        "define",
        "event",
        "fields",
        "fighting",
        "generator",
        "hook",
        "importer",
        "kind",
        "migration",
        "on",
        "remove",
        "report",
        "ruling",
        "state",
        "step",
        "worth",
    ];

    /// Carries out `rules.<function>(arguments)`, called at `at`.
    pub fn declare(
        &mut self,
        function: &str,
        arguments: &[Value],
        at: &Origin,
        packs: &[Arc<Pack>],
        problems: &mut Vec<Problem>,
    ) {
        let call = &mut Call { arguments, at, packs, problems };
        self.scopes.learn_packs(packs);
        let done = match function {
            "amend" => self.amend(call),
            "state" => self.state(call),
            "action" => self.action(call),
            "arena" => match arguments.first() {
                Some(Value::Map(keys)) => {
                    self.arena.extend((**keys).clone());
                    Ok(())
                }
                _ => Err("argument 1 must be some keys of a dungeon, such as { grid = \"hex-rows\" }".into()),
            },
            "bestiary" => call.function(0).map(|read| self.bestiary = Some(read)),
            "board" => self.board(call),
            "bot" => call.function(0).map(|bot| self.bots.push((bot, at.clone()))),
            "condition" => self.word(call, "condition"),
            "define" => call
                .reference(0)
                .and(call.name(1))
                .map(|_| self.defined.push((call.node(0), call.node(1), call.node(2)))),
            "event" => self.word(call, "event"),
            "fields" => self.fields(call),
            "fighting" => call.function(0).map(|fighting| self.fighting = Some(fighting)),
            "generator" => self.word(call, "generator"),
            "hook" => self.hook(call),
            "importer" => call.function(0).map(|importer| self.importer = Some(importer)),
            "kind" => self.kind(call),
            "migration" => self.migration(call),
            "on" => self.on(call),
            "remove" => self.displace(call, arguments.first().and_then(Value::as_str).unwrap_or_default()).map(drop),
            "report" => self.report(call),
            "ruling" => self.ruling(call),
            "worth" => call.function(0).map(|worth| self.worths.push((worth, at.clone()))),
            _ => self.word(call, "step"),
        };
        problems.extend(done.err().map(|message| at.problem(format!("rules.{function}: {message}"))));
    }

    /// Records a name that each pack may have for itself, and gives the key that it is kept under.
    pub(super) fn claim_own(
        &mut self,
        what: &'static str,
        name: Name,
        call: &Call,
        options: &Value,
    ) -> Result<Name, String> {
        let key = match options.get("replace").is_true() && (self.scopes.has(what, name) || name.contains(':')) {
            true => self.scopes.key(what, name, || Some(call.at.pack())),
            false => self.scopes.add(what, name, call.at.pack()),
        };
        self.claim(what, key, call, options).map(|()| key)
    }

    fn find_hook(&self, name: Name, call: &Call) -> Result<HookId, String> {
        self.hooks.find(self.scopes.key("hook", name, || Some(call.at.pack())))
    }

    /// Records who owns a name that all packs share. One that `yields` may be taken without `replace`.
    pub(super) fn claim(&mut self, what: &'static str, name: Name, call: &Call, options: &Value) -> Result<(), String> {
        let is_yielded = self.yielding.remove(&(what, name));
        if options.get("yields").is_true() {
            self.yielding.insert((what, name));
        }
        match self.owners.insert((what, name), call.at.clone()) {
            Some(first) if !is_yielded && !options.get("replace").is_true() => {
                Err(format!("the {what} `{name}` is already declared at {first}"))
            }
            _ => Ok(()),
        }
    }

    fn migration(&mut self, call: &mut Call) -> Result<(), String> {
        let text = |index: usize| call.arguments.get(index).and_then(Value::as_str);
        let version =
            text(0).and_then(|text| text.parse().ok()).ok_or("argument 1 must be a version such as \"1.2.0\"")?;
        let note = text(1).ok_or("argument 2 must be a line that tells the player what changes")?.to_owned();
        if let Some(pack) = call.packs.iter().find(|pack| pack.id == call.at.pack() && pack.version < version) {
            return Err(format!(
                "this pack's version is only {}, so a migration to {version} would never run",
                pack.version
            ));
        }
        self.migrations.push(super::declarations::Migration {
            version,
            note,
            run: call.function(2)?,
            at: call.at.clone(),
        });
        Ok(())
    }

    fn hook(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, "rules.hook");
        let name = self.claim_own("hook", name, call, &options)?;
        let stages = tags(options.get("stages"));
        let pure = tags(options.get("pure"));
        if self.hooks.find(name).is_ok() {
            return Err(format!("the hook `{name}` is the engine's own"));
        }
        if stages.iter().next().is_none() || pure.iter().any(|stage| !stages.has(stage)) {
            return Err("a hook needs at least one stage, and `pure` may name only its stages".into());
        }
        self.hooks.declare(
            name,
            options.get("help").as_str().unwrap_or_default(),
            stages.iter().map(|stage| (stage, pure.has(stage))),
        );
        Ok(())
    }

    fn on(&mut self, call: &mut Call) -> Result<(), String> {
        let hook = self.find_hook(call.reference(0)?, call)?;
        let (filter, function) = match call.function(1) {
            Ok(function) => (Value::Nil, function),
            Err(_) => (call.options(1, "rules.on"), call.function(2)?),
        };
        let stage = self.hooks.find_stage(hook, filter.get("stage").as_name())?;
        let mut id = filter.get("id").as_str().and_then(|id| call.handler_id(id));
        if let Some(id) = id {
            self.claim("handler", id, call, &filter)?;
        }
        if let Some(old) = filter.get("replaces").as_str() {
            let Some(old) = self.displace(call, old)? else { return Ok(()) };
            id = Some(old);
        }
        let [tags, actor, target] = ["tag", "actor", "target"].map(|key| tags(filter.get(key)));
        let priority = filter.get("priority").as_number().unwrap_or(0.0);
        let (at, displaced_by) = (call.at.clone(), Vec::new());
        self.hooks.add(stage, Handler { function, tags, actor, target, priority, id, at, displaced_by });
        Ok(())
    }

    fn displace(&mut self, call: &mut Call, id: &str) -> Result<Option<Name>, String> {
        let Some(id) = call.handler_id(id) else { return Ok(None) };
        call.problems.extend(self.hooks.remove(id, call.at)?);
        Ok(Some(id))
    }

    fn report(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, "rules.report");
        self.claim("kind of event", name, call, &options)?;
        if self.event_kinds.contains_key(&name) && !options.get("replace").is_true() {
            return Err(format!("the kind `{name}` is the engine's own; say `replace = true` to change it"));
        }
        let word = |key: &str| options.get(key).as_str().map(StrDeserializer::<serde::de::value::Error>::new);
        let kind = EventKind {
            style: word("style").and_then(|word| Deserialize::deserialize(word).ok()).unwrap_or_default(),
            animation: word("animation").and_then(|word| Deserialize::deserialize(word).ok()).unwrap_or_default(),
            audience: word("audience").and_then(|word| Deserialize::deserialize(word).ok()).unwrap_or_default(),
            journal: options.get("journal").is_true(),
            halts: options.get("halts").is_true(),
        };
        self.event_kinds.insert(name, kind);
        Ok(())
    }

    fn ruling(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, "rules.ruling");
        self.claim("ruling", name, call, &options)?;
        let Some(run) = options.get("run").as_function() else { return Ok(()) };
        let [label, help, icon] = ["label", "help", "icon"].map(|key| options.get(key).as_str().map(str::to_owned));
        let [thing, square] = ["thing", "square"].map(|key| options.get(key).is_true());
        let (needs, with) = (tags(options.get("needs")), options.get("with").as_function());
        let ruling =
            Ruling { name, label: label.unwrap_or_else(|| title(&name)), help, icon, thing, square, needs, with, run };
        match self.rulings.iter_mut().find(|known| known.name == name) {
            Some(known) => *known = ruling,
            None => self.rulings.push(ruling),
        }
        Ok(())
    }

    fn word(&mut self, call: &mut Call, what: &'static str) -> Result<(), String> {
        let options = call.options(1, if what == "event" { "rules.event" } else { "rules.step" });
        let name = if options.get("replace").is_true() { call.reference(0)? } else { call.name(0)? };
        let name = match what {
            "generator" => self.claim(what, name, call, &options).map(|()| name)?,
            _ => self.claim_own(what, name, call, &options)?,
        };
        let stage = match options.get("hook").as_name() {
            Some(hook) => Some(self.hooks.find_stage(self.find_hook(hook, call)?, options.get("stage").as_name())?),
            None => None,
        };
        if stage.is_some_and(|stage| self.hooks.stage(stage).pure) {
            return Err("a trigger changes the game, so it cannot follow a stage that is run as a preview".into());
        }
        let words = match what {
            "event" => &mut self.trigger_events,
            "condition" => &mut self.conditions,
            "generator" => &mut self.generators,
            _ => &mut self.steps,
        };
        let word = Word {
            at: call.at.clone(),
            help: options.get("help").as_str().map(Arc::from),
            wording: options.get("wording").as_str().map(Arc::from),
            keywords: options.get("keywords").as_str().map(Arc::from),
            order: options.get("order").as_number().unwrap_or(USUAL_ORDER),
            value: call.node(1).find("value").map(|value| Field::read(value, call.problems)),
            role: options.get("role").as_name(),
            function: options.get("run").as_function().or(options.get("matches").as_function()),
            stage,
            replaced: words.remove(&name).map(Box::new),
        };
        words.insert(name, word);
        Ok(())
    }

    fn board(&mut self, call: &mut Call) -> Result<(), String> {
        let options = call.options(0, "rules.board");
        self.geometry.cut_corners = options.get("cut_corners").is_true();
        self.geometry.diagonals = match options.get("diagonals").as_str() {
            Some("alternate") => Diagonals::Alternate,
            Some("double") => Diagonals::Double,
            Some("never") => Diagonals::Never,
            _ => Diagonals::Equal,
        };
        if let sizes @ [_, ..] = options.get("die_sizes").items() {
            self.die_sizes = sizes.iter().filter_map(Value::as_whole).map(|faces| faces as u32).collect();
            if !self.die_sizes.is_sorted() {
                return Err("`die_sizes` must go from the smallest die to the largest".into());
            }
        }
        Ok(())
    }
}
