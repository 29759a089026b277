//! The Share dialog: a link, snippets for other pages, and pictures.

use std::rc::Rc;

use hopscope_studio::session::{LinkTarget, Session, ShareAction, ShareTexts};
use hopscope_view::Bodies;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::controls::{QrCode, Ui};

/// A browser takes seconds to lay out a field with megabytes in it.
const MOST_BYTES_SHOWN: usize = 100 << 10;

const LINK_TARGETS: [(LinkTarget, &str); 3] = [
    (LinkTarget::Lesson, "share-lesson"),
    (LinkTarget::Moment, "share-moment"),
    (LinkTarget::Start, "share-start"),
];
const DOWNLOADS: [(ShareAction, &str); 4] = [
    (ShareAction::DownloadPage, "share-html"),
    (ShareAction::DownloadSvg, "share-svg"),
    (ShareAction::DownloadPng, "share-png"),
    (ShareAction::DownloadAnimation, "share-animation"),
];

pub fn body(ui: &Ui, session: &Session, target: LinkTarget, texts: Option<&ShareTexts>) -> Html {
    let (is_lesson, is_topology_only) =
        (session.project().lesson.is_some(), session.shares_topology_only());
    let targets = LINK_TARGETS.into_iter().filter(|(it, _)| is_lesson || *it != LinkTarget::Lesson);
    let is_run = |it| it == LinkTarget::Start && session.project().has_remote_clients();
    let targets = targets.map(|(it, id)| (it, if is_run(it) { "share-start-of-run" } else { id }));
    let targets = targets.map(|(it, id)| html! {
        <label><input type="radio" name="opening" checked={it == target} onchange={ui.on(ShareAction::SetLinkTarget(it))} />{ui.say(id)}</label>
    });
    html! {
        <div class="share">
            <section class="link">
                <div>
                    if let Some(texts) = texts {
                        {match &texts.link {
                            Ok(link) => copyable(ui, "share-link", link),
                            Err(error) => html! { <p class="refusal">{ui.words.error(error)}</p> },
                        }}
                    }
                    if session.has_start() {
                        <div class="openings" role="radiogroup" aria-label={ui.say("share-opening")}>{for targets}</div>
                    }
                    if let Some(bodies) = session.shared_bodies() { {bodies_choice(ui, bodies)} }
                </div>
                if let Some(texts) = texts { <QrCode ui={ui.clone()} link={texts.link.clone().ok().map(AttrValue::from)} /> }
            </section>
            if let Some(ShareTexts { iframe, element, notes, .. }) = texts {
                {for notes.iter().map(|note| html! { <p class="note" role="note">{note.clone()}</p> })}
                <section>
                    <h3>{ui.say("share-embed")}</h3>
                    if let Some(iframe) = iframe { {copyable(ui, "share-iframe", iframe)} }
                    {copyable(ui, "share-element", element)}
                </section>
            }
            <section>
                <h3>{ui.say("share-files")}</h3>
                <div class="files">{for DOWNLOADS.map(|(action, id)| ui.button("", id, action))}</div>
                <label class="share-option">
                    <input type="checkbox" checked={is_topology_only} onchange={ui.on(ShareAction::SetTopologyOnly(!is_topology_only))} />
                    {ui.say("share-topology")}
                </label>
            </section>
        </div>
    }
}

fn bodies_choice(ui: &Ui, bodies: Bodies) -> Html {
    let are_kept = bodies == Bodies::Kept;
    let other = if are_kept { Bodies::LeftOut } else { Bodies::Kept };
    html! {
        <div>
            <label class="share-option">
                <input type="checkbox" checked={are_kept} onchange={ui.on(ShareAction::SetBodies(other))} />
                {ui.say("share-bodies")}
            </label>
            <p class="note">{ui.words.help("share-bodies")}</p>
        </div>
    }
}

pub(super) fn copyable(ui: &Ui, id: &'static str, text: &Rc<str>) -> Html {
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let field = if text.len() > MOST_BYTES_SHOWN {
        let note = ui.words.with("share-too-long", [("size", (text.len() >> 10).into())]);
        html! { <output {id} class="note">{note}</output> }
    } else if text.contains('\n') {
        html! { <textarea {id} dir="ltr" rows="3" readonly=true value={text.clone()} onfocus={select} /> }
    } else {
        html! { <input {id} dir="ltr" type="text" readonly=true value={text.clone()} onfocus={select} /> }
    };
    html! {
        <div class="field copyable">
            <label for={id}>{ui.say(id)}</label>
            {field}
            <button onclick={ui.on(ShareAction::Copy(text.clone()))}>{ui.say("copy-text")}</button>
            <p class="help">{ui.words.help(id)}</p>
        </div>
    }
}
