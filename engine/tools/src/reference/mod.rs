//! The reference pages, as Markdown, from what the engine and the packs declare.

mod formats;
mod lua;

use delvekit_game::game::{Loader, Request};
use delvekit_game::pack::Library;
use delvekit_game::problem::Problems;

pub use formats::formats;
pub use lua::lua;

/// The top of a page: its title, and a line saying that `delvekit reference` prints it for this `topic`.
pub fn heading(title: &str, topic: &str) -> String {
    format!("# {title}\n\nThis page is the output of `delvekit reference {topic}`.\n\n")
}

fn table<const N: usize>(heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let cell = |text: String| text.replace('|', "\\|").replace('\n', " ");
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.map(cell).join(" | "))).collect();
    if rows.is_empty() { rows } else { format!("| {} |\n|{}\n{rows}\n", heads.join(" | "), "---|".repeat(N)) }
}

/// The Markdown page of every hook, with its stages and who declares it. Fails if the packs do not load.
pub fn hooks(library: &Library, request: &Request) -> Result<String, Problems> {
    let declared = &Loader::content(library, request)?.1.declared;
    let rows = declared.hooks.all().iter().map(|hook| {
        let stages = hook
            .stages
            .iter()
            .map(|stage| if stage.pure { format!("*{}*", stage.name) } else { stage.name.to_string() });
        let owner =
            declared.owner("hook", hook.name).map_or_else(|| "the engine".to_owned(), |at| at.pack().to_string());
        [format!("`{}`", hook.name), stages.collect::<Vec<_>>().join(", "), hook.help.clone(), owner]
    });
    Ok(heading("Hooks", "hooks")
        + "A stage in *italics* also runs as a preview, so its handlers cannot roll, ask or change the game.\n\n"
        + &table(["Hook", "Stages", "The event", "From"], rows))
}

/// A number with its thousands set apart; bytes in the largest unit that they fill.
fn figure(what: &str, value: &str) -> String {
    let grouped = |number: u64| crate::playtest::grouped(number);
    match value.trim_end_matches(".0").parse::<u64>() {
        Ok(bytes) if what.starts_with("Bytes") && bytes % (1 << 20) == 0 => format!("{} MB", bytes >> 20),
        Ok(bytes) if what.starts_with("Bytes") && bytes % (1 << 10) == 0 => format!("{} KB", bytes >> 10),
        Ok(number) => grouped(number),
        Err(_) => value.to_owned(),
    }
}

/// The Markdown page of the engine's limits, each with its value.
pub fn limits() -> String {
    let rows = delvekit_game::limits::all()
        .into_iter()
        .map(|(what, value)| [what.trim_end_matches('.').to_owned(), figure(what, &value)]);
    heading("Limits", "limits")
        + "Past a limit, a file is refused or a step is undone, with the cause.\n\n"
        + &table(["What", "At most"], rows)
}
