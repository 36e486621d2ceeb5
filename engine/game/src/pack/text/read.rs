//! Parses YAML into a tree that knows the bytes of every part.
//!
//! The parser says what the values are. Where each begins and ends is found by walking the text beside it, since the
//! parser's spans leave out dashes and anchors, and take in trailing comments.

use std::collections::BTreeMap;
use std::sync::Arc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

use super::tree::{Branch, Child, Slot, Written, Yaml};
use crate::pack::bare_colour;

struct Reader<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
    line_starts: Vec<usize>,
    /// Just past the last thing read.
    cursor: usize,
    anchors: BTreeMap<usize, Yaml>,
}

/// None for text that is not YAML, or that has a list or a map for a key.
pub fn tree(text: &str) -> Option<Yaml> {
    let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let mut reader =
        Reader { text, events: Parser::new_from_str(text), line_starts, cursor: 0, anchors: BTreeMap::new() };
    let mut root = Yaml::Empty;
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => return Some(root),
            (Event::DocumentStart(true), span) => reader.cursor = reader.offset(span.end),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            event => root = Some(reader.value(event, false)?.0).filter(|value| !value.is_empty()).unwrap_or(root),
        }
    }
}

pub fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |length| from + length)
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<(Event<'a>, Span)> {
        self.events.next()?.ok()
    }

    fn offset(&self, marker: Marker) -> usize {
        let Some(&start) = self.line_starts.get(marker.line().saturating_sub(1)) else { return self.text.len() };
        self.text[start..].char_indices().nth(marker.col()).map_or(self.text.len(), |(at, _)| start + at)
    }

    /// The first byte from `at` that is neither white space nor a comment.
    fn next_token(&self, mut at: usize) -> usize {
        loop {
            at = self.text.len() - self.text[at..].trim_start_matches([' ', '\t', '\n']).len();
            if !self.text[at..].starts_with('#') {
                return at;
            }
            at = line_end(self.text, at);
        }
    }

    fn is_after_key(&self) -> bool {
        self.text[..self.cursor].ends_with(':')
    }

    fn word_end(&self, at: usize) -> usize {
        self.text[at..].find([' ', '\t', '\n', ',', ']', '}']).map_or(self.text.len(), |length| at + length)
    }

    /// Steps over a sign if it comes next.
    fn take(&mut self, sign: char) -> bool {
        let at = self.next_token(self.cursor);
        let found = self.text[at..].starts_with(sign);
        self.cursor = if found { at + 1 } else { self.cursor };
        found
    }

    /// The value that an event begins, and where it starts. The cursor is left at its end.
    fn value(&mut self, (event, span): (Event<'a>, Span), in_flow: bool) -> Option<(Yaml, usize)> {
        let (anchor, tagged) = match &event {
            Event::Scalar(_, _, anchor, tag) | Event::SequenceStart(anchor, tag) | Event::MappingStart(anchor, tag) => {
                (*anchor, tag.is_some())
            }
            _ => (0, false),
        };
        for _ in 0..usize::from(anchor != 0) + usize::from(tagged) {
            self.cursor = self.word_end(self.next_token(self.cursor));
        }
        let start = self.next_token(self.cursor);
        let value = match event {
            Event::Scalar(text, ScalarStyle::Plain, ..)
                if text.is_empty() || !self.text[start..].starts_with('~') && text == "~" =>
            {
                if let Some(colour) = bare_colour(&self.text[self.cursor..]).filter(|_| self.is_after_key()) {
                    let start = self.cursor + self.text[self.cursor..].find('#')?;
                    self.cursor = start + colour.len();
                    return Some((Yaml::text(colour), start));
                }
                self.anchors.insert(anchor, Yaml::Empty);
                return Some((Yaml::Empty, self.cursor));
            }
            Event::Scalar(text, style, ..) => {
                self.cursor = self.scalar_end(start, style, span)?;
                Yaml::Scalar { text: text.into(), bare: style == ScalarStyle::Plain }
            }
            Event::Alias(anchor) => {
                self.cursor = self.word_end(start);
                self.anchors.get(&anchor)?.clone()
            }
            Event::SequenceStart(..) => Yaml::List(self.branch(start, false, in_flow)?),
            Event::MappingStart(..) => Yaml::Map(self.branch(start, true, in_flow)?),
            _ => return None,
        };
        if anchor != 0 {
            self.anchors.insert(anchor, value.clone());
        }
        Some((value, start))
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

    fn branch(&mut self, start: usize, is_map: bool, in_flow: bool) -> Option<Arc<Branch>> {
        let bracketed = self.take(if is_map { '{' } else { '[' });
        let (flow, mut slots) = (bracketed || in_flow, Vec::new());
        loop {
            let mut event = self.next()?;
            if bracketed {
                self.take(',');
            }
            if matches!(event.0, Event::SequenceEnd | Event::MappingEnd) {
                break;
            }
            let (start, mut key) = (self.next_token(self.cursor), Arc::default());
            if is_map {
                key = self.value(event, flow)?.0.as_str()?.into();
                event = self.next()?;
            }
            let key_end = if is_map { self.cursor } else { start };
            let marked = (is_map || !flow) && self.take(if is_map { ':' } else { '-' });
            if !marked && !flow {
                return None;
            }
            let (mark_end, alias) = (self.cursor.max(key_end), matches!(event.0, Event::Alias(_)));
            let (value, from) = self.value(event, flow)?;
            let value = if matches!(&value, Yaml::Scalar { text, bare: true } if matches!(&**text, "~" | "null")) {
                Yaml::Empty
            } else {
                value
            };
            let value_span = from.max(mark_end)..self.cursor.max(mark_end);
            self.cursor = if flow { value_span.end } else { line_end(self.text, value_span.end) };
            slots.push(Slot { key, value, start, key_end, mark_end, value_span, end: self.cursor, alias });
        }
        if bracketed && !self.take(if is_map { '}' } else { ']' }) {
            return None;
        }
        let child = |(index, slot): (usize, &Slot)| Child {
            key: slot.key.clone(),
            value: slot.value.clone(),
            slot: Some(index),
        };
        let children = slots.iter().enumerate().map(child).collect();
        Some(Arc::new(Branch { children, written: Some(Arc::new(Written { span: start..self.cursor, flow, slots })) }))
    }
}
