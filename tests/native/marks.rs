//! What the diagram says: on its edges and chips, about connections, in its legend and in tooltips.

use hopscope_engine::examples::EXAMPLES;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_studio::english;
use hopscope_studio::project::Project;
use hopscope_view::explain::plain;
use hopscope_view::picture::{Highlights, Picture};
use hopscope_view::scene::geometry::{Point, point};
use roxmltree::Document;

use crate::cli::hopscope;
use crate::support::{consumer, exchange, queue, scenario, time};

fn example(id: &str) -> Scenario {
    EXAMPLES.iter().find(|it| it.id == id).unwrap().scenario()
}

fn at(scenario: Scenario, moment: &str) -> Project {
    let mut project = Project::new(scenario);
    project.seek(time(moment));
    project
}

/// The texts within the elements that have this class.
fn texts_in(svg: &str, class: &str) -> Vec<String> {
    let has_class = |node: roxmltree::Node| {
        node.attribute("class").is_some_and(|all| all.split(' ').any(|it| it == class))
    };
    let svg = Document::parse(svg).unwrap();
    let texts =
        svg.descendants().filter(|it| it.has_tag_name("text") && it.ancestors().any(has_class));
    texts.map(|it| it.text().unwrap_or_default().into()).collect()
}

fn shown(project: &Project, class: &str) -> Vec<String> {
    texts_in(&project.still(&english()), class)
}

fn dead_letter_labels(arguments: &str, rest: &str) -> Vec<String> {
    let text = format!(
        "queue = [{{ name = 'jobs', arguments = {{ x-dead-letter-exchange = 'amq.fanout'{arguments} }} }}]\n{rest}"
    );
    shown(&Project::new(scenario(&text)), "dead-letter")
}

#[test]
fn a_dead_letter_edge_names_its_only_cause_and_its_new_key() {
    let worker = |how| format!("consumer = [{{ name = 'worker', queue = 'jobs', {how} }}]");
    let rejects = worker("rules = [{ nth = 2, outcome = 'reject' }]");
    assert_eq!(dead_letter_labels("", &rejects), ["rejected"]);
    assert_eq!(dead_letter_labels(", x-max-length = 2", ""), ["when full"]);
    let delayed = ", x-message-ttl = 5000, x-dead-letter-routing-key = 'again'";
    assert_eq!(dead_letter_labels(delayed, ""), ["after 5 s", "key: again"]);
    let limited = ", x-queue-type = 'quorum', x-delivery-limit = 2";
    assert_eq!(dead_letter_labels(limited, &worker("outcome = 'requeue'")), ["failed 3×"]);
    assert_eq!(shown(&Project::new(example("ttl")), "dead-letter"), ["expired"]);

    for (arguments, rest) in [
        (", x-message-ttl = 5000", rejects),
        (", x-max-length = 2, x-overflow = 'reject-publish'", String::new()),
        ("", worker("outcome = 'reject', auto_ack = true")),
    ] {
        assert_eq!(dead_letter_labels(arguments, &rest), ["dead letter"], "{arguments} {rest}");
    }
}

#[test]
fn an_onward_publish_is_labelled_with_its_key() {
    let text = "queue = [{ name = 'jobs' }]
        producer = [{ name = 'api', send = [{ key = 'jobs' }] }]
        consumer = [{ name = 'worker', queue = 'jobs', publish = [{ exchange = 'amq.topic', key = 'job.done' }] }]";
    assert_eq!(shown(&Project::new(scenario(text)), "publish"), ["publishes", "key: job.done"]);
}

#[test]
fn chips_show_the_headers_that_bindings_test() {
    let project = at(example("headers"), "10s");
    assert_eq!(shown(&project, "sprites"), ["1", "ops✓", "2", "ops✕", "3", "sal✓", "1", "ops✓"]);
    let inbox = &project.player().display().queues[&queue("inbox")];
    let colours = inbox.ready.values().map(|(copy, _)| project.player().colour(&copy.message));
    assert_eq!(Vec::from_iter(colours), [0, 1, 2]);
}

