//! Putting down what is held.

use std::cmp::Reverse;

use delvekit_document::{Motion, Piece};
use delvekit_engine::{Edge, Square};
use delvekit_game::pack::Yaml;
use delvekit_game::tr;
use eframe::egui::Vec2;

use super::Canvas;
use super::gestures::{landing, nearest_edge};
use super::layers::{self, Layer};
use crate::edit::state::actions::Action;
use crate::edit::state::command::Command;
use crate::edit::state::scene::Scene;
use crate::edit::state::tool::{Held, Tool};

/// More things than these are a part of a dungeon, and are put down as they were taken up.
const MOST_TURNED: usize = 4;

/// A square, and the edge of it if a thin wall is there.
type Doorway = (Square, Option<Edge>);

/// How far what is held would move from where it is written, and where its doors would be.
fn doors_of(scene: &Scene, held: &Held, point: Vec2) -> ((i32, i32), Vec<Doorway>) {
    let (terrain, (_, edge, gap)) = (&scene.open_pack.blueprint.terrain, nearest_edge(point));
    let at = landing(terrain.lattice, held, terrain.lattice.square_at(point.into()));
    let by = (at.x - held.clip.grip().x, at.y - held.clip.grip().y);
    let doors = held
        .clip
        .blueprint
        .pieces
        .iter()
        .filter(|piece| piece.entry.as_ref().is_some_and(|it| it.door) && piece.edge.is_none());
    let hung = |at: Square| (at, (gap < 0.3 && terrain.has_wall(at, edge)).then_some(edge));
    (by, doors.map(|door| hung(door.at.offset(by.0, by.1))).collect())
}

/// How many of the things that are held would land in a wall or off the map, doors apart.
pub fn stranded(scene: &Scene, held: &Held, point: Vec2) -> usize {
    let (by, clip) = (doors_of(scene, held, point).0, &held.clip.blueprint);
    let is_stranded = |piece: &&Piece| {
        !piece.entry.as_ref().is_some_and(|entry| entry.door)
            && !clip.terrain.is_open(piece.at)
            && !scene.open_pack.blueprint.terrain.is_open(piece.at.offset(by.0, by.1))
    };
    clip.pieces.iter().filter(is_stranded).count()
}

/// What is held. If it is a door with other things, it is turned until its doors lie in the wall and the rest on the floor.
pub fn fitted(scene: &Scene, held: &Held, point: Vec2) -> Held {
    let terrain = &scene.open_pack.blueprint.terrain;
    let in_walls = |held: &Held| {
        let is_solid = |at: Square| terrain.at(at).is_some_and(|kind| kind.solid);
        let sides =
            |at: Square| [Edge::North, Edge::East].map(|edge| [edge, edge.turned(2)].map(|side| side.beyond(at)));
        let leads_through = |at: Square| sides(at).iter().any(|pair| pair.iter().all(|side| terrain.is_open(*side)));
        let doors = doors_of(scene, held, point).1;
        doors
            .iter()
            .map(|(at, edge)| {
                2 * u32::from(edge.is_some()) + u32::from(is_solid(*at)) * (1 + u32::from(leads_through(*at)))
            })
            .sum::<u32>()
    };
    let clip = &held.clip.blueprint;
    let doors = doors_of(scene, held, point).1.len();
    let turns = (2..=MOST_TURNED).contains(&clip.pieces.len())
        && clip.terrain.bounds().is_none()
        && !terrain.lattice.is_hexes()
        && (doors == clip.pieces.len() || doors > 0 && stranded(scene, held, point) > 0);
    let turned = |held: &Held| {
        let clip = held.clip.moved(&scene.open_pack.catalogue, Motion::turn(held.clip.area));
        Held { clip, ..held.clone() }
    };
    let ways = std::iter::successors(Some(held.clone()), |last| turns.then(|| turned(last))).take(4);
    ways.min_by_key(|way| (stranded(scene, way, point), Reverse(in_walls(way)))).unwrap_or_else(|| held.clone())
}

pub fn label_room(scene: &mut Scene, at: Square, fields: Yaml) {
    scene.edit(tr!("Label a room"), move |edit| edit.label_room(at, &fields));
    scene.ask(Command::Do(Action::Use(Tool::Select)));
}

impl Canvas {
    pub(super) fn put_down(&self, scene: &mut Scene, held: &Held, point: Vec2) {
        let held = fitted(scene, held, point);
        let (by, mut doors) = doors_of(scene, &held, point);
        let Held { clip, repeats, .. } = held;
        if scene.open_pack.rooms.iter().any(|room| room.name() == clip.name() && !clip.name().is_empty()) {
            let fields = clip.blueprint.root.get("rooms").item(0).with("at", Yaml::empty());
            return label_room(scene, self.lattice.square_at(point.into()), fields);
        }
        let mut touched = clip
            .blueprint
            .pieces
            .iter()
            .map(layers::of_piece)
            .chain(clip.blueprint.terrain.bounds().map(|_| Layer::Ground));
        if let Some(refusal) = touched.find_map(|layer| self.layers.refusal(layer)) {
            return scene.ask(Command::Notice(refusal));
        }
        doors.retain(|_| self.layers.is_free(Layer::Ground));
        scene.edit(tr!("Place"), move |edit| {
            edit.paste(&clip, by);
            doors.into_iter().for_each(|(at, edge)| edit.hang_door(at, edge));
        });
        scene.commands.extend((!repeats).then_some(Command::Do(Action::Use(Tool::Select))));
    }
}
