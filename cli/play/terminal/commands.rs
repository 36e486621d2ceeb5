//! What can be typed in the terminal.

use delvekit_engine::{Decision, Game, Player, Seat, Square, Token, View};
use delvekit_game::game::host::{PartyOrder, Plan, Plans, is_for_the_journal};

use super::colors::{BOLD, FAINT, PLAIN};
use super::{Terminal, map, numbered};
use crate::output::{Painted, line};
use crate::play::session::Order;

const HELP: &str = "Type an option's number, or:
  5,3             go to column 5, row 3. Outside a fight the party follows
  a, attack WHO   close in on a foe and strike it. WHO is its letter on the map, or its name
  e, end          end the turn
  w, wait         outside a fight, let a round go by
  l, lead WHO     outside a fight, another hero leads
  together        the others follow the leader, or no longer do
  s, sheet [WHO]  a character sheet
  why             the actions that cannot be taken now, with the reasons
  j, journal      the story so far
  m, map          the whole known map
  u, undo         take back your last choice
  save FILE       save the game; go on later with `delvekit play --load FILE`
  rule            for a referee: the rulings, such as `rule move g 5,3`
  q, quit";

/// The words for a failed rule's remedies, in their order.
pub const REMEDIES: [&str; 2] = ["skip", "off"];

fn square(text: &str) -> Option<Square> {
    let text = text.replace([' ', '[', ']'], "");
    text.split_once(',').and_then(|(x, y)| Some(Square::new(x.parse().ok()?, y.parse().ok()?)))
}

/// A thing by its letter on the map, its id or the start of its name.
fn find<'a>(view: &'a View, words: &str) -> Result<&'a Token, String> {
    let lettered =
        map::letters(view).into_iter().find(|(_, letter)| words == letter.to_string()).map(|(thing, _)| thing);
    let named = || {
        view.things
            .iter()
            .filter(|thing| !words.is_empty() && thing.name.to_lowercase().starts_with(&words.to_lowercase()))
            .max_by_key(|thing| thing.standing)
    };
    lettered
        .or_else(|| view.thing(words))
        .or_else(named)
        .ok_or(format!("nothing here is called `{words}`; give its letter on the map"))
}

pub fn read(terminal: &mut Terminal, typed: &str, game: &Game, decision: &Decision) -> Result<Order, String> {
    let (word, rest) = typed.split_once(' ').map_or((typed, ""), |(word, rest)| (word, rest.trim()));
    let (view, actor) = (game.view(decision.seat), decision.actor.as_deref().unwrap_or_default());
    let exploring = game.is_exploring() && decision.seat == Seat::Heroes && decision.question.is_none();
    let carry_out = |plan: &Plan| {
        if exploring {
            Order::PartyOrder(PartyOrder::carry_out(plan, !terminal.alone))
        } else {
            Order::Do(Box::new(plan.clone()))
        }
    };
    let listed = typed.parse::<usize>().ok().and_then(|number| {
        let own = numbered(decision)
            .map(|offer| if offer.id == "end-turn" { Order::Choose } else { Order::Act }(offer.id.clone()));
        own.chain(terminal.plans.iter().map(carry_out)).nth(number.checked_sub(1)?)
    });
    let is_between_steps = decision.question.is_none() || decision.actor.is_none() && decision.typed.is_none();
    let remedy = || terminal.remedies.iter().find(|(word, _)| *word == typed && is_between_steps);
    if let Some(order) = listed.or_else(|| Some(Order::Choose(remedy()?.1.id.clone()))) {
        return Ok(order);
    }
    Ok(match (word.to_lowercase().as_str(), &decision.reaction) {
        _ if decision.options.iter().any(|offer| offer.id == typed) => Order::Choose(typed.to_owned()),
        ("", _) => Order::Nothing,
        ("undo" | "u", _) => Order::Undo,
        ("quit" | "q" | "exit", _) => Order::Quit,
        _ if decision.typed.is_some() => Order::Choose(format!("={}", typed.trim_start_matches('='))),
        _ if typed.parse::<usize>().is_ok() => return Err(format!("there is no option {typed}")),
        (word @ ("always" | "never"), Some(reaction)) => Order::Always(reaction.clone(), word == "always"),
        ("end" | "e", _) => Order::Choose("end-turn".into()),
        ("wait" | "w", _) => Order::Act("end-turn".into()),
        ("save", _) if rest.is_empty() => return Err("say where, as in `save game.json`".into()),
        ("save", _) => Order::Save(delvekit_game::pack::typed_path(rest)),
        ("lead" | "l", _) if exploring => match find(&view, rest)? {
            hero if hero.in_party() && hero.standing => Order::PartyOrder(PartyOrder::ready(&hero.id, true)),
            other => return Err(format!("{} cannot lead", other.name)),
        },
        ("lead" | "l", _) => return Err("in a fight the heroes take turns".into()),
        ("attack" | "a", _) if rest.is_empty() => return Err("attack whom? Add its letter on the map".into()),
        ("attack" | "a", _) if !rest.contains(" with ") => {
            let foe = find(&view, rest)?;
            match game.plans(&foe.id) {
                Ok(plans) => carry_out(&best_blow(&plans, foe)?),
                Err(problem) => Order::Report(problem),
            }
        }
        ("rule", _) => rule(game, &view, rest)?,
        ("together", _) => {
            terminal.alone ^= true;
            line(if terminal.alone { "The leader now moves alone." } else { "The party moves together." });
            Order::Nothing
        }
        (word, _) if tell(word, rest, game, (&view, decision))? => Order::Nothing,
        _ => match (square(typed), decision.actions.first().filter(|first| first.aims_at_square)) {
            (Some(to), _) if exploring && game.route(actor, to).is_some() => {
                Order::PartyOrder(PartyOrder::walk(actor, to, !terminal.alone))
            }
            (Some(to), Some(walking)) => Order::Choose(format!("{} {},{}", walking.name, to.x, to.y)),
            (Some(_), None) => return Err("there is nowhere to move to now".into()),
            (None, _) if decision.actions.iter().any(|action| action.name == word) => {
                Order::Choose(typed.replace(", ", ","))
            }
            (None, _) => return Err(format!("`{typed}` is no option or command; `help` lists them")),
        },
    })
}

