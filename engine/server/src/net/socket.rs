//! One guest's WebSocket, and the limits on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use delvekit_game::limits::{BACKLOG_BYTES, JOINING_TIME, MESSAGE_BYTES, MESSAGE_RATE, SILENCE, UNJOINED};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Incoming, Shared, SocketId};
use crate::allowance::Allowance;

/// How long a socket that is being closed has, to take its last messages.
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub enum Outgoing {
    Text(Utf8Bytes),
    /// Its last message has been dealt with, so the next may come.
    Heard {
        was_a_choice: bool,
    },
    Joined,
    HangUp,
}

impl Outgoing {
    pub fn text(message: &Value) -> Outgoing {
        Outgoing::Text(message.to_string().into())
    }
}

/// The game's end of a socket. Dropping it closes the socket.
pub struct Line {
    outgoing: mpsc::UnboundedSender<Outgoing>,
    /// Bytes that have yet to be written.
    backlog: Arc<AtomicUsize>,
    _held: oneshot::Sender<()>,
}

fn refusal(cause: &str, message: &str) -> Value {
    json!({ "type": "error", "cause": cause, "message": message })
}

impl Line {
    /// It never waits. Gives false if the line is now to be dropped.
    pub fn send(&self, outgoing: Outgoing) -> bool {
        let is_too_slow = self.backlog.load(Ordering::Relaxed) > BACKLOG_BYTES;
        let outgoing = match outgoing {
            Outgoing::HangUp => return false,
            _ if is_too_slow => {
                Outgoing::text(&refusal("slow", "This connection has fallen too far behind. Join again"))
            }
            other => other,
        };
        if let Outgoing::Text(text) = &outgoing {
            self.backlog.fetch_add(text.len(), Ordering::Relaxed);
        }
        self.outgoing.send(outgoing).is_ok() && !is_too_slow
    }
}

pub async fn serve(mut socket: WebSocket, shared: Arc<Shared>) {
    let id = shared.sockets.fetch_add(1, Ordering::Relaxed);
    let ((outgoing, to_send), (held, let_go)) = (mpsc::unbounded_channel(), oneshot::channel());
    let backlog = Arc::new(AtomicUsize::new(0));
    shared.pass_in(Incoming::Opened(id, Line { outgoing, backlog: backlog.clone(), _held: held }));
    let is_overdue = async {
        let_go.await.ok();
        sleep(FAREWELL).await;
    };
    let last_word = tokio::select! {
        last_word = converse(&mut socket, &shared, id, to_send, &backlog) => last_word,
        () = is_overdue => None,
    };
    shared.pass_in(Incoming::Closed(id));
    let close = async {
        if let Some(message) = last_word {
            socket.send(Message::text(message.to_string())).await.ok()?;
        }
        socket.send(Message::Close(None)).await.ok()?;
        // To close with its messages unread would have the system throw ours away.
        while let Some(message) = socket.recv().await {
            if matches!(message, Ok(Message::Close(_))) {
                return None;
            }
        }
        std::future::pending::<Option<()>>().await
    };
    tokio::select! {
        _ = tokio::time::timeout(FAREWELL, close) => {}
        _ = shared.leaving.step_up(UNJOINED) => {}
    }
}

/// Gives the refusal that it ends with, if it does.
async fn converse(
    socket: &mut WebSocket,
    shared: &Shared,
    id: SocketId,
    mut to_send: mpsc::UnboundedReceiver<Outgoing>,
    backlog: &AtomicUsize,
) -> Option<Value> {
    let too_long = || refusal("size", &format!("A message has at most {} KB", MESSAGE_BYTES >> 10));
    let mut allowance = Allowance::new(MESSAGE_RATE, 3 * MESSAGE_RATE);
    let mut pushed_off = shared.unjoined.step_up(UNJOINED);
    let (opened, mut last_heard) = (Instant::now(), Instant::now());
    let mut pings = tokio::time::interval_at(opened + SILENCE / 3, SILENCE / 3);
    let (mut has_joined, mut is_listening) = (false, true);
    loop {
        let reply = tokio::select! {
            biased;
            outgoing = to_send.recv() => match outgoing? {
                Outgoing::Text(text) => {
                    backlog.fetch_sub(text.len(), Ordering::Relaxed);
                    Message::Text(text)
                }
                Outgoing::Heard { was_a_choice } => {
                    (is_listening, last_heard) = (true, Instant::now());
                    if was_a_choice {
                        allowance.refund();
                    }
                    continue;
                }
                Outgoing::Joined => {
                    has_joined = true;
                    pushed_off.close();
                    continue;
                }
                Outgoing::HangUp => return None,
            },
            _ = &mut pushed_off, if !has_joined && is_listening => {
                return Some(refusal("busy", "Too many are waiting to join. Try again"));
            }
            () = sleep_until(opened + JOINING_TIME), if !has_joined && is_listening => {
                return Some(refusal("busy", &format!("A guest has {} seconds to join", JOINING_TIME.as_secs())));
            }
            message = socket.recv(), if is_listening => {
                last_heard = Instant::now();
                match message? {
                    Ok(Message::Close(_)) => return None,
                    Ok(_) if !allowance.spend() => {
                        return Some(refusal("rate", &format!("A guest may send {MESSAGE_RATE} messages a second")));
                    }
                    Ok(Message::Text(text)) if text.len() <= MESSAGE_BYTES => {
                        is_listening = false;
                        shared.pass_in(Incoming::Message(id, text.to_string()));
                        continue;
                    }
                    Ok(Message::Text(_)) | Err(_) => return Some(too_long()),
                    Ok(Message::Binary(_)) => return Some(refusal("unread", "A message is JSON, sent as text")),
                    Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                }
            }
            _ = pings.tick() => match is_listening && last_heard.elapsed() > SILENCE {
                true => return Some(refusal("silent", "This connection has been silent for too long. Join again")),
                false => Message::Ping(Default::default()),
            },
        };
        tokio::time::timeout(SILENCE, socket.send(reply)).await.ok()?.ok()?;
    }
}
