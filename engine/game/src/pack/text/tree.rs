//! A YAML value that is changed by making a new one. What is unchanged is shared, and remembers where it was written.

use std::ops::Range;
use std::sync::Arc;

use crate::grid::{Rect, Square};
use crate::pack::{Node, Origin, Shape};

#[derive(Clone, Debug, Default)]
pub enum Yaml {
    #[default]
    Empty,
    /// `bare` is a number, a flag or dice, which is written without quotes.
    Scalar {
        text: Arc<str>,
        bare: bool,
    },
    List(Arc<Branch>),
    Map(Arc<Branch>),
}

#[derive(Clone, Debug, Default)]
pub struct Branch {
    pub children: Vec<Child>,
    pub written: Option<Arc<Written>>,
}

#[derive(Clone, Debug)]
pub struct Child {
    /// Empty in a list.
    pub key: Arc<str>,
    pub value: Yaml,
    /// Which of its branch's slots it was read from.
    pub slot: Option<usize>,
}

/// Where a list or a map stood in its file.
#[derive(Debug)]
pub struct Written {
    pub span: Range<usize>,
    /// In brackets, or a lone pair inside them.
    pub flow: bool,
    pub slots: Vec<Slot>,
}

/// One item or entry as it was read. Its offsets are bytes of the file's text.
#[derive(Debug)]
pub struct Slot {
    pub key: Arc<str>,
    pub value: Yaml,
    /// Of its key or dash.
    pub start: usize,
    pub key_end: usize,
    /// Just past its colon or dash.
    pub mark_end: usize,
    pub value_span: Range<usize>,
    /// Outside brackets, the end of its last line.
    pub end: usize,
    pub alias: bool,
}

static EMPTY: Yaml = Yaml::Empty;
const MERGE: &str = "<<";

impl PartialEq for Yaml {
    fn eq(&self, other: &Yaml) -> bool {
        self.matches(other, &|a, b| a == b)
    }
}

fn branch(children: impl Iterator<Item = (Arc<str>, Yaml)>) -> Arc<Branch> {
    Arc::new(Branch {
        children: children.map(|(key, value)| Child { key, value, slot: None }).collect(),
        written: None,
    })
}

impl Yaml {
    pub fn text(text: impl AsRef<str>) -> Yaml {
        Yaml::Scalar { text: text.as_ref().into(), bare: false }
    }

    pub fn bare(value: impl ToString) -> Yaml {
        Yaml::Scalar { text: value.to_string().into(), bare: true }
    }

    pub fn list(items: impl IntoIterator<Item = Yaml>) -> Yaml {
        Yaml::List(branch(items.into_iter().map(|item| (Arc::default(), item))))
    }

    /// Empty values are left out.
    pub fn map<K: AsRef<str>>(entries: impl IntoIterator<Item = (K, Yaml)>) -> Yaml {
        let present = entries.into_iter().filter(|(_, value)| !value.is_empty());
        Yaml::Map(branch(present.map(|(key, value)| (key.as_ref().into(), value))))
    }

