//! The editor's model: edits of real files, saved and undone.

use std::path::{Path, PathBuf};

use delvekit_engine::edit::{
    Body, Catalogue, Clip, Earlier, Item, Motion, Plan, Project, Resolution, Section, Selection, Sketch, Yaml, evaluate,
};
use delvekit_engine::{Edge, Game, Library, Rect, Request, Seat, Seats, Square};
use proptest::prelude::*;

const PATH: &str = "dungeons/hall.yaml";
const HALL: &str = "\
# The hall.
name: Hall
map: |
  ########
  #......#
  #.g....#
  #......#
  ########
legend:
  g: basic-game:goblin-warrior # on guard
party: [[1, 1]]
things:
  # Levers.
  - { id: lever, is: core:lever, at: [4, 1] }
  - { id: gate, is: core:door, at: [5, 2], sealed: true }
  - { is: core:chest, at: [6, 3] } # unnamed
triggers:
  - id: pull
    when: { used: lever }
    run: [open: gate, flag: pulled]
  - when: { opened: gate }
    if: [flag: pulled]
    run:
      - finish: victory
";

struct Desk {
    folder: tempfile::TempDir,
    project: Project,
    catalogue: Catalogue,
}

fn library() -> Library {
    Library::new(delvekit_mods::FILES)
}

fn at(x: i32, y: i32) -> Square {
    Square::new(x, y)
}

impl Desk {
    fn with(text: &str) -> Desk {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("dungeons")).unwrap();
        std::fs::write(folder.path().join("pack.yaml"), "id: mine\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n")
            .unwrap();
        std::fs::write(folder.path().join(PATH), text).unwrap();
        let project = Project::open(folder.path()).unwrap();
        let (catalogue, _) = project.snapshot(&library(), &Request::default()).review().catalogue(PATH);
        Desk { folder, project, catalogue }
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join(PATH)
    }

    fn plan(&mut self) -> Plan {
        Plan::of(&self.catalogue, self.project.body(PATH).root().unwrap(), None)
    }

    fn edit(&mut self, selection: Selection, change: impl FnOnce(&mut Sketch, &Plan, &Catalogue)) {
        let plan = self.plan();
        let mut sketch = Sketch::new(&self.catalogue, &plan, selection);
        change(&mut sketch, &plan, &self.catalogue);
        let file = self.project.rewritten(PATH, |_| sketch.root).unwrap();
        self.project.apply(("Edit", None), vec![file]);
    }

    fn saved(&mut self) -> String {
        self.project.save(&Earlier::of(None, self.project.root())).unwrap();
        std::fs::read_to_string(self.file()).unwrap()
    }

    fn problems(&self) -> Vec<String> {
        let findings = self.project.snapshot(&library(), &Request::default()).review().findings();
        findings.into_iter().map(|finding| finding.problem.message).collect()
    }
}

fn things(places: &[usize]) -> Selection {
    Selection::of(places.iter().map(|index| Item::new(Section::Things, *index)))
}

#[test]
fn renaming_an_id_changes_it_and_what_refers_to_it_and_nothing_else() {
    let mut desk = Desk::with(HALL);
    let gate = Item::new(Section::Things, 1);
    desk.edit(Selection::default(), |sketch, plan, _| {
        sketch.set(gate, plan.value(gate).with("id", "portcullis".into()))
    });
    assert_eq!(desk.saved(), HALL.replace("gate", "portcullis"));
}

#[test]
fn a_moved_thing_keeps_the_id_that_it_had() {
    let mut desk = Desk::with(HALL);
    desk.edit(things(&[2]), |sketch, _, _| sketch.shift(Motion::shift((-1, 0))));
    assert_eq!(
        desk.saved(),
        HALL.replace("{ is: core:chest, at: [6, 3] }", "{ id: chest-6-3, is: core:chest, at: [5, 3] }")
    );
}

#[test]
fn a_thing_of_the_legend_leaves_the_map_when_it_is_moved() {
    let mut desk = Desk::with(HALL);
    desk.edit(Selection::of([Item::new(Section::Drawn, 0)]), |sketch, _, _| sketch.shift(Motion::shift((1, 0))));
    let listed = "# unnamed\n  - { id: goblin-warrior-2-2, is: basic-game:goblin-warrior, at: [3, 2] }\n";
    assert_eq!(desk.saved(), HALL.replace("#.g.", "#...").replace("# unnamed\n", listed));
}

