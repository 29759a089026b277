//! JSON as people write it, with comments and trailing commas.

/// Tells JSON from TOML by the first line that is not a `#` comment.
pub fn is_json(text: &str) -> bool {
    // No TOML header starts with a brace.
    if let Some(list) = text.trim_start().strip_prefix('[') {
        return list.trim_start().starts_with('{');
    }
    let mut lines = text.lines().map(str::trim_start);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| ["{", "//", "/*"].iter().any(|start| line.starts_with(start)))
}

/// Replaces comments and trailing commas with spaces, so that every value keeps its offset.
pub fn strict_json(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    // The library blanks a stray slash and then fails. Restore it, for the parser to report.
    if json_strip_comments::strip_slice(&mut bytes).is_err() {
        let last_blanked = bytes.iter().zip(text.bytes()).rposition(|(new, old)| *new != old);
        last_blanked.into_iter().for_each(|at| bytes[at] = text.as_bytes()[at]);
    }
    text.match_indices('\n').for_each(|(at, _)| bytes[at] = b'\n');
    String::from_utf8(bytes).unwrap_or_else(|_| text.to_owned())
}
