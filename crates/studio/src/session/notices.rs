//! The one notice that the page can show at a time.

use super::{Effect, NoticeAction, Session};
use crate::editor::EditError;

const BRIEF_NOTICE_MS: u32 = 7000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    pub text: String,
    /// Lines that are shown as they are, such as the faulty line of a file.
    pub details: Vec<String>,
    pub is_error: bool,
}

#[derive(Default)]
pub(super) struct Notices {
    shown: Option<Notice>,
    /// Counts the notices, so that the timer of an earlier one does not hide a later one.
    serial: u32,
}

impl Session {
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.shown.as_ref()
    }

    pub(super) fn handle_notice(&mut self, action: NoticeAction) {
        match action {
            NoticeAction::Expire(serial) if serial != self.notices.serial => {}
            NoticeAction::Expire(_) | NoticeAction::Dismiss => self.clear_notice(),
        }
    }

    /// Shows a notice until it is dismissed or replaced.
    pub(super) fn show_notice(&mut self, notice: Notice) {
        self.notices = Notices { shown: Some(notice), serial: self.notices.serial.wrapping_add(1) };
        self.request_render();
    }

    /// Shows an error until it is dismissed or replaced.
    pub(super) fn show_error(&mut self, text: String, details: Vec<String>) {
        self.show_notice(Notice { text, details, is_error: true });
    }

    /// Shows the message with this id for seven seconds.
    pub(super) fn show_hint(&mut self, id: &str) {
        self.show_brief_notice(self.words.say(id));
    }

    pub(super) fn show_brief_notice(&mut self, text: String) {
        self.show_briefly(Notice { text, ..Notice::default() });
    }

    pub(super) fn show_brief_error(&mut self, text: String) {
        self.show_briefly(Notice { text, is_error: true, ..Notice::default() });
    }

    /// Shows the reason if an edit was refused.
    pub(super) fn show_refusal(&mut self, result: Result<(), EditError>) {
        match result {
            Ok(()) => {}
            Err(EditError::ReadOnly) if self.is_embedded => {
                self.show_brief_error(self.words.say("refuse-not-editable"))
            }
            Err(refusal) => self.show_brief_error(self.words.error(&refusal)),
        }
    }

    fn show_briefly(&mut self, notice: Notice) {
        self.show_notice(notice);
        let action = NoticeAction::Expire(self.notices.serial).into();
        self.effects.push(Effect::Schedule { delay_ms: BRIEF_NOTICE_MS, action });
    }

    pub(super) fn clear_notice(&mut self) {
        if self.notices.shown.take().is_some() {
            self.request_render();
        }
    }

    /// Clears the notice only if it has this text.
    pub(super) fn withdraw_notice(&mut self, text: &str) {
        if self.notice().is_some_and(|notice| notice.text == text) {
            self.clear_notice();
        }
    }
}
