//! The bar for finding one's way in a big system: overview, search and the import report.

use hopscope_engine::scenario::NodeId;
use hopscope_studio::Same;
use hopscope_studio::editor::Selected;
use hopscope_studio::session::{EditAction, Navigator, NavigatorAction, SearchResults, Session};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::report;
use crate::web::controls::icons::{CROSS, PLAY, icon};
use crate::web::controls::{Ui, choice, more_than_listed, node_label, sentence};

pub fn navigator(ui: &Ui, session: &Session) -> Html {
    let Some(content) = session.navigator() else { return Html::default() };
    let editor = session.project().editor();
    let selected = match editor.single_selection() {
        // Only the drawing's own nodes can be the focus.
        Some(Selected::Node(node)) if editor.external_selection().is_none() => Some(node.clone()),
        _ => None,
    };
    let is_overview_open = session.overview().map(|_| session.open_overview().is_some());
    html! {
        <Bar {is_overview_open} ui={ui.clone()} content={Same(content)} results={session.search_results().clone()} {selected}
            has_own_nodes={!editor.graph().nodes.is_empty()} is_report_open={editor.report.is_open} is_far={editor.is_far() && is_overview_open != Some(true)} />
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    content: Same<Navigator>,
    results: SearchResults,
    selected: Option<NodeId>,
    has_own_nodes: bool,
    is_report_open: bool,
    is_far: bool,
    /// `None` if there is no overview.
    is_overview_open: Option<bool>,
}

#[component]
fn Bar(props: &Props) -> Html {
    let &Props { ref ui, ref content, is_report_open, is_far, .. } = props;
    let named = content.vhosts.iter().map(|vhost| (Some(vhost.clone()), vhost.to_string()));
    let vhosts = [(None, ui.say("navigator-all-vhosts"))].into_iter().chain(named);
    let notes = content.report.len();
    html! {
        <div class={classes!("navigator", is_far.then_some("far"))}>
            <div class="floating bar" role="group" aria-label={ui.say("navigator")}>
                if let Some(is_open) = props.is_overview_open {
                    <button class="quiet" aria-pressed={is_open.to_string()} title={ui.words.help("overview")} onclick={ui.on(NavigatorAction::SetOverviewOpen(!is_open))}>
                        {ui.say("overview")}
                    </button>
                }
                if content.vhosts.len() > 1 && content.is_large {
                    {choice(ui, "navigator-vhost", vhosts, &content.scope.vhost, NavigatorAction::ShowVhost)}
                }
                if content.is_large {
                    <Search ui={ui.clone()} results={props.results.clone()} />
                    if props.is_overview_open != Some(true) && props.has_own_nodes {
                        {focus_buttons(ui, &props.selected, &content.scope.focus.clone().filter(|_| !content.scope.is_group))}
                    }
                }
                if content.offers_traffic {
                    <button class="quiet traffic" title={ui.words.help("navigator-traffic")} onclick={ui.on(EditAction::AddTraffic)}>
                        {icon(PLAY)}{ui.say("navigator-traffic")}
                    </button>
                }
                if notes > 0 {
                    <button class="quiet" aria-expanded={is_report_open.to_string()} onclick={ui.on(NavigatorAction::SetReportOpen(!is_report_open))}>
                        {ui.say("navigator-report")}<span class="tally">{notes}</span>
                    </button>
                }
            </div>
            if is_report_open && notes > 0 {
                {report::card(ui, content)}
            } else if is_far {
                <p class="soft">{ui.say("navigator-far")}</p>
            }
        </div>
    }
}

fn focus_buttons(ui: &Ui, selected: &Option<NodeId>, focused: &Option<NodeId>) -> Html {
    html! {
        <>
            <button class="quiet" title={ui.words.help("navigator-focus")} disabled={selected.is_none() || selected == focused}
                onclick={ui.on(NavigatorAction::ShowAround(selected.clone()))}>
                {ui.say("navigator-focus")}
            </button>
            if let Some(node) = focused {
                <button class="focused" aria-label={ui.say("navigator-unfocus")} title={ui.say("navigator-unfocus")} onclick={ui.on(NavigatorAction::ShowAround(None))}>
                    <span>{sentence(&ui.words.with("navigator-focused", [("name", ui.words.exchange(node.name()))]))}</span>{icon(CROSS)}
                </button>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SearchProps {
    ui: Ui,
    results: SearchResults,
}

#[component]
fn Search(SearchProps { ui, results }: &SearchProps) -> Html {
    let &SearchResults { ref text, ref listed, unlisted, marked } = results;
    let oninput = ui.with(|ui, event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        ui.dispatch(NavigatorAction::Search(input.value()));
    });
    // A key may come before the matches are rendered, so it must not depend on them.
    let onkeydown = ui.with(|ui, event: KeyboardEvent| {
        ui.dispatch(match event.key().as_str() {
            "Escape" => NavigatorAction::Search(String::new()),
            "Enter" => NavigatorAction::RevealMarked,
            "ArrowDown" => NavigatorAction::MoveMark(1),
            "ArrowUp" => NavigatorAction::MoveMark(-1),
            _ => return,
        });
        event.prevent_default();
    });
    // A click would come too late: the field loses the focus at the press, and closes the list.
    let options = listed.iter().enumerate().map(|(index, node)| html! {
        <li id={format!("match-{index}")} role="option" aria-selected={(index == marked).to_string()} onmousedown={ui.on(NavigatorAction::Reveal(node.clone()))}>
            <bdi>{node_label(ui, node)}</bdi>
        </li>
    });
    html! {
        <div class="search">
            <input type="search" role="combobox" aria-label={ui.say("navigator-search")} placeholder={ui.say("navigator-search")}
                aria-controls="matches" aria-expanded={(!listed.is_empty()).to_string()} aria-activedescendant={listed.get(marked).map(|_| format!("match-{marked}"))}
                value={text.clone()} {oninput} {onkeydown} onblur={ui.on(NavigatorAction::Search(String::new()))} autocomplete="off" autocapitalize="off" spellcheck="false" />
            <div class="floating matches" hidden={text.trim().is_empty()}>
                <ul id="matches" role="listbox" aria-label={ui.say("navigator-found")}>{for options}</ul>
                if listed.is_empty() {
                    <p class="soft">{ui.say("navigator-none")}</p>
                }
                {more_than_listed(ui, unlisted)}
            </div>
        </div>
    }
}
