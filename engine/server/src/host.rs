//! A host, and one turn of its loop.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::mpsc::Receiver;

use delvekit_game::game::{Game, hosting};
use delvekit_game::grid::Square;
use delvekit_game::problem::Problem;
use delvekit_game::rules::{Player, Seat};
use delvekit_table::{Holding, PlayerId, Table};
use serde_json::Value;

use crate::address::{Links, Place, PublicUrl};
use crate::advising::Adviser;
use crate::files::Files;
use crate::guests::{GuestId, GuestList, Role};
use crate::net::{Incoming, Line, Net, Outgoing, SocketId};
use crate::secrets::Key;
use crate::telling::{Said, Told};

/// The most that one turn of the loop hears, so that a window can draw between turns.
const MESSAGES_A_TURN: usize = 64;
/// The most steps of the table that one save stands for.
const STEPS_A_TURN: usize = 6;

/// Something that whoever hosts may want to know.
#[derive(Clone, Debug)]
pub enum News {
    /// The guest of this name has come, or come back.
    Came(String),
    /// That guest's last connection has closed.
    Went(String),
    /// A line of chat.
    Said(Said),
    /// The guest of this name points at a square.
    Pointed(String, Square),
    /// A rule has failed, or the game could not be saved.
    Trouble(Box<Problem>),
}

pub(crate) struct Connection {
    pub line: Line,
    pub guest: Option<GuestId>,
    /// It is the page, or another that wants the whole state kept up to date.
    pub wants_updates: bool,
    /// It has yet to be told how things stand.
    pub is_behind: bool,
    /// It has yet to be told the open decision, though that may be the same as before.
    pub awaits_decision: bool,
}

/// Serves one table to its guests. Dropping it closes every connection.
pub struct Host {
    pub(crate) net: Net,
    /// None until a guest has asked for a hint.
    pub(crate) adviser: Option<Adviser>,
    inbox: Receiver<Incoming>,
    page: String,
    pub(crate) key: Key,
    pub(crate) list: GuestList,
    pub(crate) connections: BTreeMap<SocketId, Connection>,
    /// The place at the table of all who hold no hero, as the host itself looks on.
    pub(crate) onlookers: PlayerId,
    /// Their place in each language that one of them has asked for.
    pub(crate) readers: BTreeMap<String, PlayerId>,
    /// What the page is sent of each language that has been asked for.
    pub(crate) page_words: BTreeMap<String, axum::body::Bytes>,
    /// That of all who came by the referee's link.
    pub(crate) referees: Option<PlayerId>,
    /// Places that guests have left, for others to take.
    pub(crate) spare: Vec<PlayerId>,
    pub(crate) told: Told,
    pub(crate) files: Files,
    pub(crate) chat: VecDeque<Said>,
    /// What waits for the save, in order; and what is to follow the next updates.
    pub(crate) outbox: Vec<(SocketId, Outgoing)>,
    pub(crate) receipts: Vec<(SocketId, Outgoing)>,
    pub(crate) news: Vec<News>,
    /// The table's changes and the guest list, as they were last saved.
    saved: Option<(u64, Value)>,
    last_trouble: Option<Box<Problem>>,
}

