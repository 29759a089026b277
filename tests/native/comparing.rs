//! Two runs on one clock.

use hopscope_engine::examples;
use hopscope_engine::scenario::{Pace, Scenario, Work};
use hopscope_studio::workbench::Workbench;
use hopscope_view::explain::plain;

use crate::clients::pipeline;
use crate::support::{scenario, time};
use hopscope_studio::english;

fn showcase(pace: Pace) -> Workbench {
    let [first, second] =
        examples::showcase().map(|example| Scenario { pace, ..example.scenario() });
    let mut bench = Workbench::new(first);
    bench.compare_with(second);
    bench
}

fn figure(bench: &Workbench, label: &str) -> Vec<String> {
    let figures = bench.figures(&english());
    figures
        .iter()
        .find(|it| it.label == label)
        .unwrap()
        .values
        .iter()
        .map(|value| plain(value))
        .collect()
}

#[test]
fn fair_dispatch_ends_sooner_than_round_robin_on_one_clock() {
    for pace in [Pace::Teaching, Pace::Flow] {
        let mut bench = showcase(pace);
        while bench.is_moving() {
            bench.advance(0.1);
            assert_eq!(bench.playback.players[0].now(), bench.playback.players[1].now());
        }
        assert_eq!(figure(&bench, "Done"), ["8", "8"]);
        assert_eq!(figure(&bench, "Last done at"), ["24 s", "15 s"]);
    }
}

#[test]
fn only_the_settings_that_differ_are_listed() {
    let listed: Vec<_> = showcase(Pace::Teaching)
        .differences()
        .iter()
        .cloned()
        .map(|it| (it.setting, it.values))
        .collect();
    assert_eq!(
        listed,
        [1, 2].map(|n| (format!("consumer worker-{n} prefetch"), [None, Some("1".to_owned())]))
    );
}

#[test]
fn a_jump_takes_both_along() {
    let mut bench = showcase(Pace::Teaching);
    bench.go_to_time(time("16s"));
    assert_eq!(figure(&bench, "Done"), ["6", "8"]);
    let end = bench.scrubber().0.end;
    bench.scrub(end);
    assert_eq!((figure(&bench, "Done"), bench.scrubber().1), (vec!["8".to_owned(); 2], end));
    bench.go_to(40);
    assert_eq!(bench.playback.players[0].now(), bench.playback.players[1].now());
}

#[test]
fn a_sent_message_goes_to_both_and_an_edit_only_to_the_copy() {
    let original = scenario(&pipeline("", "work='1s'"));
    let mut bench = Workbench::new(original.clone());
    bench.compare_with(original.clone());
    let slow_down = |scenario: &mut Scenario| {
        scenario.consumers[0].work = Work::Fixed("3s".parse().unwrap());
        Ok(())
    };
    bench.edit(|editor| editor.edit(slow_down)).unwrap();
    bench.send().unwrap();
    bench.advance(600.0);
    assert_eq!(figure(&bench, "Last done at"), ["2 s", "6 s"]);
    bench.end_comparison();
    assert_eq!(bench.editor().scenario().consumers, original.consumers);
}
