//! Parses YAML into a tree, within the limits on its size and depth.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle, Span, StrInput};

use super::comments;
use super::spans::{Cursor, bare_colour};
use super::tree::{Branch, Child, MERGE, Shape, Slot, Written, Yaml};
use crate::limits;
use crate::pack::source::{Origin, Source};
use crate::problem::Problem;

/// So many bytes of text count as one more value, or an alias could repeat a long one without limit.
const TEXT_A_VALUE: usize = 64;

impl Yaml {
    /// Reads a file. Faults that leave the rest readable go to `problems`; one that does not gives `None`.
    pub fn read(source: &Arc<Source>, problems: &mut Vec<Problem>) -> Option<Yaml> {
        Reader::new(source, None, problems).file()
    }

    /// Likewise, noting the bytes of every part. `None` also where those cannot be told.
    pub fn read_with_spans(source: &Arc<Source>, problems: &mut Vec<Problem>) -> Option<Yaml> {
        let mut reader = Reader::new(source, Some(Cursor::new(&source.text)), problems);
        let root = reader.file()?;
        if reader.cursor.is_none() {
            problems.push(source.at(1).problem("this file uses a form of YAML that the editor cannot keep"));
            return None;
        }
        Some(root)
    }

    /// Reads a value that a user has typed or pasted.
    pub fn parse(text: &str) -> Option<Yaml> {
        Yaml::read(&Source::loose("".into(), &crate::pack::source::with_plain_line_ends(text)), &mut Vec::new())
    }
}

type Reading<T> = Result<T, Box<Problem>>;

/// Where a value stands in the one around it.
#[derive(Clone, Copy)]
struct Within<'a> {
    depth: usize,
    in_flow: bool,
    is_key: bool,
    /// The key whose value it is.
    key: Option<&'a Yaml>,
}

/// A value, with how deep it is and the byte at which it starts.
struct Read {
    value: Yaml,
    depth: usize,
    start: usize,
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    events: Parser<'a, StrInput<'a>>,
    lines: OnceCell<Vec<&'a str>>,
    /// None if spans are not wanted, or once it has lost its way.
    cursor: Option<Cursor<'a>>,
    /// Each anchored value, with how many values it expands to and how deep it is.
    anchors: BTreeMap<usize, (Yaml, usize, usize)>,
    values: usize,
    problems: &'a mut Vec<Problem>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Arc<Source>, cursor: Option<Cursor<'a>>, problems: &'a mut Vec<Problem>) -> Reader<'a> {
        let events = Parser::new_from_str(&source.text);
        Reader { source, events, lines: OnceCell::new(), cursor, anchors: BTreeMap::new(), values: 0, problems }
    }

