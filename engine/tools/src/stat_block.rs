//! A creature's figures, as its rule set lays them out.

use delvekit_game::game::{Adventure, AdventureInternals, Failure, Game, GameInternals, Move, Packs, hosting};
use delvekit_game::grid::Square;
use delvekit_game::language::translate;
use delvekit_game::limits::THING_SIZE;
use delvekit_game::name::qualify;
use delvekit_game::pack::{Origin, Type, Validator, Yaml};
use delvekit_game::problem::Problems;
use delvekit_game::rules::{Player, Seat, Seats, SheetLine};
use delvekit_game::tr;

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

/// What anyone can tell by looking, and then whatever else is on its sheet.
fn read(game: &Game, id: &str) -> StatBlock {
    let mut lines = hosting::study(game, id, Seat::Referee).lines;
    for line in hosting::sheet(game, id, Seat::Referee) {
        if lines.iter().all(|known| known.label != line.label) {
            lines.push(line);
        }
    }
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
