//! The speaker and the vibration motor. A browser allows either only once the reader has pressed something.

use crate::game::sound::{RATE, Sound};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// In milliseconds.
const VIBRATION: u32 = 12;

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

fn start(context: &AudioContext, sound: Sound, delay: f64) -> Result<(), JsValue> {
    let samples = sound.samples();
    let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    // A phone suspends it while the page is hidden.
    let _ = context.resume();
    source.start_with_when(context.current_time() + delay)
}

/// After `delay` seconds.
pub fn play(sound: Sound, delay: f64) {
    CONTEXT.with(|context| context.as_ref().map(|context| start(context, sound, delay)));
}

/// Safari and Firefox have no such method.
pub fn vibrate() {
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(VIBRATION);
    }
}
