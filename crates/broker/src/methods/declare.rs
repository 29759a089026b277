//! The checks that declaring an exchange and declaring a queue share.

use crate::admin::access::Access;
use crate::amqp::ReplyCause;
use crate::amqp::{ReplyCode, Table, Value};
use crate::{Address, AmqpResult, Broker, ChannelId, ResourceKind};

pub(super) fn refuse_reserved_name(kind: ResourceKind, name: &str) -> AmqpResult {
    if !name.starts_with("amq.") {
        return Ok(());
    }
    let reason = format!("{} name '{name}' contains reserved prefix 'amq.*'", kind.name());
    Err(ReplyCode::AccessRefused.because(reason))
}

pub(crate) fn refuse_default_exchange(name: &str) -> AmqpResult {
    if !name.is_empty() {
        return Ok(());
    }
    Err(ReplyCode::AccessRefused.because("operation not permitted on the default exchange"))
}

impl Broker {
    /// Checks the permissions for an alternate or dead-letter exchange, which are those of a
    /// binding.
    pub(super) fn permit_forwarding(
        &self,
        on: ChannelId,
        kind: ResourceKind,
        from: &Address,
        arguments: &Table,
    ) -> AmqpResult {
        let key = match kind {
            ResourceKind::Exchange => "alternate-exchange",
            ResourceKind::Queue => "x-dead-letter-exchange",
        };
        match arguments.get(key) {
            None => Ok(()),
            Some(value @ (Value::Text(_) | Value::RawText(_))) => {
                let exchange = &value.to_text_lossy().unwrap_or_default();
                self.permit(on, Access::Read, kind, from)?;
                self.permit(on, Access::Write, ResourceKind::Exchange, &from.with_name(exchange))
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
