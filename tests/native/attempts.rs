//! A lesson is found again as it was left, and its verdicts fit the run on screen.

use hopscope_engine::scenario::Scenario;
use hopscope_studio::editor::Editor;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::progress::{LessonProgress, Solved, id_of_text};
use hopscope_studio::workbench::{Phase, RecordBook, Remedy, Workbench};

use crate::lessons::{change, documented, finish};
use crate::shelf::Memory;

fn open(book: &RecordBook<Memory>, draft: Option<Scenario>) -> Workbench {
    Workbench::resuming(Lesson::read(documented()).unwrap(), "fair", book, draft)
}

fn fresh() -> Workbench {
    open(&RecordBook(Memory::default()), None)
}

fn reload(bench: &Workbench) -> Workbench {
    let (mut book, study) = (RecordBook(Memory::default()), bench.study.as_ref().unwrap());
    assert!(book.put("fair", study.record.clone()) && book.put_attempt("fair", study.attempt));
    open(&book, Some(Scenario::clone(bench.editor().scenario())))
}

fn solved_at_end(mut bench: Workbench) -> Option<Solved> {
    finish(&mut bench);
    bench.study.unwrap().record.solved
}

#[test]
fn show_me_still_counts_as_shown_after_a_reload_at_any_moment() {
    let mut bench = fresh();
    bench.show_solution();
    assert_eq!(solved_at_end(reload(&bench)), Some(Solved::Shown));
    finish(&mut bench);
    assert_eq!(solved_at_end(reload(&bench)), Some(Solved::Shown));
}

#[test]
fn a_record_without_an_attempt_stays_shown() {
    let mut book = RecordBook(Memory::default());
    book.put("fair", LessonProgress { solved: Some(Solved::Shown), guesses: Vec::new() });
    let solution = Lesson::read(documented()).unwrap().solution();
    assert_eq!(solved_at_end(open(&book, Some(solution))), Some(Solved::Shown));
}

#[test]
fn after_reset_only_ones_own_solution_counts_as_alone() {
    let after_reset = || {
        let mut bench = fresh();
        bench.show_solution();
        finish(&mut bench);
        bench.reset_lesson();
        bench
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
    let mut bench = fresh();
    change(&mut bench, |drawing| drawing.consumers[0].prefetch = 1);
    bench.guess(0, 1);
    assert_eq!(finish(&mut bench), Phase::Working);
    assert_eq!(bench.player().sim().totals().consumers["slow"].received, 2);
    bench.edit(Editor::undo);
    assert_eq!(
        (bench.editor().scenario().consumers[0].prefetch, bench.has_shown_answers()),
        (1, true)
    );
}

#[test]
fn an_answer_says_so_if_an_edit_cut_its_run_short() {
    let mut bench = fresh();
    bench.guess(0, 1);
    change(&mut bench, |drawing| drawing.consumers[1].prefetch = 1);
    bench.review();
    assert_eq!((bench.phase(), bench.has_shown_answers()), (Some(Phase::Working), false));
}

#[test]
fn a_broken_given_asks_for_what_can_mend_it() {
    let mut bench = fresh();
    bench.send().unwrap();
    assert_eq!(bench.remedy(), Remedy::Restart);
    change(&mut bench, |drawing| drawing.producers.clear());
    assert_eq!((bench.remedy(), reload(&bench).remedy()), (Remedy::Undo, Remedy::Reset));
}

/// Stored progress is found by it, so it must never change. This is FNV-1a's published value for "a".
#[test]
fn a_lesson_file_is_known_by_its_text() {
    assert_eq!(id_of_text("a"), "file-af63dc4c8601ec8c");
    assert_eq!(id_of_text("a\r\nb"), id_of_text("a\nb"));
}
