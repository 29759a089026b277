//! Long work in short steps, so that a page can show its progress and cancel it.
//!
//! The model is synchronous and knows nothing of progress: it only offers its long work as stages
//! or iterators. The `async` functions here call those in turn, and await nothing but their
//! [`JobProgress`]. A [`Job`] runs them.

mod edit;
mod open;
mod share;

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub use edit::{add_traffic, tidy};
pub use open::{find_advice, open_files, open_scenario, read_lesson, read_link};
pub(crate) use open::{open_case, open_recording, read_scenario};
pub(crate) use share::animate_recording;
pub use share::{animate, export, pack_link};

/// Work that is done one step at a time. To cancel it, drop it.
pub struct Job<'a, T> {
    progress: JobProgress,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Job<'a, T> {
    /// Nothing is done before the first step.
    pub fn new(work: impl AsyncFnOnce(&JobProgress) -> T + 'a) -> Job<'a, T> {
        let progress = JobProgress { done: Rc::default(), from: 0.0, to: 1.0 };
        let reporter = progress.clone();
        Job { progress, work: Box::pin(async move { work(&reporter).await }) }
    }

    /// Does one step. The last one gives the result, and none may follow it.
    pub fn step(&mut self) -> Option<T> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Does all the steps that are left.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress.done.get()
    }
}

/// Where a job's work, or a part of it, reports how far it is.
#[derive(Clone)]
pub struct JobProgress {
    /// The share of the whole job that is done.
    done: Rc<Cell<f64>>,
    /// The shares of the whole job at which this part starts and ends.
    from: f64,
    to: f64,
}

impl JobProgress {
    fn share_of_job(&self, share: f64) -> f64 {
        self.from + (self.to - self.from) * share
    }

    /// The part that is done between these two shares of the work.
    pub fn part(&self, from: f64, to: f64) -> JobProgress {
        JobProgress { from: self.share_of_job(from), to: self.share_of_job(to), ..self.clone() }
    }

    /// One of `count` equal parts.
    pub fn nth(&self, index: usize, count: usize) -> JobProgress {
        self.part(index as f64 / count as f64, (index + 1) as f64 / count as f64)
    }

    /// Ends the job's step, with this share of the work done.
    pub async fn report(&self, share: f64) {
        self.done.set(self.share_of_job(share));
        let mut answer = Poll::Pending;
        poll_fn(|_| std::mem::replace(&mut answer, Poll::Ready(()))).await
    }
}
