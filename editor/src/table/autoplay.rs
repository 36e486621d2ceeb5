//! What happens at the table with nobody pressing anything: bots' turns, the party's errands, and passing the screen.

use delvekit_engine::{Failure, Player, Seat};
use delvekit_game::game::host::{OrderStatus, PartyOrder};

use super::animation::Timeline;
use super::view_model::ViewModel;
use super::{Focus, Table};

/// The most choices that are made in one frame.
const STEPS_A_FRAME: usize = 60;

impl Table {
    /// Whether the referee's eyes are wanted.
    fn is_for_the_referee(&self) -> bool {
        let seats = self.game.seats();
        let alone = seats.player(Seat::Referee) == Player::Person
            && self.game.leader(None).is_none()
            && self.game.outcome().is_none();
        match self.game.waiting_for() {
            _ if self.overruling => true,
            _ if self.replay.is_some() => false,
            Some((seat, Player::Person)) => seat == Seat::Referee,
            // While a bot plays, the screen stays with whoever has it.
            _ => alone || self.uncovered && self.game.outcome().is_none(),
        }
    }

    pub(super) fn is_covered(&self) -> bool {
        let has_players = self.replay.is_none() && self.game.leader(None).is_some();
        self.is_for_the_referee() && !self.uncovered && self.options.covers && has_players
    }

    /// Reads the game again, and starts the animation of what is new.
    pub(super) fn refresh(&mut self) {
        // A ruling may put a question to the players, who must then have the screen.
        let is_theirs =
            |decision: delvekit_engine::Decision| decision.question.is_some() && decision.seat == Seat::Heroes;
        self.overruling = self.overruling && (self.replay.is_some() || !self.game.decision().is_some_and(is_theirs));
        let is_referee = self.is_for_the_referee() && !self.is_covered();
        let seat = if is_referee { Seat::Referee } else { Seat::Heroes };
        let deciding = self.replay.is_none() && !self.is_covered();
        let shown = ViewModel::of(self.game(), seat, deciding);
        let before = std::mem::replace(&mut self.shown, shown);
        // The referee's picture of a thing must not linger on the players' screen.
        let things = if before.seat == seat || is_referee { before.view.things } else { Vec::new() };
        self.timeline = Timeline::of(
            self.game().events(),
            self.timeline.told(),
            (things, &self.shown),
            self.now,
            self.options.pace,
        );
        self.timeline.turns = (before.view.order, before.view.current);
        (self.uncovered, self.focus) = (is_referee, Focus::Nothing);
        let problems = self.shown.decision.iter().flat_map(|decision| decision.problems.clone());
        if let problems @ [_, ..] = &problems.collect::<Vec<_>>()[..] {
            self.report("A rule has an error", problems.to_vec());
        }
    }

    /// Whether it will change by itself.
    pub fn is_busy(&self) -> bool {
        let plays_itself = match (&self.replay, self.game.waiting_for()) {
            (Some((_, running)), _) => *running,
            (None, Some((seat, player))) => {
                player == Player::Bot || self.order.is_some() && seat == Seat::Heroes && !self.shown.is_a_question()
            }
            (None, None) => false,
        };
        self.timeline.is_playing() || plays_itself && self.page.is_none() && !self.overruling
    }

    pub(super) fn go_on(&mut self) {
        if self.timeline.is_playing() || !self.is_busy() {
            return;
        }
        if self.replay.is_some() {
            return self.step_replay(true);
        }
        let (told, round) = (self.game.events().len(), self.game.round());
        for _ in 0..STEPS_A_FRAME {
            let (was_walking, stepped) = (self.order.is_some(), self.step());
            let news = self.game.events().iter().skip(told).filter(|event| !event.secret || self.uncovered);
            let is_news = news.into_iter().any(|event| event.kind != "turn" && event.kind != "round");
            // The party's walk is shown a round at a time, so that they are seen to go together.
            if !stepped || is_news && (!was_walking || self.game.round() != round || !self.game.is_exploring()) {
                break;
            }
        }
        self.refresh();
    }

    /// Makes one choice that needs nobody. Gives whether there was one.
    fn step(&mut self) -> bool {
        let bot_is_up = matches!(self.game.waiting_for(), Some((Seat::Heroes, Player::Bot)));
        if self.order.is_none() && bot_is_up {
            self.come_round(false);
        }
        if let Some(mut order) = self.order.take() {
            match self.game.follow_order(&mut order) {
                Ok(OrderStatus::On) => return self.order.replace(order).is_none(),
                Ok(OrderStatus::Waiting) => self.order = Some(order),
                Ok(OrderStatus::Done) => {}
                Ok(OrderStatus::Stopped(reason)) => self.tell(reason),
                Err(failure) => self.fail(failure),
            }
        }
        let was_calm = self.game.is_exploring();
        let stepped = self.game.step_bot().map_err(|problem| self.fail(Failure::Fault(problem))).unwrap_or(false);
        if stepped && !was_calm {
            self.come_round(false);
        }
        stepped
    }

    /// Outside a fight nobody ends turns: they pass until the leader has a whole one.
    pub(super) fn come_round(&mut self, asked: bool) {
        if let (true, Some(leader)) = (self.game.is_exploring(), self.game.leader(self.leader.as_deref())) {
            self.order = Some(PartyOrder::ready(&leader, asked));
            self.leader = Some(leader);
        }
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        match failure {
            Failure::Fault(problem) => self.report("A rule failed, so that step was undone", vec![*problem]),
            refusal => self.tell(refusal.to_string()),
        }
    }

    pub(super) fn step_replay(&mut self, forward: bool) {
        let Some((recording, running)) = &mut self.replay else { return };
        let news = |game: &delvekit_engine::Game| {
            game.events().iter().rposition(|event| !event.secret && event.kind != "turn" && event.kind != "round")
        };
        let (before, mut sought) = (news(recording.game()), Ok(()));
        while sought.is_ok() && news(recording.game()) == before {
            let (place, last) = recording.progress();
            let Some(next) =
                (if forward { Some(place + 1).filter(|next| *next <= last) } else { place.checked_sub(1) })
            else {
                *running = false;
                break;
            };
            sought = recording.seek(next);
        }
        sought.err().into_iter().for_each(|problem| self.tell(problem.message));
        self.refresh();
    }
}
