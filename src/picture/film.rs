//! A run as an animated SVG, which needs no script.

use super::sheet::Sheet;
use super::track::{Clock, Track};
use super::{Subject, latest_event};
use crate::explain::{Words, plain};
use crate::scenario::Scenario;
use crate::slices::{Meter, at_once};
use crate::workbench::Workbench;

const FRAMES_A_SECOND: usize = 20;
const MOST_FRAMES: usize = 60 * FRAMES_A_SECOND;
/// The last picture stays for so long before the film starts again.
const CLOSING_FRAMES: usize = 2 * FRAMES_A_SECOND;
/// A busy run or a large system gets a shorter film: by the bytes of its markup, roughly, and by
/// the elements of all its frames.
const MOST_BYTES: usize = 1_000_000;
const MOST_ELEMENTS: usize = 500_000;
/// Where a caption waits for the reader, the film stands still for a time that fits its length.
const CHARACTERS_A_SECOND: usize = 18;

/// The run from its start, at the scenario's pace and speed, in a loop of a minute at most.
pub fn animated(scenario: &Scenario, words: &Words) -> String {
    at_once(async |meter| animating(scenario, words, meter).await)
}

pub async fn animating(scenario: &Scenario, words: &Words, meter: &Meter) -> String {
    let mut bench = Workbench::opening(scenario.clone(), &meter.part(0.0, 0.1)).await;
    let meter = meter.part(0.1, 1.0);
    let captions = scenario.captions.iter().map(|caption| &*caption.text);
    let sheet = Sheet::new(&Subject::of(&bench, 0, words), captions.chain([""]));
    let mut read_by = None;
    let (mut track, mut clock) = (Track::default(), Clock::new(FRAMES_A_SECOND));
    loop {
        let drawing = sheet.drawing(&Subject::of(&bench, 0, words), &sentence(&bench, words));
        track.record(drawing, &mut clock);
        clock.frame += 1;
        let used = [
            (clock.bytes, MOST_BYTES),
            (clock.elements, MOST_ELEMENTS),
            (clock.frame + CLOSING_FRAMES, MOST_FRAMES),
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
    clock.length = clock.frame + CLOSING_FRAMES;
    sheet.file(&bench, words, track.animate(&clock))
}

fn sentence(bench: &Workbench, words: &Words) -> String {
    if let Some(caption) = bench.caption() {
        return caption.text.to_string();
    }
    let Some((event, sentence)) = latest_event(bench, words) else { return String::new() };
    let number = event.message().map(|message| format!("#{} · ", message.number));
    number.unwrap_or_default() + &plain(&sentence)
}
