//! The classroom mode: full screen, large type, and an outcome that can be hidden.

use super::{Effect, FocusTarget, PresentAction, Session};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    /// The run goes on, but only the topology is shown.
    pub hides_outcome: bool,
    pub shows_qr_code: bool,
    /// The link in the QR code, if one could be made. It is made once when the code is turned
    /// on, so that the code holds still during a run.
    pub link: Option<String>,
}

impl Session {
    pub fn presentation(&self) -> Option<&Presentation> {
        self.presentation.as_ref()
    }

    pub fn hides_outcome(&self) -> bool {
        self.presentation().is_some_and(|presentation| presentation.hides_outcome)
    }

    pub(super) fn handle_present(&mut self, action: PresentAction) {
        match (action, self.presentation.clone()) {
            (PresentAction::Start, _) => {
                self.edit(|editor| editor.select([]));
                self.project.pause();
                self.set_presentation(Some(Presentation::default()));
            }
            (PresentAction::End, _) => self.end_presentation(),
            (PresentAction::ToggleOutcome, Some(old)) => {
                self.presentation = Some(Presentation { hides_outcome: !old.hides_outcome, ..old });
            }
            (PresentAction::ToggleQrCode, Some(old)) => {
                let shows_qr_code = !old.shows_qr_code;
                let link = shows_qr_code.then(|| self.classroom_link()).flatten();
                self.presentation = Some(Presentation { shows_qr_code, link, ..old });
            }
            (PresentAction::ToggleOutcome | PresentAction::ToggleQrCode, None) => {}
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
    pub(super) fn fit_to_screen(&mut self) {
        let (sides, is_presenting) = (self.project.panes().len(), self.presentation.is_some());
        for side in 0..sides {
            self.project.view(side, |editor| {
                editor.camera.fills_screen = is_presenting;
                editor.frame();
            });
        }
    }
}
