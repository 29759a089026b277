//! What a user can do beyond watching: editing, advice, lessons and storage.

pub mod editor;
pub mod lesson;
pub mod lint;
pub mod picture;
pub mod workbench;

const IS_LEAN_WIDGET: bool = false;
