//! What the messages of a guest who has joined do.

use delvekit_game::game::{Failure, hosting};
use delvekit_game::grid::Square;
use delvekit_game::limits::{CHAT_LETTERS, GUEST_PICTURE};
use delvekit_game::pack::own_picture;
use delvekit_game::rules::Player;
use delvekit_game::tr;
use delvekit_table::{Answer, Command, Line, Query, Table};
use delvekit_tools::pictures::painting_size;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::frame::without_background;
use crate::guests::{GuestId, Role};
use crate::host::Host;
use crate::net::{Outgoing, SocketId};
use crate::recruiting::Recruiting;

/// What a guest can ask that is no business of the table's.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Start(bool),
    Chat(String),
    Point(Square),
    /// Says which option of the party's question it is for.
    Wish(String),
    /// Has a bot play a hero of its own, or of one who is away, until that player takes it again.
    StandIn(String),
    Recruit(Recruiting),
    Ping(bool),
}

/// The key of each, with what its value must be.
const REQUESTS: [(&str, &str); 7] = [
    ("start", "true"),
    ("chat", "text"),
    ("point", "[column, row]"),
    ("wish", "an option's id"),
    ("stand-in", "a hero's id"),
    ("recruit", r#""begin", "back", "cancel", {"choose":"ID"}, {"pick":["ID"]} or {"instead":"ID"}"#),
    ("ping", "true"),
];
/// What `play --json` has and a guest has not.
const WITHHELD: [&str; 2] = ["save", "inspect"];

/// What has come of a message.
pub(crate) enum Reply {
    Done,
    /// A choice has been made in the game.
    Played,
    With(Value),
}

pub(crate) type Replied = Result<Reply, String>;

/// A picture that is typed as an answer is decoded by the host, so it has to be a small one.
pub(crate) fn check_picture(answer: &str) -> Result<(), String> {
    let Some(address) = answer.strip_prefix('=').map(str::trim).filter(|typed| typed.starts_with("data:")) else {
        return Ok(());
    };
    let size = own_picture(address).and_then(|bytes| painting_size(&bytes).ok());
    let fits = size.is_some_and(|size| size.iter().all(|side| *side <= GUEST_PICTURE));
    fits.then_some(())
        .ok_or_else(|| tr!("A picture is a PNG, a JPEG or a WebP of at most %s pixels a side", GUEST_PICTURE))
}

impl Host {
    pub(crate) fn answer(&mut self, table: &mut Table, socket: SocketId, text: &str) {
        let Some(guest) = self.connections.get(&socket).and_then(|connection| connection.guest) else {
            self.admit(table, socket, text);
            return self.receipts.push((socket, Outgoing::Heard { was_a_choice: false }));
        };
        let _speaking = table.language(self.seat_of(guest)).speak();
        let message = serde_json::from_str::<Map<String, Value>>(text);
        let id = message.as_ref().ok().and_then(|message| message.get("id")).filter(|id| id.is_u64()).cloned();
        let message = message.map_err(|error| format!("This message is not a JSON object: {error}"));
        let replied = message.and_then(|message| self.carry_out(table, socket, guest, &message));
        let was_a_choice = matches!(replied, Ok(Reply::Played));
        let numbered = |mut reply: Value| {
            id.iter().for_each(|id| reply["id"] = id.clone());
            reply
        };
        match replied {
            Ok(Reply::With(mut reply)) => {
                self.files.prepare(self.seat_of(guest), &mut reply);
                self.send(socket, &numbered(reply));
            }
            Ok(_) if id.is_some() => self.receipts.push((socket, Outgoing::text(&numbered(json!({ "type": "done" }))))),
            Ok(_) => {}
            Err(message) => self.send(socket, &numbered(json!({ "type": "error", "message": message }))),
        }
        self.receipts.push((socket, Outgoing::Heard { was_a_choice }));
    }

    fn carry_out(
        &mut self,
        table: &mut Table,
        socket: SocketId,
        guest: GuestId,
        message: &Map<String, Value>,
    ) -> Replied {
        match Line::read(message)? {
            Some(Line::Query(query)) => return self.look_up(table, guest, &query),
            Some(Line::Command(command, revision)) => {
                // As in `play --json`, a command is followed by the open decision.
                self.connections.entry(socket).and_modify(|connection| connection.awaits_decision = true);
                return self.command(table, guest, command, revision);
            }
            None => {}
        }
        if let Some((key, wanted)) = REQUESTS.iter().find(|(key, _)| message.contains_key(*key)) {
            let request = Request::deserialize(json!({ *key: message[*key] }));
            return self.request(table, guest, request.map_err(|_| format!("`{key}` must be {wanted}"))?);
        }
        Err(match WITHHELD.iter().find(|key| message.contains_key(**key)) {
            Some(key) => format!("Only the host can `{key}`"),
            None if message.contains_key("join") => "You have joined already".to_owned(),
            None => {
                let keys: Vec<&str> = Line::keys().chain(["rule"]).chain(REQUESTS.map(|(key, _)| key)).collect();
                format!(r#"Expected an object such as {{"choose":"ID"}}, with one of the keys {}"#, keys.join(", "))
            }
        })
    }

    /// The host hears why a rule has failed, and the guest only that it has.
    pub(crate) fn explain(&mut self, failure: Failure) -> String {
        let reason = Table::reason_for_a_guest(&failure);
        if let Failure::Fault(problem) = failure
            && problem.message != reason
        {
            self.report(problem);
        }
        reason
    }

    fn look_up(&mut self, table: &Table, guest: GuestId, query: &Query) -> Replied {
        match table.answer(self.seat_of(guest), query) {
            Ok(Answer::View(view)) => Ok(Reply::With(json!(Answer::View(without_background(&view))))),
            Ok(answer) => Ok(Reply::With(json!(answer))),
            Err(failure) => Err(self.explain(failure)),
        }
    }

    pub(crate) fn role_of(&self, guest: GuestId) -> Role {
        self.list.get(guest).map_or(Role::Screen, |guest| guest.role)
    }

    fn command(&mut self, table: &mut Table, guest: GuestId, command: Command, revision: Option<u64>) -> Replied {
        let is_a_claim = matches!(command, Command::Claim(_));
        let is_a_setting = matches!(command, Command::Assist(_) | Command::Together(_) | Command::Monsters { .. });
        let seat = match (self.role_of(guest), &command) {
            (Role::Screen, _) => return Err(tr!("This link only watches")),
            (Role::Referee, Command::Claim(_)) => return Err(tr!("The referee has no hero")),
            (_, Command::Overlooked(_)) => return Err(tr!("That is for a screen that is shared")),
            (_, Command::Choose(answer)) if let Err(why) = check_picture(answer) => return Err(why),
            _ if !(self.list.is_started || is_a_claim || is_a_setting || matches!(command, Command::Release(_))) => {
                return Err(tr!("The game has not begun"));
            }
            (Role::Player, _) if is_a_claim || is_a_setting => self.own_seat(table, guest),
            _ => Some(self.seat_of(guest)).filter(|seat| !self.is_for_onlookers(*seat)),
        };
        let seat = seat.ok_or_else(|| tr!("It is not your turn to choose: you have no hero"))?;
        if let (Command::Assist(is_assisted), Some(guest)) = (&command, self.list.get_mut(guest)) {
            guest.is_assisted = *is_assisted;
        }
        let depth = hosting::undo_depth(table.game());
        let claimed =
            if let Command::Claim(hero) = &command { Some(json!({ "type": "claimed", "hero": hero })) } else { None };
        table.submit(seat, command, revision).map_err(|failure| self.explain(failure))?;
        let has_played = hosting::undo_depth(table.game()) > depth || table.plays_itself() && !is_a_setting;
        Ok(claimed.map_or(if has_played { Reply::Played } else { Reply::Done }, Reply::With))
    }

    fn request(&mut self, table: &mut Table, id: GuestId, request: Request) -> Replied {
        let (role, seat) = (self.role_of(id), self.seat_of(id));
        let guest = self.list.get_mut(id).ok_or_else(|| tr!("You have not joined"))?;
        let name = guest.name.clone();
        match request {
            Request::Ping(true) => return Ok(Reply::With(json!({ "type": "pong" }))),
            Request::Ping(false) | Request::Start(false) => {}
            _ if role == Role::Screen => return Err(tr!("This link only watches")),
            Request::Chat(_) | Request::Point(_) | Request::Wish(_) if !guest.talk.spend() => {
                return Err(tr!("That is too much at once. Wait a moment"));
            }
            Request::Chat(text) if text.chars().count() > CHAT_LETTERS => {
                return Err(tr!("A line of chat has at most %s letters", CHAT_LETTERS));
            }
            Request::Chat(text) => self.pass_on(&name, &text),
            Request::Point(at) => self.show_pointing(&name, at),
            Request::Wish(option) => {
                let question = table.party_question(seat).ok_or_else(|| tr!("The party has no question to answer"))?;
                let offer = question.options.into_iter().find(|offer| offer.id == option);
                guest.wish = Some(offer.ok_or_else(|| tr!("That is not one of the answers"))?.id);
                self.told.is_stale = true;
            }
            Request::StandIn(hero) => self.stand_in(table, id, &hero)?,
            Request::Recruit(step) => return self.recruit(table, id, step),
            Request::Start(true) => {
                let is_busy = |it: &crate::Attendee| it.recruiting && it.present && it.id != id;
                if let Some(other) = self.attendees(table).into_iter().find(is_busy).filter(|_| !self.list.is_started) {
                    return Err(tr!("%s is still making a hero", other.name));
                }
                self.start(table);
            }
        }
        Ok(Reply::Done)
    }

    fn stand_in(&mut self, table: &mut Table, asker: GuestId, hero: &str) -> Result<(), String> {
        let attendees = self.attendees(table);
        let owner = attendees
            .iter()
            .find(|it| it.heroes.iter().any(|own| own == hero))
            .ok_or_else(|| tr!("No guest has that hero"))?;
        let plays = self.role_of(asker) == Role::Referee || !table.claims(self.seat_of(asker)).is_empty();
        if owner.id != asker && (owner.present || !plays) {
            return Err(tr!("Only while %s is away can the other players ask for that", owner.name));
        }
        table.hand_over(hero, owner.player, Player::Bot).map_err(|failure| self.explain(failure))
    }
}
