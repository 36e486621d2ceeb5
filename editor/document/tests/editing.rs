//! The editor's model: edits of real files, saved and undone.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

use std::path::{Path, PathBuf};

use delvekit_document::{
    Blueprint, Body, Catalogue, Clip, DungeonEdit, Earlier, Item, Motion, Project, Resolution, Section, Selection,
};
use delvekit_engine::{Edge, Game, Library, Rect, Request, Seat, Seats, Square};
use delvekit_game::game::evaluate;
use delvekit_game::pack::Yaml;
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

struct TestDir {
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

impl TestDir {
    fn with(text: &str) -> TestDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("dungeons")).unwrap();
        std::fs::write(folder.path().join("pack.yaml"), "id: mine\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n")
            .unwrap();
        std::fs::write(folder.path().join(PATH), text).unwrap();
        let project = Project::open(folder.path()).unwrap();
        let (catalogue, _) = project.snapshot(&library(), &Request::default()).review().catalogue(PATH);
        TestDir { folder, project, catalogue }
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join(PATH)
    }

    fn blueprint(&mut self) -> Blueprint {
        Blueprint::of(&self.catalogue, self.project.body(PATH).root().unwrap(), None)
    }

    fn edit(&mut self, selection: Selection, change: impl FnOnce(&mut DungeonEdit, &Blueprint, &Catalogue)) {
        let blueprint = self.blueprint();
        let mut edit = DungeonEdit::new(&self.catalogue, &blueprint, selection);
        change(&mut edit, &blueprint, &self.catalogue);
        let file = self.project.rewritten(PATH, |_| edit.root).unwrap();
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
    let mut dir = TestDir::with(HALL);
    let gate = Item::new(Section::Things, 1);
    dir.edit(Selection::default(), |edit, blueprint, _| {
        edit.set(gate, blueprint.value(gate).with("id", "portcullis".into()))
    });
    assert_eq!(dir.saved(), HALL.replace("gate", "portcullis"));
}

#[test]
fn a_moved_thing_keeps_the_id_that_it_had() {
    let mut dir = TestDir::with(HALL);
    dir.edit(things(&[2]), |edit, _, _| edit.shift(Motion::shift((-1, 0))));
    assert_eq!(
        dir.saved(),
        HALL.replace("{ is: core:chest, at: [6, 3] }", "{ id: chest-6-3, is: core:chest, at: [5, 3] }")
    );
}

#[test]
fn a_thing_of_the_legend_leaves_the_map_when_it_is_moved() {
    let mut dir = TestDir::with(HALL);
    dir.edit(Selection::of([Item::new(Section::Drawn, 0)]), |edit, _, _| edit.shift(Motion::shift((1, 0))));
    let listed = "# unnamed\n  - { id: goblin-warrior-2-2, is: basic-game:goblin-warrior, at: [3, 2] }\n";
    assert_eq!(dir.saved(), HALL.replace("#.g.", "#...").replace("# unnamed\n", listed));
}

#[test]
fn a_copied_group_has_triggers_and_flags_of_its_own() {
    let mut dir = TestDir::with(HALL);
    dir.edit(things(&[0, 1]), |edit, _, _| edit.paste(&edit.copy(), (0, 1)));
    let triggers: Vec<String> = dir.blueprint().root.get("triggers").items().skip(2).map(Yaml::to_string).collect();
    assert_eq!(
        triggers,
        [
            "{ id: pull-2, when: { used: lever-2 }, run: [{ open: gate-2 }, { flag: pulled-2 }] }",
            "{ when: { opened: gate-2 }, if: [{ flag: pulled-2 }], run: [{ finish: victory }] }"
        ]
    );
    assert_eq!(dir.problems(), [""; 0]);
}

