//! A YAML value, and reading it. Scalars stay text until a field's type says what they mean.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use saphyr_parser::ScalarStyle;

use crate::grid::{Rect, Square};
use crate::pack::scalars::{flag, number};
use crate::pack::source::Origin;
use crate::value::Value;

/// One value, with all that is inside it. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Yaml {
    /// Its file and line. A value that an edit has made has none.
    pub at: Origin,
    /// What it holds.
    pub shape: Shape,
}

/// The sorts of value.
#[derive(Clone, Debug)]
pub enum Shape {
    /// Nothing, or `null`.
    Empty,
    /// A number, a flag, dice or text.
    Scalar {
        /// Its letters.
        text: Arc<str>,
        /// Whether it is bare, in quotes or a block.
        style: ScalarStyle,
    },
    /// Items.
    List(Arc<Branch>),
    /// Entries.
    Map(Arc<Branch>),
    /// Something from Lua that YAML has no way to write, such as a function.
    Given(Value),
}

/// The inside of a list or a map.
#[derive(Clone, Debug, Default)]
pub struct Branch {
    pub(super) children: Vec<Child>,
    /// A map that has a `<<`, or a key that is faulty. Its entries are then not simply its children.
    pub(super) is_irregular: bool,
    pub(super) written: Option<Arc<Written>>,
}

/// One item or entry, as it is written.
#[derive(Clone, Debug)]
pub struct Child {
    /// Empty in a list.
    pub key: Yaml,
    /// Its value.
    pub value: Yaml,
    /// Which of its branch's slots it was read from.
    pub slot: Option<usize>,
}

pub(super) const MERGE: &str = "<<";

impl Child {
    pub(super) fn new(key: Yaml, value: Yaml) -> Child {
        Child { key, value, slot: None }
    }

    /// The text of its key.
    pub fn name(&self) -> &str {
        self.key.as_written()
    }
}

impl Default for Yaml {
    fn default() -> Yaml {
        Yaml::empty()
    }
}

impl PartialEq for Yaml {
    fn eq(&self, other: &Yaml) -> bool {
        self.matches(other, &|a, b| a == b)
    }
}

impl Yaml {
    pub(super) fn of(shape: Shape) -> Yaml {
        Yaml { at: Origin::nowhere(), shape }
    }

    /// No value.
    pub fn empty() -> Yaml {
        Yaml::of(Shape::Empty)
    }

