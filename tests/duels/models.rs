//! Each duel as a small model of its own, written from its dungeon's description and sharing nothing with the engine.
//!
//! The heroes go first. Ending a turn unused is never better than attacking, so no model offers it.

use super::{BEST_FOR_HEROES, BEST_FOR_MONSTERS, Choices, Odds, Position, Solved, solve};

pub(super) fn all() -> Vec<Solved> {
    let duel = |dungeon, start, choices| solve(dungeon, Odds::sure(start), choices, BEST_FOR_HEROES);
    vec![
        duel("duels:free-blow", Fight::new(12, 20), free_blow),
        duel("duels:heal", Fight::new(HEALTH, 15).with_uses(2), heal),
        duel("duels:wind-up", Fight::new(12, 18), wind_up),
        duel("duels:big-blow", Fight::new(12, 18).with_uses(1), big_blow),
        duel("duels:poison", Fight::new(12, 20), poison),
        duel("duels:stun", Fight::new(8, 15).with_uses(2), stun),
        duel("duels:buff", Fight::new(14, 24).with_uses(3), buff),
        duel("duels:potion", Fight::new(HEALTH, 15).with_uses(2), potion),
        duel("duels:tempting", Fight::new(15, 15), tempting),
        duel("duels:immune", Fight::new(15, 15), immune),
        duel("duels:blast", Fight { friend: 8, ..Fight::new(5, 28).with_uses(2) }, blast),
        duel("duels:kill-order", Fight { second_foe: 6, ..Fight::new(20, 9) }, kill_order),
        duel("duels:mana", Fight::new(10, 23).with_uses(4), mana),
        duel("duels:finisher", Fight::new(12, 21), finisher),
        duel("duels:parry", Fight::new(7, 15).with_uses(2), parry),
        duel("duels:question", Fight::new(10, 20).with_uses(2), question),
        solve("duels:troll", attack(Fight::new(16, 15)), troll, BEST_FOR_MONSTERS),
        solve("cards:duel", Table::deal(17, 24), cards, BEST_FOR_HEROES),
    ]
}

/// Every blow hits on 5 or more on a d20.
const HIT: f64 = 0.8;
/// The most hit points that a hero who can heal has.
const HEALTH: i32 = 11;

/// A duel of the pack `duels`. The first four are hit points, and 0 for a creature that is not there.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fight {
    hero: i32,
    friend: i32,
    foe: i32,
    second_foe: i32,
    /// What is left of the hero's uses, potions or mana.
    uses: i32,
    /// The one thing more that the duel has to remember. Its model says what.
    note: i32,
}

impl Position for Fight {
    fn won(self) -> Option<bool> {
        let lost = self.hero + self.friend == 0;
        (lost || self.foe + self.second_foe == 0).then_some(!lost)
    }
}

impl Fight {
    fn new(hero: i32, foe: i32) -> Self {
        Self { hero, foe, ..Self::default() }
    }

    fn with_uses(self, uses: i32) -> Self {
        Self { uses, ..self }
    }

    fn with_note(self, note: i32) -> Self {
        Self { note, ..self }
    }

    fn spend(self, cost: i32) -> Self {
        self.with_uses(self.uses - cost)
    }

    fn deal(self, damage: i32) -> Self {
        Self { foe: less(self.foe, damage), ..self }
    }

    fn suffer(self, damage: i32) -> Self {
        Self { hero: less(self.hero, damage), ..self }
    }

    fn regain(self, amount: i32) -> Self {
        Self { hero: (self.hero + amount).min(HEALTH), ..self }
    }
}

fn less(hit_points: i32, damage: i32) -> i32 {
    (hit_points - damage).max(0)
}

/// A roll to hit, which on a miss changes nothing.
fn blow(fight: Fight, hit: Fight) -> Odds<Fight> {
    Odds(vec![(HIT, hit), (1.0 - HIT, fight)])
}

/// The hero's plain attack, for 3.
fn attack(fight: Fight) -> Odds<Fight> {
    blow(fight, fight.deal(3))
}

/// The monster's plain attack, for d3+1, on whoever stands in front.
fn claw(fight: Fight) -> Odds<Fight> {
    let wound =
        |by| if fight.friend > 0 { Fight { friend: less(fight.friend, by), ..fight } } else { fight.suffer(by) };
    Odds(vec![(HIT / 3.0, wound(2)), (HIT / 3.0, wound(3)), (HIT / 3.0, wound(4)), (1.0 - HIT, fight)])
}

