//! The full build's backend, and what only it can open: faulty files, definitions, links, lessons and courses.

use std::cell::{Ref, RefCell, RefMut};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::Engine;
use super::backend::Backend;
use super::error::js_error;
use crate::manifests;
use hopscope_broker::wording::ToWording;
use hopscope_engine::link::Link;
use hopscope_engine::scenario::{FileError, Scenario, decode};
use hopscope_formats::note_line;
use hopscope_formats::{self as formats, Opened, Reader, TextFile};
use hopscope_studio::OpenFileError;
use hopscope_studio::lesson::progress::LessonProgress;
use hopscope_studio::lesson::{Lesson, course, is_lesson};
use hopscope_studio::project::Project;
use hopscope_studio::session::Session;
use hopscope_studio::teaching::Course;
use hopscope_view::explain::{Language, Words};
use hopscope_view::{Publication, Viewer};

/// The app shows this same session when the element is editable or holds a lesson.
pub(super) struct Full(Rc<RefCell<Session>>);

impl Full {
    fn read(&self) -> Ref<'_, Project> {
        Ref::map(self.0.borrow(), Session::project)
    }

    fn write(&self) -> RefMut<'_, Project> {
        RefMut::map(self.0.borrow_mut(), Session::project_mut)
    }
}

impl Backend for Full {
    fn empty(words: &Rc<Words>) -> Full {
        Full(Rc::new(Session::embedded(Project::new(Scenario::default()), words.clone()).into()))
    }

    fn words(language: Language, translation: String) -> Words {
        hopscope_studio::words(language, translation)
    }

    fn load(&mut self, scenario: Scenario) {
        self.0.borrow_mut().embed(Project::new(scenario));
    }

    fn viewer(&self) -> impl Deref<Target = Viewer> {
        Ref::map(self.read(), |it| &**it)
    }

    fn viewer_mut(&mut self) -> impl DerefMut<Target = Viewer> {
        RefMut::map(self.write(), |it| &mut **it)
    }

    fn advance(&mut self, seconds: f64) {
        self.write().advance(seconds);
    }

    fn publish(&mut self, publication: Publication, words: &Words) -> Result<(), JsError> {
        let mut project = self.write();
        // Acting in the past would start programs again, which only the reader may do.
        if project.is_before_host() {
            project.skip_to_host();
        }
        project.publish(publication).map_err(|refusal| JsError::new(&words.error(&refusal)))
    }
}

impl Engine {
    /// Starts a session on this engine's project and in its language, for the app to show.
    pub fn start_session(&self) -> Rc<RefCell<Session>> {
        self.backend.0.borrow_mut().renew(self.words.clone());
        let mut project = self.backend.write();
        // The processes have ended with the app that had their workers.
        if project.is_handed_over() {
            project.pause();
            project.restart();
        }
        self.backend.0.clone()
    }

    fn show(&mut self, opened: Project) {
        self.backend.0.borrow_mut().embed(opened);
        self.after_opening();
    }
}

#[wasm_bindgen]
impl Engine {
    /// True if `open` needs the module for manifests to read this text.
    #[wasm_bindgen(js_name = needsManifests)]
    pub fn needs_manifests(text: &str) -> bool {
        formats::needs_manifests(text)
    }

    /// Opens a scenario, definitions or a manifest. Returns notes on what could not be imported.
    /// With a page, it also takes a lesson or a course. Without, it refuses a scenario with programs.
    pub fn open(
        &mut self,
        text: &str,
        manifests: Option<Function>,
        has_page: bool,
    ) -> Result<Vec<String>, JsError> {
        if has_page && (is_lesson(text) || Course::recognises(text)) {
            let text =
                decode(text.as_bytes()).map_err(|error| with_excerpt(&self.words, &error))?;
            let link = if is_lesson(&text) { Link::Lesson(text) } else { Link::Course(text) };
            return self.show_link(link).map(|()| Vec::new());
        }
        let open = if has_page { opened } else { opened_without_page };
        let opened = open(&self.words, text, manifests)?;
        self.show(Project::new(opened.scenario));
        Ok(opened.notes.iter().map(|note| note_line(&self.words, note)).collect())
    }

