//! `Delvekit.exe` in the Windows archive. A Windows program has a console always or never, so this one, which has none,
//! starts `bin\delvekit.exe` with its console hidden.
#![windows_subsystem = "windows"]

use std::env;
use std::process::{Command, ExitCode};

/// Gives what the program said, if it failed.
fn run() -> Result<(), String> {
    let own = env::current_exe().map_err(|error| error.to_string())?;
    let program = own.with_file_name("bin").join("delvekit.exe");
    let mut command = Command::new(&program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let ended = command.args(env::args_os().skip(1)).output().map_err(|error| {
        format!("{} did not start: {error}\n\nUnpack the whole archive first, and try again.", program.display())
    })?;
    if ended.status.success() {
        return Ok(());
    }
    Err(format!("Delvekit stopped ({}).\n\n{}", ended.status, String::from_utf8_lossy(&ended.stderr)))
}

fn main() -> ExitCode {
    let Err(cause) = run() else { return ExitCode::SUCCESS };
    rfd::MessageDialog::new().set_title("Delvekit").set_level(rfd::MessageLevel::Error).set_description(cause).show();
    ExitCode::FAILURE
}
