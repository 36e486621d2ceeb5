//! Editing a tile in place: what has been painted over one of its stamps goes into the tile itself.

use std::collections::BTreeSet;

use delvekit_game::grid::Square;
use delvekit_game::name::{bare, qualify};
use delvekit_game::pack::{Pose, Yaml};
use delvekit_game::tr;

use crate::item::fresh;
use crate::rows::Rows;
use crate::{Blueprint, Body, DungeonEdit, Item, Motion, Project, Selection};

impl Project {
    /// Moves the ground and thin walls that lie over a stamp out of the dungeon, and gives the tile's file with them in it.
    /// Another pack's tile becomes one of this pack's, wherever this dungeon lays it.
    pub fn retouch_tile(&mut self, edit: &mut DungeonEdit, item: Item) -> Result<(String, Body), String> {
        let (catalogue, blueprint) = (edit.catalogue, edit.blueprint);
        let stamp = blueprint.value(item);
        let id = qualify(&catalogue.pack, stamp.placed());
        let (file, area) = catalogue
            .tile_files
            .get(&id)
            .zip(catalogue.stamp_rect(&stamp))
            .ok_or_else(|| tr!("There is no such tile"))?;
        let rows = Rows::read(&blueprint.root);
        let painted: Vec<Square> =
            area.squares().filter(|at| rows.get(*at) != ' ' && !blueprint.terrain.drawn.contains(at)).collect();
        let walls = edit.take_walls(|at, edge| area.contains(at) && area.contains(edge.beyond(at)));
        if painted.is_empty() && walls.is_empty() {
            return Err(tr!("Paint over the tile or give it thin walls first, and this puts them into the tile"));
        }
        edit.write_squares(painted.iter().map(|at| (*at, None)).collect());

        let is_own = catalogue.written(&id) != id;
        let is_taken = |name: &str| catalogue.tile_files.contains_key(&qualify(&catalogue.pack, name));
        let name = if is_own { bare(&id).to_owned() } else { fresh(bare(&id), is_taken) };
        let repoint =
            |one: &Yaml| (!is_own && one.placed() == stamp.placed()).then(|| one.with("is", Yaml::text(&name)));
        if let Some(stamps) = edit.root.get("tiles").map_items(repoint) {
            edit.put("tiles", stamps);
        }
        let back = Motion { within: area, pose: Pose::of(&stamp).undone(), by: (-area.min.x, -area.min.y) };
        let laid: BTreeSet<_> = painted.iter().map(|at| (back.square(*at), blueprint.terrain.id_at(*at))).collect();
        self.rewritten(&self.path_of(&format!("tiles/{name}")), |own| {
            let plan = Blueprint::of(catalogue, if is_own { own } else { file }, None);
            let mut tile = DungeonEdit::new(catalogue, &plan, Selection::default());
            tile.lay(laid);
            tile.build_walls(walls.into_iter().map(|(at, edge)| (back.square(at), back.pose.edge(edge))));
            tile.root
        })
    }
}
