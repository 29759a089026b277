//! Draws thousands of moving messages as a sample of dots, with the exact count for each path.

use super::Colour;
use super::painter::Painter;
use crate::scene::geometry::point;
use crate::scene::motion::Path;
use hopscope_broker::collections::OrderedMap;

/// About this many dots are drawn at most.
const SAMPLED: usize = 400;

impl Painter<'_> {
    pub(super) fn crowd(&mut self, count: usize) {
        // A power of two, so that a dot stays in the sample as the crowd grows and shrinks.
        let stride = (count / SAMPLED).next_power_of_two() as u64;
        let mut counts = OrderedMap::<&Path, usize>::new();
        for (movement, share) in self.player.movements() {
            let on_path = counts.entry(&movement.path).or_default();
            *on_path += 1;
            if *on_path == 1
                || movement
                    .message
                    .as_ref()
                    .is_some_and(|it| hashed(it.number).is_multiple_of(stride))
            {
                self.movement(movement, share, count);
            }
        }
        for (path, count) in counts.into_iter().take(SAMPLED) {
            let (text, colour, drop) = match path {
                Path::Along(..) => (format!("{count} ›"), Colour::Soft, 8.0),
                Path::Back(..) => (format!("‹ {count}"), Colour::Soft, 44.0),
                Path::Fall(_, why) => (
                    format!("{count} · {}", self.words.say(&format!("fall-{why}"))),
                    Colour::Bad,
                    70.0,
                ),
                _ => continue,
            };
            if let Some((at, _)) = self.position(path, 0.5) {
                self.label(at + point(0.0, drop), text, colour, 1.0);
            }
        }
    }
}

/// Hashes a message's number. Consumers take turns, so a sample of every eighth number could hold
/// only one consumer's messages.
fn hashed(number: u64) -> u64 {
    number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40
}
