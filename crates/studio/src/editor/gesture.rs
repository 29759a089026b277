//! Pointer gestures, by mouse or touch, as one state machine.

use std::collections::BTreeSet;

use super::{EditError, Editor, Port, Selected, can_connect};
use hopscope_engine::scenario::NodeId;

use hopscope_view::scene::EdgeId;
use hopscope_view::scene::geometry::{Point, Rect};

/// How far the pointer may move during a click, in screen pixels.
const CLICK_SLACK: f64 = 4.0;
/// How near a port or an edge a press must be, in screen pixels, by mouse and by finger.
const REACH: f64 = 11.0;
const FINGER_REACH: f64 = 18.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub id: i32,
    /// The position in screen pixels, from the top left corner of the view.
    pub at: Point,
    pub is_finger: bool,
    pub with_shift: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Idle,
    /// The pointer is down and has not moved, so this may still become a click.
    Pressing {
        pointer: Pointer,
        on: Option<Selected>,
        port: Option<Port>,
    },
    Panning {
        pointer: Pointer,
    },
    Pinching {
        fingers: [Pointer; 2],
    },
    /// In this variant and the ones below, points are in the diagram's coordinates.
    Moving {
        from: Point,
    },
    /// `grip` leads from the pointer to the centre of the node.
    MovingExternal {
        node: NodeId,
        grip: Point,
    },
    Bending {
        edge: EdgeId,
    },
    Connecting {
        from: NodeId,
        port: Port,
        to: Point,
        targets: BTreeSet<NodeId>,
    },
    Selecting {
        from: Point,
        to: Point,
    },
}

impl Editor {
    pub fn gesture(&self) -> &Gesture {
        &self.gesture
    }

    /// True while the user drags nodes, an edge or a selection box.
    pub fn is_dragging(&self) -> bool {
        use Gesture::{Bending, Connecting, Moving, MovingExternal, Selecting};
        matches!(
            self.gesture,
            Moving { .. }
                | MovingExternal { .. }
                | Bending { .. }
                | Connecting { .. }
                | Selecting { .. }
        )
    }

    pub fn press(&mut self, pointer: Pointer) {
        self.gesture = match self.gesture {
            Gesture::Pressing { pointer: first, .. } | Gesture::Panning { pointer: first }
                if first.id != pointer.id =>
            {
                Gesture::Pinching { fingers: [first, pointer] }
            }
            _ if self.shows_counts => {
                let pointer = Pointer { with_shift: false, ..pointer };
                Gesture::Pressing { pointer, on: None, port: None }
            }
            _ => {
                self.cancel_gesture();
                let (on, port) = self.hit(pointer);
                Gesture::Pressing { pointer, on, port }
            }
        };
    }

    fn hit(&self, pointer: Pointer) -> (Option<Selected>, Option<Port>) {
        let at = self.camera.to_diagram(pointer.at);
        let reach = if pointer.is_finger { FINGER_REACH } else { REACH } / self.camera.zoom;
        if let Some(index) = self.diagram.note_at(at) {
            return (Some(Selected::Note(index)), None);
        }
        let with_ports = self.diagram().nodes.values().filter(|_| !self.is_read_only);
        let mut ports = with_ports.flat_map(|node| {
            [(node.port(), Port::Main), (node.alternate_port(), Port::Alternate)]
                .map(|(place, port)| (&node.id, place, port))
        });
        // The reach is capped, so that a node can still be dragged by its middle when zoomed out.
        if let Some((node, _, port)) = ports
            .find(|(_, place, _)| place.is_some_and(|place| place.distance(at) <= reach.min(20.0)))
        {
            return (Some(Selected::Node(node.clone())), Some(port));
        }
        let node = self.diagram().node_at(at, 2.0).map(|node| Selected::Node(node.id.clone()));
        (
            node.or_else(|| {
                self.diagram().edge_at(at, reach).map(|edge| Selected::Edge(edge.id.clone()))
            }),
            None,
        )
    }

