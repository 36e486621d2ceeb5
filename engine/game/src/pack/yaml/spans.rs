//! Where each part of a YAML file begins and ends, so that an edit can leave every other byte as it was.
//!
//! The parser's own spans leave out dashes and anchors, and take in trailing comments. So a cursor walks the text beside it.

use saphyr_parser::{Marker, ScalarStyle, Span};

/// The end of the line that an offset is in.
pub fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |length| from + length)
}

/// The colour that some text begins with, after its spaces.
pub(super) fn bare_colour(text: &str) -> Option<&str> {
    let word = text.lines().next()?.split_whitespace().next()?;
    let digits = word.strip_prefix('#')?;
    ([3, 6, 8].contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(word)
}

/// A method gives `None` where the text is not as the parser has led it to expect.
pub(super) struct Cursor<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// Just past the last thing read.
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        Cursor {
            text,
            line_starts: [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect(),
            at: 0,
        }
    }

    pub fn offset(&self, marker: Marker) -> usize {
        let Some(&start) = self.line_starts.get(marker.line().saturating_sub(1)) else { return self.text.len() };
        self.text[start..].char_indices().nth(marker.col()).map_or(self.text.len(), |(at, _)| start + at)
    }

    /// The first byte from here on that is neither white space nor a comment.
    pub fn next_token(&self) -> usize {
        let mut at = self.at;
        loop {
            at = self.text.len() - self.text[at..].trim_start_matches([' ', '\t', '\n']).len();
            if !self.text[at..].starts_with('#') {
                return at;
            }
            at = line_end(self.text, at);
        }
    }

    /// Steps over an anchor, a tag or an alias. Gives where it starts.
    pub fn skip_word(&mut self) -> usize {
        let start = self.next_token();
        self.at =
            self.text[start..].find([' ', '\t', '\n', ',', ']', '}']).map_or(self.text.len(), |length| start + length);
        start
    }

    pub fn skip_line(&mut self) {
        self.at = line_end(self.text, self.at);
    }

    /// Steps over a sign if it comes next.
    pub fn take(&mut self, sign: char) -> bool {
        let at = self.next_token();
        let found = self.text[at..].starts_with(sign);
        if found {
            self.at = at + 1;
        }
        found
    }

    /// Steps over a scalar, which may be no text at all. Gives where it starts.
    pub fn skip_scalar(&mut self, text: &str, style: ScalarStyle, span: Span) -> Option<usize> {
        let start = self.next_token();
        let is_unwritten = text.is_empty() || text == "~" && !self.text[start..].starts_with('~');
        if style != ScalarStyle::Plain || !is_unwritten {
            self.at = self.scalar_end(start, style, span)?;
            return Some(start);
        }
        match bare_colour(&self.text[self.at..]).filter(|_| self.text[..self.at].ends_with(':')) {
            Some(colour) => {
                let start = self.at + self.text[self.at..].find('#')?;
                self.at = start + colour.len();
                Some(start)
            }
            None => Some(self.at),
        }
    }

    fn scalar_end(&self, start: usize, style: ScalarStyle, span: Span) -> Option<usize> {
        if !matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted) {
            let end = start + self.text.get(start..self.offset(span.end))?.trim_end_matches([' ', '\t', '\n']).len();
            return Some(if style == ScalarStyle::Plain { end } else { line_end(self.text, end) });
        }
        let mut letters = self.text[start..].char_indices().skip(1).peekable();
        loop {
            match (letters.next()?, style == ScalarStyle::DoubleQuoted) {
                ((_, '\\'), true) => drop(letters.next()),
                ((_, '\''), false) if letters.next_if(|(_, next)| *next == '\'').is_some() => {}
                ((at, '"'), true) | ((at, '\''), false) => return Some(start + at + 1),
                _ => {}
            }
        }
    }
}
