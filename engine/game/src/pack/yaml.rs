//! YAML as a tree that remembers its lines. Scalars stay text until a field's type says what they mean.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::{Origin, Source, comments};
use crate::limits;
use crate::problem::Problem;
use crate::value::Value;

/// So many bytes of text count as one more value, or an alias could repeat a long one without limit.
const TEXT_A_VALUE: usize = 64;

#[derive(Clone, Debug)]
pub struct Node {
    pub at: Origin,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Empty,
    Scalar {
        text: Arc<str>,
        style: ScalarStyle,
    },
    List(Arc<Vec<Node>>),
    Map(Arc<Vec<(Node, Node)>>),
    /// Something from Lua that YAML has no way to write, such as a function.
    Given(Value),
}

impl Node {
    /// Reads a file. Faults that leave the rest readable go to `problems`; one that does not gives `None`.
    pub fn parse(source: &Arc<Source>, problems: &mut Vec<Problem>) -> Option<Node> {
        let lines = OnceCell::new();
        let mut builder =
            Builder { source, lines, open: Vec::new(), anchors: BTreeMap::new(), values: 0, root: None, problems };
        match builder.read() {
            Ok(()) => Some(builder.root.unwrap_or(Node { at: source.at(1), shape: Shape::Empty })),
            Err(problem) => {
                problems.push(*problem);
                None
            }
        }
    }

    pub fn scalar(at: &Origin, text: &str) -> Node {
        Node { at: at.clone(), shape: Shape::Scalar { text: text.into(), style: ScalarStyle::Plain } }
    }

    /// Lets what Lua declares be checked exactly as YAML is.
    pub fn from_value(value: &Value, at: &Origin) -> Node {
        let shape = match value {
            Value::Nil => Shape::Empty,
            Value::Text(text) => Shape::Scalar { text: text.clone(), style: ScalarStyle::DoubleQuoted },
            Value::Flag(_) | Value::Number(_) | Value::Def(_) => return Node::scalar(at, &value.to_string()),
            Value::Square(square) => {
                Shape::List(Arc::new([square.x, square.y].map(|part| Node::scalar(at, &part.to_string())).into()))
            }
            Value::List(items) if items.is_empty() => Shape::Map(Arc::default()),
            Value::List(items) => Shape::List(Arc::new(items.iter().map(|item| Node::from_value(item, at)).collect())),
            Value::Map(fields) => Shape::Map(Arc::new(
                fields.iter().map(|(key, item)| (Node::scalar(at, key), Node::from_value(item, at))).collect(),
            )),
            Value::Pairs(_) | Value::Thing(_) | Value::Function(_) => Shape::Given(value.clone()),
        };
        Node { at: at.clone(), shape }
    }

    pub fn text(&self) -> Option<&str> {
        if let Shape::Scalar { text, .. } = &self.shape { Some(text) } else { None }
    }

    /// The text of a map's key.
    pub fn word(&self) -> &str {
        self.text().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.shape, Shape::Empty)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.shape, Shape::Map(_))
    }

    pub fn entries(&self) -> &[(Node, Node)] {
        if let Shape::Map(entries) = &self.shape { entries } else { &[] }
    }

    /// The items of a list. One item may be written without its list.
    pub fn items(&self) -> &[Node] {
        match &self.shape {
            Shape::List(items) => items,
            Shape::Empty => &[],
            // Lua cannot tell an empty list from an empty map.
            Shape::Map(entries) if entries.is_empty() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()
            .iter()
            .find(|(known, _)| known.word() == key)
            .map(|(_, node)| node)
            .filter(|node| !node.is_empty())
    }

    /// This node in a few words, for a message.
    pub fn describe(&self) -> String {
        match &self.shape {
            Shape::Empty => "nothing".into(),
            Shape::Scalar { text, .. } => format!("`{}`", text.chars().take(60).collect::<String>()),
            Shape::List(_) => "a list".into(),
            Shape::Map(_) => "a map".into(),
            Shape::Given(value) => value.to_string(),
        }
    }
}

/// The colour that some text begins with, after its spaces.
pub fn bare_colour(text: &str) -> Option<&str> {
    let word = text.lines().next()?.split_whitespace().next()?;
    let digits = word.strip_prefix('#')?;
    ([3, 6, 8].contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(word)
}

struct Open {
    at: Origin,
    anchor: usize,
    is_map: bool,
    children: Vec<Node>,
    values_before: usize,
    depth: usize,
}

struct Builder<'a> {
    source: &'a Arc<Source>,
    lines: OnceCell<Vec<&'a str>>,
    open: Vec<Open>,
    /// Each anchored node, with how many values it expands to and how deep it is.
    anchors: BTreeMap<usize, (Node, usize, usize)>,
    values: usize,
    root: Option<Node>,
    problems: &'a mut Vec<Problem>,
}

