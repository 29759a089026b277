//! Field tables: rows with typed values, and single arguments with fields of their own.

use super::builder::FormBuilder;
use super::value::{FieldValue, with_plain_digits};
use crate::editor::EditError;
use crate::editor::Mistyped;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::time::Span;
use hopscope_broker::wording::TypedText;

#[derive(Clone, Copy, PartialEq)]
enum ValueType {
    Text,
    Number,
    Flag,
    Void,
    Json,
}

const TYPES: [(ValueType, &str); 5] = [
    (ValueType::Text, "text"),
    (ValueType::Number, "number"),
    (ValueType::Flag, "flag"),
    (ValueType::Void, "void"),
    (ValueType::Json, "json"),
];

impl ValueType {
    fn of(value: &Value) -> ValueType {
        match value {
            Value::Text(_) => ValueType::Text,
            Value::Int(_) | Value::Float(_) => ValueType::Number,
            Value::Bool(_) => ValueType::Flag,
            Value::Void => ValueType::Void,
            Value::List(_) | Value::Table(_) => ValueType::Json,
            typed => ValueType::of(&typed.to_plain()),
        }
    }

    fn read(self, text: &str) -> Option<Value> {
        let value = match self {
            ValueType::Text => Some(text.into()),
            ValueType::Number => serde_json::from_str(&with_plain_digits(text)).ok(),
            _ => serde_json::from_str(text).ok(),
        };
        value.filter(|value| ValueType::of(value) == self)
    }

    fn blank(self) -> Value {
        match self {
            ValueType::Text => "".into(),
            ValueType::Number => Value::Int(0),
            ValueType::Flag => Value::Bool(true),
            ValueType::Void => Value::Void,
            ValueType::Json => Value::List(Vec::new()),
        }
    }
}

fn as_field_text(value: &Value) -> Name {
    value.as_text().cloned().unwrap_or_else(|| value.to_string().into())
}

impl FormBuilder<'_> {
    /// Adds a row for each entry, except those in `elsewhere`, which have fields of their own. `id`
    /// labels the button that adds an entry.
    pub(crate) fn table(&mut self, id: &str, table: &mut Table, elsewhere: &[&str]) {
        let mut index = 0;
        while let Some((name, value)) =
            table.get_index(index).map(|(name, value)| (name.clone(), value.clone()))
        {
            if !elsewhere.contains(&&*name) {
                self.row(&format!("{id}-{index}"), |form| form.entry(table, index, name, value));
            }
            index += 1;
        }
        if self.button(id) {
            let name = (1..)
                .map(|number| Name::from(format!("name-{number}")))
                .find(|name| !table.contains_key(name));
            table.extend(name.map(|name| (name, "".into())));
        }
    }

    fn entry(&mut self, table: &mut Table, index: usize, mut name: Name, value: Value) {
        if self.text("entry-name", &mut name) && table.replace_index(index, name.clone()).is_err() {
            self.error = Some(EditError::EntryNameTaken);
        }
        let (mut kind, mut text) = (ValueType::of(&value), as_field_text(&value));
        if self.translated_choice("entry-type", &mut kind, TYPES) {
            table[index] = kind.read(&text).unwrap_or_else(|| kind.blank());
        }
        if kind == ValueType::Flag {
            self.choice(
                "entry-value",
                &mut table[index],
                [true, false].map(|flag| (Value::Bool(flag), flag.to_string())),
            );
        } else if kind != ValueType::Void && self.text("entry-value", &mut text) {
            match kind.read(&text) {
                Some(value) => table[index] = value,
                None if kind == ValueType::Number => {
                    self.refuse(Mistyped::Number { text: TypedText(text.to_string()) })
                }
                None => self.refuse(Mistyped::Json { text: TypedText(text.to_string()) }),
            }
        }
        if self.button("entry-remove") {
            table.shift_remove_index(index);
        }
    }

    /// Adds a field for one argument. Its key is also the id of its label.
    pub(crate) fn argument<T: FieldValue + ArgumentValue>(&mut self, key: &str, table: &mut Table) {
        self.labelled_argument::<T>(key, key, table);
    }

    pub(crate) fn labelled_argument<T: FieldValue + ArgumentValue>(
        &mut self,
        id: &str,
        key: &str,
        table: &mut Table,
    ) {
        let mut value = table.get(key).and_then(T::from_value);
        if self.text(id, &mut value) {
            set(table, key, value.map(T::into_value));
        }
    }

    /// Adds a field for an argument that is a whole number if it reads as one, and otherwise text.
    pub(crate) fn number_or_text_argument(&mut self, key: &str, table: &mut Table) {
        let mut text = table.get(key).map(as_field_text);
        if self.text(key, &mut text) {
            let read = |text: Name| {
                with_plain_digits(&text)
                    .trim()
                    .parse()
                    .map_or_else(|_| text.trim().into(), Value::Int)
            };
            set(table, key, text.map(read));
        }
    }

    /// Adds a choice for one argument. The first option, labelled `unset`, leaves the argument out.
    pub(crate) fn argument_choice(
        &mut self,
        key: &str,
        table: &mut Table,
        unset: String,
        options: impl IntoIterator<Item = (Name, String)>,
    ) {
        // An argument that is set to its default is shown as the first option.
        let mut value =
            table.get(key).and_then(Value::as_text).filter(|value| ***value != *unset).cloned();
        let mut options: Vec<_> = [(None, unset)]
            .into_iter()
            .chain(options.into_iter().map(|(name, label)| (Some(name), label)))
            .collect();
        if options.iter().all(|(option, _)| *option != value) {
            options.push((value.clone(), value.show()));
        }
        if self.choice(key, &mut value, options) {
            set(table, key, value.map(Value::Text));
        }
    }

    pub(crate) fn argument_toggle(&mut self, key: &str, table: &mut Table) {
        let mut is_on = table.get(key) == Some(&Value::Bool(true));
        if self.toggle(key, &mut is_on) {
            set(table, key, is_on.then_some(Value::Bool(true)));
        }
    }
}

fn set(table: &mut Table, key: &str, value: Option<Value>) {
    match value {
        Some(value) => table.insert(key.into(), value),
        None => table.shift_remove(key),
    };
}

/// A type that converts to and from the value of a queue's or an exchange's argument.
pub(crate) trait ArgumentValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;
    fn into_value(self) -> Value;
}

impl ArgumentValue for i64 {
    fn from_value(value: &Value) -> Option<i64> {
        value.as_int()
    }

    fn into_value(self) -> Value {
        Value::Int(self)
    }
}

/// RabbitMQ counts in milliseconds.
impl ArgumentValue for Span {
    fn from_value(value: &Value) -> Option<Span> {
        Some(Span::millis(value.as_int()?.try_into().ok()?))
    }

    fn into_value(self) -> Value {
        Value::Int(self.as_millis() as i64)
    }
}

impl ArgumentValue for Name {
    fn from_value(value: &Value) -> Option<Name> {
        value.as_text().cloned()
    }

    fn into_value(self) -> Value {
        Value::Text(self)
    }
}
