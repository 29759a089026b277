//! Topic permissions in a scenario, on import and in Compose.

use hopscope_formats::export::Format;
use serde_json::json;

use crate::exports::exported;
use crate::importing::import;
use crate::support::*;

#[test]
fn a_user_may_publish_only_the_keys_that_match() {
    let run = Run::of(scenario(
        "topic_permission = [{ user = 'ann', exchange = 'amq.topic', write = '^{username}[.]', read = '' }]
         permission = [{ user = 'ann', configure = '', write = '.*', read = '' }]
         queue = [{ name = 'q' }]
         binding = [{ source = 'amq.topic', queue = 'q', key = '#' }]
         [[producer]]
         name = 'p'
         user = 'ann'
         exchange = 'amq.topic'
         send = [{ key = 'ann.news' }, { key = 'bob.news', at = '1s' }]",
    ));
    assert_eq!(run.waiting("q"), [1]);
    let refusal = "write access to topic 'bob.news' in exchange 'amq.topic' in vhost '/'";
    assert_eq!(run.said(refusal), [time("1s")]);
}

#[test]
fn an_imported_topic_permission_goes_out_in_compose() {
    let permission = json!({"user": "app", "vhost": "/", "exchange": "amq.topic", "write": "^in", "read": "^out"});
    let opened = import(json!({"topic_permissions": [permission]}));
    assert_eq!(opened.notes, []);
    let (definitions, _) = crate::exports::inside_compose(&opened.scenario);
    assert_eq!(definitions["topic_permissions"], json!([permission]));
    assert!(!exported(&opened.scenario, Format::Definitions).notes.is_empty());
}
