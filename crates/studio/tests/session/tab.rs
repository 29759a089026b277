//! A browser tab in memory. It performs a session's effects as the page does.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use hopscope_engine::scenario::NodeId;
use hopscope_studio::editor::forms::{FieldChange, FieldInput, FormPart};
use hopscope_studio::editor::{NodeKind, Selected};
use hopscope_studio::project::Form;
use hopscope_studio::session::*;
use hopscope_studio::storage::Store;

pub const SITE: &str = "https://example.org/hopscope/";
const LAST_SHOWN: &str = "hopscope/last-shown";

/// Its clones share their contents, as the tabs of a browser do.
#[derive(Clone, Default)]
pub struct MemoryStore {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.entries.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn last_shown(&self) -> Option<String> {
        self.get(LAST_SHOWN)
    }

    fn set_last_shown(&mut self, shown: &str) {
        self.set(LAST_SHOWN, shown);
    }
}

pub struct Tab {
    pub session: Session,
    pub url: String,
    pub store: MemoryStore,
    tab_store: MemoryStore,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    /// If set, a job stops after its first slice and shows its progress.
    pub is_slow: bool,
    now_ms: f64,
}

impl Tab {
    /// Opens a page, such as `example/direct`, in a browser with empty storage.
    pub fn open(page: &str) -> Tab {
        Tab::load(format!("{SITE}#/{page}"), MemoryStore::default(), MemoryStore::default())
    }

    fn load(url: String, store: MemoryStore, tab_store: MemoryStore) -> Tab {
        let language = preferred_language(&url, &store, &[]);
        let words = words_from(language, &fetch(&translation_files(language)));
        let session = Session::new(store.clone(), tab_store.clone(), words.into());
        let effects = Vec::new();
        let mut tab = Tab { session, url, store, tab_store, effects, is_slow: false, now_ms: 0.0 };
        tab.apply(BrowserEvent::Loaded { url: tab.url.clone(), language });
        tab
    }

    /// Opens the same address in another tab of the same browser.
    pub fn duplicate(&self) -> Tab {
        Tab::load(self.url.clone(), self.store.clone(), MemoryStore::default())
    }

    pub fn reload(&mut self) {
        self.apply(BrowserEvent::PageHiding);
        *self = Tab::load(self.url.clone(), self.store.clone(), self.tab_store.clone());
    }

    pub fn visit(&mut self, page: &str) {
        self.visit_url(&format!("{SITE}#/{page}"));
    }

    pub fn visit_url(&mut self, url: &str) {
        self.url = url.into();
        self.apply(BrowserEvent::UrlChanged(self.url.clone()));
    }

    /// Returns the action's own effects, after it has performed them.
    pub fn apply(&mut self, action: impl Into<Action>) -> Vec<Effect> {
        let (effects, url_before) = (self.session.apply(action), self.url.clone());
        self.effects.extend(effects.clone());
        let mut has_navigated = false;
        for effect in &effects {
            match effect {
                Effect::Navigate(fragment) => {
                    self.url = format!("{}{fragment}", self.url.split('#').next().unwrap());
                    has_navigated = self.url != url_before;
                }
                Effect::ReplaceUrl(url) => self.url = url.clone(),
                Effect::RunJob if self.is_slow => {
                    self.apply(JobAction::Continue);
                    self.apply(JobAction::ShowProgress);
                }
                Effect::RunJob => self.finish_job(),
                &Effect::Fetch {
                    ref paths,
                    purpose: purpose @ FetchPurpose::Translation { .. },
                } => drop(self.apply(BrowserEvent::Fetched { purpose, files: Some(fetch(paths)) })),
                _ => {}
            }
        }
        if has_navigated {
            self.apply(BrowserEvent::UrlChanged(self.url.clone()));
        }
        effects
    }

    pub fn finish_job(&mut self) {
        while self.session.has_job() {
            self.apply(JobAction::Continue);
        }
    }

    /// Agrees to the question that the action asks.
    pub fn apply_and_confirm(&mut self, action: impl Into<Action>) {
        let confirmed = self.apply(action).into_iter().find_map(|effect| match effect {
            Effect::Confirm { action, .. } => Some(action),
            _ => None,
        });
        self.apply(confirmed.expect("the action asks first"));
    }

