//! Paints one thing, on the map or in a list.

use delvekit_document::{CatalogueEntry, Piece};
use eframe::egui::{Color32, Painter, Rect};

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
}
