//! Why the editor did not make an edit.

use hopscope_broker::wording::TypedText;
use hopscope_broker::{PatternError, error_enum};
use hopscope_engine::scenario::ScenarioError;

error_enum! {
    pub enum EditError {
        UnusableShovel = "error-unusable-shovel",
        ShovelLink = "error-shovel-link",
        ReplyQueue = "refuse-reply-queue",
        ExternalClient = "refuse-external-client",
        ExternalQueue = "refuse-external-queue",
        ToProducer = "refuse-to-producer",
        ToItself = "refuse-itself",
        AlreadyConnected = "refuse-linked",
        SameBinding = "refuse-same-binding",
        DefaultExchange = "refuse-default-exchange",
        BuiltInAlternate = "refuse-built-in",
        AlternateNotExchange = "refuse-alternate",
        ExchangeToConsumer = "refuse-exchange-to-consumer",
        QueueToQueue = "refuse-queue-to-queue",
        ClientToConsumer = "refuse-client-to-consumer",
        OtherVhost = "refuse-other-vhost",
        SetByPolicy = "refuse-set-by-policy",
        UnconnectedProducer = "refuse-unconnected-producer",
        ReadOnly = "refuse-read-only",
        NoName = "refuse-no-name",
        NameTaken = "refuse-name-taken",
        EntryNameTaken = "refuse-entry-name-taken",
        /// Typed text that cannot be read, with what was probably meant.
        MistypedWithSuggestion { cause: Mistyped, suggestion: TypedText } = "mistyped-suggestion",
    }
    wraps {
        /// The scenario would not pass its check after the edit.
        Invalid(ScenarioError),
        Mistyped(Mistyped),
    }
}

error_enum! {
    /// What the text in a field should have been.
    pub(crate) enum Mistyped {
        Time { text: TypedText } = "mistyped-time",
        Work { text: TypedText } = "mistyped-work",
        UpTo255 { text: TypedText } = "mistyped-up-to-255",
        UpTo65535 { text: TypedText } = "mistyped-up-to-65535",
        Count { text: TypedText } = "mistyped-count",
        Integer { text: TypedText } = "mistyped-integer",
        Number { text: TypedText } = "mistyped-number",
        Json { text: TypedText } = "mistyped-json",
    }
    wraps { Pattern(PatternError), }
}
