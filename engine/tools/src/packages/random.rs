//! A dungeon made to be played at once. It is kept in a pack of the data folder, so that its saves can find it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use delvekit_game::game::{Loader, Request};
use delvekit_game::name::name;
use delvekit_game::pack::{Library, LibraryInternals, Needs};
use delvekit_game::problem::Problems;

use super::{Setting, SettingKind, write_manifest};
use crate::generate::{Wishes, generate};

/// The choices that a rule set's generator offers. None if it has no generator.
pub fn random_options(library: &Library, rules: &str) -> Option<Vec<Setting>> {
    let pack_index = library.pack_index().ok()?;
    let request = Request::new(rules);
    let pack = pack_index.find(rules)?.ok()?;
    let content = Loader::new(pack_index, pack, &request).packs(&Needs::default(), &mut Vec::new())?.content;
    let fields = content.declared.generators.get(&name!("default"))?.value.iter().flat_map(|value| value.fields());
    let all = fields.map(|(name, field)| Setting::of("", name, field));
    Some(all.filter(|setting| setting.kind != SettingKind::Written).collect())
}

/// Gives the path of its file, which is a target.
pub fn random_dungeon(
    library: &Library,
    home: &Path,
    rules: &str,
    (seed, options): (u64, BTreeMap<String, String>),
) -> Result<PathBuf, Problems> {
    let pack = library.pack_index()?.named(rules)?;
    let folder = home.join("random").join(rules);
    write_manifest(&folder, &format!("random-{}", pack.id), "Random dungeons", "1.0.0", &pack)?;
    let names = (1..).map(|number| format!("seed-{seed}-{number}"));
    let name =
        names.into_iter().find(|name| !folder.join(format!("dungeons/{name}.yaml")).exists()).unwrap_or_default();
    let wishes = Wishes { name, seed, options, ..Wishes::default() };
    Ok(generate(library, &Request::new(folder.to_string_lossy()), &wishes)?.outline.file)
}
