//! `delvekit generate`

use std::process::ExitCode;

use clap::Args;
use delvekit_engine::{Generated, Wishes};
use serde::Serialize;

use crate::common::{Common, Done, pair, quoted};
use crate::output::{self, counted};

#[derive(Args)]
pub struct Generate {
    /// The folder of the pack to put it in; `delvekit new` starts one
    #[arg(long, value_name = "DIR")]
    into: String,
    /// Its id, which names its file
    #[arg(long, value_name = "ID")]
    name: String,
    /// How many rooms [default: medium]
    #[arg(long, value_parser = ["small", "medium", "large"])]
    size: Option<String>,
    /// How strong the monsters are [default: normal]
    #[arg(long, value_parser = ["easy", "normal", "hard"])]
    difficulty: Option<String>,
    /// What the place was built as, such as crypt or mine [default: any]
    #[arg(long, value_name = "ID")]
    theme: Option<String>,
    /// Who lives there now [default: any]
    #[arg(long, value_name = "ID")]
    faction: Option<String>,
    /// A generator that a pack has added
    #[arg(long, value_name = "NAME")]
    generator: Option<String>,
    /// An option of that generator; repeatable
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = pair)]
    options: Vec<(String, String)>,
    /// Replace a dungeon of the same name
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Seeded<'a> {
    #[serde(flatten)]
    made: &'a Generated,
    seed: u64,
}

impl Generate {
    pub fn run(self, common: &Common) -> Done {
        let named =
            [("size", self.size), ("difficulty", self.difficulty), ("theme", self.theme), ("faction", self.faction)];
        let named = named.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
        let mut wishes = Wishes::default();
        wishes.name = self.name;
        wishes.generator = self.generator;
        wishes.replace = self.force;
        wishes.seed = common.seed_or_fresh();
        wishes.options = self.options.into_iter().chain(named).collect();
        let made = delvekit_engine::generate(&common.library(), &common.request(&self.into), &wishes)?;
        if common.json {
            output::json(&Seeded { made: &made, seed: wishes.seed });
            return Ok(ExitCode::SUCCESS);
        }
        let outline = &made.outline;
        let file = made.outline.file.display();
        output::line(format!("Made {} from seed {}, in {file}", made.name, wishes.seed));
        let size = format!("{} by {} squares", outline.width, outline.height);
        let doors = counted(outline.doors, "door");
        output::line(format!("  {size}, with {doors}; the party's bot won {} of {} games", made.wins, made.runs));
        for warning in &outline.warnings {
            output::line(format!("  warning: {warning}"));
        }
        output::line(format!("Try:\n  delvekit play {}{}", quoted(&file.to_string()), common.mods_again()));
        Ok(ExitCode::SUCCESS)
    }
}
