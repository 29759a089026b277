//! Rust, with lapin on tokio.

use super::dialect::{Blocks, Case, Dialect, Phrases, entries, literal, set_properties, templates};
use hopscope_broker::amqp::{Properties, Table, Value};
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Binding, Exchange, Queue};

pub struct Rust;

const PHRASES: Phrases = Phrases {
    blocks: Blocks::Braces,
    indent: "    ",
    last_comma: ",",
    blank_lines: 1,
    functions: Case::Snake,
    variables: Case::Snake,
    flags: ["false", "true"],
    and: " && ",
    equals: "==",
    if_: "if $1",
    else_if: "else if $1",
    count: "for $1 in 0..$2",
    count_forever: "for $1 in 0_u64..",
    times: "for _ in 0..$1",
    long: "_u64",
    factor: "$1 as f64",
    login: "$1, $2",
    some: "Some($1)",
    none: "None",
    start: "start($1, $2())",
    start_sharing: Some("start($1, $2($3.clone()))"),
    log: "log($1, $2);",
    wait_until: "sleep(until($1)).await;",
    send: ["send(", ").await?;"],
    mandatory: "/* mandatory */ $1",
    receive: "let key = message.routing_key.as_str();\n\
              let text = String::from_utf8_lossy(&message.data);\n\
              log($1, &format!(\"received [{key}] {text}\"));",
    count_message: "let nth = COUNT.fetch_add(1, Ordering::Relaxed) + 1;",
    work: "sleep($1).await; // the work",
    between: "rand::random_range($1..=$2)",
    seconds_in_body: "text.trim().parse().unwrap_or(0.0)",
    key_is: "key == $1",
    body_has: "text.contains($1)",
    header_is: "header(&message, $1) == Some(&$2)",
    has_header: "header(&message, $1).is_some()",
    redelivered: ["!message.redelivered", "message.redelivered"],
    chance: "rand::random_bool($1)",
    ack: "message.ack(BasicAckOptions::default()).await?;",
    reject: "message.reject(BasicRejectOptions { requeue: $1 }).await?;",
    hang: "std::future::pending::<()>().await;",
    skip_after_crash: None,
    disconnect: "connection.close(200, \"crashed\".into()).await?;",
    restart: "sleep($1).await;\n$2;",
    leave: "return Ok(());",
    reply: "if let Some(reply_to) = message.properties.reply_to().clone() {
    let mut reply = BasicProperties::default();
    if let Some(id) = message.properties.correlation_id() {
        reply = reply.with_correlation_id(id.clone());
    }
    let (options, answer) = (BasicPublishOptions::default(), $1);
    channel.basic_publish(\"\".into(), reply_to, options, answer.as_bytes(), reply).await?;
}",
    answers: ["fibonacci(&text)", "text.to_uppercase()", "text"],
};

impl Rust {
    fn short(&self, text: &str) -> String {
        format!("{}.into()", self.text(text))
    }

    fn table(&self, table: &Table) -> String {
        if table.is_empty() {
            return "FieldTable::default()".to_owned();
        }
        PHRASES.list("table([", entries(self, table, "($1, $2)"), "])")
    }

    fn options(&self, of: &str, flags: &[(&str, bool)]) -> String {
        let set = flags.iter().filter(|(_, is_set)| *is_set).map(|(it, _)| format!("{it}: true, "));
        match set.collect::<String>().as_str() {
            "" => format!("{of}Options::default()"),
            set => format!("{of}Options {{ {set}..Default::default() }}"),
        }
    }

    fn call(&self, method: &str, arguments: impl IntoIterator<Item = String>) -> String {
        PHRASES.list(&format!("channel.{method}("), arguments, ").await?;")
    }
}

impl Dialect for Rust {
    templates!("rust/parts.rs.txt", "rust/frame.rs.txt");

    fn phrases(&self) -> &'static Phrases {
        &PHRASES
    }

    fn text(&self, text: &str) -> String {
        literal(text, |character| character.escape_unicode().to_string())
    }

    fn seconds(&self, span: Span) -> String {
        format!("{:?}", span.as_seconds_f64())
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Void => "AMQPValue::Void".to_owned(),
            Value::Bool(flag) => format!("AMQPValue::Boolean({flag})"),
            Value::Int(number) => format!("AMQPValue::LongLongInt({number})"),
            Value::Float(number) => format!("AMQPValue::Double({number:?})"),
            Value::Text(text) => format!("AMQPValue::LongString({})", self.short(text)),
            Value::List(items) => {
                let items = items.iter().map(|item| self.value(item));
                PHRASES.list("AMQPValue::FieldArray(vec![", items, "].into())")
            }
            Value::Table(table) => format!("AMQPValue::FieldTable({})", self.table(table)),
            typed => self.value(&typed.to_plain()),
        }
    }

    fn exchange(&self, it: &Exchange) -> String {
        let kind = match ExchangeKind::of(&it.kind) {
            ExchangeKind::Plugin => format!("Custom({})", self.short(&it.kind)),
            _ => Case::Pascal.join(&[it.kind.to_string()]),
        };
        let flags =
            [("durable", it.durable), ("auto_delete", it.auto_delete), ("internal", it.internal)];
        let (kind, options) =
            (format!("ExchangeKind::{kind}"), self.options("ExchangeDeclare", &flags));
        self.call(
            "exchange_declare",
            [self.short(&it.name), kind, options, self.table(&it.arguments)],
        )
    }

    fn queue(&self, it: &Queue) -> String {
        let flags =
            [("durable", it.durable), ("exclusive", it.exclusive), ("auto_delete", it.auto_delete)];
        let options = self.options("QueueDeclare", &flags);
        self.call("queue_declare", [self.short(&it.name), options, self.table(&it.arguments)])
    }

    fn binding(&self, it: &Binding) -> String {
        let (method, of) = match it.queue {
            Some(_) => ("queue_bind", "QueueBind"),
            None => ("exchange_bind", "ExchangeBind"),
        };
        let names = [it.to().name(), &it.source, &it.key].map(|text| self.short(text));
        self.call(
            method,
            names.into_iter().chain([self.options(of, &[]), self.table(&it.arguments)]),
        )
    }

    fn properties(&self, properties: &Properties) -> String {
        let calls = set_properties(properties).into_iter().map(|(words, value)| {
            let argument = match value {
                Value::Text(text) => self.short(&text),
                Value::Table(table) => self.table(&table),
                number => number.to_string(),
            };
            format!(".with_{}({argument})", Case::Snake.join(&words))
        });
        PHRASES.chain("BasicProperties::default()", &calls.collect::<Vec<_>>())
    }

    fn publish(&self, route: [String; 3], mandatory: bool, properties: &Properties) -> String {
        let [exchange, key, body] = route;
        let arguments = [
            format!("{exchange}.into()"),
            format!("{key}.into()"),
            self.options("BasicPublish", &[("mandatory", mandatory)]),
            format!("{body}.as_bytes()"),
            self.properties(properties),
        ];
        self.call("basic_publish", arguments)
    }
}
