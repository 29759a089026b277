//! Begins and ends a comparison. A copy that is edited is saved as a drawing of its own.

use super::desk::Desk;
use super::route::Route;
use super::text::shown_title;
use hopscope_engine::scenario::Scenario;
use hopscope_studio::workbench::Workbench;
use hopscope_studio::workbench::shelf::Slot;
use hopscope_view::explain::{name, plain};

pub const SIDE_NAMES: [&str; 2] = ["A", "B"];

pub fn duplicate(desk: &Desk) {
    if !desk.confirm_inspector() {
        return;
    }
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
    if let Route::Comparison(first, _) = desk.route() {
        Route::Example(first).visit();
        desk.follow_url();
    }
    if desk.copy_shelf.borrow().has_saved() {
        desk.hint(desk.say("compare-kept"), false);
    }
}

/// While two runs are compared: which of them Save, Share and Export take.
pub fn side_taken(desk: &Desk) -> Option<String> {
    let bench = desk.bench();
    (bench.sides().len() > 1).then(|| {
        let title = shown_title(desk, &bench.editor().scenario().title);
        let side = name(SIDE_NAMES[bench.active()]);
        desk.words.with("takes-side", [("side", side), ("title", name(&title))])
    })
}
