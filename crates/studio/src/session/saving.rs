//! Saves each edit and each step in a lesson, and tells the user about conflicts and failures.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Effect, Route, Session};
use crate::editor::{Editor, UndoHistory};
use crate::storage::{
    Autosave, BufferedStore, CourseStore, ProgressStore, Saved, SharedStore, Slot, Store,
};
use hopscope_engine::scenario::{FORMAT, FileError, Scenario, parse_as};

/// How many drawings keep their undo history while they are not shown.
const MOST_HISTORIES: usize = 8;
/// A larger drawing is slow to check and to lay out, and unreadable in a thumbnail.
const MOST_BYTES_PICTURED: usize = 64 << 10;

type WorkStore = BufferedStore<SharedStore>;

pub(super) struct Storage {
    /// For preferences. Unlike the user's work, they are not kept in memory if the store is full.
    pub(crate) settings: SharedStore,
    pub(crate) tab: Box<dyn Store>,
    work: WorkStore,
    pub(crate) autosave: Autosave<WorkStore>,
    /// For the second side of a comparison.
    pub(crate) copy_autosave: Autosave<WorkStore>,
    pub(crate) progress: ProgressStore<WorkStore>,
    pub(crate) courses: CourseStore<WorkStore>,
    /// The drawing that was left last comes first.
    histories: VecDeque<(Slot, UndoHistory)>,
    gallery: OnceCell<Rc<Vec<SavedDrawing>>>,
    has_asked_to_persist: bool,
    /// The text of the notice about a full store, until everything has been stored.
    failure: Option<String>,
}

/// One of the user's drawings, as the gallery lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedDrawing {
    pub slot: Slot,
    pub scenario: Result<Scenario, FileError>,
    /// False for a large drawing, whose scenario has been parsed but not checked.
    pub has_thumbnail: bool,
}

impl SavedDrawing {
    pub(super) fn read(slot: Slot, text: &str) -> SavedDrawing {
        let has_thumbnail = text.len() <= MOST_BYTES_PICTURED;
        let scenario = if has_thumbnail { Scenario::read(text) } else { parse_as(text, FORMAT) };
        SavedDrawing { slot, scenario, has_thumbnail }
    }

    pub fn title(&self) -> &str {
        self.scenario.as_ref().map_or("", |scenario| &scenario.title)
    }
}

impl Storage {
    pub(crate) fn new(store: impl Store + 'static, tab_store: impl Store + 'static) -> Storage {
        let settings: SharedStore = Rc::new(RefCell::new(store));
        let work = BufferedStore::new(settings.clone());
        Storage {
            settings,
            tab: Box::new(tab_store),
            autosave: Autosave::new(work.clone()),
            copy_autosave: Autosave::for_copy(work.clone()),
            progress: ProgressStore(work.clone()),
            courses: CourseStore(work.clone()),
            work,
            histories: VecDeque::new(),
            gallery: OnceCell::new(),
            has_asked_to_persist: false,
            failure: None,
        }
    }

    pub(crate) fn forget_gallery(&mut self) {
        self.gallery.take();
    }

    /// Gives the editor the undo history that was kept for the selected slot.
    pub(crate) fn resume_undo_history(&mut self, editor: &mut Editor) {
        let index = self.histories.iter().position(|(slot, _)| slot == self.autosave.slot());
        if let Some((_, history)) = index.and_then(|index| self.histories.remove(index)) {
            editor.resume(history);
        }
    }

    fn read_gallery(&self) -> Vec<SavedDrawing> {
        let autosave = &self.autosave;
        let is_unreadable =
            |slot: &Slot| autosave.text(slot).is_some_and(|text| Scenario::read(&text).is_err());
        let unreadable = autosave.attempts().into_iter().filter(is_unreadable);
        let slots = autosave.drawings().into_iter().map(Slot::Drawing).chain(unreadable);
        let read = |slot| autosave.text(&slot).map(|text| SavedDrawing::read(slot, &text));
        slots.filter_map(read).collect()
    }
}

impl Session {
    /// The user's drawings, newest first, then any changed example or lesson that cannot be read.
    pub fn saved_drawings(&self) -> &Rc<Vec<SavedDrawing>> {
        self.storage.gallery.get_or_init(|| self.storage.read_gallery().into())
    }

    /// True if the drawing on screen has been saved, as an example is once it is changed.
    pub fn is_drawing_saved(&self) -> bool {
        self.storage.autosave.has_saved()
    }

    /// True if closing the tab would lose a refused value, or work that the store has no room for.
    pub fn has_unsaved_work(&self) -> bool {
        self.storage.work.has_pending()
            || self.has_refused_code()
            || self.route().shows_project() && self.has_refused_text()
    }

    pub(super) fn save_drawing(&mut self, side: usize, text: String) {
        self.effects.push(Effect::SetRescueDrawing { text: text.clone(), is_shown: true });
        if self.route().draft().is_some() {
            return self.record_drawing();
        } else if side > 0 {
            let saved = self.storage.copy_autosave.save(text);
            return self.report_save(if saved == Saved::AsCopy { Saved::InPlace } else { saved });
        }
        let had_drawings = !self.storage.autosave.drawings().is_empty();
        let saved = self.storage.autosave.save(text);
        if self.project.lesson.is_none() {
            if saved == Saved::AsCopy {
                self.move_to_sandbox();
            } else if matches!(self.route(), Route::Link | Route::Comparison(..)) {
                // The address no longer says what is on screen.
                self.move_to_sandbox();
                self.show_hint(if had_drawings { "saved-as-new-beside" } else { "saved-as-new" });
            }
        }
        self.report_save(saved);
    }

    pub(super) fn report_save(&mut self, saved: Saved) {
        match saved {
            // A course in a widget keeps its work in memory.
            _ if self.is_embedded => return,
            Saved::InPlace => {}
            Saved::AsCopy => self.show_hint("saved-as-copy"),
            Saved::OverOther => self.show_hint("saved-over-other"),
            Saved::Failed => {
                let text = self.words.say("autosave-failed");
                self.storage.failure = Some(text.clone());
                return self.show_error(text, Vec::new());
            }
        }
        // Firefox asks the user about persistence, so the request waits until there is work to keep.
        if !std::mem::replace(&mut self.storage.has_asked_to_persist, true) {
            self.effects.push(Effect::PersistStorage);
        }
        self.retry_storage();
    }

    /// Writes what a full store refused, and withdraws the notice about it once all is stored.
    pub(super) fn retry_storage(&mut self) {
        let Storage { failure, work, .. } = &mut self.storage;
        if failure.is_some() {
            work.retry();
        }
        if let Some(text) = failure.take_if(|_| !work.has_pending()) {
            self.withdraw_notice(&text);
        }
    }

    pub(super) fn discard(&mut self, slot: &Slot) {
        self.storage.autosave.discard(slot);
        self.storage.forget_gallery();
        self.retry_storage();
    }

    /// Keeps the undo history of the drawing on screen, before another takes its place.
    pub(super) fn keep_undo_history(&mut self) {
        let Storage { autosave, histories, .. } = &mut self.storage;
        let (slot, editor) = (autosave.slot(), &self.project.panes()[0].editor);
        if *slot != Slot::Unsaved && (editor.can_undo() || editor.can_redo()) {
            histories.retain(|(other, _)| other != slot);
            histories.push_front((slot.clone(), editor.undo_history()));
            histories.truncate(MOST_HISTORIES);
        }
    }
}
