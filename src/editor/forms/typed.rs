//! Values that are typed into a field.

use crate::amqp::Name;
use crate::broker::Pattern;
use crate::scenario::Work;
use crate::time::Span;

pub trait Typed: Sized {
    fn show(&self) -> String;
    fn read(text: &str) -> Result<Self, String>;
}

impl Typed for Name {
    fn show(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Result<Name, String> {
        Ok(text.into())
    }
}

/// An empty field is no value.
impl<T: Typed> Typed for Option<T> {
    fn show(&self) -> String {
        self.as_ref().map(T::show).unwrap_or_default()
    }

    fn read(text: &str) -> Result<Option<T>, String> {
        (!text.is_empty()).then(|| T::read(text)).transpose()
    }
}

/// Separated by commas.
impl Typed for Vec<Name> {
    fn show(&self) -> String {
        self.join(", ")
    }

    fn read(text: &str) -> Result<Vec<Name>, String> {
        Ok(text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(Name::from).collect())
    }
}

/// Implements the trait through `Display` and `FromStr`. Where the type's own error is no
/// sentence, the text says what was expected.
macro_rules! typed {
    ($($kind:ty $(: $expected:literal)?,)*) => {$(
        impl Typed for $kind {
            fn show(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Result<$kind, String> {
                text.parse()$(.map_err(|_| format!("\"{text}\" is not {}", $expected)))?
            }
        }
    )*};
}

typed! {
    Span,
    Work,
    Pattern,
    u8: "a whole number from 0 to 255",
    u16: "a whole number from 0 to 65535",
    u32: "a whole number, 0 or more",
    u64: "a whole number, 0 or more",
    i32: "a whole number",
    i64: "a whole number",
    f64: "a number such as 0.25",
}
