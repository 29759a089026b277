//! A run as an animated SVG, which needs no script.

use std::ops::RangeInclusive;

use super::file::FileLayout;
use super::track::{Clock, Track};
use super::{Highlights, Snapshot, latest_event};
use crate::explain::{Words, limit_sentence, plain};
use crate::{Drawing, Setup, Viewer};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::slices::{Meter, at_once};

const FRAMES_A_SECOND: usize = 20;
const MOST_FRAMES: usize = 60 * FRAMES_A_SECOND;
/// The last picture stays for so long before the film starts again.
const CLOSING_FRAMES: usize = 2 * FRAMES_A_SECOND;
/// A busy run gets a shorter film: by the bytes of its markup, roughly, and by the elements of all
/// its frames. A large diagram is allowed more, in proportion to its first frame.
const BYTES: RangeInclusive<usize> = 1_000_000..=24_000_000;
const BYTES_BY_FIRST_FRAME: usize = 6;
const ELEMENTS: RangeInclusive<usize> = 500_000..=2_000_000;
const ELEMENTS_BY_FIRST_FRAME: usize = 10 * FRAMES_A_SECOND;
/// A film that has to end before this would look like a still picture.
const FEWEST_FRAMES: usize = FRAMES_A_SECOND / 2;
/// Where a caption waits for the reader, the film stands still for a time that fits its length.
const CHARACTERS_A_SECOND: usize = 18;

pub struct Animation {
    pub svg: String,
    /// If it ends before the run does, a sentence that says so. Its last picture has that too.
    pub shortfall: Option<String>,
}

/// The run from its start, at the scenario's pace and speed, in a loop of a minute at most.
/// The error says why there is none.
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
        &Snapshot::new(&viewer, 0, Highlights::default(), words),
        captions.chain([""]),
    );
    let (mut read_by, mut allowed) = (None, None);
    let (mut track, mut clock) = (Track::default(), Clock::new(FRAMES_A_SECOND));
    let mut record = |viewer: &Viewer, sentence: &str, clock: &mut Clock| {
        track.record(
            layout.drawing(&Snapshot::new(viewer, 0, Highlights::default(), words), sentence),
            clock,
        );
        clock.frame += 1;
    };
    loop {
        record(&viewer, &sentence(&viewer, words), &mut clock);
        let (most_bytes, most_elements) = *allowed.get_or_insert((
            (clock.bytes.saturating_mul(BYTES_BY_FIRST_FRAME)).clamp(*BYTES.start(), *BYTES.end()),
            (clock.elements * ELEMENTS_BY_FIRST_FRAME).clamp(*ELEMENTS.start(), *ELEMENTS.end()),
        ));
        // However busy its first moments are, a film goes on until it is seen to move.
        let most_bytes = if clock.frame < FEWEST_FRAMES { *BYTES.end() } else { most_bytes };
        let used = [
            (clock.bytes, most_bytes),
            (clock.elements, most_elements),
            // One frame is kept for saying that it is cut short.
            (clock.frame + 1 + CLOSING_FRAMES, MOST_FRAMES),
        ];
        let share =
            used.map(|(used, most)| used as f64 / most as f64).into_iter().fold(0.0, f64::max);
        meter.reach(share.min(1.0)).await;
        if share >= 1.0 || viewer.playback.is_finished() {
            break;
        }
        if let Some(caption) = viewer.caption().filter(|_| !viewer.is_moving()) {
            let reading = caption.text.chars().count() * FRAMES_A_SECOND / CHARACTERS_A_SECOND;
            if clock.frame >= *read_by.get_or_insert(clock.frame + reading) {
                read_by = None;
                viewer.play();
            }
        }
        viewer.advance(1.0 / FRAMES_A_SECOND as f64);
    }
    let limit = viewer.player().sim().broker().load.exceeded();
    let shortfall = (limit.is_some() || !viewer.playback.is_finished()).then(|| {
        let cut =
            words.with("film-cut-short", [("time", viewer.playback.now().to_string().into())]);
        limit.iter().fold(cut, |cut, limit| format!("{cut} {}", limit_sentence(words, *limit)))
    });
    match &shortfall {
        None if clock.frame == 1 => return Err(words.say("film-nothing-moves")),
        Some(why) if clock.frame < FEWEST_FRAMES => {
            return Err(limit.map_or_else(|| words.say("film-too-large"), |_| why.clone()));
        }
        Some(why) => record(&viewer, why, &mut clock),
        None => {}
    }
    clock.length = clock.frame + CLOSING_FRAMES;
    Ok(Animation { svg: layout.file(&viewer, words, track.animate(&clock)), shortfall })
}

fn sentence(viewer: &Viewer, words: &Words) -> String {
    if let Some(caption) = viewer.caption() {
        return caption.text.to_string();
    }
    let Some((event, sentence)) = latest_event(viewer, words) else { return String::new() };
    let number = event.message().map(|message| format!("#{} · ", message.number));
    number.unwrap_or_default() + &plain(&sentence)
}
