//! `exchange.declare` and `exchange.delete`.

use super::declare::{refuse_default_exchange, refuse_reserved_name};
use super::equivalence::Redeclared;
use crate::address::without_line_breaks;
use crate::admin::access::Access;
use crate::amqp::method::{ExchangeDeclare, ExchangeDelete};
use crate::amqp::{Name, ReplyCause, ReplyCode, Table, Value};
use crate::ids::ExchangeId;
use crate::routing::{DELAYED_MESSAGE, DELAYED_TYPE, Exchange, ExchangeKind};
use crate::{Address, AmqpResult, Broker, Change, ChannelId, Removal, ResourceKind};

impl Broker {
    pub(crate) fn declare_exchange(
        &mut self,
        on: ChannelId,
        method: ExchangeDeclare,
    ) -> AmqpResult {
        let address = self.address(on, &without_line_breaks(&method.exchange));
        if method.passive {
            refuse_default_exchange(&address.name)?;
            self.permit_passive(on, ResourceKind::Exchange, &address)?;
            return self.find_exchange(&address).map(drop);
        }
        self.check_exchange_type(&method.kind)?;
        refuse_default_exchange(&address.name)?;
        self.permit(on, Access::Configure, ResourceKind::Exchange, &address)?;
        if let Some(Exchange { declared, .. }) = self.exchanges.get(&address) {
            let same = Redeclared(ResourceKind::Exchange, &address);
            same.field("type", &method.kind, &declared.kind)?;
            same.field("durable", method.durable, declared.durable)?;
            same.field("auto_delete", method.auto_delete, declared.auto_delete)?;
            same.field("internal", method.internal, declared.internal)?;
            return same.argument("alternate-exchange", &method.arguments, &declared.arguments);
        }
        refuse_reserved_name(ResourceKind::Exchange, &address.name)?;
        self.permit_forwarding(on, ResourceKind::Exchange, &address, &method.arguments)?;
        if &*method.kind == DELAYED_MESSAGE {
            let cause = ReplyCause::InvalidArgument(DELAYED_TYPE.into());
            self.check_delayed_type(&method.arguments).map_err(|error| error.caused_by(cause))?;
        }
        let (vhost, rules) = (self.queue_ids.intern_vhost(&address.vhost), self.rules());
        ExchangeKind::in_version(&method.kind, rules).validate(&method.arguments)?;
        self.exchanges.add(address.clone(), vhost, method, rules);
        self.apply_policy_to_exchange(&address);
        self.retry_shovels();
        self.events.push(Change::Declared(ResourceKind::Exchange, address).into());
        Ok(())
    }

    fn check_exchange_type(&self, name: &Name) -> AmqpResult {
        let can_run = &**name != DELAYED_MESSAGE || self.rules().runs_delayed_message_plugin;
        if ExchangeKind::in_version(name, self.rules()) != ExchangeKind::Plugin
            || can_run && self.plugins.contains(name)
        {
            return Ok(());
        }
        let error =
            ReplyCode::PreconditionFailed.because(format!("unknown exchange type '{name}'"));
        Err(error.caused_by(ReplyCause::UnknownExchangeType))
    }

    fn check_delayed_type(&self, arguments: &Table) -> AmqpResult {
        let reason = match arguments.get(DELAYED_TYPE).and_then(Value::as_text) {
            None => format!("'{DELAYED_TYPE}' must be an existing exchange type"),
            Some(name) if &**name == DELAYED_MESSAGE => {
                format!("'{DELAYED_MESSAGE}' can't be used for '{DELAYED_TYPE}'")
            }
            Some(name) => return self.check_exchange_type(name),
        };
        Err(ReplyCode::PreconditionFailed.because(format!("Invalid argument, {reason}")))
    }

    pub(crate) fn delete_exchange(&mut self, on: ChannelId, method: &ExchangeDelete) -> AmqpResult {
        let address = self.address(on, &without_line_breaks(&method.exchange));
        let described = address.describe(ResourceKind::Exchange);
        refuse_default_exchange(&address.name)?;
        if address.name.starts_with("amq.") {
            let reason = format!("deletion of system {described} not allowed");
            return Err(ReplyCode::AccessRefused.because(reason));
        }
        self.permit(on, Access::Configure, ResourceKind::Exchange, &address)?;
        let Some(exchange) = self.exchanges.get(&address) else { return Ok(()) };
        if method.if_unused && !exchange.bindings.is_empty() {
            return Err(ReplyCode::PreconditionFailed.because(format!("{described} in use")));
        }
        self.remove_exchange(&address, Removal::Asked);
        self.remove_bindings_to(ResourceKind::Exchange, address);
        Ok(())
    }

    pub(crate) fn remove_exchange(&mut self, address: &Address, why: Removal) {
        self.exchanges.remove(address);
        self.events.push(Change::Deleted(ResourceKind::Exchange, address.clone(), why).into());
    }

    pub(crate) fn find_exchange_id(&self, address: &Address) -> AmqpResult<ExchangeId> {
        self.exchanges.id_of(address).ok_or_else(|| address.not_found(ResourceKind::Exchange))
    }

    pub(crate) fn find_exchange(&self, address: &Address) -> AmqpResult<&Exchange> {
        self.exchanges.get(address).ok_or_else(|| address.not_found(ResourceKind::Exchange))
    }
}
