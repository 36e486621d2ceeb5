//! Finds every problem in a pack without playing it.

use std::collections::BTreeMap;

use super::lint::lint;
use super::words::Vocabulary;
use crate::game::{Packs, Request};
use crate::pack::{Dungeon, Library, Pack, yaml_stem};
use crate::problem::{Problem, Problems};
use crate::script::check_syntax;

/// Every error and warning in a pack, its dungeons and tests, and the packs that it needs.
pub fn check(library: &Library, request: &Request) -> Vec<Problem> {
    let mut problems = Vec::new();
    if let Err(problem) = check_into(library, request, &mut problems) {
        problems.push(*problem);
    }
    Problems::sorted(problems).0
}

fn check_into(library: &Library, request: &Request, problems: &mut Vec<Problem>) -> Result<(), Box<Problem>> {
    let mut shelf = library.shelf()?;
    let pack = shelf.named(&request.target)?;
    check_files(&pack, problems);
    let plain = Packs::load(&mut shelf, &pack, request, &[], problems);
    plain.iter().for_each(|packs| Dungeon::check_parts(&pack, &packs.content, problems));
    let mut vocabulary = Vocabulary::default();
    // Dungeons that require the same further packs share one load of them.
    let mut loaded = BTreeMap::from([(Vec::new(), plain)]);
    for (id, path) in pack.dungeons() {
        let Some(root) = pack.yaml(path, problems) else { continue };
        let extra = Pack::dungeon_requires(&root, problems);
        let key = extra.iter().map(|dependency| (dependency.id, dependency.range.to_string())).collect();
        let Some(packs) =
            loaded.entry(key).or_insert_with(|| Packs::load(&mut shelf, &pack, request, &extra, problems))
        else {
            continue;
        };
        let before = problems.len();
        let dungeon = Dungeon::read(format!("{}:{id}", pack.id).as_str().into(), &root, &packs.content, problems);
        // Half a dungeon would only earn false warnings.
        if let Some(dungeon) = dungeon.filter(|_| problems.len() == before && packs.content.unread.is_empty()) {
            problems.extend(lint(&dungeon, &packs.content));
            vocabulary.learn(dungeon.all_mentions());
        }
    }
    if !problems.iter().any(Problem::is_error) {
        loaded.values().flatten().for_each(|packs| vocabulary.learn_packs(&packs.content));
        problems.extend(vocabulary.warnings(pack.id));
    }
    Ok(())
}

/// Checks the syntax of tests, and warns of YAML that nothing will read.
fn check_files(pack: &Pack, problems: &mut Vec<Problem>) {
    for path in pack.files.paths() {
        let read = ["content/", "dungeons/", "tiles/", "tests/"].iter().any(|folder| path.starts_with(folder));
        let stray = yaml_stem(path).is_some_and(|stem| stem != "pack" && !read);
        if stray || path.starts_with("tests/") && path.ends_with(".lua") {
            problems.extend(match pack.files.source(pack.id, path) {
                Ok(source) if stray => Some(
                    source
                        .at(1)
                        .problem("nothing reads this file; YAML goes in `content`, `dungeons` or `tiles`")
                        .warning(),
                ),
                Ok(source) => check_syntax(&source).err().map(|problem| *problem),
                Err(problem) => Some(*problem),
            });
        }
    }
}
