//! Finding one's way in a big system.

use hopscope_studio::job;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choice::Choice;
use super::desk::Desk;
use super::icons::{CROSS, PLAY, icon};
use super::route::Route;
use super::same::Same;
use super::text::{more_than_listed, node_label, sentence};
use super::{chore, report};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::NodeId;
use hopscope_studio::editor::{Editor, Selected};
use hopscope_view::Scope;
use hopscope_view::scene::Graph;

/// From so many nodes, a diagram no longer fits the stage at a size that can be read.
const BIG: usize = 20;
const MOST_MATCHES: usize = 8;

pub fn navigator(desk: &Desk) -> Html {
    let project = desk.project();
    let editor = project.editor();
    let selected = match editor.single_selection() {
        Some(Selected::Node(node)) => Some(node.clone()),
        _ => None,
    };
    html! {
        <Navigator
            desk={desk.clone()}
            graph={Same(editor.graph().clone())}
            scope={editor.scope().clone()}
            {selected}
            is_sandbox={desk.route() == Route::Sandbox && project.panes().len() == 1}
            is_report_open={editor.report.is_open}
            is_far={editor.is_far()}
        />
    }
}

/// All that it shows follows from these, so a run or a pan does not render it again.
#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    graph: Same<Graph>,
    scope: Scope,
    selected: Option<NodeId>,
    /// Examples and lessons get the bar only if they are big.
    is_sandbox: bool,
    is_report_open: bool,
    is_far: bool,
}

#[component]
fn Navigator(props: &Props) -> Html {
    let Props { desk, scope, .. } = props;
    let project = desk.project();
    let (editor, vhosts) = (project.editor(), project.editor().scenario().vhost_names());
    let (lines, lacks_traffic) = (editor.report_lines().len(), editor.lacks_traffic());
    let is_large = editor.graph().nodes.len() >= BIG
        || *scope != Scope::default()
        || props.is_sandbox && vhosts.len() > 1;
    let is_shown = is_large || props.is_sandbox && (lacks_traffic || lines > 0);
    use_effect({
        let desk = desk.clone();
        move || {
            if desk.project().editor().camera.has_navigator != is_shown {
                desk.adjust(|editor| {
                    editor.camera.has_navigator = is_shown;
                    editor.resize(editor.camera.size);
                });
            }
        }
    });
    if !is_shown {
        return Html::default();
    }
    let named = vhosts.iter().map(|vhost| (Some(vhost.clone()), vhost.to_string()));
    let options: Vec<_> =
        [(None, desk.say("navigator-all-vhosts"))].into_iter().chain(named).collect();
    let on_choose = desk.with(|desk, vhost| desk.adjust(|editor| editor.show_vhost(vhost)));
    html! {
        <div class={classes!("navigator", props.is_far.then_some("far"))}>
            <div class="bar" role="group" aria-label={desk.say("navigator")}>
                if vhosts.len() > 1 && is_large {
                    <Choice<Option<Name>> label={desk.say("navigator-vhost")} {options} chosen={scope.vhost.clone()} {on_choose} />
                }
                if is_large {
                    <Search desk={desk.clone()} />
                    {focus(props)}
                }
                if lacks_traffic && props.is_sandbox {
                    <button class="quiet traffic" title={desk.words.help("navigator-traffic")} onclick={desk.with(|desk, _| add_traffic(desk))}>
                        {icon(PLAY)}{desk.say("navigator-traffic")}
                    </button>
                }
                if lines > 0 {
                    <button class="quiet" aria-expanded={props.is_report_open.to_string()} onclick={desk.on_edit(|editor| editor.report.is_open ^= true)}>
                        {desk.say("navigator-report")}<span class="tally">{lines}</span>
                    </button>
                }
            </div>
            if props.is_report_open && lines > 0 {
                {report::card(desk, editor)}
            } else if props.is_far {
                <p class="soft">{desk.say("navigator-far")}</p>
            }
        </div>
    }
}

