//! Programs on the simulation's clock: starting, stepping, going back and stopping.

use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::{ActionKind, Pace, limits};
use hopscope_engine::timeline::Category;
use hopscope_studio::editor::NodeKind;
use hopscope_studio::programs::{Obstacle, Output, ProcessState};
use hopscope_studio::session::*;

use rand::{RngExt, SeedableRng};

use crate::fake_workers::CodeTab;
use crate::tab::SITE;

const SEND: (&str, &str) =
    ("send", "connect localhost; declare jobs; publish jobs; publish jobs; print sent");
const WORKER: (&str, &str) = (
    "worker",
    "connect localhost; declare jobs; consume jobs; receive; print got; sleep 3; ack; go-to 4",
);
const DRAWN_PRODUCER: &str = "queue = [{ name = 'jobs', durable = true }]
    producer = [{ name = 'api', send = [{ key = 'jobs', count = 3, every = '1s' }] }]";

fn serials(page: &CodeTab, category: Category) -> Vec<u64> {
    let (index, landed) =
        (page.project().player().timeline().index(), page.project().player().landed());
    let is_wanted =
        |serial: &u64| index.row(*serial).is_some_and(|it| it.category == category && !it.is_wire);
    (0..landed).filter(is_wanted).collect()
}

fn done(page: &CodeTab) -> usize {
    serials(page, Category::Done).len()
}

fn ready(page: &CodeTab) -> usize {
    page.project().player().sim().broker().queues().map(|queue| queue.ready()).sum()
}

#[test]
fn nothing_runs_until_run_which_also_starts_the_clock() {
    let mut page = CodeTab::open(DRAWN_PRODUCER, &[WORKER]);
    assert!(!page.project().is_moving());
    page.apply(RunAction::Play);
    page.play_until_still();
    assert!(page.workers.is_empty() && ready(&page) == 3);

    page.apply(RunAction::Restart);
    assert!(!page.project().is_moving());
    page.run("worker");
    page.play_until_still();
    assert_eq!((done(&page), page.seconds()), (3, 9.0));
    assert_eq!(page.console(), ["worker: got"; 3]);
}

#[test]
fn two_workers_share_the_work_at_either_pace() {
    for pace in [Pace::Teaching, Pace::Flow] {
        let mut page = CodeTab::open("", &[WORKER, SEND]);
        page.apply(RunAction::SetPace(pace));
        ["worker", "worker", "send"].into_iter().for_each(|program| page.run(program));
        page.play_until_still();
        let printed = ["send: sent", "send: (ended)", "worker: got", "worker 2: got"];
        assert_eq!(page.console(), printed);
        assert_eq!((done(&page), page.seconds(), page.workers.len()), (2, 3.0, 2));
        assert!(page.tab.has_node("worker 2") && page.tab.has_node("jobs"));
    }
}

#[test]
fn pause_holds_the_programs_and_each_step_shows_a_hop_or_moves_the_clock() {
    let mut page = CodeTab::open("", &[WORKER, SEND]);
    page.run_all();
    page.apply(RunAction::Pause);
    assert_eq!(page.play_until_still(), 0.0);
    let mut moments = vec![(page.project().player().landed(), 0.0)];
    while !page.project().playback.is_finished() {
        page.apply(RunAction::Step);
        page.play_until_still();
        moments.push((page.project().player().landed(), page.seconds()));
    }
    assert!(moments.windows(2).all(|pair| pair[0] != pair[1]), "{moments:?}");
    // Each message is published, routed, delivered and acked, and the clock jumps twice.
    assert_eq!((moments.len() - 1, done(&page), page.seconds()), (10, 2, 6.0), "{moments:?}");
}

