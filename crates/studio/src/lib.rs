//! What a user can do beyond watching: editing, advice, lessons and storage.
//!
//! [`session::Session::apply`] is the one way in for the page.

mod cache;
pub mod charts;
pub mod editor;
mod error;
pub mod job;
pub mod lesson;
pub mod lint;
pub mod project;
pub mod session;
mod sharing;
pub mod storage;
mod words;

pub use cache::Same;
pub use error::OpenFileError;
pub use sharing::link_fragment;
pub use words::{english, words};
