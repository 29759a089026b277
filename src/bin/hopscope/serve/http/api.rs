//! Carries the requests of the management API and of the live page to the server.

use std::net::SocketAddr;

use axum::body::Bytes;
use axum::extract::{ConnectInfo, DefaultBodyLimit, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Json, Router};
use hopscope_server::{ApiRequest, ApiResponse, limits};

use super::super::shared::Handle;
use super::guard::{API_PREFIX, credentials, is_local, text};

const JSON: &str = "application/json";

pub(super) fn router(handle: Handle) -> Router {
    let manage = any(manage).layer(DefaultBodyLimit::max(limits::API_BODY_BYTES));
    Router::new()
        .route(API_PREFIX, manage.clone())
        .route(&format!("{API_PREFIX}{{*path}}"), manage)
        .route("/live", post(poll).layer(DefaultBodyLimit::max(limits::POLL_BYTES)))
        .with_state(handle)
}

async fn manage(
    State(handle): State<Handle>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path = uri.path_and_query().and_then(|it| it.as_str().strip_prefix(API_PREFIX));
    let request = ApiRequest {
        method: method.to_string(),
        path: path.unwrap_or_default().into(),
        credentials: credentials(&headers),
        is_local: is_local(peer),
        reason: text(&headers, "x-reason").map(String::from),
        body: body.into(),
    };
    let ApiResponse { status, body, location } = handle.with(move |it| it.manage(&request)).await;
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let location = AppendHeaders(location.map(|location| (header::LOCATION, location)));
    let body = body.map_or_else(Response::default, |body| Json(body).into_response());
    (status, location, [(header::CACHE_CONTROL, "no-store")], body).into_response()
}

/// A form on another site cannot send this type, and a script there may not without asking first.
async fn poll(State(handle): State<Handle>, headers: HeaderMap, body: Bytes) -> Response {
    if text(&headers, "content-type").and_then(|it| it.split(';').next()) != Some(JSON) {
        return StatusCode::UNSUPPORTED_MEDIA_TYPE.into_response();
    }
    match handle.with(move |server| server.answer_poll(&body)).await {
        Some(answer) => ([(header::CONTENT_TYPE, JSON)], answer).into_response(),
        None => StatusCode::BAD_REQUEST.into_response(),
    }
}
