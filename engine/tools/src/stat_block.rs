//! A creature's figures, as its rule set lays them out.

use std::collections::BTreeMap;

use delvekit_game::game::{Adventure, AdventureInternals, Failure, Game, GameInternals, Gauge, Move, Packs, hosting};
use delvekit_game::grid::Square;
use delvekit_game::language::{translate, translate_name};
use delvekit_game::limits::THING_SIZE;
use delvekit_game::name::{name, qualify};
use delvekit_game::pack::{Origin, Type, Validator, Yaml};
use delvekit_game::problem::Problems;
use delvekit_game::rules::{Player, Seat, Seats, SheetLine, Viewer};
use delvekit_game::tr;
use delvekit_game::value::Value;

/// So many creatures are set out side by side, to be read in one game.
const AT_ONCE: usize = 30;

/// Its sections in order, each with a heading and its lines. The first begins with the creature's hit points.
pub type StatBlock = Vec<(String, Vec<SheetLine>)>;

/// A placement with only the fields that bear on its stat block, so that two who share one are equal.
pub fn figures_of(packs: &Packs, placement: &Yaml, written_at: &Origin) -> Yaml {
    let content = &packs.content;
    let def = content.def(qualify(&written_at.pack(), placement.placed()).as_str().into());
    let schema = def.map(|def| &content.declared.kinds[&def.kind].fields);
    let kept = placement.entries().into_iter().filter_map(|(key, value)| {
        let field = schema?.get(&key.into()).filter(|field| !matches!(field.kind, Type::Steps | Type::Art))?;
        (!["hidden", "edge"].contains(&key)).then_some(())?;
        let carries = matches!(&field.kind, Type::List(item) if matches!(item.kind, Type::Placement(_)));
        let carried = |item: &Yaml| figures_of(packs, item, written_at);
        let value = if carries { Yaml::list(value.items().map(carried)) } else { value.clone() };
        let is_portable = Validator::new(content, &mut Vec::new()).is_portable(&value.all_placed_at(written_at), field);
        is_portable.then_some((key, value))
    });
    Yaml::map([("is", Yaml::text(placement.placed()))].into_iter().chain(kept))
}

/// The stat block of each of some placements, whose bare ids are those of the pack at `written_at`.
///
/// # Errors
/// When a placement is wrong, or a rule fails as it comes into play.
pub fn stat_blocks(packs: &Packs, placements: &[Yaml], written_at: &Origin) -> Result<Vec<StatBlock>, Problems> {
    let mut blocks = Vec::new();
    for some in placements.chunks(AT_ONCE) {
        let placed = |(place, placement): (usize, &Yaml)| {
            let at = Square::new(place as i32 * THING_SIZE, 0);
            figures_of(packs, placement, written_at).with("at", at.into()).with("id", Yaml::text(format!("n{place}")))
        };
        let floor = format!("{}\n", ".".repeat(some.len() * THING_SIZE as usize)).repeat(THING_SIZE as usize);
        let root = Yaml::map([("map", Yaml::text(floor)), ("things", Yaml::list(some.iter().enumerate().map(placed)))]);
        let scene = Adventure::of_scene(packs.clone(), "stat-blocks", &root.all_placed_at(written_at))?;
        let mut game = Game::empty(&scene, 0, Seats::new(Player::Bot, Player::Bot), true)?;
        game.force(Some(Move::Gather)).map_err(Failure::into_problem)?;
        blocks.extend((0..some.len()).map(|place| read(&game, &format!("n{place}"))));
    }
    Ok(blocks)
}

/// Its meters that start full, and so are there to be spent.
fn stores(game: &Game, id: &str) -> Vec<SheetLine> {
    let mut lines = Vec::new();
    for panel in hosting::sheet_panels(game, id, Seat::Referee, &Viewer::Referee) {
        lines.extend(panel.parts.into_iter().filter_map(|part| match part.gauge {
            Gauge::Meter { value, max } if value == max && max > 0 => Some(SheetLine {
                section: panel.title.clone(),
                label: part.label + ":",
                value: max.to_string(),
                help: None,
            }),
            _ => None,
        }));
    }
    lines
}

/// What a hero carries, less what it was born with.
fn gear(game: &Game, id: &str) -> Vec<SheetLine> {
    let world = game.inner_state().world();
    let hero = world.find_text(id).filter(|thing| world.facts(*thing).in_party());
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for item in hero.into_iter().flat_map(|hero| world.inventory(hero)) {
        if !has_role(&world.base_stat(item, name!("roles")), "inborn") {
            *counts.entry(translate_name(&world.facts(item).name)).or_default() += 1;
        }
    }
    let line = |(label, count): (String, usize)| {
        let value = if count > 1 { format!("× {count}") } else { String::new() };
        SheetLine { section: tr!("Also carries"), label, value, help: None }
    };
    counts.into_iter().map(line).collect()
}

/// Whether the value of a `roles` field has one.
pub(crate) fn has_role(roles: &Value, role: &str) -> bool {
    roles.items().iter().any(|own| own.as_str() == Some(role))
}

/// What anyone can tell by looking, and then whatever else is on its sheet.
fn read(game: &Game, id: &str) -> StatBlock {
    let mut lines = hosting::study(game, id, Seat::Referee).lines;
    let mut sheet = hosting::sheet(game, id, Seat::Referee);
    sheet.retain(|line| lines.iter().all(|known| known.label != line.label));
    lines.extend(sheet.into_iter().chain(stores(game, id)));
    let mut gear = gear(game, id);
    gear.retain(|item| !item.value.is_empty() || lines.iter().all(|known| known.label != item.label));
    lines.extend(gear);
    let hp = {
        let world = game.inner_state().world();
        world.find_text(id).and_then(|thing| world.facts(thing).max_hp)
    };
    let section = lines.first().map(|line| line.section.clone()).unwrap_or_default();
    let health = hp.map(|hp| SheetLine { section, label: tr!("Hit points"), value: hp.to_string(), help: None });
    lines.retain(|line| line.label != translate("Hit points"));
    let mut block = StatBlock::new();
    for line in health.into_iter().chain(lines) {
        match block.iter_mut().find(|(section, _)| *section == line.section) {
            Some((_, known)) => known.push(line),
            None => block.push((line.section.clone(), vec![line])),
        }
    }
    block
}
