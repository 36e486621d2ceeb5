//! Reads dice as people type them.

use std::str::FromStr;
use std::sync::Arc;

use super::pool::{Compare, Die, Explosion, ListedDie, Modifiers, Pool, Reroll};
use super::{Dice, Part, SymbolDie, SymbolPool, Term};
use crate::limits;
use crate::problem::suggest;

/// Why a text is not dice, or why their odds cannot be worked out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} at position {position}")]
#[non_exhaustive]
pub struct DiceError {
    /// What is wrong.
    pub cause: String,
    /// The character at fault, counted from 1.
    pub position: usize,
}

/// Gives a pack's die by its name, or says why not. It has nothing to say if no pack has any dice.
pub type FindDie<'a> = &'a dyn Fn(&str) -> Result<Arc<SymbolDie>, Option<String>>;

type Read<T> = Result<T, DiceError>;

const MINUS: [char; 3] = ['-', '\u{2212}', '\u{2013}'];
const EXPECTED: &str = "expected a number or a die such as d6";

/// Whether a word can be told from numbered dice, as `d6` and `dF` cannot.
pub fn is_a_dies_name(word: &str) -> bool {
    let mut letters = word.chars().map(|letter| letter.to_ascii_lowercase());
    match (letters.next(), letters.next()) {
        (Some('d'), None | Some('0'..='9' | 'f')) => false,
        (first, _) => first.is_some_and(char::is_alphabetic),
    }
}

struct Reader<'a> {
    letters: Vec<char>,
    at: usize,
    find: FindDie<'a>,
    /// How many dice it has read, and how many brackets are open.
    dice: u32,
    depth: usize,
}

