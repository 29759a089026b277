//! A live class: questions, the teacher's own actions, and the playlist.

use hopscope_engine::examples;
use hopscope_studio::lesson::course;
use hopscope_studio::project::Phase;
use hopscope_studio::session::*;

use crate::tab::Tab;

fn has_stepped(tab: &mut Tab) -> bool {
    tab.play_until_still();
    tab.session.project().playback.can_go_back()
}

#[test]
fn the_clicker_stops_at_a_question_until_it_is_revealed() {
    let mut tab = Tab::open("lesson/round-robin");
    tab.apply(PresentAction::Start);
    for key in ["PageDown", " "] {
        tab.press(key);
        assert!(!has_stepped(&mut tab) && tab.shows_notice("reveal-first"));
    }
    tab.press("r");
    assert_eq!((tab.session.open_question(), tab.notice()), (None, String::new()));
    assert_eq!(tab.session.project().phase(), Some(Phase::Working));
    tab.press("PageDown");
    assert!(has_stepped(&mut tab));
    assert_eq!(tab.session.project().lesson.as_ref().unwrap().record.guesses, [None]);
}

#[test]
fn a_class_is_asked_even_if_the_teacher_has_answered_before() {
    let mut tab = Tab::open("lesson/round-robin");
    tab.apply(LessonAction::ShowSolution);
    tab.apply(PresentAction::Start);
    assert_eq!(tab.session.open_question(), Some(0));
}

#[test]
fn the_teacher_sends_and_types_in_a_card_without_leaving() {
    let mut tab = Tab::open("example/fair-dispatch");
    tab.apply(PresentAction::Start);
    tab.press("m");
    assert!(tab.session.shows_send_form());
    let typing = |key: &str| KeyPress {
        key: key.into(),
        focused: Focused::TextField,
        is_in_inspector: true,
        ..KeyPress::default()
    };
    assert!(["b", "q", " ", "ArrowLeft"].iter().all(|key| !tab.press_key(typing(key))));
    assert!(tab.press_key(typing("PageDown")));
    tab.press("Escape");
    assert!(tab.session.card_place().is_none() && tab.session.presentation().is_some());
    tab.press("Escape");
    assert!(tab.session.presentation().is_none());
}

#[test]
fn a_playlist_is_kept_and_the_clicker_steps_through_it() {
    let example = Route::Example(examples::find("hello-world").unwrap());
    let lesson = Route::Lesson(course::find("round-robin").unwrap());
    let mut tab = Tab::open("playlist");
    tab.apply(PlaylistAction::Toggle(lesson));
    tab.apply(PlaylistAction::Toggle(example));
    tab.apply(PlaylistAction::MoveUp(1));
    tab.reload();
    assert_eq!(tab.session.playlist(), [example, lesson]);

    tab.apply(PlaylistAction::Present(0));
    assert!(tab.session.route() == example && !has_stepped(&mut tab));
    for _ in 0..100 {
        tab.press("PageDown");
        tab.play_until_still();
    }
    assert_eq!((tab.session.playlist_position(), tab.session.open_question()), (Some(1), Some(0)));
    tab.press("PageUp");
    assert_eq!(tab.session.route(), example);
}
