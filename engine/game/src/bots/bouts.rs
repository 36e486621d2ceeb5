//! Bouts in the arena: two creatures trade their best blows for a few rounds, and neither falls.
//!
//! A plain bout shows how dangerous each is to the other. The same bout with the same dice, where one of them has one
//! trait more, shows what that trait is worth: a blessing, a poison, a lost turn, an empty crossbow.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Thinker;
use super::arena::{Arena, Gear};
use super::clarity::Clarity;
use super::key::Key;
use super::lessons::HIGH_AND_LOW;
use super::outcome::{Lot, Shift, Trial};
use super::ring::{Rounds, Setting, Terms, legal, set_out};
use super::sequels::cure;
use super::traits::{Breed, Pair, Slot, ageless};
use crate::dice::Sample;
use crate::pack::Learning;
use crate::rules::{Choice, Exemption, Imagining, RuleResult, Rules, Seat};
use crate::value::{ThingId, Value};

pub const ROUNDS: usize = 3;
/// The samples of a first look, of a closer one at a trait that makes a large difference, and of a last if those disagree.
const SAMPLES: [u32; 3] = [7, 20, 100];
/// The samples of the only look, where a blow is wild.
const WILD_SAMPLES: [u32; 1] = [200];
/// The error in a difference, as a share of a round's harm, at which more samples are wanted.
const DOUBTFUL: f64 = 0.4;
/// If so many samples fall just as they did without it, a trait makes no difference. There is a figure for each `Clarity`.
const SAMPLES_ALIKE: [usize; 3] = [2, 7, 30];
/// How far a difference is believed that only so few samples show. Of many small ones, the largest has had luck on its side.
const FLUKES: usize = 2;
const CREDENCE: f64 = 0.6;
/// The merit of a blow that is struck only if there is no other.
const LAST_RESORT: f64 = 0.01;
const BLOWS_A_TURN: usize = 6;
/// Where the other is stood, from the first, until one of them finds something to do: near, far, and on each side.
pub const PLACES: [(i32, i32); 6] = [(1, 0), (3, 0), (8, 0), (0, 3), (0, -3), (-3, 0)];

/// What each of the two loses in each round: the first one, and the other.
pub type Losses = [[f64; 2]; ROUNDS];

#[derive(Clone, Debug, Default)]
struct Bout {
    losses: Losses,
    /// What each loses in a round before any of it heals, with the chances, and what heals on average.
    rounds: [Lot; 2],
    healing: [f64; 2],
    /// Of each sample: a digest of its rolls, and what each lost in all.
    digests: Vec<u64>,
    totals: Vec<[i32; 2]>,
    /// What the actions that are learned once were found to do.
    merits: Vec<Merit>,
    /// The digests of the questions that were said no to.
    declined: Vec<u64>,
    clarity: Clarity,
}

impl Bout {
    /// The standard error of how much more one of the two has lost than in another bout with the same dice.
    fn error_beside(&self, plain: &Bout, who: usize) -> f64 {
        let more = || self.totals.iter().zip(&plain.totals).map(|(one, other)| f64::from(one[who] - other[who]));
        let count = more().count() as f64;
        let mean = more().sum::<f64>() / count;
        (more().map(|more| (more - mean).powi(2)).sum::<f64>() / (count * (count - 1.0))).sqrt()
    }
}

/// A creature, a choice of its, how much more that hurts the other than itself, the best answer to what it asks, and
/// a digest of the effects under which that is so.
type Merit = (ThingId, Choice, f64, usize, Key);

/// Picks blows. It keeps what it has found each to do, since a bout asks again every turn.
pub struct Boxer<'a> {
    pub arena: Arena<'a>,
    known: RefCell<Vec<Merit>>,
    /// For each of the two: the choices of its first turn, if they are all of the sort that is learned once.
    usual: RefCell<[Option<Vec<Choice>>; 2]>,
    /// What the first one begins its next turn with.
    opening: Cell<Option<Choice>>,
    /// Of the least clear blow that it has measured.
    clarity: Cell<Clarity>,
}

