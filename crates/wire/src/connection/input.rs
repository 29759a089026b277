//! The bytes that have been received and not yet read.

/// An empty buffer that has grown beyond this gives its memory back.
const KEPT_CAPACITY: usize = 1024 * 1024;

#[derive(Default)]
pub struct Input {
    bytes: Vec<u8>,
    /// How many of the bytes have been read.
    start: usize,
}

impl Input {
    pub fn push(&mut self, bytes: &[u8]) {
        // Moving no more bytes than have been read keeps the whole cost linear.
        if self.start >= self.unread().len() {
            self.bytes.drain(..self.start);
            self.start = 0;
        }
        self.bytes.extend_from_slice(bytes);
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    pub fn advance(&mut self, count: usize) {
        self.start += count;
        if self.start == self.bytes.len() && self.bytes.capacity() > KEPT_CAPACITY {
            *self = Input::default();
        }
    }
}
