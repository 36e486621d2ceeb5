//! The pack manager: what each pack is, needs and changes, its settings, and installing more.

use std::collections::BTreeMap;
use std::task::Poll;

use delvekit_game::language::{listed, translate, translate_name};
use delvekit_game::tr;
use delvekit_tools::packages::{Card, Effects, Setting, effects};
use eframe::egui::{self, Context, Ui, vec2};

use super::parts::{scrolled, title};
use super::scene::{Command, Scene};
use super::{markdown, tiles};
use crate::browse::Browse;
use crate::options::Options;
use crate::question::Row;
use crate::setup::Setup;
use crate::widgets::{self, Weight};
use crate::worker::Worker;
use crate::{modal, switches, theme};

/// How many names are given under one heading of what a pack changes.
const MOST_NAMED: usize = 24;

pub struct Manager {
    picked: Option<String>,
    /// It has just been installed.
    newest: Option<String>,
    /// Packs are loaded one at a time, on another thread, to learn what they do.
    effects: BTreeMap<String, Effects>,
    worker: Worker<String, (String, Effects)>,
    browsing: Option<Browse>,
}

pub fn switch(context: &Context, overlay: &str) {
    Options::change(context, |options| {
        _ = options.overlays.remove(overlay) || options.overlays.insert(overlay.to_owned())
    });
}

/// Gives whether it has been changed.
pub fn setting(ui: &mut Ui, setting: &Setting) -> bool {
    let Some(value) = switches::setting(ui, setting, Options::of(ui.ctx()).settings.get(&setting.key)) else {
        return false;
    };
    // A default is not kept, since it would overrule a dungeon that sets another.
    Options::change(ui.ctx(), |options| match value.trim() {
        value if value.is_empty() || value == setting.default => drop(options.settings.remove(&setting.key)),
        value => drop(options.settings.insert(setting.key.clone(), value.to_owned())),
    });
    true
}

impl Manager {
    pub fn new(context: &Context, setup: &Setup) -> Manager {
        let library = setup.library.clone();
        let worker = Worker::new(context, move |id: String| (id.clone(), effects(&library, &id)));
        Manager { picked: None, newest: None, effects: BTreeMap::new(), worker, browsing: None }
    }

    pub fn forget(&mut self) {
        self.effects.clear();
    }

    pub fn show_installed(&mut self, id: String) {
        self.picked = Some(id.clone());
        self.newest = Some(id);
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let cards = &scene.catalog.cards;
        let picked = self.picked.as_deref().and_then(|id| cards.get(id)).or(cards.all.first());
        self.effects.extend(self.worker.take());
        let mut wanted = picked.into_iter().chain(cards.all.iter().filter(|card| card.path.is_some()));
        if let Some(card) = wanted.find(|card| !self.effects.contains_key(&card.id)).filter(|_| !self.worker.is_busy())
        {
            self.worker.ask(card.id.clone());
        }
        if let Some(Poll::Ready(zip)) = self.browsing.as_mut().map(|browse| browse.poll(ui.ctx())) {
            self.browsing = None;
            scene.commands.extend(zip.map(Command::Install));
        }
        let list =
            egui::Panel::left("packs").exact_size((ui.available_width() * 0.3).clamp(220.0, 310.0)).resizable(false);
        list.frame(egui::Frame::new())
            .show_separator_line(false)
            .show(ui, |ui| scrolled(ui, "list", 400.0, |ui| self.list(ui, scene, picked)));
        if let Some(card) = picked {
            scrolled(ui, &card.id, 760.0, |ui| self.page(ui, scene, card));
        }
    }

    fn errors<'a>(&'a self, card: &'a Card) -> &'a [delvekit_engine::Problem] {
        self.effects
            .get(&card.id)
            .filter(|_| card.problems.is_empty())
            .map_or(&card.problems, |effects| &effects.errors)
    }

