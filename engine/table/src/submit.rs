//! Carries out a player's command, if it is that player's to give.

use delvekit_game::game::hosting::{self, Phase};
use delvekit_game::game::{Decision, Failure, Game, PartyOrder, Route};
use delvekit_game::grid::Square;
use delvekit_game::problem::Problem;
use delvekit_game::rules::{Player, Seats};

use crate::command::Command;
use crate::players::PlayerId;
use crate::table::{Table, refuse};

impl Table {
    /// Carries out a command. Call [`Table::step`] next, for whatever follows by itself. With the `revision` of the
    /// update that the player was looking at, a command that was meant for an earlier moment is refused.
    ///
    /// # Errors
    /// When it is refused, or a rule fails. Either way the game goes on.
    pub fn submit(&mut self, player: PlayerId, command: Command, revision: Option<u64>) -> Result<(), Failure> {
        if revision.is_some_and(|revision| revision != self.seated(player).revision) {
            return refuse("The game has moved on since then");
        }
        let done = self.carry_out(player, command);
        self.players[player.0].revision += u64::from(!matches!(done, Err(Failure::Refused(_))));
        self.settle(Some(player));
        done
    }

    fn carry_out(&mut self, player: PlayerId, command: Command) -> Result<(), Failure> {
        let together = self.seated(player).walks_together;
        let turn_ended = self.players[player.0].turn_ended.take();
        match command {
            Command::Choose(id) if let Some(hero) = turn_ended.filter(|_| id == "end-turn") => {
                refuse(format!("{hero}'s turn had ended by itself. To pass this one as well, end the turn once more"))
            }
            Command::Choose(id) => self.choose(player, |game| game.choose(&id)),
            Command::Pick(ids) => self.choose(player, |game| hosting::pick(game, &ids)),
            Command::Always(take) => self.answer_for_good(player, take),
            Command::Walk(to) => self.walk(player, to),
            Command::Do { doer, option, .. } if self.leaders(player).contains(&doer) => {
                self.set_out(player, PartyOrder::carry_out(self.game(), &doer, &option, together)?)
            }
            Command::Do { doer, walk, option } => {
                let walk = walk.map(|walk| self.asking_if_unclear(player, &walk));
                self.walk_and_act(player, &doer, walk.as_deref(), &option)
            }
            Command::Lead(hero) if self.leaders(player).contains(&hero) => {
                self.set_out(player, PartyOrder::ready(&hero, true))
            }
            Command::Lead(_) if self.takes_orders() => refuse("That is none of your standing heroes"),
            Command::Lead(_) => refuse("In a fight the heroes take turns"),
            Command::March(order) => self.set_marching_order(player, order),
            Command::Overlooked(is_overlooked) => {
                self.players[player.0].is_overlooked = is_overlooked;
                self.players[player.0].unseen_choices = if is_overlooked { self.choosers.len() } else { 0 };
                Ok(())
            }
            Command::Halt => self.halt(player),
            Command::Together(together) => {
                self.players[player.0].walks_together = together;
                Ok(())
            }
            Command::Assist(assisted) => {
                self.players[player.0].is_assisted = assisted;
                Ok(())
            }
            Command::Undo => self.undo(player),
            Command::Claim(hero) => self.claim(player, hero),
            Command::Release(hero) => self.release(player, &hero),
            Command::Seats(seats) => self.set_seats(player, seats),
            Command::Rule { .. } if !self.referees(player) => refuse("Only a person who referees may rule"),
            Command::Rule { rule, target, at, with } => {
                self.play(player, |game| hosting::rule(game, &rule, target.as_deref(), at, with.as_deref()))
            }
        }
    }

    fn choose(
        &mut self,
        player: PlayerId,
        choose: impl FnOnce(&mut Game) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        // Once it is over, the game itself says so.
        if self.chooser() != Some(player) && self.game().outcome().is_none() {
            return refuse("It is not your turn to choose");
        }
        self.play(player, choose)
    }

