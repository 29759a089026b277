//! A standalone SVG file: its size, its style sheet, the diagram and the sentence under it.

use super::element::view_box;
use super::style::style_sheet;
use super::{Element, Highlights, Picture};
use crate::explain::{Words, wrapped};
use crate::scene::geometry::{Rect, point};
use crate::{Bodies, Viewer};

const NARROWEST: f64 = 480.0;
const MARGIN: f64 = 16.0;
const FONT_SIZE: f64 = 15.0;
const LINE_HEIGHT: f64 = 21.0;
const CHARACTER_WIDTH: f64 = 8.0;
const FEWEST_LINES: usize = 2;
const MOST_LINES: usize = 8;

/// The diagram at the present moment, as a standalone SVG file.
///
/// Private values are replaced as in a link. The highlights are then left out, as they refer to the
/// bindings with the real values.
pub fn still(viewer: &Viewer, highlights: Highlights, words: &Words) -> String {
    still_with(viewer, highlights, Bodies::LeftOut, words)
}

/// Like [`still`], which leaves out the bodies of external clients' messages.
pub fn still_with(
    viewer: &Viewer,
    highlights: Highlights,
    bodies: Bodies,
    words: &Words,
) -> String {
    let shared = viewer.as_shared_with(bodies);
    let highlights = if shared.is_some() { Highlights::default() } else { highlights };
    let viewer = shared.as_ref().unwrap_or(viewer);
    let picture = Picture::new(viewer, viewer.active(), highlights, words);
    let caption = viewer.caption().map(|caption| &*caption.text);
    let layout = FileLayout::new(&picture, picture.bounds(), caption);
    layout.file(viewer, words, layout.drawing(&picture, caption.unwrap_or_default()))
}

/// Like [`still`], with no messages, counts or caption.
pub fn topology_only(viewer: &Viewer, words: &Words) -> String {
    let shared = viewer.as_shared();
    let viewer = shared.as_ref().unwrap_or(viewer);
    let picture = Picture::new(viewer, viewer.active(), Highlights::default(), words).without_run();
    let layout = FileLayout::new(&picture, picture.bounds(), None);
    layout.file(viewer, words, layout.drawing(&picture, ""))
}

/// The size of a file, with room for text under the diagram.
pub(super) struct FileLayout {
    bounds: Rect,
    /// How many lines of text fit under the diagram.
    lines: usize,
    /// The lines above those, which spell out the tags on chips.
    tag_lines: Vec<String>,
}

fn columns(bounds: Rect) -> usize {
    ((bounds.size().x - 2.0 * MARGIN) / CHARACTER_WIDTH) as usize
}

/// Joins the entries into lines of at most `width` characters.
fn packed(entries: Vec<String>, width: usize) -> Vec<String> {
    const SEPARATOR: &str = "   ·   ";
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line)
                if line.chars().count() + SEPARATOR.len() + entry.chars().count() <= width =>
            {
                line.extend([SEPARATOR, &entry])
            }
            _ => lines.push(entry),
        }
    }
    lines
}

impl FileLayout {
    /// Makes room for a diagram with these bounds, and for the longest of these sentences.
    pub(crate) fn new<'a>(
        picture: &Picture,
        diagram: Rect,
        sentences: impl IntoIterator<Item = &'a str>,
    ) -> FileLayout {
        let diagram = diagram.grown(MARGIN);
        let mut bounds = diagram.union(Rect::around(diagram.centre(), point(NARROWEST, 0.0)));
        let needed = sentences.into_iter().map(|it| wrapped(it, columns(bounds), MOST_LINES).len());
        let lines = needed.map(|lines| lines.max(FEWEST_LINES)).max().unwrap_or(0);
        let tag_lines = packed(picture.spelled_out_tags(), columns(bounds));
        bounds.max.y += (lines + tag_lines.len()) as f64 * LINE_HEIGHT;
        let size = point(bounds.size().x.ceil(), bounds.size().y.ceil());
        FileLayout { bounds: Rect::spanning(bounds.min, bounds.min + size), lines, tag_lines }
    }

    pub(crate) fn drawing(&self, picture: &Picture, sentence: &str) -> Element {
        let width = columns(self.bounds);
        let top = self.bounds.max.y - self.lines as f64 * LINE_HEIGHT;
        let lines = wrapped(sentence, width, self.lines).into_iter().zip(0..).map(|(line, row)| {
            let at = point(self.bounds.centre().x, top + f64::from(row) * LINE_HEIGHT);
            Element::text("fill-ink", at, &line)
        });
        let tags = self.tag_lines.iter().rev().zip(1..).map(|(line, row)| {
            let at = point(self.bounds.centre().x, top - f64::from(row) * LINE_HEIGHT);
            Element::text("fill-soft", at, line)
        });
        let narration =
            Element::group("narration", tags.chain(lines)).numbers([("font-size", FONT_SIZE)]);
        Element::group("", [picture.topology(), narration, picture.sprites()])
    }

    pub(crate) fn file(&self, viewer: &Viewer, words: &Words, drawing: Element) -> String {
        let (scenario, size) = (&viewer.drawing().scenario, self.bounds.size());
        let with_text = |tag, text: &str| Element { text: text.into(), ..Element::new(tag, "") };
        let about = [("title", &scenario.title), ("desc", &scenario.description)];
        let about = about.into_iter().filter(|(_, text)| !text.is_empty());
        let svg = Element::new("svg", "")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xml:lang", words.language.tag)
            .set("role", "img")
            .set("viewBox", &view_box(self.bounds))
            .numbers([("width", size.x), ("height", size.y)])
            .with(about.map(|(tag, text)| with_text(tag, &text.replace('\n', " "))))
            .with([with_text("style", &style_sheet())])
            .with([Element::rect("fill-paper", self.bounds, 12.0), drawing]);
        format!("{svg}\n")
    }
}
