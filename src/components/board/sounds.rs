//! What a cut sounds like. A board is silent until the reader has cut it.

use crate::components::Sounds;
use crate::components::hooks::effect;
use crate::game::sound::Sound;
use leptos::prelude::*;

/// In seconds: when a piece reaches its eater, and when the game's ending has come.
const BITE_DELAY: f64 = 0.55;
const ENDING_DELAY: f64 = 1.1;

#[derive(Clone, Copy, PartialEq)]
pub struct HeardCut {
    /// It tells one cut from the next.
    pub number: u32,
    pub area: f64,
    /// It leaves the other player the bitter tile, and so wins.
    pub wins: bool,
}

/// `is_open` is true on a person's turn.
pub fn sound_cuts(cut: Memo<Option<HeardCut>>, is_open: Signal<bool>) {
    let sounds = Sounds::expect();
    let mut last = cut.get_untracked();
    let mut was_open = false;
    let mut has_played = false;
    effect(move || {
        let is_own = std::mem::replace(&mut was_open, is_open.get());
        let before = std::mem::replace(&mut last, cut.get());
        // A lesson that takes a cut back shows the one before it again.
        let Some(cut) = last.filter(|cut| before.is_none_or(|before| before.number < cut.number)) else { return };
        has_played |= is_own;
        if is_own {
            sounds.vibrate();
        }
        if has_played {
            sounds.play(Sound::Snap(cut.area), 0.0);
            sounds.play(Sound::Bite, BITE_DELAY);
        }
        if has_played && cut.wins {
            sounds.play(if is_own { Sound::Win } else { Sound::Bitter }, ENDING_DELAY);
        }
    });
}
