//! The one writer of files that a user names: saves, reports, maps and zips.
//!
//! It writes a whole file or nothing, and replaces only an earlier output of the same kind unless it is forced to.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::disk::{Draft, folder_of, plain, unwritable};
use super::folded;
use crate::problem::Problem;

/// How the formats that have room for a maker's name carry ours.
pub const MAKER: &str = "Made by Delvekit";
/// How many bytes at each end of a file are looked at, to tell whose it is.
const END_BYTES: u64 = 1024;

/// A kind of output, and how to know one again.
#[derive(Clone, Copy)]
pub struct OutputKind {
    /// As in "it is not …".
    pub name: &'static str,
    /// Is given a file, its first bytes and its last.
    pub recognises: fn(&Path, &[u8], &[u8]) -> bool,
}

impl OutputKind {
    /// Whether some bytes hold [`MAKER`].
    pub fn is_signed(bytes: &[u8]) -> bool {
        bytes.windows(MAKER.len()).any(|window| window == MAKER.as_bytes())
    }

    /// An empty file, such as `mktemp` makes, has nothing to lose.
    fn may_replace(self, file: &Path) -> std::io::Result<bool> {
        let mut opened = File::open(file)?;
        let mut first = Vec::new();
        let mut last = Vec::new();
        (&opened).take(END_BYTES).read_to_end(&mut first)?;
        opened.seek(SeekFrom::Start(opened.metadata()?.len().saturating_sub(END_BYTES)))?;
        opened.take(END_BYTES).read_to_end(&mut last)?;
        Ok(first.is_empty() || (self.recognises)(file, &first, &last))
    }
}

/// A place that an output may be written to.
pub struct Output {
    file: PathBuf,
    kind: OutputKind,
    force: bool,
}

impl Output {
    /// Refuses a bad path now, before the work is done whose result would have nowhere to go.
    pub fn claim(file: &Path, kind: OutputKind, force: bool) -> Result<Output, Box<Problem>> {
        let output = Output { file: file.to_owned(), kind, force };
        if !is_stream(file) {
            output.begin()?;
        }
        Ok(output)
    }

    /// Whether it would be that file, on this system or another.
    pub fn is_also(&self, other: &Path) -> bool {
        let place = |file: &Path| {
            let folder = dunce::canonicalize(folder_of(file)).unwrap_or_else(|_| plain(folder_of(file)));
            let whole = dunce::canonicalize(file).unwrap_or_else(|_| folder.join(file.file_name().unwrap_or_default()));
            folded(&whole.to_string_lossy())
        };
        !is_stream(&self.file) && place(&self.file) == place(other)
    }

    /// Where it goes.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Writes all of it at once.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Box<Problem>> {
        let mut writing = self.begin()?;
        writing.write_all(bytes).map_err(|error| unwritable(&self.file, error))?;
        writing.finish()
    }

    /// For an output that is made little by little.
    pub fn begin(&self) -> Result<Writing, Box<Problem>> {
        let file = self.file.clone();
        if is_stream(&file) {
            let stream = open_stream(&file).map_err(|error| unwritable(&file, error))?;
            return Ok(Writing { file, target: Target::Stream(stream) });
        }
        if file.file_name().is_none() || file.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(unwritable(&file, "the path names no file"));
        }
        let draft = Draft::begin(&file)?;
        let old = match file.try_exists().map_err(|error| unwritable(&file, error))? {
            true => Some(file.clone()),
            false => twin_of(&file),
        };
        if let Some(old) = old.as_ref().filter(|_| !self.force)
            && !self.kind.may_replace(old).map_err(|error| unwritable(old, error))?
        {
            let cause = format!("this file is not {}, and it would be overwritten", self.kind.name);
            return Err(Problem::new(cause + "; choose another name, or have --force replace it")
                .in_file(old.display())
                .into());
        }
        let twin = old.filter(|old| *old != file);
        Ok(Writing { file, target: Target::File { draft, twin } })
    }
}

/// An output that is under way. Dropping it leaves its file as it was.
pub struct Writing {
    file: PathBuf,
    target: Target,
}

enum Target {
    File { draft: Draft, twin: Option<PathBuf> },
    Stream(File),
}

impl Writing {
    /// Puts the file in its place.
    pub fn finish(self) -> Result<(), Box<Problem>> {
        let Target::File { mut draft, twin } = self.target else { return Ok(()) };
        draft.flush().map_err(|error| unwritable(&self.file, error))?;
        if let Some(twin) = twin {
            std::fs::rename(&twin, &self.file).map_err(|error| unwritable(&twin, error))?;
        }
        draft.finish()
    }
}

impl Write for Writing {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        match &mut self.target {
            Target::File { draft, .. } => draft.write(bytes),
            Target::Stream(stream) => stream.write(bytes),
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// A file beside this one that Windows and macOS would take for it.
fn twin_of(file: &Path) -> Option<PathBuf> {
    let name = folded(&file.file_name()?.to_string_lossy());
    let beside = folder_of(file).read_dir().ok()?.flatten().map(|entry| file.with_file_name(entry.file_name()));
    beside
        .filter(|other| other.is_file() && folded(&other.file_name().unwrap_or_default().to_string_lossy()) == name)
        .min()
}

/// A pipe or a terminal holds nothing, so it is written to and not replaced.
#[cfg(unix)]
fn is_stream(file: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    file.metadata().is_ok_and(|about| about.file_type().is_fifo() || about.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_stream(file: &Path) -> bool {
    file.as_os_str().eq_ignore_ascii_case("nul")
}

fn open_stream(file: &Path) -> std::io::Result<File> {
    // Opening a pipe waits for a reader, perhaps for ever. This way of opening it fails instead.
    #[cfg(unix)]
    let _probe = std::os::unix::fs::OpenOptionsExt::custom_flags(File::options().write(true), libc::O_NONBLOCK)
        .open(file)
        .map_err(|error| match error.raw_os_error() {
            Some(libc::ENXIO) => std::io::Error::other("it is a pipe that nothing is reading"),
            _ => error,
        })?;
    File::options().write(true).open(file)
}
