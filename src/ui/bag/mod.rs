//! The bag: by hand, by simulation and exactly.

mod by_hand;
mod exact;
mod picture;
mod run;
mod simulation;
mod why;

use super::chart::{Gesture, SharedFigure, chart};
use super::job::Job;
use super::prelude::*;
use bittersweet::charts::{BagCurve, BagHeatmap, HeatCells};
use bittersweet::jobs::Request;
use bittersweet::link::{BagSettings, typed};
use bittersweet::puzzles::bag::{Bag, Rule};
use by_hand::Hand;

/// What the parts of the page share.
#[derive(Clone, Copy)]
struct Study {
    page: Page,
    settings: Memo<BagSettings>,
    /// Its numbers are those of `Request::BagOdds`.
    odds: Job,
}

impl Study {
    fn bag(self) -> Bag {
        self.settings.read().bag
    }

    fn rule(self) -> Rule {
        self.settings.read().rule
    }

    fn chance(self) -> Option<f64> {
        self.odds.number(0)
    }

    fn pick(self, [milk, dark]: [u32; 2]) {
        if let Ok(bag) = Bag::new(milk, dark) {
            self.page.change(|settings| settings.bag.pick(bag));
        }
    }
}

const PICK_HINT: &str = "Pick a bag by tap, click, or arrows and Enter.";

fn curve(study: Study) -> AnyView {
    let job =
        Job::new(move || Some(Request::BagCurves { milk: study.bag().milk(), span: study.settings.read().span() }));
    let figure = derived(move || {
        Some(Arc::new(BagCurve { bag: study.bag(), rule: study.rule(), curves: job.output.get()? }) as SharedFigure)
    });
    chart(study.page, "bag-curve", "Chance against the dark count", figure)
        .waiting_for(job)
        .on_gesture(PICK_HINT, move |gesture, _| {
            if let Gesture::Choose { row: Some(row), .. } = gesture {
                study.pick([study.bag().milk(), row as u32 + 1]);
            }
        })
        .with_control(number(study.page, "span", "Up to", Slider::Count(2, Bag::MAX_OF_A_KIND)))
        .view()
}

fn heatmap(study: Study, hand: Hand) -> AnyView {
    let job = Job::new(move || Some(Request::BagSquare { size: study.settings.read().size(), rule: study.rule() }));
    let cells = derived(move || job.output.get().map(|output| Arc::new(HeatCells::new(output))));
    let figure = derived(move || {
        Some(Arc::new(BagHeatmap { bag: study.bag(), rule: study.rule(), cells: cells.get()?, path: hand.path() })
            as SharedFigure)
    });
    chart(study.page, "bag-heatmap", "Chance for every bag", figure)
        .waiting_for(job)
        .on_gesture(PICK_HINT, move |gesture, _| {
            if let Gesture::Choose { row: Some(row), .. } = gesture {
                study.pick(BagHeatmap::counts(study.settings.read().size() as usize, row));
            }
        })
        .with_control(number(study.page, "size", "Map size", Slider::Count(2, 200)))
        .view()
}

fn rules(study: Study) -> AnyView {
    let contrast = || {
        prose("note", || {
            format!(
                "*Match* is the rule of the R write-up “Riddler: Can You Eat All The Chocolates?”: streaks run on through put-backs, and 2 milk with 8 dark gives {}. \
                 *Restart* is the Riddler’s own rule: each put-back wipes the slate, which leaves both kinds an equal chance, exactly {} in every mixed bag.",
                percent(Bag::CLASSIC.chance(Rule::Match), 2),
                percent(Bag::CLASSIC.chance(Rule::Restart), 2)
            )
        })
    };
    let options = &[("match", "Match: now match that kind"), ("restart", "Restart: eat the next draw")];
    group(
        "card stack rules",
        [choice(study.page, "rule", "After a chocolate is put back", options), gated(study.page, contrast)],
    )
}

fn question(rule: Rule) -> String {
    let then = if rule == Rule::Match { "match its kind from then on" } else { "start afresh with the next draw" };
    format!(
        "Draw chocolates at random. Eat the first, and keep eating while they match. If one does not, put it back and {then}. \
         How likely is the last one to be milk?"
    )
}

fn read_percentage(text: &str) -> Result<String, String> {
    let number = typed::normalised(text);
    typed::rate(number.trim_end_matches('%'), 0.into()..=100.into())
        .map(|value| format!("{}%", approx(value.to_f64())))
        .map_err(|_| format!("a percentage from 0 to 100, such as 25, but {} is not one.", typed::quoted(text)))
}

pub fn view(page: Page) -> AnyView {
    let settings = memo(move || page.read(|settings| settings.bag));
    let odds = Job::new(move || Some(Request::BagOdds { bag: settings.get().bag, rule: settings.get().rule }));
    let study = Study { page, settings, odds };
    let hand = Hand::new(study);
    let chance = move || {
        let reading = readout("bag-chance", move || Reading::of(study.chance(), |chance| percent(chance, 2)));
        group("big", [fact("Ends on milk", reading), odds.status()])
    };
    let answer =
        move || study.chance().map(|chance| format!("The chance is *{}*.", percent(chance, 2))).unwrap_or_default();
    let sliders =
        [number(page, "milk", "Milk", Slider::Count(0, 100)), number(page, "dark", "Dark", Slider::Count(0, 100))];
    group(
        "stack",
        [
            prose("lede", move || question(study.rule())),
            group("card dock", [group("fields", sliders), gated(page, chance)]),
            guess_first(
                page,
                "What is the chance that this bag ends on milk?",
                Guess::Typed("Percent", read_percentage),
                answer,
            ),
            group(
                "bag-page",
                [
                    gated(page, move || curve(study)),
                    rules(study),
                    gated(page, move || heatmap(study, hand)),
                    hand.view(),
                ],
            ),
            gated(page, move || group("stack", [simulation::view(study), exact::view(study), why::view(study)])),
        ],
    )
}
