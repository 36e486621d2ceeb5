//! A scratch folder to run the program in, and a conversation with `play --json`.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

pub const MANIFEST: &str = "id: crypt\nversion: 1.0.0\napi: 1\nrequires: { basic-game: ^1 }\n";
pub const DUEL: &str = "\
map: |
  #####
  #...#
  #####
party: [{ is: basic-game:regdar, at: [1, 1] }]
things: [{ id: foe, is: ghoul, at: [2, 1] }]
victory: all-defeated
";
pub const GHOUL: &str = "monsters:\n  ghoul:\n    extends: basic-game:goblin-warrior\n    name: Ghoul\n    hp: 40\n";

pub fn project(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).display().to_string()
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let (picture, mut bytes) = (image::RgbImage::from_pixel(width, height, [90, 60, 30].into()), Vec::new());
    picture.write_to(&mut std::io::Cursor::new(&mut bytes), image::ImageFormat::Png).unwrap();
    bytes
}

pub struct TestDir(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The status is -1 if a signal ended it.
    fn of(mut child: Child, typed: &str) -> Ran {
        child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn last(&self) -> Value {
        self.lines().pop().unwrap()
    }

    #[track_caller]
    pub fn ok(self) -> Ran {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn fails_with(&self, words: &[&str]) {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, 1, "{all}");
        words.iter().for_each(|word| assert!(all.contains(word), "no `{word}` in:\n{all}"));
    }
}

impl TestDir {
    pub fn new() -> TestDir {
        TestDir(tempfile::tempdir().unwrap())
    }

    /// With the pack `crypt`, whose one dungeon is a duel.
    pub fn with_crypt() -> TestDir {
        let dir = TestDir::new();
        dir.write("crypt/pack.yaml", MANIFEST);
        dir.write("crypt/content/monsters.yaml", GHOUL);
        dir.write("crypt/dungeons/duel.yaml", DUEL);
        dir
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn spawn(&self, arguments: &[&str]) -> Child {
        self.start(Command::new(env!("CARGO_BIN_EXE_delvekit")), arguments)
    }

    /// After some commands of the shell, such as `ulimit`.
    #[cfg(unix)]
    pub fn run_under(&self, limits: &str, arguments: &[&str]) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{limits}; exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_delvekit")]);
        Ran::of(self.start(shell, arguments), "")
    }

    fn start(&self, mut command: Command, arguments: &[&str]) -> Child {
        command.args(arguments).current_dir(self.0.path()).env("DELVEKIT_HOME", self.path("home"));
        command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.type_into(arguments, "")
    }

    pub fn type_into(&self, arguments: &[&str], typed: &str) -> Ran {
        Ran::of(self.spawn(arguments), typed)
    }

    /// Starts `play --json`, and reads up to the first decision.
    pub fn play(&self, arguments: &[&str]) -> Talk {
        let mut child = self.spawn(&[&["play", "--json"], arguments].concat());
        let (sender, lines) = mpsc::channel();
        let out = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || out.lines().try_for_each(|line| sender.send(line.unwrap())));
        let mut talk = Talk { input: child.stdin.take().unwrap(), child, lines, decision: Value::Null };
        talk.until_decision();
        talk
    }
}

pub struct Talk {
    child: Child,
    input: ChildStdin,
    lines: mpsc::Receiver<String>,
    /// The open decision, or the end.
    pub decision: Value,
}

impl Talk {
    /// The wait only keeps a broken program from hanging the tests.
    pub fn next(&mut self) -> Value {
        serde_json::from_str(&self.lines.recv_timeout(Duration::from_secs(120)).unwrap()).unwrap()
    }

    /// Gives the lines that come before it.
    pub fn until_decision(&mut self) -> Vec<Value> {
        let mut before = Vec::new();
        loop {
            let line = self.next();
            if line["type"] == "decision" || line["type"] == "end" {
                self.decision = line;
                return before;
            }
            before.push(line);
        }
    }

    pub fn send(&mut self, line: impl std::fmt::Display) {
        writeln!(self.input, "{line}").unwrap();
    }

    pub fn ask(&mut self, line: impl std::fmt::Display) -> Vec<Value> {
        self.send(line);
        self.until_decision()
    }

    /// Takes the first option whose id starts so.
    pub fn choose(&mut self, start: &str) -> Vec<Value> {
        let mut ids = self.decision["options"].as_array().unwrap().iter().map(|option| option["id"].as_str().unwrap());
        let id = ids.find(|id| id.starts_with(start)).unwrap_or_else(|| panic!("no `{start}` in {}", self.decision));
        self.ask(json!({ "choose": id }))
    }

    pub fn state(&mut self) -> Value {
        self.send(json!({ "inspect": true }));
        self.next()
    }

    pub fn thing(&mut self, id: &str) -> Value {
        self.state()["things"].as_array().unwrap().iter().find(|thing| thing["id"] == id).unwrap().clone()
    }

    pub fn save(&mut self, path: &str) {
        self.send(json!({ "save": path }));
        assert_eq!(self.next(), json!({ "type": "saved" }));
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
