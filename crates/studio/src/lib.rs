//! What a user can do beyond watching: editing, advice, lessons and storage.

pub mod charts;
pub mod editor;
pub mod lesson;
pub mod lint;
mod sharing;
mod words;
pub mod workbench;

pub use sharing::link_fragment;
pub use words::{english, words};
