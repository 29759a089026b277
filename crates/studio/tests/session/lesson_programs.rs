//! Lessons with programs.

use hopscope_engine::scenario::{ProgramLanguage, Scenario};
use hopscope_engine::sim::ExpectationStatus;
use hopscope_studio::lesson::{Lesson, LockedPart, course};
use hopscope_studio::project::{Assessment, Phase};
use hopscope_studio::session::*;
use hopscope_view::explain::plain;

use crate::fake_workers::CodeTab;
use crate::tab::Tab;

const START: &str = "connect localhost\nconsume jobs\nreceive\nsleep 2\nprint done\ngo-to 3";
const PREDICTION: &str = "[[prediction]]
    question = 'How many are delivered?'
    because = 'None is acknowledged.'
    option = [
        { text = 'Two', expect = [{ event = 'delivered', consumer = 'worker', count = 2 }] },
        { text = 'One', expect = [{ event = 'delivered', consumer = 'worker', count = 1 }] },
    ]";

fn lesson(top: &str) -> String {
    format!(
        "title = 'Acks'\ntext = 'Text'\nsaw = 'Saw'\nhints = ['Both', 'Python: a', 'JavaScript: b']
        goal = [{{ text = 'Done', expect = [{{ event = 'acked', consumer = 'worker', min = 2 }}] }}]
        {top}
        [start]
        queue = [{{ name = 'jobs' }}]
        producer = [{{ name = 'api', send = [{{ key = 'jobs', count = 2 }}] }}]
        program = [
            {{ name = 'worker.py', language = 'python', source = {START:?} }},
            {{ name = 'worker.js', language = 'javascript', source = {START:?} }},
        ]
        [solution]
        program = [
            {{ name = 'worker.py', replace = [['print done', 'ack']] }},
            {{ name = 'worker.js', replace = [['print done', 'ack']] }},
        ]"
    )
}

fn open(top: &str) -> CodeTab {
    let mut tab = Tab::open("sandbox");
    tab.open_file("lesson.toml", &lesson(top));
    assert!(tab.session.project().lesson.is_some(), "{}", tab.notice());
    CodeTab { tab, workers: Default::default() }
}

impl CodeTab {
    fn write(&mut self, program: &str, source: &str) {
        self.apply(WorkspaceAction::Type { program: program.into(), source: source.into() });
    }

    fn source(&self, program: &str) -> &str {
        &self.project().editor().scenario().program(program).unwrap().source
    }

    fn assessment(&self) -> Assessment {
        self.project().assessment().unwrap()
    }

    fn is_solved(&self) -> bool {
        self.project().phase() == Some(Phase::Solved)
    }

    fn play_to_verdict(&mut self) {
        self.play_until(|page| page.assessment().has_ended);
        self.apply(BrowserEvent::ProjectChanged);
    }
}

#[test]
fn nothing_runs_or_is_judged_until_run() {
    let mut page = open("");
    for action in [LessonAction::SkipToEnd, LessonAction::ShowSolution, LessonAction::SkipToEnd] {
        page.apply(action);
        assert!(page.workers.is_empty() && !page.project().is_moving());
    }
    page.apply(RunAction::Play);
    page.play_until_still();
    let Assessment { goals, has_ended, .. } = page.assessment();
    assert!(page.workers.is_empty() && !has_ended && goals[0].status == ExpectationStatus::Open);

    page.run("worker.py");
    page.play_to_verdict();
    assert!(page.is_solved() && page.seconds() == 4.0);
}

#[test]
fn a_goal_is_met_only_once_no_timer_is_left() {
    let mut page = open("");
    page.write("worker.py", "connect localhost\nconsume jobs\nreceive\nack\nreceive\nack\nwait 9");
    page.run_all();
    page.play_until(|page| page.seconds() > 1.0);
    assert!(!page.is_solved() && page.assessment().goals[0].status == ExpectationStatus::Open);
    page.play_to_verdict();
    assert!(page.is_solved() && page.seconds() == 9.0);
}

#[test]
fn skipping_ends_at_until_when_a_program_never_rests() {
    for (ack, is_solved) in [("requeue", false), ("ack", true)] {
        let mut page = open("until = '50s'");
        let source = format!("{}\n", START.replace("print done\ngo-to 3", ack));
        page.write("worker.py", &format!("{source}receive\n{ack}\nwait 7\ngo-to 8"));
        page.run_all();
        page.apply(LessonAction::SkipToEnd);
        let real_seconds = page.play_until(|page| page.assessment().has_ended);
        page.apply(BrowserEvent::ProjectChanged);
        assert_eq!(page.is_solved(), is_solved);
        assert!(
            real_seconds < 1.0 && (44.0..=51.0).contains(&page.seconds()),
            "{}",
            page.seconds()
        );
    }
}

