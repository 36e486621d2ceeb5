//! Finding and making things, and the methods that change one.

use smallvec::SmallVec;

use super::Run::{Reads, Writes};
use super::{Out, Table, done, give, give_all, give_many, give_things};
use crate::name::{Name, name};
use crate::rules::{Choice, Exemption, RuleResult, Rules, Target};
use crate::script::Running;
use crate::value::{ThingId, Value, field};
use crate::world::{Effect, Facts, Notes, Place, Stats};

pub(super) const GAME: Table = &[
    ("thing", Reads(|vm, rules| give(rules.world().find(vm.argument(1, "id").name()?)))),
    ("def", Reads(|vm, _| give(Value::Def(vm.argument(1, "id").def(name!("definition"))?)))),
    (
        "defs",
        Reads(|vm, rules| {
            let declared = &rules.content.declared;
            let kind = declared.scopes.key("kind", vm.argument(1, "kind").name()?, || Some(vm.caller()?.pack()));
            let all = rules.content.ids_of(kind);
            vm.charge(all.len() as i64)?;
            give_all(all.iter().copied().map(Value::Def))
        }),
    ),
    (
        "things",
        Reads(|vm, rules| {
            let tag = tag(vm, 1)?;
            let things: SmallVec<[ThingId; 16]> = match tag {
                Some(tag) => SmallVec::from_slice(rules.world_mut().tagged(tag)),
                None => {
                    rules.world().things().filter(|(_, facts)| facts.at().is_some()).map(|(thing, _)| thing).collect()
                }
            };
            vm.charge(if tag.is_some() { things.len() } else { rules.world().count() } as i64 / 16)?;
            vm.push_things(&things).map(|()| Out::Pushed)
        }),
    ),
    (
        "count",
        Reads(|vm, rules| {
            let tag = vm.argument(1, "tag").name()?;
            give(rules.world_mut().tagged(tag).len() as u32)
        }),
    ),
    (
        "known",
        Reads(|vm, rules| {
            let (tag, world) = (tag(vm, 1)?, rules.world());
            vm.charge(world.count() as i64 / 16)?;
            give_things(vm, world.known().filter(|&thing| tagged(world.stats(thing), tag)))
        }),
    ),
    (
        "things_at",
        Reads(|vm, rules| {
            let square = vm.argument(1, "square").square()?;
            let tag = tag(vm, 2)?;
            let world = rules.world();
            give_things(vm, world.things_at(square).iter().copied().filter(|&thing| tagged(world.stats(thing), tag)))
        }),
    ),
    ("creature_at", Reads(|vm, rules| give(rules.world().occupant(vm.argument(1, "square").square()?, 1, None)))),
    (
        "creatures",
        Reads(|vm, rules| {
            let side = vm.argument(1, "side").maybe(|side| side.name())?;
            let fallen_too = vm.argument(2, "fallen").is_true();
            let wanted = |facts: &Facts| (fallen_too || facts.standing()) && (side.is_none() || facts.side == side);
            give_things(vm, rules.world().awake().filter(|(_, facts)| wanted(facts)).map(|(thing, _)| thing))
        }),
    ),
    ("spawn", Writes(spawn)),
    (
        "expire",
        Writes(|vm, rules| {
            let ended = Some(vm.argument(1, "what").name()?);
            done(rules.end_effects_everywhere(|effect| effect.lasts == ended)?)
        }),
    ),
];

