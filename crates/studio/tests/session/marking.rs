//! Handing in, and marking a class in the page.

use hopscope_studio::programs::{Obstacle, Output};
use hopscope_studio::session::*;
use hopscope_view::explain::plain;

use crate::fake_workers::CodeTab;
use crate::tab::Tab;
use crate::teacher::{COURSE, learner_at, teacher_of};

/// The file of a learner who has made this guess, and set this prefetch on `slow`.
fn answer(link: &str, name: &str, option: usize, prefetch: &str) -> String {
    let mut tab = learner_at(link);
    tab.take_lesson(0);
    tab.apply(LessonAction::Guess { prediction: 0, option });
    tab.set("slow", "Prefetch", prefetch);
    tab.hand_in(name)
}

/// Each row's name, its problem, and the labels and remarks of its marks.
fn rows(tab: &Tab) -> Vec<String> {
    let (words, table) =
        (tab.session.words(), tab.session.marks().unwrap_or_else(|| panic!("{}", tab.notice())));
    let rows = table.rows.iter().map(|row| {
        let marks = row
            .marks
            .iter()
            .filter(|_| !row.is_unmarked())
            .flat_map(|it| [it.label(words)].into_iter().chain(it.remarks(words)));
        let said: Vec<_> = row.problem.iter().map(|it| words.error(it)).chain(marks).collect();
        plain(&format!("{}: {}", row.name(), said.join(" | ")))
    });
    rows.collect()
}

#[test]
fn a_class_is_marked_and_what_it_missed_most_comes_first() {
    let mut tab = teacher_of(COURSE);
    let link = tab.hand_out(false).0;
    let files = [
        answer(&link, "One", 1, "1"),
        answer(&link, "Two", 0, "2"),
        answer(&link, "Three", 0, "3"),
    ];
    // The files find their course from any page.
    tab.visit("examples");
    tab.open_files(&files.each_ref().map(|text| ("a.json", &**text)));
    assert_eq!(
        rows(&tab),
        [
            "One: Solved | Not begun",
            "Two: 1 of 2 goals | Not begun",
            "Three: 1 of 2 goals | Not begun"
        ]
    );
    let missed = tab.session.marks().unwrap().most_missed(tab.session.words());
    let [goals, predictions] =
        missed.map(|it| Vec::from_iter(it.into_iter().map(|it| (it.text, it.missed, it.tried))));
    assert_eq!(goals, [("All four are done within 7 seconds".into(), 2, 3)]);
    assert_eq!((predictions.len(), predictions[0].1), (1, 2));

    tab.apply(Route::Answer { draft: 1, row: 1, lesson: 0 });
    let (row, _, changes) = tab.session.shown_answer().unwrap();
    assert_eq!(
        (row.name(), &*changes.settings[0].setting, changes.settings.len()),
        ("Two", "consumer slow prefetch", 1)
    );
    assert!(tab.session.project().is_moving() && tab.session.project().editor().is_read_only);
}

