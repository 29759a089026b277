//! A node's title, and the lines of text under it that describe its state.

use std::rc::Rc;

use super::diagram::{ProgramRole, shortened};
use super::{Badge, Node, Player, Shape};
use crate::explain::{Arg, Words, name, plain};
use hopscope_broker::Rules;
use hopscope_broker::routing::Ring;
use hopscope_broker::time::Time;
use hopscope_engine::display::{ClientState, ExchangeState, QueueState};
use hopscope_engine::scenario::{self, NodeId};
use hopscope_engine::sim::Status;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeStatus {
    pub lines: Vec<(String, Tone)>,
    /// True if the node does not exist in the broker now, or is a client that is not running.
    pub(crate) is_absent: bool,
    /// True for the consumer that gets its queue's next message.
    pub(crate) is_next_in_turn: bool,
    /// The buckets of a hash exchange.
    pub(crate) ring: Option<Rc<Ring>>,
    /// The bucket of that ring in which the last message fell.
    pub(crate) last_bucket: Option<u64>,
}

/// How a status line is styled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Badges,
}

pub fn title(node: &Node, player: &Player, words: &Words) -> String {
    match &node.id {
        NodeId::Exchange(at) if at.name.is_empty() => words.say("default-exchange"),
        NodeId::ReplyQueue(owner) => player
            .display()
            .reply_queue_name(owner)
            .map_or_else(|| "amq.gen-…".into(), |name| name.to_string()),
        _ => node.title(),
    }
}

pub fn status(node: &Node, player: &Player, words: &Words) -> NodeStatus {
    let (display, scenario) = (player.display(), player.scenario());
    let mut writer = StatusWriter { words, now: player.now(), status: NodeStatus::default() };
    let (no_queue, no_client) = (QueueState::default(), ClientState::default());
    let client = display.clients.get(&node.id).unwrap_or(&no_client);
    match &node.look.shape {
        _ if node.look.refusal.is_some() => writer.refused(scenario),
        Shape::Shovel => writer.shovel(client),
        Shape::External => writer.external(client, display.deleted.contains(&node.id)),
        Shape::Program { role, prefetch } => {
            if cfg!(feature = "external-clients") {
                writer.program(client, *role, *prefetch, display.deleted.contains(&node.id))
            }
        }
        _ if display.deleted.contains(&node.id) => writer.absent("state-gone", Tone::Bad),
        Shape::Exchange { .. } => {
            writer.kind(node);
            writer.exchange(player.ring(&node.id), display.exchange(&node.id));
        }
        Shape::ReplyQueue => writer.kind(node),
        Shape::Queue(_) if node.is_stream() => writer
            .stream(display.queues.get(&node.id).unwrap_or(&no_queue), player.unacked(&node.id)),
        Shape::Queue(settings) => {
            let queue = display.queues.get(&node.id).unwrap_or(&no_queue);
            writer.queue(queue, player.unacked(&node.id), settings.max_length);
        }
        Shape::Producer { .. } => scenario
            .producer(node.id.name())
            .into_iter()
            .for_each(|config| writer.producer(config, client)),
        Shape::Consumer { .. } => scenario
            .consumer(node.id.name())
            .into_iter()
            .for_each(|config| writer.consumer(config, client, scenario.version().rules())),
    }
    writer.badges(node, client.channel.as_ref().map(|numbers| numbers.channel));
    NodeStatus { is_next_in_turn: display.next_in_turn.contains(&node.id), ..writer.status }
}

/// Like [`status`], with only what the scenario sets, and nothing of the run.
pub(crate) fn settings(node: &Node, player: &Player, words: &Words) -> NodeStatus {
    let mut writer = StatusWriter { words, now: player.now(), status: NodeStatus::default() };
    let (scenario, rules) = (player.scenario(), player.scenario().version().rules());
    let limit = match &node.look.shape {
        Shape::Queue(settings) => settings.max_length.map(|limit| ("state-max-length", limit)),
        Shape::Consumer { .. } => {
            let prefetch = scenario
                .consumer(node.id.name())
                .filter(|it| it.queues.len() == 1 || it.global_prefetch);
            let prefetch = prefetch.and_then(|it| it.total_prefetch(rules));
            prefetch.map(|limit| ("state-prefetch-limit", limit))
        }
        _ => None,
    };
    match node.look.refusal {
        Some(_) => writer.refused(scenario),
        None => writer.kind(node),
    }
    writer.exchange(player.ring(&node.id), None);
    if let Some((id, limit)) = limit {
        writer.say(id, [("limit", limit.into())], Tone::Plain);
    }
    writer.badges(node, None);
    writer.status
}

