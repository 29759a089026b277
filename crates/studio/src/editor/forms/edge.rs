//! The form of an edge. Only bindings and subscriptions have fields.

use std::collections::BTreeSet;

use super::builder::FormBuilder;
use super::queue::named;
use super::subscriptions;
use crate::editor::EditError;
use crate::editor::connect::bind;
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::routing::headers::{Mode, X_MATCH};
use hopscope_engine::scenario::setup::Definition;
use hopscope_engine::scenario::{Binding, NodeId, Scenario};
use hopscope_view::scene::{EdgeId, EdgeKind};

pub(super) fn describe(form: &mut FormBuilder, scenario: &mut Scenario, edge: &EdgeId) {
    if let (EdgeKind::Consume, NodeId::Consumer(name)) = (edge.kind, &edge.to) {
        for consumer in scenario.consumers.iter_mut().filter(|it| it.name == *name) {
            subscriptions::of_edge(form, consumer, edge.from.name());
        }
    }
    let (EdgeKind::Binding, NodeId::Exchange(source)) = (edge.kind, &edge.from) else {
        return form.note(&format!("about-link-{}", edge.kind.name()));
    };
    let kind = scenario.routing_kind(source).unwrap_or(ExchangeKind::Plugin);
    let (mut removed, mut number) = (None, 0);
    for (index, binding) in scenario
        .bindings
        .iter_mut()
        .enumerate()
        .filter(|(_, it)| it.from() == edge.from && it.to() == edge.to)
    {
        number += 1;
        form.titled(
            &format!("binding-{number}"),
            form.words.with("binding-title", [("number", number.into())]),
            true,
            |form| {
                conditions(form, binding, kind);
                form.text("binding-at", &mut binding.at);
                if form.button("binding-remove") {
                    removed = Some(index);
                }
            },
        );
    }
    if let Some(index) = removed {
        scenario.bindings.remove(index);
    }
    let mut pair =
        scenario.bindings.iter().filter(|it| it.from() == edge.from && it.to() == edge.to);
    let mut seen = BTreeSet::new();
    if !pair.all(|binding| seen.insert(Definition::Binding(binding).identity())) {
        form.error = Some(EditError::SameBinding);
    }
    if kind != ExchangeKind::Fanout && !kind.is_hash() && form.button("binding-add") {
        bind(scenario, source, &edge.to);
    }
}

fn conditions(form: &mut FormBuilder, binding: &mut Binding, kind: ExchangeKind) {
    match kind {
        ExchangeKind::Fanout => form.note("about-fanout"),
        ExchangeKind::ModulusHash => form.note("about-x-modulus-hash"),
        ExchangeKind::ConsistentHash => _ = form.text("binding-weight", &mut binding.key),
        ExchangeKind::Headers => {
            form.argument_choice(
                X_MATCH,
                &mut binding.arguments,
                Mode::NAMES[0].into(),
                named(&Mode::NAMES[1..]),
            );
            form.table("add-condition", &mut binding.arguments, &[X_MATCH]);
        }
        _ => {
            form.text(
                if kind == ExchangeKind::Topic { "binding-pattern" } else { "binding-key" },
                &mut binding.key,
            );
        }
    }
}
