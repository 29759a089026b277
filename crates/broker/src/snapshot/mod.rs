//! A run's state as bytes and back, exactly, also between platforms.
//!
//! The bytes name no field and have no version, so only the same build can read them, and they are
//! never stored. Whoever takes them from outside must check that first, as a [`Reader`] panics at
//! bytes that its own code did not write.
//!
//! This is not serde, for two reasons. A type has only one `Serialize`, and many here need theirs
//! for files, which leave things out. And serde copies the content of an `Rc` for each of its
//! owners, whereas a message in many queues must stay one message.

mod standard_types;

use std::any::Any;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// Implement it with `#[derive(Snapshot)]`, so that a new field cannot be forgotten.
pub trait Snapshot: Sized {
    fn write_to(&self, to: &mut Writer);

    fn read_from(from: &mut Reader) -> Self;
}

/// Collects the bytes of a snapshot, up to a limit.
pub struct Writer {
    /// `None` once the limit is passed.
    bytes: Option<Vec<u8>>,
    limit: usize,
    /// The address of each shared value that has been written. Its position is its number.
    shared: IndexSet<usize, FxBuildHasher>,
}

impl Writer {
    pub fn with_limit(limit: usize) -> Writer {
        Writer { bytes: Some(Vec::new()), limit, shared: IndexSet::default() }
    }

    /// Returns `None` if more was written than the limit allows.
    pub fn finish(self) -> Option<Vec<u8>> {
        self.bytes
    }

    pub fn write(&mut self, value: &impl Snapshot) {
        value.write_to(self);
    }

    /// Writes seven bits in each byte, the lowest first. The eighth bit says that more follow.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.append(&[number as u8 | 0x80]);
            number >>= 7;
        }
        self.append(&[number as u8]);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.write(&bytes.len());
        self.append(bytes);
    }

    fn append(&mut self, more: &[u8]) {
        match &mut self.bytes {
            Some(bytes) if bytes.len() + more.len() <= self.limit => bytes.extend_from_slice(more),
            _ => self.bytes = None,
        }
    }

    /// Writes items for [`Reader::items`].
    pub fn items<'a, T: Snapshot + 'a>(&mut self, len: usize, items: impl Iterator<Item = &'a T>) {
        self.write(&len);
        items.for_each(|item| self.write(item));
    }

    /// Writes a map's entries, which [`Reader::items`] reads as pairs.
    pub fn entries<'a, K: Snapshot + 'a, V: Snapshot + 'a>(
        &mut self,
        len: usize,
        entries: impl Iterator<Item = (&'a K, &'a V)>,
    ) {
        self.write(&len);
        for (key, value) in entries {
            self.write(key);
            self.write(value);
        }
    }

    /// Writes the content of an `Rc` the first time, and only its number after that.
    fn shared<T: ?Sized>(&mut self, value: &Rc<T>, write_content: impl FnOnce(&mut Writer)) {
        let address = Rc::as_ptr(value).addr();
        let number = self.number_of(address);
        self.write(&number);
        if number.is_none() {
            write_content(self);
            self.shared.insert(address);
        }
    }

    /// The number of the shared value at this address, if it has been written.
    pub(crate) fn number_of(&self, address: usize) -> Option<usize> {
        self.shared.get_index_of(&address)
    }
}

/// Reads values in the order in which a [`Writer`] wrote them.
pub struct Reader<'a> {
    rest: &'a [u8],
    /// Each `Rc` that has been read, with the address of its content.
    shared: Vec<(Box<dyn Any>, usize)>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Reader<'a> {
        Reader { rest: bytes, shared: Vec::new() }
    }

    pub fn read<T: Snapshot>(&mut self) -> T {
        T::read_from(self)
    }

    #[inline(never)]
    pub fn number(&mut self) -> u64 {
        let last = self.rest.iter().position(|&byte| byte < 0x80).unwrap_or_else(|| malformed());
        let bytes = self.take(last + 1).iter().rev();
        bytes.fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f))
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let len = self.read();
        self.take(len)
    }

    pub fn text(&mut self) -> &'a str {
        str::from_utf8(self.bytes()).unwrap_or_else(|_| malformed())
    }

    fn take(&mut self, len: usize) -> &'a [u8] {
        self.rest.split_off(..len).unwrap_or_else(|| malformed())
    }

    /// Reads the items or entries of a collection, and adds them to an empty one.
    pub fn items<T: Snapshot, C: Default, R>(&mut self, add: impl Fn(&mut C, T) -> R) -> C {
        let mut collection = C::default();
        for _ in 0..self.number() {
            add(&mut collection, self.read());
        }
        collection
    }

    fn shared<T: ?Sized + 'static>(&mut self, read_content: fn(&mut Self) -> Rc<T>) -> Rc<T> {
        if let Some(number) = self.read::<Option<usize>>() {
            return self.shared[number].0.downcast_ref().cloned().unwrap_or_else(|| malformed());
        }
        let value = read_content(self);
        self.shared.push((Box::new(value.clone()), Rc::as_ptr(&value).addr()));
        value
    }

    /// The address that the shared value with this number has now.
    pub(crate) fn address_of(&self, number: usize) -> usize {
        self.shared[number].1
    }
}

/// Panics, because the bytes do not fit the type that is being read.
#[cold]
pub fn malformed() -> ! {
    panic!("the snapshot was written by other code")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes_of(value: &impl Snapshot, limit: usize) -> Option<Vec<u8>> {
        let mut writer = Writer::with_limit(limit);
        writer.write(value);
        writer.finish()
    }

    fn restored<T: Snapshot>(value: &T) -> T {
        Reader::new(&bytes_of(value, usize::MAX).unwrap()).read()
    }

    #[test]
    fn numbers_keep_their_extremes() {
        let unsigned = vec![0, 127, 128, u64::MAX];
        assert_eq!(restored(&unsigned), unsigned);
        let others = (vec![i64::MIN, -1, i64::MAX], u128::MAX - 1, -128i8);
        assert_eq!(restored(&others), others);
        assert!(restored(&f64::NAN).is_nan());
    }

    #[test]
    fn what_was_shared_is_written_once_and_stays_shared() {
        let text: Rc<str> = "x".repeat(1000).into();
        let texts = vec![text.clone(), Rc::from(&*text), text];
        assert!(bytes_of(&texts, 2100).is_some());
        assert_eq!(bytes_of(&texts, 2000), None);
        let read = restored(&texts);
        assert_eq!(read, texts);
        assert!(Rc::ptr_eq(&read[0], &read[2]) && !Rc::ptr_eq(&read[0], &read[1]));
    }
}
