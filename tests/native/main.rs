//! The native tests, in one program so that they link once.

mod advice;
mod architecture;
mod cli;
mod clients;
mod comparing;
mod conformance;
mod definitions;
mod editing;
mod examples;
mod explanations;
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
mod time_travel;
