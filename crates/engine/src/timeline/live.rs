//! A run that external clients take part in.

use std::rc::Rc;

use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::time::Time;
use hopscope_broker::{Detail, Limits};

use super::journal::{Input, InputError, JournalCheck, JournalEntry};
use super::{RunPosition, RunState};
use crate::scenario::Scenario;
use crate::sim::{ClientInput, Received};

/// The present of a run, as its external clients see it. It only goes forward, and writes each
/// input into a journal.
///
/// A [`Timeline`](super::Timeline) with that journal shows the same run, and can rewind it. Clients
/// get their frames from here alone, so they get each exactly once, however often it is replayed.
///
/// ```
/// use hopscope_broker::{Frame, Login};
/// use hopscope_engine::sim::{ClientInput, ClientRole, Received};
/// use hopscope_engine::timeline::{Input, LiveRun};
///
/// let mut run = LiveRun::new(Default::default());
/// run.apply(Input::Client("app".into(), ClientInput::Connect(ClientRole::Any))).unwrap();
/// run.send("app", 0, Login::default()).unwrap();
/// let answer = Received::Frame(0, Frame::ConnectionOpenOk);
/// assert_eq!(run.next_received(), Some(("app".into(), answer)));
/// ```
pub struct LiveRun {
    state: RunState,
    journal: Vec<JournalEntry>,
    check: JournalCheck,
}

impl LiveRun {
    /// Starts at time zero, with the scenario's own clients. It must have passed its check.
    pub fn new(scenario: Rc<Scenario>) -> LiveRun {
        // The limits are a timeline's, so that one which replays the journal takes the same steps.
        let state = RunState::new(scenario, Detail::WIRE, Limits::PAGE);
        LiveRun { state, journal: Vec::new(), check: JournalCheck::default() }
    }

    /// The run's virtual time.
    pub fn now(&self) -> Time {
        self.state.sim().now()
    }

    /// When the run has something to do next, if no input comes before that.
    pub fn next_due(&self) -> Option<Time> {
        self.state.sim().next_due()
    }

    /// Where the next input would be. A timeline can follow the run up to there.
    pub fn position(&self) -> RunPosition {
        self.state.point().position()
    }

    /// Every input so far, for a timeline or a link to replay.
    pub fn journal(&self) -> &[JournalEntry] {
        &self.journal
    }

    /// Checks an input, carries it out now and adds it to the journal. An input that the broker
    /// refuses is in the journal too. An error in a client's method comes back as a frame instead.
    pub fn apply(&mut self, input: Input) -> Result<(), InputError> {
        if let Input::Edit(scenario) = &input {
            scenario.check()?;
        }
        self.check.admit(&input)?;
        let (entry, result) = self.state.apply(input);
        self.journal.push(entry);
        result
    }

    /// Applies a method that a client sends on the channel with this number.
    pub fn send(
        &mut self,
        client: &str,
        channel: u16,
        method: impl Into<Method>,
    ) -> Result<(), InputError> {
        self.apply(Input::Client(
            client.into(),
            ClientInput::Method(channel, Rc::new(method.into())),
        ))
    }

    /// Takes the next step that is due by `time`. If there is none, it moves the clock there and
    /// returns false.
    pub fn step_towards(&mut self, time: Time) -> bool {
        self.state.step_towards(time)
    }

    /// The oldest frame or closed socket that no client has taken yet, with its client's name.
    pub fn next_received(&mut self) -> Option<(Name, Received)> {
        self.state.next_received()
    }
}