    fn list(&mut self, ui: &mut Ui, scene: &mut Scene, picked: Option<&Card>) {
        title(ui, &tr!("Packs"));
        let options = Options::of(ui.ctx());
        for card in &scene.catalog.cards.all {
            let (sort, state) = match (card.is_rule_set(), card.overlay, options.overlays.contains(&card.id)) {
                _ if !self.errors(card).is_empty() => (tr!("It cannot be loaded"), tr!("Broken")),
                (true, ..) => (tr!("Rule set"), String::new()),
                (_, true, on) => (tr!("Extra rules"), if on { tr!("On") } else { tr!("Off") }),
                _ if card.foundation => (tr!("What rule sets share"), String::new()),
                _ => (tr!("Adventures"), String::new()),
            };
            let (response, chosen) =
                Row { label: &translate_name(&card.name), remark: &state, help: &sort, ..Row::default() }.show(
                    ui,
                    scene.art,
                    ui.available_width(),
                );
            if picked.is_some_and(|picked| picked.id == card.id) {
                widgets::outline(ui.painter(), response.rect, theme::GOLD);
            }
            self.picked = chosen.then(|| card.id.clone()).or(self.picked.take());
        }
        if widgets::button(ui, "download", &tr!("Install a zip"), Weight::Plain).clicked() {
            self.browsing = Some(Browse::zip());
        }
        modal::explain(ui, tr!("Or drop one on this window."));
    }

    fn page(&self, ui: &mut Ui, scene: &Scene, card: &Card) {
        if self.newest.as_ref() == Some(&card.id) {
            widgets::text(
                ui,
                tr!("Installed. Any adventures of its own are now on the first page."),
                theme::bold(14.0),
                theme::GOOD,
            );
        }
        if card.cover.is_some() {
            let (_, banner) = ui.allocate_space(vec2(ui.available_width(), 170.0));
            tiles::picture(ui, scene.art, card.cover.as_deref(), banner);
        }
        title(ui, &translate_name(&card.name));
        let place = card.path.as_ref().map_or(tr!("built in"), |path| path.display().to_string());
        let facts = [format!("{} {}", card.id, card.version)].into_iter().chain(card.credits.clone()).chain([place]);
        modal::explain(ui, facts.collect::<Vec<_>>().join(" · "));
        if let Some(line) = &card.description {
            widgets::text(ui, translate(line), theme::story(16.0), theme::TEXT);
        }
        if let errors @ [_, ..] = self.errors(card) {
            widgets::text(ui, tr!("It cannot be loaded. No other pack is affected."), theme::bold(15.0), theme::BAD);
            for problem in errors.iter().take(8) {
                widgets::problem(ui, problem);
            }
        }
        let name_of = |id: &str| scene.catalog.cards.get(id).map(|card| translate_name(&card.name));
        let reach = card
            .rules
            .as_deref()
            .and_then(name_of)
            .map_or(tr!("For new games of any rule set."), |rules| tr!("For new games of the rule set %s.", rules));
        let on = Options::of(ui.ctx()).overlays.contains(&card.id);
        if card.overlay && switches::toggle(ui, &tr!("Use in every adventure"), &reach, on) {
            switch(ui.ctx(), &card.id);
        }
        if !card.settings.is_empty() {
            widgets::heading(ui, &tr!("Settings, for new games"));
            card.settings.iter().for_each(|one| _ = setting(ui, one));
        }
        let named = |(id, range): &(String, String)| {
            name_of(id).map_or(tr!("%s %s (missing)", id, range), |name| {
                if range == "*" { name } else { tr!("%s, version %s", name, range.trim_start_matches('^')) }
            })
        };
        let needs = [(tr!("Needs"), &card.requires), (tr!("Cannot be used with"), &card.conflicts)]
            .map(|(title, all)| (title, all.iter().map(named).collect::<Vec<_>>()));
        let changes = self.effects.get(&card.id).into_iter().flat_map(|effects| &effects.changes);
        let changes =
            changes.map(|(title, names)| (translate(title), names.iter().map(|name| translate_name(name)).collect()));
        for (title, names) in needs.into_iter().chain(changes).filter(|(_, names)| !names.is_empty()) {
            let first = listed(names.iter().take(MOST_NAMED));
            let words = match names.len().saturating_sub(MOST_NAMED) {
                0 => first,
                more => tr!("%s, and %s {more|more}", first, more),
            };
            widgets::heading(ui, &title);
            widgets::text(ui, words, theme::regular(13.0), theme::TEXT);
        }
        let key = egui::Id::unique(("readme", &card.id));
        let open = ui.data(|data| data.get_temp(key)).unwrap_or(false);
        if card.readme.is_some()
            && switches::toggle(
                ui,
                &tr!("Read its README"),
                &tr!("It may give away what happens in its adventures."),
                open,
            )
        {
            ui.data_mut(|data| data.insert_temp(key, !open));
        }
        for readme in card.readme.iter().filter(|_| open) {
            markdown::show(ui, readme);
        }
    }
}
