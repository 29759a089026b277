//! Scenarios and their runs: clients, the journal, time travel, links and expectations.
//!
//! This crate puts clients and a virtual clock around [`hopscope_broker`]. It draws nothing and
//! words nothing: its errors are values, which a front end translates.
//!
//! | module | job | start at |
//! | --- | --- | --- |
//! | [`scenario`] | The file: reading, checking and writing it | [`scenario::Scenario`] |
//! | [`sim`] | One run, which only goes forward | [`sim::Sim`] |
//! | [`display`] | What is on screen, built from a run's events | [`display::DisplayState`] |
//! | [`timeline`] | A run that can be rewound, and that outside clients can join | [`timeline::Timeline`], [`timeline::LiveRun`] |
//! | [`link`] | A run or a lesson in a URL | [`link::Link`] |
//! | [`examples`] | The gallery's scenarios | [`examples::EXAMPLES`] |
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use hopscope_engine::scenario::Scenario;
//! use hopscope_engine::sim::{Ending, Sim};
//!
//! let text = "
//!     queue = [{ name = 'jobs' }]
//!     producer = [{ name = 'web', send = [{ key = 'jobs', count = 3 }] }]
//!     consumer = [{ name = 'worker', queue = 'jobs', work = '2s' }]";
//! let mut sim = Sim::new(Scenario::read(text).unwrap().into());
//! assert_eq!(sim.run(None, |_event| ControlFlow::Continue(())), Ending::Quiet);
//! assert_eq!(sim.totals().consumers["worker"].done, 3);
//! assert_eq!(sim.totals().time_ms, 6000);
//! ```

#[macro_use]
extern crate hopscope_derive;

pub mod display;
pub mod examples;
pub mod link;
pub mod scenario;
pub mod sim;
pub mod story;

pub mod timeline;
