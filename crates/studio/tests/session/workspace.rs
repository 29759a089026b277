//! The workspace: its tabs, typing, files, and the marks in the editor.

use hopscope_engine::scenario::{ProgramLanguage, limits};
use hopscope_studio::programs::{Command, Output, ProcessId};
use hopscope_studio::session::*;

use crate::tab::Tab;

const RUN: WorkspaceAction = WorkspaceAction::Run { unix_ms: 0 };

fn tabs(tab: &Tab) -> Vec<String> {
    tab.session.workspace().unwrap().tabs.iter().map(|it| it.name.to_string()).collect()
}

fn code(tab: &Tab) -> CodeView {
    tab.session.code_view().unwrap()
}

fn type_text(tab: &mut Tab, text: &str) {
    tab.apply(WorkspaceAction::Type { program: code(tab).name, source: text.into() });
}

fn rename(tab: &mut Tab, name: &str) {
    tab.apply(WorkspaceAction::StartRenaming);
    tab.apply(WorkspaceAction::Rename(name.into()));
}

/// Presses Run, and returns the process that this starts.
fn run(tab: &mut Tab) -> Option<ProcessId> {
    tab.apply(RUN).into_iter().find_map(|effect| match effect {
        Effect::Process(Command::Start { process, .. }) => Some(process),
        _ => None,
    })
}

/// Runs the open tab's program, whose worker reports this in its first turn.
fn run_with(tab: &mut Tab, outputs: Vec<Output>) {
    let process = run(tab).unwrap();
    tab.apply(ProcessAction::Report { process, outputs: vec![Output::Ready {}] });
    tab.frame_after(100.0);
    tab.apply(ProcessAction::Report { process, outputs });
    tab.play_until_still();
}

#[test]
fn it_opens_beside_any_drawing_and_by_itself_where_there_are_programs() {
    let mut tab = Tab::open("sandbox");
    assert!(tab.session.workspace().is_none());
    tab.apply(WorkspaceAction::SetOpen(true));
    assert!(tabs(&tab).is_empty());
    tab.apply(WorkspaceAction::Add(ProgramLanguage::JavaScript));
    tab.apply(WorkspaceAction::Add(ProgramLanguage::JavaScript));
    assert_eq!((&*code(&tab).name, &*code(&tab).source), ("program_2.js", ""));

    let link = tab.share_link();
    let mut reader = Tab::open("learn");
    reader.visit_url(&link);
    assert_eq!(tabs(&reader), ["program.js", "program_2.js"]);
    assert!(!reader.effects.iter().any(|effect| matches!(effect, Effect::Process(_))));
    reader.apply(WorkspaceAction::SetOpen(false));
    assert!(reader.session.workspace().is_none());
}

#[test]
fn the_code_page_has_a_drawing_of_its_own() {
    let mut tab = Tab::open("code");
    let start = code(&tab).source;
    assert_eq!(tabs(&tab), ["send.py", "receive.py"]);
    type_text(&mut tab, "print(1)");
    tab.visit("sandbox");
    assert!(!tab.session.project().has_programs());
    tab.visit("code");
    tab.reload();
    assert_eq!(&*code(&tab).source, "print(1)");
    tab.apply_and_confirm(FileAction::ResetExample { is_confirmed: false });
    assert_eq!(code(&tab).source, start);
}

#[test]
fn typing_is_one_undo_step_until_a_run_or_another_edit() {
    let mut tab = Tab::open("code");
    let start = code(&tab).source;
    ["a", "ab"].into_iter().for_each(|text| type_text(&mut tab, text));
    run(&mut tab);
    ["abc", "abcd"].into_iter().for_each(|text| type_text(&mut tab, text));
    tab.add_queue();
    type_text(&mut tab, "abcde");
    for expected in ["abcd", "abcd", "ab", &start] {
        tab.apply(EditAction::Undo);
        assert_eq!(&*code(&tab).source, expected);
    }
    assert!(!tab.session.project().editor().can_undo());
    assert!(tab.session.workspace().unwrap().is_running());
}

#[test]
fn text_past_the_limit_stays_on_screen_and_holds_up_run() {
    let mut tab = Tab::open("code");
    let long = "#".repeat(limits::SOURCE_BYTES + 1);
    type_text(&mut tab, &long);
    tab.apply(WorkspaceAction::Show("receive.py".into()));
    assert_eq!(run(&mut tab), None);
    assert!(tab.notice().starts_with("send.py has"), "{}", tab.notice());
    assert!(*code(&tab).source == *long && tab.session.has_unsaved_work());
    tab.apply(WorkspaceAction::Download);
    assert!(tab.download() == Some(("send.py", &long)));

    tab.visit("sandbox");
    assert!(tab.session.has_unsaved_work());
    tab.visit("code");
    assert!(*code(&tab).source == *long);

    type_text(&mut tab, &long[1..]);
    assert!(run(&mut tab).is_some() && !tab.session.has_unsaved_work());
}

