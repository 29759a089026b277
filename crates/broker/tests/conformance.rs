//! Hopscope answers every recorded conversation as the real RabbitMQ of that version did.

use hopscope_broker::Version;
use hopscope_broker::amqp::{Table, Value};
use hopscope_broker::conformance::{Case, first_difference};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/conformance/cases");
const GENERATED: [&str; 2] = ["random", "flavours"];

fn cases(file: &str) -> Vec<Case> {
    let text = std::fs::read(format!("{FOLDER}/{file}.json")).unwrap();
    let cases: Vec<Case> = serde_json::from_slice(&text).unwrap();
    assert!(!cases.is_empty());
    cases
}

/// The written or the generated cases of the files in a folder.
fn cases_in(folder: &str, generated: bool) -> Vec<Case> {
    let entries = std::fs::read_dir(format!("{FOLDER}/{folder}")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    let files = names.iter().filter_map(|name| name.strip_suffix(".json"));
    let files = files.filter(|file| GENERATED.contains(file) == generated);
    files.flat_map(|file| cases(&format!("{folder}/{file}"))).collect()
}

fn check(cases: &[Case], version: Version) {
    let differences: Vec<_> =
        cases.iter().filter_map(|case| first_difference(case, version).unwrap()).collect();
    assert!(!cases.is_empty());
    assert!(
        differences.is_empty(),
        "{} of {} differ: {differences:#?}",
        differences.len(),
        cases.len()
    );
}

#[test]
fn written_cases_of_4_2() {
    check(&cases_in(".", false), Version::V4_2);
}

#[test]
fn generated_cases_of_4_2() {
    check(&cases_in(".", true), Version::V4_2);
}

#[test]
fn written_cases_of_4_3() {
    check(&cases_in("4.3", false), Version::V4_3);
}

#[test]
fn generated_cases_of_4_3() {
    check(&cases_in("4.3", true), Version::V4_3);
}

#[test]
fn a_written_case_of_4_2_holds_for_4_3_unless_one_of_that_name_replaces_it() {
    let (mut earlier, later) = (cases_in(".", false), cases_in("4.3", false));
    earlier.retain(|case| later.iter().all(|other| other.name != case.name));
    // Only Debian's 4.3 can be recorded here, and it words the refusal of a transient queue otherwise.
    let transient =
        ["a restart and temporary queues", "A queue that is not durable crashes on an old tag"];
    earlier.retain(|case| !transient.contains(&&*case.name));
    check(&earlier, Version::V4_3);
}

#[test]
fn every_written_step_has_an_order_unless_rabbitmq_has_no_one_order_for_it() {
    let mut without = Vec::new();
    for case in cases_in(".", false) {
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
