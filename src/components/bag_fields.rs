//! The controls that say which bag is meant.

use super::{Choice, NumberField, Stops};
use crate::link::Field;
use crate::link::bag::{DARK, MILK, RULE, checked_bag};
use crate::puzzles::bag::{Bag, Rule};
use crate::t;
use leptos::prelude::*;

#[component]
pub fn BagFields(bag: Memo<Bag>, on_change: Callback<Bag>) -> impl IntoView {
    let count = move |field: Field<u32>, label: String, value: fn(Bag) -> u32, with: fn(Bag, u32) -> [u32; 2]| {
        let checked = move |count| {
            let [milk, dark] = with(bag.get(), count);
            checked_bag(field, milk, dark)
        };
        view! {
            <NumberField
                field
                label
                stops=Stops::counts(0, 100)
                value=move || value(bag.get())
                check=move |count| checked(count).map(drop)
                on_change=move |count| {
                    if let Ok(bag) = checked(count) {
                        on_change.run(bag)
                    }
                }
            />
        }
    };
    view! {
        <div class="fields">
            {count(MILK, t!("bag-milk"), Bag::milk, |bag, milk| [milk, bag.dark()])}
            {count(DARK, t!("bag-dark"), Bag::dark, |bag, dark| [bag.milk(), dark])}
        </div>
    }
}

#[component]
pub fn RuleChoice(value: Memo<Rule>, on_change: Callback<Rule>) -> impl IntoView {
    let options = vec![(Rule::Match, t!("bag-rule-match")), (Rule::Restart, t!("bag-rule-restart"))];
    view! { <Choice field=RULE legend=t!("bag-rule") options value on_change /> }
}
