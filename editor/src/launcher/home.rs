//! The launcher's first page: games to go on with, and every adventure on offer.

use delvekit_engine::Listing;
use delvekit_game::language::{translate, translate_name};
use delvekit_game::tr;
use eframe::egui::Ui;

use super::parts::title;
use super::scene::{Catalog, Command, Scene};
use super::tiles::{self, Tile};
use crate::{theme, widgets};

const SAVES_SHOWN: usize = 3;

impl Catalog {
    /// An adventure's picture, or else its pack's, or else that of what its pack builds on.
    pub(super) fn cover(&self, target: &str) -> Option<&str> {
        let card = self.cards.get(target.split(':').next()?);
        let own =
            self.listings.iter().find(|listing| listing.target == target).and_then(|listing| listing.cover.as_deref());
        own.or_else(|| card?.cover.as_deref()).or_else(|| self.plain_cover())
    }

    /// The cover of a pack that rule sets build on, which suits any game.
    pub(super) fn plain_cover(&self) -> Option<&str> {
        self.cards
            .all
            .iter()
            .filter(|card| card.foundation && !card.is_rule_set())
            .find_map(|card| card.cover.as_deref())
    }
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let catalog = scene.catalog;
    let unfinished: Vec<_> =
        catalog.saves.iter().filter(|save| save.caption.outcome.is_none()).take(SAVES_SHOWN).collect();
    if !unfinished.is_empty() {
        title(ui, &tr!("Continue"));
        let tiles: Vec<Tile> = unfinished.iter().map(|save| save.tile(catalog)).collect();
        scene.commands.extend(
            tiles::grid(ui, scene.art, 220.0, &tiles).map(|place| Command::Open(unfinished[place].path.clone())),
        );
    }
    let is_a_part =
        |listing: &Listing| catalog.listings.iter().any(|campaign| campaign.parts.contains(&listing.target));
    let mut whole: Vec<&Listing> = catalog.listings.iter().filter(|listing| !is_a_part(listing)).collect();
    whole.sort_by_key(|listing| !listing.campaign);
    let tag = |listing: &Listing| {
        let pack = translate_name(&listing.pack);
        if listing.campaign { tr!("%s · campaign", pack) } else { pack }
    };
    let mut tiles: Vec<Tile> = whole.iter().map(|listing| tile(catalog, listing, tag(listing))).collect();
    tiles.push(Tile {
        name: tr!("A random dungeon"),
        line: tr!("Dug while you wait, and never the same twice."),
        cover: catalog.plain_cover(),
        ..Tile::default()
    });
    title(ui, &tr!("Pick an adventure"));
    let pressed = tiles::grid(ui, scene.art, 235.0, &tiles);
    scene.commands.extend(
        pressed.map(|place| {
            whole.get(place).map_or(Command::Random, |one| Command::Prepare(one.target.clone(), Vec::new()))
        }),
    );
    for campaign in catalog.listings.iter().filter(|listing| listing.campaign) {
        let parts: Vec<&Listing> =
            campaign.parts.iter().filter_map(|part| catalog.listings.iter().find(|one| one.target == *part)).collect();
        widgets::text(
            ui,
            tr!("%s, one part at a time", translate_name(&campaign.name)),
            theme::bold(16.0),
            theme::MUTED,
        );
        let tiles: Vec<Tile> =
            parts.iter().zip(1..).map(|(listing, number)| tile(catalog, listing, tr!("Part %s", number))).collect();
        scene.commands.extend(
            tiles::grid(ui, scene.art, 180.0, &tiles)
                .map(|place| Command::Prepare(parts[place].target.clone(), Vec::new())),
        );
    }
}

fn tile<'a>(catalog: &'a Catalog, listing: &Listing, tag: String) -> Tile<'a> {
    let line = listing.description.as_deref().map_or_else(|| listing.target.clone(), translate);
    Tile { name: translate_name(&listing.name), line, cover: catalog.cover(&listing.target), tag, label: None }
}
