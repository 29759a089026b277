//! The files of courses and answers, and `hopscope grade`.

use hopscope_studio::english;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::teaching::{Course, SAMPLE_COURSE};
use serde_json::{Value, json};

use crate::cli::{hopscope, json_of};
use crate::support::in_english;

const COURSE_FILE: &str = "tests/fixtures/course-1.toml";
const COURSE: &str = include_str!("../fixtures/course-1.toml");
const HAND_IN_FILE: &str = "tests/fixtures/hand-in-1.json";
const HAND_IN: &str = include_str!("../fixtures/hand-in-1.json");
const LESSON_FILE: &str = "content/lessons/prefetch/lesson.toml";

fn results(args: &[&str], input: &str, keys: &[&str]) -> Value {
    let all = json_of(&[&["grade", "--json"], args].concat(), input);
    let rows = all["results"].as_array().unwrap().iter();
    rows.map(|row| keys.iter().map(|key| row[key].clone()).collect::<Value>()).collect()
}

#[test]
fn format_1_of_a_course_and_of_its_answers_is_marked_also_as_windows_saves_it() {
    let keys = ["learner", "lesson", "solved", "guesses", "remarks"];
    let wanted =
        json!([["Learner 1", "fair", true, [1], []], ["Learner 1", "fifo", false, [], []]]);
    assert_eq!(results(&[COURSE_FILE, HAND_IN_FILE], "", &keys), wanted);
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(results(&["-", HAND_IN_FILE], &saved(COURSE), &keys), wanted);
    assert_eq!(results(&[COURSE_FILE, "-"], &saved(HAND_IN), &keys), wanted);
}

#[test]
fn a_bare_scenario_answers_a_lesson() {
    let lesson = Lesson::read(&std::fs::read_to_string(LESSON_FILE).unwrap()).unwrap();
    let mut unversioned = lesson.solution();
    unversioned.rabbitmq = None;
    let mut quicker = lesson.start.clone();
    quicker.consumers.iter_mut().for_each(|it| it.work = Default::default());
    for (drawing, solved, status) in [
        (lesson.solution(), true, "solved"),
        (unversioned, true, "solved"),
        (lesson.start.clone(), false, "unsolved"),
        (quicker, false, "changes-given"),
    ] {
        assert_eq!(
            results(&[LESSON_FILE, "-"], &drawing.to_toml(), &["file", "solved", "status"]),
            json!([["-", solved, status]])
        );
    }
}

#[test]
fn a_missing_file_costs_only_its_row() {
    let (code, out, _) = hopscope(&["grade", COURSE_FILE, "nowhere.json", HAND_IN_FILE], "");
    assert_eq!(code, 0);
    assert!(out.starts_with("nowhere.json: 0 of 2\n  This file cannot be read: "), "{out}");
    assert!(
        out.contains(
            "Learner 1 (tests/fixtures/hand-in-1.json): 1 of 2\n  Share the work fairly: Solved\n"
        ),
        "{out}"
    );
    let (_, csv, _) = hopscope(&["grade", COURSE_FILE, HAND_IN_FILE, "--csv"], "");
    assert!(csv.starts_with("\u{feff}Learner,"), "{csv}");
    assert!(
        csv.lines().nth(1).unwrap().starts_with("Learner 1,tests/fixtures/hand-in-1.json,1,0,1,"),
        "{csv}"
    );
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let lesson = "content/lessons/code-hello/lesson.toml";
    for (words, said) in [
        (&["run", lesson][..], "this is a lesson, where a scenario"),
        (&["check", HAND_IN_FILE], "this is a learner’s hand-in, where a scenario"),
        (&["export", COURSE_FILE, "--to", "python"], "this is a course, where a scenario"),
        (&["grade", HAND_IN_FILE, COURSE_FILE], "this is a learner’s hand-in, where a lesson"),
    ] {
        let (code, _, error) = hopscope(words, "");
        assert!(code == 1 && error.contains(said), "{words:?}: {error}");
    }
    let (_, out, _) = hopscope(&["grade", COURSE_FILE, COURSE_FILE], "");
    assert!(out.contains("this is a course, where a hand-in"), "{out}");
    let (_, out, _) = hopscope(&["grade", COURSE_FILE, "-"], "PK\x03\x04");
    assert!(out.contains("this is a zip archive"), "{out}");
    let (_, _, error) = hopscope(&["run", "-"], "```toml\nqueue = []\n```");
    assert!(error.contains("Markdown"), "{error}");
}

