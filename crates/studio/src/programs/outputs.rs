//! Carries out what processes report, and passes on what the server answers.

use std::net::{Ipv4Addr, SocketAddr};

use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::limits;
use hopscope_server::{Notice, SocketState};
use hopscope_view::Viewer;

use super::process::Phase;
use super::{ConsoleContent, Output, ProcessId, ProcessNotice, Programs, SourceLine, TurnInput};

const PORT: u16 = 5672;
const LOCAL_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "::1"];
/// What one process may have reported that the run has not come to.
const MOST_WAITING_BYTES: usize = 64 << 20;
/// What all programs may write to the broker in one run. The journal keeps it.
const MOST_WRITTEN_BYTES: usize = 256 << 20;
/// How many sockets one process may have open.
const MOST_SOCKETS: usize = 64;

impl Programs {
    /// Takes a worker's report. Most of it waits until the picture is ready for it.
    pub(crate) fn receive(&mut self, viewer: &mut Viewer, id: ProcessId, outputs: Vec<Output>) {
        for output in outputs {
            let Some(index) = self.index_of(id) else { return };
            let (now, process) = (Some(self.server.now()), &mut self.processes[index]);
            match (output, process.phase) {
                (Output::Unavailable { cause, detail }, _) => {
                    self.end(viewer, index, ProcessNotice::of_obstacle(cause, detail))
                }
                (Output::Loading { done, total }, Phase::Loading { .. }) => {
                    process.phase = Phase::Loading { done, total }
                }
                (Output::Ready {}, Phase::Loading { .. }) => {
                    process.phase = Phase::Waiting { wake: now, due: now }
                }
                _ if process.output_bytes > MOST_WAITING_BYTES => {
                    let limit = MOST_WAITING_BYTES >> 20;
                    self.end(viewer, index, ProcessNotice::TooFarAhead { limit })
                }
                (output, _) => process.push_output(output),
            }
        }
    }

    pub(super) fn carry_out(&mut self, viewer: &mut Viewer, index: usize, output: Output) {
        let (moment, process) = (self.moment(viewer), &mut self.processes[index]);
        let label = process.label.clone();
        match output {
            Output::Connect { socket, host, port } => {
                self.connect(viewer, index, socket, &host, port)
            }
            Output::Write { socket, bytes, line } => {
                let line = process.line(line);
                self.write(viewer, index, socket, &bytes);
                let events = moment.events..self.moment(viewer).events;
                line.into_iter().for_each(|line| self.console.add_cause(events.clone(), line));
            }
            Output::Close { socket } => {
                process
                    .sockets
                    .remove(&socket)
                    .into_iter()
                    .for_each(|it| self.server.disconnect(it));
                self.pass_on(viewer);
            }
            Output::Print { text, is_error, line } => {
                let kind =
                    if is_error { ConsoleContent::ErrorOutput } else { ConsoleContent::Output };
                self.console.print(moment, label, kind(text), process.line(line));
            }
            Output::Error { text, file, line } => {
                let is_own = file.as_deref().is_none_or(|file| file == &*process.program.name);
                let imported = file.and_then(|file| viewer.drawing().scenario.program(&file));
                let line = match imported.filter(|_| !is_own).cloned().zip(line) {
                    Some((it, number)) => {
                        Some(SourceLine { program: it.name, number, source: it.source })
                    }
                    None => process.line(line.filter(|_| is_own)),
                };
                self.console.print(moment, label, ConsoleContent::Uncaught(text), line);
            }
            Output::Skipped { lines } => {
                self.notify(viewer, index, ProcessNotice::SkippedLines { count: lines })
            }
            Output::Wait { wake, due } => {
                let (wake, due) = (wake.map(time_of), due.map(time_of));
                process.phase = Phase::Waiting { wake: wake.into_iter().chain(due).min(), due }
            }
            Output::Exit { .. } if process.is_interrupted => {
                self.end(viewer, index, ProcessNotice::Stopped)
            }
            // A shell shows the lowest byte of the code.
            Output::Exit { code } => {
                self.end(viewer, index, ProcessNotice::Exited { code: u32::from(code as u8) })
            }
            Output::Loading { .. } | Output::Ready {} | Output::Unavailable { .. } => {}
        }
    }

