//! The flags that say how bots play, for `sim` and `play`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use delvekit_engine::{Adventure, Problem};
use delvekit_game::game::AdventureInternals;
use delvekit_game::problem::suggest;
use delvekit_tools::playtest::{Bots, Skill};

use crate::common::quoted;

#[derive(Args)]
pub struct BotFlags {
    /// How well bots play the monsters [default: careful]
    #[arg(long, value_name = "SKILL", value_parser = skill())]
    pub monsters: Option<Skill>,
    /// Have bots go and do the puzzle or trigger with this id. Or, as QUESTION=OPTION, have them always make one of the
    /// story's choices: words of its question, and words or the number of the option; repeatable
    #[arg(long, value_name = "PIN", value_parser = pin)]
    pin: Vec<Pin>,
}

#[derive(Clone)]
enum Pin {
    Goal(String),
    Choice(String, String),
}

pub fn skill() -> impl TypedValueParser<Value = Skill> {
    let words = PossibleValuesParser::new(Skill::ALL.map(|skill| PossibleValue::new(skill.word())));
    words.map(|word| Skill::named(&word).unwrap_or_default())
}

fn pin(text: &str) -> Result<Pin, &'static str> {
    match text.rsplit_once('=').map_or((None, text.trim()), |(question, option)| (Some(question.trim()), option.trim()))
    {
        (_, "") => Err("write it as an id, or as question=option"),
        (None, id) => Ok(Pin::Goal(id.to_owned())),
        (Some(question), option) => Ok(Pin::Choice(question.to_owned(), option.to_owned())),
    }
}

impl BotFlags {
    /// Refuses a pinned id that no dungeon has.
    pub fn check(&self, adventure: &Adventure) -> Result<(), Box<Problem>> {
        let dungeons = || adventure.chapters().iter().map(|chapter| &chapter.dungeon);
        let puzzles = dungeons().flat_map(|dungeon| &dungeon.puzzles).map(|puzzle| puzzle.id);
        let triggers = dungeons().flat_map(|dungeon| &dungeon.triggers).map(|trigger| trigger.id);
        let ids: Vec<_> = puzzles.chain(triggers).collect();
        // An id with spaces is one that was made for a trigger.
        let named = ids.iter().filter(|id| !id.contains(' '));
        match self.bots(Skill::Careful).goals.iter().find(|goal| ids.iter().all(|id| *id != **goal)) {
            Some(goal) => {
                Err(Problem::new(format!("--pin: no puzzle or trigger has the id `{goal}`{}", suggest(goal, named)))
                    .into())
            }
            None => Ok(()),
        }
    }

    pub fn bots(&self, party: Skill) -> Bots {
        let mut bots = Bots { party, monsters: self.monsters.unwrap_or_default(), ..Bots::default() };
        for pin in self.pin.iter().cloned() {
            match pin {
                Pin::Goal(id) => _ = bots.goals.insert(id),
                Pin::Choice(question, option) => _ = bots.pins.insert(question, option),
            }
        }
        bots
    }
}

/// Each pin as it is typed.
pub fn pins(bots: &Bots) -> impl Iterator<Item = String> {
    bots.goals.iter().cloned().chain(bots.pins.iter().map(|(question, option)| format!("{question}={option}")))
}

/// The flags that give these bots, for a suggested command.
pub fn flags(bots: &Bots) -> String {
    let unusual =
        [("bots", bots.party), ("monsters", bots.monsters)].into_iter().filter(|(_, it)| *it != Skill::Careful);
    let skills = unusual.map(|(flag, skill)| format!(" --{flag} {}", skill.word()));
    skills.chain(pins(bots).map(|pin| format!(" --pin {}", quoted(&pin)))).collect()
}
