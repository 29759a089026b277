//! The native tests, in one program so that they link once.

mod architecture;
mod cli;
mod clients;
mod conformance;
mod definitions;
mod editing;
mod examples;
mod faults;
mod files;
mod forms;
mod invariants;
mod layout;
mod live_edits;
mod playback;
#[path = "../support/random_scenario.rs"]
mod random_scenario;
mod shelf;
mod support;
