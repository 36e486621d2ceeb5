//! What a file's name says of it.

use unicode_normalization::UnicodeNormalization;

/// The folder in a pack of what `delvekit refresh` writes for text editors.
pub const IDE_SUPPORT: &str = ".delvekit";

/// Whether a file is an editor's or an archiver's, and no part of the pack.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Equal for two names that Windows or macOS would take for one.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// A YAML file's path without its ending.
pub fn yaml_stem(path: &str) -> Option<&str> {
    let (stem, ending) = path.rsplit_once('.')?;
    (ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")).then_some(stem)
}

/// Whether a path has the ending of an SVG, PNG, JPEG or WebP file, in capitals or not. The file is not read.
pub fn is_picture(path: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, ending)| ["svg", "png", "jpg", "jpeg", "webp"].contains(&&*ending.to_lowercase()))
}

/// Whether a file's name is that of a sound.
pub fn is_sound(path: &str) -> bool {
    let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    ["flac", "mp3", "ogg", "wav"].contains(&ending.as_str())
}
