//! Declaring and deleting exchanges and queues.

mod exchange;
mod queue;

use super::access::Access;
use super::{Address, Broker, ChannelId, Kind, Outcome};
use crate::amqp::ReplyCause;
use crate::amqp::{ReplyCode, Table, Value};

fn refuse_reserved_name(kind: Kind, name: &str) -> Outcome {
    if !name.starts_with("amq.") {
        return Ok(());
    }
    let reason = format!("{} name '{name}' contains reserved prefix 'amq.*'", kind.name());
    Err(ReplyCode::AccessRefused.because(reason))
}

pub(super) fn refuse_default_exchange(name: &str) -> Outcome {
    if !name.is_empty() {
        return Ok(());
    }
    Err(ReplyCode::AccessRefused.because("operation not permitted on the default exchange"))
}

impl Broker {
    /// Passing messages on to an alternate or dead-letter exchange needs the rights of a binding.
    fn permit_onward(
        &self,
        on: ChannelId,
        kind: Kind,
        from: &Address,
        arguments: &Table,
    ) -> Outcome {
        let key = match kind {
            Kind::Exchange => "alternate-exchange",
            Kind::Queue => "x-dead-letter-exchange",
        };
        match arguments.get(key) {
            None => Ok(()),
            Some(Value::Text(exchange)) => {
                self.permit(on, Access::Read, kind, from)?;
                self.permit(on, Access::Write, Kind::Exchange, &from.beside(exchange))
            }
            Some(other) => Err(ReplyCode::PreconditionFailed
                .because(format!(
                    "invalid type '{}' for arg '{key}' in {}",
                    other.type_name(),
                    from.describe(kind)
                ))
                .caused_by(ReplyCause::InvalidArgument(key.into()))),
        }
    }
}
