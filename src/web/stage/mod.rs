//! The diagram: an SVG for the topology, a canvas for what moves, and the bars over them.

mod edges;
mod navigator;
mod nodes;
mod outline;
mod report;
mod send_bar;
mod surface;
mod svg;
mod toolbars;
mod topology;

use hopscope_studio::Same;
use hopscope_studio::editor::Gesture;
use hopscope_studio::session::{Session, translated};
use yew::prelude::*;

pub use svg::thumbnail;
pub use toolbars::undo_and_redo;

use crate::web::controls::{Ui, side_name};
use surface::Surface;
use topology::LayerView;

pub fn stage(ui: &Ui, session: &Session) -> Html {
    let (project, editor) = (session.project(), session.project().editor());
    html! {
        <section class={classes!("stage", project.is_comparing().then_some("comparing"))} aria-label={ui.say("diagram")}>
            {outline::outline(ui, editor)}
            <div class="panes">{for (0..project.panes().len()).map(|side| pane(ui, session, side))}</div>
            {toolbars::palette(ui)}
            {navigator::navigator(ui, session)}
            {toolbars::banner(ui, project)}
            {toolbars::caption(ui, project)}
            <div class="bottom-bars">
                {send_bar::send_bar(ui, session)}
                {toolbars::view(ui, editor, session.is_embedded())}
            </div>
        </section>
    }
}

fn pane(ui: &Ui, session: &Session, side: usize) -> Html {
    let project = session.project();
    let editor = &project.panes()[side].editor;
    let (camera, lettering) = (editor.camera, editor.camera.text_scale());
    let cursor = match editor.gesture() {
        Gesture::Panning { .. } | Gesture::Moving { .. } => Some("grabbing"),
        Gesture::Connecting { .. } | Gesture::Selecting { .. } => Some("aiming"),
        _ => None,
    };
    let is_active = side == project.active();
    let class =
        classes!(cursor, (lettering > 1.25).then_some("small"), is_active.then_some("active"));
    // The background's dots thin out as the view zooms out.
    let grid = 20.0 * camera.zoom * (0.7 / camera.zoom).log2().ceil().max(0.0).exp2();
    let background = format!(
        "background-size:{grid}px {grid}px;background-position:{}px {}px;--lettering:{lettering:.2}",
        camera.offset.x, camera.offset.y
    );
    let layers = session.layers(side).into_iter().map(|layer| {
        html! { <LayerView key={usize::from(layer.is_dragged)} ui={ui.clone()} layer={Same(layer.clone())} /> }
    });
    html! {
        <Surface key={side} ui={ui.clone()} {side} is_embedded={session.is_embedded()} {class} {background}>
            <>{for layers}</>
            <canvas aria-hidden="true" />
            if project.diagram(side).nodes.is_empty() {
                <p class="blank">{ui.say("blank-page")}</p>
            }
            if project.is_comparing() {
                <p class="pane-title">{side_name(side)}<bdi>{translated(&ui.words, &editor.scenario().title)}</bdi></p>
            }
        </Surface>
    }
}
