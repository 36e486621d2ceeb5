//! Finds the text in a pack's YAML.

use delvekit_game::language::{ANSWER, NAME};
use delvekit_game::name::title;
use delvekit_game::pack::{Pack, Yaml, yaml_stem};
use delvekit_game::problem::Problem;

use super::{Gathered, is_prose};

/// What these hold is for nobody to read, whatever it looks like, or is the same in every language.
const UNREAD: [&str; 15] = [
    "aliases", "art", "authors", "cover", "extends", "icon", "id", "keywords", "license", "map", "music", "names",
    "requires", "sound", "tags",
];
/// What these hold is text, even if it is one small word.
const READ: [&str; 7] = ["description", "help", "label", "say", "text", "title", "verb"];

pub(super) fn gather(pack: &Pack, gathered: &mut Gathered, problems: &mut Vec<Problem>) {
    for (path, stem) in pack.files.paths().filter_map(|path| Some((path, yaml_stem(path)?))) {
        let Some(root) = (!path.starts_with("tests/")).then(|| pack.yaml(path, problems)).flatten() else { continue };
        walk(&root, &mut Vec::new(), gathered);
        let playable = stem.strip_prefix("dungeons/").or(stem.strip_prefix("campaigns/"));
        let puzzles = root.get("puzzles").items().map(|puzzle| (puzzle.get("id").word(), puzzle));
        let unnamed = playable.map(|id| (id, &root)).into_iter().chain(puzzles);
        for (id, node) in unnamed.filter(|(_, node)| node.find("name").is_none()) {
            gathered.add_if_new(Some(NAME), &title(id), &node.at, format!("The name of `{id}`"));
        }
    }
}

fn walk<'a>(node: &'a Yaml, keys: &mut Vec<&'a str>, gathered: &mut Gathered) {
    if let (Some(text), [within @ .., key]) = (node.as_str().map(str::trim), &keys[..]) {
        let context = match *key {
            // A flag or a count has a name too, which is an id.
            "name" if is_prose(text) || !within.contains(&"run") => Some(NAME),
            "answer" => Some(ANSWER),
            "is" if within.last() == Some(&"answer") => return,
            _ if is_prose(text) || READ.contains(key) && text.contains(char::is_alphabetic) => None,
            _ => return,
        };
        let within = within.iter().map(|key| format!("`{key}`")).collect::<Vec<_>>().join(" › ");
        let about = if within.is_empty() { format!("The `{key}`") } else { format!("The `{key}` of {within}") };
        return gathered.add(context, text, &node.at, about);
    }
    for (key, value) in node.entries().into_iter().filter(|(key, _)| !UNREAD.contains(key)) {
        keys.push(key);
        walk(value, keys, gathered);
        keys.pop();
    }
    for item in node.items().filter(|_| node.is_list()) {
        let id = item.find("id").or(item.find("is")).and_then(Yaml::as_str);
        keys.extend(id);
        walk(item, keys, gathered);
        keys.truncate(keys.len() - usize::from(id.is_some()));
    }
}
