//! A baseline: the model of `work_queue.py` in nexosim, with no AMQP rules at all.

use std::collections::VecDeque;
use std::time::Duration;

use nexosim::model::{Context, Model, schedulable};
use nexosim::ports::{EventSinkReader, EventSource, Output, SinkState, event_slot};
use nexosim::simulation::{Mailbox, SimInit, SimulationError};
use nexosim::time::MonotonicTime;
use serde::{Deserialize, Serialize};

const WORKERS: usize = 3;

#[derive(Default, Serialize, Deserialize)]
struct Producer {
    queue: Output<u64>,
}

#[Model]
impl Producer {
    #[nexosim(schedulable)]
    async fn send(&mut self, left: u64, context: &Context<Self>) {
        self.queue.send(left).await;
        if left > 1 {
            let next = schedulable!(Self::send);
            context.schedule_event(Duration::from_millis(1), next, left - 1).expect("it is later");
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Queue {
    waiting: VecDeque<u64>,
    idle: VecDeque<usize>,
    workers: [Output<u64>; WORKERS],
    done: u64,
    report: Output<u64>,
}

#[Model]
impl Queue {
    async fn put(&mut self, message: u64) {
        match self.idle.pop_front() {
            Some(worker) => self.workers[worker].send(message).await,
            None => self.waiting.push_back(message),
        }
    }

    async fn get(&mut self, worker: usize) {
        self.done += 1;
        match self.waiting.pop_front() {
            Some(message) => self.workers[worker].send(message).await,
            None => self.idle.push_back(worker),
        }
    }

    async fn report(&mut self) {
        self.report.send(self.done).await;
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Worker {
    index: usize,
    queue: Output<usize>,
}

#[Model]
impl Worker {
    fn begin(&mut self, _: u64, context: &Context<Self>) {
        let finish = schedulable!(Self::finish);
        context.schedule_event(Duration::from_millis(2), finish, ()).expect("it is later");
    }

    #[nexosim(schedulable)]
    async fn finish(&mut self) {
        self.queue.send(self.index).await;
    }
}

/// Prints how many messages were done.
fn main() -> Result<(), SimulationError> {
    let messages = std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("a count");
    // One thread is nexosim's fastest for so small a model.
    let mut bench = SimInit::with_num_threads(1);
    let (mut producer, producers_mail) = (Producer::default(), Mailbox::new());
    let (mut queue, queues_mail) = (Queue::default(), Mailbox::new());
    producer.queue.connect(Queue::put, &queues_mail);
    for index in 0..WORKERS {
        let (mut worker, mail) = (Worker { index, ..Worker::default() }, Mailbox::new());
        worker.queue.connect(Queue::get, &queues_mail);
        queue.workers[index].connect(Worker::begin, &mail);
        queue.idle.push_back(index);
        bench = bench.add_model(worker, mail, &format!("worker {index}"));
    }
    let (sink, mut done) = event_slot(SinkState::Enabled);
    queue.report.connect_sink(sink);
    let start = EventSource::new().connect(Producer::send, &producers_mail).register(&mut bench);
    let report = EventSource::new().connect(Queue::report, &queues_mail).register(&mut bench);
    let bench = bench.add_model(producer, producers_mail, "producer");
    let mut simulation = bench.add_model(queue, queues_mail, "queue").init(MonotonicTime::EPOCH)?;
    simulation.process_event(&start, messages)?;
    simulation.run()?;
    simulation.process_event(&report, ())?;
    println!("{}", done.try_read().unwrap_or_default());
    Ok(())
}
