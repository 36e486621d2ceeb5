//! The people at a table, and the seats that each holds.

use delvekit_game::language::Language;
use std::cell::OnceCell;
use std::collections::BTreeSet;

use delvekit_game::rules::Event;
use serde::{Deserialize, Serialize};

use crate::outlook::Outlook;

/// One of a table's players. It means nothing at another table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub(crate) usize);

/// The seats that a player takes on joining. Any but [`Holding::Nothing`] makes the player a host, who may say which
/// seats are bots', unless the player is a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// None, until a hero is claimed.
    Nothing,
    /// Every hero that nobody has claimed.
    Party,
    /// The referee's.
    Referee,
    /// Both of those.
    Everything,
}

impl Holding {
    pub(crate) fn has_party(self) -> bool {
        matches!(self, Holding::Party | Holding::Everything)
    }

    pub(crate) fn has_referee(self) -> bool {
        matches!(self, Holding::Referee | Holding::Everything)
    }
}

/// What a table keeps for one player.
pub(crate) struct Seated {
    pub holding: Holding,
    /// Plays from another machine, so cannot set a rule aside, and is not shown the host's files.
    pub is_guest: bool,
    /// The ids of the heroes that this player has claimed.
    pub heroes: BTreeSet<String>,
    pub is_assisted: bool,
    /// Whoever leads the party takes it along, and anyone else goes along with the leader.
    pub walks_together: bool,
    /// Which of this player's heroes goes first, where several people explore.
    pub leader: Option<String>,
    /// The players can see this referee's screen.
    pub is_overlooked: bool,
    /// How many choices there were to undo when that began. Those may have been made in secret.
    pub unseen_choices: usize,
    /// The name of the hero whose turn the table has just ended for this player, whose next hero is now up.
    pub turn_ended: Option<String>,
    /// The names of the actions that the digits take: outside a fight, and in one.
    pub hotkeys: [Vec<String>; 2],
    /// It counts only what this player can know of, or it would tell of the rest.
    pub revision: u64,
    /// The story as this player knows it, and each event's place in the whole.
    pub story: Vec<Event>,
    pub places: Vec<usize>,
    /// How much of that has been in an update, and still stands.
    pub sent: usize,
    /// How many more were in one, and have been taken back since.
    pub undone: usize,
    pub notices: Vec<String>,
    /// The languages that this player has asked for, and the best that there is.
    pub wanted_language: Option<String>,
    pub language: Language,
    pub outlook: OnceCell<Outlook>,
}

impl Seated {
    pub fn new(holding: Holding) -> Seated {
        Seated {
            holding,
            is_guest: false,
            leader: None,
            undone: 0,
            heroes: BTreeSet::new(),
            is_assisted: true,
            walks_together: true,
            is_overlooked: false,
            unseen_choices: 0,
            turn_ended: None,
            hotkeys: Default::default(),
            revision: 0,
            story: Vec::new(),
            places: Vec::new(),
            sent: 0,
            notices: Vec::new(),
            wanted_language: None,
            language: Language::default(),
            outlook: OnceCell::new(),
        }
    }

    pub fn is_host(&self) -> bool {
        self.holding != Holding::Nothing && !self.is_guest
    }

    /// Learns the whole story afresh, as is needed when heroes have changed hands. None of its past counts as news.
    pub fn relearn(&mut self, events: Vec<(usize, Event)>) {
        let (first_unsent, undone) = (self.places.get(self.sent).copied(), self.undone);
        self.retell(0, events);
        self.sent = self.places.partition_point(|place| first_unsent.is_none_or(|first| *place < first));
        self.undone = undone;
    }

    /// Lets go of the events before a place in the whole story, except for the journal's and any that are yet to be sent.
    pub fn forget_before(&mut self, place: usize) {
        let old = self.places.partition_point(|early| *early < place).min(self.sent);
        let (journal, places): (Vec<Event>, Vec<usize>) =
            self.story.drain(..old).zip(self.places.drain(..old)).filter(|(event, _)| event.journal).unzip();
        self.sent -= old - journal.len();
        self.story.splice(..0, journal);
        self.places.splice(..0, places);
    }

    /// Forgets the events from a place in the whole story on, and learns these instead.
    pub fn retell(&mut self, from: usize, events: Vec<(usize, Event)>) {
        let kept = self.places.partition_point(|place| *place < from);
        self.revision += u64::from(kept < self.story.len()) + events.len() as u64;
        self.undone += self.sent.saturating_sub(kept);
        self.sent = self.sent.min(kept);
        self.story.truncate(kept);
        self.places.truncate(kept);
        for (place, event) in events {
            self.places.push(place);
            self.story.push(event);
        }
    }
}
