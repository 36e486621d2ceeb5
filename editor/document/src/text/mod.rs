//! YAML that can be changed and written back with every other byte as it was.
//!
//! An edit makes a new tree that shares the rest with the old. `splice` copies the old text for what is shared, and has
//! what is new laid out.

#[cfg(test)]
mod disturb;
mod splice;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use delvekit_game::pack::{Source, Yaml, decode, encoding_of};
use delvekit_game::problem::Problem;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use splice::Care;

/// A file as it was read.
#[derive(Debug)]
struct Original {
    bytes: Arc<[u8]>,
    /// With `\n` line ends.
    text: String,
    root: Yaml,
}

/// One YAML file, with any edits. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Document {
    original: Arc<Original>,
    /// The file's tree, with any edits.
    pub root: Yaml,
}

impl PartialEq for Document {
    fn eq(&self, other: &Document) -> bool {
        (Arc::ptr_eq(&self.original, &other.original) || self.original.bytes == other.original.bytes)
            && self.root == other.root
    }
}

impl Document {
    /// A file that does not exist yet.
    pub fn new(root: Yaml) -> Document {
        Document { original: Arc::new(Original { bytes: [].into(), text: String::new(), root: Yaml::empty() }), root }
    }

    /// Reads a file's bytes. `shown` is its path, for the problem if it is not YAML.
    pub fn read(bytes: Arc<[u8]>, pack: &str, shown: &str) -> Result<Document, Box<Problem>> {
        let source = Source { pack: pack.into(), path: String::new(), shown: shown.to_owned(), text: decode(&bytes) };
        let source = Source::checked(source)?;
        let mut problems = Vec::new();
        let root = Yaml::read_with_spans(&source, &mut problems);
        let root = root.ok_or_else(|| problems.pop().unwrap_or_else(|| source.at(1).problem("this is not YAML")))?;
        Ok(Document { original: Arc::new(Original { bytes, text: source.text.clone(), root: root.clone() }), root })
    }

    /// The same file with another tree. What that shares with the tree that was read keeps its text.
    #[must_use]
    pub fn with(&self, root: Yaml) -> Document {
        Document { original: self.original.clone(), root }
    }

    /// The text with the edits in it. Each way of writing it is read back, and the gentlest that is right is taken.
    pub fn text(&self) -> Result<String, String> {
        let Original { text, root, .. } = &*self.original;
        if *root == self.root {
            return Ok(text.clone());
        }
        [Care::Everything, Care::WithoutAliases, Care::UntouchedKeys]
            .into_iter()
            .map(|care| splice::file(text, root, &self.root, care))
            .find(|text| Yaml::parse(text).is_some_and(|back| back.reads_as(&self.root)))
            .ok_or_else(|| "this edit cannot be written without disturbing the rest of the file".to_owned())
    }

    /// The text in the file's own encoding and line ends.
    pub fn bytes(&self) -> Result<Arc<[u8]>, String> {
        if self.original.root == self.root {
            return Ok(self.original.bytes.clone());
        }
        Ok(self.encode(&self.text()?))
    }

    /// Any text as bytes, in this file's encoding and line ends. It is UTF-8 if that encoding cannot hold the text.
    pub fn encode(&self, text: &str) -> Arc<[u8]> {
        let bytes = &self.original.bytes;
        let (raw, encoding, _) = encoding_of(bytes).decode(bytes);
        let mark = if Encoding::for_bom(bytes).is_some() { "\u{feff}" } else { "" };
        let text = mark.to_owned() + &with_line_ends(text, &raw);
        if encoding == UTF_16LE || encoding == UTF_16BE {
            let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return text.encode_utf16().flat_map(order).collect();
        }
        // An old encoding gives way to UTF-8 once the text has a letter that it lacks.
        let (narrow, _, lossy) = encoding.encode(&text);
        let sound = !lossy && (encoding == UTF_8 || narrow.is_ascii() || encoding_of(&narrow) == encoding);
        if sound { narrow.as_ref().into() } else { text.as_bytes().into() }
    }

    /// The top-level key, and the place in its list or map, that a line of the text as it was read belongs to.
    pub fn locate(&self, line: u32) -> Option<(&str, usize)> {
        let Original { text, root, .. } = &*self.original;
        let end: usize = text.split_inclusive('\n').take(line as usize).map(str::len).sum();
        let (_, top) = root.slot_before(end)?;
        Some((&top.key, top.value.slot_before(end).map_or(0, |(index, _)| index)))
    }
}

/// Gives each line the end that it had in `raw`, and each new line the commonest.
fn with_line_ends(text: &str, raw: &str) -> String {
    if !raw.contains('\r') {
        return text.to_owned();
    }
    let mut ends = BTreeMap::<&str, VecDeque<&str>>::new();
    let mut counts = BTreeMap::<&str, usize>::new();
    let mut rest = raw;
    while let Some(at) = rest.find(['\r', '\n']) {
        let end = if rest[at..].starts_with("\r\n") { "\r\n" } else { &rest[at..=at] };
        ends.entry(&rest[..at]).or_default().push_back(end);
        *counts.entry(end).or_default() += 1;
        rest = &rest[at + end.len()..];
    }
    let usual = counts.into_iter().max_by_key(|(_, count)| *count).map_or("\n", |(end, _)| end);
    let end = |line| match str::strip_suffix(line, '\n') {
        Some(line) => [line, ends.get_mut(line).and_then(VecDeque::pop_front).unwrap_or(usual)],
        None => [line, ""],
    };
    text.split_inclusive('\n').flat_map(end).collect()
}
