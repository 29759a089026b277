//! What a user types or draws is taken as it is, or stays with the reason why not.

use hopscope_engine::examples;
use hopscope_engine::scenario::NodeId;
use hopscope_studio::editor::forms::{Answer, Control, Field, FieldInput};
use hopscope_studio::editor::{Editor, NodeKind, Port, Refusal, Selected};
use hopscope_studio::workbench::{Form, Workbench};
use hopscope_view::explain::{name, plain};

use crate::forms::fields;
use crate::support::{consumer, exchange, producer, queue, scenario};
use hopscope_studio::english;

/// The last one with this label.
fn field(bench: &Workbench, form: Form, label: &str) -> Field {
    let all = fields(bench.form(form, &english()));
    all.into_iter().rfind(|field| field.label == label).expect(label)
}

fn answer(
    bench: &mut Workbench,
    form: Form,
    label: &str,
    input: FieldInput,
) -> Result<(), Refusal> {
    let key = field(bench, form, label).key;
    bench.answer(form, &english(), &Answer { key, input })
}

fn fill(bench: &mut Workbench, label: &str, text: &str) -> Result<(), Refusal> {
    answer(bench, Form::Inspector, label, FieldInput::Text(text.into()))
}

fn refused(bench: &Workbench, form: Form) -> Vec<String> {
    bench.refused(form, &english()).into_iter().map(|(_, it)| it.text).collect()
}

fn select(bench: &mut Workbench, node: NodeId) {
    bench.edit(|editor| editor.select([Selected::Node(node)]));
}

fn link(bench: &mut Workbench, from: NodeId, to: NodeId) -> Result<(), Refusal> {
    bench.edit(|editor| editor.connect(&from, Port::Main, &to))
}

fn drawing(text: &str) -> Workbench {
    Workbench::new(scenario(text))
}

#[test]
fn a_refused_value_stays_with_its_node_until_it_is_corrected_or_cancelled() {
    let mut bench = Workbench::new(examples::starter());
    select(&mut bench, queue("audit"));
    fill(&mut bench, "Message TTL", "5000").unwrap_err();
    fill(&mut bench, "Name", "billing").unwrap_err();
    select(&mut bench, queue("billing"));
    assert!(refused(&bench, Form::Inspector).is_empty());
    select(&mut bench, queue("audit"));
    assert_eq!(refused(&bench, Form::Inspector), ["billing", "5000"]);

    fill(&mut bench, "Name", "trail").unwrap();
    let ttl = field(&bench, Form::Inspector, "Message TTL");
    assert!(ttl.refused.unwrap().reason.ends_with("Did you mean 5000ms?"));
    bench.cancel_typing(Form::Inspector, &ttl.key);
    assert!(refused(&bench, Form::Inspector).is_empty());
}

#[test]
fn a_refused_value_goes_when_undo_changes_its_field() {
    let mut bench = Workbench::new(examples::starter());
    select(&mut bench, queue("audit"));
    fill(&mut bench, "Message TTL", "1s").unwrap();
    fill(&mut bench, "Message TTL", "soon").unwrap_err();
    bench.edit(Editor::undo);
    assert!(refused(&bench, Form::Inspector).is_empty());
}

#[test]
fn the_send_bar_keeps_each_refused_detail() {
    let mut bench = Workbench::new(examples::starter());
    for (label, text) in [("Priority", "300"), ("Expiration", "5000")] {
        answer(&mut bench, Form::Message, label, FieldInput::Text(text.into())).unwrap_err();
    }
    answer(&mut bench, Form::Message, "Persistent", FieldInput::Toggle(true)).unwrap();
    assert_eq!(refused(&bench, Form::Message), ["300", "5000"]);
    answer(&mut bench, Form::Message, "Priority", FieldInput::Text("3".into())).unwrap();
    assert_eq!(refused(&bench, Form::Message), ["5000"]);
}

#[test]
fn a_bare_number_is_offered_its_likely_unit() {
    let cases = [
        ("5000", Some("5000ms")),
        ("5", Some("5s")),
        ("۱٫۵", Some("1.5s")),
        ("1..5", Some("1s..5s")),
        ("5..1", None),
        ("-3", None),
        ("soon", None),
    ];
    for (typed, expected) in cases {
        let mut bench = Workbench::new(examples::starter());
        select(&mut bench, consumer("archiver"));
        let label = english().say("work");
        fill(&mut bench, &label, typed).unwrap_err();
        let suggestion = field(&bench, Form::Inspector, &label).refused.unwrap().suggestion;
        assert_eq!(suggestion.as_deref(), expected, "{typed}");
    }
}

#[test]
fn a_producer_dragged_to_a_queue_keeps_its_scripted_messages() {
    let mut bench = Workbench::new(examples::starter());
    let before = bench.editor().scenario().producers[0].clone();
    link(&mut bench, producer("shop"), queue("audit")).unwrap();
    let after = bench.editor().scenario().producers[0].clone();
    let (added, kept) = after.send.split_last().unwrap();
    assert_eq!((kept, &after.exchange), (&before.send[..], &before.exchange));
    assert_eq!((added.exchange.as_deref(), added.key.as_deref()), (Some(""), Some("audit")));
}

