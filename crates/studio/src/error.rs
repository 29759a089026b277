//! Why the app cannot open what a user gave it.

use hopscope_broker::error_enum;
use hopscope_engine::link::LinkContentError;
use hopscope_engine::scenario::ScenarioError;
use hopscope_formats::OpenError;

use crate::lesson::LessonError;

error_enum! {
    pub enum OpenFileError {
        BrowserCannotRead = "error-browser-cannot-read",
        /// For the command line and the JS API, whose totals would be wrong without the programs.
        HasPrograms = "error-has-programs",
        OtherKind { found: crate::FileKind, wanted: crate::FileKind } = "error-other-kind-of-file",
        NothingToDraw = "error-nothing-to-draw",
        UnknownLesson { id: String, known: Vec<&'static str> } = "error-unknown-lesson",
    }
    wraps {
        /// Also for a progress file, and for any file that is not text.
        Scenario(ScenarioError),
        System(OpenError),
        Lesson(LessonError),
        Recording(LinkContentError),
    }
}