#[test]
fn code_that_is_plainly_in_the_other_language_changes_the_tabs() {
    let mut tab = Tab::open("code");
    for (text, name) in [
        ("x = 1", "send.py"),
        ("#!/usr/bin/env node\nvar amqp = require('amqplib/callback_api');", "send.js"),
        ("import pika\nconst x = 1", "send.js"),
        ("import amqp from 'amqplib'", "send.js"),
        ("#!/usr/bin/env python\nimport pika, sys", "send.py"),
    ] {
        type_text(&mut tab, text);
        let shown = code(&tab);
        assert_eq!((&*shown.name, &*shown.source), (name, text));
        assert!(name.ends_with(shown.language.extension()));
    }
}

#[test]
fn programs_are_renamed_and_removed() {
    let mut tab = Tab::open("code");
    rename(&mut tab, "receive");
    assert!(tab.notice().contains("already a program named"), "{}", tab.notice());
    assert!(tab.session.workspace().unwrap().is_renaming);
    rename(&mut tab, " task.js ");
    assert_eq!(code(&tab).language, ProgramLanguage::JavaScript);
    tab.apply(WorkspaceAction::Remove);
    assert_eq!(tabs(&tab), ["receive.py"]);
    tab.apply(EditAction::Undo);
    assert_eq!(tabs(&tab), ["task.js", "receive.py"]);
}

#[test]
fn files_become_programs_and_are_downloaded_unchanged() {
    let mut tab = Tab::open("");
    tab.open_files(&[("send.py", "print('é')\n"), ("worker.mjs", "")]);
    assert_eq!(tab.session.route(), Route::Code);
    assert_eq!(tabs(&tab), ["send.py", "receive.py", "worker.mjs"]);
    assert!(tab.notice().starts_with("Replaced the code of send.py"));
    let effects = tab.apply(WorkspaceAction::DownloadAll);
    assert_eq!(effects.iter().filter(|it| matches!(it, Effect::Download { .. })).count(), 3);
    assert!(
        effects.contains(&Effect::Download {
            file_name: "send.py".into(),
            text: "print('é')\n".into()
        })
    );

    tab.open_files(&[("a.py", ""), ("b.py", &"#".repeat(limits::SOURCE_BYTES + 1))]);
    assert!(tab.notice().contains("b.py") && tabs(&tab).len() == 3);
}

#[test]
fn files_wait_for_a_drawing_that_opens_slowly() {
    let mut tab = Tab::open("code");
    type_text(&mut tab, "mine");
    tab.visit("examples");
    tab.is_slow = true;
    tab.open_file("new.js", "");
    tab.finish_job();
    assert_eq!(tabs(&tab), ["send.py", "receive.py", "new.js"]);
}

#[test]
fn an_error_marks_its_line_until_that_is_changed_or_run_again() {
    let mut tab = Tab::open("code");
    type_text(&mut tab, "a\nb");
    let error = Output::Error { text: "NameError".into(), file: None, line: Some(2) };
    run_with(&mut tab, vec![error, Output::Exit { code: 1 }]);
    assert_eq!(code(&tab).error_line, Some(2));

    let line = tab.session.workspace().unwrap().console[0].source.clone().unwrap();
    tab.apply(WorkspaceAction::Show("receive.py".into()));
    assert_eq!(code(&tab).error_line, None);
    assert!(
        tab.apply(WorkspaceAction::ShowLine(line.clone())).contains(&Effect::FocusCode(Some(2)))
    );

    type_text(&mut tab, "a\nc");
    tab.apply(WorkspaceAction::ShowLine(line));
    assert!(tab.shows_notice("code-line-changed") && code(&tab).error_line.is_none());
    type_text(&mut tab, "b = 1\nb");
    assert_eq!(code(&tab).error_line, Some(2));
    run_with(&mut tab, vec![Output::Exit { code: 0 }]);
    assert_eq!(code(&tab).error_line, None);
}

#[test]
fn no_shortcut_but_save_acts_in_the_editor() {
    let mut tab = Tab::open("code");
    let mut press = |key: &str, with_command| {
        tab.press_key(KeyPress {
            key: key.into(),
            with_command,
            focused: Focused::Workspace,
            ..KeyPress::default()
        })
    };
    assert!(!press("q", false) && !press("Escape", false) && !press("z", true));
    assert!(press("s", true));
}

#[test]
fn on_a_phone_it_makes_room_for_the_run_and_for_other_sheets() {
    let is_folded = |tab: &Tab| tab.session.workspace().unwrap().is_folded;
    let mut tab = Tab::open("code");
    for action in [Action::from(RUN), DebugAction::SetEventsOpen(true).into()] {
        assert!(!is_folded(&tab));
        tab.apply(action);
        assert!(is_folded(&tab));
        tab.apply(WorkspaceAction::Show("receive.py".into()));
    }
}
