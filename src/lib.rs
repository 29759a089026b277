pub mod amqp;
pub mod broker;
pub mod explain;
pub mod interop;
pub mod scenario;
pub mod sim;
pub mod time;