#[test]
fn only_the_chosen_language_is_shown_and_run_and_both_drafts_are_kept() {
    let mut page = open("");
    page.write("worker.py", "print mine\nsleep 100");
    page.run_all();
    page.apply(LessonAction::ChooseLanguage(ProgramLanguage::JavaScript));
    assert!(page.workers.is_empty() && page.project().awaits_run());
    page.apply(LessonAction::ShowSolution);
    page.tab.reload();

    let tabs = page.tab.session.workspace().unwrap().tabs;
    assert_eq!(Vec::from_iter(tabs.iter().map(|it| &*it.name)), ["worker.js"]);
    assert_eq!(Vec::from_iter(page.project().hints().map(|it| &**it)), ["Both", "JavaScript: b"]);
    assert_eq!(page.source("worker.py"), "print mine\nsleep 100");
    page.run_all();
    page.play_to_verdict();
    assert!(page.is_solved() && page.workers.len() == 1 && page.console().is_empty());
}

#[test]
fn a_kill_by_hand_is_a_fault_until_the_next_run() {
    for (top, part) in [("", Some(LockedPart::Faults)), ("free = ['faults']", None)] {
        let mut page = open(top);
        page.run_all();
        page.apply(ProcessAction::Kill(page.process("worker.py")));
        assert_eq!(page.assessment().changed_locked_part, part);
        page.run_all();
        assert_eq!(page.assessment().changed_locked_part, None);
    }
}

#[test]
fn the_run_on_screen_settles_a_prediction() {
    let mut page = open(PREDICTION);
    page.apply(LessonAction::Guess { prediction: 0, option: 0 });
    assert!(page.workers.is_empty() && !page.project().is_moving());
    let answer = |page: &CodeTab| page.project().lesson.as_ref().unwrap().answer(0);
    assert_eq!((page.project().phase(), answer(&page)), (Some(Phase::Watching), None));
    page.run_all();
    page.play_to_verdict();
    assert_eq!((page.project().phase(), answer(&page)), (Some(Phase::Working), Some(1)));
}

#[test]
fn programs_count_among_the_given_producers_and_consumers() {
    let with = Lesson::read(&lesson("")).unwrap();
    let without = course::find("fifo").unwrap().lesson(&hopscope_studio::english());
    let edits: [fn(&mut Scenario); 3] = [
        |it| it.programs[0].copies = Some(2),
        |it| it.programs[0].name = "other.py".into(),
        |it| it.programs.clear(),
    ];
    let edited = edits.map(|edit| {
        let mut drawing = with.start.clone();
        edit(&mut drawing);
        (with.clone(), drawing)
    });
    let added = Scenario { programs: with.start.programs.clone(), ..without.start.clone() };
    for (mut lesson, drawing) in edited.into_iter().chain([(without, added)]) {
        let mut is_locked = |free: &[LockedPart]| {
            lesson.free = free.into();
            let why = lesson.why_unsolved(&drawing).unwrap();
            matches!(why, Some(hopscope_studio::lesson::Unsolved::ChangesLockedPart { .. }))
        };
        let both = [LockedPart::Producers, LockedPart::Consumers];
        assert!(is_locked(&[]) && is_locked(&both[..1]) && is_locked(&both[1..]));
        assert!(!is_locked(&both));
    }
}

#[test]
fn a_faulty_lesson_is_refused_without_a_run() {
    let cases = [
        ("text = 'Done',", "text = 'Done', variation = {},", "cannot have a `variation`", 5),
        ("consumer = 'worker'", "consumer = 'wroker'", "there is no consumer", 5),
        ("[['print done', 'ack']]", "[['o', '']]", "not in the program exactly once", 16),
        ("[['print done', 'ack']]", "'ack'", "pairs of texts", 16),
        ("'worker.py', replace", "'worker.py', copies = 2, replace", "changes what is given", 14),
    ];
    for (old, new, wanted, line) in cases {
        let error = Lesson::read(&lesson("").replacen(old, new, 1)).unwrap_err();
        let text = plain(&hopscope_studio::english().error(&error.cause));
        assert!(text.contains(wanted), "{text}");
        assert_eq!(error.place.unwrap().line, line, "{text}");
    }
}
