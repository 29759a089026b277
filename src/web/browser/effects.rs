//! Performs each kind of [`Effect`].

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_utils::{history, window};
use hopscope_formats::live;
use hopscope_studio::session::{Action, BrowserEvent, Effect, JobAction, LiveAction};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{Browser, files, site};

/// A job that ends within this time gets no progress dialog.
const FIRST_SLICE_MS: f64 = 200.0;
const SLICE_MS: f64 = 50.0;
/// The break between two slices, in which the browser paints and handles input.
const BREAK_MS: u32 = 12;

impl Browser {
    pub(super) fn perform(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Render => {
                self.render();
                self.request_frame();
            }
            Effect::Navigate(fragment) => {
                window().location().set_hash(&fragment).expect("a fragment can always be set")
            }
            Effect::ReplaceUrl(url) => {
                history().replace_state_with_url(&JsValue::NULL, "", Some(&url)).ok();
            }
            Effect::ScrollToTop => window().scroll_to_with_x_and_y(0.0, 0.0),
            Effect::Focus(target) => self.focus.move_to(target, self.root()),
            Effect::FocusCode(line) => self.code_editor.focus_after_render(line),
            Effect::CancelFocus => self.focus.cancel(),
            // The key's listener learns of it from `dispatch`.
            Effect::ConsumeKey => {}
            Effect::SetFullScreen(is_on) => site::set_full_screen(is_on),
            Effect::Schedule { delay_ms, action } => {
                let on_action = self.on_action.clone();
                Timeout::new(delay_ms, move || on_action.emit(action)).forget();
            }
            Effect::Confirm { question, action } => {
                if window().confirm_with_message(&question).unwrap_or(false) {
                    self.dispatch(action);
                }
            }
            Effect::RunJob => {
                if self.run_job_for(FIRST_SLICE_MS) {
                    self.dispatch(JobAction::ShowProgress);
                    self.schedule_job_slice();
                }
            }
            Effect::Fetch { paths, purpose } => self.dispatch_async(async move {
                Some(BrowserEvent::Fetched { purpose, files: site::fetch_all(&paths).await })
            }),
            Effect::Poll { serial, body } => self.dispatch_async(async move {
                let body = site::post_json(live::PATH, &body).await;
                Some(LiveAction::Answered { serial, body, now_ms: js_sys::Date::now() })
            }),
            Effect::Process(command) => self.send_to_runner(command),
            Effect::LoadManifests => {
                let loading = self.loaders.load_manifests();
                self.dispatch_async(
                    async move { Some(BrowserEvent::ManifestsLoaded(loading.await)) },
                );
            }
            Effect::PickFile => files::show_file_dialog(),
            Effect::Download { file_name, text } => files::download(&file_name, &text),
            Effect::DownloadPng { file_name, svg } => self.dispatch_async(async move {
                files::download_png(&file_name, &svg).await.err()?;
                Some(BrowserEvent::DownloadFailed)
            }),
            Effect::Copy(text) => {
                let copying = files::copy(&text);
                self.dispatch_async(async {
                    Some(BrowserEvent::Copied { has_succeeded: copying.await })
                });
            }
            Effect::PersistStorage => site::persist_storage(),
            Effect::SetRescueDrawing { text, is_shown } => {
                site::set_rescue_drawing(&text, is_shown)
            }
            Effect::SetDocumentLanguage => site::set_language(self.session().words()),
        }
    }

    /// Applies the action that the future gives, if it gives one.
    pub(super) fn dispatch_async<A: Into<Action>>(
        &self,
        action: impl Future<Output = Option<A>> + 'static,
    ) {
        let on_action = self.on_action.clone();
        spawn_local(async move {
            if let Some(action) = action.await {
                on_action.emit(action.into());
            }
        });
    }

    /// Does at least one step, however slow the machine is. True if the job has more to do.
    fn run_job_for(self: &Rc<Self>, milliseconds: f64) -> bool {
        let until = js_sys::Date::now() + milliseconds;
        loop {
            self.dispatch(JobAction::Continue);
            let has_more = self.session().has_job();
            if !has_more || js_sys::Date::now() >= until {
                return has_more;
            }
        }
    }

    fn schedule_job_slice(self: &Rc<Self>) {
        let slice = self.later(|browser, ()| {
            if browser.run_job_for(SLICE_MS) {
                browser.render();
                browser.schedule_job_slice();
            }
        });
        self.job_timer.set(Some(Timeout::new(BREAK_MS, || slice(()))));
    }
}
