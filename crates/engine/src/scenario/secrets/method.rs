//! The private values in external clients' methods and in operators' commands.

use std::rc::Rc;

use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::{Command, GUEST};

use super::{Redactor, TableKind, each_parameter_table};

impl Redactor {
    pub(crate) fn method(&mut self, method: &mut Method) {
        use TableKind::{Arguments, Headers};
        match method {
            Method::ConnectionOpen(login) => self.login_password(&mut login.password),
            Method::ExchangeDeclare(it) => self.table(Arguments, &mut it.arguments),
            Method::QueueDeclare(it) => self.table(Arguments, &mut it.arguments),
            Method::Consume(it) => self.table(Arguments, &mut it.arguments),
            Method::ExchangeBind(it) => self.table(Headers, &mut it.arguments),
            Method::ExchangeUnbind(it) => self.table(Headers, &mut it.arguments),
            Method::QueueBind(it) => self.table(Headers, &mut it.arguments),
            Method::QueueUnbind(it) => self.table(Headers, &mut it.arguments),
            Method::Publish(it) => {
                self.table(Headers, &mut Rc::make_mut(&mut it.content).properties.headers)
            }
            _ => {}
        }
    }

    pub(crate) fn command(&mut self, command: &mut Command) {
        match command {
            Command::AddUser { password, .. } => self.login_password(password),
            Command::SetShovel { value, .. } => {
                each_parameter_table(value, &mut |kind, table| self.table(kind, table))
            }
            Command::SetPolicy(policy) => self.table(TableKind::Policy, &mut policy.definition),
            _ => {}
        }
    }

    /// `guest` stays: it is no secret, and it is the password of every user in a scenario.
    fn login_password(&mut self, password: &mut Name) {
        if &**password != GUEST {
            *password = self.stand_in(password).into();
            self.withheld.arguments.insert("password".into());
        }
    }
}
