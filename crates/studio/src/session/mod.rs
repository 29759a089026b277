//! One tab of the app, without the browser.
//!
//! [`Session::apply`] takes an [`Action`] and returns the [`Effect`]s that only a browser can
//! perform. Every other public method reads what the page shows. Each file here handles one
//! group of actions.

mod action;
mod cases;
mod code;
mod courses;
mod debugging;
mod dialogs;
mod editing;
mod effect;
mod files;
mod handing_in;
mod jobs;
mod keyboard;
mod language;
mod layers;
mod legend;
mod lessons;
mod live;
mod manifests;
mod navigation;
mod navigator;
mod notices;
mod placement;
mod playlist;
mod presenting;
mod processes;
mod recordings;
mod route;
mod running;
mod saving;
mod searching;
mod sharing;
mod story;
mod sweeping;
mod teaching;
mod tools;
mod typing;
mod url;
mod workspace;

use std::rc::Rc;

pub use action::*;
pub use debugging::{ExplainedStep, WhyNot};
pub use dialogs::Dialog;
pub use editing::SIDE_NAMES;
pub use effect::Effect;
pub use jobs::JobStatus;
pub use keyboard::{Focused, KeyPress, SHORTCUTS, shortcut_to_add};
pub use language::{preferred_language, shown_title, translated, translation_files, words_from};
pub use layers::{DrawnEdge, DrawnNode, DrawnNote, Layer};
pub use legend::Tooltip;
pub use lessons::MetGoal;
pub use live::{Live, ServerStatus};
pub use navigator::{Navigator, SearchResults};
pub use notices::Notice;
pub use presenting::Presentation;
pub use recordings::SaveFiles;
pub use route::{Route, Step};
pub use saving::SavedDrawing;
pub use sharing::ShareTexts;
pub use teaching::{AnswerChanges, Authoring, HandOut};
pub use tools::Tool;
pub use typing::{FormContent, RefusedChoice};
pub use workspace::{CodeView, Workspace};

use crate::project::Project;
use crate::storage::{NoStore, Store};
use crate::teaching::Course;
use hopscope_engine::scenario::Scenario;
use hopscope_view::Bodies;
use hopscope_view::explain::Words;

/// The state of one tab, or of one widget that is editable or holds a lesson.
pub struct Session {
    project: Project,
    words: Rc<Words>,
    is_embedded: bool,
    url: url::Url,
    /// `None` until the page has loaded.
    route: Option<Route>,
    storage: saving::Storage,
    notices: notices::Notices,
    dialog: Option<Dialog>,
    code_options: dialogs::CodeOptions,
    job: Option<jobs::RunningJob>,
    presentation: Option<Presentation>,
    playlist: Vec<Route>,
    /// The course that the learner has open.
    course: Option<Rc<Course>>,
    reported_goals: lessons::ReportedGoals,
    teaching: teaching::TeachingState,
    is_events_open: bool,
    is_legend_open: bool,
    shows_all_tools: bool,
    shares_topology_only: bool,
    shared_bodies: Bodies,
    tooltip: Option<Tooltip>,
    /// What the browser's file dialog was opened for.
    file_purpose: FilePurpose,
    manifests: manifests::ManifestState,
    polling: live::Polling,
    workers: processes::Workers,
    workspace: workspace::WorkspaceState,
    typing: typing::Typing,
    animation: running::FrameTiming,
    navigator: navigator::NavigatorState,
    journey_cache: debugging::JourneyCache,
    still_layer: layers::StillLayer,
    card_place: placement::CardPlace,
    is_unedited: story::IsUnedited,
    /// The effects of the action that is being applied.
    effects: Vec<Effect>,
}

