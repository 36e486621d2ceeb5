//! The window's typefaces, and its colours, which it shares with the page.

use std::sync::Arc;

use eframe::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle};
use eframe::epaint::text::VariationCoords;

macro_rules! constants {
    ($($name:ident = [$($part:literal),+];)+) => {
        $(pub const $name: Color32 = Color32::from_rgba_unmultiplied_const($($part),+);)+
    };
}
delvekit_table::palette!(constants);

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

/// Has the commonest letters of tooltips and of the story drawn once, in advance. A frame has no time to draw dozens.
pub fn prepare_letters(context: &egui::Context) {
    let id = egui::Id::unique(("letters", context.pixels_per_point().to_bits()));
    if context.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, false), true)) {
        return;
    }
    // A letter is drawn afresh for each quarter of a pixel that it may begin at.
    let letters: String = ('a'..='z').chain('0'..='9').flat_map(|letter| [letter; 8]).collect();
    for font in [regular(12.0), regular(13.0), bold(12.0), bold(13.0), bold(14.0), story(15.0)] {
        context.fonts_mut(|fonts| fonts.layout_no_wrap(letters.clone(), font, TEXT));
    }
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
