//! The full app within someone else's page, for a widget that is editable or holds a lesson.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use super::app::{App, Props};
use super::desk::{Desk, Host};
use super::route::Route;
use hopscope_studio::lesson::course::CourseLesson;
use hopscope_studio::lesson::progress::LessonProgress;
use hopscope_studio::project::Project;
use hopscope_view::explain::Words;

/// Dropping it takes the app down. It needs the page's style sheets, and a root with a height.
pub struct Guest {
    desk: Desk,
    app: Option<AppHandle<App>>,
}

impl Guest {
    /// A lesson takes the place of what is on the project, and its words must have the
    /// language's course. `on_frame` is called after each frame, and one follows every action.
    pub fn mount(
        root: Element,
        project: Rc<RefCell<Project>>,
        words: Rc<Words>,
        lesson: Option<&'static CourseLesson>,
        on_frame: Callback<()>,
    ) -> Guest {
        if let Some(unit) = lesson {
            project.replace(Project::for_lesson(
                unit.lesson(&words),
                LessonProgress::default(),
                None,
            ));
        }
        let desk = Desk::new(Host::Guest, project, words);
        desk.route.set(lesson.map(Route::Lesson));
        desk.frames.after_each.replace(on_frame);
        let app = Renderer::<App>::with_root_and_props(root, Props { desk: desk.clone() }).render();
        Guest { desk, app: Some(app) }
    }

    /// For after the project was worked on from outside.
    pub fn refresh(&self) {
        self.desk.act(|_| {});
    }

    /// Asleep, it asks for no frames, and its run stands still.
    pub fn set_asleep(&self, is_asleep: bool) {
        self.desk.frames.is_asleep.set(is_asleep);
        self.desk.frames.request(&self.desk);
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.desk.frames.is_asleep.set(true);
        self.desk.frames.after_each.take();
        self.app.take().into_iter().for_each(AppHandle::destroy);
        self.desk.close();
    }
}
