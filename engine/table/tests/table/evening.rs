//! What makes an evening go well: a party that keeps together, keys that stay put, odds, real dice and sounds.

use delvekit_game::game::{Adventure, Game, Request};
use delvekit_game::pack::Library;
use delvekit_game::rules::{Player, Seats};
use delvekit_table::{Aiming, Command, Holding, PlayerId, Pointer, Table};

use crate::support::{DUEL, Room, actor, choose, give, play_on, thing};
use crate::travel::{columns, corridor, walk};

const PAIR: &str = "\
map: .......
party: [{ is: basic-game:regdar, at: [0, 0], inventory: [] }, { is: basic-game:lanin, at: [2, 0] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [1, 0], hp: 100 }]
";

/// Ends turns until it is this hero's.
fn await_turn(table: &mut Table, player: PlayerId, hero: &str) {
    while actor(&table.update(player)) != Some(hero) {
        give(table, player, choose("end-turn")).unwrap();
    }
}

#[test]
fn the_party_walks_in_the_order_that_is_set_and_a_save_keeps_it() {
    let room = corridor("");
    let (mut table, player) = room.alone();
    let order = ["regdar", "dothal", "cam", "lanin"].map(String::from).to_vec();
    assert!(give(&mut table, player, Command::March(vec!["nobody".into()])).is_err());
    assert_eq!(give(&mut table, player, Command::March(order.clone())).unwrap().marching, order);
    give(&mut table, player, walk(25)).unwrap();
    assert_eq!(columns(&table), [23, 22, 25, 24]);
    let save = table.game().save();
    assert_eq!(save.replay(&room.library).unwrap().hash, table.game().hash());
    assert_eq!(save.open(&room.library).unwrap().seats().marching, order);
}

#[test]
fn whoever_leads_a_walk_into_a_fight_has_the_others_at_their_heels() {
    let foe = "things: [{ id: foe, is: basic-game:goblin-warrior, at: [29, 0], hp: 100 }]";
    let party = "party: [[3, 0], [2, 0], [1, 0], [0, 0]]";
    let room = Room::new(&format!("sight: 8\nmap: |\n  {}\n{party}\n{foe}", ".".repeat(30)), "");
    let (mut table, player) = room.alone();
    give(&mut table, player, Command::Lead("regdar".into())).unwrap();
    for _ in 0..10 {
        if table.update(player).is_exploring() {
            let ahead = thing(&table, "regdar").at.x + 7;
            give(&mut table, player, walk(ahead)).unwrap();
        }
    }
    let all = columns(&table);
    assert!(!table.update(player).is_exploring());
    assert!(all.iter().max().unwrap() - all.iter().min().unwrap() <= 4, "{all:?}");
}

#[test]
fn a_digit_takes_the_same_action_whichever_hero_is_up() {
    let (mut table, player) = Room::new(PAIR, "").alone();
    let keys = ["regdar", "lanin"].map(|hero| {
        await_turn(&mut table, player, hero);
        table.update(player).hotkeys
    });
    assert!(keys[0].contains(&"cast".into()) && keys[1].starts_with(&keys[0]), "{keys:?}");
}

#[test]
fn ending_a_turn_that_has_just_ended_by_itself_does_not_end_the_next() {
    let twins = PAIR
        .replace(".......", "...")
        .replace("is: basic-game:lanin,", "id: twin, is: basic-game:regdar, inventory: [],");
    let (mut table, player) = Room::new(&twins, "").alone();
    let order = table.update(player).view.order;
    let foe = order.iter().position(|id| id == "foe").unwrap();
    let [first, second] = [1, 2].map(|after| &*order[(foe + after) % 3]);
    await_turn(&mut table, player, first);
    assert_eq!(actor(&give(&mut table, player, choose("attack foe")).unwrap()), Some(second));
    let hash = table.game().hash();
    let refusal = give(&mut table, player, choose("end-turn")).unwrap_err().to_string();
    assert_eq!((refusal.contains("had ended by itself"), table.game().hash()), (true, hash));
    assert_eq!(actor(&give(&mut table, player, choose("end-turn")).unwrap()), Some(first));
}

