//! The game, who sits where, and what each of them is told.

use crate::reading::Languages;
use std::collections::{BTreeSet, VecDeque};

use delvekit_game::game::hosting::{self, Lens};
use delvekit_game::game::{Decision, Failure, Game, Panel, PartyOrder, Preview, Recording, Tally, View, hearing};
use delvekit_game::language::translate_own;
use delvekit_game::pack::Sound;
use delvekit_game::rules::{Event, Player, Refusal, Seat, SheetLine, Viewer};
use delvekit_game::tr;

use crate::exploring::LEADERS_ALONE;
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
    /// Other players' orders, which wait for that one.
    pub(crate) queued: VecDeque<(PartyOrder, PlayerId)>,
    /// The hero whose turn comes round again outside a fight.
    pub(crate) leader: Option<String>,
    /// Who made each choice that can be undone. None for one that was made before they came, or at a console.
    pub(crate) choosers: Vec<Option<PlayerId>>,
    /// Who has asked for the last of those to be undone.
    pub(crate) undo_request: Option<PlayerId>,
    pub(crate) languages: Languages,
    pub(crate) changes: u64,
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
        let mut table = Table {
            source,
            players: Vec::new(),
            order: None,
            queued: VecDeque::new(),
            leader: None,
            choosers: Vec::new(),
            undo_request: None,
            languages: Languages::default(),
            changes: 0,
        };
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
            Source::Recorded(_) => refuse(tr!("This game is only being watched")),
        }
    }

    /// Lets whoever runs the table reload the packs, or run a line of a console. None if it is only a recording.
    pub fn amend<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let changed = change(self.live().ok()?);
        self.drop_orders();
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

    pub(crate) fn first(&self, wanted: impl Fn(&Seated) -> bool) -> Option<PlayerId> {
        self.players.iter().position(wanted).map(PlayerId)
    }

    /// It goes up whenever anybody's update may have changed. It counts secrets too, so it is for whoever runs the table.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// The player who has to choose, if one has.
    pub fn chooser(&self) -> Option<PlayerId> {
        let Source::Live(game) = &self.source else { return None };
        let holder = match game.waiting_for()? {
            (_, Player::Bot) => return None,
            (Seat::Referee, _) => self.referee(),
            _ => self.holder(hosting::actor(game).as_deref()),
        };
        holder.or_else(|| self.first(Seated::is_host))
    }

    /// Who holds the referee's seat. A guest who has been given it comes before the host.
    pub fn referee(&self) -> Option<PlayerId> {
        let guest = self.first(|seated| seated.holding.has_referee() && seated.is_guest);
        guest.or_else(|| self.first(|seated| seated.holding.has_referee()))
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

    pub(crate) fn viewer(&self, player: PlayerId) -> Viewer {
        let seated = self.seated(player);
        match seated.holding {
            Holding::Referee | Holding::Everything => Viewer::Referee,
            Holding::Party => Viewer::AllHeroesBut(self.heroes_of_others(player)),
            Holding::Nothing => {
                Viewer::Heroes(self.heroes_of(player).into_iter().chain(seated.heroes.clone()).collect())
            }
        }
    }

    /// One who holds both seats knows only the heroes' secrets while looking as the heroes.
    pub(crate) fn viewer_in(&self, player: PlayerId, seat: Seat) -> Viewer {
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
        let _speaking = self.speak_to(player);
        let events = hosting::events_since(self.game(), from, &self.viewer(player));
        self.players[player.0].retell(from, events);
    }

    /// For after every change to the game. Any new choice to undo is put down to `by`.
    pub(crate) fn settle(&mut self, by: Option<PlayerId>) {
        self.put_down_to(by);
        self.changes += 1;
        let unchanged = hosting::take_unchanged(self.game());
        for player in self.everyone() {
            self.retell(player, unchanged);
            self.players[player.0].outlook.take();
        }
    }

    /// For a change that all can see and that is no event.
    pub(crate) fn move_everyone_on(&mut self) {
        self.changes += 1;
        for seated in &mut self.players {
            seated.revision += 1;
        }
    }

    /// How a player looks at the game, and whether there is a decision for it to see.
    pub(crate) fn lens(&self, player: PlayerId) -> (Lens, bool) {
        let heroes = [self.explorers(player), self.helpers(player)].concat();
        let is_asked = !heroes.is_empty() || self.chooser() == Some(player);
        (Lens { heroes, is_discreet: self.seated(player).is_guest, language: self.language(player).clone() }, is_asked)
    }

    pub(crate) fn outlook(&self, player: PlayerId) -> &Outlook {
        self.outlook_with(player, None)
    }

    /// The same, where a twin may have worked out the decision.
    pub(crate) fn outlook_with(&self, player: PlayerId, known: Option<Decision>) -> &Outlook {
        self.seated(player).outlook.get_or_init(|| {
            let _speaking = self.speak_to(player);
            let (lens, is_asked) = self.lens(player);
            let mut decision = known.or_else(|| is_asked.then(|| lens.look(self.game(), || self.game().decision()))?);
            if let Some(decision) = decision.as_mut().filter(|_| self.only_follows(player)) {
                let is_leaders = |action: &str| hosting::is_for_the_party(self.game(), action);
                decision.options.retain(|offer| !offer.action.as_deref().is_some_and(is_leaders));
                for button in decision.actions.iter_mut().filter(|button| is_leaders(&button.name)) {
                    button.refusal = Some(translate_own(LEADERS_ALONE));
                }
            }
            let own = decision.as_ref().filter(|_| !self.seated(player).is_overlooked).map(|decision| decision.seat);
            // A guest who referees has no other eyes.
            let seat = own.filter(|_| !lens.is_discreet).unwrap_or(self.widest_seat(player));
            Outlook::new(self.game(), seat, &self.viewer_in(player, seat), decision, lens)
        })
    }

    /// What a player is to be shown now. Its events and notices are not in the next.
    pub fn update(&mut self, player: PlayerId) -> Update {
        let _speaking = self.speak_to(player);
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
            undone: seated.undone,
            events: seated.story[seated.sent..].to_vec(),
            sounds: seated.story.iter().enumerate().skip(seated.sent).filter_map(sound).collect(),
            soundscape: hearing::soundscape(self.game(), &outlook.view, phase),
            decision,
            party_question: self.party_question(player),
            waiting_for: self.waiting_for(),
            heroes: self.heroes_of(player),
            led_by: self.party_leader().filter(|hero| self.holder(Some(hero)) != Some(player)),
            together: seated.walks_together,
            may_ask_undo: self.may_ask_undo(player),
            undo_request: self.undo_request.map(|asker| (asker, self.may_undo(player))),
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
        seated.undone = 0;
    }

    /// All that a player knows to have happened.
    pub fn story(&self, player: PlayerId) -> &[Event] {
        &self.seated(player).story
    }

    /// The board with all that a player may know, whoever has to choose.
    pub fn widest_view(&self, player: PlayerId) -> View {
        let _speaking = self.speak_to(player);
        hosting::view(self.game(), self.widest_seat(player), &self.viewer(player))
    }

    /// A thing's character sheet. The heroes may read only their own.
    pub fn sheet(&self, player: PlayerId, thing: &str) -> Vec<SheetLine> {
        let outlook = self.outlook(player);
        outlook.lens.look(self.game(), || hosting::sheet(self.game(), thing, outlook.seat))
    }

    /// The panels of that sheet that a player may see.
    pub fn sheet_panels(&self, player: PlayerId, thing: &str) -> Vec<Panel> {
        let Outlook { seat, lens, .. } = self.outlook(player);
        lens.look(self.game(), || hosting::sheet_panels(self.game(), thing, *seat, &self.viewer_in(player, *seat)))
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
        let _speaking = self.speak_to(player);
        let outlook = self.outlook(player);
        match &outlook.decision {
            None => refuse(tr!("It is not your turn to choose")),
            Some(_) if !outlook.is_a_question() => outlook.foresee(self.game(), option),
            Some(_) if outlook.offers().any(|offer| offer.id == option) => Ok(Preview::default()),
            Some(_) => Err(Refusal::UnknownOption(option.to_owned()).into()),
        }
    }

    pub(crate) fn may_be_advised(&self, player: PlayerId) -> bool {
        self.chooser() == Some(player) && self.outlook(player).decision.is_some() && self.explorers(player).is_empty()
    }

    /// What the expert would do with a player's turn, and why.
    ///
    /// # Errors
    /// When it is not that player's turn in a fight.
    pub fn hint(&self, player: PlayerId) -> Result<hosting::Hint, Failure> {
        let _speaking = self.speak_to(player);
        if self.may_be_advised(player) {
            self.outlook(player).hint.get_or_init(|| hosting::hint(self.game())).clone()
        } else {
            refuse(tr!("It is not your turn to choose"))
        }
    }

    /// The moves that a player could make in a fight, with the way to each.
    pub fn walks(&self, player: PlayerId) -> &[Walk] {
        self.outlook(player).walks(self.game())
    }

    /// A question for the whole party, as one sees it who is not to answer.
    pub fn party_question(&self, player: PlayerId) -> Option<Decision> {
        let _speaking = self.speak_to(player);
        let is_the_partys = self.is_asking()
            && hosting::actor(self.game()).is_none()
            && self.game().waiting_for() == Some((Seat::Heroes, Player::Person));
        let mut question = (is_the_partys && self.chooser() != Some(player)).then(|| self.game().decision())??;
        question.options.retain(|offer| !hosting::is_a_remedy(self.game(), &offer.id));
        Some(question)
    }

    /// Why something has failed, as a player may be told. A guest is not shown the host's files.
    pub fn reason(&self, player: PlayerId, failure: &Failure) -> String {
        let _speaking = self.speak_to(player);
        match failure {
            Failure::Fault(problem) if problem.file.is_none() && !self.seated(player).is_guest => {
                problem.message.clone()
            }
            _ if self.seated(player).is_guest => Table::reason_for_a_guest(failure),
            other => other.to_string(),
        }
    }

    /// The same for any guest, in the language that is being spoken.
    pub fn reason_for_a_guest(failure: &Failure) -> String {
        match failure {
            Failure::Fault(problem) if problem.file.is_some() || problem.pack.is_some() => {
                tr!("A rule failed, so nothing was done. The host has been told why")
            }
            Failure::Fault(problem) => problem.message.clone(),
            other => other.to_string(),
        }
    }

    fn ending(&self) -> Option<Ending> {
        let game = self.game();
        let outcome = hosting::outcome_here(game)?;
        let tally = Tally::so_far(game);
        let scores = hosting::heroes(game).into_iter().map(|hero| (hero.clone(), tally.of(&hero))).collect();
        Some(Ending { outcome, is_final: game.outcome().is_some(), rounds: game.rounds(), scores })
    }
}