#[test]
fn a_copied_group_has_triggers_and_flags_of_its_own() {
    let mut desk = Desk::with(HALL);
    desk.edit(things(&[0, 1]), |sketch, _, _| sketch.paste(&sketch.copy(), (0, 1)));
    let triggers: Vec<String> = desk.plan().root.get("triggers").items().skip(2).map(Yaml::to_string).collect();
    assert_eq!(
        triggers,
        [
            "{ id: pull-2, when: { used: lever-2 }, run: [{ open: gate-2 }, { flag: pulled-2 }] }",
            "{ when: { opened: gate-2 }, if: [{ flag: pulled-2 }], run: [{ finish: victory }] }"
        ]
    );
    assert_eq!(desk.problems(), [""; 0]);
}

#[test]
fn the_map_grows_up_and_left_and_squares_keep_their_numbers() {
    let mut desk = Desk::with(HALL);
    desk.edit(Selection::default(), |sketch, _, _| sketch.paint(&[at(0, 1), at(-1, 1)], "floor".into()));
    let grown = "origin: [-2, 0]\nmap: |\n  ##########\n  #........#\n  ###.g....#\n    #......#\n    ########\n";
    let saved = desk.saved();
    assert!(saved.contains(grown), "{saved}");
    assert_eq!(desk.problems(), [""; 0]);
}

#[test]
fn ground_under_a_tile_comes_back_when_it_leaves() {
    let corridor = "origin: [20, 3]\nmap: |\n  ############\n  ..~~........\n  ############\nwalls: [{ at: [22, 4], edge: west }]\n";
    let hall = format!(
        "tiles: [{{ is: basic-game:4a, at: [0, 0] }}]\n{corridor}things: [{{ id: box, is: core:chest, at: [21, 4] }}]\n"
    );
    let mut desk = Desk::with(&hall);
    for by in [(17, 0), (1, 1), (-18, -1)] {
        desk.edit(Selection::of([Item::new(Section::Tiles, 0)]), |sketch, _, _| sketch.shift(Motion::shift(by)));
        assert_eq!(desk.saved().contains("under"), by != (-18, -1), "{}", desk.saved());
    }
    assert_eq!(desk.saved(), hall);
}

#[test]
fn a_turned_tile_takes_along_what_is_on_it() {
    let mut desk = Desk::with(
        "tiles: [{ is: basic-game:4a, at: [0, 0] }]\nthings: [{ id: a, is: core:door, at: [1, 2], edge: north }]\n",
    );
    let tile = Selection::of([Item::new(Section::Tiles, 0)]);
    desk.edit(tile.clone(), |sketch, plan, _| sketch.shift(Motion::turn(tile.bounds(plan).unwrap())));
    // The tile is 12 by 10, so row 2 from the top becomes column 2 from the right of 10.
    assert_eq!(
        desk.saved(),
        "tiles: [{ is: basic-game:4a, at: [0, 0], turn: 90 }]\nthings: [{ id: a, is: core:door, at: [7, 1], edge: east }]\n"
    );
}

#[test]
fn unknown_things_survive_an_edit_while_their_pack_is_absent() {
    let text = HALL
        .replace("name: Hall", "requires: [gone]\nweather: wet")
        .replace("core:chest", "gone:casket")
        .replace("- finish:", "- gloat:");
    let mut desk = Desk::with(&text);
    assert!(desk.catalogue.entry("core:lever").is_some());
    desk.edit(things(&[0]), |sketch, _, _| sketch.shift(Motion::shift((-1, 0))));
    assert_eq!(desk.saved(), text.replace("[4, 1]", "[3, 1]"));
}

#[test]
fn a_key_behind_its_own_door_is_named() {
    let text = "map: |\n  .....\nparty: [[0, 0]]\nvictory: all-defeated\nthings:\n  - { id: way, is: core:door, at: [2, 0], lock: { key: core:key } }\n  - { is: core:key, at: [4, 0] }\n";
    let expected = "`way` opens only with the key `core:key`, which lies behind it or is otherwise out of reach";
    assert!(Desk::with(text).problems().iter().any(|message| message == expected));
    assert_eq!(Desk::with(&text.replace("[4, 0]", "[1, 0]")).problems(), [""; 0]);
}

#[test]
fn every_kit_checks_clean_once_it_is_put_down() {
    let room = format!("map: |\n{}party: [[0, 0]]\nvictory: all-defeated\n", "  ....................\n".repeat(12));
    let mut desk = Desk::with(&room);
    for index in 0..desk.catalogue.kits.len() {
        // Twice, so that the second has to be given names of its own.
        for by in [(2, 2), (12, 6)] {
            desk.edit(Selection::default(), |sketch, _, catalogue| sketch.paste(&catalogue.kits[index], by));
        }
        assert_eq!(desk.problems(), [""; 0], "{}", desk.catalogue.kits[index].name());
        (0..2).for_each(|_| drop(desk.project.travel(true).unwrap()));
    }
}

