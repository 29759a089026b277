//! Hopscope answers every recorded conversation as RabbitMQ 4.2.5 did.

use hopscope_broker::Version;
use hopscope_broker::amqp::{Table, Value};
use hopscope_broker::conformance::{Case, first_difference};

fn cases(file: &str) -> Vec<Case> {
    let path = format!("{}/../../tests/conformance/cases/{file}.json", env!("CARGO_MANIFEST_DIR"));
    let cases: Vec<Case> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    cases
}

fn check(file: &str) {
    let cases = cases(file);
    let differences: Vec<_> =
        cases.iter().filter_map(|case| first_difference(case, Version::V4_2).unwrap()).collect();
    assert!(
        differences.is_empty(),
        "{} of {} differ: {differences:#?}",
        differences.len(),
        cases.len()
    );
}

macro_rules! case_files {
    ($($test:ident),*) => {$(
        #[test]
        fn $test() {
            check(&stringify!($test).replace('_', "-"));
        }
    )*};
}

case_files!(
    routing,
    consuming,
    lifecycle,
    dead_lettering,
    administration,
    quorum,
    corners,
    frames,
    types,
    flavours,
    random
);

const WRITTEN: [&str; 9] = [
    "routing",
    "consuming",
    "lifecycle",
    "dead-lettering",
    "administration",
    "quorum",
    "corners",
    "frames",
    "types",
];

#[test]
fn every_written_step_has_an_order_unless_rabbitmq_has_no_one_order_for_it() {
    let mut without = Vec::new();
    for case in WRITTEN.into_iter().flat_map(cases) {
        let steps = case.steps.iter().filter(|step| !step.contains_key("order"));
        without.extend(steps.map(|_| case.name.clone()));
    }
    let races = [
        "a confirm and a delivery on one channel of a classic queue",
        "commit-ok and a delivery on one channel of a classic queue",
    ];
    assert_eq!(without, races);
}

/// Changes the frames of each channel in each step's `order`, one at a time. Every change must be
/// found at its own step. `change` returns false for frames that it cannot change.
fn assert_each_change_is_found(file: &str, change: fn(&mut Vec<Value>) -> bool) {
    let mut changes = 0;
    for case in cases(file) {
        for (index, step) in case.steps.iter().enumerate() {
            let Some(Value::Table(order)) = step.get("order") else { continue };
            for channel in order.keys() {
                let (mut wrong, mut order) = (case.clone(), order.clone());
                let Value::List(frames) = &mut order[channel] else { panic!("{order:?}") };
                if change(frames) {
                    wrong.steps[index].insert("order".into(), Value::Table(order));
                    let found = first_difference(&wrong, Version::V4_2)
                        .unwrap()
                        .map(|it| (it.step, it.field));
                    assert_eq!(found, Some((index + 1, "order")), "{}", case.name);
                    changes += 1;
                }
            }
        }
    }
    assert!(changes > 0);
}

#[test]
fn two_frames_in_the_wrong_order_are_a_difference() {
    assert_each_change_is_found("frames", |frames| {
        let can_swap = frames.len() > 1;
        frames.rotate_left(1);
        can_swap
    });
}

#[test]
fn a_missing_frame_is_a_difference() {
    assert_each_change_is_found("frames", |frames| frames.pop().is_some());
}

fn headers_of(frames: &mut [Value]) -> Option<&mut Table> {
    let Value::Table(frame) = frames.last_mut()? else { return None };
    let Value::Table(properties) = frame.get_mut("properties")? else { return None };
    let Value::Table(headers) = properties.get_mut("headers")? else { return None };
    Some(headers)
}

#[test]
fn headers_in_another_order_are_a_difference() {
    assert_each_change_is_found("types", |frames| {
        headers_of(frames).filter(|headers| headers.len() > 1).map(Table::reverse).is_some()
    });
}

#[test]
fn a_number_of_another_width_is_a_difference() {
    assert_each_change_is_found("types", |frames| {
        let mut values = headers_of(frames).into_iter().flat_map(Table::values_mut);
        let Some(number) = values.find(|it| matches!(it, Value::Int(0..100))) else { return false };
        *number = Value::Table(Table::from([("$u8".into(), number.clone())]));
        true
    });
}
