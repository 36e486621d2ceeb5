//! `delvekit sim`: the flags, and the `runs` that they ask for, reported as `text`, `json`, `rows` or a `page`.
//! `tune` is the search for a wanted rate.

mod drawings;
mod flags;
mod json;
mod page;
mod profile;
mod rows;
mod runs;
mod text;
mod tune;

use std::path::PathBuf;

use delvekit_engine::{Adventure, Problems};
use delvekit_game::pack::Output;

use crate::common::{Common, Done, status};
use crate::output;
use flags::is_stdout;
pub use flags::{Sim, SimFlags};
use runs::Runs;

/// What is playtested.
pub struct Subject<'a> {
    /// What `play` would call it, if it is in a file.
    pub target: Option<String>,
    /// Loads it, with the packs and settings of some flags.
    pub load: &'a dyn Fn(&Common) -> Result<Adventure, Problems>,
}

impl Sim {
    pub fn run(mut self, common: &Common) -> Done {
        let Some(target) = self.take_target() else {
            output::note("error: name the dungeon or campaign to play, as in `delvekit sim basic-game:encounter-2`");
            return Ok(2.into());
        };
        let load = |common: &Common| Adventure::load(&common.library(), &common.request(&target));
        self.flags.run(&Subject { target: Some(target.clone()), load: &load }, common)
    }
}

impl SimFlags {
    pub fn run(&self, subject: &Subject, common: &Common) -> Done {
        if self.tune {
            return tune::run(self, &(subject.load)(common)?, common);
        }
        let piped = [&self.csv, &self.html].into_iter().flatten().filter(|file| is_stdout(file)).count();
        // A file that cannot be written is better known of before the games than after them.
        let claim = |file: &Option<PathBuf>, kind| {
            file.as_deref()
                .filter(|file| !is_stdout(file))
                .map(|file| Output::claim(file, kind, self.force))
                .transpose()
        };
        let csv = claim(&self.csv, rows::OUTPUT)?;
        let html = claim(&self.html, page::OUTPUT)?;
        let is_shared = csv.as_ref().zip(html.as_ref()).is_some_and(|(csv, html)| csv.is_also(html.file()));
        if piped + usize::from(common.json) > 1 || is_shared {
            output::note("error: --json, --csv and --html cannot share standard output or a file; give each its own");
            return Ok(2.into());
        }
        let mut runs = Runs::plan(self, subject, common)?;
        output::warn_of_unread(&runs.main().playtest.adventure);
        let mut rows = self.csv.as_ref().map(|_| rows::Rows::begin(csv.as_ref())).transpose()?;
        if self.profile {
            profile::start(&runs.main().playtest.adventure);
        }
        runs.play(self, rows.as_mut())?;
        if common.json {
            json::print(&runs);
        } else if piped == 0 {
            text::print(&runs);
            if self.profile {
                profile::print(&profile::rows(&runs.main().playtest.adventure));
            }
        }
        rows.map_or(Ok(()), rows::Rows::finish)?;
        match html {
            Some(file) => file.write(page::write(&runs).as_bytes())?,
            None if self.html.is_some() => output::prompt(&page::write(&runs)),
            None => {}
        }
        Ok(status(runs.report_trouble()))
    }
}
