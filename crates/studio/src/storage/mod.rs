//! What is kept in the browser's storage: the user's drawings, courses, and progress in lessons.

mod autosave;
mod courses;
mod progress;
mod store;

pub use autosave::{Autosave, Saved, Slot};
pub(crate) use courses::CourseStore;
pub use progress::{Attempt, ProgressStore};
pub use store::{BufferedStore, Store};
pub(crate) use store::{NoStore, SharedStore};
