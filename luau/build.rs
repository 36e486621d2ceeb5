//! Builds Luau as mlua would, but with `NDEBUG`, without which its assertions make a release build a fifth slower.
//!
//! `luau0-src` takes flags only from the environment, and neither `cargo install --git` nor a program that embeds the
//! engine reads our `.cargo/config.toml`. So this script runs itself again with the variable set.

use std::env;
use std::error::Error;
use std::process::{Command, Stdio};

const INNER: &str = "--build-luau";

fn main() -> Result<(), Box<dyn Error>> {
    if env::args().any(|argument| argument == INNER) {
        luau0_src::Build::new().build().print_cargo_metadata();
        return Ok(());
    }
    // A debug build turns the assertions on again by itself.
    let flags = format!("-DNDEBUG {}", env::var("LUAU_CXXFLAGS").unwrap_or_default());
    let built =
        Command::new(env::current_exe()?).arg(INNER).env("LUAU_CXXFLAGS", flags).stderr(Stdio::inherit()).output()?;

    // mlua does not depend on this crate, so the linker may meet Luau before anything that needs it.
    let mut orders = String::from_utf8(built.stdout)?.replace("link-lib=static=", "link-lib=static:+whole-archive=");
    if env::var("TARGET")?.ends_with("windows-gnu") {
        // Players do not have MinGW's DLLs.
        orders = orders.replace("link-lib=stdc++", "link-lib=static:-bundle=stdc++");
    }
    print!("{orders}");
    if built.status.success() { Ok(()) } else { Err("Luau did not compile; is there a C++ compiler?".into()) }
}
