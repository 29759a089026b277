//! The page and the management API.

mod page;

use axum::Router;
use tokio::net::TcpListener;

use super::shared::Handle;
pub(super) use page::Page;

pub(super) async fn serve(listener: TcpListener, handle: Handle, page: Page) {
    let version =
        move || async move { handle.with(|server| server.broker().version().name()).await };
    let router = Router::new().route("/version", axum::routing::get(version));
    axum::serve(listener, router.fallback(page.routes())).await.ok();
}
