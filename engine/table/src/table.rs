//! The game, who sits where, and what each of them is told.

use std::collections::BTreeSet;

use delvekit_game::game::hosting::{self, Phase};
use delvekit_game::game::{Failure, Game, Panel, PartyOrder, Preview, Recording, Tally, View, hearing};
use delvekit_game::pack::Sound;
use delvekit_game::rules::{Event, Player, Refusal, Seat, Seats, SheetLine, Viewer};

use crate::outlook::{Outlook, Walk};
use crate::players::{Holding, PlayerId, Seated};
use crate::update::{Ending, Update};

pub(crate) enum Source {
    Live(Game),
    /// It can be looked at and stepped through, and not played.
    Recorded(Recording),
}

/// One game and the people at it.
pub struct Table {
    pub(crate) source: Source,
    pub(crate) players: Vec<Seated>,
    /// Where the party is going, and who has said so.
    pub(crate) order: Option<(PartyOrder, PlayerId)>,
    /// The hero whose turn comes round again outside a fight.
    pub(crate) leader: Option<String>,
    /// Who made each choice that can be undone. None for one that was made before they came, or at a console.
    pub(crate) choosers: Vec<Option<PlayerId>>,
}

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, Failure> {
    Err(Refusal::Rule(reason.into()).into())
}

impl Table {
    /// A game with nobody at it yet.
    pub fn new(game: Game) -> Table {
        Table::of(Source::Live(game))
    }

    /// A game that is over, to step through.
    pub fn replaying(recording: Recording) -> Table {
        Table::of(Source::Recorded(recording))
    }

    fn of(source: Source) -> Table {
        let mut table = Table { source, players: Vec::new(), order: None, leader: None, choosers: Vec::new() };
        table.settle(None);
        table
    }

    /// The game, secrets and all, for whoever runs the table to save. What a player is shown comes from elsewhere.
    pub fn game(&self) -> &Game {
        match &self.source {
            Source::Live(game) => game,
            Source::Recorded(recording) => recording.game(),
        }
    }

    pub(crate) fn live(&mut self) -> Result<&mut Game, Failure> {
        match &mut self.source {
            Source::Live(game) => Ok(game),
            Source::Recorded(_) => refuse("This game is only being watched"),
        }
    }

