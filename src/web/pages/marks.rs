//! The table of learners and lessons, and what the class missed most.

use std::rc::Rc;

use hopscope_studio::Same;
use hopscope_studio::session::{FileAction, FilePurpose, MarkAction, Route, Session};
use hopscope_studio::teaching::{MarkTable, Missed, Row, Verdict};
use yew::prelude::*;

use crate::web::controls::icons::{LEFT, icon};
use crate::web::controls::prose::inline;
use crate::web::controls::{Ui, sentence};

const MOST_MISSED: usize = 5;

pub fn page(ui: &Ui, session: &Session, draft: u32) -> Html {
    let (title, table) = (
        session.draft().map(|it| it.title.get(Some(ui.words.language)).to_owned()),
        session.marks(),
    );
    let pick = FileAction::Pick(FilePurpose::Anything);
    html! {
        <main class="gallery marks-page">
            <div class="panel-top">
                {ui.link("way-back", Route::Outline(draft), html! { <>{icon(LEFT)}<bdi>{title}</bdi></> })}
                if table.is_some() {
                    <div class="choices">
                        {ui.button("quiet", "marks-clear", MarkAction::Clear)}
                        {ui.button("", "marks-add", pick.clone())}
                        {ui.button("primary", "marks-csv", MarkAction::DownloadCsv)}
                    </div>
                }
            </div>
            <h1>{ui.say("marks")}</h1>
            if let Some(table) = table {
                {for table.left_out.iter().map(|it| html! { <p class="standing">{sentence(&ui.words.error(it))}</p> })}
                {code(ui, table, session.is_marking_code())}
                <Results ui={ui.clone()} {draft} table={Same(Rc::clone(table))} />
            } else {
                <div class="drop-zone">
                    <p>{ui.say("marks-drop")}</p>
                    {ui.button("primary", "marks-choose", pick)}
                    <p class="soft">{ui.say("marks-note")}</p>
                </div>
            }
        </main>
    }
}

fn code(ui: &Ui, table: &MarkTable, is_running: bool) -> Html {
    let count = table.code_to_run().count();
    let run =
        ui.with(|ui, _| ui.dispatch(MarkAction::RunCode { unix_ms: js_sys::Date::now() as u64 }));
    html! {
        if count > 0 {
            <div class="standing" role="status">
                <p>{ui.words.with(if is_running { "marks-code-running" } else { "marks-code-waiting" }, [("count", count.into())])}</p>
                if is_running { {ui.button("", "cancel", MarkAction::StopCode)} } else { <button onclick={run}>{ui.say("marks-run-code")}</button> }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    draft: u32,
    table: Same<MarkTable>,
}

/// A component, as the page is rendered often while code runs.
#[component]
fn Results(Props { ui, draft, table }: &Props) -> Html {
    let missed = ["marks-missed-goals", "marks-missed-predictions"]
        .into_iter()
        .zip(table.most_missed(&ui.words));
    let missed = missed.filter(|(_, list)| !list.is_empty()).map(|(heading, list)| html! {
        <section class="chapter">
            <h2>{ui.say(heading)}</h2>
            <ol class="missed">{for list.iter().take(MOST_MISSED).map(|it| missed_line(ui, it))}</ol>
        </section>
    });
    let headings = table.lessons.iter().enumerate().map(|(index, it)| html! {
        <th scope="col"><bdi>{it.lesson().title.to_string()}</bdi><span class="soft">{ui.words.with("marks-solved-by", [("count", table.solved_in(index).into())])}</span></th>
    });
    let mut rows = Vec::from_iter(table.rows.iter().enumerate());
    rows.sort_by_cached_key(|(_, row)| (!row.is_unmarked(), row.name().to_lowercase()));
    html! {
        <>
            <p class="lead">{ui.words.with("marks-count", [("count", table.rows.len().into())])}{" "}{ui.say("marks-own-word")}</p>
            <div class="chapters">{for missed}</div>
            <div class="table-frame" role="region" aria-label={ui.say("marks")} tabindex="0">
                <table>
                    <thead><tr><th scope="col">{ui.say("marks-learner")}</th>{for headings}<th scope="col">{ui.say("mark-solved")}</th></tr></thead>
                    <tbody>{for rows.into_iter().map(|(index, it)| row(ui, table, it, (*draft, index)))}</tbody>
                </table>
            </div>
        </>
    }
}

fn missed_line(ui: &Ui, it: &Missed) -> Html {
    html! {
        <li>
            <strong>{ui.words.with("playlist-place", [("number", it.missed.into()), ("count", it.tried.into())])}</strong>
            <p class="prose">{inline(ui, &it.text)}<span class="soft"><bdi>{it.lesson.clone()}</bdi></span></p>
        </li>
    }
}

fn row(ui: &Ui, table: &MarkTable, it: &Row, (draft, row): (u32, usize)) -> Html {
    let cells = it.marks.iter().zip(&table.lessons).enumerate().map(|(lesson, (mark, marked))| {
        let guesses = mark.predictions(marked.lesson()).map(|(letter, is_right)| {
            let title = is_right.map(|is| ui.say(if is { "guess-was-right" } else { "guess-was-wrong" }));
            html! { <span class="guess" {title}>{letter}{is_right.map(|is| if is { "✓" } else { "✗" })}</span> }
        });
        let class = classes!("verdict", mark.verdict.name(), (mark.verdict == Verdict::Missing).then_some("soft"));
        html! {
            <td>
                if mark.work.is_some() {
                    <a {class} href={Route::Answer { draft, row, lesson }.href()}>{mark.label(&ui.words)}</a>
                } else {
                    <span {class}>{mark.label(&ui.words)}</span>
                }
                {for guesses}
                {for mark.remarks(&ui.words).iter().map(|text| html! { <p class="soft">{sentence(text)}</p> })}
            </td>
        }
    });
    let problem = it
        .problem
        .as_ref()
        .map(|problem| html! { <p class="problem">{sentence(&ui.words.error(problem))}</p> });
    html! {
        <tr>
            <th scope="row" title={it.file.clone()}><bdi>{it.name().to_owned()}</bdi>if !it.is_unmarked() { {problem.clone()} }</th>
            if it.is_unmarked() {
                <td colspan={(it.marks.len() + 1).to_string()}>{problem}</td>
            } else {
                {for cells}<td>{it.solved()}</td>
            }
        </tr>
    }
}
