//! Binding and unbinding, and the auto-delete exchanges that go with their last binding.

use std::rc::Rc;

use super::declare::refuse_default_exchange;
use crate::address::without_line_breaks;
use crate::admin::access::Access;
use crate::amqp::method::{ExchangeBind, ExchangeUnbind, QueueBind, QueueUnbind};
use crate::amqp::{DIRECT_REPLY_TO, ReplyCode};
use crate::routing::{Binding, BindingId, DestinationId, ExchangeKind};
use crate::{Address, AmqpResult, Broker, Change, ChannelId, Removal, ResourceKind};

/// Converts the four bind and unbind methods, which differ only in the names of their fields.
macro_rules! as_binding {
    ($($method:ident: $source:ident -> $kind:ident $destination:ident;)*) => {$(
        impl From<$method> for Binding {
            fn from(method: $method) -> Binding {
                Binding {
                    source: method.$source,
                    kind: ResourceKind::$kind,
                    destination: method.$destination,
                    key: method.routing_key,
                    arguments: method.arguments,
                }
            }
        }
    )*};
}

as_binding! {
    ExchangeBind: source -> Exchange destination;
    ExchangeUnbind: source -> Exchange destination;
    QueueBind: exchange -> Queue queue;
    QueueUnbind: exchange -> Queue queue;
}

impl Broker {
    pub(crate) fn bind(&mut self, on: ChannelId, mut binding: Binding) -> AmqpResult {
        let (source, destination) = self.resolve_ends(on, &mut binding)?;
        let exchange = self.find_exchange(&source)?;
        let target = match binding.kind {
            ResourceKind::Exchange => DestinationId::Exchange(self.find_exchange_id(&destination)?),
            ResourceKind::Queue => {
                DestinationId::Queue(self.find_accessible_queue(on, &destination)?)
            }
        };
        exchange.validate(&binding, self.rules())?;
        if exchange.kind == ExchangeKind::Topic {
            check_wildcards(&binding.key, self.rules().max_topic_wildcards)?;
        }
        // Generated names count bindings too, and stored runs refer to those names.
        self.next_serial();
        let binding = Rc::new(binding);
        if self.exchanges.bind(&source, &binding, target) {
            self.events.push(Change::Bound(binding).into());
        }
        Ok(())
    }

    pub(crate) fn unbind(&mut self, on: ChannelId, mut binding: Binding) -> AmqpResult {
        let (source, destination) = self.resolve_ends(on, &mut binding)?;
        let found = self.exchanges.get(&source).and_then(|x| x.find_binding(&binding));
        let Some(id) = found else { return Ok(()) };
        if binding.kind == ResourceKind::Queue {
            self.find_accessible_queue(on, &destination)?;
        }
        self.events.push(Change::Unbound(Rc::new(binding)).into());
        if self.remove_bindings(&source, &[id]) {
            self.remove_bindings_to(ResourceKind::Exchange, source);
        }
        Ok(())
    }

    /// Fills in a binding's defaults, checks permissions, and returns its source and destination.
    fn resolve_ends(&self, on: ChannelId, binding: &mut Binding) -> AmqpResult<(Address, Address)> {
        if binding.kind == ResourceKind::Queue && binding.destination.is_empty() {
            binding.destination = self.queue_or_last(on, &binding.destination)?;
            if binding.key.is_empty() {
                binding.key = binding.destination.clone();
            }
        }
        binding.source = without_line_breaks(&binding.source);
        binding.destination = without_line_breaks(&binding.destination);
        let is_reply = binding
            .destination
            .strip_prefix(DIRECT_REPLY_TO)
            .is_some_and(|rest| rest.starts_with('.'));
        if is_reply && binding.kind == ResourceKind::Queue && self.rules().refuses_reply_bindings {
            let reason = "cannot bind or unbind to a volatile (direct reply-to) queue";
            return Err(ReplyCode::AccessRefused.because(reason));
        }
        let source = self.address(on, &binding.source);
        let destination = source.with_name(&binding.destination);
        self.permit(on, Access::Write, binding.kind, &destination)?;
        refuse_default_exchange(&destination.name)?;
        refuse_default_exchange(&source.name)?;
        self.permit(on, Access::Read, ResourceKind::Exchange, &source)?;
        self.permit_topic(on, Access::Read, &source, &binding.key)?;
        Ok((source, destination))
    }

    /// Removes the bindings to a deleted destination. That may auto-delete their source exchanges,
    /// and those exchanges' sources in turn.
    pub(crate) fn remove_bindings_to(&mut self, kind: ResourceKind, destination: Address) {
        let mut gone = vec![(kind, destination)];
        while let Some((kind, destination)) = gone.pop() {
            let affected: Vec<_> = (self.exchanges.leading_to(&destination))
                .map(|it| (&*it.address, it.bindings.leading_to(kind, &destination.name)))
                .filter(|(_, ids)| !ids.is_empty())
                .map(|(at, ids)| (at.clone(), ids))
                .collect();
            for (source, ids) in affected {
                if self.remove_bindings(&source, &ids) {
                    gone.push((ResourceKind::Exchange, source));
                }
            }
        }
    }

    /// Returns true if the exchange was auto-deleted as a result.
    fn remove_bindings(&mut self, source: &Address, ids: &[BindingId]) -> bool {
        for &id in ids {
            self.exchanges.unbind(source, id);
        }
        let Some(exchange) = self.exchanges.get(source) else { return false };
        let is_unused = exchange.declared.auto_delete && exchange.bindings.is_empty();
        if is_unused {
            self.remove_exchange(source, Removal::Unused);
        }
        is_unused
    }
}

fn check_wildcards(key: &str, most: usize) -> AmqpResult {
    let count = key.split('.').filter(|word| *word == "#").count();
    if count <= most {
        return Ok(());
    }
    Err(ReplyCode::PreconditionFailed.because(format!(
        "Topic binding key '{key}' uses {count} '#' wildcards, at most {most} are allowed"
    )))
}
