//! Stores each edit and each step in a lesson, and tells the user when that goes otherwise than expected.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::desk::Desk;
use super::rescue;
use super::route::Route;
use hopscope_studio::editor::{Editor, UndoHistory};
use hopscope_studio::lesson::progress::LessonProgress;
use hopscope_studio::storage::Attempt;
use hopscope_studio::storage::{Saved, Slot};

/// So many drawings that are not shown keep their undo history.
const MOST_HISTORIES: usize = 8;

#[derive(Default)]
pub struct Autosave {
    /// The one that was left last comes first.
    histories: RefCell<VecDeque<(Slot, UndoHistory)>>,
    has_asked_to_persist: Cell<bool>,
    /// The text of the notice that the storage is full, while that is so.
    failure: RefCell<Option<String>>,
}

/// What is stored of the lesson on screen, with its id.
pub type LessonState = Option<(String, LessonProgress, Attempt)>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

impl Desk {
    pub(super) fn save_drawing(&self, side: usize, text: String) {
        rescue::offer(&text, true);
        let shelf = [&self.shelf, &self.copy_shelf][side];
        let had_own_work = !shelf.borrow().drawings().is_empty();
        let saved = shelf.borrow_mut().save(text);
        // The address of a link or a comparison no longer says what is on screen.
        let has_left_address = matches!(self.route(), Route::Link | Route::Comparison(..))
            && self.project().lesson.is_none();
        match saved {
            Saved::AsCopy if side > 0 => return self.report(Saved::InPlace),
            _ if side > 0 => {}
            Saved::AsCopy if self.project().lesson.is_none() => self.enter_sandbox(),
            _ if has_left_address => {
                self.enter_sandbox();
                let id = if had_own_work { "saved-as-new-beside" } else { "saved-as-new" };
                self.hint(self.say(id), false);
            }
            _ => {}
        }
        self.report(saved);
    }

    pub(super) fn lesson_state(&self) -> LessonState {
        let project = self.project();
        let study = project.lesson.as_ref()?;
        Some((study.id.clone()?, study.record.clone(), study.attempt))
    }

    pub(super) fn save_lesson_if_changed(&self, before: &LessonState) {
        let state = Some(self.lesson_state()).filter(|state| state != before).flatten();
        let Some((id, record, attempt)) = state else { return };
        let stored = {
            let mut book = self.records.borrow_mut();
            [book.put(&id, record), book.put_attempt(&id, attempt)]
        };
        self.report(if stored == [true; 2] { Saved::InPlace } else { Saved::Failed });
    }

    pub fn report(&self, saved: Saved) {
        match saved {
            _ if self.is_guest() => return,
            Saved::InPlace => {}
            Saved::AsCopy => self.hint(self.say("saved-as-copy"), false),
            Saved::OverOther => self.hint(self.say("saved-over-other"), false),
            Saved::Failed => {
                self.autosave.failure.replace(Some(self.say("autosave-failed")));
                return self.complain(self.say("autosave-failed"), Vec::new());
            }
        }
        self.ask_to_persist();
        self.retry_storage();
    }

    /// Stores what a full storage refused. Once that is all done, the notice about it goes.
    pub fn retry_storage(&self) {
        if self.autosave.failure.borrow().is_none() {
            return;
        }
        self.store.clone().retry();
        if !self.store.has_pending()
            && self.autosave.failure.take() == self.notice().map(|notice| notice.text)
        {
            self.tell(None);
        }
    }

    /// A browser may otherwise clear a site's storage, as Safari does after seven days without a
    /// visit. Firefox asks the user, so this waits until there is work to keep.
    fn ask_to_persist(&self) {
        if !self.autosave.has_asked_to_persist.replace(true)
            && let Ok(request) = persist()
        {
            spawn_local(async { drop(JsFuture::from(request).await) });
        }
    }

    /// For before another drawing takes this one's place.
    pub fn keep_undo_history(&self) {
        let (slot, project) = (self.shelf.borrow().slot().clone(), self.project());
        let editor = &project.panes()[0].editor;
        if slot != Slot::Unsaved && (editor.can_undo() || editor.can_redo()) {
            let mut histories = self.autosave.histories.borrow_mut();
            histories.retain(|(other, _)| *other != slot);
            histories.push_front((slot, editor.undo_history()));
            histories.truncate(MOST_HISTORIES);
        }
    }

    /// For the editor of the slot in use.
    pub(super) fn resume_undo_history(&self, editor: &mut Editor) {
        let mut histories = self.autosave.histories.borrow_mut();
        let index = histories.iter().position(|(slot, _)| slot == self.shelf.borrow().slot());
        if let Some((_, history)) = index.and_then(|index| histories.remove(index)) {
            editor.resume(history);
        }
    }
}
