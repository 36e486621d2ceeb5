//! What is remembered of a game for people to read: its tally, and the caption of its save.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::rules::{Event, Record, Viewer};
use crate::world::Outcome;

/// One thing's record in fights, added up from the events of damage and defeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// The damage that it has done, counting any beyond what its targets had left.
    pub dealt: i64,
    /// The damage that has been done to it.
    pub taken: i64,
    /// How many things were defeated with its hit as the last that they took.
    pub felled: u32,
    /// How many times it has been defeated.
    pub falls: u32,
    /// The most damage that it has done in one hit.
    pub best_blow: i64,
}

/// Each thing's score, by its id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally(BTreeMap<String, Score>);

impl Tally {
    /// With what has happened in the open in some more of the story.
    pub(super) fn with(mut self, records: &[Record]) -> Tally {
        let counted =
            records.iter().filter(|record| ["damage", "defeat", "dungeon"].contains(&record.event.kind.as_str()));
        let events: Vec<Event> = counted.filter_map(|record| record.known_to(&Viewer::ONLOOKER)).collect();
        let mut struck_by: BTreeMap<&String, &String> = BTreeMap::new();
        for event in &events {
            let mut score = |id: Option<&String>, add: &dyn Fn(&mut Score)| {
                if let Some(id) = id {
                    add(self.0.entry(id.clone()).or_default());
                }
            };
            let actor = event.actor.as_ref();
            let target = event.target.as_ref();
            match (event.kind.as_str(), event.roll.as_ref().and_then(|roll| roll.total)) {
                ("damage", Some(total)) => {
                    score(actor, &|it| {
                        it.dealt = it.dealt.saturating_add(total);
                        it.best_blow = it.best_blow.max(total);
                    });
                    score(target, &|it| it.taken = it.taken.saturating_add(total));
                    struck_by.retain(|other, _| Some(*other) != target);
                    struck_by.extend(target.zip(actor));
                }
                ("defeat", _) => {
                    score(actor, &|it| it.falls = it.falls.saturating_add(1));
                    score(actor.and_then(|id| struck_by.remove(id)), &|it| it.felled = it.felled.saturating_add(1));
                }
                _ => {}
            }
            if event.kind == "dungeon" {
                self.0.clear();
            }
        }
        self
    }

    /// Of all that has happened in the open, in this try at this dungeon.
    pub fn so_far(game: &Game) -> Tally {
        game.earlier.clone().with(game.story.since(0))
    }

    /// One thing's score.
    pub fn of(&self, id: &str) -> Score {
        self.0.get(id).copied().unwrap_or_default()
    }
}

/// What a list of saves says of one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Caption {
    /// The id of the dungeon or campaign, as `pack:id`.
    pub target: String,
    /// The name of the dungeon or campaign.
    pub title: String,
    /// The dungeon in play.
    pub place: String,
    /// The round in progress when the game was saved.
    pub round: u32,
    /// The names of the party's members.
    pub party: Vec<String>,
    /// How the dungeon in play ended, or `None` if it has not.
    pub outcome: Option<Outcome>,
}

impl Caption {
    pub(super) fn of(game: &Game) -> Caption {
        let party = game
            .state()
            .world()
            .awake()
            .filter(|(_, facts)| facts.in_party())
            .map(|(_, facts)| facts.name.to_string())
            .collect();
        Caption {
            target: game.adventure.id().to_owned(),
            title: game.adventure.name().to_owned(),
            place: game.state().dungeon.name.clone(),
            round: game.round(),
            party,
            outcome: game.outcome(),
        }
    }

    /// Blank for a file that has none, which may yet open.
    pub fn read(path: &Path) -> Caption {
        #[derive(Deserialize)]
        struct Captioned {
            caption: Caption,
        }
        let text = crate::pack::read_text(path, crate::limits::SAVE_BYTES).unwrap_or_default();
        serde_json::from_str::<Captioned>(&text).map(|save| save.caption).unwrap_or_default()
    }
}
