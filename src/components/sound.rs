//! Whether the app makes sounds. The device keeps the reader's choice, as in `v1:off`.

use super::Switch;
use super::hooks::DeviceRecord;
use crate::browser::audio;
use crate::game::sound::Sound;
use crate::link::{Field, SWITCH};
use crate::t;
use leptos::prelude::*;

const STORAGE_KEY: &str = "bittersweet.sound";
const SOUND: Field<bool> = Field::new("sound", &SWITCH);

/// In context everywhere.
#[derive(Clone, Copy)]
pub struct Sounds {
    record: DeviceRecord,
    /// Where a class may be listening, sound is on only for a reader who switched it on in such a place.
    is_quiet_place: Signal<bool>,
}

impl Sounds {
    pub fn watch(is_quiet_place: Signal<bool>) -> Self {
        Self { record: DeviceRecord::watch(STORAGE_KEY, None), is_quiet_place }
    }

    pub fn expect() -> Self {
        expect_context()
    }

    fn is_on(self) -> bool {
        match self.record.text().as_str() {
            "off" => false,
            "everywhere" => true,
            _ => !self.is_quiet_place.get(),
        }
    }

    fn set(self, is_on: bool) {
        self.record.write(match (is_on, self.is_quiet_place.get_untracked()) {
            (false, _) => "off",
            (true, false) => "on",
            (true, true) => "everywhere",
        });
    }

    /// After `delay` seconds.
    pub fn play(self, sound: Sound, delay: f64) {
        if untrack(|| self.is_on()) {
            audio::play(sound, delay);
        }
    }

    pub fn vibrate(self) {
        if untrack(|| self.is_on()) {
            audio::vibrate();
        }
    }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let sounds = Sounds::expect();
    view! {
        <Switch
            class:sound=true
            field=SOUND
            label=t!("sound")
            value=move || sounds.is_on()
            on_change=move |is_on| sounds.set(is_on)
        />
    }
}
