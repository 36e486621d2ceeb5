//! Writes an edited tree over the text that it was read from, copying all that the edit does not concern.

use std::sync::Arc;

use delvekit_game::pack::Yaml;
use delvekit_game::pack::yaml::write::{self, WIDTH};
use delvekit_game::pack::yaml::{Child, Slot, Written, line_end};

/// How much of the old text is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Everything,
    /// Aliases are spelt out, because the edit has changed or removed an anchor.
    WithoutAliases,
    /// Each top-level key that has changed is written afresh.
    UntouchedKeys,
}

#[derive(Clone, Copy)]
struct Splicer<'a> {
    text: &'a str,
    care: Care,
}

pub fn file(text: &str, old: &Yaml, new: &Yaml, care: Care) -> String {
    let Some(written) = old.written() else {
        // A file of nothing but comments keeps them.
        let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        return format!("{}{}", if old.is_empty() { format!("{text}{gap}") } else { String::new() }, write::file(new));
    };
    let splicer = Splicer { text, care };
    let body = splicer.branch(old, new, false, true).unwrap_or_else(|| write::file(new).trim_end().to_owned());
    format!("{}{body}{}", &text[..written.span.start], &text[written.span.end..])
}

fn has_alias(value: &Yaml) -> bool {
    value.written().is_some_and(|written| written.slots.iter().any(|slot| slot.alias || has_alias(&slot.value)))
}

/// The comments in a stretch of text that holds no value.
fn comments(gap: &str) -> impl Iterator<Item = &str> {
    gap.lines().filter_map(|line| line.find('#').map(|at| &line[at..]))
}

