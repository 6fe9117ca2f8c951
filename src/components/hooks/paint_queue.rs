//! What happens once a frame: first the latest step of a drag, and then the painting of each chart that has changed.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct DirtyChart {
    pub id: &'static str,
    pub is_in_sight: Memo<bool>,
    pub paint: Callback<()>,
}

/// In context everywhere. By the time that a frame comes, the component behind an entry may have gone.
#[derive(Clone, Copy, Default)]
pub struct PaintQueue {
    steps: StoredValue<Vec<Callback<()>>>,
    dirty: StoredValue<Vec<DirtyChart>>,
    is_frame_due: StoredValue<bool>,
}

impl PaintQueue {
    pub fn expect() -> Self {
        expect_context()
    }

    pub(super) fn add_step(self, step: Callback<()>) {
        self.steps.write_value().push(step);
        self.request_frame();
    }

    pub fn add_chart(self, chart: DirtyChart) {
        self.dirty.write_value().retain(|other| other.id != chart.id);
        self.dirty.write_value().push(chart);
        self.request_frame();
    }

    fn request_frame(self) {
        if !std::mem::replace(&mut *self.is_frame_due.write_value(), true) {
            // Between two callbacks Leptos runs its effects, so a step's charts are painted in the step's own frame.
            request_animation_frame(move || untrack(|| self.take_steps()));
            request_animation_frame(move || untrack(|| self.paint()));
        }
    }

    fn take_steps(self) {
        for step in self.steps.try_update_value(std::mem::take).unwrap_or_default() {
            step.try_run(());
        }
    }

    /// Those out of sight take turns, so that no one frame has the whole page to paint.
    fn paint(self) {
        let dirty = std::mem::take(&mut *self.dirty.write_value());
        let (mut now, mut later): (Vec<_>, Vec<_>) =
            dirty.into_iter().partition(|chart| chart.is_in_sight.try_get() == Some(true));
        now.extend((!later.is_empty()).then(|| later.remove(0)));
        self.dirty.set_value(later);
        self.is_frame_due.set_value(false);
        for chart in now {
            chart.paint.try_run(());
            // An animation's next step is then painted in its own frame too.
            self.request_frame();
        }
    }
}
