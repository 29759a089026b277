//! Answers the live page's polls, and carries out its controls.

use hopscope_engine::scenario::{ActionKind, Fault, NodeId};
use hopscope_engine::timeline::Input;
use hopscope_formats::live::{
    Answer, Control, Entries, MOST_CLIENTS, MOST_ENTRIES, MOST_ENTRY_BYTES, Origin, Poll,
    ServerState, Start, Update, Want,
};

use crate::Server;

impl Server {
    /// Takes a [`Poll`] and returns an [`Answer`], both as JSON. `None` if `body` is not a poll.
    pub fn answer_poll(&mut self, body: &[u8]) -> Option<String> {
        let Poll { run, want, control } = serde_json::from_slice(body).ok()?;
        let is_own_run = run.is_none_or(|run| run == self.options.started);
        if let Some(control) = control.filter(|_| is_own_run) {
            self.control(control);
        }
        let update = if is_own_run { self.update(want) } else { None };
        let answer = Answer { server: self.server_state(), update };
        Some(serde_json::to_string(&answer).expect("an answer is plain data"))
    }

    /// What the broker refuses becomes an event, which the page shows.
    fn control(&mut self, control: Control) {
        match control {
            Control::Hold(is_held) => self.set_hold(is_held),
            Control::Step => self.step_held(),
            Control::Skip(span) => self.skip(span),
            Control::Send(sender, message) if message.check().is_ok() => {
                self.apply(Input::Send(sender, message)).ok();
            }
            Control::Send(..) => {}
            Control::Inject(fault) => self.inject(fault),
        }
    }

    fn inject(&mut self, fault: Fault) {
        match (fault.kind, &fault.target, fault.duration) {
            (ActionKind::Disconnect, Some(NodeId::External(name)), _) => _ = self.drop_client(name),
            (ActionKind::MemoryAlarm, _, None) => self.set_alarm(true),
            (ActionKind::ClearAlarm, ..) => self.set_alarm(false),
            (kind, target, _) if kind.applies_to(target.as_ref()) => {
                self.apply(Input::Inject(fault)).ok();
            }
            _ => {}
        }
    }

    fn server_state(&self) -> ServerState {
        ServerState {
            run: self.options.started,
            address: self.options.address.clone(),
            now: self.now().elapsed(),
            entries: self.history.end(),
            steps: self.run.point().steps(),
            hold: self.hold(),
            has_alarm: self.broker().has_memory_alarm(),
            is_down: self.sim().is_broker_down(),
            clients: self.clients().take(MOST_CLIENTS).map(|client| client.name.clone()).collect(),
        }
    }

    fn update(&mut self, want: Want) -> Option<Update> {
        let replayable = match want {
            Want::State => return None,
            Want::Start => self.earliest_origin().and_then(|it| self.start(it)),
            Want::Present => self.present_origin().and_then(|it| self.start(it)),
            Want::Entries(first) => self.entries(first).map(Update::Entries),
            Want::Counts => None,
        };
        Some(replayable.unwrap_or_else(|| Update::Counts(self.summary())))
    }

    fn start(&self, (origin, first): (Origin, u64)) -> Option<Update> {
        Some(Update::Start(Start { origin, entries: self.entries(first)? }.into()))
    }

    /// As many entries as fit into an answer. `None` if the first is no longer kept.
    fn entries(&self, first: u64) -> Option<Entries> {
        let (mut list, mut bytes) = (Vec::new(), 0);
        for (entry, size) in self.history.entries_from(first)? {
            if list.len() == MOST_ENTRIES || bytes >= MOST_ENTRY_BYTES {
                return Some(Entries { first, list, complete_until: entry.position() });
            }
            list.push(entry.clone());
            bytes += size;
        }
        Some(Entries { first, list, complete_until: self.position() })
    }
}
