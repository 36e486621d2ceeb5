//! Warns of a word that nothing gives a meaning: a misspelt skill, a flag that is never set, a signal never sent.

use std::collections::BTreeSet;

use crate::name::Name;
use crate::pack::{Content, Mention, Mentioned};
use crate::problem::{Problem, suggest};

#[derive(Default)]
pub struct Vocabulary {
    known: BTreeSet<String>,
    read: Vec<Mention>,
}

impl Vocabulary {
    /// Any word in a script counts, since there is no telling what a script does with it.
    pub fn learn_packs(&mut self, content: &Content) {
        for pack in &content.packs {
            let scripts = pack.files.paths().filter(|path| path.ends_with(".lua") && !path.starts_with("tests/"));
            for source in scripts.filter_map(|path| pack.files.source(pack.id, path).ok()) {
                let words = source.text.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
                self.known.extend(words.map(str::to_owned));
            }
        }
        let fields = content.declared.kinds.values().flat_map(|kind| kind.fields.keys());
        self.known.extend(fields.map(Name::to_string));
        self.learn(&content.mentions);
    }

    pub fn learn<'a>(&mut self, mentions: impl IntoIterator<Item = &'a Mention>) {
        for mention in mentions {
            match mention.what {
                Mentioned::Names(word) => drop(self.known.insert(word.to_string())),
                Mentioned::Reads(_) => self.read.push(mention.clone()),
                _ => {}
            }
        }
    }

    /// Only for the pack that is being checked.
    pub fn warnings(&self, pack: Name) -> impl Iterator<Item = Problem> {
        self.read.iter().filter_map(move |mention| match mention.what {
            Mentioned::Reads(word) if mention.at.pack() == pack && !self.known.contains(word.as_str()) => {
                let message = format!("no rule knows `{word}`, and no step gives it{}", suggest(&word, &self.known));
                Some(mention.at.problem(message).warning())
            }
            _ => None,
        })
    }
}
