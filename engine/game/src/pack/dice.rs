//! The dice that packs declare under the kind `dice`, and reading notation that names them.

use std::sync::Arc;

use super::{Content, Def};
use crate::dice::{Dice, DiceError, Face, SymbolDie, is_a_dies_name};
use crate::limits;
use crate::name::{Name, bare, name};
use crate::problem::{Problem, suggest};
use crate::value::Value;

fn face(die: &Def, written: &Value) -> Face {
    let text = |key: &str| written.get(key).as_str().map(str::to_owned);
    let symbols: Vec<String> = written.get("symbols").items().iter().map(Value::to_string).collect();
    let value = written.as_whole().or(written.get("value").as_whole());
    let parts: Vec<String> = value.map(|value| value.to_string()).into_iter().chain(symbols.iter().cloned()).collect();
    Face {
        die: die.id.to_string(),
        name: text("name").unwrap_or_else(|| if parts.is_empty() { "blank".to_owned() } else { parts.join(" + ") }),
        symbols,
        value: value.unwrap_or(0),
        icon: text("icon"),
        art: text("art"),
        color: die.get(name!("color")).as_color(),
    }
}

fn die(def: &Def) -> Result<SymbolDie, String> {
    let mut faces = Vec::new();
    for written in def.get(name!("faces")).items() {
        let times = written.get("times").as_whole().unwrap_or(1) as usize;
        faces.extend(std::iter::repeat_n(Arc::new(face(def, written)), times));
        if faces.len() > limits::FACES as usize {
            return Err(format!("a die has at most {} faces", limits::FACES));
        }
    }
    if !is_a_dies_name(bare(&def.id)) {
        return Err(format!("`{}` would be read as a number or as numbered dice; give it another id", bare(&def.id)));
    } else if faces.is_empty() {
        return Err(format!("`{}` needs at least one face", def.id));
    }
    Ok(SymbolDie { id: def.id.to_string(), faces })
}

impl Content {
    /// Whether a definition is a die.
    pub(super) fn is_die(&self, id: Name) -> bool {
        self.kinds_by_id.get(&id) == Some(&name!("dice"))
    }

    pub(super) fn make_dice(&mut self, problems: &mut Vec<Problem>) {
        let mut dice = Vec::new();
        for def in self.kinds_by_id.keys().filter(|id| self.is_die(**id)).filter_map(|id| self.def(*id)) {
            let die = die(def).unwrap_or_else(|cause| {
                // Faces that are missing altogether have been reported already.
                let at = def.origin.as_ref().filter(|_| !def.get(name!("faces")).is_nil());
                problems.extend(at.map(|at| at.problem(cause)));
                SymbolDie { id: def.id.to_string(), faces: vec![Arc::default()] }
            });
            dice.push(Arc::new(die));
        }
        self.symbols = dice.iter().flat_map(|die| die.symbols()).map(Name::from).collect();
        self.dice = dice;
    }

    /// Reads dice. A die's bare name will do if no other pack's has it; otherwise it is that of the pack that `writer` gives.
    ///
    /// # Errors
    /// When the text is not dice.
    pub fn read_dice(&self, text: &str, writer: impl Fn() -> Option<Name>) -> Result<Dice, DiceError> {
        Dice::read(text, &|name| {
            let named: Vec<_> = self.dice.iter().filter(|die| die.id == name || bare(&die.id) == name).collect();
            let ids = |dice: &[&Arc<SymbolDie>]| dice.iter().map(|die| die.id.clone()).collect::<Vec<_>>();
            match named[..] {
                [] if self.dice.is_empty() => Err(None),
                [] => Err(Some(format!("unknown die `{name}`{}", suggest(name, self.dice.iter().map(|die| &die.id))))),
                [die] => Ok(die.clone()),
                _ => {
                    let own = writer().map(|pack| format!("{pack}:{name}"));
                    let own = named.iter().find(|die| own.as_ref() == Some(&die.id));
                    own.map(|die| Arc::clone(die)).ok_or_else(|| Some(format!("write {}", ids(&named).join(" or "))))
                }
            }
        })
    }
}
