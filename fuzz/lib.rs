//! What the fuzzer does with its bytes, for each parser of ours. A panic is a finding, and tests play those again.

#[path = "../editor/document/src/text/disturb.rs"]
mod disturb;

use std::sync::Arc;

use delvekit_document::Document;
use delvekit_game::dice::Dice;
use delvekit_game::game::{Adventure, AdventureInternals, Request, Save, SaveInternals};
use delvekit_game::pack::yaml::to_yaml;
use delvekit_game::pack::{Dungeon, Library, Source, Yaml, decode};
use delvekit_game::problem::Problems;
use delvekit_game::rules::{Player, Seat, Seats};
use delvekit_tools::check::lint::lint;
use delvekit_tools::import::{Folders, Importing, read_map};

use disturb::disturb;

/// The names that [`Subject::feed`] takes, one for each parser that is fuzzed.
pub const TARGETS: [&str; 5] = ["dice", "maps", "splice", "import", "saves"];

/// The packs that maps and saves are read under.
pub struct Subject(Adventure);

impl Subject {
    /// Loads the dungeon or campaign that `request` names. Fails with its problems if it cannot load.
    pub fn new(library: &Library, request: &Request) -> Result<Subject, Problems> {
        Adventure::load(library, request).map(Subject)
    }

    /// Gives whether the bytes were accepted.
    pub fn feed(&self, target: &str, bytes: &[u8]) -> bool {
        let accepted = match target {
            "dice" => dice(bytes),
            "maps" => self.map(bytes),
            "splice" => splice(bytes),
            "import" => import(bytes),
            _ => self.save(bytes),
        };
        accepted.is_some()
    }

    fn map(&self, bytes: &[u8]) -> Option<()> {
        let (content, mut problems) = (&self.0.chapters()[0].packs.content, Vec::new());
        let source = Source::loose(content.packs.last()?.id, &decode(bytes));
        let dungeon = Dungeon::read("fuzzed".into(), &Yaml::read(&source, &mut problems)?, content, &mut problems)?;
        problems.is_empty().then(|| drop(lint(&dungeon, content)))
    }

    fn save(&self, bytes: &[u8]) -> Option<()> {
        let (mut game, _) = serde_json::from_slice::<Save>(bytes).ok()?.open_in(&self.0).ok()?;
        drop((game.view(Seat::Heroes), game.decision()));
        game.set_seats(Seats::new(Player::Bot, Player::Bot));
        (0..3).try_for_each(|_| game.step_bot().map(drop)).ok()?;
        serde_json::to_vec(&game.save()).ok().map(drop)
    }
}

fn dice(bytes: &[u8]) -> Option<()> {
    let dice: Dice = decode(bytes).parse().ok()?;
    assert_eq!(dice.to_string().parse::<Dice>().map(|again| again.to_string()).ok(), Some(dice.to_string()));
    let total = delvekit_game::dice::rolls(&dice, 1).next()?.natural + dice.constant();
    assert!((dice.min()..=dice.max()).contains(&total));
    if dice.max() - dice.min() < 300 {
        assert!((dice.odds().ok()?.chances().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-6);
    }
    Some(())
}

fn import(bytes: &[u8]) -> Option<()> {
    let folders = Folders::new("no such folder/map".as_ref(), &[]);
    let (_, mut imported_map) = read_map(&decode(bytes), &folders, &Importing::default()).ok()?;
    imported_map.settle(4).ok()?;
    drop(imported_map.for_scripts());
    assert!(to_yaml(&imported_map.layout().collect()).is_ok());
    Some(())
}

/// The last four bytes say where to edit. An edit may be refused, but what is written must read back.
fn splice(bytes: &[u8]) -> Option<()> {
    let (file, route) = bytes.split_last_chunk::<4>()?;
    let document = Document::read(Arc::from(file), "", "").ok().filter(|document| document.root.is_map())?;
    assert_eq!(document.bytes().ok().as_deref(), Some(file));
    let route = route.map(|step| usize::from(step % 8));
    let edited = document.with(disturb(&document.root, &route[route[0] % 3..], &Yaml::text("é: #1")));
    let again = Document::read(edited.bytes().ok()?, "", "");
    assert!(again.is_ok_and(|again| again.root.reads_as(&edited.root)));
    Some(())
}
