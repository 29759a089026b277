//! Opens the server's ports.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use hopscope_server::limits;
use tokio::net::TcpListener;

use super::Args;
use crate::error::CommandLineError;

pub(super) struct Listeners {
    /// The first is on the address that was asked for.
    pub amqp: Vec<TcpListener>,
    pub http: TcpListener,
}

impl Listeners {
    pub(super) async fn open(args: &Args) -> Result<Listeners, CommandLineError> {
        // Many systems let a program have only 256 or 1,024 sockets, unless it asks for more.
        rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64).ok();
        let mut amqp = vec![listen((args.bind, args.port).into(), "--port").await?];
        // Some clients take `localhost` to mean ::1. A machine may have no IPv6, but if another
        // program has that port, those clients would reach it instead.
        if args.bind == Ipv4Addr::LOCALHOST {
            let port = amqp[0].local_addr().map_or(args.port, |address| address.port());
            match listen((Ipv6Addr::LOCALHOST, port).into(), "--port").await {
                Ok(listener) => amqp.push(listener),
                Err(error @ CommandLineError::PortTaken { .. }) if args.port != 0 => {
                    return Err(error);
                }
                Err(_) => {}
            }
        }
        let http = listen((args.bind, args.http_port).into(), "--http-port").await?;
        Ok(Listeners { amqp, http })
    }
}

/// `option` is the one that chooses this port.
async fn listen(address: SocketAddr, option: &str) -> Result<TcpListener, CommandLineError> {
    TcpListener::bind(address).await.map_err(|error| {
        let address = address.to_string();
        match error.kind() {
            ErrorKind::AddrInUse => CommandLineError::PortTaken { address, option: option.into() },
            _ => CommandLineError::CannotListen { address, detail: error.to_string() },
        }
    })
}
