//! Writing a lesson by drawing and solving it.

use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::scenario::{Expectation, ExpectedEvent};
use hopscope_studio::editor::NodeKind;
use hopscope_studio::lesson::course::{self, COURSE};
use hopscope_studio::lesson::{Lesson, prose, sentence_of};
use hopscope_studio::project::Phase;
use hopscope_studio::session::*;
use hopscope_studio::teaching::*;
use hopscope_view::explain::Language;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::tab::Tab;
use crate::teacher::teacher_of;

const FIRST_GOAL: AssertionPlace = AssertionPlace::Goal(0);

/// Round-robin, solved by prefetch 1, at the step of the goals.
fn solved() -> Tab {
    let mut tab = Tab::author("round-robin");
    tab.go_to_step(Step::Solution);
    ["worker-1", "worker-2"].into_iter().for_each(|it| tab.set(it, "Prefetch", "1"));
    tab.go_to_step(Step::Goals);
    tab
}

fn with_goal() -> Tab {
    let mut tab = solved();
    let first = tab.review().proposed_goals.remove(0);
    tab.edit_lesson(LessonEdit::AddGoal(first.into()));
    tab
}

fn sentences(tab: &Tab, facts: &[Expectation]) -> Vec<String> {
    facts.iter().map(|it| prose::plain(&sentence_of(it, tab.session.words()))).collect()
}

#[test]
fn the_trial_leads_from_a_drawing_to_a_lesson_that_opens() {
    assert_eq!(
        Tab::author("round-robin").faults(),
        ["The lesson needs a solution that differs from its start."]
    );
    let mut tab = solved();
    assert_eq!(tab.faults(), ["The lesson needs a goal."]);
    assert_eq!(tab.proposals()[0], "Exactly 8 messages are acknowledged within 15 s");
    let mut tab = with_goal();
    assert_eq!((tab.faults(), tab.review().goals), (vec![], vec![[false, true]]));
    tab.apply(TeachAction::SaveLesson);
    let lesson = Lesson::read(tab.download().unwrap().1).unwrap();
    assert_eq!(
        [lesson.start.consumers[0].prefetch, lesson.solution().consumers[0].prefetch],
        [0, 1]
    );
    assert!(lesson.start.suggestion.is_empty() && tab.session.saved_drawings().is_empty());
}

#[test]
fn a_goal_is_adjusted_and_the_trial_follows() {
    let mut tab = with_goal();
    tab.type_text(LessonField::By(FIRST_GOAL, 0), "2s");
    assert_eq!(tab.faults(), ["The solution does not meet goal 1."]);
    tab.type_text(LessonField::By(FIRST_GOAL, 0), "soon");
    assert!(tab.notice().contains("soon"), "{}", tab.notice());
    tab.type_text(LessonField::By(FIRST_GOAL, 0), "");
    assert_eq!(tab.faults(), ["The start already meets every goal."]);
    tab.edit_lesson(LessonEdit::SetBound(FIRST_GOAL, 0, Bound::AtLeast));
    tab.type_text(LessonField::Count(FIRST_GOAL, 0), "1");
    assert_eq!(
        sentences(&tab, &tab.lesson().goals[0].expect),
        ["At least one message is acknowledged"]
    );
}

#[test]
fn a_dodge_that_passes_is_shown_with_a_goal_that_stops_it() {
    let mut tab = solved();
    let lazy = Expectation {
        from: "16s".parse().ok(),
        count: Some(0),
        ..Expectation::of(ExpectedEvent::Acked)
    };
    tab.edit_lesson(LessonEdit::AddGoal(lazy.into()));
    assert_eq!(
        tab.faults(),
        [
            "A learner would also pass by turning auto-ack on.",
            "A learner would also pass by deleting \"jobs\"."
        ]
    );
    let remedy = tab.review().faults.remove(0).1.unwrap();
    tab.edit_lesson(remedy);
    assert_eq!(tab.faults(), [""; 0]);
}

#[test]
fn binding_everything_is_tried_too() {
    let lesson = "title = 'Bind'
        text = ''
        goal = [{ expect = [{ event = 'lost', count = 0 }] }]
        solution.binding = [{ source = 'amq.direct', queue = 'b', key = 'b' }]
        [start]
        queue = [{ name = 'a' }, { name = 'b' }]
        binding = [{ source = 'amq.direct', queue = 'a', key = 'a' }]
        producer = [{ name = 'p', exchange = 'amq.direct', send = [{ key = 'a' }, { key = 'b' }] }]";
    let dodges = Lesson::read(lesson).unwrap().passing_dodges();
    assert_eq!(dodges, [Dodge::BindEverything]);
}