fn add_traffic(desk: &Desk) {
    let adding = job::add_traffic(desk.project().editor());
    chore::start(desk, desk.say("navigator-traffic"), async |desk, progress| {
        let busy = adding(progress).await;
        progress.report(1.0).await;
        if let Err(problem) = busy.check_size() {
            return desk.complain(
                desk.say("navigator-too-much-traffic"),
                vec![desk.words.error(&problem)],
            );
        }
        desk.edit(|editor| {
            editor.report.is_open = false;
            editor.replace(busy).map(|()| editor.frame())
        });
        desk.act(|project| {
            let pace = project.editor().scenario().pace;
            project.playback.set_pace(pace);
            project.restart();
            project.play();
        });
    });
}

fn focus(Props { desk, scope, selected, .. }: &Props) -> Html {
    let onclick = desk.on_edit({
        let selected = selected.clone();
        move |editor| editor.focus(selected.clone())
    });
    html! {
        <>
            <button class="quiet" title={desk.words.help("navigator-focus")} disabled={selected.is_none() || *selected == scope.focus} {onclick}>
                {desk.say("navigator-focus")}
            </button>
            if let Some(node) = &scope.focus {
                <button class="focused" aria-label={desk.say("navigator-unfocus")} title={desk.say("navigator-unfocus")} onclick={desk.on_edit(|editor: &mut Editor| editor.focus(None))}>
                    <span>{sentence(&desk.words.with("navigator-focused", [("name", desk.words.exchange(node.name()))]))}</span>{icon(CROSS)}
                </button>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SearchProps {
    desk: Desk,
}

#[component]
fn Search(SearchProps { desk }: &SearchProps) -> Html {
    // What is typed, and the match that Enter goes to.
    let state = use_state(|| (String::new(), 0));
    let (text, marked) = (*state).clone();
    let project = desk.project();
    let found = project.editor().search(&text);
    let listed: Vec<NodeId> = found.iter().copied().take(MOST_MATCHES).cloned().collect();
    let clear = Callback::from({
        let state = state.clone();
        move |()| state.set(Default::default())
    });
    let go = desk.with({
        let clear = clear.clone();
        move |desk, node: NodeId| {
            clear.emit(());
            desk.adjust(|editor| {
                editor.report.is_open = false;
                editor.reveal_node(&node);
            });
        }
    });
    let oninput = Callback::from({
        let state = state.clone();
        move |event: InputEvent| {
            state.set((event.target_unchecked_into::<HtmlInputElement>().value(), 0))
        }
    });
    let onkeydown = Callback::from({
        let (listed, go, clear) = (listed.clone(), go.clone(), clear.clone());
        move |event: KeyboardEvent| {
            let step = |by| state.set((state.0.clone(), (marked + by) % listed.len()));
            match (event.key().as_str(), listed.get(marked)) {
                ("Escape", _) => clear.emit(()),
                ("Enter", Some(node)) => go.emit(node.clone()),
                ("ArrowDown", Some(_)) => step(1),
                ("ArrowUp", Some(_)) => step(listed.len() - 1),
                _ => return,
            }
            event.prevent_default();
        }
    });
    // A press, as the field loses the focus and closes the list before there is a click.
    let options = listed.iter().cloned().enumerate().map(|(index, node)| html! {
        <li id={format!("match-{index}")} role="option" aria-selected={(index == marked).to_string()} onmousedown={go.reform({ let node = node.clone(); move |_| node.clone() })}>
            <bdi>{node_label(desk, &node)}</bdi>
        </li>
    });
    let is_open = !text.trim().is_empty();
    html! {
        <div class="search">
            <input type="search" role="combobox" aria-label={desk.say("navigator-search")} placeholder={desk.say("navigator-search")}
                aria-controls="matches" aria-expanded={(!listed.is_empty()).to_string()} aria-activedescendant={listed.get(marked).map(|_| format!("match-{marked}"))}
                value={text} {oninput} {onkeydown} onblur={clear.reform(drop)} autocomplete="off" autocapitalize="off" spellcheck="false" />
            <div class="matches" hidden={!is_open}>
                <ul id="matches" role="listbox" aria-label={desk.say("navigator-found")}>{for options}</ul>
                if found.is_empty() {
                    <p class="soft">{desk.say("navigator-none")}</p>
                }
                {more_than_listed(desk, found.len() - listed.len())}
            </div>
        </div>
    }
}
