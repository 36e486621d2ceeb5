//! What a person who referees can do to the board: rulings by button, by menu, by dragging and by playing a card.

use delvekit_game::game::Token;
use delvekit_game::game::hosting::{self, Phase};
use delvekit_game::grid::Square;
use delvekit_game::language::translate;
use delvekit_game::pack::Ruling as Declared;

use crate::command::Command;
use crate::intent::{Aiming, Intent};
use crate::menus::{Menu, Row};
use crate::players::PlayerId;
use crate::table::{Source, Table};
use crate::update::Ruling;

fn rule(ruling: &Declared, target: Option<&str>, at: Option<Square>) -> Command {
    Command::Rule { rule: ruling.name.to_string(), target: target.map(str::to_owned), at, with: None }
}

fn row(ruling: &Declared, intent: Intent) -> Row {
    let look = delvekit_game::game::Look::of_icon(ruling.icon.as_deref().unwrap_or("gavel"));
    Row { look: Some(look), ..Row::new(&translate(&ruling.label), intent) }
}

impl Table {
    fn declared_rulings(&self, player: PlayerId) -> impl Iterator<Item = &Declared> {
        let may_rule = matches!(self.source, Source::Live(_))
            && self.referees(player)
            && self.outlook(player).phase != Phase::Away;
        hosting::rulings(self.game()).iter().filter(move |_| may_rule)
    }

    /// Those that are made with a card are left out.
    fn plain_rulings(&self, player: PlayerId) -> impl Iterator<Item = &Declared> {
        self.declared_rulings(player).filter(|ruling| ruling.with.is_none())
    }

    pub(crate) fn rulings(&self, player: PlayerId) -> Vec<Ruling> {
        let shown = |ruling: &Declared| Ruling {
            name: ruling.name.to_string(),
            label: translate(&ruling.label),
            help: ruling.help.as_deref().map(translate),
            icon: ruling.icon.clone(),
            thing: ruling.thing,
            square: ruling.square,
        };
        self.plain_rulings(player).map(shown).collect()
    }

    /// What a click does for a ruling that is being aimed. `picked` is its thing, if that has been picked.
    pub(crate) fn aim_ruling(&self, name: &str, picked: Option<&str>, pointed: Option<&str>, at: Square) -> Intent {
        let Some(ruling) = hosting::rulings(self.game()).iter().find(|ruling| ruling.name == name) else {
            return Intent::NOTHING;
        };
        match pointed {
            _ if !ruling.thing || picked.is_some() => Intent::Send(rule(ruling, picked, Some(at))),
            None => Intent::NOTHING,
            Some(thing) if ruling.square => {
                Intent::Aim(Aiming::Ruling { name: name.to_owned(), thing: Some(thing.to_owned()) })
            }
            Some(thing) => Intent::Send(rule(ruling, Some(thing), None)),
        }
    }

    /// The rulings that a player could make about a thing, and if it is hidden, about its square.
    pub(crate) fn ruling_rows(&self, player: PlayerId, token: &Token) -> Vec<Row> {
        let row_of = |ruling: &Declared| match (ruling.thing, ruling.square) {
            (false, true) if token.hidden => Some(row(ruling, Intent::Send(rule(ruling, None, Some(token.at))))),
            _ => hosting::ruling_fits(self.game(), ruling, &token.id)
                .then(|| row(ruling, self.aim_ruling(&ruling.name, None, Some(&token.id), token.at))),
        };
        self.plain_rulings(player).filter_map(row_of).collect()
    }

    /// The rulings that a player could make about a square, or about nothing in particular.
    pub fn square_menu(&self, player: PlayerId, at: Square) -> Menu {
        let _speaking = self.speak_to(player);
        let fitting = self.plain_rulings(player).filter(|ruling| !ruling.thing);
        let rows = fitting.map(|ruling| row(ruling, Intent::Send(rule(ruling, None, Some(at))))).collect();
        Menu { rows, ..Menu::default() }
    }

    /// What dragging a thing to a square would do: the first ruling that is about both.
    pub fn drag(&self, player: PlayerId, thing: &str, to: Square) -> Option<Command> {
        let mut rulings = self.plain_rulings(player).filter(|_| !hosting::is_asking(self.game()));
        let ruling = rulings.find(|ruling| ruling.square && hosting::ruling_fits(self.game(), ruling, thing))?;
        Some(rule(ruling, Some(thing), Some(to)))
    }

    /// The ruling that plays a card of the referee's hand, if one can just now.
    pub(crate) fn card_ruling(&self, player: PlayerId, card: &str) -> Option<Command> {
        let is_free = !hosting::is_asking(self.game()) && !self.seated(player).is_overlooked;
        let rulings = self.declared_rulings(player).filter(|ruling| ruling.with.is_some() && is_free);
        let plays = |ruling: &&Declared| {
            self.outlook(player).ruling_instruments(self.game(), ruling).iter().any(|id| id == card)
        };
        let rule = rulings.into_iter().find(plays)?.name.to_string();
        Some(Command::Rule { rule, target: None, at: None, with: Some(card.to_owned()) })
    }
}
