//! Gives the node of a scenario's program the look of the scripted client that does the same.

use hopscope_engine::scenario::{NodeId, Program};

use super::external::ExternalView;
use super::placing::is_shared_queue;
use super::{Badge, EdgeKind, Graph, Look, Shape};

// How pika and amqplib spell these.
const PUBLISHING: [&str; 2] = ["publish(", "sendToQueue("];
const CONSUMING: [&str; 2] = ["consume(", "basic_get("];
const ASKING_FOR_REPLY: [&str; 3] = ["reply_to=", "reply_to =", "replyTo:"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ProgramRole {
    Unknown,
    Producer,
    /// It asks for replies, and reads only a queue of its own.
    Caller,
    /// It may publish too.
    Consumer,
}

impl ExternalView<'_> {
    pub(super) fn draw_programs(&self, graph: &mut Graph) {
        for index in 0..graph.nodes.len() {
            let (id, look) = &graph.nodes[index];
            if self.topology.nodes().get(id).is_some_and(|it| it.role.is_program()) {
                graph.nodes[index].1 = self.program_look(id, look, self.role(id, graph));
            }
        }
    }

    fn program_look(&self, id: &NodeId, plain: &Look, role: ProgramRole) -> Look {
        let all = self.sim.broker().queues().flat_map(|queue| queue.consumers.iter());
        let own: Vec<_> = all.filter(|it| self.sim.client_on(it.channel) == Some(id)).collect();
        let limits =
            own.iter().map(|it| Some(usize::from(it.prefetch)).filter(|&n| n > 0 && !it.no_ack));
        let prefetch = limits.sum::<Option<usize>>().filter(|&limit| limit > 0);
        let mut look = Look { shape: Shape::Program { role, prefetch }, ..plain.clone() };
        if role == ProgramRole::Consumer && own.iter().any(|it| it.no_ack) {
            look.badges.insert(0, Badge("auto-ack", "".into()));
        }
        look
    }

    /// Until its edges tell, its source does. So a node has its shape and its side from the start.
    fn role(&self, id: &NodeId, graph: &Graph) -> ProgramRole {
        let expected =
            self.program(id).map_or(ProgramRole::Unknown, |it| role_by_source(&it.source));
        let edges_in = || graph.edges.keys().filter(|edge| edge.to == *id);
        let mut queues = edges_in().filter(|it| it.kind == EdgeKind::Consume).map(|it| &it.from);
        let is_shared = |queue: &NodeId| {
            graph.nodes.iter().any(|(id, look)| id == queue && is_shared_queue(id, look))
        };
        match (graph.edges_from(id).next().is_some(), edges_in().next().is_some()) {
            _ if expected == ProgramRole::Caller && !queues.any(is_shared) => expected,
            (_, true) => ProgramRole::Consumer,
            (true, false) => ProgramRole::Producer,
            (false, false) => expected,
        }
    }

    /// A node has its program's name, and a number after it if that was in use.
    fn program(&self, id: &NodeId) -> Option<&Program> {
        let named = self.programs.iter().filter(|it| id.name().starts_with(&*it.name));
        named.max_by_key(|it| it.name.len())
    }
}

fn role_by_source(source: &str) -> ProgramRole {
    let has = |texts: &[&str]| texts.iter().any(|text| source.contains(text));
    match (has(&PUBLISHING), has(&CONSUMING)) {
        (true, true) if has(&ASKING_FOR_REPLY) => ProgramRole::Caller,
        (_, true) => ProgramRole::Consumer,
        (true, false) => ProgramRole::Producer,
        (false, false) => ProgramRole::Unknown,
    }
}
