//! What the table's panels are given, and what they can ask for.

use delvekit_engine::{Adventure, Decision, Panel, Square, Token};
use delvekit_game::game::hosting::Phase;
use delvekit_game::rules::SheetLine;
use delvekit_game::tr;
use delvekit_table::{Aiming, Command, Intent, PlayerId, Table, Update};
use eframe::egui::{self, Pos2, Ui};

use super::animation::Timeline;
use super::hosting::{Hosting, Invite};
use crate::keys::Binding;
use crate::options::Options;
use crate::pictures::Art;

/// Only [`Request::Send`] reaches the game. The rest is the window's own business.
pub enum Request {
    Send(Command),
    /// The referee takes the screen out of turn, or gives it back.
    Overrule(bool),
    Uncover,
    /// Gives the players a window of their own, or closes it.
    Split(bool),
    /// Changes one of the packs' settings, by its key.
    Set(String, bool),
    OwnPicture,
    Focus(Focus),
    Page(Option<Page>),
    /// Drops whatever is under way.
    Cancel,
    /// Throws the dice that are waiting, or else skips the animation.
    Skip,
    Notice(String),
    /// Asks the expert.
    Hint,
    /// Has what a player could do to a thing worked out, by its id.
    Foresee(PlayerId, String),
    Save(String),
    KeepHeroes,
    Invite(Invite),
    Replay(Replaying),
    DismissProblems,
    Leave,
}

impl Request {
    pub fn choose(id: &str) -> Request {
        Request::Send(Command::Choose(id.to_owned()))
    }

    pub fn menu(of: MenuOf, anchor: Pos2) -> Request {
        Request::Focus(Focus { aiming: Aiming::Nothing, menu_of: Some(of), anchor })
    }

    /// `anchor` is where a menu would open.
    pub fn of(intent: Intent, anchor: Pos2) -> Request {
        match intent {
            Intent::Send(command) => Request::Send(command),
            Intent::Refuse(reason) => Request::Notice(reason),
            Intent::Aim(aiming) => Request::Focus(Focus { aiming, menu_of: None, anchor }),
            Intent::Menu(thing) => Request::menu(MenuOf::Thing(thing), anchor),
            Intent::ItemMenu(item) => Request::menu(MenuOf::Item(item), anchor),
            Intent::Sheet(thing) => Request::Page(Some(Page::Sheet(thing, None))),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replaying {
    Open,
    Seek(usize),
    /// To the next or the last step at which anything happens.
    Step(bool),
    Run(bool),
    Close,
}

/// What a menu is open for. Things and items go by their ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MenuOf {
    Thing(String),
    Item(String),
    Square(Square),
}

/// What the player has narrowed the options down to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub aiming: Aiming,
    pub menu_of: Option<MenuOf>,
    /// Where that menu opens, or an action's.
    pub anchor: Pos2,
}

impl Focus {
    pub fn is_nothing(&self) -> bool {
        self.aiming == Aiming::Nothing && self.menu_of.is_none()
    }
}

pub enum Page {
    Menu,
    Seats,
    Guests,
    Options,
    Keys,
    Journal,
    Log,
    Rules,
    Packs,
    /// The name so far.
    Save(String),
    /// A thing's id, and its lines and panels once they have been asked for.
    Sheet(String, Option<(Vec<SheetLine>, Vec<Panel>)>),
}

/// What every panel is given.
pub struct Scene<'a> {
    /// It is asked only what `player` may know.
    pub table: &'a Table,
    pub player: PlayerId,
    /// Who holds the party at this screen.
    pub party: PlayerId,
    /// Whose story is told, which is the party's while a monster is played in front of it.
    pub reader: PlayerId,
    /// A person who referees, and has the screen.
    pub referee: Option<PlayerId>,
    pub update: &'a Update,
    pub timeline: &'a Timeline,
    pub art: Art<'a>,
    pub focus: &'a Focus,
    pub options: &'a Options,
    pub hosting: Option<&'a Hosting>,
    pub in_editor: bool,
    pub overruling: bool,
    /// The players have a window of their own.
    pub is_split: bool,
    /// A turn has only just passed to another, so no order is taken for it yet.
    pub is_held: bool,
    /// No dialog has the keyboard.
    pub keys: bool,
    pub requests: Vec<Request>,
}

impl<'a> Scene<'a> {
    pub fn adventure(&self) -> &'a Adventure {
        self.table.game().adventure()
    }

    pub fn decision(&self) -> Option<&'a Decision> {
        self.update.decision.as_ref()
    }

    /// The creature whose turn it is.
    pub fn current(&self) -> Option<&'a Token> {
        self.update.view.thing(self.update.view.current.as_deref()?)
    }

    /// Whether the party is in a dungeon with no fight on, whoever has the screen.
    pub fn is_calm(&self) -> bool {
        self.update.phase == Phase::Exploring
    }

    pub fn is_underway(&self) -> bool {
        self.update.phase != Phase::Away
    }

    pub fn is_over(&self) -> bool {
        self.update.ending.as_ref().is_some_and(|ending| ending.is_final)
    }

    /// Opens the page of guests. If nobody is invited yet, it first listens, on this machine alone.
    pub fn invite(&self) -> Request {
        match self.hosting {
            Some(_) => Request::Page(Some(Page::Guests)),
            None => Request::Invite(Invite::Listen(Default::default(), None)),
        }
    }

    /// The page that asks for a save's name.
    pub fn save_page(&self) -> Page {
        Page::Save(tr!("%s, round %s", self.update.view.title, self.update.view.round))
    }

    /// A thing as the animations have left it so far.
    pub fn as_seen(&self, token: &'a Token) -> &'a Token {
        self.timeline.earlier(&token.id).unwrap_or(token)
    }

    /// The order of turns and whose turn it is, likewise.
    pub fn turns(&self) -> (&'a [String], Option<&'a String>) {
        match (&self.timeline.turns, &self.update.view) {
            ((order, current), _) if self.timeline.is_playing() && !self.is_calm() => (order, current.as_ref()),
            (_, view) => (&view.order, view.current.as_ref()),
        }
    }

    /// Whether an order given now could have been meant for the turn before.
    pub fn is_between_turns(&self) -> bool {
        self.is_held
            || self.timeline.is_playing() && self.turns().1 != self.update.view.current.as_ref() && !self.is_calm()
    }

    pub fn bound(&self, ui: &Ui, binding: Binding) -> bool {
        self.pressed(ui, self.options.key(binding))
    }

    pub fn pressed(&self, ui: &Ui, key: egui::Key) -> bool {
        self.keys && crate::question::pressed(ui, key)
    }
}

/// An id for what each window keeps for itself.
pub fn own_id(context: &egui::Context, name: &str) -> egui::Id {
    egui::Id::unique((name, context.viewport_id()))
}
