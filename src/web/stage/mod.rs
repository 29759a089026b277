//! The diagram: SVG for the topology, one canvas for what moves, and the bars that float above.

mod canvas;
mod edges;
mod nodes;
mod surface;
mod toolbars;
mod topology;

use yew::prelude::*;

pub use canvas::Canvas;
pub use topology::thumbnail;

use super::desk::Desk;
use super::panels::send_bar;
use crate::editor::Gesture;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    /// Changes whenever the workbench may have.
    pub revision: u32,
}

#[component]
pub fn Stage(Props { desk, .. }: &Props) -> Html {
    let (surface, canvas) = (use_node_ref(), use_node_ref());
    use_effect_with((desk.clone(), surface.clone(), canvas.clone()), |(desk, surface, canvas)| {
        let attachment = surface::attach(desk, surface, canvas);
        move || drop(attachment)
    });
    let bench = desk.bench();
    let (editor, camera) = (bench.editor(), bench.editor().camera);
    let cursor = match editor.gesture() {
        Gesture::Panning { .. } | Gesture::Moving { .. } => Some("grabbing"),
        Gesture::Connecting { .. } | Gesture::Selecting { .. } => Some("aiming"),
        _ => None,
    };
    // The dots thin out as the view zooms out.
    let grid = 20.0 * camera.zoom * (0.7 / camera.zoom).log2().ceil().max(0.0).exp2();
    let paper = format!(
        "background-size:{grid}px {grid}px;background-position:{}px {}px",
        camera.offset.x, camera.offset.y
    );
    html! {
        <section class="stage" aria-label={desk.say("diagram")}>
            <div ref={surface} class={classes!("surface", cursor)} style={paper} tabindex="-1">
                {topology::topology(desk, &bench)}
                <canvas ref={canvas} aria-hidden="true" />
                if editor.diagram().nodes.is_empty() {
                    <p class="blank">{desk.say("blank-page")}</p>
                }
            </div>
            {toolbars::palette(desk)}
            {toolbars::banner(desk, &bench)}
            <div class="bottom-bars">
                {send_bar(desk)}
                {toolbars::view(desk, editor)}
            </div>
        </section>
    }
}
