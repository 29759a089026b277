//! The part of RabbitMQ's management API that test set-ups use. `docs/serve.md` lists it.
//!
//! `routes.rs` leads from a path to its handler. Statuses, errors and fields are RabbitMQ's, as
//! `tests/conformance/management.json` has them. A field that the simulation cannot know is left out.

mod answer;
mod bindings;
mod connections;
mod context;
mod definitions;
mod exchanges;
mod fields;
mod lists;
mod messages;
mod node;
mod parameters;
mod permissions;
mod policies;
mod queues;
mod routes;
mod users;
mod vhosts;

pub use answer::ApiResponse;
pub(crate) use vhosts::Descriptions;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::Server;

/// A request to the management API.
#[derive(Clone, Debug, Default)]
pub struct ApiRequest {
    /// Such as `GET`.
    pub method: String,
    /// What follows `/api/`, with the query, and not yet decoded.
    pub path: String,
    pub credentials: Option<Credentials>,
    /// True if it comes from a loopback address.
    pub is_local: bool,
    /// The header `X-Reason`, which says why a connection is closed.
    pub reason: Option<String>,
    pub body: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Credentials {
    pub user: String,
    pub password: Vec<u8>,
}

impl Credentials {
    /// Reads an `Authorization` header of the scheme `Basic`.
    pub fn of_header(header: &str) -> Option<Credentials> {
        let (_, encoded) =
            header.split_once(' ').filter(|it| it.0.eq_ignore_ascii_case("basic"))?;
        let decoded = STANDARD.decode(encoded.trim()).ok()?;
        let colon = decoded.iter().position(|&byte| byte == b':')?;
        let user = str::from_utf8(&decoded[..colon]).ok()?.into();
        Some(Credentials { user, password: decoded[colon + 1..].to_vec() })
    }
}

impl Server {
    /// Answers a request to the management API.
    pub fn manage(&mut self, request: &ApiRequest) -> ApiResponse {
        routes::dispatch(self, request).unwrap_or_else(ApiResponse::from)
    }
}
