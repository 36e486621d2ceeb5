//! A pack as a zip. The same files always give the same bytes.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::sync::Arc;

use zip::write::SimpleFileOptions;

use crate::game::Request;
use crate::limits;
use crate::pack::{Library, Pack};
use crate::problem::{Problem, Problems};

pub struct Archive {
    pub id: String,
    pub version: String,
    pub bytes: Vec<u8>,
    pub files: usize,
    /// What `check` warns of.
    pub warnings: Vec<Problem>,
    pub(super) pack: Arc<Pack>,
}

impl Archive {
    pub fn file_name(&self) -> String {
        format!("{}-{}.zip", self.id, self.version)
    }
}

/// Zips the pack that `request` names, if it has no error.
pub fn archive(library: &Library, request: &Request) -> Result<Archive, Problems> {
    let pack = library.shelf()?.named(&request.target)?;
    let (errors, warnings): (Vec<_>, _) = crate::check(library, request).into_iter().partition(Problem::is_error);
    if !errors.is_empty() {
        return Err(Problems(errors));
    }
    let (bytes, files) = zipped(&pack)?;
    Ok(Archive { id: pack.id.to_string(), version: pack.version.to_string(), bytes, files, warnings, pack })
}

/// Also gives how many files it holds.
pub(super) fn zipped(pack: &Pack) -> Result<(Vec<u8>, usize), Box<Problem>> {
    let fail = |cause: String| {
        Box::new(Problem::new(format!("cannot zip this pack: {cause}")).in_file(pack.files.root.display()))
    };
    let options = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated);
    let options = options.system(zip::System::Unix).unix_permissions(0o644);
    let (mut zip, mut room, mut folded) =
        (zip::ZipWriter::new(Cursor::new(Vec::new())), limits::ARCHIVE_BYTES, BTreeMap::new());
    // An earlier zip of it is often left in the pack's own folder.
    for path in pack.files.paths().filter(|path| !path.to_lowercase().ends_with(".zip")) {
        if let Some(twin) = folded.insert(path.to_lowercase(), path) {
            return Err(fail(format!(
                "`{twin}` and `{path}` differ only by case, which many systems cannot tell apart"
            )));
        }
        let bytes = pack.files.bytes(path, limits::ARCHIVE_BYTES)?;
        room = room
            .checked_sub(bytes.len() as u64)
            .ok_or_else(|| fail(format!("it is over {} MB", limits::ARCHIVE_BYTES >> 20)))?;
        zip.start_file(path, options).map_err(|error| fail(error.to_string()))?;
        zip.write_all(&bytes).map_err(|error| fail(error.to_string()))?;
    }
    Ok((zip.finish().map_err(|error| fail(error.to_string()))?.into_inner(), folded.len()))
}
