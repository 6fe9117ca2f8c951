use super::{Display, effect};
use leptos::prelude::*;
use leptos_use_raf_fn::{Pausable, UseRafFnOptions, use_raf_fn_with_options};

/// A stall, or a spell in a hidden tab, moves an animation on by no more than this.
const LONGEST_STEP: f64 = 0.1;

/// Reports the seconds since the last frame, for as long as `is_on`. At rest it asks for no frames.
pub fn use_animation(is_on: Memo<bool>, on_frame: Callback<f64>) {
    let Pausable { pause, resume, .. } = use_raf_fn_with_options(
        move |frame| on_frame.run((frame.delta / 1000.0).min(LONGEST_STEP)),
        UseRafFnOptions::default().immediate(false),
    );
    effect(move || if is_on.get() { resume() } else { pause() });
}

/// A value that follows `goal`, moving by 1 in so many seconds. With reduced motion it is there in one frame.
pub fn use_glide(goal: Signal<f64>, seconds: f64) -> RwSignal<f64> {
    let reduces_motion = Display::expect().reduces_motion;
    let value = RwSignal::new(goal.get_untracked());
    let step = move |elapsed: f64| {
        let reach = if reduces_motion.get_untracked() { f64::INFINITY } else { elapsed / seconds };
        value.update(|value| *value = goal.get_untracked().clamp(*value - reach, *value + reach));
    };
    use_animation(Memo::new(move |_| value.get() != goal.get()), Callback::new(step));
    value
}
