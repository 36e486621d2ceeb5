//! Loads a dungeon, lets bots play it, and prints the story: `cargo run --example embed -- [TARGET]`.

use delvekit_engine::{Adventure, Game, Library, Player, Request, Seat, Seats};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let target = std::env::args().nth(1).unwrap_or_else(|| "dungeon-squad:delve-1".to_owned());
    story(&target)?.iter().for_each(|line| println!("{line}"));
    Ok(())
}

fn story(target: &str) -> Result<Vec<String>, Box<dyn std::error::Error>> {
    // The built-in packs. `Library::folder` adds your own.
    let library = Library::new(delvekit_mods::FILES);
    let adventure = Adventure::load(&library, &Request::new(target))?;
    let mut game = Game::start(&adventure, 7, Seats::new(Player::Bot, Player::Bot))?;
    game.advance()?;
    let told = game.take_events(Seat::Heroes).into_iter().map(|event| event.text);
    let outcome = game.outcome().ok_or("the game waits for a person")?;
    Ok(told.chain([format!("It ends in {}.", outcome.word())]).collect())
}

#[test]
fn the_same_seed_tells_the_same_story_to_its_end() -> Result<(), Box<dyn std::error::Error>> {
    let told = story("dungeon-squad:delve-1")?;
    assert!(told.len() > 10 && told[told.len() - 1].starts_with("It ends in"));
    assert_eq!(told, story("dungeon-squad:delve-1")?);
    Ok(())
}
