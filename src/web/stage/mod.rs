//! The diagram: SVG for the topology, one canvas for what moves, and the bars that float above.

mod canvas;
mod edges;
mod nodes;
mod outline;
mod surface;
mod toolbars;
mod topology;

use yew::prelude::*;

pub use canvas::Canvas;
pub use toolbars::ZOOM_STEP;
pub use topology::thumbnail;

use super::desk::Desk;
use super::panels::{send_bar, side_name};
use super::same::Same;
use hopscope_studio::editor::Gesture;
use topology::{Layer, Stamp};

/// `revision` changes whenever the project may have.
pub fn stage(desk: &Desk, revision: u32) -> Html {
    let project = desk.project();
    let sides = project.panes().len();
    html! {
        <section class={classes!("stage", (sides > 1).then_some("comparing"))} aria-label={desk.say("diagram")}>
            <outline::Outline desk={desk.clone()} graph={Same(project.editor().graph().clone())} nodes={project.editor().diagram().nodes.len()} />
            <div class="panes">{for (0..sides).map(|side| html! { <Pane key={side} desk={desk.clone()} {side} {revision} /> })}</div>
            {toolbars::palette(desk)}
            {super::navigator::navigator(desk)}
            {toolbars::banner(desk, &project)}
            {toolbars::caption(desk, &project)}
            <div class="bottom-bars">
                {send_bar(desk)}
                {toolbars::view(desk, project.editor())}
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    side: usize,
    revision: u32,
}

#[component]
fn Pane(&Props { ref desk, side, revision }: &Props) -> Html {
    let (surface, canvas) = (use_node_ref(), use_node_ref());
    use_effect_with(
        (desk.clone(), surface.clone(), canvas.clone()),
        move |(desk, surface, canvas)| {
            let attachment = surface::attach(desk, side, surface, canvas);
            move || drop(attachment)
        },
    );
    let project = desk.project();
    let Some(editor) = project.panes().get(side).map(|side| &side.editor) else {
        return Html::default();
    };
    let (camera, is_dragging) = (editor.camera, matches!(editor.gesture(), Gesture::Moving { .. }));
    let cursor = match editor.gesture() {
        Gesture::Panning { .. } | Gesture::Moving { .. } => Some("grabbing"),
        Gesture::Connecting { .. } | Gesture::Selecting { .. } => Some("aiming"),
        _ => None,
    };
    // The dots thin out as the view zooms out.
    let grid = 20.0 * camera.zoom * (0.7 / camera.zoom).log2().ceil().max(0.0).exp2();
    let lettering = camera.text_scale();
    let paper = format!(
        "background-size:{grid}px {grid}px;background-position:{}px {}px;--lettering:{lettering:.2}",
        camera.offset.x, camera.offset.y
    );
    html! {
        <div ref={surface} class={classes!("surface", cursor, (lettering > 1.25).then_some("small"), (side == project.active()).then_some("active"))} ~style={paper} tabindex="-1">
            <Layer desk={desk.clone()} {side} is_in_hand=false stamp={if is_dragging { Stamp::Run(desk.frames.renders()) } else { Stamp::Any(revision) }} />
            if is_dragging { <Layer desk={desk.clone()} {side} is_in_hand=true stamp={Stamp::Any(revision)} /> }
            <canvas ref={canvas} aria-hidden="true" />
            if editor.diagram().nodes.is_empty() {
                <p class="blank">{desk.say("blank-page")}</p>
            }
            if project.panes().len() > 1 {
                <p class="pane-title">{side_name(side)}<bdi>{super::text::translated(desk, &editor.scenario().title)}</bdi></p>
            }
        </div>
    }
}
