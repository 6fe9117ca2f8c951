//! The exact fraction and the mean number of draws.

use super::Study;
use crate::browser::files;
use crate::ui::job::Job;
use crate::ui::prelude::*;
use bittersweet::jobs::{Output, Request};

/// A longer fraction is folded away.
const LONGEST_SHOWN: usize = 60;

pub(super) fn view(study: Study) -> AnyView {
    let job = Job::new(move || {
        study.bag().has_fraction().then(|| Request::BagFraction { bag: study.bag(), rule: study.rule() })
    });
    let fraction =
        memo(
            move || {
                if let Some(Output::Text(text)) = job.output.get().as_deref() { text.clone() } else { String::new() }
            },
        );
    let reading = move || match fraction.get() {
        _ if !study.bag().has_fraction() => Reading::none("worked out while milk × dark is at most 2,500"),
        text if text.is_empty() => Reading::none("…"),
        text if text.len() <= LONGEST_SHOWN => Reading::new(&text, text.replace('/', " / ")),
        text => {
            let short = |digits: &str| format!("{}… ({})", &digits[..10], counted(digits.len() as u64, "digit"));
            Reading::new(&text, text.split('/').map(short).collect::<Vec<_>>().join(" / "))
        }
    };
    let copied = RwSignal::new(String::new());
    effect(move || fraction.with(|_| copied.set(String::new())));
    let copy = move || {
        files::copy(&fraction.get(), move |worked| {
            copied.try_set(
                if worked { "Fraction copied." } else { "The browser would not copy it. Select the digits instead." }
                    .into(),
            );
        });
    };
    let draws = move || Reading::of(study.odds.number(3), |draws| rounded(draws, 4));
    let all_digits =
        move || fold("All the digits", [group("digits", [words(move || fraction.get().replace('/', " / "))])]);
    group(
        "card stack exact extra",
        [
            heading("Work it out exactly"),
            group(
                "facts",
                [
                    fact("The chance in lowest terms", readout("bag-fraction", reading)),
                    fact("Mean draws, with put-backs", readout("bag-draws", draws)),
                ],
            ),
            row([
                button("Copy the fraction").enabled(move || !fraction.read().is_empty()).on(copy),
                status(copied),
                job.status(),
            ]),
            when(move || fraction.read().len() > LONGEST_SHOWN, all_digits),
        ],
    )
}
