//! Tells an example's story along its run. The run knows nothing of it: each caption belongs to a
//! count of events, so the caption in view follows from how far the run has been shown.

use std::rc::Rc;

use hopscope_broker::time::Time;
use hopscope_engine::scenario::{Caption, Scenario};
use hopscope_engine::sim::ExpectationTracker;
use hopscope_engine::story::Story;
use hopscope_engine::timeline::Timeline;

use super::{PlayState, Viewer};
use crate::explain::{Words, backticks_as_names};
use crate::scene::{LONGEST_WAIT, TEACHING_HOP};

/// The speed at which a caption is read.
pub(crate) const CHARACTERS_PER_SECOND: usize = 18;
/// Next speeds the run up, so that it reaches the caption in about this many real seconds at most.
const LONGEST_APPROACH: f64 = 4.0;

/// The story's caption that is in view.
pub struct StoryCaption<'a> {
    /// Counts from 0.
    pub index: usize,
    story: &'a Story,
}

impl<'a> StoryCaption<'a> {
    pub fn is_last(&self) -> bool {
        self.index + 1 == self.story.captions.len()
    }

    /// The sentence in the reader's language, with its names marked.
    pub fn text(&self, words: &Words) -> String {
        let (id, attribute) = self.story.message_for(self.index);
        let translated = words.find(&id, Some(&attribute));
        backticks_as_names(translated.as_deref().unwrap_or(&self.caption().text))
    }

    /// Such as "2 of 5".
    pub fn position(&self, words: &Words) -> String {
        let (number, count) = (self.index + 1, self.story.captions.len());
        words.with("story-position", [("number", number.into()), ("count", count.into())])
    }

    pub(crate) fn caption(&self) -> &'a Caption {
        &self.story.captions[self.index]
    }
}

/// A story with the place of each caption in the run.
pub(super) struct ActiveStory {
    story: Story,
    cues: Vec<Cue>,
    /// The caption that Next is playing the run to. It counts only while the run plays.
    approaching: Option<usize>,
    /// The real seconds for which a playing run still stands, so that its caption can be read.
    reading_left: f64,
}

/// The point of the run at which a caption comes.
#[derive(Clone, Copy, Default)]
struct Cue {
    events: u64,
    time: Time,
    /// About how many real seconds the run takes to play to here.
    seconds: f64,
}

/// Runs the scenario until each caption has come. One that never comes keeps the cue at the start.
fn find_cues(captions: &[Caption], scenario: &Rc<Scenario>) -> Vec<Cue> {
    let mut triggers = ExpectationTracker::new(captions.iter().filter_map(|it| it.on.clone()));
    let triggered: Vec<_> = (0..captions.len()).filter(|&at| captions[at].on.is_some()).collect();
    let mut timeline = Timeline::new(scenario.clone(), 1);
    let (mut playhead, speed) = (timeline.playhead_before(0).0, scenario.speed.unwrap_or(1.0));
    let (mut cues, mut here) = (vec![Cue::default(); captions.len()], Cue::default());
    let mut has_more = true;
    while has_more {
        for next in timeline.advance(&mut playhead, 0) {
            let idle = (next.event.at - here.time).as_seconds_f64() / speed;
            let hop = if next.is_hop { TEACHING_HOP / speed } else { 0.0 };
            let seconds = here.seconds + idle.min(LONGEST_WAIT) + hop;
            here = Cue { events: next.serial + 1, time: next.event.at, seconds };
            for trigger in triggers.observe(&next.event) {
                cues[triggered[trigger]] = here;
            }
            for (cue, caption) in cues.iter_mut().zip(captions) {
                if caption.at.is_some_and(|at| here.time.elapsed() <= at) {
                    *cue = here;
                }
            }
        }
        let is_awaited = |(cue, caption): (&Cue, &Caption)| match caption.time() {
            Some(at) => here.time.elapsed() <= at,
            None => cue.events == 0,
        };
        has_more =
            timeline.next_due(&playhead).is_some() && cues.iter().zip(captions).any(is_awaited);
    }
    cues
}