#[test]
fn a_solution_that_changes_what_is_given_is_offered_to_free_it() {
    let mut tab = Tab::author("round-robin");
    tab.go_to_step(Step::Solution);
    tab.set("worker-1", "Work time", "1s");
    assert_eq!(tab.faults()[0], "The solution changes something that is given.");
    let remedy = tab.review().faults.remove(0).1.unwrap();
    tab.edit_lesson(remedy);
    assert_eq!(tab.faults(), ["The lesson needs a goal."]);
}

#[test]
fn a_wrong_answer_must_fail() {
    let mut tab = with_goal();
    tab.edit_lesson(LessonEdit::AddWrongAnswer);
    assert_eq!(tab.session.authoring().unwrap().step, Step::WrongAnswer(0));
    tab.set("worker-1", "Prefetch", "4");
    assert_eq!(tab.faults(), [""; 0]);
    ["worker-1", "worker-2"].into_iter().for_each(|it| tab.set(it, "Prefetch", "1"));
    assert_eq!(tab.faults(), ["Wrong answer 1 meets every goal."]);
    tab.edit_lesson(LessonEdit::RemoveWrongAnswer(0));
    assert_eq!((tab.faults().len(), tab.lesson().solution().consumers[0].prefetch), (0, 1));
}

#[test]
fn the_solution_and_the_goals_follow_edits_of_the_start() {
    let mut tab = solved();
    let on_worker =
        Expectation { consumer: Some("worker-1".into()), ..Expectation::of(ExpectedEvent::Done) };
    tab.edit_lesson(LessonEdit::AddGoal(on_worker.into()));
    tab.go_to_step(Step::Start);
    tab.set("worker-1", "Name", "mailer");
    tab.set("jobs", "Name", "mails");
    tab.add_queue();
    let (lesson, solution) = (tab.lesson(), tab.lesson().solution());
    assert_eq!(lesson.goals[0].expect[0].consumer.as_deref(), Some("mailer"));
    assert_eq!(
        (
            solution.consumer("mailer").unwrap().prefetch,
            solution.consumers.len(),
            solution.queues.len()
        ),
        (1, 2, 2)
    );
    tab.select("worker-2");
    tab.apply(EditAction::DeleteSelection);
    assert_eq!(tab.lesson().solution().consumers.len(), 1);
}

#[test]
fn an_answer_follows_the_start_in_a_list_that_both_have_changed() {
    let start = "queue = [{ name = 'q' }], producer = [{ name = 'p', send = [{ key = 'q' }] }]";
    let own = start.replace("key", "persistent = true, key");
    for solution in [own.clone(), format!("drawing = {{ seed = 7, {own} }}")] {
        let file = format!(
            "title = ''\ntext = ''\ngoal = []\nstart = {{ {start} }}\nsolution = {{ {solution} }}"
        );
        let mut tab = crate::teacher::teacher_of(&file);
        tab.apply(Route::Author { draft: 1, lesson: 0, step: Step::Start });
        tab.set("p", "Routing key", "other");
        let sent = &tab.lesson().solution().producers[0].send[0];
        assert_eq!((&sent.key, sent.persistent), (&Some("other".into()), true));
    }
}

#[test]
fn a_new_lesson_never_gets_the_id_of_a_removed_one() {
    let mut tab = solved();
    tab.apply(TeachAction::Outline(OutlineEdit::RemoveLesson(0)));
    tab.apply(TeachAction::AddLesson(0, LessonSource::Blank));
    assert_eq!(tab.lesson().id.as_deref(), Some("lesson-2"));
}

#[test]
fn any_edited_drawing_comes_back_from_the_file_as_it_was() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(20);
    for example in EXAMPLES {
        let mut tab = Tab::author(example.id);
        tab.go_to_step(Step::Solution);
        for _ in 0..4 {
            let diagram = tab.session.project().editor().diagram().clone();
            let nodes = diagram.nodes.keys().cloned().map(hopscope_studio::editor::Selected::Node);
            let parts =
                Vec::from_iter(nodes.chain(
                    diagram.edges.keys().cloned().map(hopscope_studio::editor::Selected::Edge),
                ));
            parts
                .choose(&mut random)
                .into_iter()
                .for_each(|part| drop(tab.apply(EditAction::Select(part.clone()))));
            match random.random_range(0..3) {
                0 => tab.apply(EditAction::Add(*NodeKind::ALL.choose(&mut random).unwrap())),
                _ => tab.apply(EditAction::DeleteSelection),
            };
            tab.apply(NameAction::End);
        }
        let sorted = |tab: &Tab| {
            let mut drawing = hopscope_engine::scenario::Scenario::clone(
                tab.session.project().editor().scenario(),
            );
            drawing.bindings.sort_by_key(|it| it.identity());
            drawing
        };
        let drawn = sorted(&tab);
        tab.reload();
        assert_eq!(sorted(&tab), drawn, "{}", example.id);
    }
}

