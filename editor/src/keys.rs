//! The keys of the table that a player can change, and the page on which they do.

use delvekit_game::language::translate_own;
use delvekit_game::{tr, translatable};
use eframe::egui::{self, Event, Id, Key, Ui};

use crate::options::Options;
use crate::widgets::{self, Weight};
use crate::{modal, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    EndTurn,
    Hint,
    Lead,
    Together,
    Sheet,
    Journal,
    Next,
    Menu,
    Point,
    Referee,
    Skip,
    Mute,
    Fullscreen,
}

/// Each with its name in the options' file, its usual key, and what it does.
const BINDINGS: [(Binding, &str, Key, &str); 13] = [
    (Binding::EndTurn, "end-turn", Key::E, translatable!("End the turn, or wait a round")),
    (Binding::Hint, "hint", Key::H, translatable!("Ask the expert what to do")),
    (Binding::Lead, "lead", Key::L, translatable!("The next hero leads")),
    (Binding::Together, "together", Key::G, translatable!("Walk together or alone")),
    (Binding::Sheet, "sheet", Key::C, translatable!("The character sheet")),
    (Binding::Journal, "journal", Key::J, translatable!("The journal")),
    (Binding::Next, "next", Key::N, translatable!("Point at the next thing, foes first")),
    (Binding::Menu, "menu", Key::M, translatable!("The menu of what is pointed at")),
    (Binding::Point, "point", Key::P, translatable!("Show guests the square that is pointed at")),
    (Binding::Referee, "referee", Key::R, translatable!("The referee takes the screen, or hands it back")),
    (Binding::Skip, "skip", Key::Space, translatable!("Throw the dice, or skip an animation")),
    (Binding::Mute, "mute", Key::F9, translatable!("Sound off or on")),
    (Binding::Fullscreen, "fullscreen", Key::F11, translatable!("Fullscreen")),
];

/// The keys that cannot be changed, and what each does.
fn fixed_keys() -> [(String, String); 7] {
    [
        (tr!("Arrows"), tr!("Move a pointer over the board, or through a menu")),
        (tr!("Enter"), tr!("Do what a click there would")),
        (tr!("1 to 9"), tr!("An action, or a line of a menu. 0 leaves a shop")),
        (tr!("Tab"), tr!("Go through every button")),
        (tr!("Escape"), tr!("Back out, halt the party, or open the menu")),
        (tr!("Ctrl+Z, Ctrl+S"), tr!("Undo; save")),
        (tr!("Ctrl+Plus, Ctrl+Minus"), tr!("Larger and smaller text")),
    ]
}

fn name_of(key: Key) -> String {
    if key == Key::Space { tr!("Space") } else { key.name().to_owned() }
}

fn is_fixed(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F1, Num0, Tab};
    [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F1, Num0, Tab].contains(&key)
        || crate::question::DIGITS.contains(&key)
}

impl Options {
    pub fn key(&self, binding: Binding) -> Key {
        let (_, name, usual, _) = BINDINGS[binding as usize];
        self.keys.get(name).and_then(|key| Key::from_name(key)).filter(|key| !is_fixed(*key)).unwrap_or(usual)
    }

    /// What the reader calls a binding's key.
    pub fn key_name(&self, binding: Binding) -> String {
        name_of(self.key(binding))
    }

    /// Whatever had that key gets the old one in exchange.
    fn bind(&mut self, binding: Binding, key: Key) {
        let old = self.key(binding);
        if let Some((_, name, ..)) = BINDINGS.into_iter().find(|(other, ..)| self.key(*other) == key) {
            self.keys.insert(name.to_owned(), old.name().to_owned());
        }
        self.keys.insert(BINDINGS[binding as usize].1.to_owned(), key.name().to_owned());
    }
}

pub fn form(ui: &mut Ui) {
    let (options, id) = (Options::of(ui.ctx()), Id::unique("rebinding"));
    let mut waiting: Option<Binding> = ui.data(|data| data.get_temp(id)).flatten();
    let pressed = |event: &Event| if let Event::Key { key, pressed: true, .. } = event { Some(*key) } else { None };
    if let Some((binding, key)) = waiting.zip(ui.input(|input| input.events.iter().find_map(pressed))) {
        ui.input_mut(|input| input.events.retain(|event| pressed(event).is_none()));
        waiting = waiting.filter(|_| is_fixed(key) && key != Key::Escape);
        if !is_fixed(key) {
            let other = BINDINGS.into_iter().find(|(other, ..)| *other != binding && options.key(*other) == key);
            let swap = other.map(|(.., does)| (does, options.key(binding)));
            ui.data_mut(|data| data.insert_temp(id.with("swap"), swap));
            Options::change(ui.ctx(), |options| options.bind(binding, key));
        }
    }
    match ui.data(|data| data.get_temp::<Option<(&str, Key)>>(id.with("swap"))).flatten() {
        Some((does, key)) => {
            let words = tr!("“%s” had that key, and now has %s.", translate_own(does), name_of(key));
            widgets::announce(&widgets::text(ui, words, theme::regular(13.0), theme::GOLD));
        }
        None => modal::explain(ui, tr!("Click a key to change it.")),
    }
    egui::Grid::new("keys").spacing([16.0, 4.0]).max_col_width(330.0).show(ui, |ui| {
        for (binding, _, _, does) in BINDINGS {
            let does = translate_own(does);
            let (label, weight) = match waiting == Some(binding) {
                true => (tr!("Press a letter…"), Weight::Primary),
                false => (options.key_name(binding), Weight::Plain),
            };
            let button = widgets::button(ui, "keyboard", &label, weight);
            button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("{does}: {label}")));
            if button.clicked() {
                waiting = Some(binding);
                button.surrender_focus();
            }
            widgets::text(ui, does, theme::regular(13.0), theme::TEXT);
            ui.end_row();
        }
        for (keys, does) in fixed_keys() {
            widgets::text(ui, keys, theme::bold(13.0), theme::GOLD);
            widgets::text(ui, does, theme::regular(13.0), theme::TEXT);
            ui.end_row();
        }
    });
    if !options.keys.is_empty() && widgets::button(ui, "restore", &tr!("The usual keys"), Weight::Plain).clicked() {
        Options::change(ui.ctx(), |options| options.keys.clear());
    }
    ui.data_mut(|data| data.insert_temp(id, waiting));
}
