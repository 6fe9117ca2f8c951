//! When the address may next be written. Safari throws after 100 writes in 30 seconds. Times are in milliseconds.

/// A burst goes through at once, and then one write a period: at most 15 + 75 in 30 seconds.
const BURST: f64 = 15.0;
const PERIOD: f64 = 400.0;

#[derive(Default)]
pub struct Throttle {
    /// When the writes so far will have been paid for, at one a period.
    paid_at: f64,
}

impl Throttle {
    pub fn count_write(&mut self, now: f64) {
        self.paid_at = self.paid_at.max(now) + PERIOD;
    }

    /// A write costs the browser a frame or so, so in the midst of a gesture it waits for a pause.
    pub fn wait(&self, now: f64, is_in_gesture: bool) -> f64 {
        if is_in_gesture { PERIOD } else { (self.paid_at - (BURST - 1.0) * PERIOD - now).max(0.0) }
    }
}