#[test]
fn a_spell_that_is_saved_against_shows_the_save() {
    let (mut table, player) = Room::new(PAIR, "").alone();
    await_turn(&mut table, player, "lanin");
    let options = table.update(player).decision.unwrap().options;
    let daze = options.iter().find(|offer| offer.id.contains("daze")).unwrap();
    let preview = table.preview(player, &daze.id).unwrap();
    let save = preview.check.unwrap();
    assert!(preview.resisted && save.actor.as_deref() == Some("foe"), "{save:?}");
    assert!(daze.remark.is_some() && daze.help.is_some(), "{daze:?}");
}

#[test]
fn real_dice_are_asked_for_and_replay() {
    let room = Room::new(DUEL, "");
    let (mut table, player) = room.alone();
    let mut seats = table.game().seats();
    seats.real_dice = true;
    table.amend(|game| game.set_seats(seats));
    let mut question = |answer| give(&mut table, player, choose(answer)).unwrap().decision.unwrap().question.unwrap();
    assert!(question("attack foe").contains("d20"));
    assert!(question("=21").starts_with("It cannot show that"));
    assert!(question("18").contains("d8"));
    give(&mut table, player, choose("6")).unwrap();
    let faces = table.story(player).iter().skip_while(|event| event.actor.as_deref() != Some("regdar"));
    let faces = faces.filter_map(|event| Some(event.roll.as_ref()?.faces.clone()));
    assert_eq!(faces.take(2).collect::<Vec<_>>(), [vec![18], vec![6]]);
    assert_eq!(table.game().save().replay(&room.library).unwrap().hash, table.game().hash());
}

#[test]
fn a_foe_shows_its_figures_and_what_it_threatens() {
    let (table, player) = Room::new(&DUEL.replace(".......", &".".repeat(12)), "").alone();
    let (at, thing) = (thing(&table, "foe").at, Some("foe".into()));
    let click = table.click(player, &Pointer { at, thing, aiming: Aiming::Nothing, aloud: false });
    let figures = click.tooltip.unwrap().figures;
    assert!(figures.contains(&("Speed".into(), "6 squares".into())), "{figures:?}");
    let farthest = click.threatens[0].iter().map(|square| square.x).max();
    assert_eq!(farthest, Some(at.x + 6 + 1), "a move and a blow");
}

#[test]
fn the_narrowest_sound_of_the_latest_pack_is_played_and_a_dungeon_has_its_music() {
    let sounds = "\
sounds:
  any: { file: core:sounds/page.ogg, on: [check] }
  his: { file: core:sounds/coins.ogg, on: [check], actor: [regdar], target: [goblin-warrior], volume: 30 }
  tune: { file: core:sounds/merry.ogg }
";
    let dungeon = format!("{DUEL}music: {{ fighting: tune }}\nambience: [{{ sound: any, area: [[6, 0], [6, 0]] }}]");
    let room = Room::of_files("basic-game", &[("dungeons/room.yaml", &dungeon), ("content/sounds.yaml", sounds)]);
    let (mut table, player) = room.alone();
    let update = give(&mut table, player, choose("attack foe")).unwrap();
    assert_eq!((&*update.sounds[0].1.files[0], update.sounds[0].1.volume), ("core:sounds/coins.ogg", 30));
    assert_eq!(update.soundscape.music.unwrap().files, ["core:sounds/merry.ogg"]);
    assert_eq!(update.soundscape.ambience, []);
}

#[test]
fn a_referee_whom_the_players_overlook_is_shown_no_secret_and_can_drag_a_token() {
    let hidden = DUEL.replace("hp: 100 }", "hp: 100 }, { id: cache, is: core:chest, at: [5, 0], hidden: true }");
    let mut table = Room::new(&hidden, "").table(Seats::new(Player::Person, Player::Person));
    let [party, referee] = [Holding::Party, Holding::Referee].map(|holding| table.join(holding));
    assert!(table.drag(party, "foe", [3, 0].into()).is_none());
    let drag = table.drag(referee, "foe", [3, 0].into()).unwrap();
    assert!(give(&mut table, referee, drag).unwrap().view.thing("cache").is_some());
    assert_eq!(thing(&table, "foe").at.x, 3);
    assert!(give(&mut table, referee, Command::Overlooked(true)).unwrap().view.thing("cache").is_none());
    assert!(give(&mut table, party, Command::Undo).is_err());
}