impl ActiveStory {
    /// The index of the last caption that has come once this many events have landed.
    fn reached(&self, landed: u64) -> usize {
        self.cues.iter().skip(1).take_while(|cue| cue.events <= landed).count()
    }

    fn start_reading(&mut self, index: usize) {
        let length = self.story.captions[index].text.len();
        self.reading_left = length as f64 / CHARACTERS_PER_SECOND as f64;
    }
}

impl Viewer {
    /// Tells this story from the present moment on, or with `None` ends the story. The drawing must
    /// be the story's example. An edit ends the story, and so does a comparison.
    pub fn set_story(&mut self, story: Option<Story>) {
        self.playback.stop_after(None);
        self.story = story.map(|story| ActiveStory {
            cues: find_cues(&story.captions, self.runs[0].scenario()),
            story,
            approaching: None,
            reading_left: 0.0,
        });
    }

    /// A message or a fault from the user changes the run, so the story is silent until a restart.
    fn active_story(&self) -> Option<&ActiveStory> {
        self.story.as_ref().filter(|_| self.player().timeline().journal().1.is_empty())
    }

    /// The story's caption in view, if a story is being told.
    pub fn story_caption(&self) -> Option<StoryCaption<'_>> {
        let active = self.active_story()?;
        let approaching = active.approaching.filter(|_| self.play_state == PlayState::Playing);
        let index = approaching.unwrap_or_else(|| active.reached(self.player().landed()));
        Some(StoryCaption { index, story: &active.story })
    }

    /// Shows the next caption at once, and plays the run to its moment. If the run is still on its
    /// way to the present caption, it jumps there first.
    pub fn next_caption(&mut self) {
        let Some(index) = self.story_caption().filter(|it| !it.is_last()).map(|it| it.index) else {
            return;
        };
        if self.active_story().is_some_and(|it| it.reached(self.player().landed()) < index) {
            self.go_to_caption(index);
        }
        self.play();
        self.story.iter_mut().for_each(|active| active.approaching = Some(index + 1));
    }

    /// Pauses at the moment of the caption before the one in view.
    pub fn previous_caption(&mut self) {
        if let Some(index) = self.story_caption().and_then(|it| it.index.checked_sub(1)) {
            self.go_to_caption(index);
        }
    }

    fn go_to_caption(&mut self, index: usize) {
        let Some(cue) = self.active_story().map(|active| active.cues[index]) else { return };
        if cue.events > self.player().timeline().index().end() {
            self.seek(cue.time);
        }
        self.go_to(cue.events);
    }

    /// True while a playing run stands still at a caption of the story.
    pub(super) fn is_reading(&self) -> bool {
        self.active_story().is_some_and(|active| active.reading_left > 0.0)
    }

    /// Makes the run play on at its usual speed. After a restart, the first caption is read first.
    pub(super) fn reset_story_pace(&mut self, is_restart: bool) {
        let Some(active) = &mut self.story else { return };
        (active.approaching, active.reading_left) = (None, 0.0);
        if is_restart {
            active.start_reading(0);
        }
    }

    /// Plays no further than to the story's next caption. Returns true if the run should pause:
    /// at a breakpoint, or at the caption that Next asked for.
    pub(super) fn play_story(&mut self, seconds: f64) -> bool {
        let Some(active) = &mut self.story else { return false };
        if active.reading_left > 0.0 {
            active.reading_left -= seconds;
            return false;
        }
        let before = active.reached(self.playback.players[0].landed());
        let next = active.cues.get(before + 1).copied();
        let way = next.filter(|_| active.approaching.is_some());
        let way = way.map_or(0.0, |next| next.seconds - active.cues[before].seconds);
        self.playback.stop_after(next.map(|cue| cue.events - 1));
        let has_stopped = self.playback.play(seconds * (way / LONGEST_APPROACH).max(1.0));
        let after = active.reached(self.playback.players[0].landed());
        if after == before {
            return has_stopped;
        }
        active.start_reading(after);
        active.approaching.is_some()
    }
}
