//! A topic exchange matches keys word by word: `*` is one word, and `#` is any number.

use std::collections::BTreeMap;

use super::Bindings;
use crate::Message;
use crate::amqp::Name;

pub(super) fn matching(bindings: &Bindings, message: &Message) -> Vec<u64> {
    let Some(trie) = &bindings.patterns else { return Vec::new() };
    let patterns = message.keys().flat_map(|key| trie.matching(key));
    patterns.flat_map(|pattern| bindings.with_key(pattern)).copied().collect()
}

/// The empty key has no words, but `a.` has two: `a` and an empty one.
pub fn words(key: &str) -> impl Iterator<Item = &str> {
    key.split('.').filter(move |_| !key.is_empty())
}

/// Patterns that share their first words share their first nodes. Node 0 is the root.
#[derive(Clone)]
pub(super) struct Trie(Vec<Node>);

#[derive(Clone, Default)]
struct Node {
    children: BTreeMap<Box<str>, usize>,
    /// Reached by `#`, so it can swallow further words.
    repeats: bool,
    pattern: Option<Name>,
}

impl Default for Trie {
    fn default() -> Trie {
        Trie(vec![Node::default()])
    }
}

impl Trie {
    pub fn insert(&mut self, pattern: &Name) {
        let mut at = 0;
        for word in words(pattern) {
            let fresh = self.0.len();
            at = *self.0[at].children.entry(word.into()).or_insert(fresh);
            if at == fresh {
                self.0.push(Node { repeats: word == "#", ..Node::default() });
            }
        }
        self.0[at].pattern = Some(pattern.clone());
    }

    /// Follows all possible nodes at once, so no pattern makes it backtrack.
    fn matching(&self, key: &str) -> impl Iterator<Item = &Name> {
        let mut reached = self.with_empty_hashes(vec![0]);
        for word in words(key) {
            let onward = reached.iter().flat_map(|&at| {
                let node = &self.0[at];
                let child = |word| node.children.get(word).copied();
                [child(word), child("*"), node.repeats.then_some(at)]
            });
            reached = self.with_empty_hashes(onward.flatten().collect());
        }
        reached.into_iter().filter_map(|at| self.0[at].pattern.as_ref())
    }

    /// Adds the nodes that a `#` reaches by taking no word.
    fn with_empty_hashes(&self, nodes: Vec<usize>) -> Vec<usize> {
        let mut reached = std::collections::BTreeSet::new();
        for mut at in nodes {
            while reached.insert(at) {
                let Some(&hash) = self.0[at].children.get("#") else { break };
                at = hash;
            }
        }
        reached.into_iter().collect()
    }
}
