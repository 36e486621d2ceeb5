//! For those who script: the trace of what has run, a Lua console, and taking up other packs in mid-game.

use std::collections::BTreeMap;

use super::log::Since;
use super::{Adventure, Failure, Game};
use crate::name::Name;
use crate::problem::Problem;
use crate::rules::{Player, Record, Seats, Trace};

/// As [`Game::start`], keeping a trace from the first step.
pub fn start_traced(adventure: &Adventure, seed: u64, seats: Seats) -> Result<Game, Box<Problem>> {
    Game::start_with(adventure, seed, seats, Some(Vec::new()))
}

/// The latest handlers, triggers and steps to have run, oldest first.
pub fn trace(game: &Game) -> &[Trace] {
    game.trace.as_deref().unwrap_or_default()
}

/// As [`Game::reload`], with packs that have been loaded elsewhere. `renamed` has things' new ids, by their old ones.
pub fn adopt(game: &mut Game, adventure: &Adventure, renamed: &BTreeMap<Name, Name>) -> Result<(), Box<Problem>> {
    game.adopt(adventure, renamed)
}

/// Runs a line of Lua as `pack` would, and gives what it printed and came to. A change that it makes can be undone.
pub fn evaluate(game: &mut Game, pack: &str, code: &str) -> Result<Vec<String>, Box<Problem>> {
    let printed = |records: &[Record], results: String| {
        let lines =
            records.iter().filter(|record| record.event.kind == "print").map(|record| record.event.message.text());
        lines.chain(Some(results).filter(|results| !results.is_empty())).collect()
    };
    // At a question the world shows half a transaction, which may be looked at and no more.
    if game.pending.is_some() {
        return game
            .consult(|rules| rules.scripts.evaluate(pack.into(), code))
            .map(|(results, events)| printed(&events, results));
    }
    let point = game.point();
    let hash = game.hash();
    let seats = game.seats();
    let told = game.story.len();
    game.set_seats(Seats::new(Player::Bot, Player::Bot));
    let results = game.as_move(|rules| rules.scripts.evaluate(pack.into(), code));
    game.set_seats(seats);
    let lines = printed(game.story.since(told), results.map_err(Failure::into_problem)?);
    if game.hash() != hash {
        game.undo.push(point);
        game.checkpoint(Since::Changed, &hash);
    }
    Ok(lines)
}
