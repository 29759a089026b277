//! Why a scenario or a definitions file cannot be opened.

use hopscope_broker::amqp::Name;
use hopscope_broker::error_enum;
use hopscope_engine::scenario::{FileError, ScenarioError};

error_enum! {
    /// A base is the definitions file that a scenario builds on.
    pub enum OpenError {
        /// The file has sections of a definitions file, but also this key of a scenario.
        ReadAsScenario { cause: Box<ScenarioError>, key: String } = "error-read-as-scenario",
        /// The file holds conformance cases, which [`CaseFile`](crate::CaseFile) reads.
        Cases = "error-cases-for-scenario",
        InBase { path: Name, error: Box<FileError> } = "error-in-base",
        BaseNotDefinitions { path: Name } = "error-base-not-definitions",
        BaseIsScenario { path: Name, key: String } = "error-base-is-scenario",
        /// The detail is in the operating system's words.
        CannotRead { path: String, detail: String } = "error-cannot-read",
        CannotDecode { path: String, error: Box<FileError> } = "error-cannot-decode",
    }
    wraps { Scenario(ScenarioError), }
}
