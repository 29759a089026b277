//! Python, with pika.

use super::dialect::{Blocks, Case, Dialect, Phrases, entries, fill, set_properties, templates};
use hopscope_broker::amqp::{Properties, Table, Value};
use hopscope_engine::scenario::{Binding, Exchange, Queue};

pub struct Python;

const PHRASES: Phrases = Phrases {
    blocks: Blocks::Indented,
    indent: "    ",
    last_comma: ",",
    blank_lines: 2,
    functions: Case::Snake,
    variables: Case::Snake,
    flags: ["False", "True"],
    and: " and ",
    equals: "==",
    if_: "if $1",
    else_if: "elif $1",
    count: "for $1 in range($2)",
    count_forever: "for $1 in itertools.count()",
    times: "for _ in range($1)",
    long: "",
    factor: "$1",
    login: "vhost=$1, user=$2",
    some: "$1",
    none: "None",
    start: "start($1, $2)",
    start_sharing: None,
    log: "log($1, $2)",
    wait_until: "connection.sleep(until($1))",
    send: ["send(", ")"],
    mandatory: "mandatory=$1",
    receive: "key, text = method.routing_key, body.decode()\n\
              log($1, f\"received [{key}] {text}\")",
    count_message: "nth = next($1)",
    work: "connection.sleep($1)  # the work",
    between: "random.uniform($1, $2)",
    seconds_in_body: "seconds_in(text)",
    key_is: "key == $1",
    body_has: "$1 in text",
    header_is: "(properties.headers or {}).get($1) == $2",
    has_header: "$1 in (properties.headers or {})",
    redelivered: ["not method.redelivered", "method.redelivered"],
    chance: "random.random() < $1",
    ack: "channel.basic_ack(method.delivery_tag)",
    reject: "channel.basic_reject(method.delivery_tag, requeue=$1)",
    hang: "while True:\n    connection.sleep(60)",
    skip_after_crash: None,
    disconnect: "connection.close()",
    restart: "time.sleep($1)\n$2",
    leave: "return",
    reply: "if properties.reply_to:
    reply = pika.BasicProperties(correlation_id=properties.correlation_id)
    channel.basic_publish(\"\", properties.reply_to, $1, reply)",
    answers: ["fibonacci(text)", "text.upper()", "text"],
};

impl Python {
    /// Keyword arguments are given where they differ from pika's defaults.
    fn declare(
        &self,
        open: &str,
        first: &[String],
        flags: &[(&str, bool)],
        table: &Table,
    ) -> String {
        let flags = flags.iter().filter(|(_, is_set)| *is_set).map(|(it, _)| format!("{it}=True"));
        let table = (!table.is_empty()).then(|| format!("arguments={}", self.table(table)));
        PHRASES.list(open, first.iter().cloned().chain(flags).chain(table), ")")
    }

    fn table(&self, table: &Table) -> String {
        PHRASES.list("{", entries(self, table, "$1: $2"), "}")
    }

    fn keyword(&self, name: &str, text: &str) -> String {
        format!("{name}={}", self.text(text))
    }
}

impl Dialect for Python {
    templates!("python/parts.py.txt", "python/frame.py.txt");

    fn phrases(&self) -> &'static Phrases {
        &PHRASES
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Void => "None".to_owned(),
            Value::Bool(flag) => PHRASES.flag(*flag).to_owned(),
            Value::Int(_) | Value::Float(_) => value.to_string(),
            Value::Text(text) => self.text(text),
            Value::List(items) => PHRASES.list("[", items.iter().map(|it| self.value(it)), "]"),
            Value::Table(table) => self.table(table),
            typed => self.value(&typed.to_plain()),
        }
    }

    fn header_is(&self, name: &str, value: &Value) -> String {
        // In Python, 1 == True.
        let is_flag = matches!(value, Value::Bool(_));
        let phrase = PHRASES.header_is.replace("==", if is_flag { "is" } else { "==" });
        fill(&phrase, &[&self.text(name), &self.value(value)])
    }

    fn exchange(&self, it: &Exchange) -> String {
        let first = [self.text(&it.name), self.keyword("exchange_type", &it.kind)];
        let flags =
            [("durable", it.durable), ("auto_delete", it.auto_delete), ("internal", it.internal)];
        self.declare("channel.exchange_declare(", &first, &flags, &it.arguments)
    }

    fn queue(&self, it: &Queue) -> String {
        let flags =
            [("durable", it.durable), ("exclusive", it.exclusive), ("auto_delete", it.auto_delete)];
        self.declare("channel.queue_declare(", &[self.text(&it.name)], &flags, &it.arguments)
    }

    fn binding(&self, it: &Binding) -> String {
        let (open, to, from) = match it.queue {
            Some(_) => ("channel.queue_bind(", "queue", "exchange"),
            None => ("channel.exchange_bind(", "destination", "source"),
        };
        // Without a routing key, pika would bind by the queue's name.
        let first = [(to, it.to().name()), (from, &it.source), ("routing_key", &it.key)]
            .map(|(name, text)| self.keyword(name, text));
        self.declare(open, &first, &[], &it.arguments)
    }

    fn properties(&self, properties: &Properties) -> String {
        let set = set_properties(properties).into_iter().map(|(words, value)| {
            match Case::Snake.join(&words).as_str() {
                "delivery_mode" => "delivery_mode=pika.DeliveryMode.Persistent".to_owned(),
                name => format!("{name}={}", self.value(&value)),
            }
        });
        PHRASES.list("pika.BasicProperties(", set, ")")
    }

    fn publish(&self, route: [String; 3], mandatory: bool, properties: &Properties) -> String {
        let properties =
            (*properties != Properties::default()).then(|| self.properties(properties));
        let mandatory = mandatory.then(|| "mandatory=True".to_owned());
        PHRASES.list(
            "channel.basic_publish(",
            route.into_iter().chain(properties).chain(mandatory),
            ")",
        )
    }
}