impl Session {
    /// A session for the site's own page. It shows nothing until [`BrowserEvent::Loaded`].
    ///
    /// All tabs share `store`. `tab_store` outlasts a reload, but not the tab.
    pub fn new(
        store: impl Store + 'static,
        tab_store: impl Store + 'static,
        words: Rc<Words>,
    ) -> Session {
        Session {
            project: Project::new(Scenario::default()),
            words,
            is_embedded: false,
            url: url::Url::default(),
            route: None,
            storage: saving::Storage::new(store, tab_store),
            notices: Default::default(),
            dialog: None,
            code_options: Default::default(),
            job: None,
            presentation: None,
            playlist: Vec::new(),
            course: None,
            reported_goals: Default::default(),
            teaching: Default::default(),
            is_events_open: false,
            is_legend_open: false,
            shows_all_tools: false,
            shares_topology_only: false,
            shared_bodies: Bodies::LeftOut,
            tooltip: None,
            file_purpose: FilePurpose::Anything,
            manifests: Default::default(),
            polling: Default::default(),
            workers: Default::default(),
            workspace: Default::default(),
            typing: Default::default(),
            animation: Default::default(),
            navigator: Default::default(),
            journey_cache: Default::default(),
            still_layer: Default::default(),
            card_place: Default::default(),
            is_unedited: Default::default(),
            effects: Vec::new(),
        }
    }

    /// A session within someone else's page, whose address and storage it leaves alone.
    pub fn embedded(project: Project, words: Rc<Words>) -> Session {
        Session { project, is_embedded: true, ..Session::new(NoStore, NoStore, words) }
    }

    /// Gives an embedded session a new view, in this language. Its run and its course go on.
    pub fn renew(&mut self, words: Rc<Words>) {
        let old =
            std::mem::replace(self, Session::embedded(Project::new(Scenario::default()), words));
        (self.project, self.reported_goals) = (old.project, old.reported_goals);
        if old.course.is_some() {
            (self.course, self.storage, self.route) = (old.course, old.storage, old.route);
        }
        self.translate_lesson();
    }

    /// Replaces all that an embedded session shows.
    pub fn embed(&mut self, project: Project) {
        *self = Session::embedded(project, self.words.clone());
    }

    /// Carries the action out, and returns what the browser must do about it, in order.
    pub fn apply(&mut self, action: impl Into<Action>) -> Vec<Effect> {
        let action = action.into();
        let is_quiet = self.is_quiet(&action);
        self.end_tooltip_before(&action);
        self.fold_workspace_before(&action);
        if self.require_valid_forms(&action) && self.require_accepted_code(&action) {
            self.handle(action);
            self.add_waiting_program_files();
            self.send_inputs_to_server();
            self.update_processes();
            self.go_on_marking_code();
        }
        if !is_quiet {
            self.request_render();
        }
        if self.effects.contains(&Effect::Render) {
            self.prepare_render();
        }
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, action: Action) {
        match action {
            Action::Browser(event) => self.handle_browser_event(event),
            Action::Compare(action) => self.handle_compare(action),
            Action::Course(action) => self.handle_course(action),
            Action::Debug(action) => self.handle_debug(action),
            Action::Dialog(action) => self.handle_dialog(action),
            Action::Edit(action) => self.handle_edit(action),
            Action::File(action) => self.handle_file(action),
            Action::Focus(target) => self.focus(target),
            Action::Form(action) => self.handle_form(action),
            Action::Go(route) => self.go_to(route),
            Action::Job(action) => self.handle_job(action),
            Action::Lesson(action) => self.handle_lesson(action),
            Action::Live(action) => self.handle_live(action),
            Action::Mark(action) => self.handle_mark(action),
            Action::Name(action) => self.handle_name(action),
            Action::Navigator(action) => self.handle_navigator(action),
            Action::Notice(action) => self.handle_notice(action),
            Action::Playlist(action) => self.handle_playlist(action),
            Action::Pointer(action) => self.handle_pointer(action),
            Action::Present(action) => self.handle_present(action),
            Action::Process(action) => self.handle_process(action),
            Action::Run(action) => self.handle_run(action),
            Action::Search(action) => self.handle_search(action),
            Action::Send(action) => self.handle_send(action),
            Action::Settings(SettingsAction::Language(language)) => self.choose_language(language),
            Action::Settings(SettingsAction::LetterShortcuts(are_on)) => {
                self.set_letter_shortcuts(are_on)
            }
            Action::Settings(SettingsAction::AllTools(are_shown)) => {
                self.shows_all_tools = are_shown
            }
            Action::Share(action) => self.handle_share(action),
            Action::Sweep(action) => self.handle_sweep(action),
            Action::Teach(action) => self.handle_teach(action),
            Action::View(action) => self.handle_view(action),
            Action::Workspace(action) => self.handle_workspace(action),
        }
    }

