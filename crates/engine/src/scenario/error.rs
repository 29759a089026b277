//! What can be wrong with a scenario, and where.

use hopscope_broker::amqp::Name;
use hopscope_broker::error_enum;
use hopscope_broker::time::Span;
use hopscope_broker::wording::{ToVariable, ToWording, Variable, Wording};

use super::document::{DocumentError, Hint, ReadError, Segment, is_json};
use super::place::{Place, locate, place_at};
use super::{Expectation, ExpectedEvent, SetupError};

error_enum! {
    /// Why a scenario cannot be read, or cannot run.
    pub enum ScenarioError {
        EmptyFile = "error-empty-file",
        FileTooLarge { megabytes: usize } = "error-file-too-large",
        NotUtf8 = "error-not-utf8",
        UnknownFormat { format: u32, newest: u32 } = "error-unknown-format",
        NeedsOtherFile { path: Name } = "error-needs-other-file",
        /// `what` is `nodes`, `bindings`, `policies`, `parameters` or `watches`.
        TooMany { what: &'static str, count: usize, limit: usize } = "error-too-many",
        SpeedOutOfRange { least: f64, most: f64 } = "error-speed-out-of-range",

        Empty { key: &'static str } = "error-empty",
        LineBreak { key: &'static str } = "error-line-break",
        TooLong { key: &'static str, length: usize, limit: usize } = "error-too-long",
        TableKeyTooLong { key: &'static str, limit: usize } = "error-table-key-too-long",
        IntervalTooShort { key: &'static str, least: Span } = "error-interval-too-short",
        TimestampTooLarge = "error-timestamp-too-large",

        DuplicateName { kind: &'static str, name: Name } = "error-duplicate-name",
        DuplicateProgram { name: Name } = "error-duplicate-program",
        NotAFileName { name: Name } = "error-not-a-file-name",
        TooManyCopies { most: usize } = "error-too-many-copies",
        DuplicateTopicPermission { user: Name, exchange: Name } = "error-duplicate-topic-permission",
        DuplicatePermission { user: Name, vhost: Name } = "error-duplicate-permission",
        DuplicateBinding { source: Name, destination: Name, key: Name } = "error-duplicate-binding",
        UnknownName { kind: &'static str, name: Name, hint: Option<Hint> } = "error-unknown-name",
        BindingDestination = "error-binding-destination",
        Refused { reply: SetupError, hint: Option<Hint> } = "error-refused",

        ChanceOutOfRange = "error-chance-out-of-range",
        CountsFromOne { key: &'static str } = "error-counts-from-one",
        ConcurrencyOutOfRange { most: usize } = "error-concurrency-out-of-range",
        BlockingWithConcurrency = "error-blocking-with-concurrency",
        HeartbeatOutOfRange = "error-heartbeat-out-of-range",
        DuplicateSubscription { name: Name } = "error-duplicate-subscription",
        ResendWithoutConfirm = "error-resend-without-confirm",
        NoHeadersToKeep = "error-no-headers-to-keep",
        TemplateWithoutNumber = "error-template-without-number",
        TimedConsumerPublish = "error-timed-consumer-publish",
        ActionNeedsNoTarget = "error-action-needs-no-target",
        ActionNeedsTarget { kind: &'static str } = "error-action-needs-target",
        ActionNeedsClient = "error-action-needs-client",
        ActionCannotLast = "error-action-cannot-last",
        NotForProgram { what: String } = "error-not-for-program",

        CaptionAtAndOn = "error-caption-at-and-on",
        CaptionNeverShown = "error-caption-never-shown",
        KeyNotForEvent { key: &'static str, event: ExpectedEvent } = "error-key-not-for-event",
        SeveralBounds = "error-several-bounds",
        MaxBelowMin = "error-max-below-min",
        ByBeforeFrom = "error-by-before-from",
        UnknownWhy { known: Vec<&'static str> } = "error-unknown-why",
    }
    wraps { Read(ReadError), }
}

/// An error in a value that has been read, with the path to that value.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem<C = ScenarioError> {
    pub path: Vec<Segment>,
    pub cause: C,
}

/// An error in a file, with its line and column unless it is about the whole file.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError<C = ScenarioError> {
    pub cause: C,
    pub place: Option<Box<Place>>,
}

error_enum! {
    enum Located {
        At { line: usize, column: usize, cause: Wording } = "error-at-place",
    }
}

impl<C> Problem<C> {
    pub fn new(path: &[Segment], cause: impl Into<C>) -> Problem<C> {
        Problem { path: path.to_vec(), cause: cause.into() }
    }

    /// Converts the cause to a type that wraps it.
    pub fn widen<D: From<C>>(self) -> Problem<D> {
        Problem { path: self.path, cause: self.cause.into() }
    }

    /// Finds the problem in the text that the value was read from.
    pub fn in_text(self, text: &str) -> FileError<C> {
        FileError::new(self.cause, locate(text, &self.path))
    }
}

impl<C> FileError<C> {
    pub fn new(cause: impl Into<C>, place: Option<Place>) -> FileError<C> {
        FileError { cause: cause.into(), place: place.map(Box::new) }
    }

    /// An error about the file as a whole.
    pub fn whole(cause: impl Into<C>) -> FileError<C> {
        FileError::new(cause, None)
    }

    /// Converts the cause to a type that wraps it.
    pub fn widen<D: From<C>>(self) -> FileError<D> {
        FileError { cause: self.cause.into(), place: self.place }
    }
}

impl DocumentError {
    /// Finds the error in the text of a TOML or JSON file.
    pub fn in_text(self, text: &str) -> FileError {
        self.located(text, is_json(text))
    }

    /// Like [`DocumentError::in_text`], for a text that can only be JSON.
    pub fn in_json(self, text: &str) -> FileError {
        self.located(text, true)
    }

    fn located(self, text: &str, is_json: bool) -> FileError {
        let place = place_at(text, self.offset(text, is_json));
        let mut cause = match self.cause {
            ReadError::Syntax { detail } if place.excerpt.contains('\u{a0}') => {
                ReadError::NoBreakSpace { detail }
            }
            cause => cause,
        };
        if place.hides_something() {
            cause.hide_text();
        }
        FileError::new(cause, Some(place))
    }
}

impl<C: ToWording> ToWording for Problem<C> {
    fn to_wording(&self) -> Wording {
        self.cause.to_wording()
    }
}

/// The cause, after its line and column.
impl<C: ToWording> ToWording for FileError<C> {
    fn to_wording(&self) -> Wording {
        let cause = self.cause.to_wording();
        match self.place.as_deref() {
            Some(&Place { line, column, .. }) => Located::At { line, column, cause }.to_wording(),
            None => cause,
        }
    }
}

impl<C: ToWording> ToVariable for FileError<C> {
    fn to_variable(&self) -> Variable {
        Variable::Message(self.to_wording())
    }
}

impl ToVariable for ExpectedEvent {
    fn to_variable(&self) -> Variable {
        Variable::Text(self.to_string())
    }
}

impl ToVariable for Expectation {
    fn to_variable(&self) -> Variable {
        Variable::Text(self.to_string())
    }
}
