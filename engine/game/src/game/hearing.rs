//! What a game sounds like. It goes only by what a viewer has been told and shown.

use serde::{Deserialize, Serialize};

use super::hosting::Phase;
use super::{Game, View};
use crate::grid::{Rect, Square};
use crate::name::{Name, name};
use crate::pack::{Happening, Sound, area_rects};
use crate::rules::Event;
use crate::value::{Value, field};

/// How near the party must be to a thing or a terrain to hear it.
const EARSHOT: i32 = 5;

/// What goes on playing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Soundscape {
    /// The music.
    pub music: Option<Sound>,
    /// The sounds of the place, and of what is near.
    pub ambience: Vec<Sound>,
}

/// The sound of an event, as it was told.
pub fn sound_of(game: &Game, event: &Event) -> Option<Sound> {
    let (world, content) = (game.state().world(), &game.state().content);
    let thing = |id: &Option<String>| Some(&*world.stats(world.find_text(id.as_deref()?)?).def);
    let with = event.with.as_deref().and_then(|id| content.def(id.into())).map(|def| &**def);
    let success = event.roll.as_ref().and_then(|roll| roll.success).or(event.health.map(|change| change != 0));
    content.sound_for(Happening { on: &event.kind, parts: [with, thing(&event.actor), thing(&event.target)], success })
}

/// The sound of something that is no event, such as `won`.
pub fn sound_on(game: &Game, moment: &str) -> Option<Sound> {
    game.state().content.sound_for(Happening { on: moment, ..Happening::default() })
}

/// What the party hears where it stands.
pub fn soundscape(game: &Game, view: &View, phase: Phase) -> Soundscape {
    let (content, dungeon) = (&game.state().content, &game.state().dungeon);
    let own = |key: Name| if content.declared.has_yielded(key) { &Value::Nil } else { field(&dungeon.fields, key) };
    let named = |id: &Value| content.sound(id.as_name()?);
    let mood = match phase {
        Phase::Away => return Soundscape::default(),
        Phase::Exploring => "exploring",
        Phase::Fighting => "fighting",
    };
    let heroes = view.things.iter().filter(|token| token.creature && token.in_party());
    let heroes: Vec<Square> = heroes.map(|hero| hero.at).collect();
    let holds_a_hero = |area: Rect| heroes.iter().any(|at| area.contains(*at));
    let is_here = |area: &Value| match area.as_name().and_then(|region| dungeon.layout.regions.get(&region)) {
        Some(region) => region.iter().copied().any(holds_a_hero),
        None => area.is_nil() || area_rects(area).any(holds_a_hero),
    };
    let places = own(name!("ambience")).items().iter().filter(|place| is_here(place.get("area")));
    let mut ambience: Vec<Sound> = places.filter_map(|place| named(place.get("sound"))).collect();
    let rooms = dungeon.rooms.iter().filter(|room| room.floor.iter().copied().any(holds_a_hero));
    ambience.extend(rooms.filter_map(|room| content.sound(room.sound?)));
    let is_near = |at: Square| holds_a_hero(Rect::sized(at, 1).grown(EARSHOT));
    let things = view.things.iter().filter(|token| token.standing && is_near(token.at)).map(|it| Name::from(&it.is));
    let ground = view.ground.iter().filter(|ground| !ground.wall && !ground.look.is_none() && is_near(ground.at));
    let mut near: Vec<Name> = things.chain(ground.map(|it| game.state().world().terrain(it.at).def.id)).collect();
    near.sort_unstable();
    near.dedup();
    for def in near.into_iter().filter_map(|id| content.def(id)) {
        let sound = content.sound_for(Happening { on: "near", parts: [None, Some(def), None], success: None });
        ambience.extend(sound.filter(|sound| !ambience.contains(sound)));
    }
    Soundscape { music: named(own(name!("music")).get(mood)).or_else(|| sound_on(game, mood)), ambience }
}
