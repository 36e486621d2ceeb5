//! Warns of a word that nothing gives a meaning: a misspelt skill, a flag that is never set, a signal never sent.

use std::collections::BTreeSet;

use delvekit_game::name::Name;
use delvekit_game::pack::{Content, Mention, Mentioned, Pack, yaml_stem};
use delvekit_game::problem::{Problem, suggest};
use delvekit_game::world::party;
use rustc_hash::FxHashSet;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter))
}

/// A filter's tag that is a definition's but for capitals, or is written nowhere else and is one letter off. Any other
/// may be an absent pack's.
pub fn misspelt_tags(pack: &Pack, content: &Content) -> Vec<Problem> {
    let is_lonely = |tag: Name| {
        let sources = content.packs.iter().flat_map(|pack| {
            let texts = pack.files.paths().filter(|path| path.ends_with(".lua") || yaml_stem(path).is_some());
            texts.filter_map(|path| pack.files.source(pack.id, path).ok())
        });
        let sources = sources.filter(|source| source.text.contains(tag.as_str()));
        sources.map(|source| words(&source.text).filter(|word| *word == tag.as_str()).count()).sum::<usize>() == 1
    };
    let known: BTreeSet<Name> =
        content.kinds_by_id.keys().filter_map(|id| content.def(*id)).flat_map(|def| def.tags.iter()).collect();
    let handlers = content.declared.hooks.handlers().filter(|handler| handler.at.pack() == pack.id);
    let tags = handlers.flat_map(|one| [&one.tags, &one.actor, &one.target].map(|tags| (tags, &one.at)));
    let warning = |(tag, at): (Name, &delvekit_game::pack::Origin)| {
        let is_near = |known: &&Name| {
            known.eq_ignore_ascii_case(&tag) || strsim::damerau_levenshtein(known, &tag) == 1 && is_lonely(tag)
        };
        let near = known.iter().find(is_near)?;
        Some(at.problem(format!("nothing has the tag `{tag}`; did you mean `{near}`?")).warning())
    };
    let tags = tags.flat_map(|(tags, at)| tags.iter().map(move |tag| (tag, at)));
    tags.filter(|(tag, _)| !known.contains(tag)).filter_map(warning).collect()
}

#[derive(Default)]
pub struct Vocabulary {
    known: BTreeSet<String>,
    /// The tags that definitions have, and the usual sides.
    tags: BTreeSet<Name>,
    sides: BTreeSet<String>,
    read: Vec<Mention>,
}

impl Vocabulary {
    /// Any word in a script counts, since there is no telling what a script does with it.
    pub fn learn_packs(&mut self, content: &Content) {
        for pack in &content.packs {
            let scripts = pack.files.paths().filter(|path| path.ends_with(".lua") && !path.starts_with("tests/"));
            let sources = Vec::from_iter(scripts.filter_map(|path| pack.files.source(pack.id, path).ok()));
            let mut met = FxHashSet::default();
            let all = sources.iter().flat_map(|source| words(&source.text));
            self.known.extend(all.filter(|word| !word.is_empty() && met.insert(*word)).map(str::to_owned));
        }
        let fields = content.declared.kinds.values().flat_map(|kind| kind.fields.keys());
        self.known.extend(fields.map(Name::to_string));
        let definitions = content.kinds_by_id.keys().filter_map(|id| content.def(*id));
        self.tags.extend(definitions.flat_map(|def| def.tags.iter()));
        let filters = content.declared.hooks.handlers().flat_map(|one| [&one.tags, &one.actor, &one.target]);
        self.tags.extend(filters.flat_map(|tags| tags.iter()));
        self.sides.extend(content.usual_sides().map(str::to_owned));
        self.learn(&content.mentions);
    }

    pub fn learn<'a>(&mut self, mentions: impl IntoIterator<Item = &'a Mention>) {
        for mention in mentions {
            match mention.what {
                Mentioned::Names(word) => drop(self.known.insert(word.to_string())),
                Mentioned::Reads(_) | Mentioned::Side(_) | Mentioned::Tag(_) => self.read.push(mention.clone()),
                _ => {}
            }
        }
    }

    /// Only for the pack that is being checked, and each word only where it is first met.
    pub fn warnings(&self, pack: Name) -> impl Iterator<Item = Problem> {
        let own = self.read.iter().filter(move |mention| mention.at.pack() == pack);
        let mut told = BTreeSet::new();
        let doubts = own.filter_map(|mention| Some((self.doubt(&mention.what)?, &mention.at)));
        doubts.filter(move |(doubt, _)| told.insert(doubt.clone())).map(|(doubt, at)| at.problem(doubt).warning())
    }

    fn doubt(&self, what: &Mentioned) -> Option<String> {
        match what {
            Mentioned::Reads(word) if !self.known.contains(word.as_str()) => {
                Some(format!("no rule knows `{word}`, and no step gives it{}", suggest(word, &self.known)))
            }
            Mentioned::Tag(tag) => {
                let meant = self.tags.get(&Name::from(&tag.to_lowercase()))?;
                Some(format!("`{tag}` is not the tag `{meant}`, since capitals count; did you mean that one?"))
            }
            Mentioned::Side(side) => {
                let meant = self.sides.iter().find(|usual| may_mean(&side.to_lowercase(), usual))?;
                Some(format!("`{side}` is a side of its own, which fights every other; did you mean `{meant}`?"))
            }
            _ => None,
        }
    }
}

/// `monsters-2` is meant to differ from `monsters`, and `monster` is not.
fn may_mean(side: &str, usual: &str) -> bool {
    let is_friendly = ["ally", "allies", "friend", "friends", "friendly", "party", "player", "players"].contains(&side);
    is_friendly && usual == party().as_str() || !side.contains('-') && strsim::damerau_levenshtein(side, usual) <= 2
}