#[test]
fn the_map_grows_up_and_left_and_squares_keep_their_numbers() {
    let mut dir = TestDir::with(HALL);
    dir.edit(Selection::default(), |edit, _, _| edit.paint(&[at(0, 1), at(-1, 1)], "floor".into()));
    let grown = "origin: [-2, 0]\nmap: |\n  ##########\n  #........#\n  ###.g....#\n    #......#\n    ########\n";
    let saved = dir.saved();
    assert!(saved.contains(grown), "{saved}");
    assert_eq!(dir.problems(), [""; 0]);
}

#[test]
fn ground_under_a_tile_comes_back_when_it_leaves() {
    let corridor = "origin: [20, 3]\nmap: |\n  ############\n  ..~~........\n  ############\nwalls: [{ at: [22, 4], edge: west }]\n";
    let hall = format!(
        "tiles: [{{ is: basic-game:4a, at: [0, 0] }}]\n{corridor}things: [{{ id: box, is: core:chest, at: [21, 4] }}]\n"
    );
    let mut dir = TestDir::with(&hall);
    for by in [(17, 0), (1, 1), (-18, -1)] {
        dir.edit(Selection::of([Item::new(Section::Tiles, 0)]), |edit, _, _| edit.shift(Motion::shift(by)));
        assert_eq!(dir.saved().contains("under"), by != (-18, -1), "{}", dir.saved());
    }
    assert_eq!(dir.saved(), hall);
}

#[test]
fn a_turned_tile_takes_along_what_is_on_it() {
    let mut dir = TestDir::with(
        "tiles: [{ is: basic-game:4a, at: [0, 0] }]\nthings: [{ id: a, is: core:door, at: [1, 2], edge: north }]\n",
    );
    let tile = Selection::of([Item::new(Section::Tiles, 0)]);
    dir.edit(tile.clone(), |edit, blueprint, _| edit.shift(Motion::turn(tile.bounds(blueprint).unwrap())));
    // The tile is 12 by 10, so row 2 from the top becomes column 2 from the right of 10.
    assert_eq!(
        dir.saved(),
        "tiles: [{ is: basic-game:4a, at: [0, 0], turn: 90 }]\nthings: [{ id: a, is: core:door, at: [7, 1], edge: east }]\n"
    );
}

#[test]
fn unknown_things_survive_an_edit_while_their_pack_is_absent() {
    let text = HALL
        .replace("name: Hall", "requires: [gone]\nweather: wet")
        .replace("core:chest", "gone:casket")
        .replace("- finish:", "- gloat:");
    let mut dir = TestDir::with(&text);
    assert!(dir.catalogue.entry("core:lever").is_some());
    dir.edit(things(&[0]), |edit, _, _| edit.shift(Motion::shift((-1, 0))));
    assert_eq!(dir.saved(), text.replace("[4, 1]", "[3, 1]"));
}

#[test]
fn a_key_behind_its_own_door_is_named() {
    let text = "map: |\n  .....\nparty: [[0, 0]]\nvictory: all-defeated\nthings:\n  - { id: way, is: core:door, at: [2, 0], lock: { key: core:key } }\n  - { is: core:key, at: [4, 0] }\n";
    let expected = "`way` opens only with the key `core:key`, which lies behind it or is otherwise out of reach";
    assert!(TestDir::with(text).problems().iter().any(|message| message == expected));
    assert_eq!(TestDir::with(&text.replace("[4, 0]", "[1, 0]")).problems(), [""; 0]);
}

#[test]
fn every_kit_checks_clean_once_it_is_put_down() {
    let room = format!("map: |\n{}party: [[0, 0]]\nvictory: all-defeated\n", "  ....................\n".repeat(12));
    let mut dir = TestDir::with(&room);
    for index in 0..Clip::kits(&dir.catalogue).len() {
        // Twice, so that the second has to be given names of its own.
        for by in [(2, 2), (12, 6)] {
            dir.edit(Selection::default(), |edit, _, catalogue| edit.paste(&Clip::kits(catalogue)[index], by));
        }
        assert_eq!(dir.problems(), [""; 0], "{}", Clip::kits(&dir.catalogue)[index].name());
        (0..2).for_each(|_| drop(dir.project.travel(true).unwrap()));
    }
}

