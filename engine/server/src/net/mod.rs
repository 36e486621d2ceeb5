//! The thread that listens. It knows nothing of the game: it passes messages in, and carries out what it is handed.

mod routes;
mod socket;
mod static_files;

use std::collections::VecDeque;
use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use delvekit_game::game::hosting::Hint;
use delvekit_game::limits::{FETCHING, JOINING_TIME};
use delvekit_game::problem::Problem;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::oneshot;

use crate::address::PublicUrl;
use crate::advising::Asking;
use crate::files::{Form, Job};
pub use socket::{Line, Outgoing};
pub use static_files::page_bytes;

/// How long one connection may go on fetching. A browser then opens another.
const FETCHING_TIME: Duration = Duration::from_secs(300);

/// Later sockets have greater ones.
pub type SocketId = u64;

pub enum Incoming {
    Opened(SocketId, Line),
    /// No other comes from that socket until this one has been heard.
    Message(SocketId, String),
    /// The expert has thought about a message that was put off.
    Advised(Asking, Option<Hint>),
    Closed(SocketId),
    Words {
        wanted: String,
        reply: oneshot::Sender<axum::body::Bytes>,
    },
    File {
        secret: String,
        name: String,
        form: Form,
        reply: oneshot::Sender<Option<Job>>,
    },
}

/// Connections that have shown no secret yet. The oldest makes way, so that strangers cannot keep a guest out.
#[derive(Default)]
struct Doorstep(Mutex<VecDeque<oneshot::Sender<()>>>);

impl Doorstep {
    /// What it gives is woken when that connection has to make way. Dropping it leaves the doorstep.
    fn step_up(&self, room: usize) -> oneshot::Receiver<()> {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.retain(|place| !place.is_closed());
        if waiting.len() >= room {
            waiting.pop_front();
        }
        let (place, pushed_off) = oneshot::channel();
        waiting.push_back(place);
        pushed_off
    }
}

struct Shared {
    inbox: mpsc::Sender<Incoming>,
    wake: Box<dyn Fn() + Send + Sync>,
    public_url: Option<PublicUrl>,
    sockets: AtomicU64,
    unjoined: Doorstep,
    /// Sockets that are being closed.
    leaving: Doorstep,
}

impl Shared {
    fn pass_in(&self, incoming: Incoming) {
        self.inbox.send(incoming).ok();
        (self.wake)();
    }
}

/// Dropping it stops the listening, and waits until the port is free.
pub struct Net {
    pub address: SocketAddr,
    shared: Arc<Shared>,
    running: Option<(oneshot::Sender<()>, std::thread::JoinHandle<()>)>,
}

impl Net {
    /// For another thread to reach the host's loop by.
    pub fn door(&self) -> impl Fn(Incoming) + Send + use<> {
        let shared = self.shared.clone();
        move |incoming| shared.pass_in(incoming)
    }

    /// At the first of the addresses that can be had.
    pub fn listen(
        addresses: &[SocketAddr],
        public_url: Option<PublicUrl>,
        wake: Box<dyn Fn() + Send + Sync>,
    ) -> Result<(Net, mpsc::Receiver<Incoming>), Box<Problem>> {
        let (inbox, incoming) = mpsc::channel();
        let shared = Arc::new(Shared {
            inbox,
            wake,
            public_url,
            sockets: 0.into(),
            unjoined: Doorstep::default(),
            leaving: Doorstep::default(),
        });
        let start = || -> std::io::Result<Net> {
            let listener = TcpListener::bind(addresses)?;
            listener.set_nonblocking(true)?;
            let address = listener.local_addr()?;
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(2).build()?;
            let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
            let (stop, stopped) = oneshot::channel();
            let for_the_door = shared.clone();
            let thread = std::thread::Builder::new().name("sockets".into()).spawn(move || {
                runtime.block_on(async {
                    tokio::select! {
                        () = accept(listener, shared) => {}
                        _ = stopped => {}
                    }
                });
                runtime.shutdown_background();
            })?;
            Ok(Net { address, shared: for_the_door, running: Some((stop, thread)) })
        };
        let fail = |error| {
            let wanted = addresses.first().map(SocketAddr::to_string).unwrap_or_default();
            Problem::new(format!("cannot listen on {wanted}: {error}"))
        };
        Ok((start().map_err(fail)?, incoming))
    }
}

impl Drop for Net {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

async fn accept(listener: tokio::net::TcpListener, shared: Arc<Shared>) {
    let (service, fetching) = (TowerToHyperService::new(routes::router(shared)), Doorstep::default());
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The system is short of something, most likely files.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        stream.set_nodelay(true).ok();
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(JOINING_TIME).max_buf_size(1 << 16);
        let served = http.serve_connection(TokioIo::new(stream), service.clone()).with_upgrades();
        let pushed_off = fetching.step_up(FETCHING);
        tokio::spawn(async move {
            tokio::select! {
                _ = tokio::time::timeout(FETCHING_TIME, served) => {}
                _ = pushed_off => {}
            }
        });
    }
}
