//! Inputs from the user: messages to publish, and faults.

use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{NodeId, Outgoing, Scenario, ScenarioError};
use hopscope_engine::sim::Sender;
use hopscope_engine::timeline::Input;

use super::{Drawing, PlayState, Viewer};

/// A message with its sender, checked and ready to be published.
#[derive(Clone, Debug, PartialEq)]
pub struct Publication {
    sender: Sender,
    message: Outgoing,
}

hopscope_broker::error_enum! {
    /// Why a message cannot be published.
    pub enum SendError {
        /// The sender is a producer without an exchange.
        UnconnectedProducer = "widget-cannot-send",
        NoSuchExchange { name: Name, vhost: Name } = "error-no-such-exchange",
    }
    wraps { InvalidMessage(ScenarioError), }
}

impl Publication {
    fn checked(sender: Sender, message: Outgoing) -> Result<Publication, SendError> {
        message.check().map_err(|problem| problem.cause)?;
        Ok(Publication { sender, message })
    }

    /// The exchange that it goes to directly, if the diagram lacks that. A built-in exchange is
    /// drawn only once something uses it.
    pub fn undrawn_exchange(&self, drawing: &Drawing) -> Option<NodeId> {
        let Sender::User(exchange) = &self.sender else { return None };
        let node = NodeId::Exchange(exchange.clone());
        (!drawing.diagram.nodes.contains_key(&node)).then_some(node)
    }
}

impl From<Publication> for Input {
    fn from(Publication { sender, message }: Publication) -> Input {
        Input::Send(sender, message.into())
    }
}

impl Viewer {
    /// Makes the sender with this index in [`MessageDraft::senders`](super::MessageDraft::senders)
    /// the draft's.
    pub fn choose_sender(&mut self, index: usize) {
        self.draft.choose_sender(&self.runs[self.active].drawing().scenario, index);
    }

    /// Checks the message form's message.
    pub fn check_draft(&self) -> Result<Publication, SendError> {
        self.draft.exchange(&self.drawing().scenario).ok_or(SendError::UnconnectedProducer)?;
        Publication::checked(self.draft.sender().clone(), self.draft.outgoing())
    }

    /// Checks a message that the user publishes straight to an exchange.
    pub fn check_message(
        &self,
        exchange: Address,
        message: Outgoing,
    ) -> Result<Publication, SendError> {
        let sender = Sender::User(exchange.clone());
        if !self.draft.senders().contains(&sender) {
            return Err(SendError::NoSuchExchange { name: exchange.name, vhost: exchange.vhost });
        }
        Publication::checked(sender, message)
    }

    /// Publishes the message in every run. Its exchange is added to the drawing if need be.
    pub fn publish(&mut self, publication: Publication) {
        let undrawn = publication.undrawn_exchange(self.drawing());
        let undrawn = undrawn.filter(|_| self.player().display().external().is_none());
        if let Some(exchange) = undrawn.filter(|it| self.drawing().graph.look(it).is_none()) {
            let mut scenario = Scenario::clone(&self.drawing().scenario);
            scenario.layout.positions.entry(exchange).or_insert(self.drawing().free_corner());
            let scope = self.drawing().scope.clone();
            self.set_drawing(self.active, Drawing::new(scenario).with_scope(scope));
        }
        let input = Input::from(publication);
        self.apply(|_| Some(input.clone()));
    }

    /// Gives each run the input that `input_for` returns for its index. While paused, it plays the
    /// first hop, so that the user sees that something happened.
    pub fn apply(&mut self, input_for: impl Fn(usize) -> Option<Input>) {
        self.catch_up();
        for run in 0..self.runs.len() {
            if let Some(input) = input_for(run) {
                self.playback.act(run, input, self.input_pace());
            }
        }
        if self.play_state == PlayState::Paused && self.playback.has_hops_to_show() {
            self.step();
        }
    }
}
