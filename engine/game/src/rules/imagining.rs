//! Playing on in a bot's head: with nobody listening, dice of its own, and all of it taken back afterwards.

use std::cell::RefMut;

use xxhash_rust::xxh3::xxh3_64;

use super::mind::Rolled;
use super::{Access, Choice, GameState, Question, RuleResult, Rules, Seat};
use crate::dice::{Dice, Roll, Sample, SampleDice};
use crate::name::Name;
use crate::pack::stages::DUNGEON_GUESS;
use crate::value::{ThingId, Value};

/// Where one yes-or-no follows another, the answers after the first two. Each takes an option, takes it so many times
/// more, and then takes the other. So a bot finds how far to push its luck.
const PERSISTENCE: [(usize, u32); 6] = [(0, 0), (0, 2), (0, 4), (1, 1), (1, 3), (1, 5)];
/// The answer that takes the first option this once.
pub(crate) const JUST_ONCE: usize = 2;

/// A question that a move has come to for real, so that the move is imagined only from there on.
#[derive(Clone, Debug)]
pub struct Crossroads {
    /// The question, as it is shown.
    pub question: String,
    /// How many were asked before it.
    pub place: usize,
    /// The dice that scripts have rolled for themselves on the way are rolled afresh, as nobody was shown them.
    pub blurs: bool,
}

/// A way to answer questions without thought.
#[derive(Debug)]
pub struct Habit {
    /// The key of one question.
    pub question: String,
    /// The option to take at it.
    pub answer: usize,
    /// The option to take at any other, or the last if there are fewer.
    pub otherwise: usize,
}

/// What a bot knows that a blow does on average.
#[derive(Clone, Copy, Debug)]
pub struct Expectation {
    /// The blow.
    pub deed: Choice,
    /// The health that its target should lose.
    pub wounds: f64,
    /// The chance that its target falls.
    pub fells: f64,
}

/// One imagined course of events.
#[derive(Debug)]
pub struct Imagining {
    dice: SampleDice,
    /// Whose head it is in.
    pub seat: Seat,
    /// With a tally, health stays as it is. Each thing's gains and losses are added up here, however large.
    pub tally: Option<Vec<(ThingId, i32)>>,
    /// The gains alone.
    pub gains: Vec<(ThingId, i32)>,
    /// A seat, and the option that it takes at its next open question.
    answering: Seat,
    answer: usize,
    /// If its last question was a yes-or-no: the option that it takes at more such, and at how many.
    persisting: Option<(usize, u32)>,
    /// Any other seat says no to what it is offered, where it can.
    pub declines: bool,
    /// The digests of the questions that have been declined so.
    pub declined: Vec<u64>,
    /// If there is such a list, only those in it are declined.
    pub declines_only: Option<Vec<u64>>,
    /// No one loss counts in the tally for more than all of a creature's health.
    pub caps_losses: bool,
    /// How the one who imagines answers from here on, if not with the first option.
    pub habit: Option<Habit>,
    /// How many options that seat's first open question had, or 0.
    pub options: usize,
    /// Differs if any roll or hit has.
    pub digest: u64,
    /// Until this is reached, the move is played as it really was.
    pub crossroads: Option<Crossroads>,
    /// The stored values that have been drawn afresh or shuffled.
    stirred: Vec<(Name, Name)>,
    /// A rule has gone by something that was.
    pub is_blurred: bool,
    /// An action has used up what it was done with.
    pub is_spent: bool,
    /// Of the blow that a bot has last planned.
    pub expected: Option<Expectation>,
    /// The worth of what its own side has used up, that would be wanted after the fight.
    pub outlay: f64,
    /// It is only to find the odds of an action.
    pub(super) rehearsal: Option<super::rehearsal::Rehearsal>,
    /// The packs are dealing afresh what is hidden.
    is_guessing: bool,
}

impl Imagining {
    /// One that has yet to begin.
    pub fn new(seat: Seat, sample: Sample) -> Imagining {
        let dice = SampleDice::new(sample);
        Imagining {
            dice,
            seat,
            tally: None,
            gains: Vec::new(),
            answering: seat,
            answer: 0,
            persisting: None,
            declines: false,
            declined: Vec::new(),
            declines_only: None,
            caps_losses: false,
            habit: None,
            options: 0,
            digest: 0,
            crossroads: None,
            stirred: Vec::new(),
            is_blurred: false,
            is_spent: false,
            expected: None,
            outlay: 0.0,
            rehearsal: None,
            is_guessing: false,
        }
    }

