//! The page and the management API.

use axum::Router;
use axum::routing::get;
use tokio::net::TcpListener;

use super::shared::Handle;

pub(super) async fn serve(listener: TcpListener, handle: Handle) {
    let version =
        move || async move { handle.with(|server| server.broker().version().name()).await };
    axum::serve(listener, Router::new().route("/", get(version))).await.ok();
}
