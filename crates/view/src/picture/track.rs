//! Merges an animation's frames into one tree of elements, with SMIL animations that show, hide
//! and move each.

use std::collections::BTreeMap;

use super::Element;
use super::element::number_list;

/// What an `animate` element and one of its keys cost in markup, roughly.
const ANIMATION_BYTES: usize = 150;
const KEY_BYTES: usize = 20;
/// A key is left out if a straight line misses it by less than this. Opacity gets a tenth.
const TOLERANCE: f64 = 0.6;

/// The current frame of a recording, and its estimated size so far.
pub(crate) struct Recorder {
    /// The frame that is being recorded or, at the end, the number of frames.
    pub(crate) frame: usize,
    /// The length of the loop in frames, including the pause at its end.
    pub(crate) length: usize,
    pub(crate) bytes: usize,
    pub(crate) elements: usize,
    frames_per_second: usize,
}

/// One element across all frames.
#[derive(Default)]
pub(crate) struct Track {
    /// The element as it first appeared, without the children that have tracks of their own.
    element: Element,
    /// Its index among its siblings when it first appeared, which keeps the drawing order.
    sibling_index: usize,
    /// The frames in which it is visible, with the values of its animated attributes.
    samples: Vec<(usize, Vec<Vec<f64>>)>,
    /// The children's tracks, by their markup. Several may look alike, as copies of a message do.
    children: BTreeMap<String, Vec<Track>>,
}

impl Track {
    pub(crate) fn record(&mut self, mut element: Element, recorder: &mut Recorder) {
        let values: Vec<_> = element.animated.iter().map(|(_, values)| values.clone()).collect();
        let is_unchanged = self
            .samples
            .last()
            .is_some_and(|(frame, last)| frame + 1 == recorder.frame && *last == values);
        recorder.bytes += if is_unchanged { 0 } else { KEY_BYTES };
        recorder.elements += 1;
        // An element with animated attributes moves as a whole, and its children never change.
        if element.animated.is_empty() {
            for (sibling_index, child) in
                std::mem::take(&mut element.children).into_iter().enumerate()
            {
                self.track_of(&child, sibling_index, recorder).record(child, recorder);
            }
        }
        if self.samples.is_empty() {
            self.element = element;
        }
        self.samples.push((recorder.frame, values));
    }

    /// Finds the nearest track that looks like the child and is unused in this frame, or adds one.
    fn track_of(
        &mut self,
        child: &Element,
        sibling_index: usize,
        recorder: &mut Recorder,
    ) -> &mut Track {
        let inside = child.children.iter().filter(|_| !child.animated.is_empty());
        let appearance =
            inside.fold(child.start_tag() + &child.text, |all, it| all + &it.to_string());
        let cost = appearance.len() + ANIMATION_BYTES * (1 + child.animated.len());
        let alike = self.children.entry(appearance).or_default();
        // Static elements take their tracks in order, as a diagram may have thousands that look alike.
        let is_taken =
            |track: &Track| track.samples.last().is_some_and(|it| it.0 == recorder.frame);
        let candidates = match child.animated[..] {
            [] => (alike.partition_point(is_taken), 1),
            _ => (0, alike.len()),
        };
        let free = alike.iter().enumerate().skip(candidates.0).take(candidates.1).filter_map(
            |(index, track)| {
                let (frame, last) =
                    track.samples.last().filter(|(frame, _)| *frame < recorder.frame)?;
                let here = child.animated.iter().flat_map(|(_, values)| values);
                let distance: f64 =
                    last.iter().flatten().zip(here).map(|(a, b)| (a - b).abs()).sum();
                Some((recorder.frame - frame, distance as u64, index))
            },
        );
        let index = free.min().map_or(alike.len(), |(.., index)| index);
        if index == alike.len() {
            recorder.bytes += cost;
            alike.push(Track { sibling_index, ..Track::default() });
        }
        &mut alike[index]
    }

    pub(crate) fn animate(self, recorder: &Recorder) -> Element {
        self.animate_within(recorder.frame, recorder)
    }