    /// Reads a value that a user has typed or pasted.
    pub fn parse(text: &str) -> Option<Yaml> {
        Node::parse(&crate::pack::Source::loose("".into(), text), &mut Vec::new()).and_then(|_| super::read::tree(text))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Yaml::Empty)
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Yaml::Map(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Yaml::List(_))
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Yaml::Scalar { text, .. } = self { Some(text) } else { None }
    }

    /// Its text without spaces at the ends; none if it is no scalar.
    pub fn word(&self) -> &str {
        self.as_str().unwrap_or_default().trim()
    }

    pub fn as_whole(&self) -> Option<i32> {
        crate::pack::number(self.as_str()?).filter(|number| number.fract() == 0.0).map(|number| number as i32)
    }

    pub fn as_flag(&self) -> Option<bool> {
        crate::pack::flag(self.word())
    }

    pub fn as_square(&self) -> Option<Square> {
        let part =
            |part: &Child| part.value.as_whole().filter(|n| n.unsigned_abs() <= crate::limits::COORDINATE as u32);
        match self {
            Yaml::List(list) if list.children.len() == 2 => {
                Some(Square::new(part(&list.children[0])?, part(&list.children[1])?))
            }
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

    pub fn children(&self) -> &[Child] {
        if let Yaml::List(branch) | Yaml::Map(branch) = self { &branch.children } else { &[] }
    }

    pub fn written(&self) -> Option<&Arc<Written>> {
        if let Yaml::List(branch) | Yaml::Map(branch) = self { branch.written.as_ref() } else { None }
    }

    pub fn slot_before(&self, offset: usize) -> Option<(usize, &Slot)> {
        self.written()?.slots.iter().enumerate().rfind(|(_, slot)| slot.start < offset)
    }

    /// The items of a list. One item may be written without its list.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = &Yaml> {
        let lone = self.as_str().is_some() || self.keys().next().is_some();
        let listed = if self.is_list() { self.children() } else { &[] };
        listed.iter().map(|child| &child.value).chain(lone.then_some(self))
    }

    pub fn item(&self, index: usize) -> &Yaml {
        let found = if self.is_list() { self.children().get(index).map(|child| &child.value) } else { None };
        found.or_else(|| self.items().next().filter(|_| index == 0)).unwrap_or(&EMPTY)
    }

    /// A map's own entries, and then those that `<<` brings in.
    pub fn entries(&self) -> Vec<(&str, &Yaml)> {
        let own = if self.is_map() { self.children() } else { &[] };
        let (merges, plain): (Vec<_>, Vec<_>) = own.iter().partition(|child| &*child.key == MERGE);
        let mut entries: Vec<(&str, &Yaml)> = plain.into_iter().map(|child| (&*child.key, &child.value)).collect();
        for entry in merges.into_iter().flat_map(|child| child.value.items()).flat_map(Yaml::entries) {
            if entries.iter().all(|(key, _)| *key != entry.0) {
                entries.push(entry);
            }
        }
        entries
    }

    /// A map's own keys.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.children().iter().filter(|_| self.is_map()).map(|child| &*child.key)
    }

    pub fn get(&self, key: &str) -> &Yaml {
        let own = |key: &str| Some(&self.children().iter().find(|child| *child.key == *key && self.is_map())?.value);
        let merged = || own(MERGE)?.items().map(|map| map.get(key)).find(|value| !value.is_empty());
        own(key).or_else(merged).unwrap_or(&EMPTY)
    }

    /// Whether this is the very same value, and not merely an equal one.
    pub fn is(&self, other: &Yaml) -> bool {
        match (self, other) {
            (Yaml::List(a), Yaml::List(b)) | (Yaml::Map(a), Yaml::Map(b)) => Arc::ptr_eq(a, b),
            (Yaml::Scalar { text: a, .. }, Yaml::Scalar { text: b, .. }) => Arc::ptr_eq(a, b),
            _ => self.is_empty() && other.is_empty(),
        }
    }

    /// Equal but for the line ends that close a block of text, which depend on what follows it.
    pub fn reads_as(&self, other: &Yaml) -> bool {
        self.matches(other, &|a, b| a.trim_end_matches('\n') == b.trim_end_matches('\n'))
    }

    fn matches(&self, other: &Yaml, same: &impl Fn(&str, &str) -> bool) -> bool {
        match (self, other) {
            _ if self.is(other) => true,
            (Yaml::Scalar { text: a, .. }, Yaml::Scalar { text: b, .. }) => same(a, b),
            (Yaml::List(a), Yaml::List(b)) | (Yaml::Map(a), Yaml::Map(b)) => {
                let mut pairs = a.children.iter().zip(&b.children);
                a.children.len() == b.children.len()
                    && pairs.all(|(a, b)| a.key == b.key && a.value.matches(&b.value, same))
            }
            _ => false,
        }
    }

    fn as_map_with(&self, change: impl FnOnce(&mut Vec<Child>)) -> Yaml {
        let mut map = if let Yaml::Map(map) = self { Branch::clone(map) } else { Branch::default() };
        change(&mut map.children);
        Yaml::Map(Arc::new(map))
    }

    fn as_list_with(&self, change: impl FnOnce(&mut Vec<Child>)) -> Yaml {
        let lone = || Arc::unwrap_or_clone(branch(self.items().map(|item| (Arc::default(), item.clone()))));
        let mut list = if let Yaml::List(list) = self { Branch::clone(list) } else { lone() };
        change(&mut list.children);
        Yaml::List(Arc::new(list))
    }

    /// This map with a key set, or for an empty value taken out. A new key goes where a person would put it.
    #[must_use]
    pub fn with(&self, key: &str, value: Yaml) -> Yaml {
        self.as_map_with(|children| match children.iter().position(|child| *child.key == *key) {
            Some(index) if value.is_empty() => drop(children.remove(index)),
            Some(index) => children[index].value = value,
            None if value.is_empty() => {}
            None => {
                let ranks = children.iter().map(|child| super::rank(&child.key)).zip(0..);
                let place = ranks.filter(|(rank, _)| *rank <= super::rank(key)).max().map(|(_, place)| place);
                children.insert(place.map_or(0, |before| before + 1), Child { key: key.into(), value, slot: None });
            }
        })
    }

    /// As [`Yaml::with`], but a list or map with nothing in it is taken out, unless the file was read with it.
    #[must_use]
    pub fn with_any(&self, key: &str, value: Yaml) -> Yaml {
        let spent = value.as_str().is_none() && value.children().is_empty() && value.written().is_none();
        self.with(key, if spent { Yaml::Empty } else { value })
    }

    /// This map with a key spelt otherwise, in the same place.
    #[must_use]
    pub fn with_key(&self, old: &str, new: &str) -> Yaml {
        self.as_map_with(|children| {
            children.iter_mut().filter(|child| *child.key == *old).for_each(|child| child.key = new.into())
        })
    }

    #[must_use]
    pub fn with_item(&self, index: usize, value: Yaml) -> Yaml {
        if index == 0 && !self.is_list() && !value.is_list() {
            return value;
        }
        self.as_list_with(|children| children.get_mut(index).into_iter().for_each(|child| child.value = value.clone()))
    }

    #[must_use]
    pub fn with_more(&self, items: impl IntoIterator<Item = Yaml>) -> Yaml {
        let fresh = items.into_iter().map(|value| Child { key: Arc::default(), value, slot: None });
        self.as_list_with(|children| children.extend(fresh))
    }

    /// This list with only the items whose places `keep` allows.
    #[must_use]
    pub fn keeping(&self, mut keep: impl FnMut(usize) -> bool) -> Yaml {
        let mut places = 0..;
        self.as_list_with(|children| children.retain(|_| places.next().is_some_and(&mut keep)))
    }

    #[must_use]
    pub fn swapped(&self, a: usize, b: usize) -> Yaml {
        self.as_list_with(|children| {
            if a.max(b) < children.len() {
                children.swap(a, b);
            }
        })
    }

    /// This list with each item that `change` gives another for replaced; none if it gives none.
    pub fn map_items(&self, mut change: impl FnMut(&Yaml) -> Option<Yaml>) -> Option<Yaml> {
        if !self.is_list() {
            return change(self.items().next()?);
        }
        let changes: Vec<_> =
            self.items().enumerate().filter_map(|(index, item)| Some((index, change(item)?))).collect();
        (!changes.is_empty())
            .then(|| self.as_list_with(|all| changes.into_iter().for_each(|(at, new)| all[at].value = new)))
    }

    /// As [`Yaml::map_items`], for a map.
    pub fn map_entries(&self, mut change: impl FnMut(&str, &Yaml) -> Option<Yaml>) -> Option<Yaml> {
        self.entries().into_iter().fold(None, |changed: Option<Yaml>, (key, value)| match change(key, value) {
            Some(new) => Some(changed.as_ref().unwrap_or(self).with(key, new)),
            None => changed,
        })
    }

    pub fn to_node(&self, at: &Origin) -> Node {
        let shape = match self {
            Yaml::Empty => Shape::Empty,
            Yaml::Scalar { text, .. } => return Node::scalar(at, text),
            Yaml::List(_) => Shape::List(Arc::new(self.items().map(|item| item.to_node(at)).collect())),
            Yaml::Map(_) => Shape::Map(Arc::new(
                self.entries().into_iter().map(|(key, value)| (Node::scalar(at, key), value.to_node(at))).collect(),
            )),
        };
        Node { at: at.clone(), shape }
    }

    pub fn of_node(node: &Node) -> Yaml {
        match &node.shape {
            Shape::Empty | Shape::Given(_) => Yaml::Empty,
            Shape::Scalar { text, style } => {
                Yaml::Scalar { text: text.clone(), bare: *style == saphyr_parser::ScalarStyle::Plain }
            }
            Shape::List(items) => Yaml::list(items.iter().map(Yaml::of_node)),
            Shape::Map(entries) => Yaml::map(entries.iter().map(|(key, value)| (key.word(), Yaml::of_node(value)))),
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

/// On one line, as it would be written after a key.
impl std::fmt::Display for Yaml {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&super::write::on_one_line(self, false))
    }
}

impl Yaml {
    /// A step, condition or event: its name alone, or with a value.
    pub fn phrase(name: &str, value: Yaml) -> Yaml {
        if value.is_empty() { Yaml::text(name) } else { Yaml::map([(name, value)]) }
    }

    /// The name and the value of a step, condition or event.
    pub fn as_phrase(&self) -> (&str, Yaml) {
        self.entries().first().map_or((self.word(), Yaml::Empty), |(name, value)| (name, (*value).clone()))
    }

    pub fn area(rects: &[Rect]) -> Yaml {
        match rects {
            [only] => Yaml::from(*only),
            _ => Yaml::list(rects.iter().copied().map(Yaml::from)),
        }
    }

    /// What a placement is: the id alone, or its `is`.
    pub fn placed(&self) -> &str {
        if self.is_map() { self.get("is").word() } else { self.word() }
    }

    /// A placement as a map, even if it is written as an id alone.
    pub fn as_placement(&self) -> Yaml {
        if self.is_map() { self.clone() } else { Yaml::map([("is", self.clone())]) }
    }
}
