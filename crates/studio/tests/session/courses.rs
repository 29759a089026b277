//! A teacher's course as learners take it.

use hopscope_engine::link::Link;
use hopscope_engine::scenario::Scenario;
use hopscope_studio::lesson::progress::Solved;
use hopscope_studio::project::{Phase, Project};
use hopscope_studio::session::*;
use hopscope_studio::teaching::Course;
use hopscope_view::explain::Language;

use crate::tab::{SITE, Tab};
use crate::teacher::{COURSE, learner_at, teacher_of};

fn solve_first_lesson(tab: &mut Tab) {
    tab.take_lesson(0);
    tab.apply(LessonAction::Guess { prediction: 0, option: 0 });
    tab.play_until_still();
    tab.set("slow", "Prefetch", "1");
    tab.play_until_still();
    assert_eq!(tab.session.project().phase(), Some(Phase::Solved));
}

#[test]
fn the_learners_copy_has_no_solution_or_explanation_and_still_judges() {
    let (link, file) = teacher_of(COURSE).hand_out(false);
    let Ok(Link::Course(in_link)) = Link::read(&link[link.find('#').unwrap()..]) else { panic!() };
    assert_eq!(in_link, file);
    for secret in ["prefetch", "solution", "wrong", "deals them out"] {
        assert!(COURSE.contains(secret) && !file.contains(secret), "{secret}");
    }
    let mut tab = learner_at(&link);
    for index in [0, 1] {
        tab.take_lesson(index);
        tab.apply(LessonAction::ShowSolution);
        let lesson = &tab.session.project().lesson.as_ref().unwrap().content;
        assert!(
            !lesson.has_solution()
                && lesson.saw.is_empty()
                && !tab.session.project().editor().can_undo()
        );
    }
    solve_first_lesson(&mut tab);
}

#[test]
fn a_course_has_its_own_progress_which_outlasts_a_reload_and_a_new_version() {
    let mut tab = learner_at(&teacher_of(COURSE).hand_out(true).0);
    solve_first_lesson(&mut tab);
    tab.take_lesson(1);
    tab.apply(LessonAction::ShowSolution);
    tab.play_until_still();
    tab.reload();
    tab.open_file("new.toml", &COURSE.replace("Work queues", "Queues"));
    let course = tab.session.course().unwrap();
    assert_eq!(
        ["fair", "fifo"].map(|id| tab.session.solved_in_course(course, id)),
        [Some(Solved::Alone), Some(Solved::Shown)]
    );
    assert_eq!(tab.session.opened_courses(), [("Queues".into(), course.key())]);
    assert_eq!(tab.session.solved(hopscope_studio::lesson::course::find("fifo").unwrap()), None);
}

#[test]
fn a_course_opens_from_a_url_or_says_why_not() {
    let fetched = |query: &str, file: Option<&str>| {
        let mut tab = Tab::open(&format!("course?src={query}"));
        let paths = tab.effects.iter().find_map(|it| {
            if let Effect::Fetch { paths, .. } = it { Some(paths.concat()) } else { None }
        });
        tab.apply(BrowserEvent::Fetched {
            purpose: FetchPurpose::Course,
            files: file.map(|it| vec![it.into()]),
        });
        (paths.unwrap(), tab)
    };
    let (_, mut offline) = fetched("c.toml", Some(COURSE));
    offline.visit("course?src=c.toml");
    offline.apply(BrowserEvent::Fetched { purpose: FetchPurpose::Course, files: None });
    assert!(offline.session.course().is_some());
    let (address, tab) = fetched("https://example.org/c.toml?v=a%2Fb", Some(COURSE));
    assert_eq!(address, "https://example.org/c.toml?v=a%2Fb");
    assert_eq!(
        tab.url,
        format!("{SITE}{}", Route::Course(tab.session.course().unwrap().key()).href())
    );
    let (address, tab) = fetched("https%3A%2F%2Fexample.org%2Fc.toml", None);
    assert!(
        address == "https://example.org/c.toml" && tab.notice().contains("could not be fetched")
    );
    assert!(
        fetched("c.toml", Some("<html>")).1.session.notice().unwrap().details[0].contains("line 1")
    );
    assert!(Tab::open("course/00ff/1").shows_notice("course-not-here"));
}

