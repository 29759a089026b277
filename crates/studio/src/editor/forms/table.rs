//! Field tables: rows with typed values, and single arguments with fields of their own.

use super::builder::FormBuilder;
use super::value::{FieldValue, with_plain_digits};
use crate::editor::EditError;
use crate::editor::Mistyped;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::time::Span;
use hopscope_broker::wording::TypedText;

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Text,
    Number,
    Flag,
    Void,
    Json,
}

const TYPES: [(Type, &str); 5] = [
    (Type::Text, "text"),
    (Type::Number, "number"),
    (Type::Flag, "flag"),
    (Type::Void, "void"),
    (Type::Json, "json"),
];

impl Type {
    fn of(value: &Value) -> Type {
        match value {
            Value::Text(_) => Type::Text,
            Value::Int(_) | Value::Float(_) => Type::Number,
            Value::Bool(_) => Type::Flag,
            Value::Void => Type::Void,
            Value::List(_) | Value::Table(_) => Type::Json,
            typed => Type::of(&typed.to_plain()),
        }
    }

    fn read(self, text: &str) -> Option<Value> {
        let value = match self {
            Type::Text => Some(text.into()),
            Type::Number => serde_json::from_str(&with_plain_digits(text)).ok(),
            _ => serde_json::from_str(text).ok(),
        };
        value.filter(|value| Type::of(value) == self)
    }

    fn blank(self) -> Value {
        match self {
            Type::Text => "".into(),
            Type::Number => Value::Int(0),
            Type::Flag => Value::Bool(true),
            Type::Void => Value::Void,
            Type::Json => Value::List(Vec::new()),
        }
    }
}

fn as_typed(value: &Value) -> Name {
    value.as_text().cloned().unwrap_or_else(|| value.to_string().into())
}

impl FormBuilder<'_> {
    /// A row for each entry that has no field of its own. `id` labels the button that adds one.
    pub fn table(&mut self, id: &str, table: &mut Table, elsewhere: &[&str]) {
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
        let (mut kind, mut text) = (Type::of(&value), as_typed(&value));
        if self.worded("entry-type", &mut kind, TYPES) {
            table[index] = kind.read(&text).unwrap_or_else(|| kind.blank());
        }
        if kind == Type::Flag {
            self.choice(
                "entry-value",
                &mut table[index],
                [true, false].map(|flag| (Value::Bool(flag), flag.to_string())),
            );
        } else if kind != Type::Void && self.text("entry-value", &mut text) {
            match kind.read(&text) {
                Some(value) => table[index] = value,
                None if kind == Type::Number => {
                    self.refuse(Mistyped::Number { text: TypedText(text.to_string()) })
                }
                None => self.refuse(Mistyped::Json { text: TypedText(text.to_string()) }),
            }
        }
        if self.button("entry-remove") {
            table.shift_remove_index(index);
        }
    }

    /// A field for one argument, whose key is also the id of its label.
    pub fn argument<T: FieldValue + Argument>(&mut self, key: &str, table: &mut Table) {
        let mut value = table.get(key).and_then(T::from_value);
        if self.text(key, &mut value) {
            set(table, key, value.map(T::into_value));
        }
    }

    /// A choice for one argument. Its first option is to leave the argument out.
    pub fn argument_choice(
        &mut self,
        key: &str,
        table: &mut Table,
        unset: String,
        options: impl IntoIterator<Item = (Name, String)>,
    ) {
        // Naming the default is the same as leaving it out.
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

    pub fn argument_toggle(&mut self, key: &str, table: &mut Table) {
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

pub trait Argument: Sized {
    fn from_value(value: &Value) -> Option<Self>;
    fn into_value(self) -> Value;
}

impl Argument for i64 {
    fn from_value(value: &Value) -> Option<i64> {
        value.as_int()
    }

    fn into_value(self) -> Value {
        Value::Int(self)
    }
}

/// RabbitMQ counts in milliseconds.
impl Argument for Span {
    fn from_value(value: &Value) -> Option<Span> {
        Some(Span::millis(value.as_int()?.try_into().ok()?))
    }

    fn into_value(self) -> Value {
        Value::Int(self.as_millis() as i64)
    }
}

impl Argument for Name {
    fn from_value(value: &Value) -> Option<Name> {
        value.as_text().cloned()
    }

    fn into_value(self) -> Value {
        Value::Text(self)
    }
}
