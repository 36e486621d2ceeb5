//! `delvekit fight`

use std::path::PathBuf;

use clap::Args;
use delvekit_engine::Problem;
use delvekit_tools::fight::{Arena, Fight as Sides, USUAL_DISTANCE};

use crate::common::{Common, Done};
use crate::output;
use crate::sim::{SimFlags, Subject};

const USUAL_PRECISION: f64 = 0.05;

#[derive(Args)]
pub struct Fight {
    /// A rule set, or a pack that builds on one: its id, folder or zip
    #[arg(long, value_name = "PACK")]
    rules: String,
    /// The heroes, as in "fighter-3, 2 rogue-3" [default: the rule set's own party]
    #[arg(long, value_name = "LIST")]
    party: Option<String>,
    /// Whom they fight, as in "4 orc, ogre"
    #[arg(long, value_name = "LIST")]
    foes: String,
    /// How far apart the sides begin
    #[arg(long, value_name = "SQUARES", default_value_t = USUAL_DISTANCE, value_parser = clap::value_parser!(i32).range(1..=100))]
    distance: i32,
    /// Keep it as a dungeon of the pack in this folder, which is started if it is not there
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
    /// That dungeon's id
    #[arg(long, value_name = "ID", default_value = "fight", requires = "into")]
    name: String,
    #[command(flatten)]
    flags: SimFlags,
}

impl Fight {
    pub fn run(mut self, common: &Common) -> Done {
        if self.flags.games.is_none() && !self.flags.tune {
            self.flags.precision.get_or_insert(USUAL_PRECISION);
        }
        let set_out = |common: &Common| {
            let arena = Arena::open(&common.library(), &common.request(&self.rules))?;
            let party = self.party.as_ref().map_or_else(|| Ok(arena.usual_party()), |list| arena.lineup(list))?;
            if party.is_empty() && self.party.is_none() {
                return Err(Problem::new("these rules have no party of their own; give one with --party").into());
            }
            let sides = Sides { party, foes: arena.lineup(&self.foes)?, own: Vec::new(), distance: self.distance };
            Ok::<_, delvekit_engine::Problems>((arena.adventure(&sides)?, arena, sides))
        };
        let mut target = None;
        if let Some(folder) = &self.into {
            let (_, arena, sides) = set_out(common)?;
            let file = arena.keep(&sides, folder, &self.name, self.flags.force)?.display().to_string();
            output::note(&format!("Kept as {file}"));
            target = Some(file);
        }
        self.flags.run(&Subject { target, load: &|common| Ok(set_out(common)?.0) }, common)
    }
}
