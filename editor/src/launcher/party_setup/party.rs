//! Choosing who goes: the adventure's own heroes, those of the roster, and new ones.

use delvekit_engine::{Adventure, Game, Player, Problem, Seats};
use delvekit_game::game::{Hero, Roster};
use delvekit_game::language::translate_name;
use delvekit_game::{tr, translatable};
use eframe::egui::{self, Align2, Rect, Ui, Vec2, vec2};

use crate::board::Figure;
use crate::launcher::recruiting::Recruiting;
use crate::launcher::scene::{Command, Scene};
use crate::setup::Setup;
use crate::widgets::{self, Weight};
use crate::{pictures, theme};

struct Member {
    hero: Hero,
    /// From the roster, and not the adventure's own.
    kept: bool,
    goes: bool,
    player: Player,
}

pub struct Party {
    members: Vec<Member>,
    roster: Option<Roster>,
    unreadable: Vec<Problem>,
    recruiting: Recruiting,
}

impl Party {
    pub fn new(setup: &Setup, adventure: &Adventure) -> Result<Party, Box<Problem>> {
        let roster = setup.home.as_deref().map(Roster::at);
        let (kept, unreadable) = roster.as_ref().map(|roster| roster.heroes(adventure.rules())).unwrap_or_default();
        let member = |kept: bool| move |hero| Member { hero, kept, goes: !kept, player: Player::Person };
        let members =
            Hero::ready_made(adventure)?.into_iter().map(member(false)).chain(kept.into_iter().map(member(true)));
        Ok(Party { members: members.collect(), roster, unreadable, recruiting: Recruiting::default() })
    }

    /// Makes the adventure's own heroes again, under other packs.
    pub fn renew(&mut self, adventure: &Adventure) -> Result<(), Box<Problem>> {
        let own = self.members.iter_mut().filter(|member| !member.kept);
        for (member, hero) in own.zip(Hero::ready_made(adventure)?) {
            member.hero = hero;
        }
        Ok(())
    }

    fn going(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.goes)
    }

    /// An adventure may have a party that is no heroes of a rule set's, which then simply goes.
    pub fn has_anyone(&self) -> bool {
        self.going().next().is_some() || self.members.iter().all(|member| member.kept)
    }

    pub fn is_recruiting(&self) -> bool {
        self.recruiting.is_open()
    }

    /// The packs that the heroes from the roster need.
    pub fn packs(&self) -> Vec<String> {
        let all: std::collections::BTreeSet<String> =
            self.going().filter(|member| member.kept).flat_map(|member| member.hero.packs()).collect();
        all.into_iter().collect()
    }

    pub fn set_out(&self, adventure: &Adventure, seed: u64, seats: Seats) -> Result<Game, Box<Problem>> {
        let bots = self.going().filter(|member| member.player == Player::Bot);
        let seats = bots.fold(seats, |seats, member| seats.give(&member.hero.id, Player::Bot));
        match self.members.iter().all(|member| member.goes != member.kept) {
            true => Game::start(adventure, seed, seats),
            false => {
                Game::start(&Hero::send(self.going().map(|it| it.hero.clone()).collect(), adventure)?, seed, seats)
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, adventure: &Adventure) {
        let made_for = self.members.iter().filter(|member| !member.kept).count();
        widgets::heading(
            ui,
            &tr!("The party: %s {going|going}, in an adventure made for %s", self.going().count(), made_for),
        );
        let retired = (0..self.members.len())
            .fold(None, |retired, place| self.members[place].show(ui, scene).then_some(place).or(retired));
        if let (Some(place), Some(roster)) = (retired, &self.roster) {
            match roster.retire(&self.members[place].hero) {
                Ok(()) => drop(self.members.remove(place)),
                Err(problem) => {
                    scene.commands.push(Command::Trouble(translatable!("That did not work"), vec![*problem]))
                }
            }
        }
        for problem in &self.unreadable {
            widgets::problem(ui, problem);
        }
        for hero in self.recruiting.show(ui, scene, adventure) {
            self.enlist(hero);
        }
    }

    /// A hero of the roster goes, in place of the last of the adventure's own if the party is full.
    pub fn enlist(&mut self, hero: Hero) {
        self.members.retain(|member| !member.kept || member.hero != hero);
        if self.going().count() >= self.members.iter().filter(|member| !member.kept).count()
            && let Some(member) = self.members.iter_mut().rfind(|member| member.goes && !member.kept)
        {
            member.goes = false;
        }
        self.members.push(Member { hero, kept: true, goes: true, player: Player::Person });
    }
}

impl Member {
    /// Gives whether it is to be retired.
    fn show(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let hero = &self.hero;
        let name = if self.kept { hero.name.clone() } else { translate_name(&hero.name) };
        let label = if self.kept { tr!("%s, from your roster", name) } else { name.clone() };
        let row = |ui: &mut Ui| {
            let response = widgets::pressable(ui, vec2(ui.available_width() - 44.0, 56.0), &label, true);
            response.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, self.goes, &label));
            let (rect, painter) = (response.rect, ui.painter().clone());
            painter.rect_filled(
                rect,
                theme::CORNER,
                if self.goes || response.hovered() { widgets::fill_of(&response) } else { theme::PANEL },
            );
            Figure { look: &hero.look, name: &name, color: theme::HERO, faint: !self.goes }.disc(
                &painter,
                scene.art,
                rect.left_center() + vec2(30.0, 0.0),
                19.0,
            );
            for (words, font, color, top) in [
                (&label, theme::bold(15.0), theme::TEXT, 9.0),
                (&hero.summary(), theme::regular(12.0), theme::MUTED, 31.0),
            ] {
                painter.galley(
                    rect.min + vec2(60.0, top),
                    widgets::clipped(
                        ui,
                        words,
                        font,
                        if self.goes { color } else { theme::MUTED },
                        rect.width() - 100.0,
                    ),
                    color,
                );
            }
            let tick = Align2::CENTER_CENTER.anchor_size(rect.right_center() - vec2(22.0, 0.0), Vec2::splat(20.0));
            painter.rect(
                tick,
                5,
                if self.goes { theme::GOLD } else { theme::BACKDROP },
                (1.0, theme::RULE),
                egui::StrokeKind::Inside,
            );
            pictures::icon(&painter, if self.goes { "check" } else { "" }, Rect::shrink(tick, 1.0), theme::INK);
            self.goes ^= response.clicked();
            if !self.goes {
                return self.kept
                    && widgets::icon_button(ui, "delete", &tr!("Retire %s", name), 36.0, Weight::Plain).clicked();
            }
            let (icon, who, other) = if self.player == Player::Bot {
                ("robot", tr!("A bot plays %s", name), Player::Person)
            } else {
                ("account", tr!("A person plays %s", name), Player::Bot)
            };
            if widgets::icon_button(ui, icon, &who, 36.0, Weight::Plain).clicked() {
                self.player = other;
            }
            false
        };
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 56.0),
            egui::Layout::left_to_right(egui::Align::Center),
            row,
        )
        .inner
    }
}
