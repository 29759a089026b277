//! Autosave. Each drawing has a slot of its own, so opening one never overwrites another.
//! A slot holds a scenario file's text.

use super::store::Store;
use hopscope_engine::scenario::{FileError, Scenario};

const DRAWING: &str = "hopscope/drawing/";
const EXAMPLE: &str = "hopscope/example/";
const LESSON: &str = "hopscope/lesson/";
/// Values of [`Store::last_shown`], besides a drawing's number: an empty sandbox, and the starter.
const BLANK: &str = "blank";
const STARTER: &str = "starter";

/// Where one drawing is saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    Drawing(u32),
    /// The learner's changes to the example with this id.
    Example(String),
    /// The learner's attempt at the lesson with this id.
    Lesson(String),
    /// A drawing that gets its number when it is first saved.
    Unsaved,
}

/// How a save went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saved {
    InPlace,
    /// Another tab had changed the slot, so this version became a drawing of its own.
    AsCopy,
    /// Another tab had changed the lesson. This version replaced that one, which became a drawing
    /// of its own.
    OverOther,
    Failed,
}

/// Saves the drawing on screen to the selected slot, without overwriting another tab's changes.
pub struct Autosave<S> {
    store: S,
    slot: Slot,
    /// What the slot held when this tab last read or wrote it.
    last_text: Option<String>,
    /// False for the copy in a comparison, which does not become the sandbox's drawing.
    is_main: bool,
}

impl Slot {
    fn key(&self) -> Option<String> {
        match self {
            Slot::Drawing(number) => Some(format!("{DRAWING}{number}")),
            Slot::Example(id) => Some(format!("{EXAMPLE}{id}")),
            Slot::Lesson(id) => Some(format!("{LESSON}{id}")),
            Slot::Unsaved => None,
        }
    }
}

impl<S: Store> Autosave<S> {
    pub fn new(store: S) -> Autosave<S> {
        Autosave { store, slot: Slot::Unsaved, last_text: None, is_main: true }
    }

    pub fn for_copy(store: S) -> Autosave<S> {
        Autosave { is_main: false, ..Autosave::new(store) }
    }

    /// Makes later saves go to this slot. `text` is what was read from it.
    pub(crate) fn select(&mut self, slot: Slot, text: Option<String>) {
        if let (Slot::Drawing(number), true) = (&slot, self.is_main) {
            self.store.set_last_shown(&number.to_string());
        }
        (self.slot, self.last_text) = (slot, text);
    }

    /// The text in the selected slot.
    pub(crate) fn saved_text(&self) -> Option<&str> {
        self.last_text.as_deref()
    }

    pub(crate) fn has_saved(&self) -> bool {
        self.last_text.is_some()
    }

    pub(crate) fn slot(&self) -> &Slot {
        &self.slot
    }

    /// Gives the sandbox a new, empty drawing, which it also shows after a reload.
    pub fn start_blank(&mut self) {
        self.select(Slot::Unsaved, None);
        self.store.set_last_shown(BLANK);
    }

    pub fn is_sandbox_blank(&self) -> bool {
        self.store.last_shown().as_deref() == Some(BLANK)
    }

    /// The slot of the drawing that the sandbox shows.
    pub fn last_shown(&self) -> Slot {
        let shown = self.store.last_shown().unwrap_or_default();
        if [BLANK, STARTER].contains(&&*shown) {
            return Slot::Unsaved;
        }
        let shown = shown.parse().ok().map(Slot::Drawing).filter(|slot| self.text(slot).is_some());
        shown
            .or_else(|| self.drawings().first().copied().map(Slot::Drawing))
            .unwrap_or(Slot::Unsaved)
    }

    /// Returns a free slot. It first records the sandbox's drawing, which would otherwise default
    /// to the newest one.
    fn new_drawing(&mut self) -> Slot {
        match self.last_shown() {
            Slot::Drawing(number) => self.store.set_last_shown(&number.to_string()),
            _ if self.is_sandbox_blank() => {}
            _ => self.store.set_last_shown(STARTER),
        }
        Slot::Drawing(self.drawings().first().map_or(1, |newest| newest.saturating_add(1)))
    }

    /// The slots of changed examples and lessons.
    pub(crate) fn attempts(&self) -> Vec<Slot> {
        let slot = |key: &String| {
            let example = key.strip_prefix(EXAMPLE).map(|id| Slot::Example(id.into()));
            example.or_else(|| key.strip_prefix(LESSON).map(|id| Slot::Lesson(id.into())))
        };
        self.store.keys().iter().filter_map(slot).collect()
    }

    /// The numbers of the saved drawings, newest first.
    pub fn drawings(&self) -> Vec<u32> {
        let mut numbers: Vec<u32> = self
            .store
            .keys()
            .iter()
            .filter_map(|key| key.strip_prefix(DRAWING)?.parse().ok())
            .collect();
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        numbers
    }

    pub fn text(&self, slot: &Slot) -> Option<String> {
        self.store.get(&slot.key()?)
    }

    /// Reads the slot and selects it. One that cannot be read is not selected, so it is never
    /// overwritten.
    pub fn open(&mut self, slot: Slot) -> Result<Option<Scenario>, FileError> {
        (self.slot, self.last_text) = (Slot::Unsaved, None);
        let text = self.text(&slot);
        let scenario = text.as_deref().map(Scenario::read).transpose()?;
        self.select(slot, text);
        Ok(scenario)
    }

    /// Saves an opened file to a new slot, unless a slot already has the same text.
    pub fn save_opened(&mut self, text: String) -> Saved {
        let mut drawings = self.drawings().into_iter().map(Slot::Drawing);
        let same = drawings.find(|slot| self.text(slot).as_ref() == Some(&text));
        (self.slot, self.last_text) =
            same.map_or((Slot::Unsaved, None), |slot| (slot, Some(text.clone())));
        self.save(text)
    }

    pub fn save(&mut self, text: String) -> Saved {
        let of_other_tab =
            self.text(&self.slot).filter(|text| Some(text) != self.last_text.as_ref());
        let (slot, saved) = match (self.slot.clone(), of_other_tab) {
            // The learner stays in the lesson, so it is the other version that moves.
            (Slot::Lesson(id), Some(other)) => {
                if self.add_drawing(&other) {
                    (Slot::Lesson(id), Saved::OverOther)
                } else {
                    (Slot::Lesson(id), Saved::Failed)
                }
            }
            (_, Some(_)) => (self.new_drawing(), Saved::AsCopy),
            (Slot::Unsaved, _) => (self.new_drawing(), Saved::InPlace),
            (slot, None) => (slot, Saved::InPlace),
        };
        let is_stored = slot.key().is_some_and(|key| self.store.set(&key, &text));
        let held = if is_stored { Some(text) } else { self.text(&slot) };
        self.select(slot, held);
        if is_stored { saved } else { Saved::Failed }
    }

    /// Stores the text as a new drawing, and empties the selected slot. If the store is full, the
    /// slot keeps what it has.
    pub(crate) fn move_to_drawing(&mut self, text: &str) -> Saved {
        if !self.add_drawing(text) {
            return Saved::Failed;
        }
        self.discard(&self.slot.clone());
        Saved::InPlace
    }

    /// False if the store is full or blocked.
    fn add_drawing(&mut self, text: &str) -> bool {
        self.new_drawing().key().is_some_and(|key| self.store.set(&key, text))
    }

    pub fn discard(&mut self, slot: &Slot) {
        slot.key().iter().for_each(|key| self.store.remove(key));
        if *slot == self.slot {
            self.last_text = None;
        }
    }
}
