//! A run into a link's recording, and back.

use super::side::is_same_system;
use super::{Destination, Workbench};
use crate::editor::Editor;
use hopscope_engine::link::{Link, LinkError, Moment, Recording};
use hopscope_engine::scenario::{Pace, Scenario};

use hopscope_engine::slices::{Meter, at_once};
use hopscope_engine::timeline::{Input, Timeline};

impl Workbench {
    /// The fragment of a link to the active side's drawing, its run so far and this moment.
    pub fn link(&self) -> Result<String, LinkError> {
        Link::Run(self.recording().into()).fragment()
    }

    pub fn recording(&self) -> Recording {
        let (player, now) = (self.player(), self.player().now());
        let (start, journal) = player.timeline().journal();
        let has_edits = journal.iter().any(|entry| matches!(entry.input, Input::Edit(_)));
        let earlier = player.events_before_now();
        let moment = Moment { time: now.elapsed(), events: player.shown().saturating_sub(earlier) };
        let moment = self.playback.can_go_back().then_some(moment);
        let needs_hops =
            player.has_hops_to_show() || !journal.is_empty() || self.playback.pace() == Pace::Flow;
        Recording {
            drawing: self.editor().scenario().clone(),
            start: (has_edits || self.side().is_before_edit(player)).then(|| start.clone()),
            journal: journal.to_vec(),
            moment,
            hops: (moment.is_some() && needs_hops).then(|| player.hops()),
        }
    }

    /// On its way to the recording's moment or, if it has none, playing from the start.
    pub fn replay(recording: Recording) -> Workbench {
        at_once(async |meter| Workbench::replaying(recording, meter).await)
    }

    pub async fn replaying(recording: Recording, meter: &Meter) -> Workbench {
        let Recording { drawing, start, mut journal, moment, hops } = recording;
        let editor = Editor::opening(Scenario::clone(&drawing), &meter.part(0.0, 0.6)).await;
        meter.reach(0.6).await;
        // The run knows that it has caught up with the drawing by the scenario's identity.
        let running = editor.scenario().clone();
        let last_edit = journal.iter_mut().rev().find_map(|entry| match &mut entry.input {
            Input::Edit(scenario) => Some(scenario),
            _ => None,
        });
        if let Some(edit) = last_edit.filter(|edit| is_same_system(edit, &drawing)) {
            *edit = running.clone();
        }
        let timeline = Timeline::new(start.unwrap_or(running), 1).with_journal(journal);
        meter.reach(0.8).await;
        let mut bench = Workbench::playing(editor, timeline);
        if let Some(moment) = moment {
            bench.playback.awaited_hops = hops;
            bench.set_out_for(Destination::Moment(moment));
        }
        bench
    }
}
