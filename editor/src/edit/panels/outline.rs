//! The left panel: the palette, a list of what is in the dungeon, and a list of what is in the pack.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_document::{Blueprint, Item, Section};
use delvekit_game::language::{translate_name, translate_own};
use delvekit_game::name::title;
use delvekit_game::{tr, translatable};
use eframe::egui::{self, Align, Color32, Id, Layout, Ui};

use super::palette;
use crate::controls::{self, TextBox};
use crate::edit::state::actions::Action;
use crate::edit::state::command::{Command, Page};
use crate::edit::state::open_pack::OpenPack;
use crate::edit::state::scene::Scene;
use crate::edit::state::tool::Tool;
use crate::{theme, widgets};

/// A row of a list, with the gap below it.
const ROW: f32 = 27.0;
/// Of one sort, other than things. A search finds the rest.
const MOST_LISTED: usize = 200;

#[derive(Default)]
pub struct Side {
    tab: usize,
    searches: [String; 3],
    /// The palette's shelves that are shown in full.
    opened: BTreeSet<String>,
}

fn search_box() -> Id {
    Id::unique("side-search")
}

impl Side {
    pub fn search(&mut self, context: &egui::Context) {
        self.tab = 0;
        self.searches[0].clear();
        controls::focus_soon(context, search_box());
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        self.tab = ui
            .horizontal(|ui| widgets::tabs(ui, &[&tr!("Palette"), &tr!("Dungeon"), &tr!("Pack")], Some(self.tab)))
            .inner
            .unwrap_or(self.tab);
        let hint = [
            translatable!("Search every pack"),
            translatable!("Search this dungeon"),
            translatable!("Search this pack"),
        ][self.tab];
        let hint = translate_own(hint);
        let search = &mut self.searches[self.tab];
        let corner = TextBox::new(search_box(), &hint).hint(&hint).show(ui, search).rect.right_center().y;
        let place =
            egui::Rect::from_center_size(egui::pos2(ui.max_rect().right() - 14.0, corner), egui::Vec2::splat(22.0));
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(place));
        if !search.is_empty() && controls::small(&mut inside, "close", &tr!("Clear the search")).clicked() {
            search.clear();
        }
        let wanted = search.trim().to_lowercase();
        egui::ScrollArea::vertical().id_salt((self.tab, &wanted)).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            match self.tab {
                0 => palette::show(ui, scene, &wanted, &mut self.opened),
                1 => dungeon(ui, scene, &wanted),
                _ => pack(ui, scene, &wanted),
            }
        });
    }
}

fn heading(ui: &mut Ui, scene: &mut Scene, title: &str, add: Option<(&str, Action)>) {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        widgets::text(ui, translate_own(title).to_uppercase(), theme::bold(11.0), theme::MUTED);
        if let Some((label, action)) = add
            && ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| {
                    controls::link(ui, &tr!("+ New"), &translate_own(label)).clicked()
                })
                .inner
        {
            scene.ask(Command::Do(action));
        }
    });
}

/// A kind of definition, in small letters. Its id stands unless its heading in the palette has a translation.
pub fn kind_name(kind: &str) -> String {
    let heading = title(kind);
    let translated = translate_own(&heading);
    if translated == heading { kind.to_owned() } else { translated.to_lowercase() }
}

/// How a list shows an item: its icon and colour, its name, and a remark.
type Described<'a> = ((&'a str, Color32), String, String);

pub fn describe(open_pack: &OpenPack, item: Item) -> Described<'_> {
    let blueprint = &*open_pack.blueprint;
    let value = blueprint.value(item);
    let magic = |icon| (icon, theme::MAGIC);
    let text = |key: &str| value.get(key).word().to_owned();
    match (item.section, blueprint.piece(item)) {
        (_, Some(piece)) => describe_piece(blueprint, piece),
        (Section::Triggers, _) => {
            let words = open_pack.catalogue.worded(blueprint, |wording| wording.trigger(&value).text);
            (magic("lightning-bolt"), words, String::new())
        }
        (Section::Puzzles, _) => {
            let steps = tr!("%s {step|steps}", value.get("steps").items().count());
            (magic("puzzle"), blueprint.puzzle_name(&text("id")).unwrap_or_default(), steps)
        }
        (Section::Regions, _) => (
            magic("selection-marker"),
            blueprint.name_of(item).map(|(_, name)| title(&name)).unwrap_or_default(),
            String::new(),
        ),
        (Section::Rooms, _) => (
            ("label", theme::PARCHMENT),
            value.get("name").as_str().map_or_else(|| tr!("A room"), str::to_owned),
            text("number"),
        ),
        (Section::Links, _) => {
            (("stairs", theme::NEUTRAL), tr!("%s to %s", value.get("from"), value.get("to")), String::new())
        }
        (Section::Tiles, _) => {
            let name =
                blueprint.stamps.iter().find(|stamp| stamp.item == Some(item)).map(|stamp| translate_name(&stamp.name));
            (("view-grid", theme::NEUTRAL), name.unwrap_or_default(), value.get("at").to_string())
        }
        _ => (("help", theme::BAD), title(value.placed()), tr!("nowhere")),
    }
}

fn describe_piece<'a>(blueprint: &Blueprint, piece: &'a delvekit_document::Piece) -> Described<'a> {
    let color = if piece.creature { widgets::side_color(piece.side.as_deref()) } else { theme::GOLD };
    ((piece.look().icon.as_deref().unwrap_or("cube-outline"), color), blueprint.label_of(piece), String::new())
}

