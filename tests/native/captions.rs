//! Captions come at their time or with their event, and may wait for the reader.

use hopscope_engine::scenario::{Pace, Scenario};
use hopscope_studio::project::Project;

use crate::support::in_english;
use crate::support::{queue, scenario, time};
use hopscope_view::PlayState;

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

fn play_on(project: &mut Project) -> (String, f64) {
    project.play();
    while project.is_moving() {
        project.advance(0.05);
    }
    (project.caption().unwrap().text.to_string(), project.playback.now().elapsed().as_seconds_f64())
}

#[test]
fn the_run_waits_at_each_caption_that_asks_for_it_at_either_pace() {
    for pace in [Pace::Teaching, Pace::Flow] {
        let mut project = Project::new(Scenario { pace, ..scenario(STORY) });
        assert_eq!(&*project.caption().unwrap().text, "begin");
        assert_eq!(play_on(&mut project), ("second".into(), 1.0));
        assert_eq!((project.play_state(), project.player().ledger().ready), (PlayState::Paused, 2));
        assert!(project.caption().unwrap().highlights(&queue("jobs")));
        assert_eq!(play_on(&mut project), ("timed".into(), 3.5));
        assert_eq!(play_on(&mut project).0, "lost");
        project.go_to_time(time("2s"));
        assert_eq!(&*project.caption().unwrap().text, "second");
    }
}

#[test]
fn a_first_caption_can_hold_the_run_before_anything_moves() {
    let mut project =
        Project::new(scenario(&STORY.replace(r#""begin" }"#, r#""begin", wait = true }"#)));
    assert_eq!(
        (project.play_state(), &*project.caption().unwrap().text),
        (PlayState::Paused, "begin")
    );
    assert_eq!(play_on(&mut project).0, "second");
    project.play();
    project.restart();
    assert_eq!(project.play_state(), PlayState::Paused);
}

#[test]
fn captions_follow_a_rename_and_are_deleted_with_their_node() {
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
fn a_caption_that_could_never_be_shown_is_an_error() {
    for (from, to, cause) in [
        (r#"["jobs"]"#, r#"["job"]"#, "did you mean `jobs`?"),
        (r#""lost", on"#, r#""lost", at = "1s", on"#, "`at` or `on`"),
        (r#"event = "lost""#, r#"event = "lost", count = 0"#, "something that happens"),
    ] {
        let error = Scenario::read(&STORY.replace(from, to)).unwrap_err();
        assert!(in_english(&error.cause).contains(cause) && error.place.is_some(), "{error:?}");
    }
}
