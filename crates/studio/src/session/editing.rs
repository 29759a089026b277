//! Changes to the drawing, the selection and the camera, and the start and end of a comparison.

use std::rc::Rc;

use super::jobs::OnCancel;
use super::language::shown_title;
use super::{CompareAction, EditAction, FocusTarget, PointerAction, Route, Session, ViewAction};
use crate::editor::{EditError, Editor, Gesture};
use crate::job;
use crate::project::{Panel, Project};
use crate::storage::Slot;
use hopscope_engine::scenario::Scenario;
use hopscope_formats::set_version;
use hopscope_view::explain::{name, plain};

pub const SIDE_NAMES: [&str; 2] = ["A", "B"];
const ZOOM_STEP: f64 = 1.25;

impl Session {
    /// Changes the project, then saves the drawings and the lesson's record if they have changed.
    /// Every change that may touch one of them goes through here.
    pub(super) fn change_project<T>(&mut self, change: impl FnOnce(&mut Project) -> T) -> T {
        let drawings = |project: &Project| -> Vec<_> {
            project.panes().iter().map(|pane| pane.editor.scenario().clone()).collect()
        };
        let additions = |project: &Project| (project.active(), project.editor().additions());
        let (drawings_before, (side, count)) = (drawings(&self.project), additions(&self.project));
        let record_before = self.lesson_record();

        let result = change(&mut self.project);

        if additions(&self.project) == (side, count + 1) {
            self.project.debugger.panel = Panel::Inspector;
            self.expect_name();
        }
        if (!self.is_embedded || self.course.is_some()) && !self.project.is_live() {
            self.save_lesson_record_if_changed(record_before);
            let pairs = drawings_before.iter().zip(drawings(&self.project));
            for (side, (before, after)) in pairs.enumerate() {
                if !Rc::ptr_eq(before, &after) {
                    self.save_drawing(side, after.to_toml());
                }
            }
        }
        result
    }

