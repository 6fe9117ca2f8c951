//! Bags: one to guess at, one to eat, ten in rows, and hundreds as dots.

use crate::components::sweets::{BagScene, Sack, Strip, Sweet, latest_draws};
use crate::components::{Chart, NumberField, Stops, Text};
use crate::link::{Count, Field};
use crate::pages::learn::dot_plot::DotPlot;
use crate::pages::learn::tasks::Input;
use crate::puzzles::bag::meal::{Kind, Meal};
use crate::puzzles::bag::{Bag, Rule};
use crate::t;
use crate::text::percent;
use leptos::prelude::*;

const GUESS: Field<u32> = Field::new("guess", &Count(0, 100));

#[component]
pub fn FullBag(bag: Bag) -> impl IntoView {
    let key = |(kind, count, y): (Kind, u32, f64)| {
        view! {
            <Sweet kind middle=(206.0, y) size=34.0 />
            <text class="key" x="228" y=y + 6.0>
                {t!("learn-bag-key", kind = kind.name(), count = count)}
            </text>
        }
    };
    view! {
        <svg
            class="bag-scene drawing"
            viewBox="0 0 350 184"
            role="img"
            aria-label=t!("learn-bag-name", milk = bag.milk(), dark = bag.dark())
        >
            <Sack full=bag meal=Meal::new(bag, Rule::Match) />
            {[(Kind::Milk, bag.milk(), 78.0), (Kind::Dark, bag.dark(), 126.0)].map(key)}
        </svg>
    }
}

#[component]
pub fn BagGuess(count: Memo<u32>, on_input: Callback<Input>) -> impl IntoView {
    view! {
        <FullBag bag=Bag::CLASSIC />
        <NumberField
            field=GUESS
            label=t!("learn-guess-label")
            stops=Stops::counts(0, 100)
            value=count
            on_change=move |count| on_input.run(Input::Guess(count))
        />
    }
}

fn latest(moments: Memo<Vec<Meal>>) -> Memo<Meal> {
    Memo::new(move |_| *moments.read().last().expect("a meal begins with a full bag"))
}

#[component]
pub fn OneMeal(moments: Memo<Vec<Meal>>, on_input: Callback<Input>) -> impl IntoView {
    let full = Memo::new(move |_| Bag::new(moments.read()[0].milk, moments.read()[0].dark).expect("it was a bag"));
    view! {
        <BagScene
            class:drawing=true
            full
            meal=latest(moments)
            draws=Memo::new(move |_| moments.read().len() - 1)
            on:click=move |_| on_input.run(Input::Press)
        />
        <Strip draws=move || latest_draws(&moments.read()) />
    }
}

#[component]
pub fn Streaks(moments: Memo<Vec<Meal>>, on_input: Callback<Input>) -> impl IntoView {
    let now = latest(moments);
    let share = move || f64::from(now.get().milk) / f64::from(now.get().milk + now.get().dark);
    view! {
        <OneMeal moments on_input />
        <div class="milk-share">
            <Text text=move || t!("learn-bag-share", share = percent((share() * 100.0).round() / 100.0, 0)) />
            <i style=("--share", move || share().to_string())></i>
        </div>
    }
}

#[component]
pub fn MealRows(meals: Memo<Vec<Vec<Meal>>>) -> impl IntoView {
    const SPACING: f64 = 24.0;
    let count = meals.read_untracked().len();
    let full = meals.read_untracked()[0][0];
    let end = SPACING * f64::from(full.milk + full.dark);
    let ending = move |row: usize| meals.read()[row].last().and_then(|meal| meal.last_eaten());
    let row = move |row: usize| {
        let y = SPACING * (row as f64 + 0.5);
        let eaten = move || {
            let draws = meals.read()[row]
                .iter()
                .filter_map(|meal| meal.last_draw)
                .filter(|draw| draw.eaten)
                .collect::<Vec<_>>();
            draws.into_iter().map(|draw| draw.kind).enumerate()
        };
        view! {
            <g class:on-milk=move || ending(row) == Some(Kind::Milk)>
                <rect class="plate" y=y - 11.0 width=end + 4.0 height="22" rx="11" />
                <For each=eaten key=|(index, kind)| (*index, kind.name()) let((index, kind))>
                    <Sweet kind middle=(SPACING * (index as f64 + 0.5) + 2.0, y) size=19.0 />
                </For>
                <text
                    x=end + 12.0
                    y=y + 5.0
                    prop:textContent=move || {
                        ending(row).map(|kind| t!("bag-kind", kind = kind.name())).unwrap_or_default()
                    }
                ></text>
            </g>
        }
    };
    let milk = move || (0..count).filter(|&row| ending(row) == Some(Kind::Milk)).count();
    view! {
        <svg
            class="drawing meal-rows"
            viewBox=format!("-2 -2 {} {}", end + 64.0, SPACING * count as f64 + 4.0)
            role="img"
            aria-label=move || t!("learn-bag-rows", count = count, milk = milk())
        >
            {(0..count).map(row).collect_view()}
        </svg>
    }
}

#[component]
pub fn Spread(plot: Memo<DotPlot>) -> impl IntoView {
    view! {
        <Chart
            id="learn-dots"
            name=t!("learn-dots")
            hint=t!("chart-hint")
            figure=Signal::derive(move || Some(plot.get()))
        />
    }
}
