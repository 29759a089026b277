//! The page's style sheets, rewritten to work inside a standalone SVG file.

const THEME: &str = include_str!("../../../../styles/theme.css");
const RULES: [&str; 4] = [
    "svg { font-family: var(--font); }",
    include_str!("../../../../styles/diagram.css"),
    include_str!("../../../../styles/annotations.css"),
    include_str!("../../../../styles/sprites.css"),
];

/// The light and dark rules. Colours are written out, as drawing programs do not support custom
/// properties.
pub(crate) fn style_sheet() -> String {
    let rules = compact(&RULES.concat());
    let [light, dark] = [0, 1].map(|scheme| {
        theme().fold(rules.clone(), |rules, (name, values)| {
            rules.replace(&format!("var(--{name})"), values[scheme])
        })
    });
    format!("{light} @media (prefers-color-scheme: dark) {{ {dark} }}")
}

/// Each custom property with its light and its dark value.
fn theme() -> impl Iterator<Item = (&'static str, [&'static str; 2])> {
    THEME.lines().filter_map(|line| {
        let (name, value) = line.split_once(": var(--hopscope-")?.1.split_once(", ")?;
        let value = value.strip_suffix(");")?;
        let pair = value
            .strip_prefix("light-dark(")
            .and_then(|pair| pair.strip_suffix(')')?.split_once(", "));
        Some((name, pair.map_or([value; 2], <[_; 2]>::from)))
    })
}

/// Removes comments and line breaks.
fn compact(css: &str) -> String {
    let code = css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
    code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
