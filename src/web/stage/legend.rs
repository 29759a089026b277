//! The Legend button, and the tooltip that names a mark in the diagram.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use hopscope_studio::editor::Camera;
use hopscope_studio::session::{PointerAction, Session, Tool, Tooltip, ViewAction};
use hopscope_view::picture::LegendEntry;
use hopscope_view::scene::geometry::point;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::svg::svg;
use crate::web::controls::icons::{LEGEND, icon};
use crate::web::controls::{Ui, sentence, use_popup};

/// How long the pointer must be still before a tooltip shows.
const REST_MS: u32 = 400;
/// How long the tooltip of a tap stays.
const TAPPED_MS: u32 = 4000;

pub fn legend(ui: &Ui, session: &Session) -> Html {
    let entry = |sample, text: &str| html! { <li>{sample}<span>{sentence(text)}</span></li> };
    let entries = session.legend().map(|entries| {
        let advice = html! {
            <svg class="sample" viewBox="-28 -20 56 40" width="56" height="40" aria-hidden="true">
                <g class="topology"><g class="advice"><circle r="9" /><text>{"!"}</text></g></g>
            </svg>
        };
        let entries =
            entries.into_iter().map(|LegendEntry { sample, text }| entry(svg(sample), &text));
        html! {
            <ul>
                {for entries}
                if session.shows(Tool::Advice) { {entry(advice, &ui.say("advice-on-node"))} }
            </ul>
        }
    });
    html! { <Legend ui={ui.clone()} entries={entries.unwrap_or_default()} /> }
}

#[derive(Properties, PartialEq)]
struct LegendProps {
    ui: Ui,
    entries: Html,
}

#[component]
fn Legend(LegendProps { ui, entries }: &LegendProps) -> Html {
    let (popup, label) = (use_popup(), ui.say("legend"));
    use_effect_with(popup.is_open(), {
        let ui = ui.clone();
        move |&is_open| ui.dispatch(ViewAction::SetLegendOpen(is_open))
    });
    html! {
        <div class="menu legend-menu">
            <button ref={&popup.button} class="quiet" aria-label={label.clone()} title={label.clone()}
                aria-expanded={popup.is_open().to_string()} onclick={popup.toggle()}>{icon(LEGEND)}</button>
            if popup.is_open() {
                <div ref={&popup.content} class="floating popover legend" role="group" aria-label={label} tabindex="0">{entries.clone()}</div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TooltipProps {
    pub ui: Ui,
    pub side: usize,
    pub camera: Camera,
    pub tooltip: Option<Tooltip>,
}

/// It watches the pointer over the surface that it is a child of.
#[component]
pub fn TooltipView(TooltipProps { ui, side, camera, tooltip }: &TooltipProps) -> Html {
    let element = use_node_ref();
    use_effect_with((element.clone(), *side), {
        let ui = ui.clone();
        move |(element, side)| {
            let surface = element.cast::<Element>().and_then(|it| it.parent_element());
            let listeners = surface.map(|surface| watch_pointer(ui, *side, surface));
            move || drop(listeners)
        }
    });
    let shown = tooltip.as_ref().map(|Tooltip { at, lines, .. }| {
        let (at, room) = (camera.to_screen(*at), camera.size);
        // It opens towards the middle of the pane, where there is room.
        let class = classes!("tooltip", (at.y > room.y / 2.0).then_some("above"));
        html! {
            <div {class} role="tooltip" ~style={format!("--x:{:.0}px;--y:{:.0}px;--across:{:.2}", at.x, at.y, at.x / room.x.max(1.0))}>
                {for lines.iter().map(|line| html! { <p>{sentence(line)}</p> })}
            </div>
        }
    });
    html! { <div ref={element}>{shown}</div> }
}

fn watch_pointer(ui: Ui, side: usize, surface: Element) -> [EventListener; 3] {
    let timer = Rc::new(Cell::new(None));
    ["pointermove", "pointerleave", "keydown"].map(|name| {
        let (ui, timer, frame) = (ui.clone(), timer.clone(), surface.clone());
        EventListener::new(&surface, name, move |event| {
            let (ui, pointer) = (ui.clone(), event.dyn_ref::<PointerEvent>());
            // A finger leaves as soon as it has tapped.
            if name == "pointerleave" && pointer.is_some_and(|it| it.pointer_type() == "touch") {
                let end = move || ui.dispatch(PointerAction::EndRest);
                return timer.set(Some(Timeout::new(TAPPED_MS, end)));
            }
            ui.dispatch(PointerAction::EndRest);
            let hovering = pointer.filter(|it| name == "pointermove" && it.buttons() == 0);
            timer.set(hovering.map(|pointer| {
                let on_page = point(pointer.client_x().into(), pointer.client_y().into());
                let frame = frame.clone();
                Timeout::new(REST_MS, move || {
                    let bounds = frame.get_bounding_client_rect();
                    let at = on_page - point(bounds.left(), bounds.top());
                    ui.dispatch(PointerAction::Rest { side, at })
                })
            }));
        })
    })
}