#[test]
fn back_takes_the_console_along_and_play_brings_it_back_without_running_anything() {
    let mut page = CodeTab::open("", &[WORKER, ("late", "sleep 20; print late"), SEND]);
    page.run_all();
    page.play_until_still();
    let (printed, workers) = (page.console(), Vec::from_iter(page.workers.keys().copied()));
    assert_eq!(printed.last().unwrap(), "late: (ended)");
    let mut lengths = Vec::new();
    while page.project().playback.can_go_back() {
        page.apply(RunAction::Back);
        page.play_until_still();
        assert!(printed.starts_with(&page.console()));
        lengths.push(page.console().len());
    }
    assert!(lengths.is_sorted_by(|a, b| a >= b) && lengths.ends_with(&[0]), "{lengths:?}");
    page.apply(RunAction::Play);
    page.play_until_still();
    assert_eq!((page.console(), Vec::from_iter(page.workers.keys().copied())), (printed, workers));
}

#[test]
fn acting_in_the_present_keeps_the_programs_even_in_the_middle_of_a_hop() {
    let mut page = CodeTab::open(DRAWN_PRODUCER, &[WORKER]);
    page.run("worker");
    let worker = page.process("worker");
    for _ in 0..3 {
        page.play_until(|page| page.project().player().movements().count() > 0);
        page.tab.select("api");
        page.apply(SendAction::Send);
        page.tab.add_queue();
    }
    page.play_until_still();
    assert_eq!((page.process("worker"), done(&page), page.tab.notice()), (worker, 6, "".into()));
}

#[test]
fn acting_in_the_past_starts_the_programs_again_and_says_so() {
    let mut page = CodeTab::open(DRAWN_PRODUCER, &[WORKER]);
    page.run("worker");
    page.play_until_still();
    let worker = page.process("worker");
    page.apply(RunAction::GoToTime(Time::START + Span::seconds(4)));
    page.apply(SendAction::Send);
    assert!(page.tab.shows_notice("programs-started-again"));
    assert!(page.process("worker") != worker && page.workers.len() == 1);
    page.apply(RunAction::Play);
    page.play_until_still();
    // The message that the first worker held is delivered again.
    assert_eq!((done(&page), page.seconds()), (4, 13.0));
    assert_eq!(page.console()[1..4], ["worker: got", "worker: (started again)", "worker: got"]);
}

#[test]
fn run_in_the_past_forgets_the_programs_that_were_started_later() {
    let mut page = CodeTab::open("", &[("slow", "sleep 5; print woke"), SEND]);
    page.run("slow");
    page.play_until_still();
    page.run("send");
    page.play_until_still();
    page.apply(RunAction::GoToTime(Time::START + Span::seconds(2)));
    page.run("send");
    page.play_until_still();
    let printed = ["slow: (started again)", "send: sent", "send: (ended)", "slow: woke"];
    assert_eq!(page.console()[..4], printed);
    assert_eq!((ready(&page), page.seconds()), (2, 7.0));
}

#[test]
fn a_timeout_of_thirty_minutes_takes_seconds_while_heartbeats_go_on() {
    let scenario =
        "queue = [{ name = 'jobs', arguments = { x-queue-type = 'quorum' }, durable = true }]
        producer = [{ name = 'api', send = [{ key = 'jobs' }] }]";
    let mut page = CodeTab::open(
        scenario,
        &[("forgetful", "connect localhost; consume jobs; receive; receive")],
    );
    page.run("forgetful");
    let real_seconds = page.play_until(|page| page.seconds() >= 1800.0);
    assert!(real_seconds < 10.0 && page.console().is_empty(), "{real_seconds}");
    page.play_until_still();
    assert!(page.seconds() < 1900.0 && ready(&page) == 1, "{}", page.seconds());
}

#[test]
fn a_long_sleep_misses_heartbeats_and_a_long_wait_does_not() {
    let programs = [
        ("sleeps", "connect localhost; sleep 600; print awake"),
        ("waits", "connect localhost; wait 600; print awake"),
    ];
    let mut page = CodeTab::open("", &programs);
    page.run_all();
    page.play_until_still();
    assert!(page.has_printed("sleeps: no connection") && page.has_printed("waits: awake"));
}

