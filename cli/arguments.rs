//! The commands, each with its line and its examples in `--help`.

use clap::{Parser, Subcommand};

use crate::{check, common, dice, generate, import, migrate, new, reference, render, replay, share, test};

macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  delvekit ", $line),+) };
}

/// Plays, makes and tests tabletop dungeon games whose rules are Lua mod packs.
///
/// With no command it opens the window, to pick a dungeon.
#[derive(Parser)]
#[command(name = "delvekit", version, max_term_width = 100)]
#[command(after_help = examples!("play basic-game:encounter-1", "new my-caves --rules basic-game", "import --help"))]
pub struct Arguments {
    #[command(flatten)]
    pub common: common::Common,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a dungeon: in the window, in the terminal, over JSON lines, or with bots alone
    #[command(after_help = examples!("play basic-game:encounter-1", "play my-caves --terminal --with homebrew-counters", "play my-caves --auto --seed 7", "play --load game.json"))]
    Play(crate::play::Play),
    /// Run a game for guests, who open a link; no window is needed
    #[command(after_help = examples!("host basic-game:griffonford --lan", "host my-caves --referee --save friday.json", "host --load friday.json --public-url https://example.org/game/"))]
    Host(crate::host::Hosting),
    /// Open the editor
    #[command(after_help = examples!("edit", "edit my-caves/dungeons/cellar.yaml"))]
    Edit {
        /// A pack or one of its dungeons: an id, a folder, pack:id, or the path of a file
        target: Option<String>,
    },
    /// Play many games with bots and report how they went
    #[command(after_help = examples!("sim basic-game:encounter-2 -n 1000", "sim my-caves -n 10000 --html report.html"))]
    Sim(Box<crate::sim::Sim>),
    /// Playtest one fight in a plain arena, with no file to write
    #[command(after_help = examples!("fight --rules fifth-edition --party \"fighter-3, cleric-3, rogue-3, wizard-3\" --foes \"4 orc, ogre\"", "fight --rules basic-game --foes \"3 skeleton\" --into my-caves --name ambush"))]
    Fight(Box<crate::fight::Fight>),
    /// Start a pack that already checks, tests and plays
    #[command(after_help = examples!("new my-caves --rules basic-game", "new house-rules --kind overlay --rules dungeon-squad", "new my-game --kind ruleset"))]
    New(new::New),
    /// Write a pack's Lua definitions and YAML schemas again, for your text editor
    #[command(after_help = examples!("refresh my-caves"))]
    Refresh(new::Refresh),
    /// Report every problem in a pack, without playing
    #[command(after_help = examples!("check my-caves", "check my-caves --explain", "check basic-game --with homebrew-counters --hook damage"))]
    Check(check::Check),
    /// Run a pack's tests/*.lua
    #[command(after_help = examples!("test my-caves", "test my-caves hide --watch"))]
    Test(test::Test),
    /// Turn another tool's map into a dungeon of a pack, or a bestiary into its monsters
    #[command(after_help = examples!("import tomb.json --into my-caves --name tomb", "import keep.tmx --into my-caves --map Rocks=wall --map 17=door", "import monsters.csv --into my-caves"))]
    Import(import::Import),
    /// Write a random dungeon into a pack, for that pack's rule set
    #[command(after_help = examples!("generate --into my-caves --name mine --theme mine --size small --seed 3"))]
    Generate(generate::Generate),
    /// Draw a dungeon's map as PNG, SVG or Universal VTT
    #[command(after_help = examples!("render my-caves -o players.png", "render my-caves -o referee.svg --referee --print", "render my-caves -o map.dd2vtt --scale 100"))]
    Render(render::Render),
    /// Write a pack's text into a PO file to translate, or bring that up to date
    #[command(after_help = examples!("translate my-caves --lang fr", "translate basic-game --lang fr --into my-french", "translate delvekit --lang fr --into my-french"))]
    Translate(crate::translate::Translate),
    /// Check a pack and zip it, to share
    #[command(after_help = examples!("pack my-caves", "pack my-caves -o caves.zip"))]
    Pack(share::Pack),
    /// Check a pack and add it to yours
    #[command(after_help = examples!("install my-caves-0.1.0.zip"))]
    Install(share::Install),
    /// Take an installed pack out, without deleting it
    #[command(after_help = examples!("uninstall my-caves"))]
    Uninstall(share::Uninstall),
    /// List the packs, and what each has to play
    #[command(after_help = examples!("list", "list --mods downloads"))]
    List,
    /// Copy a save, bringing it up to the installed versions of its packs
    #[command(after_help = examples!("migrate game.json", "migrate game.json -o newer.json"))]
    Migrate(migrate::Migrate),
    /// Play a save's log again, and fail at the first step that differs
    #[command(after_help = examples!("replay game.json"))]
    Replay(replay::Replay),
    /// Roll dice
    #[command(after_help = examples!("roll 2d6+1", "roll 4d6kh3 -n 6"))]
    Roll(dice::Roll),
    /// Give the exact chance of each total of some dice
    #[command(after_help = examples!("odds 3d6", "odds 2d20kh1+5 --json", "odds '6d10>=8'"))]
    Odds(dice::Expression),
    /// Print a page of the reference, as Markdown
    #[command(after_help = examples!("reference lua", "reference formats basic-game"))]
    Reference(reference::Reference),
    /// Print a script that completes these commands in your shell
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/delvekit", "completions fish | source"))]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}
