//! Turns YAML into values by their declared types, collecting every problem on the way.

use std::sync::Arc;

use super::declarations::Words;
use super::fields::{Field, Schema, Type};
use super::file_names::is_sound;
use super::formats::format;
use super::mention::{Mention, Mentioned};
use super::scalars::{flag, number};
use super::yaml::{Shape, untyped};
use super::{Content, Origin, Yaml};
use crate::grid::{Rect, Square};
use crate::limits;
use crate::name::{Name, id_rule, is_id, name, qualify};
use crate::problem::{Problem, suggest};
use crate::value::{Fields, Value, field};

/// Checks YAML against declared types and turns it into values, going on after a problem so as to find them all.
pub struct Validator<'a> {
    content: &'a Content,
    /// The caller's list, which each problem is added to.
    pub problems: &'a mut Vec<Problem>,
    /// What the values checked so far refer to, for the caller to check once a whole dungeon is known.
    pub mentions: Vec<Mention>,
    role: Option<Name>,
}

/// A value, or `None` once its problem has been noted.
type Checked<T = Value> = Option<T>;

impl<'a> Validator<'a> {
    /// A validator that looks up ids, steps and pictures in `content`, and adds what is wrong to `problems`.
    pub fn new(content: &'a Content, problems: &'a mut Vec<Problem>) -> Validator<'a> {
        Validator { content, problems, mentions: Vec::new(), role: None }
    }

    /// Notes a problem and returns `None`. Past the limit on problems, it notes only that there are too many.
    pub fn fail<T>(&mut self, at: &Origin, message: impl Into<String>) -> Checked<T> {
        match self.problems.len() {
            ..limits::PROBLEMS => self.problems.push(at.problem(message)),
            _ if self.problems.last() == Some(&Problem::too_many()) => {}
            _ => self.problems.push(Problem::too_many()),
        }
        None
    }

    /// Reports an unknown word, unless a file that could not be read may well have defined it.
    pub fn unknown<T, S: AsRef<str>>(
        &mut self,
        node: &Yaml,
        what: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Checked<T> {
        let word = node.as_written();
        if self.problems.len() >= limits::PROBLEMS {
            return self.fail(&node.at, "");
        }
        if self.content.unread.iter().any(|source| source.text.contains(crate::name::bare(word))) {
            return None;
        }
        self.fail(&node.at, format!("unknown {what} `{word}`{}", suggest(word, known)))
    }

    fn expected<T>(&mut self, node: &Yaml, label: &str, wanted: &str) -> Checked<T> {
        self.fail(&node.at, format!("`{label}` must be {wanted}, not {}", node.describe()))
    }

    fn mention(&mut self, node: &Yaml, what: Mentioned) {
        self.mentions.push(Mention { what, at: node.at.clone(), role: self.role });
    }

    /// Whether a value is sound, and refers to nothing of any one dungeon.
    pub fn is_portable(&mut self, node: &Yaml, field: &Field) -> bool {
        let before = (self.problems.len(), self.mentions.len());
        self.value(node, field, "");
        let is_local = |mention: &Mention| match &mention.what {
            Mentioned::Thing(id) => !super::CONTEXT_WORDS.contains(&id.as_str()),
            Mentioned::Placement(fields) => fields.contains_key(&name!("at")),
            other => matches!(other, Mentioned::Region(_) | Mentioned::Puzzle(_) | Mentioned::Squares(_)),
        };
        !self.problems[before.0..].iter().any(Problem::is_error) && !self.mentions[before.1..].iter().any(is_local)
    }

    /// The entries of a node that must be a map.
    pub fn entries<'n>(&mut self, node: &'n Yaml, label: &str) -> Vec<(&'n Yaml, &'n Yaml)> {
        if !node.is_map() && !node.is_empty() {
            self.expected::<()>(node, label, "a map of names to values");
        }
        node.pairs()
    }

    /// The fields that are written, leaving out those in `skip`. An empty one is kept as nil, to erase what it inherits.
    pub fn written(&mut self, node: &Yaml, schema: &Schema, label: &str, skip: &[&'static str]) -> Fields {
        let mut fields = Fields::new();
        for (key, item) in self.entries(node, label).iter().filter(|(key, _)| !skip.contains(&key.as_written())) {
            let name = Name::from(key.as_written());
            let value = match schema.get(&name) {
                Some(_) if item.is_empty() => Some(Value::Nil),
                Some(field) => self.value(item, field, &name),
                None => self.unknown(key, "field", schema.keys().map(Name::as_str).chain(skip.iter().copied())),
            };
            fields.extend(value.map(|value| (name, value)));
        }
        // Art is drawn in preference to an icon, so inherited art would hide this one.
        if fields.contains_key(&name!("icon")) && schema.contains_key(&name!("art")) {
            fields.entry(name!("art")).or_default();
        }
        fields
    }

    /// The defaults of a schema's fields.
    pub fn defaults(&mut self, schema: &Schema) -> Fields {
        let given = schema.iter().filter_map(|(name, field)| Some((*name, field, field.default.as_ref()?)));
        given.filter_map(|(name, field, default)| Some((name, self.value(default, field, &name)?))).collect()
    }

    /// A whole record: what is written over the defaults, with nothing required missing.
    pub fn record(&mut self, node: &Yaml, schema: &Schema, label: &str) -> Fields {
        let mut fields = self.defaults(schema);
        fields.extend(self.written(node, schema, label, &[]).into_iter().filter(|(_, value)| !value.is_nil()));
        for (name, _) in schema.iter().filter(|(name, field)| field.required && node.find(name).is_none()) {
            if node.is_map() || node.is_empty() {
                self.fail::<()>(&node.at, format!("`{label}` needs `{name}`"));
            }
        }
        fields
    }

    /// Checks a node against a field, and gives its value, or `None` if it has no usable one. Messages call it `label`.
    /// A list, map or record is still returned when parts of it are wrong, without those parts.
    pub fn value(&mut self, node: &Yaml, field: &Field, label: &str) -> Checked {
        let text = node.as_str().map(str::trim);
        match &field.kind {
            Type::Number | Type::Whole => self.number(node, field, label),
            Type::Text => match text {
                Some(text) => Some(Value::text(text)),
                None if node.is_map() => self.expected(node, label, "text (put it in quotes if it holds a colon)"),
                None => self.expected(node, label, "text"),
            },
            Type::Flag => text.and_then(flag).map(Value::Flag).or_else(|| self.expected(node, label, "true or false")),
            Type::Dice => match text.map(|text| self.content.read_dice(text, || Some(node.at.pack()))) {
                Some(Ok(dice)) if dice.count() == 0 => Some(Value::Number(dice.constant() as f64)),
                Some(Ok(dice)) => Some(Value::text(dice.to_string())),
                Some(Err(error)) => {
                    self.fail(&node.at, format!("`{label}` must be dice, and {} is not: {error}", node.describe()))
                }
                None => self.expected(node, label, "dice such as 2d6+1"),
            },
            Type::Word => {
                let word = self.word(node, label)?;
                match field.role.as_ref().map(Name::as_str) {
                    Some("reads") => self.mention(node, Mentioned::Reads(word)),
                    Some("names") => self.mention(node, Mentioned::Names(word)),
                    Some("side") => match self.content.usual_sides().find(|side| side.eq_ignore_ascii_case(&word)) {
                        Some(usual) => return Some(Value::text(usual)),
                        None => self.mention(node, Mentioned::Side(word)),
                    },
                    _ => {}
                }
                Some(Value::text(word))
            }
            Type::Tags => self.all(node.items(), |this, tag| match tag.as_str() {
                Some(text) if text.split(':').all(is_id) => {
                    if text.contains(char::is_uppercase) {
                        this.mention(tag, Mentioned::Tag(text.trim_start_matches('-').into()));
                    }
                    Some(Value::text(text))
                }
                Some(text) if text.len() > limits::ID_BYTES => this.expected(tag, label, &id_rule(text)),
                _ => this.expected(tag, label, "a list of single words"),
            }),
            Type::Square => self.square(node, label).map(Value::Square),
            Type::Area => self.area(node, label),
            Type::Thing | Type::Puzzle => {
                let id = self.word(node, label)?;
                self.mention(
                    node,
                    if matches!(field.kind, Type::Thing) { Mentioned::Thing(id) } else { Mentioned::Puzzle(id) },
                );
                Some(Value::text(id))
            }
            Type::Art => self.file(node, "art/"),
            Type::Sound if is_sound(node.as_written()) => self.file(node, "sounds/"),
            Type::Sound => self.expected(node, label, "a file that ends in .ogg, .mp3, .flac or .wav"),
            Type::Color => match text.and_then(|text| text.strip_prefix('#')) {
                Some(hex) if hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
                    Some(Value::text(format!("#{hex}")))
                }
                _ => self.expected(node, label, "a colour of six digits, such as \"#3a7ca5\""),
            },
            Type::Choice(options) => {
                match options.iter().find(|option| text.is_some_and(|text| option.eq_ignore_ascii_case(text))) {
                    Some(option) => Some(Value::text(option)),
                    None => {
                        let all: Vec<&str> = options.iter().map(Name::as_str).collect();
                        self.expected(node, label, &format!("one of {}", all.join(", ")))
                    }
                }
            }
            Type::Id(kind) => self.id(node, *kind).map(Value::Def),
            Type::Placement(kind) => {
                let placement = self.placement(node, *kind)?;
                self.mention(node, Mentioned::Placement(placement.clone()));
                Some(Value::Map(Arc::new(placement)))
            }
            Type::Steps => self.all(node.items(), |this, step| this.phrase(step, &this.content.declared.steps, "step")),
            Type::Conditions => {
                self.all(node.items(), |this, test| this.phrase(test, &this.content.declared.conditions, "condition"))
            }
            Type::TriggerEvent => self.phrase(node, &self.content.declared.trigger_events, "event"),
            Type::Modifiers => self.modifiers(node, label),
            Type::List(item) => {
                let outer = self.role;
                self.role = field.role.filter(|role| *role == "opens").or(outer);
                let all = self.all(node.items(), |this, one| this.value(one, item, label));
                self.role = outer;
                all
            }
            Type::Map(item) => {
                for (key, _) in node.pairs().iter().filter(|(key, _)| is_id(key.as_written())) {
                    self.mention(key, Mentioned::Names(key.as_written().into()));
                }
                let entries = self.entries(node, label).into_iter();
                let values = entries
                    .filter_map(|(key, one)| Some((key.as_written().into(), self.value(one, item, key.as_written())?)));
                Some(Value::Map(Arc::new(values.collect())))
            }
            Type::Record { fields, short } => {
                let spelled_out = node.pairs().iter().any(|(key, _)| fields.contains_key(&key.as_written().into()));
                let long = short
                    .filter(|_| !spelled_out && node.items().next().is_some())
                    .map(|short| Yaml::of_pairs([(Yaml::scalar(&node.at, &short), node.clone())]).placed_at(&node.at));
                Some(Value::Map(Arc::new(self.record(long.as_ref().unwrap_or(node), fields, label))))
            }
            Type::Either(fields) => self.either(node, fields, label),
            Type::Function => match &node.shape {
                Shape::Given(function @ Value::Function(_)) => Some(function.clone()),
                _ => self.expected(node, label, "a Lua function"),
            },
            Type::Any => Some(untyped(node)),
        }
    }

    /// Checks every item, so that all their problems are reported.
    fn all<'n>(
        &mut self,
        items: impl IntoIterator<Item = &'n Yaml>,
        mut check: impl FnMut(&mut Self, &Yaml) -> Checked,
    ) -> Checked {
        Some(Value::list(items.into_iter().filter_map(|item| check(self, item))))
    }

    fn number(&mut self, node: &Yaml, field: &Field, label: &str) -> Checked {
        let whole = matches!(field.kind, Type::Whole);
        let Some(number) = node.as_str().and_then(number).filter(|number| !whole || number.fract() == 0.0) else {
            return self.expected(node, label, if whole { "a whole number" } else { "a number" });
        };
        match (field.min.unwrap_or(-limits::NUMBER), field.max.unwrap_or(limits::NUMBER)) {
            (min, _) if number < min => self.expected(node, label, &format!("at least {min}")),
            (_, max) if number > max => self.expected(node, label, &format!("at most {max}")),
            _ => Some(Value::Number(number)),
        }
    }

    /// A single word of letters, digits, dashes and underscores. Anything else is noted as a problem, and is `None`.
    pub fn word(&mut self, node: &Yaml, label: &str) -> Checked<Name> {
        let word = node.as_str().map(str::trim).filter(|text| is_id(text)).map(Name::from);
        word.or_else(|| self.expected(node, label, &id_rule(node.as_written())))
    }

    /// A square written as `[column, row]`. Anything else, or one too far out, is noted as a problem, and is `None`.
    pub fn square(&mut self, node: &Yaml, label: &str) -> Checked<Square> {
        let part = |part: &Yaml| number(part.as_str()?).filter(|number| number.fract() == 0.0);
        match node.items().map(part).collect::<Vec<_>>()[..] {
            [Some(x), Some(y)] if x.abs().max(y.abs()) > limits::COORDINATE.into() => {
                self.fail(&node.at, format!("`{label}` is more than {} squares from [0, 0]", limits::COORDINATE))
            }
            [Some(x), Some(y)] => Some(Square::new(x as i32, y as i32)),
            _ => self.expected(node, label, "[column, row] in whole numbers"),
        }
    }

    fn area(&mut self, node: &Yaml, label: &str) -> Checked {
        if let Some(region) = node.as_str() {
            self.mention(node, Mentioned::Region(region.into()));
            return Some(Value::text(region));
        }
        let one_square = node.items().next().is_some_and(|first| first.as_str().is_some());
        self.all(if one_square { vec![node] } else { node.items().collect() }, |this, part| {
            let (from, to) = if part.is_map() {
                let corners = this.record(part, format("rectangle"), label);
                (field(&corners, "from".into()).as_square()?, field(&corners, "to".into()).as_square()?)
            } else {
                this.square(part, label).map(|square| (square, square))?
            };
            this.mention(part, Mentioned::Squares(Rect::spanning(from, to)));
            Some(Value::map([("from", Value::Square(from)), ("to", Value::Square(to))]))
        })
    }

    fn file(&mut self, node: &Yaml, folder: &str) -> Checked {
        let written = node.as_written();
        let of_another = written
            .split_once(':')
            .and_then(|(id, path)| Some((self.content.packs.iter().find(|it| it.id == id)?, path)));
        let (pack, path) = of_another.or_else(|| Some((self.content.pack(node.at.pack())?, written)))?;
        let path = path.replace('\\', "/");
        let Some(path) = pack.files.find(&path) else {
            let hint = match pack.files.paths().find(|real| real.eq_ignore_ascii_case(&path)) {
                Some(real) => format!("; it is spelled `{real}`"),
                None => suggest(&path, pack.files.paths().filter(|path| path.starts_with(folder))),
            };
            return self.fail(&node.at, format!("this pack has no file {}{hint}", node.describe()));
        };
        Some(Value::text(format!("{}:{path}", pack.id)))
    }

    /// The full id of a definition of a kind or base.
    pub fn id(&mut self, node: &Yaml, wanted: Name) -> Checked<Name> {
        let Some(text) = node.as_str() else {
            return self.fail(&node.at, format!("expected an id, not {}", node.describe()));
        };
        let content = self.content;
        let id = qualify(&node.at.pack(), text.trim());
        let is_defined = content.kinds_by_id.contains_key(&id.as_str().into());
        let id = Name::from(content.aliases.now(&id).filter(|_| !is_defined).unwrap_or(&id));
        let fits = |kind: Name| content.declared.kind_is(kind, wanted);
        let owner = id.split(':').next().unwrap_or_default();
        match content.kinds_by_id.get(&id) {
            Some(kind) if fits(*kind) => Some(id),
            Some(kind) => {
                self.fail(&node.at, format!("`{id}` is one of the `{kind}`, and here only `{wanted}` will do"))
            }
            None if content.pack(owner.into()).is_none() => {
                let hint = suggest(owner, content.packs.iter().map(|pack| pack.id));
                self.fail(
                    &node.at,
                    format!("`{id}` is from the pack `{owner}`, which is not among those required{hint}"),
                )
            }
            None => {
                self.unknown(node, "id", content.kinds_by_id.iter().filter(|(_, kind)| fits(**kind)).map(|(id, _)| id))
            }
        }
    }

    /// An id alone, or `{ is, id, at }` with any of the definition's fields.
    pub fn placement(&mut self, node: &Yaml, kind: Name) -> Checked<Fields> {
        let is = match node.find("is") {
            None if node.is_map() => self.fail(&node.at, "this placement needs `is`, the id of what stands here"),
            is => self.id(is.unwrap_or(node), kind),
        };
        let id = node.find("id").and_then(|id| self.word(id, "id"));
        let at = node.find("at").and_then(|at| self.square(at, "at"));
        if let (None, Some(id)) = (is, id) {
            // It still lends its id, so that one slip gives one error.
            self.mention(node, Mentioned::Placement([("id".into(), Value::text(id))].into()));
        }
        let schema = &self.content.declared.kinds.get(self.content.kinds_by_id.get(&is?)?)?.fields;
        let mut fields =
            if node.is_map() { self.written(node, schema, "placement", &["is", "id", "at"]) } else { Fields::new() };
        fields.insert("is".into(), Value::Def(is?));
        fields.extend(id.map(|id| ("id".into(), Value::text(id))));
        fields.extend(at.map(|at| ("at".into(), Value::Square(at))));
        Some(fields)
    }

    /// A step, condition or event: its name alone, or its name with one value. Gives `{ name, value }`.
    pub fn phrase(&mut self, node: &Yaml, words: &Words, what: &str) -> Checked {
        let nothing = Yaml { at: node.at.clone(), shape: Shape::Empty };
        let (name, value) = match node.pairs()[..] {
            [(name, value)] => (name, value),
            [] if node.as_str().is_some() => (node, &nothing),
            [(first, _), (second, _), ..] => {
                let (first, extra) = (first.as_written(), second.as_written());
                return self.fail(
                    &second.at,
                    format!("one {what} at a time: give `{extra}` its own `-`, or put it inside `{first}`"),
                );
            }
            [] => return self.fail(&node.at, format!("expected the name of a {what}, not {}", node.describe())),
        };
        let meant = self.content.declared.scopes.spelling(what, name.as_written().into(), name.at.pack());
        let Some(word) = words.get(&meant) else { return self.unknown(name, what, words.keys()) };
        let outer = std::mem::replace(&mut self.role, word.role);
        if word.role.is_some() {
            self.mention(node, Mentioned::Step(value.as_written().into()));
        }
        let value = match &word.value {
            Some(field) if !value.is_empty() || matches!(field.kind, Type::Record { .. }) => {
                self.value(value, field, name.as_written())
            }
            Some(Field { default: Some(default), .. }) => {
                word.value.as_ref().and_then(|field| self.value(default, field, name.as_written()))
            }
            Some(field) if field.required => self.fail(&name.at, format!("`{}` needs a value", name.as_written())),
            None if !value.is_empty() => self.fail(&name.at, format!("`{}` takes no value", name.as_written())),
            _ => Some(Value::Nil),
        };
        self.role = outer;
        Some(Value::map([("name", Value::text(meant)), ("value", value?)]))
    }

    fn modifiers(&mut self, node: &Yaml, label: &str) -> Checked {
        let all = self.content.declared.kinds.values().flat_map(|kind| &kind.fields);
        let figures: Vec<Name> = all.filter(|(_, field)| field.takes_modifiers()).map(|(name, _)| *name).collect();
        for (key, _) in node.pairs().iter().filter(|(key, _)| !figures.contains(&key.as_written().into())) {
            self.unknown::<(), _>(key, "stat", &figures);
        }
        self.value(node, &Type::Map(Box::new(Type::Whole.into())).into(), label)
    }

    fn either(&mut self, node: &Yaml, fields: &[Field], label: &str) -> Checked {
        let problems = self.problems.len();
        let mentions = self.mentions.len();
        let mut reasons = Vec::new();
        for field in fields {
            let value = self.value(node, field, label);
            if self.problems.len() == problems {
                return value;
            }
            reasons.extend(self.problems.drain(problems..).map(|problem| problem.message).take(1));
            self.mentions.truncate(mentions);
        }
        self.fail(&node.at, reasons.join(", or else "))
    }
}
