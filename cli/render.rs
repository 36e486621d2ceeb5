//! `delvekit render`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use delvekit_engine::Adventure;
use delvekit_game::game::AdventureInternals;
use delvekit_game::pack::{Output, Translations};
use delvekit_tools::render::{Drawn, Medium, Paper, RenderOptions, render};
use serde_json::json;

use crate::common::{Common, Done};
use crate::output;

#[derive(Args)]
pub struct Render {
    /// A dungeon: pack:id, or the path of its file
    target: String,
    /// The file to write. Its ending gives the format: .pdf to print, .png, .svg, or .dd2vtt or .uvtt for Universal VTT
    #[arg(short, long, value_name = "FILE", value_parser = destination)]
    output: (PathBuf, Medium),
    /// Draw the referee's map, with secret doors, traps, monsters and a key. A PDF has both maps
    #[arg(long)]
    referee: bool,
    /// Leave the key off the referee's map
    #[arg(long, requires = "referee")]
    no_key: bool,
    /// Pixels a square [default: 70, or 300 with --print; less for a very large map]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(4..=1200))]
    scale: Option<u32>,
    /// Make a square one inch on paper
    #[arg(long)]
    print: bool,
    /// The size of a PDF's pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true, value_parser = ["a4", "letter"])]
    paper: String,
    /// Replace a file that is no earlier map
    #[arg(long)]
    force: bool,
}

fn destination(text: &str) -> Result<(PathBuf, Medium), &'static str> {
    let medium = match text.to_lowercase().rsplit_once('.').map(|(_, ending)| ending) {
        Some("pdf") => Medium::Pdf(Paper::A4),
        Some("png") => Medium::Png,
        Some("svg") => Medium::Svg,
        Some("dd2vtt" | "df2vtt" | "uvtt") => Medium::Vtt,
        _ => return Err("it must end in .pdf, .png, .svg, .dd2vtt or .uvtt"),
    };
    Ok((text.into(), medium))
}

impl Render {
    pub fn run(self, common: &Common) -> Done {
        let (file, mut medium) = self.output;
        if let (Medium::Pdf(paper), true) = (&mut medium, self.paper.eq_ignore_ascii_case("letter")) {
            *paper = Paper::Letter;
        }
        let place = Output::claim(&file, Drawn::OUTPUT, self.force)?;
        let adventure = Adventure::load(&common.library(), &common.request(&self.target))?;
        let wanted =
            RenderOptions { medium, referee: self.referee, key: !self.no_key, scale: self.scale, print: self.print };
        let language = Translations::of(&common.library(), &adventure.chapters()[0].packs.content.packs)
            .language(&common.languages());
        common.warn_of(&language);
        let _speaking = language.speak();
        let drawn = render(&adventure, wanted)?;
        place.write(&drawn.bytes)?;
        let file = file.to_string_lossy();
        let [width, height] = drawn.size;
        let scale = drawn.scale;
        if common.json {
            output::json(
                &json!({ "file": file, "width": width, "height": height, "scale": scale, "pages": drawn.pages, "warnings": drawn.warnings }),
            );
        } else {
            let how =
                drawn.pages.map_or_else(|| format!("at {scale} pixels a square"), |pages| format!("on {pages} pages"));
            output::line(format!("Drew {file}: {width} by {height} squares, {how}"));
            for warning in &drawn.warnings {
                output::line(format!("  warning: {warning}"));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
