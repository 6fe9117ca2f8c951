//! Buttons that lie over the bowls, and the arrow keys that do the same.

use crate::browser::is_shortcut;
use crate::components::{Announcer, Button};
use crate::puzzles::race::{Player, Target};
use crate::t;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// While there is a `player`, ← and → point to the two bowls that they can reach, from anywhere but a chart, a box or a
/// slider. ↑ and ↓ still move among radios.
fn use_arrows(player: Signal<Option<Player>>, on_point: impl Fn(Target) + 'static) {
    let _ = use_event_listener(window(), ev::keydown, move |event: KeyboardEvent| {
        let target = match (player.get_untracked(), event.key().as_str()) {
            (Some(Player::A), "ArrowLeft") | (Some(Player::B), "ArrowRight") => Target::Centre,
            (Some(Player::A), "ArrowRight") | (Some(Player::B), "ArrowLeft") => Target::Rival,
            _ => return,
        };
        let input = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        let is_taken =
            event.default_prevented() || input.is_some_and(|input| matches!(&*input.type_(), "text" | "range"));
        if !is_taken && !is_shortcut(&event) {
            event.prevent_default();
            if !event.repeat() {
                on_point(target);
            }
        }
    });
}

/// Inside a toolbar, a screen reader leaves the arrow keys to the page.
#[component]
fn Toolbar(children: Children) -> impl IntoView {
    view! {
        <div role="toolbar" aria-label=t!("race-keys")>
            {children()}
        </div>
    }
}

/// For chopsticks that grab by themselves, at whichever bowl was last pointed to.
#[component]
pub fn Aims(
    /// `None` while the reader only watches.
    #[prop(into)]
    target: Signal<Option<Target>>,
    #[prop(into)] on_aim: Callback<Target>,
    /// The rival is the computer, and is never called B.
    #[prop(optional)]
    in_words: bool,
) -> impl IntoView {
    let announcer = Announcer::expect();
    use_arrows(Signal::derive(move || target.get().map(|_| Player::A)), move |bowl| {
        on_aim.run(bowl);
        announcer.say(match bowl {
            Target::Centre => t!("race-said-centre"),
            Target::Rival if in_words => t!("race-said-computer"),
            Target::Rival => t!("race-said-rival"),
        });
    });
    let aim_at = move |bowl: Target, class: &'static str, name: String| {
        view! {
            <div class=format!("zone {class}")>
                <Button
                    attr:class=format!("aim {class}")
                    attr:aria-label=name
                    attr:aria-pressed=move || (target.get() == Some(bowl)).to_string()
                    label=move || {
                        if target.get() == Some(bowl) {
                            t!("race-aiming")
                        } else if bowl == Target::Rival {
                            t!("race-tap-steal")
                        } else {
                            t!("race-tap-take")
                        }
                    }
                    on_press=move || on_aim.run(bowl)
                />
            </div>
        }
    };
    view! {
        <Show when=move || target.get().is_some()>
            <Toolbar>
                {aim_at(Target::Centre, "centre", t!("race-aim-centre"))}
                {aim_at(Target::Rival, "b", if in_words { t!("race-aim-computer") } else { t!("race-aim-rival") })}
            </Toolbar>
        </Show>
    }
}

/// For a race that waits for each grab to be chosen.
#[component]
pub fn Picks(
    /// Whose buttons they are.
    #[prop(into)]
    side: Signal<Player>,
    #[prop(into)] disabled: Signal<bool>,
    /// The arrow keys are the race's, even between a person's grabs.
    #[prop(into)]
    is_under_way: Signal<bool>,
    /// What a take and a steal are worth, as a hint, and which is better.
    #[prop(into)]
    hint: Signal<Option<([String; 2], Option<Target>)>>,
    /// Quick presses each count.
    #[prop(into)]
    repeats: Signal<bool>,
    #[prop(into)] on_pick: Callback<Target>,
) -> impl IntoView {
    use_arrows(Signal::derive(move || is_under_way.get().then(|| side.get())), move |target| on_pick.run(target));
    // The steal is one button for both players, so that it keeps the focus as it changes sides.
    let pick = move |target: Target, id: &'static str| {
        let aim = if target == Target::Centre { "take" } else { "steal" };
        let label = move || match hint.get() {
            Some((worths, _)) => t!("race-pick-worth", aim = aim, worth = worths[target as usize].clone()),
            None if target == Target::Centre => t!("race-tap-take"),
            None => t!("race-tap-steal"),
        };
        let name = move || match (target, side.get()) {
            (Target::Centre, _) => t!("race-pick-centre", label = label()),
            (Target::Rival, player) => t!("race-pick-rival", label = label(), who = player.rival().letter()),
        };
        let place = move || if target == Target::Centre { "centre" } else { ["b", "a"][side.get() as usize] };
        let class = move || {
            let is_better = hint.get().is_some_and(|(_, better)| better == Some(target));
            format!("aim pick {}{}", place(), if is_better { " better" } else { "" })
        };
        view! {
            <div class=move || format!("zone {}", place())>
                <Button
                    attr:id=id
                    attr:class=class
                    attr:data-player=move || side.get().letter()
                    attr:aria-label=name
                    label
                    repeats
                    disabled
                    on_press=move || on_pick.run(target)
                />
            </div>
        }
    };
    view! { <Toolbar>{pick(Target::Centre, "race-take")} {pick(Target::Rival, "race-steal")}</Toolbar> }
}