    /// Makes a choice, and then those that a player who is assisted is spared.
    fn play(&mut self, player: PlayerId, choose: impl FnOnce(&mut Game) -> Result<(), Failure>) -> Result<(), Failure> {
        let was_leading = self.leaders(player).into_iter().next().filter(|_| self.chooser() == Some(player));
        choose(self.live()?)?;
        if was_leading.is_some() {
            self.leader = self.order.take().map(|(order, _)| order.leader).or(was_leading);
        }
        if self.order.is_none() {
            self.end_spent_turn()?;
            self.come_round();
        }
        Ok(())
    }

    /// Ends a turn of a fight in which nothing else is left to choose. It is undone with the choice before.
    fn end_spent_turn(&mut self) -> Result<(), Failure> {
        let Some(player) = self.chooser().filter(|chooser| self.seated(*chooser).is_assisted) else { return Ok(()) };
        let game = self.live()?;
        if hosting::is_asking(game) || hosting::phase(game) != Phase::Fighting {
            return Ok(());
        }
        let Some(Decision { options, actor, seat, .. }) = game.decision().filter(|it| it.options.len() == 1) else {
            return Ok(());
        };
        let name = game.view(seat).thing(&actor.unwrap_or_default()).map(|token| token.name.clone());
        hosting::choose_along(game, &options[0].id)?;
        // Whoever was about to end it would end the next.
        self.players[player.0].turn_ended = name.filter(|_| self.chooser() == Some(player));
        Ok(())
    }

    fn set_marching_order(&mut self, player: PlayerId, order: Vec<String>) -> Result<(), Failure> {
        let heroes = hosting::heroes(self.live()?);
        if let Some(stranger) = order.iter().find(|id| !heroes.contains(id)) {
            return refuse(format!("There is no hero `{stranger}`"));
        } else if heroes.iter().all(|hero| self.holder(Some(hero)) != Some(player)) {
            return refuse("Only the players say how the party walks");
        }
        let mut seats = self.game().seats();
        seats.marching = order;
        self.game().set_seats(seats);
        (self.order, self.leader) = (None, None);
        self.come_round();
        self.move_everyone_on();
        Ok(())
    }

    fn answer_for_good(&mut self, player: PlayerId, take: bool) -> Result<(), Failure> {
        let Some(reaction) = self.outlook(player).decision.as_ref().and_then(|decision| decision.reaction.clone())
        else {
            return refuse("No reaction is being asked for");
        };
        let mut seats = self.game().seats();
        seats.standing.insert(reaction.key, take);
        self.game().set_seats(seats);
        self.choose(player, |game| game.choose(if take { &reaction.yes } else { &reaction.no }))
    }

    fn walk(&mut self, player: PlayerId, to: Square) -> Result<(), Failure> {
        let leaders = self.leaders(player);
        let under_way = self.order.as_ref().map(|(order, _)| &order.leader).filter(|leader| leaders.contains(leader));
        if let Some(leader) = under_way.or(leaders.first()) {
            return match Route::find(self.game(), leader, to) {
                Some(_) => self.set_out(player, PartyOrder::walk(leader, to, self.seated(player).walks_together)),
                None => refuse("There is no known way there"),
            };
        }
        match self.move_to(to).map(|id| self.asking_if_unclear(player, &id)) {
            Some(id) => self.choose(player, |game| game.choose(&id)),
            None => refuse("There is nowhere to move to now"),
        }
    }

    /// The id that a move to a square would have.
    pub(crate) fn move_to(&self, to: Square) -> Option<String> {
        let action = hosting::walking_action(self.game()).filter(|_| !hosting::is_asking(self.game()))?;
        Some(format!("{action} {},{}", to.x, to.y))
    }

