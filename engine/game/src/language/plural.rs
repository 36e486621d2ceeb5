//! The `Plural-Forms` of a PO file: which form of a line a count takes.

/// Gettext's own rules have fewer than 200 letters.
const LONGEST: usize = 500;
/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

/// How many forms a language has, and a C expression in `n` that picks one.
#[derive(Clone, Debug)]
pub(super) struct Plural {
    pub forms: usize,
    rule: std::borrow::Cow<'static, str>,
}

impl Default for Plural {
    fn default() -> Plural {
        Plural { forms: 2, rule: "n!=1".into() }
    }
}

impl Plural {
    /// From a header such as `nplurals=2; plural=(n != 1);`.
    pub fn read(header: &str) -> Option<Plural> {
        let header: String = header.split_whitespace().collect();
        let value = |key: &str| header.split(';').find_map(|part| part.strip_prefix(key));
        let forms = value("nplurals=")?.parse().ok().filter(|forms| (1..=9).contains(forms))?;
        let plural = Plural { forms, rule: value("plural=").filter(|rule| rule.len() <= LONGEST)?.to_owned().into() };
        (0..200).all(|count| plural.evaluate(count).is_some_and(|form| form < forms as u64)).then_some(plural)
    }

    fn evaluate(&self, n: u64) -> Option<u64> {
        let mut reader = Reader { rest: &self.rule, n };
        reader.conditional().filter(|_| reader.rest.is_empty())
    }

    /// Gettext has no rule for a fraction, so one takes the form of two.
    pub fn form(&self, count: f64) -> usize {
        let n = if count.fract() == 0.0 { count.abs() as u64 } else { 2 };
        (self.evaluate(n).unwrap_or(0) as usize).min(self.forms - 1)
    }
}

struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    fn take(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn conditional(&mut self) -> Option<u64> {
        let test = self.binary(0)?;
        if !self.take("?") {
            return Some(test);
        }
        let yes = self.conditional().filter(|_| self.take(":"))?;
        let no = self.conditional()?;
        Some(if test != 0 { yes } else { no })
    }

    fn binary(&mut self, level: usize) -> Option<u64> {
        let Some(signs) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(sign) = signs.iter().find(|sign| self.take(sign)) {
            let right = self.binary(level + 1)?;
            left = match *sign {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right)?,
                _ => left.checked_rem(right)?,
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n") {
            Some(self.n)
        } else if self.take("!") {
            Some((self.operand()? == 0).into())
        } else if self.take("(") {
            self.conditional().filter(|_| self.take(")"))
        } else {
            let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
            let (number, rest) = self.rest.split_at(digits);
            self.rest = rest;
            number.parse().ok()
        }
    }
}
