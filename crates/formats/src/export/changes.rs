//! The lines of the short form that an edit has changed.

use std::collections::BTreeSet;

use similar::algorithms::{Capture, Replace, myers};
use similar::{ChangeTag, group_diff_ops};

use super::{ClientFile, ClientFiles, Format};
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_view::explain::Words;

const LINES_OF_CONTEXT: usize = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct CodeChange {
    /// The name of a client's file, or of an exchange or a queue that no changed file declares.
    pub name: String,
    pub lines: Vec<ChangedLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChangedLine {
    Same(String),
    Removed(String),
    Added(String),
    /// Stands for lines that are left out.
    Gap,
}

/// A declaration is in several files, but its change is given only once.
pub fn code_changes(scenarios: [&Scenario; 2], language: Format, words: &Words) -> Vec<CodeChange> {
    let writers = scenarios.map(|it| ClientFiles::new(it, language));
    let [before, after] = writers.each_ref().map(|it| it.all(words));
    let text_in = |files: &[ClientFile], client: &NodeId| {
        files.iter().find(|it| it.client == *client).map(|it| it.text.clone()).unwrap_or_default()
    };
    let gone = before.iter().filter(|old| after.iter().all(|it| it.client != old.client));
    let files = after
        .iter()
        .chain(gone)
        .map(|file| (file, [&before, &after].map(|files| text_in(files, &file.client))));
    let exchanges =
        scenarios.iter().flat_map(|it| &it.exchanges).map(|it| NodeId::Exchange(it.address()));
    let queues = scenarios.iter().flat_map(|it| &it.queues).map(|it| NodeId::Queue(it.address()));
    let nodes = queues.chain(exchanges).map(|node| {
        (node.name().to_string(), writers.each_ref().map(|it| it.code_of(&node, words)))
    });

    let (mut changes, mut given) = (Vec::new(), BTreeSet::new());
    let mut add = |name, texts: [String; 2], is_always_new: bool| {
        let lines = changed_lines(&texts);
        let mut is_new = is_always_new && !lines.is_empty();
        for line in &lines {
            if let ChangedLine::Removed(text) | ChangedLine::Added(text) = line {
                is_new |= given.insert(text.trim().to_owned());
            }
        }
        changes.extend(is_new.then_some(CodeChange { name, lines }));
    };
    for (ClientFile { client, name, .. }, texts) in files {
        let [old, new] =
            scenarios.map(|it| (it.producer(client.name()), it.consumer(client.name())));
        add(name.clone(), texts, old != new);
    }
    nodes.for_each(|(name, texts)| add(name, texts, false));
    changes
}

/// The lines that differ between two texts, each with the line before and after it.
pub fn changed_lines(texts: &[String; 2]) -> Vec<ChangedLine> {
    let [old, new] = texts
        .each_ref()
        .map(|text| text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>());
    let mut capture = Replace::new(Capture::new());
    let Ok(()) = myers::diff(&mut capture, &old, 0..old.len(), &new, 0..new.len());
    let mut lines = Vec::new();
    for group in group_diff_ops(capture.into_inner().into_ops(), LINES_OF_CONTEXT) {
        if !lines.is_empty() {
            lines.push(ChangedLine::Gap);
        }
        let changes = group.iter().flat_map(|step| step.iter_changes(&old, &new));
        lines.extend(changes.map(|change| match change.tag() {
            ChangeTag::Equal => ChangedLine::Same(change.value().to_owned()),
            ChangeTag::Delete => ChangedLine::Removed(change.value().to_owned()),
            ChangeTag::Insert => ChangedLine::Added(change.value().to_owned()),
        }));
    }
    lines
}
