//! The panels around the diagram.

mod about;
mod form;
mod inspector;
mod live;
mod log;
mod send_bar;
mod transport;

pub use about::about;
pub use inspector::inspector;
pub use send_bar::send_bar;
pub use transport::transport;
