//! What is wrong with a user's file, and where.

use std::fmt;

use serde::Serialize;

/// How much a [`Problem`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It cannot load or play.
    Error,
    /// It plays, but probably not as meant.
    Warning,
}

/// One fault in a pack, a save or a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops play.
    pub severity: Severity,
    /// The cause, in a sentence.
    pub message: String,
    /// The pack at fault.
    pub pack: Option<String>,
    /// The file, by a path that opens it. A built-in pack's files start with the pack's id.
    pub file: Option<String>,
    /// The line, counted from 1.
    pub line: Option<u32>,
    /// What that line says.
    pub text: Option<String>,
    /// When a script has failed, the calls that led there, innermost first, each as `pack/file:line`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stack: Vec<String>,
    /// When a rule has failed in play, the ways to go on without it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remedies: Vec<Remedy>,
}

/// A way past a rule that fails. It is a choice like any other, so it is logged, saved and undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Remedy {
    /// What to give [`Game::choose`](crate::game::Game::choose), when no question is open.
    pub id: String,
    /// It in a player's words.
    pub label: String,
}

impl Problem {
    /// An error that belongs to no file.
    pub fn new(message: impl Into<String>) -> Problem {
        let (pack, file, line, text, stack, remedies) = Default::default();
        Problem { severity: Severity::Error, message: message.into(), pack, file, line, text, stack, remedies }
    }

    /// The same problem, in a file.
    #[must_use]
    pub fn in_file(self, file: impl fmt::Display) -> Problem {
        Problem { file: Some(file.to_string()), ..self }
    }

    /// The same problem, at a line of its file.
    #[must_use]
    pub fn on_line(self, line: u32) -> Problem {
        Problem { line: Some(line.max(1)), ..self }
    }

    /// Stands for all those past the limit.
    pub fn too_many() -> Problem {
        Problem::new(format!("there are more than {} problems, and the rest are not listed", crate::limits::PROBLEMS))
    }

    /// The same problem, as one that does not stop play.
    #[must_use]
    pub fn warning(self) -> Problem {
        Problem { severity: Severity::Warning, ..self }
    }

    /// The cause and its place in one line, for another problem to quote.
    pub fn brief(&self) -> String {
        let place: String =
            self.file.iter().zip(self.line).map(|(file, line)| format!(" (in {file}:{line})")).collect();
        format!("{}{place}", self.message)
    }

    /// Whether it stops play.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", if self.is_error() { "error" } else { "warning" }, self.message)?;
        if let Some(file) = &self.file {
            write!(out, "\n  --> {file}")?;
            if let Some(line) = self.line {
                write!(out, ":{line}")?;
            }
            if let Some(pack) = &self.pack {
                write!(out, " (pack {pack})")?;
            }
        }
        if let Some(text) = &self.text {
            write!(out, "\n   |  {text}")?;
        }
        let words = std::iter::once("in").chain(std::iter::repeat("called from"));
        self.stack.iter().zip(words).try_for_each(|(call, word)| write!(out, "\n   = {word} {call}"))
    }
}

impl std::error::Error for Problem {}

/// Everything that stopped an operation, in order of file and line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// These problems in order, without repeats, and no more of them than the limit.
    pub fn sorted(mut all: Vec<Problem>) -> Problems {
        all.sort_by(|a, b| (&a.file, a.line, &a.message).cmp(&(&b.file, b.line, &b.message)));
        all.dedup();
        Problems(all)
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Problems {
        Problems(vec![problem])
    }
}

impl From<Box<Problem>> for Problems {
    fn from(problem: Box<Problem>) -> Problems {
        Problems(vec![*problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// The end of a message about an unknown word: the nearest known one, or all of them if they are few.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let mut known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
    known.sort();
    known.dedup();
    let typed: String = crate::name::bare(word).to_lowercase().chars().take(crate::limits::NAME_BYTES).collect();
    let likeness = |name: &str| {
        let name = crate::name::bare(name);
        let spelling = strsim::normalized_damerau_levenshtein(&typed, name);
        if name.split(['-', '_']).any(|part| part == typed) {
            spelling.max(0.65) + spelling / 100.0
        } else if abbreviates(name, &typed) || abbreviates(&typed, name) {
            spelling.max(0.6) + spelling / 100.0
        } else {
            spelling
        }
    };
    let nearest = known.iter().rev().map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((score, name)) if score >= 0.6 => format!("; did you mean `{name}`?"),
        Some(_) if known.len() <= 16 => format!("; expected one of: {}", known.join(", ")),
        _ => String::new(),
    }
}

/// Whether `short` is `long` with letters left out, as `hp` is `hitpoints`.
fn abbreviates(short: &str, long: &str) -> bool {
    let mut letters = long.chars();
    short.len() >= 2
        && short.chars().next() == long.chars().next()
        && short.chars().all(|wanted| letters.any(|letter| letter == wanted))
}

#[cfg(test)]
mod tests {
    use super::suggest;

    #[test]
    fn suggests_the_nearest_name() {
        let fields = ["hidden", "hazard", "hp", "name", "ac"];
        assert_eq!(suggest("hitpoints", fields), "; did you mean `hp`?");
        assert_eq!(suggest("nmae", fields), "; did you mean `name`?");
        assert_eq!(suggest("a:skelton", ["a:skeleton", "a:zombie"]), "; did you mean `a:skeleton`?");
        assert_eq!(suggest("a:orc", ["b:ore-cart", "a:orc-mauler"]), "; did you mean `a:orc-mauler`?");
        assert_eq!(suggest("xyzzy", ["b", "a"]), "; expected one of: a, b");
    }
}
