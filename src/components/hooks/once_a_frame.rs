//! A pointer can report several moves in a frame, and the later a frame is, the more. Acting on each makes it later still.

use leptos::prelude::*;

/// Passes on the last value that it was given, just before the frame is painted.
pub struct OnceAFrame<T: 'static> {
    waiting: StoredValue<Option<T>>,
    act: Callback<T>,
}

impl<T> Clone for OnceAFrame<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for OnceAFrame<T> {}

impl<T: Copy + Send + Sync> OnceAFrame<T> {
    pub fn new(act: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self { waiting: StoredValue::new(None), act: Callback::new(act) }
    }

    pub fn waiting(self) -> Option<T> {
        self.waiting.get_value()
    }

    pub fn offer(self, value: T) {
        if self.waiting.write_value().replace(value).is_none() {
            request_animation_frame(move || untrack(|| self.flush()));
        }
    }

    /// Passes it on now. By the next frame, its component may have gone.
    pub fn flush(self) {
        if let Some(value) = self.waiting.try_update_value(Option::take).flatten() {
            self.act.run(value);
        }
    }
}
