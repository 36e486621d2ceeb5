//! What a table needs of a game, beyond what any program may ask.

use serde::{Deserialize, Serialize};

pub use super::hint::Hint;
pub use super::lens::Lens;
use super::{Adventure, Failure, Game, Look, Move, Offer, Panel, Study, View};
use crate::grid::Square;
use crate::language::{Language, translate_name};
use crate::pack::stages::STATUS_SHEET;
use crate::pack::{Aim, Ruling};
use crate::problem::{Problems, suggest};
use crate::rules::{DONE, Event, Player, Refusal, Rules, Seat, SheetLine, Viewer};
use crate::tr;
use crate::value::{ThingId, Value};
use crate::world::Outcome;

/// How the party stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before, between or after dungeons.
    Away,
    /// In a dungeon, with no fight on.
    Exploring,
    /// Creatures act one by one.
    Fighting,
}

/// The one answer to whether a fight is on. It is the rules' own, by `rules.fighting`. If they have none, a fight is on
/// while the party knows of a foe that stands.
pub fn phase(game: &Game) -> Phase {
    let is_fight = |rules: Rules| match rules.content.declared.fighting {
        Some(fighting) => Ok(rules.query(fighting, &[])?.is_true()),
        None => {
            let world = rules.world();
            Ok(world.awake().any(|(thing, facts)| facts.standing() && facts.is_hostile() && world.party_knows(thing)))
        }
    };
    let world = game.state().world();
    if world.clock().outcome.is_some() || world.seen_count() == 0 {
        return Phase::Away;
    }
    let heroes_stand = world.awake().any(|(_, facts)| facts.in_party() && facts.standing());
    drop(world);
    if heroes_stand && game.consult(is_fight).is_ok_and(|(is_on, _)| !is_on) {
        Phase::Exploring
    } else {
        Phase::Fighting
    }
}

/// What the creature whose turn it is is called.
pub fn current_name(game: &Game) -> Option<String> {
    let world = game.state().world();
    world.clock().current.map(|current| world.shown_name(current))
}

/// Whether the creature whose turn it is has a plain move on offer.
pub fn can_walk(game: &Game) -> bool {
    game.can_walk()
}

/// What the expert would do with the turn in progress. Asking changes nothing.
///
/// # Errors
/// When it is no turn of a fight, or a rule fails.
pub fn hint(game: &Game) -> Result<Hint, Failure> {
    game.hint()
}

/// The id of the thing that the open decision is for.
pub fn actor(game: &Game) -> Option<String> {
    game.actor()
}

/// Whether the open decision is a question, and not a turn.
pub fn is_asking(game: &Game) -> bool {
    game.pending.is_some() || !game.campaign_choices().is_empty()
}

/// Whether it is the turn of a creature that the party does not know of.
pub fn is_a_hidden_turn(game: &Game) -> bool {
    let world = game.state().world();
    world.clock().current.is_some_and(|current| !world.party_knows(current))
}

/// How many of the creatures that are awake the party knows of.
pub fn known_creatures(game: &Game) -> usize {
    let world = game.state().world();
    world.awake().filter(|(thing, _)| world.party_knows(*thing)).count()
}

/// The ids of the party's creatures, standing or not.
pub fn heroes(game: &Game) -> Vec<String> {
    game.state().world().awake().filter(|(_, facts)| facts.in_party()).map(|(_, facts)| facts.id.to_string()).collect()
}

/// The ids of the standing heroes that people play: the one whose turn it is, and then in the order of turns.
pub fn leaders(game: &Game) -> Vec<String> {
    let (world, seats) = (game.state().world(), game.seats());
    let current = world.clock().current;
    let others = world.turn_order().into_iter().filter(|other| Some(*other) != current);
    let all = current.into_iter().chain(others).map(|thing| world.facts(thing));
    let able = all.filter(|facts| facts.in_party() && facts.standing() && seats.player_of(facts) == Player::Person);
    able.map(|facts| facts.id.to_string()).collect()
}

/// The ids of the party's creatures, in the order in which they walk.
pub fn marching_order(game: &Game) -> Vec<String> {
    let (mut all, wanted) = (heroes(game), game.seats().marching);
    all.sort_by_key(|id| wanted.iter().position(|other| other == id).unwrap_or(usize::MAX));
    all
}

