//! Addresses, and the notices that come and go with them.

use hopscope_studio::project::Project;
use hopscope_studio::session::*;

use crate::tab::{SITE, Tab};

#[test]
fn each_documented_address_opens_its_page() {
    let mut tab = Tab::open("");
    assert_eq!(tab.session.route(), Route::Front);
    let pages = ["learn", "lesson/fifo", "glossary", "sandbox", "examples", "example/direct"];
    for page in pages.into_iter().chain(["compare/round-robin/fair-dispatch", "search/", ""]) {
        tab.visit(page);
        assert_eq!(tab.session.route().href(), format!("#/{page}"));
        assert_eq!(tab.session.project().lesson.is_some(), page == "lesson/fifo");
        assert_eq!(tab.session.notice(), None);
    }
}

#[test]
fn an_unknown_address_and_a_faulty_link_lead_to_the_gallery() {
    let mut tab = Tab::open("example/missing");
    assert!(tab.session.route() == Route::Examples && tab.shows_notice("no-such-page"));
    tab.visit("link/1/garbage");
    assert_eq!(tab.session.route(), Route::Examples);
    assert!(tab.session.notice().unwrap().is_error && !tab.shows_notice("no-such-page"));
}

#[test]
fn leaving_a_page_closes_its_dialog_and_pauses_its_run() {
    let mut tab = Tab::open("example/direct");
    tab.apply(DialogAction::OpenShortcuts);
    tab.apply(RunAction::Play);
    let effects = tab.apply(BrowserEvent::UrlChanged(format!("{SITE}#/learn")));
    assert!(effects.contains(&Effect::ScrollToTop));
    assert!(tab.session.dialog().is_none() && !tab.session.project().is_moving());
}

#[test]
fn the_first_edit_of_a_link_becomes_a_new_drawing() {
    let mut tab = Tab::open("example/direct");
    let link = tab.share_link();
    tab.visit("sandbox");
    tab.add_queue();
    tab.visit_url(&link);
    assert!(tab.session.route() == Route::Link && tab.has_node("word-to-pdf"));
    tab.add_queue();
    assert!(tab.shows_notice("saved-as-new-beside") && tab.url.ends_with("#/sandbox"));
    assert_eq!(tab.session.saved_drawings().len(), 2);
}

#[test]
fn a_brief_notice_expires_but_its_timer_leaves_a_later_notice_alone() {
    let timer = |effects: Vec<Effect>| {
        let mut timers = effects.into_iter().filter_map(|effect| match effect {
            Effect::Schedule { delay_ms: 7000, action } => Some(action),
            _ => None,
        });
        timers.next().unwrap()
    };
    let mut tab = Tab::open("learn");
    let first = timer(tab.apply(BrowserEvent::Copied { has_succeeded: true }));
    let second = timer(tab.apply(BrowserEvent::Copied { has_succeeded: false }));
    assert_eq!(tab.apply(first), []);
    assert!(tab.shows_notice("not-copied"));
    assert_eq!(tab.apply(second), [Effect::Render]);
    assert_eq!(tab.session.notice(), None);
}

#[test]
fn an_embedded_session_leaves_the_address_and_the_storage_alone() {
    let project = Project::new(hopscope_engine::examples::starter());
    let mut session = Session::embedded(project, hopscope_studio::english().into());
    let effects = session.apply(EditAction::Add(hopscope_studio::editor::NodeKind::Queue));
    assert_eq!(effects, [Effect::CancelFocus, Effect::Render]);
    assert!(session.project().editor().can_undo());
    assert!(session.notice().is_none() && !session.has_unsaved_work());
}
