//! Measures text in our typeface, and breaks it into lines.

use std::sync::LazyLock;

use ttf_parser::Face;

static FACE: LazyLock<Option<Face<'static>>> =
    LazyLock::new(|| Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0).ok());

/// In ems. A letter that another font will draw is taken to be square.
pub fn width(text: &str) -> f64 {
    let own = |letter: char| {
        let face = FACE.as_ref()?;
        Some(f64::from(face.glyph_hor_advance(face.glyph_index(letter)?)?) / f64::from(face.units_per_em()))
    };
    text.chars().map(|letter| own(letter).unwrap_or(1.0)).sum()
}

/// Lines of at most so many ems, of which the first has `taken` fewer. A word that is too long for one is broken.
pub fn wrapped(text: &str, most: f64, mut taken: f64) -> Vec<String> {
    let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
    for (end, chance) in unicode_linebreak::linebreaks(text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        let letters = || word.split_inclusive(|_| true).collect();
        for part in if width(word.trim_end()) > most { letters() } else { vec![word] } {
            if taken > 0.0 && taken + width(part.trim_end()) > most {
                lines.push(std::mem::take(&mut line));
                taken = 0.0;
            }
            line += part;
            taken += width(part);
        }
        if chance == unicode_linebreak::BreakOpportunity::Mandatory {
            lines.push(std::mem::take(&mut line));
            taken = 0.0;
        }
    }
    lines.into_iter().map(|line| line.trim_end().to_owned()).collect()
}
