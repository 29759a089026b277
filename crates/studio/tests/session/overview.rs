//! The overview of a large system in the page.

use hopscope_studio::project::Form;
use hopscope_studio::session::*;

use crate::tab::Tab;

/// Ten exchanges with three queues each.
fn large_system() -> Tab {
    let exchanges = (0..10).map(|n| format!("[[exchange]]\nname = 'x{n}'\n"));
    let queues = (0..30).map(|n| {
        format!("[[queue]]\nname = 'q{n}'\n[[binding]]\nsource = 'x{}'\nqueue = 'q{n}'\n", n / 3)
    });
    let mut tab = Tab::open("sandbox");
    tab.open_file("large.toml", &String::from_iter(exchanges.chain(queues)));
    tab
}

/// How many nodes the diagram has. `None` while the overview is open.
fn drawn(tab: &Tab) -> Option<usize> {
    let diagram = tab.session.project().editor().diagram();
    tab.session.open_overview().is_none().then_some(diagram.nodes.len())
}

#[test]
fn a_large_system_opens_at_its_overview_and_the_search_enters_a_group() {
    let mut tab = large_system();
    let queue = tab.node("q29").unwrap();
    assert!(drawn(&tab).is_none() && tab.session.layers(0).is_empty());
    tab.apply(NavigatorAction::EnterGroup(tab.node("x2").unwrap()));
    assert_eq!(drawn(&tab), Some(4));

    tab.apply(NavigatorAction::Reveal(queue.clone()));
    assert_eq!(drawn(&tab), Some(4));
    assert!(tab.session.project().editor().diagram().nodes.contains_key(&queue));

    tab.apply(NavigatorAction::SetOverviewOpen(true));
    assert_eq!(drawn(&tab), None);
    tab.apply(NavigatorAction::SetOverviewOpen(false));
    assert_eq!(drawn(&tab), Some(40));
}

#[test]
fn fitting_or_adding_a_node_leaves_the_overview() {
    let mut tab = large_system();
    tab.apply(ViewAction::Fit);
    assert_eq!(drawn(&tab), Some(40));
    tab.apply(NavigatorAction::SetOverviewOpen(true));
    tab.add_queue();
    assert_eq!(drawn(&tab), Some(41));
}

#[test]
fn an_edit_that_makes_a_second_group_keeps_the_diagram() {
    let queues = (0..40).map(|n| format!("[[queue]]\nname = 'jobs-{n}'\n"));
    let mut tab = Tab::open("sandbox");
    tab.open_file("large.toml", &String::from_iter(queues));
    assert!(tab.session.overview().is_none());
    tab.select("jobs-0");
    tab.fill(Form::Inspector, "Name", "mail");
    assert!(tab.session.overview().is_some());
    assert_eq!(drawn(&tab), Some(40));
}

#[test]
fn a_group_stays_open_when_the_node_that_it_was_entered_by_is_renamed_or_deleted() {
    let mut tab = large_system();
    tab.apply(NavigatorAction::Reveal(tab.node("q29").unwrap()));
    tab.fill(Form::Inspector, "Name", "mail");
    assert_eq!((drawn(&tab), tab.has_node("mail")), (Some(4), true));
    tab.apply(EditAction::Undo);
    assert_eq!((drawn(&tab), tab.has_node("q29")), (Some(4), true));
    tab.select("q29");
    tab.press("Delete");
    assert_eq!(drawn(&tab), Some(3));
}
