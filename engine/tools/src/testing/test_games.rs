//! The games behind a test's scenes.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use delvekit_game::game::{Adventure, AdventureInternals, Game, GameInternals, Loader, Move, Packs, Request, hosting};
use delvekit_game::name::{name, qualify};
use delvekit_game::pack::{Library, LibraryInternals, Needs, Origin, Pack, Yaml};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::rules::{Choice, Player, Seat, Seats, Target};
use delvekit_game::script::Scenes;
use delvekit_game::value::Value;
use delvekit_game::world::Subject;

/// The most scenes that one test may open.
const SCENES: usize = 200;
/// A failed test tells of its last scenes, and of the last rolls of each.
const SCENES_TOLD: usize = 3;
const ROLLS_TOLD: usize = 12;

pub struct TestGames {
    pub pack: Arc<Pack>,
    library: Library,
    request: Request,
    /// Scenes that ask for the same packs and settings share one load of them.
    loaded: RefCell<BTreeMap<String, Packs>>,
    games: RefCell<Vec<Game>>,
    printed: RefCell<Vec<String>>,
}

fn briefs(problems: Problems) -> String {
    problems.0.iter().map(Problem::brief).collect::<Vec<_>>().join("; ")
}

/// An error leaves a scene as text, so the calls that led to it go into that.
fn with_calls(problem: &Problem) -> String {
    problem.stack.iter().skip(1).fold(problem.brief(), |told, call| format!("{told}, called from {call}"))
}

impl TestGames {
    pub fn new(library: &Library, request: &Request) -> Result<TestGames, Problems> {
        let pack = library.pack_index()?.named(&request.target)?;
        let (loaded, games, printed) = Default::default();
        let test_games = TestGames { pack, library: library.clone(), request: request.clone(), loaded, games, printed };
        let loaded = test_games.packs(request, None)?;
        test_games.printed.replace(loaded.content.declared.printed.iter().map(Problem::brief).collect());
        Ok(test_games)
    }

    /// The latest rolls of each scene, and the dice that were fixed and never fell.
    pub fn rolls(&self) -> Vec<String> {
        let (games, mut lines) = (self.games.borrow(), Vec::new());
        for (index, game) in games.iter().enumerate().skip(games.len().saturating_sub(SCENES_TOLD)) {
            let told =
                game.story(Seat::Referee).into_iter().filter(|event| event.roll.is_some() || event.kind == "cancel");
            let mut own: Vec<String> = told.map(|event| format!("{}{}", event.text, event.working())).collect();
            own.drain(..own.len().saturating_sub(ROLLS_TOLD));
            let unused: Vec<String> = game.inner_state().fixed_dice.borrow().iter().map(u32::to_string).collect();
            own.extend((!unused.is_empty()).then(|| format!("Fixed and never rolled: {}", unused.join(", "))));
            let scene = if games.len() > 1 { format!("Scene {}: ", index + 1) } else { String::new() };
            lines.extend(own.into_iter().map(|line| format!("{scene}{line}")));
        }
        lines
    }

    /// Clears the scenes of a finished test, and gives what it and they printed.
    pub fn strike(&self) -> Vec<String> {
        let stories = self.games.take().into_iter().flat_map(|game| game.story(Seat::Referee));
        self.printed
            .take()
            .into_iter()
            .chain(stories.filter(|event| event.kind == "print").map(|event| event.text))
            .collect()
    }

    fn packs(&self, request: &Request, dungeon: Option<&Yaml>) -> Result<Packs, Problems> {
        let mut problems = Vec::new();
        let needs = dungeon.map(|root| Needs::of(root, &mut problems)).unwrap_or_default();
        let key = format!("{request:?} {}", needs.key());
        if let Some(packs) = self.loaded.borrow().get(&key).filter(|_| problems.is_empty()) {
            return Ok(packs.clone());
        }
        let mut pack_index = self.library.pack_index()?;
        let pack = pack_index.named(&request.target)?;
        let packs = Loader::new(pack_index, pack, request).packs(&needs, &mut problems);
        problems.retain(Problem::is_error);
        let packs = packs.filter(|_| problems.is_empty()).ok_or_else(|| Problems::sorted(problems))?;
        self.loaded.borrow_mut().insert(key, packs.clone());
        Ok(packs)
    }

