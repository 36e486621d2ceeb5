//! The palette: everything in the loaded packs that can be painted or placed.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_document::{Catalogue, CatalogueEntry, Clip};
use delvekit_game::language::translate_own;
use delvekit_game::language::{translate, translate_name};
use delvekit_game::name::Name;
use delvekit_game::pack::Base;
use delvekit_game::{tr, translatable};
use eframe::egui::{self, Align, Mesh, Painter, Rect, Sense, Ui, Vec2, vec2};

use super::canvas::terrain_color;
use crate::board::Camera;
use crate::controls::relevance;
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
            PaletteItem::Starts(1) => translatable!("Start square"),
            PaletteItem::Starts(_) => translatable!("Whole party"),
        }
    }

    /// In the reader's language. Some are the packs' words, and some the editor's own.
    fn shown_name(&self) -> String {
        match self {
            PaletteItem::CatalogueEntry(_) | PaletteItem::Tile(_) => translate_name(self.name()),
            PaletteItem::Kit(_) | PaletteItem::Starts(_) => translate_own(self.name()),
        }
    }

    /// A variant with the name of what it varies, or of another variant, goes by the words of its id.
    fn caption(&self, catalogue: &Catalogue) -> String {
        let varies = |entry: &CatalogueEntry, other: &CatalogueEntry| {
            let stem = |id: Name| id.as_str().rsplit_once('-').map(|(stem, _)| stem);
            let is_sibling = stem(entry.id).is_some() && stem(entry.id) == stem(other.id);
            other.name == entry.name && other.id != entry.id && (is_sibling || entry.id.starts_with(other.id.as_str()))
        };
        match self {
            PaletteItem::CatalogueEntry(entry) if catalogue.entries.iter().any(|other| varies(entry, other)) => {
                let suffix = delvekit_game::name::bare(&entry.id).rsplit('-').next().unwrap_or_default();
                format!(
                    "{} ({})",
                    self.shown_name(),
                    if suffix.len() <= 3 { suffix.to_uppercase() } else { suffix.to_owned() }
                )
            }
            _ => self.shown_name(),
        }
    }

    fn keywords(&self) -> &str {
        match self {
            PaletteItem::CatalogueEntry(entry) => &entry.keywords,
            PaletteItem::Tile(clip) | PaletteItem::Kit(clip) => clip.blueprint.root.get("keywords").word(),
            PaletteItem::Starts(_) => translatable!("heroes start"),
        }
    }

    /// Its id, and a line about it.
    fn about(&self) -> (&str, &str) {
        match self {
            PaletteItem::CatalogueEntry(entry) => (entry.id.as_str(), entry.description.as_deref().unwrap_or_default()),
            PaletteItem::Tile(clip) => (clip.blueprint.root.get("tiles").item(0).placed(), ""),
            PaletteItem::Kit(clip) => ("", clip.blueprint.root.get("description").word()),
            PaletteItem::Starts(_) => ("", translatable!("Where the rule set's own party begins.")),
        }
    }
}

