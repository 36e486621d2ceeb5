//! Hosting the game in the window for guests.

use delvekit_engine::{Game, Problem, Square};
use delvekit_game::game::hosting;
use delvekit_game::{tr, translatable};
use delvekit_server::{Attendee, GuestId, Host, News, Owner, Place, PublicUrl};
use delvekit_table::{PlayerId, Table};
use eframe::egui::Context;

use super::scene::Page;
use super::window::TableWindow;

/// How long a square that is pointed at stays marked, in seconds.
pub const POINTING_SECONDS: f64 = 3.0;

/// The name under which the server passes on what the host says or points at. No guest can take it.
pub const HOST: &str = "Host";

/// What the host can ask for.
pub enum Invite {
    /// Listens there, in place of anywhere else.
    Listen(Place, Option<PublicUrl>),
    Stop,
    Give(String, Owner),
    Remove(GuestId),
    RenewLinks,
    Say(String),
    Point(Square),
}

pub struct Hosting {
    pub host: Host,
    pub place: Place,
    pub public_url: Option<PublicUrl>,
    pub attendees: Vec<Attendee>,
    /// Who points where, and since when.
    pub pointings: Vec<(String, Square, f64)>,
}

impl Hosting {
    /// What the person at a place of the table is called.
    pub fn name_of(&self, player: PlayerId) -> Option<&str> {
        self.attendees.iter().find(|guest| guest.player == Some(player)).map(|guest| &*guest.name)
    }
}

impl TableWindow {
    pub fn is_hosting(&self) -> bool {
        self.hosting.is_some()
    }

    pub(super) fn invite(&mut self, context: &Context, invite: Invite) {
        let table = &mut self.behind.as_mut().unwrap_or(&mut self.screen).table;
        let done = match (invite, &mut self.hosting) {
            (Invite::Listen(place, public_url), _) => {
                self.pane.page = Some(Page::Guests);
                self.listen(context, place, public_url)
            }
            (_, None) => Ok(()),
            (Invite::Stop, hosting) => {
                hosting.take().into_iter().for_each(|hosting| hosting.host.close(table));
                self.pane.page = None;
                Ok(())
            }
            (Invite::Give(hero, owner), Some(it)) => {
                it.host.give(table, &hero, owner).map_err(|why| why.into_problem())
            }
            (Invite::RenewLinks, Some(it)) => it.host.renew_links(),
            (Invite::Remove(guest), Some(it)) => {
                it.host.remove(table, guest);
                Ok(())
            }
            (Invite::Say(text), Some(it)) => {
                it.host.say(&text);
                Ok(())
            }
            (Invite::Point(at), Some(it)) => {
                it.host.point(at);
                Ok(())
            }
        };
        if let Err(problem) = done {
            self.report(translatable!("That did not work"), vec![*problem]);
        }
    }

    /// The game keeps its guest list meanwhile, so that those who can still reach it come back by themselves.
    fn listen(&mut self, context: &Context, place: Place, public_url: Option<PublicUrl>) -> Result<(), Box<Problem>> {
        let table: &mut Table = &mut self.behind.as_mut().unwrap_or(&mut self.screen).table;
        self.hosting.take().into_iter().for_each(|hosting| hosting.host.close(table));
        let context = context.clone();
        let mut host =
            Host::open(table, &place, public_url.clone(), self.home.as_deref(), move || context.request_repaint())?;
        host.start(table);
        self.hosting =
            Some(Hosting { attendees: host.attendees(table), host, place, public_url, pointings: Vec::new() });
        Ok(())
    }

    /// For a game that is begun afresh: the guests of the last are invited to it, by the same links.
    pub fn take_guests_from(&mut self, context: &Context, mut last: TableWindow) {
        let Some(Hosting { host, place, public_url, .. }) = last.hosting.take() else { return };
        drop(host);
        hosting::guest_list(last.played().game())
            .into_iter()
            .for_each(|list| hosting::keep_guest_list(self.game(), list));
        if let Err(problem) = self.listen(context, place, public_url) {
            self.report(translatable!("The guests could not be invited again"), vec![*problem]);
        }
    }

    /// For every frame, and also while the table is not on the screen.
    pub fn serve(&mut self, context: &Context) {
        // The window paces the bots by its animations, but only while somebody may be watching them.
        let is_watched = std::mem::take(&mut self.was_drawn)
            && context.input(|input| input.viewport().visible() != Some(false))
            && self.pane.page.is_none()
            && self.behind.is_none();
        if self.is_hosting() {
            self.follow_files(context);
        }
        let Some(hosting) = &mut self.hosting else { return };
        let may_step = !is_watched && !self.screen.overruling;
        let table = &mut self.behind.as_mut().unwrap_or(&mut self.screen).table;
        let mut save = |game: &Game| self.autosave.as_mut().map_or(Ok(()), |autosave| autosave.now(game));
        if hosting.host.serve(table, may_step, &mut save) {
            context.request_repaint();
        }
        hosting.attendees = hosting.host.attendees(table);
        let now = context.input(|input| input.time);
        hosting.pointings.retain(|(.., since)| now < since + POINTING_SECONDS);
        for news in hosting.host.take_news() {
            match (news, &mut self.hosting) {
                (News::Pointed(name, at), Some(hosting)) => {
                    hosting.pointings.retain(|(other, ..)| *other != name);
                    hosting.pointings.push((name, at, now));
                }
                (News::Trouble(problem), _) => {
                    self.report(translatable!("Something failed, and the game goes on"), vec![*problem])
                }
                (News::Came(name), _) => self.pane.notice = Some((tr!("%s is here", name), now)),
                (News::Went(name), _) => self.pane.notice = Some((tr!("%s has gone", name), now)),
                (News::Said(said), _) if said.name != HOST => {
                    self.pane.notice = Some((format!("{}: {}", said.name, said.text), now));
                }
                _ => {}
            }
        }
    }
}