    /// The same, where health is only tallied.
    pub fn tallied(seat: Seat, sample: Sample) -> Imagining {
        Imagining { tally: Some(Vec::new()), ..Imagining::new(seat, sample) }
    }

    /// The same, with this option taken at the first open question.
    #[must_use]
    pub fn answering(self, answer: usize) -> Imagining {
        Imagining { answer, ..self }
    }

    /// The faces of the first die that was rolled, if one was.
    pub fn first_die(&self) -> Option<u32> {
        self.dice.first
    }

    /// How many dice have been rolled.
    pub fn dice_rolled(&self) -> u32 {
        self.dice.count
    }

    /// The option that the seat which is answering takes, of so many.
    fn take_option(&mut self, count: usize) -> usize {
        let answer = std::mem::take(&mut self.answer);
        match self.persisting.as_mut().filter(|_| count == 2) {
            Some((option, times)) => {
                self.options = self.options.max(2 + PERSISTENCE.len());
                let taken = if *times > 0 { *option } else { 1 - *option };
                *times = times.saturating_sub(1);
                taken
            }
            None if count == 2 => {
                let persistence = answer.checked_sub(2).and_then(|place| PERSISTENCE.get(place));
                self.persisting = Some(persistence.copied().unwrap_or((0, u32::MAX)));
                persistence.map_or(answer.min(1), |(option, _)| *option)
            }
            None => answer.min(count - 1),
        }
    }

    pub(super) fn note(&mut self, figure: i64) {
        self.digest = (self.digest.rotate_left(23) ^ figure as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
    }
}

impl GameState {
    /// What is being imagined, if the game is not being played for real.
    #[inline]
    pub(crate) fn imagined(&self) -> Option<RefMut<'_, Imagining>> {
        let all = self.imagining.borrow_mut();
        RefMut::filter_map(all, |all| all.as_mut().filter(|imagining| imagining.crossroads.is_none())).ok()
    }

    #[inline]
    pub(crate) fn is_imagined(&self) -> bool {
        self.imagining.borrow().is_some()
    }

    /// The party knows nothing of the dungeon's triggers, so none fires in its head.
    pub(super) fn hides_the_plot(&self) -> bool {
        self.imagined().is_some_and(|imagining| imagining.seat == Seat::Heroes)
    }

    pub(super) fn imagined_die(&self, faces: u32) -> Option<u32> {
        let mut imagining = self.imagined()?;
        if imagining.is_guessing {
            return Some(imagining.dice.shuffler.die(faces));
        }
        let world = self.world();
        let actor = world.clock().current.map_or(0, |current| xxh3_64(world.stats(current).id.as_bytes()));
        Some(imagining.dice.die(faces, actor, world.clock().round))
    }

    /// A roll to take the place of one that a script has made for itself on the way to a crossroads.
    pub(super) fn blurred(&self, rolled: &Dice) -> Option<Roll> {
        let Some(Imagining { crossroads: Some(Crossroads { blurs: true, .. }), dice, .. }) =
            &mut *self.imagining.borrow_mut()
        else {
            return None;
        };
        rolled.roll(|faces| Ok::<_, ()>(dice.shuffler.die(faces))).ok()
    }

    /// Adds a change of health to the tally. Gives false if there is none, so that the change must really be made.
    pub(super) fn tally_health(&self, thing: ThingId, change: i32) -> bool {
        let Some(mut imagining) = self.imagined().filter(|imagining| imagining.tally.is_some()) else { return false };
        imagining.note(change.into());
        let change = if imagining.caps_losses { change.max(-self.most_health(thing)) } else { change };
        imagining.gains.extend((change > 0).then_some((thing, change)));
        let tally = imagining.tally.get_or_insert_default();
        match tally.iter_mut().find(|(known, _)| *known == thing) {
            Some((_, sum)) => *sum = sum.saturating_add(change),
            None => tally.push((thing, change)),
        }
        true
    }