    fn connect(&mut self, viewer: &mut Viewer, index: usize, socket: u32, host: &str, port: u32) {
        let is_broker = LOCAL_HOSTS.contains(&host) && port == u32::from(PORT);
        if !is_broker {
            self.notify(viewer, index, ProcessNotice::NoSuchHost { host: host.into(), port });
        }
        let process = &mut self.processes[index];
        let has_room =
            process.sockets.len() < MOST_SOCKETS && !process.sockets.contains_key(&socket);
        if !is_broker || !has_room || self.server.sim().is_broker_down() {
            return process.inputs.push(TurnInput::Refused { socket });
        }
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, PORT));
        let id = self.server.accept(address, address);
        let name = match process.sockets.len() {
            0 => process.label.clone(),
            others => format!("{} ({})", process.label, others + 1).into(),
        };
        self.server.name_socket(id, name);
        process.sockets.insert(socket, id);
        process.inputs.push(TurnInput::Connected { socket });
    }

    fn write(&mut self, viewer: &mut Viewer, index: usize, socket: u32, bytes: &[u8]) {
        let process = &mut self.processes[index];
        let Some(&id) = process.sockets.get(&socket) else { return };
        if self.server.state(id) == SocketState::Paused {
            process.unread_bytes += bytes.len();
        }
        self.written_bytes += bytes.len();
        self.server.receive(id, bytes);
        self.pass_on(viewer);
        let hint = Notice::HINT_AT_OLDER_VERSION;
        if self.server.take_notices().iter().any(|notice| notice.id() == hint) {
            self.notify(viewer, index, ProcessNotice::OlderVersionAccepts);
        }
        // Each write, and each end of a process, may add more entries. A link must hold them all.
        let (methods, entries) = (limits::EXTERNAL_METHODS, viewer.player().timeline().journal().1);
        if entries.len() > methods - methods / 10 || self.written_bytes > MOST_WRITTEN_BYTES {
            let (methods, megabytes) = (methods - methods / 10, MOST_WRITTEN_BYTES >> 20);
            self.end_all(viewer, &ProcessNotice::RunIsFull { methods, megabytes });
        }
    }

    /// Gives the server's output to the processes, and its new entries to the viewer.
    pub(super) fn pass_on(&mut self, viewer: &mut Viewer) {
        while let Some(changed) =
            Some(Vec::from_iter(self.server.take_changed())).filter(|it| !it.is_empty())
        {
            for process in self.processes.iter_mut().filter(|process| !process.has_ended()) {
                process.sockets.retain(|&socket, &mut id| {
                    if !changed.contains(&id) {
                        return true;
                    }
                    let mut bytes = Vec::new();
                    self.server.write_output(id, &mut bytes);
                    while !bytes.is_empty() {
                        process
                            .inputs
                            .push(TurnInput::Data { socket, bytes: std::mem::take(&mut bytes) });
                        self.server.write_output(id, &mut bytes);
                    }
                    let state = self.server.state(id);
                    match state {
                        SocketState::Paused => {}
                        SocketState::Open => process.unread_bytes = 0,
                        SocketState::Ended => {
                            process.unread_bytes = 0;
                            process.inputs.push(TurnInput::Closed { socket });
                            self.server.disconnect(id);
                        }
                    }
                    state != SocketState::Ended
                });
            }
        }
        let history = self.server.history();
        let entries = history.entries_from(self.next_entry).into_iter().flatten();
        viewer
            .follow_host(entries.map(|(entry, _)| entry.clone()).collect(), self.server.position());
        self.next_entry = history.end();
    }
}

/// Rounds up, so that a process is never woken before its timer.
fn time_of(milliseconds: f64) -> Time {
    Time::START + Span::micros((milliseconds * 1000.0).ceil() as u64).min(Span::MAX)
}
