//! `hopscope export`

use std::io::Write;

use crate::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn export(_args: &Args, _out: &mut impl Write) -> Result<(), Failure> {
    Err(Failure::new("not built yet"))
}
