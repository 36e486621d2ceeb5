//! Getting about outside a fight, where nobody ends turns. In a group, nobody waits for one either.

use delvekit_game::game::hosting::{self, Phase};
use delvekit_game::game::{Failure, PartyOrder, Route};
use delvekit_game::grid::Square;
use delvekit_game::language::translate_own;
use delvekit_game::rules::{Player, Seat};
use delvekit_game::tr;
use delvekit_game::translatable;

use crate::players::PlayerId;
use crate::table::{Source, Table, refuse};

pub(crate) const LEADERS_ALONE: &str = translatable!("That is for whoever leads the party");

impl Table {
    /// Whether the party is exploring and no question is open, so that any of its players may lead it somewhere.
    pub(crate) fn takes_orders(&self) -> bool {
        matches!(self.source, Source::Live(_))
            && !hosting::is_asking(self.game())
            && hosting::phase(self.game()) == Phase::Exploring
    }

    /// Whether a player gives orders whoever's turn it is, and never plays a turn.
    fn roams(&self, player: PlayerId) -> bool {
        self.is_shared() && self.seated(player).is_assisted
    }

    /// The heroes that a player could have lead, the one who now does first.
    pub(crate) fn leaders(&self, player: PlayerId) -> Vec<String> {
        let mut heroes = if self.takes_orders() { hosting::leaders(self.game()) } else { Vec::new() };
        heroes.retain(|hero| self.holder(Some(hero)) == Some(player));
        if self.roams(player) {
            let marching = hosting::marching_order(self.game());
            let order = || self.seated(player).leader.iter().chain(&marching);
            heroes.sort_by_key(|hero| order().position(|other| other == hero));
        }
        heroes
    }

    /// The same for one who roams, and none for any other.
    pub(crate) fn explorers(&self, player: PlayerId) -> Vec<String> {
        if self.roams(player) { self.leaders(player) } else { Vec::new() }
    }

    /// The bots' heroes that a player can send to do something, as whoever leads a group can: to pick a lock, say.
    pub(crate) fn helpers(&self, player: PlayerId) -> Vec<String> {
        let directs = !self.explorers(player).is_empty() && self.leads_the_party(player);
        let (seats, mut heroes) = (self.game().seats(), hosting::heroes(self.game()));
        heroes.retain(|hero| {
            directs && self.claimant(hero).is_none() && seats.player_for(hero, Seat::Heroes) == Player::Bot
        });
        heroes
    }

    /// Whom the game is waiting for. A referee who moves something unseen is not named until it holds somebody up.
    pub(crate) fn waiting_for(&self) -> Option<PlayerId> {
        let holds_up = |chooser: &PlayerId| match self.referee() == Some(*chooser) {
            true => self.order.as_ref().is_some_and(|(order, _)| order.has_a_goal()),
            false => !self.roams(*chooser),
        };
        self.chooser().filter(|chooser| !self.is_shared() || !self.takes_orders() || holds_up(chooser))
    }

    pub(crate) fn lead_to(&mut self, player: PlayerId, leaders: &[String], to: Square) -> Result<(), Failure> {
        let under_way = self.order.as_ref().map(|(order, _)| &order.leader).filter(|leader| leaders.contains(leader));
        let leader = under_way.filter(|_| !self.roams(player)).unwrap_or(&leaders[0]).clone();
        // A friend may have got there since it was pointed at.
        let is_a_friends = || self.outlook(player).view.things.iter().any(|token| token.in_party() && token.at == to);
        if Route::find(self.game(), &leader, to).is_none() && !(self.roams(player) && is_a_friends()) {
            return refuse(tr!("There is no known way there"));
        }
        // One who walks off has stopped following.
        if self.seated(player).is_guest && !self.leads_the_party(player) {
            self.players[player.0].walks_together = false;
        }
        self.set_out(player, PartyOrder::walk(&leader, to, true));
        Ok(())
    }

    pub(crate) fn lead_with(&mut self, player: PlayerId, hero: String) -> Result<(), Failure> {
        match self.leaders(player).contains(&hero) {
            true if self.roams(player) => self.players[player.0].leader = Some(hero),
            true => self.set_out(player, PartyOrder::ready(&hero, true)),
            false if self.takes_orders() => return refuse(tr!("That is none of your standing heroes")),
            false => return refuse(tr!("In a fight the heroes take turns")),
        }
        Ok(())
    }

    fn leads_the_party(&self, player: PlayerId) -> bool {
        self.holder(None) == Some(player)
    }

    /// Whether a guest explores with a party that someone else leads.
    pub(crate) fn only_follows(&self, player: PlayerId) -> bool {
        self.seated(player).is_guest && !self.explorers(player).is_empty() && !self.leads_the_party(player)
    }

