//! Forms and the message form. What a user types is not lost to a shortcut, a click or a reload.

use std::rc::Rc;

use super::url::Url;
use super::{
    Action, BrowserEvent, CompareAction, DebugAction, DialogAction, EditAction, Effect, FileAction,
    FocusTarget, FormAction, MessageField, NameAction, PointerAction, PresentAction, Route,
    SendAction, Session, Tool,
};
use crate::editor::Selected;
use crate::editor::forms::{Control, FieldChange, FieldInput, FormPart, RefusedText};
use crate::memo::{Memo, Same};
use crate::project::{Form, Panel, Project};
use hopscope_engine::scenario::{NodeId, Outgoing};
use hopscope_view::explain::Language;
use hopscope_view::scene::Graph;

const UNSENT_KEY: &str = "hopscope/unsent";
const FORMS: [Form; 2] = [Form::Message, Form::Inspector];

/// The message form's message, and the index of its sender.
type Unsent = (Outgoing, usize);

#[derive(Default)]
pub(super) struct Typing {
    /// From an addition until the field for its name has the focus: what has been typed.
    pending_name: Option<String>,
    /// The message from before a reload, while its drawing is still being opened.
    unsent: Option<Unsent>,
    /// What Escape in the message form goes back to.
    message_before_typing: Outgoing,
    inspector_version: u32,
    refused_choices: Vec<(Form, RefusedChoice)>,
    refusal_count: u32,
    inspector: Memo<(FormKey, Same<Graph>, Option<Selected>), Rc<FormContent>>,
    message_details: Memo<(FormKey, Outgoing), Rc<FormContent>>,
}

/// What any form's content depends on, besides its values.
type FormKey = (Language, u32, Vec<(String, RefusedText)>, Vec<RefusedChoice>);

/// A form as the page shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct FormContent {
    pub form: Form,
    /// Changes whenever the form is about something else, but not when that is renamed.
    pub version: u32,
    pub parts: Vec<FormPart>,
    pub refused_choices: Vec<RefusedChoice>,
}

impl FormContent {
    /// The few fields that matter most, and the rest.
    pub fn split_at_more(&self) -> (&[FormPart], &[FormPart]) {
        let mut halves = self.parts.splitn(2, |part| *part == FormPart::More);
        (halves.next().unwrap_or_default(), halves.next().unwrap_or_default())
    }
}

/// A choice, toggle or button whose change was refused. It keeps its value and shows the reason.
#[derive(Clone, Debug, PartialEq)]
pub struct RefusedChoice {
    pub key: String,
    pub reason: String,
    /// The value in effect. The reason is outdated once that changes.
    pub control: Control,
    /// Differs between two refusals for the same reason, so the page resets the control each time.
    serial: u32,
}

impl Session {
    pub fn form(&self, form: Form) -> Rc<FormContent> {
        let (project, typing) = (&self.project, &self.typing);
        let (version, refused) = (self.form_version(form), project.refused(form, &self.words));
        let choices = typing.refused_choices.iter().filter(|(of, _)| *of == form);
        let choices: Vec<_> = choices.map(|(_, choice)| choice.clone()).collect();
        let key = (self.words.language, version, refused.clone(), choices.clone());
        let make = || {
            Rc::new(FormContent {
                form,
                version,
                parts: project.form(form, &self.words),
                refused_choices: choices,
            })
        };
        let editor = project.editor();
        match form {
            Form::Inspector => {
                let key = (key, Same(editor.graph().clone()), editor.single_selection().cloned());
                typing.inspector.get(key, make)
            }
            Form::Message => typing.message_details.get((key, project.draft.message.clone()), make),
        }
    }

    fn form_version(&self, form: Form) -> u32 {
        match form {
            Form::Inspector => self.typing.inspector_version,
            Form::Message => 0,
        }
    }

    /// What has been typed for a new node's name, while its field does not have the focus yet.
    /// A line break stands for Enter.
    pub fn pending_name(&self) -> Option<&str> {
        self.typing.pending_name.as_deref()
    }

    /// True if the focused field must hand in its text before this action is applied.
    pub fn needs_typed_text(&self, action: &Action) -> bool {
        match action {
            // Back and Forward leave a page without taking the focus from its field.
            Action::Browser(BrowserEvent::UrlChanged(url)) => {
                Route::parse(Url::parse(url).fragment()) != self.route
            }
            Action::Browser(BrowserEvent::PageHiding)
            | Action::File(FileAction::OpenPicked(_) | FileAction::OpenDropped(_)) => true,
            _ => !self.forms_needed_by(action).is_empty(),
        }
    }