/// Each group's title, how many rows of it are shown until it is opened, and what is in it.
fn groups(open_pack: &OpenPack) -> Vec<(String, usize, Vec<PaletteItem<'_>>)> {
    let catalogue = &*open_pack.catalogue;
    // A kit with the name of something that it places is how that is put down.
    let stands_for = |kit: &Clip, id: Name| {
        kit.blueprint
            .pieces
            .iter()
            .filter_map(|piece| piece.entry.as_ref())
            .any(|entry| entry.id == id && *entry.name == *kit.name())
    };
    let stand_ins: BTreeMap<Name, &Clip> = (open_pack.kits.iter())
        .filter_map(|kit| {
            Some((kit.blueprint.pieces.first()?.entry.as_ref()?.id, kit)).filter(|(id, kit)| stands_for(kit, *id))
        })
        .collect();
    let of_kind = |kind: Name| {
        let entries = catalogue.entries.iter().filter(move |entry| entry.kind == kind && entry.id != "nothing");
        entries.map(|entry| {
            stand_ins.get(&entry.id).map_or(PaletteItem::CatalogueEntry(entry), |kit| PaletteItem::Kit(kit))
        })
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
    let kits = open_pack.kits.iter().filter(|kit| stand_ins.values().all(|other| !std::ptr::eq(*kit, *other)));
    all.insert(all.len().min(2), (translatable!("Kits").to_owned(), 2, kits.map(PaletteItem::Kit).collect()));
    all.push((translatable!("Rooms").to_owned(), 2, open_pack.rooms.iter().map(PaletteItem::Kit).collect()));
    all.splice(
        ..0,
        [
            (translatable!("Terrain").to_owned(), 1, of_kind("terrain".into()).collect()),
            (translatable!("Tiles").to_owned(), 1, open_pack.tiles.iter().map(PaletteItem::Tile).collect()),
            (translatable!("Party").to_owned(), 1, starts.map(PaletteItem::Starts).collect()),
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
    let rank = |title: &str, one: &PaletteItem| {
        let id = delvekit_game::name::bare(one.about().0);
        let as_written = relevance(wanted, one.name(), &[one.keywords(), title, id]);
        let as_shown = relevance(wanted, &one.shown_name(), &[&translate(one.keywords()), &translate_own(title), id]);
        as_written.into_iter().chain(as_shown).min()
    };
    let mut groups = groups(scene.open_pack);
    for (title, _, items) in groups.iter_mut().filter(|_| !wanted.is_empty()) {
        items.retain(|one| rank(title, one).is_some());
        items.sort_by_cached_key(|one| rank(title, one));
    }
    let is_inborn =
        |one: &PaletteItem| matches!(one, PaletteItem::CatalogueEntry(entry) if entry.suits(&["inborn".into()]));
    groups.iter_mut().for_each(|(.., items)| items.retain(|one| !wanted.is_empty() || !is_inborn(one)));
    groups.retain(|(.., items)| !items.is_empty());
    groups.sort_by_cached_key(|(title, _, items)| rank(title, &items[0]));
    for (title, rows, items) in groups {
        found = true;
        let is_long = wanted.is_empty() && items.len() > rows * columns;
        let is_open = opened.contains(&title);
        ui.horizontal(|ui| {
            let heading = translate_own(&title);
            widgets::text(ui, heading.to_uppercase(), theme::bold(11.0), theme::MUTED);
            let words = if is_open { tr!("Fewer") } else { tr!("All %s", items.len()) };
            let more = |ui: &mut Ui| crate::controls::link(ui, &words, &format!("{words}: {heading}")).clicked();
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
        widgets::text(ui, tr!("Nothing in the loaded packs has that name."), theme::regular(13.0), theme::MUTED);
    }
}

fn card(ui: &mut Ui, scene: &mut Scene, palette_item: PaletteItem, size: Vec2) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, palette_item.shown_name()));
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
        let caption = palette_item.caption(catalogue);
        let laid_out = |(points, rows): (f32, usize)| {
            let mut label =
                egui::text::LayoutJob::simple(caption.clone(), theme::regular(points), theme::TEXT, size.x - 4.0);
            (label.halign, label.wrap.max_rows) = (Align::Center, rows);
            painter.layout_job(label)
        };
        // A word of more than twelve letters would be broken at the larger size.
        let usual = Some(laid_out((11.0, 2)))
            .filter(|label| !label.elided && caption.split(' ').all(|word| word.chars().count() <= 12));
        let label = usual.unwrap_or_else(|| laid_out((9.0, 3)));
        painter.galley(rect.center_bottom() - vec2(0.0, 17.0 + label.size().y / 2.0), label, theme::TEXT);
    }
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui(|ui| {
        ui.set_max_width(300.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        widgets::text(ui, palette_item.caption(catalogue), theme::bold(13.0), theme::TEXT);
        if !line.is_empty() {
            widgets::text(ui, translate(line), theme::regular(12.0), theme::MUTED);
        }
        if let PaletteItem::CatalogueEntry(CatalogueEntry { base: Base::Creature, id, .. }) = palette_item {
            super::stat_block::show(ui, scene.open_pack, &delvekit_game::pack::Yaml::text(id));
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
