//! The manual is true: its tutorials run, its references are fresh, and its links lead somewhere.

use std::path::{Path, PathBuf};

use crate::support::{TestDir, project};

fn pages() -> Vec<(PathBuf, String)> {
    let packs = ["mods", "examples"].map(project).into_iter().flat_map(|all| std::fs::read_dir(all).unwrap());
    let folders = ["", "docs", "docs/reference", "examples"].map(|folder| PathBuf::from(project(folder)));
    let folders = packs.map(|pack| pack.unwrap().path()).filter(|path| path.is_dir()).chain(folders);
    let files = folders.flat_map(|folder| folder.read_dir().unwrap()).map(|entry| entry.unwrap().path());
    let pages = files.filter(|file| file.extension().is_some_and(|ending| ending == "md"));
    pages.map(|file| (file.clone(), std::fs::read_to_string(file).unwrap().replace('\r', ""))).collect()
}

/// A block marked `file=PATH` or `append=PATH` is written, and each line of an `sh` block is run.
#[test]
fn the_tutorials_run() {
    let tutorials: Vec<_> =
        pages().into_iter().filter(|(_, page)| page.contains("<!-- CI runs this page. -->")).collect();
    assert!(tutorials.len() >= 2);
    for (_, page) in tutorials {
        let dir = TestDir::new();
        for (fence, body) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            match fence.split_once(' ').and_then(|(_, mark)| mark.split_once('=')) {
                Some(("file", path)) => dir.write(path, body),
                Some(("append", path)) => dir.write(path, dir.read(path) + body),
                _ if fence == "sh" => body.lines().for_each(|line| {
                    let command = line.split(" #").next().unwrap().strip_prefix("delvekit ").unwrap();
                    let words = command.split('"').enumerate().flat_map(|(place, part)| match place % 2 {
                        0 => part.split_whitespace().collect(),
                        _ => vec![part],
                    });
                    dir.run(&words.collect::<Vec<_>>()).ok();
                }),
                _ => {}
            }
        }
    }
}

#[test]
fn the_references_are_what_the_program_prints() {
    for topic in ["lua", "hooks", "formats", "commands", "limits"] {
        let page = std::fs::read_to_string(project(&format!("docs/reference/{topic}.md"))).unwrap().replace('\r', "");
        assert!(TestDir::new().run(&["reference", topic]).ok().out == page, "run scripts/references");
    }
}

fn has_heading(file: &Path, anchor: &str) -> bool {
    let kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    let slug = |title: &str| title.trim().to_lowercase().chars().filter(kept).collect::<String>().replace(' ', "-");
    let page = std::fs::read_to_string(file).unwrap();
    page.lines().any(|line| line.starts_with('#') && slug(line.trim_start_matches('#')) == anchor)
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for (file, page) in pages() {
        let prose: String = page.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { file.clone() } else { file.with_file_name(path) };
            if !target.exists() || !anchor.is_empty() && !has_heading(&target, anchor) {
                broken.push(format!("{}: {link}", file.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
