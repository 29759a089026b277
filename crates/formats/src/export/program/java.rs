//! Java, with amqp-client. The source is ASCII, so the compiler's encoding does not matter.

use super::dialect::{
    Blocks, Case, Dialect, Phrases, entries, fill, literal, set_properties, templates,
};
use crate::export::notes::utf16_escape;
use hopscope_broker::amqp::{Properties, Table, Value};
use hopscope_engine::scenario::{Binding, Exchange, Queue};

pub struct Java;

/// A constant may have 65,535 bytes, and a character takes up to six.
const CHARACTERS_IN_A_LITERAL: usize = 10_000;
const ENTRIES_IN_MAP_OF: usize = 10;

const PHRASES: Phrases = Phrases {
    blocks: Blocks::Braces,
    indent: "    ",
    last_comma: "",
    blank_lines: 1,
    functions: Case::Pascal,
    variables: Case::Camel,
    flags: ["false", "true"],
    and: " && ",
    equals: "==",
    if_: "if ($1)",
    else_if: "else if ($1)",
    count: "for (long $1 = 0; $1 < $2; $1++)",
    count_forever: "for (long $1 = 0; $1 < Long.MAX_VALUE; $1++)",
    times: "for (long i = 0; i < $1; i++)",
    long: "L",
    factor: "$1",
    login: "$1, $2",
    some: "$1",
    none: "null",
    start: "start($1, $2::run)",
    start_sharing: Some("start($1, () -> $2.run($3))"),
    log: "log($1, $2);",
    wait_until: "sleep(until($1));",
    send: ["send(", ");"],
    mandatory: "/* mandatory */ $1",
    receive: "String key = message.getEnvelope().getRoutingKey();\n\
              String text = new String(message.getBody(), UTF_8);\n\
              log($1, \"received [\" + key + \"] \" + text);",
    count_message: "long nth = ++$1;",
    work: "sleep($1); // the work",
    between: "between($1, $2)",
    seconds_in_body: "secondsIn(text)",
    key_is: "key.equals($1)",
    body_has: "text.contains($1)",
    header_is: "Objects.equals(headers(message).get($1), $2)",
    has_header: "headers(message).containsKey($1)",
    redelivered: ["!message.getEnvelope().isRedeliver()", "message.getEnvelope().isRedeliver()"],
    chance: "Math.random() < $1",
    ack: "channel.basicAck(message.getEnvelope().getDeliveryTag(), /* multiple */ false);",
    reject: "channel.basicReject(message.getEnvelope().getDeliveryTag(), /* requeue */ $1);",
    hang: "sleep(Double.POSITIVE_INFINITY);",
    skip_after_crash: Some("if (!connection.isOpen()) return;"),
    disconnect: "connection.abort();",
    restart: "sleep($1);\n$2;",
    leave: "return;",
    reply: "AMQP.BasicProperties request = message.getProperties();
if (request.getReplyTo() != null) {
    var reply = new AMQP.BasicProperties.Builder().correlationId(request.getCorrelationId());
    channel.basicPublish(\"\", request.getReplyTo(), reply.build(), $1.getBytes(UTF_8));
}",
    answers: ["fibonacci(text)", "text.toUpperCase(Locale.ROOT)", "text"],
};

impl Java {
    fn table(&self, table: &Table) -> String {
        let has_void = table.values().any(|value| *value == Value::Void);
        let open = if has_void || table.len() > ENTRIES_IN_MAP_OF { "table(" } else { "Map.of(" };
        PHRASES.list(open, entries(self, table, "$1, $2"), ")")
    }

    fn declare(&self, open: &str, texts: &[&str], flags: &[(&str, bool)], table: &Table) -> String {
        let arguments = (texts.iter().map(|text| self.text(text)))
            .chain(flags.iter().map(|(name, flag)| format!("/* {name} */ {flag}")))
            .chain([if table.is_empty() { "null".to_owned() } else { self.table(table) }]);
        PHRASES.list(open, arguments, ");")
    }
}

fn ascii(text: &str) -> String {
    text.chars().map(|it| if it.is_ascii() { it.to_string() } else { utf16_escape(it) }).collect()
}

impl Dialect for Java {
    templates!("java/parts.java.txt", "java/frame.java.txt");

    fn phrases(&self) -> &'static Phrases {
        &PHRASES
    }

    fn text(&self, text: &str) -> String {
        let characters: Vec<_> = text.chars().collect();
        if characters.len() <= CHARACTERS_IN_A_LITERAL {
            return ascii(&literal(text, utf16_escape));
        }
        let pieces = characters.chunks(CHARACTERS_IN_A_LITERAL).map(String::from_iter);
        PHRASES.list("String.join(\"\",", pieces.map(|piece| self.text(&piece)), ")")
    }

    /// The compiler reads `\u000a` as a line's end even in a comment, but not after a backslash.
    fn remark(&self, line: &str) -> String {
        ascii(&line.replace('\\', "\\\\"))
    }

    fn seconds(&self, span: hopscope_broker::time::Span) -> String {
        format!("{:?}", span.as_seconds_f64())
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Void => "(Object) null".to_owned(),
            Value::Int(number) if i32::try_from(*number).is_err() => format!("{number}L"),
            Value::Bool(_) | Value::Int(_) | Value::Float(_) => value.to_string(),
            Value::Text(text) => self.text(text),
            Value::List(items) => {
                PHRASES.list("Arrays.asList(", items.iter().map(|it| self.value(it)), ")")
            }
            Value::Table(table) => self.table(table),
            typed => self.value(&typed.to_plain()),
        }
    }

    fn header_is(&self, name: &str, value: &Value) -> String {
        let wanted = value.as_int().map_or_else(|| self.value(value), |it| format!("{it}L"));
        fill(PHRASES.header_is, &[&self.text(name), &wanted])
    }

    fn exchange(&self, it: &Exchange) -> String {
        let flags =
            [("durable", it.durable), ("autoDelete", it.auto_delete), ("internal", it.internal)];
        if !it.auto_delete && !it.internal && it.arguments.is_empty() {
            let durable = format!("/* durable */ {}", it.durable);
            let arguments = [self.text(&it.name), self.text(&it.kind), durable];
            return PHRASES.list("channel.exchangeDeclare(", arguments, ");");
        }
        self.declare("channel.exchangeDeclare(", &[&it.name, &it.kind], &flags, &it.arguments)
    }

    fn queue(&self, it: &Queue) -> String {
        let flags =
            [("durable", it.durable), ("exclusive", it.exclusive), ("autoDelete", it.auto_delete)];
        self.declare("channel.queueDeclare(", &[&it.name], &flags, &it.arguments)
    }

    fn binding(&self, it: &Binding) -> String {
        let open = if it.queue.is_some() { "channel.queueBind(" } else { "channel.exchangeBind(" };
        let names = [it.to().name(), &it.source, &it.key].map(|text| self.text(text));
        let table = (!it.arguments.is_empty()).then(|| self.table(&it.arguments));
        PHRASES.list(open, names.into_iter().chain(table), ");")
    }

    fn properties(&self, properties: &Properties) -> String {
        let set = set_properties(properties).into_iter();
        let calls: Vec<_> = set
            .map(|(words, value)| match (Case::Camel.join(&words).as_str(), value) {
                ("timestamp", seconds) => format!(".timestamp(new Date({seconds}L * 1000))"),
                (name, value) => format!(".{name}({})", self.value(&value)),
            })
            .chain([".build()".to_owned()])
            .collect();
        PHRASES.chain("new AMQP.BasicProperties.Builder()", &calls)
    }

    fn publish(&self, route: [String; 3], mandatory: bool, properties: &Properties) -> String {
        let [exchange, key, body] = route;
        let is_plain = *properties == Properties::default();
        let arguments = [
            Some(exchange),
            Some(key),
            mandatory.then(|| "/* mandatory */ true".to_owned()),
            Some(if is_plain { "null".to_owned() } else { self.properties(properties) }),
            Some(format!("{body}.getBytes(UTF_8)")),
        ];
        PHRASES.list("channel.basicPublish(", arguments.into_iter().flatten(), ");")
    }
}
