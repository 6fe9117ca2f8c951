//! What the end of any game has.

use super::CopyButton;
use crate::browser::address::absolute;
use crate::t;
use leptos::prelude::*;

/// Crumbs thrown up once, spread by the golden angle.
#[component]
pub fn Confetti(count: u32) -> impl IntoView {
    let crumb = |index: u32| {
        let turn = f64::from(index) * 137.5;
        let reach = 4.0 + f64::from(index * index % 11);
        view! { <i style=("--turn", format!("{turn}deg")) style=("--reach", format!("{reach}rem"))></i> }
    };
    view! {
        <div class="confetti" aria-hidden="true">
            {(0..count).map(crumb).collect_view()}
        </div>
    }
}

/// Sends a dare and a link through the system's share sheet, or copies them where there is none.
#[component]
pub fn ChallengeFriend(#[prop(into)] dare: Signal<String>, #[prop(into)] link: Signal<String>) -> impl IntoView {
    let text = move || Some(format!("{}\n{}", dare.get(), absolute(&link.read())));
    view! {
        <CopyButton
            attr:id="challenge-friend"
            label=t!("challenge-friend")
            confirmation=t!("copied-challenge")
            text
            shares=true
        />
    }
}
