//! What guests are sent. It is worked out once for each place at the table, however many connections look on from it.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::game::{Hero, hosting};
use delvekit_game::grid::Square;
use delvekit_game::limits::CHAT_LETTERS;
use delvekit_game::rules::Event;
use delvekit_table::{PlayerId, Table, Update};
use serde::Serialize;
use serde_json::{Value, json};

use crate::guests::plain_text;
use crate::host::{Host, News};
use crate::net::{Outgoing, SocketId};
use crate::{frame, patch};

/// How many of the latest events, besides the journal's, and how many lines of chat, one who joins is told.
const EVENTS_RETOLD: usize = 200;
const CHAT_KEPT: usize = 50;

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Said {
    /// Who said it.
    pub name: String,
    /// What.
    pub text: String,
}

/// What was last sent from one place at the table.
#[derive(Default)]
struct Sent {
    changes: Option<u64>,
    /// What pages have, if any look on from there.
    state: Option<Value>,
    /// What programs have: the open decision, or the end.
    last_word: Option<Value>,
    claims: Vec<String>,
}

#[derive(Default)]
pub struct Told {
    seats: BTreeMap<PlayerId, Sent>,
    company: Value,
    /// The table's changes when guests were last told anything, and the party's question then.
    changes: Option<u64>,
    question: Option<delvekit_game::game::Decision>,
    /// Something has changed that is not the table's.
    pub is_stale: bool,
    /// Play has just begun, so programs have yet to hear the story so far.
    pub is_starting: bool,
    /// The guest list may need to be saved.
    pub has_new_company: bool,
}

impl Told {
    pub fn forget(&mut self, seat: PlayerId) {
        self.seats.remove(&seat);
    }
}

fn typed(kind: &str, object: &impl Serialize) -> Value {
    let mut message = json!(object);
    message["type"] = kind.into();
    message
}

impl Host {
    pub(crate) fn send(&mut self, socket: SocketId, message: &Value) {
        self.send_to(&[socket], message);
    }

    fn send_to(&mut self, sockets: &[SocketId], message: &Value) {
        if !sockets.is_empty() {
            let text = Outgoing::text(message);
            self.outbox.extend(sockets.iter().map(|socket| (*socket, text.clone())));
        }
    }

    fn sockets(&self, is_wanted: impl Fn(&crate::host::Connection) -> bool) -> Vec<SocketId> {
        let wanted = self.connections.iter().filter(|(_, it)| it.guest.is_some() && is_wanted(it));
        wanted.map(|(socket, _)| *socket).collect()
    }

    pub(crate) fn tell_all(&mut self, message: &Value) {
        self.send_to(&self.sockets(|_| true), message);
    }

    pub(crate) fn pass_on(&mut self, name: &str, text: &str) {
        let said = Said { name: name.to_owned(), text: plain_text(text, CHAT_LETTERS) };
        if !said.text.is_empty() {
            self.tell_all(&typed("chat", &said));
            self.chat.push_back(said.clone());
            self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
            self.news.push(News::Said(said));
        }
    }

    pub(crate) fn show_pointing(&mut self, name: &str, at: Square) {
        self.tell_all(&json!({ "type": "pointed", "name": name, "at": at }));
        self.news.push(News::Pointed(name.to_owned(), at));
    }

    /// Whether the table has changed since the guests were last told.
    pub fn is_behind(&self, table: &Table) -> bool {
        self.told.changes != Some(table.changes())
    }

    /// Brings every connection up to date.
    pub(crate) fn tell(&mut self, table: &mut Table) {
        while self.list.is_started && table.is_mid_secret() {
            self.step(table);
        }
        let has_changed = self.told.changes.replace(table.changes()) != Some(table.changes());
        if has_changed | std::mem::take(&mut self.told.is_stale) {
            self.tell_company(table);
        } else if self.connections.values().all(|it| it.guest.is_none() || !it.awaits_decision) {
            return self.outbox.append(&mut self.receipts);
        }
        let mut audiences: BTreeMap<PlayerId, Vec<SocketId>> = BTreeMap::new();
        for (socket, guest) in self.connections.iter().filter_map(|(socket, it)| Some((*socket, it.guest?))) {
            audiences.entry(self.seat_of(guest)).or_default().push(socket);
        }
        let seats =
            self.list.guests.iter().filter_map(|guest| guest.seat).chain(self.referees).chain(self.spare.clone());
        for seat in seats.chain([self.onlookers]).chain(self.readers.values().copied()).collect::<BTreeSet<_>>() {
            match audiences.get(&seat) {
                Some(sockets) => self.tell_seat(table, seat, sockets),
                None => {
                    table.skip_events(seat);
                    self.told.forget(seat);
                }
            }
        }
        self.told.is_starting = false;
        self.outbox.append(&mut self.receipts);
    }

    fn tell_company(&mut self, table: &Table) {
        let question = table.party_question(self.onlookers);
        if std::mem::replace(&mut self.told.question, question) != self.told.question {
            self.list.guests.iter_mut().for_each(|guest| guest.wish = None);
        }
        let may_recruit = Hero::may_join(table.game());
        if !may_recruit {
            self.list.guests.iter_mut().for_each(|guest| guest.recruit = None);
        }
        let mut taken = hosting::heroes(table.game());
        taken.retain(|hero| table.claimant(hero).is_some());
        let mut company = json!({
            "taken": taken,
            "type": "company",
            "started": self.list.is_started,
            "may_recruit": may_recruit,
            "guests": self.attendees(table),
        });
        self.files.prepare(self.onlookers, &mut company);
        let is_new = company != self.told.company;
        self.told.has_new_company |= is_new;
        self.send_to(&self.sockets(|it| it.wants_updates && (is_new || it.is_behind)), &company);
        self.told.company = company;
    }

