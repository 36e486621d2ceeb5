//! What is served to whom, and what a guest cannot do.

use delvekit_server::News;
use serde_json::json;

use crate::support::{PAIR, Served, Setup, kinds, last, texts_under};

#[test]
fn without_a_secret_there_is_only_the_page_which_is_the_same_for_every_game() {
    let (served, other) = (Served::room(PAIR, ""), Served::shipped("dungeon-squad:delve-1"));
    for first in [
        json!({ "join": { "secret": "0".repeat(40), "name": "Eve" } }),
        json!({ "join": { "secret": "" } }),
        json!({ "view": true }),
    ] {
        let mut stranger = served.stranger();
        stranger.send(&first);
        assert_eq!(kinds(&stranger.rest()), ["error"]);
    }
    for path in ["/", "/page/main.js", "/page/icons.json", "/page/theme.css"] {
        let (status, head, body) = served.get(path, "");
        assert!(status == 200 && body == other.get(path, "").2, "{path}");
        assert!(head.contains("default-src 'none'; script-src 'self';") && head.contains("frame-ancestors 'none'"));
    }
    assert!(delvekit_server::page_bytes() < 300_000, "{}", delvekit_server::page_bytes());
    let secrets =
        [&served.links.players, &served.links.screen, &other.links.players].map(|link| link.split_once('#').unwrap().1);
    assert!(
        secrets.iter().all(|secret| secret.len() * 4 >= 128) && secrets[0] != secrets[1] && secrets[0] != secrets[2]
    );
}

#[test]
fn a_guest_gets_only_the_files_that_it_has_been_told_of_and_a_drawing_only_as_pixels() {
    let dungeon = PAIR.replace(
        "attack: -30 }",
        "art: art/foe.svg }, { is: core:chest, at: [4, 1], hidden: true, art: art/hoard.svg }",
    );
    let drawing =
        br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script><circle r="9"/></svg>"#;
    let files = [("dungeons/room.yaml", dungeon.as_bytes()), ("art/foe.svg", drawing), ("art/hoard.svg", drawing)];
    let served = Served::files(&files, Setup::default());
    let mut ann = served.join(&served.links.players, "Ann", true);
    let state = last(&ann.news(), "state").clone();
    assert!(texts_under(&state, &["art"]).contains(&"own:art/foe.svg".to_owned()));
    assert!(ann.fetch("own:art/foe.svg").unwrap().starts_with(b"\x89PNG"));
    for name in ["own:art/hoard.svg", "own:dungeons/room.yaml", "own:pack.yaml", "own:../pack.yaml", "core:init.lua"] {
        assert_eq!(ann.fetch(name), None, "{name}");
    }
    let link = served.links.players.rsplit('#').next().unwrap();
    for headers in [String::new(), format!("Delvekit-Secret: {link}\r\n")] {
        assert_eq!(served.get("/file?name=own:art/foe.svg", &headers).0, 404);
    }
    let dice = state["state"]["moments"]["dice"]["files"][0].as_str().unwrap();
    assert!(
        ann.fetch(dice).unwrap().starts_with(b"OggS")
            && ann.fetch(&format!("{dice}&form=wav")).unwrap().starts_with(b"RIFF")
    );
}

#[test]
fn another_sites_page_cannot_open_a_socket() {
    let setup = Setup { public_url: Some("https://games.example/friday"), ..Setup::default() };
    let served = Served::files(&[("dungeons/room.yaml", PAIR.as_bytes())], setup);
    assert!(served.links.players.starts_with("https://games.example/friday/#"));
    let (own, rebound) = (format!("http://{}", served.address), format!("other.example:{}", served.address.port()));
    for (path, headers, is_let_in) in [
        ("/socket", vec![("origin", &*own)], true),
        ("/socket", vec![("origin", "https://games.example")], true),
        ("/friday/socket", vec![("origin", "https://games.example")], true),
        ("/socket", vec![("origin", "https://other.example")], false),
        ("/socket", vec![("origin", "http://games.example")], false),
        ("/socket", vec![("origin", "http://127.0.0.1:1")], false),
        ("/socket", vec![("origin", "null")], false),
        ("/socket", vec![("origin", &*format!("http://{rebound}")), ("host", &*rebound)], false),
    ] {
        assert_eq!(served.open(path, &headers).is_some(), is_let_in, "{path} {headers:?}");
    }
}

#[test]
fn a_guest_cannot_do_what_is_the_hosts_and_a_screen_can_do_nothing() {
    let served = Served::room(PAIR, "");
    let (mut ann, mut screen) = (served.player("Ann", "cam"), served.join(&served.links.screen, "", false));
    ann.ask(&json!({ "start": true }));
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(ann.refusal(&json!({ "save": folder.path().join("game.json") })), "Only the host can `save`");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    assert_eq!(ann.refusal(&json!({ "inspect": true })), "Only the host can `inspect`");
    assert_eq!(
        ann.refusal(&json!({ "seats": delvekit_game::rules::Seats::default() })),
        "Only the host may change the seats"
    );
    assert_eq!(ann.refusal(&json!({ "sheet": "foe" })), "The heroes may read only their own sheets");
    assert_eq!(ann.refusal(&json!({ "release": "regdar" })), "That is none of your heroes");
    assert_eq!(ann.refusal(&json!({ "do": { "doer": "regdar", "option": "attack foe" } })), "It is not their turn");
    for message in [
        json!({ "claim": "regdar" }),
        json!({ "choose": "end-turn" }),
        json!({ "undo": true }),
        json!({ "chat": "Hi" }),
    ] {
        assert_eq!(screen.refusal(&message), "This link only watches");
    }
}

#[test]
fn when_a_rule_fails_the_host_hears_why_and_a_guest_can_neither_read_it_nor_set_it_aside() {
    let script = "rules.on('attack', { id = 'cursed' }, function() error('the password is swordfish') end)
      for _, stage in ipairs({ 'modify', 'sheet', 'table' }) do
        rules.on('status', { stage = stage }, function() error('the password is swordfish') end)
      end";
    let served = Served::room(PAIR, script);
    let mut ann = served.player("Ann", "cam");
    let mut told = ann.ask(&json!({ "start": true }));
    for message in [
        json!({ "choose": "attack foe" }),
        json!({ "view": true }),
        json!({ "sheet": "cam" }),
        json!({ "menu": "foe" }),
    ] {
        told.extend(ann.tell(&message));
    }
    assert_eq!(last(&told, "error")["message"], "A rule failed, so nothing was done. The host has been told why");
    let all = json!(told).to_string();
    assert!(all.contains("A rule has an error") && !all.contains("swordfish") && !all.contains("!skip"), "{all}");
    let news = served.with(|host, _| host.take_news());
    let remedies =
        news.iter().filter_map(|news| if let News::Trouble(problem) = news { Some(&problem.remedies) } else { None });
    let remedies: Vec<&str> = remedies.flatten().map(|remedy| &*remedy.id).chain(["!skip"]).collect();
    assert!(remedies.len() > 1, "{news:?}");
    for id in remedies {
        for message in [
            json!({ "choose": id }),
            json!({ "do": { "doer": "cam", "option": id } }),
            json!({ "do": { "doer": "cam", "walk": id, "option": "end-turn" } }),
        ] {
            assert_eq!(ann.refusal(&message), "Only the host may set a rule aside");
        }
    }
}
