//! The Share dialog: links, snippets for other pages, and pictures.

use std::rc::Rc;

use super::files::file_name;
use super::jobs::OnCancel;
use super::recordings::fitting_notes;
use super::{Dialog, Effect, FetchPurpose, LinkTarget, Notice, Route, Session, ShareAction};
use crate::job;
use crate::lesson::{Lesson, file_text};
use hopscope_engine::link::{Link, LinkError, Recording};
use hopscope_formats::export::stand_in_notes;
use hopscope_formats::{recording, snippets};
use hopscope_view::explain::Language;
use hopscope_view::{Bodies, Viewer, picture};

/// What the Share dialog offers to copy.
#[derive(Clone, Debug, PartialEq)]
pub struct ShareTexts {
    pub link: Result<Rc<str>, LinkError>,
    pub iframe: Option<Rc<str>>,
    pub element: Rc<str>,
    /// Sentences about the private values that were replaced in the texts, and what else they lack.
    pub notes: Vec<String>,
}

impl Session {
    pub(super) fn handle_share(&mut self, action: ShareAction) {
        match action {
            ShareAction::SetLinkTarget(target) => self.show_share_dialog(target),
            ShareAction::Copy(text) => self.effects.push(Effect::Copy(text)),
            ShareAction::DownloadPage => {
                let mut paths = vec!["hopscope.js".to_owned(), "hopscope.wasm.xz".to_owned()];
                if self.words.language != Language::ENGLISH {
                    paths.push(format!("locales/{}.ftl", self.words.language.tag));
                }
                self.effects.push(Effect::Fetch { paths, purpose: FetchPurpose::StandalonePage });
            }
            ShareAction::SetTopologyOnly(is_on) => self.shares_topology_only = is_on,
            ShareAction::SetBodies(bodies) => {
                self.shared_bodies = bodies;
                if let Some(Dialog::Share { target, .. }) = self.dialog {
                    self.show_share_dialog(target);
                }
            }
            ShareAction::DownloadSvg => self.download_drawing_as("svg", self.still_to_share()),
            ShareAction::DownloadPng => self.effects.push(Effect::DownloadPng {
                file_name: file_name(&self.project.editor().scenario().title, "png"),
                svg: self.still_to_share(),
            }),
            ShareAction::DownloadAnimation => self.download_animation(),
        }
    }

    /// True if an SVG or a PNG leaves out the messages and the counts.
    pub fn shares_topology_only(&self) -> bool {
        self.shares_topology_only
    }

    /// `None` if the run has no bodies of external clients to share.
    pub fn shared_bodies(&self) -> Option<Bodies> {
        (self.project.has_external_clients() && self.has_start()).then_some(self.shared_bodies)
    }

    /// False for a run that the page has joined from a snapshot. Only its topology can be shared.
    pub fn has_start(&self) -> bool {
        self.project.player().timeline().has_start()
    }

    fn still_to_share(&self) -> String {
        // Private values are hidden by a replay without them, which such a run does not allow.
        if !self.has_start() {
            let (topology, withheld) = self.project.topology().shared();
            if self.project.may_show_body()
                || !withheld.headers.is_empty()
                || withheld.has_passwords
            {
                return picture::topology_only(&Viewer::new(topology), &self.words);
            }
        }
        if self.shares_topology_only {
            picture::topology_only(&self.project, &self.words)
        } else {
            self.project.still_with(self.shared_bodies, &self.words)
        }
    }

    fn recording_to_share(&self, target: LinkTarget) -> Recording {
        let recording = match target {
            _ if !self.has_start() => Recording::of(self.project.topology()),
            LinkTarget::Moment => self.project.recording(),
            LinkTarget::Start | LinkTarget::Lesson => {
                // As in a restart, what a server's clients did is played again. They have answered
                // what the user did to that server, so that stays too.
                let is_remote = self.project.has_remote_clients();
                let mut journal = self.project.player().timeline().journal().1.to_vec();
                journal.retain(|it| is_remote && it.input.is_external() || self.project.is_live());
                let (drawing, places) =
                    (self.project.editor().scenario(), self.project.external_places());
                Recording { journal, places, ..Recording::of(drawing.clone()) }
            }
        };
        self.with_chosen_bodies(recording)
    }

    fn with_chosen_bodies(&self, recording: Recording) -> Recording {
        if self.shared_bodies == Bodies::Kept { recording } else { recording.without_bodies() }
    }