#[test]
fn messages_without_a_key_take_the_name_of_the_queue() {
    let mut bench =
        drawing("queue=[{name='q'}]\nproducer=[{name='p',exchange=false,send=[{body='a'}]}]");
    link(&mut bench, producer("p"), queue("q")).unwrap();
    let lines = &bench.editor().scenario().producers[0].send;
    assert_eq!((lines.len(), lines[0].key.as_deref()), (1, Some("q")));
}

#[test]
fn a_link_that_is_drawn_twice_does_nothing_twice() {
    let text = "exchange=[{name='x',type='fanout'}]\nqueue=[{name='a'},{name='b'}]\n\
        producer=[{name='p'}]\nconsumer=[{name='c',queue='a'}]";
    let mut bench = drawing(text);
    let pairs = [
        (consumer("c"), exchange("x")),
        (consumer("c"), queue("b")),
        (producer("p"), queue("a")),
        (producer("p"), queue("b")),
        (exchange("x"), queue("b")),
    ];
    for (from, to) in pairs {
        link(&mut bench, from.clone(), to.clone()).unwrap();
        assert_eq!(link(&mut bench, from, to), Err(Refusal::Rule("refuse-linked")));
    }
}

#[test]
fn a_pair_takes_another_headers_binding_whatever_it_has() {
    let mut bench = drawing(
        "queue=[{name='q'}]\nbinding=[{source='amq.headers',queue='q',arguments={x-match='all',kind='kind-2'}}]",
    );
    (0..3).for_each(|_| link(&mut bench, exchange("amq.headers"), queue("q")).unwrap());
    assert_eq!(bench.editor().scenario().bindings.len(), 4);
}

#[test]
fn a_condition_that_two_bindings_share_is_taken_once_they_differ() {
    let mut bench = drawing(
        "queue=[{name='q'}]\nbinding=[{source='amq.headers',queue='q',arguments={x-match='all',kind='pdf'}}]",
    );
    link(&mut bench, exchange("amq.headers"), queue("q")).unwrap();
    assert_eq!(fill(&mut bench, "Value", "pdf"), Err(Refusal::Rule("refuse-same-binding")));
    answer(&mut bench, Form::Inspector, "Add header condition", FieldInput::Press).unwrap();
    assert_eq!(bench.editor().scenario().bindings[1].arguments["kind"], "pdf".into());
}

#[test]
fn the_send_bars_key_follows_the_drawing_whatever_else_was_typed() {
    let mut bench = drawing("queue=[{name='a'},{name='b'}]\nproducer=[{name='p'}]");
    let shown = |bench: &Workbench| {
        let message = &bench.draft.message;
        format!("{} {}", message.key.as_deref().unwrap(), message.body.as_deref().unwrap())
    };
    link(&mut bench, producer("p"), queue("a")).unwrap();
    bench.draft.message.body = Some("mine".into());
    select(&mut bench, queue("a"));
    fill(&mut bench, "Name", "jobs").unwrap();
    assert_eq!(shown(&bench), "jobs mine");
    link(&mut bench, producer("p"), queue("b")).unwrap();
    assert_eq!(shown(&bench), "b mine");

    bench.draft.message.key = Some("typed".into());
    select(&mut bench, queue("b"));
    fill(&mut bench, "Name", "mail").unwrap();
    assert_eq!(shown(&bench), "typed mine");
}

#[test]
fn a_space_at_either_end_of_a_key_can_be_seen() {
    let mut bench = drawing("queue=[{name='q'}]");
    link(&mut bench, exchange("amq.direct"), queue("q")).unwrap();
    fill(&mut bench, "Binding key", "a b ").unwrap();
    let key = field(&bench, Form::Inspector, "Binding key");
    assert_eq!(key.control, Control::Text("a b ".into()));
    assert!(key.help.unwrap().starts_with("a b␣ begins or ends with a space"));
    assert_eq!(bench.editor().diagram().edges.values().next().unwrap().labels[0].text, "a b␣");
    assert_eq!(plain(&english().with("amount", [("amount", name("  é "))])), "␣␣é␣");
}

#[test]
fn a_history_is_resumed_only_by_the_drawing_that_it_ends_in() {
    let mut editor = Editor::new(examples::starter());
    let start = editor.scenario().clone();
    editor.add(NodeKind::Queue).unwrap();

    let mut other = Editor::new(examples::starter());
    other.resume(editor.undo_history());
    assert!(!other.can_undo());
    let mut reopened = Editor::new(scenario(&editor.scenario().to_toml()));
    reopened.resume(editor.undo_history());
    reopened.undo();
    assert_eq!((reopened.scenario(), reopened.can_redo()), (&start, true));
}
