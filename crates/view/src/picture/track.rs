//! Folds a film's frames into one tree, in which each element says when it shows and how it moves.

use std::collections::BTreeMap;

use super::Element;
use super::element::spaced;

/// What an `animate` element and one of its keys cost in markup, roughly.
const ANIMATION_BYTES: usize = 150;
const KEY_BYTES: usize = 20;
/// A key is left out if a straight line misses it by less than this. Opacity gets a tenth.
const TOLERANCE: f64 = 0.6;

/// Where the film is, and what it has cost so far.
pub struct Clock {
    /// The one that is being recorded or, at the end, how many there were.
    pub frame: usize,
    /// In frames, with the rest at the end.
    pub length: usize,
    pub bytes: usize,
    pub elements: usize,
    frames_a_second: usize,
}

/// One element through the film.
#[derive(Default)]
pub struct Track {
    /// As it first showed, without its children.
    element: Element,
    /// Among its siblings as it first showed, which keeps the drawing order.
    place: usize,
    /// The frames in which it shows, with the values that glide.
    samples: Vec<(usize, Vec<Vec<f64>>)>,
    /// By their looks. Several may look alike, as the copies of a message do.
    children: BTreeMap<String, Vec<Track>>,
}

impl Track {
    pub fn record(&mut self, mut element: Element, clock: &mut Clock) {
        let values: Vec<_> = element.gliding.iter().map(|(_, values)| values.clone()).collect();
        let is_unchanged = self
            .samples
            .last()
            .is_some_and(|(frame, last)| frame + 1 == clock.frame && *last == values);
        clock.bytes += if is_unchanged { 0 } else { KEY_BYTES };
        clock.elements += 1;
        // What glides is one piece, with nothing changing inside it.
        if element.gliding.is_empty() {
            for (place, child) in std::mem::take(&mut element.children).into_iter().enumerate() {
                self.track_of(&child, place, clock).record(child, clock);
            }
        }
        if self.samples.is_empty() {
            self.element = element;
        }
        self.samples.push((clock.frame, values));
    }

    /// Of those that look like it and are not yet in this frame, the nearest.
    fn track_of(&mut self, child: &Element, place: usize, clock: &mut Clock) -> &mut Track {
        let inside = child.children.iter().filter(|_| !child.gliding.is_empty());
        let looks = inside.fold(child.start_tag() + &child.text, |all, it| all + &it.to_string());
        let cost = looks.len() + ANIMATION_BYTES * (1 + child.gliding.len());
        let alike = self.children.entry(looks).or_default();
        // What stands still takes its tracks in order, and a diagram may have thousands alike.
        let is_taken = |track: &Track| track.samples.last().is_some_and(|it| it.0 == clock.frame);
        let candidates = match child.gliding[..] {
            [] => (alike.partition_point(is_taken), 1),
            _ => (0, alike.len()),
        };
        let free = alike.iter().enumerate().skip(candidates.0).take(candidates.1).filter_map(
            |(index, track)| {
                let (frame, last) =
                    track.samples.last().filter(|(frame, _)| *frame < clock.frame)?;
                let here = child.gliding.iter().flat_map(|(_, values)| values);
                let distance: f64 =
                    last.iter().flatten().zip(here).map(|(a, b)| (a - b).abs()).sum();
                Some((clock.frame - frame, distance as u64, index))
            },
        );
        let index = free.min().map_or(alike.len(), |(.., index)| index);
        if index == alike.len() {
            clock.bytes += cost;
            alike.push(Track { place, ..Track::default() });
        }
        &mut alike[index]
    }

    pub fn animate(self, clock: &Clock) -> Element {
        self.animate_within(clock.frame, clock)
    }

    /// Its parent shows in so many frames.
    fn animate_within(self, parent_frames: usize, clock: &Clock) -> Element {
        let mut element = self.element.clone();
        if self.samples.len() < parent_frames {
            // A program that plays no animations shows the first frame.
            if self.samples[0].0 > 0 {
                element = element.set("display", "none");
            }
            let appearances = clock.animation("animate", "display", self.appearances(clock));
            element.children.push(appearances.set("calcMode", "discrete"));
        }
        for (index, (name, _)) in self.element.gliding.iter().enumerate() {
            let keys = self.keys(index, TOLERANCE * if *name == "opacity" { 0.1 } else { 1.0 });
            if keys.iter().any(|(_, value)| *value != keys[0].1) {
                let ends = [(0, keys[0].1.clone()), (clock.length, keys[keys.len() - 1].1.clone())];
                let [first, last] = ends;
                let keys = [first].into_iter().chain(keys).chain([last]).collect();
                element.children.push(match *name {
                    "transform" => {
                        clock.animation("animateTransform", name, keys).set("type", "translate")
                    }
                    _ => clock.animation("animate", name, keys),
                });
            }
        }
        let mut children: Vec<_> = self.children.into_values().flatten().collect();
        children.sort_by_key(|child| (child.place, child.samples[0].0));
        let frames = self.samples.len();
        element.with(children.into_iter().map(|child| child.animate_within(frames, clock)))
    }

    fn appearances(&self, clock: &Clock) -> Vec<(usize, String)> {
        let mut keys = BTreeMap::from([(0, "none")]);
        for stretch in self.samples.chunk_by(|a, b| a.0 + 1 == b.0) {
            let (start, end) = (stretch[0].0, stretch[stretch.len() - 1].0 + 1);
            keys.insert(start, "inline");
            keys.extend((end < clock.frame).then_some((end, "none")));
        }
        keys.into_iter().map(|(frame, value)| (frame, value.into())).collect()
    }

    /// The samples of one attribute that straight lines between the others would miss.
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
                    keys.push((stretch[index].0, spaced(value(index))));
                    from = index;
                }
            }
            // It stays for its last frame, rather than set out for where it shows next.
            keys.extend(keys.last().map(|(frame, value)| (frame + 1, value.clone())));
        }
        keys
    }
}

impl Clock {
    pub fn new(frames_a_second: usize) -> Clock {
        Clock { frame: 0, length: 0, bytes: 0, elements: 0, frames_a_second }
    }

    fn animation(&self, tag: &'static str, name: &str, keys: Vec<(usize, String)>) -> Element {
        let share = |frame| ((frame as f64 / self.length as f64 * 1e4).round() / 1e4).to_string();
        let (times, values): (Vec<_>, Vec<_>) =
            keys.into_iter().map(|(frame, value)| (share(frame), value)).unzip();
        Element::new(tag, "")
            .set("attributeName", name)
            .set("values", &values.join(";"))
            .set("keyTimes", &times.join(";"))
            .set("dur", &format!("{}s", self.length as f64 / self.frames_a_second as f64))
            .set("repeatCount", "indefinite")
    }
}
