//! A host on a thread of its own, and a guest's end of a socket.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;
use std::time::Duration;

use delvekit_game::game::{Adventure, Game, Request};
use delvekit_game::pack::Library;
use delvekit_game::rules::Seats;
use delvekit_server::{Host, Links, Place};
use delvekit_table::Table;
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// It only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// Cam goes first, and the foe cannot hit.
pub const PAIR: &str = "\
map: |
  .....
  .....
party: [{ is: basic-game:cam, at: [0, 0] }, { is: basic-game:regdar, at: [0, 1] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [1, 0], hp: 30, attack: -30 }]
victory: all-defeated
";

type Errand = Box<dyn FnOnce(&mut Host, &mut Table) + Send>;

enum Input {
    Woken,
    Errand(Errand),
    Stop,
}

pub struct Served {
    inputs: mpsc::Sender<Input>,
    pub address: SocketAddr,
    pub links: Links,
}

#[derive(Default)]
pub struct Setup {
    pub seats: Seats,
    pub seed: u64,
    pub public_url: Option<&'static str>,
}

impl Served {
    pub fn room(dungeon: &str, script: &str) -> Served {
        Served::files(&[("dungeons/room.yaml", dungeon.as_bytes()), ("init.lua", script.as_bytes())], Setup::default())
    }

    /// The pack `own`, on top of the Basic Game.
    pub fn files(files: &[(&str, &[u8])], setup: Setup) -> Served {
        let folder = tempfile::tempdir().unwrap();
        let manifest = ("pack.yaml", &b"id: own\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n"[..]);
        for (path, bytes) in files.iter().chain([&manifest]) {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        let library = Library::new(delvekit_mods::FILES).folder(folder.path());
        Served::start(&library, "own:room", setup, Some(folder))
    }

    pub fn shipped(target: &str) -> Served {
        Served::start(&Library::new(delvekit_mods::FILES), target, Setup::default(), None)
    }

    fn start(library: &Library, target: &str, setup: Setup, folder: Option<tempfile::TempDir>) -> Served {
        let adventure = Adventure::load(library, &Request::new(target)).unwrap_or_else(|problems| panic!("{problems}"));
        let ((inputs, to_do), (opened, has_opened)) = (mpsc::channel(), mpsc::channel());
        let waker = inputs.clone();
        let run = move || {
            let _folder = folder;
            let mut table = Table::new(Game::start(&adventure, setup.seed, setup.seats).unwrap());
            let (place, url) =
                (Place::Exactly(([127, 0, 0, 1], 0).into()), setup.public_url.map(|it| it.parse().unwrap()));
            let mut host = Host::open(&mut table, &place, url, None, move || drop(waker.send(Input::Woken))).unwrap();
            opened.send((host.address(), host.links(&table))).unwrap();
            loop {
                while host.serve(&mut table, true, &mut |_| Ok(())) {}
                match to_do.recv().unwrap() {
                    Input::Woken => {}
                    Input::Errand(errand) => errand(&mut host, &mut table),
                    Input::Stop => return,
                }
            }
        };
        std::thread::Builder::new().stack_size(16 << 20).spawn(run).unwrap();
        let (address, links) = has_opened.recv().unwrap();
        Served { inputs, address, links }
    }

    /// Does something as the host, once the table has nothing left to play.
    pub fn with<T: Send + 'static>(&self, errand: impl FnOnce(&mut Host, &mut Table) -> T + Send + 'static) -> T {
        let (done, result) = mpsc::channel();
        let errand = move |host: &mut Host, table: &mut Table| done.send(errand(host, table)).unwrap();
        self.inputs.send(Input::Errand(Box::new(errand))).unwrap();
        result.recv().unwrap()
    }

    pub fn hash(&self) -> String {
        self.with(|_, table| table.game().hash())
    }

