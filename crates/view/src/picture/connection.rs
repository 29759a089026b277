//! A shared connection, with a numbered line for each client's channel.

use super::Element;
use crate::explain::{Words, name, plain};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::{Curve, SharedConnection};
use hopscope_engine::display::DisplayState;

/// From a line's end to the centre of its number.
const NUMBER_OFFSET: Point = point(0.0, -9.0);
const NUMBER_SIZE: f64 = 22.0;

/// Without a `display`, the channels have no numbers, and none is shown as closed.
pub(super) fn draw(
    it: &SharedConnection,
    display: Option<&DisplayState>,
    words: &Words,
) -> Element {
    let channels = it.channels.iter().map(|(client, line)| {
        let open =
            display.map(|display| Some(display.clients.get(client)?.channel.as_ref()?.channel));
        let text = open.map(|number| number.map_or("✕".into(), |number| number.to_string()));
        channel(line, text).class_if(open == Some(None), "closed")
    });
    let title = plain(&words.with("badge-connection", [("value", name(&it.name))]));
    Element::group("shared-connection", [bar(it.bar), Element::text("", it.bar.centre(), &title)])
        .with(channels)
}

pub(super) fn bar(bounds: Rect) -> Element {
    Element::rect("", bounds, bounds.size().y / 2.0)
}

pub(super) fn channel(line: &Curve, number: Option<String>) -> Element {
    let disc = number_bounds(line);
    let number = number.map(|text| [bar(disc), Element::text("", disc.centre(), &text)]);
    Element::group("channel", [Element::path("", &line.to_svg())])
        .with(number.into_iter().flatten())
}

pub(super) fn number_bounds(line: &Curve) -> Rect {
    Rect::around(line.end() + NUMBER_OFFSET, point(NUMBER_SIZE, NUMBER_SIZE))
}