    pub fn frame_after(&mut self, milliseconds: f64) -> Vec<Effect> {
        self.now_ms += milliseconds;
        self.apply(BrowserEvent::AnimationFrame { now_ms: self.now_ms, reduces_motion: false })
    }

    pub fn play_until_still(&mut self) {
        for _ in 0..10_000 {
            if !self.session.project().is_moving() {
                return;
            }
            self.frame_after(100.0);
        }
        panic!("the run does not come to rest");
    }

    /// False if the key is left to the browser.
    pub fn press_key(&mut self, press: KeyPress) -> bool {
        if !press.with_command
            && self.apply(NameAction::Key(press.key.clone())).contains(&Effect::ConsumeKey)
        {
            return true;
        }
        let actions = self.session.shortcut(&press);
        actions.iter().flatten().for_each(|action| drop(self.apply(action.clone())));
        actions.is_some()
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.press_key(KeyPress { key: key.into(), ..KeyPress::default() })
    }

    pub fn open_file(&mut self, name: &str, text: &str) {
        self.open_files(&[(name, text)]);
    }

    pub fn open_files(&mut self, files: &[(&str, &str)]) {
        let file =
            |&(name, text): &(&str, &str)| UserFile { name: name.into(), bytes: Some(text.into()) };
        self.apply(FileAction::OpenPicked(files.iter().map(file).collect()));
    }

    /// Adds a queue, which is named `queue-1` if it is the first.
    pub fn add_queue(&mut self) {
        self.apply(EditAction::Add(NodeKind::Queue));
        self.apply(NameAction::End);
    }

    pub fn node(&self, name: &str) -> Option<NodeId> {
        let mut nodes = self.session.project().editor().diagram().nodes.keys();
        nodes.find(|node| &**node.name() == name).cloned()
    }

    pub fn has_node(&self, name: &str) -> bool {
        self.node(name).is_some()
    }

    pub fn select(&mut self, name: &str) -> Vec<Effect> {
        self.apply(EditAction::Select(Selected::Node(self.node(name).unwrap())))
    }

    /// The action that gives the field with this label a value.
    pub fn field_change(&self, form: Form, label: &str, input: FieldInput) -> FormAction {
        let content = self.session.form(form);
        let mut parts = content.parts.clone();
        let field = FormPart::fields_mut(&mut parts).into_iter().find(|field| field.label == label);
        let key = field.unwrap_or_else(|| panic!("no field is labelled {label}")).key.clone();
        FormAction::Change { form, version: content.version, change: FieldChange { key, input } }
    }

    pub fn fill(&mut self, form: Form, label: &str, text: &str) {
        self.apply(self.field_change(form, label, FieldInput::Text(text.into())));
    }

    /// The text of the notice, or an empty one.
    pub fn notice(&self) -> String {
        self.session.notice().map(|it| hopscope_view::explain::plain(&it.text)).unwrap_or_default()
    }

    pub fn shows_notice(&self, id: &str) -> bool {
        self.session.notice().is_some_and(|notice| notice.text == self.session.words().say(id))
    }

    /// The name and the text of the file that was downloaded last.
    pub fn download(&self) -> Option<(&str, &str)> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Download { file_name, text } => Some((&**file_name, &**text)),
            _ => None,
        })
    }

    /// The link in the Share dialog.
    pub fn share_link(&mut self) -> String {
        self.apply(DialogAction::OpenShare);
        let Some(Dialog::Share { texts: Some(texts), .. }) = self.session.dialog().cloned() else {
            panic!("the Share dialog is not filled");
        };
        self.apply(DialogAction::Close);
        texts.link.as_deref().unwrap().to_owned()
    }
}

/// Serves each language's file with one message in it.
fn fetch(paths: &[String]) -> Vec<Vec<u8>> {
    let file = |path: &String| match path.ends_with("-course.ftl") {
        true => format!("lesson-fifo = Title from {path}\n"),
        false if path.ends_with("-stories.ftl") => format!("story-topic = From {path}\n"),
        false => format!("play = Play from {path}\n"),
    };
    paths.iter().map(|path| file(path).into()).collect()
}

/// A scenario with this many queues, each with a consumer.
pub fn queues_and_consumers(count: usize) -> String {
    let pair =
        |n| format!("[[queue]]\nname = 'q{n}'\n[[consumer]]\nname = 'c{n}'\nqueue = 'q{n}'\n");
    (0..count).map(pair).collect()
}
