//! Every limit on what a pack may ask of the engine. The comments here are the text of `delvekit reference limits`.

use std::time::Duration;

macro_rules! limits {
    ($(#[doc = $what:literal] $name:ident: $type:ty = $value:expr;)+) => {
        $(#[doc = $what] pub const $name: $type = $value;)+

        /// What each limit is on, and its value as `Debug` writes it.
        pub fn all() -> Vec<(&'static str, String)> {
            vec![$(($what.trim(), format!("{:?}", $name))),+]
        }
    };
}

limits! {
    /// Bytes in one text file.
    FILE_BYTES: u64 = 16 << 20;
    /// Bytes in one picture.
    PICTURE_BYTES: u64 = 128 << 20;
    /// Pixels along one side of a picture. A larger one is not drawn.
    PICTURE_SIDE: u32 = 16_384;
    /// Pages in one PDF.
    PRINTED_PAGES: usize = 500;
    /// Pixel operations in drawing one SVG. One that would take more is drawn more coarsely.
    DRAWING_WORK: u64 = 1_000_000_000;
    /// Time for drawing one SVG, as a backstop.
    DRAWING_TIME: Duration = Duration::from_secs(10);
    /// Bytes in one sound file.
    SOUND_BYTES: u64 = 32 << 20;
    /// The length of one sound or piece of music, which may have up to two channels, at up to 96 kHz.
    SOUND_LENGTH: Duration = Duration::from_secs(360);
    /// Letters in the `data:` address of a player's own picture. The window shrinks one to fit.
    PORTRAIT_LETTERS: usize = 40_000;
    /// Bytes in a zipped pack, once unpacked.
    ARCHIVE_BYTES: u64 = 512 << 20;
    /// Bytes in another tool's map.
    MAP_BYTES: u64 = 256 << 20;
    /// Bytes of a bestiary that is imported.
    BESTIARY_BYTES: u64 = 64 << 20;
    /// Records of a bestiary.
    RECORDS: usize = 20_000;
    /// Creatures on one side of `fight`.
    FIGHTERS: usize = 100;
    /// Bytes in a save.
    SAVE_BYTES: u64 = 1 << 30;
    /// Cells in all the layers of a Tiled map, or drawn by all the tiles and thin walls of a dungeon.
    TILES: u64 = 16_000_000;
    /// Files in one pack.
    FILES: usize = 20_000;
    /// Levels of nesting in YAML, in XML, in a Lua table given to the engine, or of things inside things.
    NESTING: usize = 64;
    /// Values in one YAML file with its aliases expanded, or in one Lua table given to the engine. A long text counts as many.
    VALUES: usize = 1_000_000;
    /// Squares along one side of a map.
    MAP_SIDE: i32 = 2_000;
    /// Distance of any coordinate from zero.
    COORDINATE: i32 = 100_000;
    /// Squares along one side of a thing.
    THING_SIZE: i32 = 16;
    /// Things in one game, counting those that are carried or gone.
    THINGS: usize = 100_000;
    /// Dice in one expression, and explosions in one pool.
    DICE: u32 = 1_000;
    /// Faces on one die, and the size of the number on a face.
    FACES: u32 = 10_000;
    /// Size of a number in a dice expression, an adjustment or a thing's health.
    NUMBER: f64 = 1e9;
    /// Arithmetic steps in working out one set of exact odds.
    ODDS_WORK: u64 = 200_000_000;
    /// Ways of falling that one preview goes through, for `outcome` handlers or an opposed roll.
    PREVIEW_FACES: usize = 20_000;
    /// Bytes in a name that a script uses, such as `pack:id`.
    NAME_BYTES: usize = 200;
    /// Bytes in a tag, or in an id without its pack.
    ID_BYTES: usize = 100;
    /// Different names that the scripts of one game may use.
    NAMES: usize = 200_000;
    /// Bytes in one text given to the engine.
    TEXT_BYTES: usize = 1 << 16;
    /// Options of a question, or lines of a character sheet.
    OPTIONS: usize = 1_000;
    /// Rules, triggers and steps running inside one another.
    DEPTH: u32 = 48;
    /// Calls and loop turns in one choice, with all that it sets off. The count is the same on every machine.
    BUDGET: i64 = 5_000_000;
    /// The same, in all that a bot imagines for one choice. It then goes by what it has found so far.
    THOUGHT: i64 = 100_000_000;
    /// CPU time for one choice, as a backstop for loops over slow library calls.
    BACKSTOP: Duration = Duration::from_millis(1_500);
    /// The same, for a choice in which a bot tries things out.
    THINKING: Duration = Duration::from_secs(20);
    /// Things in a game for which a choice gets those calls and that time once more, and scripts 4 KB a thing more memory.
    THINGS_A_BUDGET: usize = 2_000;
    /// A text's length times a pattern's, in one call of `string.find` or its like.
    SEARCH: u64 = 200_000_000;
    /// Bytes that the scripts of one game may hold. Garbage does not count.
    MEMORY: usize = 64 << 20;
    /// Bytes of state, as a save would have it, that scripts may bring a game to.
    STATE_BYTES: usize = 128 << 20;
    /// Bytes of story that one choice may tell.
    STORY_BYTES: usize = 4 << 20;
    /// Problems reported in one run.
    PROBLEMS: usize = 1_000;
    /// Rounds with no progress, after which a game between bots has stalled. Progress is damage, new ground or a new thing seen, a way opened, a trigger's first firing, a trap found or disarmed, or a puzzle solved.
    STALL_ROUNDS: u32 = 50;
    /// Rounds with no person's choice, after which even a busy game has stalled.
    BOT_ROUNDS: u32 = 2_000;
    /// Squares seen for which bots get one more round without progress, and twenty more in all, to walk back over them.
    SQUARES_A_ROUND: usize = 10;
    /// Choices that a bot may make in one turn.
    BOT_CHOICES: u32 = 100;
    /// Actions that the expert takes in its head before one choice. In a crowd whose fight is going well, it takes fewer.
    EXPERT_STEPS: u64 = 5_000;
    /// Guests of one host, players and watchers together.
    GUESTS: usize = 100;
    /// Connections of one guest. One more closes the oldest.
    GUEST_SOCKETS: usize = 4;
    /// Sockets that have yet to join. One more closes the oldest.
    UNJOINED: usize = 64;
    /// Connections that are fetching the page or its pictures, likewise.
    FETCHING: usize = 256;
    /// Time that a connection has to join, or to say what it wants.
    JOINING_TIME: Duration = Duration::from_secs(10);
    /// Time that a guest may be silent, to a ping as well, before its connection is closed.
    SILENCE: Duration = Duration::from_secs(30);
    /// Bytes in one message from a guest.
    MESSAGE_BYTES: usize = 1 << 16;
    /// Messages from one connection in a second, after a burst of three times as many. A choice that is taken does not count.
    MESSAGE_RATE: u32 = 200;
    /// Bytes that wait to be sent to one connection. One that falls farther behind is closed, and catches up as it rejoins.
    BACKLOG_BYTES: usize = 1 << 20;
    /// Letters in a guest's name.
    GUEST_NAME: usize = 24;
    /// Letters in a line of chat.
    CHAT_LETTERS: usize = 400;
    /// Lines of chat and pointings from one guest in a second, after a burst of ten times as many.
    CHAT_RATE: u32 = 2;
    /// Guests who are making a hero at once, and heroes in a party that they join.
    RECRUITS: usize = 12;
    /// Pixels along one side of a guest's own picture.
    GUEST_PICTURE: u32 = 512;
    /// Choices that can be undone in a hosted game.
    HOSTED_UNDO: usize = 100;
}
