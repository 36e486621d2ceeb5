//! Everything that the program prints goes through here.

use std::io::Write;

use anstyle::Style;
use delvekit_engine::{Adventure, Problem, Problems};
pub use delvekit_game::name::counted;
use delvekit_tools::check::unread_in;
use serde::Serialize;
use serde_json::json;

/// A pack's text must stay text: a control character in it could otherwise drive the terminal.
fn harmless(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\n' | '\t' => letter.to_string(),
        _ if letter.is_control() => letter.escape_unicode().to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(shown).collect()
}

/// Text in colours. They reach only a terminal that has them, and never when `NO_COLOR` is set.
#[derive(Clone, Default)]
pub struct Painted(String);

impl Painted {
    pub fn new(style: Style, text: impl AsRef<str>) -> Painted {
        Painted::default().and(style, text)
    }

    #[must_use]
    pub fn and(mut self, style: Style, text: impl AsRef<str>) -> Painted {
        self.0 += &format!("{style}{}{style:#}", harmless(text.as_ref()));
        self
    }

    pub fn print(self) {
        write_to(anstream::stdout().lock(), &(self.0 + "\n"));
    }
}

fn write(text: &str) {
    write_to(std::io::stdout().lock(), text);
}

fn write_to(mut out: impl Write, text: &str) {
    if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        // Whoever was reading has gone, as `head` does once it has its lines.
        let is_a_fault = error.kind() != std::io::ErrorKind::BrokenPipe;
        if is_a_fault && !crate::stopping::is_asked() {
            note(&format!("error: cannot write the output: {error}"));
        }
        crate::stopping::stop(is_a_fault.into());
    }
}

pub fn line(text: impl AsRef<str>) {
    write(&(harmless(text.as_ref()) + "\n"));
}

/// Text that the caller has made harmless itself.
pub fn prompt(text: &str) {
    write(text);
}

pub fn json(object: &impl Serialize) {
    write(&(serde_json::to_string(object).unwrap_or_default() + "\n"));
}

/// One JSON line: the object's own keys, after its `type`.
pub fn typed(kind: &str, object: &impl Serialize) {
    #[derive(Serialize)]
    struct Typed<'a, T> {
        r#type: &'a str,
        #[serde(flatten)]
        object: &'a T,
    }
    json(&Typed { r#type: kind, object });
}

/// Reports a problem: as a JSON line, or for a person on standard error.
pub fn problem(problem: &Problem, as_json: bool) {
    if as_json {
        typed("error", problem);
    } else {
        note(&problem.to_string());
    }
}

pub fn problems(problems: &Problems, as_json: bool) {
    for one in &problems.0 {
        problem(one, as_json);
    }
}

/// Tells of what the packs' maker has written and the game will not have.
pub fn warn_of_unread(adventure: &Adventure) {
    for warning in &unread_in(adventure) {
        note(&warning.to_string());
    }
}

/// For a person, on standard error.
pub fn note(text: &str) {
    writeln!(std::io::stderr(), "{}", harmless(text)).ok();
}

/// A JSON line that is only its `type`.
pub fn signal(kind: &str) {
    typed(kind, &json!({}));
}
