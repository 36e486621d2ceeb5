//! Finds every problem in a pack without playing it.

pub mod files;
mod kits;
pub mod lint;
mod spelling;
mod state;

use delvekit_game::game::{Adventure, AdventureInternals, Chapter, Game, Loader, Request};
use delvekit_game::pack::{Aliases, Dungeon, Library, LibraryInternals, Needs};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::rules::{Player, Seats};

use files::check_files;
pub use files::unread_in;
use lint::lint;
use spelling::{Vocabulary, misspelt_tags};

/// Every error and warning in a pack, its dungeons and tests, and the packs that it needs.
pub fn check(library: &Library, request: &Request) -> Vec<Problem> {
    let mut problems = Vec::new();
    if let Err(problem) = check_into(library, request, &mut problems) {
        problems.push(*problem);
    }
    Problems::sorted(problems).0
}

/// Only a warning, because in a campaign the dungeon may stand on what an earlier one has stored.
fn false_start(chapter: &Chapter) -> Option<Problem> {
    chapter.packs.content.packs.iter().find(|pack| pack.ruleset)?;
    let adventure = Adventure::of_chapter(chapter.clone());
    let bots = Seats::new(Player::Bot, Player::Bot);
    let mut problem = *Game::start(&adventure, 0, bots).err()?;
    problem.message = format!("`{}` fails to begin: {}", chapter.dungeon.id, problem.message);
    Some(problem.warning())
}

fn check_into(library: &Library, request: &Request, problems: &mut Vec<Problem>) -> Result<(), Box<Problem>> {
    let mut pack_index = library.pack_index()?;
    let pack = pack_index.named(&request.target)?;
    check_files(&pack, problems);
    problems.extend(crate::translate::check(&pack, &pack_index));
    let mut loader = Loader::new(pack_index, pack.clone(), request);
    let mut vocabulary = Vocabulary::default();
    let plain = loader.packs(&Needs::default(), problems);
    if let Some(packs) = &plain {
        Dungeon::check_parts(&pack, &packs.content, problems);
        Aliases::check(&pack, &packs.content, problems);
        kits::check_kits(&pack, &packs.content, problems);
    }
    let full = |id: &str| format!("{}:{id}", pack.id).as_str().into();
    for (id, path) in pack.dungeons() {
        let Some(root) = pack.yaml(path, problems) else { continue };
        let before = problems.len();
        // Half a dungeon would only earn false warnings.
        if let Some(chapter) = loader.dungeon(full(id), &root, problems)
            && problems.len() == before
            && chapter.packs.content.unread.is_empty()
        {
            problems.extend(lint(&chapter.dungeon, &chapter.packs.content));
            if !problems.iter().any(Problem::is_error) {
                problems.extend(false_start(&chapter));
            }
            vocabulary.learn(chapter.dungeon.all_mentions());
        }
    }
    for (id, path) in pack.campaigns() {
        let Some(root) = pack.yaml(path, problems) else { continue };
        if pack.dungeons().any(|(other, _)| other == id) {
            problems.push(root.at.problem(format!("a dungeon of this pack also has the id `{id}`")));
        }
        if let Some((campaign, chapters)) = loader.campaign(full(id), &root, problems) {
            vocabulary
                .learn(chapters.iter().flat_map(|chapter| chapter.dungeon.all_mentions()).chain(&campaign.mentions));
        }
    }
    if !problems.iter().any(Problem::is_error) {
        for packs in loader.loaded() {
            vocabulary.learn_packs(&packs.content);
        }
        problems.extend(vocabulary.warnings(pack.id));
        problems.extend(plain.iter().flat_map(|packs| misspelt_tags(&pack, &packs.content)));
        problems.extend(plain.iter().flat_map(|packs| state::undeclared_state(&pack, &packs.content)));
    }
    Ok(())
}
