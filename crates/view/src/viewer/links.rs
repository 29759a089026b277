//! Records a run for a link, and replays such a recording.

use hopscope_engine::link::{InstantCounts, Link, LinkError, Moment, Recording};
use hopscope_engine::scenario::secrets::Withheld;
use hopscope_engine::scenario::{Pace, Scenario};
use hopscope_engine::timeline::{Counting, Input};

use super::{Drawing, PlayState, Viewer, ViewerSetup};
use crate::scene::sprites::may_show_body;

/// What becomes of the bodies of external clients' messages when a run is shared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Bodies {
    #[default]
    LeftOut,
    Kept,
}

impl Viewer {
    /// Seeks to the recording's moment or, if it has none, plays from the start.
    pub fn replay(recording: Recording) -> Viewer {
        let drawing = Drawing::new(Scenario::clone(&recording.drawing));
        ViewerSetup::replay(recording, drawing, None).start()
    }

    /// The URL fragment of a link to the active run at this moment.
    pub fn link(&self) -> Result<String, LinkError> {
        self.recording().fragment()
    }

    /// The active run's drawing, its journal and the present moment.
    pub fn recording(&self) -> Recording {
        let (player, now) = (self.player(), self.player().now());
        let (start, journal) = player.timeline().journal();
        let has_edits = journal.iter().any(|entry| matches!(entry.input, Input::Edit(_)));
        let earlier = player.events_before_now();
        let counting = Counting::WithoutWire;
        let counts = InstantCounts::new(player.timeline(), counting, now, earlier);
        let shown = player.shown().saturating_sub(earlier);
        let (events, wire) = (counts.to_link(shown), Some(counts.wire_at_end(shown)));
        let moment = Moment { time: now.elapsed(), events, counting, wire };
        let moment = self.playback.can_go_back().then_some(moment);
        let needs_hops =
            player.has_hops_to_show() || !journal.is_empty() || self.playback.pace() == Pace::Flow;
        let mut recording = Recording {
            drawing: self.drawing().scenario.clone(),
            start: (has_edits || self.is_before_edit()).then(|| start.clone()),
            journal: journal.to_vec(),
            moment,
            hops: (moment.is_some() && needs_hops).then(|| counts.hops_to_link(&player.hops())),
            places: self.external_places(),
        };
        if cfg!(feature = "external-clients") {
            recording.forget_earlier_sources();
        }
        recording
    }

    /// Replays a recording with a link's stand-ins in place of its private values.
    pub fn replay_shared(recording: &Recording) -> Viewer {
        let Ok(Link::Run(recording)) = serde_json::from_str(&recording.shared_json().0) else {
            unreachable!("it was written from a run")
        };
        Viewer::replay(*recording)
    }

    /// A viewer at the same moment, as a link would show it. Returns `None` if the diagram would look
    /// the same: of the private values, it shows only headers, names that hold passwords, and a few
    /// bodies. Returns `None` too if the run cannot be replayed from its start.
    pub fn as_shared(&self) -> Option<Viewer> {
        self.as_shared_with(Bodies::LeftOut)
    }

    pub(crate) fn as_shared_with(&self, bodies: Bodies) -> Option<Viewer> {
        if !self.player().timeline().has_start() {
            return None;
        }
        let whole = self.recording();
        let bare = whole.without_bodies();
        let Withheld { headers, has_passwords, .. } = bare.shared_json().1;
        let hides_body = bodies == Bodies::LeftOut && self.may_show_body() && bare != whole;
        if headers.is_empty() && !has_passwords && !hides_body {
            return None;
        }
        let mut viewer = Viewer::replay_shared(if bodies == Bodies::Kept { &whole } else { &bare });
        while matches!(viewer.play_state, PlayState::Seeking(_)) {
            viewer.advance(0.0);
        }
        viewer.set_drawing(0, viewer.drawing().with_scope(self.drawing().scope.clone()));
        Some(viewer)
    }

    /// True if the active run's picture may show a part of some message's body at this moment.
    pub fn may_show_body(&self) -> bool {
        may_show_body(self.player())
    }
}