#[test]
fn every_built_in_lesson_can_be_copied_saved_and_opened_again() {
    let mut tab = Tab::author("direct");
    tab.apply(Route::Outline(1));
    tab.apply(TeachAction::Outline(OutlineEdit::RemoveLesson(0)));
    for lesson in COURSE.iter().step_by(3) {
        tab.apply(TeachAction::AddLesson(0, LessonSource::CopyOf(lesson)));
    }
    tab.apply(FileAction::Save);
    let course = Course::read(tab.download().unwrap().1, None).unwrap();
    for (id, original) in course.lesson_ids().zip(COURSE.iter().step_by(3)) {
        let (words, original) = (tab.session.words(), original.lesson(tab.session.words()));
        let copy = course.lesson(id, words).unwrap();
        assert_eq!(
            (copy.solution(), copy.version()),
            (original.solution(), original.version()),
            "{id}"
        );
        assert_eq!(
            course.handed_out(false).lesson(id, words).unwrap().version(),
            original.version(),
            "{id}"
        );
    }
}

#[test]
fn goals_are_made_from_a_node_a_message_and_an_event_on_screen() {
    let mut tab = solved();
    tab.play_until_still();
    tab.select("jobs");
    let facts = tab.session.facts_on_screen().unwrap();
    assert!(
        sentences(&tab, &facts.of_node).contains(&"No message is left waiting in jobs".into()),
        "{facts:?}"
    );
    tab.apply(DebugAction::Follow(1));
    let facts = tab.session.facts_on_screen().unwrap();
    let last = "At least one message with the key jobs with 6 in the body is acknowledged from jobs by worker-1";
    assert_eq!(sentences(&tab, &facts.of_message).last().unwrap(), last);
    for fact in facts.of_node.iter().chain(&facts.of_message).chain(&facts.of_event).take(12) {
        tab.edit_lesson(LessonEdit::AddGoal(fact.clone().into()));
    }
    let goals = tab.review().goals;
    assert!(
        facts.of_event.len() == 1 && goals.len() > 6 && goals.iter().all(|[_, is_met]| *is_met),
        "{goals:?}"
    );
}

#[test]
fn a_proposed_prediction_has_one_true_option() {
    let mut tab = with_goal();
    for (_, options) in tab.review().proposed_predictions {
        tab.edit_lesson(LessonEdit::AddPrediction(options));
    }
    assert!(tab.lesson().predictions.len() > 3 && tab.faults().is_empty());
    let true_one = tab.review().options[0].iter().position(|is_true| *is_true).unwrap();
    tab.edit_lesson(LessonEdit::Remove(AssertionPlace::Option(0, true_one)));
    assert_eq!(tab.faults(), ["In question 1, exactly one option must come true."]);
}

#[test]
fn a_caption_shows_at_the_moment_at_which_it_was_written() {
    let mut tab = with_goal();
    tab.go_to_step(Step::Story);
    for _ in 0..9 {
        tab.apply(RunAction::Step);
        tab.play_until_still();
    }
    let sentence = |tab: &Tab| {
        hopscope_view::picture::latest_event(tab.session.project(), tab.session.words())
            .unwrap()
            .0
            .at
    };
    let moment = sentence(&tab);
    tab.apply(TeachAction::Story(StoryEdit::Add));
    tab.apply(TeachAction::Type(TeachField::Caption(0), "Look".into()));
    tab.apply(TeachAction::Story(StoryEdit::ToggleHighlight(0, "jobs".into())));
    tab.go_to_step(Step::Try);
    tab.apply(RunAction::Play);
    tab.play_until_still();
    let caption = tab.session.project().caption().unwrap();
    assert_eq!(
        (&*caption.text, &caption.highlight[..], sentence(&tab)),
        ("Look", &["jobs".into()][..], moment)
    );
}

#[test]
fn trying_as_a_learner_changes_neither_the_lesson_nor_the_progress() {
    let mut tab = solved();
    tab.go_to_step(Step::Try);
    assert!(tab.shows_notice("try-not-ready") && tab.session.project().lesson.is_none());
    let mut tab = with_goal();
    let (before, keys) = (tab.lesson(), hopscope_studio::storage::Store::keys(&tab.store));
    tab.go_to_step(Step::Try);
    tab.apply(LessonAction::ShowSolution);
    tab.play_until_still();
    assert_eq!(tab.session.project().phase(), Some(Phase::Solved));
    assert_eq!((tab.lesson(), hopscope_studio::storage::Store::keys(&tab.store)), (before, keys));
}