fn best_blow(plans: &Plans, foe: &Token) -> Result<Plan, String> {
    let why = plans.refused.first().map_or("it cannot be reached this turn", |(_, reason)| reason);
    plans.best_blow(false).cloned().ok_or(format!("{} cannot be attacked: {why}", foe.name))
}

fn rule(game: &Game, view: &View, rest: &str) -> Result<Order, String> {
    let (name, rest) = rest.split_once(' ').unwrap_or((rest, ""));
    let Some(ruling) = game.rulings().iter().find(|ruling| ruling.name == name) else {
        for ruling in game.rulings() {
            let parts =
                [(ruling.thing, " WHO"), (ruling.square, " 5,3")].map(|(needed, part)| if needed { part } else { "" });
            line(format!(
                "  {:<22}{}",
                format!("rule {}{}", ruling.name, parts.concat()),
                ruling.help.as_ref().unwrap_or(&ruling.label)
            ));
        }
        return Ok(Order::Nothing);
    };
    let (who, place) =
        if ruling.thing { rest.split_once(' ').filter(|_| ruling.square).unwrap_or((rest, "")) } else { ("", rest) };
    let whole = (game.seats().player(Seat::Referee) == Player::Person).then(|| game.view(Seat::Referee));
    let thing = ruling.thing.then(|| {
        find(view, who).or_else(|cause| find(whole.as_ref().ok_or(cause)?, who)).map(|thing| thing.id.clone())
    });
    Ok(Order::Rule(name.to_owned(), thing.transpose()?, square(place)))
}

/// The commands that only show something. Gives whether it is one.
fn tell(word: &str, rest: &str, game: &Game, (view, decision): (&View, &Decision)) -> Result<bool, String> {
    match word {
        "help" | "h" | "?" => line(HELP),
        "map" | "m" => map::draw(view, None),
        "journal" | "j" => game
            .story(decision.seat)
            .iter()
            .filter(|event| is_for_the_journal(event))
            .for_each(|event| line(format!("{}\n", event.text))),
        "why" => decision
            .actions
            .iter()
            .filter_map(|action| Some(format!("  {}: {}", action.label, action.refusal.as_ref()?)))
            .for_each(line),
        "sheet" | "s" => {
            let thing = find(view, if rest.is_empty() { decision.actor.as_deref().unwrap_or_default() } else { rest })?;
            Painted::new(BOLD, map::describe(thing)).print();
            let row = |title: &str, parts: Vec<String>| {
                (!parts.is_empty())
                    .then(|| Painted::new(FAINT, format!("  {title}: ")).and(PLAIN, parts.join(", ")).print())
            };
            for section in game.sheet(&thing.id, decision.seat).chunk_by(|a, b| a.section == b.section) {
                row(&section[0].section, section.iter().map(|line| format!("{} {}", line.label, line.value)).collect());
            }
            row("Carries", thing.gear.iter().chain(&thing.inventory).map(|item| item.name.clone()).collect());
        }
        _ => return Ok(false),
    }
    Ok(true)
}
