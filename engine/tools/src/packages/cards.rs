//! What each pack says of itself. No script is run for it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use delvekit_game::limits;
use delvekit_game::name::title;
use delvekit_game::pack::{Field, Library, LibraryInternals, Pack, PackIndex, Type, decode};
use delvekit_game::problem::Problem;
use delvekit_game::value::field;

/// How a setting's value is entered.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingKind {
    /// It is on or off.
    Flag,
    /// It is one of these words.
    Choice(Vec<String>),
    /// Written as in YAML.
    Written,
}

/// An option that a pack declares, as a form shows it.
#[derive(Clone, Debug)]
pub struct Setting {
    /// As `--set` names it.
    pub key: String,
    /// Its name, made into words for people.
    pub label: String,
    /// What it does, as plain text, if the pack says.
    pub help: Option<String>,
    /// How its value is entered.
    pub kind: SettingKind,
    /// The default as the pack writes it. Empty if there is none, or if it is a list or a map.
    pub default: String,
}

impl Setting {
    /// The switches of an adventure's rule set and of the packs beneath it.
    pub fn switches_of(adventure: &delvekit_game::game::Adventure) -> Vec<Setting> {
        let packs = &delvekit_game::game::AdventureInternals::chapters(adventure)[0].packs.content.packs;
        let packs = &packs[..packs.iter().position(|pack| pack.ruleset).map_or(0, |place| place + 1)];
        let all = packs.iter().flat_map(|pack| {
            pack.settings.iter().map(|(name, field)| Setting::of(&format!("{}.", pack.id), name, field))
        });
        all.filter(|setting| setting.kind == SettingKind::Flag).collect()
    }

    pub(super) fn of(prefix: &str, name: &str, field: &Field) -> Setting {
        let kind = match &field.kind {
            Type::Flag => SettingKind::Flag,
            Type::Choice(options) => SettingKind::Choice(options.iter().map(ToString::to_string).collect()),
            _ => SettingKind::Written,
        };
        Setting {
            key: format!("{prefix}{name}"),
            label: title(&name.replace('_', "-")),
            help: field.help.as_deref().map(|help| help.replace('`', "")),
            default: field.default.as_ref().map(|node| node.as_written().to_owned()).unwrap_or_default(),
            kind,
        }
    }
}

/// What a list of packs shows of one. A pack that cannot be opened has only an id, a name and problems.
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// The id by which targets and other packs name it.
    pub id: String,
    /// The name that people see, made from the id if the pack cannot be opened.
    pub name: String,
    /// Its version, such as `1.2.0`. Empty if the pack cannot be opened.
    pub version: String,
    /// The manifest's `description`, if it has one.
    pub description: Option<String>,
    /// Its authors and its licence.
    pub credits: Vec<String>,
    /// Its cover picture, if it has one, as the `pack:path` that [`Cards::picture`] takes.
    pub cover: Option<String>,
    /// The text of its README. None if it has none that can be read.
    pub readme: Option<String>,
    /// None if it is built in.
    pub path: Option<PathBuf>,
    /// The id of the rule set that it is or builds on.
    pub rules: Option<String>,
    /// A rule set builds on it, so it is always in play with that.
    pub foundation: bool,
    /// It has rules or patches that could be laid over other packs' adventures.
    pub overlay: bool,
    /// Each pack's id, and the versions meant.
    pub requires: Vec<(String, String)>,
    /// The id of each pack that it cannot be played with, and the versions meant.
    pub conflicts: Vec<(String, String)>,
    /// The options that it declares.
    pub settings: Vec<Setting>,
    /// Why it cannot even be read.
    pub problems: Vec<Problem>,
}

impl Card {
    /// Whether it is a rule set itself, and does not merely build on one.
    pub fn is_rule_set(&self) -> bool {
        self.rules.as_ref() == Some(&self.id)
    }
}

/// The cards of a library's packs, with a way to read their pictures.
#[derive(Default)]
pub struct Cards {
    /// One card for each id, in the order of the ids.
    pub all: Vec<Card>,
    pack_index: PackIndex,
}

