//! Carries out a player's command, if it is that player's to give.

use delvekit_game::game::hosting::{self, Phase};
use delvekit_game::game::{Decision, Failure, Game};
use delvekit_game::grid::Square;
use delvekit_game::tr;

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
        let _speaking = self.speak_to(player);
        let is_stale = revision.is_some_and(|revision| revision != self.seated(player).revision);
        if is_stale && !self.is_timeless(player, &command) {
            return refuse(tr!("The game has moved on since then"));
        }
        let command = match command {
            Command::Choose(id) => {
                Command::Choose(hosting::in_source_language(self.game(), &id, self.language(player)))
            }
            other => other,
        };
        let done = self.carry_out(player, command);
        let is_refused = matches!(done, Err(Failure::Refused(_)));
        // A move may have been made, and only what was to follow it refused.
        if !is_refused || hosting::undo_depth(self.game()) != self.choosers.len() {
            self.players[player.0].revision += u64::from(!is_refused);
            self.settle(Some(player));
        }
        done
    }

    /// Whether a command means the same whatever the others have done meanwhile, as it does where all act at once.
    fn is_timeless(&self, player: PlayerId, command: &Command) -> bool {
        match command {
            Command::Choose(id) if self.is_own_cell(player, id) => true,
            Command::Choose(_) | Command::Walk(_) | Command::Do { .. } => !self.explorers(player).is_empty(),
            _ => false,
        }
    }

    /// Whether an option of a question for the whole party is one of a player's heroes' to take, as its wares are in a shop.
    fn is_own_cell(&self, player: PlayerId, option: &str) -> bool {
        let own = || self.is_shared().then(|| self.outlook(player).decision.clone())?;
        let Some(chart) = self.party_question(player).or_else(own).and_then(|question| question.chart) else {
            return false;
        };
        let heroes = self.heroes_of(player);
        chart.rows.iter().flat_map(|row| &row.cells).any(|cell| {
            cell.option.as_deref() == Some(option) && cell.hero.as_ref().is_some_and(|hero| heroes.contains(hero))
        })
    }

    fn carry_out(&mut self, player: PlayerId, command: Command) -> Result<(), Failure> {
        let turn_ended = self.players[player.0].turn_ended.take();
        let is_a_remedy = |id: &String| hosting::is_a_remedy(self.game(), id);
        match command {
            Command::Choose(id) if is_a_remedy(&id) && self.seated(player).is_host() => {
                self.play(player, |game| game.choose(&id))
            }
            Command::Choose(id) | Command::Do { option: id, .. } if is_a_remedy(&id) => {
                refuse(tr!("Only the host may set a rule aside"))
            }
            Command::Do { walk: Some(id), .. } if is_a_remedy(&id) => refuse(tr!("Only the host may set a rule aside")),
            Command::Choose(option) if let Some(doer) = self.explorers(player).into_iter().next() => {
                self.carry_out(player, Command::Do { doer, walk: None, option })
            }
            Command::Choose(id) if let Some(hero) = turn_ended.filter(|_| id == "end-turn") => {
                refuse(tr!("%s's turn had ended by itself. To pass this one as well, end the turn once more", hero))
            }
            Command::Choose(id) if self.is_own_cell(player, &id) => self.play(player, |game| game.choose(&id)),
            Command::Choose(id) => self.choose(player, |game| game.choose(&id)),
            Command::Pick(ids) => self.choose(player, |game| hosting::pick(game, &ids)),
            Command::Always(take) => self.answer_for_good(player, take),
            Command::Ask(key) => self.ask_again(player, &key),
            Command::Walk(to) => self.walk(player, to),
            Command::Do { doer, option, .. }
                if [self.leaders(player), self.helpers(player)].concat().contains(&doer) =>
            {
                self.send_to_do(player, &doer, &option)
            }
            Command::Do { doer, walk, option } => {
                let walk = walk.map(|walk| self.asking_if_unclear(player, &walk));
                self.walk_and_act(player, &doer, walk.as_deref(), &option)
            }
            Command::Lead(hero) => self.lead_with(player, hero),
            Command::March(order) => self.set_marching_order(player, order),
            Command::Overlooked(is_overlooked) => {
                self.players[player.0].is_overlooked = is_overlooked;
                self.players[player.0].unseen_choices = if is_overlooked { self.choosers.len() } else { 0 };
                Ok(())
            }
            Command::Halt => self.halt(player),
            Command::Together(together) => {
                self.walk_together(player, together);
                Ok(())
            }
            Command::Assist(assisted) => {
                self.players[player.0].is_assisted = assisted;
                Ok(())
            }
            Command::Undo => self.undo(player),
            Command::AskUndo => self.ask_undo(player),
            Command::Consent(is_given) => self.consent(player, is_given),
            Command::Monsters { bot, skill } => self.set_monsters(player, bot, skill),
            Command::Claim(hero) => self.claim(player, &hero),
            Command::Release(hero) => self.release(player, &hero),
            Command::Seats(seats) => self.set_seats(player, seats),
            Command::Rule { .. } if !self.referees(player) => refuse(tr!("Only a person who referees may rule")),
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
            return refuse(tr!("It is not your turn to choose"));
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
        if hosting::is_asking(game) || hosting::phase(game) != Phase::Fighting || hosting::can_walk(game) {
            return Ok(());
        }
        let Some(Decision { options, .. }) = game.decision().filter(|it| it.options.len() == 1) else {
            return Ok(());
        };
        let name = hosting::current_name(game);
        hosting::choose_along(game, &options[0].id)?;
        // Whoever was about to end it would end the next.
        self.players[player.0].turn_ended = name.filter(|_| self.chooser() == Some(player));
        Ok(())
    }

    fn answer_for_good(&mut self, player: PlayerId, take: bool) -> Result<(), Failure> {
        let Some(reaction) = self.outlook(player).decision.as_ref().and_then(|decision| decision.reaction.clone())
        else {
            return refuse(tr!("No reaction is being asked for"));
        };
        let mut seats = self.game().seats();
        seats.standing.insert(reaction.key, take);
        self.game().set_seats(seats);
        self.choose(player, |game| game.choose(if take { &reaction.yes } else { &reaction.no }))
    }

    fn walk(&mut self, player: PlayerId, to: Square) -> Result<(), Failure> {
        let leaders = self.leaders(player);
        if !leaders.is_empty() {
            return self.lead_to(player, &leaders, to);
        }
        match self.move_to(to).map(|id| self.asking_if_unclear(player, &id)) {
            Some(id) => self.choose(player, |game| game.choose(&id)),
            None => refuse(tr!("There is nowhere to move to now")),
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
                return refuse(tr!("It is not their turn"));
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
}