/// Like [`status`], with these lines in place of those about the run.
pub(crate) fn with_lines(node: &Node, lines: Vec<(String, Tone)>, words: &Words) -> NodeStatus {
    let mut writer = StatusWriter { words, now: Time::START, status: NodeStatus::default() };
    writer.kind(node);
    writer.status.lines.extend(lines);
    writer.badges(node, None);
    writer.status
}

/// For a hash exchange, which buckets lead where: `0–2 → orders`.
pub fn ring_lines(node: &NodeId, player: &Player) -> Vec<String> {
    let shares = player.ring(node).into_iter().flat_map(|ring| ring.shares());
    shares.map(|it| format!("{it} → {}", shortened(&it.destination, Node::LONGEST_BADGE))).collect()
}

/// A badge's text. That of a connection also has the number of the client's open `channel`.
pub(crate) fn badge_text(Badge(id, value): &Badge, channel: Option<u16>, words: &Words) -> String {
    let value = ("value", name(&shortened(value, Node::LONGEST_BADGE)));
    plain(&match channel.filter(|_| *id == "connection") {
        Some(number) => words.with("badge-channel", [value, ("number", number.into())]),
        None => words.with(&format!("badge-{id}"), [value]),
    })
}

struct StatusWriter<'a> {
    words: &'a Words,
    now: Time,
    status: NodeStatus,
}