    /// No value, to borrow.
    pub fn nothing() -> &'static Yaml {
        static EMPTY: LazyLock<Yaml> = LazyLock::new(Yaml::empty);
        &EMPTY
    }

    /// Text, which is written in quotes if it could be taken for anything else.
    pub fn text(text: impl AsRef<str>) -> Yaml {
        Yaml::of(Shape::Scalar { text: text.as_ref().into(), style: ScalarStyle::DoubleQuoted })
    }

    /// A number, a flag or dice, which is written without quotes.
    pub fn bare(value: impl ToString) -> Yaml {
        Yaml::of(Shape::Scalar { text: value.to_string().into(), style: ScalarStyle::Plain })
    }

    /// A bare scalar, as if it were written there.
    pub fn scalar(at: &Origin, text: &str) -> Yaml {
        Yaml::bare(text).placed_at(at)
    }

    /// A list.
    pub fn list(items: impl IntoIterator<Item = Yaml>) -> Yaml {
        let children = items.into_iter().map(|item| Child::new(Yaml::empty(), item)).collect();
        Yaml::of(Shape::List(Arc::new(Branch { children, ..Branch::default() })))
    }

    /// A map. Empty values are left out.
    pub fn map<K: AsRef<str>>(entries: impl IntoIterator<Item = (K, Yaml)>) -> Yaml {
        let present = entries.into_iter().filter(|(_, value)| !value.is_empty());
        Yaml::of_pairs(present.map(|(key, value)| (Yaml::text(key), value)))
    }

    /// A map whose keys know their lines.
    pub fn of_pairs(pairs: impl IntoIterator<Item = (Yaml, Yaml)>) -> Yaml {
        let children: Vec<Child> = pairs.into_iter().map(|(key, value)| Child::new(key, value)).collect();
        let is_irregular = children.iter().any(|child| child.name() == MERGE);
        Yaml::of(Shape::Map(Arc::new(Branch { children, is_irregular, written: None })))
    }

    /// The same value, as if it began there.
    #[must_use]
    pub fn placed_at(self, at: &Origin) -> Yaml {
        Yaml { at: at.clone(), shape: self.shape }
    }

    /// Likewise for all that is inside it, so that its bare ids are that pack's.
    #[must_use]
    pub fn all_placed_at(&self, at: &Origin) -> Yaml {
        let pair = |(key, value): (&Yaml, &Yaml)| (key.all_placed_at(at), value.all_placed_at(at));
        match self.shape {
            Shape::List(_) => Yaml::list(self.items().map(|item| item.all_placed_at(at))),
            Shape::Map(_) => Yaml::of_pairs(self.pairs().into_iter().map(pair)),
            _ => self.clone(),
        }
        .placed_at(at)
    }

    /// Lets what Lua declares be checked exactly as YAML is.
    pub fn from_value(value: &Value, at: &Origin) -> Yaml {
        match value {
            Value::Nil => Yaml::empty(),
            Value::Text(text) => Yaml::text(text),
            Value::Flag(_) | Value::Number(_) | Value::Def(_) => Yaml::bare(value),
            Value::Square(square) => Yaml::from(*square).all_placed_at(at),
            // Lua cannot tell an empty list from an empty map.
            Value::List(items) if items.is_empty() => Yaml::of_pairs([]),
            Value::List(items) => Yaml::list(items.iter().map(|item| Yaml::from_value(item, at))),
            Value::Map(fields) => {
                Yaml::of_pairs(fields.iter().map(|(key, item)| (Yaml::scalar(at, key), Yaml::from_value(item, at))))
            }
            Value::Pairs(_) | Value::Thing(_) | Value::Function(_) => Yaml::of(Shape::Given(value.clone())),
        }
        .placed_at(at)
    }

    /// Whether it is no value. A list with no items is one.
    pub fn is_empty(&self) -> bool {
        matches!(self.shape, Shape::Empty)
    }

    /// Whether it is a map.
    pub fn is_map(&self) -> bool {
        matches!(self.shape, Shape::Map(_))
    }

    /// Whether it is a list.
    pub fn is_list(&self) -> bool {
        matches!(self.shape, Shape::List(_))
    }

    /// A scalar's text.
    pub fn as_str(&self) -> Option<&str> {
        if let Shape::Scalar { text, .. } = &self.shape { Some(text) } else { None }
    }

    /// A scalar's text; none if it is no scalar.
    pub fn as_written(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// Likewise, without spaces at the ends.
    pub fn word(&self) -> &str {
        self.as_written().trim()
    }

    /// A whole number.
    pub fn as_whole(&self) -> Option<i32> {
        number(self.as_str()?).filter(|number| number.fract() == 0.0).map(|number| number as i32)
    }

    /// True or false, in any of their spellings.
    pub fn as_flag(&self) -> Option<bool> {
        flag(self.word())
    }

    /// `[column, row]`.
    pub fn as_square(&self) -> Option<Square> {
        let part =
            |part: &Child| part.value.as_whole().filter(|n| n.unsigned_abs() <= crate::limits::COORDINATE as u32);
        match self.children() {
            [x, y] if self.is_list() => Some(Square::new(part(x)?, part(y)?)),
            _ => None,
        }
    }

    /// A square, or `{ from, to }`.
    pub fn as_rect(&self) -> Option<Rect> {
        let corners = || Some(Rect::spanning(self.get("from").as_square()?, self.get("to").as_square()?));
        self.as_square().map(|square| Rect::sized(square, 1)).or_else(corners)
    }

    /// The rectangles of an area that is not a region's name.
    pub fn rects(&self) -> Vec<Rect> {
        self.as_rect().map_or_else(|| self.items().filter_map(Yaml::as_rect).collect(), |rect| vec![rect])
    }

    pub(super) fn branch(&self) -> Option<&Arc<Branch>> {
        if let Shape::List(branch) | Shape::Map(branch) = &self.shape { Some(branch) } else { None }
    }

    /// The items of a list or the entries of a map, just as they are written.
    pub fn children(&self) -> &[Child] {
        self.branch().map_or(&[], |branch| &branch.children)
    }

    /// Where it stood in its file, if it was read with its spans.
    pub fn written(&self) -> Option<&Arc<Written>> {
        self.branch()?.written.as_ref()
    }

    /// The last of its children to have begun before a byte of its file.
    pub fn slot_before(&self, offset: usize) -> Option<(usize, &Slot)> {
        self.written()?.slots.iter().enumerate().rfind(|(_, slot)| slot.start < offset)
    }

    /// The items of a list. One item may be written without its list.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = &Yaml> + Clone {
        let (listed, is_lone) = match self.shape {
            Shape::List(_) => (self.children(), false),
            Shape::Map(_) => (&[][..], !self.children().is_empty()),
            _ => (&[][..], !self.is_empty()),
        };
        listed.iter().map(|child| &child.value).chain(is_lone.then_some(self))
    }

    /// One of those, or no value.
    pub fn item(&self, index: usize) -> &Yaml {
        let found = if self.is_list() { self.children().get(index).map(|child| &child.value) } else { None };
        found.or_else(|| self.items().next().filter(|_| index == 0)).unwrap_or(Yaml::nothing())
    }

    /// A map's own keys and values, and then those that `<<` brings in. Of two with one key, the first counts.
    pub fn pairs(&self) -> Vec<(&Yaml, &Yaml)> {
        let Shape::Map(branch) = &self.shape else { return Vec::new() };
        let own = branch.children.iter().map(|child| (&child.key, &child.value));
        if !branch.is_irregular {
            return own.collect();
        }
        let (merges, plain): (Vec<_>, Vec<_>) = own.partition(|(key, _)| key.as_written() == MERGE);
        let merged = merges.into_iter().flat_map(|(_, maps)| maps.items()).flat_map(Yaml::pairs);
        let mut met = BTreeSet::new();
        plain.into_iter().chain(merged).filter(|(key, _)| key.as_str().is_some_and(|word| met.insert(word))).collect()
    }

    /// The same, with each key as text.
    pub fn entries(&self) -> Vec<(&str, &Yaml)> {
        self.pairs().into_iter().map(|(key, value)| (key.as_written(), value)).collect()
    }

    /// A map's own keys.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.children().iter().filter(|_| self.is_map()).map(Child::name)
    }

    /// The value of a map's key, if it has one.
    pub fn find(&self, key: &str) -> Option<&Yaml> {
        let Shape::Map(branch) = &self.shape else { return None };
        let merges = branch.children.iter().filter(|child| branch.is_irregular && child.name() == MERGE);
        match branch.children.iter().find(|child| child.name() == key) {
            Some(own) => Some(&own.value).filter(|value| !value.is_empty()),
            None => merges.flat_map(|child| child.value.items()).find_map(|map| map.find(key)),
        }
    }

    /// The same, or no value.
    pub fn get(&self, key: &str) -> &Yaml {
        self.find(key).unwrap_or_else(|| Yaml::nothing())
    }

    /// This value in a few words, for a message.
    pub fn describe(&self) -> String {
        match &self.shape {
            Shape::Empty => "nothing".into(),
            Shape::Scalar { text, .. } => format!("`{}`", text.chars().take(60).collect::<String>()),
            Shape::List(_) => "a list".into(),
            Shape::Map(_) => "a map".into(),
            Shape::Given(value) => value.to_string(),
        }
    }

    /// Whether this is the very same value, and not merely an equal one.
    pub fn is(&self, other: &Yaml) -> bool {
        match (&self.shape, &other.shape) {
            (Shape::List(a), Shape::List(b)) | (Shape::Map(a), Shape::Map(b)) => Arc::ptr_eq(a, b),
            (Shape::Scalar { text: a, .. }, Shape::Scalar { text: b, .. }) => Arc::ptr_eq(a, b),
            _ => self.is_empty() && other.is_empty(),
        }
    }

    /// Equal but for the line ends that close a block of text, which depend on what follows it.
    pub fn reads_as(&self, other: &Yaml) -> bool {
        self.matches(other, &|a, b| a.trim_end_matches('\n') == b.trim_end_matches('\n'))
    }

    fn matches(&self, other: &Yaml, same: &impl Fn(&str, &str) -> bool) -> bool {
        match (&self.shape, &other.shape) {
            _ if self.is(other) => true,
            (Shape::Scalar { text: a, .. }, Shape::Scalar { text: b, .. }) => same(a, b),
            (Shape::List(a), Shape::List(b)) | (Shape::Map(a), Shape::Map(b)) => {
                let mut pairs = a.children.iter().zip(&b.children);
                a.children.len() == b.children.len()
                    && pairs.all(|(a, b)| a.name() == b.name() && a.value.matches(&b.value, same))
            }
            _ => false,
        }
    }
}

