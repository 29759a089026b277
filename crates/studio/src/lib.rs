//! What a user can do beyond watching: editing, advice, lessons and storage.

pub mod charts;
pub mod editor;
mod error;
pub mod job;
pub mod lesson;
pub mod lint;
pub mod project;
mod sharing;
pub mod storage;
mod words;

pub use error::OpenFileError;
pub use sharing::link_fragment;
pub use words::{english, words};
