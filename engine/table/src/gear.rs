//! What can be done with an item that a hero carries.

use delvekit_game::game::{Plan, Plans};
use delvekit_game::tr;

use crate::intent::Intent;
use crate::menus::{Menu, Row};
use crate::players::PlayerId;
use crate::table::Table;

impl Table {
    /// Nothing, unless the item is a hero's that is this player's to choose for.
    fn item_plans(&self, player: PlayerId, item: &str) -> Plans {
        let outlook = self.outlook(player);
        let carries =
            |token: &&delvekit_game::game::Token| token.inventory.iter().any(|it| it.id.as_deref() == Some(item));
        let holder = outlook.view.things.iter().find(carries).map(|holder| &holder.id);
        let is_own = |id: &String| {
            self.leaders(player).contains(id) || outlook.is_a_turn() && outlook.view.current.as_ref() == Some(id)
        };
        holder.filter(|id| is_own(id)).and_then(|_| Plans::with_item(self.game(), item).ok()).unwrap_or_default()
    }

    /// All that a player could do with an item, by its id.
    pub fn item_menu(&self, player: PlayerId, item: &str) -> Menu {
        let _speaking = self.speak_to(player);
        let (view, plans) = (&self.outlook(player).view, self.item_plans(player, item));
        let badge = view.things.iter().flat_map(|token| &token.inventory).find(|it| it.id.as_deref() == Some(item));
        let Some(badge) = badge else { return Menu::default() };
        let row = |plan: &Plan| {
            let target = plan.offer.target.as_deref().and_then(|id| view.thing(id));
            let label =
                target.map_or(plan.offer.verb.clone(), |target| format!("{}: {}", plan.offer.verb, target.name));
            Row {
                look: target.map(|target| target.look.clone()),
                target: plan.offer.target.clone(),
                ..Row::of_plan(&label, plan)
            }
        };
        let rows: Vec<Row> = plans.open.iter().map(row).chain(plans.refused.iter().map(Row::refused)).collect();
        let prompt = rows.is_empty().then(|| tr!("Nothing can be done with it just now."));
        Menu { title: Some(badge.name.clone()), help: badge.description.clone(), prompt, rows }
    }

    /// What dropping an item on a creature would do. Dropped on its holder, it is used or put on.
    pub fn drop_item(&self, player: PlayerId, item: &str, on: &str) -> Intent {
        let _speaking = self.speak_to(player);
        let plans = self.item_plans(player, item);
        let is_meant = |plan: &&Plan| plan.offer.target.as_deref().unwrap_or(&plan.doer) == on;
        match plans.open.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [only] => Intent::follow(only),
            _ => Intent::ItemMenu(item.to_owned()),
        }
    }
}
