//! A run of a million events: playing it, against jumping in it and searching it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hopscope_engine::scenario::Scenario;
use hopscope_engine::timeline::{Category, Filter};
use hopscope_studio::project::Project;

const EVENTS: u64 = 1_000_000;
const JUMPS: u64 = 200;
/// A jump may cost at most one part in so many of playing the run.
const BUDGET: f64 = 50.0;

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn measure(title: &str, work: &str) -> bool {
    let text = format!(
        "pace='flow'\nqueue=[{{name='q'}}]\nproducer=[{{name='p',send=[{{key='q',every='1ms'}}]}}]
         consumer=[{{name='a',queue='q',prefetch=1,work='{work}'}},{{name='b',queue='q',prefetch=1,work='{work}'}}]"
    );
    let mut project = Project::new(Scenario::read(&text).unwrap());
    // As fast as it goes, with nothing drawn.
    let playing = timed(|| {
        while project.player().shown() < EVENTS {
            project.advance(1.0);
        }
    });
    assert_eq!(project.player().timeline().index().start(), 0, "the run's start is forgotten");
    // Stepping by a large prime scatters the targets over the run and between its checkpoints.
    let mut jumps: Vec<_> =
        (1..=JUMPS).map(|n| timed(|| project.go_to(n * 611_953 % EVENTS))).collect();
    jumps.sort();
    project.go_to(EVENTS);
    let mut listing = |filter| {
        project.debugger.filter = filter;
        timed(|| drop(black_box(project.list(40))))
    };
    let one_message = listing(Filter { message: Some(7), ..Filter::default() });
    let nothing = listing(Filter { category: Some(Category::Loss), ..Filter::default() });

    let part = |time: Duration| playing.div_duration_f64(time);
    let (median, slowest) = (part(jumps[jumps.len() / 2]), part(jumps[jumps.len() - 1]));
    println!("{title}: playing {EVENTS} events takes {playing:.2?}");
    println!("  a jump: 1/{median:.0} of that at the median, 1/{slowest:.0} at worst");
    println!(
        "  listing an early message: 1/{:.0}; a filter that finds nothing: 1/{:.0}",
        part(one_message),
        part(nothing)
    );
    slowest >= BUDGET
}

fn main() {
    let results =
        [measure("Workers that keep up", "1ms..2ms"), measure("A growing backlog", "10ms")];
    assert!(results == [true; 2], "a jump cost more than 1/{BUDGET} of playing");
}
