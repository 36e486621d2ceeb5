//! Text that runs down two columns, and on to further pages.

use super::{Book, FAINT, MARGIN};
use crate::render::lettering::{width, wrapped};
use crate::render::sheet::{INK, SECRET, escaped};
use crate::stat_block::StatBlock;
use delvekit_game::pack::Sentence;

/// The size of ordinary text, a line's height in ems, and how much wider bold letters are.
pub const BODY: f64 = 92.0;
const LEADING: f64 = 1.36;
const BOLD: f64 = 1.08;
const GUTTER: f64 = 220.0;
const INDENT: f64 = 110.0;
/// No line is set in further than so many steps.
const DEEPEST: usize = 8;

pub struct Flow<'a, 'b> {
    pub book: &'b mut Book<'a>,
    part: String,
    column: usize,
    /// Where the columns of this page begin, and how far down the next line goes.
    top: f64,
    y: f64,
}

impl<'a, 'b> Flow<'a, 'b> {
    /// It goes on from so far down the book's latest page.
    pub fn below(book: &'b mut Book<'a>, part: String, top: f64) -> Flow<'a, 'b> {
        Flow { book, part, column: 0, top, y: top }
    }

    fn width(&self) -> f64 {
        (self.book.paper.size()[0] - 2.0 * MARGIN - GUTTER) / 2.0
    }

    fn left(&self) -> f64 {
        MARGIN + self.column as f64 * (self.width() + GUTTER)
    }

    /// Goes on to the next column unless this one has so much room left.
    fn need(&mut self, room: f64) {
        while self.y + room > self.book.paper.size()[1] - MARGIN * 1.2 && self.y > MARGIN {
            self.column = 1 - self.column;
            if self.column == 0 {
                self.book.new_page(&self.part);
                self.top = MARGIN;
            }
            self.y = self.top;
        }
    }

    /// Goes on to the next column, unless this one is empty.
    pub fn fresh_column(&mut self) {
        if self.y > self.top {
            self.y = self.book.paper.size()[1];
            self.need(0.0);
        }
    }

    /// A paragraph whose first words are bold.
    pub fn paragraph(&mut self, lead: &str, text: &str, depth: usize, size: f64, ink: &str) {
        let indent = depth.min(DEEPEST) as f64 * INDENT;
        let most = (self.width() - indent) / size;
        let mut leads = wrapped(lead, most / BOLD, 0.0);
        let last = leads.pop().unwrap_or_default();
        let mut rest = wrapped(text, most, if last.is_empty() { 0.0 } else { width(&last) * BOLD + 0.3 }).into_iter();
        let shared = (last, rest.next().unwrap_or_default());
        let lines = leads.into_iter().map(|lead| (lead, String::new())).chain([shared]);
        for (place, (lead, text)) in lines.chain(rest.map(|text| (String::new(), text))).enumerate() {
            self.need(size * LEADING);
            let (x, y, [lead, text]) = (self.left() + indent, self.y + size, [lead, text].map(|words| escaped(&words)));
            let sheet = &mut self.book.page().sheet;
            sheet.add(format!(
                r#"<text x="{x:.0}" y="{y:.0}" font-size="{size:.0}" fill="{ink}"><tspan font-weight="700">{lead}</tspan> {text}</text>"#
            ));
            if place == 0 && depth > 0 {
                sheet.disc([x - INDENT * 0.45, y - size * 0.34], size * 0.11, FAINT, FAINT, false);
            }
            self.y += size * LEADING;
        }
    }

    /// It stays with the first lines under it.
    pub fn heading(&mut self, words: &str) {
        self.y += if self.y > self.top { BODY * 1.1 } else { 0.0 };
        self.need(BODY * 6.5);
        self.paragraph(words, "", 0, BODY * 1.3, SECRET);
        let (rule, y) = (format!("M{:.0} {:.0}h{:.0}", self.left(), self.y, self.width()), self.y);
        self.book.page().sheet.stroke(&rule, SECRET, 6, "butt");
        self.y = y + BODY * 0.2;
    }

    pub fn text(&mut self, text: &str, ink: &str) {
        self.y += BODY * 0.35;
        self.paragraph("", text, 0, BODY, ink);
    }

    /// With no `name`, the sentence's own first line is bold.
    pub fn outline(&mut self, name: &str, sentence: &Sentence) {
        self.y += BODY * 0.45;
        self.need(BODY * LEADING * if sentence.under.is_empty() { 1.0 } else { 2.0 });
        for (depth, text) in sentence.lines() {
            let (lead, text) = match depth {
                0 if name.is_empty() => (text, ""),
                0 => (name, text),
                _ => ("", text),
            };
            self.paragraph(lead, text, depth, BODY, INK);
        }
    }

    pub fn stat_block(&mut self, name: &str, description: Option<&str>, block: &StatBlock) {
        self.need(BODY * LEADING * (4 + 2 * block.len()).min(20) as f64);
        self.heading(name);
        description.iter().for_each(|text| self.text(text, FAINT));
        for (place, (section, lines)) in block.iter().enumerate() {
            self.y += BODY * 0.35;
            let figure =
                |line: &delvekit_game::rules::SheetLine| format!("{} {}", line.label, line.value).trim().to_owned();
            // Figures run on, as do all of the first section's. Whatever else needs explaining has a line of its own.
            let is_long = |line: &&delvekit_game::rules::SheetLine| {
                let is_a_number = line.value.trim_start_matches(['+', '-', 'd']).starts_with(char::is_numeric);
                line.value.len() > 16 || line.help.is_some() && !(is_a_number && place == 0)
            };
            let short: Vec<String> = lines.iter().filter(|line| !is_long(line)).map(figure).collect();
            self.paragraph(section, &short.join("\u{a0}· "), 0, BODY, INK);
            for line in lines.iter().filter(is_long) {
                let parts =
                    [Some(&line.value), line.help.as_ref()].into_iter().flatten().filter(|part| !part.is_empty());
                self.paragraph(&line.label, &Vec::from_iter(parts.map(String::as_str)).join(". "), 1, BODY, INK);
            }
        }
    }
}
