//! Reads dice as people type them, and writes them one way.

use std::fmt;
use std::str::FromStr;

use super::{Dice, Pool};
use crate::limits;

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

struct Reader {
    letters: Vec<char>,
    at: usize,
}

impl Reader {
    fn fail<T>(&self, at: usize, cause: impl Into<String>) -> Result<T, DiceError> {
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
            if self.take(&['-', '\u{2212}', '\u{2013}']) {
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

    fn term(&mut self, sign: i64, dice: &mut Dice) -> Result<(), DiceError> {
        let start = self.at;
        let count = self.number();
        if !self.take(&['d']) {
            let Some(number) = count else { return self.fail(start, "expected a number or a die such as d6") };
            dice.constant += sign * i64::from(number);
            if dice.constant.abs() as f64 > limits::NUMBER {
                return self.fail(start, "the number is too large");
            }
            return Ok(());
        }
        let count = count.unwrap_or(1);
        if count == 0 || count.saturating_add(dice.count()) > limits::DICE {
            return self.fail(start, format!("expected 1 to {} dice", limits::DICE));
        }
        let at_faces = self.at;
        let faces = if self.take(&['%']) { Some(100) } else { self.number() };
        let Some(faces @ 1..=limits::FACES) = faces else {
            return self.fail(at_faces, format!("expected a number of faces from 1 to {}", limits::FACES));
        };
        let (mut kept, mut lowest) = (count, false);
        if self.take(&['k']) {
            lowest = !self.take(&['h']) && self.take(&['l']);
            let at_kept = self.at;
            kept = self.number().unwrap_or(1);
            if kept == 0 || kept > count {
                return self.fail(at_kept, format!("expected to keep 1 to {count} dice"));
            }
        }
        dice.pools.push(Pool { count, faces, kept, lowest: lowest && kept < count, sign });
        Ok(())
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Dice, DiceError> {
        let mut reader = Reader { letters: text.chars().collect(), at: 0 };
        let mut dice = Dice::default();
        let mut sign = reader.sign().unwrap_or(1);
        loop {
            reader.term(sign, &mut dice)?;
            match reader.sign() {
                Some(next) => sign = next,
                None if reader.at == reader.letters.len() => return Ok(dice),
                None => return reader.fail(reader.at, "expected + or -"),
            }
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, pool) in self.pools.iter().enumerate() {
            if pool.sign < 0 || index > 0 {
                out.write_str(if pool.sign < 0 { "-" } else { "+" })?;
            }
            if pool.count > 1 {
                write!(out, "{}", pool.count)?;
            }
            write!(out, "d{}", pool.faces)?;
            if pool.kept < pool.count {
                write!(out, "k{}{}", if pool.lowest { 'l' } else { 'h' }, pool.kept)?;
            }
        }
        match (self.pools.is_empty(), self.constant) {
            (true, constant) => write!(out, "{constant}"),
            (false, 0) => Ok(()),
            (false, constant) => write!(out, "{constant:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Dice;

    #[test]
    fn reads_dice_as_people_type_them() {
        for (typed, written, top) in [
            ("1d8+-2", "d8-2", 6),
            ("3+d6", "d6+3", 9),
            ("2d4 - 3", "2d4-3", 5),
            ("3+2d20kh1", "2d20kh1+3", 23),
            (" D6 \u{2212} 1", "d6-1", 5),
            ("4d6KL3", "4d6kl3", 18),
            ("2d6-d4+1", "2d6-d4+1", 12),
            ("-7", "-7", -7),
        ] {
            let dice: Dice = typed.parse().unwrap();
            assert_eq!((dice.to_string().as_str(), dice.max()), (written, top), "{typed}");
        }
    }

    #[test]
    fn names_the_position_of_a_fault() {
        for (typed, position) in
            [("2d", 3), ("1d6 junk", 5), ("1d0", 3), ("999999999d6", 1), ("", 1), ("2d6kh3", 6), ("d6+", 4)]
        {
            assert_eq!(typed.parse::<Dice>().unwrap_err().position, position, "{typed}");
        }
    }
}
