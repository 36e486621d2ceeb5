//! A guest who makes a hero. The questions are a game of their own, and the real one begins again with the hero in it.

use delvekit_game::dice::fresh_seed;
use delvekit_game::game::{Failure, Game, Hero, hosting};
use delvekit_game::limits::RECRUITS;
use delvekit_game::rules::Player;
use delvekit_game::tr;
use delvekit_table::Table;
use serde::Deserialize;
use serde_json::json;

use crate::guests::GuestId;
use crate::host::Host;
use crate::requests::{Replied, Reply, check_picture};

pub struct Recruit(Box<Game>);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recruiting {
    /// If one has been begun, it goes on.
    Begin,
    Back,
    Cancel,
    Choose(String),
    Pick(Vec<String>),
    /// Once it is made: it joins in place of the hero with this id, or with none, as one more.
    Instead(Option<String>),
}

impl Host {
    pub(crate) fn recruit(&mut self, table: &mut Table, id: GuestId, step: Recruiting) -> Replied {
        let seat = self.own_seat(table, id).ok_or_else(|| tr!("The referee has no hero"))?;
        let busy = self.list.guests.iter().filter(|guest| guest.recruit.is_some()).count();
        let guest = self.list.get_mut(id).ok_or_else(|| tr!("You have not joined"))?;
        self.told.is_stale = true;
        if !Hero::may_join(table.game()) || matches!(step, Recruiting::Cancel) {
            guest.recruit = None;
            let late = tr!("A hero can be made only before the first choice of a game whose rules have a way to");
            return if matches!(step, Recruiting::Cancel) { Ok(Reply::Done) } else { Err(late) };
        }
        let done = match (step, &mut guest.recruit) {
            (Recruiting::Begin, Some(_)) => Ok(()),
            (Recruiting::Begin, None) if busy >= RECRUITS => {
                return Err(tr!("Too many are making heroes. Wait a moment"));
            }
            (Recruiting::Begin, vacant) => {
                let begun = Hero::recruit(table.game().adventure(), fresh_seed());
                begun.map(|game| *vacant = Some(Recruit(game.into()))).map_err(Failure::from)
            }
            (_, None) | (Recruiting::Cancel, _) => return Err(tr!("You are not making a hero")),
            (Recruiting::Back, Some(Recruit(game))) => game.undo().map_err(Failure::from),
            (Recruiting::Instead(other), Some(Recruit(game))) => {
                let hero = Hero::party_of(game).into_iter().next().filter(|_| !hosting::is_asking(game));
                let hero = hero.ok_or_else(|| tr!("The hero is not finished"))?;
                let party = hosting::heroes(table.game());
                let is_free = |hero: &String| party.contains(hero) && table.claimant(hero).is_none_or(|it| it == seat);
                if !other.as_ref().map_or(party.len() < RECRUITS, is_free) {
                    return Err(tr!("There is no room for it there"));
                }
                return self.enlist(table, id, hero, other.as_deref());
            }
            (_, Some(Recruit(game))) if !hosting::is_asking(game) => return Err(tr!("The hero is finished")),
            (Recruiting::Choose(answer), Some(Recruit(game))) => {
                check_picture(&answer).map(|()| game.choose(&answer))?
            }
            (Recruiting::Pick(ids), Some(Recruit(game))) => hosting::pick(game, &ids),
        };
        let reply = guest.recruit.as_ref().map(|Recruit(game)| {
            let decision = game.decision().filter(|decision| decision.question.is_some());
            let hero = Hero::party_of(game).into_iter().next().filter(|_| decision.is_none());
            let hero = hero.map(|hero| json!({ "name": hero.name, "look": hero.look, "notes": [hero.summary()] }));
            json!({ "type": "recruiting", "decision": decision, "hero": hero, "may_go_back": game.can_undo() })
        });
        done.map_err(|failure| self.explain(failure))?;
        Ok(reply.map_or(Reply::Done, Reply::With))
    }

    fn enlist(&mut self, table: &mut Table, id: GuestId, hero: Hero, instead: Option<&str>) -> Replied {
        let seat = self.seat_of(id);
        if let Some(other) = instead {
            table.hand_over(other, None, Player::Person).map_err(|failure| self.explain(failure))?;
        }
        let joined =
            table.amend(|game| hero.join(game, instead)).ok_or_else(|| tr!("This game is only being watched"))?;
        let hero = joined.map_err(|problem| self.explain(problem.into()))?;
        table.hand_over(&hero, Some(seat), Player::Person).map_err(|failure| self.explain(failure))?;
        table.leave_the_rest_to_bots();
        self.list.get_mut(id).into_iter().for_each(|guest| guest.recruit = None);
        self.connections.values_mut().for_each(|connection| connection.is_behind = true);
        Ok(Reply::With(json!({ "type": "claimed", "hero": hero })))
    }
}