    pub fn drag(&mut self, pointer: Pointer) {
        if let Gesture::Pressing { pointer: start, on, port } = self.gesture.clone()
            && start.at.distance(pointer.at) > CLICK_SLACK
        {
            self.gesture = self.begin_drag(start, on, port);
        }
        let at = self.camera.to_diagram(pointer.at);
        match &mut self.gesture {
            Gesture::Idle | Gesture::Pressing { .. } => {}
            Gesture::Panning { pointer: last } => {
                self.camera.pan(pointer.at - std::mem::replace(last, pointer).at)
            }
            Gesture::Pinching { fingers } => {
                let measure =
                    |[a, b]: &[Pointer; 2]| (a.at.towards(b.at, 0.5), a.at.distance(b.at).max(1.0));
                let (middle, span) = measure(fingers);
                fingers
                    .iter_mut()
                    .filter(|finger| finger.id == pointer.id)
                    .for_each(|finger| *finger = pointer);
                let (new_middle, new_span) = measure(fingers);
                self.camera.pan(new_middle - middle);
                self.camera.zoom_at(new_middle, new_span / span);
            }
            &mut Gesture::Moving { from } => {
                let (nodes, bends) = (self.moved_nodes(at - from), self.moved_bends(at - from));
                let mut diagram = self.diagram.with_moved(&self.shown.graph, nodes, &bends);
                for (index, position) in self.moved_notes(at - from) {
                    diagram.notes[index].move_to(position.into());
                }
                self.diagram = diagram.into();
            }
            Gesture::MovingExternal { node, grip } => {
                let (node, grip) = (node.clone(), *grip);
                self.move_external(&node, |_| at + grip);
            }
            Gesture::Bending { edge } => {
                let edge = edge.clone();
                let bends = self.bends_with(&edge, Some(at));
                self.diagram = self.diagram.with_bent(&self.shown.graph, &edge, &bends).into()
            }
            Gesture::Connecting { to, .. } | Gesture::Selecting { to, .. } => *to = at,
        }
    }

    fn begin_drag(&mut self, start: Pointer, on: Option<Selected>, port: Option<Port>) -> Gesture {
        let at = self.camera.to_diagram(start.at);
        match (on, port) {
            (Some(Selected::Node(from)), Some(port)) => {
                let nodes = || self.diagram().nodes.keys();
                let scenario = self.with_external(nodes());
                let targets = nodes().filter(|to| can_connect(&scenario, &from, port, to).is_ok());
                Gesture::Connecting { targets: targets.cloned().collect(), from, port, to: at }
            }
            (Some(Selected::Node(node)), None)
                if self.is_external(&Selected::Node(node.clone())) =>
            {
                self.camera.is_fitted = false;
                Gesture::MovingExternal { grip: self.diagram().nodes[&node].centre - at, node }
            }
            (Some(node @ (Selected::Node(_) | Selected::Note(_))), None) => {
                if !self.selection.contains(&node) && !self.extends(start) {
                    self.selection.clear();
                }
                self.selection.insert(node);
                self.camera.is_fitted = false;
                Gesture::Moving { from: at }
            }
            _ if self.extends(start) => Gesture::Selecting { from: at, to: at },
            // A finger that pans often starts near an edge, so it bends only the selected one.
            (Some(Selected::Edge(edge)), _)
                if self.is_line(&edge)
                    && (!start.is_finger || self.selected_line() == Some(&edge)) =>
            {
                self.camera.is_fitted = false;
                Gesture::Bending { edge }
            }
            _ => Gesture::Panning { pointer: start },
        }
    }

    fn extends(&self, pointer: Pointer) -> bool {
        pointer.with_shift || self.selects_many
    }

    /// The node that a connection would end on, if it were dropped there.
    pub(crate) fn drop_target(&self, at: Point) -> Option<&NodeId> {
        self.diagram().node_at(at, REACH).map(|node| &node.id)
    }

    pub fn release(&mut self, pointer: Pointer) -> Result<(), EditError> {
        let at = self.camera.to_diagram(pointer.at);
        match std::mem::replace(&mut self.gesture, Gesture::Idle) {
            Gesture::Idle | Gesture::Panning { .. } | Gesture::MovingExternal { .. } => {}
            Gesture::Pinching { fingers } => {
                let remaining = fingers.into_iter().find(|finger| finger.id != pointer.id);
                self.gesture =
                    remaining.map_or(Gesture::Idle, |pointer| Gesture::Panning { pointer });
            }
            Gesture::Pressing { on: Some(selected), .. } if self.extends(pointer) => {
                if !self.selection.remove(&selected) {
                    self.selection.insert(selected);
                }
            }
            // An external node may have gone since the press.
            Gesture::Pressing { on, .. } => {
                self.select(on);
                self.deselect_missing();
            }
            Gesture::Moving { from } => self.move_selection(at - from),
            Gesture::Bending { edge } => self.bend(&edge, Some(at)),
            Gesture::Selecting { from, .. } => {
                let caught = self
                    .diagram
                    .nodes
                    .values()
                    .filter(|node| node.body().overlaps(Rect::spanning(from, at)));
                self.selection.extend(caught.map(|node| Selected::Node(node.id.clone())));
            }
            Gesture::Connecting { from, port, .. } => match self.drop_target(at).cloned() {
                Some(to) if to != from => self.connect(&from, port, &to)?,
                Some(_) => {}
                None => self.offer_next_node(from, port, at)?,
            },
        }
        Ok(())
    }

    pub(crate) fn cancel_gesture(&mut self) {
        self.next_node = None;
        let gesture = std::mem::replace(&mut self.gesture, Gesture::Idle);
        if matches!(gesture, Gesture::Moving { .. } | Gesture::Bending { .. }) {
            self.redraw();
        }
    }
}
