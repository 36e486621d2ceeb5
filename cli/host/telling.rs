//! What `delvekit host` prints. No secret is in any of it but the links.

use std::io::IsTerminal;

use anstyle::{AnsiColor, Style};
use delvekit_server::{Attendee, Links, News, QrCode, Role};
use serde_json::json;

use crate::output::{self, Painted};

pub fn links(links: &Links, as_json: bool) {
    if as_json {
        return output::typed("hosting", &json!({ "links": links }));
    }
    if let Some(QrCode(rows)) = QrCode::of(&links.players).filter(|_| std::io::stdout().is_terminal()) {
        // The light squares are drawn, so that it reads on a dark terminal even without colours.
        let style = Style::new().fg_color(Some(AnsiColor::BrightWhite.into())).bg_color(Some(AnsiColor::Black.into()));
        for pair in rows.chunks(2) {
            let is_dark = |row: usize, x: usize| usize::from(pair.get(row).is_none_or(|row| row[x]));
            let letters = (0..pair[0].len()).map(|x| ['█', '▄', '▀', ' '][is_dark(0, x) + 2 * is_dark(1, x)]);
            Painted::new(style, letters.collect::<String>()).print();
        }
    }
    output::line(format!("Players: {}\nScreen:  {}", links.players, links.screen));
    links.referee.iter().for_each(|link| output::line(format!("Referee: {link}")));
}

pub fn news(news: &News, as_json: bool) {
    match (news, as_json) {
        (News::Trouble(problem), _) => {
            output::problem(problem, as_json);
            for remedy in problem.remedies.iter().filter(|_| !as_json) {
                output::note(&format!("{}: type `remedy {}`", remedy.label, remedy.id));
            }
        }
        (News::Came(name), true) => output::typed("came", &json!({ "name": name })),
        (News::Went(name), true) => output::typed("went", &json!({ "name": name })),
        (News::Came(name), false) => output::line(format!("{name} is here")),
        (News::Went(name), false) => output::line(format!("{name} has gone")),
        // What guests say to each other is not for a log.
        (News::Said(_) | News::Pointed(..), _) => {}
    }
}

pub fn reloaded(as_json: bool) {
    if as_json { output::signal("reloaded") } else { output::line("Packs reloaded") }
}

pub fn guests(all: &[Attendee], free: &[String], as_json: bool) {
    if as_json {
        return output::typed("guests", &json!({ "guests": all, "free": free }));
    }
    for guest in all {
        let holds = match guest.role {
            Role::Referee => "referees".to_owned(),
            _ if guest.heroes.is_empty() => "watches".to_owned(),
            _ => format!("has {}", guest.heroes.join(", ")),
        };
        output::line(format!("{} {holds}{}", guest.name, if guest.present { "" } else { " (away)" }));
    }
    if !free.is_empty() {
        output::line(format!("Nobody has {}", free.join(", ")));
    }
}
