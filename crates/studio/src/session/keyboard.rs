//! What each key does.

use super::{
    Action, DebugAction, DialogAction, EditAction, FileAction, FocusTarget, FormAction,
    PresentAction, RunAction, SendAction, Session, ViewAction,
};
use crate::editor::NodeKind;
use crate::project::Panel;
use crate::storage::Store;
use hopscope_view::PlayState;
use hopscope_view::scene::geometry::point;

/// Speech input and screen readers send single letters of their own, so those can be turned off.
const LETTERS_OFF_KEY: &str = "hopscope/letter-shortcuts-off";

/// Counts have nothing to play, select, send or save. Step still lets a held message through.
const KEYS_FOR_COUNTS: [&str; 8] = ["f", "+", "=", "-", "d", "?", ".", "escape"];

/// The rows of the Shortcuts dialog: a message's id, and the keys.
pub const SHORTCUTS: [(&str, &[&str]); 17] = [
    ("key-add", &["P", "X", "Q", "C"]),
    ("key-diagram", &["D"]),
    ("key-next", &["Tab"]),
    ("key-select", &["Enter"]),
    ("key-inspect", &["I"]),
    ("key-move", &["←", "↑", "↓", "→"]),
    ("straighten", &["S"]),
    ("delete", &["Delete"]),
    ("key-leave", &["Esc"]),
    ("key-undo", &["Ctrl+Z", "Ctrl+Shift+Z"]),
    ("key-message", &["M"]),
    ("key-play", &["Space"]),
    ("key-step", &[".", ","]),
    ("events", &["E"]),
    ("key-view", &["F", "+", "−"]),
    ("save", &["Ctrl+S"]),
    ("shortcuts", &["?"]),
];

pub fn shortcut_to_add(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Producer => "p",
        NodeKind::Exchange => "x",
        NodeKind::Queue => "q",
        NodeKind::Consumer => "c",
    }
}

/// A `keydown` event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyPress {
    /// The event's `key`: what the layout makes of the key.
    pub key: String,
    /// The event's `code`: the key's place on the keyboard.
    pub code: String,
    /// Ctrl, or Command on a Mac.
    pub with_command: bool,
    pub with_shift: bool,
    pub with_alt: bool,
    /// An input method is composing text.
    pub is_composing: bool,
    pub focused: Focused,
    pub is_in_inspector: bool,
}

/// The kind of control that has the focus, which decides the keys that it keeps for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focused {
    TextField,
    /// A text field of the inspector in which nothing has been typed, so it has nothing to undo.
    UnchangedField,
    /// The code editor, or a text field beside it. It keeps every key but Ctrl+S.
    Workspace,
    Select,
    /// A button, a link or a checkbox.
    Button,
    #[default]
    Other,
}

impl KeyPress {
    /// The key in lower case. On a layout with another script, it is the key that a US keyboard
    /// has in the same place, so that the shortcuts work there too.
    fn name(&self) -> String {
        let by_place = match &*self.code {
            _ if self.key.is_ascii() => None,
            "Period" => Some("."),
            "Comma" => Some(","),
            "Slash" if self.with_shift => Some("?"),
            code => code.strip_prefix("Key"),
        };
        by_place.unwrap_or(&self.key).to_lowercase()
    }

    /// True if the focused control has a use for this key.
    fn is_for_control(&self, key: &str) -> bool {
        match self.focused {
            Focused::TextField | Focused::Workspace => true,
            Focused::UnchangedField => !(self.with_command && ["z", "y"].contains(&key)),
            Focused::Select => !self.with_command,
            Focused::Button => key == " ",
            Focused::Other => false,
        }
    }
}

impl Session {
    pub fn has_letter_shortcuts(&self) -> bool {
        self.storage.settings.get(LETTERS_OFF_KEY).is_none()
    }

    pub(super) fn set_letter_shortcuts(&mut self, are_on: bool) {
        if are_on {
            self.storage.settings.remove(LETTERS_OFF_KEY);
        } else {
            self.storage.settings.set(LETTERS_OFF_KEY, "true");
        }
    }

