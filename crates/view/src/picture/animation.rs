//! A run as an animated SVG, which needs no script.

use std::ops::RangeInclusive;

use super::file::FileLayout;
use super::track::{Recorder, Track};
use super::{Highlights, Picture, latest_event};
use crate::Viewer;
use crate::explain::{LimitReached, Words, plain};
use crate::scene::geometry::Rect;
use crate::viewer::CHARACTERS_PER_SECOND;
use hopscope_broker::time::Time;
use hopscope_engine::scenario::Scenario;

const FRAMES_PER_SECOND: usize = 20;
const MOST_FRAMES: usize = 60 * FRAMES_PER_SECOND;
/// The last frame stays for this long before the animation starts again.
const CLOSING_FRAMES: usize = 2 * FRAMES_PER_SECOND;
/// A busy run gets a shorter animation. The budgets are for the estimated bytes of markup, and for
/// the elements of all frames together.
/// A large diagram is allowed more, in proportion to its first frame.
const BYTES: RangeInclusive<usize> = 1_000_000..=24_000_000;
const BYTES_PER_FIRST_FRAME: usize = 6;
const ELEMENTS: RangeInclusive<usize> = 500_000..=2_000_000;
const ELEMENTS_PER_FIRST_FRAME: usize = 10 * FRAMES_PER_SECOND;
/// An animation with fewer frames than this would look like a still picture.
const FEWEST_FRAMES: usize = FRAMES_PER_SECOND / 2;

pub struct Animation {
    pub svg: String,
    /// If the animation ends before the run does, a sentence that says so. The last frame shows it too.
    pub shortfall: Option<String>,
}

hopscope_broker::error_enum! {
    /// Why there is no animation, or only one of the start of the run.
    pub enum AnimationError {
        NothingMoves = "film-nothing-moves",
        TooLarge = "film-too-large",
        CutShort { time: Time } = "film-cut-short",
        CutShortByLimit { cut: Box<AnimationError>, limit: LimitReached } = "film-cut-by-limit",
    }
}

/// Animates the run from its start, at the scenario's pace and speed, as a loop of at most a minute.
/// Fails if nothing moves, or if not even half a second fits the budgets.
pub fn animated(scenario: &Scenario, words: &Words) -> Result<Animation, AnimationError> {
    let mut animator = Animator::new(Viewer::new(scenario.shared().0), words);
    while animator.record_frame() {}
    animator.finish()
}

/// [`animated`] one frame at a time.
pub struct Animator<'a> {
    viewer: Viewer,
    words: &'a Words,
    layout: FileLayout,
    track: Track,
    recorder: Recorder,
    /// While the run is paused at a caption: the frame at which it goes on.
    resume_at_frame: Option<usize>,
    /// The budgets for bytes and for elements, which are set from the size of the first frame.
    allowed: Option<(usize, usize)>,
    fullness: f64,
}

