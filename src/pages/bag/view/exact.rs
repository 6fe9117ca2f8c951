//! The chance to seven digits and as a fraction, and the mean number of draws.

use crate::components::hooks::{JobState, use_deferred, use_is_in_sight, use_job};
use crate::components::{CopyButton, Fact, Fold, Reading, Text, WorkStatus};
use crate::jobs::{BagFraction, BagOdds, JobResult, Prospects};
use crate::puzzles::bag::Bag;
use crate::t;
use crate::text::rounded;
use leptos::prelude::*;

/// A longer fraction is folded away.
const LONGEST_SHOWN: usize = 60;

fn spaced(fraction: &str) -> String {
    fraction.replace('/', " / ")
}

fn reading(fraction: &str) -> Reading {
    let short = |digits: &str| t!("bag-digits", start = &digits[..10], count = digits.len());
    match fraction.split_once('/').filter(|_| fraction.len() > LONGEST_SHOWN) {
        Some((top, bottom)) => Reading::new(fraction, format!("{} / {}", short(top), short(bottom))),
        None => Reading::new(fraction, spaced(fraction)),
    }
}

#[component]
pub fn Exactly(subject: Memo<BagOdds>, odds: JobState<BagOdds>) -> impl IntoView {
    let place = NodeRef::new();
    let is_in_sight = use_is_in_sight(place);
    let subject: Memo<BagOdds> = use_deferred(is_in_sight, subject.into());
    let odds: Memo<Option<JobResult<BagOdds>>> = use_deferred(is_in_sight, odds.answer.into());
    let work = use_job(move || Some(BagFraction { bag: subject.get().bag, rule: subject.get().rule }));
    let fraction = Memo::new(move |_| work.answer.get().and_then(|fraction| Option::clone(&fraction)));
    let is_too_large = move || !subject.get().bag.has_fraction();
    let fraction_reading = move || match fraction.get() {
        Some(fraction) => reading(&fraction),
        None if is_too_large() => Reading::none(t!("bag-no-fraction", limit = Bag::MAX_FRACTION_CELLS)),
        None => Reading::pending(),
    };
    let number = move |part: fn(&Prospects) -> f64, places| {
        move || Reading::of(odds.get().map(|odds| part(&odds)), |value| rounded(value, places))
    };
    view! {
        <Fold class:exact=true id="bag-exact-fold" summary=t!("bag-exact")>
            <div class="facts" node_ref=place>
                <Fact name=t!("bag-decimal") id="bag-decimal" reading=number(|odds| odds.chances.nothing_to_match, 7) />
                <Fact name=t!("bag-draws") id="bag-draws" reading=number(|odds| odds.mean_draws, 4) />
            </div>
            <div class="fraction">
                <Fact name=t!("bag-fraction") id="bag-fraction" reading=fraction_reading />
            </div>
            <div class="row">
                <CopyButton
                    label=t!("bag-copy-fraction")
                    confirmation=t!("bag-copied-fraction")
                    text=fraction
                    disabled=is_too_large
                />
                <WorkStatus status=work.status />
            </div>
            <Show when=move || fraction.read().as_ref().is_some_and(|fraction| fraction.len() > LONGEST_SHOWN)>
                <Fold id="bag-all-digits-fold" summary=t!("bag-all-digits")>
                    <p class="digits">
                        <Text text=move || spaced(&fraction.get().unwrap_or_default()) />
                    </p>
                </Fold>
            </Show>
        </Fold>
    }
}
