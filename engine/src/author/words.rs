//! Warns of a word that nothing gives a meaning: a misspelt skill, a flag that is never set, a signal never sent.

use std::collections::{BTreeMap, BTreeSet};

use crate::name::Name;
use crate::pack::{Content, Mention, Mentioned, Pack, yaml_stem};
use crate::problem::{Problem, suggest};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter))
}

/// A filter's tag that is a definition's but for capitals, or is written nowhere else and is one letter off. Any other
/// may be an absent pack's.
pub fn misspelt_tags(pack: &Pack, content: &Content) -> Vec<Problem> {
    let mut written: BTreeMap<String, usize> = BTreeMap::new();
    for pack in &content.packs {
        let texts = pack.files.paths().filter(|path| path.ends_with(".lua") || yaml_stem(path).is_some());
        for source in texts.filter_map(|path| pack.files.source(pack.id, path).ok()) {
            words(&source.text).for_each(|word| *written.entry(word.to_owned()).or_default() += 1);
        }
    }
    let known: BTreeSet<Name> =
        content.kinds_by_id.keys().filter_map(|id| content.def(*id)).flat_map(|def| def.tags.iter()).collect();
    let handlers = content.declared.hooks.handlers().filter(|handler| handler.at.pack() == pack.id);
    let tags = handlers.flat_map(|one| [&one.tags, &one.actor, &one.target].map(|tags| (tags, &one.at)));
    let warning = |(tag, at): (Name, &crate::pack::Origin)| {
        let is_lonely = written.get(tag.as_str()) == Some(&1);
        let is_near = |known: &&Name| {
            known.eq_ignore_ascii_case(&tag) || is_lonely && strsim::damerau_levenshtein(known, &tag) == 1
        };
        let near = known.iter().find(is_near).filter(|_| !known.contains(&tag))?;
        Some(at.problem(format!("nothing has the tag `{tag}`; did you mean `{near}`?")).warning())
    };
    let tags = tags.flat_map(|(tags, at)| tags.iter().map(move |tag| (tag, at)));
    tags.filter_map(warning).collect()
}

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
                self.known.extend(words(&source.text).map(str::to_owned));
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