#[test]
fn chips_show_a_part_of_their_key_that_tells_them_apart() {
    let chips = |keys: [&str; 2]| {
        let [first, second] = keys;
        let text = format!(
            "queue = [{{ name = 'all' }}]
            binding = [{{ source = 'amq.fanout', queue = 'all' }}]
            producer = [{{ name = 'api', exchange = 'amq.fanout', send = [{{ key = '{first}' }}, {{ key = '{second}' }}] }}]"
        );
        shown(&at(scenario(&text), "1s"), "sprites")
    };
    assert_eq!(chips(["order.placed", "order.paid"]), ["1", "plac", "2", "paid"]);
    assert_eq!(chips(["eu.order", "us.order"]), ["1", "eu", "2", "us"]);
    assert_eq!(chips(["worker1", "worker2"]), ["1", "wor1", "2", "wor2"]);
    assert_eq!(chips(["same", "same"]), ["1", "2"]);
}

#[test]
fn a_long_number_on_a_chip_is_condensed_and_keeps_its_height() {
    let text = "queue = [{ name = 'last', arguments = { x-max-length = 1 } }]
        producer = [{ name = 'api', send = [{ key = 'last', count = 1234 }] }]";
    let svg = at(scenario(text), "1h").still(&english());
    let svg = Document::parse(&svg).unwrap();
    let number = svg.descendants().find(|it| it.is_element() && it.text() == Some("1234")).unwrap();
    assert_eq!(
        ["font-size", "textLength"].map(|it| number.attribute(it)),
        [Some("14"), Some("27")]
    );
}

#[test]
fn a_picture_spells_out_the_tags_that_are_shortened() {
    let spelled_out = |id| shown(&Project::new(example(id)), "narration").join("\n");
    assert!(spelled_out("headers").contains("sal✕: team=sales, urgent=false"));
    for tag in ["info: log.info", "db: log.db.error", "error: log.error", "cpu: metric.cpu"] {
        assert!(spelled_out("topic").contains(tag), "{tag}");
    }
    assert_eq!(spelled_out("fair-dispatch"), "");
    assert_eq!(shown(&at(example("fair-dispatch"), "500ms"), "sprites"), ["1", "6s"]);
}

#[test]
fn a_chip_shows_its_attempt_after_a_requeue_or_a_rejection() {
    let has =
        |id, moment, tag: &str| shown(&at(example(id), moment), "sprites").contains(&tag.into());
    assert!(has("poison-message", "500ms", "pois") && has("poison-message", "500ms", "good"));
    assert!(has("poison-message", "1500ms", "×2") && has("poison-message", "2500ms", "×3"));
    assert!(has("poison-message", "10s", "pois"), "in another queue it has had no attempt");
    assert!(!has("retry", "61s", "×2") && has("retry", "28863s", "×2"));
}

#[test]
fn clients_that_share_a_connection_are_drawn_with_their_channels() {
    let start = at(example("channels"), "500ms");
    let sorted = |mut texts: Vec<String>| {
        texts.sort();
        texts
    };
    assert_eq!(sorted(shown(&start, "shared-connection")), ["1", "2", "3", "connection app"]);
    assert!(shown(&start, "consumer").contains(&"app · channel 3".into()));
    assert_eq!(sorted(shown(&at(example("channels"), "1500ms"), "channel")), ["1", "3", "✕"]);

    let mut apart = example("channels");
    apart.producers[0].connection = None;
    apart.producers[1].connection = Some("other".into());
    assert!(shown(&Project::new(apart), "shared-connection").is_empty());
}

