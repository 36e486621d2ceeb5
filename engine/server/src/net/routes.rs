//! What is served at each path, and to which pages.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Query, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use delvekit_game::limits::MESSAGE_BYTES;
use serde::Deserialize;
use tokio::sync::oneshot;
use url::{Host, Url};

use super::{Incoming, Shared, socket, static_files};
use crate::address::PublicUrl;
use crate::files::Form;

/// In a header, and not in the address, which proxies write in their logs.
const SECRET: &str = "delvekit-secret";

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub fn router(shared: Arc<Shared>) -> Router {
    let under = |folder: &str| {
        Router::new()
            .without_v07_checks()
            .route(folder, get(async || static_files::serve("index.html")))
            .route(&format!("{folder}page/{{name}}"), get(async |Path(name): Path<String>| static_files::serve(&name)))
            .route(&format!("{folder}socket"), get(upgrade))
            .route(&format!("{folder}file"), get(file))
            .route(&format!("{folder}words"), get(words))
    };
    let mut router = under("/");
    // A proxy may pass its sub-path on, or take it off.
    if let Some(folder) = shared.public_url.as_ref().map(|url| url.0.path().to_owned()).filter(|path| path != "/") {
        let bare = folder.trim_end_matches('/').to_owned();
        router = router.merge(under(&folder));
        if !["/socket", "/file", "/words"].contains(&&*bare) {
            router = router.route(&bare, get(async move || Redirect::permanent(&folder)));
        }
    }
    router.layer(middleware::from_fn_with_state(shared.clone(), guard)).with_state(shared)
}

/// Whether a browser's request comes from our own page. A site can point a name of its own at this machine, so a name is
/// ours only if no site could have it. A program sends no `Origin`.
fn is_our_own(headers: &HeaderMap, public_url: Option<&PublicUrl>) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(origin) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else { return false };
    let asked = headers.get(header::HOST).and_then(|host| Url::parse(&format!("http://{}", host.to_str().ok()?)).ok());
    let is_local = match origin.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".local"),
        other => other.is_some(),
    };
    public_url.is_some_and(|url| url.0.origin() == origin.origin())
        || is_local && asked.is_some_and(|asked| asked.origin() == origin.origin())
}

async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    // The page's own files hold nothing of the game.
    let is_public = request.uri().path().ends_with(".js");
    let mut response = match is_public || is_our_own(request.headers(), shared.public_url.as_ref()) {
        true => next.run(request).await,
        false => {
            let why =
                "Another site's page cannot use this host. Behind a proxy or a tunnel, start it with --public-url.\n";
            (StatusCode::FORBIDDEN, why).into_response()
        }
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn upgrade(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    // One that is only somewhat too long is read to its end, so that the refusal is sure to arrive.
    let longest = 16 * MESSAGE_BYTES;
    let upgrade =
        upgrade.max_message_size(longest).max_frame_size(longest).read_buffer_size(4 << 10).write_buffer_size(0);
    upgrade.on_upgrade(|socket| socket::serve(socket, shared))
}

#[derive(Deserialize)]
struct Wanted {
    name: String,
    #[serde(default)]
    form: Form,
}

/// A wrong secret, a file that is not this guest's to have, and one that is not there all get the same answer.
async fn file(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    Query(Wanted { name, form }): Query<Wanted>,
) -> Response {
    let fetch = async {
        let secret = headers.get(SECRET)?.to_str().ok()?.to_owned();
        let (reply, job) = oneshot::channel();
        shared.pass_in(Incoming::File { secret, name, form, reply });
        tokio::task::spawn_blocking(job.await.ok()??).await.ok()?
    };
    match fetch.await {
        Some((kind, bytes)) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

#[derive(Deserialize)]
struct Languages {
    #[serde(default)]
    lang: String,
}

async fn words(State(shared): State<Arc<Shared>>, Query(Languages { lang }): Query<Languages>) -> Response {
    let (reply, words) = oneshot::channel();
    shared.pass_in(Incoming::Words { wanted: lang, reply });
    match words.await {
        Ok(words) => ([(header::CONTENT_TYPE, "application/json")], words).into_response(),
        Err(_) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}