    /// Moves the cursor, if there still is one.
    fn follow<T: Default>(&mut self, advance: impl FnOnce(&mut Cursor<'a>) -> Option<T>) -> T {
        self.cursor.as_mut().and_then(advance).unwrap_or_else(|| {
            self.cursor = None;
            T::default()
        })
    }

    fn next(&mut self) -> Reading<(Event<'a>, Span)> {
        match self.events.next() {
            Some(event) => event.map_err(|error| self.syntax(error.marker().line(), error.info()).into()),
            None => Ok((Event::StreamEnd, Span::default())),
        }
    }

    fn file(&mut self) -> Option<Yaml> {
        self.documents().map_err(|problem| self.problems.push(*problem)).ok()
    }

    fn documents(&mut self) -> Reading<Yaml> {
        let mut root = Yaml { at: self.source.at(1), shape: Shape::Empty };
        loop {
            match self.next()? {
                (Event::StreamEnd, _) => return Ok(root),
                (Event::DocumentStart(true), span) => {
                    if let Some(cursor) = &mut self.cursor {
                        cursor.at = cursor.offset(span.end);
                    }
                }
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                event => {
                    match self.value(event, Within { depth: 0, in_flow: false, is_key: false, key: None })?.value {
                        value if value.is_empty() => {}
                        value if root.is_empty() => root = value,
                        value => {
                            return Err(value
                                .at
                                .problem("a second YAML document begins here; remove the `---`")
                                .into());
                        }
                    }
                }
            }
        }
    }

    /// The value that an event begins.
    fn value(&mut self, (event, span): (Event<'a>, Span), within: Within) -> Reading<Read> {
        let at = self.source.at(span.start.line() as u32);
        let values_before = self.values;
        let (anchor, is_tagged) = match &event {
            Event::Scalar(_, _, anchor, tag) | Event::SequenceStart(anchor, tag) | Event::MappingStart(anchor, tag) => {
                (*anchor, tag.is_some())
            }
            _ => (0, false),
        };
        for _ in 0..usize::from(anchor != 0) + usize::from(is_tagged) {
            self.follow(|cursor| Some(cursor.skip_word()));
        }
        let read = match event {
            Event::Scalar(text, style, ..) => {
                self.values += 1 + text.len() / TEXT_A_VALUE;
                let start = self.follow(|cursor| cursor.skip_scalar(&text, style, span));
                Read { value: self.scalar(at, &text, style, within), depth: 0, start }
            }
            Event::Alias(anchor) => {
                let found = self.anchors.get(&anchor).cloned();
                let (value, values, depth) =
                    found.ok_or_else(|| at.problem("an alias cannot stand inside its own anchor"))?;
                self.values += values;
                Read { value, depth, start: self.follow(|cursor| Some(cursor.skip_word())) }
            }
            Event::SequenceStart(..) => self.branch(at, false, within)?,
            Event::MappingStart(..) => self.branch(at, true, within)?,
            _ => return Err(at.problem("this is not valid YAML: it ends too soon").into()),
        };
        self.check_limits(&read.value.at, within.depth + read.depth)?;
        if anchor != 0 {
            self.anchors.insert(anchor, (read.value.clone(), self.values - values_before, read.depth));
        }
        Ok(read)
    }

    fn scalar(&self, at: Origin, text: &str, style: ScalarStyle, within: Within) -> Yaml {
        let is_null = style == ScalarStyle::Plain && matches!(text, "" | "~" | "null");
        match within.key {
            _ if !is_null || within.is_key => Yaml { at, shape: Shape::Scalar { text: text.into(), style } },
            // An empty value is reported where the next token starts; its key is a better place.
            Some(key) => self.colour_after(key).map_or_else(Yaml::empty, Yaml::text).placed_at(&key.at),
            None => Yaml { at, shape: Shape::Empty },
        }
    }

    fn branch(&mut self, at: Origin, is_map: bool, around: Within) -> Reading<Read> {
        self.check_limits(&at, around.depth + 1)?;
        let start = self.follow(|cursor| Some(cursor.next_token()));
        let is_bracketed = self.follow(|cursor| Some(cursor.take(if is_map { '{' } else { '[' })));
        let within =
            Within { depth: around.depth + 1, in_flow: is_bracketed || around.in_flow, is_key: false, key: None };
        let mut branch = Branch::default();
        let mut slots = Vec::new();
        let mut depth = 1;
        loop {
            let event = self.next()?;
            self.follow(|cursor| Some(is_bracketed && cursor.take(',')));
            if matches!(event.0, Event::SequenceEnd | Event::MappingEnd) {
                break;
            }
            let (child, child_depth) = self.child(event, is_map, within, &mut slots)?;
            depth = depth.max(child_depth + 1);
            branch.children.push(child);
        }
        self.values += 1;
        branch.is_irregular = is_map && self.check_keys(&branch.children);
        branch.written = self.follow(|cursor| {
            let is_closed = !is_bracketed || cursor.take(if is_map { '}' } else { ']' });
            is_closed.then(|| Some(Arc::new(Written { span: start..cursor.at, flow: within.in_flow, slots })))
        });
        let shape = if is_map { Shape::Map(Arc::new(branch)) } else { Shape::List(Arc::new(branch)) };
        Ok(Read { value: Yaml { at, shape }, depth, start })
    }

    /// One item or entry, and how deep it is.
    fn child(
        &mut self,
        mut event: (Event<'a>, Span),
        in_map: bool,
        within: Within,
        slots: &mut Vec<Slot>,
    ) -> Reading<(Child, usize)> {
        let start = self.follow(|cursor| Some(cursor.next_token()));
        let mut key = Yaml::empty();
        let mut key_end = start;
        if in_map {
            key = self.value(event, Within { is_key: true, ..within })?.value;
            key_end = self.follow(|cursor| key.as_str().map(|_| cursor.at));
            event = self.next()?;
        }
        let mark_end = self.follow(|cursor| {
            let is_marked = (in_map || !within.in_flow) && cursor.take(if in_map { ':' } else { '-' });
            (is_marked || within.in_flow).then_some(cursor.at.max(key_end))
        });
        let alias = matches!(event.0, Event::Alias(_));
        let Read { value, depth, start: from } = self.value(event, Within { key: in_map.then_some(&key), ..within })?;
        let slot = self.follow(|cursor| {
            cursor.at = cursor.at.max(mark_end);
            let value_span = from.max(mark_end)..cursor.at;
            if !within.in_flow {
                cursor.skip_line();
            }
            let (key, value) = (key.as_written().into(), value.clone());
            slots.push(Slot { key, value, start, key_end, mark_end, value_span, end: cursor.at, alias });
            Some(Some(slots.len() - 1))
        });
        Ok((Child { key, value, slot }, depth))
    }

    /// Reports each key that is no word, or is repeated. Gives whether there is any such, or a `<<`.
    fn check_keys(&mut self, children: &[Child]) -> bool {
        let mut lines = BTreeMap::new();
        for Child { key, .. } in children {
            match key.as_str() {
                _ if self.problems.len() > 2 * limits::PROBLEMS => break,
                None => self.problems.push(key.at.problem(format!("a key must be a word, not {}", key.describe()))),
                Some(MERGE) => {}
                Some(word) => {
                    if let Some(first) = lines.insert(word, key.at.line) {
                        self.problems
                            .push(key.at.problem(format!("duplicate key `{word}`: it is already on line {first}")));
                    }
                }
            }
        }
        lines.len() < children.len()
    }

    /// YAML takes the rest of `color: #3a7ca5` for a comment, and nobody means one by it.
    fn colour_after(&self, key: &Yaml) -> Option<&str> {
        let line = self
            .lines
            .get_or_init(|| self.source.text.lines().collect())
            .get((key.at.line as usize).wrapping_sub(1))?;
        let (_, rest) = line.split_once(key.as_written())?;
        bare_colour(rest.trim_start_matches(['"', '\'', ' ']).strip_prefix(':')?)
    }

    fn check_limits(&self, at: &Origin, depth: usize) -> Result<(), Box<Problem>> {
        if depth > limits::NESTING {
            return Err(at.problem(format!("nested more than {} levels deep", limits::NESTING)).into());
        }
        if self.problems.len() > 2 * limits::PROBLEMS {
            return Err(Problem::too_many().into());
        }
        if self.values > limits::VALUES {
            return Err(at
                .problem(format!("more than {} values, counting what aliases repeat", limits::VALUES))
                .into());
        }
        Ok(())
    }

    fn syntax(&self, line: usize, cause: &str) -> Problem {
        let lines: Vec<&str> = self.source.text.lines().collect();
        let unseen = |line: usize| {
            let text = lines.get(line.wrapping_sub(1))?;
            let indent = &text[..text.len() - text.trim_start().len()];
            if indent.contains('\t') {
                return Some((line, "this line is indented with a tab; YAML needs spaces"));
            }
            let is_pasted = indent.contains('\u{a0}') || text.contains(":\u{a0}");
            is_pasted
                .then_some((line, "this line has a no-break space, as copied from a web page; YAML needs a plain one"))
        };
        match [line, line + 1, line.wrapping_sub(1)].into_iter().find_map(unseen) {
            Some((line, cause)) => self.source.at(line as u32).problem(cause),
            None => comments::cause_of_error(self.source, &lines, line).unwrap_or_else(|| {
                self.source.at(line.min(lines.len()) as u32).problem(format!("this is not valid YAML: {cause}"))
            }),
        }
    }
}
