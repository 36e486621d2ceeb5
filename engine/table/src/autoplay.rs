//! What happens with nobody asking: bots' turns, the party's orders, and the steps of a recording.

use delvekit_game::game::hosting::{self, Phase};
use delvekit_game::game::{Failure, Game, OrderStatus};
use delvekit_game::pack::Style;
use delvekit_game::problem::Problem;
use delvekit_game::rules::{Event, Player, Seat, Viewer};

use crate::table::{Source, Table};

/// The most choices that one step makes, so that a window can draw between them.
const CHOICES_A_STEP: usize = 60;

fn is_news(event: &Event) -> bool {
    !matches!(event.style, Style::Turn | Style::Round)
}

fn has_news(game: &Game, from: usize) -> bool {
    hosting::events_since(game, from, &Viewer::ONLOOKER).iter().any(|(_, event)| is_news(event))
}

impl Table {
    /// Whether [`Table::step`] has anything to do.
    pub fn plays_itself(&self) -> bool {
        let Source::Live(game) = &self.source else { return false };
        game.waiting_for().is_some_and(|(seat, player)| {
            let has_orders = self.order.is_some() || !self.queued.is_empty();
            player == Player::Bot || has_orders && seat == Seat::Heroes && !hosting::is_asking(game)
        })
    }

    /// Whether a bot is playing a creature that the party does not know of. To give an update now would tell of it.
    pub fn is_mid_secret(&self) -> bool {
        self.plays_itself() && hosting::is_a_hidden_turn(self.game())
    }

    /// Makes the choices that need nobody, until there is something to show. Gives whether it made any.
    ///
    /// # Errors
    /// When a rule fails. That choice is undone, and the next step goes on without it.
    pub fn step(&mut self) -> Result<bool, Box<Problem>> {
        if !self.plays_itself() {
            return Ok(false);
        }
        let played = self.play_on();
        self.settle(None);
        played
    }

    fn play_on(&mut self) -> Result<bool, Box<Problem>> {
        let round = self.game().round();
        let mut is_due = false;
        // Secret choices are not counted and have steps of their own, so that where a step ends tells nothing of them.
        let (mut open, began_in_secret) = (0, self.is_mid_secret());
        for count in 0..10 * CHOICES_A_STEP {
            let told = hosting::story_length(self.game());
            let was_walking = self.order.is_some() || !self.queued.is_empty();
            open += usize::from(!hosting::is_a_hidden_turn(self.game()));
            if !self.choose_for_nobody()? {
                return Ok(count > 0 || self.plays_itself());
            }
            let game = self.game();
            is_due |= has_news(game, told);
            // A walk is shown a round at a time, so that the party is seen to go together.
            let is_mid_walk = || was_walking && game.round() == round && hosting::phase(game) == Phase::Exploring;
            // To stop on the turn of an unknown creature would show that there is one.
            if !hosting::is_a_hidden_turn(game)
                && (began_in_secret || open >= CHOICES_A_STEP || is_due && !is_mid_walk())
            {
                break;
            }
        }
        Ok(true)
    }

    /// Makes one choice that needs nobody. Gives whether there was one.
    fn choose_for_nobody(&mut self) -> Result<bool, Box<Problem>> {
        if self.order.is_none() {
            self.order = self.queued.pop_front();
        }
        // A bot's hero does not go exploring while a person leads.
        if self.order.is_none() && self.game().waiting_for() == Some((Seat::Heroes, Player::Bot)) {
            self.come_round();
        }
        let Source::Live(game) = &mut self.source else { return Ok(false) };
        if let Some((mut order, by)) = self.order.take() {
            let _speaking = self.players[by.0].language.speak();
            let advanced = order.advance(game);
            self.put_down_to(Some(by));
            match advanced {
                Ok(status @ (OrderStatus::On | OrderStatus::Waiting)) => {
                    self.order = Some((order, by));
                    if status == OrderStatus::On {
                        return Ok(true);
                    }
                }
                Ok(OrderStatus::Done) => {}
                Ok(OrderStatus::Stopped(reason)) => self.players[by.0].notices.push(reason),
                Err(Failure::Fault(problem)) => return Err(problem),
                Err(refusal) => self.players[by.0].notices.push(refusal.to_string()),
            }
        }
        let Source::Live(game) = &mut self.source else { return Ok(false) };
        let was_exploring = hosting::phase(game) == Phase::Exploring;
        let stepped = game.step_bot()?;
        if stepped && !was_exploring {
            self.come_round();
        }
        Ok(stepped)
    }

    /// In a recording: how many choices are behind, and how many there are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        if let Source::Recorded(recording) = &self.source { Some(recording.progress()) } else { None }
    }

    /// In a recording: goes to the moment after so many choices.
    ///
    /// # Errors
    /// When the rules have changed so that it cannot be followed that far.
    pub fn seek(&mut self, choices: usize) -> Result<(), Box<Problem>> {
        let Source::Recorded(recording) = &mut self.source else { return Ok(()) };
        let sought = recording.seek(choices);
        self.settle(None);
        self.move_everyone_on();
        sought
    }

    /// In a recording: goes on, or back, to the next choice at which anything happens. Gives false at the end.
    ///
    /// # Errors
    /// As for [`Table::seek`].
    pub fn seek_news(&mut self, forward: bool) -> Result<bool, Box<Problem>> {
        while let Some((place, last)) = self.progress() {
            let next = if forward { Some(place + 1).filter(|next| *next <= last) } else { place.checked_sub(1) };
            let Some(next) = next else { break };
            let before = self.latest_news();
            self.seek(next)?;
            if self.latest_news() != before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The place of the last event worth showing that all the players know of.
    fn latest_news(&self) -> Option<usize> {
        let seated = self.players.first()?;
        Some(seated.places[seated.story.iter().rposition(|event| !event.secret && is_news(event))?])
    }
}