    /// Runs something whose changes of health are really made, in an imagining that otherwise only tallies them.
    pub(super) fn untallied<T>(&self, run: impl FnOnce() -> T) -> T {
        let tally = self.imagined().and_then(|mut imagining| imagining.tally.take());
        let result = run();
        if let Some(mut imagining) = self.imagined() {
            imagining.tally = tally;
        }
        result
    }

    /// Shuffles every list that play has made and the players are not shown, and rolls again for each value that came of dice.
    pub(crate) fn stir(&self) {
        let Some(imagining) = &mut *self.imagining.borrow_mut() else { return };
        let (mut world, dice) = (self.world_mut(), &mut imagining.dice);
        for Rolled { pack, key, dice: rolled, total } in &self.bots.borrow().rolled {
            let Some(value) = world.storage().get(*pack, *key).filter(|_| !world.is_public(*pack, *key)) else {
                continue;
            };
            let Ok(rolled) = self.content.read_dice(rolled, || None) else { continue };
            let Ok(roll) = rolled.roll(|faces| Ok::<_, std::convert::Infallible>(dice.shuffler.die(faces)));
            let other = match value {
                Value::Number(number) => Value::Number(number + (roll.natural - total) as f64),
                Value::Flag(_) => Value::Flag(roll.natural % 2 == 0),
                _ => Value::Nil,
            };
            world.store(*pack, *key, other);
            imagining.stirred.push((*pack, *key));
        }
        world.shuffle_lists(&mut dice.shuffler, &mut imagining.stirred);
    }

    /// A script is storing a value. If it has just rolled dice for itself, the value is taken to come of them, and so to
    /// be as little known as they are.
    pub(crate) fn note_stored(&self, pack: Name, key: Name, value: &Value) {
        let is_plain = !matches!(value, Value::Nil | Value::List(_) | Value::Map(_) | Value::Pairs(_));
        let roll = self.own_roll.borrow();
        let roll = roll.as_ref().filter(|(depth, ..)| is_plain && *depth == self.depth.get());
        if roll.is_some() || value.is_nil() {
            let rolled = &mut self.bots.borrow_mut().rolled;
            rolled.retain(|known| (known.pack, known.key) != (pack, key));
            rolled.extend(roll.map(|(_, dice, total)| Rolled { pack, key, dice: dice.to_string(), total: *total }));
        }
    }

    /// Whether [`GameState::stir`] takes a value away altogether.
    pub(crate) fn hides_values(&self) -> bool {
        let world = self.world();
        let is_taken = |rolled: &Rolled| {
            !matches!(world.storage().get(rolled.pack, rolled.key), None | Some(Value::Number(_) | Value::Flag(_)))
        };
        self.bots.borrow().rolled.iter().any(is_taken)
    }

    /// A script has read this of a pack's storage, or all of it.
    #[inline]
    pub(crate) fn note_read(&self, pack: Name, key: Option<Name>) {
        if let Some(imagining) = &mut *self.imagining.borrow_mut() {
            let is_read = |stirred: &(Name, Name)| stirred.0 == pack && key.is_none_or(|key| key == stirred.1);
            imagining.is_blurred |= imagining.stirred.iter().any(is_read);
        }
    }

    /// Sets the option that a seat takes at its next open question, if the game is being imagined.
    pub(crate) fn answer_next(&self, seat: Seat, answer: usize) {
        if let Some(mut imagining) = self.imagined() {
            (imagining.answering, imagining.answer, imagining.persisting) = (seat, answer, None);
        }
    }

    pub(crate) fn note_spent(&self) {
        if let Some(mut imagining) = self.imagined() {
            imagining.is_spent = true;
        }
    }

    /// The changes of health since this was last called, when the world had had so many writes.
    pub(crate) fn take_tally(&self, since: usize) -> Vec<(ThingId, i32)> {
        self.tally_tracks(since);
        self.imagined().and_then(|mut imagining| imagining.tally.as_mut().map(std::mem::take)).unwrap_or_default()
    }

