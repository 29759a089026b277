//! Advice: what a broker accepts, but an operator would not want. Each family of findings has a file.
//!
//! A finding must be almost certain. Nothing is reported that depends on traffic which the scenario
//! lacks, as a definitions file does.

mod alternates;
mod arguments;
mod behaviour;
mod bindings;
mod conditions;
mod consumers;
mod context;
mod dead_letter_cycles;
mod dead_letters;
mod delays;
mod exchanges;
mod messages;
mod policies;
mod queues;
mod refusals;
mod requeues;
mod retries;
mod routes;
mod rules;
mod run;
mod sightings;
mod traffic;
mod upgrade;
mod versions;

use std::rc::Rc;

pub(crate) use behaviour::Behaviour;
pub use rules::{RULES, RUN_RULES, grouped};
pub(crate) use run::RunAdvice;

use context::LintContext;
use hopscope_broker::amqp::Name;
use hopscope_broker::queue::Queue;
use hopscope_broker::{Address, Version};
use hopscope_engine::scenario::{NodeId, Scenario, Segment, Setup};
use hopscope_view::explain::{Words, name, plain};

/// These rules say nothing of an exchange that a program names, as it may bind queues to it.
const ABOUT_MISSING_BINDINGS: [&str; 2] = ["nothing-matches", "unbound-exchange"];

/// One piece of advice, with a fix if there is an obvious one.
#[derive(Clone)]
pub struct Finding {
    /// One of [`RULES`] or [`RUN_RULES`].
    pub rule: &'static str,
    /// `None` for a finding about a policy, a permission or the whole scenario.
    pub node: Option<NodeId>,
    /// The path of the value in the file.
    pub path: Vec<Segment>,
    details: Vec<(&'static str, Name)>,
    pub fix: Option<Fix>,
    /// True if the version before this one accepts it, or does it differently. Such a finding
    /// always says how to fix it, even where there is no [`Finding::fix`] to apply.
    pub is_about_upgrade: bool,
    /// True if the fix is a change to an external client's program, which can only be told.
    is_for_program: bool,
    /// Its messages in `advice.ftl` are `advice-REASON_NAME` and `fix-FIX_NAME`. Both names are
    /// usually the rule's.
    reason_name: &'static str,
    fix_name: &'static str,
}

pub(crate) type Fix = Rc<dyn Fn(&mut Scenario)>;

impl Finding {
    /// Makes a finding about one key of an entry in a section of the file.
    fn new(
        rule: &'static str,
        node: NodeId,
        (section, index, key): (&'static str, usize, &'static str),
    ) -> Finding {
        let path = vec![Segment::Key(section), Segment::Index(index), Segment::Key(key)];
        Finding { node: Some(node.clone()), ..Finding::at(rule, path) }.with("name", node.name())
    }

    /// Makes a finding about the settings of the scenario's queue with this index.
    fn on_queue(rule: &'static str, index: usize, queue: &Queue) -> Finding {
        let node = NodeId::Queue(Address::clone(&queue.address));
        Finding::new(rule, node, ("queue", index, "arguments"))
    }

    /// Makes a finding that is about no node.
    fn at(rule: &'static str, path: Vec<Segment>) -> Finding {
        debug_assert!(
            RULES.contains(&rule) || RUN_RULES.contains(&rule),
            "{rule} is not among the rules"
        );
        Finding {
            rule,
            node: None,
            path,
            details: Vec::new(),
            fix: None,
            is_about_upgrade: false,
            is_for_program: false,
            reason_name: rule,
            fix_name: rule,
        }
    }

    fn about_upgrade(self) -> Finding {
        Finding { is_about_upgrade: true, ..self }
    }

    fn fixed_by_version(self, version: Version) -> Finding {
        Finding { fix_name: "set-version", ..self }
            .with("better", version)
            .fixed_by(move |scenario| hopscope_formats::set_version(scenario, version))
    }

    fn with(mut self, key: &'static str, value: impl ToString) -> Finding {
        self.details.push((key, value.to_string().into()));
        self
    }

    fn fixed_by(self, fix: impl Fn(&mut Scenario) + 'static) -> Finding {
        Finding { fix: Some(Rc::new(fix)), ..self }
    }

    fn say(&self, words: &Words, id: &str) -> String {
        // The broker's reply is not a name, which would be cut short. Its first line has the reason.
        let argument = |(key, value): &(&'static str, Name)| match *key {
            "reply" => (
                *key,
                plain(value.lines().next().unwrap_or_default())
                    .replace(char::is_control, " ")
                    .into(),
            ),
            _ => (*key, name(value)),
        };
        words.with(id, self.details.iter().map(argument))
    }

    /// True if the two say the same of different nodes, so that a list needs only their names.
    pub fn differs_only_in_node(&self, other: &Finding) -> bool {
        let text = |finding: &Finding| {
            let own = finding.node.as_ref().map(|node| node.name().clone());
            let mut details = finding.details.clone();
            details.retain(|(_, value)| Some(value) != own.as_ref());
            (finding.reason_name, finding.fix.is_some(), details)
        };
        self.node.is_some() && other.node.is_some() && text(self) == text(other)
    }

    pub fn reason(&self, words: &Words) -> String {
        self.say(words, &format!("advice-{}", self.reason_name))
    }

    pub fn fix_label(&self, words: &Words) -> Option<String> {
        let has_label = self.fix.is_some() || self.is_about_upgrade || self.is_for_program;
        has_label.then(|| self.say(words, &format!("fix-{}", self.fix_name)))
    }
}

/// All findings for a scenario, which must have passed its check. The setup must come from
/// [`Scenario::declared`].
pub fn findings(scenario: &Scenario, setup: &Setup) -> Vec<Finding> {
    let context = LintContext::new(scenario, &setup.broker);
    let families = [
        versions::find,
        exchanges::find,
        alternates::find,
        bindings::find,
        messages::find,
        queues::find,
        dead_letters::find,
        delays::find,
        retries::find,
        requeues::find,
        conditions::find,
        consumers::find,
        policies::find,
        arguments::find,
    ];
    let may_be_mended = |it: &Finding| {
        let is_named = |node: &NodeId| scenario.is_named_in_program(node.name());
        ABOUT_MISSING_BINDINGS.contains(&it.rule) && it.node.as_ref().is_some_and(is_named)
    };
    let others = families.into_iter().flat_map(|find| find(&context));
    let others = others.filter(|finding| !may_be_mended(finding));
    refusals::find(scenario, setup).into_iter().chain(others).collect()
}

/// Like [`findings`], for a system that was made for an `older` version than the scenario's. What
/// the upgrade changes comes first, and includes what still runs, but differently.
pub fn findings_after_upgrade(scenario: &Scenario, setup: &Setup, older: Version) -> Vec<Finding> {
    let (mut changes, others): (Vec<_>, Vec<_>) =
        findings(scenario, setup).into_iter().partition(|finding| finding.is_about_upgrade);
    changes.extend(upgrade::find(scenario, older));
    changes.extend(others);
    changes
}
