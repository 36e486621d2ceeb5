//! Checks the files that loading a pack passes over: its tests, its pictures, and whatever is misnamed or misread.

use std::collections::BTreeMap;

use crate::limits;
use crate::pack::{Node, Pack, is_picture, picture_fault, yaml_stem};
use crate::problem::Problem;
use crate::script::check_syntax;

const FOLDERS: [&str; 6] = ["content/", "dungeons/", "campaigns/", "tiles/", "kits/", "tests/"];

/// What a script or a YAML file was surely meant to be called, if it is not. Windows hides an added `.txt`.
fn meant(path: &str) -> Option<String> {
    let (lower, plain) = (path.to_lowercase(), path.trim_end_matches(".txt"));
    let name = match plain.rsplit_once('.')? {
        _ if lower.trim_end_matches(".txt") == "init.lua" || lower == "init.lua.lua" => "init.lua".to_owned(),
        (stem, ending) if ending.eq_ignore_ascii_case("lua") => format!("{stem}.lua"),
        _ => yaml_stem(plain).map(|_| plain.to_owned())?,
    };
    Some(name).filter(|name| name != path)
}

/// YAML reads `say: Room #3` as `Room` and a comment.
fn cut_short(node: &Node, lines: &[&str], problems: &mut Vec<Problem>) {
    let line = lines.get((node.at.line as usize).wrapping_sub(1));
    let rest = node.text().and_then(|text| line?.split_once(&format!("{text} #")));
    if rest.is_some_and(|(_, rest)| rest.starts_with(|letter: char| letter.is_ascii_digit())) {
        problems.push(
            node.at.problem("all from the `#` on is a comment; if it is text, put the whole in quotes").warning(),
        );
    }
    let inside = node.entries().iter().map(|(_, value)| value).chain(if node.is_map() || node.text().is_some() {
        &[]
    } else {
        node.items()
    });
    inside.for_each(|inner| cut_short(inner, lines, problems));
}

pub fn check_files(pack: &Pack, problems: &mut Vec<Problem>) {
    let mut stems = BTreeMap::new();
    for path in pack.files.paths() {
        let warn = |cause: String| {
            let problem = Problem { pack: Some(pack.id.to_string()), line: Some(1), ..Problem::new(cause) };
            problem.in_file(pack.files.shown(path)).warning()
        };
        let source = yaml_stem(path).and_then(|_| pack.files.source(pack.id, path).ok());
        for source in
            source.iter().filter(|source| ('0'..='9').any(|digit| source.text.contains(&format!(" #{digit}"))))
        {
            let lines = Vec::from_iter(source.text.lines());
            Node::parse(source, &mut Vec::new()).iter().for_each(|root| cut_short(root, &lines, problems));
        }
        problems.extend(match (meant(path), yaml_stem(path)) {
            (Some(name), _) => Some(warn(format!("nothing reads this file; should it be called `{name}`?"))),
            (_, Some(stem)) if stem != "pack" && !FOLDERS.iter().any(|folder| path.starts_with(folder)) => Some(warn(
                "nothing reads this file; YAML goes in `content`, `dungeons`, `campaigns`, `tiles` or `kits`".into(),
            )),
            (_, Some(stem)) if !path.starts_with("content/") => stems
                .insert(stem, path)
                .map(|first| warn(format!("nothing reads this file, since `{first}` has its id"))),
            _ if ["main.lua", "rules.lua"].contains(&path) && !pack.files.has("init.lua") => {
                Some(warn("a pack's rules start from `init.lua`, and this pack has none".into()))
            }
            _ if is_picture(path) => {
                let bytes = pack.files.bytes(path, limits::PICTURE_BYTES);
                let fault = bytes.map_or_else(|problem| Some(problem.message), |bytes| picture_fault(&bytes));
                fault.map(|cause| warn(format!("this picture cannot be drawn: {cause}")))
            }
            _ if path.starts_with("tests/") && path.ends_with(".lua") => {
                pack.files.source(pack.id, path).and_then(|source| check_syntax(&source)).err().map(|problem| *problem)
            }
            _ => None,
        });
    }
}
