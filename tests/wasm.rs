//! The engine compiled to wasm, in a real browser. Run with `./dev test wasm`.

#[path = "support/digests.rs"]
mod digests;
#[path = "support/random_scenario.rs"]
mod random_scenario;

use std::ops::ControlFlow;

use hopscope_broker::Version;
use hopscope_broker::conformance::{Case, first_difference};
use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::sim::{Ending, Sim};
use hopscope_studio::project::Project;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_seed_gives_the_same_events_as_it_does_natively() {
    assert_eq!(Some(digests::digests().as_str()), option_env!("NATIVE_DIGESTS"));
}

#[wasm_bindgen_test]
fn the_broker_answers_as_recorded() {
    for file in [
        include_str!("conformance/cases/routing.json"),
        include_str!("conformance/cases/consuming.json"),
    ] {
        for case in serde_json::from_str::<Vec<Case>>(file).unwrap() {
            assert_eq!(first_difference(&case, Version::V4_2), Ok(None));
        }
    }
}

#[wasm_bindgen_test]
fn every_example_is_laid_out_and_ends() {
    for example in EXAMPLES {
        let project = Project::new(example.scenario());
        assert!(project.editor().diagram().nodes.len() > 2, "{}", example.id);
        assert_eq!(
            Sim::new(example.scenario().into()).run(None, |_| ControlFlow::Continue(())),
            Ending::Quiet
        );
    }
}

#[wasm_bindgen_test]
async fn the_sandbox_starts_with_the_starter_on_screen() {
    let document = web_sys::window().unwrap().document().unwrap();
    let root = document.create_element("div").unwrap();
    document.body().unwrap().append_child(&root).unwrap();
    // The test runner keeps settings of its own in the fragment.
    web_sys::window().unwrap().location().set_hash("/sandbox").unwrap();
    hopscope::web::mount(
        root.clone(),
        Vec::new(),
        wasm_bindgen::JsCast::unchecked_into(js_sys::Object::new()),
    );
    while root.query_selector(".intro h1").unwrap().is_none() {
        yew::platform::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    let heading = root.query_selector(".intro h1").unwrap().unwrap();
    assert_eq!(heading.text_content().unwrap(), *examples::starter().title);
    assert!(root.query_selector(".topology .node.queue").unwrap().is_some());
}