#[test]
fn stop_is_an_interrupt_and_kill_gives_the_message_back() {
    let mut page = CodeTab::open("", &[WORKER, WORKER_2, SEND]);
    page.run_all();
    page.play_until(|page| page.seconds() > 1.0);
    page.apply(RunAction::Pause);
    page.apply(ProcessAction::Stop(page.process("worker")));
    page.play_until_still();
    page.apply(ProcessAction::Kill(page.process("other")));
    page.play_until_still();
    assert_eq!(page.console()[4..], ["worker: bye", "worker: (stopped)", "other: (killed)"]);
    assert!(page.workers.is_empty() && ready(&page) == 2 && page.seconds() < 1.5);
}

const WORKER_2: (&str, &str) = ("other", WORKER.1);

#[test]
fn an_endless_loop_holds_the_clock_shows_as_busy_and_can_be_stopped() {
    let mut page = CodeTab::open(DRAWN_PRODUCER, &[("loop", "print before; spin")]);
    page.run("loop");
    let is_busy = |page: &CodeTab| {
        page.project().programs().unwrap().running().all(|it| it.state() == ProcessState::Busy)
    };
    page.play_until(is_busy);
    assert_eq!(page.seconds(), 0.0);
    page.apply(ProcessAction::Stop(page.process("loop")));
    page.play_until_still();
    assert_eq!(page.console(), ["loop: before", "loop: (stopped)"]);
    assert!(page.workers.is_empty() && ready(&page) == 3);
}

#[test]
fn a_retry_without_a_pause_does_not_stop_the_clock_or_starve_others() {
    let retry = (
        "retry",
        "connect localhost; declare jobs; publish jobs; consume jobs; receive; requeue; go-to 5",
    );
    let mut page = CodeTab::open("pace = 'flow'", &[retry, ("other", "sleep 0.002; print alive")]);
    page.run_all();
    page.play_until(|page| page.has_printed("other: alive"));
}

#[test]
fn an_event_leads_to_its_line_until_that_is_edited() {
    let mut page = CodeTab::open(DRAWN_PRODUCER, &[WORKER]);
    page.run("worker");
    page.play_until_still();
    let line = |page: &CodeTab, category| {
        page.project().cause_of(serials(page, category)[0]).map(|it| it.number)
    };
    assert_eq!((line(&page, Category::Done), line(&page, Category::Publish)), (Some(7), None));

    let worker = page.process("worker");
    let edit = |it: &mut hopscope_engine::scenario::Scenario| {
        it.programs[0].source = format!("print first\n{}", it.programs[0].source).into();
        Ok(())
    };
    page.tab.session.project_mut().edit(|editor| editor.edit(edit)).unwrap();
    page.apply(BrowserEvent::ProjectChanged);
    assert_eq!((line(&page, Category::Done), page.process("worker")), (None, worker));
}

#[test]
fn a_program_that_waits_for_the_picture_is_not_busy() {
    let mut page = CodeTab::open("", &[SEND]);
    page.run("send");
    page.play_until(|page| {
        let mut running = page.project().programs().unwrap().running();
        running.next().inspect(|it| assert_ne!(it.state(), ProcessState::Busy)).is_none()
    });
}

