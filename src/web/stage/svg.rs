//! Turns the view crate's SVG elements into yew's.

use hopscope_engine::scenario::Scenario;
use hopscope_studio::editor::Editor;
use hopscope_view::picture::{self, Element};
use yew::Html;
use yew::virtual_dom::VTag;

pub fn svg(element: Element) -> Html {
    let mut tag = VTag::new(element.tag);
    for (name, value) in element.animated_attributes() {
        tag.add_attribute(name, value);
    }
    let class = Some(("class", element.class)).filter(|(_, class)| !class.is_empty());
    for (name, value) in class.into_iter().chain(element.attributes) {
        tag.add_attribute(name, value);
    }
    tag.add_children((!element.text.is_empty()).then(|| element.text.into()));
    tag.add_children(element.children.into_iter().map(svg));
    tag.into()
}

pub fn thumbnail(scenario: &Scenario) -> Html {
    svg(picture::outline(Editor::new(scenario.clone()).diagram()))
}
