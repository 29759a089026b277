//! The course, lesson files, and a lesson's phases.

use std::collections::BTreeSet;

use hopscope_broker::Version;
use hopscope_engine::scenario::{ActionKind, Fault, Pace, ProgramLanguage, Scenario};
use hopscope_engine::sim::ExpectationStatus;
use hopscope_studio::lesson::course::{self, COURSE};
use hopscope_studio::lesson::progress::{CourseProgress, LessonProgress, Solved};
use hopscope_studio::lesson::prose::{self, Prose, Style};
use hopscope_studio::lesson::{Lesson, LockedPart, glossary, is_lesson};
use hopscope_studio::project::{Phase, Project};
use hopscope_studio::storage::ProgressStore;
use hopscope_studio::storage::Store;
use hopscope_view::explain::Language;

use crate::autosave::MemoryStore;
use crate::cli::hopscope;
use crate::languages::source_of;
use crate::links::finish_seeking;
use crate::support::consumer;
use crate::support::in_english;
use hopscope_studio::english;

fn lessons() -> impl Iterator<Item = (&'static str, Lesson)> {
    COURSE.iter().map(|entry| {
        (
            entry.id,
            Lesson::read(entry.text).unwrap_or_else(|error| panic!("{}: {error:?}", entry.id)),
        )
    })
}

/// `tests/browser/write-it-yourself.spec.js` runs the others.
fn lessons_without_programs() -> impl Iterator<Item = (&'static str, Lesson)> {
    lessons().filter(|(_, lesson)| !lesson.has_programs())
}

