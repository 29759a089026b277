//! Works out a frame's sprites from the display and the hops under way.

use std::rc::Rc;

use super::passing::{lift, texts_near};
use super::{CHIP, Chip, Colour, Gauge, SMALL_CHIP, Sprite};
use crate::explain::{Words, outer_spaces_shown};
use crate::scene::chip_tags::{ChipTags, attempt, header_text};
use crate::scene::geometry::{Direction, Point, Rect, point};
use crate::scene::motion::{Movement, MovementKind, Path};
use crate::scene::{Diagram, EdgeKind, Node, Player, Shape};
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Loss, Message, MessageCopy};
use hopscope_engine::display::QueueState;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::attempt::retries;

/// With more moving messages than these, chips lose their labels and then their numbers.
const MOST_LABELLED: usize = 6;
const MOST_NUMBERED: usize = 40;
/// The most room that a character of a label takes.
const LETTER: Point = point(9.0, 16.0);
/// From a chip to its label.
const LABEL_DISTANCE: f64 = 25.0;

/// The sprites for the part of the diagram that is in `view`, in drawing order.
pub fn sprites(player: &Player, diagram: &Diagram, words: &Words, view: Rect) -> Vec<Sprite> {
    let (sprites, labelled, resting) = Default::default();
    let (now, tags) = (player.now(), player.tags());
    let mut painter = Painter { player, diagram, words, now, tags, sprites, labelled, resting };
    let display = player.display();
    let visible =
        |id: &NodeId| diagram.nodes.get(id).filter(|node| node.body().grown(120.0).overlaps(view));
    for (node, queue) in display.queues.iter().filter_map(|(id, queue)| Some((visible(id)?, queue)))
    {
        if node.is_stream() {
            painter.stream(node, queue)
        } else if node.is_queue() {
            painter.queue(node, queue)
        }
    }
    for (address, exchange) in &display.exchanges {
        let node = visible(&NodeId::Exchange(Address::clone(address)));
        if let (Some(node), Some((_, (next, _)))) = (node, exchange.delayed.first()) {
            painter.copy(next, node.centre, CHIP, 1, false);
        }
    }
    for (node, client) in
        display.clients.iter().filter_map(|(id, client)| Some((visible(id)?, client)))
    {
        painter.client(node, client);
    }
    let count = player.movements().count() + display.between_hops.len();
    for ((id, _), messages) in display.between_hops.iter().take(MOST_NUMBERED) {
        if let (Some(node), Some(message)) = (visible(id), messages.first()) {
            let at = if node.is_queue() { node.slot(node.slots()) } else { node.centre };
            painter.sprites.push(Sprite::Chip(painter.chip(message, at, CHIP, 1)));
            painter.label_once(
                at,
                key_label(message).filter(|_| count <= MOST_LABELLED),
                painter.colour(message),
                1.0,
                false,
            );
        }
    }
    painter.resting = painter.sprites.len();
    if player.is_crowded() {
        painter.crowd(count);
    } else {
        player.movements().for_each(|(movement, share)| painter.movement(movement, share, count));
    }
    painter.sprites
}

pub(super) struct Painter<'a> {
    pub(crate) player: &'a Player,
    pub(super) diagram: &'a Diagram,
    pub(crate) words: &'a Words,
    now: Time,
    tags: Rc<ChipTags>,
    pub(super) sprites: Vec<Sprite>,
    /// The message labels drawn so far, with their bounds.
    labelled: Vec<(String, Rect)>,
    /// How many of the sprites come before those that move.
    resting: usize,
}

