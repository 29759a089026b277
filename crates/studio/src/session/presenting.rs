//! The classroom mode: full screen, large type, questions for the class, and an outcome that can be hidden.

use super::{EditAction, Effect, FocusTarget, PresentAction, Session};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    /// The run goes on, but only the topology is shown.
    pub hides_outcome: bool,
    pub shows_qr_code: bool,
    /// The link in the QR code, if one could be made. It is made once when the code is turned
    /// on, so that the code holds still during a run.
    pub link: Option<String>,
    /// How many of the lesson's questions have been revealed to this class.
    pub revealed: usize,
    pub(super) follows_playlist: bool,
}

impl Session {
    pub fn presentation(&self) -> Option<&Presentation> {
        self.presentation.as_ref()
    }

    pub fn hides_outcome(&self) -> bool {
        self.presentation().is_some_and(|presentation| presentation.hides_outcome)
    }

    /// The index of the question that the class is being asked. It is asked even if the teacher
    /// has answered it before.
    pub fn open_question(&self) -> Option<usize> {
        let count = self.project.lesson.as_ref()?.content.predictions.len();
        Some(self.presentation()?.revealed).filter(|&index| index < count)
    }

    /// Reveals the first `count` questions. The teacher's own record gets no guess from this.
    pub(super) fn reveal_questions(&mut self, count: usize) {
        let Some(presentation) = &mut self.presentation else { return };
        presentation.revealed = count;
        self.withdraw_notice(&self.words.say("reveal-first"));
        if self.open_question().is_none() {
            self.project.reveal_answers();
        }
    }

    /// Fits a project that has just been opened. In a presentation, it waits for the teacher.
    pub(super) fn present_from_start(&mut self) {
        if let Some(presentation) = &mut self.presentation {
            (presentation.revealed, presentation.shows_qr_code) = (0, false);
            self.project.pause();
        }
        self.fit_to_screen();
    }

    pub(super) fn handle_present(&mut self, action: PresentAction) {
        match (action, self.presentation.clone()) {
            (PresentAction::Start, _) => {
                self.handle_edit(EditAction::Deselect);
                self.is_events_open = false;
                self.project.pause();
                self.set_presentation(Some(Presentation::default()));
            }
            (PresentAction::End, _) => self.end_presentation(),
            (PresentAction::Forward, _) if self.open_question().is_some() => {
                self.show_hint("reveal-first")
            }
            (PresentAction::Forward, _) => match self.playlist_position() {
                Some(index) if self.project.playback.is_finished() => self.present_item(index + 1),
                _ => self.step(),
            },
            (PresentAction::Backward, _) => match self.playlist_position() {
                Some(index @ 1..) if !self.project.playback.can_go_back() => {
                    self.present_item(index - 1)
                }
                _ => self.project.back(),
            },
            (PresentAction::Reveal, Some(old)) => {
                self.reveal_questions(old.revealed.saturating_add(1))
            }
            (PresentAction::ToggleOutcome, Some(old)) => {
                self.presentation = Some(Presentation { hides_outcome: !old.hides_outcome, ..old });
            }
            (PresentAction::ToggleQrCode, Some(old)) => {
                let shows_qr_code = !old.shows_qr_code;
                let link = shows_qr_code.then(|| self.classroom_link()).flatten();
                self.presentation = Some(Presentation { shows_qr_code, link, ..old });
            }
            (
                PresentAction::Reveal | PresentAction::ToggleOutcome | PresentAction::ToggleQrCode,
                None,
            ) => {}
        }
    }

    pub(super) fn end_presentation(&mut self) {
        if self.presentation.is_some() {
            self.set_presentation(None);
        }
    }

    fn set_presentation(&mut self, presentation: Option<Presentation>) {
        self.effects.push(Effect::SetFullScreen(presentation.is_some()));
        self.presentation = presentation;
        self.focus(FocusTarget::PlayButton);
        self.fit_to_screen();
    }

    /// Fits each diagram to its pane.
    fn fit_to_screen(&mut self) {
        let (sides, is_presenting) = (self.project.panes().len(), self.presentation.is_some());
        for side in 0..sides {
            self.project.view(side, |editor| {
                editor.camera.fills_screen = is_presenting;
                editor.frame();
            });
        }
    }
}