/// The names of the actions that any of these creatures has just now, in their order.
pub fn actions_of(game: &Game, ids: &[String]) -> Vec<String> {
    let has = |rules: Rules, index: usize| {
        let action = rules.action(index);
        ids.iter().filter_map(|id| game.thing(id)).any(|thing| {
            rules.is_offered(thing, action).unwrap_or(false)
                && (action.unavailable.is_some() || action.aim == Aim::Nothing)
                && rules.instruments(thing, action).is_ok_and(|all| !all.is_empty())
        })
    };
    let listed = game.consult(|rules| {
        let had = rules.actions().enumerate().filter(|(index, _)| has(rules, *index));
        Ok(had.map(|(_, action)| action.name.to_string()).collect())
    });
    listed.map(|(names, _)| names).unwrap_or_default()
}

/// What a seat can tell of a thing by looking at it.
pub fn study(game: &Game, id: &str, seat: Seat) -> Study {
    let may_study = |thing: &ThingId| {
        let world = game.state().world();
        seat == Seat::Referee || world.party_knows(*thing) && world.stats(*thing).is_creature()
    };
    game.thing(id).filter(may_study).map(|thing| game.study(thing, seat)).unwrap_or_default()
}

/// A thing's name as the rules know it, whoever is reading.
pub fn source_name(game: &Game, id: &str) -> Option<String> {
    game.thing(id).map(|thing| game.state().world().stats(thing).name.to_string())
}

/// What a definition is called, and how it is drawn.
pub fn definition(game: &Game, id: &str) -> Option<(String, Look)> {
    let def = game.state().content.def(ustr::existing_ustr(id)?)?;
    Some((translate_name(&def.name), super::look(|key| def.get(key).clone())))
}

/// Goes on with one of the packs' settings changed, as if the packs had been reloaded.
///
/// # Errors
/// When they will not load so.
pub fn change_setting(game: &mut Game, key: &str, value: &str) -> Result<(), Problems> {
    let request = game.adventure.given.clone().set(key, value);
    Ok(game.adopt(&Adventure::load(&game.adventure.library, &request)?, &Default::default())?)
}

/// The name of the action by which creatures get about.
pub fn walking_action(game: &Game) -> Option<&str> {
    let state = game.state();
    Some(&state.action(state.content.declared.walking()?).name)
}

/// Whether an action has the tag `whole-party`, which leaves it to whoever leads a group.
pub fn is_for_the_party(game: &Game, action: &str) -> bool {
    let mut actions = game.state().content.declared.actions.iter();
    actions.any(|known| known.name == action && known.tags.has(crate::name::name!("whole-party")))
}

/// What an action could be done with but for now cannot, each as an option with the reason for its help.
pub fn idle_instruments(game: &Game, action: &str) -> Vec<Offer> {
    game.idle_instruments(action)
}

/// As [`Game::choose`] outside a question, but it is undone with the choice before.
///
/// # Errors
/// As for that.
pub fn choose_along(game: &mut Game, id: &str) -> Result<(), Failure> {
    game.make_move(Some(game.parse(id)?), Vec::new(), 0)
}

/// Answers a question that wants several of a list with all of them at once, as one choice to undo.
///
/// # Errors
/// When no such question is open, or these are not what it wants.
pub fn pick(game: &mut Game, ids: &[String]) -> Result<(), Failure> {
    let refuse = |reason: String| Err(Refusal::Rule(reason).into());
    let Some((question, several)) = game.pending.as_ref().and_then(|it| Some((&it.question, it.question.several?)))
    else {
        return refuse(tr!("No question is asking for several"));
    };
    let is_an_option = |id: &&String| **id != DONE && question.options.iter().any(|reply| reply.id == **id);
    if let Some(unknown) = ids.iter().find(|id| !is_an_option(id)) {
        return Err(Refusal::UnknownOption(unknown.clone()).into());
    } else if !(several.least..=several.most).contains(&ids.len()) {
        return refuse(several.to_string());
    } else if (1..ids.len()).any(|place| ids[..place].contains(&ids[place])) {
        return refuse(tr!("Each can be picked only once"));
    }
    let mut answers = ids.iter().map(String::as_str).chain((ids.len() < several.most).then_some(DONE));
    game.as_person(|game| answers.try_for_each(|id| game.run_again(Some(id))))
}

