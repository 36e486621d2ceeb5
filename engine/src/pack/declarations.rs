//! What packs declare in Lua: kinds, hooks, handlers, actions, and the words of triggers.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fields::{Field, Schema};
use super::formats::format;
use super::hooks::Hooks;
use super::validate::Validator;
use super::{Content, Handler, Node, Origin, Pack, StageId};
use crate::grid::{Diagonals, Geometry};
use crate::name::{Name, Tags, is_id, qualify, title};
use crate::problem::{Problem, suggest};
use crate::value::{FunctionId, Value};

/// What the engine takes a kind's definitions for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Creature,
    Counter,
    Trap,
    Item,
    Terrain,
    Effect,
    Data,
}

impl Base {
    const ALL: [Base; 7] =
        [Base::Creature, Base::Counter, Base::Trap, Base::Item, Base::Terrain, Base::Effect, Base::Data];

    /// The groups of fields that it has, its own last.
    fn groups(self) -> &'static [&'static str] {
        match self {
            Base::Creature => &["definition", "thing", "creature"],
            Base::Counter => &["definition", "thing", "counter"],
            Base::Trap => &["definition", "thing", "trap"],
            Base::Item => &["definition", "thing", "item"],
            Base::Terrain => &["definition", "terrain"],
            Base::Effect => &["definition", "effect"],
            Base::Data => &["definition", "data"],
        }
    }

    pub fn is(self, group: &str) -> bool {
        self.groups().contains(&group)
    }
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub base: Base,
    pub fields: Schema,
    /// Values that its definitions start from, in the order given.
    pub defaults: Vec<Node>,
}

/// A trigger's step, condition or event.
#[derive(Clone, Debug)]
pub struct Word {
    pub help: Option<Arc<str>>,
    pub value: Option<Field>,
    pub role: Option<Name>,
    pub function: Option<FunctionId>,
    /// For an event: the stage that it follows.
    pub stage: Option<StageId>,
}

pub type Words = BTreeMap<Name, Word>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Nothing,
    Thing,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    Touch,
    Sight,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub name: Name,
    pub label: String,
    pub help: Option<String>,
    pub icon: Option<String>,
    pub tags: Tags,
    pub order: f64,
    pub aim: Aim,
    /// It may also be taken with no target.
    pub optional: bool,
    pub reach: Reach,
    /// Tags that its target must have.
    pub needs: Tags,
    /// Why it is greyed out when it has no target. Without this it is then not shown at all.
    pub unavailable: Option<String>,
    pub offered: Option<FunctionId>,
    pub with: Option<FunctionId>,
    pub targets: Option<FunctionId>,
    pub refuse: Option<FunctionId>,
    pub verb: Option<FunctionId>,
    pub preview: Option<FunctionId>,
    pub run: FunctionId,
}

#[derive(Clone, Debug)]
pub struct Declarations {
    pub kinds: BTreeMap<Name, Kind>,
    /// Fields that packs added to a whole base, or to dungeons.
    groups: BTreeMap<String, Schema>,
    pub hooks: Hooks,
    pub actions: Vec<Action>,
    pub steps: Words,
    pub conditions: Words,
    pub events: Words,
    pub generators: Words,
    /// Definitions written in Lua: kind, name and fields.
    pub defined: Vec<(Node, Node, Node)>,
    pub bot: Option<FunctionId>,
    pub geometry: Geometry,
    pub die_sizes: Vec<u32>,
    /// Who declared each shared name, to report a clash.
    owners: BTreeMap<(&'static str, Name), Origin>,
}

impl Default for Declarations {
    fn default() -> Declarations {
        let mut declared = Declarations {
            kinds: BTreeMap::new(),
            groups: BTreeMap::new(),
            hooks: Hooks::default(),
            actions: Vec::new(),
            steps: Words::new(),
            conditions: Words::new(),
            events: Words::new(),
            generators: Words::new(),
            defined: Vec::new(),
            bot: None,
            geometry: Geometry::default(),
            die_sizes: vec![4, 6, 8, 10, 12],
            owners: BTreeMap::new(),
        };
        declared.add_kind("terrain".into(), Base::Terrain);
        declared.add_kind("effects".into(), Base::Effect);
        declared
    }
}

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
    fn node(&self, index: usize) -> Node {
        Node::from_value(self.arguments.get(index).unwrap_or(&Value::Nil), self.at)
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
    list.items().iter().filter_map(Value::as_name).for_each(|tag| tags.add(tag));
    tags
}

impl Declarations {
    /// The functions of `rules` in Lua.
    pub const FUNCTIONS: [&str; 13] = [
        "action",
        "board",
        "bot",
        "condition",
        "define",
        "event",
        "fields",
        "generator",
        "hook",
        "kind",
        "on",
        "remove",
        "step",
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
            "bot" => call.function(0).map(|bot| self.bot = Some(bot)),
            "condition" => self.word(call, "condition"),
            "define" => {
                call.name(0).and(call.name(1)).map(|_| self.defined.push((call.node(0), call.node(1), call.node(2))))
            }
            "event" => self.word(call, "event"),
            "fields" => call.name(0).and_then(|name| self.add_fields(name, &call.node(1), call.problems)),
            "generator" => self.word(call, "generator"),
            "hook" => self.hook(call),
            "kind" => self.kind(call),
            "on" => self.on(call),
            "remove" => self.displace(call, arguments.first().and_then(Value::as_str).unwrap_or_default()).map(drop),
            _ => self.word(call, "step"),
        };
        problems.extend(done.err().map(|message| at.problem(format!("rules.{function}: {message}"))));
    }