impl From<Square> for Yaml {
    fn from(square: Square) -> Yaml {
        Yaml::list([Yaml::bare(square.x), Yaml::bare(square.y)])
    }
}

impl From<Rect> for Yaml {
    fn from(Rect { min, max }: Rect) -> Yaml {
        if min == max { min.into() } else { Yaml::map([("from", min.into()), ("to", max.into())]) }
    }
}

impl From<&str> for Yaml {
    fn from(text: &str) -> Yaml {
        Yaml::text(text)
    }
}

/// A value with no declared type, read as YAML's own rules would.
pub fn untyped(node: &Yaml) -> Value {
    match &node.shape {
        Shape::Empty => Value::Nil,
        Shape::Scalar { text, style: ScalarStyle::Plain } => {
            flag(text).map(Value::Flag).or(number(text).map(Value::Number)).unwrap_or_else(|| Value::Text(text.clone()))
        }
        Shape::Scalar { text, .. } => Value::Text(text.clone()),
        Shape::List(_) => Value::list(node.items().map(untyped)),
        Shape::Map(_) => Value::map(node.pairs().into_iter().map(|(key, item)| (key.as_written(), untyped(item)))),
        Shape::Given(value) => value.clone(),
    }
}

/// Where a list or a map stood in its file.
#[derive(Debug)]
pub struct Written {
    /// Its bytes.
    pub span: Range<usize>,
    /// In brackets, or a lone pair inside them.
    pub flow: bool,
    /// Its items or entries.
    pub slots: Vec<Slot>,
}

/// One item or entry as it was read. Its offsets are bytes of the file's text.
#[derive(Debug)]
pub struct Slot {
    /// Empty in a list.
    pub key: Arc<str>,
    /// Its value before any edit.
    pub value: Yaml,
    /// Of its key or dash.
    pub start: usize,
    /// Just past its key.
    pub key_end: usize,
    /// Just past its colon or dash.
    pub mark_end: usize,
    /// Its value's bytes.
    pub value_span: Range<usize>,
    /// Outside brackets, the end of its last line.
    pub end: usize,
    /// Its value is written as an alias.
    pub alias: bool,
}
