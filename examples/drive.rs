//! Makes the heroes' choices from Rust, with undo and a save: `cargo run --example drive`.

use delvekit_engine::{Adventure, Game, Library, Request, Seat, Seats};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Attacks if it can, and otherwise takes the last option, which is to end the turn.
fn take_a_step(game: &mut Game) -> Result<()> {
    let options = game.decision().ok_or("the game is over")?.options;
    let attack = options.iter().find(|option| option.id.starts_with("attack") || option.id.starts_with("shoot"));
    game.choose(&attack.or(options.last()).ok_or("there is no option")?.id)?;
    game.advance()?;
    game.take_events(Seat::Heroes).iter().for_each(|event| println!("{}", event.text));
    Ok(())
}

fn main() -> Result<()> {
    let library = Library::new(delvekit_mods::FILES);
    let adventure = Adventure::load(&library, &Request::new("basic-game:encounter-1"))?;
    // People have the heroes, and a bot has the monsters.
    let mut game = Game::start(&adventure, 7, Seats::default())?;
    game.advance()?;
    for _ in 0..5 {
        take_a_step(&mut game)?;
    }

    let (before, save) = (game.hash(), game.save());
    take_a_step(&mut game)?;
    assert_ne!(game.hash(), before);
    game.undo()?;
    assert_eq!(game.hash(), before, "undo takes back one choice");
    // `Save::write` and `Save::read` would keep it in a file.
    assert_eq!(save.open(&library)?.hash(), before, "a save opens to the same game");

    for hero in game.view(Seat::Heroes).things.iter().filter(|thing| thing.creature) {
        println!("{} has {} hit points.", hero.name, hero.hp.unwrap_or(0));
    }
    Ok(())
}

#[test]
fn it_runs() -> Result<()> {
    main()
}
