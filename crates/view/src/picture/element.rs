//! A tree of SVG elements, and its markup.

use std::fmt::{self, Display, Write};

use crate::scene::geometry::{Point, Rect};

/// An SVG element with its children. `Display` writes its markup, with all text escaped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub tag: &'static str,
    pub class: String,
    pub attributes: Vec<(&'static str, String)>,
    /// Numeric attributes that an animation interpolates. A `transform` here is a translation.
    pub(super) animated: Vec<(&'static str, Vec<f64>)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub(crate) fn new(tag: &'static str, class: &str) -> Element {
        Element { tag, class: class.into(), ..Element::default() }
    }

    pub(crate) fn group(class: &str, children: impl IntoIterator<Item = Element>) -> Element {
        Element::new("g", class).with(children)
    }

    pub fn rect(class: &str, bounds: Rect, radius: f64) -> Element {
        let (corner, size) = (bounds.min, bounds.size());
        Element::new("rect", class).numbers([
            ("x", corner.x),
            ("y", corner.y),
            ("width", size.x),
            ("height", size.y),
            ("rx", radius),
        ])
    }

    pub(crate) fn path(class: &str, path: &str) -> Element {
        Element::new("path", class).set("d", path)
    }

    pub(crate) fn text(class: &str, at: Point, text: &str) -> Element {
        Element { text: text.into(), ..Element::new("text", class) }
            .numbers([("x", at.x), ("y", at.y)].into_iter().filter(|(_, value)| *value != 0.0))
    }

    pub(crate) fn set(mut self, name: &'static str, value: &str) -> Element {
        self.attributes.push((name, value.into()));
        self
    }

    pub(crate) fn numbers(self, values: impl IntoIterator<Item = (&'static str, f64)>) -> Element {
        values
            .into_iter()
            .fold(self, |element, (name, value)| element.set(name, &number_list(&[value])))
    }

    pub fn class_if(mut self, holds: bool, class: &str) -> Element {
        self.class.extend([" ", class].into_iter().filter(|_| holds));
        self
    }

    pub(crate) fn with(mut self, children: impl IntoIterator<Item = Element>) -> Element {
        self.children.extend(children);
        self
    }

    pub(super) fn animated_attribute(mut self, name: &'static str, values: &[f64]) -> Element {
        self.animated.push((name, values.into()));
        self
    }

    /// The attributes that an animation would change, with their present values.
    pub fn animated_attributes(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.animated.iter().map(|(name, values)| match (*name, number_list(values)) {
            ("transform", values) => (*name, format!("translate({values})")),
            other => other,
        })
    }

    /// The start tag, without the animated attributes and without the closing `>`.
    pub(super) fn start_tag(&self) -> String {
        let class = Some(("class", &self.class)).filter(|_| !self.class.is_empty());
        let mut tag = format!("<{}", self.tag);
        for (name, value) in class.into_iter().chain(self.attributes.iter().map(|(a, b)| (*a, b))) {
            tag += &format!(" {name}=\"{}\"", escaped(value));
        }
        tag
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.start_tag())?;
        for (name, value) in self.animated_attributes() {
            write!(f, " {name}=\"{value}\"")?;
        }
        if self.text.is_empty() && self.children.is_empty() {
            return f.write_str("/>");
        }
        write!(f, ">{}", escaped(&self.text))?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.tag)
    }
}

/// Joins the numbers with spaces, each rounded to one decimal place.
pub(super) fn number_list(values: &[f64]) -> String {
    // Adding zero takes the sign off a negative zero.
    let rounded = values.iter().map(|value| ((value * 10.0).round() / 10.0 + 0.0).to_string());
    rounded.collect::<Vec<_>>().join(" ")
}

pub(super) fn view_box(bounds: Rect) -> String {
    number_list(&[bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y])
}

/// Escapes text or a quoted attribute. Unlike an HTML escaper, it also replaces the characters that
/// XML forbids.
fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    })
}