#[test]
fn a_course_is_a_playlist() {
    let mut tab = Tab::open("learn");
    tab.open_file("course.toml", COURSE);
    tab.apply(CourseAction::Present);
    assert_eq!((tab.session.playlist_position(), tab.session.open_question()), (Some(0), Some(0)));
    tab.apply(PresentAction::ToggleQrCode);
    let link = tab.session.presentation().unwrap().link.clone().unwrap();
    tab.apply(PlaylistAction::Present(1));
    assert_eq!(tab.session.project().lesson.as_ref().unwrap().content.id.as_deref(), Some("fifo"));
    tab = Tab::open("learn");
    tab.visit_url(&link);
    assert!(!tab.session.project().lesson.as_ref().unwrap().content.has_solution());
}

#[test]
fn a_text_is_shown_in_the_readers_language_where_it_has_one() {
    let mut tab = Tab::open("learn");
    tab.open_file("course.toml", COURSE);
    tab.take_lesson(0);
    let mut text_in = |tag| {
        tab.apply(SettingsAction::Language(Language::find(tag).unwrap()));
        tab.session.project().lesson.as_ref().unwrap().content.text.to_string()
    };
    assert_eq!(
        [text_in("de"), text_in("tr")],
        ["Die Arbeiter wechseln sich ab.", "Workers take turns."]
    );
}

#[test]
fn a_widget_takes_a_course_without_its_hosts_address_and_reports_each_goal_once() {
    let mut tab = Tab::open("learn");
    tab.session = Session::embedded(Project::new(Scenario::default()), tab.session.words().clone());
    tab.session.embed_course(Course::read(COURSE, None).unwrap());
    tab.effects.clear();
    solve_first_lesson(&mut tab);
    let goals = tab.session.take_met_goals();
    assert_eq!(
        Vec::from_iter(goals.iter().map(|it| (it.goal, it.solved))),
        [(1, false), (2, true)]
    );
    assert_eq!(
        (goals[1].lesson.as_deref(), &*goals[1].text),
        (Some("fair"), "Exactly 4 messages are acknowledged")
    );
    tab.session.renew(tab.session.words().clone());
    assert!(tab.session.take_met_goals().is_empty());
    tab.take_lesson(1);
    assert!(tab.hand_in("Learner").contains(r#""prefetch": 1"#));
    let touches_host = |it: &Effect| {
        matches!(
            it,
            Effect::Navigate(_)
                | Effect::ReplaceUrl(_)
                | Effect::ScrollToTop
                | Effect::PersistStorage
        )
    };
    assert!(!tab.effects.iter().any(touches_host));
}

#[test]
fn a_password_in_the_courses_own_text_is_not_handed_out() {
    let mut tab = teacher_of(COURSE);
    tab.apply(TeachAction::Type(TeachField::CourseText, "See amqp://app:LEAK@broker".into()));
    assert!(tab.hand_out(true).1.contains("amqp://app:stand-in-1@broker"));
}

#[test]
fn each_copy_of_the_sample_is_a_course_of_its_own() {
    let mut tab = Tab::open("teach");
    let [first, second] = [1, 2].map(|unix_ms| {
        tab.apply(TeachAction::NewCourse { unix_ms, is_sample: true });
        tab.session.draft().unwrap().key()
    });
    assert_ne!(first, second);
}

#[test]
fn a_lesson_with_a_null_in_its_solution_opens_for_editing() {
    let lesson = r#"{ "title": "T", "text": "", "start": {}, "goal": [], "solution": { "consumer": [{ "name": "c", "user": null }] } }"#;
    let mut tab = teacher_of(lesson);
    tab.reload();
    tab.apply(Route::Outline(1));
    assert_eq!(tab.session.draft().unwrap().lesson_ids().count(), 1);
}
