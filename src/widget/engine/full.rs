//! What only the full build can open: faulty files, definitions, links and lessons.

use wasm_bindgen::prelude::*;

use super::Engine;
use hopscope_engine::link::Link;
use hopscope_engine::scenario::{FileError, decode};
use hopscope_formats::note_line;
use hopscope_formats::{self as formats, Opened};
use hopscope_studio::lesson::progress::Record;
use hopscope_studio::lesson::{Lesson, course};
use hopscope_studio::workbench::Workbench;

#[wasm_bindgen]
impl Engine {
    /// A scenario or a definitions file. Returns notes on what could not be taken over.
    pub fn open(&mut self, text: &str) -> Result<Vec<String>, JsError> {
        let opened = opened(text)?;
        self.show(Workbench::new(opened.scenario));
        Ok(opened.notes.iter().map(|note| note_line(&self.words, note)).collect())
    }

    #[wasm_bindgen(js_name = openLesson)]
    pub fn open_lesson(&mut self, id: &str) -> Result<(), JsError> {
        let unit = course::find(id).ok_or_else(|| {
            let known: Vec<_> = course::COURSE.iter().map(|unit| unit.id).collect();
            JsError::new(&format!("there is no lesson `{id}`; there are: {}", known.join(", ")))
        })?;
        self.study(unit.lesson(&self.words));
        Ok(())
    }

    /// A whole link, or its fragment.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) -> Result<(), JsError> {
        let fragment = link.find('#').map_or(link, |start| &link[start..]);
        match Link::read(fragment).map_err(|error| {
            JsError::new(&hopscope_view::explain::link_error(&self.words, &error))
        })? {
            Link::Run(recording) => self.show(Workbench::replay(*recording)),
            Link::Lesson(text) => self.study(Lesson::read(&text).map_err(with_excerpt)?),
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = hasLesson)]
    pub fn has_lesson(&self) -> bool {
        self.bench.borrow().study.is_some()
    }

    fn study(&mut self, lesson: Lesson) {
        self.show(Workbench::studying(lesson, Record::default(), None));
    }
}

pub(super) fn opened(text: &str) -> Result<Opened, JsError> {
    decode(text.as_bytes()).and_then(|text| formats::open(&text)).map_err(with_excerpt)
}

fn with_excerpt(error: FileError) -> JsError {
    let excerpt = error.place.as_ref().map(|place| format!("\n{}", place.excerpt));
    JsError::new(&format!("{error}{}", excerpt.unwrap_or_default()))
}