    fn tell_seat(&mut self, table: &mut Table, seat: PlayerId, sockets: &[SocketId]) {
        let _speaking = table.language(seat).speak();
        let claims = table.claims(seat);
        let mut sent = self.told.seats.remove(&seat).unwrap_or_default();
        // With another hero comes another story.
        let is_another = std::mem::replace(&mut sent.claims, claims) != sent.claims || sent.changes.is_none();
        let [mut pages, mut behind, mut programs, mut waiting] = <[Vec<SocketId>; 4]>::default();
        for (socket, connection) in self.connections.iter_mut().filter(|(socket, _)| sockets.contains(socket)) {
            let is_behind = std::mem::take(&mut connection.is_behind);
            let is_waiting = std::mem::take(&mut connection.awaits_decision) || is_behind;
            match connection.wants_updates {
                true if is_behind || is_another || sent.state.is_none() => behind.push(*socket),
                true => pages.push(*socket),
                false => programs.push(*socket),
            }
            waiting.extend((is_waiting && !connection.wants_updates).then_some(*socket));
        }
        let has_changed = sent.changes.replace(table.changes()) != Some(table.changes()) || self.told.is_starting;
        if has_changed || !behind.is_empty() || !waiting.is_empty() {
            let mut update = table.update(seat);
            for problem in update.decision.iter_mut().flat_map(|decision| std::mem::take(&mut decision.problems)) {
                self.report(problem.into());
            }
            for notice in &update.notices {
                self.send_to(sockets, &json!({ "type": "notice", "text": notice }));
            }
            let has_pages = !pages.is_empty() || !behind.is_empty();
            let state = has_pages.then(|| frame::state(table, seat, &update, &mut self.files));
            if let Some(state) = &state {
                self.tell_pages(table, seat, &update, (sent.state.as_ref(), state), [&pages, &behind]);
            }
            sent.state = state;
            if self.list.is_started {
                self.tell_programs(table, seat, &update, &programs);
                let last_word = self.last_word(table, seat, &update, !programs.is_empty());
                let is_new = std::mem::replace(&mut sent.last_word, last_word) != sent.last_word;
                if let Some(word) = &sent.last_word {
                    let told = match (word["type"] == "end", is_new) {
                        (true, true) => sockets.to_vec(),
                        (true, false) => [behind, waiting].concat(),
                        (false, true) => programs,
                        (false, false) => waiting,
                    };
                    self.send_to(&told, word);
                }
            }
        }
        self.told.seats.insert(seat, sent);
    }

    fn tell_pages(
        &mut self,
        table: &Table,
        seat: PlayerId,
        update: &Update,
        (old, state): (Option<&Value>, &Value),
        [pages, behind]: [&[SocketId]; 2],
    ) {
        let mut events = |events: &mut dyn Iterator<Item = &Event>, are_new: bool| {
            let mut events = events.map(|event| frame::event(table, &update.view, event, are_new)).collect();
            self.files.prepare(seat, &mut events);
            events
        };
        let patch = old.filter(|_| !pages.is_empty()).and_then(|old| patch::between(old, state));
        let news = patch.map(|patch| {
            let events: Value = events(&mut update.events.iter(), true);
            json!({ "type": "update", "patch": patch, "undone": update.undone, "events": events })
        });
        let whole = (!behind.is_empty()).then(|| {
            let story = table.story(seat);
            let (early, latest) = story.split_at(story.len().saturating_sub(EVENTS_RETOLD));
            let events: Value = events(&mut early.iter().filter(|event| event.journal).chain(latest), false);
            json!({ "type": "state", "state": state, "events": events, "chat": self.chat })
        });
        for (sockets, message) in [(pages, news), (behind, whole)] {
            message.inspect(|message| self.send_to(sockets, message));
        }
    }

    fn tell_programs(&mut self, table: &Table, seat: PlayerId, update: &Update, programs: &[SocketId]) {
        let events = if self.told.is_starting { table.story(seat) } else { &update.events };
        for event in events.iter().filter(|_| !programs.is_empty()) {
            let mut message = typed("event", event);
            self.files.prepare(seat, &mut message);
            self.send_to(programs, &message);
        }
    }

    /// The end, or for programs the open decision. The hash and the seed are not a guest's to know.
    fn last_word(&mut self, table: &Table, seat: PlayerId, update: &Update, has_programs: bool) -> Option<Value> {
        if let Some(ending) = update.ending.as_ref().filter(|ending| ending.is_final) {
            return Some(json!({ "type": "end", "outcome": ending.outcome, "rounds": ending.rounds }));
        }
        let mut message =
            typed("decision", update.decision.as_ref().filter(|_| has_programs && !table.plays_itself())?);
        self.files.prepare(seat, &mut message);
        message["actor"] = json!(update.decision.as_ref()?.actor);
        message["phase"] = json!(hosting::phase(table.game()));
        message["revision"] = update.revision.into();
        Some(message)
    }
}