    fn handle_browser_event(&mut self, event: BrowserEvent) {
        match event {
            BrowserEvent::Loaded { url, language } => self.load_page(&url, language),
            BrowserEvent::UrlChanged(url) => {
                self.url = url::Url::parse(&url);
                self.follow_url();
                self.follow_url_language();
            }
            BrowserEvent::AnimationFrame { now_ms, reduces_motion } => {
                self.animate(now_ms, reduces_motion)
            }
            BrowserEvent::Fetched { purpose, files } => match purpose {
                FetchPurpose::Translation { language, is_chosen } => {
                    self.receive_translation(language, is_chosen, files)
                }
                FetchPurpose::StandalonePage => self.download_standalone_page(files),
                FetchPurpose::Course => self.receive_course(files),
            },
            BrowserEvent::ManifestsLoaded(manifests) => self.receive_manifests(manifests),
            BrowserEvent::Copied { has_succeeded: true } => self.show_hint("copied"),
            BrowserEvent::Copied { has_succeeded: false } => {
                self.show_brief_error(self.words.say("not-copied"))
            }
            BrowserEvent::DownloadFailed => self.show_download_failure(),
            BrowserEvent::StorageChanged => self.retry_storage(),
            BrowserEvent::PageHiding => self.store_unsent_message(),
            BrowserEvent::ProjectChanged => {}
        }
    }

    /// True for actions that come often and mostly change nothing on screen. Their handlers ask
    /// for a render themselves.
    fn is_quiet(&self, action: &Action) -> bool {
        match action {
            Action::Pointer(PointerAction::Move(_)) => self.is_pointer_idle(),
            Action::View(ViewAction::SetLegendOpen(is_open)) => *is_open == self.is_legend_open,
            // The frames of a run that moves ask for renders often enough.
            Action::Process(ProcessAction::Report { .. }) => self.project.is_moving(),
            Action::Browser(BrowserEvent::AnimationFrame { .. } | BrowserEvent::StorageChanged)
            | Action::Pointer(PointerAction::Rest { .. } | PointerAction::EndRest)
            | Action::Notice(NoticeAction::Expire(_))
            | Action::Job(JobAction::Continue)
            | Action::Teach(TeachAction::Review(_))
            | Action::Live(LiveAction::Poll(_) | LiveAction::Answered { .. })
            | Action::Name(_) => true,
            _ => false,
        }
    }

    fn request_render(&mut self) {
        if !self.effects.contains(&Effect::Render) {
            self.effects.push(Effect::Render);
        }
    }

    /// Updates the state that follows from other state.
    fn prepare_render(&mut self) {
        self.change_project(Project::update_lesson);
        self.start_review_if_outdated();
        self.forget_hidden_search();
        self.project.frame_external_nodes();
        if !self.project.is_moving() {
            self.project.follow_runs(1.0);
        }
        self.project.forget_hidden_question();
        self.still_layer.drop_unless_dragging(&self.project);
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// For the widget's JavaScript API, which drives the run directly. Nothing that is changed
    /// this way is saved. Apply [`BrowserEvent::ProjectChanged`] afterwards.
    pub fn project_mut(&mut self) -> &mut Project {
        &mut self.project
    }

    pub fn words(&self) -> &Rc<Words> {
        &self.words
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }
}
