//! The broker for real clients, without I/O.
