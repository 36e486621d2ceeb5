//! What to play: a dungeon or a campaign, with further packs and settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What to load: a target, any further packs, and settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// What to play or check.
    pub target: String,
    /// Further packs.
    pub with: Vec<String>,
    /// Values by `pack.setting`.
    pub settings: BTreeMap<String, String>,
}

impl Request {
    /// For a game, `pack:id` or the path of a dungeon or campaign file. For checks and tests, a pack's id, folder or zip.
    pub fn new(target: impl Into<String>) -> Request {
        Request { target: target.into(), ..Request::default() }
    }

    /// The same packs and settings, for another target.
    #[must_use]
    pub fn at(self, target: impl Into<String>) -> Request {
        Request { target: target.into(), ..self }
    }

    /// Adds one more pack, by its id, folder or zip.
    #[must_use]
    pub fn with(mut self, pack: impl Into<String>) -> Request {
        self.with.push(pack.into());
        self
    }

    /// Gives `pack.setting` a value, written as it would be in YAML.
    #[must_use]
    pub fn set(mut self, setting: impl Into<String>, value: impl Into<String>) -> Request {
        self.settings.insert(setting.into(), value.into());
        self
    }
}
