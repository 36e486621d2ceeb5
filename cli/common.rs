//! The flags that every command takes.

use delvekit_game::language::{Language, base_of};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use delvekit_engine::{Library, Problems, Request};

/// How a command ends: with a status, or with problems in the user's files.
pub type Done = Result<ExitCode, Problems>;

#[derive(Args, Clone)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// The seed of the dice; the same seed and choices give the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Write only JSON to standard output, one object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// The language to read in, such as es or pt-BR [default: the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub lang: Option<String>,
    /// A folder of packs, searched before those installed and built in; repeatable
    #[arg(long, global = true, value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// One more pack to play with, by id, folder or zip; repeatable
    #[arg(long, global = true, value_name = "PACK")]
    with: Vec<String>,
    /// Change a pack's setting; repeatable
    #[arg(long, global = true, value_name = "PACK.SETTING=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
}

pub fn setting(text: &str) -> Result<(String, String), String> {
    let parts = text.split_once('=').filter(|(name, _)| name.contains('.'));
    parts
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .ok_or_else(|| "write it as pack.setting=value".to_owned())
}

fn language(text: &str) -> Result<String, &'static str> {
    delvekit_game::language::code_of(text).ok_or("write it as a language's code, such as es or pt-BR")
}

pub fn system_languages() -> String {
    sys_locale::get_locales().collect::<Vec<_>>().join(",")
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.to_owned(), value.to_owned())).ok_or("write it as key=value")
}

impl Common {
    pub fn library(&self) -> Library {
        self.mods.iter().fold(Library::new(delvekit_mods::FILES), Library::folder).installed()
    }

    /// The languages to read in, the best first. What a program reads does not go by the system's.
    pub fn languages(&self) -> String {
        self.lang.clone().unwrap_or_else(|| if self.json { String::new() } else { system_languages() })
    }

    /// Says what is wrong with a language's files, or that it has none though it was asked for.
    pub fn warn_of(&self, language: &Language) {
        for problem in language.problems() {
            crate::output::problem(&problem.clone().warning(), self.json);
        }
        if let Some(code) = self.lang.as_ref().filter(|code| base_of(code) != base_of(language.code())) {
            crate::output::note(&format!("No pack has a translation into `{code}`; `delvekit translate` starts one."));
        }
    }

    pub fn request(&self, target: &str) -> Request {
        let request = self.with.iter().fold(Request::new(target), Request::with);
        self.set.iter().fold(request, |request, (name, value)| request.set(name, value))
    }

    /// The `--mods` flags, for a suggested command to repeat.
    pub fn mods_again(&self) -> String {
        self.mods.iter().map(|folder| format!(" --mods {}", quoted(&folder.to_string_lossy()))).collect()
    }

    /// Those, and the flags that choose packs and settings.
    pub fn packs_again(&self) -> String {
        let with = self.with.iter().map(|pack| format!(" --with {}", quoted(pack)));
        let set = self.set.iter().map(|(name, value)| format!(" --set {}", quoted(&format!("{name}={value}"))));
        [self.mods_again()].into_iter().chain(with).chain(set).collect()
    }

    /// With further folders, packs and settings, which take precedence.
    pub fn and(&self, mods: &[PathBuf], with: &[String], set: &[(String, String)]) -> Common {
        let mods = [mods, &self.mods].concat();
        let with = [&self.with, with].concat();
        let set = [&self.set, set].concat();
        Common { mods, with, set, lang: self.lang.clone(), ..*self }
    }

    /// Whether anything was given that a save has already settled.
    pub fn shapes_a_new_game(&self) -> bool {
        self.seed.is_some() || !self.with.is_empty() || !self.set.is_empty()
    }

    /// The seed that was given, or a fresh one.
    pub fn seed_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(delvekit_game::dice::fresh_seed)
    }
}

pub fn status(ok: bool) -> ExitCode {
    if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// An argument as a shell would take it back.
pub fn quoted(argument: &str) -> String {
    let is_plain =
        |letter: char| letter.is_alphanumeric() || "-_.:/=".contains(letter) || cfg!(windows) && letter == '\\';
    match argument.chars().all(is_plain) {
        true => argument.to_owned(),
        false if cfg!(windows) => format!("\"{}\"", argument.replace('"', "\"\"")),
        false => format!("'{}'", argument.replace('\'', r"'\''")),
    }
}
