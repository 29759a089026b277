//! JavaScript, with amqplib.

use super::dialect::{Blocks, Case, Dialect, Phrases, fill, set_properties, templates};
use hopscope_broker::amqp::{Properties, Table, Value};
use hopscope_engine::scenario::{Binding, Exchange, Queue};

pub struct JavaScript;

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

const PHRASES: Phrases = Phrases {
    blocks: Blocks::Braces,
    indent: "  ",
    last_comma: ",",
    blank_lines: 1,
    functions: Case::Camel,
    variables: Case::Camel,
    flags: ["false", "true"],
    and: " && ",
    equals: "===",
    if_: "if ($1)",
    else_if: "else if ($1)",
    count: "for (let $1 = 0; $1 < $2; $1++)",
    count_forever: "for (let $1 = 0; ; $1++)",
    times: "for (let i = 0; i < $1; i++)",
    long: "",
    factor: "$1",
    login: "$1, $2",
    some: "$1",
    none: "null",
    start: "start($1, $2)",
    start_sharing: Some("start($1, () => $2($3))"),
    log: "log($1, $2);",
    wait_until: "await sleep(until($1));",
    send: ["await send(", ");"],
    mandatory: "/* mandatory */ $1",
    receive: "const key = message.fields.routingKey;\n\
              const text = message.content.toString();\n\
              log($1, `received [${key}] ${text}`);",
    count_message: "const nth = ++$1;",
    work: "await sleep($1); // the work",
    between: "between($1, $2)",
    seconds_in_body: "Number(text) || 0",
    key_is: "key === $1",
    body_has: "text.includes($1)",
    header_is: "message.properties.headers?.[$1] === $2",
    has_header: "Object.hasOwn(message.properties.headers ?? {}, $1)",
    redelivered: ["!message.fields.redelivered", "message.fields.redelivered"],
    chance: "Math.random() < $1",
    ack: "channel.ack(message);",
    reject: "channel.reject(message, /* requeue */ $1);",
    hang: "await new Promise(() => {});",
    skip_after_crash: Some("if (crashed) return;"),
    disconnect: "crashed = true;\nawait connection.close();",
    restart: "await sleep($1);\n$2;",
    leave: "return;",
    reply: "const { replyTo, correlationId } = message.properties;
if (replyTo) {
  channel.sendToQueue(replyTo, Buffer.from($1), { correlationId });
}",
    answers: ["fibonacci(text)", "text.toUpperCase()", "text"],
};

impl JavaScript {
    fn object(&self, entries: Vec<String>) -> String {
        if entries.is_empty() { "{}".to_owned() } else { PHRASES.list("{ ", entries, " }") }
    }

    fn table(&self, table: &Table) -> String {
        let entries = table.iter().map(|(name, value)| match &**name {
            // As a plain key, it would set the object's prototype.
            "__proto__" => format!("[\"__proto__\"]: {}", self.value(value)),
            _ => format!("{}: {}", self.text(name), self.value(value)),
        });
        self.object(entries.collect())
    }

    /// amqplib's way to say a value's type, where it would guess another.
    fn typed(&self, kind: &str, value: &str) -> String {
        format!("{{ \"!\": \"{kind}\", value: {value} }}")
    }

    fn options(&self, durable: bool, flags: [(&str, bool); 2], table: &Table) -> String {
        let flags = flags.iter().filter(|(_, is_set)| *is_set).map(|(it, _)| format!("{it}: true"));
        let table = (!table.is_empty()).then(|| format!("arguments: {}", self.table(table)));
        self.object([format!("durable: {durable}")].into_iter().chain(flags).chain(table).collect())
    }

    fn property_entries(&self, properties: &Properties) -> Vec<String> {
        let set = set_properties(properties).into_iter();
        set.map(|(words, value)| match (Case::Camel.join(&words).as_str(), value) {
            ("deliveryMode", _) => "persistent: true".to_owned(),
            (name, Value::Table(table)) => format!("{name}: {}", self.table(&table)),
            (name, Value::Int(number)) => format!("{name}: {number}"),
            (name, value) => format!("{name}: {}", self.value(&value)),
        })
        .collect()
    }
}

impl Dialect for JavaScript {
    templates!("javascript/parts.js.txt", "javascript/frame.js.txt");

    fn phrases(&self) -> &'static Phrases {
        &PHRASES
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Int(number) if number.unsigned_abs() > MAX_SAFE_INTEGER => {
                self.typed("long", &format!("{number}n"))
            }
            Value::Float(number) if number.fract() == 0.0 => {
                self.typed("double", &value.to_string())
            }
            Value::Void | Value::Bool(_) | Value::Int(_) | Value::Float(_) => value.to_string(),
            Value::Text(text) => self.text(text),
            Value::List(items) => PHRASES.list("[", items.iter().map(|it| self.value(it)), "]"),
            Value::Table(table) if table.contains_key("!") => {
                self.typed("table", &self.table(table))
            }
            Value::Table(table) => self.table(table),
            typed => self.value(&typed.to_plain()),
        }
    }

    fn header_is(&self, name: &str, value: &Value) -> String {
        let plain = value.as_text().map_or_else(|| value.to_string(), |text| self.text(text));
        fill(PHRASES.header_is, &[&self.text(name), &plain])
    }

    fn exchange(&self, it: &Exchange) -> String {
        let flags = [("autoDelete", it.auto_delete), ("internal", it.internal)];
        let options = self.options(it.durable, flags, &it.arguments);
        let arguments = [self.text(&it.name), self.text(&it.kind), options];
        PHRASES.list("await channel.assertExchange(", arguments, ");")
    }

    fn queue(&self, it: &Queue) -> String {
        let flags = [("exclusive", it.exclusive), ("autoDelete", it.auto_delete)];
        let options = self.options(it.durable, flags, &it.arguments);
        PHRASES.list("await channel.assertQueue(", [self.text(&it.name), options], ");")
    }

    fn binding(&self, it: &Binding) -> String {
        let method = if it.queue.is_some() { "bindQueue" } else { "bindExchange" };
        let names = [it.to().name(), &it.source, &it.key].map(|text| self.text(text));
        let table = (!it.arguments.is_empty()).then(|| self.table(&it.arguments));
        PHRASES.list(&format!("await channel.{method}("), names.into_iter().chain(table), ");")
    }

    fn properties(&self, properties: &Properties) -> String {
        self.object(self.property_entries(properties))
    }

    fn publish(&self, route: [String; 3], mandatory: bool, properties: &Properties) -> String {
        let [exchange, key, body] = route;
        let mut options = self.property_entries(properties);
        options.extend(mandatory.then(|| "mandatory: true".to_owned()));
        let options = (!options.is_empty()).then(|| self.object(options));
        let arguments = [exchange, key, format!("Buffer.from({body})")].into_iter().chain(options);
        PHRASES.list("channel.publish(", arguments, ");")
    }
}
