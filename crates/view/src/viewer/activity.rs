//! Where in the diagram something is happening, for a camera that cannot show all of it.

use super::Viewer;
use crate::scene::geometry::{Rect, point};
use crate::scene::motion::Path;

/// The room around a moving chip, for its label and for what lies ahead of it.
const AROUND_CHIP: f64 = 56.0;
/// With more hops at once, no place stands out.
const MOST_HOPS: usize = 8;

impl Viewer {
    /// The parts of a run's diagram that its hops or its caption are about, the most important last.
    pub fn active_parts(&self, run: usize) -> Vec<Rect> {
        let (player, diagram) = (&self.playback.players[run], self.diagram(run));
        let mut hops: Vec<_> = player.movements().take(MOST_HOPS + 1).collect();
        if hops.len() > MOST_HOPS {
            hops.clear();
        }
        let (mut parts, mut chips) = (Vec::new(), Vec::new());
        for (movement, share) in hops.into_iter().rev() {
            let (from, to, kind) = match &movement.path {
                Path::Along(from, to, kind) => (from, to, *kind),
                Path::Back(from, to) => (from, to, None),
                Path::Enter(at) | Path::Leave(at) | Path::Fall(at, _) | Path::Fade(at) => {
                    (at, at, None)
                }
            };
            let (Some(from), Some(to)) = (diagram.nodes.get(from), diagram.nodes.get(to)) else {
                continue;
            };
            parts.extend([from.footprint(), to.footprint()]);
            let at = match movement.path {
                Path::Along(..) => diagram.hop_curve(from, to, kind, false).0.at(share),
                Path::Back(..) => diagram.hop_curve(from, to, kind, true).0.at(share),
                Path::Fall(..) => from.centre + point(0.0, AROUND_CHIP),
                _ => from.centre,
            };
            chips.push(Rect::spanning(at, at).grown(AROUND_CHIP));
        }
        parts.extend(chips);
        let caption = self.story_caption().map(|it| it.caption()).or(self.caption());
        if let Some(caption) = caption.filter(|_| !self.is_moving()) {
            let highlighted = diagram.nodes.values().filter(|it| caption.highlights(&it.id));
            parts.extend(highlighted.map(|node| node.footprint()));
        }
        parts
    }
}
