//! YAML takes all from a `#` for a comment, and people write `#` in text, in colours and in maps. This finds where they did.

use std::sync::Arc;

use saphyr_parser::ScalarStyle;

use super::tree::untyped;
use super::{Shape, Yaml};
use crate::pack::source::Source;
use crate::problem::Problem;
use crate::value::Value;

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Whether what follows a `#` reads as more of the text. A comment has a space and then a word.
fn reads_on(rest: &str) -> bool {
    let is_joined = rest.starts_with(|letter: char| !letter.is_whitespace() && letter != '#');
    is_joined || rest.trim().starts_with(|letter: char| letter.is_ascii_digit()) && !rest.trim().contains(['-', '.'])
}

/// The first row of a file's `map` that YAML would take for a comment.
fn lost_row(lines: &[&str]) -> Option<(usize, &'static str)> {
    let key = lines.iter().position(|line| line.trim_start().starts_with("map:"))?;
    let depth = indent(lines[key]);
    let header = lines[key].trim_start()["map:".len()..].trim_start();
    let mut below = lines.iter().enumerate().skip(key + 1).peekable();
    let mut advice = "write `map: |`, and indent every row";
    if let Some(signs) = header.strip_prefix('|') {
        let stated = signs.split(' ').next()?.chars().find_map(|sign| sign.to_digit(10));
        let first = lines[key + 1..].iter().find(|line| !line.trim().is_empty()).map(|line| indent(line))?;
        let margin = stated.map_or(first, |more| depth + more as usize).max(depth + 1);
        while below.next_if(|(_, line)| line.trim().is_empty() || indent(line) >= margin).is_some() {}
        if below.peek().is_some_and(|(_, line)| indent(line) > depth) {
            advice = "it starts left of the first row, so write `map: |2` to say that the map's margin is two spaces";
        }
    } else if !header.is_empty() {
        return None;
    }
    let is_row = |line: &str| {
        let row = line.trim();
        let is_drawn = row.len() > 1 && row.chars().all(|letter| matches!(letter, '#' | '.' | ' '));
        // A line of nothing but `#` at the key's own margin is a rule between sections.
        match indent(line) > depth {
            true => is_drawn || row.ends_with('#') && row.len() > 1 && !row.starts_with("# "),
            false => is_drawn && row.contains('.'),
        }
    };
    let comments: Vec<_> = below.take_while(|(_, line)| is_comment(line)).collect();
    comments.iter().any(|(_, line)| is_row(line)).then(|| (comments[0].0 + 1, advice))
}

/// The error of a dungeon or a tile whose map has lost rows.
pub fn lost_rows(source: &Arc<Source>) -> Option<Problem> {
    let (line, advice) = lost_row(&Vec::from_iter(source.text.lines()))?;
    Some(source.at(line as u32).problem(format!("YAML takes this row of the map for a comment; {advice}")))
}

/// The cause of a syntax error at a line, if that is a `#`.
pub(super) fn cause_of_error(source: &Arc<Source>, lines: &[&str], line: usize) -> Option<Problem> {
    let is_cut = |text: &&str| {
        let Some((kept, rest)) = text.split_once(" #") else { return false };
        let is_open = kept.matches(['{', '[']).count() > kept.matches(['}', ']']).count();
        is_open && rest.contains(['}', ']']) && kept.matches(['"', '\'']).count() % 2 == 0
    };
    let cut = || {
        let index = lines.get(..line.min(lines.len()))?.iter().rposition(is_cut)?;
        Some(source.at(index as u32 + 1).problem("all from the `#` on is a comment; put that value in quotes"))
    };
    lost_rows(source).filter(|row| row.line <= Some(line as u32)).or_else(cut)
}

/// Warns of each value in a file that a `#` may have cut short.
pub fn cut_values(root: &Yaml, problems: &mut Vec<Problem>) {
    let lines = Vec::from_iter(root.at.source.text.lines());
    let mut waiting = vec![(None, root)];
    while let Some((key, node)) = waiting.pop() {
        waiting.extend(node.pairs().into_iter().map(|(key, value)| (Some(key.as_written()), value)));
        if node.is_list() {
            waiting.extend(node.items().map(|item| (None, item)));
        }
        if let Some(line) = cut_at(key, node, &lines) {
            let cause = "all from the `#` on is a comment, and is dropped; \
                if it is text, put the whole value in quotes, and if not, start the comment with `# ` and a word";
            problems.push(root.at.source.at(line as u32).problem(cause).warning());
        }
    }
    if let Some(legend) = lines.iter().position(|line| line.trim() == "legend:") {
        let entries = lines.iter().enumerate().skip(legend + 1).take_while(|(_, line)| indent(line) > 0);
        for (index, _) in entries.filter(|(_, line)| line.trim_start().starts_with("#:")) {
            let cause = "this line is a comment; write its key in quotes, as \"#\"";
            problems.push(root.at.source.at(index as u32 + 1).problem(cause).warning());
        }
    }
}

/// The line of the `#` that cuts a value short, counted from 1.
fn cut_at(key: Option<&str>, node: &Yaml, lines: &[&str]) -> Option<usize> {
    let first = (node.at.line as usize).checked_sub(1)?;
    let (text, mut rest) = match &node.shape {
        Shape::Scalar { text, style: ScalarStyle::Plain } if matches!(untyped(node), Value::Text(_)) => {
            let start = text.split(' ').next()?;
            (&**text, &lines.get(first)?[lines[first].find(start)?..])
        }
        Shape::Empty => ("", lines.get(first)?.split_once(&format!("{}:", key?))?.1),
        _ => return None,
    };
    // The value may begin at a later place in its line, or go on over further lines.
    let mut last = first;
    let ending = text.rsplit(' ').next()?;
    while !rest.contains(ending) {
        last += 1;
        rest = lines.get(last).filter(|_| last - first <= text.len())?;
    }
    let mut comments = rest.match_indices('#').filter(|(at, _)| rest[..*at].ends_with([' ', '\t']));
    match comments.find(|(at, _)| rest[..*at].trim_end().ends_with(ending)) {
        Some((at, _)) if text.is_empty() && !rest[..at].trim().is_empty() => None,
        Some((at, _)) => reads_on(&rest[at + 1..]).then_some(last + 1),
        // Wrapped text may have put the `#` at the start of its next line.
        None => {
            let next =
                lines.get(last + 1).filter(|next| !text.is_empty() && indent(next) > key_margin(lines[first]))?;
            reads_on(next.trim_start().strip_prefix('#')?).then_some(last + 2)
        }
    }
}

/// Where a line's key starts, after any dashes.
fn key_margin(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '-']).len()
}
