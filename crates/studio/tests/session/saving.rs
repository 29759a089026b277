//! Autosave, reloads, other tabs and a full store.

use hopscope_studio::editor::NodeKind;
use hopscope_studio::session::*;
use hopscope_studio::storage::{Slot, Store};

use crate::tab::Tab;

#[test]
fn a_reload_keeps_the_edits_of_the_sandbox_and_of_an_example_apart() {
    let mut tab = Tab::open("sandbox");
    assert!(tab.store.keys().is_empty());
    tab.add_queue();
    tab.visit("example/direct");
    tab.apply(EditAction::Add(NodeKind::Consumer));
    tab.reload();
    assert!(tab.has_node("consumer-1") && !tab.has_node("queue-1"));
    tab.visit("sandbox");
    assert!(tab.has_node("queue-1") && !tab.has_node("consumer-1"));
    let keys = ["hopscope/drawing/1", "hopscope/example/direct", "hopscope/last-shown"];
    assert_eq!(tab.store.keys(), keys);
}

#[test]
fn an_example_is_reset_only_after_a_confirmation() {
    let mut tab = Tab::open("example/direct");
    tab.add_queue();
    tab.apply(FileAction::ResetExample { is_confirmed: false });
    assert!(tab.has_node("queue-1") && tab.session.is_drawing_saved());
    tab.apply_and_confirm(FileAction::ResetExample { is_confirmed: false });
    assert!(!tab.has_node("queue-1") && !tab.session.is_drawing_saved());
    assert_eq!(tab.store.get("hopscope/example/direct"), None);
}

#[test]
fn a_new_drawing_stays_blank_after_a_reload_and_the_old_one_is_in_the_gallery() {
    let mut tab = Tab::open("sandbox");
    tab.add_queue();
    tab.apply(FileAction::New);
    tab.reload();
    assert!(tab.session.project().editor().diagram().nodes.is_empty());

    tab.visit("examples");
    assert_eq!(tab.session.saved_drawings()[0].title(), "Welcome to Hopscope");
    tab.apply(FileAction::OpenSaved(Slot::Drawing(1)));
    assert!(tab.url.ends_with("#/sandbox") && tab.has_node("queue-1"));

    tab.visit("examples");
    tab.apply_and_confirm(FileAction::Discard { slot: Slot::Drawing(1), is_confirmed: false });
    assert!(tab.session.saved_drawings().is_empty());
}

#[test]
fn undo_outlasts_a_visit_to_another_drawing() {
    let mut tab = Tab::open("sandbox");
    tab.add_queue();
    tab.visit("example/direct");
    assert!(!tab.session.project().editor().can_undo());
    tab.visit("sandbox");
    assert!(tab.has_node("queue-1"));
    tab.apply(EditAction::Undo);
    assert!(!tab.has_node("queue-1"));
}

#[test]
fn an_edit_after_another_tabs_edit_becomes_a_new_drawing() {
    let mut first = Tab::open("example/direct");
    let mut second = first.duplicate();
    second.add_queue();
    first.apply(EditAction::Add(NodeKind::Exchange));
    assert!(first.shows_notice("saved-as-copy") && first.url.ends_with("#/sandbox"));
    assert!(first.store.get("hopscope/drawing/1").unwrap().contains("exchange-1"));
    second.reload();
    assert!(second.has_node("queue-1") && !second.has_node("exchange-1"));
}

#[test]
fn a_full_store_is_reported_and_gets_the_work_once_it_has_room() {
    let mut tab = Tab::open("example/direct");
    tab.store.is_full.set(true);
    tab.add_queue();
    assert!(tab.shows_notice("autosave-failed") && tab.session.has_unsaved_work());
    tab.visit("sandbox");
    tab.visit("example/direct");
    assert!(tab.has_node("queue-1"));

    tab.add_queue();
    tab.store.is_full.set(false);
    assert!(tab.apply(BrowserEvent::StorageChanged).contains(&Effect::Render));
    assert!(tab.session.notice().is_none() && !tab.session.has_unsaved_work());
    assert!(tab.store.get("hopscope/example/direct").unwrap().contains("queue-2"));
}

#[test]
fn an_unreadable_drawing_is_reported_and_never_overwritten() {
    let mut tab = Tab::open("learn");
    tab.store.set("hopscope/example/direct", "format = 99");
    tab.visit("example/direct");
    assert!(tab.shows_notice("autosave-unreadable") && tab.has_node("word-to-pdf"));
    tab.add_queue();
    tab.visit("examples");
    let unreadable = tab.session.saved_drawings().last().unwrap().clone();
    assert!(unreadable.scenario.is_err());
    tab.apply(FileAction::DownloadSaved(unreadable.slot));
    assert_eq!(tab.download().unwrap().1, "format = 99");
}

#[test]
fn persistence_is_asked_for_once_when_there_is_work_to_keep() {
    let requests =
        |tab: &Tab| tab.effects.iter().filter(|it| **it == Effect::PersistStorage).count();
    let mut tab = Tab::open("sandbox");
    tab.apply(RunAction::Restart);
    assert_eq!(requests(&tab), 0);
    tab.add_queue();
    tab.add_queue();
    assert_eq!(requests(&tab), 1);
}

#[test]
fn each_edit_updates_the_drawing_that_is_offered_after_a_trap() {
    let effects = Tab::open("sandbox").apply(EditAction::Add(NodeKind::Queue));
    assert!(effects.iter().any(|effect| {
        matches!(effect, Effect::SetRescueDrawing { text, is_shown: true } if text.contains("queue-1"))
    }));
}