/// A game on an open floor, with a hero at [0, 1] and a kit's own [0, 0] at [1, 0].
fn game_with(kit: &str) -> Game {
    let mut desk = Desk::with(&format!("map: |\n{}party: [[0, 1]]\n", "  ......\n".repeat(4)));
    let kit = desk.catalogue.kits.iter().find(|one| one.name() == kit).unwrap().clone();
    desk.edit(Selection::default(), |sketch, _, _| sketch.paste(&kit, (1, 0)));
    let adventure = desk.project.snapshot(&library(), &Request::default()).review().adventure(PATH).unwrap();
    Game::start(&adventure, 1, Seats::default()).unwrap()
}

fn choose(game: &mut Game, label: &str) {
    let options = game.decision().unwrap().options;
    let option = options.iter().find(|option| option.label.starts_with(label));
    game.choose(&option.unwrap_or_else(|| panic!("no {label} in {options:?}")).id).unwrap();
    game.advance().unwrap();
}

#[test]
fn the_flood_takes_three_rounds() {
    let mut game = game_with("Flood lever");
    let wet =
        |game: &Game| game.view(Seat::Referee).ground.iter().filter(|ground| ground.name == "Shallow water").count();
    let flooded = ["Pull", "End turn", "End turn"].map(|label| {
        choose(&mut game, label);
        wet(&game)
    });
    assert_eq!(flooded, [3, 6, 9]);
}

#[test]
fn the_guard_takes_a_bribe_and_the_boss_has_a_second_phase() {
    let mut game = game_with("Bribable guard");
    evaluate(&mut game, "mine", "game.current():set('gold', 25)").unwrap();
    ["Talk", "Pay 20"].into_iter().for_each(|label| choose(&mut game, label));
    assert_eq!(
        evaluate(&mut game, "mine", "game.thing('cam').stats.gold, game.thing('guard').stats.overcome").unwrap(),
        ["5, \"surrendered\""]
    );

    let mut game = game_with("Two-phase boss");
    for (amount, standing) in [(9, "warlord"), (1, "risen-warlord")] {
        evaluate(&mut game, "mine", &format!("game.damage({{ target = game.thing('warlord'), amount = {amount} }})"))
            .unwrap();
        assert_eq!(game.view(Seat::Referee).things.last().unwrap().id, standing);
    }
}

#[test]
fn a_copy_of_each_shipped_dungeon_checks_clean_and_keeps_its_comments() {
    for listing in
        library().dungeons().into_iter().filter(|listing| listing.target.starts_with("basic-game") && !listing.campaign)
    {
        let mut desk = Desk::with(HALL);
        let files = desk.project.copy_dungeon(&library(), &desk.catalogue, &listing.target).unwrap();
        let (path, Body::Yaml(copy)) = files[0].clone() else { panic!("the dungeon comes first") };
        desk.project.apply(("Copy", None), files);
        assert_eq!(desk.problems(), [""; 0], "{path}");
        let original = delvekit_mods::FILES.iter().find(|(known, _)| *known == format!("basic-game/{path}")).unwrap().1;
        let comments = |text: &str| text.lines().filter(|line| line.trim_start().starts_with("# ")).count();
        assert_eq!(comments(&copy.text().unwrap()), comments(&String::from_utf8_lossy(original)));
    }
}

fn in_conflict(theirs: &str) -> Desk {
    let mut desk = Desk::with(HALL);
    desk.edit(things(&[0]), |sketch, _, _| sketch.shift(Motion::shift((-1, 0))));
    std::fs::write(desk.file(), theirs).unwrap();
    assert_eq!(desk.project.save(&Earlier::of(None, desk.project.root())), Ok(false));
    assert_eq!(std::fs::read_to_string(desk.file()).unwrap(), theirs);
    desk
}

#[test]
fn a_file_that_changes_under_edits_is_never_overwritten_unasked() {
    let (mine, theirs) = (HALL.replace("[4, 1]", "[3, 1]"), HALL.replace("name: Hall", "name: Hull"));
    let both = mine.replace("name: Hall", "name: Hull");
    for (resolution, result, undone) in
        [(Resolution::Mine, &mine, &theirs), (Resolution::Theirs, &theirs, &mine), (Resolution::Both, &both, &theirs)]
    {
        let mut desk = in_conflict(&theirs);
        desk.project.resolve(PATH, resolution);
        assert_eq!(&desk.saved(), result);
        desk.project.travel(true);
        assert_eq!(&desk.saved(), undone);
    }
    assert_eq!(in_conflict(&HALL.replace("[4, 1]", "[2, 1]")).project.merged(PATH), None);
}

