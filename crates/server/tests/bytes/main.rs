//! Unusual and malformed bytes, against what real brokers answered to them.
//! `tests/conformance/tools/record_bytes.py` makes the recordings.

mod socket;

use hopscope_broker::Version;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde::Deserialize;

use socket::{Socket, check_any_bytes};

/// 4.3 crashes on a `basic.cancel-ok` for a consumer that it has forgotten. Hopscope ignores it.
const KNOWN_DIFFERENCE: &str = "4.3, the broker's basic.cancel, and an answer to it: step 6";

#[derive(Deserialize)]
struct Conversation {
    name: String,
    steps: Vec<Step>,
    /// True if the socket was closed after the last step.
    ends: bool,
}

#[derive(Deserialize)]
struct Step {
    send: String,
    see: String,
}

fn recorded(version: Version) -> Vec<Conversation> {
    let path = format!("../../tests/conformance/bytes/{version}.json");
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Reads hexadecimal, in which `00*99` stands for a run of one byte.
fn bytes_of(text: &str) -> Vec<u8> {
    let part = |part: &str| {
        let (digits, count) = part.split_once('*').unwrap_or((part, "1"));
        let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
        (0..digits.len()).step_by(2).map(byte).collect::<Vec<_>>().repeat(count.parse().unwrap())
    };
    text.split_whitespace().map(part).collect::<Vec<_>>().concat()
}

fn difference(conversation: &Conversation, version: Version) -> Option<String> {
    let mut socket = Socket::new(version);
    for (number, Step { send, see }) in conversation.steps.iter().enumerate() {
        let answer = socket.send(&bytes_of(send));
        let is_same = match see.as_str() {
            "connection.start" => answer.get(7..11) == Some(&[0, 10, 0, 10]),
            _ => answer == bytes_of(see),
        };
        if !is_same {
            let (real, ours) = (bytes_of(see), answer.escape_ascii());
            return Some(format!("step {number}\n real: {}\n ours: {ours}", real.escape_ascii()));
        }
    }
    (socket.has_ended() != conversation.ends).then(|| format!("ends: {}", conversation.ends))
}

#[test]
fn the_server_answers_each_conversation_as_rabbitmq_did() {
    let mut differences = Vec::new();
    for version in Version::ALL {
        let conversations = recorded(version);
        assert!(conversations.len() > 80);
        differences.extend(conversations.iter().filter_map(|it| {
            Some(format!("{version}, {}: {}", it.name, difference(it, version)?))
        }));
    }
    let is_only_known = matches!(&differences[..], [only] if only.starts_with(KNOWN_DIFFERENCE));
    assert!(is_only_known, "{}", differences.join("\n"));
}

#[test]
fn damaged_conversations_do_the_server_no_harm() {
    let all_sent = |it: &Conversation| it.steps.iter().flat_map(|it| bytes_of(&it.send)).collect();
    let is_short = |it: &&Conversation| it.steps.iter().all(|it| !it.send.contains('*'));
    let sources: Vec<Vec<u8>> =
        recorded(Version::NEWEST).iter().filter(is_short).map(all_sent).collect();
    let mut random = Pcg64::seed_from_u64(1);
    for source in sources.iter().cycle().take(2000) {
        let mut bytes = source.clone();
        for _ in 0..random.random_range(1..4) {
            // The later of two places, so that most runs get past the handshake.
            let at = random.random_range(0..bytes.len()).max(random.random_range(0..bytes.len()));
            match random.random_range(0..4) {
                0 => bytes[at] = random.random(),
                1 => bytes[at] ^= 1 << random.random_range(0..8),
                2 => bytes.extend_from_within(at..),
                _ => _ = bytes.remove(at),
            }
        }
        check_any_bytes(&bytes);
    }
}