/// The choices that can be paid for, each followed by the rest of the round.
fn round(choices: Choices<Fight>, rest: impl Fn(Fight) -> Odds<Fight>) -> Choices<Fight> {
    let paid_for = choices.into_iter().filter(|(_, odds)| odds.0.iter().all(|(_, after)| after.uses >= 0));
    paid_for.map(|(name, odds)| (name, odds.then(&rest))).collect()
}

/// The usual round: the plain attack or one other choice, and then the monster's attack.
fn attack_or(fight: Fight, name: &'static str, odds: Odds<Fight>) -> Choices<Fight> {
    round(vec![("attack", attack(fight)), (name, odds)], claw)
}

fn free_blow(fight: Fight) -> Choices<Fight> {
    attack_or(fight, "jab, attack", blow(fight, fight.deal(2)).then(attack))
}

fn heal(fight: Fight) -> Choices<Fight> {
    attack_or(fight, "mend", Odds::sure(fight.spend(1).regain(9)))
}

/// The note is 1 while the hero is wound up.
fn wind_up(fight: Fight) -> Choices<Fight> {
    let unwound = fight.with_note(0);
    let strike = blow(unwound, unwound.deal(if fight.note == 1 { 12 } else { 3 }));
    round(vec![("attack", strike), ("wind-up", Odds::sure(fight.with_note(1)))], claw)
}

fn big_blow(fight: Fight) -> Choices<Fight> {
    attack_or(fight, "smite", blow(fight.spend(1), fight.spend(1).deal(12)))
}

/// The note is the turns of poison left.
fn poison(fight: Fight) -> Choices<Fight> {
    round(vec![("attack", attack(fight)), ("envenom", Odds::sure(fight.with_note(4)))], |fight| {
        Odds::sure(if fight.note > 0 { fight.with_note(fight.note - 1).deal(2) } else { fight }).then(claw)
    })
}

/// The note is the turns that the monster has yet to lose.
fn stun(fight: Fight) -> Choices<Fight> {
    round(vec![("attack", attack(fight)), ("bash", Odds::sure(fight.spend(1).deal(1).with_note(2)))], |fight| {
        if fight.note > 0 { Odds::sure(fight.with_note(fight.note - 1)) } else { claw(fight) }
    })
}

/// The note is the damage that the spell adds.
fn buff(fight: Fight) -> Choices<Fight> {
    let strike = blow(fight, fight.deal(3 + fight.note));
    round(vec![("attack", strike), ("cast", Odds::sure(fight.spend(1).with_note(3)))], claw)
}

fn potion(fight: Fight) -> Choices<Fight> {
    attack_or(fight, "use", Odds((1..=4).map(|face| (0.25, fight.spend(1).regain(face + 6))).collect()))
}

fn tempting(fight: Fight) -> Choices<Fight> {
    attack_or(fight, "frenzy", Odds::sure(fight.suffer(4)).then(|fight| blow(fight, fight.deal(5))))
}

fn immune(fight: Fight) -> Choices<Fight> {
    round(vec![("axe", Odds::sure(fight)), ("club", attack(fight))], claw)
}

/// The hero is the mage. Her friend, who moves second, has nothing to choose.
fn blast(fight: Fight) -> Choices<Fight> {
    let burnt = Fight { friend: less(fight.friend, 8), ..fight.spend(1).deal(8) };
    round(vec![("attack", blow(fight, fight.deal(1))), ("blast", Odds::sure(burnt))], |fight| {
        if fight.friend > 0 { attack(fight).then(claw) } else { claw(fight) }
    })
}

/// The foe is the ogre, and the second foe the rat.
fn kill_order(fight: Fight) -> Choices<Fight> {
    let mut targets = Vec::new();
    if fight.second_foe > 0 {
        targets.push(("rat", blow(fight, Fight { second_foe: less(fight.second_foe, 3), ..fight })));
    }
    if fight.foe > 0 {
        targets.push(("ogre", attack(fight)));
    }
    let strike = |fight: Fight, standing, damage| blow(fight, if standing { fight.suffer(damage) } else { fight });
    round(targets, |fight| strike(fight, fight.second_foe > 0, 1).then(|fight| strike(fight, fight.foe > 0, 5)))
}

