//! The race: the verdict at steady rates, the odds with whole peas, and a race to watch or play.

mod analyse;
mod arena;
mod live;
mod map;
mod verdict;
mod why;

use super::job::Job;
use super::prelude::*;
use bittersweet::jobs::Request;
use bittersweet::puzzles::race::{Odds, Race, Verdict};
use live::Live;

/// What the parts of the page share.
#[derive(Clone, Copy)]
struct Study {
    page: Page,
    race: Memo<Race>,
    scores: Job,
}

impl Study {
    /// `None` for an endless race too.
    fn odds(self) -> Option<Odds> {
        self.scores.output.get().map(|scores| Odds::from_scores(scores.numbers()))
    }

    fn is_endless(self) -> bool {
        self.race.read().verdict() == Verdict::Endless
    }

    /// a, b, p and q, for formulas.
    fn numbers(self) -> [String; 4] {
        self.page.read(|settings| {
            let (texts, values) = (settings.race.texts(), settings.race.race().parameters());
            std::array::from_fn(|index| match &texts[index] {
                long if long.len() > 9 => approx(values[index].to_f64()),
                fraction if fraction.contains('/') => format!("[{}]", fraction.replace('/', "|")),
                decimal => decimal.clone(),
            })
        })
    }
}

fn sliders(page: Page) -> AnyView {
    group(
        "fields before",
        [
            number(page, "a", "A’s speed, a", Slider::Speed),
            number(page, "b", "B’s speed, b", Slider::Speed),
            number(page, "p", "A steals, p", Slider::Share),
            number(page, "q", "B steals, q", Slider::Share),
        ],
    )
}

pub fn view(page: Page) -> AnyView {
    let race = memo(move || page.read(|settings| settings.race.race().clone()));
    let scores = Job::new(move || {
        let race = race.read();
        (race.verdict() != Verdict::Endless).then(|| Request::RaceScores { rates: race.rates(), peas: race.peas() })
    });
    let study = Study { page, race, scores };
    let live = Live::new(study);
    let answer = move || format!("At steady rates, *{}*.", verdict::in_words(race.read().verdict()));
    let after = [
        guess_first(
            page,
            "If both keep to steady rates, who ends with more peas?",
            Guess::OneOf(&["A", "B", "a tie"]),
            answer,
        ),
        gated(page, move || verdict::view(study)),
        group("fields", [number(page, "peas", "Peas", Slider::Count(1, Race::MAX_PEAS))]),
    ];
    group(
        "stack",
        [
            fixed_prose(
                "lede",
                "A and B take chickpeas from a centre bowl, at a and b grabs a second. A share of their grabs, p and q, steal from the other’s bowl instead. \
                 Who has more when the centre is empty?",
            ),
            group(
                "split around",
                [sliders(page), gated(page, move || map::view(study, live)), group("stack after", after)],
            ),
            live.view(),
            gated(page, move || group("stack extra", [analyse::view(study), why::view(study)])),
        ],
    )
}