impl Splicer<'_> {
    fn column(self, at: usize) -> usize {
        self.text[self.text[..at].rfind('\n').map_or(0, |before| before + 1)..at].chars().count()
    }

    fn is_stale(self, slot: &Slot) -> bool {
        self.care != Care::Everything && (slot.alias || has_alias(&slot.value))
    }

    /// A list or map that has been edited, in its old form. None if that form will no longer do.
    fn branch(self, old: &Yaml, new: &Yaml, in_flow: bool, is_root: bool) -> Option<String> {
        let written = old.written().filter(|was| new.written().is_some_and(|is| Arc::ptr_eq(was, is)))?;
        if new.children().is_empty() || written.slots.is_empty() || self.care == Care::UntouchedKeys && !is_root {
            return None;
        }
        if written.flow { self.flow(written, new, in_flow) } else { Some(self.block(written, new, is_root)) }
    }

    fn block(self, written: &Written, new: &Yaml, is_root: bool) -> String {
        let slots = &written.slots;
        let indent = self.column(written.span.start);
        let plain = format!("\n{:indent$}", "");
        let gap =
            |index: usize| index.checked_sub(1).map_or(&*plain, |last| &self.text[slots[last].end..slots[index].start]);
        let mut kept = vec![false; slots.len()];
        for index in new.children().iter().filter_map(|child| child.slot) {
            kept[index] = true;
        }
        // The comments above a deleted item may well be a heading for those that follow, so they stay.
        let orphans = |before: usize| -> String {
            let first = kept[..before].iter().rposition(|kept| *kept).map_or(0, |last| last + 1);
            let gaps = (first..before).map(gap).filter(|gap| gap.contains('#'));
            gaps.map(|gap| &gap[..gap.rfind('\n').unwrap_or(0)]).collect()
        };
        let spaced = slots.len() > 1 && (1..slots.len()).all(|index| gap(index).matches('\n').count() > 1);
        let mut out = String::new();
        for child in new.children() {
            let body = match child.slot {
                Some(index) => {
                    out += &orphans(index);
                    out += if index == 0 && (spaced || is_root) && !out.is_empty() { "\n" } else { "" };
                    out += gap(index);
                    self.child(&slots[index], child, new.is_map(), false)
                }
                None => {
                    let body = write::child(new.is_map().then_some(child.name()), &child.value, indent);
                    out += if spaced || is_root && body.contains('\n') { "\n" } else { "" };
                    out += &plain;
                    body
                }
            };
            out += &body;
        }
        (out + &orphans(slots.len())).trim_start_matches([' ', '\n']).to_owned()
    }

    fn flow(self, written: &Written, new: &Yaml, in_flow: bool) -> Option<String> {
        let slots = &written.slots;
        let span = &written.span;
        let last = written.slots.last()?;
        let open = &self.text[span.start..slots[0].start];
        let close = &self.text[last.end..span.end];
        if close.is_empty() && new.children().len() > 1 {
            return None;
        }
        let gap = |index: usize| Some(&self.text[slots.get(index.checked_sub(1)?)?.end..slots.get(index)?.start]);
        let usual = gap(1).filter(|gap| !gap.contains('#')).unwrap_or(", ");
        let mut out = open.to_owned();
        for (place, child) in new.children().iter().enumerate() {
            out += if place == 0 { "" } else { child.slot.and_then(gap).unwrap_or(usual) };
            out += &match child.slot {
                Some(index) => self.child(&slots[index], child, new.is_map(), true),
                None if new.is_map() => write::pair(child.name(), &child.value),
                None => write::on_one_line(&child.value, true),
            };
        }
        out += close;
        let fits = |text: &str| text.contains('\n') || self.column(span.start) + text.chars().count() <= WIDTH;
        (in_flow || fits(&out) || !fits(&self.text[span.clone()])).then_some(out)
    }

    /// One item or entry that was in the file, from its dash or key to its end.
    fn child(self, slot: &Slot, child: &Child, in_map: bool, in_flow: bool) -> String {
        let text = self.text;
        let value = &child.value;
        let indent = self.column(slot.start);
        let key = if *child.name() == *slot.key {
            text[slot.start..slot.key_end].to_owned()
        } else {
            write::word(child.name())
        };
        if *value == slot.value && !self.is_stale(slot) {
            return key + &text[slot.key_end..slot.end];
        }
        let between = &text[slot.mark_end..slot.value_span.start];
        let tail = &text[slot.value_span.end..slot.end];
        let head = key + if in_map && slot.mark_end == slot.key_end { ":" } else { &text[slot.key_end..slot.mark_end] };
        let in_place =
            self.branch(&slot.value, value, in_flow, false).or_else(|| self.block_of_text(slot, value, indent));
        if let Some(body) = in_place.filter(|_| !slot.alias) {
            return format!("{head}{between}{body}{tail}");
        }
        let anchor = between.split_whitespace().next().filter(|word| word.starts_with('&'));
        let head = anchor.into_iter().fold(head, |head, anchor| format!("{head} {anchor}"));
        if in_flow {
            return format!("{head}{}{}", if head.is_empty() { "" } else { " " }, write::on_one_line(value, true));
        }
        let body = write::after_mark(value, indent, in_map.then_some(head.len()), anchor.is_some());
        let (first, rest) = body.split_at(line_end(&body, 0));
        // A list that has lost its last item still has the comments that were between them.
        let emptied = slot.value.written().filter(|_| value.children().is_empty() && !slot.alias);
        let gaps =
            emptied.into_iter().flat_map(|list| list.slots.windows(2)).map(|two| &text[two[0].end..two[1].start]);
        let kept = [between].into_iter().chain(gaps).flat_map(comments).map(|line| format!("{:indent$}{line}\n", ""));
        let above = kept.collect::<String>() + &" ".repeat(indent);
        format!("{}{head}{first}{tail}{rest}", above.trim_start_matches(' '))
    }

    /// A `|` block with other rows, under the same heading and at the same depth.
    fn block_of_text(self, slot: &Slot, new: &Yaml, indent: usize) -> Option<String> {
        let was = slot.value.as_str()?;
        let is = new.as_str().filter(|text| write::is_block(text))?;
        let mut lines = self.text[slot.value_span.clone()].split('\n');
        let heading = lines.next().filter(|heading| heading.starts_with('|'))?;
        let rows: Vec<(&str, &str)> = lines.zip(was.split('\n')).collect();
        let depth =
            rows.iter().find(|(_, row)| !row.is_empty()).and_then(|(line, row)| line.len().checked_sub(row.len()))?;
        let stated = heading.split(' ').next()?.contains(|sign: char| sign.is_ascii_digit());
        let step = depth.checked_sub(indent).filter(|step| (1..=9).contains(step))?;
        let mut out =
            if write::needs_depth(is) && !stated { format!("|{step}{}", &heading[1..]) } else { heading.to_owned() };
        for (index, row) in is.lines().enumerate() {
            out += &match rows.get(index) {
                Some((line, same)) if *same == row => format!("\n{line}"),
                _ if row.is_empty() => "\n".to_owned(),
                _ => format!("\n{:depth$}{row}", ""),
            };
        }
        Some(out)
    }
}
