//! The HTTP port: the page, its polls and the management API, all behind one guard.

mod api;
mod guard;
mod page;

use std::net::SocketAddr;

use axum::middleware::from_fn_with_state;
use tokio::net::TcpListener;

use super::shared::Handle;
use guard::{Guard, guard};
pub(super) use page::Page;

pub(super) async fn serve(listener: TcpListener, handle: Handle, page: Page) {
    let is_loopback = listener.local_addr().ok().is_none_or(|address| address.ip().is_loopback());
    let has_password = handle.with(|server| server.has_password()).await;
    let router = api::router(handle.clone())
        .fallback(page.routes())
        .layer(from_fn_with_state(Guard { handle, is_loopback, has_password }, guard));
    axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()).await.ok();
}