    /// Lets whoever runs the table reload the packs, or run a line of a console. None if it is only a recording.
    pub fn amend<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let changed = change(self.live().ok()?);
        self.order = None;
        self.settle(None);
        self.move_everyone_on();
        Some(changed)
    }

    /// Seats another player.
    pub fn join(&mut self, holding: Holding) -> PlayerId {
        let player = PlayerId(self.players.len());
        self.players.push(Seated::new(holding));
        self.retell(player, 0);
        self.settle(None);
        player
    }

    pub(crate) fn seated(&self, player: PlayerId) -> &Seated {
        &self.players[player.0]
    }

    pub(crate) fn everyone(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.players.len()).map(PlayerId)
    }

    fn first(&self, wanted: impl Fn(&Seated) -> bool) -> Option<PlayerId> {
        self.players.iter().position(wanted).map(PlayerId)
    }

    /// Who has claimed a hero.
    pub(crate) fn claimant(&self, hero: &str) -> Option<PlayerId> {
        self.first(|seated| seated.heroes.contains(hero))
    }

    /// Who chooses for a hero when no bot does, or with none named, for the party as a whole.
    pub(crate) fn holder(&self, hero: Option<&str>) -> Option<PlayerId> {
        let of_the_party = || self.first(|seated| seated.holding.has_party());
        hero.and_then(|hero| self.claimant(hero))
            .or_else(of_the_party)
            .or_else(|| self.first(|seated| !seated.heroes.is_empty()))
    }

    /// The player who has to choose, if one has.
    pub fn chooser(&self) -> Option<PlayerId> {
        let Source::Live(game) = &self.source else { return None };
        let holder = match game.waiting_for()? {
            (_, Player::Bot) => return None,
            (Seat::Referee, _) => self.first(|seated| seated.holding.has_referee()),
            _ => self.holder(hosting::actor(game).as_deref()),
        };
        holder.or_else(|| self.first(Seated::is_host))
    }

    /// Whether a player holds the referee's seat, and no bot is in it.
    pub(crate) fn referees(&self, player: PlayerId) -> bool {
        self.seated(player).holding.has_referee() && self.game().seats().player(Seat::Referee) == Player::Person
    }

    /// The most that a player may know.
    fn widest_seat(&self, player: PlayerId) -> Seat {
        let seated = self.seated(player);
        if seated.holding.has_referee() && !seated.is_overlooked { Seat::Referee } else { Seat::Heroes }
    }

    fn viewer(&self, player: PlayerId) -> Viewer {
        let seated = self.seated(player);
        match seated.holding {
            Holding::Referee | Holding::Everything => Viewer::Referee,
            Holding::Party => Viewer::AllHeroesBut(self.heroes_of_others(player)),
            Holding::Nothing => Viewer::Heroes(seated.heroes.clone()),
        }
    }

    /// One who holds both seats knows only the heroes' secrets while looking as the heroes.
    fn viewer_in(&self, player: PlayerId, seat: Seat) -> Viewer {
        match self.viewer(player) {
            Viewer::Referee if seat == Seat::Heroes => Viewer::AllHeroesBut(self.heroes_of_others(player)),
            viewer => viewer,
        }
    }

    fn heroes_of_others(&self, player: PlayerId) -> BTreeSet<String> {
        let others = self.everyone().filter(|other| *other != player);
        others.flat_map(|other| self.seated(other).heroes.iter().cloned()).collect()
    }

    /// Brings a player's story up to date from a place in the whole.
    pub(crate) fn retell(&mut self, player: PlayerId, from: usize) {
        let events = hosting::events_since(self.game(), from, &self.viewer(player));
        self.players[player.0].retell(from, events);
    }

    /// For after every change to the game. Any new choice to undo is put down to `by`.
    pub(crate) fn settle(&mut self, by: Option<PlayerId>) {
        self.choosers.resize(hosting::undo_depth(self.game()), by);
        let unchanged = hosting::take_unchanged(self.game());
        for player in self.everyone() {
            self.retell(player, unchanged);
            self.players[player.0].outlook.take();
        }
    }

    /// For a change that all can see and that is no event.
    pub(crate) fn move_everyone_on(&mut self) {
        for seated in &mut self.players {
            seated.revision += 1;
        }
    }

    pub(crate) fn outlook(&self, player: PlayerId) -> &Outlook {
        self.seated(player).outlook.get_or_init(|| {
            let decision = self.chooser().filter(|chooser| *chooser == player).and_then(|_| self.game().decision());
            let own = decision.as_ref().filter(|_| !self.seated(player).is_overlooked).map(|decision| decision.seat);
            let seat = own.unwrap_or(self.widest_seat(player));
            Outlook::new(self.game(), seat, &self.viewer_in(player, seat), decision)
        })
    }

    /// What a player is to be shown now. Its events and notices are not in the next.
    pub fn update(&mut self, player: PlayerId) -> Update {
        let (decision, phase) = (self.outlook(player).decision.clone(), self.outlook(player).phase);
        let hotkeys = self.hotkeys(player, decision.as_ref(), phase);
        let (outlook, seated) = (self.outlook(player), self.seated(player));
        let sound = |(place, event): (usize, &Event)| Some((place, hearing::sound_of(self.game(), event)?));
        let update = Update {
            revision: seated.revision,
            seat: outlook.seat,
            phase,
            view: outlook.view.clone(),
            kept: seated.sent,
            events: seated.story[seated.sent..].to_vec(),
            sounds: seated.story.iter().enumerate().skip(seated.sent).filter_map(sound).collect(),
            soundscape: hearing::soundscape(self.game(), &outlook.view, phase),
            decision,
            hotkeys,
            marching: hosting::marching_order(self.game()),
            leaders: self.leaders(player),
            rulings: self.rulings(player),
            may_undo: self.may_undo(player),
            seats: self.seats(player),
            notices: Vec::new(),
            ending: self.ending(),
        };
        self.skip_events(player);
        Update { notices: std::mem::take(&mut self.players[player.0].notices), ..update }
    }

    /// The sound of something that is no event: `dice`, `won`, `lost` or `your-turn`.
    pub fn sound_on(&self, moment: &str) -> Option<Sound> {
        hearing::sound_on(self.game(), moment)
    }

    /// Whether the open decision is a question, and not a turn.
    pub fn is_asking(&self) -> bool {
        hosting::is_asking(self.game())
    }

    /// Whether the open decision is for a creature that the party knows of, and so can be made in front of the players.
    pub fn is_in_the_open(&self) -> bool {
        let is_known = |actor: String| self.game().view(Seat::Heroes).thing(&actor).is_some();
        hosting::actor(self.game()).is_some_and(is_known)
    }

    /// Leaves the events so far out of a player's next update.
    pub fn skip_events(&mut self, player: PlayerId) {
        let seated = &mut self.players[player.0];
        seated.sent = seated.story.len();
    }

    /// All that a player knows to have happened.
    pub fn story(&self, player: PlayerId) -> &[Event] {
        &self.seated(player).story
    }

    /// The board with all that a player may know, whoever has to choose.
    pub fn widest_view(&self, player: PlayerId) -> View {
        hosting::view(self.game(), self.widest_seat(player), &self.viewer(player))
    }

    /// A thing's character sheet. The heroes may read only their own.
    pub fn sheet(&self, player: PlayerId, thing: &str) -> Vec<SheetLine> {
        hosting::sheet(self.game(), thing, self.outlook(player).seat)
    }

    /// The panels of that sheet that a player may see.
    pub fn sheet_panels(&self, player: PlayerId, thing: &str) -> Vec<Panel> {
        let seat = self.outlook(player).seat;
        hosting::sheet_panels(self.game(), thing, seat, &self.viewer_in(player, seat))
    }

    /// The id to choose for a deed that names nothing to do it with. If there is more than one way, the player is asked.
    pub fn asking_if_unclear(&self, player: PlayerId, id: &str) -> String {
        self.outlook(player).asking_if_unclear(id)
    }

    /// What one of a player's options would do.
    ///
    /// # Errors
    /// Why it cannot be taken.
    pub fn preview(&self, player: PlayerId, option: &str) -> Result<Preview, Failure> {
        let outlook = self.outlook(player);
        match &outlook.decision {
            None => refuse("It is not your turn to choose"),
            Some(_) if !outlook.is_a_question() => Preview::of_option(self.game(), option).map(|it| outlook.censor(it)),
            Some(_) if outlook.offers().any(|offer| offer.id == option) => Ok(Preview::default()),
            Some(_) => Err(Refusal::UnknownOption(option.to_owned()).into()),
        }
    }

    /// What the expert would do with a player's turn, and why.
    ///
    /// # Errors
    /// When it is not that player's turn in a fight.
    pub fn hint(&self, player: PlayerId) -> Result<hosting::Hint, Failure> {
        if self.chooser() == Some(player) && self.outlook(player).decision.is_some() {
            hosting::hint(self.game())
        } else {
            refuse("It is not your turn to choose")
        }
    }

    /// The moves that a player could make in a fight, with the way to each.
    pub fn walks(&self, player: PlayerId) -> &[Walk] {
        self.outlook(player).walks(self.game())
    }

    /// Whether the party is exploring and no question is open, so that any of its players may lead it somewhere.
    pub(crate) fn takes_orders(&self) -> bool {
        matches!(self.source, Source::Live(_))
            && !hosting::is_asking(self.game())
            && hosting::phase(self.game()) == Phase::Exploring
    }

    /// The heroes that a player could have lead, that of this turn first.
    pub(crate) fn leaders(&self, player: PlayerId) -> Vec<String> {
        let mut heroes = if self.takes_orders() { hosting::leaders(self.game()) } else { Vec::new() };
        heroes.retain(|hero| self.holder(Some(hero)) == Some(player));
        heroes
    }

    /// Anyone may undo their own choice, a host another player's, and only the referee the referee's.
    /// In front of the players, the referee may undo only what was done there.
    pub(crate) fn may_undo(&self, player: PlayerId) -> bool {
        self.choosers.last().is_some_and(|&chooser| {
            let is_the_referees = chooser.is_some_and(|chooser| self.referees(chooser));
            chooser == Some(player) && self.choosers.len() > self.seated(player).unseen_choices
                || self.seated(player).is_host() && !is_the_referees
        })
    }

    /// The referee's standing answers would tell the players what the referee could do.
    pub(crate) fn seats(&self, player: PlayerId) -> Seats {
        let mut seats = self.game().seats();
        if !self.seated(player).holding.has_referee() {
            let heroes = self.outlook(player).view.things.iter().filter(|token| token.in_party());
            let names: Vec<&str> = heroes.map(|hero| hero.name.as_str()).chain(["Party"]).collect();
            seats.standing.retain(|key, _| {
                names.iter().any(|name| key.strip_prefix(name).is_some_and(|rest| rest.starts_with(": ")))
            });
        }
        seats
    }

    fn ending(&self) -> Option<Ending> {
        let game = self.game();
        let outcome = hosting::outcome_here(game)?;
        let tally = Tally::so_far(game);
        let scores = hosting::heroes(game).into_iter().map(|hero| (hero.clone(), tally.of(&hero))).collect();
        Some(Ending { outcome, is_final: game.outcome().is_some(), rounds: game.rounds(), scores })
    }
}
