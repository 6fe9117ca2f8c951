//! A pointer can report several moves in a frame, and the later a frame is, the more. Acting on each makes it later still.

use super::PaintQueue;
use leptos::prelude::*;

/// Passes on the last value that it was given, just before the frame is painted.
pub struct OnceAFrame<T: 'static> {
    waiting: StoredValue<Option<T>>,
    act: Callback<()>,
    queue: PaintQueue,
}

impl<T> Clone for OnceAFrame<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for OnceAFrame<T> {}

impl<T: Copy + Send + Sync> OnceAFrame<T> {
    pub fn new(act: impl Fn(T) + Send + Sync + 'static) -> Self {
        let waiting = StoredValue::new(None);
        let act = Callback::new(move |()| {
            if let Some(value) = waiting.try_update_value(Option::take).flatten() {
                act(value);
            }
        });
        Self { waiting, act, queue: PaintQueue::expect() }
    }

    pub fn waiting(self) -> Option<T> {
        self.waiting.get_value()
    }

    pub fn set(self, value: T) {
        if self.waiting.write_value().replace(value).is_none() {
            self.queue.add_step(self.act);
        }
    }

    /// Passes it on now.
    pub fn flush(self) {
        self.act.try_run(());
    }
}
