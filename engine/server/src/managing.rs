//! What whoever hosts can see of the guests, and do about them.

use delvekit_game::game::Failure;
use delvekit_game::grid::Square;
use delvekit_game::problem::Problem;
use delvekit_game::rules::{Player, Refusal};
use delvekit_game::tr;
use delvekit_table::{PlayerId, Table};
use serde::Serialize;

use crate::guests::{GuestId, Role};
use crate::host::Host;
use crate::telling::Said;

/// A guest, as everyone may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Attendee {
    /// Which it is.
    pub id: GuestId,
    /// What it calls itself.
    pub name: String,
    /// Which link it came by.
    pub role: Role,
    /// The ids of its heroes.
    pub heroes: Vec<String>,
    /// It is connected.
    pub present: bool,
    /// Its place at the table, if it has one of its own.
    pub player: Option<PlayerId>,
    /// It is making a hero.
    pub recruiting: bool,
    /// The id of the option of the party's question that it is for.
    pub wish: Option<String>,
}

/// Whom a hero can be given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// One who came by the players' link.
    Guest(GuestId),
    /// The player at the host's own screen, so that no guest can pick it.
    Host(PlayerId),
    /// Any guest may pick it. Until then it is played at the host's own screen.
    Nobody,
    /// A bot.
    Bot,
}

impl Host {
    /// All who have joined, the first first.
    pub fn attendees(&self, table: &Table) -> Vec<Attendee> {
        let attendee = |guest: &crate::guests::Guest| Attendee {
            id: guest.id,
            name: guest.name.clone(),
            role: guest.role,
            heroes: guest.seat.map(|seat| table.claims(seat)).unwrap_or_default(),
            present: self.connections.values().any(|connection| connection.guest == Some(guest.id)),
            player: Some(self.seat_of(guest.id)).filter(|seat| !self.is_for_onlookers(*seat)),
            recruiting: guest.recruit.is_some(),
            wish: guest.wish.clone(),
        };
        self.list.guests.iter().map(attendee).collect()
    }

    /// Whether play has begun.
    pub fn is_started(&self) -> bool {
        self.list.is_started
    }

    /// Play begins. Heroes that nobody has claimed go to bots, unless somebody at the host's own screen holds the party.
    pub fn start(&mut self, table: &mut Table) {
        if !std::mem::replace(&mut self.list.is_started, true) {
            table.leave_the_rest_to_bots();
            self.told.is_starting = true;
            self.told.is_stale = true;
        }
    }

    /// Moves a hero between people and bots.
    ///
    /// # Errors
    /// When there is no such hero, or that guest does not play.
    pub fn give(&mut self, table: &mut Table, hero: &str, owner: Owner) -> Result<(), Failure> {
        let (seat, played_by) = match owner {
            Owner::Guest(id) => {
                let no_player = || Refusal::Rule(tr!("Only one who came by the players' link can have a hero"));
                (Some(self.own_seat(table, id).ok_or_else(no_player)?), Player::Person)
            }
            Owner::Host(player) => (Some(player), Player::Person),
            Owner::Nobody => (None, Player::Person),
            Owner::Bot => (None, Player::Bot),
        };
        table.hand_over(hero, seat, played_by)
    }

    /// Closes a guest's connections, and its secret no longer works. The link that it came by still does.
    pub fn remove(&mut self, table: &mut Table, id: GuestId) {
        let _speaking = table.language(self.seat_of(id)).speak();
        for socket in self.sockets_of(id) {
            self.turn_away(socket, "removed", &tr!("The host has taken you out of this game"));
        }
        let seat = self.list.get(id).and_then(|guest| guest.seat);
        self.list.guests.retain(|guest| guest.id != id);
        let has_referees = self.list.guests.iter().any(|guest| guest.role == Role::Referee);
        for seat in seat.into_iter().chain(self.referees.take_if(|_| !has_referees)) {
            table.unseat(seat);
            self.files.forget(seat);
            self.told.forget(seat);
            self.spare.push(seat);
        }
        self.told.is_stale = true;
    }

    /// The old links stop working. Those who have joined stay.
    ///
    /// # Errors
    /// When the system gives no random numbers.
    pub fn renew_links(&mut self) -> Result<(), Box<Problem>> {
        self.told.has_new_company = true;
        self.list.renew_links()
    }

    /// The latest lines of chat.
    pub fn chat(&self) -> impl DoubleEndedIterator<Item = &Said> {
        self.chat.iter()
    }

    /// Says something to everyone.
    pub fn say(&mut self, text: &str) {
        self.pass_on("Host", text);
    }

    /// Points at a square for all to see.
    pub fn point(&mut self, at: Square) {
        self.show_pointing("Host", at);
    }
}
