//! The messages that delayed-message exchanges hold back. They survive a restart.

use std::rc::Rc;

use super::origin::Origin;
use crate::ids::Timer;
use crate::queue::Held;
use crate::time::Span;
use crate::{Address, Broker, Event, Loss, LostAt, Message, MessageCopy, Rank};

/// The messages by the name of their exchange, as they outlast its deletion.
pub(crate) type DelayedMessages = Vec<(Rc<Address>, Held)>;

impl Broker {
    /// How many messages each exchange holds back.
    pub fn delayed_messages(&self) -> impl Iterator<Item = (&Address, usize)> {
        self.delayed.iter().map(|(exchange, held)| (&**exchange, held.delayed_len()))
    }

    pub(super) fn hold_back(&mut self, exchange: &Rc<Address>, message: &Message, delay: Span) {
        let until = self.now + delay;
        let copy = MessageCopy::new(self.next_serial(), message.clone(), Rank::delayed(until));
        self.load.hold(message);
        if self.detail.routes {
            let (exchange, copy) = (exchange.clone(), copy.clone());
            self.events.push(Event::Delayed { exchange, copy, until });
        }
        let index = self.delayed.iter().position(|(at, _)| at == exchange).unwrap_or_else(|| {
            self.delayed.push((exchange.clone(), Held::default()));
            self.delayed.len() - 1
        });
        self.delayed[index].1.delay(copy, until);
        self.set_delay_timer();
    }

    /// Routes one message whose delay has ended, by the bindings that its exchange has now.
    pub(super) fn end_delay(&mut self) {
        let now = self.now;
        let due =
            self.delayed.iter_mut().find_map(|(at, held)| Some((at.clone(), held.release(now)?)));
        self.delayed.retain(|(_, held)| held.delayed_len() > 0);
        self.set_delay_timer();
        let Some((exchange, copy)) = due else { return };
        let message = copy.message.after_delay();
        self.load.release(&copy.message);
        if self.detail.routes {
            self.events.push(Event::DelayEnded { exchange: exchange.clone(), copy });
        }
        match self.exchanges.id_of(&exchange) {
            Some(id) => {
                let route = self.route_from(id, &message);
                self.enqueue_on_route(&exchange, route, &message, Origin::Delay);
            }
            None => self.lose_at(LostAt::Exchange(exchange, message), Loss::Unroutable),
        }
    }

    fn set_delay_timer(&mut self) {
        let due = self.delayed.iter().filter_map(|(_, held)| held.next_release()).min();
        self.timers.set(Timer::DelayedMessage, due);
    }
}
