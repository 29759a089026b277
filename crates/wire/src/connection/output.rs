//! What waits to be sent. Frames are encoded as late as possible, as until then they share their
//! bodies with the broker.

use std::collections::VecDeque;

use hopscope_broker::Frame;

use crate::codec::Writer;

#[derive(Default)]
pub struct Output(VecDeque<Outgoing>);

enum Outgoing {
    Frame(u16, Frame),
    /// What the broker has no [`Frame`] for.
    Encoded(Vec<u8>),
}

impl Output {
    pub fn push(&mut self, channel: u16, frame: Frame) {
        self.0.push_back(Outgoing::Frame(channel, frame));
    }

    /// Makes the last frame confirm all publishes up to `tag`, as RabbitMQ does in a burst. False if
    /// that frame is not an ack on this channel.
    pub fn extend_last_ack(&mut self, channel: u16, tag: u64) -> bool {
        match self.0.back_mut() {
            Some(Outgoing::Frame(on, ack @ Frame::Ack { .. })) if *on == channel => {
                *ack = Frame::Ack { delivery_tag: tag, multiple: true };
                true
            }
            _ => false,
        }
    }

    pub fn push_encoded(
        &mut self,
        write: impl for<'w, 'a> FnOnce(&'w mut Writer<'a>) -> &'w mut Writer<'a>,
    ) {
        let mut bytes = Vec::new();
        write(&mut Writer(&mut bytes));
        self.0.push_back(Outgoing::Encoded(bytes));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn write(&mut self, out: &mut Vec<u8>, enough: usize, frame_max: u32) {
        while out.len() < enough {
            match self.0.pop_front() {
                Some(Outgoing::Frame(channel, frame)) => {
                    Writer(out).broker_frame(channel, &frame, frame_max);
                }
                Some(Outgoing::Encoded(bytes)) => out.extend(bytes),
                None => break,
            }
        }
    }
}
