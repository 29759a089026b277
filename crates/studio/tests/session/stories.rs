//! An example's story in the page.

use hopscope_studio::session::*;

use crate::tab::Tab;

fn position(tab: &Tab) -> Option<String> {
    tab.session.project().story_caption().map(|it| it.position(tab.session.words()))
}

#[test]
fn a_story_is_told_only_on_request_and_an_edit_ends_it() {
    let mut tab = Tab::open("example/hello-world");
    tab.play_until_still();
    assert_eq!(position(&tab), None);
    tab.apply(RunAction::StartStory);
    assert_eq!(position(&tab).unwrap(), "1 of 5");
    tab.apply(RunAction::NextCaption);
    assert_eq!(position(&tab).unwrap(), "2 of 5");

    tab.add_queue();
    assert_eq!((position(&tab), tab.session.example_with_story()), (None, None));
    tab.apply(EditAction::Undo);
    assert!(position(&tab).is_none() && tab.session.example_with_story().is_some());
}