/// The example lesson in `docs/lessons.md`.
pub fn documented_lesson() -> &'static str {
    include_str!("../../docs/lessons.md")
        .split("```toml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

fn open_lesson(text: &str) -> Project {
    Project::for_lesson(Lesson::read(text).unwrap(), LessonProgress::default(), None)
}

pub fn finish(project: &mut Project) -> Phase {
    project.skip_to_end();
    finish_seeking(project);
    project.update_lesson();
    project.phase().unwrap()
}

pub fn change(project: &mut Project, change: impl FnOnce(&mut Scenario)) {
    let edited = project.edit(|editor| {
        editor.edit(|scenario| {
            change(scenario);
            Ok(())
        })
    });
    edited.unwrap();
}

#[test]
fn the_course_has_every_folder_and_every_chapter() {
    let folders = std::fs::read_dir("content/lessons")
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(
        folders.collect::<BTreeSet<_>>(),
        COURSE.iter().map(|entry| entry.id.to_owned()).collect()
    );
    let sizes: Vec<_> = COURSE.chunk_by(|a, b| a.chapter == b.chapter).map(<[_]>::len).collect();
    assert!(
        COURSE.len() >= 30 && sizes.len() == 8 && sizes.iter().all(|&size| size >= 5),
        "{sizes:?}"
    );
    let words = english();
    assert!(COURSE.iter().all(|entry| words.help(&format!("course-{}", entry.chapter)).is_some()));
}

#[test]
fn the_course_is_on_the_newest_version_and_the_ack_timeout_lesson_works_on_both() {
    for (id, lesson) in lessons() {
        assert_eq!((lesson.start.rabbitmq, &*lesson.newer), (Some(Version::NEWEST), ""), "{id}");
    }
    let text = course::find("ack-timeout").unwrap().text;
    let older = Lesson::read(&text.replace(r#"rabbitmq = "4.3""#, r#"rabbitmq = "4.2""#)).unwrap();
    assert_eq!((older.start.version(), older.predictions[0].answer), (Version::V4_2, 1));
}

#[test]
fn the_course_links_every_official_tutorial_and_every_term() {
    let links: Vec<_> = lessons().map(|(id, lesson)| lesson.link.expect(id)).collect();
    for number in ["one", "two", "three", "four", "five", "six", "seven"] {
        assert!(
            links.iter().any(|link| link.contains(&format!("/tutorial-{number}-"))),
            "{number}"
        );
    }
    let linked: BTreeSet<_> = COURSE
        .iter()
        .flat_map(|entry| prose::terms(&entry.text.replace("\n  ", "\n")).collect::<Vec<_>>())
        .collect();
    assert_eq!(linked, glossary::terms().map(str::to_owned).collect());
}

#[test]
fn on_screen_each_solution_solves_and_no_start_or_wrong_answer_does() {
    for (id, lesson) in lessons_without_programs() {
        let attempt =
            |drawing| Project::for_lesson(lesson.clone(), LessonProgress::default(), Some(drawing));
        let mut project = attempt(lesson.start.clone());
        assert!(finish(&mut project) < Phase::Solved, "{id} starts solved");
        project.show_solution();
        assert_eq!(finish(&mut project), Phase::Solved, "{id}");
        assert!(lesson.wrong_answers().next().is_some() && !lesson.hints.is_empty(), "{id}");
        for wrong in lesson.wrong_answers() {
            let mut project = attempt(wrong);
            assert!(finish(&mut project) < Phase::Solved, "{id}");
            let assessment = project.assessment().unwrap();
            assert!(
                assessment.has_ended && assessment.changed_locked_part.is_none(),
                "{id} must fail on a goal"
            );
        }
    }
}

#[test]
fn no_start_or_wrong_answer_counts_as_solved_at_any_moment_of_its_run() {
    for (id, lesson) in
        lessons_without_programs().filter(|(_, lesson)| lesson.start.pace == Pace::Teaching)
    {
        for drawing in lesson.wrong_answers().chain([lesson.start.clone()]) {
            let mut project =
                Project::for_lesson(lesson.clone(), LessonProgress::default(), Some(drawing));
            project.play();
            while !project.assessment().unwrap().has_ended {
                project.advance(0.7);
                project.update_lesson();
            }
            assert!(project.phase() < Some(Phase::Solved), "{id}");
        }
    }
}

#[test]
fn removing_the_producers_solves_no_lesson_even_where_that_is_allowed() {
    for (id, mut lesson) in lessons_without_programs() {
        lesson.free = LockedPart::ALL.into();
        for mut drawing in [lesson.start.clone(), lesson.solution()] {
            drawing.producers.clear();
            drawing.actions.retain(|action| action.producer.is_none());
            assert!(lesson.why_unsolved(&drawing).unwrap().is_some(), "{id}");
        }
    }
}

#[test]
fn each_lesson_with_programs_has_its_answers_and_a_last_hint_in_both_languages() {
    for (id, lesson) in lessons().filter(|(_, lesson)| lesson.has_programs()) {
        assert!(lesson.wrong_answers().next().is_some(), "{id}");
        for answer in lesson.wrong_answers().chain([lesson.solution()]) {
            let changed = answer.programs.iter().filter(|it| !lesson.start.programs.contains(it));
            let languages: Vec<_> = changed.map(|program| program.language).collect();
            assert_eq!(languages, ProgramLanguage::ALL, "{id}");
        }
        for language in Language::ALL {
            let words = hopscope_studio::words(language, source_of(language));
            let hints = course::find(id).unwrap().lesson(&words).hints;
            let [.., python, javascript] = &hints[..] else { panic!("{id}") };
            assert!(python.starts_with("Python:") && javascript.starts_with("JavaScript:"), "{id}");
        }
    }
}

#[test]
fn check_says_that_it_left_a_lessons_programs_out() {
    let (code, out, notes) = hopscope(&["check", "-"], course::find("code-rpc").unwrap().text);
    assert_eq!((code, &*out), (0, "The lesson can be opened.\n"));
    assert!(notes.contains("programs were left out"), "{notes}");
}

#[test]
fn the_simulation_refutes_each_myth() {
    let myths = [
        ("headers", 0, "No"),
        ("topic-myths", 0, "None"),
        ("topic-myths", 1, "None"),
        ("topic", 0, "Yes"),
        ("durability", 0, "Yes"),
        ("temporary-queues", 0, "Only **tab-1**"),
        ("priorities", 0, "Last"),
        ("ttl", 0, "At 8 seconds, with the coupon"),
        ("alternate-exchange", 0, "It is lost"),
        ("policies", 0, "All four"),
        ("quorum-queues", 0, "Only **audit**"),
        ("streams", 0, "Only the fourth"),
        ("upgrading", 0, "It goes round for ever"),
        ("stalled-backlog", 0, "None"),
        ("charged-twice", 0, "No"),
        ("never-parked", 0, "One again, so the tries go on"),
    ];
    for (id, index, truth) in myths {
        let lesson = course::find(id).unwrap().lesson(&english());
        let prediction = &lesson.predictions[index];
        assert_eq!(&*prediction.options[prediction.answer].text, truth, "{id}");
    }
}

#[test]
fn every_event_that_a_goal_can_count_has_a_label() {
    let schema: serde_json::Value =
        include_str!("../../content/scenario.schema.json").parse().unwrap();
    let variants = schema["definitions"]["Occurrence"]["oneOf"].as_array().unwrap();
    let words = english();
    for variant in variants {
        let events = variant["enum"].as_array().cloned();
        for event in events.unwrap_or_else(|| vec![variant["const"].clone()]) {
            let id = format!("occurrence-{}", event.as_str().unwrap());
            assert!(words.find(&id, None).is_some(), "{id}");
        }
    }
}

#[test]
fn a_predictions_answer_is_the_option_that_comes_true() {
    let answer = |text: &str| Lesson::read(text).unwrap().predictions[0].answer;
    assert_eq!(answer(documented_lesson()), 1);
    assert_eq!(answer(&documented_lesson().replace(r#""delivered""#, r#""done", by = "7s""#)), 0);
}

#[test]
fn a_lesson_goes_from_guessing_through_watching_and_working_to_solved() {
    let mut project = open_lesson(documented_lesson());
    assert_eq!(finish(&mut project), Phase::Predicting);
    project.guess(0, 0);
    project.update_lesson();
    assert_eq!(project.phase(), Some(Phase::Watching));
    assert_eq!(finish(&mut project), Phase::Working);
    assert_eq!(project.assessment().unwrap().goals[0].status, ExpectationStatus::Failed);

    // Not the file's solution, but a right one.
    change(&mut project, |drawing| drawing.consumers[1].priority = 5);
    assert_eq!(project.assessment().unwrap().goals[0].status, ExpectationStatus::Open);
    assert_eq!(finish(&mut project), Phase::Solved);
    assert_eq!(
        project.lesson.as_ref().unwrap().record,
        LessonProgress { solved: Some(Solved::Alone), guesses: vec![Some(0)] }
    );

    project.reset_lesson();
    assert_eq!(finish(&mut project), Phase::Predicting);
    assert_eq!(project.editor().scenario().consumers[1].priority, 0);
    assert_eq!(project.lesson.as_ref().unwrap().record.solved, Some(Solved::Alone));
}

#[test]
fn show_me_counts_as_shown_and_can_be_undone() {
    let mut project = open_lesson(documented_lesson());
    change(&mut project, |drawing| drawing.consumers[0].prefetch = 7);
    project.show_solution();
    finish(&mut project);
    assert_eq!(project.lesson.as_ref().unwrap().record.solved, Some(Solved::Shown));
    project.edit(|editor| editor.undo());
    assert_eq!(project.editor().scenario().consumers[0].prefetch, 7);
}

#[test]
fn going_back_reopens_a_goal() {
    let mut project = open_lesson(documented_lesson());
    project.show_solution();
    finish(&mut project);
    project.go_to(0);
    let goal = project.assessment().unwrap().goals.remove(0);
    assert_eq!((goal.status, goal.obstacle.unwrap().count), (ExpectationStatus::Open, 0));
}

#[test]
fn a_run_that_changes_a_locked_part_does_not_count() {
    type Cheat = fn(&mut Project);
    let cheats: [(LockedPart, Cheat); 6] = [
        (LockedPart::Work, |project| {
            change(project, |it| it.consumers[0].work = Default::default())
        }),
        (LockedPart::Consumers, |project| change(project, |it| it.remove(&consumer("slow")))),
        (LockedPart::Producers, |project| change(project, |it| it.producers.clear())),
        (LockedPart::Messages, |project| {
            change(project, |it| it.producers[0].send[0].count = Some(6))
        }),
        (LockedPart::Messages, |project| project.send().unwrap()),
        (LockedPart::Faults, |project| {
            project.inject(&Fault {
                kind: ActionKind::Kill,
                target: Some(consumer("slow")),
                duration: None,
            })
        }),
    ];
    for (part, cheat) in cheats {
        let mut project = open_lesson(documented_lesson());
        cheat(&mut project);
        assert!(finish(&mut project) < Phase::Solved);
        assert_eq!(project.assessment().unwrap().changed_locked_part, Some(part));
        assert!(english().find(&format!("given-{part}"), None).is_some());
    }
}

#[test]
fn a_faulty_lesson_file_names_the_place_and_the_cause() {
    let faults = [
        ("hints =", "hint =", 5, "unknown key `hint`; did you mean `hints`?"),
        ("format = 1", "format = 2", 1, "this file has format 2"),
        ("term:prefetch", "term:prefech", 3, "no term `prefech`"),
        ("format = 1", "link = 'javascript:alert(1)'", 1, "must start with https://"),
        (
            r#"consumer = "slow", count = 1"#,
            r#"consumer = "slw", count = 1"#,
            12,
            "did you mean `slow`?",
        ),
        ("count = 2 }", "count = 3 }", 11, "exactly one option must come true"),
        (r#"by = "7s""#, r#"by = "2s""#, 25, "the solution does not solve the lesson: goal 1"),
        (r#"by = "7s""#, r#"by = "70s""#, 20, "the start already meets every goal"),
        (r#"queue = "jobs", work = "6s""#, r#"queue = "job", work = "6s""#, 23, "no queue 'job'"),
        (r#""slow", prefetch"#, r#""slow", prefech"#, 26, "did you mean `prefetch`?"),
        (r#""slow", prefetch = 1"#, r#""slow", work = "1s""#, 25, "add \"work\" to `free`"),
        (r#""quick", prefetch"#, r#""slow", prefetch"#, 28, "this wrong answer solves the lesson"),
        ("count = 4 }] }]", r#"every = "1s" }] }]"#, 25, "does not end"),
    ];
    for (from, to, line, cause) in faults {
        let text = documented_lesson().replace(from, to);
        let error = Lesson::read(&text).unwrap_err();
        assert!(is_lesson(&text) && in_english(&error.cause).contains(cause), "{error:?}");
        assert_eq!(error.place.as_ref().map(|place| place.line), Some(line), "{error:?}");
    }
    let (code, _, errors) =
        hopscope(&["check", "-"], &documented_lesson().replace("hints =", "hint ="));
    assert!(code == 1 && errors.contains("-:5:1"), "{errors}");
    assert!(
        hopscope(&["check", "-"], documented_lesson()).1.contains("Prediction 1 comes out as: Two")
    );
}

#[test]
fn markup_and_unsafe_links_stay_text() {
    fn flatten(prose: Vec<Prose>, text: &mut String, links: &mut Vec<String>) {
        for part in prose {
            match part {
                Prose::Text(part) | Prose::Code(part) => *text += &part,
                Prose::Styled(style, inner) => {
                    links.extend(if let Style::Link(to) = style { Some(to) } else { None });
                    flatten(inner, text, links);
                }
            }
        }
    }
    let (mut text, mut links) = Default::default();
    flatten(
        prose::parse(
            "a <img src=x> [b](javascript:c) ![d](https://e.example) [f](https://g.example)",
        ),
        &mut text,
        &mut links,
    );
    assert_eq!((&*text, links), ("a <img src=x> b d f", vec!["https://g.example".to_owned()]));
    text.clear();
    flatten(prose::parse(&("- ".repeat(20_000) + "deep")), &mut text, &mut Vec::new());
    assert_eq!(text, "deep");
}

#[test]
fn progress_of_format_1_opens_and_an_import_takes_nothing_away() {
    let mut progress = ProgressStore(MemoryStore::default());
    progress.put("fifo", LessonProgress { solved: Some(Solved::Alone), guesses: vec![Some(0)] });
    assert!(
        progress.import(CourseProgress::read(include_str!("../fixtures/progress-1.json")).unwrap())
    );
    assert_eq!(
        progress.get("fifo"),
        LessonProgress { solved: Some(Solved::Alone), guesses: vec![Some(0)] }
    );
    assert_eq!(
        progress.get("topic-myths"),
        LessonProgress { solved: None, guesses: vec![Some(1), None] }
    );

    let mut elsewhere = ProgressStore(MemoryStore::default());
    elsewhere.import(CourseProgress::read(&progress.export().to_json()).unwrap());
    assert_eq!(elsewhere.export(), progress.export());
    assert_eq!(elsewhere.export().progress.len(), 4);
    let newer = CourseProgress::read(r#"{"format": 2, "progress": {}, "badges": []}"#).unwrap_err();
    assert!(in_english(&newer.cause).contains("format 2"), "{newer:?}");
}

#[test]
fn a_record_survives_another_tab_and_one_that_cannot_be_read_is_kept() {
    let mut store = MemoryStore::default();
    let mut progress = ProgressStore(store.clone());
    progress.put("fifo", LessonProgress { solved: Some(Solved::Alone), guesses: Vec::new() });
    ProgressStore(store.clone())
        .put("fifo", LessonProgress { solved: None, guesses: vec![Some(1)] });
    assert_eq!(progress.get("fifo").solved, Some(Solved::Alone));

    store.set("hopscope/progress/ttl", r#"{"stars": 3}"#);
    progress.put("ttl", LessonProgress::default());
    assert_eq!(store.get("hopscope/progress/ttl").unwrap(), r#"{"stars": 3}"#);
    store.is_full = true;
    assert!(!ProgressStore(store).put("acks", LessonProgress::default()));
}
