//! An edge with its arrowhead and labels.

use std::rc::Rc;

use super::Element;
use super::element::spaced;
use crate::explain::Words;
use crate::scene::geometry::{Rect, point};
use crate::scene::{Edge, Label};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LabelState {
    Plain,
    Matched,
    Missed,
    /// The binding is made later.
    Late,
}

/// All that an edge's looks depend on, so that one that is the same need not be drawn again.
#[derive(Clone, PartialEq)]
pub struct EdgeFigure {
    pub edge: Rc<Edge>,
    /// The broker has no such link now.
    pub(super) is_absent: bool,
    pub(super) is_lit: bool,
    pub(super) labels: Vec<LabelState>,
}

impl EdgeFigure {
    /// Takes away what the run has done to it.
    pub fn conceal(&mut self) {
        (self.is_absent, self.is_lit) = (false, false);
        self.labels.fill(LabelState::Plain);
    }

    pub fn draw(&self, words: &Words) -> Element {
        let (edge, tip) = (&self.edge, self.edge.curve.0[3]);
        let heading = tip - edge.curve.at(0.94);
        let (at, angle) = (spaced(&[tip.x, tip.y]), heading.y.atan2(heading.x).to_degrees());
        let arrow = Element::path("arrow", "M0 0-9-4.5v9z")
            .set("transform", &format!("translate({at}) rotate({})", spaced(&[angle])));
        let labels = edge.labels.iter().zip(&self.labels);
        line(edge)
            .class_if(self.is_absent, "absent")
            .class_if(self.is_lit, "lit")
            .with([arrow])
            .with(labels.map(|(it, state)| label(words, edge, it, *state)))
    }
}

pub(super) fn line(edge: &Edge) -> Element {
    let kind = edge.id.kind;
    Element::group(&format!("edge {}", kind.name()), [Element::path("line", &edge.curve.to_svg())])
        .class_if(kind.is_detour(), "detour")
}

fn label(words: &Words, edge: &Edge, label: &Label, state: LabelState) -> Element {
    let (class, mark) = match state {
        LabelState::Plain => ("label", ""),
        LabelState::Matched => ("label matched", "✓ "),
        LabelState::Missed => ("label missed", "✕ "),
        LabelState::Late => ("label late", ""),
    };
    let text = if label.text.is_empty() {
        words.say(&format!("link-{}", edge.id.kind.name()))
    } else {
        format!("{mark}{}", label.text)
    };
    let centre = label.bounds.centre();
    let size = label.bounds.size() + point(if mark.is_empty() { 0.0 } else { 14.0 }, 0.0);
    let plate = Element::rect("", Rect::around(centre, size), size.y / 2.0);
    Element::group(class, [plate, Element::text("", centre, &text)])
}
