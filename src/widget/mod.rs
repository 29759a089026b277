//! The engine behind `<hopscope-sim>` and the JS API.