    #[wasm_bindgen(js_name = openLesson)]
    pub fn open_lesson(&mut self, id: &str) -> Result<(), JsError> {
        let lesson = course::find(id).ok_or_else(|| {
            let known = course::COURSE.iter().map(|lesson| lesson.id).collect();
            js_error(&self.words, &OpenFileError::UnknownLesson { id: id.into(), known })
        })?;
        self.show_lesson(lesson.lesson(&self.words));
        Ok(())
    }

    /// Opens a whole link, or its fragment.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) -> Result<(), JsError> {
        let fragment = link.find('#').map_or(link, |start| &link[start..]);
        self.show_link(Link::read(fragment).map_err(|error| js_error(&self.words, &error))?)
    }

    fn show_link(&mut self, link: Link) -> Result<(), JsError> {
        match link {
            Link::Run(recording) => self.show(Project::replay(*recording)),
            Link::Lesson(text) => self.show_lesson(
                Lesson::read(&text).map_err(|error| with_excerpt(&self.words, &error))?,
            ),
            Link::Course(text) => {
                let course =
                    Course::read(&text, None).map_err(|error| with_excerpt(&self.words, &error))?;
                self.backend.0.borrow_mut().embed_course(course);
                self.after_opening();
            }
        }
        Ok(())
    }

    /// Returns the goals that have been met since the last call.
    #[wasm_bindgen(js_name = takeGoals)]
    pub fn take_goals(&mut self) -> Result<JsValue, JsValue> {
        super::to_js(&self.backend.0.borrow_mut().take_met_goals())
    }

    /// True if the text is a course, whose built-in lessons need their translations.
    #[wasm_bindgen(js_name = isCourse)]
    pub fn is_course(text: &str) -> bool {
        Course::recognises(text)
    }

    #[wasm_bindgen(js_name = hasLesson)]
    pub fn has_lesson(&self) -> bool {
        self.backend.read().lesson.is_some() || self.backend.0.borrow().course().is_some()
    }

    #[wasm_bindgen(js_name = hasPrograms)]
    pub fn has_programs(&self) -> bool {
        self.backend.read().has_programs()
    }

    #[wasm_bindgen(js_name = setReadOnly)]
    pub fn set_read_only(&mut self, is_read_only: bool) {
        self.backend.write().set_read_only(is_read_only);
    }

    fn show_lesson(&mut self, lesson: Lesson) {
        self.show(Project::for_lesson(lesson, LessonProgress::default(), None));
    }
}

/// `manifests` is the function of the module for manifests, if that has been fetched.
fn opened(words: &Words, text: &str, manifests: Option<Function>) -> Result<Opened, JsError> {
    let text = decode(text.as_bytes()).map_err(|error| with_excerpt(words, &error))?;
    let reader = Reader::new(vec![TextFile::unnamed(&text)], manifests.map(manifests::from_module));
    reader.finish().map_err(|it| with_excerpt(words, &it.error))
}

/// Like [`opened`], where no reader can press Run.
pub(super) fn opened_without_page(
    words: &Words,
    text: &str,
    manifests: Option<Function>,
) -> Result<Opened, JsError> {
    let opened = opened(words, text, manifests)?;
    match opened.scenario.programs.is_empty() {
        true => Ok(opened),
        false => Err(js_error(words, &OpenFileError::HasPrograms)),
    }
}

fn with_excerpt(words: &Words, error: &FileError<impl ToWording>) -> JsError {
    let excerpt = error.place.as_ref().map(|place| format!("\n{}", place.excerpt));
    JsError::new(&(words.error(error) + &excerpt.unwrap_or_default()))
}
