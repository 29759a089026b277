//! Seeded scenarios with faults. The same seed gives the same scenario on every platform.

use std::fmt::Write;

use hopscope_broker::Version;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::{Program, ProgramLanguage, Scenario};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice(Pcg32::seed_from_u64(seed.into()))
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    /// The line, or nothing.
    fn maybe(&mut self, percent: u32, options: &[&str]) -> String {
        if self.chance(percent) { format!("{}\n", self.pick(options)) } else { String::new() }
    }
}

const KEYS: [&str; 5] = ["a", "b", "a.b", "q0", "q1"];

pub fn random_scenario(seed: u32) -> Scenario {
    let dice = &mut Dice::new(seed);
    let version = Version::ALL[seed as usize % 2];
    let mut text = format!(
        "rabbitmq = '{version}'\nseed = {seed}\n[broker]\nack_timeout = '6s'\nack_check_every = '1s'\n"
    );
    text += &dice.maybe(30, &["disk_write = '300ms'"]);
    for index in 0..2 {
        let kind = dice.pick(&["direct", "fanout", "topic"]);
        writeln!(text, "[[exchange]]\nname = 'x{index}'\ntype = '{kind}'").unwrap();
        text += &dice.maybe(15, &["auto_delete = true"]);
        text += &dice.maybe(
            30,
            &["arguments.alternate-exchange = 'x0'", "arguments.alternate-exchange = 'x1'"],
        );
    }
    for index in 0..3 {
        text += &queue(dice, index, version);
        for source in 0..2 {
            let key = dice.pick(&["a", "b", "#", "a.*"]);
            let binding = format!(
                "[[binding]]\nsource = 'x{source}'\nqueue = 'q{index}'\nkey = '{key}'\nat = '{}s'",
                dice.pick(&[0, 0, 0, 4])
            );
            text += &dice.maybe(60, &[&binding]);
        }
    }
    text += &dice.maybe(40, &["[[binding]]\nsource = 'x0'\nexchange = 'x1'\nkey = 'a'"]);
    (0..2).for_each(|index| text += &producer(dice, index));
    (0..3).for_each(|index| text += &consumer(dice, index));
    (0..dice.below(6)).for_each(|_| text += &action(dice));
    let scenario = Scenario::read(&text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    let count = dice.pick(&[0, 0, 0, 1, 2]);
    Scenario { programs: (0..count).map(|index| program(dice, index)).collect(), ..scenario }
}

/// Its source is never run. It has what is hard to quote.
fn program(dice: &mut Dice, index: u32) -> Program {
    let pieces =
        ["print(1)", "\n", "\r\n", "\t", "\\", "'", "\"", "'''", "\"\"\"", "</script>", "é"];
    let source: String = (0..dice.below(12)).map(|_| dice.pick(&pieces)).collect();
    let language = dice.pick(&ProgramLanguage::ALL);
    let name = format!("program{index}.{}", language.extension());
    Program {
        arguments: dice.pick(&["", "a 'b c' #"]).into(),
        copies: dice.pick(&[None, Some(2)]),
        ..Program::new(name.into(), language, source.into())
    }
}

fn queue(dice: &mut Dice, index: u32, version: Version) -> String {
    let delayed_retry = "arguments.x-queue-type = 'quorum'\n\
        arguments.x-delayed-retry-type = 'all'\narguments.x-delayed-retry-min = 1500";
    if dice.chance(15) {
        let exchange = dice.pick(&["x0", "x1", "none"]);
        return format!(
            "[[queue]]\nname = 'q{index}'\narguments = {{ x-queue-type = 'quorum', \
             x-dead-letter-strategy = 'at-least-once', x-overflow = 'reject-publish', \
             x-dead-letter-exchange = '{exchange}', x-message-ttl = 2000 }}\n"
        );
    }
    let kinds = [
        if version.rules().permits_transient_queues { "durable = false" } else { delayed_retry },
        "exclusive = true",
        "auto_delete = true",
        "arguments.x-max-priority = 2",
        "arguments.x-expires = 4000",
        "arguments.x-queue-type = 'quorum'\narguments.x-delivery-limit = 2",
    ];
    format!("[[queue]]\nname = 'q{index}'\n")
        + &dice.maybe(60, &kinds)
        + &dice.maybe(30, &["arguments.x-message-ttl = 0", "arguments.x-message-ttl = 2000"])
        + &dice.maybe(30, &["arguments.x-max-length = 2"])
        + &dice.maybe(
            30,
            &[
                "arguments.x-overflow = 'reject-publish'",
                "arguments.x-overflow = 'reject-publish-dlx'",
            ],
        )
        + &dice.maybe(
            30,
            &[
                "arguments.x-dead-letter-exchange = 'x1'",
                "arguments.x-dead-letter-exchange = 'none'",
            ],
        )
        + &dice.maybe(15, &["arguments.x-single-active-consumer = true"])
}

fn producer(dice: &mut Dice, index: u32) -> String {
    let mut text =
        format!("[[producer]]\nname = 'p{index}'\nexchange = '{}'\n", dice.pick(&["", "x0", "x1"]));
    text += &dice.maybe(40, &["confirm = true", "confirm = true\nresend = '1s'"]);
    text += &dice.maybe(20, &["connection = 'shared'"]);
    text += &dice.maybe(
        30,
        &[
            "rpc = { timeout = '3s' }",
            "rpc = { reply_to = 'direct', timeout = '2s', blocking = true }",
        ],
    );
    for _ in 0..2 {
        let (key, every, count) =
            (dice.pick(&KEYS), dice.pick(&["0", "500", "1300", "~700"]), 1 + dice.below(8));
        let body =
            dice.pick(&["'2'", "'2'", "''", "{ one_of = ['1', '2'] }", "{ template = '0.{n}' }"]);
        writeln!(
            text,
            "[[producer.send]]\nkey = '{key}'\nbody = {body}\nevery = '{every}ms'\ncount = {count}"
        )
        .unwrap();
        text += &dice.maybe(
            60,
            &[
                "priority = 2",
                "persistent = true",
                "mandatory = true",
                "expiration = '1s'",
                "cc = ['q2']",
                "message_id = { template = 'm{n}' }",
            ],
        );
    }
    text
}

fn consumer(dice: &mut Dice, index: u32) -> String {
    let outcomes = ["reject", "requeue", "hang", "crash", "ack-twice"];
    let mut rules =
        Vec::from(outcomes.map(|it| format!("rules = [{{ chance = 0.25, outcome = '{it}' }}]")));
    rules.push("rules = [{ attempt = 3, outcome = 'reject' }, { publish = [{ key = 'q1', keep_headers = true }] }]".into());
    let queues = dice.pick(&["'q0'", "'q1'", "'q2'", "['q0', 'q2']"]);
    format!("[[consumer]]\nname = 'c{index}'\nqueue = {queues}\nprefetch = {}\n", dice.below(4))
        + &dice.maybe(80, &["work = '1s'", "work = '0s..2s'", "work = 'body'", "work = '~2s'"])
        + &dice.maybe(40, &["concurrency = 3", "blocking = true\nheartbeat = '1s'"])
        + &dice.maybe(20, &["skip_duplicates = true"])
        + &dice.maybe(25, &["auto_ack = true"])
        + &dice.maybe(30, &["poll = '1500ms'", "priority = 3", "exclusive = true", "at = '3s'"])
        + &dice.maybe(20, &["connection = 'shared'"])
        + &dice.maybe(50, &["restart = '2s'"])
        + &dice.maybe(50, &rules.iter().map(String::as_str).collect::<Vec<_>>())
        + &dice.maybe(30, &["reply = 'fibonacci'", "publish = [{ key = 'q2' }]"])
}

fn action(dice: &mut Dice) -> String {
    let what = match dice.below(11) {
        10 => "do = 'memory-alarm'\n".to_owned() + &dice.maybe(80, &["for = '4s'"]),
        0 => "do = 'restart-broker'\n".to_owned() + &dice.maybe(50, &["for = '6s'"]),
        1 | 2 => format!(
            "do = '{}'\nqueue = 'q{}'\n",
            dice.pick(&["purge", "delete", "declare"]),
            dice.below(3)
        ),
        3 => {
            format!("do = '{}'\nproducer = 'p0'\n", dice.pick(&["stop", "kill", "disconnect"]))
                + &dice.maybe(70, &["for = '2s'"])
        }
        _ => {
            let verb = dice.pick(&["stop", "kill", "hang", "fail", "disconnect"]);
            format!("do = '{verb}'\nconsumer = 'c{}'\n", dice.below(3))
                + &dice.maybe(70, &["for = '2s'"])
        }
    };
    format!("[[action]]\nat = '{}ms'\n{what}", dice.below(100) * 100)
}

pub fn run_length() -> Time {
    Time::START + Span::seconds(20)
}