#[test]
fn the_first_order_of_a_campaign_is_carried_out() {
    let library = Library::new(delvekit_mods::FILES);
    let adventure = Adventure::load(&library, &Request::new("basic-game")).unwrap();
    let mut table = Table::new(Game::start(&adventure, 3, Seats::default()).unwrap());
    let player = table.join(Holding::Party);
    play_on(&mut table);
    let update = table.update(player);
    let leader = actor(&update).unwrap();
    let open = Command::Do { doer: leader.into(), walk: None, option: "open north-door".into() };
    let events = give(&mut table, player, open).unwrap().events;
    let told = ["A dragon snarls", "opens"].map(|words| events.iter().position(|event| event.text.contains(words)));
    assert!(told[0].is_some() && told[0] < told[1], "{events:?}");
}

#[test]
fn a_pack_can_have_its_own_ruling_by_the_name_of_one_that_yields() {
    let room = Room::new(DUEL, "rules.ruling('wanderer', { label = 'Mine', run = function() end })");
    let mut table = room.table(Seats::new(Player::Person, Player::Person));
    let referee = table.join(Holding::Referee);
    assert!(table.update(referee).rulings.iter().any(|ruling| ruling.name == "wanderer" && ruling.label == "Mine"));
}

#[test]
fn a_monster_that_is_played_in_the_open_gives_away_no_trap_no_counter_and_no_ruling() {
    let trap = DUEL.replace("hp: 100 }", "hp: 100 }, { is: core:trap, name: SECRET, at: [3, 0], hazard: 9 }");
    let script = "rules.on('dungeon', { stage = 'start' }, function()
        for _ = 1, 12 do require('homebrew-counters.counters.box').draw('A test') end
    end)";
    let files = [("dungeons/room.yaml", &*trap.replace("at: [1, 0]", "at: [2, 0]")), ("init.lua", script)];
    let room = Room::of_files("basic-game, homebrew-counters", &files);
    let mut table = room.table(Seats::new(Player::Person, Player::Person));
    let [party, referee] = [Holding::Party, Holding::Referee].map(|holding| table.join(holding));
    while table.chooser() != Some(referee) || table.is_asking() {
        let chooser = table.chooser().unwrap_or(party);
        let answer = if table.is_asking() { "no" } else { "end-turn" };
        give(&mut table, chooser, choose(answer)).unwrap();
    }
    let drag = table.drag(referee, "regdar", [1, 0].into()).unwrap();
    give(&mut table, referee, drag).unwrap();
    let mut shown = |is_overlooked| {
        let update = give(&mut table, referee, Command::Overlooked(is_overlooked)).unwrap();
        let has_counters = update.decision.unwrap().options.iter().any(|offer| offer.id.starts_with("play-counter"));
        let has_trap = format!("{:?}", table.walks(referee)).contains("SECRET");
        [has_counters, has_trap, update.may_undo]
    };
    assert_eq!([shown(false), shown(true)], [[true; 3], [false; 3]]);
}

#[test]
fn a_hero_that_a_bot_plays_is_not_sent_to_pick_a_lock() {
    let room = corridor("things: [{ id: door, is: core:door, at: [6, 0], lock: { pick: 15 } }]");
    let picks = |cam| {
        let mut table = room.table(Seats::default().give("cam", cam));
        let player = table.join(Holding::Party);
        play_on(&mut table);
        format!("{:?}", table.thing_menu(player, "door").rows).contains("doer: \"cam\"")
    };
    assert_eq!([Player::Person, Player::Bot].map(picks), [true, false]);
}
