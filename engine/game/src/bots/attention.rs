//! How many of its foes' blows a creature draws. In a bout it has all of one foe's, and in a fight it may have more or few.

use super::balance::{Balance, Fighter};
use super::bouts::Losses;
use super::survey::is_beside;

/// How many times the attention of the others a creature gets for being beside a foe.
const FRONT_LINE: f64 = 3.0;
/// The most blows that one creature is expected to draw, as a multiple of one foe's.
const MOST_ATTENTION: f64 = 1.5;
/// Foes choose their marks. Of what a guard keeps off, this share falls on a friend instead if it keeps off half.
pub const DIVERTED: f64 = 0.4;
/// The same for one who is alone. A turn behind a perfect guard only puts the fight off, and so must not tie with a blow.
const PUT_OFF: f64 = 0.1;

impl Balance<'_> {
    /// The share of the blows at its side that a fighter can expect.
    pub fn exposure(&self, one: &Fighter) -> f64 {
        let side = |is_friend| self.fighters.iter().filter(move |it| it.is_friend == is_friend && it.hp > 0);
        let draw = |it: &Fighter| {
            if side(!it.is_friend).any(|foe| is_beside(foe.body, it.body)) { FRONT_LINE } else { 1.0 }
        };
        draw(one) / side(one.is_friend).map(draw).sum::<f64>().max(1.0)
    }

    /// The harm that a fighter can expect, for each point that one foe did it in a bout.
    fn blows_drawn(&self, place: usize, against: usize) -> f64 {
        let one = &self.fighters[place];
        let foes = self.fighters.iter().enumerate().filter(|(_, it)| it.hp > 0 && it.is_friend != one.is_friend);
        let harm = foes.map(|(foe, _)| self.harm(foe, place)).sum::<f64>() / self.harm(against, place).max(0.1);
        (harm * self.exposure(one)).min(MOST_ATTENTION)
    }

    /// The share of a fighter's blows that its guard would send to its friends, or that its lack of one would draw off them.
    fn diverted(&self, place: usize) -> f64 {
        let side = self.fighters.iter().filter(|it| it.hp > 0 && it.is_friend == self.fighters[place].is_friend);
        if side.count() <= 1 { 0.0 } else { DIVERTED }
    }

    /// How much harm a guard keeps from a fighter's side, for each point that it kept off in a bout with one foe.
    pub fn attention(&self, place: usize, against: usize) -> f64 {
        self.blows_drawn(place, against) * (1.0 - self.diverted(place))
    }

    /// What an effect of the thinker's did in a bout, where what came of the foe's blows counts as often as it will be
    /// struck. The rest is what it does for one who is `spared`.
    pub fn as_struck(&self, against: usize, more: Losses, spared: impl FnOnce() -> Losses) -> Losses {
        let (share, diverted) = (more[0][0] / self.harm(against, 0).max(0.1), self.diverted(0));
        let weights = if share < 0.0 {
            // The better the guard, the sooner foes turn elsewhere. The price of its health has the rest of `attention`.
            let kept_off = 1.0 + 2.0 * diverted.max(PUT_OFF) * share.max(-1.0);
            [kept_off / (1.0 - diverted), (self.blows_drawn(0, against) * (1.0 - DIVERTED)).min(1.0)]
        } else if share > 0.0 {
            [(self.blows_drawn(0, against) * (1.0 + diverted)).min(MOST_ATTENTION); 2]
        } else {
            return more;
        };
        let spared = if weights == [1.0; 2] { more } else { spared() };
        std::array::from_fn(|round| {
            [0, 1].map(|who| spared[round][who] + weights[who] * (more[round][who] - spared[round][who]))
        })
    }
}
