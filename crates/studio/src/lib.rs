//! What a user can do beyond watching: editing, advice, sweeps, lessons, teaching and storage.
//!
//! [`session::Session::apply`] is the one way in for the page.

mod body;
pub mod charts;
pub mod counts;
pub mod editor;
mod error;
mod file_kind;
pub mod into_code;
pub mod job;
pub mod lesson;
pub mod lint;
mod memo;
pub mod programs;
pub mod project;
mod renames;
pub mod search;
pub mod session;
mod sharing;
mod stable_hash;
pub mod storage;
pub mod sweep;
pub mod teaching;
mod words;

pub use body::{BodyKind, BodyLayout};
pub use error::OpenFileError;
pub use file_kind::FileKind;
pub use memo::Same;
pub use sharing::link_fragment;
pub use words::{english, words};
