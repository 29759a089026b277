//! Goes to the moment that a picture or a widget is asked to show.

use std::ops::ControlFlow;

use crate::sim::Ending;
use crate::time::Time;
use crate::workbench::Workbench;

const MOST_EVENTS: u64 = 500_000;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0} is too far ahead: more than {MOST_EVENTS} events come before it")]
pub struct TooFar(Time);

/// Pauses with all that happens at this time done. It may be beyond what the timeline has seen.
pub fn seek(bench: &mut Workbench, time: Time) -> Result<(), TooFar> {
    if time > bench.player().timeline().horizon() {
        let mut events = 0;
        let ending = bench.player().sim().clone().run(Some(time), |_| {
            events += 1;
            if events > MOST_EVENTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if ending == Ending::Interrupted {
            return Err(TooFar(time));
        }
    }
    // The first jump may stop short of events at that very time, which it brings into sight.
    bench.go_to_time(time);
    bench.go_to_time(time);
    Ok(())
}
