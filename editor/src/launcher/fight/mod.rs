//! How deadly is this fight? Pick a party and some monsters, and the `figures` follow from a `trial` by bots.

mod figures;
mod trial;

use delvekit_engine::{Adventure, Problems};
use delvekit_game::game::{Hero, Roster};
use delvekit_game::language::translate_name;
use delvekit_game::name::Name;
use delvekit_game::{tr, translatable};
use delvekit_tools::fight::{Arena, Entrant, Fight, Lineup, USUAL_DISTANCE};
use delvekit_tools::packages::Card;
use eframe::egui::{self, Context, Id, Ui, Vec2, vec2};

use super::parts::{scrolled, title};
use super::recruiting::Recruiting;
use super::scene::{Catalog, Command, Launch, Scene};
use crate::board::Figure;
use crate::controls::{self, Choice, TextBox};
use crate::options::Options;
use crate::pictures::{Art, next_edition};
use crate::setup::Setup;
use crate::widgets::{self, Weight};
use crate::{modal, switches, theme};
use trial::Trial;

const ROW: f32 = 44.0;
const DISTANCES: [i32; 3] = [2, USUAL_DISTANCE, 18];

pub struct FightPage {
    /// The id of the pack whose rules and creatures these are.
    rules: String,
    arena: Arena,
    edition: u64,
    entrants: Vec<Entrant>,
    roster: Vec<Hero>,
    recruiting: Recruiting,
    /// Any fight under these rules, for a new hero to be made in.
    workshop: Option<Adventure>,
    fight: Fight,
    search: String,
    trial: Option<Trial>,
}

/// Rule sets, and the packs that build on one and so may have monsters of their own.
fn playable(catalog: &Catalog) -> impl Iterator<Item = &Card> {
    catalog.cards.all.iter().filter(|card| card.rules.is_some() && card.problems.is_empty())
}

fn entrant_of(hero: &Hero) -> Entrant {
    let (name, look) = (hero.name.clone(), hero.look.clone());
    Entrant { id: hero.id.as_str().into(), name, is_hero: true, look, summary: hero.summary() }
}

/// One of the packs' creatures, as the reader knows it.
fn translated(one: &Entrant) -> Entrant {
    Entrant { name: translate_name(&one.name), ..one.clone() }
}

impl FightPage {
    /// With no rules named, it has those of last time, or else the rule set with the most creatures.
    pub fn new(
        context: &Context,
        setup: &Setup,
        catalog: &Catalog,
        rules: Option<String>,
    ) -> Result<FightPage, Problems> {
        let open = |rules: &str| Arena::open(&setup.library, &setup.request.clone().at(rules));
        let last =
            Options::of(context).fight_rules.clone().filter(|last| playable(catalog).any(|card| card.id == *last));
        let richest = || {
            let creatures = |card: &&Card| open(&card.id).map_or(0, |arena| arena.entrants().len());
            playable(catalog).filter(|card| card.is_rule_set()).max_by_key(creatures).map(|card| card.id.clone())
        };
        let rules = rules.or(last.filter(|last| open(last).is_ok())).or_else(richest).unwrap_or_default();
        let arena = open(&rules)?;
        Options::change(context, |options| options.fight_rules = Some(rules.clone()));
        let entrants = arena.entrants();
        let fight =
            Fight { party: arena.usual_party(), own: Vec::new(), foes: Lineup::default(), distance: USUAL_DISTANCE };
        let mut anyone = Lineup::default();
        entrants.iter().take(1).for_each(|one| anyone.add(one.id, 1));
        let workshop = arena.adventure(&Fight { party: anyone.clone(), foes: anyone, ..fight.clone() }).ok();
        let kept = setup.home.as_deref().zip(workshop.as_ref()).map(|(home, it)| Roster::at(home).heroes(it.rules()).0);
        Ok(FightPage {
            entrants,
            roster: kept.unwrap_or_default(),
            recruiting: Recruiting::default(),
            workshop,
            fight,
            edition: next_edition(),
            search: String::new(),
            trial: None,
            rules,
            arena,
        })
    }