impl<'a> Boxer<'a> {
    pub fn new(arena: Arena<'a>) -> Boxer<'a> {
        let (known, usual, opening, clarity) = Default::default();
        Boxer { arena, known, usual, opening, clarity }
    }

    /// How much more a choice hurts the other than its taker, with the best answer to what it asks.
    pub fn merit(&self, actor: ThingId, choice: Choice) -> RuleResult<(f64, usize)> {
        let (rules, other) = (self.arena.rules, self.arena.opponent(actor));
        // A blow that is useless against a guard must not be thought so once the guard is down.
        let under = [actor, other]
            .into_iter()
            .filter(|_| rules.action(choice.action).learning == Learning::Always)
            .fold(Key::default(), |key, thing| {
                rules.world().effects(thing).iter().fold(key.number(0), |key, effect| key.name(effect.is))
            });
        let known = self.known.borrow().iter().find(|it| (it.0, it.1, it.4) == (actor, choice, under)).copied();
        if let Some((_, _, merit, answer, _)) = known {
            return Ok((merit, answer));
        }
        let (mut best, mut answer, mut options) = ((f64::MIN, 0), 0, 1);
        while answer < options.min(super::MOST_ANSWERS) {
            let trial = Trial { rules, actor, other: Some(other), answer, is_blind: false };
            let outcome = trial.study(6, &|| rules.carry_out(actor, choice))?;
            self.clarity.update(|clarity| clarity.max(outcome.clarity()));
            let most = f64::from(rules.most_health(other));
            let merit = outcome.harm_to(other).min(most) - outcome.harm_to(actor).max(0.0);
            // A price that is paid for ever would seem to cost nothing, if the plain bout had paid it too.
            let has_a_price = outcome.lot_of(actor).is_some_and(|lot| lot.shifts.iter().any(Shift::is_for_good));
            let merit = if has_a_price { merit.min(LAST_RESORT) } else { merit };
            if merit > best.0 {
                best = (merit, answer);
            }
            (answer, options) = (answer + 1, options.max(outcome.options));
        }
        self.known.borrow_mut().push((actor, choice, best.0, best.1, under));
        Ok(best)
    }

    /// The best blow that can be struck from where the two stand, if it has more than the `least` merit.
    fn best(&self, actor: ThingId, legal: &[Choice], least: f64) -> RuleResult<Option<(Choice, usize)>> {
        let mut best = None;
        for &choice in legal {
            let (merit, answer) = self.merit(actor, choice)?;
            if merit > best.map_or(least, |(most, _)| most) {
                best = Some((merit, (choice, answer)));
            }
        }
        Ok(best.map(|(_, blow)| blow))
    }

    /// The best of the blows that it had in its first turn, if any can still be struck. It spares listing them again.
    fn usual_blow(&self, actor: ThingId) -> RuleResult<Option<(Choice, usize)>> {
        let mut blows = self.usual.borrow()[usize::from(actor == self.arena.one)].clone().unwrap_or_default();
        while let Some((blow, answer)) = self.best(actor, &blows, 0.0)? {
            if self.arena.rules.permit(actor, blow, Exemption::None)?.is_ok() {
                return Ok(Some((blow, answer)));
            }
            blows.retain(|other| *other != blow);
        }
        Ok(None)
    }

    /// Strikes while it can. With no blow to start with, it first tries what else it has, such as reloading.
    fn take_turn(&self, actor: ThingId) -> RuleResult {
        let rules = self.arena.rules;
        let (mut has_struck, mut tried) = (false, Vec::new());
        let turn = |rules: Rules| (rules.world().clock().current, rules.world().clock().round);
        let begun = turn(rules);
        if let Some(opening) = self.opening.get().filter(|_| actor == self.arena.one)
            && rules.permit(actor, opening, Exemption::None)?.is_ok()
        {
            self.opening.set(None);
            rules.carry_out(actor, opening)?;
        }
        for _ in 0..BLOWS_A_TURN {
            let (mut blow, mut ready) = (if has_struck { None } else { self.usual_blow(actor)? }, None);
            for (east, south) in PLACES.into_iter().take(if blow.is_some() { 0 } else { PLACES.len() }) {
                self.arena.set_apart(east, south);
                let legal = legal(self.arena, actor)?;
                blow = self.best(actor, &legal, if has_struck { LAST_RESORT } else { 0.0 })?;
                if !has_struck && (east, south) == PLACES[0] {
                    let is_plain = legal.iter().all(|choice| rules.action(choice.action).learning == Learning::Once);
                    self.usual.borrow_mut()[usize::from(actor == self.arena.one)]
                        .get_or_insert_with(|| if is_plain { legal.clone() } else { Vec::new() });
                }
                let is_new = |choice: &&Choice| {
                    rules.action(choice.action).learning == Learning::Always && !tried.contains(*choice)
                };
                ready = ready.or(legal.iter().find(is_new).map(|choice| (*choice, 0)));
                if blow.is_some() || has_struck {
                    break;
                }
            }
            let Some((choice, answer)) = blow.or(ready.filter(|_| !has_struck)) else { break };
            has_struck |= blow.is_some();
            tried.push(choice);
            rules.answer_next(Seat::of(rules.world().stats(actor)), answer);
            rules.carry_out(actor, choice)?;
            self.arena.stand(self.arena.one, 0, 0);
            if rules.world().clock().turn_over || turn(rules) != begun {
                break;
            }
        }
        self.arena.part(1);
        rules.end_turn()
    }

    pub fn play_round(&self, rounds: &mut Rounds, terms: Terms) -> RuleResult<[i32; 2]> {
        let Arena { rules, one, other, .. } = self.arena;
        rounds.play(|actor| {
            match actor == one || actor == other && !matches!(terms, Terms::LeftAlone | Terms::Spared) {
                true => self.take_turn(actor),
                false => rules.end_turn(),
            }
        })
    }

    /// One sample of a bout.
    fn box_on(&self, bout: &mut Bout, chance: f64, terms: Terms) -> RuleResult {
        let rules = self.arena.rules;
        rules.stir();
        let (mut rounds, mut losses) = (Rounds::begin(self.arena, terms)?, [[0; 2]; ROUNDS]);
        for (round, lost) in losses.iter_mut().enumerate() {
            *lost = self.play_round(&mut rounds, terms)?;
            let gains = rules.imagined().map(|mut imagining| std::mem::take(&mut imagining.gains)).unwrap_or_default();
            for (who, thing) in [self.arena.one, self.arena.other].into_iter().enumerate() {
                let own = gains.iter().filter(|(healed, _)| *healed == thing);
                let healed = own.fold(0, |sum: i32, (_, gain)| sum.saturating_add(*gain));
                bout.losses[round][who] += chance * f64::from(lost[who]);
                bout.rounds[who].add_health(-lost[who].saturating_add(healed), chance / ROUNDS as f64);
                bout.healing[who] += chance * f64::from(healed) / ROUNDS as f64;
            }
        }
        bout.totals.push([0, 1].map(|who| losses.iter().fold(0i32, |sum, round| sum.saturating_add(round[who]))));
        let declined =
            rules.imagined().map(|mut imagining| std::mem::take(&mut imagining.declined)).unwrap_or_default();
        bout.declined.extend(Vec::from_iter(declined.into_iter().filter(|digest| !bout.declined.contains(digest))));
        bout.digests.push(rules.imagined().map_or(0, |imagining| imagining.digest));
        Ok(())
    }
}

/// Plays a bout, unless its first samples go just as those of `plain` did.
fn bout(arena: Arena, count: u32, setting: &Setting, plain: Option<&Bout>) -> RuleResult<Option<Bout>> {
    let (rules, terms) = (arena.rules, setting.terms);
    set_out(arena, terms);
    let (boxer, mut bout) = (Boxer::new(arena), Bout::default());
    // A trait seldom changes which plain blow is the best, and to measure each again would take half of the bout.
    boxer.known.replace(plain.filter(|_| !setting.is_rearmed).map(|plain| plain.merits.clone()).unwrap_or_default());
    for index in 0..count {
        let mut imagining = Imagining::tallied(Seat::Referee, Sample::Of { index, count, seed: 0 });
        // What a reaction costs would not show, if the plain bout had paid it too.
        imagining.declines = true;
        // One that only the trait offers is part of its worth.
        imagining.declines_only = plain.map(|plain| plain.declined.clone());
        imagining.caps_losses = true;
        boxer.opening.set(setting.cure.filter(|_| plain.is_some()));
        rules.imagine(imagining, || boxer.box_on(&mut bout, 1.0 / f64::from(count), terms)).0?;
        let is_alike = |plain: &Bout| {
            bout.digests.len() == SAMPLES_ALIKE[plain.clarity as usize] && plain.digests.starts_with(&bout.digests)
        };
        if plain.is_some_and(is_alike) {
            return Ok(None);
        }
    }
    (bout.merits, bout.clarity) = (boxer.known.take(), boxer.clarity.get());
    bout.merits.retain(|(_, choice, ..)| plain.is_none() && rules.action(choice.action).learning == Learning::Once);
    // One who has no blow that tells may get one by a trait.
    let is_armed = [arena.one, arena.other].map(|who| bout.merits.iter().any(|it| it.0 == who && it.2 > LAST_RESORT));
    bout.merits.retain(|(actor, ..)| is_armed[usize::from(*actor != arena.one)]);
    Ok(Some(bout))
}

/// A digest of one round with good luck on both sides.
fn exchange(arena: Arena, terms: Terms, plain: &Bout) -> RuleResult<u64> {
    set_out(arena, terms);
    let (boxer, mut imagining) = (Boxer::new(arena), Imagining::tallied(Seat::Referee, Sample::Level(HIGH_AND_LOW[0])));
    boxer.known.replace(plain.merits.clone());
    imagining.declines = true;
    let (played, imagining) =
        arena.rules.imagine(imagining, || boxer.play_round(&mut Rounds::begin(arena, terms)?, terms));
    played.map(|_| imagining.map_or(0, |imagining| imagining.digest))
}

impl Thinker<'_> {
    /// Whether a change that is made first may show in a bout. It takes a sixth of what the bout would to find that it does not.
    pub(super) fn is_felt(self, breeds: [&Breed; 2], setting: &Setting, change: &dyn Fn(Arena) -> RuleResult) -> bool {
        let Some(plain) = &*self.plain_bout(breeds, SAMPLES[0], setting) else { return false };
        if plain.clarity != Clarity::Clear {
            return true;
        }
        let after = |change: &dyn Fn(Arena) -> RuleResult| {
            self.in_arena(breeds, Gear::Own, |arena| change(arena).and_then(|()| exchange(arena, setting.terms, plain)))
        };
        let key = setting.key(Key::sort('E').and(breeds[0].key).and(breeds[1].key));
        after(change).is_some_and(|digest| Some(digest) != *self.notebook().recall(key, || after(&|_| Ok(()))))
    }

