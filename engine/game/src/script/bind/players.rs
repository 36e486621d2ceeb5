//! `game`: what a script puts to the players. Questions, forecasts of an option, the lines of a character sheet, and panels.

use super::Run::{Reads, Writes};
use super::{Out, Table, done, give, give_all};
use crate::limits::{OPTIONS, PORTRAIT_LETTERS};
use crate::problem::suggest;
use crate::rules::{
    Answered, DONE, Fork, Question, Reaction, Reply, RuleResult, Rules, Scripts, Seat, Several, SheetLine, Threat,
};
use crate::script::Running;
use crate::translatable;
use crate::value::Value;
use crate::world::Subject;

pub(super) const GAME: Table = &[
    ("ask", Writes(ask)),
    ("foretell", Reads(foretell)),
    ("describe", Reads(describe)),
    ("threaten", Reads(threaten)),
    ("panel", Reads(panel)),
];

/// `game.foretell(kind, text, squares)`. Outside a preview that someone has asked for, it does nothing.
fn foretell(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let kind = vm.argument(1, "kind").name()?;
    let text = vm.argument(2, "text").maybe(|text| text.words())?;
    let mut squares = Vec::new();
    vm.argument(3, "squares").maybe(|all| all.items(|one| one.square().map(|square| squares.push(square))))?;
    vm.charge(super::WRITE_COST + squares.len() as i64)?;
    if rules.telling.borrow().forecasting {
        rules.tell_with(&kind, "%s", &[text.unwrap_or("".into())], |record| record.event.path = squares);
    }
    done(())
}

/// `game.describe(section, label, value, help)`.
fn describe(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let shown = |words: Value| rules.world().words(&words);
    let section = shown(vm.argument(1, "section").words()?).unwrap_or_default();
    let label = shown(vm.argument(2, "label").words()?).unwrap_or_default();
    let value = shown(vm.argument(3, "value").value()?).unwrap_or_default();
    let help = vm.argument(4, "help").maybe(|help| help.words())?.and_then(shown);
    let mut story = rules.telling.borrow_mut();
    let lines = story.sheet.as_mut().ok_or("`game.describe` is for the `sheet` and `study` stages of `status`")?;
    if lines.len() >= OPTIONS {
        return Err(format!("a sheet has at most {OPTIONS} lines").into());
    }
    done(lines.push(SheetLine { section, label, value, help }))
}

/// `game.threaten(stride, reach, range)`.
fn threaten(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let squares = |place, name, most| {
        RuleResult::Ok(vm.argument(place, name).maybe(|given| given.whole())?.unwrap_or(0).clamp(0, most))
    };
    let threat =
        Threat { stride: squares(1, "stride", 30)?, reach: squares(2, "reach", 8)?, range: squares(3, "range", 200)? };
    let mut telling = rules.telling.borrow_mut();
    telling.sheet.as_ref().ok_or("`game.threaten` is for the `study` stage of `status`")?;
    done(telling.threat = Some(threat))
}

/// `game.panel({ title, owner, seen_by, parts })`.
fn panel(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let panel = vm.argument(1, "panel").value()?;
    check_keys(&panel, "a panel", &["title", "owner", "seen_by", "parts"])?;
    for part in panel.get("parts").items() {
        let keys = ["label", "help", "color", "value", "max", "steps", "cards", "count", "hand", "seen_by"];
        check_keys(part, "a panel's part", &keys)?;
        if part.get("cards").items().iter().any(|card| Subject::of(card).is_none()) {
            return Err("`cards` is a list of definitions or things".into());
        }
    }
    let mut telling = rules.telling.borrow_mut();
    let panels = telling.panels.as_mut().ok_or("`game.panel` is for the `table` and `sheet` stages of `status`")?;
    if panels.len().max(panel.get("parts").items().len()) >= OPTIONS {
        return Err(format!("there are at most {OPTIONS} panels, of as many parts").into());
    }
    done(panels.push(panel))
}

/// The first key is the one that it must have.
fn check_keys(table: &Value, what: &str, keys: &[&str]) -> RuleResult {
    let is_a_viewer = |one: &Value| matches!(one, Value::Thing(_));
    let cause = match (table.fields().keys().find(|key| !keys.contains(&key.as_str())), table.get("seen_by")) {
        (Some(key), _) => format!("{what} has no `{key}`{}", suggest(key, keys)),
        _ if !table.get(keys[0]).is_words() => format!("{what} needs `{}`, as text", keys[0]),
        (_, Value::Nil | Value::Thing(_)) => return Ok(()),
        (_, Value::List(all)) if all.iter().all(is_a_viewer) => return Ok(()),
        (_, word) if matches!(word.as_str(), Some("everyone" | "referee")) => return Ok(()),
        _ => "`seen_by` is \"everyone\", \"referee\", a hero or a list of heroes".to_owned(),
    };
    Err(cause.into())
}