    /// The forms that must hold no refused text for the action to go ahead, because it uses
    /// their values or would replace them on screen.
    fn forms_needed_by(&self, action: &Action) -> &'static [Form] {
        match action {
            Action::Send(SendAction::Send) => &FORMS,
            Action::Debug(DebugAction::ShowPanel(Panel::Inspector)) => &[],
            // A press moves the focus, so only the release can lead it back to the refused field.
            Action::Pointer(PointerAction::Release(_)) if self.is_pointer_idle() => {
                &[Form::Inspector]
            }
            Action::Pointer(PointerAction::Press { .. })
            | Action::Edit(
                EditAction::Add(_)
                | EditAction::AddNote
                | EditAction::TurnIntoCode(..)
                | EditAction::Select(_)
                | EditAction::SelectAll,
            )
            | Action::Dialog(DialogAction::OpenShare | DialogAction::OpenExport)
            | Action::Debug(DebugAction::ClosePanel | DebugAction::ShowPanel(_))
            | Action::Send(SendAction::Compose)
            | Action::File(FileAction::Save)
            | Action::Compare(CompareAction::Start)
            | Action::Present(PresentAction::Start) => &[Form::Inspector],
            _ => &[],
        }
    }

    /// False if a refused text holds the action up. The user is then led to its field.
    pub(super) fn require_valid_forms(&mut self, action: &Action) -> bool {
        let mut forms = self.forms_needed_by(action).iter().copied();
        let Some(form) = forms.find(|&form| self.is_refused(form)) else { return true };
        self.focus(FocusTarget::RefusedField(form));
        match form {
            Form::Inspector => self.project.show_form(),
            Form::Message => self.show_send_form(),
        }
        self.show_hint("correct-first");
        false
    }

    fn is_refused(&self, form: Form) -> bool {
        !self.project.refused(form, &self.words).is_empty()
    }

    pub(super) fn has_refused_text(&self) -> bool {
        FORMS.into_iter().any(|form| self.is_refused(form))
    }

    pub(super) fn focus(&mut self, target: FocusTarget) {
        self.typing.pending_name = None;
        self.effects.push(Effect::Focus(target));
    }

    /// The inspector is about something else now.
    pub(super) fn reset_inspector(&mut self) {
        self.typing.inspector_version = self.typing.inspector_version.wrapping_add(1);
        self.typing.refused_choices.retain(|(form, _)| *form != Form::Inspector);
    }

    /// Drops what was waiting for the page that is being left.
    pub(super) fn forget_typing(&mut self) {
        (self.typing.pending_name, self.typing.unsent) = (None, None);
        self.typing.refused_choices.clear();
        self.effects.push(Effect::CancelFocus);
    }

    pub(super) fn handle_form(&mut self, action: FormAction) {
        // A field that loses the focus as it is removed reports a change to a form that is gone.
        if matches!(action, FormAction::Change { form, version, .. } if version != self.form_version(form))
        {
            return;
        }
        self.withdraw_notice(&self.words.say("correct-first"));
        match action {
            FormAction::Change { form, change, .. } => self.change_field(form, change),
            FormAction::Cancel { form, key } => self.project.cancel_typing(form, &key),
            FormAction::CancelAll => {
                for form in FORMS {
                    for (key, _) in self.project.refused(form, &self.words) {
                        self.project.cancel_typing(form, &key);
                    }
                }
            }
        }
    }

    fn change_field(&mut self, form: Form, change: FieldChange) {
        let words = self.words.clone();
        self.typing.refused_choices.retain(|(of, it)| *of != form || it.key != change.key);
        // The project itself keeps a refused text.
        if let Err(refusal) =
            self.change_project(|project| project.change_field(form, &words, &change))
            && !matches!(change.input, FieldInput::Text(_))
            && let Some(control) = self.project.control(form, &words, &change.key)
        {
            self.typing.refusal_count += 1;
            let (reason, serial) = (words.error(&refusal), self.typing.refusal_count);
            let choice = RefusedChoice { key: change.key, reason, control, serial };
            self.typing.refused_choices.push((form, choice));
        }
    }

    /// Something was added, and what is typed next is its name or key.
    pub(super) fn expect_name(&mut self) {
        self.typing.pending_name = Some(String::new());
        self.effects.push(Effect::CancelFocus);
    }

    pub(super) fn handle_name(&mut self, action: NameAction) {
        let Some(name) = &mut self.typing.pending_name else { return };
        match action {
            NameAction::Key(key) => {
                match &*key {
                    "Backspace" => drop(name.pop()),
                    "Enter" if !name.is_empty() => name.push('\n'),
                    " " if name.is_empty() => return,
                    "Shift" | "CapsLock" => return,
                    _ if key.chars().count() == 1 => name.push_str(&key),
                    _ => return self.typing.pending_name = None,
                }
                self.effects.push(Effect::ConsumeKey);
                self.request_render();
            }
            // Later keys are still swallowed, so that they do not act as shortcuts.
            NameAction::FieldMissing => {
                if !std::mem::take(name).is_empty() {
                    self.show_hint("binding-has-no-key");
                }
            }
            NameAction::End => self.typing.pending_name = None,
        }
    }

    /// True if the selection's card, or the scenario's panel, has the form for a message.
    pub fn shows_send_form(&self) -> bool {
        let can_send = match (self.project.debugger.panel, self.project.editor().single_selection())
        {
            (Panel::Inspector, Some(Selected::Node(node))) => {
                matches!(node, NodeId::Producer(_) | NodeId::Exchange(_) | NodeId::Queue(_))
            }
            (panel, _) => panel == Panel::Scenario,
        };
        can_send && self.shows(Tool::Send)
    }

    /// Opens the sender's card or, if the sender is not drawn, the scenario's panel.
    fn show_send_form(&mut self) {
        self.shows_all_tools |= !self.shows(Tool::Send);
        if !self.shows_send_form() {
            let sender = self.project.draft.sender_node();
            let is_drawn = self.project.editor().diagram().nodes.contains_key(&sender);
            self.edit(|editor| editor.select(is_drawn.then_some(Selected::Node(sender))));
            self.project.show_form();
        }
    }

    pub(super) fn handle_send(&mut self, action: SendAction) {
        let (project, before) = (&mut self.project, &mut self.typing.message_before_typing);
        match action {
            SendAction::Compose => self.show_send_form(),
            SendAction::ChooseSender(index) => project.choose_sender(index),
            SendAction::StartTyping => *before = project.draft.outgoing(),
            SendAction::Type(field, text) => {
                match field {
                    MessageField::RoutingKey => project.draft.set_key(Some(text.into())),
                    MessageField::Body => project.draft.message.body = Some(text.into()),
                }
                project.debugger.is_previewing = field == MessageField::RoutingKey;
            }
            SendAction::Revert(MessageField::RoutingKey) => {
                project.draft.set_key(before.key.clone())
            }
            SendAction::Revert(MessageField::Body) => {
                project.draft.message.body = before.body.clone()
            }
            SendAction::StopTyping => project.debugger.is_previewing = false,
            SendAction::Send => {
                *before = project.draft.outgoing();
                let result = self.change_project(Project::send);
                self.show_refusal(result);
            }
        }
    }

    /// Stores the message form's message for after a reload, if the user has changed it.
    pub(super) fn store_unsent_message(&mut self) {
        let draft = &self.project.draft;
        if draft.is_typed() {
            let sender = draft.senders().iter().position(|sender| sender == draft.sender());
            let unsent = (self.url.fragment(), (draft.outgoing(), sender.unwrap_or(0)));
            let json = serde_json::to_string(&unsent).expect("a message is plain data");
            self.storage.tab.set(UNSENT_KEY, &json);
        } else {
            self.storage.tab.remove(UNSENT_KEY);
        }
    }

    pub(super) fn restore_unsent_message(&mut self) {
        let stored = self.storage.tab.get(UNSENT_KEY);
        let stored = stored.and_then(|json| serde_json::from_str::<(String, Unsent)>(&json).ok());
        let of_this_page = stored.filter(|(fragment, _)| fragment == self.url.fragment());
        self.typing.unsent = of_this_page.map(|(_, unsent)| unsent);
        if !self.has_job() {
            self.fill_message_form();
        }
    }

    /// Gives the message form the message from before a reload, if one is waiting.
    pub(super) fn fill_message_form(&mut self) {
        if let Some((message, sender)) = self.typing.unsent.take() {
            self.project.choose_sender(sender);
            self.project.draft.message = message;
        }
    }
}