/// The translations of a game's packs and of the program, as the files now are.
pub fn translations(game: &Game) -> crate::pack::Translations {
    game.adventure.translations()
}

/// The program's own text, as a PO file with no translation.
pub fn program_template(game: &Game) -> Option<std::sync::Arc<crate::pack::Source>> {
    crate::pack::program_template(&game.adventure.library)
}

/// An answer as the log is to have it. One that is typed in a player's language, and means what one of the dungeon's riddles
/// wants, becomes the source's word, so that a replay needs no translation.
pub fn in_source_language(game: &Game, id: &str, language: &Language) -> String {
    let world = game.state().world();
    let open = world.dungeon.puzzles.iter().filter(|puzzle| world.next_step(puzzle).is_some());
    let wanted = open.flat_map(|puzzle| &puzzle.steps).filter_map(|step| step.get("answer").as_str());
    let Some((typed, pending)) = id.strip_prefix('=').zip(game.pending.as_ref()) else { return id.to_owned() };
    let listed = pending.question.answers.items().iter().filter_map(Value::as_str);
    let meant = listed.chain(wanted).find(|answer| language.is_answer(typed, answer));
    format!("={}", meant.unwrap_or(typed))
}

/// The board as a seat knows it, with the hands and panels that one of its players may see.
pub fn view(game: &Game, seat: Seat, viewer: &Viewer) -> View {
    game.view_for(seat, viewer)
}

/// The panels of a thing's character sheet. The heroes may read only their own.
pub fn sheet_panels(game: &Game, id: &str, seat: Seat, viewer: &Viewer) -> Vec<Panel> {
    let found = readable(game, id, seat).map(|thing| move || game.panels(STATUS_SHEET, Some(thing), viewer));
    found.map(|look| game.state().as_known_to(seat, look)).unwrap_or_default()
}

fn readable(game: &Game, id: &str, seat: Seat) -> Option<ThingId> {
    let world = game.state().world();
    world.find_text(id).filter(|thing| seat == Seat::Referee || world.stats(*thing).in_party())
}

/// How many choices can be taken back.
pub fn undo_depth(game: &Game) -> usize {
    game.undo.depth()
}

/// Keeps the memory of a game that runs for days from growing: early choices can then no longer be undone, and early
/// events are forgotten unless they are the journal's. The log stays whole. Gives the place in the story before which that is so.
pub fn forget_early(game: &mut Game) -> usize {
    game.forget_early();
    game.story.len() - game.story.since(0).len()
}

/// Whether an id is a way past a rule that fails.
pub fn is_a_remedy(game: &Game, id: &str) -> bool {
    matches!(game.parse_logged(id), Ok(Move::Skip | Move::SetAside(_)))
}

/// What a host has had the game carry through its saves.
pub fn guest_list(game: &Game) -> Option<serde_json::Value> {
    game.guest_list.borrow().clone()
}

/// Has the game carry that.
pub fn keep_guest_list(game: &Game, list: serde_json::Value) {
    game.guest_list.replace(Some(list));
}

/// How many events there have been, secret or not.
pub fn story_length(game: &Game) -> usize {
    game.story.len()
}

/// How many of those stand as they did when this was last asked. An undo or a failure takes some back.
pub fn take_unchanged(game: &Game) -> usize {
    game.story.take_unchanged()
}

/// The events from a place in the story on that a viewer may know of, each with its place.
pub fn events_since(game: &Game, from: usize, viewer: &Viewer) -> Vec<(usize, Event)> {
    let told =
        |(place, record): (usize, &crate::rules::Record)| Some((place, record.told_to(viewer, &game.state().content)?));
    game.story.numbered(from).filter_map(told).collect()
}

/// How the dungeon in play has just ended, though a campaign may go on.
pub fn outcome_here(game: &Game) -> Option<Outcome> {
    let closed = game.state().world().clock().closed;
    game.outcome().or(game.state().world().clock().outcome.filter(|_| game.pending.is_none() && !closed))
}

