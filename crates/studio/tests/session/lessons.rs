//! Progress in the course.

use hopscope_broker::Version;
use hopscope_engine::scenario::Scenario;
use hopscope_studio::editor::NodeKind;
use hopscope_studio::lesson::course;
use hopscope_studio::lesson::progress::Solved;
use hopscope_studio::project::Phase;
use hopscope_studio::session::*;
use hopscope_studio::storage::Store;

use crate::tab::Tab;

fn solve_with_show_me(tab: &mut Tab) {
    tab.apply(LessonAction::ShowSolution);
    tab.apply(LessonAction::SkipToEnd);
    tab.play_until_still();
}

fn solved(tab: &Tab, id: &str) -> Option<Solved> {
    tab.session.solved(course::find(id).unwrap())
}

#[test]
fn a_guess_starts_the_run_and_outlasts_a_reload() {
    let mut tab = Tab::open("lesson/five-steps");
    tab.apply(LessonAction::Guess { prediction: 9, option: 0 });
    tab.apply(LessonAction::Guess { prediction: 0, option: 9 });
    assert_eq!(tab.session.project().phase(), Some(Phase::Predicting));
    tab.apply(LessonAction::Guess { prediction: 0, option: 1 });
    assert_eq!(tab.session.project().phase(), Some(Phase::Watching));
    tab.play_until_still();
    assert_eq!(tab.session.project().phase(), Some(Phase::Working));
    tab.reload();
    assert_eq!(tab.session.project().lesson.as_ref().unwrap().record.guesses, [Some(1)]);
}

#[test]
fn show_me_and_reset_both_outlast_a_reload() {
    let mut tab = Tab::open("lesson/five-steps");
    solve_with_show_me(&mut tab);
    tab.reload();
    assert_eq!(tab.session.project().phase(), Some(Phase::Solved));
    tab.apply(LessonAction::Reset);
    tab.reload();
    assert_eq!(tab.session.project().phase(), Some(Phase::Predicting));
    assert_eq!(solved(&tab, "five-steps"), Some(Solved::Shown));
}

#[test]
fn one_lessons_progress_is_not_saved_under_the_next() {
    let mut tab = Tab::open("lesson/five-steps");
    solve_with_show_me(&mut tab);
    tab.visit("lesson/fifo");
    assert_eq!(tab.session.project().phase(), Some(Phase::Predicting));
    assert!(!tab.store.keys().iter().any(|key| key.ends_with("/fifo")));
}

#[test]
fn exported_progress_imports_into_another_browser() {
    let mut tab = Tab::open("lesson/five-steps");
    solve_with_show_me(&mut tab);
    tab.apply(FileAction::ExportProgress);
    let (name, text) = tab.download().unwrap();
    let mut other = Tab::open("sandbox");
    other.open_file(name, text);
    assert!(other.url.ends_with("#/learn") && other.shows_notice("progress-imported"));
    assert_eq!(solved(&other, "five-steps"), Some(Solved::Shown));
}

#[test]
fn an_edit_stays_in_its_lesson_when_another_tab_has_changed_that() {
    let mut first = Tab::open("lesson/fifo");
    first.duplicate().add_queue();
    first.apply(EditAction::Add(NodeKind::Exchange));
    assert!(first.shows_notice("saved-over-other"));
    first.reload();
    assert!(first.url.ends_with("#/lesson/fifo") && first.has_node("exchange-1"));
    assert!(first.store.get("hopscope/drawing/1").unwrap().contains("queue-1"));
}

#[test]
fn a_lesson_from_a_file_keeps_its_progress_and_leaves_the_sandbox_alone() {
    let mut tab = Tab::open("sandbox");
    tab.open_file("mine.toml", course::find("five-steps").unwrap().text);
    assert_eq!(tab.session.route(), Route::Link);
    solve_with_show_me(&mut tab);
    tab.reload();
    assert_eq!(tab.session.project().phase(), Some(Phase::Solved));
    assert_eq!(solved(&tab, "five-steps"), None);
    tab.visit("sandbox");
    assert!(tab.has_node("audit"));
}

/// Opens a lesson in a browser that has this draft of it, as Hopscope 0.2.1 stored it.
fn open_with_draft(id: &str, state: &str) -> (Tab, Scenario) {
    let path = format!("../../tests/fixtures/drafts/{id}-{state}.toml");
    let (mut tab, text) = (Tab::open("learn"), std::fs::read_to_string(path).unwrap());
    tab.store.set(&format!("hopscope/lesson/{id}"), &text);
    tab.store.set(&format!("hopscope/progress/{id}"), r#"{"solved":"alone","guesses":[1]}"#);
    tab.visit(&format!("lesson/{id}"));
    (tab, Scenario::read(&text).unwrap())
}

fn drawing(tab: &Tab) -> &Scenario {
    tab.session.project().editor().scenario()
}

#[test]
fn a_draft_that_only_names_no_version_goes_on_in_its_lesson() {
    for id in ["prefetch", "friday-restart"] {
        let (tab, draft) = open_with_draft(id, "solved");
        let lesson = &tab.session.project().lesson.as_ref().unwrap().content;
        assert!(drawing(&tab).is_same_system(&Scenario { rabbitmq: Some(Version::V4_3), ..draft }));
        assert_eq!(lesson.why_unsolved(drawing(&tab)), Ok(None), "{id}");
        assert!(tab.session.notice().is_none() && tab.session.saved_drawings().is_empty(), "{id}");
    }
}

#[test]
fn a_draft_that_no_longer_fits_becomes_a_drawing_once_and_the_progress_holds() {
    let drafts = [
        ("friday-restart", "start"),
        ("declaring-twice", "start"),
        ("durability", "start"),
        ("ack-timeout", "solved"),
    ];
    for (id, state) in drafts {
        let (mut tab, draft) = open_with_draft(id, state);
        let lesson = tab.session.project().lesson.as_ref().unwrap().content.clone();
        assert!(
            tab.shows_notice("draft-kept") && drawing(&tab).is_same_system(&lesson.start),
            "{id}"
        );
        tab.reload();
        assert!(tab.session.notice().is_none(), "{id}");
        assert_eq!(solved(&tab, id), Some(Solved::Alone));
        let kept: Vec<_> =
            tab.session.saved_drawings().iter().map(|it| it.scenario.clone()).collect();
        assert_eq!(kept, [Ok(Scenario { title: (*lesson.title).into(), ..draft })]);
        tab.visit("sandbox");
        assert!(tab.has_node("audit"), "{id}");
    }
}
