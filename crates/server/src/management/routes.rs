//! Leads from a request's path to its handler, if the user's tags allow that.

use hopscope_broker::amqp::Name;
use percent_encoding::percent_decode_str;

use super::answer::{Answer, ApiError, NOT_AUTHORISED};
use super::context::Context;
use super::fields::short_string;
use super::{
    ApiRequest, bindings, connections, definitions, exchanges, messages, node, parameters,
    permissions, policies, queues, users, vhosts,
};
use crate::Server;
use Needs::{Administrator, Management, NoLogin, Policymaker};

/// What a route needs of its user. Each but `NoLogin` also needs the right to use the virtual host
/// in the path.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    /// Nothing, unless the server has a password.
    NoLogin,
    /// Any of the four tags.
    Management,
    Policymaker,
    Administrator,
}

type Handler = fn(&mut Context) -> Answer;

/// A segment of a path that starts with `:` stands for any name. `[…]` is the optional end of a path.
#[rustfmt::skip]
const ROUTES: &[(&str, &str, Needs, Handler)] = &[
    ("GET", "overview", Management, node::overview),
    ("GET", "whoami", Management, users::whoami),
    ("GET", "definitions[/:vhost]", Administrator, definitions::export),
    ("POST", "definitions[/:vhost]", Administrator, definitions::import),

    ("GET", "vhosts", Management, vhosts::list),
    ("GET", "vhosts/:vhost", Administrator, vhosts::get),
    ("PUT", "vhosts/:vhost", Administrator, vhosts::put),
    ("DELETE", "vhosts/:vhost", Administrator, vhosts::delete),

    ("GET", "users", Administrator, users::list),
    ("GET", "users/:user", Administrator, users::get),
    ("PUT", "users/:user", Administrator, users::put),
    ("DELETE", "users/:user", Administrator, users::delete),

    ("GET", "permissions", Administrator, permissions::list),
    ("GET", "users/:user/permissions", Administrator, permissions::list),
    ("GET", "vhosts/:vhost/permissions", Administrator, permissions::list),
    ("GET", "permissions/:vhost/:user", Administrator, permissions::get),
    ("PUT", "permissions/:vhost/:user", Administrator, permissions::put),
    ("DELETE", "permissions/:vhost/:user", Administrator, permissions::delete),

    ("GET", "topic-permissions", Administrator, permissions::list_topics),
    ("GET", "users/:user/topic-permissions", Administrator, permissions::list_topics),
    ("GET", "vhosts/:vhost/topic-permissions", Administrator, permissions::list_topics),
    ("GET", "topic-permissions/:vhost/:user", Administrator, permissions::get_topics),
    ("PUT", "topic-permissions/:vhost/:user", Administrator, permissions::put_topic),
    ("DELETE", "topic-permissions/:vhost/:user[/:exchange]", Administrator, permissions::delete_topics),

    ("GET", "policies[/:vhost]", Management, policies::list::<false>),
    ("GET", "policies/:vhost/:name", Policymaker, policies::get::<false>),
    ("PUT", "policies/:vhost/:name", Policymaker, policies::put::<false>),
    ("DELETE", "policies/:vhost/:name", Policymaker, policies::delete::<false>),
    ("GET", "operator-policies[/:vhost]", Management, policies::list::<true>),
    ("GET", "operator-policies/:vhost/:name", Administrator, policies::get::<true>),
    ("PUT", "operator-policies/:vhost/:name", Administrator, policies::put::<true>),
    ("DELETE", "operator-policies/:vhost/:name", Administrator, policies::delete::<true>),

    ("GET", "parameters", Policymaker, parameters::list),
    ("GET", "parameters/shovel[/:vhost]", Policymaker, parameters::list_shovels),
    ("GET", "parameters/shovel/:vhost/:name", Policymaker, parameters::get_shovel),
    ("PUT", "parameters/shovel/:vhost/:name", Policymaker, parameters::put_shovel),
    ("DELETE", "parameters/shovel/:vhost/:name", Policymaker, parameters::delete_shovel),

    ("GET", "exchanges[/:vhost]", Management, exchanges::list),
    ("GET", "exchanges/:vhost/:exchange", Management, exchanges::get),
    ("PUT", "exchanges/:vhost/:exchange", Management, exchanges::put),
    ("DELETE", "exchanges/:vhost/:exchange", Management, exchanges::delete),
    ("POST", "exchanges/:vhost/:exchange/publish", Management, messages::publish),

    ("GET", "queues[/:vhost]", Management, queues::list),
    ("GET", "queues/:vhost/:queue", Management, queues::get),
    ("PUT", "queues/:vhost/:queue", Management, queues::put),
    ("DELETE", "queues/:vhost/:queue", Management, queues::delete),
    ("DELETE", "queues/:vhost/:queue/contents", Management, queues::purge),
    ("POST", "queues/:vhost/:queue/get", Management, messages::get),

    ("GET", "bindings[/:vhost]", Management, bindings::list),
    ("GET", "exchanges/:vhost/:source/bindings/source", Management, bindings::list),
    ("GET", "exchanges/:vhost/:exchange/bindings/destination", Management, bindings::list),
    ("GET", "queues/:vhost/:queue/bindings", Management, bindings::list),
    ("GET", "bindings/:vhost/e/:source/q/:queue", Management, bindings::list),
    ("GET", "bindings/:vhost/e/:source/e/:exchange", Management, bindings::list),
    ("POST", "bindings/:vhost/e/:source/q/:queue", Management, bindings::post),
    ("POST", "bindings/:vhost/e/:source/e/:exchange", Management, bindings::post),
    ("GET", "bindings/:vhost/e/:source/q/:queue/:properties", Management, bindings::get),
    ("GET", "bindings/:vhost/e/:source/e/:exchange/:properties", Management, bindings::get),
    ("DELETE", "bindings/:vhost/e/:source/q/:queue/:properties", Management, bindings::delete),
    ("DELETE", "bindings/:vhost/e/:source/e/:exchange/:properties", Management, bindings::delete),

    ("GET", "connections", Management, connections::list),
    ("GET", "vhosts/:vhost/connections", Management, connections::list),
    ("GET", "connections/:connection", Management, connections::get),
    ("DELETE", "connections/:connection", Management, connections::close),
    ("GET", "channels", Management, connections::list_channels),
    ("GET", "vhosts/:vhost/channels", Management, connections::list_channels),
    ("GET", "connections/:connection/channels", Management, connections::list_channels),
    ("GET", "consumers[/:vhost]", Management, connections::list_consumers),

    ("GET", "aliveness-test/:vhost", Management, node::aliveness),
    ("GET", "healthchecks/node", Management, node::is_up),
    ("GET", "health/checks/alarms", Management, node::alarms),
    ("GET", "health/checks/local-alarms", Management, node::alarms),
    ("GET", "health/checks/virtual-hosts", Management, node::is_up),
    ("GET", "health/checks/node-is-quorum-critical", Management, node::is_up),
    ("GET", "health/checks/is-in-service", NoLogin, node::is_up),
    ("GET", "health/checks/ready-to-serve-clients", NoLogin, node::is_up),

    // RabbitMQ has these in `rabbitmqctl` alone.
    ("POST", "hopscope/restart", Administrator, node::restart),
    ("PUT", "hopscope/memory-alarm", Administrator, node::set_alarm::<true>),
    ("DELETE", "hopscope/memory-alarm", Administrator, node::set_alarm::<false>),
];

