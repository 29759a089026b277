//! A link to a moment opens with the picture and the counts that its maker saw.

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::link::{Hops, LaneProgress, Link, Recording};
use hopscope_engine::scenario::Pace;
use hopscope_studio::project::Project;
use hopscope_view::explain::Words;

use crate::links::finish_seeking;
use crate::random_scenario::random_scenario;
use crate::support::time;
use crate::time_travel::act_as_user;
use hopscope_studio::english;

fn opened(recording: Recording) -> Project {
    let link = recording.fragment().unwrap();
    let Ok(Link::Run(recording)) = Link::read(&link) else { panic!("{link}") };
    let mut project = Project::replay(*recording);
    finish_seeking(&mut project);
    project
}

fn assert_opens_the_same(project: &Project, words: &Words, what: &str) -> Project {
    let other = opened(project.recording());
    let [ours, theirs] = [project, &other].map(|it| {
        let player = it.player();
        (player.now(), player.shown(), player.ledger(), player.sim().totals())
    });
    assert_eq!(ours, theirs, "{what}");
    let [ours, theirs] = [project, &other].map(|it| it.still(words).replace("><", ">\n<"));
    assert_eq!(ours.lines().zip(theirs.lines()).find(|(a, b)| a != b), None, "{what}");
    other
}

#[test]
fn a_link_to_any_frame_of_an_example_opens_the_same_at_either_pace() {
    let words = english();
    for (example, pace) in EXAMPLES.iter().flat_map(|it| [(it, Pace::Teaching), (it, Pace::Flow)]) {
        let mut project = Project::new(example.scenario());
        project.playback.set_pace(pace);
        for moment in 0..30 {
            for _ in 0..=moment {
                project.play();
                project.advance(0.053);
            }
            if project.playback.can_go_back() {
                assert_opens_the_same(
                    &project,
                    &words,
                    &format!("{} {pace:?} {moment}", example.id),
                );
            }
        }
    }
}

#[test]
fn a_link_with_sends_faults_and_edits_in_mid_hop_opens_and_continues_the_same() {
    let words = english();
    for seed in 0..60 {
        let mut project = Project::new(random_scenario(seed));
        project.play();
        project.playback.set_pace([Pace::Teaching, Pace::Flow][seed as usize % 2]);
        for turn in 0..12 {
            act_as_user(&mut project, ((seed + turn * 5) % 9) as u8);
            (0..4).for_each(|_| project.advance(0.11));
            if project.playback.can_go_back() {
                assert_opens_the_same(&project, &words, &format!("seed {seed}, turn {turn}"));
            }
        }
        let mut other = assert_opens_the_same(&project, &words, &format!("seed {seed}"));
        [&mut project, &mut other].into_iter().for_each(|it| it.seek(time("40s")));
        assert_eq!(other.player().ledger(), project.player().ledger(), "seed {seed}");
    }
}

fn retry_in_mid_hop() -> Project {
    let mut project = Project::new(examples::find("retry").unwrap().scenario());
    project.advance(1.0);
    assert!(project.player().movements().next().is_some());
    project
}

#[test]
fn a_link_without_hops_opens_with_its_tick_landed() {
    let mut project = retry_in_mid_hop();
    let other = opened(Recording { hops: None, ..project.recording() });
    project.step();
    project.advance(60.0);
    assert!(other.player().movements().next().is_none());
    assert_eq!(other.player().ledger(), project.player().ledger());
}

#[test]
fn a_link_with_impossible_hops_still_opens_and_plays() {
    let recording = retry_in_mid_hop().recording();
    for (events, behind, elapsed) in [(u64::MAX, 1, 0.5), (3, u64::MAX, -1e300), (0, 0, 1e300)] {
        let lane = LaneProgress { behind, elapsed: Some(elapsed) };
        for main in [None, Some(lane)] {
            let hops =
                Hops { events, actions: usize::MAX, main, flowing: vec![lane], ..Hops::default() };
            let mut project = opened(Recording { hops: Some(hops), ..recording.clone() });
            project.play();
            project.advance(1.0);
            project.seek(time("1m"));
            assert_eq!(project.playback.shortfall(time("1m")), None);
        }
    }
}