#[test]
fn a_file_that_cannot_be_marked_is_named_in_its_row_and_an_edited_one_gains_nothing() {
    let mut tab = teacher_of(COURSE);
    let good = answer(&tab.hand_out(false).0, "A", 1, "1");
    let of = |course: &str, name| answer(&teacher_of(course).hand_out(false).0, name, 1, "1");
    let edited =
        |name: &str, from, to| good.replace("\"A\"", &format!("{name:?}")).replace(from, to);
    let files = [
        good.clone(),
        edited("a ", "", ""),
        good[..good.len() / 2].to_owned(),
        edited("Quicker", "\"6s\"", "\"1s\""),
        edited("Typo", "\"queue\": \"jobs\"", "\"queue\": \"job\""),
        edited(
            "Polls",
            "\"prefetch\": 1",
            "\"publish\": [{\"key\": \"jobs\"}, {\"key\": \"jobs\"}]",
        ),
        of(&COURSE.replace("7s", "8s"), "Older"),
        of(&COURSE.replace("fixture", "other").replace("7s", "8s"), "Elsewhere"),
        "queue = [{ name = 'jobs' }]".into(),
    ];
    tab.apply(Route::Marks(1));
    let names = Vec::from_iter((1..=files.len()).map(|it| format!("{it}.json")));
    tab.open_files(&Vec::from_iter(
        names.iter().zip(&files).map(|(name, text)| (&**name, &**text)),
    ));
    let wanted = [
        "A: Solved | Not begun",
        "a: Repeated: \"1.json\" is from the same learner. | Solved",
        "3.json: This file cannot be read: line",
        "Quicker: Does not count | How long the work takes",
        "Typo: Broken | ",
        "Polls: Does not end",
        "Older: Solved | It was written for another version",
        "Elsewhere: These answers are for another course.",
        "9.json: This is a drawing alone",
    ];
    let rows = rows(&tab);
    assert!(
        rows.len() == wanted.len()
            && rows.iter().zip(wanted).all(|(row, start)| row.starts_with(start)),
        "{rows:#?}"
    );
    assert_eq!(tab.session.marks().unwrap().solved_in(0), 2);
}

#[test]
fn answers_are_marked_only_against_the_teachers_own_copy() {
    let file = answer(&teacher_of(COURSE).hand_out(false).0, "A", 1, "1");
    let mut tab = Tab::open("sandbox");
    tab.open_file("a.json", &file);
    assert!(tab.shows_notice("marks-need-course"));

    let mut tab = teacher_of(COURSE);
    let (easier, unsolved) =
        (COURSE.replace("7s", "70s"), file.replace("\"prefetch\": 1", "\"prefetch\": 2"));
    let odd = file.replacen('{', "{\"chapter\": 0,", 1);
    tab.open_files(&[("b.toml", &easier), ("c.json", &odd), ("a.json", &unsolved)]);
    let rows = rows(&tab);
    assert!(rows[..2].iter().all(|row| row.contains("cannot be read")), "{rows:?}");
    assert_eq!((&*rows[2], tab.session.drafts().len()), ("A: 1 of 2 goals | Not begun", 1));
    tab.apply(MarkAction::DownloadCsv);
    assert!(tab.download().unwrap().1.contains("b.toml,b.toml,,,,"));
}

#[test]
fn an_unfinished_lesson_is_left_out_of_the_marks() {
    let mut tab = teacher_of(COURSE);
    let file = answer(&tab.hand_out(false).0, "A", 1, "1");
    tab.apply(TeachAction::AddLesson(0, LessonSource::Blank));
    tab.open_file("a.json", &file);
    assert_eq!(rows(&tab), ["A: Solved | Not begun"]);
    assert_eq!(tab.session.marks().unwrap().left_out.len(), 1);
}

#[test]
fn work_is_handed_in_as_of_the_version_that_the_learner_last_opened() {
    let mut learner = learner_at(&teacher_of(COURSE).hand_out(false).0);
    learner.take_lesson(0);
    learner.apply(LessonAction::Guess { prediction: 0, option: 1 });
    learner.set("slow", "Prefetch", "1");
    let mut tab = teacher_of(&COURSE.replace("\"6s\"", "\"5s\""));
    learner.visit_url(&tab.hand_out(false).0);
    tab.open_file("a.json", &learner.hand_in("Before"));
    learner.take_lesson(0);
    assert!(learner.shows_notice("draft-kept"));
    assert!(
        learner
            .session
            .project()
            .lesson
            .as_ref()
            .unwrap()
            .record
            .guesses
            .iter()
            .all(Option::is_none)
    );
    learner.set("slow", "Prefetch", "1");
    tab.open_file("b.json", &learner.hand_in("After"));
    let rows = rows(&tab);
    assert!(rows[0].contains("another version"), "{rows:?}");
    assert_eq!(rows[1], "After: Solved | Not begun");
}

