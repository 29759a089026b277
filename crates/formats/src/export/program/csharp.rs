//! C#, with RabbitMQ.Client 7.

use super::dialect::{Blocks, Case, Dialect, Phrases, entries, fill, set_properties, templates};
use hopscope_broker::amqp::{Properties, Table, Value};
use hopscope_engine::scenario::{Binding, Exchange, Queue};

pub struct CSharp;

const PHRASES: Phrases = Phrases {
    blocks: Blocks::BracesOnTheirOwnLines,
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
    count_forever: "for (long $1 = 0; $1 < long.MaxValue; $1++)",
    times: "for (long i = 0; i < $1; i++)",
    long: "L",
    factor: "$1",
    login: "vhost: $1, user: $2",
    some: "$1",
    none: "null",
    start: "Start($1, $2)",
    start_sharing: Some("Start($1, () => $2($3))"),
    log: "Log($1, $2);",
    wait_until: "await Sleep(Until($1));",
    send: ["await Send(", ");"],
    mandatory: "mandatory: $1",
    receive: "var key = message.RoutingKey;\n\
              var text = Encoding.UTF8.GetString(message.Body.ToArray());\n\
              Log($1, $\"received [{key}] {text}\");",
    count_message: "var nth = ++$1;",
    work: "await Sleep($1); // the work",
    between: "Between($1, $2)",
    seconds_in_body: "SecondsIn(text)",
    key_is: "key == $1",
    body_has: "text.Contains($1)",
    header_is: "Equals(Header(message.BasicProperties, $1), $2)",
    has_header: "message.BasicProperties.Headers?.ContainsKey($1) == true",
    redelivered: ["!message.Redelivered", "message.Redelivered"],
    chance: "Random.Shared.NextDouble() < $1",
    ack: "await channel.BasicAckAsync(message.DeliveryTag, multiple: false);",
    reject: "await channel.BasicRejectAsync(message.DeliveryTag, requeue: $1);",
    hang: "await Task.Delay(Timeout.Infinite);",
    skip_after_crash: Some("if (!connection.IsOpen) return;"),
    disconnect: "_ = connection.AbortAsync(); // not awaited, as it waits for this very handler",
    restart: "_ = Sleep($1).ContinueWith(_ => $2);",
    leave: "return;",
    reply: "if (message.BasicProperties.ReplyTo is { } replyTo)
{
    var reply = new BasicProperties { CorrelationId = message.BasicProperties.CorrelationId };
    var answer = Encoding.UTF8.GetBytes($1);
    await channel.BasicPublishAsync(\"\", replyTo, mandatory: false, reply, answer);
}",
    answers: ["Fibonacci(text)", "text.ToUpperInvariant()", "text"],
};

impl CSharp {
    fn initializer(&self, class: &str, items: Vec<String>) -> String {
        match items[..] {
            [] => format!("new {class}()"),
            _ => PHRASES.list(&format!("new {class} {{ "), items, " }"),
        }
    }

    fn table(&self, table: &Table) -> String {
        self.initializer("Dictionary<string, object?>", entries(self, table, "[$1] = $2"))
    }

    fn declare(&self, method: &str, arguments: Vec<String>, table: &Table) -> String {
        let table = (!table.is_empty()).then(|| format!("arguments: {}", self.table(table)));
        PHRASES.list(
            &format!("await channel.{method}Async("),
            arguments.into_iter().chain(table),
            ");",
        )
    }
}

impl Dialect for CSharp {
    templates!("csharp/parts.cs.txt", "csharp/frame.cs.txt");

    fn phrases(&self) -> &'static Phrases {
        &PHRASES
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Int(number) if i32::try_from(*number).is_err() => format!("{number}L"),
            Value::Void | Value::Bool(_) | Value::Int(_) | Value::Float(_) => value.to_string(),
            Value::Text(text) => self.text(text),
            Value::List(items) => {
                self.initializer("List<object?>", items.iter().map(|it| self.value(it)).collect())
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
        let flags = [format!("durable: {}", it.durable), format!("autoDelete: {}", it.auto_delete)];
        let arguments = [[self.text(&it.name), self.text(&it.kind)], flags].concat();
        let statement = self.declare("ExchangeDeclare", arguments, &it.arguments);
        if !it.internal {
            return statement;
        }
        format!("// In the scenario it is internal, which this client cannot declare.\n{statement}")
    }

    fn queue(&self, it: &Queue) -> String {
        let flags =
            [("durable", it.durable), ("exclusive", it.exclusive), ("autoDelete", it.auto_delete)];
        let flags = flags.map(|(name, flag)| format!("{name}: {flag}"));
        self.declare("QueueDeclare", [&[self.text(&it.name)], &flags[..]].concat(), &it.arguments)
    }

    fn binding(&self, it: &Binding) -> String {
        let (method, to, from) = match it.queue {
            Some(_) => ("QueueBind", "queue", "exchange"),
            None => ("ExchangeBind", "destination", "source"),
        };
        let names = [(to, it.to().name()), (from, &it.source), ("routingKey", &it.key)]
            .map(|(name, text)| format!("{name}: {}", self.text(text)));
        self.declare(method, names.to_vec(), &it.arguments)
    }

    fn properties(&self, properties: &Properties) -> String {
        let set = set_properties(properties).into_iter().map(|(words, value)| {
            match Case::Pascal.join(&words).as_str() {
                "DeliveryMode" => "Persistent = true".to_owned(),
                "Timestamp" => format!("Timestamp = new AmqpTimestamp({value})"),
                name => format!("{name} = {}", self.value(&value)),
            }
        });
        self.initializer("BasicProperties", set.collect())
    }

    fn publish(&self, route: [String; 3], mandatory: bool, properties: &Properties) -> String {
        let [exchange, key, body] = route;
        let mut arguments = vec![exchange, key];
        if mandatory || *properties != Properties::default() {
            arguments.extend([format!("mandatory: {mandatory}"), self.properties(properties)]);
        }
        arguments.push(format!("Encoding.UTF8.GetBytes({body})"));
        PHRASES.list("await channel.BasicPublishAsync(", arguments, ");")
    }
}