    pub(super) fn show_share_dialog(&mut self, target: LinkTarget) {
        self.dialog = Some(Dialog::Share { target, texts: None });
        let (mut recording, has_programs) =
            (self.recording_to_share(target), self.project.has_programs());
        // Programs declare their topology again, wherever they run.
        let scenario =
            if has_programs { recording.drawing.clone() } else { self.project.topology() };
        let mut notes =
            Vec::from_iter((!self.has_start()).then(|| self.words.say("share-no-start")));
        notes.extend(has_programs.then(|| self.words.say("share-programs")));
        let is_external = self.project.has_external_clients();
        let (url, words) = (self.url.clone(), self.words.clone());
        let of_lesson = (target == LinkTarget::Lesson).then(|| self.lesson_fragment());
        self.start_job(
            self.words.say("job-share"),
            OnCancel::CloseDialog,
            async move |progress| {
                if is_external {
                    let fitted = recording::fit(&recording);
                    notes.extend(fitting_notes(&fitted, &words));
                    recording = fitted.recording;
                    progress.report(0.2).await;
                }
                let (of_run, withheld) = job::pack_link(&recording, &progress.part(0.2, 0.7)).await;
                notes.extend(stand_in_notes(&withheld, &words));
                progress.report(0.7).await;
                let title = if scenario.title.is_empty() { "Hopscope" } else { &scenario.title };
                let iframe = of_run.as_ref().ok().map(|fragment| {
                    let file = format!("embed.html?lang={}{fragment}", words.language.tag);
                    snippets::iframe(&url.sibling(&file), title, has_programs).into()
                });
                let fragment = of_lesson.unwrap_or(of_run);
                ShareTexts {
                    link: fragment.map(|fragment| url.with_fragment(&fragment).into()),
                    iframe,
                    element: snippets::element(&url.sibling("hopscope.js"), &scenario).into(),
                    notes,
                }
            },
            move |session, texts| {
                session.dialog = Some(Dialog::Share { target, texts: Some(texts.into()) })
            },
        );
    }

    /// The shortest link to what is on screen, because a sparse QR code scans from further away.
    pub(super) fn classroom_link(&self) -> Option<String> {
        let is_untouched = !self.is_drawing_saved() && !self.project.has_inputs();
        let fragment = match self.route() {
            _ if self.project.lesson.is_some() => self.lesson_fragment(),
            route @ (Route::Example(_) | Route::Comparison(..)) if is_untouched => Ok(route.href()),
            _ if !self.has_start() => Recording::of(self.project.topology()).fragment(),
            _ => self.project.link(),
        };
        fragment.ok().map(|fragment| self.url.with_fragment(&fragment))
    }

    /// `files` are those that [`ShareAction::DownloadPage`] asked for.
    pub(super) fn download_standalone_page(&mut self, files: Option<Vec<Vec<u8>>>) {
        let mut files = files.into_iter().flatten();
        let Some(script) = files.next() else { return self.show_download_failure() };
        let (scenario, language) = (self.project.topology(), self.words.language);
        let named: Vec<_> = ["engine", language.tag].into_iter().zip(files).collect();
        self.download_drawing_as("html", snippets::page(&scenario, language, &script, &named));
    }

    pub(super) fn show_download_failure(&mut self) {
        self.show_error(self.words.say("share-failed"), Vec::new());
    }

    fn download_animation(&mut self) {
        let (scenario, words) = (self.project.topology(), self.words.clone());
        let run = self.shared_bodies().map(|_| match self.project.has_remote_clients() {
            true => self.recording_to_share(LinkTarget::Start),
            false => self.with_chosen_bodies(Recording {
                moment: None,
                hops: None,
                ..self.project.recording()
            }),
        });
        self.start_job(
            self.words.say("job-animation"),
            OnCancel::Nothing,
            async move |progress| match run {
                Some(run) => {
                    job::animate_recording(&recording::fit(&run).recording, &words, progress).await
                }
                None => job::animate(&scenario, &words, progress).await,
            },
            |session, animation| match animation {
                Ok(animation) => {
                    session.download_drawing_as("svg", animation.svg);
                    match animation.shortfall {
                        Some(text) => session.show_notice(Notice { text, ..Notice::default() }),
                        None => session.clear_notice(),
                    }
                }
                Err(error) => session.show_error(session.words.error(&error), Vec::new()),
            },
        );
    }

    /// A lesson that came as a link is packed again, because that link may hold private values. One
    /// of a course has an address that only this browser knows, and goes without its solution.
    fn lesson_fragment(&self) -> Result<String, LinkError> {
        let link = match (self.route(), &self.project.lesson) {
            (Route::Lesson(_), _) | (_, None) => return Ok(self.url.fragment().into()),
            (Route::Link, _) => Link::read(self.url.fragment())?,
            (_, Some(active)) => {
                Link::Lesson(file_text(&Lesson::clone(&active.content).learners_copy()))
            }
        };
        crate::link_fragment(&link)
    }
}
