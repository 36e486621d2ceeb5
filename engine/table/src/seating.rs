//! Who has which hero, and heroes changing hands.

use delvekit_game::game::{Failure, hosting};
use delvekit_game::rules::{Player, Seat, Seats, Skill};
use delvekit_game::tr;

use crate::players::{Holding, PlayerId};
use crate::table::{Table, refuse};

impl Table {
    /// Seats someone who plays from another machine.
    pub fn join_as_guest(&mut self, holding: Holding) -> PlayerId {
        let player = self.join(holding);
        self.players[player.0].is_guest = true;
        self.settle(None);
        player
    }

    /// Takes away all of a player's seats. The id can then be given to someone else.
    pub fn unseat(&mut self, player: PlayerId) {
        for hero in self.claims(player) {
            self.release(player, &hero).ok();
        }
        let seated = &mut self.players[player.0];
        (seated.holding, seated.walks_together, seated.leader) = (Holding::Nothing, true, None);
        seated.notices.clear();
        self.choosers.iter_mut().for_each(|chooser| _ = chooser.take_if(|chooser| *chooser == player));
        self.reseat();
    }

    /// Who has claimed a hero.
    pub fn claimant(&self, hero: &str) -> Option<PlayerId> {
        self.first(|seated| seated.heroes.contains(hero))
    }

    /// The ids of the heroes that a player has claimed, though a bot may be standing in.
    pub fn claims(&self, player: PlayerId) -> Vec<String> {
        self.seated(player).heroes.iter().cloned().collect()
    }

    /// Whether anybody has claimed a hero, so that the party is not all one player's.
    pub fn is_shared(&self) -> bool {
        self.players.iter().any(|seated| !seated.heroes.is_empty())
    }

    /// The party's creatures that no bot plays, in their marching order.
    fn played_by_people(&self) -> Vec<String> {
        let (seats, mut heroes) = (self.game().seats(), hosting::marching_order(self.game()));
        heroes.retain(|hero| seats.player_for(hero, Seat::Heroes) == Player::Person);
        heroes
    }

    /// The ids of the heroes that a player chooses for.
    pub(crate) fn heroes_of(&self, player: PlayerId) -> Vec<String> {
        let mut heroes = self.played_by_people();
        heroes.retain(|hero| self.holder(Some(hero)) == Some(player));
        heroes
    }

    /// The first of the marching order that a person plays, and of those, one who stands if any does.
    pub(crate) fn party_leader(&self) -> Option<String> {
        let (able, mut heroes) = (hosting::leaders(self.game()), self.played_by_people());
        let has_a_host = self.players.iter().any(|seated| seated.holding.has_party());
        heroes.retain(|hero| has_a_host || self.claimant(hero).is_some());
        heroes.into_iter().min_by_key(|hero| !able.contains(hero))
    }

    /// Who chooses for a hero when no bot does, or with none named, for the party as a whole.
    pub(crate) fn holder(&self, hero: Option<&str>) -> Option<PlayerId> {
        let of_the_party = self.first(|seated| seated.holding.has_party());
        let own = hero.and_then(|hero| self.claimant(hero).or(of_the_party));
        own.or_else(|| self.claimant(&self.party_leader()?)).or(of_the_party)
    }

    pub(crate) fn claim(&mut self, player: PlayerId, hero: &str) -> Result<(), Failure> {
        if self.claimant(hero).is_some_and(|claimant| claimant != player) {
            return refuse(tr!("Another player has that hero"));
        }
        self.hand_over(hero, Some(player), Player::Person)
    }

    /// It goes back to whoever holds the party, or else to a bot.
    pub(crate) fn release(&mut self, player: PlayerId, hero: &str) -> Result<(), Failure> {
        let was_claimed = self.players[player.0].heroes.remove(hero);
        if !was_claimed && !self.heroes_of(player).iter().any(|own| own == hero) {
            return refuse(tr!("That is none of your heroes"));
        }
        let has_a_host = self.players.iter().any(|seated| seated.holding.has_party());
        self.game().set_seats(self.game().seats().give(hero, if has_a_host { Player::Person } else { Player::Bot }));
        self.reseat();
        Ok(())
    }

