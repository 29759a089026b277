//! Text notes, which are no change to the system.

use hopscope_engine::scenario::TextNote;
use hopscope_studio::editor::{Pointer, Selected};
use hopscope_studio::project::Form;
use hopscope_studio::session::*;
use hopscope_view::scene::geometry::point;

use crate::tab::Tab;

fn add_note(tab: &mut Tab, text: &str) {
    tab.apply(EditAction::AddNote);
    tab.apply(NameAction::End);
    tab.fill(Form::Inspector, "Text", text);
}

fn notes(tab: &Tab) -> &[TextNote] {
    &tab.session.project().editor().scenario().notes
}

#[test]
fn a_note_is_written_dragged_saved_deleted_and_undone() {
    let mut tab = Tab::open("example/direct");
    add_note(&mut tab, "Ask the shop team");
    let editor = tab.session.project().editor();
    let (bounds, camera) = (editor.diagram().notes[0].bounds, editor.camera);
    let pointer = |by| Pointer { at: camera.to_screen(bounds.centre() + by), ..Pointer::default() };
    tab.apply(PointerAction::Press { side: 0, pointer: pointer(point(0.0, 0.0)) });
    tab.apply(PointerAction::Move(pointer(point(50.0, 50.0))));
    tab.apply(PointerAction::Release(pointer(point(100.0, 60.0))));
    let position = Some((bounds.min + point(100.0, 60.0)).snapped(10.0));
    let moved = [TextNote { text: "Ask the shop team".into(), position, down: None }];
    assert_eq!(notes(&tab), moved);

    tab.apply(EditAction::DeleteSelection);
    assert!(notes(&tab).is_empty());
    tab.apply(EditAction::Undo);
    tab.reload();
    assert_eq!(notes(&tab), moved);

    tab.apply(EditAction::Tidy);
    assert_eq!(notes(&tab)[0].position, None);
}

#[test]
fn a_note_has_a_position_of_its_own_on_a_phone() {
    let mut tab = Tab::open("example/direct");
    tab.apply(ViewAction::Resize {
        side: 0,
        size: point(390.0, 600.0),
        covered: Default::default(),
    });
    add_note(&mut tab, "Ask the shop team");
    let corner = |tab: &Tab| tab.session.project().editor().diagram().notes[0].bounds.min;
    let wanted = (corner(&tab) + point(30.0, -20.0)).snapped(10.0);
    tab.apply(EditAction::Nudge(point(3.0, -2.0)));
    assert_eq!(corner(&tab), wanted.into());
    assert_eq!((notes(&tab)[0].position, notes(&tab)[0].down), (None, Some(wanted)));
    assert_eq!(tab.session.project().editor().scenario().layout.down, None);
    tab.apply(EditAction::Tidy);
    assert_eq!(notes(&tab)[0].down, None);
}

#[test]
fn several_notes_are_deleted_together() {
    let mut tab = Tab::open("example/direct");
    for text in ["one", "two", "three"] {
        add_note(&mut tab, text);
    }
    tab.session.project_mut().edit(|editor| editor.select([0, 1].map(Selected::Note)));
    tab.apply(EditAction::DeleteSelection);
    assert_eq!(Vec::from_iter(notes(&tab).iter().map(|note| &*note.text)), ["three"]);
}

#[test]
fn a_note_leaves_the_run_alone_and_travels_in_a_link() {
    for page in ["example/direct", "compare/round-robin/fair-dispatch", "lesson/fifo"] {
        let mut tab = Tab::open(page);
        tab.apply(RunAction::Step);
        tab.play_until_still();
        let state = |tab: &Tab| {
            let project = tab.session.project();
            (
                project.generation(),
                project.player().shown(),
                project.player().timeline().journal().1.len(),
            )
        };
        let before = state(&tab);
        add_note(&mut tab, "Look here");
        tab.apply(EditAction::Nudge(point(1.0, 0.0)));
        tab.apply(EditAction::Undo);
        assert_eq!(state(&tab), before, "{page}");
        if page.starts_with("example") {
            let mut other = Tab::open("learn");
            other.visit_url(&tab.share_link());
            assert_eq!(&*notes(&other)[0].text, "Look here");
        }
    }
}
