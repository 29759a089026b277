//! Clients on a server in memory, with a clock that the test moves.

mod connections;
mod history;
mod hold;
mod limits;
mod network;
mod page;
mod summary;
