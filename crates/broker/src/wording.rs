//! Errors as values that a front end can put into any language.
//!
//! An error type is declared with [`error_enum!`](crate::error_enum), which gives each variant the
//! id of a Fluent message. No error holds a sentence of ours.

use std::any::Any;
use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::{Deserializer, de};

use crate::amqp::Name;

/// The id of a Fluent message, and the values of its variables.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    id: &'static str,
    variables: Vec<(&'static str, Variable)>,
}

/// The value of a variable in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Variable {
    /// A word of the file format, such as `queue`. A message may select on it.
    Keyword(&'static str),
    /// Text from a user, a parser or RabbitMQ, which is never translated.
    Text(String),
    /// Text that a user typed. It is shortened if it is long, and spaces at its ends are shown.
    Typed(String),
    Number(f64),
    Message(Wording),
    List(Vec<Variable>),
}

/// Implemented by errors, and by other values that have a Fluent message.
pub trait ToWording {
    fn to_wording(&self) -> Wording;
}

/// Implemented by the types that a field of an error may have.
pub trait ToVariable {
    fn to_variable(&self) -> Variable;
}

impl Wording {
    /// Only for `error_enum!`, so that a test finds every message that the code can ask for.
    #[doc(hidden)]
    pub fn of_variant(id: &'static str, fields: &[(&'static str, &dyn ToVariable)]) -> Wording {
        let variables = fields.iter().map(|(name, value)| (*name, value.to_variable()));
        Wording { id, variables: variables.collect() }
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn variables(&self) -> &[(&'static str, Variable)] {
        &self.variables
    }
}

/// A terse form for callers that have no Fluent files: `not a time: 5x`.
impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let without_prefix = self.id.split_once('-').map_or(self.id, |(_, rest)| rest);
        f.write_str(&without_prefix.replace('-', " "))?;
        self.variables.iter().try_for_each(|(_, variable)| match variable {
            Variable::Text(text) => write!(f, ": {text}"),
            _ => Ok(()),
        })
    }
}