impl Painter<'_> {
    fn colour(&self, message: &Message) -> Colour {
        Colour::Key(self.tags.colour(message, self.player.display()))
    }

    fn chip(&self, message: &Message, at: Point, size: f64, attempt: u64) -> Chip {
        let priority = message.content.properties.priority.filter(|_| size == CHIP);
        let plain = Chip::plain(at, size, message.number.to_string(), self.colour(message));
        Chip { priority, message: Some(message.clone()), ..plain }
            .tagged(self.tags.tag(message), attempt)
    }

    pub(super) fn copy(
        &mut self,
        copy: &MessageCopy,
        at: Point,
        size: f64,
        attempt: u64,
        is_on_disk: bool,
    ) {
        let chip = Chip {
            is_on_disk,
            is_redelivered: copy.is_redelivered() && size == CHIP,
            ..self.chip(&copy.message, at, size, attempt)
        };
        self.sprites.push(Sprite::Chip(chip));
    }

    pub(crate) fn label(&mut self, chip: Point, text: String, colour: Colour, opacity: f64) {
        self.sprites.push(Sprite::Text {
            at: chip - point(0.0, LABEL_DISTANCE),
            text,
            colour,
            opacity,
        });
    }

    /// Adds a label above, under or beside a chip, where it hides no name and no other label.
    /// Without such a place it is left out, unless the chip falls: the reason must be read.
    fn label_once(
        &mut self,
        chip: Point,
        text: Option<String>,
        colour: Colour,
        opacity: f64,
        falls: bool,
    ) {
        let Some(text) = text else { return };
        let size = point(LETTER.x * text.chars().count() as f64, LETTER.y);
        let (up, aside) = (point(0.0, -LABEL_DISTANCE), point(size.x / 2.0 + 18.0, 0.0));
        let first = if falls { chip - up } else { chip + up };
        let places =
            [first, chip - up, chip + aside, chip - aside].map(|at| Rect::around(at, size));
        // Copies that start together share one label.
        let is_shared =
            |(other, taken): &(String, Rect)| *other == text && taken.overlaps(places[0]);
        if self.labelled.iter().any(is_shared) {
            return;
        }
        let mut taken = texts_near(self.diagram, chip);
        taken.extend(self.labelled.iter().map(|(_, room)| *room));
        let free = places.into_iter().find(|&place| !taken.iter().any(|it| it.overlaps(place)));
        if let Some(place) = free.or(falls.then_some(places[0])) {
            self.labelled.push((text.clone(), place));
            self.sprites.push(Sprite::Text { at: place.centre(), text, colour, opacity });
        }
    }

    pub(super) fn hidden_count(&mut self, at: Point, hidden: usize) {
        let text =
            if hidden < 1000 { format!("+{hidden}") } else { format!("+{}k", hidden / 1000) };
        self.sprites.push(Sprite::Text { at, text, colour: Colour::Soft, opacity: 1.0 });
    }

    /// The fraction of the time from `from` to `to` that has passed.
    pub(super) fn elapsed(&self, from: Time, to: Time) -> f64 {
        if to <= from {
            1.0
        } else {
            ((self.now - from).as_seconds_f64() / (to - from).as_seconds_f64()).min(1.0)
        }
    }

    fn queue(&mut self, node: &Node, queue: &QueueState) {
        let count = queue.ready.len() + queue.held_count();
        let shown = if count > node.slots() { node.slots() - 1 } else { node.slots() };
        let (most_returns, leads_on) = match &node.look.shape {
            Shape::Queue(it) => (it.delivery_limit, it.dead_letter_exchange.is_some()),
            _ => (None, false),
        };
        for (index, (copy, since)) in queue.ready.values().take(shown).enumerate() {
            let at = node.slot(index);
            // A copy that is past the delivery limit gets no further attempt.
            let returns = copy.returns.min(most_returns.unwrap_or(u32::MAX));
            // Neither does a parked one, so only a queue that passes messages on counts retries.
            let retries = if leads_on { retries(copy.message.headers()) } else { 0 };
            let attempt = attempt(&copy.message, returns, node.id.name()) + retries;
            self.copy(copy, at, CHIP, attempt, copy.survives_restart);
            if let Some(expires) = copy.expires() {
                let (track, share) = (
                    Rect::around(at + point(0.0, 18.0), point(CHIP, 3.0)),
                    1.0 - self.elapsed(*since, expires),
                );
                self.sprites.push(Sprite::Bar { track, share, gauge: Gauge::Ttl });
            }
        }
        for (index, copy) in (queue.ready.len()..shown).zip(queue.held()) {
            let attempt = attempt(&copy.message, copy.returns, node.id.name());
            self.copy(copy, node.slot(index), SMALL_CHIP, attempt, false);
        }
        if count > shown {
            self.hidden_count(node.slot(shown), count - shown);
        }
        if let Shape::Queue(settings) = &node.look.shape
            && let Some(limit) = settings.max_length.filter(|&limit| limit > node.slots())
        {
            let track =
                Rect::around(node.centre - point(0.0, 18.5), point(node.size().x - 18.0, 3.0));
            let share = (count as f64 / limit as f64).min(1.0);
            self.sprites.push(Sprite::Bar {
                track,
                share,
                gauge: if share < 1.0 { Gauge::Length } else { Gauge::Full },
            });
        }
    }

    pub(crate) fn movement(&mut self, movement: &Movement, share: f64, count: usize) {
        let stands = self.player.reduces_motion && count <= MOST_NUMBERED;
        let share = if stands { self.standing_share(&movement.path) } else { share };
        let Some((at, opacity)) = self.position(&movement.path, share) else { return };
        let (colour, is_notification) = match movement.kind {
            MovementKind::Ack | MovementKind::Confirm | MovementKind::Done => {
                (Some(Colour::Good), true)
            }
            MovementKind::Nack | MovementKind::Blocked | MovementKind::Unsettled => {
                (Some(Colour::Bad), true)
            }
            MovementKind::Empty | MovementKind::Repeat | MovementKind::Duplicate => {
                (Some(Colour::Soft), true)
            }
            _ => (None, false),
        };
        let colour = colour
            .or(movement.message.as_ref().map(|message| self.colour(message)))
            .unwrap_or(Colour::Soft);
        // Chips that would cover each other make no heap: all but the first are dots.
        let covers = |other: Point| (other.x - at.x).abs().max((other.y - at.y).abs()) < CHIP;
        // One of a few may pass over a chip that rests, as it is the one to watch.
        let others = &self.sprites[if count > MOST_LABELLED { 0 } else { self.resting }..];
        if count > MOST_NUMBERED
            || others.iter().any(|it| matches!(it, Sprite::Chip(chip) if covers(chip.at)))
        {
            return self.sprites.push(Sprite::Dot {
                at,
                colour,
                number: movement.message.as_ref().map(|message| message.number),
            });
        }
        let sign = if movement.kind == MovementKind::Empty { Chip::NO_MESSAGE } else { "…" };
        let mut chip = movement.message.as_ref().map_or_else(
            || Chip::plain(at, CHIP, sign.into(), colour),
            |message| self.chip(message, at, CHIP, attempt_under_way(movement, message)),
        );
        (chip.colour, chip.opacity, chip.is_outline, chip.is_redelivered) =
            (colour, opacity, is_notification, movement.kind == MovementKind::Redelivery);
        chip.opacity *= self.opacity_at(at);
        chip.priority.take_if(|_| is_notification);
        self.sprites.push(Sprite::Chip(chip));
        if movement.index_on_path > 0
            || (count > MOST_LABELLED && !matches!(movement.path, Path::Fall(..)))
        {
            return;
        }
        let say = |id: &str| Some(self.words.say(id));
        let (text, colour) = match (&movement.path, movement.kind) {
            (Path::Fall(_, why), _) => (say(&format!("fall-{why}")), Colour::Bad),
            (
                Path::Along(
                    NodeId::Queue(_),
                    NodeId::Consumer(_) | NodeId::External(_) | NodeId::Shovel(_),
                    _,
                ),
                MovementKind::Message,
            ) => (None, colour),
            (_, MovementKind::Message) => (movement.message.as_ref().and_then(key_label), colour),
            (Path::Fade(_), MovementKind::Repeat) => (say("signal-unmatched"), colour),
            (_, MovementKind::Reject | MovementKind::Return) => {
                (say(movement.kind.message_id()), Colour::Bad)
            }
            (_, kind) => (say(kind.message_id()), colour),
        };
        self.label_once(at, text, colour, opacity, matches!(movement.path, Path::Fall(..)));
    }

    /// A chip's position and opacity at `share` (0 to 1) of its path. `None` if a node is not drawn.
    pub(crate) fn position(&self, path: &Path, share: f64) -> Option<(Point, f64)> {
        let node = |id| self.diagram.nodes.get(id).map(|node| &**node);
        let eased = share * share * (3.0 - 2.0 * share);
        let late_fade = ((1.0 - share) * 4.0).min(1.0);
        let outside = |node: &Node| node.centre + point(-110.0, 40.0 * node.free_side().y);
        Some(match path {
            Path::Along(from, to, kind) => {
                (self.between(node(from)?, node(to)?, *kind, false, eased), 1.0)
            }
            Path::Back(from, to) => (self.between(node(from)?, node(to)?, None, true, eased), 1.0),
            Path::Enter(to) => {
                (outside(node(to)?).towards(node(to)?.centre, eased), (share * 5.0).min(1.0))
            }
            Path::Leave(from) => {
                (node(from)?.centre.towards(outside(node(from)?), eased), late_fade)
            }
            Path::Fall(from, why) => {
                // A message that a full queue rejects falls from the queue's tail.
                let from = node(from)?;
                let (start, drift) = if *why == Loss::QueueFull.name() {
                    (from.slot(from.slots()), -40.0)
                } else {
                    (start(from), if from.direction() == Direction::Down { -70.0 } else { 70.0 })
                };
                (start + point(drift * share.sqrt(), 84.0 * share * share), late_fade)
            }
            Path::Fade(from) => {
                (node(from)?.centre + node(from)?.free_side() * (40.0 * eased), late_fade)
            }
        })
    }

    /// The point at `share` of the way out of `from`, along the edge and into `to`, at even speed.
    fn between(
        &self,
        from: &Node,
        to: &Node,
        along: Option<EdgeKind>,
        is_backwards: bool,
        share: f64,
    ) -> Point {
        let (curve, edge) = self.diagram.hop_curve(from, to, along, is_backwards);
        let end = if !to.is_queue() {
            to.centre
        } else if matches!(from.id, NodeId::Consumer(_) | NodeId::External(_) | NodeId::Shovel(_)) {
            to.slot(0)
        } else {
            to.slot(
                self.player
                    .display()
                    .queues
                    .get(&to.id)
                    .map_or(0, |queue| queue.ready.len())
                    .min(to.slots() - 1),
            )
        };
        let (out, along, into) =
            (start(from).distance(curve.start()), curve.rough_length(), curve.end().distance(end));
        let at = match share * (out + along + into) {
            travelled if travelled < out => start(from).towards(curve.start(), travelled / out),
            travelled if travelled < out + along => curve.at((travelled - out) / along),
            travelled => curve.end().towards(end, (travelled - out - along) / into.max(1.0)),
        };
        // The chip starts and lands level, however near a label is to its nodes.
        let lifted =
            edge.map_or(0.0, |edge| lift(edge, at)) * (8.0 * share.min(1.0 - share)).min(1.0);
        at - point(0.0, lifted)
    }
}

