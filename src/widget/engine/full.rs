//! What only the full build can open: faulty files, definitions, links and lessons.

use wasm_bindgen::prelude::*;

use super::Engine;
use crate::explain::{note_line, plain};
use crate::interop;
use crate::lesson::progress::Record;
use crate::lesson::{Lesson, course};
use crate::link::{Link, LinkError, MOST_BYTES};
use crate::scenario::{FileError, decode};
use crate::workbench::Workbench;

#[wasm_bindgen]
impl Engine {
    /// A scenario or a definitions file. Returns notes on what could not be taken over.
    pub fn open(&mut self, text: &str) -> Result<Vec<String>, JsError> {
        let opened = decode(text.as_bytes()).and_then(|text| interop::open(&text));
        let opened = opened.map_err(with_excerpt)?;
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
        match Link::read(fragment).map_err(|error| JsError::new(&plain(&self.why(error))))? {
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

    fn why(&self, error: LinkError) -> String {
        let (id, argument) = match error {
            LinkError::CutShort => ("link-cut-short", None),
            LinkError::Damaged => ("link-damaged", None),
            LinkError::TooLarge => ("link-too-large", Some(("limit", (MOST_BYTES >> 20).into()))),
            LinkError::Newer(format) => ("link-newer", Some(("format", format.into()))),
            LinkError::Faulty(why) => return why,
        };
        self.words.with(id, argument)
    }
}

fn with_excerpt(error: FileError) -> JsError {
    let excerpt = error.place.as_ref().map(|place| format!("\n{}", place.excerpt));
    JsError::new(&format!("{error}{}", excerpt.unwrap_or_default()))
}
