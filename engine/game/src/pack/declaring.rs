//! The functions of `rules` in Lua, which add to the declarations as a pack loads.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::value::StrDeserializer;

use super::declarations::Kind;
use super::fields::Field;
use super::formats::format;
use super::validate::Validator;
use super::{
    Action, Aim, Base, Content, Declarations, EventKind, Handler, Learning, Origin, Pack, Reach, Ruling, Word, Yaml,
};
use crate::grid::Diagonals;
use crate::name::{Name, Tags, is_id, qualify, title};
use crate::problem::{Problem, suggest};
use crate::value::{FunctionId, Value};

/// Fields of the engine's that API 1 did not begin with. A pack may have declared them for itself, and its meaning wins.
const YIELDED: [&str; 2] = ["background", "cover"];

/// One call of a `rules` function.
struct Call<'a> {
    arguments: &'a [Value],
    at: &'a Origin,
    packs: &'a [Arc<Pack>],
    problems: &'a mut Vec<Problem>,
}

impl Call<'_> {
    fn node(&self, index: usize) -> Yaml {
        Yaml::from_value(self.arguments.get(index).unwrap_or(&Value::Nil), self.at)
    }

    fn name(&self, index: usize) -> Result<Name, String> {
        let name = self.arguments.get(index).and_then(Value::as_str).filter(|text| is_id(text));
        name.map(Name::from)
            .ok_or_else(|| format!("argument {} must be a name of letters, digits and dashes", index + 1))
    }

    fn function(&self, index: usize) -> Result<FunctionId, String> {
        self.arguments
            .get(index)
            .and_then(Value::as_function)
            .ok_or_else(|| format!("argument {} must be a function", index + 1))
    }

    fn options(&mut self, index: usize, of: &str) -> Value {
        let node = self.node(index);
        Value::Map(Arc::new(Validator::new(&Content::default(), self.problems).record(&node, format(of), of)))
    }

    /// A handler's full id, if its pack is active. Like a patch, a change to an absent pack is skipped.
    fn handler_id(&self, id: &str) -> Option<Name> {
        let id = qualify(&self.at.pack(), id);
        self.packs.iter().any(|pack| id.split(':').next() == Some(&pack.id)).then(|| Name::from(&id))
    }
}

fn tags(list: &Value) -> Tags {
    let mut tags = Tags::default();
    for tag in list.items().iter().filter_map(Value::as_name) {
        tags.add(tag);
    }
    tags
}