    fn adventure(&self, spec: &Value, at: &Origin) -> Result<Adventure, Problems> {
        let mut request = self.request.clone();
        request
            .settings
            .extend(spec.get("set").fields().iter().map(|(key, value)| (key.to_string(), value.to_string())));
        let named = spec.get("campaign").as_str().or(spec.get("dungeon").as_str());
        let Some(id) = named.map(|id| qualify(&self.pack.id, id)) else {
            let root = Yaml::from_value(&as_dungeon(spec), at);
            return Adventure::of_scene(self.packs(&request, Some(&root))?, &format!("{}:scene", self.pack.id), &root);
        };
        let mut problems = Vec::new();
        request.with.extend(
            Needs::of(&Yaml::from_value(spec, at), &mut problems).requires.iter().map(|needed| needed.id.to_string()),
        );
        let (owner, bare) = id.split_once(':').unwrap_or_default();
        if !spec.get("campaign").is_nil() {
            let own = request.target.clone();
            let target = if self.pack.id == owner { format!("{own}:{bare}") } else { id.clone() };
            return Adventure::load(&self.library, &request.at(target).with(own));
        }
        let owner = if self.pack.id == owner { self.pack.clone() } else { self.library.pack_index()?.named(owner)? };
        let missing = || Problem::new(format!("there is no dungeon `{id}`"));
        let path = owner.dungeons().find(|(known, _)| *known == bare).ok_or_else(missing)?.1;
        let root = owner.yaml(path, &mut problems).ok_or(Problems(problems))?;
        request.with.push(if self.pack.id == owner.id { request.target.clone() } else { owner.id.to_string() });
        Adventure::of_scene(self.packs(&request, Some(&root))?, &id, &root)
    }
}

/// A scene is a dungeon whose map may be indented, and whose `cast` gives each letter a thing with that letter as its id.
fn as_dungeon(spec: &Value) -> Value {
    let mut fields = spec.fields().clone();
    fields.retain(|key, _| !matches!(key.as_str(), "cast" | "set" | "seed" | "fog"));
    let Some(map) = spec.get("map").as_str() else { return Value::Map(Arc::new(fields)) };
    let rows: Vec<&str> = map.lines().skip_while(|row| row.trim().is_empty()).collect();
    let margin = rows
        .iter()
        .filter(|row| !row.trim().is_empty())
        .map(|row| row.chars().take_while(|letter| letter.is_whitespace()).count())
        .min();
    let mut drawn = String::new();
    let mut things = spec.get("things").items().to_vec();
    let mut counts = BTreeMap::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().skip(margin.unwrap_or(0)).enumerate() {
            let member = spec.get("cast").get(&letter.to_string());
            drawn.push(if member.is_nil() { letter } else { '.' });
            if !member.is_nil() {
                let count = counts.entry(letter).and_modify(|count| *count += 1).or_insert(1);
                let mut placement = if member.fields().is_empty() {
                    [(name!("is"), member.clone())].into()
                } else {
                    member.fields().clone()
                };
                placement.entry(name!("id")).or_insert(Value::text(if *count == 1 {
                    letter.to_string()
                } else {
                    format!("{letter}{count}")
                }));
                placement.insert(name!("at"), Value::Square([x as i32, y as i32].into()));
                things.push(Value::Map(Arc::new(placement)));
            }
        }
        drawn.push('\n');
    }
    fields.extend([(name!("map"), Value::text(drawn)), (name!("things"), Value::list(things))]);
    Value::Map(Arc::new(fields))
}

fn from_json(json: serde_json::Value) -> Value {
    match json {
        serde_json::Value::Null => Value::Nil,
        serde_json::Value::Bool(flag) => flag.into(),
        serde_json::Value::Number(number) => number.as_f64().into(),
        serde_json::Value::String(text) => Value::text(text),
        serde_json::Value::Array(items) => Value::list(items.into_iter().map(from_json)),
        serde_json::Value::Object(fields) => {
            Value::Map(Arc::new(fields.into_iter().map(|(key, item)| (key.as_str().into(), from_json(item))).collect()))
        }
    }
}