impl Builder<'_> {
    fn read(&mut self) -> Result<(), Box<Problem>> {
        for event in Parser::new_from_str(&self.source.text) {
            let (event, span) = event.map_err(|error| self.syntax(error.marker().line(), error.info()))?;
            let at = self.source.at(span.start.line() as u32);
            let values_before = self.values;
            let (node, anchor, depth, values_before) = match event {
                Event::Scalar(text, style, anchor, _) => {
                    let null = style == ScalarStyle::Plain && matches!(&*text, "" | "~" | "null");
                    let is_key = self.open.last().is_some_and(|open| open.is_map && open.children.len() % 2 == 0);
                    // An empty value is reported where the next token starts; its key is a better place.
                    let key = self.open.last().filter(|open| open.is_map).and_then(|open| open.children.last());
                    self.values += 1 + text.len() / TEXT_A_VALUE;
                    let node = match key {
                        _ if !null || is_key => Node { at, shape: Shape::Scalar { text: text.into(), style } },
                        Some(key) => match self.colour_after(key) {
                            Some(colour) => Node::scalar(&key.at, colour),
                            None => Node { at: key.at.clone(), shape: Shape::Empty },
                        },
                        None => Node { at, shape: Shape::Empty },
                    };
                    (node, anchor, 0, values_before)
                }
                Event::Alias(anchor) => {
                    let found = self.anchors.get(&anchor).cloned();
                    let (node, values, depth) =
                        found.ok_or_else(|| at.problem("an alias cannot stand inside its own anchor"))?;
                    self.values += values;
                    (node, 0, depth, values_before)
                }
                Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                    self.check_limits(&at, 1)?;
                    let is_map = matches!(event, Event::MappingStart(..));
                    self.open.push(Open { at, anchor, is_map, children: Vec::new(), values_before, depth: 1 });
                    continue;
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    let Some(open) = self.open.pop() else { continue };
                    let shape =
                        if open.is_map { self.pair_up(open.children) } else { Shape::List(Arc::new(open.children)) };
                    self.values += 1;
                    (Node { at: open.at, shape }, open.anchor, open.depth, open.values_before)
                }
                _ => continue,
            };
            self.check_limits(&node.at, depth)?;
            if anchor != 0 {
                self.anchors.insert(anchor, (node.clone(), self.values - values_before, depth));
            }
            match self.open.last_mut() {
                Some(parent) => {
                    parent.depth = parent.depth.max(depth + 1);
                    parent.children.push(node);
                }
                None if node.is_empty() => {}
                None if self.root.is_some() => {
                    return Err(node.at.problem("a second YAML document begins here; remove the `---`").into());
                }
                None => self.root = Some(node),
            }
        }
        Ok(())
    }

    /// YAML takes the rest of `color: #3a7ca5` for a comment, and nobody means one by it.
    fn colour_after(&self, key: &Node) -> Option<&str> {
        let line = self
            .lines
            .get_or_init(|| self.source.text.lines().collect())
            .get((key.at.line as usize).wrapping_sub(1))?;
        let (_, rest) = line.split_once(key.word())?;
        bare_colour(rest.trim_start_matches(['"', '\'', ' ']).strip_prefix(':')?)
    }

    fn check_limits(&self, at: &Origin, depth: usize) -> Result<(), Box<Problem>> {
        if self.open.len() + depth > limits::NESTING {
            return Err(at.problem(format!("nested more than {} levels deep", limits::NESTING)).into());
        }
        if self.problems.len() > 2 * limits::PROBLEMS {
            return Err(Problem::too_many().into());
        }
        if self.values > limits::VALUES {
            return Err(at
                .problem(format!("more than {} values, counting what aliases repeat", limits::VALUES))
                .into());
        }
        Ok(())
    }

    /// Makes a map of alternating keys and values, refusing a repeated key and applying `<<`.
    fn pair_up(&mut self, children: Vec<Node>) -> Shape {
        let (mut entries, mut merged) = (Vec::new(), Vec::new());
        let mut lines = BTreeMap::new();
        let mut children = children.into_iter();
        while let (Some(key), Some(value)) = (children.next(), children.next()) {
            match key.text() {
                _ if self.problems.len() > 2 * limits::PROBLEMS => break,
                None => self.problems.push(key.at.problem(format!("a key must be a word, not {}", key.describe()))),
                Some("<<") => merged.extend(value.items().iter().flat_map(Node::entries).cloned()),
                Some(word) => match lines.insert(word.to_owned(), key.at.line) {
                    Some(first) => self
                        .problems
                        .push(key.at.problem(format!("duplicate key `{word}`: it is already on line {first}"))),
                    None => entries.push((key, value)),
                },
            }
        }
        let mut written: BTreeSet<String> = lines.into_keys().collect();
        entries.extend(merged.into_iter().filter(|(key, _)| written.insert(key.word().to_owned())));
        Shape::Map(Arc::new(entries))
    }

    fn syntax(&self, line: usize, cause: &str) -> Problem {
        let lines: Vec<&str> = self.source.text.lines().collect();
        let unseen = |line: usize| {
            let text = lines.get(line.wrapping_sub(1))?;
            let indent = &text[..text.len() - text.trim_start().len()];
            if indent.contains('\t') {
                return Some((line, "this line is indented with a tab; YAML needs spaces"));
            }
            let is_pasted = indent.contains('\u{a0}') || text.contains(":\u{a0}");
            is_pasted
                .then_some((line, "this line has a no-break space, as copied from a web page; YAML needs a plain one"))
        };
        match [line, line + 1, line.wrapping_sub(1)].into_iter().find_map(unseen) {
            Some((line, cause)) => self.source.at(line as u32).problem(cause),
            None => comments::cause_of_error(self.source, &lines, line).unwrap_or_else(|| {
                self.source.at(line.min(lines.len()) as u32).problem(format!("this is not valid YAML: {cause}"))
            }),
        }
    }
}
