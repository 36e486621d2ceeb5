//! `delvekit pack`, `install`, `uninstall` and `list`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use delvekit_engine::{Library, Problem, Problems};
use delvekit_game::name::counted;
use delvekit_game::pack::Output;
use delvekit_tools::packages::{Archive, InstalledPack};
use serde_json::json;

use crate::common::{Common, Done};
use crate::output;

fn home() -> Result<PathBuf, Problems> {
    Library::home().ok_or_else(|| Problem::new("there is no data folder; set DELVEKIT_HOME to one").into())
}

#[derive(Args)]
pub struct Pack {
    /// The pack's folder, or its id
    #[arg(value_name = "DIR")]
    pack: String,
    /// The zip to write [default: ID-VERSION.zip]
    #[arg(short, long, value_name = "FILE", value_parser = zip)]
    output: Option<PathBuf>,
    /// Replace a file that is no earlier zip of a pack
    #[arg(long)]
    force: bool,
}

fn zip(text: &str) -> Result<PathBuf, &'static str> {
    text.to_lowercase().ends_with(".zip").then(|| text.into()).ok_or("it must end in .zip")
}

impl Pack {
    pub fn run(self, common: &Common) -> Done {
        let made = delvekit_tools::packages::archive(&common.library(), &common.request(&self.pack))?;
        let file = self.output.unwrap_or_else(|| made.file_name().into());
        Output::claim(&file, Archive::OUTPUT, self.force)?.write(&made.bytes)?;
        let (file, bytes) = (file.to_string_lossy(), made.bytes.len());
        if common.json {
            output::json(&json!({
                "file": file, "id": made.id, "version": made.version, "files": made.files, "bytes": bytes,
                "left_out": made.left_out, "warnings": made.warnings,
            }));
        } else {
            for warning in &made.warnings {
                output::line(format!("{warning}\n"));
            }
            let size = format!("{}, {} KB", counted(made.files, "file"), bytes.div_ceil(1024));
            output::line(format!("Zipped {} {} as {file} ({size})", made.id, made.version));
            for path in &made.left_out {
                output::line(format!("  left out: {path}"));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Args)]
pub struct Install {
    /// A pack's zip or folder
    #[arg(value_name = "ZIP or DIR")]
    source: PathBuf,
    /// Replace a pack that has the same version and other files
    #[arg(long)]
    force: bool,
}

impl Install {
    pub fn run(self, common: &Common) -> Done {
        let home = home()?;
        let done = delvekit_tools::packages::install(&common.library(), &home, &self.source, self.force)?;
        if common.json {
            output::json(&done);
            return Ok(ExitCode::SUCCESS);
        }
        let pack = format!("{} {}", done.name, done.version);
        output::line(match &done.replaced {
            _ if !done.changed => format!("{pack} is already installed."),
            Some(old) if *old != done.version => {
                format!("Installed {pack}. Saves of {old} stay on that version.")
            }
            _ => format!("Installed {pack}."),
        });
        for warning in &done.warnings {
            output::line(format!("  warning: {warning}"));
        }
        let stocked = delvekit_tools::packages::inventory(&common.library(), Some(&home))?
            .into_iter()
            .find(|one| one.id == done.id);
        match stocked.iter().flat_map(|one| &one.targets).collect::<Vec<_>>()[..] {
            [] => output::line(format!("Add it to a game with --with {}, or switch it on in the launcher.", done.id)),
            ref targets => {
                output::line("Try:");
                for target in targets.iter().take(5) {
                    output::line(format!("  delvekit play {target}"));
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Args)]
pub struct Uninstall {
    /// The pack's id, as `delvekit list` gives it
    id: String,
    /// Do so even if another pack needs it
    #[arg(long)]
    force: bool,
}

impl Uninstall {
    pub fn run(self, common: &Common) -> Done {
        let done = delvekit_tools::packages::uninstall(&common.library(), &home()?, &self.id, self.force)?;
        if common.json {
            output::json(&done);
        } else {
            output::line(format!("Uninstalled {}. Its saves need it again to open. It was moved to:", done.id));
            for file in &done.files {
                output::line(format!("  {}", file.display()));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

pub fn list(common: &Common) -> Done {
    let packs = delvekit_tools::packages::inventory(&common.library(), Library::home().as_deref())?;
    if common.json {
        output::json(&json!({ "packs": packs }));
        return Ok(ExitCode::SUCCESS);
    }
    let width = packs.iter().map(|pack| pack.id.chars().count()).max().unwrap_or(0);
    for pack in &packs {
        let version = pack.version.as_deref().unwrap_or("?");
        let name = pack.name.as_deref().unwrap_or_default();
        output::line(format!("{:width$}  {version:8} {:10} {name}", pack.id, pack.source).trim_end());
        for remark in remarks(pack) {
            output::line(format!("    {remark}"));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn remarks(pack: &InstalledPack) -> impl Iterator<Item = String> {
    let listed = |label: &str, all: &[String]| (!all.is_empty()).then(|| format!("{label}: {}", all.join(", ")));
    let names: Vec<String> = pack.targets.iter().map(|target| delvekit_game::name::bare(target).to_owned()).collect();
    let remarks = [
        listed("plays", &names),
        listed("kept for saves", &pack.kept),
        pack.hidden.then(|| "not used: another pack of this id is found first".to_owned()),
        pack.problem.as_ref().map(|problem| problem.to_string().replace('\n', "\n    ")),
    ];
    remarks.into_iter().flatten()
}
