//! A plain bag beside a matching one, each with its draws and its share of milk endings.

use crate::components::Text;
use crate::components::sweets::{Sack, Strip, latest_draws};
use crate::pages::learn::scene::BagSide;
use crate::puzzles::bag::Bag;
use crate::t;
use leptos::prelude::*;

#[component]
pub fn SideBySide(sides: Memo<[BagSide; 2]>) -> impl IntoView {
    let column = move |index: usize| {
        let moments = Memo::new(move |_| sides.read()[index].moments.clone());
        let kind = ["plain", "matching"][index];
        let meal = Memo::new(move |_| *moments.read().last().expect("a meal begins with a full bag"));
        let tally = Memo::new(move |_| (sides.read()[index].on_milk, sides.read()[index].bags));
        let share = move || (f64::from(tally.get().0) / f64::from(tally.get().1.max(1))).to_string();
        view! {
            <div>
                <b>{t!("learn-bag-side", kind = kind)}</b>
                <svg
                    viewBox="8 8 174 178"
                    role="img"
                    aria-label=move || t!("learn-bag-name", milk = meal.get().milk, dark = meal.get().dark)
                >
                    <Sack full=Bag::CLASSIC meal />
                </svg>
                <Strip draws=move || latest_draws(&moments.read()) />
                <div class="milk-share" class:unknown=move || tally.get().1 == 0>
                    <i style=("--share", share)></i>
                    <Text text=move || t!("learn-bag-side-tally", milk = tally.get().0, count = tally.get().1) />
                </div>
            </div>
        }
    };
    view! { <div class="drawing side-by-side">{[0, 1].map(column)}</div> }
}
