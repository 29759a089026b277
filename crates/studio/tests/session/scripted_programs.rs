//! Actions, expectations and captions that name a program.

use hopscope_broker::time::Time;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_engine::sim::ExpectationTracker;
use hopscope_studio::session::{RunAction, WorkspaceAction};
use hopscope_view::explain::plain;

use crate::fake_workers::CodeTab;
use crate::tab::Tab;

fn scenario(top: &str) -> String {
    format!(
        "rabbitmq = '4.3'
        {top}
        queue = [{{ name = 'jobs' }}]
        producer = [{{ name = 'api', send = [{{ key = 'jobs', count = 2, at = '1s' }}] }}]
        [[program]]
        name = 'worker.py'
        language = 'python'
        copies = 2
        source = \"connect localhost\\nconsume jobs\\nreceive\\nsleep 3\\nack\\ngo-to 3\"
        [[program]]
        name = 'work.py'
        language = 'python'
        source = \"connect localhost\\npublish nowhere\\nreceive\""
    )
}

fn open(top: &str) -> CodeTab {
    let mut tab = Tab::open("sandbox");
    tab.open_file("scenario.toml", &scenario(top));
    CodeTab { tab, workers: Default::default() }
}

fn run(top: &str) -> CodeTab {
    let mut page = open(top);
    page.run_all();
    page.play_until_still();
    page
}

/// What each of the scenario's expectations has counted.
fn counts(page: &CodeTab) -> Vec<u64> {
    let (project, player) = (page.project(), page.project().player());
    let mut tracker = ExpectationTracker::new(project.editor().scenario().expectations.clone());
    player.timeline().each_event(0..player.landed()).for_each(|it| drop(tracker.observe(&it)));
    tracker.results(Time::END, true).iter().map(|result| result.count).collect()
}

#[test]
fn a_programs_name_means_its_own_processes_and_connections() {
    let labels = ["a 1.py", "a 1.py 2", "a 1.py (2)", "a 1.py 2 (3)", "a 1.js"];
    let belongs = |label: &str, name| NodeId::External(label.into()).belongs_to_program(name);
    assert_eq!(labels.map(|it| belongs(it, "a 1")), [true; 5]);
    assert_eq!(labels.map(|it| belongs(it, "a 1.py")), [true, true, true, true, false]);
    assert_eq!(labels.map(|it| belongs(it, "a")), [false; 5]);
}

#[test]
fn expectations_count_what_all_copies_did() {
    let page = run("expect = [
        { event = 'delivered', consumer = 'worker' },
        { event = 'acked', consumer = 'worker.py', queue = 'jobs' },
        { event = 'done', consumer = 'worker', queue = 'jobs' },
        { event = 'connected', consumer = 'worker' },
        { event = 'published', producer = 'work' },
        { event = 'done', consumer = 'work' },
        { event = 'connected' },
    ]");
    assert_eq!(counts(&page), [2, 2, 2, 2, 1, 0, 4]);
}

#[test]
fn a_scripted_kill_ends_every_copy_and_starts_them_again_after_its_time() {
    let page = run("action = [{ at = '2s', do = 'kill', consumer = 'worker', for = '10s' }]
        expect = [{ event = 'requeued', consumer = 'worker', by = '2s' }, { event = 'acked', from = '15s' }]");
    let notices = ["worker.py: (killed)", "worker.py 2: (killed)"];
    assert_eq!((&page.console()[..2], page.workers.len()), (&notices.map(String::from)[..], 3));
    assert_eq!((counts(&page), page.seconds()), (vec![2, 2], 15.0));
}

#[test]
fn a_scripted_disconnect_reaches_the_program_and_a_stop_interrupts_it() {
    let page = run("action = [
        { at = '2s', do = 'disconnect', consumer = 'worker' },
        { at = '3s', do = 'stop', producer = 'work.py' },
    ]");
    let lines = ["worker.py: no connection", "worker.py 2: no connection", "work.py: bye"];
    assert!(lines.iter().all(|line| page.has_printed(line)), "{:?}", page.console());
}

#[test]
fn no_action_starts_a_program_that_the_reader_has_not() {
    let mut page = open("action = [{ at = '2s', do = 'start', consumer = 'worker' }]");
    page.apply(RunAction::Play);
    page.play_until_still();
    assert!(page.workers.is_empty());
    page.apply(RunAction::Restart);
    page.run("work.py");
    page.play_until_still();
    assert_eq!((page.workers.len(), page.seconds()), (1, 2.0));
}

#[test]
fn the_check_refuses_what_cannot_happen_to_a_program() {
    let cases = [
        ("expect = [{ event = 'begun', consumer = 'worker' }]", "`begun` does not apply"),
        ("action = [{ at = '1s', do = 'hang', consumer = 'worker' }]", "`hang` does not apply"),
        (
            "action = [{ at = '1s', do = 'disconnect', consumer = 'work', for = '1s' }]",
            "`for` does",
        ),
        ("expect = [{ event = 'acked', consumer = 'worker.js' }]", "there is no consumer"),
    ];
    for (top, wanted) in cases {
        let error = Scenario::read(&scenario(top)).unwrap_err();
        let text = plain(&hopscope_studio::english().error(&error.cause));
        assert!(text.contains(wanted) && error.place.unwrap().line == 2, "{text}");
    }
}

#[test]
fn a_process_starts_again_with_the_code_that_was_run() {
    let mut page = open("action = [{ at = '2s', do = 'kill', consumer = 'worker', for = '1s' }]");
    page.run_all();
    page.tab.open_file("worker.py", "print new");
    page.play_until_still();
    assert!(page.workers.len() == 3 && !page.has_printed("worker.py: new"), "{:?}", page.console());
}

#[test]
fn what_names_a_program_follows_its_name_and_goes_with_it() {
    let mut page = open(
        "action = [{ at = '2s', do = 'kill', consumer = 'worker.py' }]
        expect = [{ event = 'acked', consumer = 'worker' }, { event = 'enqueued' }]",
    );
    let named = |page: &CodeTab| {
        let Scenario { actions, expectations, .. } = &**page.project().editor().scenario();
        let names =
            actions.iter().map(|it| &it.consumer).chain(expectations.iter().map(|it| &it.consumer));
        names.flatten().map(|name| name.to_string()).collect::<Vec<_>>()
    };
    page.apply(WorkspaceAction::Type { program: "worker.py".into(), source: "const a = 1".into() });
    assert_eq!(named(&page), ["worker.js", "worker"]);
    page.apply(WorkspaceAction::StartRenaming);
    page.apply(WorkspaceAction::Rename("mailer.mjs".into()));
    assert_eq!(named(&page), ["mailer.mjs"; 2]);
    page.apply(WorkspaceAction::Remove);
    assert!(named(&page).is_empty() && page.project().editor().scenario().expectations.len() == 1);
}
