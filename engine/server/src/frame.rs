//! The game as the page keeps it: one JSON object, laid out so that little of it changes at a time.
//! `page/protocol.d.ts` describes it.

use delvekit_game::game::{Decision, View, hearing, hosting};
use delvekit_game::grid::Square;
use delvekit_game::language::translate_name;
use delvekit_game::rules::{Event, Player, Reaction, Seat};
use delvekit_table::{PlayerId, Table, Update};
use serde_json::{Map, Value, json};

use crate::backdrop::Piece;
use crate::files::{Files, Source, digest};

fn key(square: Square) -> String {
    format!("{},{}", square.x, square.y)
}

/// Not the background, whose size would tell that of the whole map.
pub fn without_background(view: &View) -> View {
    let mut view = view.clone();
    view.background = None;
    view
}

/// The page asks what an action can do when it is pressed, so only the options of a question need be sent.
fn brief(decision: &Decision) -> Decision {
    let mut decision = decision.clone();
    decision.options.retain(|offer| offer.action.is_none());
    decision
}

fn board(view: &View) -> Value {
    let mut rest = without_background(view);
    let (ground, things) = (std::mem::take(&mut rest.ground), std::mem::take(&mut rest.things));
    let squares = ground.iter().map(|ground| {
        let mut fields = json!(ground);
        if let Value::Object(fields) = &mut fields {
            fields.retain(|key, value| *value != false && key != "at");
            let is_pictured = view.background.as_ref().is_some_and(|it| it.area.contains(ground.at));
            fields.extend(is_pictured.then(|| ("pictured".to_owned(), true.into())));
        }
        (key(ground.at), fields)
    });
    let mut board = json!(rest);
    board["ground"] = squares.collect::<Map<_, _>>().into();
    board["things"] = things.iter().map(|token| (token.id.clone(), json!(token))).collect::<Map<_, _>>().into();
    board
}

fn backdrop(view: &View, seat: PlayerId, files: &mut Files) -> Value {
    let named = |piece: Piece| {
        let name = format!("ground:{}:{}:{:x}", digest(&view.title), key(piece.corner), piece.known);
        let entry = (key(piece.corner), json!({ "picture": name, "extent": piece.extent() }));
        files.allow(seat, name, Source::Ground(piece));
        entry
    };
    Piece::all_of(view).into_iter().map(named).collect::<Map<_, _>>().into()
}

pub fn state(table: &Table, seat: PlayerId, update: &Update, files: &mut Files) -> Value {
    let (adventure, seats) = (table.game().adventure(), &update.seats);
    let moves = table.walks(seat).iter().map(|walk| {
        let tone = match walk.route.danger {
            Some(_) => "risky",
            None if walk.spent => "far",
            None => "near",
        };
        (key(walk.at), tone.into())
    });
    let cards = update.view.panels.iter().flat_map(|panel| panel.hand()).map(|card| &card.id);
    let bots = update.marching.iter().filter(|hero| seats.player_for(hero, Seat::Heroes) == Player::Bot);
    let moments = ["dice", "won", "lost", "your-turn"].map(|moment| (moment.to_owned(), json!(table.sound_on(moment))));
    let is_referee = update.seat == Seat::Referee;
    let mut state = json!({
        "adventure": { "name": translate_name(adventure.name()), "art": adventure.cover() },
        "revision": update.revision,
        "player": seat,
        "seat": update.seat,
        "phase": update.phase,
        "backdrop": backdrop(&update.view, seat, files),
        "decision": update.decision.as_ref().map(brief),
        "party_question": update.party_question,
        "waiting_for": update.waiting_for,
        "moves": moves.collect::<Map<_, _>>(),
        "playable": Vec::from_iter(cards.filter(|card| table.is_playable(seat, card))),
        "hotkeys": update.hotkeys,
        "marching": update.marching,
        "heroes": update.heroes,
        "bots": Vec::from_iter(bots),
        "leaders": update.leaders,
        "led_by": update.led_by,
        "together": update.together,
        "rulings": update.rulings,
        "monsters": is_referee.then(|| json!({ "bot": seats.assisted, "skill": seats.bots.monsters })),
        "standing": seats.standing,
        "standing_labels": seats.standing.keys().map(|key| (key.clone(), Reaction::label(key).into())).collect::<Map<_, _>>(),
        "may_undo": update.may_undo,
        "may_ask_undo": update.may_ask_undo,
        "undo_request": update.undo_request,
        "ending": update.ending,
        "soundscape": update.soundscape,
        "moments": Map::from_iter(moments),
    });
    state["view"] = board(&update.view);
    files.prepare(seat, &mut state);
    state
}

/// An event with all that the page needs to show it. One that is old makes no sound.
pub fn event(table: &Table, view: &View, event: &Event, is_new: bool) -> Value {
    let mut shown = json!(event);
    if let Value::Object(fields) = &mut shown {
        fields.remove("message");
    }
    shown["text"] = view.reading(event).into();
    if is_new {
        shown["sound"] = json!(hearing::sound_of(table.game(), event));
        shown["look"] = json!(event.with.as_deref().and_then(|id| Some(hosting::definition(table.game(), id)?.1)));
    }
    shown
}
