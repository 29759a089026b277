//! `exchange.declare` and `exchange.delete`.

use super::{refuse_default_exchange, refuse_reserved_name};
use crate::amqp::ReplyCause;
use crate::amqp::ReplyCode;
use crate::amqp::method::{ExchangeDeclare, ExchangeDelete};
use crate::broker::access::Access;
use crate::broker::address::without_line_breaks;
use crate::broker::equivalence::Redeclared;
use crate::broker::routing::{Exchange, ExchangeKind};
use crate::broker::{Address, Broker, Change, ChannelId, Kind, Outcome, Removal};

impl Broker {
    pub(in crate::broker) fn declare_exchange(
        &mut self,
        on: ChannelId,
        method: ExchangeDeclare,
    ) -> Outcome {
        let address = self.address(on, &without_line_breaks(&method.exchange));
        if method.passive {
            refuse_default_exchange(&address.name)?;
            return self.find_exchange(&address).map(drop);
        }
        if ExchangeKind::of(&method.kind) == ExchangeKind::Plugin
            && !self.plugins.contains(&method.kind)
        {
            let reason = format!("unknown exchange type '{}'", method.kind);
            let error = ReplyCode::PreconditionFailed.because(reason);
            return Err(error.caused_by(ReplyCause::UnknownExchangeType));
        }
        refuse_default_exchange(&address.name)?;
        self.permit(on, Access::Configure, Kind::Exchange, &address)?;
        if let Some(Exchange { declared, .. }) = self.exchanges.get(&address) {
            let same = Redeclared(Kind::Exchange, &address);
            same.field("type", &method.kind, &declared.kind)?;
            same.field("durable", method.durable, declared.durable)?;
            same.field("auto_delete", method.auto_delete, declared.auto_delete)?;
            same.field("internal", method.internal, declared.internal)?;
            return same.argument("alternate-exchange", &method.arguments, &declared.arguments);
        }
        refuse_reserved_name(Kind::Exchange, &address.name)?;
        self.permit_onward(on, Kind::Exchange, &address, &method.arguments)?;
        self.exchanges.insert(address.clone(), Exchange::new(method));
        self.apply_policy_to_exchange(&address);
        self.events.push(Change::Declared(Kind::Exchange, address).into());
        Ok(())
    }

    pub(in crate::broker) fn delete_exchange(
        &mut self,
        on: ChannelId,
        method: &ExchangeDelete,
    ) -> Outcome {
        let address = self.address(on, &without_line_breaks(&method.exchange));
        let described = address.describe(Kind::Exchange);
        refuse_default_exchange(&address.name)?;
        if address.name.starts_with("amq.") {
            let reason = format!("deletion of system {described} not allowed");
            return Err(ReplyCode::AccessRefused.because(reason));
        }
        self.permit(on, Access::Configure, Kind::Exchange, &address)?;
        let Some(exchange) = self.exchanges.get(&address) else { return Ok(()) };
        if method.if_unused && !exchange.bindings.is_empty() {
            return Err(ReplyCode::PreconditionFailed.because(format!("{described} in use")));
        }
        self.remove_exchange(&address, Removal::Asked);
        self.remove_bindings_to(Kind::Exchange, address);
        Ok(())
    }

    pub(in crate::broker) fn remove_exchange(&mut self, address: &Address, why: Removal) {
        self.exchanges.remove(address);
        self.events.push(Change::Deleted(Kind::Exchange, address.clone(), why).into());
    }

    pub(in crate::broker) fn find_exchange(&self, address: &Address) -> Outcome<&Exchange> {
        self.exchanges.get(address).ok_or_else(|| address.not_found(Kind::Exchange))
    }
}
