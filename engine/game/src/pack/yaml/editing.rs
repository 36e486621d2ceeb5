//! Changing YAML, by making a new value. What is unchanged is shared, and remembers where it was written.

use std::sync::Arc;

use super::tree::{Branch, Child, Shape, Yaml};
use super::write::rank;
use crate::grid::Rect;

impl Yaml {
    fn as_map_with(&self, change: impl FnOnce(&mut Vec<Child>)) -> Yaml {
        let mut map = if let Shape::Map(map) = &self.shape { Branch::clone(map) } else { Branch::default() };
        change(&mut map.children);
        Yaml::of(Shape::Map(Arc::new(map)))
    }

    fn as_list_with(&self, change: impl FnOnce(&mut Vec<Child>)) -> Yaml {
        let lone = || Branch {
            children: self.items().map(|item| Child::new(Yaml::empty(), item.clone())).collect(),
            ..Branch::default()
        };
        let mut list = if let Shape::List(list) = &self.shape { Branch::clone(list) } else { lone() };
        change(&mut list.children);
        Yaml::of(Shape::List(Arc::new(list)))
    }

    /// This map with a key set, or for an empty value taken out. A new key goes where a person would put it.
    #[must_use]
    pub fn with(&self, key: &str, value: Yaml) -> Yaml {
        self.as_map_with(|children| match children.iter().position(|child| child.name() == key) {
            Some(index) if value.is_empty() => drop(children.remove(index)),
            Some(index) => children[index].value = value,
            None if value.is_empty() => {}
            None => {
                let ranks = children.iter().map(|child| rank(child.name())).zip(0..);
                let place = ranks.filter(|(other, _)| *other <= rank(key)).max().map(|(_, place)| place);
                children.insert(place.map_or(0, |before| before + 1), Child::new(key.into(), value));
            }
        })
    }

    /// As [`Yaml::with`], but a list or map with nothing in it is taken out, unless the file was read with it.
    #[must_use]
    pub fn with_any(&self, key: &str, value: Yaml) -> Yaml {
        let spent = value.as_str().is_none() && value.children().is_empty() && value.written().is_none();
        self.with(key, if spent { Yaml::empty() } else { value })
    }

    /// This map with a key spelt otherwise, in the same place.
    #[must_use]
    pub fn with_key(&self, old: &str, new: &str) -> Yaml {
        self.as_map_with(|children| {
            for child in children.iter_mut().filter(|child| child.name() == old) {
                child.key = new.into();
            }
        })
    }

    /// This list with the item at `index` replaced. An index past the end replaces nothing.
    /// A single item that is written without its list stays so, unless the new value is itself a list.
    #[must_use]
    pub fn with_item(&self, index: usize, value: Yaml) -> Yaml {
        if index == 0 && !self.is_list() && !value.is_list() {
            return value;
        }
        self.as_list_with(|children| children.get_mut(index).into_iter().for_each(|child| child.value = value.clone()))
    }

    /// This list with `items` added at the end. A single item or an empty value becomes a list first.
    #[must_use]
    pub fn with_more(&self, items: impl IntoIterator<Item = Yaml>) -> Yaml {
        let fresh = items.into_iter().map(|value| Child::new(Yaml::empty(), value));
        self.as_list_with(|children| children.extend(fresh))
    }

    /// This list with only the items whose places `keep` allows.
    #[must_use]
    pub fn keeping(&self, mut keep: impl FnMut(usize) -> bool) -> Yaml {
        let mut places = 0..;
        self.as_list_with(|children| children.retain(|_| places.next().is_some_and(&mut keep)))
    }

    /// This list with the items at two places exchanged. If either is past the end, the order stays as it is.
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

    /// A step, condition or event: its name alone, or with a value.
    pub fn phrase(name: &str, value: Yaml) -> Yaml {
        if value.is_empty() { Yaml::text(name) } else { Yaml::map([(name, value)]) }
    }

    /// The name and the value of a step, condition or event.
    pub fn as_phrase(&self) -> (&str, Yaml) {
        self.entries().first().map_or((self.word(), Yaml::empty()), |(name, value)| (name, (*value).clone()))
    }

    /// An area as a file writes it: one square or rectangle alone, and any other number of them as a list.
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
