//! The server's state, and how inputs and time reach its run.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, Time, UnixTime};
use hopscope_broker::wording::{ToWording, Wording};
use hopscope_broker::{Broker, Detail, Frame};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::{ClientInput, RunError, Sim};
use hopscope_engine::timeline::{Input, InputError, RunPosition, RunState};

use crate::clock::Clock;
use crate::hold::Held;
use crate::management::Descriptions;
use crate::memory::Memory;
use crate::origins::Snapshots;
use crate::socket::{Socket, SocketId};
use crate::summary::CachedSummary;
use crate::{Accounts, History, limits};

/// A run that is behind its clock takes this many steps at a time, and then lets the sockets go on.
const STEPS_AT_A_TIME: usize = 5000;
/// Further notices are dropped until these are taken.
const MOST_NOTICES: usize = 1000;

#[derive(Clone)]
pub struct Options {
    /// When the server starts.
    pub started: UnixTime,
    /// The URL that the page tells clients to connect to.
    pub address: String,
    /// How many bytes of messages raise the memory alarm.
    pub memory_limit: usize,
    /// The password that replaces `guest`, and lets clients on other machines in.
    pub password: Option<String>,
    /// True if the user has not chosen the version, and so may want to hear of an older one.
    pub hints_at_older_version: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            started: UnixTime::default(),
            address: "amqp://localhost".into(),
            memory_limit: limits::MEMORY,
            password: None,
            hints_at_older_version: true,
        }
    }
}

/// A broker for real clients. The [crate's documentation](crate) shows how to drive it.
pub struct Server {
    pub accounts: Accounts,
    pub(crate) descriptions: Descriptions,
    pub(crate) options: Options,
    pub(crate) run: RunState,
    pub(crate) history: History,
    pub(crate) snapshots: Snapshots,
    pub(crate) clock: Clock,
    pub(crate) memory: Memory,
    pub(crate) sockets: BTreeMap<SocketId, Box<Socket>>,
    pub(crate) sockets_accepted: u64,
    /// The socket of each of the run's external clients.
    pub(crate) ids: BTreeMap<Name, SocketId>,
    /// The real time of the next look at heartbeats and timeouts.
    pub(crate) next_check: Time,
    /// The messages that Hold keeps back, oldest first.
    pub(crate) held: VecDeque<(SocketId, Held)>,
    /// True while Hold lets one message through.
    pub(crate) is_stepping: bool,
    /// The frames for [`Server::call`].
    pub(crate) replies: Vec<Frame>,
    /// The sockets whose requests can be handled again.
    pub(crate) resumed: Vec<SocketId>,
    pub(crate) changed: Vec<SocketId>,
    pub(crate) summary: CachedSummary,
    notices: Vec<Wording>,
}

impl Server {
    /// The scenario must have passed its check. Its clients start at once.
    pub fn new(scenario: Rc<Scenario>, options: Options) -> Server {
        let mut run = RunState::new(scenario, Detail::EXCEPTIONS, Memory::run_limits(&options));
        run.count_flows();
        Server::resume(run, options)
    }

    /// Goes on with a run, at an uptime that is the run's time. The sockets of its external clients
    /// are elsewhere, so those clients are dropped.
    pub fn resume(run: RunState, options: Options) -> Server {
        let now = run.sim().now();
        let mut server = Server {
            clock: Clock { real: now, run: now, is_stopped: false },
            accounts: Accounts::new(run.sim().broker(), &options),
            descriptions: Descriptions::new(),
            run,
            options,
            history: History::default(),
            snapshots: Snapshots::default(),
            memory: Memory::default(),
            sockets: BTreeMap::new(),
            sockets_accepted: 0,
            ids: BTreeMap::new(),
            next_check: Time::START,
            held: VecDeque::new(),
            is_stepping: false,
            replies: Vec::new(),
            resumed: Vec::new(),
            changed: Vec::new(),
            summary: None,
            notices: Vec::new(),
        };
        server.record(Input::Started(server.options.started)).ok();
        for name in server.sim().external_clients().cloned().collect::<Vec<_>>() {
            server.carry_out(Input::Client(name, ClientInput::Drop)).ok();
        }
        server
    }