fn mana(fight: Fight) -> Choices<Fight> {
    let spark = Odds::sure(fight.spend(1).deal(5));
    let fireball = Odds::sure(fight.spend(4).deal(8));
    round(vec![("attack", attack(fight)), ("spark", spark), ("fireball", fireball)], claw)
}

fn finisher(fight: Fight) -> Choices<Fight> {
    attack_or(fight, "execute", blow(fight, fight.deal(if fight.foe <= 12 { 12 } else { 1 })))
}

/// The note is the damage of a blow that the hero is being asked about.
fn parry(fight: Fight) -> Choices<Fight> {
    if fight.note > 0 {
        let answered = fight.with_note(0);
        return vec![("take", Odds::sure(answered.suffer(fight.note))), ("parry", Odds::sure(answered.spend(1)))];
    }
    round(vec![("attack", attack(fight))], |fight| {
        let land = |damage| if fight.uses > 0 { fight.with_note(damage) } else { fight.suffer(damage) };
        Odds(vec![(0.3, land(7)), (HIT - 0.3, land(1)), (1.0 - HIT, fight)])
    })
}

fn question(fight: Fight) -> Choices<Fight> {
    let invoke = |after: Fight| Odds::sure(after.spend(1));
    let runes = [("ember", fight.deal(1)), ("storm", fight.deal(7)), ("thorn", fight.deal(2))];
    let mut choices = vec![("attack", attack(fight))];
    choices.extend(runes.map(|(name, after)| (name, invoke(after))));
    round(choices, claw)
}

/// The choice is the troll's, and the hero's attack follows it.
fn troll(fight: Fight) -> Choices<Fight> {
    round(vec![("attack", claw(fight)), ("bite, attack", blow(fight, fight.suffer(2)).then(claw))], attack)
}

/// The hero's cards, with the damage of each. Focus deals none, and triples that of the next card that does.
const CARDS: [(&str, i32); 3] = [("strike", 2), ("heavy-blow", 4), ("focus", 0)];
/// The damage of the monster's cards. With a hand of one it has no choice.
const MONSTER_CARDS: [i32; 2] = [2, 4];

/// The duel of the pack `cards`. Nobody knows a deck's order, so a deck is only a count of each card.
/// The hero falls before either deck runs out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Table {
    hero: i32,
    foe: i32,
    focused: bool,
    hand: [i32; 3],
    deck: [i32; 3],
    monster_deck: [i32; 2],
}

impl Position for Table {
    fn won(self) -> Option<bool> {
        (self.hero == 0 || self.foe == 0).then_some(self.foe == 0)
    }
}

impl Table {
    fn deal(hero: i32, foe: i32) -> Odds<Self> {
        let table = Self { hero, foe, focused: false, hand: [0; 3], deck: [5, 2, 3], monster_deck: [4, 4] };
        table.draw().then(Self::draw).then(Self::draw)
    }

    fn draw(self) -> Odds<Self> {
        top_card(&self.deck, |card| {
            let mut after = self;
            after.deck[card] -= 1;
            after.hand[card] += 1;
            after
        })
    }

    fn play(mut self, card: usize) -> Odds<Self> {
        let (_, damage) = CARDS[card];
        self.hand[card] -= 1;
        self.foe = less(self.foe, if self.focused { 3 * damage } else { damage });
        self.focused = damage == 0;
        Odds::sure(self)
    }

    fn monster_plays(self) -> Odds<Self> {
        top_card(&self.monster_deck, |card| {
            let mut after = self;
            after.monster_deck[card] -= 1;
            after.hero = less(self.hero, MONSTER_CARDS[card]);
            after
        })
    }
}

fn top_card(deck: &[i32], drawn: impl Fn(usize) -> Table) -> Odds<Table> {
    let size = f64::from(deck.iter().sum::<i32>());
    Odds(
        (0..deck.len())
            .filter(|&card| deck[card] > 0)
            .map(|card| (f64::from(deck[card]) / size, drawn(card)))
            .collect(),
    )
}

/// There is no attack here, so the plain choice is the first card offered.
fn cards(table: Table) -> Choices<Table> {
    let held = (0..CARDS.len()).filter(|&card| table.hand[card] > 0);
    held.map(|card| (CARDS[card].0, table.play(card).then(Table::monster_plays).then(Table::draw))).collect()
}
