//! Why the broker did not do what the scenario's operator asked.

use hopscope_broker::amqp::{AmqpError, Name, ReplyCause, ReplyCode};
use hopscope_broker::wording::{ToVariable, ToWording, Variable, Wording};
use hopscope_broker::{CommandCause, CommandError, error_enum};

#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    Amqp(AmqpError),
    /// The declaration of the queue or exchange with this name, which the error does not mention.
    Declaration(Name, Box<AmqpError>),
    Command(CommandError),
    BrokerDown,
}

error_enum! {
    enum SetupWording {
        Reply { reply: String } = "error-rabbitmq-reply",
        BrokerDown = "error-broker-down",
    }
}

impl SetupError {
    /// The text that an expectation's `why` is matched against. It is never translated, so that a
    /// scenario passes or fails alike in every language.
    pub fn text(&self) -> &str {
        match self {
            SetupError::Amqp(error) => &error.text,
            SetupError::Declaration(_, error) => &error.text,
            SetupError::Command(error) => &error.text,
            SetupError::BrokerDown => "the broker is down",
        }
    }

    pub fn code(&self) -> Option<ReplyCode> {
        self.amqp().map(|error| error.code)
    }

    pub fn cause(&self) -> Option<&ReplyCause> {
        self.amqp()?.cause()
    }

    /// The arguments or policy keys that the broker objects to, if it names any.
    pub fn refused_keys(&self) -> &[Name] {
        match (self, self.cause()) {
            (_, Some(ReplyCause::InvalidArgument(key))) => std::slice::from_ref(key),
            (SetupError::Command(error), _) => match &error.cause {
                CommandCause::InvalidPolicyValue(key) => std::slice::from_ref(key),
                CommandCause::UnknownPolicyKeys(keys) => keys,
                _ => &[],
            },
            _ => &[],
        }
    }

    fn amqp(&self) -> Option<&AmqpError> {
        match self {
            SetupError::Amqp(error) => Some(error),
            SetupError::Declaration(_, error) => Some(error),
            _ => None,
        }
    }
}

impl From<AmqpError> for SetupError {
    fn from(error: AmqpError) -> SetupError {
        SetupError::Amqp(error)
    }
}

impl From<CommandError> for SetupError {
    fn from(error: CommandError) -> SetupError {
        SetupError::Command(error)
    }
}

impl ToWording for SetupError {
    fn to_wording(&self) -> Wording {
        match self {
            SetupError::BrokerDown => SetupWording::BrokerDown.to_wording(),
            _ => SetupWording::Reply { reply: self.text().into() }.to_wording(),
        }
    }
}

impl ToVariable for SetupError {
    fn to_variable(&self) -> Variable {
        Variable::Message(self.to_wording())
    }
}