pub(super) const METHODS: Table = &[
    ("set", Writes(set)),
    ("base", Reads(|vm, rules| give(rules.world().base_stat(vm.this()?, vm.argument(2, "stat").name()?)))),
    ("tag", Writes(|vm, rules| retag(vm, rules, ""))),
    ("untag", Writes(|vm, rules| retag(vm, rules, "-"))),
    ("set_hp", Writes(|vm, rules| done(rules.set_hp(vm.this()?, vm.argument(2, "hp").whole()?)?))),
    (
        "heal",
        Writes(|vm, rules| {
            let thing = vm.this()?;
            let dice = vm.argument(2, "amount").dice()?;
            let amount = (rules.roll(&dice)?.natural + dice.constant()).clamp(0, i32::MAX.into()) as i32;
            give(rules.heal(thing, amount)?)
        }),
    ),
    ("apply", Writes(apply)),
    (
        "effect",
        Reads(|vm, rules| {
            let thing = vm.this()?;
            let is = vm.argument(2, "effect").def(name!("effect"))?;
            give(rules.world().effects(thing).iter().find(|effect| effect.is == is).map(describe))
        }),
    ),
    ("effects", Reads(|vm, rules| give_all(rules.world().effects(vm.this()?).iter().map(describe)))),
    (
        "remove_effect",
        Writes(|vm, rules| {
            let is = vm.argument(2, "effect").def(name!("effect"))?;
            give(rules.end_effects(vm.this()?, |effect| effect.is == is)?)
        }),
    ),
    (
        "remove",
        Writes(|vm, rules| {
            let thing = vm.this()?;
            done(rules.relocate(thing, Place::Gone))
        }),
    ),
    (
        "give_to",
        Writes(|vm, rules| {
            let thing = vm.this()?;
            let holder = vm.argument(2, "holder").thing()?;
            rules.world().check_holder(thing, holder)?;
            done(rules.relocate(thing, Place::Carried(holder)))
        }),
    ),
    ("reveal", Writes(|vm, rules| done(rules.reveal(vm.this()?)?))),
    (
        "forget",
        Writes(|vm, rules| {
            let thing = vm.this()?;
            let notes = rules.world().facts(thing).notes;
            done(rules.world_mut().set_notes(thing, Notes { noticed: false, ..notes }))
        }),
    ),
    ("last_turn", Reads(|vm, rules| give(rules.world().facts(vm.this()?).notes.last_round))),
    ("knows", Reads(|vm, rules| give(rules.world().knows(vm.this()?, vm.argument(2, "other").thing()?)))),
    (
        "is_foe",
        Reads(|vm, rules| {
            let world = rules.world();
            give(world.stats(vm.this()?).is_foe_of(world.stats(vm.argument(2, "other").thing()?)))
        }),
    ),
    ("foes", Reads(|vm, rules| company(vm, rules, Stats::is_foe_of))),
    ("allies", Reads(|vm, rules| company(vm, rules, |own, other| own.side == other.side))),
    ("can", Reads(|vm, rules| may(vm, rules, Exemption::None))),
    ("could", Reads(|vm, rules| may(vm, rules, Exemption::Anywhere))),
    ("why_not", Reads(why_not)),
    (
        "act",
        Writes(|vm, rules| {
            let (actor, choice) = (vm.this()?, choice(vm, rules)?);
            let refused = |refusal| {
                format!("{} cannot {}: {refusal}", rules.world().stats(actor).name, rules.action(choice.action).name)
            };
            done(rules.perform(choice.action, rules.permit(actor, choice, Exemption::Free)?.map_err(refused)?)?)
        }),
    ),
];

fn tag(vm: &Running, argument: u8) -> RuleResult<Option<Name>> {
    vm.argument(argument, "tag").maybe(|tag| tag.name())
}

fn tagged(facts: &Stats, tag: Option<Name>) -> bool {
    tag.is_none_or(|tag| facts.tags.has(tag))
}

/// `game.spawn(placement, where)`, where that is a square, a holder, or left to the placement's `at`.
fn spawn(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let placement = vm.argument(1, "placement").placement()?;
    let place = vm.argument(2, "where");
    let place = match (place.as_thing(), field(&placement, name!("at")).as_square()) {
        (Some(holder), _) => Place::Carried(holder),
        (None, Some(at)) if place.is_nil() => Place::Board(at),
        (None, _) => Place::Board(place.square()?),
    };
    vm.charge(400)?;
    give(rules.spawn(&placement, place)?)
}

fn set(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let thing = vm.this()?;
    let key = vm.argument(2, "field").name()?;
    let value = vm.argument(3, "value").value()?;
    // Otherwise it would fail later, in the pack that reads it.
    if matches!(value, Value::Text(_) | Value::List(_) | Value::Map(_)) {
        let declared = rules.content.declared.kinds[&rules.world().stats(thing).def.kind].fields.get(&key);
        let declared = declared.or(rules.content.declared.state.get(&key).map(|(field, _)| field));
        if declared.is_some_and(|field| field.is_number()) {
            return Err(format!("`{key}` must be a number, not `{value}`").into());
        }
    }
    let size = value.as_whole().filter(|_| key == "size").unwrap_or(1);
    rules.dungeon.shape_fault(size, key == "edge" && value.is_true()).map_or(Ok(()), Err)?;
    let instead = match key.as_str() {
        "hp" => "`thing:set_hp(n)`, or set `max_hp`",
        "at" => "`thing:put(square)`",
        "tags" => "`thing:tag(name)` or `thing:untag(name)`",
        "inventory" | "holder" => "`item:give_to(thing)`",
        "id" | "is" | "kind" => "a new thing",
        "max_hp" => return done(rules.world_mut().set_field(thing, name!("hp"), value)),
        _ => return done(rules.world_mut().set_field(thing, key, value)),
    };
    Err(format!("`{key}` cannot be set; use {instead}").into())
}

