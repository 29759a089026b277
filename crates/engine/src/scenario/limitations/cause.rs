//! Why an import report has a note.

/// What became of the thing that a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    /// It is kept and shown, but has no effect in a run.
    NotSimulated,
    Skipped,
    Repaired,
}

impl NoteKind {
    pub fn name(self) -> &'static str {
        match self {
            NoteKind::NotSimulated => "not-simulated",
            NoteKind::Skipped => "skipped",
            NoteKind::Repaired => "repaired",
        }
    }
}

macro_rules! causes {
    ($($(#[$meta:meta])* $cause:ident = $name:literal, $kind:ident;)*) => {
        /// A report lists its notes by kind, and then in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum NoteCause {
            $($(#[$meta])* $cause,)*
        }

        impl NoteCause {
            pub const ALL: &[NoteCause] = &[$(NoteCause::$cause),*];

            /// The name that a scenario stores. The cause's message in `system.ftl` is
            /// `import-NAME`.
            pub fn name(self) -> &'static str {
                match self {
                    $(NoteCause::$cause => $name,)*
                }
            }

            pub fn kind(self) -> NoteKind {
                match self {
                    $(NoteCause::$cause => NoteKind::$kind,)*
                }
            }
        }
    };
}

causes! {
    Argument = "argument", Repaired;
    BuiltIn = "built-in", Skipped;
    DefaultVhost = "default-vhost", Repaired;
    ExchangeType = "exchange-type", NotSimulated;
    Federation = "federation", NotSimulated;
    Flag = "flag", Repaired;
    GlobalParameter = "global-parameter", Skipped;
    Mirroring = "mirroring", NotSimulated;
    Number = "number", Repaired;
    OnlyVhost = "only-vhost", Repaired;
    Parameter = "parameter", NotSimulated;
    /// Its detail is a regular expression that only RabbitMQ can evaluate.
    Pattern = "pattern", NotSimulated;
    Refused = "refused", Skipped;
    Renamed = "renamed", Repaired;
    Repeated = "repeated", Repaired;
    RepeatedKey = "repeated-key", Repaired;
    Secret = "secret", Repaired;
    SeveralVhosts = "several-vhosts", Skipped;
    Shovel = "shovel", NotSimulated;
    Syntax = "syntax", Repaired;
    /// Only in stored scenarios.
    TopicPermission = "topic-permission", Skipped;
    TypeSpelling = "type-spelling", Repaired;
    UnknownKey = "unknown-key", Skipped;
    /// Only in stored scenarios. Its detail is a whole English sentence.
    Unusable = "unusable", Skipped;
    /// Its detail is a text that is not a regular expression.
    UnusablePattern = "unusable-pattern", Skipped;
}

impl NoteCause {
    /// True if the scenario lacks something that the definitions file had.
    pub(super) fn is_loss(self) -> bool {
        self.kind() == NoteKind::Skipped || matches!(self, NoteCause::Argument | NoteCause::Secret)
    }
}
