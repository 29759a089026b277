//! `hopscope serve`: puts a [`Server`] behind TCP sockets, on one thread and the real clock.

mod amqp;
mod http;
mod listen;
mod log;
mod shared;

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use hopscope_broker::time::UnixTime;
use hopscope_broker::{GUEST, Version};
use hopscope_engine::scenario::Scenario;
use hopscope_server::{Options, Server, limits};
use tokio::runtime::Builder;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{sleep, timeout};

use crate::Failure;
use crate::error::{CommandLineError, in_english};
use crate::input::{Files, Paths};
use http::Page;
use listen::Listeners;
use shared::Shared;

/// How long clients get to answer `connection.close` when the server stops.
const SHUTDOWN: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What the broker starts with: a scenario, whose clients then run too, definitions, or files of
    /// Kubernetes, Helm or Terraform
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The port for AMQP; 0 takes a free one
    #[arg(long, default_value_t = 5672)]
    port: u16,
    /// The port for the page and the management API; 0 takes a free one
    #[arg(long, value_name = "PORT", default_value_t = 15672)]
    http_port: u16,
    /// The address to listen on. Any but loopback needs a password
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// The password that replaces guest
    #[arg(long, env = "HOPSCOPE_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    /// How many megabytes of messages raise the memory alarm
    #[arg(long, value_name = "MB", default_value_t = (limits::MEMORY >> 20) as u32,
          value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory_limit: u32,
    /// Serve the page from this folder, such as dist, and not from the binary
    #[arg(long, value_name = "FOLDER")]
    page: Option<PathBuf>,
}

pub(crate) fn serve(
    args: &Args,
    version: Option<Version>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let password = args.password.clone().filter(|it| !it.is_empty() && it != GUEST);
    if !args.bind.is_loopback() && password.is_none() {
        let address = args.bind.to_string();
        return Err(Failure::new(CommandLineError::NeedsPassword { address }));
    }
    let files = Paths::of(&args.files).map(|paths| paths.read()).transpose()?;
    let scenario = match &files {
        Some(files) => files.scenario(version)?,
        None => Scenario { rabbitmq: version.or(Some(Version::NEWEST)), ..Scenario::blank() },
    };
    let page = Page::find(args.page.as_deref()).map_err(Failure::new)?;
    let runtime = Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, async {
        let listeners = Listeners::open(args).await.map_err(Failure::new)?;
        let stop = stop_signal()?;
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let options = Options {
            started: UnixTime(since_1970.as_millis() as u64),
            address: format!("amqp://{}", reachable(listeners.amqp[0].local_addr()?)),
            memory_limit: (args.memory_limit as usize) << 20,
            password,
            hints_at_older_version: version.is_none(),
        };
        print_addresses(out, &scenario, &listeners, &options, &page)?;
        let mut server = Server::new(scenario.into(), options);
        files.iter().flat_map(Files::texts).for_each(|file| server.import_users(file.text));
        run(Shared::new(server), listeners, page, stop).await
    })
}

fn print_addresses(
    out: &mut impl Write,
    scenario: &Scenario,
    listeners: &Listeners,
    options: &Options,
    page: &Page,
) -> std::io::Result<()> {
    let (amqp, http) = (reachable(listeners.amqp[0].local_addr()?), listeners.http.local_addr()?);
    let password = if options.password.is_some() { "PASSWORD" } else { GUEST };
    writeln!(out, "Hopscope is simulating RabbitMQ {}.\n", scenario.version())?;
    writeln!(out, "  Connect to  amqp://guest:{password}@{amqp}")?;
    writeln!(out, "  Watch at    http://{}/#/live\n", reachable(http))?;
    if page.is_missing() {
        writeln!(out, "{}", in_english(&CommandLineError::NoPage))?;
    }
    writeln!(out, "It keeps nothing on disk: it is for learning and tests. Ctrl+C stops it.")?;
    out.flush()
}

/// The address by which this machine reaches a listener.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => {
            address.set_ip(std::net::Ipv6Addr::LOCALHOST.into())
        }
        _ => {}
    }
    address
}

async fn run(
    shared: Shared,
    listeners: Listeners,
    page: Page,
    stop: impl Future<Output = ()>,
) -> Result<(), Failure> {
    let amqp = listeners.amqp.into_iter().map(|it| spawn_local(amqp::accept(it, shared.clone())));
    let mut tasks: Vec<_> = amqp.collect();
    tasks.push(spawn_local(http::serve(listeners.http, shared.handle(), page)));
    let result = tokio::select! {
        () = stop => Ok(()),
        cause = shared.keep_time() => Err(Failure::new(CommandLineError::BrokerStopped { cause })),
    };
    tasks.iter().for_each(|task| task.abort());
    shared.with(Server::shut_down);
    let all_closed = async {
        while shared.with(|server| server.has_sockets()) {
            sleep(SHUTDOWN / 200).await;
        }
    };
    timeout(SHUTDOWN, all_closed).await.ok();
    result
}

/// Ends at Ctrl+C, or at the signal with which a container or a test stops a program.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Ends at Ctrl+C.
#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