/// A game on an open floor, with a hero at [0, 1] and a kit's own [0, 0] at [1, 0].
fn game_with(kit: &str) -> Game {
    let mut dir = TestDir::with(&format!("map: |\n{}party: [[0, 1]]\n", "  ......\n".repeat(4)));
    let kit = Clip::kits(&dir.catalogue).iter().find(|one| one.name() == kit).unwrap().clone();
    dir.edit(Selection::default(), |edit, _, _| edit.paste(&kit, (1, 0)));
    let adventure = dir.project.snapshot(&library(), &Request::default()).review().adventure(PATH).unwrap();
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
    for (amount, standing) in [(9, "Warlord"), (1, "The Risen")] {
        evaluate(&mut game, "mine", &format!("game.damage({{ target = game.thing('warlord'), amount = {amount} }})"))
            .unwrap();
        assert_eq!(game.view(Seat::Referee).things.last().unwrap().name, standing);
    }
}

#[test]
fn a_copy_of_each_shipped_dungeon_checks_clean_and_keeps_its_comments() {
    for listing in
        library().dungeons().into_iter().filter(|listing| listing.target.starts_with("basic-game") && !listing.campaign)
    {
        let mut dir = TestDir::with(HALL);
        let files = dir.project.copy_dungeon(&library(), &dir.catalogue, &listing.target).unwrap();
        let (path, Body::Yaml(copy)) = files[0].clone() else { panic!("the dungeon comes first") };
        dir.project.apply(("Copy", None), files);
        assert_eq!(dir.problems(), [""; 0], "{path}");
        let original = delvekit_mods::FILES.iter().find(|(known, _)| *known == format!("basic-game/{path}")).unwrap().1;
        let comments = |text: &str| text.lines().filter(|line| line.trim_start().starts_with("# ")).count();
        assert_eq!(comments(&copy.text().unwrap()), comments(&String::from_utf8_lossy(original)));
    }
}

#[test]
fn a_copy_keeps_the_packs_that_its_dungeon_requires_in_a_list() {
    let (mut dir, theirs) = (TestDir::with(HALL), TestDir::with(&format!("{HALL}requires: [homebrew-counters]\n")));
    let manifest = "id: theirs\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n";
    std::fs::write(theirs.folder.path().join("pack.yaml"), manifest).unwrap();
    let library = library().folder(theirs.folder.path());
    let files = dir.project.copy_dungeon(&library, &dir.catalogue, "theirs:hall").unwrap();
    let Body::Yaml(copy) = &files[0].1 else { panic!("the dungeon comes first") };
    let required = Vec::from_iter(copy.root.get("requires").entries().into_iter().map(|(pack, _)| pack));
    assert_eq!(required, ["homebrew-counters", "theirs"]);
}

fn in_conflict(theirs: &str) -> TestDir {
    let mut dir = TestDir::with(HALL);
    dir.edit(things(&[0]), |edit, _, _| edit.shift(Motion::shift((-1, 0))));
    std::fs::write(dir.file(), theirs).unwrap();
    assert_eq!(dir.project.save(&Earlier::of(None, dir.project.root())), Ok(false));
    assert_eq!(std::fs::read_to_string(dir.file()).unwrap(), theirs);
    dir
}

#[test]
fn a_file_that_changes_under_edits_is_never_overwritten_unasked() {
    let (mine, theirs) = (HALL.replace("[4, 1]", "[3, 1]"), HALL.replace("name: Hall", "name: Hull"));
    let both = mine.replace("name: Hall", "name: Hull");
    for (resolution, result, undone) in
        [(Resolution::Mine, &mine, &theirs), (Resolution::Theirs, &theirs, &mine), (Resolution::Both, &both, &theirs)]
    {
        let mut dir = in_conflict(&theirs);
        dir.project.resolve(PATH, resolution);
        assert_eq!(&dir.saved(), result);
        dir.project.travel(true);
        assert_eq!(&dir.saved(), undone);
    }
    assert_eq!(in_conflict(&HALL.replace("[4, 1]", "[2, 1]")).project.merged(PATH), None);
}

