//! Writes dice one way, which reads back as the same dice.

use std::fmt;

use super::pool::{Compare, Die, Pool};
use super::{Dice, Part};

impl fmt::Display for Compare {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (is_wanted, sign) in [(self.below, "<"), (self.above, ">"), (self.equal, "=")] {
            if is_wanted {
                out.write_str(sign)?;
            }
        }
        write!(out, "{}", self.number)
    }
}

/// After a letter, a face needs no `=`.
fn short(compare: Compare) -> String {
    let is_plain = compare == Compare::equal_to(compare.number) && compare.number >= 0;
    if is_plain { compare.number.to_string() } else { compare.to_string() }
}

impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count > 1 {
            write!(out, "{}", self.count)?;
        }
        match &self.die {
            Die::Numbered(faces) => write!(out, "d{faces}")?,
            Die::Listed(die) => write!(out, "d{}", die.written)?,
        }
        let modifiers = self.modifiers();
        let mut counting = modifiers.success.map(|success| success.to_string()).unwrap_or_default();
        counting.extend(modifiers.failure.map(|failure| format!("f{}", short(failure))));
        if let Some(explosion) = modifiers.explosion {
            // Straight after a `!`, a target would say when the dice explode.
            out.write_str(&std::mem::take(&mut counting))?;
            out.write_str(if explosion.compounds { "!!" } else { "!" })?;
            explosion.on.map_or(Ok(()), |on| on.fmt(out))?;
        }
        if let Some(reroll) = modifiers.reroll {
            write!(out, "{}{}", if reroll.once { "ro" } else { "r" }, short(reroll.on))?;
        }
        for (letters, count) in ["kl", "kh", "dl", "dh"].into_iter().zip([modifiers.keep, modifiers.drop].concat()) {
            count.map_or(Ok(()), |count| write!(out, "{letters}{count}"))?;
        }
        out.write_str(&counting)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Part::Pool(pool) => pool.fmt(out),
            Part::Symbols(pool) => {
                let name = if out.alternate() { crate::name::bare(&pool.die.id) } else { &pool.die.id };
                write!(out, "{} {name}", pool.count)?;
                pool.counting.as_ref().map_or(Ok(()), |symbol| write!(out, ".{symbol}"))
            }
            Part::Product(factors) => factors.iter().enumerate().try_for_each(|(index, factor)| {
                let is_bare = match &factor.terms[..] {
                    [] => factor.constant >= 0,
                    [term] => term.sign > 0 && factor.constant == 0 && !matches!(term.part, Part::Product(_)),
                    _ => false,
                };
                out.write_str(if index > 0 { "*" } else { "" })?;
                out.write_str(if is_bare { "" } else { "(" })?;
                factor.fmt(out)?;
                out.write_str(if is_bare { "" } else { ")" })
            }),
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A name may have a dash in it.
        let (plus, minus) = if self.has_symbols() { (" + ", " - ") } else { ("+", "-") };
        for (index, term) in self.terms.iter().enumerate() {
            out.write_str(match (index, term.sign < 0) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => plus,
                (_, true) => minus,
            })?;
            term.part.fmt(out)?;
        }
        match (self.terms.is_empty(), self.constant) {
            (true, constant) => write!(out, "{constant}"),
            (false, 0) => Ok(()),
            (false, constant) => write!(out, "{}{}", if constant < 0 { minus } else { plus }, constant.abs()),
        }
    }
}