    pub fn open(&self, path: &str, headers: &[(&'static str, &str)]) -> Option<WebSocket<TcpStream>> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        Some(tungstenite::client(request, self.stream()).ok()?.0)
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub fn stranger(&self) -> Guest<'_> {
        Guest { served: self, socket: self.open("/socket", &[]).unwrap(), joined: Value::Null }
    }

    /// With `updates`, it is told what the page is.
    pub fn join(&self, link: &str, name: &str, updates: bool) -> Guest<'_> {
        let mut guest = self.stranger();
        guest.send(&json!({ "join": { "secret": link.rsplit('#').next(), "name": name, "updates": updates } }));
        guest.joined = guest.next().unwrap();
        guest
    }

    pub fn player(&self, name: &str, hero: &str) -> Guest<'_> {
        let mut guest = self.join(&self.links.players, name, false);
        assert_eq!(kinds(&guest.ask(&json!({ "claim": hero })))[0], "claimed");
        guest
    }

    /// The status, the headers in lower case, and the body.
    pub fn get(&self, path: &str, headers: &str) -> (u16, String, Vec<u8>) {
        let (mut stream, mut bytes) = (self.stream(), Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n{headers}\r\n", self.address).unwrap();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes.split_off(bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(bytes).unwrap().to_lowercase();
        (head[9..12].parse().unwrap(), head, body)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.inputs.send(Input::Stop).ok();
    }
}

pub struct Guest<'a> {
    served: &'a Served,
    pub socket: WebSocket<TcpStream>,
    /// The answer to its first message.
    pub joined: Value,
}

impl Guest<'_> {
    pub fn secret(&self) -> &str {
        self.joined["secret"].as_str().unwrap()
    }

    pub fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// None once the socket has closed.
    pub fn next(&mut self) -> Option<Value> {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("nothing came")
                }
                Ok(Message::Close(_)) | Err(_) => return None,
                Ok(_) => {}
            }
        }
    }

    /// All that comes until the socket closes.
    pub fn rest(&mut self) -> Vec<Value> {
        std::iter::from_fn(|| self.next()).collect()
    }

    /// All that it has been sent, once the table has nothing left to play.
    pub fn news(&mut self) -> Vec<Value> {
        let mut all = Vec::new();
        for _ in 0..2 {
            self.send(&json!({ "ping": true }));
            all.extend(std::iter::from_fn(|| self.next().filter(|message| message["type"] != "pong")));
            self.served.with(|_, _| ());
        }
        all
    }

    /// What comes of a message. Anything from before it is dropped.
    pub fn ask(&mut self, message: &Value) -> Vec<Value> {
        self.news();
        self.tell(message)
    }

    /// The same, with nothing dropped.
    pub fn tell(&mut self, message: &Value) -> Vec<Value> {
        self.send(message);
        self.news()
    }

    /// Why a message is refused. It has changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, message: &Value) -> String {
        let before = self.served.hash();
        let told = self.ask(message);
        assert_eq!(self.served.hash(), before, "{message}");
        last(&told, "error")["message"].as_str().unwrap().to_owned()
    }

    pub fn fetch(&self, name: &str) -> Option<Vec<u8>> {
        let (status, _, body) =
            self.served.get(&format!("/file?name={name}"), &format!("Delvekit-Secret: {}\r\n", self.secret()));
        (status == 200).then_some(body)
    }
}

pub fn kinds(messages: &[Value]) -> Vec<&str> {
    messages.iter().map(|message| message["type"].as_str().unwrap()).collect()
}

#[track_caller]
pub fn last<'a>(messages: &'a [Value], kind: &str) -> &'a Value {
    let Some(found) = messages.iter().rfind(|message| message["type"] == kind) else {
        panic!("no {kind} in {messages:?}")
    };
    found
}

/// Every text under one of some keys, however deep.
pub fn texts_under(value: &Value, keys: &[&str]) -> Vec<String> {
    match value {
        Value::Array(all) => all.iter().flat_map(|one| texts_under(one, keys)).collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, inner)| match inner.as_str().filter(|_| keys.contains(&key.as_str())) {
                Some(text) => vec![text.to_owned()],
                None => texts_under(inner, keys),
            })
            .collect(),
        _ => Vec::new(),
    }
}
