//! `sim --csv`: a row for each game, written as it ends.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use delvekit_engine::Problem;
use delvekit_engine::host::playtest::{Ending, Played};

use super::is_stdout;

const COLUMNS: [&str; 12] = [
    "run",
    "game",
    "seed",
    "outcome",
    "rounds",
    "turns",
    "damage_taken",
    "damage_dealt",
    "fallen",
    "spent",
    "chosen",
    "error",
];

pub struct Rows {
    file: PathBuf,
    writer: csv::Writer<Box<dyn Write + Send>>,
    /// The first write that failed.
    trouble: Option<csv::Error>,
}

fn unwritable(file: &Path, cause: impl std::fmt::Display) -> Box<Problem> {
    let mut problem = Problem::new(format!("cannot write this file: {cause}"));
    problem.file = Some(file.display().to_string());
    Box::new(problem)
}

/// Whether a file could be made here.
pub fn check_folder(file: &Path) -> Result<(), Box<Problem>> {
    match file.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        _ if file.is_dir() => Err(unwritable(file, "it is a folder")),
        Some(folder) if !folder.is_dir() => Err(unwritable(file, "its folder does not exist")),
        _ => Ok(()),
    }
}

/// A pack's words must stay words: a spreadsheet would run them as a formula, and a terminal obey a control character.
fn cell<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let text = parts.into_iter().collect::<Vec<_>>().join("; ").replace(char::is_control, " ");
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

impl Rows {
    pub fn create(file: &Path) -> Result<Rows, Box<Problem>> {
        let out: Box<dyn Write + Send> = match is_stdout(file) {
            true => Box::new(std::io::stdout()),
            false => Box::new(std::fs::File::create(file).map_err(|error| unwritable(file, error))?),
        };
        let mut writer = csv::Writer::from_writer(out);
        Ok(Rows { file: file.to_owned(), trouble: writer.write_record(COLUMNS).err(), writer })
    }

    pub fn is_on_screen(&self) -> bool {
        is_stdout(&self.file) && std::io::stdout().is_terminal()
    }

    pub fn add(&mut self, run: &str, game: u64, played: &Played) {
        let (taken, dealt) = played.damage();
        let error = if let Ending::Error(problem) = &played.ending { problem.message.as_str() } else { "" };
        let figures = (game, played.seed, played.ending.word(), played.rounds, played.turns, taken, dealt);
        let words = [cell(played.fallen()), cell(played.spent()), cell(played.chosen()), cell([error])];
        match self.writer.serialize((cell([run]), figures, words)) {
            // Whoever was reading has gone, as `head` does once it has its lines.
            Err(error) if is_broken_pipe(&error) => std::process::exit(0),
            written => self.trouble = self.trouble.take().or(written.err()),
        }
    }

    pub fn finish(mut self) -> Result<(), Box<Problem>> {
        let trouble = self.trouble.or(self.writer.flush().err().map(Into::into));
        trouble.filter(|error| !is_broken_pipe(error)).map_or(Ok(()), |error| Err(unwritable(&self.file, error)))
    }
}

fn is_broken_pipe(error: &csv::Error) -> bool {
    matches!(error.kind(), csv::ErrorKind::Io(error) if error.kind() == std::io::ErrorKind::BrokenPipe)
}
