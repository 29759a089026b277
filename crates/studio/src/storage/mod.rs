//! What is kept in the browser's storage: the user's drawings, and progress in the course.

mod autosave;
mod progress;
mod store;

pub use autosave::{Autosave, Saved, Slot};
pub use progress::{Attempt, ProgressStore};
pub use store::{BufferedStore, Store};
pub(crate) use store::{NoStore, SharedStore};
