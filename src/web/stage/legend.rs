//! The Legend button, and the tooltip that names what the pointer rests on.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use hopscope_studio::session::{PointerAction, Session, Tool, Tooltip, ViewAction};
use hopscope_view::picture::LegendEntry;
use hopscope_view::scene::geometry::{Point, point};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::svg::svg;
use crate::web::controls::icons::{LEGEND, icon};
use crate::web::controls::{Ui, sentence, use_popup};

/// How long the pointer must be still before a tooltip shows.
const REST_MS: u32 = 400;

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
                <div ref={&popup.content} class="popover legend" role="group" aria-label={label} tabindex="0">{entries.clone()}</div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TooltipProps {
    pub ui: Ui,
    pub side: usize,
    /// The size of the pane.
    pub room: Point,
    pub tooltip: Option<Tooltip>,
}

/// It watches the pointer over the surface that it is a child of.
#[component]
pub fn TooltipView(TooltipProps { ui, side, room, tooltip }: &TooltipProps) -> Html {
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

fn watch_pointer(ui: Ui, side: usize, surface: Element) -> [EventListener; 2] {
    let timer = Rc::new(Cell::new(None));
    ["pointermove", "pointerleave"].map(|name| {
        let (ui, timer, frame) = (ui.clone(), timer.clone(), surface.clone());
        EventListener::new(&surface, name, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            let (on_page, frame) =
                (point(event.client_x().into(), event.client_y().into()), frame.clone());
            ui.dispatch(PointerAction::EndRest);
            let ui = ui.clone();
            let rest = move || {
                let bounds = frame.get_bounding_client_rect();
                ui.dispatch(PointerAction::Rest {
                    side,
                    at: on_page - point(bounds.left(), bounds.top()),
                })
            };
            timer.set(
                (name == "pointermove" && event.buttons() == 0)
                    .then(|| Timeout::new(REST_MS, rest)),
            );
        })
    })
}
