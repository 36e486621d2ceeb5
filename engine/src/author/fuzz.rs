//! What the fuzzer does with its bytes, for each parser of ours. A panic is a finding, and tests play those again.

use std::sync::Arc;

use super::import::{Folders, Importing, survey_of};
use super::lint::lint;
use super::text::{Document, Yaml, to_yaml};
use crate::pack::{Dungeon, Node, Source, decode};
use crate::{Adventure, Dice, Library, Player, Problems, Request, Save, Seat, Seats};

pub const TARGETS: [&str; 5] = ["dice", "maps", "splice", "import", "saves"];

/// The packs that maps and saves are read under.
pub struct Subject(Adventure);

impl Subject {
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
        let (content, mut problems) = (&self.0.chapters[0].packs.content, Vec::new());
        let source = Source::loose(content.packs.last()?.id, &decode(bytes));
        let dungeon = Dungeon::read("fuzzed".into(), &Node::parse(&source, &mut problems)?, content, &mut problems)?;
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
    let (total, _) = crate::dice::rolls(&dice, 1).next()?;
    assert!((dice.min()..=dice.max()).contains(&total));
    if dice.max() - dice.min() < 300 {
        assert!((dice.odds().ok()?.chances().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-6);
    }
    Some(())
}

fn import(bytes: &[u8]) -> Option<()> {
    let folders = Folders::new("no such folder/map".as_ref(), &[]);
    let (_, mut survey) = survey_of(&decode(bytes), &folders, &Importing::default()).ok()?;
    survey.settle(4).ok()?;
    drop(survey.for_scripts());
    assert!(to_yaml(&survey.layout().collect()).is_ok());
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

/// Follows `route` down as far as it goes, and there replaces, adds, removes or swaps.
pub(super) fn disturb(value: &Yaml, route: &[usize], new: &Yaml) -> Yaml {
    let (entries, count) = (value.entries(), value.items().count());
    match (route, value) {
        ([step, rest @ ..], Yaml::List(_)) if count > 0 => match (step % count, rest) {
            (index, [0 | 4]) => value.keeping(|other| other != index),
            (index, [1 | 5]) => value.swapped(index, 0),
            (_, [2 | 6]) => value.with_more([new.clone()]),
            (index, _) => value.with_item(index, disturb(value.item(index), rest, new)),
        },
        ([step, rest @ ..], Yaml::Map(_)) if !entries.is_empty() => match (entries[step % entries.len()], rest) {
            ((key, _), [0 | 4]) => value.with(key, Yaml::Empty),
            (_, [1 | 5]) => value.with("added", new.clone()),
            ((key, inner), _) => value.with(key, disturb(inner, rest, new)),
        },
        _ => new.clone(),
    }
}
