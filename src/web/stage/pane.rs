//! One diagram on its surface. A comparison has two.

use hopscope_studio::Same;
use hopscope_studio::editor::Gesture;
use hopscope_studio::session::{Session, translated};
use yew::prelude::*;

use super::legend::TooltipView;
use super::suggestions;
use super::surface::Surface;
use super::topology::LayerView;
use crate::web::controls::{Ui, side_name, version_name};

pub fn pane(ui: &Ui, session: &Session, side: usize) -> Html {
    let project = session.project();
    let editor = &project.panes()[side].editor;
    let camera = editor.camera;
    let cursor = match editor.gesture() {
        Gesture::Panning { .. }
        | Gesture::Moving { .. }
        | Gesture::MovingExternal { .. }
        | Gesture::Bending { .. } => Some("grabbing"),
        Gesture::Connecting { .. } | Gesture::Selecting { .. } => Some("aiming"),
        _ => None,
    };
    let is_active = side == project.active();
    let class = classes!(cursor, is_active.then_some("active"));
    // The background's dots thin out as the view zooms out.
    let grid = 20.0 * camera.zoom * (0.7 / camera.zoom).log2().ceil().max(0.0).exp2();
    let background = format!(
        "background-size:{grid}px {grid}px;background-position:{}px {}px",
        camera.offset.x, camera.offset.y
    );
    let layers = session.layers(side).into_iter().map(|layer| {
        html! { <LayerView key={usize::from(layer.is_dragged)} ui={ui.clone()} {side} layer={Same(layer.clone())} /> }
    });
    html! {
        <div key={side} class="pane">
            <Surface ui={ui.clone()} {side} is_embedded={session.is_embedded()} {class} {background}>
                <>{for layers}</>
                if project.counts().is_none() { <canvas aria-hidden="true" /> }
                <TooltipView ui={ui.clone()} {side} {camera} tooltip={session.tooltip().filter(|it| it.side == side).cloned()} />
                if project.is_comparing() {
                    <p class="pane-title">{side_name(side)}<bdi>{translated(&ui.words, &editor.scenario().title)}</bdi>{version_name(editor.scenario().version())}</p>
                }
            </Surface>
            if let Some(centre) = session.send_button_place().filter(|_| is_active) { {suggestions::send_button(ui, centre)} }
            if let Some(offer) = editor.next_node_offer() { {suggestions::next_node(ui, offer, camera)} }
        </div>
    }
}
