//! What every node's form has: a name, a way to connect it, and a virtual host.

use super::builder::FormBuilder;
use super::{clients, exchange, queue, shovel};
use crate::editor::connect::{Port, can_connect, connect};
use crate::editor::{EditError, Selected};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_view::scene::{EdgeId, EdgeKind};

pub(super) fn describe(form: &mut FormBuilder, scenario: &mut Scenario, selected: &mut Selected) {
    let Selected::Node(node) = selected.clone() else { return };
    let is_declared = match &node {
        NodeId::ReplyQueue(_) => return form.note("about-reply-queue"),
        NodeId::Queue(at) if scenario.queue(at).is_none() => {
            return form.note("about-shovel-queue");
        }
        NodeId::Exchange(at) if at.name.is_empty() => return form.note("about-default-exchange"),
        NodeId::Exchange(at) => scenario.exchange(at).is_some(),
        _ => true,
    };
    let mut name = node.name().clone();
    if !is_declared {
        form.note("about-built-in-exchange");
    } else if form.text("name", &mut name) {
        name = name.trim().into();
        if name.is_empty() {
            return form.error = Some(EditError::NoName);
        } else if name != *node.name() && scenario.contains(&node.renamed(name.clone())) {
            return form.error = Some(EditError::NameTaken);
        }
        scenario.rename(&node, &name);
        return *selected = Selected::Node(node.renamed(name));
    }
    let Some(mut vhost) = scenario.vhost_of(&node) else { return };
    let exchanges = exchange_options(form, scenario, &vhost);
    match &node {
        NodeId::Exchange(at) => exchange::main_fields(form, scenario, at, &exchanges),
        NodeId::Queue(at) => queue::queue(form, scenario, at, &exchanges),
        NodeId::Shovel(at) => shovel::describe(form, scenario, at),
        NodeId::Producer(_) => {
            let exchange = scenario.producer(&name).and_then(|it| it.exchange.0.as_ref());
            let key =
                exchange.and_then(|exchange| scenario.likely_key(&Address::new(&vhost, exchange)));
            scenario
                .producers
                .iter_mut()
                .filter(|it| it.name == name)
                .for_each(|it| clients::producer(form, it, &exchanges, key.as_ref()));
        }
        _ => {
            let queues = scenario.queue_names(&vhost);
            let sources = scenario.consumer(&name).into_iter().flat_map(|it| it.sources());
            let reads_stream = sources
                .filter_map(|at| scenario.queue_kind(scenario.queue(&at)?))
                .any(|kind| kind.is_log());
            scenario
                .consumers
                .iter_mut()
                .filter(|it| it.name == name)
                .for_each(|it| clients::consumer(form, it, reads_stream, &queues, &exchanges));
        }
    }
    if let NodeId::Exchange(at) = &node {
        bind_to(form, scenario, &node, selected);
        form.more();
        let exchanges = scenario.exchanges.iter_mut().filter(|it| it.address() == *at);
        exchanges.for_each(|it| exchange::further_fields(form, it));
    }
    form.group(if node.is_client() { "group-connection" } else { "group-vhost" }, false, |form| {
        let home = vhost.clone();
        if is_declared && form.text("vhost", &mut vhost) && vhost != home {
            *selected = Selected::Node(scenario.move_to_vhost(&node, &vhost));
        }
        if matches!(node, NodeId::Queue(_)) {
            queue::default_queue_type(form, scenario, &home);
        }
        let producers = scenario
            .producers
            .iter_mut()
            .map(|it| (NodeId::Producer(it.name.clone()), &mut it.user, &mut it.connection));
        let consumers = scenario
            .consumers
            .iter_mut()
            .map(|it| (NodeId::Consumer(it.name.clone()), &mut it.user, &mut it.connection));
        for (_, user, connection) in producers.chain(consumers).filter(|(id, ..)| *id == node) {
            form.text("user", user);
            form.text("connection", connection);
        }
    });
}

/// The exchanges of a virtual host, each with its label.
fn exchange_options(form: &FormBuilder, scenario: &Scenario, vhost: &Name) -> Vec<(Name, String)> {
    let label = |name: &Name| {
        if name.is_empty() { form.words.say("default-exchange") } else { name.to_string() }
    };
    scenario.exchange_names(vhost).into_iter().map(|name| (name.clone(), label(&name))).collect()
}

/// Adds the choice that makes a binding, for users who cannot drag.
fn bind_to(
    form: &mut FormBuilder,
    scenario: &mut Scenario,
    from: &NodeId,
    selected: &mut Selected,
) {
    let NodeId::Exchange(Address { vhost, .. }) = from else { return };
    let queues = scenario
        .queues
        .iter()
        .filter(|it| it.vhost == *vhost)
        .map(|it| NodeId::Queue(it.address()));
    let exchanges = scenario
        .exchanges
        .iter()
        .filter(|it| it.vhost == *vhost)
        .map(|it| NodeId::Exchange(it.address()));
    let targets =
        queues.chain(exchanges).filter(|to| can_connect(scenario, from, Port::Main, to).is_ok());
    let options: Vec<_> =
        targets.map(|to| (to.clone(), super::settings::node_label(form.words, &to))).collect();
    if let Some(to) = form.command("bind-to", options) {
        form.error = connect(scenario, from, Port::Main, &to).err();
        *selected = Selected::Edge(EdgeId { from: from.clone(), to, kind: EdgeKind::Binding });
    }
}