#[test]
fn a_folder_stands_for_its_files() {
    let (_, out, _) = hopscope(&["grade", COURSE_FILE, "tests/fixtures"], "");
    assert!(out.contains("Learner 1 (tests/fixtures/hand-in-1.json): 1 of 2"), "{out}");
}

#[test]
fn the_command_line_says_that_it_left_the_code() {
    let path = "content/lessons/code-hello/lesson.toml";
    let solution =
        Lesson::read(&std::fs::read_to_string(path).unwrap()).unwrap().solution().to_toml();
    assert_eq!(
        results(&[path, "-"], &solution, &["solved", "status"]),
        json!([[null, "code-not-run"]])
    );
    assert!(hopscope(&["grade", path, "-"], &solution).2.contains("only the page runs"));
}

#[test]
fn a_faulty_course_is_refused_with_the_place_and_the_cause() {
    for (from, to, wanted) in [
        ("format = 1", "format = 2", "line 1, column 10: "),
        (
            "\"fifo\"]",
            "\"fiffo\"]",
            "line 8, column 20: there is no lesson \"fiffo\"; did you mean `fifo`?",
        ),
        ("\"fifo\"]", "\"fair\"]", "line 8, column 20: the lesson \"fair\" is in the course twice"),
        ("[\"fair\", ", "[", "no chapter has the lesson \"fair\""),
        ("id = \"fair\"", "", "needs an `id`"),
        ("de = \"Die", "fr = \"Die", "unknown value `fr`; expected one of"),
        (
            "prefetch = 1, unset",
            "prefetch = 2, unset",
            "line 38, column 1: the solution does not solve the lesson",
        ),
        ("[\"priority\"]", "1", "`unset` needs a list"),
        ("[lesson.solution]", "[[lesson.wrong]]", "the lesson has no `solution`"),
    ] {
        let error = in_english(&Course::read(&COURSE.replacen(from, to, 1), None).unwrap_err());
        assert!(error.contains(wanted), "{error}");
    }
    let many = format!("title = ''\nchapter = [{}]", "{ lessons = [] },".repeat(101));
    assert!(in_english(&Course::read(&many, None).unwrap_err()).contains("at most 100 lessons"));
}

#[test]
fn check_tries_each_lesson_of_a_course_with_the_dodges() {
    let (code, out, _) = hopscope(&["check", COURSE_FILE], "");
    assert!(
        code == 0
            && out.starts_with("fair: Share the work fairly\nThe solution solves")
            && !out.contains("also pass"),
        "{out}"
    );
    let lax = COURSE.replace(
        "{ event = \"done\", by = \"7s\", count = 4 }",
        "{ event = \"acked\", consumer = \"slow\", max = 1 }",
    );
    let lax = lax
        .replace("{ event = \"acked\", count = 4 }", "{ event = \"lost\", count = 0 }")
        .replace("name = \"quick\", prefetch = 1", "name = \"slow\", prefetch = 2");
    assert!(hopscope(&["check", "-"], &lax).1.contains("would also pass by turning auto-ack on."));
}

#[test]
fn the_sample_course_has_three_lessons_that_no_dodge_passes() {
    let course = Course::read(SAMPLE_COURSE, None).unwrap();
    let own: Vec<_> = course.lesson_ids().filter(|id| course.own_lesson(id).is_some()).collect();
    assert_eq!(own.len(), 3);
    for id in own {
        assert_eq!(course.lesson(id, &english()).unwrap().passing_dodges(), [], "{id}");
    }
}

#[test]
fn the_published_schemas_are_those_of_the_types() {
    for kind in ["lesson", "course", "hand-in"] {
        let path = format!("content/{kind}.schema.json");
        let published: Value = std::fs::read_to_string(&path).unwrap().parse().unwrap();
        assert!(json_of(&["schema", kind], "") == published, "hopscope schema {kind} > {path}");
    }
}
