//! Whom the reader races against, as a row of faces.

use crate::components::{Character, Choice, Glyph, Icon, Portrait};
use crate::pages::race::settings::{MODE, Mode};
use crate::puzzles::bar::computer::Level;
use crate::puzzles::race::contest::Rival;
use crate::t;
use leptos::prelude::*;

/// The bar's opponents, from the easiest.
pub fn rival(mode: Mode) -> Character {
    match mode {
        Mode::Watch | Mode::Play(Rival::Steady) => Character::Computer(Level::Easy),
        Mode::Play(Rival::Avenger) => Character::Computer(Level::Fair),
        Mode::Best => Character::Computer(Level::Perfect),
        Mode::Friend => Character::Friend,
    }
}

#[component]
pub fn Modes(value: Memo<Mode>, on_change: Callback<Mode>) -> impl IntoView {
    let options = vec![
        (Mode::Play(Rival::Steady), t!("bar-easy")),
        (Mode::Play(Rival::Avenger), t!("bar-fair")),
        (Mode::Best, t!("bar-perfect")),
        (Mode::Friend, t!("bar-person")),
        (Mode::Watch, t!("race-mode-watch")),
    ];
    let picture = |mode| match mode {
        Mode::Watch => view! { <Icon glyph=Glyph::EYE /> }.into_any(),
        _ => view! { <Portrait character=rival(mode) /> }.into_any(),
    };
    view! {
        <Choice
            class:unlabelled=true
            class:modes=true
            field=MODE
            legend=t!("race-mode")
            options
            value
            on_change
            picture
        />
    }
}
