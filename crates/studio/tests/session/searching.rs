//! The search page's address.

use hopscope_studio::session::*;

use crate::tab::{SITE, Tab};

#[test]
fn submitting_goes_to_an_address_that_holds_any_query() {
    let mut tab = Tab::open("learn");
    tab.apply(SearchAction::Type("basic".into()));
    assert_eq!(tab.session.route(), Route::Learn);
    tab.apply(SearchAction::Submit("basic.qos x-death".into()));
    assert_eq!(tab.url, format!("{SITE}#/search/basic.qos%20x-death"));

    let odd = "صف a/b?lang=de #% ";
    tab.apply(SearchAction::Submit(odd.into()));
    tab.reload();
    assert_eq!((tab.session.route(), &*tab.session.search_query()), (Route::Search, odd));
}

#[test]
fn typing_on_the_search_page_adds_nothing_to_the_history() {
    let mut tab = Tab::open("search/tt");
    let effects = tab.apply(SearchAction::Type("ttl".into()));
    assert_eq!(effects, [Effect::ReplaceUrl(format!("{SITE}#/search/ttl")), Effect::Render]);
    assert_eq!(tab.session.search_query(), "ttl");
}
