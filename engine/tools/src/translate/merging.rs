//! Brings a PO file up to date with its source, and keeps all that a translator has done.

use std::collections::{BTreeMap, BTreeSet};

use ferrocat_po::{MsgStr, PoFile, PoItem};

/// How alike an old line must be to a new one to be offered for it.
const ALIKE: f64 = 0.6;
/// How many pairs of lines are compared, so that a pack that has changed throughout is still quick.
const MOST_PAIRS: usize = 200_000;
const FUZZY: &str = "fuzzy";

pub(super) fn is_translated(item: &PoItem) -> bool {
    item.msgstr.iter().any(|form| !form.is_empty())
}

pub(super) fn is_fuzzy(item: &PoItem) -> bool {
    item.flags.iter().any(|flag| flag == FUZZY)
}

fn letter_pairs(text: &str) -> BTreeSet<(char, char)> {
    let text = text.to_lowercase();
    text.chars().zip(text.chars().skip(1)).collect()
}

fn take_over(item: &mut PoItem, old: &PoItem) {
    (item.msgstr, item.comments, item.flags) = (old.msgstr.clone(), old.comments.clone(), old.flags.clone());
    let has_changed = (&item.msgid, &item.msgid_plural) != (&old.msgid, &old.msgid_plural);
    if has_changed && is_translated(old) && !is_fuzzy(old) {
        item.flags.push(FUZZY.into());
    }
    if item.msgid != old.msgid {
        item.extracted_comments.push(format!("It was: {}", old.msgid.replace('\n', " ")));
    }
}

fn count_of_forms(file: &PoFile) -> usize {
    let rule = file.headers.iter().find(|header| header.key.eq_ignore_ascii_case("Plural-Forms"));
    let digit = rule.and_then(|rule| rule.value.chars().find_map(|letter| letter.to_digit(10)));
    digit.map_or(2, |forms| forms.max(1) as usize)
}

/// The file's lines become these, in their order. Those that have gone and were translated follow, marked as obsolete.
pub(super) fn merge(file: &mut PoFile, mut items: Vec<PoItem>) {
    let mut old = std::mem::take(&mut file.items);
    old.retain(|item| is_translated(item) || !item.comments.is_empty());
    // Of two for one line, the one that is in force counts, and the other is kept as obsolete.
    old.sort_by_key(|item| !item.obsolete);
    let places: BTreeMap<_, usize> = old.iter().map(|item| (&item.msgctxt, &item.msgid)).zip(0..).collect();
    let (mut kept, mut new) = (BTreeSet::new(), Vec::new());
    for item in &mut items {
        match places.get(&(&item.msgctxt, &item.msgid)).copied() {
            Some(place) => {
                take_over(item, &old[place]);
                kept.insert(place);
            }
            None => new.push(item),
        }
    }
    let gone: Vec<PoItem> =
        old.into_iter().zip(0..).filter(|(_, place)| !kept.contains(place)).map(|it| it.0).collect();
    let offered: Vec<_> =
        gone.iter().filter(|old| is_translated(old)).map(|old| (old, letter_pairs(&old.msgid))).collect();
    for item in new.into_iter().take(MOST_PAIRS / offered.len().max(1)) {
        let own = letter_pairs(&item.msgid);
        let likeness = |other: &BTreeSet<_>| {
            2.0 * own.intersection(other).count() as f64 / (own.len() + other.len()).max(1) as f64
        };
        let alike =
            offered.iter().filter(|(old, _)| old.msgctxt == item.msgctxt).map(|(old, pairs)| (old, likeness(pairs)));
        if let Some((old, _)) = alike.filter(|(_, likeness)| *likeness >= ALIKE).max_by(|a, b| a.1.total_cmp(&b.1)) {
            take_over(item, old);
        }
    }
    let nplurals = count_of_forms(file);
    for item in &mut items {
        let mut forms = std::mem::take(&mut item.msgstr).into_vec();
        item.nplurals = nplurals;
        item.msgstr = if item.msgid_plural.is_some() {
            forms.resize(nplurals.max(forms.len()), String::new());
            MsgStr::Plural(forms)
        } else {
            MsgStr::Singular(forms.into_iter().next().unwrap_or_default())
        };
    }
    let obsolete = |old: PoItem| PoItem {
        obsolete: true,
        references: Default::default(),
        extracted_comments: Default::default(),
        ..old
    };
    file.items = items.into_iter().chain(gone.into_iter().map(obsolete)).collect();
    // It is written in UTF-8, whatever it was read in.
    for header in file.headers.iter_mut().filter(|header| header.key.eq_ignore_ascii_case("Content-Type")) {
        super::starting::CONTENT_TYPE.clone_into(&mut header.value);
    }
}
