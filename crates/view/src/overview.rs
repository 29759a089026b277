//! The overview of a large system: a card for each of its groups, with its counts and its traffic.

use std::rc::Rc;

use hopscope_engine::scenario::{NodeId, Scenario};

use crate::explain::{Words, name, plain};
use crate::scene::{Graph, Group, NamedBy, Player};

/// A system with this many nodes cannot be read as one diagram.
const FEWEST_NODES: usize = 30;
/// Further groups are only counted. The search still reaches them.
const MOST_CARDS: usize = 300;

/// A large system's groups. Making it takes a while, so a caller keeps it for as long as the graph.
pub struct Overview {
    graph: Rc<Graph>,
    groups: Vec<Group>,
}

/// What the overview says of one group.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupCard {
    /// The index of the group's main node among the graph's nodes.
    pub main_node: usize,
    /// The heading of its virtual host, if there are several and this is the first card of one.
    pub heading: Option<String>,
    pub name: String,
    /// Such as "1 exchange · 18 queues".
    pub counts: String,
    /// Such as "3 ready · 12 done".
    pub traffic: String,
    pub has_traffic: bool,
}

impl Overview {
    /// `None` if the system is small, or is all one group.
    pub fn of(graph: &Rc<Graph>) -> Option<Overview> {
        let groups = if graph.nodes.len() >= FEWEST_NODES { graph.groups() } else { Vec::new() };
        (groups.len() > 1).then(|| Overview { graph: graph.clone(), groups })
    }

    /// True if a scenario opens at its overview, should it have one. Captions point at nodes, so a
    /// scenario with captions opens at its diagram.
    pub fn opens_first(scenario: &Scenario, graph: &Graph) -> bool {
        graph.nodes.len() >= FEWEST_NODES && scenario.captions.is_empty()
    }

    pub fn graph(&self) -> &Rc<Graph> {
        &self.graph
    }

    /// How many groups have no card.
    pub fn unlisted(&self) -> usize {
        self.groups.len().saturating_sub(MOST_CARDS)
    }

    /// The cards at the player's moment.
    pub fn cards(&self, player: &Player, words: &Words) -> Vec<GroupCard> {
        let vhost = |group: &Group| &self.graph.nodes[group.members[0]].1.vhost;
        let has_several = self.groups.first().map(vhost) != self.groups.last().map(vhost);
        let (mut cards, mut last_vhost) = (Vec::new(), None);
        for group in self.groups.iter().take(MOST_CARDS) {
            let is_first = last_vhost.replace(vhost(group)) != Some(vhost(group));
            let heading = || plain(&words.with("vhost-area", [("name", name(vhost(group)))]));
            let heading = (has_several && is_first).then(heading);
            cards.push(GroupCard { heading, ..self.card(group, player, words) });
        }
        cards
    }

    fn card(&self, group: &Group, player: &Player, words: &Words) -> GroupCard {
        let display = player.display();
        let [mut exchanges, mut queues, mut clients, mut sent, mut ready, mut unacked, mut done] =
            [0; 7];
        for (id, _) in group.members.iter().map(|&member| &self.graph.nodes[member]) {
            match id {
                NodeId::Exchange(_) => exchanges += 1,
                NodeId::Queue(_) | NodeId::ReplyQueue(_) => queues += 1,
                _ => clients += 1,
            }
            if let Some(queue) = display.queues.get(id) {
                ready += queue.ready.len() as u64;
                unacked += player.unacked(id) as u64;
            } else if let Some(client) = display.clients.get(id) {
                sent += client.sent;
                done += client.done;
            }
        }
        let counts =
            [("group-exchanges", exchanges), ("group-queues", queues), ("group-clients", clients)];
        let traffic = [
            ("state-sent", sent),
            ("state-ready", ready),
            ("state-unacked", unacked),
            ("state-done", done),
        ];
        let traffic = counted(&traffic, words);
        GroupCard {
            main_node: group.members[0],
            heading: None,
            name: match group.named_by {
                NamedBy::Exchange if group.name.is_empty() => words.say("default-exchange"),
                NamedBy::Exchange => group.name.to_string(),
                NamedBy::Prefix => format!("{}…", group.name),
                NamedBy::Nothing => words.say("group-other"),
            },
            counts: counted(&counts, words),
            has_traffic: !traffic.is_empty(),
            traffic: if traffic.is_empty() { words.say("group-idle") } else { traffic },
        }
    }
}

/// Joins the messages with these ids, leaving out those whose count is zero.
fn counted(counts: &[(&str, u64)], words: &Words) -> String {
    let mut text = String::new();
    for &(id, count) in counts.iter().filter(|(_, count)| *count > 0) {
        text += if text.is_empty() { "" } else { " · " };
        text += &words.with(id, [("count", count.into())]);
    }
    text
}
