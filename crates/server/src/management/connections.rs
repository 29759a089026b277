//! `/api/connections`, `/api/channels` and `/api/consumers`. Scripted clients and shovels have no
//! socket, so only their consumers are listed.

use std::collections::BTreeMap;

use hopscope_broker::queue::{Consumer, Queue};
use hopscope_broker::{ChannelInfo, ConnectionId};
use hopscope_engine::scenario::NodeId;
use serde_json::{Value as Json, json};

use super::answer::{Answer, ApiError, NOT_AUTHORISED, found, no_content};
use super::context::Context;
use super::fields::{joined, table_json};
use crate::{ClientInfo, Server};

/// The connections that have a socket.
pub(super) struct Sockets<'a> {
    server: &'a Server,
    clients: BTreeMap<ConnectionId, &'a ClientInfo>,
}

impl<'a> Sockets<'a> {
    pub(super) fn of(server: &'a Server) -> Sockets<'a> {
        let by_name: BTreeMap<_, _> = server.clients().map(|it| (&it.name, it)).collect();
        let clients = server.broker().connections().filter_map(|(id, _)| {
            let NodeId::External(name) = server.sim().client_on(id.channel(0))? else {
                return None;
            };
            Some((id, *by_name.get(name)?))
        });
        Sockets { server, clients: clients.collect() }
    }

    /// Those that the request's user may see, in the virtual host of the path if it names one.
    pub(super) fn visible(context: &'a Context) -> Answer<Sockets<'a>> {
        let vhost = context.segment("vhost").map(|_| context.vhost()).transpose()?;
        let mut sockets = Sockets::of(context.server);
        sockets.clients.retain(|_, client| {
            vhost.as_ref().is_none_or(|vhost| *vhost == client.vhost)
                && (context.is_monitor() || client.user == context.user)
        });
        Ok(sockets)
    }

    /// The one connection that the path names. Another user's is only for those who `may_see_all`.
    fn named(context: &'a Context, may_see_all: bool) -> Answer<Sockets<'a>> {
        let (name, mut sockets) = (context.name("connection"), Sockets::of(context.server));
        sockets.clients.retain(|_, client| name_of(client) == *name);
        let is_own = found(sockets.clients.values().next())?.user == context.user;
        let allowed = (is_own || may_see_all).then_some(sockets);
        allowed.ok_or_else(|| ApiError::NotAuthorised(NOT_AUTHORISED.into()))
    }

    pub(super) fn connections(&self) -> impl Iterator<Item = Json> {
        self.clients.iter().map(|(&id, client)| {
            let ClientInfo { peer, address, server_address, .. } = client;
            let connected_at = self.server.options.started.0 + client.connected.elapsed().as_millis();
            let fields = json!({
                "name": name_of(client), "user": client.user, "vhost": client.vhost,
                "type": "network", "protocol": "AMQP 0-9-1", "ssl": false,
                "state": if client.is_blocked { "blocked" } else { "running" },
                "host": server_address.ip(), "port": server_address.port(),
                "peer_host": address.ip(), "peer_port": address.port(), "connected_at": connected_at,
                "auth_mechanism": peer.mechanism, "client_properties": table_json(&peer.properties),
                "timeout": peer.heartbeat, "frame_max": peer.frame_max, "channel_max": peer.channel_max,
                "channels": self.server.broker().channels(id).count(),
            });
            joined(fields, json!({"user_provided_name": peer.connection_name()}))
        })
    }

    pub(super) fn channels(&self) -> impl Iterator<Item = Json> {
        self.clients.iter().flat_map(|(&id, &client)| {
            self.server.broker().channels(id).map(move |channel| channel_item(client, channel))
        })
    }

    pub(super) fn consumer(&self, queue: &Queue, consumer: &Consumer) -> Json {
        let is_active = !queue.consumers.has_single_active()
            || (queue.consumers.active())
                .is_some_and(|it| it.channel == consumer.channel && it.tag == consumer.tag);
        let number = consumer.channel.number;
        let channel = self.clients.get(&consumer.channel.connection).map(|client| {
            json!({
                "name": channel_name(client, number), "number": number, "user": client.user,
                "connection_name": name_of(client),
                "peer_host": client.address.ip(), "peer_port": client.address.port(),
            })
        });
        let fields = json!({
            "queue": *queue.address, "consumer_tag": consumer.tag, "active": is_active,
            "ack_required": !consumer.no_ack, "exclusive": consumer.exclusive,
            "prefetch_count": consumer.prefetch,
        });
        joined(fields, json!({"channel_details": channel}))
    }
}

fn name_of(client: &ClientInfo) -> String {
    format!("{} -> {}", client.address, client.server_address)
}

fn channel_name(client: &ClientInfo, number: u16) -> String {
    format!("{} ({number})", name_of(client))
}

fn channel_item(client: &ClientInfo, channel: ChannelInfo) -> Json {
    let (number, address) = (channel.id.number, client.address);
    json!({
        "name": channel_name(client, number), "number": number, "state": "running",
        "user": client.user, "vhost": client.vhost,
        "connection_details": {"name": name_of(client), "peer_host": address.ip(), "peer_port": address.port()},
        "confirm": channel.has_confirms, "transactional": channel.has_transactions,
        "prefetch_count": channel.prefetch, "consumer_count": channel.consumers,
        "messages_unacknowledged": channel.unacked,
    })
}

pub(super) fn list(context: &mut Context) -> Answer {
    context.list(Sockets::visible(context)?.connections())
}

pub(super) fn get(context: &mut Context) -> Answer {
    context.item(found(Sockets::named(context, context.is_monitor())?.connections().next())?)
}

pub(super) fn close(context: &mut Context) -> Answer {
    let sockets = Sockets::named(context, context.server.accounts.is_administrator(&context.user))?;
    let name = found(sockets.clients.values().next())?.name.clone();
    let reason = context.request.reason.as_deref().unwrap_or("Closed via management plugin");
    context.server.close_client(&name, reason);
    no_content()
}

pub(super) fn list_channels(context: &mut Context) -> Answer {
    let sockets = match context.segment("connection") {
        Some(_) => Sockets::named(context, context.is_monitor())?,
        None => Sockets::visible(context)?,
    };
    context.list(sockets.channels())
}

pub(super) fn list_consumers(context: &mut Context) -> Answer {
    let (scope, broker, sockets) =
        (context.scope()?, context.broker(), Sockets::of(context.server));
    let is_own = |it: &Consumer| {
        broker.login(it.channel.connection).is_some_and(|it| it.user == context.user)
    };
    let seen = (broker.consumers())
        .filter(|(queue, it)| scope(&queue.address.vhost) && (context.is_monitor() || is_own(it)));
    context.list(seen.map(|(queue, consumer)| sockets.consumer(queue, consumer)))
}
