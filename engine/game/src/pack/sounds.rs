//! The sounds that packs declare under the kind `sounds`, and which of them fits what.

use serde::{Deserialize, Serialize};

use super::{Content, Def};
use crate::name::{Name, bare, name};
use crate::value::Value;

/// Something to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sound {
    /// Its files, each as `pack:path`. They take turns.
    pub files: Vec<String>,
    /// In percent.
    pub volume: u32,
}

/// Something that may have a sound.
#[derive(Clone, Copy, Default)]
pub struct Happening<'a> {
    /// A kind of event, or a moment such as `won`.
    pub on: &'a str,
    /// The definitions of what it was done with, of who did it, and of whom to.
    pub parts: [Option<&'a Def>; 3],
    /// Whether its roll succeeded, or its hit did any damage.
    pub success: Option<bool>,
}

impl Sound {
    fn of(def: &Def) -> Sound {
        Sound {
            files: def.get(name!("file")).items().iter().map(Value::to_string).collect(),
            volume: def.get(name!("volume")).as_whole().map_or(100, i32::unsigned_abs),
        }
    }
}

/// How closely a sound fits, if it does. An id counts for more than a tag.
fn fit(sound: &Def, happening: Happening) -> Option<usize> {
    let words = |key: Name| sound.get(key).items().iter().filter_map(Value::as_str);
    words(name!("on")).find(|on| *on == happening.on)?;
    let mut closeness = match sound.get(name!("result")).as_str() {
        Some(result) => (happening.success? == (result == "success")).then_some(2)?,
        None => 0,
    };
    for (key, part) in [name!("with"), name!("actor"), name!("target")].into_iter().zip(happening.parts) {
        if words(key).next().is_some() {
            let part = part?;
            let is_named = words(key).any(|word| word == part.id || word == bare(&part.id));
            closeness += if is_named { 3 } else { words(key).find(|word| part.tags.has((*word).into())).map(|_| 2)? };
        }
    }
    Some(closeness)
}

impl Content {
    /// The sound with this id.
    pub fn sound(&self, id: Name) -> Option<Sound> {
        self.def(id).filter(|def| def.kind == "sounds").map(|def| Sound::of(def))
    }

    /// The sound that fits most closely. Of equals it is the one of the latest pack.
    pub fn sound_for(&self, happening: Happening) -> Option<Sound> {
        let place = |def: &Def| self.packs.iter().position(|pack| def.id.split(':').next() == Some(&pack.id));
        let all = self.ids_of(name!("sounds")).iter().filter_map(|id| self.def(*id));
        let fitting = all.filter_map(|def| Some((fit(def, happening)?, def)));
        fitting.max_by_key(|(closeness, def)| (*closeness, place(def))).map(|(_, def)| Sound::of(def))
    }
}