impl<'a> Animator<'a> {
    /// The viewer must be at the start of a run that has no private values.
    pub fn new(mut viewer: Viewer, words: &'a Words) -> Animator<'a> {
        let bounds = bounds_over_time(&mut viewer, words);
        let captions = viewer.drawing().scenario.captions.iter().map(|caption| &*caption.text);
        let layout = FileLayout::new(
            &Picture::new(&viewer, 0, Highlights::default(), words),
            bounds,
            captions.chain([""]),
        );
        let (track, recorder) = (Track::default(), Recorder::new(FRAMES_PER_SECOND));
        Animator {
            viewer,
            words,
            layout,
            track,
            recorder,
            resume_at_frame: None,
            allowed: None,
            fullness: 0.0,
        }
    }

    /// How near the animation is to its limits of size and length, from 0 to 1.
    pub fn fullness(&self) -> f64 {
        self.fullness
    }

    /// Records a frame, and moves the run on to the next. False if it was the last.
    pub fn record_frame(&mut self) -> bool {
        self.record(&sentence(&self.viewer, self.words));
        let Animator { viewer, recorder, .. } = self;
        let (most_bytes, most_elements) = *self.allowed.get_or_insert((
            (recorder.bytes.saturating_mul(BYTES_PER_FIRST_FRAME))
                .clamp(*BYTES.start(), *BYTES.end()),
            (recorder.elements * ELEMENTS_PER_FIRST_FRAME)
                .clamp(*ELEMENTS.start(), *ELEMENTS.end()),
        ));
        // However busy the start is, record enough frames to show movement.
        let most_bytes = if recorder.frame < FEWEST_FRAMES { *BYTES.end() } else { most_bytes };
        let used = [
            (recorder.bytes, most_bytes),
            (recorder.elements, most_elements),
            // One frame is reserved for the notice that the animation is cut short.
            (recorder.frame + 1 + CLOSING_FRAMES, MOST_FRAMES),
        ];
        let shares = used.map(|(used, most)| used as f64 / most as f64);
        self.fullness = shares.into_iter().fold(0.0, f64::max).min(1.0);
        if self.fullness >= 1.0 || viewer.playback.is_finished() {
            return false;
        }
        if let Some(caption) = viewer.caption().filter(|_| !viewer.is_moving()) {
            let reading = caption.text.chars().count() * FRAMES_PER_SECOND / CHARACTERS_PER_SECOND;
            if recorder.frame >= *self.resume_at_frame.get_or_insert(recorder.frame + reading) {
                self.resume_at_frame = None;
                viewer.play();
            }
        }
        viewer.advance(1.0 / FRAMES_PER_SECOND as f64);
        true
    }

    fn record(&mut self, sentence: &str) {
        let drawing = self
            .layout
            .drawing(&Picture::new(&self.viewer, 0, Highlights::default(), self.words), sentence);
        self.track.record(drawing, &mut self.recorder);
        self.recorder.frame += 1;
    }

    pub fn finish(mut self) -> Result<Animation, AnimationError> {
        let (viewer, words) = (&self.viewer, self.words);
        let limit = viewer.player().exceeded_limit();
        let shortfall = (limit.is_some() || !viewer.playback.is_finished()).then(|| {
            let cut = AnimationError::CutShort { time: viewer.playback.now() };
            match limit {
                Some(limit) => {
                    AnimationError::CutShortByLimit { cut: cut.into(), limit: limit.into() }
                }
                None => cut,
            }
        });
        match &shortfall {
            None if self.recorder.frame == 1 => return Err(AnimationError::NothingMoves),
            Some(why) if self.recorder.frame < FEWEST_FRAMES => {
                return Err(limit.map_or(AnimationError::TooLarge, |_| why.clone()));
            }
            Some(why) => self.record(&words.error(why)),
            None => {}
        }
        self.recorder.length = self.recorder.frame + CLOSING_FRAMES;
        let svg = self.layout.file(&self.viewer, words, self.track.animate(&self.recorder));
        Ok(Animation { svg, shortfall: shortfall.map(|why| words.error(&why)) })
    }
}

/// External clients add nodes as the run goes on, so such a run is played once beforehand.
fn bounds_over_time(viewer: &mut Viewer, words: &Words) -> Rect {
    let now = |viewer: &Viewer| Picture::new(viewer, 0, Highlights::default(), words).bounds();
    let mut bounds = now(viewer);
    if !viewer.player().timeline().journal().1.is_empty() {
        for _ in 0..MOST_FRAMES {
            viewer.play();
            viewer.advance(1.0 / FRAMES_PER_SECOND as f64);
            bounds = bounds.union(now(viewer));
        }
        viewer.play();
        viewer.restart();
    }
    bounds
}

/// The text under the diagram: the caption, or else the latest event.
fn sentence(viewer: &Viewer, words: &Words) -> String {
    if let Some(caption) = viewer.caption() {
        return caption.text.to_string();
    }
    let Some((event, sentence)) = latest_event(viewer, words) else { return String::new() };
    let number = event.message().map(|message| format!("#{} · ", message.number));
    number.unwrap_or_default() + &plain(&sentence)
}