    pub fn is_busy(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| !trial.is_done)
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        self.trial.iter_mut().for_each(Trial::catch_up);
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 0, right: 20, top: 10, bottom: 12 });
        egui::Panel::bottom("fight").exact_size(62.0).frame(frame).show(ui, |ui| self.buttons(ui, scene));
        let mut fight = self.fight.clone();
        let mut search = std::mem::take(&mut self.search);
        let list_height = (ui.available_height() - 190.0).max(200.0);
        scrolled(ui, "fight", 1240.0, |ui| {
            title(ui, &tr!("How deadly is this fight?"));
            let count = if ui.available_width() > 860.0 { 3 } else { 2 };
            ui.spacing_mut().item_spacing.x = 24.0;
            ui.columns(count, |columns| {
                for ui in columns.iter_mut() {
                    ui.spacing_mut().item_spacing.x = 8.0;
                }
                self.sides(&mut columns[0], scene, &mut fight);
                // A column would stretch its lines of text.
                columns[count - 1].vertical(|ui| figures::show(ui, self.trial.as_ref()));
                self.bestiary(&mut columns[1], &mut search, &mut fight.foes, list_height);
            });
        });
        self.search = search;
        if fight != self.fight {
            let has_sides = fight.party.len() + fight.own.len() > 0 && !fight.foes.is_empty();
            self.trial = has_sides.then(|| Trial::start(ui.ctx(), self.arena.clone(), fight.clone()));
            self.fight = fight;
        }
    }

    fn art(&self) -> Art<'_> {
        Art { gallery: self.arena.content(), edition: self.edition }
    }

    fn buttons(&self, ui: &mut Ui, scene: &mut Scene) {
        let home = scene.setup.home.as_ref().filter(|_| self.trial.is_some());
        ui.horizontal_centered(|ui| {
            let play =
                widgets::button(ui, "play", &tr!("Play it"), Weight::Primary.or_disabled(home.is_some())).clicked();
            let edit =
                widgets::button(ui, "pencil", &tr!("Open in the editor"), Weight::Plain.or_disabled(home.is_some()));
            let Some(home) = home.filter(|_| play || edit.clicked()) else { return };
            scene.commands.push(
                match self.arena.keep_at_home(&self.fight, home).map(|file| file.display().to_string()) {
                    Ok(file) if play => Command::Prepare(file, self.fight.own.clone()),
                    Ok(file) => Command::Launch(Launch::Editor(Some(file))),
                    Err(problems) => Command::Trouble(translatable!("The fight could not be kept"), problems.0),
                },
            );
        });
    }

    fn sides(&mut self, ui: &mut Ui, scene: &mut Scene, fight: &mut Fight) {
        widgets::heading(ui, &tr!("Rules"));
        let name = scene.catalog.cards.get(&self.rules).map_or(&self.rules, |card| &card.name);
        let button = controls::choice_box(ui, &tr!("Rules"), (&translate_name(name), theme::TEXT), None);
        let packs = || playable(scene.catalog).map(|card| Choice::new(&card.id, &translate_name(&card.name))).collect();
        let rules = controls::choose(&button, Id::unique("fight rules"), self.art(), packs);
        scene.commands.extend(rules.map(|rules| Command::Fight(Some(rules))));

        widgets::heading(ui, &tr!("The party"));
        self.lineup(ui, &mut fight.party);
        fight.own.retain(|hero| !self.row(ui, &entrant_of(hero), None).0);
        let button = controls::add_button(ui, ("plus", &tr!("Add a hero")), &tr!("Add a hero"));
        let choice = |one: &Entrant| Choice::new(&one.id, &one.name).remark(&one.summary).look(one.look.clone());
        let waiting = || self.roster.iter().filter(|hero| !fight.own.contains(hero));
        let heroes = || {
            let ready_made = self.entrants.iter().filter(|one| one.is_hero).map(|one| choice(&translated(one)));
            waiting().map(|hero| choice(&entrant_of(hero))).chain(ready_made).collect()
        };
        if let Some(id) = controls::choose(&button, Id::unique("fight heroes"), self.art(), heroes) {
            match waiting().find(|hero| hero.id == id).cloned() {
                Some(hero) => fight.own.push(hero),
                None => fight.party.add(id.as_str().into(), 1),
            }
        }
        if let Some(workshop) = &self.workshop {
            let made = self.recruiting.show(ui, scene, workshop);
            self.roster.extend(made.iter().cloned());
            fight.own.extend(made);
        }

        widgets::heading(ui, &tr!("The foes"));
        self.lineup(ui, &mut fight.foes);
        if fight.foes.is_empty() {
            modal::explain(ui, tr!("Pick some from the list."));
        }
        ui.add_space(4.0);
        let now = DISTANCES.iter().position(|squares| *squares == fight.distance);
        let help = tr!("%s {square|squares}", fight.distance);
        let picked =
            switches::one_of(ui, &tr!("Apart"), &help, &[&tr!("Face to face"), &tr!("Near"), &tr!("Far")], now);
        fight.distance = picked.map_or(fight.distance, |place| DISTANCES[place]);
    }

    fn lineup(&self, ui: &mut Ui, lineup: &mut Lineup) {
        let members: Vec<(Name, usize)> = lineup.counts().collect();
        for (one, count) in
            members.iter().filter_map(|(id, count)| Some((self.entrants.iter().find(|it| it.id == *id)?, count)))
        {
            let (fewer, more) = self.row(ui, &translated(one), Some(*count));
            if fewer {
                lineup.remove(one.id);
            }
            lineup.add(one.id, usize::from(more));
        }
    }

    /// Gives whether one fewer is wanted, and whether one more. With no `count` there can be only the one.
    fn row(&self, ui: &mut Ui, one: &Entrant, count: Option<usize>) -> (bool, bool) {
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 100.0, ROW));
            self.paint(ui, one, rect, theme::CARD);
            let fewer = widgets::icon_button(ui, "minus", &tr!("One %s fewer", one.name), 32.0, Weight::Plain);
            let Some(count) = count else { return (fewer.clicked(), false) };
            let (_, rect) = ui.allocate_space(vec2(24.0, ROW));
            ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, count, theme::bold(16.0), theme::TEXT);
            let more = widgets::icon_button(ui, "plus", &tr!("One %s more", one.name), 32.0, Weight::Plain);
            (fewer.clicked(), more.clicked())
        };
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), layout, row).inner
    }

    /// Only the rows that are in view are laid out, since a bestiary may have thousands.
    fn bestiary(&self, ui: &mut Ui, search: &mut String, foes: &mut Lineup, height: f32) {
        widgets::heading(ui, &tr!("Monsters"));
        TextBox::new(Id::unique("fight search"), &tr!("Search the monsters"))
            .hint(&tr!("Search the monsters"))
            .show(ui, search);
        let wanted = search.trim().to_lowercase();
        let has = |words: &str| wanted.is_empty() || words.to_lowercase().contains(&wanted);
        let is_found = |one: &Entrant| has(&one.name) || has(&one.summary) || has(&translate_name(&one.name));
        let found: Vec<&Entrant> = self.entrants.iter().filter(|one| !one.is_hero && is_found(one)).collect();
        if found.is_empty() {
            modal::explain(ui, tr!("There is no such monster here. The editor can import a bestiary."));
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        let area = egui::ScrollArea::vertical().id_salt(&wanted).max_height(height).min_scrolled_height(height);
        area.show_rows(ui, ROW, found.len(), |ui, shown| {
            for one in &found[shown] {
                let one = &translated(one);
                let response = widgets::pressable(ui, vec2(ui.available_width(), ROW), &tr!("Add %s", one.name), true);
                self.paint(ui, one, response.rect, widgets::fill_of(&response));
                foes.add(one.id, usize::from(response.clicked()));
            }
        });
    }

    fn paint(&self, ui: &Ui, one: &Entrant, rect: egui::Rect, fill: egui::Color32) {
        let painter = ui.painter();
        painter.rect_filled(rect, theme::CORNER, fill);
        let color = if one.is_hero { theme::HERO } else { theme::BAD };
        let figure = Figure { look: &one.look, name: &one.name, color, faint: false };
        figure.disc(painter, self.art(), rect.min + Vec2::splat(ROW / 2.0), 16.0);
        for (words, font, color, top) in
            [(&one.name, theme::bold(14.0), theme::TEXT, 5.0), (&one.summary, theme::regular(12.0), theme::MUTED, 24.0)]
        {
            let words = widgets::clipped(ui, words, font, color, rect.width() - ROW - 8.0);
            painter.galley(rect.min + vec2(ROW + 2.0, top), words, color);
        }
    }
}
