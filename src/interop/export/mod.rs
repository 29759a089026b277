//! A scenario as another format, or as a program.
