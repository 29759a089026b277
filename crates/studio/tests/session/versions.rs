//! Switching the version of RabbitMQ, and running two side by side.

use hopscope_broker::Version::{self, V4_2, V4_3};
use hopscope_studio::editor::forms::FormPart;
use hopscope_studio::project::{Form, Panel};
use hopscope_studio::session::*;

use crate::tab::Tab;

const TRANSIENT: &str = "queue = [{ name = 'q', durable = false }]";

/// The drawing's version, which the run's broker must have too.
fn version(tab: &Tab) -> Version {
    let project = tab.session.project();
    assert_eq!(project.player().sim().broker().version(), project.editor().scenario().version());
    project.editor().scenario().version()
}

#[test]
fn a_new_drawing_is_on_the_newest_version_and_a_file_that_names_none_is_not() {
    let mut tab = Tab::open("sandbox");
    assert_eq!(version(&tab), V4_3);
    tab.open_file("old.toml", TRANSIENT);
    tab.reload();
    assert_eq!(version(&tab), V4_2);
    tab.apply(FileAction::New);
    tab.add_queue();
    tab.reload();
    assert_eq!(version(&tab), V4_3);
}

#[test]
fn switching_is_an_edit_that_the_run_follows_and_undo_takes_back() {
    let mut tab = Tab::open("sandbox");
    tab.open_file("old.toml", TRANSIENT);
    let queues = |tab: &Tab| tab.session.project().player().sim().broker().queues().count();
    tab.apply(EditAction::SetVersion(V4_3));
    assert_eq!((version(&tab), queues(&tab), tab.has_node("q")), (V4_3, 0, true));
    tab.apply(EditAction::ApplyFix(0));
    tab.play_until_still();
    assert_eq!(queues(&tab), 1);
    tab.apply(EditAction::Undo);
    tab.apply(EditAction::Undo);
    assert_eq!((version(&tab), queues(&tab)), (V4_2, 1));
}

#[test]
fn comparing_versions_lists_what_the_upgrade_changes() {
    let mut tab = Tab::open("sandbox");
    tab.open_file("old.toml", TRANSIENT);
    tab.apply(CompareAction::WithVersion(V4_3));
    let project = tab.session.project();
    assert_eq!(project.differences()[0].values, ["4.2", "4.3"].map(|it| Some(it.into())));
    let rules: Vec<_> = project.upgrade_findings().unwrap().iter().map(|it| it.rule).collect();
    assert_eq!(rules, ["transient-queue"]);
    tab.apply(CompareAction::End);
    tab.apply(CompareAction::Start);
    assert!(tab.session.project().upgrade_findings().is_none());
}

#[test]
fn a_lesson_has_no_field_for_the_version_and_no_run_on_another_counts() {
    let has_field = |tab: &mut Tab| {
        tab.apply(DebugAction::ShowPanel(Panel::Scenario));
        let mut parts = tab.session.project().form(Form::Inspector, &hopscope_studio::english());
        FormPart::fields_mut(&mut parts).iter().any(|field| field.label == "RabbitMQ version")
    };
    assert!(has_field(&mut Tab::open("example/direct")));
    let mut tab = Tab::open("lesson/five-steps");
    assert!(!has_field(&mut tab));
    tab.apply(LessonAction::ShowSolution);
    let other = Version::ALL.into_iter().find(|it| *it != version(&tab)).unwrap();
    tab.apply(EditAction::SetVersion(other));
    let changed = tab.session.project().assessment().unwrap().changed_locked_part;
    assert_eq!(changed.map(|part| part.to_string()).as_deref(), Some("version"));
}
