//! What a handler knows of its request, and what the request's user may see.

use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::{Address, Broker, Command};
use hopscope_engine::timeline::Input;

use super::ApiRequest;
use super::answer::{Answer, ApiError};
use super::fields::Fields;
use crate::Server;

pub(super) struct Context<'a> {
    pub server: &'a mut Server,
    pub request: &'a ApiRequest,
    pub user: Name,
    /// The value of each `:name` in the route's pattern.
    pub segments: Vec<(&'static str, Name)>,
}

impl Context<'_> {
    pub(super) fn broker(&self) -> &Broker {
        self.server.broker()
    }

    pub(super) fn segment(&self, name: &str) -> Option<&Name> {
        self.segments.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// A segment that all of the handler's routes have.
    pub(super) fn name(&self, name: &str) -> Name {
        self.segment(name).expect("the route has this segment").clone()
    }

    pub(super) fn query(&self, key: &str) -> Option<String> {
        let (_, query) = self.request.path.split_once('?')?;
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(own, _)| own == key).map(|(_, value)| value.into_owned())
    }

    pub(super) fn is_set(&self, key: &str) -> bool {
        self.query(key).as_deref() == Some("true")
    }

    pub(super) fn body(&self) -> Answer<Fields> {
        Fields::parse(&self.request.body)
    }

    /// The virtual host in the path, which must exist.
    pub(super) fn vhost(&self) -> Answer<Name> {
        match (self.name("vhost"), &*self.request.method) {
            (vhost, _) if self.broker().has_vhost(&vhost) => Ok(vhost),
            (_, "PUT" | "POST") => Err(ApiError::vhost_not_found()),
            _ => Err(ApiError::NoSuchObject),
        }
    }

    /// The address of a name in the path.
    pub(super) fn address(&self, segment: &str) -> Answer<Address> {
        Ok(Address::new(&self.vhost()?, &self.name(segment)))
    }

    /// Like [`Context::address`]. A path spells the default exchange `amq.default`.
    pub(super) fn exchange_address(&self, segment: &str) -> Answer<Address> {
        let address = self.address(segment)?;
        Ok(if &*address.name == "amq.default" { address.with_name(&"".into()) } else { address })
    }

    /// Tells which virtual hosts a list covers: the one in the path, or else all that the user may use.
    pub(super) fn scope(&self) -> Answer<impl Fn(&Name) -> bool> {
        let only = self.segment("vhost").map(|_| self.vhost()).transpose()?;
        Ok(move |vhost: &Name| only.as_ref().map_or_else(|| self.may_use(vhost), |it| it == vhost))
    }

    pub(super) fn has_any_tag(&self, tags: &[&str]) -> bool {
        self.server.accounts.get(&self.user).is_some_and(|account| account.has_any_tag(tags))
    }

    /// True if the user sees every virtual host's name, and other users' connections.
    pub(super) fn is_monitor(&self) -> bool {
        self.has_any_tag(&["administrator", "monitoring"])
    }

    pub(super) fn may_use(&self, vhost: &Name) -> bool {
        self.server.accounts.is_administrator(&self.user)
            || self.broker().has_permission(&self.user, vhost)
    }

    /// Sends a method as the request's user, whose permissions therefore count.
    pub(super) fn send(&mut self, vhost: &Name, method: impl Into<Method>) -> Answer<()> {
        self.server.call(vhost, &self.user, vec![method.into()])?;
        Ok(())
    }
}

impl Server {
    pub(super) fn command(&mut self, command: Command) -> Answer<()> {
        Ok(self.apply(Input::Command(command.into()))?)
    }
}