/// If the server's run and the picture's differed, a worker would ack a tag that the picture's broker
/// does not know, or a message would be left over.
#[test]
fn whatever_a_user_does_the_picture_shows_what_the_programs_did() {
    for seed in 0..25 {
        let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
        let mut page = CodeTab::open(DRAWN_PRODUCER, &[WORKER, SEND]);
        page.run("worker");
        for _ in 0..40 {
            let process = page.workers.keys().next().copied();
            let (range, _) = page.project().scrubber();
            match (random.random_range(0..14), process) {
                (0, _) => page.run("worker"),
                (1, _) => page.run("send"),
                (2, Some(process)) => page.apply(ProcessAction::Stop(process)),
                (3, Some(process)) => page.apply(ProcessAction::Kill(process)),
                (4, _) => page.apply(RunAction::Back),
                (5, _) => page.apply(RunAction::Step),
                (6, _) => page.apply(RunAction::Scrub(random.random_range(0..=range.end))),
                (7, _) => page.apply(SendAction::Send),
                (8, _) => page.apply(EditAction::Add(NodeKind::Exchange)),
                (9, _) => page.apply(EditAction::Undo),
                (10, _) => page.apply(RunAction::SetPace(
                    [Pace::Flow, Pace::Teaching][random.random_range(0..2)],
                )),
                _ => page.apply(RunAction::Play),
            }
            (0..random.random_range(0..12)).for_each(|_| page.play_frame());
        }
        page.apply(RunAction::Play);
        page.play_until_still();
        page.run("worker");
        page.play_until_still();
        let player = page.project().player();
        let clients = player.sim().external_clients().count();
        assert_eq!((ready(&page), clients), (0, page.workers.len()), "seed {seed}");
        assert!(serials(&page, Category::Error).is_empty(), "seed {seed}");
        let ledger = player.ledger();
        assert_eq!((ledger.unacked, ledger.ready), (0, 0), "seed {seed}");
    }
}

#[test]
fn a_restart_and_another_drawing_end_every_worker() {
    for leave in [
        Action::from(RunAction::Restart),
        FileAction::New.into(),
        BrowserEvent::UrlChanged(format!("{SITE}#/learn")).into(),
    ] {
        let mut page = CodeTab::open("", &[WORKER]);
        page.run("worker");
        page.play_until_still();
        page.apply(leave);
        assert!(page.workers.is_empty() && page.console().is_empty() && !page.tab.has_node("jobs"));
    }
}

#[test]
fn a_restart_of_the_broker_reaches_the_program() {
    let mut page = CodeTab::open("", &[WORKER]);
    page.run("worker");
    page.play_until_still();
    page.apply(RunAction::CauseFault {
        verb: ActionKind::RestartBroker,
        target: None,
        duration: "5s".into(),
    });
    page.run("worker");
    page.play_until_still();
    assert!(page.has_printed("worker 2: no connection"), "{:?}", page.console());
}

#[test]
fn the_console_says_what_is_in_the_way() {
    let programs = [
        ("far", "connect example.org; receive"),
        ("old", "connect localhost; declare-transient jobs"),
        WORKER,
    ];
    let mut page = CodeTab::open("", &programs);
    page.run_all();
    page.play_until_still();
    let outputs = vec![Output::Unavailable { cause: Obstacle::Browser, detail: "JSPI".into() }];
    page.apply(ProcessAction::Report { process: page.process("worker"), outputs });
    let printed = page.console().join("\n");
    for text in ["Nothing answers at example.org", "4.2 would accept", "It lacks JSPI"] {
        assert!(printed.contains(text), "{printed}");
    }
}

#[test]
fn arguments_are_split_as_a_shell_does_and_too_many_processes_are_refused() {
    let program = |arguments| {
        format!(
            "[[program]]\nname = 'p'\nlanguage = 'python'\nsource = 'sleep 9'\narguments = '{arguments}'"
        )
    };
    let mut page = CodeTab::open(&program(r#"kern.* # "a b" c\ d"#), &[]);
    (0..=limits::PROCESSES).for_each(|_| page.run("p"));
    assert_eq!(page.workers.values().next().unwrap().arguments, ["kern.*", "#", "a b", "c d"]);
    assert!(page.workers.len() == limits::PROCESSES && page.tab.notice().contains("At most 8"));

    let mut page = CodeTab::open(&program("\"open"), &[]);
    page.run("p");
    assert!(page.workers.is_empty() && page.tab.notice().contains("quote"));
}
