//! The lines that whoever hosts can type.

use delvekit_engine::Problem;
use delvekit_game::game::hosting;
use delvekit_game::problem::suggest;
use delvekit_server::{GuestId, Host, Owner};
use delvekit_table::Table;

use super::telling;
use crate::{output, stopping};

const HELP: &str = "\
who              Who is here, and who has which hero
give HERO NAME   Gives a hero to a guest, or to `bot`
remove NAME      Takes a guest out of the game
new-links        Makes new links; the old ones stop working, and those who have joined stay
start            Begins the game
say TEXT         Says something to everyone
remedy ID        Goes past a rule that has failed
quit             Stops hosting";

pub fn obey(line: &str, host: &mut Host, table: &mut Table, as_json: bool) {
    if let Err(problem) = carry_out(line, host, table, as_json) {
        output::problem(&problem, as_json);
    }
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

fn guest(host: &Host, table: &Table, name: &str) -> Result<GuestId, Box<Problem>> {
    let all = host.attendees(table);
    let found = all.iter().find(|it| it.name.to_lowercase() == name.to_lowercase() || String::from(it.id) == name);
    Ok(found.ok_or_else(|| Problem::new(format!("there is no guest `{name}`; `who` lists them")))?.id)
}

fn carry_out(line: &str, host: &mut Host, table: &mut Table, as_json: bool) -> Result<(), Box<Problem>> {
    let (word, rest) = first_word(line);
    match &*word.to_lowercase() {
        "" => return Ok(()),
        "who" => {}
        "give" if first_word(rest).1.is_empty() => {
            return Err(Problem::new("say which hero, and to whom: `give HERO NAME`, or `give HERO bot`").into());
        }
        "give" => {
            let (hero, name) = first_word(rest);
            let owner =
                if name.eq_ignore_ascii_case("bot") { Owner::Bot } else { Owner::Guest(guest(host, table, name)?) };
            host.give(table, &hero.to_lowercase(), owner).map_err(|failure| failure.into_problem())?;
        }
        "remove" => host.remove(table, guest(host, table, rest)?),
        "start" => host.start(table),
        "new-links" => {
            host.renew_links()?;
            telling::links(&host.links(table), as_json);
            return Ok(());
        }
        "say" => {
            host.say(rest);
            return Ok(());
        }
        "remedy" if hosting::is_a_remedy(table.game(), rest) => {
            return table.amend(|game| game.choose(rest)).unwrap_or(Ok(())).map_err(|failure| failure.into_problem());
        }
        "remedy" => {
            return Err(Problem::new("give the id that came with the failure, or `!skip` to end the turn").into());
        }
        "quit" => {
            stopping::stop(0);
            return Ok(());
        }
        "help" if !as_json => {
            output::line(HELP);
            return Ok(());
        }
        other => {
            let words = HELP.lines().map(|line| first_word(line).0);
            let listed = words.clone().collect::<Vec<_>>().join(", ");
            return Err(Problem::new(format!("a host can type {listed}{}", suggest(other, words))).into());
        }
    }
    let mut free = hosting::heroes(table.game());
    free.retain(|hero| table.claimant(hero).is_none());
    telling::guests(&host.attendees(table), &free, as_json);
    Ok(())
}