/// The attempt that a movement belongs to, if it is a delivery or the answer to one. Otherwise 1.
fn attempt_under_way(movement: &Movement, message: &Message) -> u64 {
    match &movement.path {
        Path::Along(
            NodeId::Queue(queue),
            NodeId::Consumer(_) | NodeId::External(_) | NodeId::Shovel(_),
            _,
        )
        | Path::Back(_, NodeId::Queue(queue)) => {
            // A requeue has already counted itself.
            let own = u32::from(movement.kind == MovementKind::Requeue);
            attempt(message, movement.returns.saturating_sub(own), &queue.name)
                + retries(message.headers())
        }
        _ => 1,
    }
}

fn start(node: &Node) -> Point {
    if node.is_queue() { node.slot(0) } else { node.centre }
}

/// True if the picture may show a part of some message's body at this moment.
pub(crate) fn may_show_body(player: &Player) -> bool {
    let display = player.display();
    let moving = player.movements().filter_map(|(movement, _)| movement.message.as_ref());
    player.tags().is_of_bodies()
        || moving.chain(display.between_hops.values().flatten()).any(is_reply)
        || display.clients.values().any(|client| client.last_call.is_some())
}

fn is_reply(message: &Message) -> bool {
    message.key.starts_with("amq.")
}

/// A moving message's label: its routing key or, without one, its headers. A reply shows its body.
fn key_label(message: &Message) -> Option<String> {
    let text = if is_reply(message) {
        message.content.body.preview(44)
    } else if message.key.is_empty() {
        let own = message.headers().iter().filter(|(name, _)| !name.starts_with("x-"));
        header_text(own)
    } else {
        message.key.to_string()
    };
    Some(outer_spaces_shown(&text).take(44).collect()).filter(|text: &String| !text.is_empty())
}