pub fn item_row(ui: &mut Ui, scene: &mut Scene, item: Item, (icon, name, remark): Described) {
    if widgets::list_row(ui, icon, &name, &remark, scene.selection.items.contains(&item)).clicked() {
        scene.ask(Command::Reveal(item));
    }
}

fn dungeon(ui: &mut Ui, scene: &mut Scene, wanted: &str) {
    let open_pack = scene.open_pack;
    let blueprint = &*open_pack.blueprint;
    let matches = |name: &str, remark: &str| {
        wanted.is_empty() || name.to_lowercase().contains(wanted) || remark.to_lowercase().contains(wanted)
    };
    let sections = [
        (Section::Triggers, translatable!("Triggers"), Some((translatable!("New trigger"), Action::NewTrigger))),
        (Section::Puzzles, translatable!("Puzzles"), Some((translatable!("New puzzle"), Action::NewPuzzle))),
        (Section::Rooms, translatable!("Rooms"), Some((translatable!("Label a room"), Action::Use(Tool::Room)))),
        (Section::Regions, translatable!("Regions"), None),
        (Section::Links, translatable!("Stairs"), None),
        (Section::Tiles, translatable!("Tiles"), None),
    ];
    for (section, title, add) in
        sections.into_iter().filter(|(section, _, add)| add.is_some() || section.count(&blueprint.root) > 0)
    {
        heading(ui, scene, title, add.filter(|_| scene.open_pack.has_map()));
        let all = (0..section.count(&blueprint.root))
            .map(|index| Item::new(section, index))
            .map(|item| (item, describe(open_pack, item)));
        for (item, described) in all.filter(|(_, (_, name, remark))| matches(name, remark)).take(MOST_LISTED) {
            item_row(ui, scene, item, described);
        }
    }
    heading(ui, scene, translatable!("Things"), None);
    // Thousands of rows would cost more than the map does, so those out of view are only room.
    let mut skipped = 0.0;
    let mut translated = BTreeMap::new();
    for (piece, item) in blueprint
        .pieces
        .iter()
        .rev()
        .filter(|piece| {
            matches(&piece.id, &piece.name)
                || *translated.entry(piece.name.clone()).or_insert_with(|| matches(&piece.shown_name(), ""))
        })
        .filter_map(|piece| Some((piece, piece.item?)))
    {
        if ui.clip_rect().y_range().expand(ROW).contains(ui.cursor().top() + skipped) {
            ui.add_space(std::mem::take(&mut skipped));
            item_row(ui, scene, item, describe_piece(blueprint, piece));
        } else {
            skipped += ROW;
        }
    }
    ui.add_space(skipped);
}

fn pack(ui: &mut Ui, scene: &mut Scene, wanted: &str) {
    let open_pack = scene.open_pack;
    let line = |ui: &mut Ui, scene: &mut Scene, icon: &str, name: &str, remark: &str, page: Page| {
        let shown = if matches!(page, Page::Definition(_)) { translate_name(name) } else { name.to_owned() };
        if [name, &shown].iter().any(|name| name.to_lowercase().contains(wanted))
            && widgets::list_row(ui, (icon, theme::GOLD), &shown, remark, *scene.page == page).clicked()
        {
            scene.ask(Command::Show(page));
        }
    };
    let named = |id: &str, path: &str| open_pack.project.name_in(path).map_or_else(|| title(id), str::to_owned);
    let state = |path: &str| {
        if open_pack.project.unsaved().any(|(other, _)| other == path) { tr!("unsaved") } else { String::new() }
    };
    line(
        ui,
        scene,
        "package-variant-closed",
        &tr!("Pack details"),
        &state(&open_pack.project.path_of("pack")),
        Page::Pack,
    );
    heading(ui, scene, translatable!("Dungeons"), Some((translatable!("New dungeon"), Action::NewDungeon)));
    for (id, path) in open_pack.project.yaml_in("dungeons/") {
        line(ui, scene, "door-open", &named(id, path), &state(path), Page::Dungeon(path.to_owned()));
    }
    heading(ui, scene, translatable!("Campaigns"), Some((translatable!("New campaign"), Action::NewCampaign)));
    for (id, path) in open_pack.project.yaml_in("campaigns/") {
        line(ui, scene, "map", &named(id, path), &state(path), Page::Campaign(path.to_owned()));
    }
    heading(ui, scene, translatable!("Definitions"), None);
    for entry in open_pack.catalogue.entries.iter().filter(|entry| open_pack.catalogue.pack == entry.pack()) {
        line(
            ui,
            scene,
            entry.look.icon.as_deref().unwrap_or("cube-outline"),
            &entry.name,
            &kind_name(&entry.kind),
            Page::Definition(entry.id),
        );
    }
    heading(ui, scene, translatable!("Scripts"), None);
    for path in open_pack.project.paths().into_iter().filter(|path| path.ends_with(".lua") && path.contains(wanted)) {
        if widgets::list_row(ui, ("code-braces", theme::MUTED), path, "", false)
            .on_hover_text(tr!("Open in your text editor"))
            .clicked()
        {
            let file = open_pack.project.root().join(path).to_string_lossy().into_owned();
            scene.ask(Command::Source(delvekit_game::rules::SourceLine {
                pack: open_pack.catalogue.pack.to_string(),
                file,
                line: 1,
            }));
        }
    }
}
