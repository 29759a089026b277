//! `hopscope serve` beside a real RabbitMQ: the time to start, the idle memory and the throughput.
//! `docs/performance.md` has the method. RabbitMQ must be on `PATH`, as `./dev bench` arranges.

mod client;
mod load;

use std::net::{Ipv4Addr, TcpListener};
use std::process::{Child, Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use client::Client;

const TURNS: usize = 3;
const LONGEST_START: Duration = Duration::from_secs(120);
/// How long a broker is left alone before its memory is read.
const IDLE: Duration = Duration::from_secs(3);

struct Measures {
    start_millis: f64,
    idle_megabytes: f64,
    messages_per_second: f64,
}

/// A broker's process, which is stopped when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // RabbitMQ's script passes SIGTERM on to the Erlang VM. `Child::kill` would leave that behind.
        if let Ok(None) = self.0.try_wait() {
            Command::new("kill").arg(self.0.id().to_string()).status().ok();
            self.0.wait().ok();
        }
    }
}

fn main() -> ExitCode {
    // Not RabbitMQ's usual port. The script puts the management API 10,000 above it.
    let port: u16 = std::env::var("AMQP_PORT").map_or(5698, |port| port.parse().expect("a port"));
    let mut hopscope = Command::new(env!("CARGO_BIN_EXE_hopscope"));
    hopscope.args(["serve", "--port", &port.to_string(), "--http-port", "0"]);
    let mut rabbitmq = Command::new("tests/conformance/tools/broker.sh");
    rabbitmq.env("AMQP_PORT", port.to_string());

    let turn =
        |_| (measure("Hopscope", &mut hopscope, port), measure("RabbitMQ", &mut rabbitmq, port));
    let turns: Vec<_> = (0..TURNS).map(turn).collect();
    let meets = |what: &str, target: f64, ratio: fn(&Measures, &Measures) -> f64| {
        let mut ratios: Vec<_> = turns.iter().map(|(ours, theirs)| ratio(ours, theirs)).collect();
        ratios.sort_by(f64::total_cmp);
        let median = ratios[TURNS / 2];
        println!("{median:.1} times {what}; the target is {target}");
        median >= target
    };
    let results = [
        meets("as soon ready", 100.0, |ours, theirs| theirs.start_millis / ours.start_millis),
        meets("less memory", 10.0, |ours, theirs| theirs.idle_megabytes / ours.idle_megabytes),
        meets("the messages", 2.0, |ours, theirs| {
            ours.messages_per_second / theirs.messages_per_second
        }),
    ];
    if results.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn measure(name: &str, command: &mut Command, port: u16) -> Measures {
    // The load must never reach a broker that someone else has started.
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .expect("the port is free; AMQP_PORT sets another");
    let start = Instant::now();
    let mut broker = Running(command.stdout(Stdio::null()).spawn().expect("the broker starts"));
    let first_client = loop {
        match Client::connect(port) {
            Ok(client) => break client,
            Err(error) if start.elapsed() > LONGEST_START => panic!("{name} is not ready: {error}"),
            Err(_) => assert!(matches!(broker.0.try_wait(), Ok(None)), "{name} has ended"),
        }
        // Trying more often would take the processor from the broker.
        sleep(start.elapsed() / 100);
    };
    let start_millis = start.elapsed().as_secs_f64() * 1000.0;
    sleep(IDLE);
    let idle_megabytes = megabytes(broker.0.id());
    let load::Throughput { messages_per_second, busy_share } =
        load::run(first_client, port).expect("the broker takes the load");
    println!(
        "{name}: ready in {start_millis:.1} ms, {idle_megabytes:.1} MB idle, \
         {messages_per_second:.0} messages a second with the generator {:.0}% busy",
        busy_share * 100.0
    );
    Measures { start_millis, idle_megabytes, messages_per_second }
}

/// The resident memory of a process or of its largest child, as RabbitMQ is started by a script.
fn megabytes(process: u32) -> f64 {
    let list = Command::new("ps").args(["-A", "-o", "pid=,ppid=,rss="]).output().expect("ps runs");
    let kibibytes = |line: &str| {
        let numbers: Vec<u32> = line.split_whitespace().flat_map(str::parse).collect();
        numbers[..2].contains(&process).then(|| numbers[2])
    };
    let most = String::from_utf8_lossy(&list.stdout).lines().filter_map(kibibytes).max();
    f64::from(most.expect("the broker runs")) * 1024.0 / 1e6
}
