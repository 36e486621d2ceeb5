//! Lists the files of the page, for `include_str!`.

use std::fmt::Write;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let page = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join("page");
    println!("cargo::rerun-if-changed={}", page.display());
    let mut files: Vec<PathBuf> = page.read_dir()?.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| {
        file.extension().is_some_and(|ending| ["html", "css", "js", "svg"].iter().any(|it| ending == *it))
    });
    files.sort();
    let mut table = String::from("&[\n");
    for file in &files {
        writeln!(table, "({:?}, include_str!({file:?})),", file.file_name().unwrap_or_default())?;
    }
    Ok(std::fs::write(PathBuf::from(std::env::var("OUT_DIR")?).join("page.rs"), table + "]")?)
}
