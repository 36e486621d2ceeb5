//! `rules.action` and `rules.amend`.

use super::declaring::{Call, tags};
use super::{Action, Aim, Declarations, Learning, Reach};
use crate::name::{Name, title};
use crate::problem::suggest;
use crate::value::Value;

impl Declarations {
    pub(super) fn action(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, "rules.action");
        self.claim("action", name, call, &options)?;
        self.add_action(name, &options, call)
    }

    /// Declares an action again, with some of its options changed.
    pub(super) fn amend(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let names = || self.actions.iter().map(|action| action.name);
        let earlier = self.actions.iter().find(|action| action.name == name);
        let earlier = earlier.ok_or_else(|| format!("unknown action `{name}`{}", suggest(&name, names())))?;
        let Some(Value::Map(changes)) = call.arguments.get(1) else {
            return Err("argument 2 must be the options to change, such as { label = \"Strike\" }".into());
        };
        let all = earlier.options.iter().chain(changes.iter()).map(|(key, value)| (*key, value.clone()));
        let arguments = [Value::Map(std::sync::Arc::new(all.collect()))];
        let call = &mut Call { arguments: &arguments, at: call.at, packs: call.packs, problems: call.problems };
        self.add_action(name, &call.options(0, "rules.action"), call)
    }

    fn add_action(&mut self, name: Name, options: &Value, call: &Call) -> Result<(), String> {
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
                Some("melee") => Reach::Melee,
                Some(_) => Reach::Sight,
                None => Reach::Anywhere,
            },
            has: tags(options.get("has")),
            needs: tags(options.get("needs")),
            unavailable: text("unavailable"),
            is_removed: *options.get("offered") == Value::Flag(false),
            options: options.fields().clone(),
            offered: function("offered"),
            with: function("with"),
            targets: function("targets"),
            refuse: function("refuse"),
            verb: function("verb"),
            remark: function("remark"),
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
}
