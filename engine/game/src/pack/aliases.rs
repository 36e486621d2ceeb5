//! The ids that packs have renamed. Saves, heroes and other packs may go on using the old ones.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::Pack;
use crate::limits;
use crate::name::{name, qualify};
use crate::value::field;

/// Full ids, old and new.
#[derive(Debug, Default)]
pub struct Aliases(BTreeMap<String, String>);

impl Aliases {
    /// A pack speaks only for its own old ids.
    pub fn of(packs: &[Arc<Pack>]) -> Aliases {
        let written = packs.iter().flat_map(|pack| {
            let all = field(&pack.fields, name!("aliases")).fields().iter();
            all.map(|(old, new)| (format!("{}:{old}", pack.id), qualify(&pack.id, &new.to_string())))
        });
        Aliases(written.collect())
    }

    /// What an old id has become, through every renaming.
    pub fn now(&self, old: &str) -> Option<&str> {
        std::iter::successors(self.0.get(old), |id| self.0.get(*id)).take(limits::NESTING).last().map(String::as_str)
    }

    /// Stored state with its ids brought up to date. Those that it used are added to `used`.
    pub fn apply<T: Clone + Serialize + DeserializeOwned>(&self, state: &T, used: &mut BTreeSet<String>) -> T {
        let renamed = || {
            let mut json = serde_json::to_value(state).ok()?;
            self.rename(&mut json, used);
            serde_json::from_value(json).ok()
        };
        (!self.0.is_empty()).then(renamed).flatten().unwrap_or_else(|| state.clone())
    }

    fn rename(&self, json: &mut Json, used: &mut BTreeSet<String>) {
        let text = |text: &mut String, used: &mut BTreeSet<String>| {
            if let Some(new) = self.now(text) {
                used.insert(std::mem::replace(text, new.to_owned()));
            }
        };
        match json {
            Json::String(id) => text(id, used),
            Json::Array(items) => {
                for item in items.iter_mut() {
                    self.rename(item, used);
                }
            }
            Json::Object(fields) => {
                for (mut key, mut item) in std::mem::take(fields) {
                    text(&mut key, used);
                    self.rename(&mut item, used);
                    fields.insert(key, item);
                }
            }
            _ => {}
        }
    }
}
