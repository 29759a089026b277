//! Begins and ends a comparison. A copy that is edited is saved as a drawing of its own.

use super::desk::Desk;
use super::route::Route;
use super::text::shown_title;
use crate::explain::{name, plain};
use crate::scenario::Scenario;
use crate::workbench::Workbench;
use crate::workbench::shelf::Slot;

pub fn duplicate(desk: &Desk) {
    let mut copy = Scenario::clone(desk.bench().editor().scenario());
    let title = shown_title(desk, &copy.title);
    copy.title = plain(&desk.words.with("compare-copy-title", [("title", name(&title))])).into();
    begin(desk, copy);
}

pub fn begin(desk: &Desk, second: Scenario) {
    desk.copy_shelf.borrow_mut().take_up(Slot::Unsaved, None);
    desk.pick(|bench| bench.compare_with(second));
}

pub fn end(desk: &Desk) {
    desk.pick(Workbench::end_comparison);
    match desk.route() {
        Route::Comparison(..) if desk.shelf.borrow().has_saved() => desk.enter_sandbox(),
        Route::Comparison(first, _) => {
            Route::Example(first).visit();
            desk.follow_url();
        }
        _ => {}
    }
    if desk.copy_shelf.borrow().has_saved() {
        desk.hint(desk.say("compare-kept"), false);
    }
}
