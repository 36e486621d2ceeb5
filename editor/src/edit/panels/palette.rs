//! The palette: everything in the loaded packs that can be painted or placed.

use std::collections::BTreeSet;

use delvekit_document::{Catalogue, CatalogueEntry, Clip};
use delvekit_game::name::Name;
use delvekit_game::pack::Base;
use eframe::egui::{self, Align, Mesh, Painter, Rect, Sense, Ui, Vec2, vec2};

use super::canvas::terrain_color;
use crate::board::Camera;
use crate::edit::state::command::Command;
use crate::edit::state::open_pack::OpenPack;
use crate::edit::state::scene::Scene;
use crate::edit::state::tool::Held;
use crate::{pictures, theme, widgets};

#[derive(Clone, Copy)]
enum PaletteItem<'a> {
    CatalogueEntry(&'a CatalogueEntry),
    Tile(&'a Clip),
    Kit(&'a Clip),
    Starts(usize),
}

impl PaletteItem<'_> {
    fn name(&self) -> &str {
        match self {
            PaletteItem::CatalogueEntry(entry) => &entry.name,
            PaletteItem::Tile(clip) | PaletteItem::Kit(clip) => clip.name(),
            PaletteItem::Starts(1) => "Start square",
            PaletteItem::Starts(_) => "Whole party",
        }
    }

    /// A variant with the name of what it varies goes by its id.
    fn caption(&self, catalogue: &Catalogue) -> &str {
        let varies = |entry: &CatalogueEntry, other: &CatalogueEntry| {
            other.name == entry.name && other.id != entry.id && entry.id.starts_with(other.id.as_str())
        };
        match self {
            PaletteItem::CatalogueEntry(entry) if catalogue.entries.iter().any(|other| varies(entry, other)) => {
                delvekit_game::name::bare(&entry.id)
            }
            _ => self.name(),
        }
    }

    /// Its id, and a line about it.
    fn about(&self) -> (&str, &str) {
        match self {
            PaletteItem::CatalogueEntry(entry) => (entry.id.as_str(), entry.description.as_deref().unwrap_or_default()),
            PaletteItem::Tile(clip) => (clip.blueprint.root.get("tiles").item(0).placed(), ""),
            PaletteItem::Kit(clip) => ("", clip.blueprint.root.get("description").word()),
            PaletteItem::Starts(_) => ("", "Where the rule set's own party begins."),
        }
    }
}

/// Each group's title, how many rows of it are shown until it is opened, and what is in it.
fn groups(open_pack: &OpenPack) -> Vec<(String, usize, Vec<PaletteItem<'_>>)> {
    let catalogue = &*open_pack.catalogue;
    let of_kind = |kind: Name| {
        catalogue
            .entries
            .iter()
            .filter(move |entry| entry.kind == kind && entry.id != "nothing")
            .map(|entry| PaletteItem::CatalogueEntry(entry))
    };
    let place = |entry: &CatalogueEntry| match entry.base {
        Base::Creature if entry.side.is_some_and(|side| side == "heroes") => Some(4),
        base => [Base::Counter, Base::Creature, Base::Trap, Base::Item].iter().position(|known| *known == base),
    };
    let kinds: BTreeSet<(usize, Name)> =
        catalogue.entries.iter().filter_map(|entry| Some((place(entry)?, entry.kind))).collect();
    let mut seen = BTreeSet::new();
    let things = kinds.into_iter().filter(|(_, kind)| seen.insert(*kind));
    let mut all: Vec<_> = things
        .map(|(place, kind)| {
            (delvekit_game::name::title(&kind), if place == 0 { 2 } else { 1 }, of_kind(kind).collect())
        })
        .collect();
    let starts = Some(catalogue.party().len()).filter(|count| *count > 1).into_iter().chain([1]);
    all.insert(all.len().min(2), ("Kits".to_owned(), 2, open_pack.kits.iter().map(PaletteItem::Kit).collect()));
    all.splice(
        ..0,
        [
            ("Terrain".to_owned(), 1, of_kind("terrain".into()).collect()),
            ("Tiles".to_owned(), 1, open_pack.tiles.iter().map(PaletteItem::Tile).collect()),
            ("Party".to_owned(), 1, starts.map(PaletteItem::Starts).collect()),
        ],
    );
    all
}

/// `wanted` is in small letters.
pub fn show(ui: &mut Ui, scene: &mut Scene, wanted: &str, opened: &mut BTreeSet<String>) {
    let columns = (((ui.available_width() + 6.0) / 74.0) as usize).max(1);
    let mut found = false;
    let size = vec2((ui.available_width() + 6.0) / columns as f32 - 6.0, 70.0).floor();
    ui.spacing_mut().item_spacing = Vec2::splat(6.0);
    for (title, rows, mut items) in groups(scene.open_pack) {
        items.retain(|palette_item| {
            wanted.is_empty()
                || [&title, palette_item.name(), delvekit_game::name::bare(palette_item.about().0)]
                    .iter()
                    .any(|words| words.to_lowercase().contains(wanted))
        });
        if items.is_empty() {
            continue;
        }
        found = true;
        items.sort_by_key(|palette_item| palette_item.name().to_lowercase() != wanted);
        let is_long = wanted.is_empty() && items.len() > rows * columns;
        let is_open = opened.contains(&title);
        ui.horizontal(|ui| {
            widgets::text(ui, title.to_uppercase(), theme::bold(11.0), theme::MUTED);
            let words = if is_open { "Fewer".to_owned() } else { format!("All {}", items.len()) };
            let more = |ui: &mut Ui| crate::controls::link(ui, &words, &format!("{words}: {title}")).clicked();
            if is_long
                && ui.with_layout(egui::Layout::right_to_left(Align::Center), more).inner
                && !opened.remove(&title)
            {
                opened.insert(title.clone());
            }
        });
        for row in items[..if is_long && !is_open { rows * columns } else { items.len() }].chunks(columns) {
            ui.horizontal(|ui| row.iter().for_each(|palette_item| card(ui, scene, *palette_item, size)));
        }
    }
    if !found {
        widgets::text(ui, "Nothing in the loaded packs has that name.", theme::regular(13.0), theme::MUTED);
    }
}

fn card(ui: &mut Ui, scene: &mut Scene, palette_item: PaletteItem, size: Vec2) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, palette_item.name()));
    let (id, line) = palette_item.about();
    let catalogue = &scene.open_pack.catalogue;
    let terrain = if let PaletteItem::CatalogueEntry(entry @ CatalogueEntry { base: Base::Terrain, .. }) = palette_item
    {
        Some(entry.id)
    } else {
        None
    };
    let key = || format!("{id} {}", palette_item.name());
    if ui.is_rect_visible(rect) {
        let painter = ui.painter();
        painter.rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
        if scene.held.map_or(terrain == Some(scene.brush) && scene.tool.paints(), |held| held.palette_item == key()) {
            widgets::outline(painter, rect, theme::GOLD);
        }
        picture(
            painter,
            scene,
            palette_item,
            Rect::from_center_size(rect.center_top() + vec2(0.0, 22.0), Vec2::splat(28.0)),
        );
        let mut label = egui::text::LayoutJob::simple(
            palette_item.caption(&scene.open_pack.catalogue).to_owned(),
            theme::regular(11.0),
            theme::TEXT,
            size.x - 4.0,
        );
        label.halign = Align::Center;
        label.wrap.max_rows = 2;
        let label = painter.layout_job(label);
        painter.galley(rect.center_bottom() - vec2(0.0, 17.0 + label.size().y / 2.0), label, theme::TEXT);
    }
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui(|ui| {
        ui.set_max_width(260.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        widgets::text(ui, palette_item.name(), theme::bold(13.0), theme::TEXT);
        for words in [line, id].into_iter().filter(|words| !words.is_empty()) {
            widgets::text(ui, words, theme::regular(12.0), theme::MUTED);
        }
    });
    if response.clicked() || response.drag_started() {
        let clip = || match palette_item {
            PaletteItem::CatalogueEntry(entry) => Clip::thing(catalogue, &entry.id),
            PaletteItem::Tile(clip) | PaletteItem::Kit(clip) => clip.clone(),
            PaletteItem::Starts(count) => Clip::starts(catalogue, count),
        };
        let dragged = response.drag_started();
        let repeats = !matches!(palette_item, PaletteItem::Kit(_) | PaletteItem::Starts(2..));
        scene.ask(terrain.map_or_else(
            || Command::Hold(Held { clip: clip(), palette_item: key(), repeats: repeats && !dragged, dragged }),
            Command::Brush,
        ));
    }
}