impl Host {
    /// Begins to listen. A game that was being hosted when it was saved gets its links and its guests back, by the key in
    /// the data folder `home`. `wake` is called from another thread whenever [`Host::serve`] has something to do.
    ///
    /// # Errors
    /// When the system will not listen there, or the key cannot be read.
    pub fn open(
        table: &mut Table,
        place: &Place,
        public_url: Option<PublicUrl>,
        home: Option<&Path>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Host, Box<Problem>> {
        let key = Key::of(home)?;
        let mut list = GuestList::resumed(hosting::guest_list(table.game()), &key)?;
        let (net, inbox) = Net::listen(&place.candidates(list.port), public_url.clone(), Box::new(wake))?;
        list.port = net.address.port();
        let mut host = Host {
            page: public_url.map_or_else(|| place.page(net.address), |url| url.0.to_string()),
            net,
            adviser: None,
            inbox,
            key,
            list,
            connections: BTreeMap::new(),
            onlookers: table.join_as_guest(Holding::Nothing),
            readers: BTreeMap::new(),
            page_words: BTreeMap::new(),
            referees: None,
            spare: Vec::new(),
            told: Told::default(),
            files: Files::default(),
            chat: VecDeque::new(),
            outbox: Vec::new(),
            receipts: Vec::new(),
            news: Vec::new(),
            saved: None,
            last_trouble: None,
        };
        host.seat_the_list(table);
        Ok(host)
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.net.address
    }

    /// The links to hand out. They are secrets.
    pub fn links(&self, table: &Table) -> Links {
        let link = |role| format!("{}#{}", self.page, self.key.secret(self.list.link(role)));
        let has_a_referee = table.game().seats().player(Seat::Referee) == Player::Person;
        Links {
            players: link(Role::Player),
            screen: link(Role::Screen),
            referee: has_a_referee.then(|| link(Role::Referee)),
        }
    }

    /// Hears what has come, lets the table play on if it `may_step`, and tells everyone. Nothing is sent until `save` has
    /// kept it. Gives whether there is more to do at once.
    pub fn serve(
        &mut self,
        table: &mut Table,
        may_step: bool,
        save: &mut dyn FnMut(&Game) -> Result<(), Box<Problem>>,
    ) -> bool {
        let (heard, before): (Vec<Incoming>, _) =
            (self.inbox.try_iter().take(MESSAGES_A_TURN).collect(), table.changes());
        let has_more = heard.len() == MESSAGES_A_TURN;
        for incoming in heard {
            self.hear(table, incoming);
            self.tell(table);
        }
        self.tell(table);
        // What a guest has just done is sent at once, and not after the bots have thought.
        let may_step = may_step && self.list.is_started;
        for _ in 0..if may_step && table.changes() == before { STEPS_A_TURN } else { 0 } {
            if table.plays_itself() {
                self.step(table);
                self.tell(table);
            }
        }
        self.keep(table, save);
        for (socket, outgoing) in std::mem::take(&mut self.outbox) {
            if self.connections.get(&socket).is_some_and(|connection| !connection.line.send(outgoing)) {
                self.part_with(socket);
            }
        }
        has_more || may_step && table.plays_itself() || self.told.is_stale
    }

    fn hear(&mut self, table: &mut Table, incoming: Incoming) {
        match incoming {
            Incoming::Opened(socket, line) => {
                let connection =
                    Connection { line, guest: None, wants_updates: false, is_behind: true, awaits_decision: false };
                self.connections.insert(socket, connection);
            }
            Incoming::Message(socket, text) => {
                if !self.puts_off(table, socket, &text) {
                    self.answer(table, socket, &text);
                }
            }
            Incoming::Advised(asking, hint) => self.take_advice(table, asking, hint),
            Incoming::Closed(socket) => self.part_with(socket),
            Incoming::Words { wanted, reply } => drop(reply.send(self.page_words(table, &wanted))),
            Incoming::File { secret, name, form, reply } => {
                let seat = self.list.with_secret(&self.key, &secret).map(|guest| self.seat_of(guest.id));
                let adventure = table.game().adventure();
                reply.send(seat.and_then(|seat| self.files.job([seat, self.onlookers], &name, form, adventure))).ok();
            }
        }
    }

    pub(crate) fn step(&mut self, table: &mut Table) {
        if let Err(problem) = table.step() {
            self.report(problem);
        }
    }

    /// One that keeps coming is reported once.
    pub(crate) fn report(&mut self, problem: Box<Problem>) {
        if self.last_trouble.replace(problem.clone()).as_ref() != Some(&problem) {
            self.news.push(News::Trouble(problem));
        }
    }

    fn keep(&mut self, table: &mut Table, save: &mut dyn FnMut(&Game) -> Result<(), Box<Problem>>) {
        if self.saved.as_ref().is_some_and(|(changes, _)| *changes == table.changes())
            && !std::mem::take(&mut self.told.has_new_company)
        {
            return;
        }
        for guest in &mut self.list.guests {
            guest.heroes = guest.seat.map(|seat| table.claims(seat)).unwrap_or_default();
        }
        let now = Some((table.changes(), serde_json::json!(self.list)));
        if let Some((_, list)) = now.as_ref().filter(|_| now != self.saved) {
            hosting::keep_guest_list(table.game(), list.clone());
            table.forget_early();
            if let Err(problem) = save(table.game()) {
                self.report(problem);
            }
            self.saved = now;
        }
    }

    /// What has happened since this was last asked.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// For when the game has taken up other packs, or the table other translations.
    pub fn reloaded(&mut self) {
        self.page_words.clear();
        self.told.is_stale = true;
        self.connections.values_mut().for_each(|connection| connection.is_behind = true);
        self.files.reload();
        self.tell_all(&serde_json::json!({ "type": "reloaded" }));
        self.connections.values_mut().for_each(|connection| connection.awaits_decision = true);
    }

    /// Stops hosting, and gives the guests' heroes back to whoever holds the party. The game's saves still know who had them.
    pub fn close(mut self, table: &mut Table) {
        self.connections.clear();
        for seat in self.list.guests.iter().filter_map(|guest| guest.seat).chain(self.referees) {
            table.unseat(seat);
        }
        for hero in hosting::heroes(table.game()) {
            if table.claimant(&hero).is_some() {
                table.hand_over(&hero, None, Player::Person).ok();
            }
        }
    }
}
