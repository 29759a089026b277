//! AMQP 0-9-1's bytes.