/// Declares an error type. Each variant names its Fluent message, and its fields are that message's
/// variables. A variant under `wraps` holds another error, converts from it and is worded as it is.
///
/// ```
/// use hopscope_broker::time::SpanError;
/// use hopscope_broker::wording::ToWording;
///
/// hopscope_broker::error_enum! {
///     pub enum OrderError {
///         TooMany { limit: usize } = "error-too-many-orders",
///     }
///     wraps { Time(SpanError), }
/// }
///
/// assert_eq!(OrderError::TooMany { limit: 3 }.to_wording().id(), "error-too-many-orders");
/// ```
#[macro_export]
macro_rules! error_enum {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[$variant_meta:meta])*
            $variant:ident $({ $($field:ident: $type:ty),* $(,)? })? = $id:literal,
        )*}
        $(wraps {$($(#[$wrapper_meta:meta])* $wrapper:ident($inner:ty),)*})?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $type),* })?,)*
            $($($(#[$wrapper_meta])* $wrapper($inner),)*)?
        }

        impl $crate::wording::ToWording for $name {
            fn to_wording(&self) -> $crate::wording::Wording {
                match self {
                    $($name::$variant $({ $($field),* })? => $crate::wording::Wording::of_variant(
                        $id,
                        &[$($((stringify!($field), $field)),*)?],
                    ),)*
                    $($($name::$wrapper(inner) => $crate::wording::ToWording::to_wording(inner),)*)?
                }
            }
        }

        impl $crate::wording::ToVariable for $name {
            fn to_variable(&self) -> $crate::wording::Variable {
                $crate::wording::Variable::Message($crate::wording::ToWording::to_wording(self))
            }
        }

        $($(impl From<$inner> for $name {
            fn from(inner: $inner) -> $name {
                $name::$wrapper(inner)
            }
        })*)?
    };
}

impl ToWording for Wording {
    fn to_wording(&self) -> Wording {
        self.clone()
    }
}

impl<T: ToWording> ToWording for &T {
    fn to_wording(&self) -> Wording {
        T::to_wording(self)
    }
}

impl ToVariable for Wording {
    fn to_variable(&self) -> Variable {
        Variable::Message(self.clone())
    }
}

impl ToVariable for &'static str {
    fn to_variable(&self) -> Variable {
        Variable::Keyword(self)
    }
}

/// A missing value adds nothing to the sentence.
impl<T: ToVariable> ToVariable for Option<T> {
    fn to_variable(&self) -> Variable {
        self.as_ref().map_or(Variable::Keyword(""), T::to_variable)
    }
}

impl<T: ToVariable> ToVariable for Box<T> {
    fn to_variable(&self) -> Variable {
        T::to_variable(self)
    }
}

impl<T: ToVariable> ToVariable for Vec<T> {
    fn to_variable(&self) -> Variable {
        Variable::List(self.iter().map(T::to_variable).collect())
    }
}

macro_rules! variables {
    ($($($type:ty),+ => |$value:ident| $variable:expr;)*) => {$($(
        impl ToVariable for $type {
            fn to_variable(&self) -> Variable {
                let $value = self;
                $variable
            }
        }
    )+)*};
}

variables! {
    String, Name, bool, i128 => |value| Variable::Text(value.to_string());
    u32, u64, usize => |value| Variable::Number(*value as f64);
    f64 => |value| Variable::Number(*value);
}

/// Text that is shown in double quotes, with its special characters escaped.
#[derive(Clone, Debug, PartialEq)]
pub struct Quoted(pub String);

impl ToVariable for Quoted {
    fn to_variable(&self) -> Variable {
        Variable::Text(format!("{:?}", self.0))
    }
}

/// Text that a user typed into a field.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedText(pub String);

impl ToVariable for TypedText {
    fn to_variable(&self) -> Variable {
        Variable::Typed(self.0.clone())
    }
}

/// Passes a typed value through serde, whose errors and `expecting` methods take only a `Display`.
///
/// A deserializer gets the value back with [`from_serde`]. Any other prints its terse form.
pub struct ForSerde<T>(pub T);

/// An error whose type can be found by downcasting, and which can be worded without that.
pub trait AnyError: Any + ToWording {}

impl<T: Any + ToWording> AnyError for T {}

thread_local! {
    /// The value of the last [`ForSerde`] that was formatted.
    static FORMATTED: Cell<Option<Box<dyn AnyError>>> = const { Cell::new(None) };
}

impl<T: ToWording + Clone + 'static> fmt::Display for ForSerde<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        FORMATTED.set(Some(Box::new(self.0.clone())));
        self.0.to_wording().fmt(f)
    }
}

/// The value, if `message` is a [`ForSerde`] or writes one.
pub fn from_serde(message: &dyn fmt::Display) -> Option<Box<dyn AnyError>> {
    FORMATTED.take();
    drop(message.to_string());
    FORMATTED.take()
}

/// Deserializes a value that is written as text. `expected` says what belongs there, in case the
/// file has something other than text.
pub fn deserialize_text<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: impl ToWording + Clone + 'static,
) -> Result<T, D::Error>
where
    T: FromStr<Err: ToWording + Clone + 'static>,
{
    deserializer.deserialize_str(TextVisitor(&ForSerde(expected), PhantomData))
}

struct TextVisitor<'a, T>(&'a dyn fmt::Display, PhantomData<T>);

impl<T: FromStr<Err: ToWording + Clone + 'static>> de::Visitor<'_> for TextVisitor<'_, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(|error| E::custom(ForSerde(error)))
    }
}

crate::error_enum! {
    /// What one of this crate's types expects to find in a file.
    pub enum ExpectedValue {
        Time = "wanted-time",
        Pattern = "wanted-regular-expression",
        TableValue = "wanted-table-value",
    }
}

/// Makes the errors that this crate's public functions return usable with `?`, in their terse form.
macro_rules! standard_errors {
    ($($type:ty),*) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::wording::ToWording::to_wording(self), f)
            }
        }

        impl std::error::Error for $type {}
    )*};
}

pub(crate) use {standard_errors, variables};