/// A pack, and all that it requires at any depth.
fn with_needs(pack_index: &PackIndex, pack: &Arc<Pack>) -> Vec<Arc<Pack>> {
    let (mut all, mut done) = (vec![pack.clone()], 0);
    while let Some(next) = all.get(done).cloned() {
        let needed = next.requires.iter().filter_map(|dependency| pack_index.find(&dependency.id)?.ok());
        let new: Vec<_> = needed.filter(|needed| all.iter().all(|known| known.id != needed.id)).collect();
        all.extend(new);
        done += 1;
    }
    all
}

/// The ids of the definitions that a pack patches.
pub(super) fn patches(pack: &Pack) -> Vec<String> {
    let roots = pack.files.yaml_in("content/").filter_map(|(_, path)| pack.yaml(path, &mut Vec::new()));
    let keys = |root: delvekit_game::pack::Yaml| {
        root.find("patches")
            .iter()
            .flat_map(|all| all.pairs())
            .map(|(id, _)| id.as_written().to_owned())
            .collect::<Vec<_>>()
    };
    roots.flat_map(keys).collect()
}

impl Cards {
    /// Reads every pack's card. A broken pack gets a card with problems; this fails only if the library cannot be read.
    pub fn of(library: &Library) -> Result<Cards, Box<Problem>> {
        let pack_index = library.pack_index()?;
        let ids: BTreeSet<&str> = pack_index.ids().collect();
        let rule_sets = ids.iter().filter_map(|id| pack_index.find(id)?.ok()).filter(|pack| pack.ruleset);
        let foundations: BTreeSet<_> =
            rule_sets.flat_map(|pack| with_needs(&pack_index, &pack)).map(|pack| pack.id).collect();
        let card = |id: &&str| match pack_index.find(id)? {
            Ok(pack) => Some(Cards::card(&pack_index, &pack, foundations.contains(&pack.id))),
            Err(problem) => {
                Some(Card { id: (*id).into(), name: title(id), problems: vec![*problem], ..Card::default() })
            }
        };
        Ok(Cards { all: ids.iter().filter_map(card).collect(), pack_index })
    }

    fn card(pack_index: &PackIndex, pack: &Arc<Pack>, foundation: bool) -> Card {
        let get = |key: &str| field(&pack.fields, key.into());
        let credits = get("authors").items().iter().chain([get("license")]).filter_map(|value| value.as_str());
        let readme =
            pack.files.paths().find(|path| ["readme.md", "readme.txt", "readme"].contains(&&*path.to_lowercase()));
        let [requires, conflicts] = [&pack.requires, &pack.conflicts]
            .map(|all| all.iter().map(|one| (one.id.to_string(), one.range.to_string())).collect());
        Card {
            id: pack.id.to_string(),
            name: pack.name.clone(),
            version: pack.version.to_string(),
            description: get("description").as_str().map(|text| text.trim().to_owned()),
            credits: credits.map(str::to_owned).collect(),
            cover: pack.cover.as_ref().map(|path| format!("{}:{}", pack.id, path.as_written())),
            readme: readme.and_then(|path| Some(decode(&pack.files.bytes(path, limits::FILE_BYTES).ok()?))),
            path: (!pack.files.built_in).then(|| pack.files.root.clone()),
            rules: with_needs(pack_index, pack).iter().find(|pack| pack.ruleset).map(|pack| pack.id.to_string()),
            overlay: !foundation && (pack.files.has("init.lua") || !patches(pack).is_empty()),
            settings: pack
                .settings
                .iter()
                .map(|(name, field)| Setting::of(&format!("{}.", pack.id), name, field))
                .collect(),
            problems: pack.problems.iter().filter(|problem| problem.is_error()).cloned().collect(),
            foundation,
            requires,
            conflicts,
        }
    }

    /// The card of the pack with this id, if the library has one.
    pub fn get(&self, id: &str) -> Option<&Card> {
        self.all.iter().find(|card| card.id == id)
    }

    /// The bytes of a picture that is named `pack:path`.
    pub fn picture(&self, name: &str) -> Option<Vec<u8>> {
        let (pack, path) = name.split_once(':')?;
        Some(self.pack_index.find(pack)?.ok()?.files.bytes(path, limits::PICTURE_BYTES).ok()?.into_owned())
    }
}
