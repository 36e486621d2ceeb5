//! Finds a definition by what a person calls it: its id or its name, in any case, singular or plural.

use std::collections::BTreeMap;

use delvekit_game::name::{Name, bare, id_from};
use delvekit_game::pack::Content;
use delvekit_game::problem::suggest;

/// An ending of a plural, and that of its singular.
const PLURALS: [(&str, &str); 5] = [("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man")];

pub struct KnownAs(BTreeMap<String, Name>);

impl KnownAs {
    /// The definitions of one kind or base. A word that fits several means that of `own`, or else of the rule set.
    pub fn of(content: &Content, kind: Name, own: Name) -> KnownAs {
        let ids = content.ids_of(kind);
        let rank = |id: &Name| {
            let pack = id.split(':').next().and_then(|pack| content.pack(pack.into()));
            (pack.is_some_and(|pack| pack.id == own), pack.is_some_and(|pack| pack.ruleset))
        };
        let mut ids = ids.to_vec();
        ids.sort_by_cached_key(rank);
        let names = ids.iter().filter_map(|id| Some((id_from(&content.def(*id)?.name, ""), *id)));
        let bare_ids = ids.iter().map(|id| (id_from(bare(id), ""), *id));
        KnownAs(names.chain(bare_ids).chain(ids.iter().map(|id| (id.to_string(), *id))).collect())
    }

    pub fn find(&self, words: &str) -> Option<Name> {
        let plain = id_from(words, "");
        let singulars = PLURALS.iter().filter_map(|(many, one)| Some(format!("{}{one}", plain.strip_suffix(many)?)));
        let mut spellings = [words.trim().to_owned(), plain.clone()].into_iter().chain(singulars);
        spellings.find_map(|spelling| self.0.get(&spelling).filter(|_| !spelling.is_empty()).copied())
    }

    /// The end of a message, which names the nearest.
    pub fn suggest(&self, words: &str) -> String {
        suggest(&id_from(bare(words), words), self.0.keys().filter(|known| !known.contains(':')))
    }
}