    /// The answer to a question that is the crossroads of what is being imagined. From here on the dice are the bot's own.
    pub(super) fn pass_crossroads(&self, question: &Question, place: usize) -> Option<usize> {
        let mut all = self.imagining.borrow_mut();
        let imagining = all.as_mut()?;
        let crossroads = imagining
            .crossroads
            .take_if(|crossroads| crossroads.place == place && crossroads.question == question.as_shown())?;
        let (seat, answer) = (imagining.seat, imagining.take_option(question.options.len()));
        drop(all);
        if seat == Seat::Heroes {
            self.world_mut().take_out_the_unknown_afresh();
        }
        if !crossroads.blurs {
            self.stir();
        }
        Some(answer)
    }

    /// The option to take at a question that no rule tells a bot how to answer.
    pub(super) fn imagined_answer(&self, question: &Question) -> usize {
        let Some(mut imagining) = self.imagined() else { return 0 };
        if let Some(habit) = imagining.habit.as_ref().filter(|_| imagining.seat == question.seat) {
            let answer = if habit.question == question.key() { habit.answer } else { habit.otherwise };
            return answer.min(question.options.len() - 1);
        } else if imagining.answering != question.seat {
            let no = question.reaction.as_ref().map_or("no", |reaction| &reaction.no);
            let Some(no) = question.options.iter().position(|reply| imagining.declines && reply.id == no) else {
                return 0;
            };
            let digest = xxh3_64(question.text.as_bytes());
            if imagining.declines_only.as_ref().is_some_and(|only| !only.contains(&digest)) {
                return 0;
            } else if !imagining.declined.contains(&digest) {
                imagining.declined.push(digest);
            }
            return no;
        }
        if imagining.options == 0 && question.options.len() > 1 {
            imagining.options = question.options.len();
        }
        imagining.take_option(question.options.len())
    }
}

impl Rules<'_> {
    /// Leaves the imagined game with no more in it than the one who imagines it knows.
    pub(crate) fn blur(self) {
        if self.hides_the_plot() {
            self.world_mut().take_out_the_unknown();
            self.guess();
        }
        self.stir();
    }

    /// Has the packs deal afresh what the party could not know. Their dice are no part of what is being tried.
    fn guess(self) {
        let actor = self.world().clock().current;
        let Some(digest) = self.imagined().map(|mut imagining| {
            imagining.is_guessing = true;
            imagining.digest
        }) else {
            return;
        };
        // A guess that fails leaves things as far as it had got, which is no worse than none.
        self.announce(DUNGEON_GUESS, actor, None).ok();
        if let Some(mut imagining) = self.imagined() {
            imagining.is_guessing = false;
            imagining.digest = digest;
        }
    }

    /// Runs something in a bot's head, and takes it all back. Bots answer every question, and nothing is told or counted.
    pub fn imagine<T>(
        self,
        imagining: Imagining,
        run: impl FnOnce() -> RuleResult<T>,
    ) -> (RuleResult<T>, Option<Imagining>) {
        let mark = self.world().mark();
        let bookmark = self.scripts.bookmark();
        let events = self.hook_event_count();
        let outer = self.imagining.replace(Some(imagining));
        let listening = std::mem::take(&mut self.telling.borrow_mut().listening);
        let statistics = self.statistics.take();
        let mind = self.bots.borrow().clone();
        let asked = self.asking.borrow().asked;
        let fixed_dice = self.fixed_dice.borrow().clone();
        let (tracing, progress, turns) = (self.tracing.replace(false), self.progress.get(), self.turns.get());
        let (running, own_roll) = (self.running.take(), self.own_roll.take());

        let result = self.with_access(Access::Write, run);

        self.running.set(running);
        self.own_roll.replace(own_roll);
        self.tracing.set(tracing);
        self.progress.set(progress);
        self.turns.set(turns);
        self.fixed_dice.replace(fixed_dice);
        self.asking.borrow_mut().asked = asked;
        self.bots.replace(mind);
        self.statistics.replace(statistics);
        self.telling.borrow_mut().listening = listening;
        self.world_mut().roll_back(mark);
        self.scripts.rewind(bookmark, events..self.hook_event_count());
        self.hook_events.borrow_mut().truncate(events);
        self.legality_cache.borrow_mut().forget();
        (result, self.imagining.replace(outer))
    }
}
