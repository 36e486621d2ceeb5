//! Every limit on what a pack may ask of the engine. `docs/limits.md` lists them for creators.

use std::time::Duration;

/// Bytes in one text file.
pub const FILE_BYTES: u64 = 16 << 20;
/// Bytes in a zipped pack, once unpacked.
pub const ARCHIVE_BYTES: u64 = 512 << 20;
/// Files in one pack.
pub const FILES: usize = 20_000;
/// Levels of nesting in YAML, or in a Lua table given to the engine.
pub const NESTING: usize = 64;
/// Values in one YAML file with its aliases expanded, or in one Lua table given to the engine.
pub const VALUES: usize = 1_000_000;
/// Squares along one side of a map.
pub const MAP_SIDE: i32 = 2_000;
/// Distance of any coordinate from zero.
pub const COORDINATE: i32 = 100_000;
/// Squares along one side of a thing.
pub const THING_SIZE: i32 = 16;
/// Things in one game, counting those that are carried or gone.
pub const THINGS: usize = 100_000;
/// Dice in one expression.
pub const DICE: u32 = 1_000;
/// Faces on one die.
pub const FACES: u32 = 10_000;
/// Size of a number in a dice expression, an adjustment or a thing's health.
pub const NUMBER: f64 = 1e9;
/// Arithmetic steps in working out one set of exact odds.
pub const ODDS_WORK: u64 = 200_000_000;
/// Combinations of faces that one preview shows to `outcome` handlers.
pub const PREVIEW_FACES: usize = 20_000;
/// Bytes in a tag, id or other name.
pub const NAME_BYTES: usize = 200;
/// Different names that the scripts of one game may use.
pub const NAMES: usize = 200_000;
/// Bytes in one text given to the engine.
pub const TEXT_BYTES: usize = 1 << 16;
/// Rules, triggers and steps running inside one another.
pub const DEPTH: u32 = 48;
/// Calls and loop turns in one step of the game.
pub const BUDGET: i64 = 5_000_000;
/// Stops a loop over slow library calls, which spends its budget too slowly.
pub const BACKSTOP: Duration = Duration::from_millis(1_500);
/// Bytes that the scripts of one game may hold.
pub const MEMORY: usize = 64 << 20;
/// Rounds without progress after which a game between bots has stalled.
pub const STALL_ROUNDS: u32 = 50;
/// Rounds without a person's choice after which even a busy game has stalled.
pub const BOT_ROUNDS: u32 = 2_000;
/// Choices that a bot may make in one turn.
pub const BOT_CHOICES: u32 = 100;
