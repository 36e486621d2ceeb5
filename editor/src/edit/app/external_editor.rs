//! Opens a line of a file in the user's text editor.

use std::io::IsTerminal;
use std::path::Path;
use std::process::Command;

use delvekit_game::tr;

/// Editors with a window of their own, and how each is told a line.
const KNOWN: [(&str, &str); 10] = [
    ("code", "--goto {file}:{line}"),
    ("codium", "--goto {file}:{line}"),
    ("cursor", "--goto {file}:{line}"),
    ("zed", "{file}:{line}"),
    ("subl", "{file}:{line}"),
    ("kate", "--line {line} {file}"),
    ("gedit", "+{line} {file}"),
    ("gvim", "+{line} {file}"),
    ("notepad++", "-n{line} {file}"),
    ("notepad", "{file}"),
];

/// A command's words. Those in double quotes stay together, and nothing else is special.
fn words(command: &str) -> Vec<String> {
    let parts = command.split('"').enumerate();
    parts
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .map(str::to_owned)
        .collect()
}

/// The command to run for the editor that a user has named, if it can be run from here.
fn complete(command: &str, has_terminal: bool) -> Option<Vec<String>> {
    let mut all = words(command);
    let program = Path::new(all.first()?).file_stem()?.to_string_lossy().into_owned();
    if !command.contains("{file}") {
        let known = KNOWN.iter().find(|(name, _)| *name == program).map(|(_, rest)| *rest);
        all.extend(words(known.or(has_terminal.then_some("+{line} {file}"))?));
    }
    Some(all)
}

/// Opens a line of a file with the command that the user has set, or `VISUAL` or `EDITOR`, or whatever is at hand.
pub fn open_text(chosen: &str, file: &Path, line: u32) -> Result<(), String> {
    let run = |words: Vec<String>| {
        let mut words = words
            .iter()
            .map(|word| word.replace("{line}", &line.to_string()).replace("{file}", &file.to_string_lossy()));
        // On Windows `code` is `code.cmd`, and `Command` by itself looks only for an `.exe`.
        let program = which::which(words.next().unwrap_or_default()).map_err(std::io::Error::other)?;
        let mut child = Command::new(program).args(words).spawn()?;
        std::thread::spawn(move || child.wait());
        Ok::<_, std::io::Error>(())
    };
    if !chosen.trim().is_empty() {
        let words =
            complete(chosen, false).or_else(|| complete(&format!("{chosen} {{file}}"), false)).unwrap_or_default();
        return run(words).map_err(|error| tr!("`%s` did not start: %s", chosen, error));
    }
    let named = ["VISUAL", "EDITOR"].into_iter().filter_map(|variable| std::env::var(variable).ok());
    // The system's own way of opening a file is no fallback, since it may well run a script.
    let last = cfg!(target_os = "macos").then(|| "open -t {file}".to_owned());
    let commands = named.chain(KNOWN.map(|(name, _)| name.to_owned())).chain(last);
    let opened = commands
        .filter_map(|command| complete(&command, std::io::stdin().is_terminal()))
        .any(|words| run(words).is_ok());
    if opened { Ok(()) } else { Err(tr!("No text editor was found.")) }
}

#[cfg(test)]
mod tests {
    use super::complete;

    #[test]
    fn an_editor_is_told_the_line_in_its_own_way() {
        assert_eq!(
            complete("\"/my apps/code\" -r", false).unwrap(),
            ["/my apps/code", "-r", "--goto", "{file}:{line}"]
        );
        assert_eq!(complete("vim", true).unwrap(), ["vim", "+{line}", "{file}"]);
        assert_eq!(complete("vim", false), None);
    }
}
