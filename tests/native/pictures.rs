//! The diagram and its runs as SVG.

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_studio::project::Project;
use hopscope_view::picture::animated;
use roxmltree::{Document, Node};

use crate::cli::hopscope;
use crate::support::{scenario, time};
use hopscope_studio::english;

const PIPELINE: &str = r#"
queue = [{ name = "jobs" }]
producer = [{ name = "api", send = [{ key = "jobs", count = 3 }] }]
consumer = [{ name = "worker", queue = "jobs", prefetch = 1, work = "2s" }]
"#;

fn animation(text: &str) -> String {
    animated(&scenario(text), &english()).unwrap().svg
}

fn seconds(svg: &Document) -> f64 {
    let duration = svg.descendants().find_map(|node| node.attribute("dur")).unwrap();
    duration.trim_end_matches('s').parse().unwrap()
}

fn key_times(animation: Node) -> Vec<f64> {
    animation.attribute("keyTimes").unwrap().split(';').map(|it| it.parse().unwrap()).collect()
}

/// The texts that are visible at this fraction of the animation.
fn texts(svg: &Document, share: f64) -> Vec<String> {
    let is_shown = |node: Node| {
        let display = node.children().find(|it| it.attribute("attributeName") == Some("display"));
        display.is_none_or(|animation| {
            let key = key_times(animation).iter().rposition(|&at| at <= share).unwrap();
            animation.attribute("values").unwrap().split(';').nth(key) == Some("inline")
        })
    };
    let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
    texts
        .filter(|text| text.ancestors().all(is_shown))
        .map(|it| it.text().unwrap().into())
        .collect()
}

#[test]
fn a_still_shows_the_state_at_its_moment() {
    let (code, svg, _) = hopscope(&["render", "-", "--at", "2s"], PIPELINE);
    assert_eq!(code, 0);
    let texts = texts(&Document::parse(&svg).unwrap(), 0.0);
    for expected in ["api", "3 sent", "jobs", "1 ready · 1 unacked", "2", "3"] {
        assert!(texts.iter().any(|text| text == expected), "{expected} is not in {texts:?}");
    }
    assert!(!texts.contains(&"1".into()), "the first message is done");
}

#[test]
fn each_frame_of_an_animation_shows_the_same_as_a_still_of_that_moment() {
    let (words, animation) = (english(), animation(PIPELINE));
    let (animation, mut project) =
        (Document::parse(&animation).unwrap(), Project::new(scenario(PIPELINE)));
    let mut frame = 0.0;
    while project.is_moving() {
        let mut shown = texts(&animation, (frame + 0.5) / 20.0 / seconds(&animation));
        shown.retain(|text| !text.ends_with('.'));
        let mut expected = texts(&Document::parse(&project.still(&words)).unwrap(), 0.0);
        shown.sort();
        expected.sort();
        assert_eq!(shown, expected, "in frame {frame}");
        project.advance(0.05);
        frame += 1.0;
    }
    assert!(frame > 200.0);
}

#[test]
fn every_example_makes_a_self_contained_animation() {
    for example in EXAMPLES {
        let text = animated(&example.scenario(), &english()).unwrap().svg;
        assert!(text.len() < 1_000_000, "{} takes {} bytes", example.id, text.len());
        for outside in ["<script", "href", "url(", "var(", "light-dark("] {
            assert!(!text.contains(outside), "{} has {outside}", example.id);
        }
        let svg = Document::parse(&text).unwrap();
        assert!(svg.root_element().has_attribute("width") && seconds(&svg) <= 60.0);
        // A browser drops an animation that breaks one of these rules.
        for animation in svg.descendants().filter(|node| node.has_attribute("keyTimes")) {
            let times = key_times(animation);
            assert_eq!(times.len(), animation.attribute("values").unwrap().split(';').count());
            assert!(times[0] == 0.0 && times.is_sorted());
            assert!(animation.has_attribute("calcMode") || times.last() == Some(&1.0));
        }
    }
}

#[test]
fn a_busy_run_gets_a_shorter_animation() {
    let flood = format!("pace = 'flow'{}", PIPELINE.replace("count = 3", "every = '0.37ms'"));
    let text = animation(&flood);
    assert!(text.len() < 1_500_000 && seconds(&Document::parse(&text).unwrap()) < 30.0);
}

#[test]
fn names_stay_text() {
    let name = r#"</text><script>&\"\u0001"#;
    let text = format!("title = \"{name}\"{}", PIPELINE.replace("jobs", name));
    for svg in [animation(&text), hopscope(&["render", "-"], &text).1] {
        let svg = Document::parse(&svg).unwrap();
        assert!(!svg.descendants().any(|node| node.has_tag_name("script")));
        assert!(texts(&svg, 0.0).contains(&"</text><script>&\"\u{fffd}".into()));
    }
}

#[test]
fn a_caption_is_written_out_and_its_nodes_stand_out() {
    let caption = "text = 'The worker is busy, so the others wait.', highlight = ['worker']";
    let story = |wait| format!("{PIPELINE}caption = [{{ {caption}, at = '1s', wait = {wait} }}]");
    let mut project = Project::new(scenario(&story(false)));
    assert!(!project.still(&english()).contains("node consumer highlighted"));
    project.seek(time("1s"));
    let svg = project.still(&english());
    assert!(svg.contains("node consumer highlighted") && svg.contains("so the others wait."));
    let length = |wait| seconds(&Document::parse(&animation(&story(wait))).unwrap());
    assert!((2.0..3.0).contains(&(length(true) - length(false))));
}

#[test]
fn the_readme_shows_what_hopscope_draws_today() {
    let drawn = animated(&examples::starter(), &english()).unwrap().svg;
    assert!(
        drawn == include_str!("../../docs/run.svg"),
        "run: cargo run -- render content/starter.toml --animated >docs/run.svg"
    );
}
