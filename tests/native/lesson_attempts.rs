//! A lesson reopens as it was left, and its verdicts are about the run on screen.

use hopscope_engine::scenario::Scenario;
use hopscope_studio::editor::Editor;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::progress::{LessonProgress, Solved, id_of_text};
use hopscope_studio::project::{Phase, Project, Recovery};
use hopscope_studio::storage::ProgressStore;

use crate::autosave::MemoryStore;
use crate::lessons::{change, documented_lesson, finish};

fn open(store: &ProgressStore<MemoryStore>, draft: Option<Scenario>) -> Project {
    Project::resume_lesson(Lesson::read(documented_lesson()).unwrap(), "fair", store, draft)
}

fn fresh() -> Project {
    open(&ProgressStore(MemoryStore::default()), None)
}

fn reload(project: &Project) -> Project {
    let (mut store, active) =
        (ProgressStore(MemoryStore::default()), project.lesson.as_ref().unwrap());
    assert!(store.put("fair", active.record.clone()) && store.put_attempt("fair", active.attempt));
    open(&store, Some(Scenario::clone(project.editor().scenario())))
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
fn a_lesson_solved_by_show_me_stays_so_without_a_stored_attempt() {
    let mut store = ProgressStore(MemoryStore::default());
    store.put("fair", LessonProgress { solved: Some(Solved::Shown), guesses: Vec::new() });
    let solution = Lesson::read(documented_lesson()).unwrap().solution();
    assert_eq!(solved_at_end(open(&store, Some(solution))), Some(Solved::Shown));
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
fn a_prediction_runs_the_unedited_start_and_undo_restores_the_edit() {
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
fn a_changed_locked_part_offers_restart_undo_or_reset() {
    let mut project = fresh();
    project.send().unwrap();
    assert_eq!(project.recovery(), Recovery::Restart);
    change(&mut project, |drawing| drawing.producers.clear());
    assert_eq!(
        (project.recovery(), reload(&project).recovery()),
        (Recovery::Undo, Recovery::Reset)
    );
}

/// Stored progress is keyed by this id, so it must never change. The value is FNV-1a's for "a".
#[test]
fn the_id_of_a_lesson_file_is_the_hash_of_its_text() {
    assert_eq!(id_of_text("a"), "file-af63dc4c8601ec8c");
    assert_eq!(id_of_text("a\r\nb"), id_of_text("a\nb"));
}
