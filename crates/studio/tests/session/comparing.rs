//! Two drawings side by side.

use hopscope_studio::session::*;
use hopscope_studio::storage::Store;

use crate::tab::Tab;

#[test]
fn an_edited_copy_is_saved_as_its_own_drawing_and_the_original_stays() {
    let mut tab = Tab::open("example/direct");
    tab.apply(CompareAction::Start);
    assert!(tab.session.project().differences().is_empty());
    tab.add_queue();
    assert_eq!(tab.session.project().differences().len(), 1);

    tab.apply(FileAction::Save);
    assert_eq!(tab.download().unwrap().0, "direct-exchange-copy.toml");
    assert!(tab.notice().starts_with("This takes run B, Direct exchange (copy)"));

    tab.apply(CompareAction::End);
    assert!(tab.shows_notice("compare-kept") && !tab.has_node("queue-1"));
    assert!(tab.store.get("hopscope/drawing/1").unwrap().contains("queue-1"));
    tab.visit("sandbox");
    assert!(tab.has_node("audit"));
}

#[test]
fn ending_a_comparison_of_examples_leads_to_the_first() {
    let mut tab = Tab::open("compare/round-robin/fair-dispatch");
    assert!(tab.session.project().is_comparing());
    tab.apply(CompareAction::End);
    assert!(tab.url.ends_with("#/example/round-robin") && !tab.session.project().is_comparing());
    assert!(tab.session.notice().is_none() && tab.store.keys().is_empty());
}
