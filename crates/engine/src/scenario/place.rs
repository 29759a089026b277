//! A place in a file, with an excerpt that shows no secret.

use std::ops::Range;

use super::document::{Segment, is_json, offsets};
use super::secrets::hidden_ranges;

const CHARACTERS_BEFORE: usize = 100;
const CHARACTERS_AFTER: usize = 100;
const HIDDEN: &str = "***";

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Lines and columns count from 1.
    pub line: usize,
    pub column: usize,
    /// The line, or the part of a long one around the column. Stars replace comments, and values
    /// that may be secret.
    pub excerpt: String,
    /// Where the column is in the excerpt's bytes.
    pub mark: usize,
}

impl Place {
    /// True if the excerpt has stars in place of a comment or a value.
    pub(super) fn hides_something(&self) -> bool {
        self.excerpt.contains(HIDDEN)
    }
}

/// Finds a value in a text that parses. If the text lacks the value, finds its nearest parent.
pub fn locate(text: &str, path: &[Segment]) -> Option<Place> {
    locate_all(text, &[Some(path.to_vec())]).pop()?
}

/// Like [`locate`] for each path. The text is parsed once for them all.
pub fn locate_all(text: &str, paths: &[Option<Vec<Segment>>]) -> Vec<Option<Place>> {
    places(text, &offsets(text, paths))
}

pub(super) fn place_at(text: &str, offset: usize) -> Place {
    places(text, &[Some(offset)]).pop().flatten().expect("every offset has a place")
}

/// Turns byte offsets into places, in one pass over the text.
fn places(text: &str, offsets: &[Option<usize>]) -> Vec<Option<Place>> {
    let known = offsets.iter().enumerate();
    let known = known.filter_map(|(index, at)| Some((text.floor_char_boundary((*at)?), index)));
    let mut known: Vec<_> = known.collect();
    known.sort();
    let mut places = vec![None; offsets.len()];
    let Some(&(last, _)) = known.last() else { return places };
    // Scan past the last offset, to cover its excerpt and any syntax error that affects it.
    let hidden = merged(hidden_ranges(text, is_json(text), last + 8 * CHARACTERS_AFTER));
    let (mut reached, mut line, mut column) = (0, 1, 1);
    for (offset, index) in known {
        for character in text[reached..offset].chars() {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        reached = offset;
        let (excerpt, mark) = excerpt(text, offset, &hidden);
        places[index] = Some(Place { line, column, excerpt, mark });
    }
    places
}

fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.retain(|range| !range.is_empty());
    ranges.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
        overlaps
    });
    ranges
}

fn excerpt(text: &str, offset: usize, hidden: &[Range<usize>]) -> (String, usize) {
    let length = |characters: &mut dyn Iterator<Item = char>, most| -> usize {
        characters.take_while(|it| *it != '\n').take(most).map(char::len_utf8).sum()
    };
    let start = offset - length(&mut text[..offset].chars().rev(), CHARACTERS_BEFORE);
    let end = offset + length(&mut text[offset..].chars(), CHARACTERS_AFTER);
    let (mut excerpt, mut mark, mut at) = (String::new(), None, start);
    while at < end {
        let range = hidden.get(hidden.partition_point(|range| range.end <= at));
        let (next, piece) = match range {
            Some(range) if range.start <= at => (range.end, HIDDEN),
            _ => {
                let next = text.ceil_char_boundary(at + 1);
                (next, &text[at..next])
            }
        };
        mark = mark.or((offset < next).then_some(excerpt.len()));
        excerpt += piece;
        at = next;
    }
    let mark = mark.unwrap_or(excerpt.len());
    (excerpt, mark)
}
