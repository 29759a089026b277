//! A tab with workers in memory. Their programs have one statement in each line, and speak AMQP's bytes.

use std::collections::BTreeMap;

use amq_protocol::frame::{AMQPContentHeader, AMQPFrame, WriteContext, gen_frame, parse_frame};
use amq_protocol::protocol::{AMQPClass, basic, channel, connection, queue};
use hopscope_engine::scenario::{Program, ProgramLanguage, Scenario};
use hopscope_studio::programs::{Command, ConsoleContent, Output, ProcessId, TurnInput};
use hopscope_studio::project::Project;
use hopscope_studio::session::*;
use hopscope_view::explain::plain;

use crate::tab::Tab;

const HEARTBEAT_MS: f64 = 30_000.0;

#[derive(Default)]
pub struct Worker {
    pub arguments: Vec<String>,
    lines: Vec<String>,
    next_line: usize,
    sleeps_until: Option<f64>,
    next_heartbeat: f64,
    /// The tags of the deliveries that it has not taken, and that of the last that it has.
    deliveries: Vec<u64>,
    tag: u64,
}

fn bytes_of(frames: &[AMQPFrame]) -> Vec<u8> {
    let encode = |frame| gen_frame(frame)(WriteContext::from(Vec::new())).unwrap().into_inner().0;
    frames.iter().flat_map(encode).collect()
}

fn basic(method: basic::AMQPMethod) -> Vec<u8> {
    bytes_of(&[AMQPFrame::Method(1, AMQPClass::Basic(method))])
}

fn handshake() -> Vec<u8> {
    use connection::AMQPMethod::{Open, StartOk, TuneOk};
    let (mechanism, response) = ("PLAIN".into(), "\0guest\0guest".into());
    let methods = [
        StartOk(connection::StartOk { mechanism, response, ..Default::default() }),
        TuneOk(connection::TuneOk { channel_max: 10, frame_max: 131_072, heartbeat: 60 }),
        Open(connection::Open { virtual_host: "/".into() }),
    ];
    let frames = methods.map(|method| AMQPFrame::Method(0, AMQPClass::Connection(method)));
    let open =
        AMQPFrame::Method(1, AMQPClass::Channel(channel::AMQPMethod::Open(channel::Open {})));
    [b"AMQP\0\0\x09\x01".to_vec(), bytes_of(&frames), bytes_of(&[open])].concat()
}

impl Worker {
    fn take_turn(&mut self, now: f64, inputs: Vec<TurnInput>) -> Vec<Output> {
        let mut outputs = Vec::new();
        for input in inputs {
            match input {
                TurnInput::Data { bytes, .. } => self.read(&bytes),
                TurnInput::Connected { .. } => self.next_heartbeat = now + HEARTBEAT_MS,
                TurnInput::Interrupt {} => return vec![print("bye"), Output::Exit { code: 130 }],
                TurnInput::Closed { .. } | TurnInput::Refused { .. } => {
                    return vec![print("no connection"), Output::Exit { code: 1 }];
                }
            }
        }
        while let Some(statement) = self.lines.get(self.next_line).cloned() {
            let (verb, operand) = statement.split_once(' ').unwrap_or((&statement, ""));
            let line = Some(self.next_line as u32 + 1);
            let write = |bytes| Output::Write { socket: 1, bytes, line };
            match verb {
                "connect" => {
                    outputs.push(Output::Connect { socket: 1, host: operand.into(), port: 5672 });
                    outputs.push(write(handshake()));
                }
                "declare" | "declare-transient" => {
                    let (queue, durable) = (operand.into(), verb == "declare");
                    let method = queue::Declare { queue, durable, ..Default::default() };
                    let method = AMQPClass::Queue(queue::AMQPMethod::Declare(method));
                    outputs.push(write(bytes_of(&[AMQPFrame::Method(1, method)])));
                }
                "publish" => {
                    let method =
                        basic::Publish { routing_key: operand.into(), ..Default::default() };
                    let header = AMQPContentHeader {
                        class_id: 60,
                        body_size: 1,
                        properties: Default::default(),
                    };
                    let content =
                        bytes_of(&[AMQPFrame::Header(1, header), AMQPFrame::Body(1, "x".into())]);
                    outputs
                        .push(write([basic(basic::AMQPMethod::Publish(method)), content].concat()));
                }
                "consume" => {
                    let qos = basic::Qos { prefetch_count: 1, global: false };
                    let method = basic::Consume { queue: operand.into(), ..Default::default() };
                    outputs.push(write(basic(basic::AMQPMethod::Qos(qos))));
                    outputs.push(write(basic(basic::AMQPMethod::Consume(method))));
                }
                "ack" => {
                    let method = basic::Ack { delivery_tag: self.tag, multiple: false };
                    outputs.push(write(basic(basic::AMQPMethod::Ack(method))));
                }
                "requeue" => {
                    let method = basic::Reject { delivery_tag: self.tag, requeue: true };
                    outputs.push(write(basic(basic::AMQPMethod::Reject(method))));
                }
                "print" => outputs.push(print(operand)),
                "go-to" => self.next_line = operand.parse::<usize>().unwrap() - 2,
                "spin" => return outputs,
                "receive" if self.deliveries.is_empty() => {
                    return self.wait(outputs, now, None, true);
                }
                "receive" => self.tag = self.deliveries.remove(0),
                // Only `wait` lets the library send heartbeats meanwhile.
                "sleep" | "wait" => {
                    let length = operand.parse::<f64>().unwrap() * 1000.0;
                    let due = *self.sleeps_until.get_or_insert(now + length);
                    if due > now {
                        return self.wait(outputs, now, Some(due), verb == "wait");
                    }
                    self.sleeps_until = None;
                }
                _ => panic!("{statement}"),
            }
            self.next_line += 1;
        }
        outputs.into_iter().chain([Output::Exit { code: 0 }]).collect()
    }

