//! Sentences with blanks, and with words that go by a count or a gender.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::catalogue::Traits;
use super::plural::Plural;

/// A sentence whose blanks are still to be filled.
///
/// `%s` stands for the next argument, `%1` to `%9` pick one, and `%%` is a per cent sign. `{square|squares}` goes by the number in
/// the blank before it. A translation may also have `{%2|one|other}`, which goes by that argument's number, `{%1|caído|f=caída}`,
/// which goes by that name's gender, and `{%1:dative}`, which is another form of that name.
pub struct Template<'a>(Vec<(&'a str, Piece<'a>)>);

enum Piece<'a> {
    Text(&'a str),
    Blank(usize),
    /// The source's singular and plural.
    Counted(usize, [&'a str; 2]),
    Choice(usize, &'a str),
    Form(usize, &'a str),
}

fn place(digit: u8) -> Option<usize> {
    (b'1'..=b'9').contains(&digit).then(|| usize::from(digit - b'1'))
}

/// A large number may have commas in it.
pub(super) fn count_in(argument: &str) -> Option<f64> {
    argument.replace(',', "").parse().ok().filter(|count: &f64| count.is_finite())
}

fn braced(rest: &str, last_blank: Option<usize>) -> Option<(usize, Piece<'_>)> {
    let inside = &rest[1..][..rest[1..].find(['{', '}']).filter(|end| rest[1 + end..].starts_with('}'))?];
    let piece = match inside.as_bytes() {
        [b'%', digit, b'|', ..] => Piece::Choice(place(*digit)?, &inside[3..]),
        [b'%', digit, b':', ..] => Piece::Form(place(*digit)?, &inside[3..]),
        _ => Piece::Counted(last_blank?, inside.split_once('|').filter(|_| !inside.contains('%'))?.into()),
    };
    Some((inside.len() + 2, piece))
}

impl<'a> Template<'a> {
    /// Whatever is not well formed is plain text.
    pub fn new(mut rest: &'a str) -> Template<'a> {
        let (mut pieces, mut next, mut last_blank) = (Vec::new(), 0.., None);
        while let Some(first) = rest.chars().next() {
            let special = match rest.as_bytes() {
                [b'%', b'%', ..] => Some((2, Piece::Text("%"))),
                [b'%', b's', ..] => next.next().map(|place| (2, Piece::Blank(place))),
                [b'%', digit, b'$', b's', ..] => place(*digit).map(|place| (4, Piece::Blank(place))),
                [b'%', digit, ..] => place(*digit).map(|place| (2, Piece::Blank(place))),
                [b'{', ..] => braced(rest, last_blank),
                _ => None,
            };
            let (length, piece) = special.unwrap_or_else(|| {
                let start = first.len_utf8();
                let length = rest[start..].find(['%', '{']).map_or(rest.len(), |end| start + end);
                (length, Piece::Text(&rest[..length]))
            });
            if let Piece::Blank(place) = piece {
                last_blank = Some(place);
            }
            pieces.push((&rest[..length], piece));
            rest = &rest[length..];
        }
        Template(pieces)
    }

    /// The place of the argument that its plural goes by, if it has one.
    pub fn counted(&self) -> Option<usize> {
        self.0.iter().find_map(|(_, piece)| if let Piece::Counted(place, _) = piece { Some(*place) } else { None })
    }

    /// It as a PO file has it: in the singular, and in the plural if it has one.
    pub fn msgid(&self) -> (String, Option<String>) {
        let form = |which: usize| {
            let pieces = self.0.iter();
            pieces
                .map(|(written, piece)| if let Piece::Counted(_, forms) = piece { forms[which] } else { written })
                .collect()
        };
        (form(0), self.counted().map(|_| form(1)))
    }

    /// How many arguments it takes.
    pub fn wanted(&self) -> usize {
        self.blanks()[1].last().map_or(0, |place| place + 1)
    }

    /// The places of the arguments that it shows, and of all that it uses.
    pub(super) fn blanks(&self) -> [BTreeSet<usize>; 2] {
        let [mut shown, mut used] = [BTreeSet::new(), BTreeSet::new()];
        for (_, piece) in &self.0 {
            match piece {
                Piece::Blank(place) | Piece::Form(place, _) => shown.extend([place]),
                Piece::Choice(place, _) => used.extend([place]),
                Piece::Text(_) | Piece::Counted(..) => {}
            }
        }
        used.extend(&shown);
        [shown, used]
    }

    /// Whether something in it starts as a choice or a form does, and is neither.
    pub(super) fn is_malformed(&self) -> bool {
        self.0.windows(2).any(|pair| pair[0].0 == "{" && matches!(pair[1].1, Piece::Blank(_)))
    }

    /// Changes its own words, and leaves its blanks.
    pub fn reworded(&self, change: impl Fn(&str) -> String) -> String {
        let piece = |(written, piece): &(&str, Piece)| match piece {
            Piece::Text(_) => change(written),
            _ => (*written).to_owned(),
        };
        self.0.iter().map(piece).collect()
    }

    /// An argument is only ever copied, so blanks in it stay as they are.
    pub(super) fn fill<'t>(
        &self,
        arguments: &[String],
        plural: &Plural,
        traits: impl Fn(&str) -> Option<(&'t Traits, usize)>,
    ) -> String {
        let argument = |place: &usize| arguments.get(*place).map_or("", String::as_str);
        let count = |place: &usize| count_in(argument(place));
        let mut text = String::new();
        for (written, piece) in &self.0 {
            let words: Cow<str> = match piece {
                _ if text.len() > crate::limits::STORY_BYTES => break,
                Piece::Text(words) => (*words).into(),
                Piece::Blank(place) => argument(place).into(),
                Piece::Counted(place, forms) => {
                    count(place).map_or(*written, |it| forms[usize::from(it != 1.0)]).into()
                }
                Piece::Choice(place, all) => {
                    let gender = traits(argument(place)).map(|(traits, _)| &traits.gender);
                    let agreeing = all.split('|').find_map(|one| one.strip_prefix(gender?)?.strip_prefix('='));
                    let nth = count(place).map_or(0, |count| plural.form(count));
                    agreeing.or(all.split('|').take(nth + 1).last()).unwrap_or_default().into()
                }
                Piece::Form(place, wanted) => {
                    let name = argument(place);
                    let form = traits(name).and_then(|(traits, length)| {
                        let (_, form) = traits.forms.iter().find(|(known, _)| known == wanted)?;
                        Some(format!("{form}{}", &name[length..]))
                    });
                    form.map_or(name.into(), Cow::Owned)
                }
            };
            text += &words;
        }
        text
    }
}
