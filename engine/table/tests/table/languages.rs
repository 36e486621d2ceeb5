//! One game, read in several languages.

use delvekit_game::rules::Seats;
use delvekit_table::{Command, Holding, PlayerId, Table};

use crate::support::{Room, choose, give, guest, play_on};

const HALL: &str = "\
map: .......
party:
  - { is: basic-game:regdar, at: [0, 0] }
  - { is: basic-game:cam, at: [1, 0] }
things:
  - { id: rat, is: basic-game:goblin-warrior, name: Rat, at: [2, 0], hp: 100, attack: -30 }
  - { id: bat, is: basic-game:goblin-warrior, name: Bat, at: [6, 0], hp: 100, attack: -30 }
puzzles: [{ id: sphinx, steps: [{ answer: map }] }]
";

const SCRIPT: &str = r#"
rules.action("count", { run = function(deed)
  for _, count in ipairs({ 1, 3, 5, 21 }) do
    game.report("talk", "%s takes %s {step|steps}", game.thing("rat"), count)
  end
  game.report("talk", "%s waves at %s", deed.actor, game.thing("rat"))
  game.say(game.text("Beware of %s", game.list({ game.thing("rat"), game.thing("bat") }, "%s or %s")))
  game.check({ actor = deed.actor, dice = "d20", against = 1, label = game.text("Dodging %s", game.thing("rat")),
    modify = function(check) check:add(2, game.text("%s is slow", game.thing("rat"))) end })
end })
rules.action("shy", { unavailable = "No", run = function() end,
  refuse = function() return game.text("%s is slow", game.thing("bat")) end })
rules.action("why", { run = function(deed)
  storage.why = select(2, deed.actor:can("shy")) .. ", " .. game.text("%s is slow", game.thing("rat"))
  game.publish("why", "Why")
end })
rules.action("rename", { run = function(deed)
  deed.actor:set("name", game.ask({ actor = deed.actor, text = game.text("Who fears %s?", game.thing("rat")), typed = 40 }))
end })
rules.action("guess", { run = function(deed)
  local typed = game.ask({ actor = deed.actor, text = "What has cities and no houses?", typed = 40 })
  game.answer("sphinx", deed.actor, typed)
end })
"#;

const RUSSIAN: &str = r#"
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "name"
msgid "Rat"
msgstr "Крыса {f|dative=крысе}"

msgctxt "name"
msgid "Bat"
msgstr "Нетопырь"

msgid "%s takes %s step"
msgid_plural "%s takes %s steps"
msgstr[0] "%1 {%1|сделал|f=сделала} %2 шаг"
msgstr[1] "%1 {%1|сделал|f=сделала} %2 шага"
msgstr[2] "%1 {%1|сделал|f=сделала} %2 шагов"

msgid "%s waves at %s"
msgstr "{%2:dative} машет %1$s"

msgid "Beware of %s"
msgstr "Опасность: %s"

msgid "%s or %s"
msgstr "%s или %s"

msgid "Dodging %s"
msgstr "Уклонение: %s"

msgid "%s is slow"
msgstr "%1 {%1|медлителен|f=медлительна}"

msgid "Who fears %s?"
msgstr "%s: кто боится?"

msgctxt "answer"
msgid "map"
msgstr "карта|чертёж"
"#;

/// The first player has the hero whose turn it is, and reads Russian if asked to.
fn seated(language: &str) -> (Table, PlayerId, PlayerId, Room) {
    let files = [("dungeons/room.yaml", HALL), ("init.lua", SCRIPT), ("lang/ru.po", RUSSIAN)];
    let room = Room::of_files("basic-game", &files);
    let mut table = room.table(Seats::default());
    play_on(&mut table);
    let hero = delvekit_game::game::hosting::actor(table.game()).unwrap();
    let (first, other) = (guest(&mut table, &hero), table.join(Holding::Party));
    table.submit(first, Command::Assist(false), None).unwrap();
    table.set_language(first, language);
    assert_eq!(table.language(first).problems(), []);
    (table, first, other, room)
}

