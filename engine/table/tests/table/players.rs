//! Several people at one table: their seats, revisions and rights.

use delvekit_game::rules::{Player, Seat, Seats};
use delvekit_table::{Command, Holding, Line, PlayerId, Table, Update};
use serde_json::json;

use crate::support::{DUEL, Room, actor, choose, give, guest, play_on, thing};
use crate::travel::{columns, corridor, walk};

const PAIR: &str = "\
map: |
  .....
  .....
party: [{ is: basic-game:cam, at: [0, 0] }, { is: basic-game:regdar, at: [0, 1] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [1, 0], hp: 100, attack: -30 }]
";

fn refusal(table: &mut Table, player: PlayerId, command: Command) -> String {
    let before = table.game().hash();
    let reason = table.submit(player, command, None).unwrap_err().to_string();
    assert_eq!(table.game().hash(), before);
    reason
}

#[test]
fn a_decision_goes_only_to_whoever_holds_that_hero() {
    let mut table = Room::new(PAIR, "").table(Seats::default());
    let [ann, bob, onlooker] = [guest(&mut table, "cam"), guest(&mut table, "regdar"), table.join(Holding::Nothing)];
    assert_eq!(refusal(&mut table, onlooker, Command::Claim("cam".into())), "Another player has that hero");
    assert_eq!(refusal(&mut table, onlooker, Command::Claim("foe".into())), "There is no hero `foe`");
    assert_eq!([ann, bob, onlooker].map(|player| table.update(player).decision.is_some()), [true, false, false]);
    for command in
        [choose("end-turn"), walk(2), Command::Do { doer: "cam".into(), walk: None, option: "attack foe".into() }]
    {
        assert_eq!(refusal(&mut table, bob, command), "It is not your turn to choose");
    }
    assert!(table.preview(bob, "attack foe").is_err() && table.walks(bob).is_empty());
    assert_eq!(actor(&give(&mut table, ann, choose("end-turn")).unwrap()), None);
    assert_eq!(actor(&table.update(bob)), Some("regdar"));
    assert_eq!(refusal(&mut table, bob, Command::Seats(Seats::default())), "Only the host may change the seats");
}

#[test]
fn a_hero_that_is_released_goes_to_a_bot() {
    let mut table = Room::new(PAIR, "").table(Seats::default());
    let [ann, bob] = ["cam", "regdar"].map(|hero| guest(&mut table, hero));
    give(&mut table, ann, Command::Release("cam".into())).unwrap();
    let update = table.update(bob);
    assert_eq!((actor(&update), update.seats.player_for("cam", Seat::Heroes)), (Some("regdar"), Player::Bot));
}

#[test]
fn a_command_for_an_earlier_moment_is_refused() {
    let (mut table, player) = Room::new(PAIR, "").alone();
    let revision = table.update(player).revision;
    table.submit(player, choose("end-turn"), Some(revision)).unwrap();
    let refused = table.submit(player, choose("end-turn"), Some(revision)).unwrap_err();
    assert_eq!(refused.to_string(), "The game has moved on since then");
    play_on(&mut table);
    let update = table.update(player);
    assert_eq!(actor(&update), Some("regdar"));
    table.submit(player, choose("end-turn"), Some(update.revision)).unwrap();
}

#[test]
fn another_players_hero_is_not_walked_away() {
    let mut table = corridor("").table(Seats::default());
    let host = table.join(Holding::Party);
    let guest = guest(&mut table, "dothal");
    give(&mut table, guest, Command::Together(false)).unwrap();
    give(&mut table, host, walk(20)).unwrap();
    let [cam, lanin, _, dothal] = columns(&table);
    assert!((cam, dothal) == (20, 0) && lanin > 15);
    assert_eq!(refusal(&mut table, guest, Command::Lead("cam".into())), "That is none of your standing heroes");
    give(&mut table, guest, walk(5)).unwrap();
    assert_eq!([columns(&table)[0], columns(&table)[3]], [20, 5]);
}

