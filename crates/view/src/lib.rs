//! What a run looks like and how it is told: layout, motion, pictures and sentences.

pub mod explain;
pub mod scene;