    /// Whether a kind is the one wanted, or has the base that is.
    pub fn kind_is(&self, kind: Name, wanted: Name) -> bool {
        kind == wanted || self.kinds.get(&kind).is_some_and(|kind| kind.base.is(&wanted))
    }

    /// The engine's fields of a base or of dungeons, with those that packs added.
    pub fn group(&self, name: &str) -> Schema {
        format(name)
            .iter()
            .chain(self.groups.get(name).into_iter().flatten())
            .map(|(name, field)| (*name, field.clone()))
            .collect()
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

    fn add_kind(&mut self, name: Name, base: Base) {
        let fields = base.groups().iter().flat_map(|group| self.group(group)).collect();
        self.kinds.insert(name, Kind { base, fields, defaults: Vec::new() });
    }

    fn kind(&mut self, call: &mut Call) -> Result<(), String> {
        let (name, options) = (call.name(0)?, call.options(1, "rules.kind"));
        self.claim("kind", name, call, &options)?;
        if self.kinds.contains_key(&name)
            || name == "patches"
            || name == "dungeon"
            || Base::ALL.iter().any(|base| base.is(&name))
        {
            return Err(format!("the engine keeps the name `{name}` for itself"));
        }
        let base = Base::ALL.into_iter().find(|base| base.is(options.get("base").as_str().unwrap_or("data")));
        self.add_kind(name, base.unwrap_or(Base::Data));
        let spec = call.node(1);
        self.kinds.entry(name).and_modify(|kind| kind.defaults.extend(spec.get("defaults").cloned()));
        spec.get("fields").map_or(Ok(()), |fields| self.add_fields(name, fields, call.problems))
    }

    fn add_fields(&mut self, to: Name, fields: &Node, problems: &mut Vec<Problem>) -> Result<(), String> {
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
        kinds.into_iter().for_each(|kind| kind.fields.extend(fields.clone()));
        if is_group {
            self.groups.entry(to.to_string()).or_default().extend(fields);
        }
        Ok(())
    }

    fn hook(&mut self, call: &mut Call) -> Result<(), String> {
        let (name, options) = (call.name(0)?, call.options(1, "rules.hook"));
        self.claim("hook", name, call, &options)?;
        let (stages, pure) = (tags(options.get("stages")), tags(options.get("pure")));
        if self.hooks.find(name).is_ok() {
            return Err(format!("the hook `{name}` is the engine's own"));
        }
        if stages.iter().next().is_none() || pure.iter().any(|stage| !stages.has(stage)) {
            return Err("a hook needs at least one stage, and `pure` may name only its stages".into());
        }
        self.hooks.declare(name, stages.iter().map(|stage| (stage, pure.has(stage))));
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
        self.hooks.add(stage, Handler { function, tags, actor, target, priority, id, at: call.at.clone() });
        Ok(())
    }

    fn displace(&mut self, call: &mut Call, id: &str) -> Result<Option<Name>, String> {
        let Some(id) = call.handler_id(id) else { return Ok(None) };
        call.problems.extend(self.hooks.remove(id, call.at)?);
        Ok(Some(id))
    }

    fn action(&mut self, call: &mut Call) -> Result<(), String> {
        let (name, options) = (call.name(0)?, call.options(1, "rules.action"));
        self.claim("action", name, call, &options)?;
        if ["end-turn", "go-on", "retry", "give-up"].contains(&name.as_str()) {
            return Err(format!("the engine keeps the action `{name}` for itself"));
        }
        let text = |key: &str| options.get(key).as_str().map(str::to_owned);
        let function = |key: &str| options.get(key).as_function();
        let Some(run) = function("run") else { return Ok(()) };
        let mut own = tags(options.get("tags"));
        own.add(name);
        self.actions.retain(|action| action.name != name);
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
            run,
        });
        self.actions.sort_by(|a, b| a.order.total_cmp(&b.order));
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
        let word = Word {
            help: options.get("help").as_str().map(Arc::from),
            value: call.node(1).get("value").map(|value| Field::read(value, call.problems)),
            role: options.get("role").as_name(),
            function: options.get("run").as_function().or(options.get("matches").as_function()),
            stage,
        };
        match what {
            "event" => self.events.insert(name, word),
            "condition" => self.conditions.insert(name, word),
            "generator" => self.generators.insert(name, word),
            _ => self.steps.insert(name, word),
        };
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