    /// For whoever runs the table: makes a hero a player's, or with none nobody's. A bot that is to play one who stays a
    /// player's only stands in.
    ///
    /// # Errors
    /// When there is no such hero.
    pub fn hand_over(&mut self, hero: &str, owner: Option<PlayerId>, played_by: Player) -> Result<(), Failure> {
        if !hosting::heroes(self.live()?).iter().any(|known| known == hero) {
            return refuse(tr!("There is no hero `%s`", hero));
        }
        for player in self.everyone() {
            let heroes = &mut self.players[player.0].heroes;
            _ = if owner == Some(player) { heroes.insert(hero.to_owned()) } else { heroes.remove(hero) };
        }
        self.game().set_seats(self.game().seats().give(hero, played_by));
        self.reseat();
        Ok(())
    }

    /// Gives bots the heroes that nobody has claimed, unless somebody holds the party.
    pub fn leave_the_rest_to_bots(&mut self) {
        if self.players.iter().all(|seated| !seated.holding.has_party()) {
            let free = hosting::heroes(self.game()).into_iter().filter(|hero| self.claimant(hero).is_none());
            self.game().set_seats(free.fold(self.game().seats(), |seats, hero| seats.give(&hero, Player::Bot)));
            self.reseat();
        }
    }

    pub(crate) fn set_seats(&mut self, player: PlayerId, mut seats: Seats) -> Result<(), Failure> {
        if !self.seated(player).is_host() {
            return refuse(tr!("Only the host may change the seats"));
        }
        let shown = self.seats(player).standing;
        let unshown = self.game().seats().standing.into_iter().filter(|(key, _)| !shown.contains_key(key));
        seats.standing.extend(unshown);
        self.live()?.set_seats(seats);
        self.drop_orders();
        self.move_everyone_on();
        Ok(())
    }

    pub(crate) fn set_monsters(&mut self, player: PlayerId, bot: bool, skill: Skill) -> Result<(), Failure> {
        if !self.referees(player) {
            return refuse(tr!("Only a person who referees says how the monsters are played"));
        }
        let mut seats = self.game().seats();
        (seats.assisted, seats.bots.monsters) = (bot, skill);
        self.live()?.set_seats(seats);
        Ok(())
    }

    pub(crate) fn ask_again(&mut self, player: PlayerId, key: &str) -> Result<(), Failure> {
        if !self.seats(player).standing.contains_key(key) {
            return refuse(tr!("You have no standing answer to that"));
        }
        let mut seats = self.game().seats();
        seats.standing.remove(key);
        self.live()?.set_seats(seats);
        Ok(())
    }

    /// The seats, with only the standing answers that are a player's own. The referee's would tell what the referee holds.
    pub(crate) fn seats(&self, player: PlayerId) -> Seats {
        let (mut seats, seated) = (self.game().seats(), self.seated(player));
        if !seated.holding.has_referee() {
            let is_own = |id: Option<&str>| seated.is_host() || self.holder(id) == Some(player);
            let heroes = hosting::heroes(self.game()).into_iter().filter(|hero| is_own(Some(hero)));
            let names = heroes.filter_map(|hero| hosting::source_name(self.game(), &hero));
            let names: Vec<String> = names.chain(is_own(None).then(|| "Party".to_owned())).collect();
            seats.standing.retain(|key, _| {
                names.iter().any(|name| key.strip_prefix(name).is_some_and(|rest| rest.starts_with(": ")))
            });
        }
        seats
    }

    /// What is told to a hero goes with its seat, and with no person left in the party a bot answers for it.
    fn reseat(&mut self) {
        if self.players.iter().all(|seated| !seated.holding.has_party()) {
            let played_by = if self.party_leader().is_some() { Player::Person } else { Player::Bot };
            self.game().set_seats(self.game().seats().seat(Seat::Heroes, played_by));
        }
        self.drop_orders();
        self.undo_request = None;
        self.settle(None);
        for player in self.everyone() {
            let events = hosting::events_since(self.game(), 0, &self.viewer(player));
            self.players[player.0].relearn(events);
        }
        self.move_everyone_on();
    }
}
