//! The dice that packs declare, whose faces have symbols, values and pictures.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Roll;

/// One face of a die that a pack has declared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Face {
    /// The id of its die.
    pub die: String,
    /// What players call it.
    pub name: String,
    /// What is on it. One that is there twice is listed twice.
    pub symbols: Vec<String>,
    /// What it adds to a total, unless a symbol is being counted.
    pub value: i32,
    /// The name of a Material Design icon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
    /// A picture, as `pack:path`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// The colour of its die: red, green and blue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<[u8; 3]>,
}

impl Face {
    /// How many of a symbol are on it.
    pub fn count(&self, symbol: &str) -> u32 {
        self.symbols.iter().filter(|own| *own == symbol).count() as u32
    }

    /// The names of some faces, as `[skull, skull, shield]`.
    pub fn list<'a>(faces: impl IntoIterator<Item = &'a Face>) -> String {
        format!(
            "[{}]",
            faces.into_iter().map(|face| crate::language::translate(&face.name)).collect::<Vec<_>>().join(", ")
        )
    }
}

/// A die that a pack has declared.
#[derive(Debug, PartialEq, Eq)]
pub struct SymbolDie {
    /// As `pack:name`.
    pub id: String,
    /// At least one, all equally likely.
    pub faces: Vec<Arc<Face>>,
}

impl SymbolDie {
    /// The symbols of each face in turn.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.faces.iter().flat_map(|face| &face.symbols).map(String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SymbolPool {
    pub count: u32,
    pub die: Arc<SymbolDie>,
    /// The symbol whose number is the total. With none, the faces' values are added up.
    pub counting: Option<Arc<str>>,
}

impl SymbolPool {
    fn score(&self, face: &Face) -> i32 {
        self.counting.as_ref().map_or(face.value, |symbol| face.count(symbol) as i32)
    }

    pub fn scores(&self) -> impl Iterator<Item = i32> + Clone {
        self.die.faces.iter().map(|face| self.score(face))
    }

    pub fn bounds(&self) -> (i64, i64) {
        let (low, high) = super::pool::ends(self.scores());
        (i64::from(self.count) * i64::from(low), i64::from(self.count) * i64::from(high))
    }

    fn show(&self, face: &Arc<Face>, roll: &mut Roll) -> i64 {
        roll.faces.push(self.score(face));
        roll.shown.push(face.clone());
        self.score(face).into()
    }

    /// Adds its faces to a roll, and gives what they come to.
    pub fn roll<E>(&self, roll: &mut Roll, die: &mut impl FnMut(u32) -> Result<u32, E>) -> Result<i64, E> {
        let faces = &self.die.faces;
        (0..self.count).map(|_| Ok(self.show(&faces[die(faces.len() as u32)? as usize - 1], roll))).sum()
    }

    /// Each way that one of its dice can fall, with its chance.
    pub fn single_dice(&self) -> impl Iterator<Item = (Roll, f64)> {
        self.die.faces.iter().map(|face| {
            let mut roll = Roll::default();
            roll.natural = self.show(face, &mut roll);
            (roll, 1.0 / self.die.faces.len() as f64)
        })
    }
}
