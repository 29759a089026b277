//! Hopscope's broker for real clients, without I/O.
//!
//! A [`Server`] puts any number of AMQP connections on one run. Its caller owns the sockets and the
//! clock, and passes bytes in and out. Each method goes into a [`History`], from which a page replays
//! the run.
//!
//! | to | call |
//! | --- | --- |
//! | Let real time pass | [`Server::advance`], before other calls and by [`Server::next_wakeup`] |
//! | Take a socket | [`Server::accept`], and in the end [`Server::disconnect`] |
//! | Pass on what it has read | [`Server::receive`], while [`Server::state`] is [`SocketState::Open`] |
//! | Get what it must write | [`Server::write_output`] |
//! | Learn which sockets to look at | [`Server::take_changed`] |
//! | Answer the live page | [`Server::answer_poll`] |
//! | Answer the management API | [`Server::manage`] |
//! | Learn what to tell the user | [`Server::take_notices`] |
//!
//! Bytes come in through `requests.rs`, and frames go out through `frames.rs`.

mod accounts;
mod clock;
mod frames;
mod heartbeats;
mod hint;
mod history;
mod hold;
pub mod limits;
mod management;
mod memory;
mod names;
mod notice;
mod operator;
mod origins;
mod page;
mod requests;
mod server;
mod socket;
mod sockets;
mod summary;

pub use accounts::Accounts;
pub use history::History;
pub use management::{ApiRequest, ApiResponse, Credentials};
pub use notice::Notice;
pub use server::{Options, Server};
pub use socket::{ClientInfo, SocketId, SocketState};