/// The ways in which a person who referees may overrule the game.
pub fn rulings(game: &Game) -> &[Ruling] {
    &game.state().content.declared.rulings
}

/// Whether a ruling is one for the thing with this id.
pub fn ruling_fits(game: &Game, ruling: &Ruling, id: &str) -> bool {
    let has_tags = |thing| ruling.needs.iter().all(|tag| game.state().world().stats(thing).tags.has(tag));
    ruling.thing && game.thing(id).is_some_and(has_tags)
}

/// The ids of the definitions that a ruling can be made with just now.
pub fn ruling_instruments(game: &Game, ruling: &Ruling) -> Vec<String> {
    let listed = ruling.with.and_then(|with| game.consult(|rules| rules.query(with, &[])).ok());
    let id = |one: &Value| if let Value::Def(id) = one { Some(id.to_string()) } else { None };
    listed.map(|(all, _)| all.items().iter().filter_map(id).collect()).unwrap_or_default()
}

/// Overrules the game, on anyone's turn. The ruling may go on to ask the referee for details.
///
/// # Errors
/// When no person referees, or the ruling lacks what it needs, or fails.
pub fn rule(
    game: &mut Game,
    name: &str,
    thing: Option<&str>,
    at: Option<Square>,
    with: Option<&str>,
) -> Result<(), Failure> {
    let refuse = |reason: String| Err(Refusal::Rule(reason).into());
    let Some(ruling) = rulings(game).iter().find(|ruling| ruling.name == name) else {
        let known = rulings(game).iter().map(|ruling| ruling.name);
        return refuse(format!("There is no ruling `{name}`{}", suggest(name, known)));
    };
    let on_board = |id: &&str| {
        let world = game.state().world();
        world.find_text(id).is_some_and(|thing| world.facts(thing).at().is_some())
    };
    let on_map = |at: &Square| game.state().dungeon.is_floor(*at, &game.state().content);
    let thing = thing.filter(on_board).filter(|_| ruling.thing);
    let at = at.filter(on_map).filter(|_| ruling.square);
    if game.seats().player(Seat::Referee) != Player::Person {
        return refuse(tr!("Only a person who referees may rule"));
    } else if game.pending.is_some() {
        return refuse(tr!("The open question comes first"));
    } else if ruling.thing != thing.is_some() {
        return refuse(tr!("`%s` needs a thing that is on the board", name));
    } else if ruling.square != at.is_some() {
        return refuse(tr!("`%s` needs an open square", name));
    }
    let with = with.filter(|id| ruling_instruments(game, ruling).iter().any(|known| known == id));
    if ruling.with.is_some() != with.is_some() {
        return refuse(tr!("It cannot be played now"));
    }
    let at = at.map(|at| format!("{},{}", at.x, at.y)).unwrap_or_default();
    let id = format!("!rule {name} {} {at} {}", thing.unwrap_or_default(), with.unwrap_or_default());
    game.as_person(|game| game.make_move(Some(game.parse_logged(&id)?), Vec::new(), 0))
}

/// A thing's character sheet. The heroes may read only their own.
pub fn sheet(game: &Game, id: &str, seat: Seat) -> Vec<SheetLine> {
    let Some(thing) = readable(game, id, seat) else { return Vec::new() };
    game.state().telling.borrow_mut().panels = Some(Vec::new());
    game.state().telling.borrow_mut().sheet = Some(Vec::new());
    let written =
        game.state().as_known_to(seat, || game.consult(|rules| rules.announce(STATUS_SHEET, Some(thing), None)));
    game.state().telling.borrow_mut().panels = None;
    let mut lines = game.state().telling.borrow_mut().sheet.take().unwrap_or_default();
    lines.extend(written.err().map(|problem| SheetLine {
        section: tr!("A rule has an error"),
        label: game.quote(&problem, ToString::to_string),
        value: String::new(),
        help: None,
    }));
    // Packs add to each other's sections.
    let sections: Vec<String> = lines.iter().map(|line| line.section.clone()).collect();
    lines.sort_by_key(|line| sections.iter().position(|section| *section == line.section));
    lines
}
