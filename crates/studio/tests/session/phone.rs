//! A view that is too small for the diagram, and a finger in place of a mouse.

use hopscope_studio::editor::{Camera, Pointer, Selected};
use hopscope_studio::session::*;
use hopscope_view::scene::Node;
use hopscope_view::scene::geometry::{Point, point};
use hopscope_view::scene::sprites::sprites;

use crate::tab::Tab;

fn on_phone(page: &str) -> Tab {
    let mut tab = Tab::open(page);
    for side in 0..tab.session.project().panes().len() {
        let covered = [Point::default(), point(0.0, 60.0)];
        tab.apply(ViewAction::Resize { side, size: point(390.0, 400.0), covered });
    }
    tab
}

fn camera(tab: &Tab) -> Camera {
    tab.session.project().editor().camera
}

fn centre(tab: &Tab, name: &str) -> Point {
    tab.session.project().editor().diagram().nodes[&tab.node(name).unwrap()].centre
}

#[test]
fn the_camera_follows_each_hop_and_returns_on_restart() {
    let mut tab = on_phone("example/rpc");
    let (start, mut has_moved) = (camera(&tab), false);
    assert!(!start.clear_view().contains(centre(&tab, "server")));
    for _ in 0..600 {
        tab.frame_after(16.0);
        let (project, view) = (tab.session.project(), camera(&tab).view());
        let diagram = project.diagram(0);
        if project.player().movements().count() == 1 {
            let all = sprites(project.player(), &diagram, tab.session.words(), view.grown(900.0));
            let (_, at, _) = all.iter().rev().find_map(|it| it.message()).unwrap();
            assert!(view.grown(60.0).contains(at), "{at:?} {view:?}");
        }
        has_moved |= camera(&tab).clear_view().contains(centre(&tab, "server"));
    }
    assert!(has_moved);
    tab.apply(RunAction::Pause);
    tab.apply(RunAction::Restart);
    assert!(camera(&tab).offset.distance(start.offset) < 1.0);
}

#[test]
fn the_camera_stays_where_the_user_has_put_it() {
    let mut tab = on_phone("example/rpc");
    tab.apply(ViewAction::ZoomIn);
    let chosen = camera(&tab);
    tab.play_until_still();
    assert_eq!(camera(&tab), chosen);
    tab.apply(ViewAction::Fit);
    assert!(tab.session.project().editor().is_whole_in_view());
}

#[test]
fn a_diagram_that_reaches_under_a_bar_is_not_whole_in_view() {
    let mut tab = on_phone("example/hello-world");
    let bounds = tab.session.project().editor().diagram().bounds().unwrap();
    let size = point(390.0, bounds.size().y);
    tab.apply(ViewAction::Resize { side: 0, size, covered: [Point::default(), size * 0.2] });
    assert!(camera(&tab).view().contains(bounds.max));
    assert!(!tab.session.project().editor().is_whole_in_view());
}

#[test]
fn a_story_and_a_comparison_keep_their_text_readable() {
    let mut story = on_phone("example/rpc");
    story.apply(RunAction::StartStory);
    for tab in [&story, &on_phone("compare/round-robin/fair-dispatch")] {
        for pane in tab.session.project().panes() {
            assert!(pane.editor.camera.zoom * Node::SMALLEST_FONT >= 12.0);
        }
    }
    while !story.session.project().story_caption().unwrap().is_last() {
        story.apply(RunAction::NextCaption);
        let parts = story.session.project().active_parts(0);
        assert!(parts.last().is_none_or(|it| camera(&story).clear_view().contains(it.centre())));
    }
}

#[test]
fn a_lesson_is_running_from_the_last_guess_until_the_verdict() {
    let mut tab = on_phone("lesson/round-robin");
    assert!(!tab.session.project().is_lesson_running());
    for prediction in 0..tab.session.project().lesson.as_ref().unwrap().content.predictions.len() {
        tab.apply(LessonAction::Guess { prediction, option: 0 });
    }
    assert!(tab.session.project().is_lesson_running());
    tab.play_until_still();
    assert!(!tab.session.project().is_lesson_running());
}

#[test]
fn a_tap_or_the_focus_names_a_node() {
    let mut tab = on_phone("lesson/round-robin");
    let tooltip = |tab: &Tab| tab.session.tooltip().map(|it| it.lines[0].clone());
    let at = camera(&tab).to_screen(centre(&tab, "uploads"));
    for is_finger in [false, true] {
        let pointer = Pointer { at, is_finger, ..Pointer::default() };
        tab.apply(PointerAction::Press { side: 0, pointer });
        tab.apply(PointerAction::Release(pointer));
        assert_eq!(tooltip(&tab), is_finger.then(|| tab.session.words().say("legend-producer")));
    }
    tab.apply(ViewAction::Describe {
        side: 0,
        part: Selected::Node(tab.node("worker-1").unwrap()),
    });
    assert_eq!(tooltip(&tab), Some(tab.session.words().say("legend-consumer")));
}
