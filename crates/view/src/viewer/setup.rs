//! Starting a [`Viewer`], from a drawing or from a link's recording.

use hopscope_engine::link::{Hops, Moment, Recording};
use hopscope_engine::scenario::{NodeId, Position, Scenario};
use hopscope_engine::timeline::{Input, NewObserver, RunPosition, Timeline};

use super::{Drawing, MessageDraft, PlayState, Run, SeekTarget, Viewer};
use crate::scene::Playback;
use crate::scene::geometry::Direction;

/// A run that is ready to start. Making it and starting it are separate calls, as each takes a
/// while in a large system and a page wants to paint between them.
pub struct ViewerSetup {
    drawing: Drawing,
    timeline: Timeline,
    new_observer: Option<NewObserver>,
    moment: Option<Moment>,
    hops: Option<Hops>,
    places: Vec<(NodeId, Position)>,
}

impl ViewerSetup {
    /// Sets up a run from zero. Each of the viewer's timelines gets an observer from `new_observer`.
    pub fn new(drawing: Drawing, new_observer: Option<NewObserver>) -> ViewerSetup {
        ViewerSetup::replay(Recording::of(drawing.scenario.clone()), drawing, new_observer)
    }

    /// Sets up a recorded run. `drawing` must be made from the recording's own drawing.
    pub fn replay(
        recording: Recording,
        drawing: Drawing,
        new_observer: Option<NewObserver>,
    ) -> ViewerSetup {
        let Recording { drawing: recorded, start, mut journal, moment, hops, places } = recording;
        // A run has caught up with its drawing when both hold the same `Rc`.
        let last_edit = journal.iter_mut().rev().find_map(|entry| match &mut entry.input {
            Input::Edit(scenario) => Some(scenario),
            _ => None,
        });
        let is_latest = |edit: &Scenario| {
            Scenario { programs: recorded.programs.clone(), ..edit.clone() }
                .is_same_system(&recorded)
        };
        if let Some(edit) = last_edit.filter(|edit| is_latest(edit)) {
            *edit = drawing.scenario.clone();
        }
        let timeline = Timeline::new(start.unwrap_or_else(|| drawing.scenario.clone()), 1)
            .with_journal(journal)
            .with_observer(new_observer);
        ViewerSetup { drawing, timeline, new_observer, moment, hops, places }
    }

    /// Sets up a run that goes on elsewhere, and whose entries come through
    /// [`Viewer::take_entries`]. The timeline must not have begun, and `drawing` must be made from its scenario.
    pub fn follow(
        timeline: Timeline,
        drawing: Drawing,
        new_observer: Option<NewObserver>,
    ) -> ViewerSetup {
        let mut timeline = timeline.with_observer(new_observer);
        timeline.follow(Vec::new(), RunPosition::default());
        ViewerSetup {
            drawing,
            timeline,
            new_observer,
            moment: None,
            hops: None,
            places: Vec::new(),
        }
    }

    /// Seeks to the recording's moment if it has one. Otherwise it plays from the start, unless the
    /// first caption waits.
    pub fn start(self) -> Viewer {
        let ViewerSetup { drawing, timeline, new_observer, moment, hops, places } = self;
        // Programs can be run again, so a restart forgets what they did.
        let journal = if drawing.scenario.programs.is_empty() { timeline.journal().1 } else { &[] };
        let external = journal.iter().filter(|entry| entry.input.is_external());
        let mut viewer = Viewer {
            external_inputs: external.cloned().collect(),
            playback: Playback::new(timeline, &drawing.scenario),
            draft: MessageDraft::new(&drawing.scenario),
            runs: vec![Run::new(drawing)],
            active: 0,
            play_state: PlayState::Playing,
            restarts: 0,
            new_observer,
            story: None,
        };
        for (node, position) in places {
            viewer.move_external(node, Direction::Right, position);
        }
        if let Some(moment) = moment {
            viewer.playback.awaited_hops = hops;
            viewer.start_seeking(SeekTarget::Moment(moment));
        } else if viewer.has_waiting_caption() {
            viewer.pause();
        }
        viewer
    }
}