    fn wait(
        &mut self,
        mut outputs: Vec<Output>,
        now: f64,
        due: Option<f64>,
        beats: bool,
    ) -> Vec<Output> {
        if beats && self.next_heartbeat <= now {
            self.next_heartbeat = now + HEARTBEAT_MS;
            outputs.push(Output::Write {
                socket: 1,
                bytes: vec![8, 0, 0, 0, 0, 0, 0, 206],
                line: None,
            });
        }
        outputs.push(Output::Wait { wake: beats.then_some(self.next_heartbeat), due });
        outputs
    }

    fn read(&mut self, mut bytes: &[u8]) {
        while let Ok((rest, frame)) = parse_frame(bytes) {
            if let AMQPFrame::Method(_, AMQPClass::Basic(basic::AMQPMethod::Deliver(it))) = frame {
                self.deliveries.push(it.delivery_tag);
            }
            bytes = rest;
        }
    }
}

fn print(text: &str) -> Output {
    Output::Print { text: text.into(), is_error: false, line: None }
}

pub struct CodeTab {
    pub tab: Tab,
    pub workers: BTreeMap<ProcessId, Worker>,
}

impl CodeTab {
    /// Opens the scenario with these programs, whose statements are separated by semicolons.
    pub fn open(scenario: &str, programs: &[(&str, &str)]) -> CodeTab {
        let mut scenario = Scenario::read(&format!("rabbitmq = '4.3'\n{scenario}")).unwrap();
        for (name, source) in programs {
            let source = source.replace("; ", "\n").into();
            scenario.programs.push(Program::new((*name).into(), ProgramLanguage::Python, source));
        }
        let mut tab = Tab::open("sandbox");
        tab.open_file("scenario.toml", &scenario.to_toml());
        CodeTab { tab, workers: BTreeMap::new() }
    }

    pub fn project(&self) -> &Project {
        self.tab.session.project()
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        self.tab.apply(action);
        self.answer();
    }

    /// Lets the workers answer all the commands so far.
    fn answer(&mut self) {
        while !self.tab.effects.is_empty() {
            for effect in std::mem::take(&mut self.tab.effects) {
                let (process, outputs) = match effect {
                    Effect::Process(Command::Start { process, name, arguments, files, .. }) => {
                        let file = files.iter().find(|file| file.name == name).unwrap();
                        let lines = file.source.lines().map(str::to_owned).collect();
                        self.workers
                            .insert(process, Worker { arguments, lines, ..Worker::default() });
                        (process, vec![Output::Ready {}])
                    }
                    Effect::Process(Command::Turn { process, now, inputs, .. }) => {
                        (process, self.workers.get_mut(&process).unwrap().take_turn(now, inputs))
                    }
                    Effect::Process(Command::Kill { process }) => {
                        self.workers.remove(&process).unwrap();
                        continue;
                    }
                    _ => continue,
                };
                self.tab.apply(ProcessAction::Report { process, outputs });
            }
        }
    }

    pub fn run(&mut self, program: &str) {
        self.apply(ProcessAction::Run { program: program.into(), unix_ms: 1_800_000_000_000 });
    }

    pub fn run_all(&mut self) {
        self.apply(ProcessAction::RunAll { unix_ms: 1_800_000_000_000 });
    }

    pub fn play_frame(&mut self) {
        self.tab.frame_after(100.0);
        self.answer();
    }

    /// Plays until the condition holds, and returns the real seconds that this took.
    pub fn play_until(&mut self, is_there: impl Fn(&CodeTab) -> bool) -> f64 {
        for frame in 0..5000 {
            if is_there(self) {
                return f64::from(frame) / 10.0;
            }
            self.play_frame();
        }
        panic!("at {:?}, the console has {:?}", self.seconds(), self.console());
    }

    pub fn play_until_still(&mut self) -> f64 {
        self.play_until(|page| !page.project().is_moving())
    }

    pub fn seconds(&self) -> f64 {
        self.project().player().now().elapsed().as_seconds_f64()
    }

    pub fn process(&self, label: &str) -> ProcessId {
        self.project().programs().unwrap().running().find(|it| &*it.label == label).unwrap().id
    }

    pub fn console(&self) -> Vec<String> {
        let Some(programs) = self.project().programs() else { return Vec::new() };
        let lines = programs.console(self.project().player()).map(|line| match &line.content {
            ConsoleContent::Notice(notice) => {
                format!("{}: ({})", line.process, plain(&self.tab.session.words().error(notice)))
            }
            ConsoleContent::Output(text) => format!("{}: {text}", line.process),
            other => panic!("{other:?}"),
        });
        lines.collect()
    }

    pub fn has_printed(&self, line: &str) -> bool {
        self.console().iter().any(|it| it == line)
    }
}
