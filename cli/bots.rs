//! The flags that say how bots play, for `sim` and `play`.

use clap::Args;
use delvekit_tools::playtest::Bots;

use crate::common::quoted;

#[derive(Args)]
pub struct Pins {
    /// Have bots always make one of the story's choices: words of its question, and words or the number of the option;
    /// repeatable
    #[arg(long, value_name = "QUESTION=OPTION", value_parser = pin)]
    pin: Vec<(String, String)>,
}

fn pin(text: &str) -> Result<(String, String), String> {
    let parts = text.rsplit_once('=').map(|(question, option)| (question.trim().to_owned(), option.trim().to_owned()));
    parts.filter(|(_, option)| !option.is_empty()).ok_or_else(|| "write it as question=option".to_owned())
}

impl Pins {
    pub fn bots(&self, careless: bool) -> Bots {
        Bots { careless, pins: self.pin.iter().cloned().collect() }
    }
}

/// The flags that give these bots, for a suggested command.
pub fn flags(bots: &Bots) -> String {
    let pins = bots.pins.iter().map(|(question, option)| format!(" --pin {}", quoted(&format!("{question}={option}"))));
    bots.careless.then(|| " --bots careless".to_owned()).into_iter().chain(pins).collect()
}
