//! Scenarios and their runs: clients, the journal, time travel, links and expectations.

pub mod display;
pub mod examples;
pub mod link;
pub mod scenario;
pub mod sim;

pub mod timeline;
