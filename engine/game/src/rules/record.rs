//! An event with what it hides, and the one filter that every event passes on its way out.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::audience::{Audience, Viewer};
use super::events::{Event, is_default};
use super::message::{Message, Part};
use crate::grid::Square;
use crate::pack::Content;

/// An event as the game keeps it: the whole truth, and no text.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub event: Event,
    #[serde(default, skip_serializing_if = "is_default")]
    pub concealed: Concealed,
    /// How many others its transaction had made before it. A walk is made after what it sets off, and told ahead of that.
    #[serde(skip)]
    pub made_after: usize,
}

impl Record {
    /// Something that everyone is told.
    pub fn announcing(kind: &str, message: Message) -> Record {
        let event = Event { kind: kind.to_owned(), message, ..Event::default() };
        Record { event, concealed: Concealed::default(), made_after: 0 }
    }

    /// The event as a viewer may know it, if at all, and not yet in words.
    pub(crate) fn known_to(&self, viewer: &Viewer) -> Option<Event> {
        if !viewer.is_in(&self.event.audience) {
            return None;
        }
        let mut event = self.event.clone();
        if *viewer != Viewer::Referee {
            self.concealed.take_from(&mut event);
        }
        Some(event)
    }

    /// The same in words, with its kind's style.
    pub fn told_to(&self, viewer: &Viewer, content: &Content) -> Option<Event> {
        let mut event = self.known_to(viewer)?;
        let kind = content.declared.event_kind(&event.kind);
        event.put_into_words(content);
        event.secret = event.audience == Audience::Referee;
        Some(Event { style: kind.style, animation: kind.animation, journal: kind.journal, ..event })
    }
}

/// The parts of an event that the party did not know of when it happened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Concealed {
    /// By their ids.
    pub things: Vec<String>,
    pub squares: BTreeSet<Square>,
    pub with: bool,
    /// What a check came to without its secret adjustments.
    pub total: Option<i64>,
}

impl Concealed {
    fn take_from(&self, event: &mut Event) {
        for part in &mut event.message.arguments {
            match part {
                Part::Thing { id, .. } if self.things.contains(id) => *part = Part::Unknown,
                Part::Square(square) if self.squares.contains(square) => *part = Part::Unseen,
                _ => {}
            }
        }
        event.actor.take_if(|id| self.things.contains(id));
        event.target.take_if(|id| self.things.contains(id));
        event.with.take_if(|_| self.with);
        event.at.take_if(|square| self.squares.contains(square));
        event.path.retain(|square| !self.squares.contains(square));
        event.adjustments.retain(|adjustment| !adjustment.secret);
        if let Some(roll) = &mut event.roll {
            roll.total = self.total.or(roll.total);
        }
    }
}