fn ask(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let mut question = Question::new("");
    let mut several = None;
    let mut answers = None;
    let mut bot = None;
    let mut range = [None; 2];
    let mut reaction = Value::Nil;
    vm.argument(1, "the question").fields(|key, given| {
        match key {
            "text" => question.wording = given.words()?,
            "title" => question.title = given.words()?,
            "picture" => question.picture = given.value()?,
            "typed" => question.typed = Some((given.count()? as usize).min(crate::limits::TEXT_BYTES / 4)),
            "portrait" => question.typed = given.is_true().then_some(PORTRAIT_LETTERS),
            "answers" => question.answers = given.value()?,
            "chart" => question.chart = given.value()?,
            "reaction" => reaction = given.value()?,
            "story" => question.story = Some(read_fork(&given.value()?)?),
            "actor" => question.actor = Some(given.thing()?),
            "referee" => question.seat = if given.is_true() { Seat::Referee } else { Seat::Heroes },
            "options" => answers = Some(given.value()?.items().to_vec()),
            "several" => several = Some(read_several(&given.value()?)?),
            "min" => range[0] = Some(given.whole()?),
            "max" => range[1] = Some(given.whole()?),
            "bot" => bot = Some(given.function()?),
            _ => {
                let keys =
                    "text, title, picture, actor, referee, options, chart, several, min, max, typed, answers, portrait, reaction, story and bot";
                return Err(format!("a question has no `{key}`; it has {keys}").into());
            }
        }
        Ok(())
    })?;
    question.text = rules.world().source_words(&question.wording);
    let mut answers = match range {
        [min, Some(max)] => {
            answers.into_iter().flatten().chain((min.unwrap_or(0)..=max).take(OPTIONS + 1).map(Value::from)).collect()
        }
        _ => answers.unwrap_or_else(|| vec![true.into(), false.into()]),
    };
    if several.is_some() && answers.is_empty() {
        return give(Value::list([]));
    } else if !(1..=OPTIONS).contains(&answers.len()) || question.text.is_empty() {
        return Err(format!("a question needs `text`, and 1 to {OPTIONS} options").into());
    }
    question.seat = question.actor.map_or(question.seat, |actor| Seat::of(rules.world().stats(actor)));
    for answer in &mut answers {
        let (id, label) = rules.describe_option(answer);
        if question.options.iter().any(|known| known.id == id) || several.is_some() && id == DONE {
            return Err(format!("a question has the option `{id}` twice").into());
        }
        question.options.push(Reply { id, label, given: answer.clone() });
        if !answer.get("id").is_nil() {
            *answer = answer.get("id").clone();
        }
    }
    check_chart(&question)?;
    question.reaction = (!reaction.is_nil()).then(|| read_reaction(rules, &question, &reaction)).transpose()?;
    let advice = || -> RuleResult<Option<Value>> {
        let advised = bot.map(|bot| vm.call(bot, &[], 1)).transpose()?;
        Ok(advised.and_then(|mut picked| picked.pop()).filter(|picked| !picked.is_nil()))
    };
    let place_of = |picked: &Value| -> RuleResult<usize> {
        let place = answers.iter().position(|answer| answer == picked);
        Ok(place.ok_or_else(|| format!("the bot's answer {picked} is not an option"))?)
    };
    if let Some(several) = several {
        vm.charge((answers.len() * several.most.min(answers.len())) as i64)?;
        let all = || advice()?.map(|picked| picked.items().iter().map(place_of).collect()).transpose();
        let picked = rules.ask_several(&Question { typed: None, ..question }, several, all)?;
        return give_all(picked.into_iter().map(|place| answers[place].clone()));
    }
    let answered = rules.ask(question, || advice()?.as_ref().map(place_of).transpose())?;
    match answered {
        Answered::Option(index) => give(answers.swap_remove(index)),
        Answered::Typed(text) => give(Value::text(text)),
    }
}

fn check_chart(question: &Question) -> RuleResult {
    let columns = question.chart.get("columns").items().len();
    for row in question.chart.get("rows").items() {
        let cells = row.get("cells").items();
        if cells.len() != columns {
            return Err(format!("each row of a `chart` needs {columns} `cells`, one for each of its `columns`").into());
        }
        let named = cells.iter().map(|cell| cell.get("option")).filter(|id| !id.is_nil()).map(Value::to_string);
        if let Some(id) = named.into_iter().find(|id| question.options.iter().all(|reply| reply.id != *id)) {
            return Err(format!("a cell of the `chart` has `{id}`, which is not an option").into());
        }
    }
    Ok(())
}

/// A number, or `{ least, most }`.
fn read_several(given: &Value) -> RuleResult<Several> {
    let count = |key: &str| given.as_whole().or(given.get(key).as_whole()).map(|count| count.max(0) as usize);
    let several = Several { least: count("least").unwrap_or(0), most: count("most").unwrap_or(OPTIONS) };
    let is_written_well = given.fields().keys().all(|key| *key == "least" || *key == "most");
    if several.least > several.most || !is_written_well || count("least").or(count("most")).is_none() {
        return Err("`several` is a number, or a range such as `{ least = 1, most = 2 }`".into());
    }
    Ok(several)
}

/// A name, or `{ name, yes, no }`.
fn read_reaction(rules: Rules, question: &Question, given: &Value) -> RuleResult<Reaction> {
    let name = given.as_str().or(given.get("name").as_str()).ok_or("a `reaction` is a name, or `{ name, yes, no }`")?;
    let [yes, no] = ["yes", "no"].map(|key| given.get(key).as_str().unwrap_or(key).to_owned());
    if let Some(id) = [&yes, &no].into_iter().find(|id| question.options.iter().all(|reply| reply.id != **id)) {
        return Err(format!("the reaction `{name}` needs the option `{id}`").into());
    }
    let seat = if question.seat == Seat::Referee { translatable!("Referee") } else { translatable!("Party") };
    let who = question.actor.map_or(seat.into(), |actor| rules.world().stats(actor).name.clone());
    Ok(Reaction { key: format!("{who}: {name}"), yes, no })
}

/// The question's name, or `{ question, options }`.
fn read_fork(given: &Value) -> RuleResult<Fork> {
    let question = given.as_str().or(given.get("question").as_str());
    let question = question.ok_or("a `story` is a name, or `{ question, options }`")?.to_owned();
    Ok(Fork { question, options: given.get("options").items().iter().take(OPTIONS).map(Value::to_string).collect() })
}
