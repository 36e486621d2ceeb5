//! `sim --csv`: a row for each game, written as it ends.

use std::io::{IsTerminal, Write};

use delvekit_engine::Problem;
use delvekit_game::pack::{Output, OutputKind, Writing};
use delvekit_tools::playtest::{Ending, Played};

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

pub const OUTPUT: OutputKind = OutputKind {
    name: "a table of games",
    recognises: |_, first, _| first.starts_with(format!("{}\n", COLUMNS.join(",")).as_bytes()),
};

pub struct Rows {
    writer: csv::Writer<Sink>,
    /// The first write that failed.
    trouble: Option<csv::Error>,
}

/// A file, or else standard output.
struct Sink(Option<Writing>);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        match &mut self.0 {
            Some(file) => file.write(bytes),
            None => std::io::stdout().write(bytes),
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        if self.0.is_none() { std::io::stdout().flush() } else { Ok(()) }
    }
}

/// A pack's words must stay words: a spreadsheet would run them as a formula, and a terminal obey a control character.
fn cell<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let text = parts.into_iter().collect::<Vec<_>>().join("; ").replace(char::is_control, " ");
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

impl Rows {
    /// With no file, they go to standard output.
    pub fn begin(file: Option<&Output>) -> Result<Rows, Box<Problem>> {
        let mut writer = csv::Writer::from_writer(Sink(file.map(Output::begin).transpose()?));
        Ok(Rows { trouble: writer.write_record(COLUMNS).err(), writer })
    }

    pub fn is_on_screen(&self) -> bool {
        self.writer.get_ref().0.is_none() && std::io::stdout().is_terminal()
    }

    pub fn add(&mut self, run: &str, game: u64, played: &Played) {
        let (taken, dealt) = played.damage();
        let error = if let Ending::Error(problem) = &played.ending { problem.message.as_str() } else { "" };
        let figures = (game, played.seed, played.ending.word(), played.rounds, played.turns, taken, dealt);
        let words = [cell(played.fallen()), cell(played.spent()), cell(played.chosen()), cell([error])];
        match self.writer.serialize((cell([run]), figures, words)) {
            // Whoever was reading has gone, as `head` does once it has its lines.
            Err(error) if is_broken_pipe(&error) => crate::stopping::stop(0),
            written => self.trouble = self.trouble.take().or(written.err()),
        }
    }

    pub fn finish(self) -> Result<(), Box<Problem>> {
        let flushed = self.writer.into_inner().map_err(|failed| csv::Error::from(failed.into_error()));
        match self.trouble.map_or(flushed, Err) {
            Ok(Sink(file)) => file.map_or(Ok(()), Writing::finish),
            Err(error) if is_broken_pipe(&error) => Ok(()),
            Err(error) => Err(Problem::new(format!("cannot write the table of games: {error}")).into()),
        }
    }
}

fn is_broken_pipe(error: &csv::Error) -> bool {
    matches!(error.kind(), csv::ErrorKind::Io(error) if error.kind() == std::io::ErrorKind::BrokenPipe)
}
