//! big_systems