#[test]
fn a_save_that_fails_keeps_the_edits() {
    let mut dir = TestDir::with(HALL);
    let blocked = dir.project.rewritten("pack.yaml/below.yaml", |_| Yaml::map([("name", "No".into())])).unwrap();
    dir.project.apply(("Edit", None), vec![blocked]);
    assert!(
        dir.project
            .save(&Earlier::of(None, dir.project.root()))
            .unwrap_err()
            .message
            .starts_with("cannot write this file")
    );
    assert_eq!(dir.project.unsaved().count(), 1);
}

/// One of the editor's edits, chosen by a number, on whatever is at hand.
fn any_edit(
    edit: &mut DungeonEdit,
    blueprint: &Blueprint,
    catalogue: &Catalogue,
    (which, pick, a, b): (u8, usize, Square, Square),
) {
    let (area, by) = (Rect::spanning(a, b), (b.x - a.x, b.y - a.y));
    let all: Vec<Item> =
        blueprint.everything().into_iter().chain(blueprint.spots.iter().map(|spot| spot.item)).collect();
    let item = all.get(pick % all.len().max(1)).copied();
    edit.selection =
        if pick % 3 == 0 { Selection { area: Some(area), ..Selection::default() } } else { Selection::of(item) };
    let terrain = ["floor", "wall", "core:moss", "basic-game:cold-water"][pick % 4].into();
    match which {
        0 => edit.paint(&area.squares().collect::<Vec<_>>(), terrain),
        1 => edit.fill(a, terrain),
        2 => edit.erase(&area.squares().collect::<Vec<_>>()),
        3 => edit.build_walls(area.squares().take(4).map(|square| (square, Edge::ALL[pick % 4]))),
        4 => edit.paste(&any_of(Clip::tiles(catalogue), pick), by),
        5 => edit.paste(&any_of(Clip::kits(catalogue), pick).moved(catalogue, Motion::turn(area)), by),
        6 => edit.paste(&Clip::thing(catalogue, "core:chest"), by),
        7 => edit.paste(&Clip::parse(catalogue, &edit.copy().text()).unwrap_or(Clip::starts(catalogue, 2)), by),
        8 => edit.shift(Motion::shift(by)),
        9 => edit.shift(Motion::turn(area)),
        10 => edit.delete(),
        11 => edit.cut(),
        12 => edit.add_region(area, item.filter(|item| item.section == Section::Regions)),
        _ => {
            let named = item
                .map(Item::whole)
                .filter(|item| blueprint.value(*item).is_map() && item.section != Section::Regions);
            named
                .into_iter()
                .for_each(|item| edit.set(item, blueprint.value(item).with("id", Yaml::text(format!("n{pick}")))));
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
        let mut dir = TestDir::with(&texts[which % texts.len()]);
        let mut states = vec![dir.saved()];
        for (which, pick, a, b) in edits {
            dir.edit(Selection::default(), |edit, blueprint, catalogue| any_edit(edit, blueprint, catalogue, (which, pick, at(a.0, a.1), at(b.0, b.1))));
            if dir.project.unsaved().count() > 0 {
                states.push(dir.saved());
                prop_assert_eq!(Yaml::parse(&states[states.len() - 1]).unwrap(), dir.blueprint().root);
            }
        }
        for earlier in states.iter().rev().skip(1) {
            dir.project.travel(true);
            prop_assert_eq!(&dir.saved(), earlier);
        }
        prop_assert_eq!(&dir.saved(), &texts[which % texts.len()]);
        while dir.project.travel(false).is_some() {}
        prop_assert_eq!(&dir.saved(), &states[states.len() - 1]);
    }
}

fn any_of(mut clips: Vec<Clip>, pick: usize) -> Clip {
    clips.swap_remove(pick % clips.len())
}
