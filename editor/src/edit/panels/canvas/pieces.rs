//! Paints one thing, on the map or in a list.

use delvekit_document::{CatalogueEntry, Piece};
use eframe::egui::{Color32, Painter, Rect, Stroke, Vec2};

use crate::board::Figure;
use crate::pictures::Art;
use crate::{theme, widgets};

pub fn terrain_color(kind: &CatalogueEntry) -> Color32 {
    kind.look.color.map_or(if kind.solid { theme::WALL } else { theme::FLOOR }, theme::rgb)
}

pub fn color_of(piece: &Piece) -> Color32 {
    match &piece.entry {
        _ if piece.creature => widgets::side_color(piece.side.as_deref()),
        None => theme::BAD,
        Some(_) => theme::GOLD,
    }
}

pub fn paint_piece(painter: &Painter, art: Art, piece: &Piece, rect: Rect, faint: bool) {
    let figure = Figure {
        look: piece.look(),
        name: if piece.entry.is_some() { &piece.name } else { "?" },
        color: color_of(piece),
        faint,
    };
    if piece.creature {
        figure.disc(painter, art, rect.center(), rect.width() * 0.39)
    } else {
        figure.chit(painter, art, rect, piece.blocks)
    }
    if let Some(role) = piece.fastening {
        let radius = (rect.size().max_elem() * 0.2).clamp(5.0, 9.0);
        let middle = rect.right_bottom() - Vec2::splat(radius * 0.6);
        painter.circle(middle, radius, theme::TOKEN, Stroke::new(1.0, theme::TEXT));
        let icon = if role == "lock" { "lock" } else { "cog" };
        crate::pictures::icon(painter, icon, Rect::from_center_size(middle, Vec2::splat(radius * 1.35)), theme::TEXT);
    }
}
