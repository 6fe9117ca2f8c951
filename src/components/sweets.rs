//! The drawn bag and the strip of draws. Milk is round and pale, dark is square, so shape tells them apart too.

use super::Text;
use crate::figures::heap::{Place, heap};
use crate::plot::Point;
use crate::puzzles::bag::Bag;
use crate::puzzles::bag::meal::{Draw, Kind, Meal};
use crate::t;
use leptos::either::Either;
use leptos::prelude::*;

const SACK: &str =
    "M22 14l12 8 12-8 12 8 12-8 12 8 13-8 13 8 12-8 12 8 12-8 12 8 12-8 8 152q0 12-12 12H26q-12 0-12-12z";

#[component]
pub fn Sweet(kind: Kind, #[prop(into)] middle: Signal<Point>, #[prop(into)] size: Signal<f64>) -> impl IntoView {
    let shape = match kind {
        Kind::Milk => Either::Left(view! { <circle r="10" /><path d="M-5 1q2.5-6 5 0t5 0" /> }),
        Kind::Dark => {
            Either::Right(view! { <rect x="-9" y="-9" width="18" height="18" rx="3" /><path d="M-4 4v-8h8" /> })
        }
    };
    let transform =
        move || format!("translate({:.1} {:.1}) scale({:.2})", middle.get().0, middle.get().1, size.get() / 22.0);
    view! { <g class=format!("sweet {}", kind.name()) transform=transform>{shape}</g> }
}

/// The bag `full`, with what is left of it. It is 190 units wide and 184 tall.
#[component]
pub fn Sack(#[prop(into)] full: Signal<Bag>, #[prop(into)] meal: Signal<Meal>) -> impl IntoView {
    let places = Memo::new(move |_| heap(full.get(), meal.get()));
    let pile = move |kind, y: f64, count: fn(Meal) -> u32| {
        view! {
            <Sweet kind middle=(52.0, y) size=32.0 />
            <text class="count" x="74" y=y + 6.0 prop:textContent=move || t!("bag-times", count = count(meal.get()))></text>
        }
    };
    let key = |place: &Place| (place.slot, place.kind.name(), place.size.to_bits());
    view! {
        <path class="sack" d=SACK />
        <For each=move || places.get().unwrap_or_default() key=key let(Place { kind, middle, size, .. })>
            <Sweet kind middle size />
        </For>
        <Show when=move || places.read().is_none()>
            {pile(Kind::Milk, 88.0, |meal| meal.milk)} {pile(Kind::Dark, 136.0, |meal| meal.dark)}
        </Show>
    }
}

#[component]
fn Plate(x: f64, title: String, #[prop(into)] caption: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <text x=x y="48">{title}</text>
        <circle class="plate" cx=x cy="98" r="38" />
        {children()}
        <text class="fate" x=x y="158" prop:textContent=move || caption.get()></text>
    }
}

/// `draws` counts the draws so far, so that each one is seen to come out.
#[component]
pub fn BagScene(full: Memo<Bag>, meal: Memo<Meal>, draws: Memo<usize>) -> impl IntoView {
    let to_match = Memo::new(move |_| meal.get().to_match.filter(|_| meal.get().last_eaten().is_none()));
    let wanted = move || to_match.get().map_or("nothing", Kind::name);
    let fate = move || meal.get().last_draw.map(|draw| if draw.eaten { t!("bag-eaten") } else { t!("bag-put-back") });
    view! {
        <svg
            class="bag-scene"
            viewBox="0 0 376 184"
            role="img"
            aria-label=move || t!("bag-scene", milk = meal.get().milk, dark = meal.get().dark, wanted = wanted())
        >
            <Sack full meal />
            <Plate x=234.0 title=t!("bag-drawn") caption=move || fate().unwrap_or_default()>
                <For each=move || meal.get().last_draw.map(|draw| (draws.get(), draw)) key=|(count, draw)| (*count, draw.kind.name(), draw.eaten) let((_, draw))>
                    <g class="drawn" class:returned=!draw.eaten>
                        <Sweet kind=draw.kind middle=(234.0, 98.0) size=56.0 />
                    </g>
                </For>
            </Plate>
            <Plate x=328.0 title=t!("bag-to-match") caption=move || if meal.get().last_eaten().is_some() { String::new() } else { t!("bag-kind", kind = wanted()) }>
                {move || to_match.get().map(|kind| view! { <Sweet kind middle=(328.0, 98.0) size=40.0 /> })}
            </Plate>
        </svg>
    }
}

/// The latest draws, with those that were put back struck through.
#[component]
pub fn Strip(#[prop(into)] draws: Signal<Vec<(usize, Draw)>>) -> impl IntoView {
    let name = |Draw { kind, eaten }| match eaten {
        true => t!("bag-token-eaten", kind = kind.name()),
        false => t!("bag-token-back", kind = kind.name()),
    };
    let legend = move || match draws.read().iter().any(|(_, draw)| !draw.eaten) {
        true => t!("bag-strip-legend"),
        false if draws.read().is_empty() => t!("bag-strip-empty"),
        false => String::new(),
    };
    view! {
        <div class="strip">
            <div class="tokens">
                <For each=move || draws.get() key=|(index, draw)| (*index, draw.kind.name(), draw.eaten) let((_, draw))>
                    <span class=format!("token {}", draw.kind.name()) class:back=!draw.eaten role="img" aria-label=name(draw)></span>
                </For>
            </div>
            <Text text=legend />
        </div>
    }
}

/// Each with its number in the meal.
pub fn latest_draws(moments: &[Meal]) -> Vec<(usize, Draw)> {
    const LENGTH: usize = 44;
    let latest = moments.iter().enumerate().skip(moments.len().saturating_sub(LENGTH));
    latest.filter_map(|(index, meal)| Some((index, meal.last_draw?))).collect()
}
