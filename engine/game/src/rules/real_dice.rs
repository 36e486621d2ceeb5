//! Dice that people roll on the table, and type in. Each roll is an ordinary question, so it is logged and undone as one.

use super::{DONE, GameState, Halt, HookEventId, Player, Question, Reply, RuleResult, Seat};
use crate::dice::{Dice, Roll};
use crate::translatable;
use crate::value::{ThingId, Value};

/// A lone die with no more faces than this has an option for each.
const MOST_LISTED: i64 = 20;
const LONGEST_ANSWER: usize = 200;

/// Who would throw an event's dice, and what for.
pub(super) struct Thrower {
    actor: ThingId,
    label: Value,
}

/// The roll that shows these faces, or that adds up to this one number.
fn showing(dice: &Dice, numbers: &[u32]) -> Option<Roll> {
    if let ([total], 2.., false) = (numbers, dice.count(), dice.explodes()) {
        let (mut left, mut to_come) = (*total, dice.count());
        let roll = dice.roll(|faces| {
            let face = (left / to_come.max(1)).clamp(1, faces);
            (left, to_come) = (left.checked_sub(face).ok_or(())?, to_come.saturating_sub(1));
            Ok::<_, ()>(face)
        });
        return roll.ok().filter(|roll| roll.natural == i64::from(*total));
    }
    let mut rest = numbers.iter();
    let roll = dice.roll(|faces| rest.next().copied().filter(|face| (1..=faces).contains(face)).ok_or(()));
    roll.ok().filter(|_| rest.next().is_none())
}

impl GameState {
    /// `None` unless its dice are to be asked for, or were when this move was first made.
    pub(super) fn thrower(&self, event: HookEventId) -> Option<Thrower> {
        let asking = self.asking.borrow();
        if !asking.seats.real_dice && asking.answers.len() <= asking.asked {
            return None;
        }
        let event = self.hook_event(event);
        let label = event.rolling.as_ref().and_then(|rolling| rolling.label.clone());
        let label = label.or_else(|| Some(event.with?.value())).unwrap_or_default();
        Some(Thrower { actor: event.actor?, label })
    }

    /// What the dice on the table show. `None` leaves the roll to the game.
    pub(super) fn ask_for_dice(&self, thrower: &Thrower, dice: &Dice) -> RuleResult<Option<Roll>> {
        if dice.count() == 0 || dice.has_symbols() {
            return Ok(None);
        }
        let mut complaint = None;
        while let Some(answer) = self.typed_roll(self.question_about(thrower, dice, complaint))? {
            let numbers = answer.trim_start_matches('=').split([' ', ',', ';', '+']).filter(|part| !part.is_empty());
            let numbers: Option<Vec<u32>> = numbers.map(|number| number.parse().ok()).collect();
            if let Some(roll) = numbers.and_then(|numbers| showing(dice, &numbers)) {
                return Ok(Some(roll));
            }
            complaint = Some(match dice.count() {
                1 => translatable!("It cannot show that. %s"),
                _ => translatable!("They cannot show that. %s"),
            });
        }
        Ok(None)
    }

    fn question_about(&self, thrower: &Thrower, dice: &Dice, complaint: Option<&str>) -> Question {
        let (written, faces) = (dice.without_constant().to_string(), dice.max() - dice.constant());
        let is_lone =
            dice.count() == 1 && !dice.explodes() && dice.min() - dice.constant() == 1 && faces <= MOST_LISTED;
        let reply = |id: &str, label: &str| Reply { id: id.into(), label: label.into(), given: Value::Nil };
        let listed = (1..=faces).take_while(|_| is_lone).map(|face| reply(&face.to_string(), &face.to_string()));
        let wanted = match dice.count() {
            _ if dice.explodes() => translatable!("Roll %s. Type each die, and each that is rolled after it."),
            1 => translatable!("Roll %s. What does it show?"),
            _ => translatable!("Roll %s. Type each die, or their sum."),
        };
        let asked = Value::phrase(wanted, [Value::text(written)]);
        let wording = complaint.map_or(asked.clone(), |complaint| Value::phrase(complaint, [asked]));
        let text = self.world().source_words(&wording);
        Question {
            wording,
            seat: Seat::of(self.world().stats(thrower.actor)),
            actor: Some(thrower.actor),
            title: thrower.label.clone(),
            typed: Some(LONGEST_ANSWER),
            options: listed.chain([reply(DONE, translatable!("Roll for me"))]).collect(),
            ..Question::new(&text)
        }
    }

    /// The answer that is to hand; or it stops the move to ask a person. Bots, and a log that has no such answer, do without.
    fn typed_roll(&self, question: Question) -> RuleResult<Option<String>> {
        let is_a_persons = self.answerer(&question) == Player::Person && !self.is_imagined();
        let mut asking = self.asking.borrow_mut();
        let asked = asking.asked;
        let given = asking.answers.get(asked).filter(|given| given.question == question.key());
        if let Some(answer) = given.map(|given| given.answer.clone()) {
            asking.asked += 1;
            return Ok(Some(answer).filter(|answer| answer != DONE));
        } else if !(asking.seats.real_dice && is_a_persons) || asking.replaying || asked < asking.answers.len() {
            return Ok(None);
        }
        Err(Halt::Question(Box::new(question)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_typed_one_by_one_or_as_their_sum() {
        let natural = |dice: &str, numbers: &[u32]| Some(showing(&dice.parse().unwrap(), numbers)?.natural);
        assert_eq!(natural("2d6+3", &[4, 5]), Some(9));
        assert_eq!(natural("2d6+3", &[11]), Some(11));
        assert_eq!(natural("2d20kh1", &[4, 17]), Some(17));
        assert_eq!(natural("d6!", &[6, 2]), Some(8));
        for (dice, numbers) in [("2d6", &[13][..]), ("2d6", &[1]), ("2d6", &[7, 1]), ("d8", &[0]), ("d8", &[2, 2])] {
            assert_eq!(natural(dice, numbers), None, "{dice} {numbers:?}");
        }
    }
}
