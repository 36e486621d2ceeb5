//! Saves: a versioned snapshot and the log of choices, in one JSON file. Also playing that log again.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::log::{Log, Moment, Since, hash_of};
use super::story::Story;
use super::{Adventure, Caption, Failure, Game, Request, Tally, json};
use crate::limits::SAVE_BYTES;
use crate::pack::{Library, Output, OutputKind, read_text};
use crate::problem::{Problem, Problems};
use crate::rules::{Answer, Audience, Message, Record, Seats};
use crate::world::Outcome;

/// The newest save format that this engine knows.
const FORMAT: u64 = 2;
/// How many of the latest events a save keeps, to show when it is opened. Those of the journal are all kept.
pub(super) const STORY_KEPT: usize = 400;

/// Letters of a name that go into a file's.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedPack {
    pub id: String,
    pub version: String,
    /// Where it was, if it was not built in. It is looked for there after any folders that the user names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<PathBuf>,
}

/// A game put away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    format: u64,
    #[serde(flatten)]
    pub(super) request: Request,
    pub(super) packs: Vec<SavedPack>,
    seed: u64,
    seats: Seats,
    pub(super) now: Moment,
    log: Log,
    story: Vec<Record>,
    /// Of the events that are not in `story`.
    #[serde(default)]
    tally: Tally,
    #[serde(default)]
    caption: Caption,
    /// Who has been invited to it. It holds no secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    guest_list: Option<serde_json::Value>,
}

/// What playing a save's log again came to.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Replayed {
    /// How many steps were played.
    pub steps: usize,
    /// How many rounds were.
    pub rounds: u32,
    /// How the game ended, if it did.
    pub outcome: Option<Outcome>,
    /// The state's hash at the end, which is the save's.
    pub hash: String,
}

/// All that is read of a save before its format is known.
#[derive(Deserialize)]
struct Heading {
    format: Option<serde_json::Value>,
}

fn is_a_save(file: &Path, first: &[u8], _: &[u8]) -> bool {
    // How ours begin, which spares an autosave from parsing the last. One may have been laid out afresh since.
    first.starts_with(format!("{{\"format\":{FORMAT},\"target\":").as_bytes()) || Save::read(file).is_ok()
}

pub(super) const OUTPUT: OutputKind = OutputKind { name: "a save", recognises: is_a_save };

impl Save {
    /// Reads a save file.
    ///
    /// # Errors
    /// Says whether it is missing, cut short, from a newer Delvekit, or not a save.
    pub fn read(path: &Path) -> Result<Save, Box<Problem>> {
        let fail = |message: String| Box::new(Problem::new(message).in_file(path.display()));
        let text = read_text(path, SAVE_BYTES).map_err(|error| fail(format!("cannot read this save: {error}")))?;
        let unreadable = |error: serde_json::Error| {
            let cause = if error.is_eof() {
                "this save is cut short".to_owned()
            } else {
                format!("this is not a sound save: {error}")
            };
            Box::new(Problem { line: Some(error.line().max(1) as u32), ..*fail(cause) })
        };
        let heading = match serde_json::from_str::<Heading>(&text) {
            Err(error) if error.is_data() => Heading { format: None },
            heading => heading.map_err(unreadable)?,
        };
        match heading.format.and_then(|format| format.as_u64()) {
            Some(1..=FORMAT) => json::read(&text).map_err(unreadable),
            Some(format) => Err(fail(format!(
                "this save has format {format}, from a newer Delvekit; this one reads up to format {FORMAT}"
            ))),
            None => Err(fail("this is not a Delvekit save".into())),
        }
    }

    /// Writes it beside `path` and then renames it, so that the file is always whole, old or new.
    ///
    /// # Errors
    /// When the system refuses, or a file is there that is not a save.
    pub fn write(&self, path: &Path) -> Result<(), Box<Problem>> {
        Output::claim(path, OUTPUT, false)?.write(&self.bytes()?)
    }

    pub(super) fn bytes(&self) -> Result<Vec<u8>, Box<Problem>> {
        let fail = |cause: String| Problem::new(format!("cannot write this save: {cause}"));
        let bytes = serde_json::to_vec(self).map_err(|error| fail(error.to_string()))?;
        if bytes.len() as u64 > SAVE_BYTES {
            return Err(fail(format!("it is larger than the {} MB that can be opened", SAVE_BYTES >> 20)).into());
        }
        Ok(bytes)
    }

    /// Goes on from where it was saved. If a pack has been upgraded since, and its old version was kept, the game stays on
    /// that. Otherwise it goes on under the packs as they now are, through their aliases and migrations.
    ///
    /// # Errors
    /// When a pack is missing or broken, or no longer defines something that is in play.
    pub fn open(&self, library: &Library) -> Result<Game, Problems> {
        Ok(self.resume_in(&self.adventure(library, Versions::Kept)?)?.0)
    }

