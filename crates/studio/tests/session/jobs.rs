//! Long work, its progress, and cancelling it.

use hopscope_studio::session::*;
use hopscope_studio::storage::Store;

use crate::tab::{Tab, queues_and_consumers};

#[test]
fn opening_a_file_shows_progress_and_cancelling_it_changes_nothing() {
    let mut tab = Tab::open("sandbox");
    tab.is_slow = true;
    tab.open_file("large.toml", &queues_and_consumers(20));
    let before = tab.session.job_status().unwrap();
    assert!(before.title.contains("large.toml") && !tab.session.project().is_moving());
    for _ in 0..3 {
        assert_eq!(tab.apply(JobAction::Continue), []);
    }
    assert!(tab.session.job_status().unwrap().share > before.share);
    assert!(!tab.press("q"));

    tab.apply(JobAction::Cancel);
    assert!(!tab.session.has_job() && tab.has_node("billing") && tab.store.keys().is_empty());
}

#[test]
fn a_saved_drawing_whose_opening_is_cancelled_is_not_overwritten() {
    let mut tab = Tab::open("learn");
    tab.store.set("hopscope/drawing/1", &queues_and_consumers(20));
    tab.is_slow = true;
    tab.visit("sandbox");
    tab.apply(JobAction::Cancel);
    assert!(tab.shows_notice("job-drawing-kept"));
    tab.add_queue();
    assert_eq!(tab.store.get("hopscope/drawing/1"), Some(queues_and_consumers(20)));
    assert!(tab.store.get("hopscope/drawing/2").unwrap().contains("queue-1"));
}

#[test]
fn leaving_the_page_drops_its_job() {
    let mut tab = Tab::open("sandbox");
    tab.is_slow = true;
    tab.open_file("large.toml", &queues_and_consumers(20));
    tab.visit("example/direct");
    tab.finish_job();
    assert!(tab.has_node("word-to-pdf") && tab.store.keys().is_empty());
}

#[test]
fn a_dialog_and_the_job_that_fills_it_end_together() {
    let mut tab = Tab::open("example/direct");
    tab.is_slow = true;
    for end in [Action::from(JobAction::Cancel), DialogAction::Close.into()] {
        tab.apply(DialogAction::OpenExport);
        assert!(matches!(tab.session.dialog(), Some(Dialog::Export { export: None, .. })));
        tab.apply(end);
        assert!(tab.session.dialog().is_none() && !tab.session.has_job());
    }
}

#[test]
fn cancelling_an_animation_leaves_the_share_dialog_open() {
    let mut tab = Tab::open("example/direct");
    tab.apply(DialogAction::OpenShare);
    tab.is_slow = true;
    tab.apply(ShareAction::DownloadAnimation);
    assert!(tab.session.job_status().is_some());
    tab.apply(JobAction::Cancel);
    assert!(tab.session.dialog().is_some() && tab.download().is_none());
}