fn picture(painter: &Painter, scene: &Scene, palette_item: PaletteItem, rect: Rect) {
    match palette_item {
        PaletteItem::CatalogueEntry(entry) if entry.base == Base::Terrain => {
            painter.rect_filled(rect, 4, terrain_color(entry).lerp_to_gamma(theme::TEXT, 0.08));
            scene.art.paint(painter, &entry.look, "", rect.shrink(6.0), theme::TEXT.gamma_multiply(0.7));
        }
        PaletteItem::CatalogueEntry(entry) => {
            let color =
                if entry.base == Base::Creature { widgets::side_color(entry.side.as_deref()) } else { theme::GOLD };
            let margin = if entry.look.art.is_some() { 2.0 } else { 0.0 };
            scene.art.paint(
                painter,
                &entry.look,
                &entry.name,
                rect.shrink(margin),
                entry.look.color.map_or(color, theme::rgb),
            );
        }
        PaletteItem::Tile(clip) => {
            let mut mesh = Mesh::default();
            let lattice = clip.blueprint.terrain.lattice;
            let whole = crate::board::extent(lattice, clip.area);
            let size = 36.0 / whole.size().max_elem();
            let camera = Camera { origin: rect.center() - whole.center().to_vec2() * size, size, lattice };
            for (square, kind) in
                clip.area.squares().filter_map(|square| Some((square, clip.blueprint.terrain.at(square)?)))
            {
                camera.fill(
                    &mut mesh,
                    square,
                    0.0,
                    if kind.solid { theme::BACKDROP } else { terrain_color(kind).lerp_to_gamma(theme::TEXT, 0.2) },
                );
            }
            painter.add(mesh);
        }
        PaletteItem::Kit(clip) => {
            let icon = clip.blueprint.root.get("icon").as_str().unwrap_or("lightning-bolt");
            pictures::icon(painter, icon, rect, theme::MAGIC);
        }
        PaletteItem::Starts(count) => {
            _ = pictures::icon(painter, if count == 1 { "flag" } else { "account-group" }, rect, theme::HERO)
        }
    }
}
