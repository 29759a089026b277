//! A run as an animated SVG, which needs no script.

use std::ops::RangeInclusive;

use super::sheet::Sheet;
use super::track::{Clock, Track};
use super::{Subject, latest_event};
use crate::workbench::Workbench;
use hopscope_engine::scenario::Scenario;
use hopscope_engine::slices::{Meter, at_once};
use hopscope_view::explain::{Words, limit_sentence, plain};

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

pub struct Film {
    pub svg: String,
    /// If it ends before the run does, a sentence that says so. Its last picture has that too.
    pub shortfall: Option<String>,
}

/// The run from its start, at the scenario's pace and speed, in a loop of a minute at most.
/// The error says why there is none.
pub fn animated(scenario: &Scenario, words: &Words) -> Result<Film, String> {
    at_once(async |meter| animating(scenario, words, meter).await)
}

pub async fn animating(scenario: &Scenario, words: &Words, meter: &Meter) -> Result<Film, String> {
    let scenario = &scenario.shared().0;
    let mut bench = Workbench::opening(scenario.clone(), &meter.part(0.0, 0.1)).await;
    let meter = meter.part(0.1, 1.0);
    let captions = scenario.captions.iter().map(|caption| &*caption.text);
    let sheet = Sheet::new(&Subject::of(&bench, 0, words), captions.chain([""]));
    let (mut read_by, mut allowed) = (None, None);
    let (mut track, mut clock) = (Track::default(), Clock::new(FRAMES_A_SECOND));
    let mut record = |bench: &Workbench, sentence: &str, clock: &mut Clock| {
        track.record(sheet.drawing(&Subject::of(bench, 0, words), sentence), clock);
        clock.frame += 1;
    };
    loop {
        record(&bench, &sentence(&bench, words), &mut clock);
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
        if share >= 1.0 || bench.playback.is_finished() {
            break;
        }
        if let Some(caption) = bench.caption().filter(|_| !bench.is_moving()) {
            let reading = caption.text.chars().count() * FRAMES_A_SECOND / CHARACTERS_A_SECOND;
            if clock.frame >= *read_by.get_or_insert(clock.frame + reading) {
                read_by = None;
                bench.play();
            }
        }
        bench.advance(1.0 / FRAMES_A_SECOND as f64);
    }
    let limit = bench.player().sim().broker().load.exceeded();
    let shortfall = (limit.is_some() || !bench.playback.is_finished()).then(|| {
        let cut = words.with("film-cut-short", [("time", bench.playback.now().to_string().into())]);
        limit.iter().fold(cut, |cut, limit| format!("{cut} {}", limit_sentence(words, *limit)))
    });
    match &shortfall {
        None if clock.frame == 1 => return Err(words.say("film-nothing-moves")),
        Some(why) if clock.frame < FEWEST_FRAMES => {
            return Err(limit.map_or_else(|| words.say("film-too-large"), |_| why.clone()));
        }
        Some(why) => record(&bench, why, &mut clock),
        None => {}
    }
    clock.length = clock.frame + CLOSING_FRAMES;
    Ok(Film { svg: sheet.file(&bench, words, track.animate(&clock)), shortfall })
}

fn sentence(bench: &Workbench, words: &Words) -> String {
    if let Some(caption) = bench.caption() {
        return caption.text.to_string();
    }
    let Some((event, sentence)) = latest_event(bench, words) else { return String::new() };
    let number = event.message().map(|message| format!("#{} · ", message.number));
    number.unwrap_or_default() + &plain(&sentence)
}