    /// Like [`Session::change_project`], and resets the inspector if the selection has changed.
    pub(super) fn change_selection<T>(&mut self, change: impl FnOnce(&mut Project) -> T) -> T {
        let selection =
            |project: &Project| (project.active(), project.editor().selection().clone());
        let before = selection(&self.project);
        let result = self.change_project(change);
        if selection(&self.project) != before {
            self.reset_inspector();
        }
        result
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Editor)) {
        self.change_selection(|project| project.edit(edit));
    }

    /// Makes an edit that may be refused, and shows the reason if it is.
    fn try_edit(&mut self, edit: impl FnOnce(&mut Editor) -> Result<(), EditError>) {
        let result = self.change_selection(|project| project.edit(edit));
        self.show_refusal(result);
    }

    pub(super) fn handle_edit(&mut self, action: EditAction) {
        match action {
            EditAction::Add(kind) => self.try_edit(|editor| editor.add(kind)),
            EditAction::AddNextNode(kind) => self.try_edit(|editor| editor.add_next_node(kind)),
            EditAction::AddNote => self.try_edit(Editor::add_note),
            EditAction::TurnIntoCode(client, language) => self.turn_into_code(&client, language),
            EditAction::Select(selected) => self.edit(|editor| editor.select([selected])),
            EditAction::SelectAll => self.edit(Editor::select_all),
            EditAction::Deselect => {
                self.edit(|editor| {
                    editor.cancel_gesture();
                    editor.select([]);
                });
                self.project.debugger.panel = Panel::Inspector;
            }
            EditAction::ToggleMultiSelect => self.edit(|editor| editor.selects_many ^= true),
            EditAction::DeleteSelection => self.try_edit(Editor::delete_selection),
            EditAction::Nudge(steps) => self.edit(|editor| editor.nudge_selection(steps)),
            EditAction::Straighten => self.edit(Editor::straighten),
            EditAction::Undo | EditAction::Redo if self.route().edits_course() => {
                self.undo_or_redo(action == EditAction::Undo)
            }
            EditAction::Undo => self.edit(Editor::undo),
            EditAction::Redo => self.edit(Editor::redo),
            EditAction::Tidy => self.start_job(
                self.words.say("tidy"),
                OnCancel::Nothing,
                job::tidy(self.project.editor()),
                |session, layout| session.edit(|editor| editor.take_layout(layout)),
            ),
            EditAction::AddTraffic => self.add_traffic(),
            EditAction::SetVersion(version) => self.try_edit(|editor| {
                editor.edit(|scenario| {
                    set_version(scenario, version);
                    Ok(())
                })
            }),
            EditAction::ApplyFix(finding) => {
                let result = self.change_project(|project| project.apply_fix(finding));
                self.show_refusal(result);
            }
        }
    }

    fn add_traffic(&mut self) {
        let add_traffic = job::add_traffic(self.project.editor());
        self.start_job(
            self.words.say("navigator-traffic"),
            OnCancel::Nothing,
            async move |progress| {
                let scenario = add_traffic(progress).await;
                progress.report(1.0).await;
                scenario
            },
            Session::play_with_traffic,
        );
    }

    fn play_with_traffic(&mut self, scenario: Scenario) {
        if let Err(problem) = scenario.check_size() {
            let text = self.words.say("navigator-too-much-traffic");
            return self.show_error(text, vec![self.words.error(&problem)]);
        }
        self.try_edit(|editor| {
            editor.report.is_open = false;
            editor.replace(scenario).map(|()| editor.frame())
        });
        let pace = self.project.editor().scenario().pace;
        self.project.playback.set_pace(pace);
        self.project.restart();
        self.project.play();
    }

    pub(super) fn is_pointer_idle(&self) -> bool {
        *self.project.editor().gesture() == Gesture::Idle
    }

    pub(super) fn handle_pointer(&mut self, action: PointerAction) {
        match action {
            PointerAction::Press { side, pointer } => {
                let words = self.words.clone();
                self.change_selection(|project| project.press(side, pointer, &words));
            }
            PointerAction::Move(_) if self.is_pointer_idle() => {}
            PointerAction::Move(pointer) => self.edit(|editor| editor.drag(pointer)),
            PointerAction::Release(pointer) => {
                let is_tap = pointer.is_finger
                    && matches!(self.project.editor().gesture(), Gesture::Pressing { .. });
                if is_tap {
                    self.show_tooltip_at(self.project.active(), pointer.at);
                }
                let result = self.change_selection(|project| project.release(pointer));
                self.show_refusal(result);
                if self.project.editor().next_node_offer().is_some() {
                    self.focus(FocusTarget::NextNode);
                }
            }
            PointerAction::Cancel => self.edit(Editor::cancel_gesture),
            PointerAction::Rest { side, at } if self.is_pointer_idle() => {
                self.show_tooltip_at(side, at)
            }
            PointerAction::Rest { .. } | PointerAction::EndRest => {}
        }
    }

    pub(super) fn handle_view(&mut self, action: ViewAction) {
        match action {
            ViewAction::SetLegendOpen(is_open) => self.is_legend_open = is_open,
            ViewAction::Fit => {
                for side in 0..self.project.panes().len() {
                    self.project.view(side, |editor| {
                        editor.wants_overview = false;
                        editor.fit();
                    });
                }
            }
            ViewAction::Describe { side, part } => self.describe(side, &part),
            ViewAction::ZoomIn => self.edit(|editor| editor.camera.zoom_by(ZOOM_STEP)),
            ViewAction::ZoomOut => self.edit(|editor| editor.camera.zoom_by(1.0 / ZOOM_STEP)),
            ViewAction::ZoomAt { side, at, factor } => {
                self.project.view(side, |editor| editor.camera.zoom_at(at, factor))
            }
            ViewAction::Resize { side, size, covered } => self.project.view(side, |editor| {
                editor.camera.covered = covered;
                editor.resize(size);
            }),
        }
    }

    pub(super) fn handle_compare(&mut self, action: CompareAction) {
        match action {
            _ if self.project.is_live() => self.show_refusal(Err(EditError::ReadOnly)),
            _ if self.route().draft().is_some() => {}
            CompareAction::Start => {
                let mut copy = Scenario::clone(self.project.editor().scenario());
                let title = name(&shown_title(&self.words, &copy.title));
                copy.title =
                    plain(&self.words.with("compare-copy-title", [("title", title)])).into();
                self.compare_with(copy);
            }
            CompareAction::WithVersion(version) => {
                let mut copy = Scenario::clone(self.project.editor().scenario());
                set_version(&mut copy, version);
                self.compare_with(copy);
            }
            CompareAction::End => {
                self.change_selection(Project::end_comparison);
                if let Route::Comparison(first, _) = self.route() {
                    self.go_to(Route::Example(first));
                }
                if self.storage.copy_autosave.has_saved() {
                    self.show_hint("compare-kept");
                }
            }
        }
    }

    /// The second drawing is saved as a new one once it is edited.
    pub(super) fn compare_with(&mut self, second: Scenario) {
        self.storage.copy_autosave.select(Slot::Unsaved, None);
        self.change_selection(|project| project.compare_with(second));
    }

    /// While two runs are compared: a sentence that says which one Save, Share and Export take.
    pub fn exported_side(&self) -> Option<String> {
        self.project.is_comparing().then(|| {
            let title = shown_title(&self.words, &self.project.editor().scenario().title);
            let side = name(SIDE_NAMES[self.project.active()]);
            self.words.with("takes-side", [("side", side), ("title", name(&title))])
        })
    }
}
