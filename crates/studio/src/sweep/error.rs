//! Why a sweep cannot be made.

use hopscope_broker::amqp::Name;
use hopscope_broker::error_enum;
use hopscope_broker::time::SpanError;
use hopscope_broker::wording::{TypedText, Wording};
use hopscope_engine::scenario::{Hint, ScenarioError};
use hopscope_engine::sim::RunError;

error_enum! {
    pub enum SweepError {
        NotASetting { text: TypedText } = "error-sweep-not-a-setting",
        SettingTwice { setting: String } = "error-sweep-setting-twice",
        NoSuchNodes { setting: String } = "error-sweep-no-such-nodes",
        NoRepeatedMessage { producer: Name } = "error-sweep-no-repeated-message",
        UnknownArgument { name: Name, hint: Option<Hint> } = "error-sweep-unknown-argument",
        HasPrograms = "error-sweep-has-programs",
        NoValues = "error-sweep-no-values",
        BadRange { text: TypedText } = "error-sweep-bad-range",
        RangeWithoutStep { text: TypedText } = "error-sweep-range-without-step",
        OneRun = "error-sweep-one-run",
        TooManyRuns { limit: usize } = "error-sweep-too-many-runs",
        Refused { setting: String, value: TypedText, cause: Wording } = "error-sweep-refused",
        NumberOutOfRange { least: f64, most: f64 } = "error-sweep-number-out-of-range",
        NoEnd { cause: RunError } = "error-sweep-no-end",
    }
    wraps { Scenario(ScenarioError), Time(SpanError), }
}
