//! A lesson beside the diagram: its text, its predictions, its task, and what the learner saw.

use hopscope_engine::scenario::ProgramLanguage;
use hopscope_studio::project::{ActiveLesson, Phase};
use hopscope_studio::session::{CourseAction, LessonAction, Route, Session, Step};
use yew::prelude::*;

use super::code::lesson_changes;
use super::goals::goals;
use super::prediction;
use crate::web::controls::icons::{LEFT, icon};
use crate::web::controls::prose::{block, inline};
use crate::web::controls::{Ui, scroll_into_view, version_name};

pub fn lesson(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    let Some(active) = &project.lesson else { return Html::default() };
    let (lesson, phase) = (&active.content, active.phase());
    let place = match session.route() {
        Route::Lesson(unit) => {
            let ((number, count), chapter) =
                (unit.place(), ui.say(&format!("course-{}", unit.chapter)));
            let parts =
                [("chapter", chapter.into()), ("number", number.into()), ("count", count.into())];
            html! { {ui.words.with("lesson-place", parts)} }
        }
        Route::CourseLesson(key, _) => {
            let title = session.course().map(|it| it.title.get(Some(ui.words.language)).to_owned());
            ui.link("way-back", Route::Course(key), html! { <>{icon(LEFT)}{title}</> })
        }
        Route::Author { draft, lesson, .. } => ui.link(
            "way-back",
            Route::Author { draft, lesson, step: Step::Text },
            html! { <>{icon(LEFT)}{ui.say("back-to-editing")}</> },
        ),
        _ => html! { {ui.say("lesson-of-file")} },
    };
    let is_built_in = matches!(session.route(), Route::Lesson(_));
    let has_hint_left = phase == Phase::Working
        && !session.hides_outcome()
        && active.hints_shown < project.hints().count();
    let is_settled =
        phase >= Phase::Working && !session.hides_outcome() && session.open_question().is_none();
    // One question is asked at a time. A learner gets the answers together, after the run.
    let unanswered = active.record.guesses.iter().position(Option::is_none);
    let asked = session.open_question().or(unanswered).or(lesson.predictions.len().checked_sub(1));
    let answered = match session.presentation() {
        _ if session.hides_outcome() => 0,
        Some(presentation) => presentation.revealed.min(lesson.predictions.len()),
        None if is_settled => lesson.predictions.len(),
        None => 0,
    };
    let content = html! {
        <LessonPanel key={session.route().href()} ui={ui.clone()} {phase} {answered} hints={active.hints_shown}
            is_running={project.is_lesson_running() && session.open_question().is_none()}>
            <div class="reading" tabindex="0">
                <div class="title-row"><p class={classes!("eyebrow", (!is_built_in).then_some("of-own"))}>{place}</p>{version_name(lesson.start.version())}</div>
                <h1>{lesson.title.to_string()}</h1>
                if let Some(chosen) = project.lesson_language() { {language_switch(ui, chosen)} }
                <div class="prose">{block(ui, &lesson.text)}</div>
                <div class="answers" role="status">{for (0..answered).map(|index| prediction::answer(ui, session, active, index))}</div>
            </div>
            <div class="current" tabindex="0">
                if let Some(index) = asked.filter(|_| !is_settled) { {prediction::question(ui, session, active, index)} }
                if is_settled { {task(ui, session, active)} }
                if is_settled && phase == Phase::Solved { {summary(ui, session, active)} }
                if is_settled { {lesson_changes(ui, session)} }
            </div>
            <div class="buttons">
                if has_hint_left { {ui.button("", "hint", LessonAction::ShowHint)} }
                if lesson.has_solution() { {ui.button("quiet show-me", "show-me", LessonAction::ShowSolution)} }
                if phase >= Phase::Working || project.editor().can_undo() { {ui.button("quiet", "reset-lesson", LessonAction::Reset)} }
                if session.offers_hand_in() && !is_built_in && session.presentation().is_none() { {ui.button("quiet hand-in", "hand-in", CourseAction::HandIn)} }
            </div>
        </LessonPanel>
    };
    html! { {for [content]} }
}

fn language_switch(ui: &Ui, chosen: ProgramLanguage) -> Html {
    let buttons = ProgramLanguage::ALL.into_iter().map(|language| {
        let id = format!("lesson-in-{}", language.extension());
        ui.toggle(&id, language == chosen, LessonAction::ChooseLanguage(language))
    });
    html! { <div class="languages" role="group" aria-label={ui.say("lesson-language")}>{for buttons}</div> }
}