impl Declarations {
    /// The functions of `rules` in Lua.
    pub const FUNCTIONS: [&str; 19] = [
        "action",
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
        let done = match function {
            "action" => self.action(call),
            "board" => self.board(call),
            "bot" => call.function(0).map(|bot| self.bots.push((bot, at.clone()))),
            "condition" => self.word(call, "condition"),
            "define" => {
                call.name(0).and(call.name(1)).map(|_| self.defined.push((call.node(0), call.node(1), call.node(2))))
            }
            "event" => self.word(call, "event"),
            "fields" => call.name(0).and_then(|name| self.add_fields(name, &call.node(1), call.problems)),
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

    /// Records who owns a name that all packs share.
    fn claim(&mut self, what: &'static str, name: Name, call: &Call, options: &Value) -> Result<(), String> {
        match self.owners.insert((what, name), call.at.clone()) {
            Some(first) if !options.get("replace").is_true() => {
                Err(format!("the {what} `{name}` is already declared at {first}"))
            }
            _ => Ok(()),
        }
    }

    fn kind(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, "rules.kind");
        self.claim("kind", name, call, &options)?;
        // API 1 did not begin with the kind `dice`, so a pack's own takes its place.
        if self.kinds.contains_key(&name) && name != "dice"
            || name == "patches"
            || name == "dungeon"
            || Base::ALL.iter().any(|base| base.is(&name))
        {
            return Err(format!("the engine keeps the name `{name}` for itself"));
        }
        let base = Base::ALL.into_iter().find(|base| base.is(options.get("base").as_str().unwrap_or("data")));
        self.add_kind(name, base.unwrap_or(Base::Data));
        let spec = call.node(1);
        self.kinds.entry(name).and_modify(|kind| {
            kind.defaults.extend(spec.find("defaults").cloned());
            kind.help = options.get("help").as_str().map(str::to_owned);
        });
        spec.find("fields").map_or(Ok(()), |fields| self.add_fields(name, fields, call.problems))
    }

    fn add_fields(&mut self, to: Name, fields: &Yaml, problems: &mut Vec<Problem>) -> Result<(), String> {
        let fields = Field::read_all(fields, problems);
        let is_group = to == "dungeon" || Base::ALL.iter().any(|base| base.is(&to));
        if !is_group && !self.kinds.contains_key(&to) {
            let bases = ["creature", "counter", "trap", "item", "thing", "dungeon"];
            return Err(format!(
                "unknown kind `{to}`{}",
                suggest(&to, self.kinds.keys().map(Name::as_str).chain(bases))
            ));
        }
        let kinds = self.kinds.iter_mut().filter(|(name, kind)| **name == to || kind.base.is(&to));
        let kinds: Vec<&mut Kind> = kinds.map(|(_, kind)| kind).collect();
        let groups = kinds.iter().flat_map(|kind| kind.base.groups()).copied().chain(is_group.then_some(to.as_str()));
        let engines: Vec<&str> = groups
            .flat_map(|group| format(group).keys().map(Name::as_str))
            .filter(|field| !YIELDED.contains(field))
            .chain(["is", "id", "at", "extends"])
            .collect();
        if let Some(name) = fields.keys().find(|name| engines.contains(&name.as_str())) {
            return Err(format!("the engine keeps the field `{name}` for itself"));
        }
        for kind in kinds {
            kind.fields.extend(fields.clone());
        }
        if is_group {
            self.groups.entry(to.to_string()).or_default().extend(fields);
        }
        Ok(())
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
        self.claim("hook", name, call, &options)?;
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
        let hook = self.hooks.find(call.name(0)?)?;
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

    fn action(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, "rules.action");
        self.claim("action", name, call, &options)?;
        if ["end-turn", "go-on", "retry", "give-up"].contains(&name.as_str()) {
            return Err(format!("the engine keeps the action `{name}` for itself"));
        }
        let text = |key: &str| options.get(key).as_str().map(str::to_owned);
        let function = |key: &str| options.get(key).as_function();
        let Some(run) = function("run") else { return Ok(()) };
        let mut own = tags(options.get("tags"));
        own.add(name);
        let walks = options.get("role").as_str() == Some("walk");
        if walks && options.get("target").as_str() != Some("square") {
            return Err("the action with the role `walk` needs `target = \"square\"`".into());
        }
        if walks {
            for other in &mut self.actions {
                other.walks = false;
            }
        }
        let replaced = self.actions.extract_if(.., |action| action.name == name).next();
        self.actions.push(Action {
            name,
            label: text("label").unwrap_or_else(|| title(&name)),
            help: text("help"),
            icon: text("icon"),
            tags: own,
            order: options.get("order").as_number().unwrap_or(100.0),
            aim: match options.get("target").as_str() {
                Some("thing") => Aim::Thing,
                Some(_) => Aim::Square,
                None => Aim::Nothing,
            },
            walks: walks || replaced.as_ref().is_some_and(|old| old.walks),
            optional: options.get("optional").is_true(),
            reach: match options.get("reach").as_str() {
                Some("touch") => Reach::Touch,
                Some(_) => Reach::Sight,
                None => Reach::Anywhere,
            },
            needs: tags(options.get("needs")),
            unavailable: text("unavailable"),
            offered: function("offered"),
            with: function("with"),
            targets: function("targets"),
            refuse: function("refuse"),
            verb: function("verb"),
            preview: function("preview"),
            allowance: function("allowance"),
            learning: match options.get("learn").as_str() {
                Some("once") => Learning::Once,
                Some("never") => Learning::Never,
                _ => Learning::Always,
            },
            run,
            at: call.at.clone(),
            replaced: replaced.map(Box::new),
        });
        self.actions.sort_by(|a, b| a.order.total_cmp(&b.order));
        Ok(())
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
        let ruling = Ruling { name, label: label.unwrap_or_else(|| title(&name)), help, icon, thing, square, run };
        match self.rulings.iter_mut().find(|known| known.name == name) {
            Some(known) => *known = ruling,
            None => self.rulings.push(ruling),
        }
        Ok(())
    }

    fn word(&mut self, call: &mut Call, what: &'static str) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, if what == "event" { "rules.event" } else { "rules.step" });
        self.claim(what, name, call, &options)?;
        let stage = match options.get("hook").as_name() {
            Some(hook) => Some(self.hooks.find_stage(self.hooks.find(hook)?, options.get("stage").as_name())?),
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
