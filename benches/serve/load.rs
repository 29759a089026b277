//! The load: one publisher and one consumer on a classic queue, with an ack for every message.
//!
//! Each delivery makes room for one more publish, so a backlog cannot grow and the broker always
//! has work.

use std::io;
use std::time::{Duration, Instant};

use crate::client::{BODY, Client, HEADER, METHOD, unexpected, write_frame};

const BODY_BYTES: [u8; 100] = [b'x'; 100];
/// How many messages are on their way at a time. It is also the consumer's prefetch.
const IN_FLIGHT: u16 = 2000;
const WARM_UP: Duration = Duration::from_secs(2);
const MEASURED: Duration = Duration::from_secs(5);

pub struct Throughput {
    pub messages_per_second: f64,
    /// The share of the time in which the generator was not waiting for deliveries.
    pub busy_share: f64,
}

struct Load {
    publisher: Client,
    consumer: Client,
    /// The frames of [`IN_FLIGHT`] messages.
    messages: Vec<u8>,
    acked: u64,
}

pub fn run(mut publisher: Client, port: u16) -> io::Result<Throughput> {
    // The queue `load` is durable, as 4.3 requires. Its messages are not.
    publisher.call(1, 50, 10, b"\0\0\x04load\x02\0\0\0\0")?;
    publisher.call(1, 50, 30, b"\0\0\x04load\0")?;
    let mut consumer = Client::connect(port)?;
    let [high, low] = IN_FLIGHT.to_be_bytes();
    consumer.call(1, 60, 10, &[0, 0, 0, 0, high, low, 0])?;
    consumer.call(1, 60, 20, b"\0\0\x04load\x01c\0\0\0\0\0")?;

    let mut message = Vec::new();
    let size = (BODY_BYTES.len() as u64).to_be_bytes();
    write_frame(&mut message, METHOD, 1, &[&[0, 60, 0, 40], b"\0\0\0\x04load\0"]);
    write_frame(&mut message, HEADER, 1, &[&[0, 60, 0, 0], &size, &[0, 0]]);
    write_frame(&mut message, BODY, 1, &[&BODY_BYTES]);
    let messages = message.repeat(IN_FLIGHT.into());
    publisher.write(&messages)?;

    let mut load = Load { publisher, consumer, messages, acked: 0 };
    load.keep_up(WARM_UP)?;
    let throughput = load.keep_up(MEASURED)?;
    load.publisher.call(0, 10, 50, b"\0\xc8\0\0\0\0\0").and(Ok(throughput))
}

impl Load {
    fn keep_up(&mut self, duration: Duration) -> io::Result<Throughput> {
        let (start, acked_before) = (Instant::now(), self.acked);
        let (mut waited, mut acks) = (Duration::ZERO, Vec::new());
        while start.elapsed() < duration {
            let wait = Instant::now();
            self.consumer.read()?;
            waited += wait.elapsed();
            acks.clear();
            let count = self.ack_deliveries(&mut acks)?;
            self.consumer.write(&acks)?;
            let message_bytes = self.messages.len() / usize::from(IN_FLIGHT);
            self.publisher.write(&self.messages[..count * message_bytes])?;
        }
        let seconds = start.elapsed().as_secs_f64();
        Ok(Throughput {
            messages_per_second: (self.acked - acked_before) as f64 / seconds,
            busy_share: 1.0 - waited.as_secs_f64() / seconds,
        })
    }

    /// Checks each delivery's tag and body, writes its ack, and returns how many there were.
    fn ack_deliveries(&mut self, acks: &mut Vec<u8>) -> io::Result<usize> {
        let mut count = 0;
        while let Some(frame) = self.consumer.next_frame() {
            let tag = (self.acked + 1).to_be_bytes();
            match frame {
                (METHOD, [0, 60, 0, 60, 1, b'c', fields @ ..]) if fields.starts_with(&tag) => {}
                (HEADER, _) => {}
                (BODY, body) if body == BODY_BYTES => {
                    write_frame(acks, METHOD, 1, &[&[0, 60, 0, 80], &tag, &[0]]);
                    self.acked += 1;
                    count += 1;
                }
                (_, payload) => return Err(unexpected(payload)),
            }
        }
        Ok(count)
    }
}
