//! How one creature fights another: how hard, from how far, and after how long a walk.

use std::rc::Rc;

use super::Thinker;
use super::arena::{Arena, FARTHEST, Gear};
use super::bouts::{Boxer, PLACES};
use super::key::Key;
use super::lessons::{self, HIGH_AND_LOW};
use super::outcome::Lot;
use super::ring::legal;
use super::traits::Breed;
use crate::pack::Reach;
use crate::pack::stages::TURN_BEFORE;
use crate::rules::{Choice, Exemption, RuleResult, Target};

/// The longest walk that is tried before a blow.
const RUN_UP: i32 = 6;

/// How one creature fights another.
#[derive(Clone, Debug)]
pub struct Menace {
    /// What the other loses in a round.
    pub blows: Lot,
    pub harm: f64,
    /// What the other gets back meanwhile.
    pub healing: f64,
    /// From how far it can do harm.
    pub range: i32,
    /// From how far it can strike in melee.
    pub reach: i32,
    /// From how far it can do its worst.
    pub best_range: i32,
    /// How far it can walk and still act, and how far in a whole turn.
    pub stride: i32,
    pub pace: i32,
    /// How its best blow goes depends on the side that it is struck from, or on the walk before it.
    pub minds_its_way: bool,
    /// It can catch several at once.
    pub sweeps: bool,
    /// What the other loses by walking away from it, if it is hurt or has to roll for that.
    pub parting_blow: Option<Lot>,
}

impl Boxer<'_> {
    fn parting_blow(&self) -> RuleResult<Option<Lot>> {
        let Arena { rules, other, .. } = self.arena;
        let walk = || {
            rules.world_mut().edit_clock(|clock| clock.current = Some(other));
            rules.announce(TURN_BEFORE, Some(other), None)?;
            let to = rules.world().facts(other).at().map(|at| at.offset(3, 0));
            to.and_then(|to| rules.walk_choice(to)).map_or(Ok(()), |walk| rules.carry_out(other, walk))
        };
        let outcome = lessons::trial(self.arena).study(lessons::SAMPLES, &walk)?;
        let lot = outcome.lot_of(other).cloned().unwrap_or_default();
        Ok((outcome.first_die.is_some() || lot.harm() > 0.0).then_some(lot))
    }

    /// Whether a blow that has some `print` from the west of the other goes otherwise from another side, or after a walk.
    fn minds_its_way(&self, blow: Choice, distance: i32, stride: i32, print: Key) -> RuleResult<bool> {
        let Arena { rules, one, .. } = self.arena;
        let differs = |prepare: &dyn Fn() -> RuleResult| {
            self.arena.aside(|| {
                prepare()?;
                let glance = || lessons::trial(self.arena).glance(&HIGH_AND_LOW, &|| rules.carry_out(one, blow));
                Ok(rules.permit(one, blow, Exemption::None)?.is_ok() && glance()?.digest != print)
            })
        };
        let run_up = || {
            let walk = rules.world().facts(one).at().and_then(|home| rules.walk_choice(home));
            self.arena.stand(one, -stride.min(RUN_UP), 0);
            rules.announce(TURN_BEFORE, Some(one), None)?;
            walk.map_or(Ok(()), |walk| rules.carry_out(one, walk))
        };
        let mut minds = stride > 0 && differs(&run_up)?;
        for (east, south) in [(-distance, 0), (0, distance)].into_iter().filter(|_| stride > 0) {
            minds |= differs(&|| {
                self.arena.set_apart(east, south);
                Ok(())
            })?;
        }
        Ok(minds)
    }

    /// How the first one fights the other, but for how hard.
    fn style(&self) -> RuleResult<Menace> {
        let Arena { rules, one, .. } = self.arena;
        let (pace, stride) = rules.gait(one)?;
        let mut menace = Menace {
            blows: Lot::default(),
            harm: 0.0,
            healing: 0.0,
            range: 1,
            reach: 1,
            best_range: 1,
            stride,
            pace,
            minds_its_way: false,
            sweeps: false,
            parting_blow: self.parting_blow()?,
        };
        let mut ranged = Vec::new();
        for (east, south) in PLACES {
            if east <= 0 && menace.harm > 0.0 {
                break;
            }
            self.arena.set_apart(east, south);
            let distance = east.abs().max(south.abs());
            for choice in legal(self.arena, one)? {
                if ranged.contains(&choice) {
                    continue;
                }
                let run = || rules.carry_out(one, choice);
                let outcome = lessons::trial(self.arena).glance(&HIGH_AND_LOW, &run)?;
                if outcome.harm_to(self.arena.other) > 0.0 {
                    let merit = self.merit(one, choice)?.0.max(0.01);
                    let is_best = merit >= 0.9 * menace.harm;
                    menace.harm = menace.harm.max(merit);
                    if east <= 0 {
                        // It can strike only in some directions.
                        (menace.range, menace.best_range) = (FARTHEST, FARTHEST);
                        continue;
                    }
                    menace.sweeps |= self.arena.aside(|| lessons::catches_others(self.arena, choice, distance))?;
                    if is_best && matches!(choice.target, Target::Thing(_)) && !menace.sweeps {
                        menace.minds_its_way |= self.minds_its_way(choice, distance, stride, outcome.digest)?;
                    }
                    if distance == 1 && rules.action(choice.action).reach == Reach::Melee {
                        menace.reach = menace.reach.max(self.arena.aside(|| lessons::range(self.arena, choice, 1))?.1);
                    }
                    let is_aimed = matches!(choice.target, Target::Thing(_)) && distance > 1;
                    let range = if is_aimed {
                        ranged.push(choice);
                        self.arena.aside(|| lessons::best_range(self.arena, choice, distance, outcome.digest))?.0.1
                    } else {
                        distance
                    };
                    menace.range = menace.range.max(range.min(FARTHEST));
                    menace.best_range = if is_best { range.min(FARTHEST) } else { menace.best_range };
                }
            }
        }
        Ok(menace)
    }
}

impl Thinker<'_> {
    /// How a creature of one breed fights one of another. `None` if the arena cannot tell.
    pub(super) fn menace(self, one: &Breed, other: &Breed) -> Rc<Option<Menace>> {
        self.notebook().recall(Key::sort('M').and(one.key).and(other.key), || {
            let (blows, healing) = self.blows(one, other)?;
            let style = self.in_arena([one, other], Gear::Own, |arena| Boxer::new(arena).style())?;
            Some(Menace { harm: blows.harm().max(0.0), blows, healing, ..style })
        })
    }
}
