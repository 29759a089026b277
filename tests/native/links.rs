//! Links hold a whole run, and say what is wrong with them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::link::{Link, LinkError, MOST_BYTES, Moment, Recording};
use hopscope_engine::scenario::Scenario;
use hopscope_formats::snippets;
use hopscope_studio::project::Project;
use proptest::prelude::*;

use crate::playback::{paused, step};
use crate::random_scenario::random_scenario;
use crate::support::in_english;
use crate::support::{scenario, seeded, time};
use crate::time_travel::{act_as_user, state};
use hopscope_view::PlayState;

pub(crate) fn opened(fragment: &str) -> Project {
    let Link::Run(recording) = Link::read(fragment).unwrap() else { panic!("a lesson") };
    let mut project = Project::replay(*recording);
    finish_seeking(&mut project);
    project
}

pub fn finish_seeking(project: &mut Project) {
    while matches!(project.play_state(), PlayState::Seeking(_)) {
        project.advance(0.016);
    }
}

fn packed(bytes: &[u8]) -> String {
    format!(
        "#/link/1/{}/end",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1))
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_link_opens_at_the_same_moment_and_goes_on_the_same(seed: u32, inputs in prop::collection::vec(0..12u8, 1..40), backs in 0..4usize) {
        let mut project = paused(random_scenario(seed));
        for input in inputs {
            if !project.playback.has_hops_to_show() {
                act_as_user(&mut project, input);
            }
            step(&mut project, 1);
        }
        for _ in 0..backs {
            project.back();
            project.advance(60.0);
        }
        let mut other = opened(&project.link().unwrap());
        prop_assert_eq!(other.editor().scenario(), project.editor().scenario());
        prop_assert_eq!(other.playback.now(), project.playback.now());
        prop_assert_eq!(other.player().ledger(), project.player().ledger());
        [&mut project, &mut other].into_iter().for_each(|it| it.seek(time("40s")));
        prop_assert_eq!(state(&other), state(&project));
        prop_assert_eq!(other.is_before_edit(), project.is_before_edit());
    }
}

#[test]
fn a_link_without_a_moment_plays_from_the_start() {
    for example in EXAMPLES {
        let project = opened(&paused(example.scenario()).link().unwrap());
        assert_eq!(
            (project.play_state(), &project.editor().scenario().producers),
            (PlayState::Playing, &example.scenario().producers)
        );
    }
}

#[test]
fn a_distant_moment_is_reached_in_slices_and_can_be_given_up() {
    let drawing = scenario("producer = [{ name = 'p', send = [{ every = '1ms' }] }]").into();
    let moment =
        Some(Moment { time: "20s".parse().unwrap(), events: u64::MAX, ..Moment::default() });
    let recording = Recording { moment, ..Recording::of(drawing) };
    let [mut patient, mut hasty] = [recording.clone(), recording].map(Project::replay);
    assert!(hasty.playback.now() < time("5s") && hasty.seeking_time() == Some(time("20s")));
    hasty.pause();
    assert!(!hasty.is_moving());
    finish_seeking(&mut patient);
    assert_eq!((patient.playback.now(), patient.player().ledger().lost), (time("20s"), 20_001));
}

#[test]
fn a_link_of_format_1_opens() {
    let mut project = opened(include_str!("../fixtures/link-1.txt").trim());
    assert_eq!((project.playback.now(), project.play_state()), (time("3s"), PlayState::Paused));
    project.seek(time("1m"));
    let totals = project.player().sim().totals();
    assert_eq!((totals.producers["sender"].sent, totals.consumers["receiver"].done), (4, 4));
    assert_eq!(project.editor().scenario().consumers[0].prefetch, 2);
}

#[test]
fn a_link_that_was_cut_anywhere_says_so() {
    let link = Recording::of(examples::starter().into()).fragment().unwrap();
    for end in "#/link".len()..link.len() - "/end".len() {
        assert_eq!(Link::read(&link[..end]), Err(LinkError::CutShort), "{end}");
    }
    let middle = link.len() / 2;
    assert_eq!(
        Link::read(&format!("{}{}", &link[..middle], &link[middle + 8..])),
        Err(LinkError::Damaged)
    );
    assert_eq!(Link::read("#/link/2/anything"), Err(LinkError::Newer { format: 2 }));
}

#[test]
fn a_link_that_inflates_past_the_limit_or_cannot_run_is_refused() {
    assert_eq!(Link::read(&packed(&vec![b' '; MOST_BYTES + 1])), Err(LinkError::TOO_LARGE));
    let faulty = Link::read(&packed(
        br#"{"run": {"drawing": {"consumer": [{"name": "c", "queue": "missing"}]}}}"#,
    ));
    assert!(
        matches!(&faulty, Err(LinkError::Faulty { cause }) if in_english(&**cause).contains("no queue 'missing'")),
        "{faulty:?}"
    );
}

#[test]
fn a_snippet_keeps_a_scenarios_text_inside_its_script() {
    let awkward = scenario("title = '</script><!-- \"x\"'\n[[queue]]\nname = '</ScRiPt >'");
    for scenario in [awkward, examples::starter()] {
        let snippet = snippets::element("hopscope.js", &scenario);
        let inline = snippet
            .split_once("toml\">")
            .unwrap()
            .1
            .strip_suffix("</script>\n</hopscope-sim>")
            .unwrap();
        assert!(!inline.contains('<'));
        assert_eq!(Scenario::read(inline).unwrap(), scenario);
    }
    assert!(!snippets::iframe("embed.html", "\"><b>", false).contains("<b>"));
}
