//! A lesson is found again as it was left, and its verdicts fit the run on screen.

use hopscope_engine::scenario::Scenario;
use hopscope_studio::editor::Editor;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::progress::{LessonProgress, Solved, id_of_text};
use hopscope_studio::project::{Phase, Project, Recovery};
use hopscope_studio::storage::ProgressStore;

use crate::autosave::Memory;
use crate::lessons::{change, documented, finish};

fn open(book: &ProgressStore<Memory>, draft: Option<Scenario>) -> Project {
    Project::resume_lesson(Lesson::read(documented()).unwrap(), "fair", book, draft)
}

fn fresh() -> Project {
    open(&ProgressStore(Memory::default()), None)
}

fn reload(project: &Project) -> Project {
    let (mut book, study) = (ProgressStore(Memory::default()), project.lesson.as_ref().unwrap());
    assert!(book.put("fair", study.record.clone()) && book.put_attempt("fair", study.attempt));
    open(&book, Some(Scenario::clone(project.editor().scenario())))
}

fn solved_at_end(mut project: Project) -> Option<Solved> {
    finish(&mut project);
    project.lesson.unwrap().record.solved
}

#[test]
fn show_me_still_counts_as_shown_after_a_reload_at_any_moment() {
    let mut project = fresh();
    project.show_solution();
    assert_eq!(solved_at_end(reload(&project)), Some(Solved::Shown));
    finish(&mut project);
    assert_eq!(solved_at_end(reload(&project)), Some(Solved::Shown));
}

#[test]
fn a_record_without_an_attempt_stays_shown() {
    let mut book = ProgressStore(Memory::default());
    book.put("fair", LessonProgress { solved: Some(Solved::Shown), guesses: Vec::new() });
    let solution = Lesson::read(documented()).unwrap().solution();
    assert_eq!(solved_at_end(open(&book, Some(solution))), Some(Solved::Shown));
}

#[test]
fn after_reset_only_ones_own_solution_counts_as_alone() {
    let after_reset = || {
        let mut project = fresh();
        project.show_solution();
        finish(&mut project);
        project.reset_lesson();
        project
    };
    let mut undone = after_reset();
    undone.edit(Editor::undo);
    assert_eq!(solved_at_end(undone), Some(Solved::Shown));

    let mut again = reload(&after_reset());
    assert_eq!(again.phase(), Some(Phase::Predicting));
    change(&mut again, |drawing| drawing.consumers[0].prefetch = 1);
    finish(&mut again);
    assert_eq!(reload(&again).phase(), Some(Phase::Solved));
    assert_eq!(solved_at_end(again), Some(Solved::Alone));
}

#[test]
fn a_prediction_is_settled_by_the_run_that_it_is_about() {
    let mut project = fresh();
    change(&mut project, |drawing| drawing.consumers[0].prefetch = 1);
    project.guess(0, 1);
    assert_eq!(finish(&mut project), Phase::Working);
    assert_eq!(project.player().sim().totals().consumers["slow"].received, 2);
    project.edit(Editor::undo);
    assert_eq!(
        (project.editor().scenario().consumers[0].prefetch, project.has_shown_answers()),
        (1, true)
    );
}

#[test]
fn an_answer_says_so_if_an_edit_cut_its_run_short() {
    let mut project = fresh();
    project.guess(0, 1);
    change(&mut project, |drawing| drawing.consumers[1].prefetch = 1);
    project.update_lesson();
    assert_eq!((project.phase(), project.has_shown_answers()), (Some(Phase::Working), false));
}

#[test]
fn a_broken_given_asks_for_what_can_mend_it() {
    let mut project = fresh();
    project.send().unwrap();
    assert_eq!(project.recovery(), Recovery::Restart);
    change(&mut project, |drawing| drawing.producers.clear());
    assert_eq!(
        (project.recovery(), reload(&project).recovery()),
        (Recovery::Undo, Recovery::Reset)
    );
}

/// Stored progress is found by it, so it must never change. This is FNV-1a's published value for "a".
#[test]
fn a_lesson_file_is_known_by_its_text() {
    assert_eq!(id_of_text("a"), "file-af63dc4c8601ec8c");
    assert_eq!(id_of_text("a\r\nb"), id_of_text("a\nb"));
}
