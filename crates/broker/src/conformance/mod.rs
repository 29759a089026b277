//! Plays conformance cases on the broker, and fills in what it answers.
//! The format is in `tests/conformance/README.md`.

mod frames;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use crate::amqp::{DIRECT_REPLY_TO, Method};
use crate::time::{Span, Time};
use crate::{Broker, Closing, Command, Config, ConnectionId, Frame, Login};

/// The recording broker checks acknowledgement timeouts this often.
const ACK_CHECK_EVERY: Span = Span::millis(200);

type Step = Map<String, Json>;

#[derive(Clone, Debug, PartialEq, serde::Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    pub steps: Vec<Step>,
}

/// The same case, with each step's `see` replaced by Hopscope's answer.
pub fn replay(case: &Case) -> Result<Case, String> {
    let mut run = Run {
        broker: Broker::new(Config { ack_check_every: ACK_CHECK_EVERY, ..Config::default() }),
        ..Run::default()
    };
    let mut steps = case.steps.clone();
    for (index, step) in steps.iter_mut().enumerate() {
        step.remove("see");
        let seen = run
            .step(step)
            .map_err(|why| format!("case \"{}\", step {}: {why}", case.name, index + 1))?;
        if !seen.is_empty() {
            step.insert("see".into(), Json::Array(seen));
        }
    }
    Ok(Case { name: case.name.clone(), steps })
}

/// Describes the first step at which Hopscope answers otherwise than the recording.
pub fn first_difference(recorded: &Case) -> Result<Option<String>, String> {
    let ours = replay(recorded)?;
    let see = |step: &Step| step.get("see").cloned().unwrap_or(Json::Array(Vec::new()));
    let mut steps = recorded.steps.iter().zip(&ours.steps).enumerate();
    Ok(steps.find(|(_, (real, ours))| see(real) != see(ours)).map(|(index, (real, ours))| {
        format!(
            "{}, step {}\n  RabbitMQ: {}\n  Hopscope: {}",
            recorded.name,
            index + 1,
            see(real),
            see(ours)
        )
    }))
}

#[derive(Default)]
struct Run {
    broker: Broker,
    now: Time,
    connections: BTreeMap<String, ConnectionId>,
    /// From an alias such as `$reply` to the name that the broker made.
    aliases: BTreeMap<String, String>,
    seen: Vec<Json>,
}

impl Run {
    fn step(&mut self, step: &Step) -> Result<Vec<Json>, String> {
        let text = |key| step.get(key).and_then(Json::as_str);
        let mut fields = Json::Object(step.clone());
        map_strings(&mut fields, &|text| {
            self.aliases.get(text).cloned().unwrap_or_else(|| text.into())
        });
        let action = text("do").ok_or("it has no \"do\"")?;
        match action.split('.').next() {
            Some("wait") => self.wait(
                step.get("ms").and_then(Json::as_u64).ok_or("\"ms\" must be a whole number")?,
            ),
            Some("broker" | "policy" | "vhost" | "user" | "permission") => {
                let command: Command = parse(&fields)?;
                // The recordings leave out the closing of connections by a restart.
                let closes_all = command == Command::Restart;
                self.broker.operate(self.now, command).map_err(|error| error.to_string())?;
                while closes_all && self.broker.next_frame().is_some() {}
            }
            _ => self.speak(action, text("on").unwrap_or("a/1"), &fields)?,
        }
        self.wait(0);
        Ok(self.collect(text("as")))
    }

    fn wait(&mut self, millis: u64) {
        self.now = self.now + Span::millis(millis);
        while self.broker.next_deadline().is_some_and(|due| due <= self.now) {
            self.broker.fire_timer();
        }
    }

    fn speak(&mut self, action: &str, on: &str, fields: &Json) -> Result<(), String> {
        let (name, number) = on
            .split_once('/')
            .and_then(|(name, number)| Some((name, number.parse().ok()?)))
            .ok_or_else(|| format!("\"on\" must look like \"a/1\", not \"{on}\""))?;
        let login = if action == "connection.open" { parse(fields)? } else { Login::default() };
        let Some(connection) = self.connection(name, login) else { return Ok(()) };
        match action {
            "connection.open" => {}
            "connection.close" => self.broker.disconnect(self.now, connection, &Closing::ByClient),
            "connection.drop" => self.broker.disconnect(self.now, connection, &Closing::Dropped),
            _ => {
                for method in [Method::ChannelOpen, parse(fields)?] {
                    // An error comes back as a frame too.
                    self.broker.handle(self.now, connection.channel(number), method).ok();
                }
            }
        }
        Ok(())
    }

    /// Opens it on first use, and again after a close.
    fn connection(&mut self, name: &str, login: Login) -> Option<ConnectionId> {
        if let Some(&id) = self.connections.get(name).filter(|&&id| self.broker.is_connected(id)) {
            return Some(id);
        }
        let refused =
            |error| self.seen.push(frames::to_json(name, 0, &Frame::ConnectionClose(error)));
        let id = self.broker.connect(login).map_err(refused).ok()?;
        self.connections.insert(name.into(), id);
        Some(id)
    }

    fn collect(&mut self, alias: Option<&str>) -> Vec<Json> {
        self.broker.drain_events().for_each(drop);
        let mut seen = std::mem::take(&mut self.seen);
        while let Some((channel, frame)) = self.broker.next_frame() {
            if let (Frame::QueueDeclareOk { queue, .. }, Some(alias)) = (&frame, alias) {
                self.aliases.insert(alias.into(), queue.to_string());
            }
            let name = self.connections.iter().find(|(_, id)| **id == channel.connection);
            let item = frames::to_json(name.map_or("", |(name, _)| name), channel.number, &frame);
            let reply_to = item["properties"]["reply_to"].as_str();
            if let Some(address) =
                reply_to.filter(|to| to.starts_with(&format!("{DIRECT_REPLY_TO}.")))
            {
                self.aliases.insert("$direct".into(), address.into());
            }
            seen.push(item);
        }
        seen.sort_by_key(|item| {
            ["on", "frame", "consumer_tag"].map(|key| item[key].as_str().map(str::to_owned))
        });
        let rename = |text: &str| {
            self.aliases
                .iter()
                .fold(text.to_owned(), |text, (alias, real)| text.replace(real, alias))
        };
        seen.iter_mut().for_each(|item| map_strings(item, &rename));
        seen
    }
}

fn parse<'a, T: Deserialize<'a>>(fields: &'a Json) -> Result<T, String> {
    T::deserialize(fields).map_err(|error| error.to_string())
}

fn map_strings(value: &mut Json, change: &impl Fn(&str) -> String) {
    match value {
        Json::String(text) => *text = change(text),
        Json::Array(items) => items.iter_mut().for_each(|item| map_strings(item, change)),
        Json::Object(entries) => entries.values_mut().for_each(|item| map_strings(item, change)),
        _ => {}
    }
}
