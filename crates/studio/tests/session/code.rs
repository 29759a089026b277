//! "Turn into code", and the lines of a lesson's last edit. `turn-into-code.spec.js` runs the programs.

use hopscope_broker::time::Time;
use hopscope_engine::examples;
use hopscope_engine::scenario::ProgramLanguage::{self, JavaScript, Python};
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_studio::english;
use hopscope_studio::into_code::{Replacement, replace};
use hopscope_studio::project::Form;
use hopscope_studio::session::*;

use crate::tab::Tab;

fn turned(
    scenario: &Scenario,
    name: &str,
    language: ProgramLanguage,
) -> Result<Replacement, Vec<String>> {
    let kind = if scenario.producer(name).is_some() { NodeId::Producer } else { NodeId::Consumer };
    replace(scenario, &kind(name.into()), language, &english())
}

fn example(id: &str) -> Scenario {
    examples::find(id).unwrap().scenario()
}

#[test]
fn a_client_becomes_a_program_in_one_undoable_edit() {
    let mut tab = Tab::open("example/hello-world");
    let drawn = tab.session.project().editor().scenario().clone();
    tab.frame_after(500.0);
    for name in ["sender", "receiver"] {
        tab.apply(EditAction::TurnIntoCode(tab.node(name).unwrap(), Python));
    }
    let project = tab.session.project();
    let names: Vec<_> = project.editor().scenario().programs.iter().map(|it| &*it.name).collect();
    assert_eq!(names, ["receiver.py", "sender.py"]);
    assert!(project.editor().scenario().consumers.is_empty() && !project.is_moving());
    assert_eq!(project.player().now(), Time::START);
    tab.apply(EditAction::Undo);
    assert!(tab.has_node("receiver") && !tab.has_node("sender"));
    tab.apply(EditAction::Undo);
    assert_eq!(*tab.session.project().editor().scenario(), drawn);
}

#[test]
fn what_names_the_client_now_names_its_program() {
    let acks = turned(&example("acks"), "careful", Python).unwrap().scenario;
    assert_eq!(acks.actions, example("acks").actions);
    let queues = turned(&example("concurrency"), "worker-2", JavaScript).unwrap();
    assert_eq!((queues.scenario.expectations.len(), queues.removed), (2, 0));
    assert_eq!(turned(&example("retry-tiers"), "mailer", Python).unwrap().removed, 2);
    let chat = turned(&example("chat"), "red’s screen", Python).unwrap();
    assert_eq!((&*chat.program, chat.scenario.queues.len()), ("red_s_screen.py", 2));
    assert!(turned(&example("round-robin"), "worker-1", Python).unwrap().shares_differently);
    assert!(!turned(&example("round-robin"), "worker-2", Python).unwrap().shares_differently);
}

#[test]
fn every_replacement_in_the_examples_is_a_valid_scenario() {
    for scenario in examples::EXAMPLES.iter().filter(|it| it.id != "retry").map(|it| it.scenario())
    {
        let consumers = scenario.consumers.iter().map(|it| &it.name);
        for name in scenario.producers.iter().map(|it| &it.name).chain(consumers) {
            if let Ok(replacement) = turned(&scenario, name, JavaScript) {
                assert_eq!(replacement.scenario.check().err(), None, "{name}");
            }
        }
    }
}

#[test]
fn a_client_whose_program_would_differ_is_refused_with_the_reason() {
    let read = |text: &str| Scenario::read(&format!("queue = [{{ name = 'q' }}]\n{text}")).unwrap();
    let burst = read(
        "broker = { disk_write = '1s' }\nproducer = [{ name = 'p', confirm = true, send = [{ key = 'q', persistent = true, count = 3 }] }]",
    );
    let typo = read(
        "producer = [{ name = 'p', send = [{ exchange = 'typo' }, { key = 'q', at = '1s' }] }]",
    );
    assert!(turned(&burst, "p", JavaScript).is_ok());
    for (scenario, name, reason) in [
        (example("concurrency"), "worker-2", "threads"),
        (example("random-load"), "visitors", "seed"),
        (example("double-ack"), "packer", "starts again"),
        (example("delayed-retry"), "mailer", "“fail”"),
        (example("acks"), "careless", "“kill”"),
        (example("durability"), "owner", "“restart-broker”"),
        (example("memory-alarm"), "sharing", "shared connection"),
        (example("ack-timeout"), "stuck", "same instant"),
        (burst, "p", "wait for a confirm"),
        (typo, "p", "goes on"),
    ] {
        let reasons = turned(&scenario, name, Python).unwrap_err().concat();
        assert!(reasons.contains(reason), "{name}: {reasons}");
    }
    let mut tab = Tab::open("example/concurrency");
    tab.apply(EditAction::TurnIntoCode(tab.node("worker-2").unwrap(), Python));
    assert!(tab.notice().contains("stays drawn") && !tab.session.project().editor().can_undo());
}

#[test]
fn a_lesson_offers_the_lines_of_the_last_edit() {
    let mut tab = Tab::open("lesson/prefetch");
    let name = tab.session.project().editor().scenario().consumers[0].name.clone();
    assert!(tab.session.lesson_edit().is_none());
    assert!(!tab.session.offers_turn_into_code(&tab.node(&name).unwrap()));
    tab.apply(LessonAction::Guess { prediction: 0, option: 0 });
    tab.apply(LessonAction::SkipToEnd);
    tab.play_until_still();
    tab.select(&name);
    tab.fill(Form::Inspector, "Prefetch", "3");
    tab.fill(Form::Inspector, "Prefetch", "4");
    assert_eq!(tab.session.lesson_edit().unwrap().map(|it| it.consumers[0].prefetch), [3, 4]);
}

#[test]
fn a_program_never_takes_the_name_of_another_client() {
    let text = "queue = [{ name = 'q' }]
        consumer = [{ name = 'my worker', queue = 'q' }, { name = 'my_worker', queue = 'q' }]";
    let replacement = turned(&Scenario::read(text).unwrap(), "my worker", Python).unwrap();
    assert_eq!(
        (&*replacement.program, replacement.scenario.consumers.len()),
        ("my_worker_1.py", 1)
    );
}
