//! `rules.kind`, `rules.fields` and `rules.state`: what definitions and things may hold.

use super::declaring::Call;
use super::fields::{Field, Schema};
use super::formats::format;
use super::{Base, Declarations};
use crate::name::Name;
use crate::problem::suggest;

/// Fields of the engine's that API 1 did not begin with. A pack may have declared them for itself, and its meaning wins.
const YIELDED: [&str; 16] = [
    "ambience",
    "background",
    "blind",
    "blindsight",
    "cover",
    "darkvision",
    "flies",
    "grid",
    "keywords",
    "light",
    "melee_reach",
    "music",
    "rooms",
    "squeezes",
    "tremorsense",
    "unplayed",
];

impl Declarations {
    pub(super) fn kind(&mut self, call: &mut Call) -> Result<(), String> {
        let name = call.name(0)?;
        let options = call.options(1, "rules.kind");
        if ["effects", "patches", "dungeon"].contains(&name.as_str()) || Base::ALL.iter().any(|base| base.is(&name)) {
            return Err(format!("the engine keeps the name `{name}` for itself"));
        }
        let name = self.claim_own("kind", name, call, &options)?;
        let base = Base::ALL.into_iter().find(|base| base.is(options.get("base").as_str().unwrap_or("data")));
        self.add_kind(name, base.unwrap_or(Base::Data));
        let spec = call.node(1);
        self.kinds.entry(name).and_modify(|kind| {
            kind.defaults.extend(spec.find("defaults").cloned());
            kind.help = options.get("help").as_str().map(str::to_owned);
        });
        let fields = spec.find("fields").map(|fields| Field::read_all(fields, call.problems));
        self.add_fields(name, fields.unwrap_or_default(), call)
    }

    pub(super) fn fields(&mut self, call: &mut Call) -> Result<(), String> {
        let to = self.scopes.key("kind", call.reference(0)?, || Some(call.at.pack()));
        self.add_fields(to, Field::read_all(&call.node(1), call.problems), call)
    }

    /// State with a default is a field as well, so that things start with it and gear can modify it.
    pub(super) fn state(&mut self, call: &mut Call) -> Result<(), String> {
        let to = self.scopes.key("kind", call.reference(0)?, || Some(call.at.pack()));
        let mut fields = Field::read_all(&call.node(1), call.problems);
        for (name, field) in &fields {
            let earlier = self.state.get(name).map(|(_, at)| at).or(self.owners.get(&("field", *name)));
            if let Some(at) = earlier.filter(|at| at.pack() != call.at.pack()) {
                return Err(format!("`{}` already keeps `{name}` on things, at {at}; choose another name", at.pack()));
            } else if ["thing", "creature"].iter().any(|group| format(group).contains_key(name)) {
                return Err(format!("the engine keeps the field `{name}` for itself"));
            }
            self.state.insert(*name, (field.clone(), call.at.clone()));
        }
        fields.retain(|_, field| field.default.is_some());
        self.add_fields(to, fields, call)
    }

    fn add_fields(&mut self, to: Name, fields: Schema, call: &mut Call) -> Result<(), String> {
        let is_group = to == "dungeon" || Base::ALL.iter().any(|base| base.is(&to));
        if !is_group && !self.kinds.contains_key(&to) {
            let bases = ["creature", "counter", "trap", "item", "thing", "dungeon"];
            return Err(format!(
                "unknown kind `{to}`{}",
                suggest(&to, self.kinds.keys().map(Name::as_str).chain(bases))
            ));
        }
        let is_meant = |name: &Name, base: Base| *name == to || base.is(&to);
        let bases = self.kinds.iter().filter(|(name, kind)| is_meant(name, kind.base)).map(|(_, kind)| kind.base);
        let groups: Vec<&str> = bases.flat_map(Base::groups).copied().chain(is_group.then_some(to.as_str())).collect();
        for name in fields.keys() {
            let is_engines = groups.iter().any(|group| format(group).contains_key(name));
            if ["is", "id", "at", "extends"].contains(&name.as_str()) || is_engines && !YIELDED.contains(&name.as_str())
            {
                return Err(format!("the engine keeps the field `{name}` for itself"));
            } else if is_engines {
                self.yield_field(*name, call);
            }
            if groups.contains(&"thing") {
                self.note_field(*name, call);
            }
        }
        for (_, kind) in self.kinds.iter_mut().filter(|(name, kind)| is_meant(name, kind.base)) {
            kind.fields.extend(fields.clone());
        }
        if is_group {
            self.groups.entry(to.to_string()).or_default().extend(fields);
        }
        Ok(())
    }

    fn yield_field(&mut self, name: Name, call: &mut Call) {
        if !self.has_yielded(name) && !["background", "cover", "keywords"].contains(&name.as_str()) {
            let cause = format!(
                "since this declares `{name}`, the engine's own `{name}` does nothing; to have that, do not declare it"
            );
            call.problems.push(call.at.problem(cause).warning());
        }
        self.yielded.push(name);
    }

    /// Only a warning, since the other pack may have declared its state after this one was written.
    fn note_field(&mut self, name: Name, call: &mut Call) {
        self.owners.entry(("field", name)).or_insert_with(|| call.at.clone());
        let kept = self.state.get(&name).filter(|(field, at)| field.default.is_none() && at.pack() != call.at.pack());
        if let Some((_, at)) = kept {
            let cause = format!("`{}` keeps its own `{name}` on things, at {at}, and will change this one", at.pack());
            call.problems.push(call.at.problem(cause).warning());
        }
    }
}