    /// Also gives what the packs' newer versions have changed.
    pub(super) fn resume_in(&self, adventure: &Adventure) -> Result<(Game, Vec<String>), Box<Problem>> {
        let mut game = Game::blank(adventure, self.seed, self.seats.clone(), true)?;
        game.log = self.log.clone();
        game.story = Story::resumed(self.story.iter().cloned().map(|record| self.up_to_date(record)).collect());
        game.earlier = self.tally.clone();
        game.guest_list.replace(self.guest_list.clone());
        let (now, changes) = self.brought_up_to_date(&mut game)?;
        let versions = adventure.packs().map(|(id, _, version)| (id.to_owned(), version));
        let same =
            changes.is_empty() && versions.eq(self.packs.iter().map(|pack| (pack.id.clone(), pack.version.clone())));
        game.resume(&now, if same { Since::Unknown } else { Since::Changed })?;
        Ok((game, changes))
    }

    /// Format 1 kept an event as finished text, with a flag for the referee's.
    fn up_to_date(&self, mut record: Record) -> Record {
        if self.format == 1 {
            record.event.message = Message::saying(std::mem::take(&mut record.event.text));
            if std::mem::take(&mut record.event.secret) {
                record.event.audience = Audience::Referee;
            }
        }
        record
    }

    /// Plays the log again, from the seed or from the last time that the packs changed. No bot runs.
    ///
    /// # Errors
    /// Names the first step that comes out differently.
    pub fn replay(&self, library: &Library) -> Result<Replayed, Problems> {
        let mut game = Game::blank(&self.adventure(library, Versions::Kept)?, self.seed, self.seats.clone(), true)?;
        game.state().asking.borrow_mut().replaying = true;
        self.log.checkpoint.iter().try_for_each(|checkpoint| game.restore(checkpoint))?;
        let finished = self.log.entries.iter().map(|entry| (&entry.choice, &entry.answers, entry.hash.clone()));
        let hash = hash_of(&self.now.state, self.now.open.as_ref());
        let open = self.now.open.iter().map(|open| (&open.choice, &open.answers, hash.clone()));
        let mut steps = 0;
        for (choice, answers, expected) in finished.chain(open) {
            steps += 1;
            let round = game.round().max(1);
            let played = game.play_logged(choice, answers);
            let differs = |cause: String| format!("step {steps} (`{choice}`, in round {round}) differs: {cause}");
            match played.map_err(Failure::into_problem) {
                Err(problem) => return Err(Problem { message: differs(problem.message), ..*problem }.into()),
                Ok(()) if !expected.is_empty() && game.hash() != expected => {
                    return Err(Problem::new(differs(format!(
                        "the hash is {}, not {expected}; has a pack changed since?",
                        game.hash()
                    )))
                    .into());
                }
                Ok(()) => {}
            }
        }
        if game.hash() != hash {
            return Err(Problem::new(format!(
                "all {steps} steps agree with the log, but the saved state differs from where they lead"
            ))
            .into());
        }
        Ok(Replayed { steps, rounds: game.rounds(), outcome: game.outcome(), hash })
    }
}

impl Game {
    /// The game as it stands, at a question or between choices.
    pub fn save(&self) -> Save {
        let packs = self.state().content.packs.iter().map(|pack| SavedPack {
            id: pack.id.to_string(),
            version: pack.version.to_string(),
            path: dunce::canonicalize(&pack.files.root)
                .ok()
                .filter(|path| !pack.files.built_in && path.to_str().is_some()),
        });
        let recent = self.story.len().saturating_sub(STORY_KEPT);
        let old = &self.story.since(0)[..self.story.since(0).len().saturating_sub(STORY_KEPT)];
        let declared = &self.state().content.declared;
        Save {
            tally: self.earlier.clone().with(old),
            caption: Caption::of(self),
            format: FORMAT,
            request: self.adventure.request.clone(),
            packs: packs.collect(),
            seed: self.seed,
            seats: self.seats(),
            now: self.moment(),
            log: self.log.clone(),
            story: (self.story.numbered(0))
                .filter(|(place, record)| *place >= recent || declared.event_kind(&record.event.kind).journal)
                .map(|(_, record)| record.clone())
                .collect(),
            guest_list: self.guest_list.borrow().clone(),
        }
    }

    pub(super) fn play_logged(&mut self, choice: &str, answers: &[Answer]) -> Result<(), Failure> {
        self.make_move(Some(self.parse_logged(choice)?), answers.to_vec(), 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Versions {
    /// Those that it was saved under, where an install has kept them.
    Kept,
    Installed,
}

/// A file in a folder of saves that does not exist yet, named after something, so that no save overwrites another.
pub fn vacant_save(folder: &Path, name: &str) -> PathBuf {
    let plain = |letter: &char| !letter.is_control() && !r#"/\:*?"<>|."#.contains(*letter);
    let name: String = name.chars().filter(plain).take(LONGEST_NAME).collect();
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Game");
    let paths = (1..).map(|number| {
        folder.join(if number == 1 { format!("{name}.json") } else { format!("{name} ({number}).json") })
    });
    paths.into_iter().find(|path| !path.exists()).unwrap_or_default()
}
