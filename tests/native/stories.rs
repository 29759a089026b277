//! Captions come at their time or with their event, and may wait for the reader.

use hopscope_engine::scenario::{Pace, Scenario};
use hopscope_studio::workbench::Workbench;

use crate::support::{queue, scenario, time};
use hopscope_view::Transport;

const STORY: &str = r#"
queue = [{ name = "jobs" }]
producer = [{ name = "api", send = [{ key = "jobs", every = "1s", count = 3 }, { key = "typo", at = "5s" }] }]
caption = [
  { text = "begin" },
  { text = "second", on = { event = "enqueued", queue = "jobs", count = 2 }, highlight = ["jobs"], wait = true },
  { text = "timed", at = "3.5s", wait = true },
  { text = "lost", on = { event = "lost" } },
]
"#;

fn play_on(bench: &mut Workbench) -> (String, f64) {
    bench.play();
    while bench.is_moving() {
        bench.advance(0.05);
    }
    (bench.caption().unwrap().text.to_string(), bench.playback.now().elapsed().as_seconds_f64())
}

#[test]
fn the_run_waits_at_each_caption_that_asks_for_it_at_either_pace() {
    for pace in [Pace::Teaching, Pace::Flow] {
        let mut bench = Workbench::new(Scenario { pace, ..scenario(STORY) });
        assert_eq!(&*bench.caption().unwrap().text, "begin");
        assert_eq!(play_on(&mut bench), ("second".into(), 1.0));
        assert_eq!((bench.transport(), bench.player().ledger().ready), (Transport::Paused, 2));
        assert!(bench.caption().unwrap().highlights(&queue("jobs")));
        assert_eq!(play_on(&mut bench), ("timed".into(), 3.5));
        assert_eq!(play_on(&mut bench).0, "lost");
        bench.go_to_time(time("2s"));
        assert_eq!(&*bench.caption().unwrap().text, "second");
    }
}

#[test]
fn a_first_caption_can_hold_the_run_before_anything_moves() {
    let mut bench =
        Workbench::new(scenario(&STORY.replace(r#""begin" }"#, r#""begin", wait = true }"#)));
    assert_eq!((bench.transport(), &*bench.caption().unwrap().text), (Transport::Paused, "begin"));
    assert_eq!(play_on(&mut bench).0, "second");
    bench.play();
    bench.restart();
    assert_eq!(bench.transport(), Transport::Paused);
}

#[test]
fn captions_follow_a_rename_and_go_with_their_node() {
    let mut story = scenario(STORY);
    story.rename(&queue("jobs"), &"tasks".into());
    let caption = &story.captions[1];
    assert_eq!(
        (caption.on.as_ref().unwrap().queue.as_deref(), caption.highlights(&queue("tasks"))),
        (Some("tasks"), true)
    );
    assert_eq!(Scenario::read(&story.to_toml()).unwrap(), story);
    story.remove(&queue("tasks"));
    assert_eq!((story.captions.len(), story.check()), (3, Ok(())));
}

#[test]
fn a_caption_that_could_never_come_is_an_error() {
    for (from, to, cause) in [
        (r#"["jobs"]"#, r#"["job"]"#, "did you mean `jobs`?"),
        (r#""lost", on"#, r#""lost", at = "1s", on"#, "`at` or `on`"),
        (r#"event = "lost""#, r#"event = "lost", count = 0"#, "something that happens"),
    ] {
        let error = Scenario::read(&STORY.replace(from, to)).unwrap_err();
        assert!(error.message.contains(cause) && error.place.is_some(), "{error}");
    }
}
