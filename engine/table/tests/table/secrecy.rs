//! Nothing hidden can be inferred. Two games that differ only in something that a player does not know are given the
//! same commands, legal or not, and must give that player the same bytes until the difference comes to light.
//!
//! `DELVEKIT_SEEDS` plays more of them.

use delvekit_game::game::{Adventure, Game, Request, evaluate};
use delvekit_game::grid::{Rect, Square};
use delvekit_game::pack::Library;
use delvekit_game::rules::{Seat, Seats};
use delvekit_table::{Aiming, Command, Holding, PlayerId, Pointer, Query, Table, Update};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use crate::support::{Room, play_on};

const COMMANDS: usize = 10;

/// The party is in the left room, and has never seen the right one.
const BASE: &str = "\
map: |
  ###########
  #.....#...#
  #.....#...#
  #.....#...#
  #.....#...#
  ###########
walls: [{ at: [2, 4], edge: east }]
party: [[2, 2], [2, 1], [1, 2], [1, 1]]
things:
  - { id: chest, is: core:chest, at: [3, 3], inventory: [rope] }
  - { id: sleeper, is: MONSTER, at: [8, 1] }
  - { id: other, is: MONSTER, at: [9, 4] }
  #FOE
triggers:
  - { when: round, repeats: true, run: [give: { who: party, item: rope }] }
  #TRIGGER
";

const CONTENT: &str = "\
items: { rope: { name: Rope }, gem: { name: Gem } }
effects: { doom: { secret: true, gives: doomed, modifiers: { hp: 3, initiative: 30 } } }
";