    /// In a fight: makes a move, and then takes an option if nothing has come of the move. One undo takes back both.
    fn walk_and_act(&mut self, player: PlayerId, doer: &str, walk: Option<&str>, option: &str) -> Result<(), Failure> {
        let is_doers_turn = |game: &Game| !hosting::is_asking(game) && hosting::actor(game).as_deref() == Some(doer);
        self.choose(player, |game| {
            if !is_doers_turn(game) {
                return refuse("It is not their turn");
            }
            let Some(walk) = walk else { return game.choose(option) };
            let known = hosting::known_creatures(game);
            game.choose(walk)?;
            if is_doers_turn(game) && hosting::known_creatures(game) <= known {
                hosting::choose_along(game, option)?;
            }
            Ok(())
        })
    }

    fn set_out(&mut self, player: PlayerId, mut order: PartyOrder) -> Result<(), Failure> {
        let is_anothers = |hero: &String| self.holder(Some(hero)) != Some(player);
        order.staying = hosting::leaders(self.game()).into_iter().filter(is_anothers).collect();
        self.leader = Some(order.leader.clone());
        self.order = Some((order, player));
        Ok(())
    }

    fn halt(&mut self, player: PlayerId) -> Result<(), Failure> {
        let is_host = self.seated(player).is_host();
        match self.order.as_mut().filter(|(_, by)| *by == player || is_host) {
            Some((order, _)) => order.halt(),
            None => return refuse("The party is not on its way anywhere"),
        }
        Ok(())
    }

    /// Outside a fight nobody ends turns: they pass until the leader has a whole one.
    pub(crate) fn come_round(&mut self) {
        if hosting::phase(self.game()) != Phase::Exploring {
            return;
        }
        let able = hosting::leaders(self.game());
        let marching = self.game().seats().marching;
        let Some(leader) = self.leader.iter().chain(&marching).chain(&able).find(|hero| able.contains(hero)).cloned()
        else {
            return;
        };
        if let Some(holder) = self.holder(Some(&leader)).filter(|holder| self.seated(*holder).is_assisted) {
            self.order = Some((PartyOrder::ready(&leader, false), holder));
            self.leader = Some(leader);
        }
    }

    fn undo(&mut self, player: PlayerId) -> Result<(), Failure> {
        match self.choosers.last() {
            None => return Err(Box::new(Problem::new("there is nothing to undo")).into()),
            Some(_) if !self.may_undo(player) => return refuse("The last choice was not yours"),
            Some(Some(chooser)) if *chooser != player => self.players[chooser.0].revision += 1,
            Some(_) => {}
        }
        self.order = None;
        self.leader = None;
        Ok(self.live()?.undo()?)
    }

    fn claim(&mut self, player: PlayerId, hero: String) -> Result<(), Failure> {
        if !hosting::heroes(self.live()?).contains(&hero) {
            return refuse(format!("There is no hero `{hero}`"));
        }
        if self.claimant(&hero).is_some_and(|claimant| claimant != player) {
            return refuse("Another player has that hero");
        }
        self.game().set_seats(self.game().seats().give(&hero, Player::Person));
        self.players[player.0].heroes.insert(hero);
        self.reseat();
        Ok(())
    }

    /// It goes back to whoever holds the party, or else to a bot.
    fn release(&mut self, player: PlayerId, hero: &str) -> Result<(), Failure> {
        if !self.players[player.0].heroes.remove(hero) {
            return refuse("That is none of your heroes");
        }
        if !self.players.iter().any(|seated| seated.holding.has_party()) {
            self.game().set_seats(self.game().seats().give(hero, Player::Bot));
        }
        self.reseat();
        Ok(())
    }

    fn set_seats(&mut self, player: PlayerId, mut seats: Seats) -> Result<(), Failure> {
        if !self.seated(player).is_host() {
            return refuse("Only the host may change the seats");
        }
        let shown = self.seats(player).standing;
        let unshown = self.game().seats().standing.into_iter().filter(|(key, _)| !shown.contains_key(key));
        seats.standing.extend(unshown);
        self.live()?.set_seats(seats);
        self.order = None;
        self.move_everyone_on();
        Ok(())
    }

    /// What is told to a hero goes with its seat.
    fn reseat(&mut self) {
        self.order = None;
        for player in self.everyone() {
            self.retell(player, 0);
        }
        self.move_everyone_on();
    }
}
