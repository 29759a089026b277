//! A topic exchange matches keys word by word: `*` is one word, and `#` is any number.

use crate::collections::FastMap;
use smallvec::SmallVec;

use super::{Binding, BindingId, Bindings, Matcher, Message, Table};

pub(super) fn matcher(_: &Table) -> Box<dyn Matcher> {
    Box::new(Trie(vec![TrieNode::default()]))
}

/// The words of a key or a pattern. The empty key has none, but `a.` has `a` and an empty one.
pub fn words(key: &str) -> impl Iterator<Item = &str> {
    key.split('.').filter(move |_| !key.is_empty())
}

/// Patterns that share their first words share their first nodes. Node 0 is the root.
#[derive(Clone)]
struct Trie(Vec<TrieNode>);

#[derive(Clone, Default)]
struct TrieNode {
    /// The nodes for a next word that is plain, `*` and `#`.
    words: FastMap<Box<str>, usize>,
    star: Option<usize>,
    hash: Option<usize>,
    /// The node is reached by `#`, so it can take further words.
    repeats: bool,
    /// The bindings whose pattern ends here.
    bindings: Vec<BindingId>,
}

type Nodes = SmallVec<[usize; 8]>;

impl Trie {
    /// The node at which the pattern ends, which is made if it is missing.
    fn node_for(&mut self, pattern: &str) -> &mut TrieNode {
        let mut at = 0;
        for word in words(pattern) {
            let fresh = self.0.len();
            let node = &mut self.0[at];
            at = match word {
                "*" => *node.star.get_or_insert(fresh),
                "#" => *node.hash.get_or_insert(fresh),
                _ => *node.words.entry(word.into()).or_insert(fresh),
            };
            if at == fresh {
                self.0.push(TrieNode { repeats: word == "#", ..TrieNode::default() });
            }
        }
        &mut self.0[at]
    }

    /// Adds a node to `reached`, with the `#` nodes after it, as `#` also matches no word.
    fn enter(&self, mut next: Option<usize>, reached: &mut Nodes) {
        while let Some(at) = next {
            reached.push(at);
            next = self.0[at].hash;
        }
    }

    /// Follows all possible nodes at once, so that no pattern makes it backtrack.
    fn nodes_matching(&self, key: &str) -> Nodes {
        let mut reached = Nodes::new();
        self.enter(Some(0), &mut reached);
        for word in words(key) {
            let mut onward = Nodes::new();
            for &at in &reached {
                let node = &self.0[at];
                self.enter(node.words.get(word).copied(), &mut onward);
                self.enter(node.star, &mut onward);
                if node.repeats {
                    onward.push(at);
                }
            }
            onward.sort_unstable();
            onward.dedup();
            reached = onward;
        }
        reached
    }
}

impl Matcher for Trie {
    fn add(&mut self, id: BindingId, binding: &Binding) {
        self.node_for(&binding.key).bindings.push(id);
    }

    /// The pattern's nodes stay in the trie.
    fn remove(&mut self, id: BindingId, binding: &Binding) {
        self.node_for(&binding.key).bindings.retain(|&other| other != id);
    }

    fn find(&self, _: &Bindings, message: &Message, found: &mut Vec<BindingId>) {
        for key in message.keys() {
            self.nodes_matching(key).iter().for_each(|&at| found.extend(&self.0[at].bindings));
        }
    }
}
