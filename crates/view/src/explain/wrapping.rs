//! Breaks text into lines, as SVG does not.

/// Wraps the text to `width` characters and at most `most` lines. What does not fit is cut off.
pub(crate) fn wrapped(text: &str, width: usize, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word])
            }
            _ => lines.extend(Vec::from_iter(word.chars()).chunks(width).map(String::from_iter)),
        }
        if lines.len() > most {
            lines.truncate(most);
            lines[most - 1].push('…');
            break;
        }
    }
    lines
}
