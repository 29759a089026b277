//! An edge with its arrowhead and labels.

use std::rc::Rc;

use super::Element;
use super::element::number_list;
use crate::explain::Words;
use crate::scene::geometry::{Rect, point};
use crate::scene::{Edge, Label};

pub(super) const ARROWHEAD: &str = "M0 0-9-4.5v9z";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LabelState {
    Plain,
    Matched,
    Missed,
    /// The binding is made later in the run.
    NotYetBound,
    Refused,
}

/// Everything that an edge's appearance depends on. A page compares two to skip drawing again.
#[derive(Clone, PartialEq)]
pub struct EdgeFigure {
    pub edge: Rc<Edge>,
    /// True if the broker does not have this edge at the moment.
    pub(super) is_absent: bool,
    pub(super) is_highlighted: bool,
    pub(super) labels: Vec<LabelState>,
}

impl EdgeFigure {
    /// Resets what the run has changed, so that the edge looks as it does in the editor.
    pub fn conceal(&mut self) {
        (self.is_absent, self.is_highlighted) = (false, false);
        self.labels.fill(LabelState::Plain);
    }

    pub fn draw(&self, words: &Words) -> Element {
        let (edge, tip) = (&self.edge, self.edge.curve.end());
        let heading = edge.curve.heading();
        let (at, angle) = (number_list(&[tip.x, tip.y]), heading.y.atan2(heading.x).to_degrees());
        let arrow = Element::path("arrow", ARROWHEAD)
            .set("transform", &format!("translate({at}) rotate({})", number_list(&[angle])));
        let labels = edge.labels.iter().zip(&self.labels);
        line(edge)
            .class_if(self.is_absent, "absent")
            .class_if(self.is_highlighted, "lit")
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
        LabelState::Refused => ("label missed late", "✕ "),
        LabelState::NotYetBound => ("label late", ""),
    };
    let text = if label.text.is_empty() {
        let kind = || words.say(&format!("link-{}", edge.id.kind.name()));
        edge.phrase.map_or_else(kind, |phrase| phrase.say(words))
    } else {
        format!("{mark}{}", label.text)
    };
    let centre = label.bounds.centre();
    let size = label.bounds.size() + point(if mark.is_empty() { 0.0 } else { 14.0 }, 0.0);
    let plate = Element::rect("", Rect::around(centre, size), size.y / 2.0);
    Element::group(class, [plate, Element::text("", centre, &text)])
}