#[test]
fn a_choice_is_undone_only_by_its_maker_or_the_referee() {
    let mut table = Room::new(PAIR, "").table(Seats::new(Player::Person, Player::Person));
    let [host, referee] = [Holding::Party, Holding::Referee].map(|holding| table.join(holding));
    let [ann, bob] = ["cam", "regdar"].map(|hero| guest(&mut table, hero));
    let everyone = [ann, bob, host, referee];
    give(&mut table, ann, choose("move 1,1")).unwrap();
    assert_eq!(everyone.map(|player| table.update(player).may_undo), [true, false, false, true]);
    let ruling = Command::Rule { rule: "move".into(), target: Some("foe".into()), at: Some([4, 0].into()), with: None };
    assert_eq!(refusal(&mut table, host, ruling.clone()), "Only a person who referees may rule");
    give(&mut table, referee, ruling).unwrap();
    assert_eq!(everyone.map(|player| table.update(player).may_undo), [false, false, false, true]);
    assert_eq!(refusal(&mut table, host, Command::Undo), "The last choice was not yours");
    give(&mut table, referee, Command::Undo).unwrap();
    assert_eq!(thing(&table, "foe").at.x, 1);
}

#[test]
fn updates_add_up_to_the_story_through_an_undo_and_survive_json() {
    let (mut table, player) = Room::new(DUEL, "").alone();
    let mut story = table.story(player).to_vec();
    for command in [choose("attack foe"), Command::Undo, choose("end-turn"), choose("attack foe"), Command::Undo] {
        let sent = give(&mut table, player, command).unwrap();
        let update: Update = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
        assert_eq!(update, sent);
        story.truncate(update.kept);
        story.extend(update.events);
        assert_eq!(story, table.game().story(Seat::Heroes));
    }
}

#[test]
fn a_turn_with_nothing_left_in_it_ends_by_itself_and_is_undone_with_the_blow() {
    let script = "rules.on('action', { stage = 'allow' }, function(deed)
      if deed.actor.stats.struck == game.round() then deed:cancel('Done') end
    end)
    rules.on('attack', function(attack) attack.actor:set('struck', game.round()) end)";
    let (mut table, player) = Room::new(DUEL, script).alone();
    let start = table.game().hash();
    assert_eq!(give(&mut table, player, choose("attack foe")).unwrap().view.round, 2);
    give(&mut table, player, Command::Undo).unwrap();
    assert_eq!(table.game().hash(), start);
    give(&mut table, player, Command::Assist(false)).unwrap();
    assert_eq!(give(&mut table, player, choose("attack foe")).unwrap().decision.unwrap().options.len(), 1);
}

#[test]
fn every_command_is_read_as_it_is_written() {
    let read = |line: serde_json::Value| Line::read(line.as_object().unwrap());
    for command in [
        choose("end-turn"),
        walk(3),
        Command::Always(true),
        Command::Do { doer: "cam".into(), walk: None, option: "open door".into() },
        Command::Lead("cam".into()),
        Command::Together(false),
        Command::Assist(true),
        Command::Claim("cam".into()),
        Command::Release("cam".into()),
        Command::Seats(Seats::default()),
        Command::Rule { rule: "move".into(), target: Some("cam".into()), at: None, with: None },
    ] {
        assert_eq!(read(json!(command)), Ok(Some(Line::Command(command, None))));
    }
    assert_eq!(
        read(json!({ "undo": true, "revision": 4, "note": "x" })),
        Ok(Some(Line::Command(Command::Undo, Some(4))))
    );
    assert_eq!(read(json!({ "undo": false })), Err("`undo` must be true".into()));
    assert_eq!(read(json!({ "walk": "3,0" })), Err("`walk` must be [column, row]".into()));
    assert_eq!(read(json!({ "dance": true })), Ok(None));
}
