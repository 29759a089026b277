//! A run as an animated SVG, which needs no script.

use std::ops::RangeInclusive;

use super::file::FileLayout;
use super::track::{Recorder, Track};
use super::{Highlights, Picture, latest_event};
use crate::explain::{Words, limit_sentence, plain};
use crate::{Drawing, Setup, Viewer};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::slices::{Meter, at_once};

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
/// The reading speed that decides how long the animation pauses at a caption that waits.
const CHARACTERS_PER_SECOND: usize = 18;

pub struct Animation {
    pub svg: String,
    /// If the animation ends before the run does, a sentence that says so. The last frame shows it too.
    pub shortfall: Option<String>,
}

/// Animates the run from its start, at the scenario's pace and speed, as a loop of at most a minute.
/// Fails if nothing moves, or if not even half a second fits the budgets.
pub fn animated(scenario: &Scenario, words: &Words) -> Result<Animation, String> {
    at_once(async |meter| animating(scenario, words, meter).await)
}

pub async fn animating(
    scenario: &Scenario,
    words: &Words,
    meter: &Meter,
) -> Result<Animation, String> {
    let scenario = &scenario.shared().0;
    let drawing = Drawing::arranging(scenario.clone(), &meter.part(0.0, 0.06)).await;
    meter.reach(0.06).await;
    let setup = Setup::new(drawing, None);
    meter.reach(0.08).await;
    let mut viewer = setup.start();
    let meter = meter.part(0.1, 1.0);
    let captions = scenario.captions.iter().map(|caption| &*caption.text);
    let layout = FileLayout::new(
        &Picture::new(&viewer, 0, Highlights::default(), words),
        captions.chain([""]),
    );
    let (mut resume_at_frame, mut allowed) = (None, None);
    let (mut track, mut recorder) = (Track::default(), Recorder::new(FRAMES_PER_SECOND));
    let mut record = |viewer: &Viewer, sentence: &str, recorder: &mut Recorder| {
        track.record(
            layout.drawing(&Picture::new(viewer, 0, Highlights::default(), words), sentence),
            recorder,
        );
        recorder.frame += 1;
    };
    loop {
        record(&viewer, &sentence(&viewer, words), &mut recorder);
        let (most_bytes, most_elements) = *allowed.get_or_insert((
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
        let share =
            used.map(|(used, most)| used as f64 / most as f64).into_iter().fold(0.0, f64::max);
        meter.reach(share.min(1.0)).await;
        if share >= 1.0 || viewer.playback.is_finished() {
            break;
        }
        if let Some(caption) = viewer.caption().filter(|_| !viewer.is_moving()) {
            let reading = caption.text.chars().count() * FRAMES_PER_SECOND / CHARACTERS_PER_SECOND;
            if recorder.frame >= *resume_at_frame.get_or_insert(recorder.frame + reading) {
                resume_at_frame = None;
                viewer.play();
            }
        }
        viewer.advance(1.0 / FRAMES_PER_SECOND as f64);
    }
    let limit = viewer.player().sim().broker().load.exceeded();
    let shortfall = (limit.is_some() || !viewer.playback.is_finished()).then(|| {
        let cut =
            words.with("film-cut-short", [("time", viewer.playback.now().to_string().into())]);
        limit.iter().fold(cut, |cut, limit| format!("{cut} {}", limit_sentence(words, *limit)))
    });
    match &shortfall {
        None if recorder.frame == 1 => return Err(words.say("film-nothing-moves")),
        Some(why) if recorder.frame < FEWEST_FRAMES => {
            return Err(limit.map_or_else(|| words.say("film-too-large"), |_| why.clone()));
        }
        Some(why) => record(&viewer, why, &mut recorder),
        None => {}
    }
    recorder.length = recorder.frame + CLOSING_FRAMES;
    Ok(Animation { svg: layout.file(&viewer, words, track.animate(&recorder)), shortfall })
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
