//! Shows a run: its layout, motion, pictures and sentences.
//!
//! Start with [`Viewer`], which plays a scenario. [`picture`] draws its present moment as SVG,
//! [`explain`] turns its events into sentences, and [`scene`] has the geometry under both.
//! This crate knows nothing of editing, advice, lessons or storage.

pub mod explain;
mod overview;
pub mod picture;
pub mod scene;
mod viewer;

pub use overview::{GroupCard, Overview};
pub use viewer::{
    Bodies, Drawing, EventFeed, Generation, MessageDraft, NewEvents, PlayState, Publication, Scope,
    SeekTarget, SendError, StoryCaption, Viewer, ViewerSetup,
};
