//! Every colour and typeface of the window.

use std::sync::Arc;

use eframe::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle};
use eframe::epaint::text::VariationCoords;

pub const BACKDROP: Color32 = Color32::from_rgb(0x11, 0x12, 0x15);
pub const PANEL: Color32 = Color32::from_rgb(0x1b, 0x1d, 0x24);
pub const CARD: Color32 = Color32::from_rgb(0x26, 0x29, 0x32);
pub const CARD_HOVER: Color32 = Color32::from_rgb(0x31, 0x35, 0x41);
pub const RULE: Color32 = Color32::from_rgb(0x38, 0x3b, 0x48);
pub const TEXT: Color32 = Color32::from_rgb(0xec, 0xe8, 0xe0);
pub const MUTED: Color32 = Color32::from_rgb(0x92, 0x97, 0xa6);
pub const GOLD: Color32 = Color32::from_rgb(0xe3, 0xb2, 0x5a);
pub const GOOD: Color32 = Color32::from_rgb(0x6f, 0xc0, 0x8a);
pub const BAD: Color32 = Color32::from_rgb(0xe5, 0x66, 0x5c);
pub const HERO: Color32 = Color32::from_rgb(0x5c, 0xab, 0xeb);
/// Triggers, puzzles and regions.
pub const MAGIC: Color32 = Color32::from_rgb(0xb0, 0x88, 0xec);
pub const NEUTRAL: Color32 = Color32::from_rgb(0xc4, 0xbc, 0xa4);
pub const PARCHMENT: Color32 = Color32::from_rgb(0xe8, 0xda, 0xbb);
pub const INK: Color32 = Color32::from_rgb(0x2a, 0x20, 0x14);

pub const FLOOR: Color32 = Color32::from_rgb(0x7a, 0x71, 0x62);
pub const GROUT: Color32 = Color32::from_rgb(0x4b, 0x45, 0x3b);
pub const WALL: Color32 = Color32::from_rgb(0x50, 0x52, 0x64);
pub const THIN_WALL: Color32 = Color32::from_rgb(0x8b, 0x8e, 0xa3);
/// Walls and the grid, where only the editor shows them.
pub const ROCK: Color32 = Color32::from_rgb(0x1c, 0x1d, 0x24);
pub const GRID: Color32 = Color32::from_rgb(0x19, 0x1a, 0x1f);
pub const COUNTER: Color32 = Color32::from_rgb(0x3a, 0x2d, 0x1d);
pub const TOKEN: Color32 = Color32::from_rgb(0x15, 0x18, 0x1f);
pub const SHADOW: Color32 = Color32::from_black_alpha(90);
/// Over ground that is remembered but out of sight.
pub const DUSK: Color32 = Color32::from_black_alpha(105);
/// Over squares in reach, and over those whose reaching has a cost.
pub const NEAR: Color32 = Color32::from_rgba_unmultiplied_const(0x6e, 0xb4, 0xe6, 50);
pub const FAR: Color32 = Color32::from_rgba_unmultiplied_const(0x6e, 0xb4, 0xe6, 20);
pub const GLINT: Color32 = Color32::from_rgba_unmultiplied_const(0xff, 0xff, 0xff, 56);

/// Over ground that is seen only by a light.
pub const GLOOM: Color32 = Color32::from_rgba_unmultiplied_const(0x10, 0x10, 0x38, 70);
/// Over what a spell would cover.
pub const TEMPLATE: Color32 = Color32::from_rgba_unmultiplied_const(0xf0, 0x80, 0x40, 80);
/// Over what a foe could strike next turn, and what it could shoot.
pub const THREAT: Color32 = Color32::from_rgba_unmultiplied_const(0xe5, 0x46, 0x3c, 80);
pub const SHOT: Color32 = Color32::from_rgba_unmultiplied_const(0xf0, 0x90, 0x40, 42);
pub const TORCH: Color32 = Color32::from_rgb(0xff, 0xb0, 0x50);
pub const PERIL: Color32 = Color32::from_rgba_unmultiplied_const(0xe5, 0x66, 0x5c, 50);

/// Over the square where a playtest's heroes suffer most.
pub const HEAT: Color32 = Color32::from_rgb(0xf5, 0x36, 0x2a);

pub const CORNER: u8 = 8;

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The voice of the story.
pub fn story(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("story".into()))
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let inter = |weight: f32| {
        let mut font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
        font
    };
    for (name, family, font) in [
        ("inter", FontFamily::Proportional, inter(400.0)),
        ("inter-bold", bold(1.0).family, inter(600.0)),
        ("serif", story(1.0).family, FontData::from_static(dejavu::serif_condensed::italic())),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, regular(14.0));
        style.text_styles.insert(TextStyle::Button, regular(14.0));
        style.spacing.item_spacing = egui::vec2(8.0, 8.0);
        style.spacing.button_padding = egui::vec2(12.0, 7.0);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.15;
        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = PANEL;
        visuals.override_text_color = Some(TEXT);
        visuals.window_stroke = Stroke::new(1.0, RULE);
        visuals.window_corner_radius = CORNER.into();
        visuals.menu_corner_radius = CORNER.into();
        visuals.extreme_bg_color = BACKDROP;
        visuals.weak_text_color = Some(MUTED);
        visuals.selection.bg_fill = GOLD.gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(1.0, TEXT);
        visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, RULE);
    });
}
