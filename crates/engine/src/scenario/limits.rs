//! How much a scenario may ask for. `docs/scenario.md` lists these.

use std::ops::RangeInclusive;

use hopscope_broker::time::Span;

pub const FILE_BYTES: usize = 16 << 20;
/// Producers, exchanges, queues and consumers together.
pub const NODES: usize = 20_000;
pub(crate) const BINDINGS: usize = 100_000;
/// Every queue and exchange is matched against each policy.
pub(crate) const POLICIES: usize = 500;
pub(crate) const PARAMETERS: usize = 20_000;
/// Captions and expectations together. Every event is tested against each.
pub(crate) const CAPTIONS_AND_EXPECTATIONS: usize = 1000;
/// How many messages a consumer may work on at once.
pub const CONCURRENCY: usize = 1000;
pub const NOTES: usize = 100;
pub const PROGRAMS: usize = 24;
/// The source of one program.
pub const SOURCE_BYTES: usize = 100_000;
/// How many programs may run at once. Each in Python takes about 100 MB.
pub const PROCESSES: usize = 8;
/// The shortest pause of anything that repeats without a count.
pub(crate) const SHORTEST_INTERVAL: Span = Span::micros(10);
pub const SPEEDS: RangeInclusive<f64> = 0.1..=100_000.0;
/// What external clients may do in one run: methods, connects and dropped sockets together.
pub const EXTERNAL_METHODS: usize = 100_000;
/// Operators' commands from outside in one run. Each may add a policy.
pub(crate) const COMMANDS: usize = POLICIES;
