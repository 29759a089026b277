//! An AMQP table as a list of names and values.

use hopscope_broker::amqp::{Table, Value};
use yew::prelude::*;

pub fn pairs(pairs: impl Iterator<Item = (String, Html)>) -> Html {
    html! { <dl class="pairs">{for pairs.map(|(name, value)| html! { <><dt>{name}</dt><dd>{value}</dd></> })}</dl> }
}

pub fn entries(table: &Table) -> impl Iterator<Item = (String, Html)> {
    table.iter().map(|(name, it)| (name.to_string(), value(it)))
}

/// Tables, such as those in `x-death`, are laid out like the entries around them.
pub fn value(it: &Value) -> Html {
    match it {
        Value::Table(table) if !table.is_empty() => pairs(entries(table)),
        Value::List(items) if matches!(items.first(), Some(Value::Table(_))) => {
            items.iter().map(value).collect()
        }
        plain => html! { <bdi>{plain.to_string()}</bdi> },
    }
}