#[test]
fn a_save_that_fails_keeps_the_edits() {
    let mut desk = Desk::with(HALL);
    let blocked = desk.project.rewritten("pack.yaml/below.yaml", |_| Yaml::map([("name", "No".into())])).unwrap();
    desk.project.apply(("Edit", None), vec![blocked]);
    assert!(
        desk.project
            .save(&Earlier::of(None, desk.project.root()))
            .unwrap_err()
            .message
            .starts_with("cannot write this file")
    );
    assert_eq!(desk.project.unsaved().count(), 1);
}

/// One of the editor's edits, chosen by a number, on whatever is at hand.
fn any_edit(sketch: &mut Sketch, plan: &Plan, catalogue: &Catalogue, (which, pick, a, b): (u8, usize, Square, Square)) {
    let (area, by) = (Rect::spanning(a, b), (b.x - a.x, b.y - a.y));
    let all: Vec<Item> = plan.everything().into_iter().chain(plan.spots.iter().map(|spot| spot.item)).collect();
    let item = all.get(pick % all.len().max(1)).copied();
    sketch.selection =
        if pick % 3 == 0 { Selection { area: Some(area), ..Selection::default() } } else { Selection::of(item) };
    let terrain = ["floor", "wall", "core:moss", "basic-game:cold-water"][pick % 4].into();
    match which {
        0 => sketch.paint(&area.squares().collect::<Vec<_>>(), terrain),
        1 => sketch.fill(a, terrain),
        2 => sketch.erase(&area.squares().collect::<Vec<_>>()),
        3 => sketch.build_walls(area.squares().take(4).map(|square| (square, Edge::ALL[pick % 4]))),
        4 => sketch.paste(&catalogue.tiles[pick % catalogue.tiles.len()], by),
        5 => sketch.paste(&catalogue.kits[pick % catalogue.kits.len()].moved(catalogue, Motion::turn(area)), by),
        6 => sketch.paste(&Clip::thing(catalogue, "core:chest"), by),
        7 => sketch.paste(&Clip::parse(catalogue, &sketch.copy().text()).unwrap_or(Clip::starts(catalogue, 2)), by),
        8 => sketch.shift(Motion::shift(by)),
        9 => sketch.shift(Motion::turn(area)),
        10 => sketch.delete(),
        11 => sketch.cut(),
        12 => sketch.add_region(area, item.filter(|item| item.section == Section::Regions)),
        _ => {
            let named =
                item.map(Item::whole).filter(|item| plan.value(*item).is_map() && item.section != Section::Regions);
            named
                .into_iter()
                .for_each(|item| sketch.set(item, plan.value(item).with("id", Yaml::text(format!("n{pick}")))));
        }
    }
}

fn shipped_dungeons() -> Vec<String> {
    let gate =
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/bone-gate/dungeons/gate.yaml"));
    let files = delvekit_mods::FILES.iter().filter(|(path, _)| path.contains("/dungeons/"));
    let texts = files.map(|(_, bytes)| {
        String::from_utf8_lossy(bytes)
            .replace(" is: ", " is: basic-game:")
            .replace("basic-game:core:", "core:")
            .replace("basic-game:{", "{")
    });
    texts.chain(gate).chain([HALL.to_owned(), HALL.replace('\n', "\r\n"), String::new()]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_run_of_edits_undone_restores_the_file(
        which in 0..100usize,
        edits in prop::collection::vec((0..14u8, 0..999usize, (-3..20, -3..20), (-3..20, -3..20)), 1..14),
    ) {
        let texts = shipped_dungeons();
        let mut desk = Desk::with(&texts[which % texts.len()]);
        let mut states = vec![desk.saved()];
        for (which, pick, a, b) in edits {
            desk.edit(Selection::default(), |sketch, plan, catalogue| any_edit(sketch, plan, catalogue, (which, pick, at(a.0, a.1), at(b.0, b.1))));
            if desk.project.unsaved().count() > 0 {
                states.push(desk.saved());
                prop_assert_eq!(Yaml::parse(&states[states.len() - 1]).unwrap(), desk.plan().root);
            }
        }
        for earlier in states.iter().rev().skip(1) {
            desk.project.travel(true);
            prop_assert_eq!(&desk.saved(), earlier);
        }
        prop_assert_eq!(&desk.saved(), &texts[which % texts.len()]);
        while desk.project.travel(false).is_some() {}
        prop_assert_eq!(&desk.saved(), &states[states.len() - 1]);
    }
}
