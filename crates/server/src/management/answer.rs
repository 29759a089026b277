//! What the API answers, and how it refuses.

use hopscope_broker::CommandCause;
use hopscope_broker::amqp::{AmqpError, ReplyCode};
use hopscope_engine::scenario::SetupError;
use hopscope_engine::timeline::InputError;
use serde_json::{Value as Json, json};

pub(super) const NOT_AUTHORISED: &str = "User not authorised to access object";

#[derive(Clone, Debug, PartialEq)]
pub struct ApiResponse {
    pub status: u16,
    pub body: Option<Json>,
    /// Where a new binding is, relative to the request's path.
    pub location: Option<String>,
}

pub(super) type Answer<T = ApiResponse> = Result<T, ApiError>;

/// A refusal. Each holds RabbitMQ's `reason`.
#[derive(Debug)]
pub(super) enum ApiError {
    BadRequest(String),
    LoginFailed,
    NotAuthorised(String),
    /// What the path names does not exist.
    NoSuchObject,
    UnknownPath(String),
    /// Something that the request needs does not exist.
    NotFound(String),
    MethodNotAllowed,
    Unavailable(String),
}

impl ApiResponse {
    pub(super) fn empty(status: u16) -> ApiResponse {
        ApiResponse { status, body: None, location: None }
    }

    pub(super) fn json(status: u16, body: Json) -> ApiResponse {
        ApiResponse { body: Some(body), ..ApiResponse::empty(status) }
    }
}

pub(super) fn ok(body: Json) -> Answer {
    Ok(ApiResponse::json(200, body))
}

pub(super) fn no_content() -> Answer {
    Ok(ApiResponse::empty(204))
}

/// The answer to a `PUT`.
pub(super) fn stored(existed: bool) -> Answer {
    Ok(ApiResponse::empty(if existed { 204 } else { 201 }))
}

pub(super) fn found<T>(object: Option<T>) -> Answer<T> {
    object.ok_or(ApiError::NoSuchObject)
}

pub(super) fn bad_request(reason: impl ToString) -> ApiError {
    ApiError::BadRequest(reason.to_string())
}

/// How RabbitMQ refuses a policy or a parameter.
pub(super) fn invalid(reason: impl std::fmt::Display) -> ApiError {
    bad_request(format!("Validation failed\n\n{reason}\n"))
}

impl ApiError {
    pub(super) fn access_refused() -> ApiError {
        ApiError::NotAuthorised("Access refused.".into())
    }

    pub(super) fn vhost_not_found() -> ApiError {
        ApiError::NotFound("vhost_not_found".into())
    }

    pub(super) fn parts(&self) -> (u16, &str, &str) {
        match self {
            ApiError::BadRequest(reason) => (400, "bad_request", reason),
            ApiError::LoginFailed => (401, "not_authorized", "Not_Authorized"),
            ApiError::NotAuthorised(reason) => (401, "not_authorised", reason),
            ApiError::NoSuchObject => (404, "Object Not Found", "Not Found"),
            ApiError::UnknownPath(reason) => (404, "Object Not Found", reason),
            ApiError::NotFound(reason) => (404, "not_found", reason),
            ApiError::MethodNotAllowed => (405, "", ""),
            ApiError::Unavailable(reason) => (503, "service_unavailable", reason),
        }
    }
}

impl From<ApiError> for ApiResponse {
    fn from(error: ApiError) -> ApiResponse {
        match error.parts() {
            (status, "", _) => ApiResponse::empty(status),
            (status, error, reason) => {
                ApiResponse::json(status, json!({"error": error, "reason": reason}))
            }
        }
    }
}

/// The refusal of a declaration, a binding or a deletion.
impl From<AmqpError> for ApiError {
    fn from(error: AmqpError) -> ApiError {
        let reason = error.text.split_once(" - ").map_or(&*error.text, |(_, reason)| reason).into();
        match error.code {
            ReplyCode::NotFound => ApiError::NotFound(reason),
            ReplyCode::AccessRefused | ReplyCode::NotAllowed => ApiError::access_refused(),
            ReplyCode::ConnectionForced => ApiError::Unavailable(reason),
            _ => ApiError::BadRequest(reason),
        }
    }
}

/// The refusal of a command.
impl From<InputError> for ApiError {
    fn from(error: InputError) -> ApiError {
        match error {
            InputError::Refused(SetupError::Command(error)) => match error.cause {
                CommandCause::InvalidPolicyValue(_) | CommandCause::UnknownPolicyKeys(_) => {
                    invalid(error.text)
                }
                _ => bad_request(error.text),
            },
            _ => ApiError::Unavailable(SetupError::BrokerDown.text().into()),
        }
    }
}