impl StatusWriter<'_> {
    fn say<'a>(
        &mut self,
        id: &str,
        args: impl IntoIterator<Item = (&'a str, Arg<'a>)>,
        tone: Tone,
    ) {
        self.status.lines.push((plain(&self.words.with(id, args)), tone));
    }

    /// Writes an exchange's type, or that a queue is for replies.
    fn kind(&mut self, node: &Node) {
        match &node.look.shape {
            Shape::Exchange { .. } if node.id.name().is_empty() => {
                self.say("state-by-name", [], Tone::Plain)
            }
            Shape::Exchange { type_name, .. } => {
                self.status.lines.push((type_name.to_string(), Tone::Plain))
            }
            Shape::ReplyQueue => self.say("state-reply-queue", [], Tone::Plain),
            _ => {}
        }
    }

    fn badges(&mut self, node: &Node, channel: Option<u16>) {
        for row in node.badge_rows() {
            let texts: Vec<_> = row.iter().map(|it| badge_text(it, channel, self.words)).collect();
            self.status.lines.push((texts.join(" · "), Tone::Badges));
        }
    }

    /// Appends a message to the last line.
    fn append<'a>(&mut self, id: &str, args: impl IntoIterator<Item = (&'a str, Arg<'a>)>) {
        if let Some((line, _)) = self.status.lines.last_mut() {
            *line = format!("{line} · {}", self.words.with(id, args));
        }
    }

    fn absent(&mut self, id: &str, tone: Tone) {
        self.status.is_absent = true;
        self.say(id, [], tone);
    }

    fn refused(&mut self, scenario: &scenario::Scenario) {
        self.status.is_absent = true;
        self.say("state-refused-by", [("version", scenario.version().name().into())], Tone::Bad);
    }

    fn time_to(&self, then: Time) -> (&'static str, Arg<'static>) {
        // Whole tenths, so that a countdown does not flicker through milliseconds.
        (
            "time",
            self.words
                .span((then - self.now).round_up_to(hopscope_broker::time::Span::millis(100))),
        )
    }

    fn exchange(&mut self, ring: Option<&Rc<Ring>>, state: Option<&ExchangeState>) {
        let last = state.and_then(|it| it.last_bucket.as_ref()).filter(|it| Some(&it.ring) == ring);
        (self.status.ring, self.status.last_bucket) = (ring.cloned(), last.map(|it| it.index));
        let delayed = state.and_then(|it| Some((it.delayed.len(), it.delayed.first()?.1.1)));
        if let Some((count, until)) = delayed {
            self.say("state-delayed", [("count", count.into()), self.time_to(until)], Tone::Plain);
        } else if let Some(last) = last {
            let target = ("target", name(&shortened(&last.share().destination, 10)));
            self.say(
                "state-bucket",
                [("bucket", last.index.to_string().into()), target],
                Tone::Plain,
            );
        } else if let Some(ring) = ring {
            self.say("state-buckets", [("count", ring.bucket_count().into())], Tone::Plain);
        }
    }

    fn stream(&mut self, stream: &QueueState, unacked: usize) {
        self.say("state-kept", [("count", stream.ready.len().into())], Tone::Plain);
        if unacked > 0 {
            self.append("state-unacked", [("count", unacked.into())]);
        }
    }

    fn queue(&mut self, queue: &QueueState, unacked: usize, limit: Option<usize>) {
        let count = ("count", queue.ready.len().into());
        match limit {
            Some(limit) => self.say(
                "state-ready-of",
                [count, ("limit", limit.into())],
                if queue.ready.len() < limit { Tone::Plain } else { Tone::Bad },
            ),
            None => self.say("state-ready", [count], Tone::Plain),
        }
        if unacked > 0 {
            self.append("state-unacked", [("count", unacked.into())]);
        }
        if let Some((_, until)) = queue.delayed.values().next() {
            let count = ("count", queue.delayed.len().into());
            self.append("state-delayed", [count, self.time_to(*until)]);
        } else if !queue.dead_letters.is_empty() {
            self.append("state-dead-letters", [("count", queue.dead_letters.len().into())]);
        } else if let Some(expires) =
            queue.ready.values().next().and_then(|(head, _)| head.expires())
        {
            self.append("state-expires", [self.time_to(expires)]);
        }
    }

    /// If the client is not running, writes why and returns true.
    fn write_if_down(&mut self, client: &ClientState) -> bool {
        match &client.status {
            Status::Waiting | Status::Running | Status::Stopping => return false,
            Status::Stopped => self.absent("state-stopped", Tone::Plain),
            Status::Killed => self.absent("state-killed", Tone::Bad),
            Status::Crashed => self.absent("state-crashed", Tone::Bad),
            Status::Offline => self.absent("state-offline", Tone::Bad),
            Status::Cancelled | Status::Refused(_) if client.timed_out => {
                self.absent("state-timed-out", Tone::Bad)
            }
            Status::Cancelled => self.absent("state-cancelled", Tone::Bad),
            Status::Refused(error) => {
                self.status.is_absent = true;
                self.say("state-refused", [("code", error.code.name().into())], Tone::Bad);
            }
        }
        true
    }

    /// If an alarm blocks the client, writes that and returns true.
    fn write_if_blocked(&mut self, client: &ClientState) -> bool {
        if client.is_blocked {
            self.say("state-blocked", [], Tone::Bad);
            self.append_count("state-unread", client.unread);
        }
        client.is_blocked
    }

    /// Appends a count to the last line, unless it is zero.
    fn append_count(&mut self, id: &str, count: u64) {
        if count > 0 {
            self.append(id, [("count", count.into())]);
        }
    }

    fn producer(&mut self, config: &scenario::Producer, client: &ClientState) {
        if config.exchange.0.is_none() && client.sent == 0 {
            return self.say("state-unconnected", [], Tone::Plain);
        }
        if self.write_if_down(client) || self.write_if_blocked(client) {
            return;
        }
        let request = |call: &hopscope_engine::display::Call| {
            ("request", name(&call.request.chars().take(16).collect::<String>()))
        };
        match (client.pending_calls.values().next(), &client.last_call) {
            (None, None) => self.say("state-sent", [("count", client.sent.into())], Tone::Plain),
            (Some(call), _) => self.say(
                "state-calling",
                [
                    request(call),
                    ("count", client.pending_calls.len().into()),
                    self.time_to(call.deadline),
                ],
                Tone::Plain,
            ),
            _ => {}
        }
        match &client.last_call {
            Some((call, Some(answer))) => self.say(
                "state-answered",
                [request(call), ("answer", name(&answer.chars().take(24).collect::<String>()))],
                Tone::Good,
            ),
            Some((call, None)) => self.say("state-unanswered", [request(call)], Tone::Bad),
            None if config.confirm => {
                self.append("state-confirmed", [("count", client.confirmed.into())])
            }
            None => {}
        }
        self.append_count("state-resent", client.resent);
        let failures = [("state-nacked", client.nacked), ("state-returned", client.returned)];
        for (index, (id, count)) in failures.into_iter().filter(|(_, count)| *count > 0).enumerate()
        {
            if index == 0 {
                self.say(id, [("count", count.into())], Tone::Bad)
            } else {
                self.append(id, [("count", count.into())])
            }
        }
    }

    fn shovel(&mut self, client: &ClientState) {
        self.say("state-moved", [("count", client.sent.into())], Tone::Plain);
        _ = self.write_if_down(client) || self.write_if_blocked(client);
    }

    fn external(&mut self, client: &ClientState, is_disconnected: bool) {
        let counts = [
            ("state-sent", client.sent),
            ("state-done", client.done),
            ("state-unacked", client.held.len() as u64),
        ];
        for (index, (id, count)) in counts.into_iter().filter(|(_, count)| *count > 0).enumerate() {
            match index {
                1 => self.append_count(id, count),
                _ => self.say(id, [("count", count.into())], Tone::Plain),
            }
        }
        self.connection(client, is_disconnected);
    }

    fn program(
        &mut self,
        client: &ClientState,
        role: ProgramRole,
        prefetch: Option<usize>,
        is_disconnected: bool,
    ) {
        if role == ProgramRole::Consumer {
            self.say("state-done", [("count", client.done.into())], Tone::Plain);
            self.append_count("state-sent", client.sent);
        } else if role != ProgramRole::Unknown {
            self.say("state-sent", [("count", client.sent.into())], Tone::Plain);
            self.append_count("state-confirmed", client.confirmed);
            self.append_count("state-nacked", client.nacked);
            self.append_count("state-returned", client.returned);
        }
        let held = client.held.len();
        match prefetch.filter(|_| !is_disconnected) {
            Some(limit) => self.prefetch(held, limit),
            None if held > 0 => self.say("state-unacked", [("count", held.into())], Tone::Plain),
            None => {}
        }
        self.connection(client, is_disconnected);
    }

    fn prefetch(&mut self, held: usize, limit: usize) {
        let counts = [("held", held.min(limit).into()), ("limit", limit.into())];
        self.say("state-prefetch", counts, Tone::Plain);
    }

    /// Writes what has become of an external client's connection.
    fn connection(&mut self, client: &ClientState, is_disconnected: bool) {
        // An external client stays connected when an error closes one of its channels.
        if let (Status::Refused(error), None) = (&client.status, &client.channel) {
            self.say("state-refused", [("code", error.code.name().into())], Tone::Bad);
        }
        if is_disconnected {
            self.absent("state-disconnected", Tone::Plain);
        } else if !self.write_if_blocked(client) && self.status.lines.is_empty() {
            self.say("state-connected", [], Tone::Plain);
        }
    }

    fn overdue(&mut self, id: &str, ack_deadline: Option<Time>) {
        self.say(id, [], Tone::Bad);
        if let Some(deadline) = ack_deadline {
            self.say("state-ack-timeout", [self.time_to(deadline)], Tone::Bad);
        }
    }

    fn consumer(&mut self, config: &scenario::Consumer, client: &ClientState, rules: &Rules) {
        if config.queues.is_empty() {
            return self.say("state-unconnected", [], Tone::Plain);
        }
        let work_ends = client.slots.iter().filter_map(|work| work.until).min();
        if let Some(ends) = work_ends.filter(|_| client.slots.iter().any(|work| work.is_taken_back))
        {
            self.say("state-unaware", [], Tone::Bad);
            return self.append("state-working", [self.time_to(ends)]);
        }
        if self.write_if_down(client) {
            return;
        }
        let ack_deadline = client.oldest_unacked().and_then(|held| held.ack_deadline);
        match (ack_deadline, work_ends, client.next_poll) {
            _ if client.status == Status::Waiting => {
                return self.absent("state-not-started", Tone::Plain);
            }
            _ if client.slots.is_hung() => return self.overdue("state-hung", ack_deadline),
            _ if client.is_blocked => drop(self.write_if_blocked(client)),
            _ if client.is_failing => return self.say("state-failing", [], Tone::Bad),
            (Some(deadline), Some(ends), _) if deadline <= ends => {
                return self.overdue("state-too-slow", ack_deadline);
            }
            (_, Some(_), _) if client.is_looping => {
                return self.say("state-looping", [], Tone::Bad);
            }
            _ if config.concurrency > 1 => {
                let (count, limit) = (client.slots.iter().count(), usize::from(config.concurrency));
                self.say(
                    "state-slots-busy",
                    [("count", count.into()), ("limit", limit.into())],
                    Tone::Plain,
                )
            }
            (_, Some(ends), _) => self.say("state-working", [self.time_to(ends)], Tone::Plain),
            (.., Some(poll)) => self.say("state-polling", [self.time_to(poll)], Tone::Plain),
            _ => self.say("state-idle", [], Tone::Plain),
        }
        if !client.is_blocked {
            self.append("state-done", [("count", client.done.into())]);
            self.append_count("state-skipped", client.skipped);
        }
        let limit = config.total_prefetch(rules);
        if limit.is_some() && config.queues.len() > 1 && !config.global_prefetch {
            // Each link has its own limit.
            self.say("state-unacked", [("count", client.held.len().into())], Tone::Plain);
        } else if let Some(limit) = limit {
            self.prefetch(client.held.len(), limit);
        }
        if let Some((_, offset)) = client.bookmark {
            self.say("state-offset", [("offset", offset.to_string().into())], Tone::Plain);
        }
    }
}