fn plain(data: impl serde::Serialize) -> Vec<Value> {
    vec![from_json(serde_json::to_value(data).unwrap_or_default())]
}

impl Scenes for TestGames {
    fn open(&self, spec: &Value, at: &Origin) -> Result<usize, String> {
        if self.games.borrow().len() >= SCENES {
            return Err(format!("one test may open at most {SCENES} scenes"));
        }
        let adventure = self.adventure(spec, at).map_err(briefs)?;
        let seed = spec.get("seed").as_number().unwrap_or(0.0) as u64;
        let mut game = Game::empty(&adventure, seed, Seats::new(Player::Bot, Player::Bot), true)
            .map_err(|problem| problem.brief())?;
        let drawn = spec.get("dungeon").is_nil() && spec.get("campaign").is_nil();
        game.begin(drawn && !spec.get("fog").is_true()).map_err(|problem| problem.brief())?;
        self.games.borrow_mut().push(game);
        Ok(self.games.borrow().len() - 1)
    }

    fn request(&self, scene: usize, verb: &str, arguments: &[Value]) -> Result<Vec<Value>, String> {
        let mut games = self.games.borrow_mut();
        let game = games.get_mut(scene).ok_or("this scene belongs to a test that is over; open it inside the test")?;
        let argument = |index: usize| arguments.get(index).cloned().unwrap_or_default();
        let own = Value::text(self.pack.id);
        let stepped = |game: &mut Game, chosen| game.force(chosen).map(|()| Vec::new());
        let result = match verb {
            "dice" => {
                let face = |face: &Value| {
                    face.as_number().filter(|face| *face >= 1.0 && face.fract() == 0.0).map(|face| face as u32)
                };
                let faces: Option<Vec<u32>> = arguments.iter().map(face).collect();
                game.inner_state()
                    .fixed_dice
                    .borrow_mut()
                    .extend(faces.ok_or("a fixed die is a whole number, 1 or more")?);
                Ok(Vec::new())
            }
            "answer" => {
                let ids: Vec<String> =
                    arguments.iter().map(|answer| game.inner_state().describe_option(answer).0).collect();
                game.inner_state().asking.borrow_mut().ready.extend(ids);
                Ok(Vec::new())
            }
            "choose" => {
                let action = game.inner_state().find_action(argument(0).as_str().unwrap_or_default())?;
                let listed = || {
                    Some(Target::Square(
                        [argument(1).items().first()?.as_whole()?, argument(1).items().get(1)?.as_whole()?].into(),
                    ))
                };
                let target = Target::of(&argument(1)).or_else(listed).ok_or("a target is a thing or a square")?;
                let with = Subject::of(&argument(2))
                    .or(argument(2).as_str().map(|id| Subject::Def(qualify(&self.pack.id, id).as_str().into())));
                stepped(game, Some(Move::Act(Choice { action, target, with })))
            }
            "end_turn" => stepped(game, Some(Move::EndTurn)),
            "bot" => stepped(game, None),
            "go_on" => game.go_on().map(|()| Vec::new()),
            "options" => Ok(plain(game.decision().map(|decision| decision.options).unwrap_or_default())),
            "forecast" => game.preview(argument(0).as_str().unwrap_or_default()).map(plain),
            "events" => {
                let mut told = game.take_events(if argument(0).is_true() { Seat::Referee } else { Seat::Heroes });
                told.retain(|event| event.style != delvekit_game::pack::Style::Silent);
                Ok(plain(told))
            }
            "panels" => Ok(plain(match argument(0) {
                hero @ Value::Thing(_) => {
                    let (id, viewer) = (game.inner_state().describe_option(&hero).0, Seat::Heroes.into());
                    hosting::sheet_panels(game, &id, Seat::Heroes, &viewer)
                }
                _ => game.view(Seat::Heroes).panels,
            })),
            "require" => game.remote("require", &[own, argument(0)]),
            "storage" => game.remote("stored", &[arguments.first().cloned().unwrap_or(own)]),
            _ => game.remote(verb, arguments),
        };
        result.map_err(|failure| with_calls(&failure.into_problem()))
    }

    fn print(&self, line: String) {
        let mut printed = self.printed.borrow_mut();
        if printed.len() < 1000 {
            printed.push(line);
        }
    }
}