#[test]
fn a_copy_with_stand_ins_for_secrets_is_marked_like_any_other() {
    let course = COURSE.replace(
        "count = 4 }] }]\nconsumer",
        "count = 4, headers = { token = \"LEAK\" } }] }]\nconsumer",
    );
    let mut tab = teacher_of(&course);
    let (link, file) = tab.hand_out(false);
    assert!(course.contains("LEAK") && !file.contains("LEAK"));
    tab.open_file("a.json", &answer(&link, "A", 1, "1"));
    assert_eq!(rows(&tab), ["A: Solved | Not begun"]);
}

#[test]
fn a_name_stays_text_in_the_csv() {
    let mut tab = teacher_of(COURSE);
    let link = tab.hand_out(false).0;
    for name in ["=1+1", "007", "Öz, \"A\";@b"] {
        tab.open_file("-a.json", &answer(&link, name, 1, "1"));
    }
    tab.apply(MarkAction::DownloadCsv);
    let lines: Vec<_> = tab.download().unwrap().1.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}Learner,File,Share the work fairly,"));
    assert!(
        lines[1].starts_with("'=1+1,'-a.json,1,0,1,Share the work fairly: B ✓,"),
        "{}",
        lines[1]
    );
    assert!(
        lines[2].starts_with("'007,") && lines[3].starts_with("\"Öz, \"\"A\"\";'@b\","),
        "{lines:?}"
    );
}

const START: &str = "connect localhost\nconsume jobs\nreceive\nprint done\ngo-to 3";

/// A teacher with answers that have these sources, which have not been run.
fn with_code(sources: &[&str]) -> CodeTab {
    let lesson = format!(
        "title = 'Acks'\ntext = ''\nuntil = '9s'\ngoal = [{{ expect = [{{ event = 'acked', count = 2 }}] }}]\n[solution]
        [start]
        queue = [{{ name = 'jobs' }}]
        producer = [{{ name = 'api', send = [{{ key = 'jobs', count = 2 }}] }}]
        program = [{{ name = 'worker.py', language = 'python', source = {START:?} }}]"
    );
    let mut tab = teacher_of(&lesson);
    tab.apply(Route::Marks(1));
    for (number, source) in sources.iter().enumerate() {
        let mut learner = Tab::open("learn");
        learner.open_file("lesson.toml", &lesson);
        learner
            .apply(WorkspaceAction::Type { program: "worker.py".into(), source: (*source).into() });
        tab.open_file("a.json", &learner.hand_in(&number.to_string()));
    }
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Process(_))));
    tab.effects.clear();
    CodeTab { tab, workers: Default::default() }
}

#[test]
fn code_is_run_only_when_the_teacher_says_so_and_an_endless_loop_costs_only_its_mark() {
    let solved = START.replace("print done", "ack");
    let mut page = with_code(&[&solved, "spin", START, &solved]);
    assert!(rows(&page.tab).iter().all(|row| row.ends_with("Code not run")));
    page.apply(MarkAction::RunCode { unix_ms: 0 });
    page.play_until(|page| rows(&page.tab)[3].ends_with("Solved"));
    // A tab that was hidden for a minute has used none of the answer's time.
    page.tab.frame_after(60_000.0);
    assert!(page.play_until(|page| !page.tab.session.is_marking_code()) > 9.0);
    assert_eq!(rows(&page.tab), ["0: Solved", "1: Does not end", "2: 0 of 1 goals", "3: Solved"]);
    assert!(page.workers.is_empty());
}

#[test]
fn a_browser_that_cannot_run_code_fails_nobody() {
    let CodeTab { mut tab, .. } = with_code(&[START]);
    tab.apply(MarkAction::RunCode { unix_ms: 0 });
    let process = tab.session.project().programs().unwrap().running().next().unwrap().id;
    let outputs =
        vec![Output::Unavailable { cause: Obstacle::Download, detail: "python.js".into() }];
    tab.apply(ProcessAction::Report { process, outputs });
    assert!(tab.notice().contains("python.js") && !tab.session.is_marking_code());
    assert_eq!(rows(&tab), ["0: Code not run"]);
}
