//! Draws a stream as a log: its messages with their offsets, and a bookmark for each reader.

use super::painter::Painter;
use super::{CHIP, Chip, Colour, SMALL_CHIP, Sprite};
use crate::scene::Node;
use hopscope_broker::Rank;
use hopscope_engine::display::{DisplayState, QueueState};
use hopscope_engine::scenario::NodeId;

/// A greater offset is too wide for its place.
const LARGEST_SHOWN: u64 = 999;

impl Painter<'_> {
    /// The slots show the newest messages and the place of the next. If a reader is further
    /// behind, they show where that one is. A slot at either end counts the others.
    pub(super) fn stream(&mut self, node: &Node, stream: &QueueState) {
        let (log, last_slot) = (&stream.ready, node.slots() - 1);
        let readers = readers(self.player.display(), &node.id, stream);
        let slowest = readers.iter().map(|(_, next)| *next).min().unwrap_or(log.len());
        // The index in the log of the message in slot 0.
        let first = log.len().saturating_sub(last_slot).min(slowest.saturating_sub(last_slot / 2));
        for slot in 0..=last_slot {
            let (index, at) = (first + slot, node.slot(slot));
            let hidden = match slot {
                0 if first > 0 => first + 1,
                _ if slot == last_slot && log.len() > index + 1 => log.len() - index,
                _ => 0,
            };
            let copy = log.nth(index).filter(|_| hidden == 0).map(|(copy, _)| copy);
            match copy {
                Some(copy) => self.copy(copy, at, CHIP, 1, false),
                None if hidden > 0 => self.hidden_count(at, hidden),
                None => {}
            }
            let is_here = |(_, next): &&(&NodeId, usize)| (next - first).min(last_slot) == slot;
            let (mut here, at) = (readers.iter().filter(is_here), node.offset_place(slot));
            if let Some((reader, _)) = here.next() {
                let text = match here.count() {
                    0 => initials(reader.name()),
                    others => format!("{}×", (others + 1).min(9)),
                };
                self.sprites.push(Sprite::Chip(Chip::plain(at, SMALL_CHIP, text, Colour::Text)));
            } else if let Some(offset) =
                copy.and_then(|it| it.offset()).filter(|it| *it <= LARGEST_SHOWN)
            {
                let text = offset.to_string();
                self.sprites.push(Sprite::Text { at, text, colour: Colour::Soft, opacity: 1.0 });
            }
        }
    }
}

/// Each reader of the stream, with how many of its messages lie before the reader's bookmark.
fn readers<'a>(
    display: &'a DisplayState,
    node: &NodeId,
    stream: &QueueState,
) -> Vec<(&'a NodeId, usize)> {
    let bookmarks = display.clients.iter().filter_map(|(id, client)| {
        let (address, offset) = client.bookmark.as_ref()?;
        let is_here = matches!(node, NodeId::Queue(own) if *own == **address);
        is_here.then(|| (id, stream.ready.count_below(&(Rank::at_offset(*offset), 0))))
    });
    bookmarks.collect()
}

/// A name's first letter, and the digit that it ends in: `w2` for `worker-2`.
fn initials(name: &str) -> String {
    let mut characters = name.chars();
    let first = characters.next();
    first.into_iter().chain(characters.next_back().filter(char::is_ascii_digit)).collect()
}