/// A rule of a stranger's pack, which looks at the whole board with no thought for secrets.
const CARELESS_RULE: &str = "
rules.on('status', { stage = 'sheet' }, function() game.describe('Senses', 'Creatures about', #game.creatures()) end)
rules.on('status', { actor = 'doomed' }, function(status) status:note('Doomed') end)
rules.on('danger', function(danger)
  for _, square in ipairs(danger.path) do
    if #game.things_at(square, 'trap') > 0 then danger:cancel('A trap') end
  end
end)";

/// Each is what it is called, and the texts that it replaces in the dungeon. What it adds has the id `it`.
const DIFFERENCES: [(&str, &[(&str, &str)]); 13] = [
    (
        "a trap in the floor",
        &[("things:", "things:\n  - { id: it, is: core:trap, at: [4, 1], find: 99, run: [damage: 1] }")],
    ),
    (
        "a trap on the chest",
        &[("things:", "things:\n  - { id: it, is: core:trap, at: [3, 3], find: 99, run: [damage: 1] }")],
    ),
    (
        "a secret door",
        &[
            ("#.....#...#\n  #.....#...#\n  ###", "#.....#...#\n  #.........#\n  ###"),
            ("things:", "things:\n  - { id: it, is: core:secret-door, at: [6, 4], search: 99 }"),
        ],
    ),
    (
        "a secret door in a thin wall",
        &[
            ("walls: [{ at: [2, 4], edge: east }]", ""),
            ("things:", "things:\n  - { id: it, is: core:secret-door, at: [2, 4], edge: east, search: 99 }"),
        ],
    ),
    ("a lurker in the room", &[("things:", "things:\n  - { id: it, is: MONSTER, at: [3, 1], hidden: true }")]),
    (
        "one more sleeper, who carries things",
        &[("things:", "things:\n  - { id: it, is: MONSTER, at: [8, 3], inventory: [rope, rope] }")],
    ),
    ("a monster that is up and about", &[("things:", "things:\n  - { id: it, is: MONSTER, at: [8, 3], alert: true }")]),
    ("a sleeper fewer", &[("  - { id: other, is: MONSTER, at: [9, 4] }\n", "")]),
    ("a sleeper that is stronger and elsewhere", &[("at: [8, 1] }", "at: [7, 2], hp: 50, name: Gorg }")]),
    (
        "another chest, out of sight",
        &[("things:", "things:\n  - { id: it, is: core:chest, at: [9, 1], inventory: [gem, rope] }")],
    ),
    ("another shape of the unseen room", &[("###########\n  #.....#...#", "##############\n  #.....#......#")]),
    (
        "a monster that arrives out of sight",
        &[("#TRIGGER", "- { when: round, run: [spawn: { id: it, is: MONSTER, at: [8, 4] }] }")],
    ),
    (
        "a secret effect on a sleeper and the chest",
        &[(
            "#TRIGGER",
            "- { when: start, run: [apply: { who: sleeper, effect: doom }, apply: { who: chest, effect: doom }] }",
        )],
    ),
];

/// A table, and the one player whose bytes are compared.
struct Watched {
    table: Table,
    player: PlayerId,
}

impl Watched {
    fn new(game: Game, holding: Holding) -> Watched {
        let mut table = Table::new(game);
        let player = table.join(holding);
        table.join(Holding::Party);
        play_on(&mut table);
        Watched { table, player }
    }

    /// Whether the party has come to know of the thing that one game has and the other has not.
    fn has_found_it(&self) -> bool {
        let story = self.table.game().story(Seat::Heroes);
        self.table.game().view(Seat::Heroes).thing("it").is_some()
            || story.iter().any(|event| [&event.actor, &event.target].iter().any(|id| id.as_deref() == Some("it")))
    }

    /// The update, and the answer to every query.
    fn told(&mut self, queries: &[Query]) -> Vec<String> {
        let update = json!(self.table.update(self.player)).to_string();
        let answer = |query| {
            format!("{query:?}: {}", json!(self.table.answer(self.player, query).map_err(|why| why.to_string())))
        };
        [update].into_iter().chain(queries.iter().map(answer)).collect()
    }
}

/// Ids and squares to name in commands: those that the player knows, and those that would be a lucky guess.
struct Guesses {
    things: Vec<String>,
    squares: Vec<Square>,
}

impl Guesses {
    fn new(update: &Update, of_note: &[Square], random: &mut Pcg32) -> Guesses {
        let known = update.view.things.iter().map(|token| token.id.clone());
        let around: Vec<Square> =
            update.view.bounds().map(|bounds| bounds.grown(2)).into_iter().flat_map(Rect::squares).collect();
        Guesses {
            things: known.chain(["it", "sleeper", "other"].map(str::to_owned)).collect(),
            squares: around.sample(random, 3).chain(of_note).copied().collect(),
        }
    }

    fn queries(&self, update: &Update, random: &mut Pcg32) -> Vec<Query> {
        let mut queries = vec![Query::Moves];
        let actions = update.decision.iter().flat_map(|decision| &decision.actions);
        for action in actions.map(|action| &action.name) {
            queries.extend(["it", "other"].map(|id| Query::Preview(format!("{action} {id}"))));
            queries.extend(self.squares.iter().map(|at| Query::Preview(format!("{action} {},{}", at.x, at.y))));
        }
        let offers = update.decision.iter().flat_map(|decision| &decision.options);
        queries.extend(offers.filter(|offer| offer.at.is_none()).map(|offer| Query::Preview(offer.id.clone())));
        for id in self.things.sample(random, 2).map(String::as_str).chain(["it"]) {
            queries.extend([Query::Sheet(id.to_owned()), Query::Menu(id.to_owned())]);
        }
        let click = |at: &Square| {
            Query::Click(Pointer { at: *at, thing: Some("it".into()), aiming: Aiming::Nothing, aloud: true })
        };
        queries.extend(self.squares.iter().map(click));
        queries
    }

    fn command(&self, update: &Update, random: &mut Pcg32) -> Option<Command> {
        let decision = update.decision.as_ref()?;
        let (thing, square) = (self.things.choose(random)?, *self.squares.choose(random)?);
        let action = decision.actions.choose(random).map_or("attack", |action| &action.name);
        let doer = decision.actor.clone().unwrap_or_default();
        Some(match random.random_range(0..12) {
            0 => Command::Choose(format!("{action} {thing}")),
            1 => Command::Do { doer, walk: None, option: format!("{action} {thing}") },
            2 => Command::Walk(square),
            3 => Command::Undo,
            4 => Command::Choose("search".into()),
            5 => Command::Do { doer, walk: None, option: "search chest".into() },
            // An action first, or nearly every choice would be one of the many moves.
            _ => {
                let by_action: Vec<_> = decision.options.chunk_by(|a, b| a.action == b.action).collect();
                Command::Choose(by_action.choose(random)?.choose(random)?.id.clone())
            }
        })
    }
}

/// Plays both until `is_out` says that the secret is. Gives how many commands they agreed through, or how they differ.
fn compare(
    mut pair: [Watched; 2],
    of_note: &[Square],
    seed: u64,
    is_out: impl Fn(&Watched) -> bool,
) -> Result<usize, String> {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut given = Vec::new();
    let mut results = [Ok(()), Ok(())];
    while given.len() < COMMANDS && !pair.iter().any(&is_out) {
        let updates = pair.each_mut().map(|one| one.table.update(one.player));
        let guesses = Guesses::new(&updates[0], of_note, &mut random);
        let queries = guesses.queries(&updates[0], &mut random);
        let mut told = pair.each_mut().map(|one| one.told(&queries));
        for ((told, update), result) in told.iter_mut().zip(&updates).zip(&results) {
            told.extend([json!(update).to_string(), format!("{result:?}")]);
        }
        if let Some((one, other)) = told[0].iter().zip(&told[1]).find(|(one, other)| one != other) {
            let at = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count().saturating_sub(150);
            let part = |text: &String| text.chars().skip(at).take(400).collect::<String>();
            return Err(format!("after {given:?}:\n{}\n{}", part(one), part(other)));
        }
        let Some(command) = guesses.command(&updates[0], &mut random) else { break };
        results = pair.each_mut().map(|one| {
            let result = one.table.submit(one.player, command.clone(), Some(updates[0].revision));
            play_on(&mut one.table);
            result
        });
        given.push(command);
    }
    Ok(given.len())
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DELVEKIT_SEEDS").map_or(2, |seeds| seeds.parse().unwrap())
}

/// For each difference, how the games came out: half of them with a fight on. `holding` is whose bytes are compared.
fn small_dungeons(rules: &str, monster: &str, holding: Holding) -> Vec<(&'static str, Vec<Result<usize, String>>)> {
    let of_note = [[4, 1], [3, 1], [6, 4], [6, 3], [3, 4], [8, 3], [11, 1]].map(Square::from);
    let compared = |edits: &[(&str, &str)], seed: u64| {
        let foe = if seed % 2 == 1 { "- { id: foe, is: MONSTER, at: [4, 2], hp: 60 }" } else { "" };
        let base = BASE.replace("#FOE", foe);
        let changed = edits.iter().fold(base.clone(), |text, (old, new)| text.replacen(old, new, 1));
        assert_ne!(base, changed);
        let [base, changed] = [base, changed].map(|text| text.replace("MONSTER", monster));
        let files = [
            ("dungeons/a.yaml", &*base),
            ("dungeons/b.yaml", &*changed),
            ("content/all.yaml", CONTENT),
            ("init.lua", CARELESS_RULE),
        ];
        let named = files.map(|(path, text)| {
            (path, if path.starts_with("dungeons") { format!("name: Room\n{text}") } else { text.to_owned() })
        });
        let room = Room::of_files(rules, &named.each_ref().map(|(path, text)| (*path, text.as_str())));
        let pair = ["a", "b"]
            .map(|id| Watched::new(Game::start(&room.adventure(id), seed, Seats::default()).unwrap(), holding));
        compare(pair, &of_note, seed, Watched::has_found_it)
    };
    let numbered = (0..).step_by(1000).zip(DIFFERENCES);
    numbered.map(|(first, (name, edits))| (name, seeds().map(|seed| compared(edits, first + seed)).collect())).collect()
}

fn assert_nothing_leaks(outcomes: Vec<(&str, Vec<Result<usize, String>>)>) {
    let leaks = outcomes.iter().flat_map(|(name, games)| {
        games.iter().filter_map(move |game| Some(format!("{name}, {}", game.as_ref().err()?)))
    });
    assert_eq!(leaks.collect::<Vec<_>>().join("\n\n"), "", "the player is told different things");
    let (games, commands) = outcomes
        .iter()
        .flat_map(|(_, games)| games.iter().flatten())
        .fold((0, 0), |(games, all), count| (games + 1, all + count));
    assert!(
        commands > games * COMMANDS / 2,
        "the secrets came out too soon to show much: {commands} commands in {games} games"
    );
}

#[test]
fn in_the_basic_game() {
    assert_nothing_leaks(small_dungeons("basic-game", "basic-game:goblin-warrior", Holding::Party));
}

#[test]
fn under_the_overlay() {
    assert_nothing_leaks(small_dungeons("basic-game, homebrew-counters", "basic-game:goblin-warrior", Holding::Party));
}

#[test]
fn in_dungeon_squad() {
    assert_nothing_leaks(small_dungeons("dungeon-squad", "dungeon-squad:goblin", Holding::Party));
}

/// The referee's updates pass no filter, so they are what a player's would be if it were broken.
#[test]
fn without_the_filter_the_same_comparison_finds_every_difference() {
    for (name, games) in small_dungeons("basic-game", "basic-game:goblin-warrior", Holding::Referee) {
        assert!(games.iter().all(Result::is_err), "{name}");
    }
}

#[test]
fn in_every_shipped_dungeon() {
    let library = Library::new(delvekit_mods::FILES);
    let outcomes = library.dungeons().into_iter().zip(0..).map(|(listing, number)| {
        let adventure = Adventure::load(&library, &Request::new(&listing.target)).unwrap();
        let compared = |seed: u64| {
            let mut pair = [(); 2]
                .map(|()| Watched::new(Game::start(&adventure, seed, Seats::default()).unwrap(), Holding::Party));
            let view = pair[0].table.game().view(Seat::Heroes);
            let floor: Vec<Square> =
                view.ground.iter().filter(|ground| !ground.blocks).map(|ground| ground.at).collect();
            let at = *floor.choose(&mut Pcg32::seed_from_u64(seed))?;
            // Both run a line, so that both have a change to undo.
            let trap = format!("game.spawn({{ is = 'core:trap', id = 'it', find = 99 }}, {{ {}, {} }})", at.x, at.y);
            let wound = "for _, thing in ipairs(game.things('monster')) do
              if not game.creatures('heroes')[1]:knows(thing) then thing:set('name', 'Gorg') end
            end";
            for (one, code) in pair.iter_mut().zip([String::new(), format!("{trap} {wound}")]) {
                one.table.amend(|game| evaluate(game, "core", &format!("storage.ran = true {code}")))?.ok()?;
            }
            let is_out = |one: &Watched| {
                one.has_found_it()
                    || one.table.story(one.player).iter().any(|event| event.text.contains("Gorg"))
                    || one.table.game().view(Seat::Heroes).things.iter().any(|token| token.name == "Gorg")
            };
            Some(compare(pair, &[at], seed, is_out).map_err(|leak| format!("{}: {leak}", listing.target)))
        };
        ("a trap, and other names", seeds().step_by(2).filter_map(|seed| compared(1000 * number + seed)).collect())
    });
    assert_nothing_leaks(outcomes.collect());
}