#[test]
fn the_topology_alone_has_settings_and_no_counts() {
    let text = "queue = [{ name = 'jobs', arguments = { x-max-length = 9, x-message-ttl = 5000 } }]
        producer = [{ name = 'api', send = [{ key = 'jobs', count = 3 }] }]
        consumer = [{ name = 'worker', queue = 'jobs', prefetch = 2 }]
        caption = [{ text = 'Once upon a time' }]";
    let (code, svg, _) = hopscope(&["render", "-", "--topology"], text);
    assert_eq!(code, 0);
    assert_eq!(texts_in(&svg, "producer"), ["api"]);
    assert_eq!(texts_in(&svg, "consumer"), ["worker", "prefetch 2"]);
    let queue = texts_in(&svg, "queue").join("\n");
    assert!(queue.contains("max length 9") && queue.contains("TTL 5s") && !queue.contains("ready"));
    assert!(!svg.contains("Once upon"));
    assert_ne!(hopscope(&["render", "-", "--topology", "--at", "1s"], text).0, 0);
}

fn tooltip(project: &Project, at: Point) -> String {
    plain(&Picture::new(project, 0, Highlights::default(), &english()).tooltip(at).join("\n"))
}

fn centre(project: &Project, node: &NodeId) -> Point {
    project.diagram(0).nodes[node].centre
}

#[test]
fn a_tooltip_names_the_topmost_mark() {
    let project = at(example("poison-message"), "1500ms");
    let (worker, diagram) = (centre(&project, &consumer("worker")), project.diagram(0));
    assert_eq!(
        tooltip(&project, worker),
        "Message 1\nRouting key jobs\nBody poison\nAttempt 2\nRedelivered"
    );
    assert_eq!(tooltip(&project, worker + point(0.0, 28.0)), "The work done on the message");
    assert!(tooltip(&project, centre(&project, &exchange("dead"))).starts_with("Fanout exchange"));
    let badges = tooltip(&project, diagram.nodes[&queue("jobs")].caption_bounds().centre());
    assert!(badges.contains("delivery limit 2 – how often a message may return"), "{badges}");
    let label = diagram.edges.values().find_map(|edge| edge.labels.first()).unwrap();
    assert!(tooltip(&project, label.bounds.centre()).starts_with("Dead letters"));
    assert_eq!(tooltip(&project, point(-900.0, -900.0)), "");
}

#[test]
fn the_legend_of_every_example_explains_its_nodes_and_badges() {
    let words = english();
    for example in EXAMPLES {
        let project = Project::new(example.scenario());
        let picture = Picture::new(&project, 0, Highlights::default(), &words).without_run();
        let legend: Vec<_> = picture.legend().into_iter().map(|entry| entry.text).collect();
        for node in picture.diagram.nodes.values() {
            assert!(legend.contains(&picture.tooltip(node.centre)[0]), "{:?}", node.id);
            for badge in &node.look.badges {
                assert!(words.help(&format!("badge-{}", badge.0)).is_some(), "{badge:?}");
            }
        }
    }
}

#[test]
fn notes_without_a_position_cover_nothing_and_their_text_stays_text() {
    let mut drawing = example("retry");
    drawing.notes =
        scenario(&"[[note]]\ntext = '<script>&</script> is only a word here'\n".repeat(7)).notes;
    let project = Project::new(drawing);
    let diagram = project.diagram(0);
    let mut taken: Vec<_> = diagram.nodes.values().map(|node| node.footprint()).collect();
    for note in &diagram.notes {
        assert!(!taken.iter().any(|other| other.overlaps(note.bounds)));
        taken.push(note.bounds);
    }
    let lines = shown(&project, "text-note");
    assert_eq!(lines.join(" "), ["<script>&</script> is only a word here"; 7].join(" "));
}

#[test]
fn a_picture_hides_a_password_in_a_note() {
    let project = Project::new(scenario("note = [{ text = 'amqp://a:hunter2@mq' }]"));
    assert_eq!(shown(&project, "text-note"), ["amqp://a:stand-in-1@mq"]);
}
