//! A handful of like bags, and under them the same bags, sorted by what their next draws do.

use crate::components::sweets::Sweet;
use crate::pages::learn::fates::Fates;
use crate::puzzles::bag::meal::Kind;
use crate::t;
use leptos::prelude::*;

/// From one bag to the next, and from one row to the next.
const ACROSS: f64 = 34.0;
const DOWN: f64 = 62.0;
/// Where the sorted rows begin.
const INDENT: f64 = 34.0;
/// Where the loop runs back up.
const RIGHT: f64 = 332.0;

/// Its colour is the kind that it will end on, if that is known.
#[component]
fn SmallBag(index: u32, holds: [u32; 2], ending: Option<Kind>) -> impl IntoView {
    let [milk, dark] = holds;
    let kinds = (0..milk).map(|_| Kind::Milk).chain((0..dark).map(|_| Kind::Dark));
    let middles: &[_] = match milk + dark {
        1 => &[(15.0, 22.0)],
        2 => &[(8.5, 22.0), (21.5, 22.0)],
        _ => &[(15.0, 12.5), (8.5, 24.0), (21.5, 24.0)],
    };
    let sweet = |(kind, &middle)| view! { <Sweet kind middle size=13.0 /> };
    view! {
        <g
            class=format!("small-bag {}", ending.map_or("open", Kind::name))
            transform=format!("translate({} 0)", ACROSS * f64::from(index))
        >
            <path class="outline" d="M2 1l4.3 3 4.4-3 4.3 3 4.3-3 4.4 3 4.3-3 2 27q0 4-4 4H4q-4 0-4-4z" />
            {kinds.zip(middles).map(sweet).collect_view()}
        </g>
    }
}

#[component]
fn Row(number: u32, words: String, holds: [u32; 2], endings: Vec<Option<Kind>>) -> impl IntoView {
    let left = if number == 0 { 0.0 } else { INDENT };
    let bag = move |(index, ending)| view! { <SmallBag index holds ending /> };
    view! {
        <g transform=format!("translate({left} {})", DOWN * f64::from(number))>
            <text y="-6">{words}</text>
            {(number > 0)
                .then(|| {
                    view! {
                        <path
                            class="arrow"
                            d=format!("M-22 {}V16H-5m-6-5l6 5-6 5", if number == 1 { 36.0 } else { 16.0 } - DOWN)
                        />
                    }
                })}
            {(0..).zip(endings).map(bag).collect_view()}
        </g>
    }
}

#[component]
pub fn BagFates(fates: Fates) -> impl IntoView {
    let Fates { bag: bag @ [milk, dark], bags, eat_dark, on_milk, eat_milk, looping } = fates;
    let row = |count: u32, ending| vec![ending; count as usize];
    let after_dark = [row(on_milk, Some(Kind::Milk)), row(eat_dark - on_milk, Some(Kind::Dark))].concat();
    let words = [
        t!("learn-fates-start", count = bags),
        t!("learn-fates-dark", count = eat_dark, milk = on_milk),
        t!("learn-fates-milk"),
        t!("learn-fates-loop", count = looping),
    ];
    let spoken = words.join(". ");
    let [start, ate_dark, ate_milk, looped] = words;
    let loop_start = INDENT + ACROSS * f64::from(looping) + 2.0;
    let loop_end = ACROSS * f64::from(bags) + 1.0;
    let bottom = 3.0 * DOWN + 16.0;
    let way_back = format!("M{loop_start} {bottom}H{}q10 0 10-10V26q0-10-10-10H{loop_end}m7-6l-7 6 7 6", RIGHT - 10.0);
    view! {
        <svg class="drawing fates" viewBox="-4 -22 342 244" role="img" aria-label=spoken>
            <Row number=0 words=start holds=bag endings=row(bags, None) />
            <Row number=1 words=ate_dark holds=[milk, dark - 1] endings=after_dark />
            <Row number=2 words=ate_milk holds=[milk - 1, dark] endings=row(eat_milk, Some(Kind::Dark)) />
            <Row number=3 words=looped holds=bag endings=row(looping, None) />
            <path class="arrow loop" d=way_back />
        </svg>
    }
}
