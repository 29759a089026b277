//! Removes recognised secrets from the tables that an import keeps.

use hopscope_broker::amqp::{Table, Value};
use hopscope_engine::scenario::secrets::{REMOVED, TableKind, clean_text, names_a_secret};

/// A key that RabbitMQ defines keeps its value, as routing may depend on it.
pub(super) fn clean_table(kind: TableKind, table: &Table) -> Table {
    let entries = table.iter().map(|(name, value)| match kind.defines(name) {
        true => (name.clone(), value.clone()),
        false => (clean_text(name).into(), clean_value(name, value)),
    });
    entries.collect()
}

fn clean_value(name: &str, value: &Value) -> Value {
    match value {
        Value::Void | Value::Bool(_) => value.clone(),
        _ if names_a_secret(name) => REMOVED.into(),
        Value::Text(text) => clean_text(text).as_str().into(),
        Value::List(items) => Value::List(items.iter().map(|it| clean_value("", it)).collect()),
        Value::Table(table) => {
            let clean =
                table.iter().map(|(name, it)| (clean_text(name).into(), clean_value(name, it)));
            Value::Table(clean.collect())
        }
        _ => value.clone(),
    }
}
