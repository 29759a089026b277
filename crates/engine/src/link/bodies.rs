//! Leaves the bodies of external clients' messages out of a recording.

use std::rc::Rc;

use hopscope_broker::amqp::{Body, Method};

use super::Recording;
use crate::scenario::{Reply, Scenario, Work};
use crate::sim::ClientInput;
use crate::timeline::{Input, JournalEntry};

/// A longer body is not taken for a number or a time.
const LONGEST_NUMBER: usize = 32;

impl JournalEntry {
    /// The body that an external client publishes in this entry.
    pub fn external_body(&self) -> Option<&Body> {
        let Input::Client(_, ClientInput::Method(_, method)) = &self.input else { return None };
        let Method::Publish(publish) = &**method else { return None };
        Some(&publish.content.body)
    }

    fn set_external_body(&mut self, body: Body) {
        if let Input::Client(_, ClientInput::Method(_, method)) = &mut self.input
            && let Method::Publish(publish) = Rc::make_mut(method)
        {
            Rc::make_mut(&mut publish.content).body = body;
        }
    }
}

impl Recording {
    /// The same run without the bodies that external clients have published. Each keeps its length,
    /// for the limits of queues, and what the scenario's own clients and captions read in it.
    pub fn without_bodies(&self) -> Recording {
        let (mut recording, scenarios) = (self.clone(), self.scenarios());
        for entry in &mut recording.journal {
            if let Some(body) =
                entry.external_body().filter(|it| !it.is_empty() && !it.is_omitted())
            {
                let omitted = Body::omitted(body.len() as u32, &substitute(body, &scenarios));
                entry.set_external_body(omitted);
            }
        }
        recording
    }
}

/// A number that a consumer computes with, or else the texts that the scenarios search for and find.
fn substitute(body: &Body, scenarios: &[&Scenario]) -> String {
    let consumers = || scenarios.iter().flat_map(|it| &it.consumers);
    let number =
        body.as_text().filter(|it| it.len() <= LONGEST_NUMBER && !Work::of_body(it).is_zero());
    let computes =
        consumers().any(|it| it.work == Work::FromBody || it.reply == Some(Reply::Fibonacci));
    if let Some(number) = number.filter(|_| computes) {
        return number.into();
    }
    let of_rules = consumers().flat_map(|it| &it.rules).map(|rule| &rule.body);
    let cues = scenarios.iter().flat_map(|it| &it.captions).filter_map(|it| it.on.as_ref());
    let expectations = scenarios.iter().flat_map(|it| &it.expectations).chain(cues);
    let of_expectations = expectations.map(|it| &it.body);
    let mut found = String::new();
    for part in of_rules.chain(of_expectations).flatten() {
        if body.text().contains(&**part) && !found.contains(&**part) {
            // The mark keeps a part that is a number from being read as one.
            found.extend([part, "…"]);
        }
    }
    found
}
