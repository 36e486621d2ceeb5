//! Checks a pack's kits: ready-made groups of things and triggers that the editor's palette offers.

use std::sync::Arc;

use delvekit_game::pack::{Content, Dungeon, Node, Pack, Shape, Validator};
use delvekit_game::problem::Problem;

/// Squares along each side of the open floor that a kit with no map is checked on.
const SIDE: usize = 100;

/// Reads each as the dungeon that it would make by itself.
pub fn check_kits(pack: &Pack, content: &Content, problems: &mut Vec<Problem>) {
    for (id, path) in pack.files.yaml_in("kits/") {
        let Some(root) = pack.yaml(path, problems) else { continue };
        let all = Validator::new(content, problems).entries(&root, "a kit").iter();
        let mut entries: Vec<(Node, Node)> =
            all.filter(|(key, _)| !["icon", "area"].contains(&key.word())).cloned().collect();
        if root.get("map").is_none() {
            let floor = format!("{}\n", ".".repeat(SIDE)).repeat(SIDE);
            entries.push((Node::scalar(&root.at, "map"), Node::scalar(&root.at, &floor)));
        }
        Dungeon::read(
            id.into(),
            &Node { at: root.at.clone(), shape: Shape::Map(Arc::new(entries)) },
            content,
            problems,
        );
    }
}
