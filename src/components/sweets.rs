//! The drawn bag and the strip of draws. Milk is round and pale, dark is square, so shape tells them apart too.

use super::{Character, Face, Keyed, Mood, Text};
use crate::figures::heap::{SweetPlace, heap};
use crate::plot::Point;
use crate::puzzles::bag::Bag;
use crate::puzzles::bag::meal::{Draw, Kind, Meal};
use crate::t;
use leptos::prelude::*;

const SACK: &str =
    "M22 14l12 8 12-8 12 8 12-8 12 8 13-8 13 8 12-8 12 8 12-8 12 8 12-8 8 152q0 12-12 12H26q-12 0-12-12z";

/// Any number of one kind, as two paths. Each is drawn 22 units wide, and scaled to `size`.
#[component]
pub fn Sweets(kind: Kind, #[prop(into)] middles: Signal<Vec<Point>>, #[prop(into)] size: Signal<f64>) -> impl IntoView {
    let [body, glaze] = match kind {
        Kind::Milk => ["m-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0", "m-5 1q2.5-6 5 0t5 0"],
        Kind::Dark => ["m-6-9h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3", "m-4 4v-8h8"],
    };
    let scale = move || size.get() / 22.0;
    let at_each = move |shape: &str| -> String {
        let scale = scale();
        middles.read().iter().map(|(x, y)| format!("M{:.1} {:.1}{shape}", x / scale, y / scale)).collect()
    };
    view! {
        <g class=format!("sweet {}", kind.name()) transform=move || format!("scale({:.4})", scale())>
            <path d=move || at_each(body) />
            <path class="glaze" d=move || at_each(glaze) />
        </g>
    }
}

#[component]
pub fn Sweet(kind: Kind, middle: Point, size: f64) -> impl IntoView {
    view! { <Sweets kind middles=vec![middle] size /> }
}

/// The bag `full`, with what is left of it. It is 190 units wide and 184 tall.
#[component]
pub fn Sack(#[prop(into)] full: Signal<Bag>, #[prop(into)] meal: Signal<Meal>) -> impl IntoView {
    let places = Memo::new(move |_| heap(full.get(), meal.get()));
    let pile = move |kind, y: f64, count: fn(Meal) -> u32| {
        view! {
            <Sweet kind middle=(52.0, y) size=32.0 />
            <text
                class="count"
                x="74"
                y=y + 6.0
                prop:textContent=move || t!("bag-times", count = count(meal.get()))
            ></text>
        }
    };
    let size = move || places.read().iter().flatten().next().map_or(1.0, |place| place.size);
    let heaped = move |kind| {
        let is_of_kind = move |place: &&SweetPlace| place.kind == kind;
        let middles = move || places.read().iter().flatten().filter(is_of_kind).map(|place| place.middle).collect();
        view! { <Sweets kind middles=Signal::derive(middles) size /> }
    };
    view! {
        <path class="sack-shade" d=SACK transform="translate(0 5)" />
        <path class="sack" d=SACK />
        {[Kind::Milk, Kind::Dark].map(heaped)}
        <Show when=move || {
            places.read().is_none()
        }>{pile(Kind::Milk, 88.0, |meal| meal.milk)} {pile(Kind::Dark, 136.0, |meal| meal.dark)}</Show>
    }
}

/// `draws` counts the draws so far, so that each one is seen to come out, and to be eaten or tossed back.
#[component]
pub fn BagScene(full: Memo<Bag>, meal: Memo<Meal>, draws: Memo<usize>) -> impl IntoView {
    let to_match = Memo::new(move |_| meal.get().to_match.filter(|_| meal.get().last_eaten().is_none()));
    let wanted = move || to_match.get().map_or("nothing", Kind::name);
    let last_draw = Memo::new(move |_| (draws.get(), meal.get().last_draw));
    let eater = |(_, draw): (usize, Option<Draw>)| {
        let mood = draw.map_or(Mood::Calm, |draw| if draw.eaten { Mood::Happy } else { Mood::Shocked });
        view! {
            <g class="eater" class:chewing=mood == Mood::Happy>
                <Face character=Character::You mood />
            </g>
            {draw.map(|draw| view! { <Drawn draw /> })}
        }
    };
    view! {
        <svg
            class="bag-scene"
            viewBox="6 6 372 246"
            role="img"
            aria-label=move || t!("bag-scene", milk = meal.get().milk, dark = meal.get().dark, wanted = wanted())
        >
            <g class="whole-sack" transform="scale(1.36)">
                <Sack full meal />
            </g>
            <For each=move || meal.get().last_eaten() key=|kind| kind.name() let(kind)>
                <g transform="translate(129 132)">
                    <g class="last-sweet">
                        <circle class="rays" r="64" pathLength="24" />
                        <Sweet kind middle=(0.0, 0.0) size=92.0 />
                    </g>
                </g>
            </For>
            <For each=move || to_match.get() key=|kind| kind.name() let(kind)>
                <Thought kind />
            </For>
            <g transform="translate(318 168)">
                <Keyed value=move || last_draw.get() children=eater />
            </g>
        </svg>
    }
}

/// The kind that the eater has in mind.
#[component]
fn Thought(kind: Kind) -> impl IntoView {
    view! {
        <g class="thought">
            <rect class="plate" x="270" y="12" width="98" height="74" rx="26" />
            <circle class="plate" cx="346" cy="96" r="6" />
            <circle class="plate" cx="340" cy="109" r="3.5" />
            <Sweet kind middle=(319.0, 40.0) size=42.0 />
            <text x="319" y="77">
                {t!("bag-to-match")}
            </text>
        </g>
    }
}

/// It flies to the eater, who is at the origin. What became of it then stays written below.
#[component]
fn Drawn(draw: Draw) -> impl IntoView {
    view! {
        <g class="drawn" class:returned=!draw.eaten>
            <Sweet kind=draw.kind middle=(0.0, 18.0) size=46.0 />
        </g>
        <text class="fate" y="76">
            {if draw.eaten { t!("bag-eaten") } else { t!("bag-put-back") }}
        </text>
    }
}

/// The latest draws, with those that were put back struck through.
#[component]
pub fn Strip(#[prop(into)] draws: Signal<Vec<(usize, Draw)>>) -> impl IntoView {
    let name = |Draw { kind, eaten }| match eaten {
        true => t!("bag-token-eaten", kind = kind.name()),
        false => t!("bag-token-back", kind = kind.name()),
    };
    let has_put_back = move || draws.read().iter().any(|(_, draw)| !draw.eaten);
    let legend = move || if has_put_back() { t!("bag-strip-legend") } else { String::new() };
    view! {
        <div class="strip">
            <div class="tokens">
                <For each=move || draws.get() key=|(index, draw)| (*index, draw.kind.name(), draw.eaten) let((_, draw))>
                    <span
                        class=format!("token {}", draw.kind.name())
                        class:back=!draw.eaten
                        role="img"
                        aria-label=name(draw)
                    ></span>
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
