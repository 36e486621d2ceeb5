//! What the fuzzer does with its bytes, for each parser of ours. A panic is a finding, and tests play those again.

#[path = "../editor/document/src/text/disturb.rs"]
mod disturb;

use std::sync::Arc;

use delvekit_document::Document;
use delvekit_game::game::{Adventure, AdventureInternals, Failure, Game, Loader, Packs, Request, Save, SaveInternals};
use delvekit_game::pack::yaml::to_yaml;
use delvekit_game::pack::{Content, Dungeon, Library, Source, Yaml, decode};
use delvekit_game::problem::Problems;
use delvekit_game::rules::{Player, Seat, Seats};
use delvekit_table::{Command, Holding, Line, Table};
use delvekit_tools::bestiary;
use delvekit_tools::check::lint::lint;
use delvekit_tools::import::{Folders, Importing, read_map};

use disturb::disturb;

/// The names that [`Subject::feed`] takes, one for each parser that is fuzzed.
pub const TARGETS: [&str; 7] = ["dice", "maps", "splice", "import", "saves", "bestiaries", "guests"];

/// A pack with dice of its own.
const WITH_DICE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/barrow-gold");

/// The packs that the bytes are read under.
pub struct Subject {
    /// For maps, saves and guests.
    adventure: Adventure,
    dice: Arc<Content>,
    bestiaries: Packs,
}

impl Subject {
    /// Loads a dungeon, and a dungeon of rules that read bestiaries. Fails with the problems if one cannot load.
    pub fn new(library: &Library, dungeon: &str, with_bestiaries: &str) -> Result<Subject, Problems> {
        Ok(Subject {
            adventure: Adventure::load(library, &Request::new(dungeon))?,
            dice: Loader::content(library, &Request::new(WITH_DICE))?.1,
            bestiaries: Adventure::load(library, &Request::new(with_bestiaries))?.chapters()[0].packs.clone(),
        })
    }

    /// Gives whether the bytes were accepted.
    pub fn feed(&self, target: &str, bytes: &[u8]) -> bool {
        let accepted = match target {
            "dice" => self.dice(bytes),
            "bestiaries" => self.bestiary(bytes),
            "guests" => self.guest(bytes),
            "maps" => self.map(bytes),
            "splice" => splice(bytes),
            "import" => import(bytes),
            _ => self.save(bytes),
        };
        accepted.is_some()
    }

    fn map(&self, bytes: &[u8]) -> Option<()> {
        let (content, mut problems) = (&self.adventure.chapters()[0].packs.content, Vec::new());
        let source = Source::loose(content.packs.last()?.id, &decode(bytes));
        let dungeon = Dungeon::read("fuzzed".into(), &Yaml::read(&source, &mut problems)?, content, &mut problems)?;
        problems.is_empty().then(|| drop(lint(&dungeon, content)))
    }

    fn save(&self, bytes: &[u8]) -> Option<()> {
        let (mut game, _) = serde_json::from_slice::<Save>(bytes).ok()?.open_in(&self.adventure).ok()?;
        drop((game.view(Seat::Heroes), game.decision()));
        game.set_seats(Seats::new(Player::Bot, Player::Bot));
        (0..3).try_for_each(|_| game.step_bot().map(drop)).ok()?;
        serde_json::to_vec(&game.save()).ok().map(drop)
    }

    fn dice(&self, bytes: &[u8]) -> Option<()> {
        let read = |text: &str| self.dice.read_dice(text, || None).ok();
        let dice = read(&decode(bytes))?;
        assert_eq!(read(&dice.to_string()).map(|again| again.to_string()), Some(dice.to_string()));
        let total = delvekit_game::dice::rolls(&dice, 1).next()?.natural + dice.constant();
        assert!((dice.min()..=dice.max()).contains(&total));
        if dice.max() - dice.min() < 300 {
            assert!((dice.odds().ok()?.chances().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-6);
        }
        Some(())
    }

    /// Whatever the records hold, what is written for them is YAML.
    fn bestiary(&self, bytes: &[u8]) -> Option<()> {
        let source = Source::loose(self.bestiaries.content.packs.last()?.id, &decode(bytes));
        let text = bestiary::convert(&self.bestiaries, &source).ok()?;
        assert!(Yaml::parse(&text).is_some(), "{text}");
        (text.lines().count() > 1).then_some(())
    }

    /// Each line is a message from a guest who has one hero. No message may make a rule fail.
    fn guest(&self, bytes: &[u8]) -> Option<()> {
        let read = |line: &[u8]| Line::read(&serde_json::from_slice(line).ok()?).ok()?;
        let lines: Vec<Line> = bytes.split(|byte| *byte == b'\n').filter_map(read).take(12).collect();
        lines.first()?;
        let mut table = Table::new(Game::start(&self.adventure, 1, Seats::default()).ok()?);
        let (guest, hero) = (table.join(Holding::Nothing), table.game().decision()?.actor?);
        table.submit(guest, Command::Claim(hero), None).ok()?;
        for line in lines {
            let done = match line {
                Line::Command(command, revision) => table.submit(guest, command, revision).map(drop),
                Line::Query(query) => table.answer(guest, &query).map(drop),
            };
            assert!(!matches!(&done, Err(Failure::Fault(problem)) if problem.pack.is_some()), "{done:?}");
            for _ in 0..8 {
                table.step().ok()?;
            }
            serde_json::to_vec(&table.update(guest)).ok()?;
        }
        Some(())
    }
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