    /// Has a hero do something. A follower who goes off to do it has stopped following.
    pub(crate) fn send_to_do(&mut self, player: PlayerId, doer: &str, option: &str) -> Result<(), Failure> {
        let mut words = option.split(' ');
        let (action, target) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        if self.only_follows(player) && hosting::is_for_the_party(self.game(), action) {
            return refuse(translate_own(LEADERS_ALONE));
        }
        let order = PartyOrder::carry_out(self.game(), doer, option, true)?;
        let view = &self.outlook(player).view;
        let ends = view.thing(doer).zip(view.thing(target).filter(|target| !target.in_party()));
        let is_far = ends.is_some_and(|(from, to)| from.at.x.abs_diff(to.at.x).max(from.at.y.abs_diff(to.at.y)) > 1);
        self.players[player.0].walks_together &= !(is_far && self.only_follows(player));
        self.set_out(player, order);
        Ok(())
    }

    /// One who begins to follow catches up at once.
    pub(crate) fn walk_together(&mut self, player: PlayerId, together: bool) {
        self.players[player.0].walks_together = together;
        let leader = self.party_leader().filter(|_| together && !self.leads_the_party(player));
        let at = leader.and_then(|leader| Some(self.outlook(player).view.thing(&leader)?.at));
        if let Some((hero, at)) = self.explorers(player).first().zip(at) {
            self.set_out(player, PartyOrder::walk(hero, at, true));
        }
    }

    /// Whoever leads the party takes along the bots, and those who follow. Anyone else takes only their own.
    pub(crate) fn set_out(&mut self, player: PlayerId, mut order: PartyOrder) {
        let (seats, leads) = (self.game().seats(), self.leads_the_party(player));
        let stays = |hero: &String| match self.holder(Some(hero)) {
            _ if leads && !self.seated(player).walks_together => true,
            _ if seats.player_for(hero, Seat::Heroes) == Player::Bot => !leads,
            Some(holder) if holder != player => !(leads && self.roams(holder) && self.seated(holder).walks_together),
            _ => false,
        };
        order.staying = hosting::heroes(self.game()).into_iter().filter(stays).collect();
        order.comes_round = !self.roams(player);
        self.leader = Some(order.leader.clone());
        self.queued.retain(|(_, by)| *by != player);
        match &self.order {
            Some((under_way, by)) if *by != player && under_way.has_a_goal() => self.queued.push_back((order, player)),
            _ => self.order = Some((order, player)),
        }
    }

    pub(crate) fn drop_orders(&mut self) {
        self.order = None;
        self.queued.clear();
    }

    pub(crate) fn halt(&mut self, player: PlayerId) -> Result<(), Failure> {
        let (is_host, queued) = (self.seated(player).is_host(), self.queued.len());
        self.queued.retain(|(_, by)| *by != player);
        match self.order.as_mut().filter(|(_, by)| *by == player || is_host) {
            Some((order, _)) => order.halt(),
            None if self.queued.len() < queued => {}
            None => return refuse(tr!("The party is not on its way anywhere")),
        }
        Ok(())
    }

    pub(crate) fn set_marching_order(&mut self, player: PlayerId, order: Vec<String>) -> Result<(), Failure> {
        let heroes = hosting::heroes(self.live()?);
        if let Some(stranger) = order.iter().find(|id| !heroes.contains(id)) {
            return refuse(tr!("There is no hero `%s`", stranger));
        } else if heroes.iter().all(|hero| self.holder(Some(hero)) != Some(player)) {
            return refuse(tr!("Only the players say how the party walks"));
        }
        let (mut seats, led) = (self.game().seats(), self.holder(None));
        seats.marching = order.into_iter().take(heroes.len()).collect();
        self.game().set_seats(seats);
        if let Some(leader) = self.holder(None).filter(|leader| Some(*leader) != led && self.seated(*leader).is_guest) {
            self.players[leader.0].walks_together = true;
        }
        self.drop_orders();
        (self.leader, self.players[player.0].leader) = (None, None);
        self.come_round();
        self.move_everyone_on();
        Ok(())
    }

    /// Turns pass until the leader has a whole one. In a group it is enough that the turn is a person's.
    pub(crate) fn come_round(&mut self) {
        let is_a_persons = || self.game().waiting_for() == Some((Seat::Heroes, Player::Person));
        if hosting::phase(self.game()) != Phase::Exploring || self.is_shared() && is_a_persons() {
            return;
        }
        let able = hosting::leaders(self.game());
        let marching = self.game().seats().marching;
        let Some(leader) = self.leader.iter().chain(&marching).chain(&able).find(|hero| able.contains(hero)).cloned()
        else {
            return;
        };
        if let Some(holder) = self.holder(Some(&leader)).filter(|holder| self.seated(*holder).is_assisted) {
            let mut order = PartyOrder::ready(&leader, false);
            order.comes_round = !self.is_shared();
            self.order = Some((order, holder));
            self.leader = Some(leader);
        }
    }
}
