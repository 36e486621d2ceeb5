//! Text as people save it, and positions in it. Every text file is read through here.

use std::sync::{Arc, LazyLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::name::Name;
use crate::problem::Problem;

/// Turns bytes into text with `\n` line ends, whatever the encoding, keeping every line's number.
pub fn decode(bytes: &[u8]) -> String {
    with_plain_line_ends(&encoding_of(bytes).decode(bytes).0)
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The likeliest encoding. A byte order mark overrules it when the text is decoded.
pub fn encoding_of(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few accents are little to go on, and this settles a doubt in favour of Windows-1252.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

/// One text file of a pack.
#[derive(Debug)]
pub struct Source {
    /// The id of the pack that it belongs to, which bare ids in it are taken to be from.
    pub pack: Name,
    /// The path inside the pack, with forward slashes.
    pub path: String,
    /// The path to show a user.
    pub shown: String,
    /// The whole text. That of a file has been decoded, and has `\n` line ends.
    pub text: String,
}

impl Source {
    /// Text that is in no file, such as a value on the command line.
    pub fn loose(pack: Name, text: &str) -> Arc<Source> {
        Arc::new(Source { pack, path: String::new(), shown: String::new(), text: text.to_owned() })
    }

    /// Parsers take a zero byte for the end of the file, which would drop the rest in silence.
    pub fn checked(self) -> Result<Arc<Source>, Box<Problem>> {
        let source = Arc::new(self);
        match source.text.lines().position(|line| line.contains('\0')) {
            Some(index) => {
                let cause = "this file holds a zero byte; if it is text, save it as UTF-8";
                Err(source.at(index as u32 + 1).problem(cause).into())
            }
            None => Ok(source),
        }
    }

    /// The origin of one of its lines, counting from 1.
    pub fn at(self: &Arc<Self>, line: u32) -> Origin {
        Origin { source: Arc::clone(self), line }
    }
}

/// The pack, file and line that something came from.
#[derive(Clone)]
pub struct Origin {
    /// The file, with its text, so that a problem can quote the line.
    pub source: Arc<Source>,
    /// The line's number, counting from 1.
    pub line: u32,
}

impl Origin {
    /// For what is in no file.
    pub fn nowhere() -> Origin {
        static NO_FILE: LazyLock<Arc<Source>> = LazyLock::new(|| Source::loose("".into(), ""));
        NO_FILE.at(1)
    }

    /// The id of the pack that the file belongs to. It is empty for `Origin::nowhere`.
    pub fn pack(&self) -> Name {
        self.source.pack
    }

    /// An error that names this file and line, and quotes the line. For text in no file it has only the message.
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        if self.source.shown.is_empty() {
            return Problem::new(message);
        }
        let text = self.source.text.lines().nth(self.line.saturating_sub(1) as usize).map(str::trim);
        Problem {
            pack: Some(self.pack().to_string()),
            line: Some(self.line.max(1)),
            text: text.filter(|text| !text.is_empty()).map(|text| text.chars().take(200).collect()),
            ..Problem::new(message).in_file(&self.source.shown)
        }
    }
}

impl std::fmt::Display for Origin {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}/{}:{}", self.pack(), self.source.path, self.line)
    }
}

impl std::fmt::Debug for Origin {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{self}")
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_common_encoding_reads_alike() {
        let wide = |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [
            "\u{feff}a: é\r\nb\r".as_bytes().to_vec(),
            b"a: \xe9\nb\n".to_vec(),
            wide(u16::to_le_bytes, "\u{feff}a: é\r\nb\r\n"),
            wide(u16::to_be_bytes, "\u{feff}a: é\nb\n"),
        ] {
            assert_eq!(decode(&bytes), "a: é\nb\n");
        }
    }

    #[test]
    fn a_word_or_two_of_windows_1252_is_read_as_that() {
        let words =
            "Épée|Ñandú|Größe|Søren|Åsa|João|coração|Þór|l’épée|“Run…”|£5|5 €|3 × 4|½|naïve|¿Qué?|œuf|a – b|Città|20°";
        for word in words.split('|') {
            let text = format!("name: {word}\nhp: 3\n");
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0), text);
        }
    }
}
