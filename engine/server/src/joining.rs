//! Letting a guest in, and finding it a place at the table.

use delvekit_game::language::translate_name;
use delvekit_game::limits::{GUEST_SOCKETS, GUESTS};
use delvekit_game::rules::{Player, Seat};
use delvekit_game::tr;
use delvekit_table::{Command, Holding, PlayerId, Table};
use serde::Deserialize;
use serde_json::json;

use crate::guests::{GuestId, Role};
use crate::host::{Host, News};
use crate::net::{Outgoing, SocketId};

#[derive(Deserialize)]
struct First {
    join: Join,
}

#[derive(Deserialize)]
struct Join {
    secret: String,
    #[serde(default)]
    name: Option<String>,
    #[serde(default)]
    updates: bool,
    /// The languages that it reads, the best first.
    #[serde(default)]
    lang: String,
    /// It only wants to know whose link this is.
    #[serde(default)]
    knock: bool,
}

impl Host {
    /// For a socket's first message. Whatever is wrong with it, the socket is closed.
    pub(crate) fn admit(&mut self, table: &mut Table, socket: SocketId, text: &str) {
        let Ok(First { join }) = serde_json::from_str(text) else {
            return self.turn_away(socket, "unread", r#"The first message must be {"join":{"secret":"…","name":"…"}}"#);
        };
        let language = self.language_for(table, &join.lang);
        let _speaking = language.speak();
        let has_a_referee = table.game().seats().player(Seat::Referee) == Player::Person;
        let is_open = |role: &Role| *role != Role::Referee || has_a_referee;
        let known = self.list.with_secret(&self.key, &join.secret).filter(|it| is_open(&it.role)).map(|guest| guest.id);
        let link =
            Role::ALL.into_iter().filter(is_open).find(|role| self.key.opens(self.list.link(*role), &join.secret));
        let id = match (known, link) {
            (Some(id), _) => id,
            (None, None) => {
                return self.turn_away(socket, "secret", &tr!("This link does not work. Ask the host for a new one"));
            }
            (None, Some(role)) if join.knock => {
                self.send(
                    socket,
                    &json!({ "type": "link", "role": role, "adventure": translate_name(table.game().adventure().name()) }),
                );
                return self.outbox.push((socket, Outgoing::HangUp));
            }
            (None, Some(_)) if !self.make_room(table) => {
                return self.turn_away(socket, "full", &tr!("This game has its %s guests already", GUESTS));
            }
            (None, Some(role)) => match self.list.add(&join.name.unwrap_or_default(), role, join.updates) {
                Ok(id) => id,
                Err(problem) => return self.turn_away(socket, "full", &problem.message),
            },
        };
        let others = self.sockets_of(id);
        for oldest in &others[..others.len().saturating_sub(GUEST_SOCKETS - 1)] {
            self.turn_away(*oldest, "replaced", &tr!("You have joined from somewhere else"));
        }
        if let Some(connection) = self.connections.get_mut(&socket) {
            (connection.guest, connection.wants_updates) = (Some(id), join.updates);
        }
        let Some(guest) = self.list.get(id) else { return };
        let (name, role, secret) = (guest.name.clone(), guest.role, self.key.secret(&guest.salt));
        if role == Role::Referee {
            self.seat_referees(table, join.updates);
        }
        self.set_language(table, id, language.code());
        self.send(socket, &json!({ "type": "joined", "player": id, "secret": secret, "name": name, "role": role }));
        self.outbox.push((socket, Outgoing::Joined));
        if others.is_empty() {
            self.relieve_stand_ins(table, id);
            self.news.push(News::Came(name));
        }
        self.told.is_stale = true;
    }

    /// A full list loses a guest who has gone, and holds nothing.
    fn make_room(&mut self, table: &mut Table) -> bool {
        let is_idle = |id: &GuestId| self.sockets_of(*id).is_empty() && table.claims(self.seat_of(*id)).is_empty();
        let idle = self.list.guests.iter().map(|guest| guest.id).find(is_idle);
        if let Some(id) = idle.filter(|_| self.list.guests.len() >= GUESTS) {
            self.remove(table, id);
        }
        self.list.guests.len() < GUESTS
    }

    fn relieve_stand_ins(&self, table: &mut Table, id: GuestId) {
        let seat = self.seat_of(id);
        for hero in table.claims(seat) {
            if table.game().seats().player_for(&hero, Seat::Heroes) == Player::Bot {
                table.hand_over(&hero, Some(seat), Player::Person).ok();
            }
        }
    }

    /// Says why, and closes the socket. The page goes by the `cause`.
    pub(crate) fn turn_away(&mut self, socket: SocketId, cause: &str, message: &str) {
        self.send(socket, &json!({ "type": "error", "cause": cause, "message": message }));
        self.outbox.push((socket, Outgoing::HangUp));
        if let Some(connection) = self.connections.get_mut(&socket) {
            connection.guest = None;
        }
    }

    pub(crate) fn part_with(&mut self, socket: SocketId) {
        let Some(id) = self.connections.remove(&socket).and_then(|connection| connection.guest) else { return };
        if let Some(guest) = self.list.get(id).filter(|_| self.sockets_of(id).is_empty()) {
            self.news.push(News::Went(guest.name.clone()));
            self.told.is_stale = true;
        }
    }

    /// The oldest first.
    pub(crate) fn sockets_of(&self, id: GuestId) -> Vec<SocketId> {
        self.connections.iter().filter(|(_, it)| it.guest == Some(id)).map(|(socket, _)| *socket).collect()
    }

    /// The place at the table that a guest sees the game from.
    pub(crate) fn seat_of(&self, id: GuestId) -> PlayerId {
        let own =
            self.list.get(id).and_then(|guest| if guest.role == Role::Referee { self.referees } else { guest.seat });
        own.or_else(|| self.readers.get(&self.list.get(id)?.language).copied()).unwrap_or(self.onlookers)
    }

    /// The same, once a player has been given one of its own.
    pub(crate) fn own_seat(&mut self, table: &mut Table, id: GuestId) -> Option<PlayerId> {
        let guest = self.list.get_mut(id).filter(|guest| guest.role == Role::Player)?;
        if guest.seat.is_none() {
            let seat = self.spare.pop().unwrap_or_else(|| table.join_as_guest(Holding::Nothing));
            table.submit(seat, Command::Assist(guest.is_assisted), None).ok();
            table.set_language(seat, &guest.language);
            table.skip_events(seat);
            guest.seat = Some(seat);
        }
        guest.seat
    }

    fn seat_referees(&mut self, table: &mut Table, is_assisted: bool) {
        if self.referees.is_none() {
            let seat = table.join_as_guest(Holding::Referee);
            table.submit(seat, Command::Assist(is_assisted), None).ok();
            self.referees = Some(seat);
        }
    }

    /// Gives the guests of a resumed game what they had.
    pub(crate) fn seat_the_list(&mut self, table: &mut Table) {
        let held: Vec<_> = self.list.guests.iter().map(|guest| (guest.id, guest.heroes.clone())).collect();
        let seats = table.game().seats();
        for (id, hero) in held.iter().flat_map(|(id, heroes)| heroes.iter().map(move |hero| (*id, hero))) {
            let seat = self.own_seat(table, id);
            table.hand_over(hero, seat, seats.player_for(hero, Seat::Heroes)).ok();
        }
        // Even before the start, so that nobody is shown the hand of a hero that another may yet pick.
        table.leave_the_rest_to_bots();
    }
}
