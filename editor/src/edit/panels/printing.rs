//! The choices of the dialog that prints or exports a dungeon.

use delvekit_game::tr;
use delvekit_tools::render::Paper;
use eframe::egui::Ui;

use crate::edit::state::dialog::Printing;
use crate::modal::explain;
use crate::widgets;

/// Gives the place of the one that is now chosen.
fn one_of(ui: &mut Ui, labels: &[&str], chosen: usize) -> usize {
    ui.horizontal(|ui| widgets::tabs(ui, labels, Some(chosen))).inner.unwrap_or(chosen)
}

pub fn show(ui: &mut Ui, printing: &mut Printing) {
    printing.sort = one_of(ui, &[&tr!("PDF to print"), &tr!("Picture"), "SVG", "Universal VTT"], printing.sort);
    if printing.sort < 3 {
        printing.for_players =
            one_of(ui, &[&tr!("For the referee"), &tr!("For the players")], printing.for_players.into()) == 1;
    }
    if printing.sort == 0 {
        printing.paper = [Paper::A4, Paper::Letter][one_of(ui, &["A4", &tr!("Letter")], printing.paper as usize)];
    }
    let about = match (printing.sort, printing.for_players) {
        (0, false) => {
            tr!(
                "All that an evening needs: the key with its stat blocks, the players' map at an inch a square, the heroes, and tokens, cards and handouts to cut out."
            )
        }
        (0, true) => {
            tr!(
                "The map at an inch a square, the heroes, and tokens to cut out. It has no key, and nothing that is hidden."
            )
        }
        (3, _) => tr!("The map with its walls and doors, for Foundry and other virtual tabletops."),
        (_, false) => tr!("The whole map with its secrets, and a short key."),
        (_, true) => tr!("The map with no creatures and no secrets."),
    };
    explain(ui, about);
}
