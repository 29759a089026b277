//! Messages, rings and bars as SVG.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::Element;
use super::element::spaced;
use hopscope_view::scene::geometry::{Point, Rect, point};
use hopscope_view::scene::sprites::{Ink, Mark, Sprite};

pub fn draw(sprites: Vec<Sprite>, followed: Option<u64>) -> Element {
    let (mut dots, mut others) = (BTreeMap::<Ink, String>::new(), Vec::new());
    for sprite in sprites {
        if let Some((_, at, size)) = sprite.message().filter(|it| Some(it.0) == followed) {
            others.push(marks(at, 1.0, vec![Mark::spotlight(size)]));
        }
        match sprite {
            Sprite::Chip(chip) => others.push(marks(chip.at, chip.opacity, chip.marks())),
            Sprite::Text { at, text, ink, opacity } => {
                others.push(marks(at, opacity, vec![Mark::label(text, ink)]))
            }
            Sprite::Ring { at, share, ink } => others.push(ring(at, share, ink)),
            Sprite::Bar { track, share, ink } => {
                others.extend([bar(track, 1.0, Ink::Track), bar(track, share, ink)])
            }
            // One path for each colour, as a browser is slow with thousands of elements.
            Sprite::Dot { at, ink, .. } => {
                *dots.entry(ink).or_default() += &format!("M{} {}h0", at.x as i32, at.y as i32)
            }
        }
    }
    let dots = dots.into_iter().map(|(ink, path)| {
        Element::path(&stroke(ink), &path)
            .set("stroke-linecap", "square")
            .numbers([("stroke-width", Sprite::DOT_SIZE)])
    });
    Element::group("sprites", dots.chain(others))
}

fn fill(ink: Ink) -> String {
    format!("fill-{}", ink.name())
}

fn stroke(ink: Ink) -> String {
    format!("stroke-{}", ink.name())
}

fn marks(at: Point, opacity: f64, marks: Vec<Mark>) -> Element {
    Element::group("", marks.into_iter().map(mark))
        .glide("transform", &[at.x, at.y])
        .glide("opacity", &[opacity])
}

fn mark(mark: Mark) -> Element {
    match mark {
        Mark::Square { at, size, radius, fill: ink, outline } => {
            Element::rect(&fill(ink), Rect::around(at, point(size, size)), radius)
                .class_if(true, &stroke(outline))
                .numbers([("stroke-width", Mark::OUTLINE_WIDTH)])
        }
        Mark::Letters { at, text, size, ink, has_halo } => Element::text(&fill(ink), at, &text)
            .class_if(has_halo, &stroke(Ink::Paper))
            .numbers([("font-size", size)])
            .numbers(has_halo.then_some(("stroke-width", Mark::HALO_WIDTH))),
    }
}

fn ring(at: Point, share: f64, ink: Ink) -> Element {
    let around = TAU * Sprite::RING_RADIUS;
    Element::new("circle", &stroke(ink))
        .set("fill", "none")
        .set("transform", &format!("translate({}) rotate(-90)", spaced(&[at.x, at.y])))
        .numbers([("r", Sprite::RING_RADIUS), ("stroke-width", Sprite::RING_WIDTH)])
        .glide("stroke-dasharray", &[share * around, around])
}

fn bar(track: Rect, share: f64, ink: Ink) -> Element {
    Element::new("rect", &fill(ink))
        .numbers([("x", track.min.x), ("y", track.min.y), ("height", track.size().y)])
        .glide("width", &[track.size().x * share])
}
