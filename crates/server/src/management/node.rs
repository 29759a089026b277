//! The broker as a whole: the overview, health checks, a restart and the memory alarm.

use serde_json::json;

use super::answer::{Answer, ApiResponse, no_content, ok};
use super::connections::Sockets;
use super::context::Context;
use super::queues::Counts;

pub(super) fn overview(context: &mut Context) -> Answer {
    let (broker, sockets) = (context.broker(), Sockets::visible(context)?);
    let sees = |vhost| context.is_monitor() || context.may_use(vhost);
    let queues = || broker.queues().filter(|queue| sees(&queue.address.vhost));
    let release = broker.version().rules().release;
    context.item(json!({
        "product_name": "RabbitMQ", "product_version": release,
        "rabbitmq_version": release, "management_version": release, "cluster_name": "hopscope",
        "queue_totals": Counts::of(queues()).json(),
        "object_totals": {
            "connections": sockets.connections().count(),
            "channels": sockets.channels().count(),
            "consumers": queues().map(|queue| queue.consumers.len()).sum::<usize>(),
            "exchanges": broker.exchanges().filter(|(address, _)| sees(&address.vhost)).count(),
            "queues": queues().count(),
        },
    }))
}

/// As in RabbitMQ 4, this only opens a channel.
pub(super) fn aliveness(context: &mut Context) -> Answer {
    let vhost = context.vhost()?;
    context.server.call(&vhost, &context.user, Vec::new())?;
    is_up(context)
}

/// The broker is down only while a scenario's action or the page restarts it.
pub(super) fn is_up(context: &mut Context) -> Answer {
    match context.server.sim().is_broker_down() {
        true => failed("The broker is down"),
        false => ok(json!({"status": "ok"})),
    }
}

pub(super) fn alarms(context: &mut Context) -> Answer {
    match context.broker().has_memory_alarm() {
        true => failed("There are alarms in effect in the cluster"),
        false => is_up(context),
    }
}

fn failed(reason: &str) -> Answer {
    Ok(ApiResponse::json(503, json!({"status": "failed", "reason": reason})))
}

pub(super) fn restart(context: &mut Context) -> Answer {
    context.server.restart();
    no_content()
}

pub(super) fn set_alarm<const IS_SET: bool>(context: &mut Context) -> Answer {
    context.server.set_alarm(IS_SET);
    no_content()
}