    /// The actions that the key stands for, or `None` if it is left to the browser.
    pub fn shortcut(&self, press: &KeyPress) -> Option<Vec<Action>> {
        let key = &*press.name();
        let is_for_outline =
            self.route().edits_course() && press.with_command && ["s", "z", "y"].contains(&key);
        if self.has_job() || !(self.route().shows_project() || is_for_outline) || press.with_alt {
            return None;
        }
        if self.project.counts().is_some() && !KEYS_FOR_COUNTS.contains(&key) {
            return None;
        }
        if press.with_command && key == "s" {
            return only(FileAction::Save);
        }
        if press.focused == Focused::Workspace {
            return None;
        }
        let is_letter = !press.with_command && key != " " && key.chars().count() == 1;
        if self.dialog.is_some() || press.is_composing || is_letter && !self.has_letter_shortcuts()
        {
            return None;
        }
        if self.presentation.is_some() && !press.with_command {
            // A clicker sends the place of its key, whatever the layout makes of that.
            let key = if press.code == "Period" && key != "," { "." } else { key };
            let is_for_card = press.is_in_inspector && !["pageup", "pagedown", "f5"].contains(&key);
            if !is_for_card && !["f", "+", "=", "-", ",", "?", "e", "i", "m"].contains(&key) {
                return self.presenter_shortcut(key);
            }
            // A key that the card's control has no use for must not edit the drawing.
            if is_for_card && key != "escape" {
                return None;
            }
        }
        let is_for_control = press.is_for_control(key);
        match (press.with_command, key) {
            (false, "escape") if is_for_control || press.is_in_inspector => {
                only(FocusTarget::Diagram)
            }
            _ if is_for_control => None,
            (true, "z") if press.with_shift => only(EditAction::Redo),
            (true, "z") => only(EditAction::Undo),
            (true, "y") => only(EditAction::Redo),
            (true, "a") => only(EditAction::SelectAll),
            (true, _) => None,
            (false, key) => self.plain_shortcut(key),
        }
    }

    fn plain_shortcut(&self, key: &str) -> Option<Vec<Action>> {
        let editor = self.project.editor();
        let can_nudge = !editor.selection().is_empty();
        let nudge = |x, y| only(EditAction::Nudge(point(x, y))).filter(|_| can_nudge);
        match key {
            "escape" if self.has_refused_text() => only(FormAction::CancelAll),
            "escape" => only(EditAction::Deselect),
            "delete" | "backspace" => Some(vec![
                EditAction::DeleteSelection.into(),
                FocusTarget::DiagramBackground.into(),
            ]),
            " " => only(self.play_or_pause()),
            "." => only(RunAction::Step),
            "," => only(RunAction::Back),
            "f" => only(ViewAction::Fit),
            "s" if editor.can_straighten() => only(EditAction::Straighten),
            "+" | "=" => only(ViewAction::ZoomIn),
            "-" => only(ViewAction::ZoomOut),
            "d" => only(FocusTarget::Diagram),
            "i" => Some(vec![
                DebugAction::ShowPanel(Panel::Inspector).into(),
                FocusTarget::Inspector.into(),
            ]),
            "m" => Some(vec![SendAction::Compose.into(), FocusTarget::RoutingKey.into()]),
            "e" => only(DebugAction::SetEventsOpen(!self.is_events_open())),
            "?" => only(DialogAction::OpenShortcuts),
            "arrowleft" => nudge(-1.0, 0.0),
            "arrowright" => nudge(1.0, 0.0),
            "arrowup" => nudge(0.0, -1.0),
            "arrowdown" => nudge(0.0, 1.0),
            _ => {
                let kind = NodeKind::ALL.into_iter().find(|&kind| shortcut_to_add(kind) == key)?;
                only(EditAction::Add(kind))
            }
        }
    }

    /// These keys do the same wherever the focus is, but in a card. A clicker's "blank screen" button sends B or
    /// a full stop, and its "start" button sends F5, which must not reload the page.
    fn presenter_shortcut(&self, key: &str) -> Option<Vec<Action>> {
        match key {
            "arrowright" | "arrowdown" | "pagedown" => only(PresentAction::Forward),
            "arrowleft" | "arrowup" | "pageup" => only(PresentAction::Backward),
            " " if self.open_question().is_some() => only(PresentAction::Forward),
            "r" | "f5" if self.open_question().is_some() => only(PresentAction::Reveal),
            " " => only(self.play_or_pause()),
            "f5" => Some(Vec::new()),
            "b" | "." => only(PresentAction::ToggleOutcome),
            "q" => only(PresentAction::ToggleQrCode),
            "escape" if self.is_card_open() || self.project.debugger.panel != Panel::Inspector => {
                only(EditAction::Deselect)
            }
            "escape" => only(PresentAction::End),
            _ => None,
        }
    }

    fn play_or_pause(&self) -> RunAction {
        match self.project.play_state() {
            PlayState::Playing | PlayState::Following => RunAction::Pause,
            _ => RunAction::Play,
        }
    }
}

fn only(action: impl Into<Action>) -> Option<Vec<Action>> {
    Some(vec![action.into()])
}
