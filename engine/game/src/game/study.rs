//! What can be told of a thing by looking at it, and the squares that it threatens.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::grid::{Rect, Square};
use crate::pack::stages::STATUS_STUDY;
use crate::rules::{Seat, SheetLine, Threat};
use crate::value::ThingId;
use crate::world::World;

/// From how many of the squares that it can walk to its shots are traced.
const VANTAGES: usize = 16;

/// A thing as the rules say that it looks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// Its speed, attacks and defences.
    pub lines: Vec<SheetLine>,
    /// The squares that it could walk up to and strike in its next turn.
    pub strikes: Vec<Square>,
    /// The others that it could shoot at.
    pub shoots: Vec<Square>,
}

/// The squares that it can walk to over ground that is known, the nearest first.
fn stands(world: &mut World, thing: ThingId, stride: i32, is_known: impl Fn(&World, Square) -> bool) -> Vec<Rect> {
    let Some(body) = world.facts(thing).body() else { return Vec::new() };
    let mut stands = vec![body];
    for (at, cost) in world.within(thing, stride) {
        let way = world.walk_to(thing, at, Some(cost)).unwrap_or_default();
        stands.extend(way.iter().all(|stride| is_known(world, stride.to)).then_some(Rect::sized(at, body.width())));
    }
    stands
}

impl Game {
    pub(super) fn study(&self, thing: ThingId, seat: Seat) -> Study {
        let state = self.state();
        state.as_known_to(seat, || {
            state.telling.borrow_mut().sheet = Some(Vec::new());
            let is_sound = self.consult(|rules| rules.announce(STATUS_STUDY, Some(thing), None)).is_ok();
            let lines = state.telling.borrow_mut().sheet.take().filter(|_| is_sound).unwrap_or_default();
            let threat = state.telling.borrow_mut().threat.take().filter(|_| is_sound);
            let Some(Threat { stride, reach, range }) = threat else { return Study { lines, ..Study::default() } };
            let is_known = |world: &World, at: Square| seat == Seat::Referee || world.party_knows_square(at);
            let stands = stands(&mut state.world_mut(), thing, stride, is_known);
            let world = state.world();
            let covered = |stands: &mut dyn Iterator<Item = &Rect>, most: i32| {
                let (board, mut all) = (world.board(), BTreeSet::new());
                for body in stands.filter(|_| most > 0) {
                    for at in body.grown(most).clipped(board.cells.bounds()).squares() {
                        let spot = Rect::sized(at, 1);
                        let is_covered = || match most {
                            1 => board.touching(*body, spot),
                            _ => board.geometry.distance(*body, spot) <= most && board.sees_any(*body, spot),
                        };
                        if !all.contains(&at) && is_known(&world, at) && !world.seems_wall(at) && is_covered() {
                            all.insert(at);
                        }
                    }
                }
                all
            };
            let strikes = covered(&mut stands.iter(), reach);
            let vantages = &mut stands.iter().step_by(stands.len() / VANTAGES + 1);
            let shoots = covered(vantages, range.min(state.dungeon.sight));
            Study { lines, shoots: shoots.difference(&strikes).copied().collect(), strikes: Vec::from_iter(strikes) }
        })
    }
}
