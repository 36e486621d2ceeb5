//! The `pack.yaml` of a pack that Delvekit starts by itself.

use std::collections::BTreeMap;
use std::path::Path;

use delvekit_game::pack::{Pack, store};
use delvekit_game::problem::Problem;
use serde::Serialize;

use crate::scaffold::range_of;

#[derive(Serialize)]
struct Manifest<'a> {
    id: &'a str,
    name: &'a str,
    version: &'a str,
    api: u32,
    requires: BTreeMap<&'a str, String>,
}

/// Makes a folder a pack that builds on one other.
pub fn write_manifest(folder: &Path, id: &str, name: &str, version: &str, base: &Pack) -> Result<(), Box<Problem>> {
    let manifest = Manifest { id, name, version, api: 1, requires: [(base.id.as_str(), range_of(base))].into() };
    let text = serde_yaml::to_string(&manifest).map_err(|error| Problem::new(error.to_string()))?;
    store(&folder.join("pack.yaml"), text.as_bytes())
}