fn retag(vm: &Running, rules: Rules, prefix: &str) -> RuleResult<Out> {
    let (thing, tag) = (vm.this()?, vm.argument(2, "tag").name()?);
    let changes = rules.world().changed(thing, name!("tags"));
    let others = changes
        .items()
        .iter()
        .filter(|old| old.as_str().is_some_and(|old| old.trim_start_matches('-') != tag.as_str()));
    vm.charge(changes.items().len() as i64)?;
    done(rules.world_mut().set_field(
        thing,
        name!("tags"),
        Value::list(others.cloned().chain([Value::text(format!("{prefix}{tag}"))])),
    ))
}

fn apply(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let is = vm.argument(2, "effect").def(name!("effect"))?;
    let mut effect = Effect { is, source: None, turns: None, last_round: None, lasts: None, data: Value::Nil };
    let read = |key: &str, given: crate::script::arguments::Given| {
        match key {
            "source" => effect.source = Some(given.thing()?),
            "turns" => effect.turns = Some(given.count()?),
            "rounds" => {
                effect.last_round = Some(rules.world().clock().round.saturating_add(given.count()?).saturating_sub(1))
            }
            "lasts" => effect.lasts = Some(given.name()?),
            "data" => effect.data = given.value()?,
            _ => return Err(format!("an effect has no `{key}`; it has source, turns, rounds, lasts and data").into()),
        }
        Ok(())
    };
    vm.argument(3, "options").maybe(|options| options.fields(read))?;
    give(rules.apply_effect(vm.this()?, effect)?)
}

fn describe(effect: &Effect) -> Value {
    Value::map([
        ("def", Value::Def(effect.is)),
        ("source", effect.source.into()),
        ("turns", effect.turns.into()),
        ("last_round", effect.last_round.into()),
        ("data", effect.data.clone()),
    ])
}

/// The other standing creatures that a thing's side knows of, and that stand to it as `related` says.
fn company(vm: &Running, rules: Rules, related: fn(&Stats, &Stats) -> bool) -> RuleResult<Out> {
    let (thing, world) = (vm.this()?, rules.world());
    let own = world.stats(thing);
    let wanted = |&(other, facts): &(ThingId, Facts)| {
        other != thing && facts.standing() && related(own, facts.stats) && (!own.in_party() || world.party_knows(other))
    };
    give_things(vm, world.awake().filter(wanted).map(|(other, _)| other))
}

/// Reads `(action, target, with)`.
fn choice(vm: &Running, rules: Rules) -> RuleResult<Choice> {
    let target = vm.argument(3, "target");
    Ok(Choice {
        action: rules.find_action(&vm.argument(2, "action").name()?)?,
        target: match target.as_thing() {
            Some(thing) => Target::Thing(thing),
            None => target.maybe(|target| target.square())?.map_or(Target::Nothing, Target::Square),
        },
        with: vm.argument(4, "with").maybe(|with| with.subject())?,
    })
}

/// Gives true, or false and the reason. The turn's budget counts on the thing's own turn, unless `free` is given.
fn may(vm: &Running, rules: Rules, exemption: Exemption) -> RuleResult<Out> {
    vm.charge(super::WRITE_COST)?;
    let actor = vm.this()?;
    let free = vm.argument(5, "free").is_true() || rules.world().clock().current != Some(actor);
    let exemption = if exemption == Exemption::None && free { Exemption::Free } else { exemption };
    match rules.for_a_script(|| rules.permit(actor, choice(vm, rules)?, exemption))? {
        Ok(_) => give(true),
        Err([reason, _]) => give_many([false.into(), reason]),
    }
}

fn why_not(vm: &Running, rules: Rules) -> RuleResult<Out> {
    vm.charge(super::WRITE_COST)?;
    let verdict = rules.for_a_script(|| rules.permit(vm.this()?, choice(vm, rules)?, Exemption::Anywhere))?;
    give(verdict.err().map(|[_, given]| given))
}
