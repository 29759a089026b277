//! The Share dialog: links, snippets for other pages, and pictures.

use std::rc::Rc;

use super::files::file_name;
use super::jobs::OnCancel;
use super::url::Url;
use super::{Dialog, Effect, FetchPurpose, LinkTarget, Notice, Route, Session, ShareAction};
use crate::job;
use hopscope_engine::link::{Link, LinkError, Recording};
use hopscope_formats::export::stand_in_notes;
use hopscope_formats::snippets;
use hopscope_view::explain::Language;
use hopscope_view::picture;

/// What the Share dialog offers to copy.
#[derive(Clone, Debug, PartialEq)]
pub struct ShareTexts {
    pub link: Result<Rc<str>, LinkError>,
    pub iframe: Option<Rc<str>>,
    pub element: Rc<str>,
    /// Sentences about the private values that were replaced in the texts.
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

    fn still_to_share(&self) -> String {
        if self.shares_topology_only {
            picture::topology_only(&self.project, &self.words)
        } else {
            self.project.still(&self.words)
        }
    }

    pub(super) fn show_share_dialog(&mut self, target: LinkTarget) {
        self.dialog = Some(Dialog::Share { target, texts: None });
        let scenario = self.project.editor().scenario().clone();
        let recording = match target {
            LinkTarget::Moment => self.project.recording(),
            LinkTarget::Start | LinkTarget::Lesson => {
                // As in a restart, what external clients did is played again.
                let mut journal = self.project.player().timeline().journal().1.to_vec();
                journal.retain(|entry| entry.input.is_external());
                Recording { journal, ..Recording::of(scenario.clone()) }
            }
        };
        let (url, words) = (self.url.clone(), self.words.clone());
        self.start_job(
            self.words.say("job-share"),
            OnCancel::CloseDialog,
            async move |progress| {
                let (of_run, withheld) = job::pack_link(&recording, &progress.part(0.0, 0.7)).await;
                progress.report(0.7).await;
                let title = if scenario.title.is_empty() { "Hopscope" } else { &scenario.title };
                let iframe = of_run.as_ref().ok().map(|fragment| {
                    let file = format!("embed.html?lang={}{fragment}", words.language.tag);
                    snippets::iframe(&url.sibling(&file), title).into()
                });
                let fragment =
                    if target == LinkTarget::Lesson { lesson_fragment(&url) } else { of_run };
                ShareTexts {
                    link: fragment.map(|fragment| url.with_fragment(&fragment).into()),
                    iframe,
                    element: snippets::element(&url.sibling("hopscope.js"), &scenario).into(),
                    notes: stand_in_notes(&withheld, &words),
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
            _ if self.project.lesson.is_some() => lesson_fragment(&self.url),
            route @ (Route::Example(_) | Route::Comparison(..)) if is_untouched => Ok(route.href()),
            _ => self.project.link(),
        };
        fragment.ok().map(|fragment| self.url.with_fragment(&fragment))
    }

    /// `files` are those that [`ShareAction::DownloadPage`] asked for.
    pub(super) fn download_standalone_page(&mut self, files: Option<Vec<Vec<u8>>>) {
        let mut files = files.into_iter().flatten();
        let Some(script) = files.next() else { return self.show_download_failure() };
        let (scenario, language) = (self.project.editor().scenario(), self.words.language);
        let named: Vec<_> = ["engine", language.tag].into_iter().zip(files).collect();
        self.download_drawing_as("html", snippets::page(scenario, language, &script, &named));
    }

    pub(super) fn show_download_failure(&mut self) {
        self.show_error(self.words.say("share-failed"), Vec::new());
    }

    fn download_animation(&mut self) {
        let (scenario, words) = (self.project.editor().scenario().clone(), self.words.clone());
        self.start_job(
            self.words.say("job-animation"),
            OnCancel::Nothing,
            async move |progress| job::animate(&scenario, &words, progress).await,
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
}

/// A lesson that came as a link is packed again, because that link may hold private values.
fn lesson_fragment(url: &Url) -> Result<String, LinkError> {
    Link::read(url.fragment())
        .map_or_else(|_| Ok(url.fragment().into()), |link| crate::link_fragment(&link))
}
