//! Eating a bag one draw at a time. The whole meal is decided by the seed, and then shown.

use super::{Study, picture};
use crate::ui::job::Job;
use crate::ui::prelude::*;
use bittersweet::jobs::Request;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::meal::{self, Draw, Kind, Meal};
use bittersweet::puzzles::bag::{Bag, Rule};

/// The bags eaten so far with one bag, rule and seed.
#[derive(Clone)]
struct Sitting {
    subject: (Bag, Rule, Seed),
    round: u32,
    moments: Arc<Vec<Meal>>,
    step: usize,
    /// Endings on milk, and on dark.
    tally: [u32; 2],
}

#[derive(Clone, Copy)]
pub struct Hand {
    study: Study,
    sitting: RwSignal<Option<Sitting>>,
    is_playing: RwSignal<bool>,
}

impl Hand {
    pub(super) fn new(study: Study) -> Self {
        let hand = Self { study, sitting: RwSignal::new(None), is_playing: RwSignal::new(false) };
        effect(move || {
            if hand.sitting().is_none() && hand.sitting.read_untracked().is_some() {
                hand.sitting.set(None);
                hand.is_playing.set(false);
            }
        });
        let mut owed = 0.0;
        animate(
            move || hand.is_playing.get(),
            move |seconds| {
                // Fast enough to finish any bag in about twenty seconds.
                owed += seconds * (f64::from(study.bag().total()) / 10.0).max(1.6);
                if owed >= 1.0 {
                    hand.draw(owed as usize);
                    owed = owed.fract();
                }
            },
        );
        hand
    }

    /// `None` before the first draw from the present bag.
    fn sitting(self) -> Option<Sitting> {
        let sitting = self.sitting.get()?;
        let subject = (self.study.bag(), self.study.rule(), self.study.page.read(|settings| settings.shared.seed)?);
        (sitting.subject == subject).then_some(sitting)
    }

    fn meal(self) -> Meal {
        self.sitting()
            .map_or_else(|| Meal::new(self.study.bag(), self.study.rule()), |sitting| sitting.moments[sitting.step])
    }

    pub fn path(self) -> Vec<[u32; 2]> {
        let counts =
            |sitting: Sitting| sitting.moments[..=sitting.step].iter().map(|meal| [meal.milk, meal.dark]).collect();
        self.sitting().map(counts).unwrap_or_default()
    }

    /// Opens the next bag first if this one is empty.
    fn draw(self, count: usize) {
        let (bag, rule, seed) = (self.study.bag(), self.study.rule(), self.study.page.seed());
        let fresh = |round, tally| Sitting {
            subject: (bag, rule, seed),
            round,
            moments: Arc::new(meal::moments(bag, rule, seed, round)),
            step: 0,
            tally,
        };
        let mut sitting = match self.sitting() {
            Some(sitting) if self.meal().last_eaten().is_none() => sitting,
            Some(finished) => fresh(finished.round + 1, finished.tally),
            None => fresh(0, [0; 2]),
        };
        sitting.step = sitting.step.saturating_add(count).min(sitting.moments.len() - 1);
        if let Some(kind) = sitting.moments[sitting.step].last_eaten() {
            sitting.tally[kind as usize] += 1;
            self.is_playing.set(false);
        }
        self.sitting.set(Some(sitting));
        if !self.is_playing.get_untracked() {
            announce(&self.commentary().replace('*', ""));
        }
    }

    fn commentary(self) -> String {
        let meal = self.meal();
        let left = format!("{} milk and {} dark", grouped(meal.milk), grouped(meal.dark));
        match (meal.last_eaten(), meal.last_draw) {
            (Some(kind), _) => format!("The bag is empty. *The last chocolate was {}.*", kind.name()),
            (None, None) => format!("The bag holds {left}. The first draw is always eaten."),
            (None, Some(Draw { kind, eaten: true })) => format!("You eat a {} one, leaving {left}.", kind.name()),
            (None, Some(Draw { kind, .. })) => {
                let kind = kind.name();
                let parting = match meal.rule {
                    Rule::Match => format!("now {kind} must be matched, where restart would eat whatever comes next"),
                    Rule::Restart => format!("whatever comes next is eaten, where match would wait for {kind}"),
                };
                format!("A {kind} one goes back. *Here the two rules part:* {parting}.")
            }
        }
    }

    fn chance_from_here(self) -> AnyView {
        let job = Job::new(move || {
            let Sitting { subject: (bag, rule, seed), round, .. } = self.sitting()?;
            Some(Request::BagByHand { bag, rule, seed, round })
        });
        let chance = move || self.sitting().map_or_else(|| self.study.chance(), |sitting| job.number(sitting.step));
        group(
            "",
            [
                fact(
                    "Ends on milk from here",
                    readout("bag-chance-now", move || Reading::of(chance(), |chance| percent(chance, 2))),
                ),
                job.status(),
            ],
        )
    }

    pub fn view(self) -> AnyView {
        let is_empty = move || self.meal().last_eaten().is_some();
        let tally = move || {
            let [milk, dark] = self.sitting().map_or([0; 2], |sitting| sitting.tally);
            Reading::new(
                format!("{milk}/{}", milk + dark),
                format!("{milk} on {}, {dark} on {}", Kind::Milk.name(), Kind::Dark.name()),
            )
        };
        let toggle = move || {
            if is_empty() {
                self.draw(0);
            }
            self.is_playing.update(|is_playing| *is_playing = !*is_playing);
        };
        let step = move |count| {
            self.is_playing.set(false);
            self.draw(count);
        };
        let draw_label = words(move || if is_empty() { "Next bag" } else { "Draw one" }.into());
        let play_label = words(move || if self.is_playing.get() { "Pause" } else { "Let it play" }.into());
        group(
            "card stack by-hand",
            [
                heading("Eat it by hand"),
                drawn("bag-scene", move || {
                    picture::scene(self.study.bag(), self.meal(), self.sitting().map_or(0, |sitting| sitting.step))
                }),
                row([
                    button_with(draw_label).id("bag-draw").primary().on(move || step(usize::from(!is_empty()))),
                    button_with(play_label).on(toggle),
                    button("Eat it all").on(move || step(usize::MAX)),
                ]),
                prose("commentary", move || self.commentary()),
                drawn("strip", move || {
                    self.sitting().map(|sitting| picture::strip(&sitting.moments[..=sitting.step])).unwrap_or_default()
                }),
                group(
                    "facts",
                    [
                        gated(self.study.page, move || self.chance_from_here()),
                        fact("Your bags have ended", readout("bag-tally", tally)),
                    ],
                ),
            ],
        )
    }
}
