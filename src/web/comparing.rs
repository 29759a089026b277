//! Begins and ends a comparison. A copy that is edited is saved as a drawing of its own.

use super::desk::Desk;
use super::route::Route;
use super::text::shown_title;
use hopscope_engine::scenario::Scenario;
use hopscope_studio::project::Project;
use hopscope_studio::storage::Slot;
use hopscope_view::explain::{name, plain};

pub const SIDE_NAMES: [&str; 2] = ["A", "B"];

pub fn duplicate(desk: &Desk) {
    if !desk.confirm_inspector() {
        return;
    }
    let mut copy = Scenario::clone(desk.project().editor().scenario());
    let title = shown_title(desk, &copy.title);
    copy.title = plain(&desk.words.with("compare-copy-title", [("title", name(&title))])).into();
    begin(desk, copy);
}

pub fn begin(desk: &Desk, second: Scenario) {
    desk.copy_shelf.borrow_mut().select(Slot::Unsaved, None);
    desk.pick(|project| project.compare_with(second));
}

pub fn end(desk: &Desk) {
    desk.pick(Project::end_comparison);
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
    let project = desk.project();
    (project.panes().len() > 1).then(|| {
        let title = shown_title(desk, &project.editor().scenario().title);
        let side = name(SIDE_NAMES[project.active()]);
        desk.words.with("takes-side", [("side", side), ("title", name(&title))])
    })
}
