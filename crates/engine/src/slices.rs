//! Long work in slices, so that a page can show how far it is, and give it up.
//!
//! Such work is an `async fn` with a name in -ing, which awaits nothing but its [`Meter`]. Each
//! has a plain twin that does it [`at_once`]. To cancel it is to drop it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Measures a piece of work, which may be a part of a larger one.
#[derive(Clone)]
pub struct Meter {
    share_of_whole: Rc<Cell<f64>>,
    from: f64,
    to: f64,
}

impl Default for Meter {
    fn default() -> Meter {
        Meter { share_of_whole: Rc::default(), from: 0.0, to: 1.0 }
    }
}

impl Meter {
    fn within_whole(&self, share: f64) -> f64 {
        self.from + (self.to - self.from) * share
    }

    /// For what is done between these two shares of the work.
    pub fn part(&self, from: f64, to: f64) -> Meter {
        Meter { from: self.within_whole(from), to: self.within_whole(to), ..self.clone() }
    }

    /// For one of so many like parts.
    pub fn nth(&self, index: usize, count: usize) -> Meter {
        self.part(index as f64 / count as f64, (index + 1) as f64 / count as f64)
    }

    /// Ends a slice, with this share of the work done.
    pub async fn reach(&self, share: f64) {
        self.share_of_whole.set(self.within_whole(share));
        let mut answer = Poll::Pending;
        poll_fn(|_| std::mem::replace(&mut answer, Poll::Ready(()))).await
    }

    /// Of the whole, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.share_of_whole.get()
    }
}

/// Does one slice. The last one gives the result.
pub fn do_slice<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn at_once<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    let mut work = pin!(work(&meter));
    loop {
        if let Poll::Ready(result) = do_slice(work.as_mut()) {
            return result;
        }
    }
}
