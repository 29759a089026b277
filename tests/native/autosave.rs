//! Autosave never loses a drawing.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use hopscope_engine::scenario::Scenario;
use hopscope_studio::storage::{Autosave, Saved, Slot};
use hopscope_studio::storage::{BufferedStore, Store};

const MOST_BYTES: usize = 10_000;

/// Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: bool,
    shown: Rc<RefCell<Option<String>>>,
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let fits = !self.is_full && text.len() <= MOST_BYTES;
        self.entries.borrow_mut().extend(fits.then(|| (key.into(), text.into())));
        fits
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn last_shown(&self) -> Option<String> {
        self.shown.borrow().clone()
    }

    fn set_last_shown(&mut self, shown: &str) {
        self.shown.replace(Some(shown.into()));
    }
}

fn titled(title: &str) -> Scenario {
    Scenario { title: title.into(), ..Scenario::default() }
}

fn file(title: &str) -> String {
    titled(title).to_toml()
}

fn titles(store: &MemoryStore) -> Vec<String> {
    let mut autosave = Autosave::new(store.clone());
    autosave
        .drawings()
        .into_iter()
        .map(|number| autosave.open(Slot::Drawing(number)).unwrap().unwrap().title.to_string())
        .collect()
}

#[test]
fn an_opened_file_and_a_changed_example_leave_own_work_alone() {
    let store = MemoryStore::default();
    let mut autosave = Autosave::new(store.clone());
    autosave.save(file("draft"));
    autosave.save(file("mine"));
    autosave.open(Slot::Example("rpc".into())).unwrap();
    autosave.save(file("changed example"));
    assert_eq!(autosave.last_shown(), Slot::Drawing(1));
    (0..2).for_each(|_| assert_eq!(autosave.save_opened(file("file")), Saved::InPlace));
    assert_eq!(titles(&store), ["file", "mine"]);
    assert_eq!(autosave.open(Slot::Example("rpc".into())), Ok(Some(titled("changed example"))));
}

#[test]
fn two_tabs_never_overwrite_each_other() {
    let store = MemoryStore::default();
    let (mut first, mut second) = (Autosave::new(store.clone()), Autosave::new(store.clone()));
    first.save(file("start"));
    second.open(second.last_shown()).unwrap();
    assert_eq!(
        (first.save(file("first")), second.save(file("second"))),
        (Saved::InPlace, Saved::AsCopy)
    );
    assert_eq!(titles(&store), ["second", "first"]);
}

#[test]
fn an_unreadable_autosave_is_kept() {
    let mut store = MemoryStore::default();
    store.set("hopscope/drawing/1", "format = 99");
    let mut autosave = Autosave::new(store);
    assert!(autosave.open(autosave.last_shown()).is_err());
    autosave.save(file("new"));
    assert_eq!(autosave.text(&Slot::Drawing(1)).unwrap(), "format = 99");
}

#[test]
fn a_write_to_a_full_store_is_kept_in_the_tab_and_overwrites_nothing() {
    let full = MemoryStore { is_full: true, ..MemoryStore::default() };
    let store = BufferedStore::new(full.clone());
    let mut autosave = Autosave::new(store.clone());
    assert_eq!([autosave.save(file("draft")), autosave.save(file("mine"))], [Saved::Failed; 2]);
    autosave.open(Slot::Example("rpc".into())).unwrap();
    assert_eq!((autosave.drawings(), store.has_pending()), (vec![1], true));
    assert_eq!(autosave.open(autosave.last_shown()), Ok(Some(titled("mine"))));

    Autosave::new(MemoryStore { is_full: false, ..full.clone() }).save(file("of another tab"));
    assert_eq!(autosave.open(Slot::Drawing(1)), Ok(Some(titled("mine"))));
    autosave.discard(&Slot::Drawing(1));
    assert_eq!((titles(&full), store.has_pending()), (vec!["of another tab".into()], false));
}

#[test]
fn a_refused_write_is_stored_once_there_is_room_unless_another_tab_came_first() {
    for is_contested in [false, true] {
        let memory = MemoryStore::default();
        let mut autosave = Autosave::new(BufferedStore::new(memory.clone()));
        autosave.save(file(&"too long".repeat(MOST_BYTES)));
        if is_contested {
            Autosave::new(memory.clone()).save(file("theirs"));
        }
        let expected =
            if is_contested { (Saved::Failed, "theirs") } else { (Saved::InPlace, "mine") };
        assert_eq!((autosave.save(file("mine")), &*titles(&memory).concat()), expected);
    }
}

#[test]
fn a_full_store_is_reported() {
    assert_eq!(
        Autosave::new(MemoryStore { is_full: true, ..MemoryStore::default() }).save(file("mine")),
        Saved::Failed
    );
}

#[test]
fn a_new_drawing_is_still_blank_after_a_reload() {
    let store = MemoryStore::default();
    let mut autosave = Autosave::new(store.clone());
    autosave.save(file("old"));
    autosave.start_blank();
    let reloaded = Autosave::new(store);
    assert_eq!((reloaded.last_shown(), reloaded.is_sandbox_blank()), (Slot::Unsaved, true));
    autosave.save(file("new"));
    assert_eq!((reloaded.last_shown(), reloaded.is_sandbox_blank()), (Slot::Drawing(2), false));
}

#[test]
fn a_compared_copy_never_becomes_the_sandboxs_drawing() {
    let store = MemoryStore::default();
    Autosave::for_copy(store.clone()).save(file("copy"));
    let autosave = Autosave::new(store);
    assert_eq!((autosave.last_shown(), autosave.is_sandbox_blank()), (Slot::Unsaved, false));
}

#[test]
fn a_lesson_in_two_tabs_stays_a_lesson_and_loses_neither_version() {
    let (store, lesson) = (MemoryStore::default(), Slot::Lesson("fifo".into()));
    let [mut first, mut second] = [(); 2].map(|()| Autosave::new(store.clone()));
    first.open(lesson.clone()).unwrap();
    second.open(lesson.clone()).unwrap();
    first.save(file("first"));
    assert_eq!(
        [second.save(file("second")), second.save(file("third"))],
        [Saved::OverOther, Saved::InPlace]
    );
    assert_eq!(second.last_shown(), Slot::Unsaved);
    assert_eq!((second.text(&lesson), titles(&store)), (Some(file("third")), vec!["first".into()]));
}