pub(super) fn dispatch(server: &mut Server, request: &ApiRequest) -> Answer {
    let path = request.path.split('?').next().unwrap_or_default();
    let path = path.strip_suffix('/').unwrap_or(path).split('/');
    let path: Vec<_> = path.map(|it| percent_decode_str(it).decode_utf8_lossy()).collect();
    let path: Vec<&str> = path.iter().map(|segment| &**segment).collect();
    let mut at_path = (ROUTES.iter())
        .filter_map(|route @ (_, pattern, ..)| Some((route, segments_of(pattern, &path)?)))
        .peekable();
    at_path.peek().ok_or_else(unknown_path)?;
    let method = if request.method == "HEAD" { "GET" } else { &request.method };
    let (&(_, _, needs, handler), segments) =
        at_path.find(|((own, ..), _)| *own == method).ok_or(ApiError::MethodNotAllowed)?;

    let is_open = needs == NoLogin && !server.has_password();
    let user = if is_open { Name::default() } else { log_in(server, request)? };
    let mut context = Context { server, request, user, segments };
    if !is_open {
        authorise(&context, needs)?;
    }
    if method != "GET" {
        let mut names = context.segments.iter().filter(|(key, _)| *key != "properties");
        names.try_for_each(|(key, name)| short_string(key, name).map(drop))?;
    }
    handler(&mut context)
}

/// The names in the path, if it fits the pattern.
fn segments_of(pattern: &'static str, path: &[&str]) -> Option<Vec<(&'static str, Name)>> {
    let parts = pattern.split('/').map(|part| part.trim_end_matches(['[', ']']));
    let missing = parts.clone().count().checked_sub(path.len())?;
    if missing > usize::from(pattern.ends_with(']')) {
        return None;
    }
    let mut segments = Vec::new();
    for (part, &segment) in parts.zip(path) {
        match part.strip_prefix(':') {
            Some(key) if !segment.is_empty() => segments.push((key, segment.into())),
            None if part == segment => {}
            _ => return None,
        }
    }
    Some(segments)
}

fn unknown_path() -> ApiError {
    let mut known: Vec<_> =
        ROUTES.iter().filter_map(|(_, it, ..)| it.split(['/', '[']).next()).collect();
    known.sort_unstable();
    known.dedup();
    ApiError::UnknownPath(format!(
        "Hopscope has only a part of RabbitMQ's API, and not this path. It has paths under: {}",
        known.join(", ")
    ))
}

fn log_in(server: &Server, request: &ApiRequest) -> Answer<Name> {
    let credentials = request.credentials.as_ref();
    let right =
        credentials.filter(|it| server.accounts.check(&it.user, &it.password, request.is_local));
    Ok(right.ok_or(ApiError::LoginFailed)?.user.as_str().into())
}

fn authorise(context: &Context, needs: Needs) -> Answer<()> {
    let require = |tags: &[&str], reason: &str| {
        context
            .has_any_tag(tags)
            .then_some(())
            .ok_or_else(|| ApiError::NotAuthorised(reason.into()))
    };
    require(&["administrator", "monitoring", "policymaker", "management"], "Not management user")?;
    match needs {
        Administrator => require(&["administrator"], "Not administrator user")?,
        Policymaker => require(&["administrator", "policymaker"], NOT_AUTHORISED)?,
        Management | NoLogin => {}
    }
    if context.segment("vhost").is_none_or(|vhost| context.may_use(vhost)) {
        return Ok(());
    }
    Err(match needs {
        _ if context.broker().version().rules().hides_forbidden_vhosts => {
            ApiError::NotFound("Not Found".into())
        }
        Policymaker => ApiError::NotAuthorised(NOT_AUTHORISED.into()),
        _ => ApiError::NotAuthorised("User not authorised to access virtual host".into()),
    })
}
