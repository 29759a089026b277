//! Keeps other web pages in the user's browser, and strangers on the network, away from every route.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use hopscope_server::Credentials;

use super::super::shared::Handle;

pub(super) const API_PREFIX: &str = "/api/";
/// No other page may frame an answer, load it as a script or a picture, or keep a handle on its window.
const ISOLATION: [(&str, &str); 4] = [
    ("x-frame-options", "DENY"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
];

#[derive(Clone)]
pub(super) struct Guard {
    pub handle: Handle,
    /// True if the server listens on a loopback address only.
    pub is_loopback: bool,
    pub has_password: bool,
}

pub(super) async fn guard(
    State(guard): State<Guard>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (headers, path) = (request.headers(), request.uri().path());
    let is_api = path.starts_with(API_PREFIX);
    let is_page = request.method() == Method::GET && !is_api;
    let mut response = if !guard.is_own_host(headers) {
        (StatusCode::FORBIDDEN, "Hopscope answers only to localhost.\n").into_response()
    } else if is_from_elsewhere(headers) && !(is_page && is_followed_link(headers)) {
        (StatusCode::FORBIDDEN, "Hopscope takes no requests from other sites.\n").into_response()
    } else if guard.has_password && !guard.admits(credentials(headers), peer, is_api).await {
        let body = "Log in as guest, with the server's password.\n";
        (StatusCode::UNAUTHORIZED, body).into_response()
    } else {
        next.run(request).await
    };
    if response.status() == StatusCode::UNAUTHORIZED {
        let challenge = HeaderValue::from_static(r#"Basic realm="Hopscope""#);
        response.headers_mut().insert(header::WWW_AUTHENTICATE, challenge);
    }
    for (name, value) in ISOLATION {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

impl Guard {
    /// A site can point its own name at 127.0.0.1, and so make the server its own origin. Beyond
    /// loopback the server cannot know its names, but there the password keeps such a site out.
    fn is_own_host(&self, headers: &HeaderMap) -> bool {
        let Some(Ok(authority)) = text(headers, "host").map(str::parse::<Authority>) else {
            return false;
        };
        let host = authority.host().trim_matches(['[', ']']);
        !self.is_loopback
            || host.eq_ignore_ascii_case("localhost")
            || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
    }

    /// The page shows and controls everything, so it needs an administrator. The API goes by tags.
    async fn admits(
        &self,
        credentials: Option<Credentials>,
        peer: SocketAddr,
        is_api: bool,
    ) -> bool {
        let Some(Credentials { user, password }) = credentials else { return false };
        self.handle
            .with(move |server| {
                server.accounts.check(&user, &password, is_local(peer))
                    && (is_api || server.accounts.is_administrator(&user))
            })
            .await
    }
}

/// True if a browser says that another origin has caused the request. Another port is one too.
fn is_from_elsewhere(headers: &HeaderMap) -> bool {
    let is_own = |origin: &HeaderValue| {
        let origin = origin.to_str().ok().and_then(|it| it.split_once("://"));
        origin.is_some_and(|(_, authority)| Some(authority) == text(headers, "host"))
    };
    headers.get(header::ORIGIN).is_some_and(|origin| !is_own(origin))
        || headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none")
}

/// True if the answer is to fill a tab, as opposed to a frame.
fn is_followed_link(headers: &HeaderMap) -> bool {
    text(headers, "sec-fetch-mode") == Some("navigate")
        && text(headers, "sec-fetch-dest") == Some("document")
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub(super) fn credentials(headers: &HeaderMap) -> Option<Credentials> {
    Credentials::of_header(text(headers, "authorization")?)
}

pub(super) fn is_local(peer: SocketAddr) -> bool {
    peer.ip().to_canonical().is_loopback()
}
