//! Finds bindings whose wildcards or header conditions are not treated as such.

use super::{Finding, LintContext};
use hopscope_broker::Address;
use hopscope_broker::amqp::Value;
use hopscope_broker::routing::headers::{Mode, X_MATCH};
use hopscope_broker::routing::{ExchangeKind, is_built_in};
use hopscope_engine::scenario::Binding;

pub(super) fn find(context: &LintContext) -> Vec<Finding> {
    let about =
        |(index, binding): (usize, &Binding)| {
            let source = Address::new(&binding.vhost, &binding.source);
            let finding = |rule, key| {
                Finding::new(rule, binding.from(), ("binding", index, key))
                    .with("key", &binding.key)
                    .with("other", binding.to().name())
            };
            let mut words = binding.key.split('.');
            match context.broker.exchange(&source)?.kind {
                ExchangeKind::Topic if words.any(has_inner_wildcard) => {
                    let key: Vec<_> = binding
                        .key
                        .split('.')
                        .map(|word| if has_inner_wildcard(word) { "*" } else { word })
                        .collect();
                    let key = key.join(".");
                    Some(finding("wildcard-in-word", "key").with("better", &key).fixed_by(
                        move |scenario| scenario.bindings[index].key = key.as_str().into(),
                    ))
                }
                ExchangeKind::Direct if words.any(|word| word == "*" || word == "#") => {
                    let finding = finding("wildcard-on-direct", "key");
                    Some(if is_built_in(&source.name) {
                        finding
                    } else {
                        finding.fixed_by(move |scenario| {
                            scenario
                                .exchanges
                                .iter_mut()
                                .filter(|it| it.address() == source)
                                .for_each(|it| it.kind = "topic".into())
                        })
                    })
                }
                ExchangeKind::Headers => {
                    let mode = Mode::of(&binding.arguments).ok()?;
                    let is_ignored = mode.conditions(&binding.arguments).next().is_none()
                        && binding.arguments.keys().any(|key| &**key != X_MATCH);
                    let better = if mode.any { "any-with-x" } else { "all-with-x" };
                    let finding = is_ignored
                        .then(|| finding("only-x-keys", "arguments").with("better", better))?;
                    Some(finding.fixed_by(move |scenario| {
                        drop(
                            scenario.bindings[index]
                                .arguments
                                .insert(X_MATCH.into(), Value::from(better)),
                        )
                    }))
                }
                _ => None,
            }
        };
    context.scenario.bindings.iter().enumerate().filter_map(about).collect()
}

fn has_inner_wildcard(word: &str) -> bool {
    word.len() > 1 && word.contains(['*', '#'])
}