#[derive(Properties, PartialEq)]
struct LessonPanelProps {
    ui: Ui,
    phase: Phase,
    answered: usize,
    hints: usize,
    is_running: bool,
    children: Html,
}

/// Scrolls its newest part into view as the lesson goes on.
#[component]
fn LessonPanel(
    LessonPanelProps { ui, phase, answered, hints, is_running, children }: &LessonPanelProps,
) -> Html {
    let (panel, has_begun) = (use_node_ref(), use_mut_ref(|| false));
    use_effect_with((*phase, *answered, *hints), {
        let panel = panel.clone();
        move |&(phase, answered, hints)| {
            let newest: &[_] = match phase {
                Phase::Predicting if answered > 0 => &[".answers > :last-child .verdict"],
                Phase::Predicting => &["h1", ".prediction"],
                Phase::Watching => &[".next-move"],
                Phase::Working if hints > 0 => &[".hints li:last-child"],
                Phase::Working => &[".answers > :last-child .verdict", ".task"],
                Phase::Solved => &[".saw"],
            };
            if let (true, Some(panel)) = (has_begun.replace(true), panel.cast()) {
                newest.iter().for_each(|part| scroll_into_view(&panel, part));
            }
        }
    });
    // On a phone the panel is a sheet, which can be pulled up to read the whole text. It folds
    // during a run, and the same handle then opens it.
    let is_raised = use_state_eq(|| false);
    use_effect_with(*is_running, {
        let is_raised = is_raised.clone();
        move |_| is_raised.set(false)
    });
    let class = match (*is_running, *is_raised) {
        (true, false) => Some("folded"),
        (false, true) => Some("raised"),
        _ => None,
    };
    let expanded = is_raised.to_string();
    html! {
        <aside ref={panel} class={classes!("text-panel", "lesson", class)} aria-label={ui.say("lesson")}>
            <button class="handle narrow-only" aria-label={ui.say("lesson-text")} aria-expanded={expanded} onclick={move |_| is_raised.set(!*is_raised)} />
            {children.clone()}
        </aside>
    }
}

fn task(ui: &Ui, session: &Session, active: &ActiveLesson) -> Html {
    let hints = session.project().hints().take(active.hints_shown);
    html! {
        <section class="task">
            <h2>{ui.say("your-task")}</h2>
            <div class="prose">{block(ui, &active.content.task)}</div>
            {goals(ui, session.project(), &active.content.goals)}
            if let Some(id) = session.introduction() { <p class="introduction">{ui.say(id)}</p> }
            <ol class="hints prose" aria-live="polite">{for hints.map(|hint| html! { <li>{inline(ui, hint)}</li> })}</ol>
        </section>
    }
}

fn summary(ui: &Ui, session: &Session, active: &ActiveLesson) -> Html {
    let home = (Route::Learn, "back-to-course");
    let onward = match session.route() {
        Route::CourseLesson(key, index) => {
            match session.course().and_then(|it| it.lesson_ids().nth(index + 1)) {
                Some(_) => Some((Route::CourseLesson(key, index + 1), "next-lesson")),
                None => Some((Route::Course(key), home.1)),
            }
        }
        Route::Author { draft, .. } => Some((Route::Outline(draft), home.1)),
        _ if session.is_embedded() => None,
        Route::Lesson(unit) => {
            Some(unit.next().map_or(home, |next| (Route::Lesson(next), "next-lesson")))
        }
        _ => Some(home),
    };
    let version_note = |heading, text: &str| {
        html! {
            if !text.is_empty() {
                <h2>{ui.say(heading)}</h2>
                <p class="prose">{inline(ui, text)}</p>
            }
        }
    };
    html! {
        <section class="saw" role="status">
            <h2>{ui.say(if active.content.saw.is_empty() { "mark-solved" } else { "what-you-saw" })}</h2>
            <div class="prose">{block(ui, &active.content.saw)}</div>
            {version_note("in-older-rabbitmq", &active.content.older)}
            {version_note("in-newer-rabbitmq", &active.content.newer)}
            <div class="onward">
                if let Some((route, id)) = onward { {ui.link("button", route, html! { {ui.say(id)} })} }
                if let Some(href) = active.content.link.clone() {
                    <a {href} target="_blank" rel="noopener noreferrer">{ui.say("read-on")}</a>
                }
            </div>
        </section>
    }
}