    /// `parent_frames` is the number of frames in which the parent is visible.
    fn animate_within(self, parent_frames: usize, recorder: &Recorder) -> Element {
        let mut element = self.element.clone();
        if self.samples.len() < parent_frames {
            // A program that plays no animations shows the first frame.
            if self.samples[0].0 > 0 {
                element = element.set("display", "none");
            }
            let visibility = recorder.animation("animate", "display", self.visibility(recorder));
            element.children.push(visibility.set("calcMode", "discrete"));
        }
        for (index, (name, _)) in self.element.animated.iter().enumerate() {
            let keys = self.keys(index, TOLERANCE * if *name == "opacity" { 0.1 } else { 1.0 });
            if keys.iter().any(|(_, value)| *value != keys[0].1) {
                let ends =
                    [(0, keys[0].1.clone()), (recorder.length, keys[keys.len() - 1].1.clone())];
                let [first, last] = ends;
                let keys = [first].into_iter().chain(keys).chain([last]).collect();
                element.children.push(match *name {
                    "transform" => {
                        recorder.animation("animateTransform", name, keys).set("type", "translate")
                    }
                    _ => recorder.animation("animate", name, keys),
                });
            }
        }
        let mut children: Vec<_> = self.children.into_values().flatten().collect();
        children.sort_by_key(|child| (child.sibling_index, child.samples[0].0));
        let frames = self.samples.len();
        element.with(children.into_iter().map(|child| child.animate_within(frames, recorder)))
    }

    fn visibility(&self, recorder: &Recorder) -> Vec<(usize, String)> {
        let mut keys = BTreeMap::from([(0, "none")]);
        for stretch in self.samples.chunk_by(|a, b| a.0 + 1 == b.0) {
            let (start, end) = (stretch[0].0, stretch[stretch.len() - 1].0 + 1);
            keys.insert(start, "inline");
            keys.extend((end < recorder.frame).then_some((end, "none")));
        }
        keys.into_iter().map(|(frame, value)| (frame, value.into())).collect()
    }

    /// The key frames of one attribute: the samples that linear interpolation would miss.
    fn keys(&self, attribute: usize, tolerance: f64) -> Vec<(usize, String)> {
        let mut keys = Vec::new();
        for stretch in self.samples.chunk_by(|a, b| a.0 + 1 == b.0) {
            let value = |index: usize| &stretch[index].1[attribute];
            let is_straight = |from: usize, to: usize| {
                (from + 1..to).all(|between| {
                    let share = (between - from) as f64 / (to - from) as f64;
                    let line = value(from).iter().zip(value(to)).map(|(a, b)| a + (b - a) * share);
                    line.zip(value(between)).all(|(line, real)| (line - real).abs() < tolerance)
                })
            };
            let mut from = 0;
            for index in 0..stretch.len() {
                if index == 0 || index + 1 == stretch.len() || !is_straight(from, index + 1) {
                    keys.push((stretch[index].0, number_list(value(index))));
                    from = index;
                }
            }
            // Hold the last value for a frame, or it would start moving to where it next appears.
            keys.extend(keys.last().map(|(frame, value)| (frame + 1, value.clone())));
        }
        keys
    }
}

impl Recorder {
    pub(crate) fn new(frames_per_second: usize) -> Recorder {
        Recorder { frame: 0, length: 0, bytes: 0, elements: 0, frames_per_second }
    }

    fn animation(&self, tag: &'static str, name: &str, keys: Vec<(usize, String)>) -> Element {
        let share = |frame| ((frame as f64 / self.length as f64 * 1e4).round() / 1e4).to_string();
        let (times, values): (Vec<_>, Vec<_>) =
            keys.into_iter().map(|(frame, value)| (share(frame), value)).unzip();
        Element::new(tag, "")
            .set("attributeName", name)
            .set("values", &values.join(";"))
            .set("keyTimes", &times.join(";"))
            .set("dur", &format!("{}s", self.length as f64 / self.frames_per_second as f64))
            .set("repeatCount", "indefinite")
    }
}
