//! The expert's advice for the turn in progress, in words.

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::{Failure, Game};
use crate::bots::{Advice, Prospect};
use crate::language::{joined, translate_name};
use crate::rules::Refusal;
use crate::value::ThingId;
use crate::{tr, translatable};

/// A chance below this is not worth a word.
const SLIGHT: f64 = 0.05;

/// What the expert would do with a turn. It knows no more than the side that it advises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// What to do, in a sentence.
    pub text: String,
    /// Why.
    pub reason: String,
    /// The ids of the options to take, in order.
    pub options: Vec<String>,
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

impl Game {
    pub(super) fn hint(&self) -> Result<Hint, Failure> {
        let refuse = || Refusal::Rule(tr!("The expert advises only on a turn in a fight"));
        let is_a_turn = self.pending.is_none() && self.state().world().clock().outcome.is_none();
        let actor = self.state().world().clock().current.filter(|_| is_a_turn).ok_or_else(refuse)?;
        let advise = |rules: crate::rules::Rules| {
            let advice = self.vm.thinker(rules).advise(actor)?;
            Ok(advice.map(|advice| (advice.to.and_then(|to| rules.walk_choice(to)), advice)))
        };
        let idle = || Refusal::Rule(tr!("The expert advises only in a fight, and while there is something to choose"));
        let (walk, advice) = self.consult(advise).map_err(Failure::Fault)?.0.ok_or_else(idle)?;
        let offers: Vec<_> =
            walk.into_iter().chain(advice.deed).map(|choice| self.offer(choice, &Default::default())).collect();
        let (labels, options): (Vec<_>, Vec<_>) = match offers[..] {
            [] => (vec![tr!("End the turn")], vec![self.id_of(Move::EndTurn)]),
            _ => offers.into_iter().map(|offer| (offer.label, offer.id)).unzip(),
        };
        Ok(Hint {
            text: joined(translatable!("%s, then %s"), labels) + ".",
            reason: self.reasons(actor, &advice).join(" "),
            options,
        })
    }

    fn reasons(&self, actor: ThingId, advice: &Advice) -> Vec<String> {
        let mut reasons: Vec<String> = advice.prospects.iter().flat_map(|prospect| self.foretell(prospect)).collect();
        if reasons.is_empty() {
            reasons.push(match (advice.deed, advice.to) {
                (Some(_), _) => tr!("It leaves your side best placed for what comes next."),
                (None, Some(_)) => {
                    tr!("Nothing is worth doing from here, and that square is the best place for the next turn.")
                }
                (None, None) => tr!("Nothing more is worth doing, and no square within reach is better."),
            });
        }
        if advice.peril >= 2.0 * SLIGHT {
            let name = self.state().world().shown_name(actor);
            reasons.push(tr!(
                "As things stand, %s falls before its next turn %s of the time.",
                name,
                percent(advice.peril)
            ));
        }
        reasons.extend(advice.chance.map(|chance| {
            tr!("Played on from there, the fight is won about %s of the time.", percent((chance * 20.0).round() / 20.0))
        }));
        reasons
    }

    fn foretell(&self, Prospect { thing, loss, falls, effects }: &Prospect) -> Vec<String> {
        let (name, mean) = (self.state().world().shown_name(*thing), format!("{:.1}", loss.abs()));
        let health = (loss.abs() >= SLIGHT).then(|| match *loss > 0.0 {
            true => tr!("%s loses %s health on average.", name, mean),
            false => tr!("%s regains %s health on average.", name, mean),
        });
        let falls = (*falls >= SLIGHT).then(|| tr!("%s falls %s of the time.", name, percent(*falls)));
        let effects = effects.iter().filter(|(_, chance)| *chance >= SLIGHT).filter_map(|(effect, chance)| {
            let effect = translate_name(&self.state().content.def(*effect)?.name);
            Some(tr!("%s gets %s %s of the time.", name, effect, percent(*chance)))
        });
        health.into_iter().chain(falls).chain(effects).collect()
    }
}