fn has_told(table: &Table, player: PlayerId, text: &str) -> bool {
    table.story(player).iter().any(|event| event.text.contains(text))
}

#[test]
fn each_reads_the_same_events_with_the_plurals_genders_and_order_of_their_own_language() {
    let (mut table, russian, english, _room) = seated("de,ru-RU,en");
    give(&mut table, russian, choose("count")).unwrap();
    for text in ["Крыса сделала 1 шаг", "3 шага", "5 шагов", "21 шаг", "крысе машет ", "Опасность: Крыса или Нетопырь"]
    {
        assert!(has_told(&table, russian, text), "{text}");
    }
    for text in ["Rat takes 1 step", "Rat takes 21 steps", " waves at Rat", "Beware of Rat or Bat"] {
        assert!(has_told(&table, english, text), "{text}");
    }
    for (player, label, reason) in
        [(russian, "Уклонение: Крыса", "Крыса медлительна"), (english, "Dodging Rat", "Rat is slow")]
    {
        let check = table.story(player).iter().rfind(|event| event.kind == "check").unwrap();
        assert_eq!(check.roll.as_ref().unwrap().label.as_deref(), Some(label));
        assert!(check.working().contains(reason), "{}", check.working());
    }
    let buttons = table.update(russian).decision.unwrap().actions;
    let shy = buttons.iter().find(|button| button.name == "shy").unwrap();
    assert_eq!(shy.refusal.as_deref(), Some("Нетопырь медлителен"));
}

#[test]
fn a_language_changes_no_hash_and_no_save() {
    let [russian, english] = [("ru", "=Карта"), ("en", "=map")].map(|(language, answer)| {
        let (mut table, player, _, room) = seated(language);
        for id in ["count", "why", "guess", answer, "rename"] {
            give(&mut table, player, choose(id)).unwrap();
        }
        assert_eq!(table.update(player).view.notes.last().unwrap().value, "Bat is slow, Rat is slow");
        let folder = format!("{:?}", room.library).split('"').nth(1).unwrap().to_owned();
        let save = serde_json::to_string(&table.game().save()).unwrap();
        (table.game().hash(), save.replace(&folder, ""), table.update(player).decision.unwrap().question.unwrap())
    });
    assert_eq!((&russian.0, &russian.1), (&english.0, &english.1));
    assert_eq!([russian.2, english.2], ["Крыса: кто боится?", "Who fears Rat?"]);
}

#[test]
fn a_riddle_takes_a_translation_only_from_one_who_reads_it() {
    let cases = [("ru", "= ЧЕРТЕЖ ", true), ("ru", "=map", true), ("ru", "=кот", false), ("en", "=карта", false)];
    for (language, typed, is_right) in cases {
        let (mut table, player, other, _room) = seated(language);
        give(&mut table, player, choose("guess")).unwrap();
        give(&mut table, player, choose(typed)).unwrap();
        assert_eq!(has_told(&table, other, "finds step 1 of 1"), is_right, "{typed} in {language}");
    }
}

#[test]
fn a_name_that_a_player_has_typed_stays_as_it_was_typed() {
    for name in ["Bat", "%2 {%1|a|b} %s"] {
        let (mut table, player, _, _room) = seated("ru");
        for id in ["rename", &format!("={name}"), "count"] {
            give(&mut table, player, choose(id)).unwrap();
        }
        assert!(has_told(&table, player, &format!("крысе машет {name}")));
    }
}

#[test]
fn a_change_of_language_tells_the_whole_story_in_it_and_none_of_that_is_news() {
    let (mut table, player, _, _room) = seated("en");
    let before = give(&mut table, player, choose("count")).unwrap();
    table.set_language(player, "ru");
    let after = table.update(player);
    assert!(has_told(&table, player, "Крыса сделала 1 шаг") && after.events.is_empty());
    assert_eq!((after.revision, after.view.thing("rat").unwrap().name.as_str()), (before.revision, "Крыса"));
}