impl Reader<'_> {
    fn fail<T>(&self, at: usize, cause: impl Into<String>) -> Read<T> {
        Err(DiceError { cause: cause.into(), position: at + 1 })
    }

    fn take(&mut self, wanted: &[char]) -> bool {
        let found = self.letters.get(self.at).is_some_and(|letter| wanted.contains(&letter.to_ascii_lowercase()));
        self.at += usize::from(found);
        found
    }

    fn skip_spaces(&mut self) {
        while self.letters.get(self.at).is_some_and(|letter| letter.is_whitespace()) {
            self.at += 1;
        }
    }

    /// Reads any run of signs, so that `+-2` subtracts.
    fn sign(&mut self) -> Option<i64> {
        let mut sign = None;
        loop {
            self.skip_spaces();
            if self.take(&MINUS) {
                sign = Some(-sign.unwrap_or(1));
            } else if self.take(&['+']) {
                sign = sign.or(Some(1));
            } else {
                return sign;
            }
        }
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = None;
        while let Some(digit) = self.letters.get(self.at).and_then(|letter| letter.to_digit(10)) {
            number = Some(number.unwrap_or(0u32).saturating_mul(10).saturating_add(digit));
            self.at += 1;
        }
        number
    }

    fn face(&mut self) -> Read<i32> {
        let (start, sign) = (self.at, if self.take(&MINUS) { -1 } else { 1 });
        match self.number() {
            Some(face @ ..=limits::FACES) => Ok(sign * face as i32),
            _ => self.fail(start, format!("expected a face from -{0} to {0}", limits::FACES)),
        }
    }

    /// The word that comes next, which is left to be read.
    fn word(&self) -> String {
        let is_part = |letter: &&char| letter.is_alphanumeric() || "-_:".contains(**letter);
        self.letters[self.at..].iter().take(limits::NAME_BYTES + 1).take_while(is_part).collect()
    }

    /// Reads as much of the next word as is known. It may stop at a dash, which is then a minus.
    fn name<T>(&mut self, find: impl Fn(&str) -> Result<T, String>) -> Read<T> {
        let word = self.word();
        let ends = [word.len()].into_iter().chain(word.rmatch_indices('-').map(|(end, _)| end));
        let end = ends.into_iter().find(|end| find(&word[..*end]).is_ok()).unwrap_or(word.len());
        let found = find(&word[..end]).or_else(|cause| self.fail(self.at, cause))?;
        self.at += word[..end].chars().count();
        Ok(found)
    }

    fn sum(&mut self) -> Read<Dice> {
        let (mut dice, mut sign) = (Dice::default(), Some(self.sign().unwrap_or(1)));
        while let Some(next) = sign {
            let start = self.at;
            dice.add(&self.product()?, next);
            if dice.constant.abs() as f64 > limits::NUMBER {
                return self.fail(start, "the number is too large");
            }
            sign = self.sign();
        }
        Ok(dice)
    }

    fn is_at_times(&mut self) -> bool {
        self.skip_spaces();
        self.take(&['*', '\u{d7}', 'x'])
    }

    fn product(&mut self) -> Read<Dice> {
        let start = self.at;
        let mut factors = vec![self.factor()?];
        while self.is_at_times() {
            let (sign, mut factor) = (self.sign().unwrap_or(1), Dice::default());
            factor.add(&self.factor()?, sign);
            factors.push(factor);
        }
        let mut bounds = (1, 1);
        for factor in &factors {
            bounds = super::times(bounds, factor.bounds());
            if bounds.0.unsigned_abs().max(bounds.1.unsigned_abs()) as f64 > limits::NUMBER {
                return self.fail(start, "the number is too large");
            }
        }
        Ok(match factors.len() {
            1 => factors.remove(0),
            _ if factors.iter().all(|factor| factor.terms.is_empty()) => Dice::number(bounds.0),
            _ => alone(Part::Product(factors.into())),
        })
    }

    fn factor(&mut self) -> Read<Dice> {
        let start = self.at;
        let count = if self.take(&['(']) {
            let inside = self.brackets(start)?;
            if !inside.terms.is_empty() || !self.word().starts_with(['d', 'D']) {
                return Ok(inside);
            }
            Some(u32::try_from(inside.constant).unwrap_or(0))
        } else {
            if self.word().contains(':') { None } else { self.number() }
        };
        self.skip_spaces();
        let word = self.word();
        let is_times = |word: &str| word.strip_prefix(['x', 'X']).is_some_and(|rest| !is_a_dies_name(rest));
        let is_named = word.contains(':') && !word.starts_with('-')
            || is_a_dies_name(&word) && !(is_times(&word) && (self.find)(&word).is_err());
        if !is_named && !self.take(&['d']) {
            return count.map_or_else(|| self.fail(start, EXPECTED), |number| Ok(Dice::number(number.into())));
        }
        let count = count.unwrap_or(1);
        self.dice = self.dice.saturating_add(count);
        if count == 0 || self.dice > limits::DICE {
            return self.fail(start, format!("expected 1 to {} dice", limits::DICE));
        } else if is_named {
            return Ok(alone(Part::Symbols(self.symbol_pool(count)?)));
        }
        let die = self.die()?;
        let (after, modifiers) = (self.at, self.modifiers(count, &die)?);
        Pool::new(count, die, modifiers)
            .map_or_else(|cause| self.fail(after, cause), |pool| Ok(alone(Part::Pool(pool))))
    }

    fn brackets(&mut self, start: usize) -> Read<Dice> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return self.fail(start, "there are too many brackets");
        }
        let inside = self.sum()?;
        self.depth -= 1;
        if self.take(&[')']) { Ok(inside) } else { self.unexpected("expected +, -, * or )") }
    }

    fn unexpected<T>(&self, otherwise: &str) -> Read<T> {
        let cause = match self.letters.get(self.at) {
            Some('/' | '\u{f7}') => "dice cannot be divided; a rule can `multiply` them by a fraction",
            Some('<' | '>' | '=') => "a target counts successes, and goes straight after its dice, as in 6d10>=8",
            _ => otherwise,
        };
        self.fail(self.at, cause)
    }

    fn symbol_pool(&mut self, count: u32) -> Read<SymbolPool> {
        let find = self.find;
        let die = self.name(|name| find(name).map_err(|cause| cause.unwrap_or(EXPECTED.to_owned())))?;
        let symbol = |name: &str| {
            let unknown = || format!("`{}` has no symbol `{name}`{}", die.id, suggest(name, die.symbols()));
            die.symbols().find(|symbol| *symbol == name).map(Arc::from).ok_or_else(unknown)
        };
        let counting = if self.take(&['.']) { Some(self.name(symbol)?) } else { None };
        Ok(SymbolPool { count, die, counting })
    }

    /// What follows the `d`.
    fn die(&mut self) -> Read<Die> {
        let start = self.at;
        let listed = |written: &str, values| Ok(Die::Listed(Arc::new(ListedDie { written: written.into(), values })));
        if self.take(&['f']) {
            return match self.take(&['.']).then(|| self.number()) {
                None | Some(Some(2)) => listed("F", vec![-1, 0, 1]),
                Some(Some(1)) => listed("F.1", vec![-1, 0, 0, 0, 0, 1]),
                _ => self.fail(start, "expected dF, dF.1 or dF.2"),
            };
        } else if self.take(&['{']) {
            let mut values = Vec::new();
            while values.is_empty() || values.len() < limits::FACES as usize && self.take(&[',']) {
                self.skip_spaces();
                values.push(self.face()?);
                self.skip_spaces();
            }
            if !self.take(&['}']) {
                return self.fail(self.at, "expected a comma or }");
            }
            let written: Vec<String> = values.iter().map(i32::to_string).collect();
            return listed(&format!("{{{}}}", written.join(",")), values);
        }
        match if self.take(&['%']) { Some(100) } else { self.number() } {
            Some(faces @ 1..=limits::FACES) => Ok(Die::Numbered(faces)),
            _ => self.fail(start, format!("expected a number of faces from 1 to {}", limits::FACES)),
        }
    }

    /// A test such as `>=8`. After a letter or a `!`, a face alone will do.
    fn compare(&mut self, may_be_bare: bool) -> Read<Option<Compare>> {
        let is_unequal = may_be_bare && self.letters[self.at..].starts_with(&['!', '=']) && self.take(&['!']);
        let (below, above, equal) = (self.take(&['<']), self.take(&['>']), self.take(&['=']));
        Ok(match self.letters.get(self.at) {
            _ if is_unequal => Some(Compare { below: true, equal: false, above: true, number: self.face()? }),
            _ if below || above || equal => Some(Compare { below, equal, above, number: self.face()? }),
            Some('0'..='9') if may_be_bare => Some(Compare::equal_to(self.face()?)),
            _ => None,
        })
    }

    fn modifiers(&mut self, count: u32, die: &Die) -> Read<Modifiers> {
        let mut all = Modifiers::NONE;
        loop {
            let start = self.at;
            let is_repeated = if self.take(&['!']) {
                let compounds = self.take(&['!']);
                if self.take(&['p']) {
                    return self.fail(start, "there are no penetrating dice; dice explode with !, or compound with !!");
                }
                all.explosion.replace(Explosion { compounds, on: self.compare(true)? }).is_some()
            } else if self.take(&['r']) {
                let once = self.take(&['o']);
                let on = self.compare(true)?.unwrap_or(Compare::equal_to(die.ends().0));
                all.reroll.replace(Reroll { on, once }).is_some()
            } else if self.take(&['k']) {
                let is_highest = self.take(&['h']) || !self.take(&['l']);
                all.keep[usize::from(is_highest)].replace(self.how_many("keep", count)?).is_some()
            } else if self.take(&['d']) {
                let is_highest = !self.take(&['l']) && self.take(&['h']);
                all.drop[usize::from(is_highest)].replace(self.how_many("drop", count - 1)?).is_some()
            } else if let Some(success) = self.compare(false)? {
                if self.take(&['f']) {
                    let failure = self.compare(true)?;
                    all.failure = Some(failure.map_or_else(|| self.fail(self.at, "expected the faces that fail"), Ok)?);
                }
                all.success.replace(success).is_some()
            } else {
                break;
            };
            if is_repeated {
                return self.fail(start, "these dice already have such a modifier");
            }
        }
        if all.explosion.is_none() {
            all.keep = all.keep.map(|kept| kept.filter(|kept| *kept < count));
        }
        Ok(all)
    }

    fn how_many(&mut self, verb: &str, most: u32) -> Read<u32> {
        match (self.at, self.number().unwrap_or(1)) {
            (_, number) if (1..=most).contains(&number) => Ok(number),
            (start, _) if most == 0 => self.fail(start, "no die would be kept"),
            (start, _) => self.fail(start, format!("expected to {verb} 1 to {most} dice")),
        }
    }
}

fn alone(part: Part) -> Dice {
    Dice { terms: smallvec::smallvec![Term { sign: 1, part }], constant: 0 }
}

impl Dice {
    /// As [`str::parse`], with the dice that packs have declared.
    ///
    /// # Errors
    /// When the text is not dice.
    pub fn read(text: &str, find: FindDie) -> Result<Dice, DiceError> {
        let mut reader = Reader { letters: text.chars().collect(), at: 0, find, dice: 0, depth: 0 };
        let dice = reader.sum()?;
        if reader.at == reader.letters.len() { Ok(dice) } else { reader.unexpected("expected +, - or *") }
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Dice, DiceError> {
        Dice::read(text, &|_| Err(None))
    }
}