#[test]
fn undo_goes_back_through_texts_drawings_and_the_outline() {
    let mut tab = with_goal();
    tab.go_to_step(Step::Text);
    ["a", "ab"].into_iter().for_each(|text| tab.type_text(LessonField::Task, text));
    tab.apply(Route::Outline(1));
    tab.apply(TeachAction::Outline(OutlineEdit::RemoveLesson(0)));
    tab.apply(EditAction::Undo);
    tab.apply(EditAction::Undo);
    assert!(tab.lesson().task.is_empty() && tab.lesson().goals.len() == 1);
    tab.apply(EditAction::Undo);
    tab.apply(EditAction::Undo);
    let prefetch = |tab: &Tab| {
        Vec::from_iter(
            tab.session.project().editor().scenario().consumers.iter().map(|it| it.prefetch),
        )
    };
    assert_eq!(
        (tab.session.authoring().unwrap().step, prefetch(&tab)),
        (Step::Solution, vec![1, 0])
    );
    tab.apply(EditAction::Undo);
    assert_eq!(prefetch(&tab), [0, 0]);
    tab.apply(EditAction::Redo);
    tab.reload();
    assert_eq!(prefetch(&tab), [1, 0]);
}

#[test]
fn two_tabs_lose_nothing_of_each_others_work() {
    let mut first = with_goal();
    let mut second = first.duplicate();
    first.type_text(LessonField::Title, "First");
    second.type_text(LessonField::Title, "Second");
    assert!(second.shows_notice("course-saved-as-copy"));
    [&mut first, &mut second].into_iter().for_each(Tab::reload);
    assert_eq!([&*first.lesson().title, &*second.lesson().title], ["First", "Second"]);
}

#[test]
fn an_unfinished_course_is_saved_and_opens_for_editing_but_is_not_handed_out() {
    let mut tab = solved();
    tab.apply(FileAction::Save);
    let mut other = teacher_of(tab.download().unwrap().1);
    assert_eq!(other.session.draft(), tab.session.draft());
    other.apply(CourseAction::HandOut { has_solutions: false });
    assert!(other.notice().contains("unfinished") && other.session.dialog().is_none());
}

#[test]
fn lessons_move_across_chapters_and_outlast_their_chapter() {
    let mut tab = Tab::author("direct");
    tab.apply(Route::Outline(1));
    tab.apply(TeachAction::Outline(OutlineEdit::AddChapter));
    tab.apply(TeachAction::AddLesson(1, LessonSource::BuiltIn(course::find("fifo").unwrap())));
    let mut after = |edit| {
        tab.apply(TeachAction::Outline(edit));
        Vec::from_iter(tab.session.draft().unwrap().chapters.iter().map(|it| it.lessons.join(" ")))
            .join("|")
    };
    assert_eq!(after(OutlineEdit::MoveDown(0)), "|lesson-1 fifo");
    assert_eq!(after(OutlineEdit::MoveDown(0)), "|fifo lesson-1");
    assert_eq!(after(OutlineEdit::MoveDown(1)), "|fifo lesson-1");
    assert_eq!(after(OutlineEdit::MoveUp(0)), "fifo|lesson-1");
    assert_eq!(after(OutlineEdit::RemoveChapter(0)), "fifo lesson-1");
    assert_eq!(after(OutlineEdit::RemoveChapter(0)), "fifo lesson-1");
}

#[test]
fn a_translation_is_written_beside_the_text_for_all() {
    let mut tab = with_goal();
    tab.type_text(LessonField::Task, "Be fair");
    tab.apply(TeachAction::WriteIn(Language::find("de")));
    tab.type_text(LessonField::Task, "Sei fair");
    tab.reload();
    let task = tab.lesson().task;
    assert_eq!(["de", "tr"].map(|tag| task.get(Language::find(tag))), ["Sei fair", "Be fair"]);
}

#[test]
fn a_name_in_a_goals_sentence_stays_text() {
    let name = "[x](https://example.org) *a* <b>";
    let expectation =
        Expectation { queue: Some(name.into()), ..Expectation::of(ExpectedEvent::Enqueued) };
    let sentence = sentence_of(&expectation, &hopscope_studio::english());
    assert_eq!(prose::plain(&sentence), format!("At least one message is put in {name}"));
}
