//! Long work comes in slices, and says how far it is.

use std::pin::pin;

use hopscope_engine::examples::starter;
use hopscope_engine::link::{Link, Recording};
use hopscope_engine::slices::{Meter, do_slice};
use hopscope_formats as formats;
use hopscope_formats::export::{Format, exporting};
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::course::COURSE;
use hopscope_studio::project::Project;
use hopscope_view::picture;

use crate::support::scenario;
use hopscope_studio::english;

/// Checks that the progress only rises.
fn count_slices<T>(work: impl AsyncFnOnce(&Meter) -> T) -> usize {
    let (meter, mut shares) = (Meter::default(), vec![0.0]);
    let mut work = pin!(work(&meter));
    while do_slice(work.as_mut()).is_pending() {
        shares.push(meter.share());
    }
    assert!(shares.is_sorted() && meter.share() <= 1.0, "{shares:?}");
    shares.len()
}

#[test]
fn a_part_measures_within_its_whole() {
    let whole = Meter::default();
    let part = whole.part(0.5, 1.0).nth(1, 2);
    assert!(do_slice(pin!(part.reach(0.5))).is_pending());
    assert_eq!(whole.share(), 0.875);
}

#[test]
fn progress_never_goes_back() {
    let (drawing, words) = (starter(), english());
    let (text, link) = (drawing.to_toml(), Recording::of(drawing.clone().into()));
    let definitions = include_str!("../fixtures/definitions.json");
    let say = |id: &str, args| words.with(id, args);
    let counts = [
        count_slices(async |meter| formats::opening(&text, meter).await.unwrap()),
        count_slices(async |meter| formats::opening(definitions, meter).await.unwrap()),
        count_slices(async |meter| Lesson::reading(COURSE[0].text, meter).await.unwrap()),
        count_slices(async |meter| link.packing(meter).await.unwrap()),
        count_slices(async |meter| Link::reading(&link.fragment().unwrap(), meter).await.unwrap()),
        count_slices(async |meter| {
            Project::opening(drawing.clone(), meter).await.with_findings(meter).await
        }),
        count_slices(async |meter| exporting(&drawing, Format::Java, &say, meter).await),
        count_slices(async |meter| exporting(&drawing, Format::Mermaid, &say, meter).await),
        count_slices(async |meter| picture::animating(&drawing, &words, meter).await.unwrap()),
    ];
    assert!(counts.iter().all(|&count| count > 1), "{counts:?}");
}

#[test]
fn each_group_of_nodes_is_laid_out_in_a_slice_of_its_own() {
    let slices_for = |groups| {
        let group =
            |n| format!("[[queue]]\nname='q{n}'\n[[consumer]]\nname='c{n}'\nqueue='q{n}'\n");
        let drawing = scenario(&(0..groups).map(group).collect::<String>());
        count_slices(async |meter| Project::opening(drawing, meter).await)
    };
    assert_eq!(slices_for(30) - slices_for(10), 20);
}