    pub fn sim(&self) -> &Sim {
        self.run.sim()
    }

    pub fn broker(&self) -> &Broker {
        self.sim().broker()
    }

    /// The run's time.
    pub fn now(&self) -> Time {
        self.sim().now()
    }

    /// Where the next input would be.
    pub fn position(&self) -> RunPosition {
        self.run.point().position()
    }

    /// True if [`Options::password`] is set.
    pub fn has_password(&self) -> bool {
        self.options.password.is_some()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Why the broker cannot go on, if one step has passed all bounds before an alarm could help.
    pub fn failure(&self) -> Option<RunError> {
        Some(RunError::past_limit(self.broker().load.exceeded()?, self.now()))
    }

    /// Carries out an input, and hands the frames that follow to their sockets.
    pub fn apply(&mut self, input: Input) -> Result<(), InputError> {
        let result = self.carry_out(input);
        self.read_resumed();
        result
    }

    /// Carries out inputs that a timeline has taken already. They are the next entries of the history,
    /// with none of the server's own between them.
    pub fn apply_in_a_row(&mut self, inputs: Vec<Input>) {
        for input in inputs {
            self.record(input).ok();
        }
        self.accounts = Accounts::new(self.broker(), &self.options);
        self.finish_step();
        self.read_resumed();
    }

    /// Like [`Server::apply`], but leaves the sockets that it resumes for later.
    pub(crate) fn carry_out(&mut self, input: Input) -> Result<(), InputError> {
        let result = self.record(input);
        self.finish_step();
        self.history.offer_start(&self.run);
        result
    }

    /// Carries out an input, and leaves its frames in the run.
    pub(crate) fn record(&mut self, input: Input) -> Result<(), InputError> {
        let (entry, result) = self.run.apply(input);
        self.history.push(entry);
        result
    }

    pub(crate) fn finish_step(&mut self) {
        self.hand_out_frames();
        self.check_memory();
    }

    /// Moves the clock to `uptime`, the real time since the server started, and does what is due.
    pub fn advance(&mut self, uptime: Span) {
        self.clock.advance(uptime);
        self.catch_up();
        if self.clock.real >= self.next_check {
            self.check_sockets();
        }
        self.read_resumed();
    }

    /// Like [`Server::advance`], but scripted clients do not yet send what is due at that very time.
    pub fn advance_before_sends(&mut self, uptime: Span) {
        self.clock.advance(uptime);
        let time = self.clock.run;
        for _ in 0..STEPS_AT_A_TIME {
            if self.sim().only_sends_at(time) || !self.run.step_towards(time) {
                break;
            }
            self.finish_step();
        }
        self.run.wait_until(time);
        self.read_resumed();
    }

    pub(crate) fn catch_up(&mut self) {
        for _ in 0..STEPS_AT_A_TIME {
            if !self.run.step_towards(self.clock.run) {
                break;
            }
            self.finish_step();
        }
    }

    /// The uptime at which [`Server::advance`] has something to do.
    pub fn next_wakeup(&self) -> Option<Span> {
        let step = self.sim().next_due().and_then(|due| self.clock.real_time_of(due));
        let check = (!self.sockets.is_empty()).then_some(self.next_check);
        step.into_iter().chain(check).min().map(Time::elapsed)
    }

    pub fn notify(&mut self, notice: impl ToWording) {
        if self.notices.len() < MOST_NOTICES {
            self.notices.push(notice.to_wording());
        }
    }

    /// What the user should hear of: errors that clients were sent, and alarms.
    pub fn take_notices(&mut self) -> Vec<Wording> {
        std::mem::take(&mut self.notices)
    }
}
