//! The errors that close a channel or a connection.

use super::{Name, SHORT_STRING_BYTES};

/// The number in `channel.close`, `connection.close` and `basic.return`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, Snapshot)]
#[serde(rename_all = "kebab-case")]
pub enum ReplyCode {
    NoRoute = 312,
    ConnectionForced = 320,
    AccessRefused = 403,
    NotFound = 404,
    ResourceLocked = 405,
    PreconditionFailed = 406,
    FrameError = 501,
    SyntaxError = 502,
    CommandInvalid = 503,
    ChannelError = 504,
    UnexpectedFrame = 505,
    ResourceError = 506,
    NotAllowed = 530,
    NotImplemented = 540,
    InternalError = 541,
}

impl ReplyCode {
    pub fn name(self) -> &'static str {
        match self {
            ReplyCode::NoRoute => "NO_ROUTE",
            ReplyCode::ConnectionForced => "CONNECTION_FORCED",
            ReplyCode::AccessRefused => "ACCESS_REFUSED",
            ReplyCode::NotFound => "NOT_FOUND",
            ReplyCode::ResourceLocked => "RESOURCE_LOCKED",
            ReplyCode::PreconditionFailed => "PRECONDITION_FAILED",
            ReplyCode::FrameError => "FRAME_ERROR",
            ReplyCode::SyntaxError => "SYNTAX_ERROR",
            ReplyCode::CommandInvalid => "COMMAND_INVALID",
            ReplyCode::ChannelError => "CHANNEL_ERROR",
            ReplyCode::UnexpectedFrame => "UNEXPECTED_FRAME",
            ReplyCode::ResourceError => "RESOURCE_ERROR",
            ReplyCode::NotAllowed => "NOT_ALLOWED",
            ReplyCode::NotImplemented => "NOT_IMPLEMENTED",
            ReplyCode::InternalError => "INTERNAL_ERROR",
        }
    }

    /// True if the error closes the whole connection, and not only the channel.
    pub fn closes_connection(self) -> bool {
        self == Self::ConnectionForced || self as u16 >= 500
    }

    /// An error with this code. Like RabbitMQ, it cuts a text that does not fit in a frame.
    pub fn because(self, reason: impl AsRef<str>) -> AmqpError {
        let mut text = format!("{} - {}", self.name(), reason.as_ref());
        if text.len() > SHORT_STRING_BYTES {
            let fits = (0..=SHORT_STRING_BYTES - 3).rfind(|&end| text.is_char_boundary(end));
            text.replace_range(fits.unwrap_or(0).., "...");
        }
        AmqpError { code: self, text, method_id: (0, 0), cause: None }
    }
}

/// The error with which the broker closes a channel or a connection.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Snapshot)]
#[error("{text}")]
pub struct AmqpError {
    pub code: ReplyCode,
    /// RabbitMQ's reply text, which starts with the code's name.
    pub text: String,
    /// The class and method numbers of the method that failed, or zeros if no method did.
    pub method_id: (u16, u16),
    /// Boxed, as few errors have one and every method returns this type.
    cause: Option<Box<ReplyCause>>,
}

/// What an error is about, for callers that would otherwise have to search its text.
#[derive(Clone, Debug, PartialEq, Eq, Snapshot)]
pub enum ReplyCause {
    UnknownExchangeType,
    /// The argument with this name has a value that is not allowed, or is not allowed at all.
    InvalidArgument(Name),
    /// A declaration differs from the existing exchange or queue.
    Inequivalent,
    /// The version no longer permits a deprecated feature.
    Deprecated,
}

impl AmqpError {
    /// An error with its whole reply text.
    pub fn new(code: ReplyCode, text: String, method_id: (u16, u16)) -> AmqpError {
        AmqpError { code, text, method_id, cause: None }
    }

    /// What a client is told when its channel's process crashes.
    pub fn internal() -> AmqpError {
        let code = ReplyCode::InternalError;
        AmqpError { code, text: code.name().into(), method_id: (0, 0), cause: None }
    }

    /// True if no method is blamed, as the channel's process has crashed.
    pub(crate) fn is_crash(&self) -> bool {
        self.text == ReplyCode::InternalError.name()
    }

    /// The refusal of a deprecated feature. RabbitMQ's text goes on, but is cut before its end.
    pub(crate) fn deprecated(feature: &str) -> AmqpError {
        let error = ReplyCode::InternalError.because(format!(
            "Feature `{feature}` is deprecated.\nBy default, this feature is not permitted \
             anymore.\nThe feature will be removed from a future major RabbitMQ version, \
             regardless of the configuration; actual version to be determined.\nTo continue using"
        ));
        error.caused_by(ReplyCause::Deprecated)
    }

    /// The same error, blamed on the method with these class and method numbers.
    pub fn in_method(self, method_id: (u16, u16)) -> AmqpError {
        AmqpError { method_id, ..self }
    }

    pub fn caused_by(self, cause: ReplyCause) -> AmqpError {
        AmqpError { cause: Some(Box::new(cause)), ..self }
    }

    pub fn cause(&self) -> Option<&ReplyCause> {
        self.cause.as_deref()
    }
}

crate::error_enum! {
    /// Why something in a file cannot be a value in a table.
    pub enum ValueError {
        NumberTooLarge = "error-number-too-large",
        NotFinite = "error-number-not-finite",
        UnquotedDate = "error-unquoted-date",
    }
}
