//! Messages, rings and bars as SVG.

use std::f64::consts::TAU;

use super::Element;
use super::element::number_list;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::sprites::{Colour, Mark, Sprite};
use hopscope_broker::collections::OrderedMap;

pub(crate) fn draw(sprites: Vec<Sprite>, followed: Option<u64>) -> Element {
    let (mut dots, mut others) = (OrderedMap::<Colour, String>::new(), Vec::new());
    for sprite in sprites {
        if let Some((_, at, size)) = sprite.message().filter(|it| Some(it.0) == followed) {
            others.push(marks(at, 1.0, vec![Mark::highlight(size)]));
        }
        match sprite {
            Sprite::Chip(chip) => others.push(marks(chip.at, chip.opacity, chip.marks())),
            Sprite::Text { at, text, colour, opacity } => {
                others.push(marks(at, opacity, vec![Mark::label(text, colour)]))
            }
            Sprite::Ring { at, share, gauge } => others.push(ring(at, share, gauge.colour())),
            Sprite::Bar { track, share, gauge } => {
                others.extend([bar(track, 1.0, Colour::Track), bar(track, share, gauge.colour())])
            }
            // One path for each colour, as a browser is slow with thousands of elements.
            Sprite::Dot { at, colour, .. } => {
                *dots.entry(colour).or_default() += &format!("M{} {}h0", at.x as i32, at.y as i32)
            }
        }
    }
    let dots = dots.into_iter().map(|(colour, path)| {
        Element::path(&stroke(colour), &path)
            .set("stroke-linecap", "square")
            .numbers([("stroke-width", Sprite::DOT_SIZE)])
    });
    Element::group("sprites", dots.chain(others))
}

fn fill(colour: Colour) -> String {
    format!("fill-{}", colour.name())
}

fn stroke(colour: Colour) -> String {
    format!("stroke-{}", colour.name())
}

fn marks(at: Point, opacity: f64, marks: Vec<Mark>) -> Element {
    Element::group("", marks.into_iter().map(mark))
        .animated_attribute("transform", &[at.x, at.y])
        .animated_attribute("opacity", &[opacity])
}

fn mark(mark: Mark) -> Element {
    match mark {
        Mark::Square { at, size, radius, fill: colour, outline } => {
            Element::rect(&fill(colour), Rect::around(at, point(size, size)), radius)
                .class_if(true, &stroke(outline))
                .numbers([("stroke-width", Mark::OUTLINE_WIDTH)])
        }
        Mark::Letters { at, text, width, colour, has_halo, is_bold } => {
            let mut element = Element::text(&fill(colour), at, &text);
            if let Some(width) = width {
                element = element
                    .numbers([("textLength", width)])
                    .set("lengthAdjust", "spacingAndGlyphs");
            }
            element
                .class_if(!is_bold, "tag")
                .class_if(has_halo, &stroke(Colour::Paper))
                .numbers([("font-size", Mark::TEXT_SIZE)])
                .numbers(has_halo.then_some(("stroke-width", Mark::HALO_WIDTH)))
        }
    }
}

fn ring(at: Point, share: f64, colour: Colour) -> Element {
    let around = TAU * Sprite::RING_RADIUS;
    Element::new("circle", &stroke(colour))
        .set("fill", "none")
        .set("transform", &format!("translate({}) rotate(-90)", number_list(&[at.x, at.y])))
        .numbers([("r", Sprite::RING_RADIUS), ("stroke-width", Sprite::RING_WIDTH)])
        .animated_attribute("stroke-dasharray", &[share * around, around])
}

fn bar(track: Rect, share: f64, colour: Colour) -> Element {
    Element::new("rect", &fill(colour))
        .numbers([("x", track.min.x), ("y", track.min.y), ("height", track.size().y)])
        .animated_attribute("width", &[track.size().x * share])
}
