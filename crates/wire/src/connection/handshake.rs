//! The steps before `connection.open`: the protocol header, the login and the tuning.

use hopscope_broker::GUEST;
use hopscope_broker::amqp::{AmqpResult, Name, ReplyCode, Table, Value};

use super::output::Output;
use crate::codec::{MethodId, table};
use crate::{Ending, Request, Settings};

const START: MethodId = (10, 10);
const TUNE: MethodId = (10, 30);

/// The least `frame_max` that a client may ask for, and the limit until it has asked.
pub const FRAME_MIN: u32 = 8192;

const CAPABILITIES: [&str; 9] = [
    "publisher_confirms",
    "exchange_exchange_bindings",
    "basic.nack",
    "consumer_cancel_notify",
    "connection.blocked",
    "consumer_priorities",
    "authentication_failure_close",
    "per_consumer_qos",
    "direct_reply_to",
];

/// Answers a client's first eight bytes: with `connection.start`, or else with a protocol header.
pub fn greet(header: &[u8; 8], settings: &Settings, output: &mut Output) -> Result<(), Ending> {
    const AMQP_0_9_1: &[u8] = b"AMQP\x00\x00\x09\x01";
    const AMQP_1_0: &[u8] = b"AMQP\x03\x01\x00\x00";
    const HTTP_METHODS: [&[u8]; 7] =
        [b"GET ", b"HEAD ", b"POST ", b"PUT ", b"DELETE ", b"OPTIONS ", b"PRI * "];
    // The answers are RabbitMQ's, but for that to a client of AMQP 1.0, which RabbitMQ would serve.
    let (answer, ending) = match header {
        // The second is the header of AMQP 0-9.
        b"AMQP\x00\x00\x09\x01" | b"AMQP\x01\x01\x00\x09" => {
            start(settings, output);
            return Ok(());
        }
        [b'A', b'M', b'Q', b'P', _, 1, 0, 0] => (AMQP_0_9_1, Ending::Amqp1),
        [b'A', b'M', b'Q', b'P', 0, 0, 9..=255, _] => (AMQP_0_9_1, Ending::OtherProtocol),
        [0x16, 0x03, _, _, _, 0x01, ..] => (AMQP_1_0, Ending::Tls),
        _ if HTTP_METHODS.iter().any(|it| header.starts_with(it)) => (AMQP_1_0, Ending::Http),
        _ => (AMQP_1_0, Ending::OtherProtocol),
    };
    output.push_encoded(|out| out.bytes(answer));
    Err(ending)
}

/// Clients choose their features by `product` and `version`, so those are RabbitMQ's.
fn start(settings: &Settings, output: &mut Output) {
    let capabilities = CAPABILITIES.map(|name| (name.into(), Value::Bool(true)));
    let properties = Table::from([
        ("capabilities".into(), Value::Table(capabilities.into())),
        ("cluster_name".into(), "hopscope".into()),
        ("copyright".into(), "The authors of Hopscope".into()),
        ("information".into(), "Hopscope, a simulator of RabbitMQ for learning and tests".into()),
        ("platform".into(), concat!("Hopscope ", env!("CARGO_PKG_VERSION")).into()),
        ("product".into(), "RabbitMQ".into()),
        ("version".into(), settings.version.rules().release.into()),
    ]);
    output.push_encoded(|out| {
        out.method(0, START, |out| {
            let (mechanisms, locales) = (b"PLAIN AMQPLAIN ANONYMOUS", b"en_US");
            out.u8(0).u8(9).table(&properties).long_bytes(mechanisms).long_bytes(locales)
        })
    });
}

/// Reads the credentials in `connection.start-ok`.
pub fn read_login(mechanism: &Name, response: &[u8]) -> AmqpResult<Request> {
    let login = |user: &[u8], password: &[u8]| Request::Authenticate {
        user: String::from_utf8_lossy(user).into(),
        password: password.to_vec(),
    };
    // RabbitMQ's texts quote the response. These do not, as it may hold a password.
    let invalid = |reason| ReplyCode::SyntaxError.because(reason);
    match &**mechanism {
        "PLAIN" => match response.split(|&byte| byte == 0).collect::<Vec<_>>()[..] {
            [[], user, password] => Ok(login(user, password)),
            _ => Err(invalid("response invalid")),
        },
        "AMQPLAIN" => {
            let fields = table::read_entries(response).unwrap_or_default();
            let field = |name: &str| fields.get(name).and_then(Value::as_bytes);
            let (user, password) = (field("LOGIN").zip(field("PASSWORD")))
                .ok_or_else(|| invalid("AMQPLAIN auth info is missing LOGIN or PASSWORD field"))?;
            Ok(login(user, password))
        }
        "ANONYMOUS" => Ok(login(GUEST.as_bytes(), GUEST.as_bytes())),
        _ => Err(ReplyCode::CommandInvalid
            .because(format!("unknown authentication mechanism '{mechanism}'"))),
    }
}

pub fn propose_tuning(settings: &Settings, output: &mut Output) {
    let &Settings { channel_max, frame_max, heartbeat, .. } = settings;
    output.push_encoded(|out| {
        out.method(0, TUNE, |out| out.u16(channel_max).u32(frame_max).u16(heartbeat))
    });
}

/// Checks the client's answer to `connection.tune`.
pub fn check_tuning(channel_max: u16, frame_max: u32, settings: &Settings) -> AmqpResult {
    check_limit("frame_max", frame_max, FRAME_MIN, settings.frame_max)?;
    check_limit("channel_max", channel_max.into(), 1, settings.channel_max.into())
}

/// Zero stands for no limit, on either side.
fn check_limit(name: &str, asked: u32, least: u32, most: u32) -> AmqpResult {
    let problem = if asked != 0 && asked < least {
        format!("lower than the minimum allowed value ({least})")
    } else if most != 0 && (asked == 0 || asked > most) {
        format!("higher than the maximum allowed value ({most})")
    } else {
        return Ok(());
    };
    let note = if name == "channel_max" && asked == 0 { " (no limit)" } else { "" };
    let reason = format!("negotiated {name} = {asked}{note} is {problem}");
    Err(ReplyCode::NotAllowed.because(reason).in_method(TUNE))
}
