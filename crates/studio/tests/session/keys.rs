//! Shortcuts, and a presenter's keys.

use hopscope_studio::session::*;

use crate::tab::{SITE, Tab};

fn key(key: &str, focused: Focused) -> KeyPress {
    KeyPress { key: key.into(), focused, ..KeyPress::default() }
}

#[test]
fn a_focused_control_keeps_the_keys_that_it_has_a_use_for() {
    let tab = Tab::open("sandbox");
    let is_shortcut = |press| tab.session.shortcut(&press).is_some();
    let command = |name, focused| KeyPress { with_command: true, ..key(name, focused) };
    assert!(is_shortcut(key("q", Focused::Button)) && !is_shortcut(key(" ", Focused::Button)));
    assert!(!is_shortcut(key("q", Focused::TextField)) && !is_shortcut(key("q", Focused::Select)));
    assert!(!is_shortcut(command("z", Focused::TextField)));
    assert!(is_shortcut(command("z", Focused::UnchangedField)));
    assert!(!is_shortcut(command("a", Focused::UnchangedField)));
    assert!(is_shortcut(command("s", Focused::TextField)));
    let escape = tab.session.shortcut(&key("Escape", Focused::TextField));
    assert_eq!(escape, Some(vec![FocusTarget::Diagram.into()]));
}

#[test]
fn keys_edit_nothing_behind_a_dialog_or_on_a_page_without_a_diagram() {
    let mut tab = Tab::open("sandbox");
    assert!(tab.press("?"));
    assert!(!tab.press("q"));
    tab.visit("learn");
    assert!(!tab.press("q"));
}

#[test]
fn letter_shortcuts_stay_off_after_a_reload() {
    let mut tab = Tab::open("sandbox");
    tab.apply(SettingsAction::LetterShortcuts(false));
    tab.reload();
    assert!(!tab.press("q") && tab.press(" "));
    tab.apply(SettingsAction::LetterShortcuts(true));
    assert!(tab.press("q") && tab.has_node("queue-1"));
}

#[test]
fn a_presenters_keys_work_in_any_script_and_never_edit() {
    let mut tab = Tab::open("example/direct");
    assert!(tab.apply(PresentAction::Start).contains(&Effect::SetFullScreen(true)));
    assert!(!tab.press("p") && !tab.press("Delete") && tab.press("F5"));
    assert!(tab.press_key(key("PageDown", Focused::Select)) && tab.session.project().is_moving());
    tab.press_key(KeyPress { code: "KeyB".into(), ..key("ذ", Focused::Other) });
    assert!(tab.session.hides_outcome());
    tab.press("q");
    assert_eq!(tab.session.presentation().unwrap().link, Some(format!("{SITE}#/example/direct")));
    tab.press("Escape");
    assert!(tab.session.presentation().is_none());
    assert!(tab.effects.contains(&Effect::SetFullScreen(false)));
}
