//! The engine behind `<hopscope-sim>` and the JS API. The element itself is in `element/`.
//!
//! The feature `widget` alone makes the lean build, which plays valid scenarios and nothing else.
//! It links the broker, engine and view crates only.
//! For all other work the element loads the page's build, which has the same engine and more.

#[cfg(feature = "widget")]
mod engine;

#[cfg(feature = "widget")]
pub use engine::Engine;
