//! Animation frames, and how much they and the pointer make the page render.

use std::rc::Rc;

use hopscope_studio::editor::Pointer;
use hopscope_studio::project::Form;
use hopscope_studio::session::*;
use hopscope_view::scene::geometry::point;

use crate::tab::Tab;

#[test]
fn a_run_renders_ten_times_a_second_and_a_paused_one_never() {
    let mut tab = Tab::open("example/round-robin");
    let renders_in_a_second =
        |tab: &mut Tab| (0..50).filter(|_| tab.frame_after(20.0).contains(&Effect::Render)).count();
    let form = tab.session.form(Form::Inspector);
    assert_eq!(renders_in_a_second(&mut tab), 10);
    assert!(Rc::ptr_eq(&form, &tab.session.form(Form::Inspector)));
    tab.apply(RunAction::Pause);
    assert_eq!(renders_in_a_second(&mut tab), 0);
}

#[test]
fn a_tab_that_was_hidden_carries_on_where_it_was() {
    let shown_after = |gap_ms| {
        let mut tab = Tab::open("example/round-robin");
        tab.frame_after(0.0);
        tab.frame_after(gap_ms);
        tab.session.project().player().shown()
    };
    assert_eq!(shown_after(600_000.0), shown_after(100.0));
}

#[test]
fn a_drag_makes_again_only_the_layer_of_the_dragged_node() {
    let mut tab = Tab::open("sandbox");
    let editor = tab.session.project().editor();
    let start = editor.camera.to_screen(editor.diagram().nodes[&tab.node("audit").unwrap()].centre);
    let pointer = |down| Pointer { at: start + point(0.0, down), ..Pointer::default() };
    assert_eq!(tab.apply(PointerAction::Move(pointer(0.0))), []);

    tab.apply(PointerAction::Press { side: 0, pointer: pointer(0.0) });
    tab.apply(PointerAction::Move(pointer(20.0)));
    let before = tab.session.layers(0);
    tab.apply(PointerAction::Move(pointer(40.0)));
    let after = tab.session.layers(0);
    assert!(Rc::ptr_eq(&before[0], &after[0]) && before[1].nodes != after[1].nodes);
    assert_eq!(after[1].nodes.len(), 1);

    tab.apply(PointerAction::Release(pointer(40.0)));
    assert!(tab.session.layers(0).len() == 1 && tab.session.is_drawing_saved());
}
