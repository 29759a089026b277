pub mod amqp;
pub mod broker;
pub mod interop;
pub mod time;
