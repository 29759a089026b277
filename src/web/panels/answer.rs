//! One learner's answer beside their run: its mark, their predictions, and what they changed.

use hopscope_engine::scenario::ProgramLanguage;
use hopscope_formats::export::Format;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::project::SettingDifference;
use hopscope_studio::session::{AnswerChanges, Route, Session};
use hopscope_studio::teaching::{Mark, Verdict};
use yew::prelude::*;

use super::code::changed_lines;
use crate::web::controls::icons::{LEFT, RIGHT, icon};
use crate::web::controls::prose::inline;
use crate::web::controls::{Ui, more_than_listed, sentence, state_mark};

const MOST_DIFFERENCES: usize = 200;

pub fn answer(ui: &Ui, session: &Session) -> Html {
    let (
        Route::Answer { draft, row: index, lesson: column },
        Some((row, mark, changes)),
        Some(table),
    ) = (session.route(), session.shown_answer(), session.marks())
    else {
        return Html::default();
    };
    let lesson = table.lessons[column].lesson();
    let has_work = |row: &usize| table.rows[*row].marks[column].work.is_some();
    let other = |row: Option<usize>, id, path| {
        let route = row.map(|row| Route::Answer { draft, row, lesson: column });
        html! {
            <button class="quiet" aria-label={ui.say(id)} title={ui.say(id)} disabled={route.is_none()} onclick={route.map(|it| ui.on(it))}>{icon(path)}</button>
        }
    };
    html! {
        <aside class="text-panel answer" aria-label={ui.say("answer")} tabindex="0">
            <div class="panel-top">
                {ui.link("way-back", Route::Marks(draft), html! { <>{icon(LEFT)}{ui.say("marks")}</> })}
                <div class="paging">
                    {other((0..index).rfind(has_work), "answer-previous", LEFT)}
                    {other((index + 1..table.rows.len()).find(has_work), "answer-next", RIGHT)}
                </div>
            </div>
            <div>
                <h1><bdi>{row.name().to_owned()}</bdi></h1>
                <p><bdi>{lesson.title.to_string()}</bdi>{" · "}<strong>{mark.label(&ui.words)}</strong></p>
                {for mark.remarks(&ui.words).iter().map(|text| html! { <p class="note">{sentence(text)}</p> })}
            </div>
            {goals(ui, lesson, mark)}
            {changed(ui, changes)}
            {predictions(ui, lesson, mark)}
        </aside>
    }
}

fn goals(ui: &Ui, lesson: &Lesson, mark: &Mark) -> Html {
    let state = |index: usize| match &mark.verdict {
        Verdict::Judged(goals) if goals.get(index) == Some(&true) => "met",
        Verdict::Judged(_) => "failed",
        _ => "open",
    };
    html! {
        <ul class="goals">
            {for lesson.goals.iter().enumerate().map(|(index, goal)| html! {
                <li>{state_mark(ui, state(index))}<p class="prose">{inline(ui, &goal.sentence(&ui.words))}</p></li>
            })}
        </ul>
    }
}

fn changed(ui: &Ui, AnswerChanges { settings, programs }: &AnswerChanges) -> Html {
    let setting = |SettingDifference { setting, values: [before, after] }: &SettingDifference| {
        html! {
            <li dir="ltr">
                <strong>{setting.clone()}</strong>{" "}
                if let Some(before) = before { <del>{before.clone()}</del>{" "} }
                if let Some(after) = after { <ins>{after.clone()}</ins> }
            </li>
        }
    };
    let programs = programs.iter().map(|(program, lines)| {
        let format = if program.language == ProgramLanguage::Python {
            Format::Python
        } else {
            Format::JavaScript
        };
        changed_lines(format, &program.name, lines)
    });
    html! {
        <section>
            <h2>{ui.say("answer-changes")}</h2>
            if settings.is_empty() && programs.len() == 0 { <p class="soft">{ui.say("answer-unchanged")}</p> }
            <ul class="changes">{for settings.iter().take(MOST_DIFFERENCES).map(setting)}</ul>
            {more_than_listed(ui, settings.len().saturating_sub(MOST_DIFFERENCES))}
            {for programs}
        </section>
    }
}

fn predictions(ui: &Ui, lesson: &Lesson, mark: &Mark) -> Html {
    let made = lesson.predictions.iter().zip(&mark.guesses).filter_map(|(prediction, guess)| {
        let (guess, is_known) = ((*guess)?, !lesson.has_programs());
        Some(html! {
            <li>
                {state_mark(ui, if !is_known { "open" } else if guess == prediction.answer { "true" } else { "failed" })}
                <p class="prose">{inline(ui, &prediction.question(&ui.words))}<br />{inline(ui, &prediction.options[guess].sentence(&ui.words))}</p>
            </li>
        })
    });
    let made: Vec<_> = made.collect();
    html! {
        if !made.is_empty() {
            <section>
                <h2>{ui.say("marks-predictions")}</h2>
                <ul class="goals">{for made}</ul>
                <p class="note">{ui.say("marks-own-word")}</p>
            </section>
        }
    }
}