    fn plain_bout(self, breeds: [&Breed; 2], count: u32, setting: &Setting) -> Rc<Option<Bout>> {
        let key = setting.key(Key::sort('B').and(breeds[0].key).and(breeds[1].key).number(count.into()));
        let play = |arena: Arena| setting.prepare(arena).and_then(|()| bout(arena, count, setting, None));
        self.notebook().recall(key, || self.in_arena(breeds, Gear::Own, play).flatten())
    }

    /// The samples of each look at a bout between two.
    fn looks(self, breeds: [&Breed; 2], setting: &Setting) -> &'static [u32] {
        let first = self.plain_bout(breeds, SAMPLES[0], setting);
        if first.iter().any(|bout| bout.clarity == Clarity::Wild) { &WILD_SAMPLES } else { &SAMPLES }
    }

    /// What the second of two loses in a round, and what it gets back. One bout serves for both ways round.
    pub(super) fn blows(self, one: &Breed, other: &Breed) -> Option<(Lot, f64)> {
        let is_first = one.side.as_deref() < other.side.as_deref();
        let (breeds, setting) = (if is_first { [one, other] } else { [other, one] }, Terms::InOwnTurn.into());
        let bout = self.plain_bout(breeds, self.looks(breeds, &setting)[0], &setting);
        (*bout).as_ref().map(|bout| (bout.rounds[usize::from(is_first)].clone(), bout.healing[usize::from(is_first)]))
    }

    /// How much more each of two loses, round by round, once the first has a trait.
    pub(super) fn bearing(self, breeds: [&Breed; 2], slot: Slot, value: &Value, setting: &Setting) -> Rc<Losses> {
        let value = &ageless(slot, value);
        let key = Key::sort('w').and(breeds[0].key).and(breeds[1].key).and(slot.key()).value(value);
        self.notebook().recall(setting.key(key), || {
            let has_it = |arena: Arena| Ok(!arena.pair().read(&arena.rules.world(), slot).is_nil());
            let is_inborn = matches!(slot, Slot::Effect(_)) && self.in_arena(breeds, Gear::Own, has_it) == Some(true);
            let setting = Setting { without: is_inborn.then_some(slot), ..setting.clone() };
            let give = |arena: Arena| {
                let pair =
                    if setting.terms == Terms::Helped { Pair::new(arena.friend, arena.other) } else { arena.pair() };
                pair.write(&mut arena.rules.world_mut(), slot, value).map(drop)
            };
            let borne = self.difference(breeds, &setting, &give);
            // One who can get up, or beat out the flames, does so if that costs it less.
            let cost = |more: &Losses| more.iter().map(|[own, other]| own - other).sum::<f64>();
            let is_an_ill = matches!(slot, Slot::Effect(_)) && setting.terms != Terms::Helped && cost(&borne) > 0.0;
            let look = |arena: Arena| give(arena).and_then(|()| cure(arena, slot));
            let Some(cure) = is_an_ill.then(|| self.in_arena(breeds, Gear::Own, look)).flatten().flatten() else {
                return borne;
            };
            let cured = self.difference(breeds, &Setting { cure: Some(cure), ..setting.clone() }, &give);
            if cost(&cured) < cost(&borne) { cured } else { borne }
        })
    }

    /// How much more each of two loses, round by round, for a change that is made first.
    pub(super) fn difference(
        self,
        breeds: [&Breed; 2],
        setting: &Setting,
        change: &dyn Fn(Arena) -> RuleResult,
    ) -> Losses {
        let mut more = Losses::default();
        for &count in self.looks(breeds, setting) {
            let Some(plain) = &*self.plain_bout(breeds, count, setting) else { break };
            let play = |arena: Arena| {
                setting.prepare(arena).and_then(|()| change(arena))?;
                bout(arena, count, setting, Some(plain))
            };
            let Some(bout) = self.in_arena(breeds, Gear::Own, play).flatten() else { break };
            more = std::array::from_fn(|round| [0, 1].map(|who| bout.losses[round][who] - plain.losses[round][who]));
            let sum = |losses: &Losses, who: usize| losses.iter().map(|round| round[who]).sum::<f64>();
            let is_in_doubt = |who: usize| {
                let round = sum(&plain.losses, who).abs().max(sum(&bout.losses, who).abs()) / ROUNDS as f64;
                bout.error_beside(plain, who) > DOUBTFUL * round
            };
            // Otherwise, only what changes half of the bout is worth a closer look.
            if (0..2).any(is_in_doubt) {
                continue;
            } else if count > SAMPLES[0] {
                break;
            } else if (0..2).all(|who| 2.0 * sum(&more, who).abs() <= sum(&plain.losses, who).abs()) {
                let differing = bout.totals.iter().zip(&plain.totals).filter(|(one, other)| one != other).count();
                if differing <= FLUKES {
                    more = more.map(|round| round.map(|loss| CREDENCE * loss));
                }
                break;
            }
        }
        more
    }
}
