//! `delvekit host`: runs a game for guests until it is stopped.

mod console;
mod telling;

use std::io::IsTerminal;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use clap::Args;
use delvekit_engine::{Adventure, Game, Library, Player, Problem, Problems, Save, Seat, Seats};
use delvekit_game::game::{SaveInternals, hosting, vacant_save};
use delvekit_game::pack::Output;
use delvekit_server::{Host, Place, PublicUrl};
use delvekit_table::Table;

use crate::common::{Common, Done, quoted};
use crate::{output, stopping};

#[derive(Args)]
pub struct Hosting {
    /// A dungeon or a campaign: pack:id, or the path of its file
    #[arg(required_unless_present = "load", conflicts_with = "load")]
    target: Option<String>,
    /// Go on from a save; one that was being hosted keeps its links and its guests
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// Let in the whole local network, and not only this machine
    #[arg(long, conflicts_with = "listen")]
    lan: bool,
    /// Listen exactly there; port 0 is any free one
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// The address at which a proxy or a tunnel shows the page, for the links
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Give the monsters to a person, who gets a link of their own
    #[arg(long)]
    referee: bool,
    /// Save the game to this file after every choice, and not in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let a save replace a file that is no save
    #[arg(long)]
    force: bool,
}

enum Input {
    /// The host has something to do, or the program is to stop.
    Woken,
    Line(String),
    Changed,
    Translated,
}

impl Hosting {
    pub fn run(self, common: &Common) -> Done {
        let (game, home) = (self.open(common)?, Library::home());
        output::warn_of_unread(game.adventure());
        // A game that is being hosted goes on in its own file. Any other save is left as it is.
        let resumed = self.load.clone().filter(|_| hosting::guest_list(&game).is_some());
        let automatic = || Some(vacant_save(&home.as_ref()?.join("saves").join("auto"), game.adventure().name()));
        let nowhere = || Problem::new("there is no data folder to save in; give --save, or set DELVEKIT_HOME");
        let file = self.save.clone().or(resumed).or_else(automatic).ok_or_else(nowhere)?;
        let file = Output::claim(&file, Save::OUTPUT, self.force)?;
        let mut save = |game: &Game| game.save().write_to(&file);

        let (sender, inputs) = mpsc::channel();
        let waker = |input: fn() -> Input| {
            let sender = sender.clone();
            move || drop(sender.send(input()))
        };
        let place =
            self.listen.map_or(if self.lan { Place::LocalNetwork(None) } else { Place::ThisMachine }, Place::Exactly);
        let mut table = Table::new(game);
        let mut host =
            Host::open(&mut table, &place, self.public_url.clone(), home.as_deref(), waker(|| Input::Woken))?;
        stopping::take_time(waker(|| Input::Woken));
        let mut _watching = table.game().adventure().watch(waker(|| Input::Changed))?;
        let _translations = table.translations().watch(waker(|| Input::Translated))?;
        // The links are in the save before anyone has them.
        host.serve(&mut table, false, &mut save);
        telling::links(&host.links(&table), common.json);
        if !common.json {
            self.advise(&host, common, &file);
        }
        let lines = sender.clone();
        crate::input::read_lines(move |line| drop(line.map(|line| lines.send(Input::Line(line)))));

        while !stopping::is_asked() {
            let is_busy = host.serve(&mut table, true, &mut save);
            host.take_news().iter().for_each(|news| telling::news(news, common.json));
            let first = if is_busy { None } else { inputs.recv().ok() };
            for input in first.into_iter().chain(inputs.try_iter()) {
                match input {
                    Input::Woken => {}
                    Input::Line(line) => console::obey(&line, &mut host, &mut table, common.json),
                    Input::Translated => {
                        table.retranslate().iter().for_each(|problem| output::problem(problem, common.json));
                        host.reloaded();
                        telling::reloaded(common.json);
                    }
                    Input::Changed => match table.amend(Game::reload).unwrap_or(Ok(())) {
                        Ok(()) => {
                            host.reloaded();
                            telling::reloaded(common.json);
                            _watching = table.game().adventure().watch(waker(|| Input::Changed))?;
                        }
                        Err(problems) => output::problems(&problems, common.json),
                    },
                }
            }
        }
        Ok(if stopping::was_signalled() { stopping::INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    fn open(&self, common: &Common) -> Result<Game, Problems> {
        let referee = if self.referee { Player::Person } else { Player::Bot };
        let Some(path) = &self.load else {
            let request = common.request(self.target.as_deref().unwrap_or_default());
            let adventure = Adventure::load(&common.library(), &request)?;
            return Ok(Game::start(&adventure, common.seed_or_fresh(), Seats::new(Player::Person, referee))?);
        };
        let game = crate::play::open_save(common, path)?;
        // A game that was being hosted keeps its referee.
        if self.referee || hosting::guest_list(&game).is_none() {
            game.set_seats(game.seats().seat(Seat::Referee, referee));
        }
        Ok(game)
    }

    fn advise(&self, host: &Host, common: &Common, file: &Output) {
        let public = self.public_url.iter().map(|url| format!(" --public-url {}", quoted(&url.to_string())));
        let reach = public.collect::<String>()
            + &match self.listen {
                Some(_) => format!(" --listen {}", host.address()),
                None if self.lan => " --lan".to_owned(),
                None => String::new(),
            };
        output::line(match (&self.public_url, host.address().ip().is_loopback()) {
            (Some(_), _) => format!("Point the proxy or the tunnel at http://{}/", host.address()),
            (None, true) => "Only this machine can open these. For phones on your network, give --lan.".to_owned(),
            (None, false) => "Anyone on your network who has a link can open it.".to_owned(),
        });
        let again =
            format!("delvekit host --load {}{}{reach}", quoted(&file.file().to_string_lossy()), common.mods_again());
        output::line(format!("Every choice is saved. To go on another day, with the same links:\n  {again}"));
        if std::io::stdin().is_terminal() {
            output::line("Type `help` for what a host can do. Ctrl-C stops.");
        }
    }
}
