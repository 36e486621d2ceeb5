//! Interned names, and the small sets of them that filter handlers.

use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;

/// A tag, id, side or field name. Compares by pointer and sorts by its letters.
pub type Name = ustr::Ustr;

/// A name that the engine itself uses, interned once.
#[macro_export]
macro_rules! interned_name {
    ($text:literal) => {{
        static NAME: std::sync::LazyLock<$crate::name::Name> =
            std::sync::LazyLock::new(|| $crate::name::Name::from($text));
        *NAME
    }};
}

// So that it is imported from this module, like the rest.
pub use interned_name as name;

/// A set of tags, in the order first added.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Tags {
    list: SmallVec<[Name; 8]>,
    bloom: TagBloom,
}

impl Clone for Tags {
    /// A `SmallVec` would clone them one at a time.
    fn clone(&self) -> Tags {
        Tags { list: SmallVec::from_slice(&self.list), bloom: self.bloom }
    }
}

/// One bit for each tag, shared by chance with others. It proves at a glance that a tag is missing, never that it is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TagBloom(u64);

impl TagBloom {
    fn of(tag: Name) -> TagBloom {
        TagBloom(1 << (tag.precomputed_hash() % 64))
    }

    pub(crate) fn may_hold(self, other: TagBloom) -> bool {
        other.0 & !self.0 == 0
    }
}

impl Tags {
    pub(crate) fn bloom(&self) -> TagBloom {
        self.bloom
    }

    /// Whether the set holds this tag.
    pub fn has(&self, tag: Name) -> bool {
        self.bloom.may_hold(TagBloom::of(tag)) && self.iter().any(|own| own == tag)
    }

    /// Adds a tag at the end, unless the set has it already.
    pub fn add(&mut self, tag: Name) {
        if !self.has(tag) {
            self.list.push(tag);
            self.bloom.0 |= TagBloom::of(tag).0;
        }
    }

    pub(crate) fn add_all(&mut self, other: &Tags) {
        match self.list.is_empty() {
            true => self.clone_from(other),
            false => {
                for tag in other.iter() {
                    self.add(tag);
                }
            }
        }
    }

    /// Applies one entry of a `tags` list, where `-undead` takes a tag away.
    pub fn apply(&mut self, entry: &str) {
        match entry.strip_prefix('-') {
            Some(unwanted) => {
                for tag in std::mem::take(self).iter().filter(|tag| *tag != unwanted) {
                    self.add(tag);
                }
            }
            None => self.add(entry.into()),
        }
    }

    /// The tags, in the order first added.
    pub fn iter(&self) -> impl Iterator<Item = Name> + '_ {
        self.list.iter().copied()
    }
}

/// Whether `text` can be an id. Ids stand between spaces in option ids, and in file names.
pub fn is_id(text: &str) -> bool {
    let allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    !text.is_empty() && text.len() <= crate::limits::ID_BYTES && text.chars().all(allowed)
}

/// What an id is made of, for a message about some text that is not one.
pub fn id_rule(text: &str) -> String {
    use crate::limits::{ID_BYTES, NAME_BYTES};
    match text.len() > ID_BYTES {
        true => format!("at most {ID_BYTES} bytes long, so that `pack:id` is within {NAME_BYTES}"),
        false => "one word of letters, digits and dashes".to_owned(),
    }
}

/// The full form of an id written inside `pack`, where a bare name means that pack's.
pub fn qualify(pack: &str, id: &str) -> String {
    if id.contains(':') { id.to_owned() } else { format!("{pack}:{id}") }
}

/// An id without its pack.
pub fn bare(id: &str) -> &str {
    id.rsplit(':').next().unwrap_or(id)
}

/// A name to show for something that was given none: `core:iron-door` becomes `Iron door`.
pub fn title(id: &str) -> String {
    let words = bare(id).replace(['-', '_'], " ");
    let mut letters = words.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// Such as `1 door` or `2 doors`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// An id made from a name: `The Well!` becomes `the-well`. One with no letters gives `otherwise`.
pub fn id_from(name: &str, otherwise: &str) -> String {
    let lower: String = name.to_lowercase().replace(['\'', '\u{2019}'], "").nfc().take(48).collect();
    let words: Vec<&str> =
        lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    Some(words.join("-")).filter(|id| is_id(id)).unwrap_or_else(|| otherwise.to_owned())
}
