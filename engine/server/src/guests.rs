//! The guest list: who has been let in, and what each holds. A save carries it.

use delvekit_game::limits::{CHAT_RATE, GUEST_NAME};
use delvekit_game::problem::Problem;
use delvekit_table::PlayerId;
use serde::{Deserialize, Serialize};

use crate::allowance::Allowance;
use crate::recruiting::Recruit;
use crate::secrets::{Key, Salt};

/// The port of a game that has not been hosted before.
const USUAL_PORT: u16 = 8733;

/// One of a host's guests. No two ever have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GuestId(u32);

impl From<GuestId> for String {
    fn from(id: GuestId) -> String {
        format!("guest-{}", id.0)
    }
}

impl TryFrom<String> for GuestId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<GuestId, Self::Error> {
        text.trim_start_matches("guest-").parse().map(GuestId)
    }
}

/// Which link a guest came by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// May take heroes.
    Player,
    /// Only watches.
    Screen,
    /// Has the referee's seat.
    Referee,
}

impl Role {
    pub(crate) const ALL: [Role; 3] = [Role::Player, Role::Screen, Role::Referee];
}

#[derive(Serialize, Deserialize)]
pub struct Guest {
    pub id: GuestId,
    pub name: String,
    pub role: Role,
    pub salt: Salt,
    /// Whether the table ends its spent turns. The page wants that, and a program does not.
    pub is_assisted: bool,
    /// The ids of its heroes, as of the last save.
    pub heroes: Vec<String>,
    /// Its own place at the table. Those who have never held a hero share one.
    #[serde(skip)]
    pub seat: Option<PlayerId>,
    /// The code of the language that it reads, as of its latest connection.
    #[serde(skip)]
    pub language: String,
    /// The id of the option of the party's question that it is for.
    #[serde(skip)]
    pub wish: Option<String>,
    #[serde(skip)]
    pub recruit: Option<Recruit>,
    #[serde(skip, default = "talk")]
    pub talk: Allowance,
}

fn talk() -> Allowance {
    Allowance::new(CHAT_RATE, 10 * CHAT_RATE)
}

#[derive(Serialize, Deserialize)]
pub struct GuestList {
    /// Of the key that its secrets were made with.
    mark: String,
    pub port: u16,
    /// Until then guests pick their heroes, and nothing is played.
    pub is_started: bool,
    /// Those of the links, in the order of [`Role::ALL`].
    links: [Salt; 3],
    /// How many have ever joined.
    count: u32,
    pub guests: Vec<Guest>,
}

fn fresh_links() -> Result<[Salt; 3], Box<Problem>> {
    Ok([Salt::fresh()?, Salt::fresh()?, Salt::fresh()?])
}

impl GuestList {
    /// The one that a save has kept, unless that was on another machine.
    pub fn resumed(kept: Option<serde_json::Value>, key: &Key) -> Result<GuestList, Box<Problem>> {
        let kept = kept.and_then(|kept| serde_json::from_value::<GuestList>(kept).ok());
        let links = fresh_links()?;
        let fresh =
            GuestList { mark: key.mark(), port: USUAL_PORT, is_started: false, links, count: 0, guests: Vec::new() };
        Ok(kept.filter(|kept| kept.mark == key.mark()).unwrap_or(fresh))
    }

    pub fn link(&self, role: Role) -> &Salt {
        &self.links[role as usize]
    }

    pub fn renew_links(&mut self) -> Result<(), Box<Problem>> {
        self.links = fresh_links()?;
        Ok(())
    }

    pub fn get(&self, id: GuestId) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == id)
    }

    pub fn get_mut(&mut self, id: GuestId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    pub fn with_secret(&self, key: &Key, secret: &str) -> Option<&Guest> {
        self.guests.iter().find(|guest| key.opens(&guest.salt, secret))
    }

    /// A name that another guest has gets a number, so that nobody passes for anybody else.
    pub fn add(&mut self, name: &str, role: Role, is_assisted: bool) -> Result<GuestId, Box<Problem>> {
        let name = plain_text(name, GUEST_NAME);
        let name = if name.is_empty() { format!("{role:?}") } else { name };
        let is_free = |name: &String| {
            let taken = self.guests.iter().map(|guest| guest.name.as_str()).chain(["Host", "Bot"]);
            taken.into_iter().all(|taken| taken.to_lowercase() != name.to_lowercase())
        };
        let name = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}"))).find(is_free);
        self.count += 1;
        self.guests.push(Guest {
            id: GuestId(self.count),
            name: name.unwrap_or_default(),
            role,
            salt: Salt::fresh()?,
            is_assisted,
            heroes: Vec::new(),
            seat: None,
            wish: None,
            language: String::new(),
            recruit: None,
            talk: talk(),
        });
        Ok(GuestId(self.count))
    }
}

/// One line of at most so many letters, with nothing in it that would drive a terminal or turn other text round.
pub fn plain_text(text: &str, most: usize) -> String {
    let is_plain =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().filter(is_plain).take(most).collect::<String>().trim().to_owned()
}
