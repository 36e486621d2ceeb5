//! Checks a pack's kits: ready-made groups of things and triggers that the editor's palette offers.

use delvekit_game::pack::{Content, Dungeon, Pack, Validator, Yaml};
use delvekit_game::problem::Problem;

/// Squares along each side of the open floor that a kit with no map is checked on.
const SIDE: usize = 100;

/// Reads each as the dungeon that it would make by itself.
pub fn check_kits(pack: &Pack, content: &Content, problems: &mut Vec<Problem>) {
    for (id, path) in pack.files.yaml_in("kits/") {
        let Some(root) = pack.yaml(path, problems) else { continue };
        let all = Validator::new(content, problems).entries(&root, "kit").into_iter();
        let mut entries: Vec<(Yaml, Yaml)> = all
            .filter(|(key, _)| !["icon", "area", "keywords"].contains(&key.as_written()))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect();
        if root.find("map").is_none() {
            let floor = format!("{}\n", ".".repeat(SIDE)).repeat(SIDE);
            entries.push((Yaml::scalar(&root.at, "map"), Yaml::scalar(&root.at, &floor)));
        }
        Dungeon::read(id.into(), &Yaml::of_pairs(entries).placed_at(&root.at), content, problems);
    }
}
