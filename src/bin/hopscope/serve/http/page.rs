//! Serves the files of the site: those inside the binary, or those of a folder.

use std::path::{Path, PathBuf};

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};

use crate::error::{CommandLineError, in_english};

const INDEX: &str = "index.html";
/// The policy of docs/programs.md. No other site may put the page in a frame, and so draw clicks.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob: \
    'sha256-hI1vQeJF6A8B4nmFH+zu76at1WMoIvoUIGpghYHqfKQ='; frame-ancestors 'none'";

/// Where the site's files are.
#[derive(Clone)]
pub(in crate::serve) enum Page {
    Folder(PathBuf),
    /// Only a build with the feature `page` has any.
    InBinary,
}

impl Page {
    /// The folder of `--page`, or else what the binary has.
    pub(in crate::serve) fn find(folder: Option<&Path>) -> Result<Page, CommandLineError> {
        match folder {
            None => Ok(Page::InBinary),
            Some(folder) if folder.join(INDEX).is_file() => Ok(Page::Folder(folder.into())),
            Some(folder) => Err(CommandLineError::NotAPage { path: folder.display().to_string() }),
        }
    }

    pub(in crate::serve) fn is_missing(&self) -> bool {
        matches!(self, Page::InBinary) && embedded(INDEX).is_none()
    }

    pub(super) fn routes<S: Clone + Send + Sync + 'static>(self) -> MethodRouter<S> {
        get(move |address: Uri| async move { self.answer(address.path()).await })
    }

    async fn answer(&self, path: &str) -> Response {
        let Some(file) = file_at(path) else { return StatusCode::NOT_FOUND.into_response() };
        if self.is_missing() {
            return (StatusCode::NOT_FOUND, in_english(&CommandLineError::NoPage)).into_response();
        }
        // The site's service worker would keep a copy, and show it when this server is gone or
        // RabbitMQ's management page has taken its port.
        let bytes = match &*file {
            "service-worker.js" => Some(Bytes::new()),
            INDEX => self.read(INDEX).await.map(opening_live_page),
            _ => self.read(&file).await,
        };
        if let Some(bytes) = bytes {
            let headers = [
                (CONTENT_TYPE, content_type(&file)),
                (CONTENT_SECURITY_POLICY, POLICY),
                (CACHE_CONTROL, "no-cache"),
            ];
            (headers, bytes).into_response()
        } else if self.read(&format!("{file}/{INDEX}")).await.is_some() {
            Redirect::temporary(&format!("/{file}/")).into_response()
        } else {
            StatusCode::NOT_FOUND.into_response()
        }
    }

    async fn read(&self, file: &str) -> Option<Bytes> {
        let Page::Folder(folder) = self else { return embedded(file) };
        let path = folder.join(file);
        // The broker runs on this thread, and must not wait for a disk.
        tokio::task::spawn_blocking(|| std::fs::read(path)).await.ok()?.ok().map(Bytes::from)
    }
}

/// Cargo builds this again when one of the files changes. A file that is added changes another,
/// as `service-worker.js` lists them all.
#[cfg(feature = "page")]
fn embedded(file: &str) -> Option<Bytes> {
    static SITE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/dist");
    SITE.get_file(file).map(|file| Bytes::from_static(file.contents()))
}

#[cfg(not(feature = "page"))]
fn embedded(_file: &str) -> Option<Bytes> {
    None
}

/// Tells `site/start.js` to open the live page at an address that names no page.
fn opening_live_page(index: Bytes) -> Bytes {
    String::from_utf8_lossy(&index).replacen("<html", "<html data-start=\"#/live\"", 1).into()
}

/// The file that a URL's path stands for. `None` for a hidden one, or one outside the site.
fn file_at(path: &str) -> Option<String> {
    let path = path.strip_prefix('/')?;
    let is_folder = path.is_empty() || path.ends_with('/');
    let file = format!("{path}{}", if is_folder { INDEX } else { "" });
    let is_plain = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it))
    };
    file.split('/').all(is_plain).then_some(file)
}

fn content_type(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("ftl" | "toml" | "ts" | "txt") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
