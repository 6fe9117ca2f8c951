//! The bag: from a guess, by experiment and a tree, to the exact chance.

use super::bag_table::FILLING;
use super::classic_bag::{BAG, DOTS, beside_guess, exact, hundreds};
use super::{Lesson, Step};
use crate::pages::learn::dot_plot::{BAGS_A_DOT, DotPlot};
use crate::pages::learn::fates::Fates;
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Scene, TreeScene};
use crate::pages::learn::tasks::{Beat, ChanceGuess, DataSource, Eating, LessonEnd, Quiz, QuizAnswer, Stages};
use crate::pages::learn::tree::{chance_from_loop, forks, fraction, tiny_bag};
use crate::puzzles::Seed;
use crate::puzzles::bag::meal::{Kind, Meal, moments};
use crate::puzzles::bag::{Bag, Rule};
use crate::text::{Html, percent, rounded};
use crate::{prose, t};
use std::ops::RangeInclusive;

const FEW: u32 = 10;
/// The lopsided bag is watched until so many chocolates are left.
const LAST_FEW: u32 = 12;

/// The steps that work out the exact answer.
pub const EXACT_CHAPTER: RangeInclusive<u32> = 6..=9;

/// The later part of the step "streaks", which ends the lesson's argument.
pub const PARTS: &[Step] = &[Step {
    name: "streaks",
    title: || t!("learn-bag-rare-title"),
    prompt: || prose!("learn-bag-rare", milk = rare_milk().milk(), dark = rare_milk().dark()),
    task: &Quiz { scene: |_| Scene::Bag(rare_milk()), answers: rare_answers },
}];

pub const STEPS: &[Step] = &[
    Step { name: "guess", title: || t!("learn-guess-title"), prompt: || prose!("learn-bag-guess"), task: &ChanceGuess },
    Step { name: "one", title: || t!("learn-bag-one-title"), prompt: || prose!("learn-bag-one"), task: &Eating(BAG) },
    Step {
        name: "ten",
        title: || t!("learn-bag-ten-title"),
        prompt: || prose!("learn-bag-ten"),
        task: &Stages {
            source: DataSource::Repeatable(|seed, _| {
                (1..=FEW).map(|round| moments(BAG, Rule::Match, seed, round)).collect()
            }),
            scene: |meals: &Vec<Vec<Meal>>, time| {
                Scene::Meals(meals.iter().map(|meal| beginning(meal, time)).collect())
            },
            beats: &[Beat {
                button: || t!("learn-bag-eat", count = FEW),
                seconds: 2.0,
                reply: |meals| {
                    let ends = meals.iter().filter_map(|meal| meal.last()?.last_eaten());
                    prose!("learn-bag-ten-done", milk = ends.filter(|&kind| kind == Kind::Milk).count(), count = FEW)
                },
            }],
        },
    },
    Step {
        name: "hundreds",
        title: || t!("learn-bag-hundreds-title"),
        prompt: || prose!("learn-bag-hundreds"),
        task: &Stages {
            source: DataSource::Repeatable(|seed, notes| hundreds(Rule::Match, seed, notes)),
            scene: |plot, time| {
                let shown = if time <= 1.0 { time } else { 1.0 + (time - 1.0) * (plot.shown - 1) as f64 };
                Scene::Spread(DotPlot { shown: shown as usize, ..plot.clone() })
            },
            beats: &[
                Beat {
                    button: || t!("learn-bag-eat", count = BAGS_A_DOT),
                    seconds: 0.0,
                    reply: |plot| prose!("learn-bag-first-dot", milk = plot.counts[0]),
                },
                Beat {
                    button: || t!("learn-bag-more-hundreds", count = DOTS - 1),
                    seconds: 2.5,
                    reply: |plot| {
                        let (least, most) = plot.range().unwrap_or_default();
                        prose!("learn-bag-hundreds-done", least = least, most = most, mean = rounded(plot.mean(), 0))
                            .then(beside_guess(plot))
                    },
                },
            ],
        },
    },
    Step {
        name: "streaks",
        title: || t!("learn-bag-streaks-title"),
        prompt: || prose!("learn-bag-streaks", milk = lopsided().milk(), dark = lopsided().dark()),
        task: &Stages {
            source: DataSource::Example {
                prepare: |seed, _| most_of_lopsided(seed),
                is_typical: |meal| is_typical(meal),
            },
            scene: |meal: &Vec<Meal>, time| Scene::Streaks(beginning(meal, time)),
            beats: &[Beat { button: || t!("learn-bag-eat-most"), seconds: 7.0, reply: |meal| streaks(meal) }],
        },
    },
    Step {
        name: "tree",
        title: || t!("learn-bag-tree-title"),
        prompt: || prose!("learn-bag-tree", milk = tiny_bag().milk(), dark = tiny_bag().dark()),
        task: &Stages {
            source: DataSource::Fixed(|_| ()),
            scene: |(), time| Scene::Tree(TreeScene { grown: time as usize, is_summed: false }),
            beats: &[
                branching(|()| prose!("learn-bag-tree-first", chance = fraction(forks()[0].exit.chance()))),
                branching(|()| prose!("learn-bag-tree-second")),
                branching(|()| prose!("learn-bag-tree-loop")),
            ],
        },
    },
    Step {
        name: "loop",
        title: || t!("learn-bag-loop-title"),
        prompt: || prose!("learn-bag-loop", count = Fates::of(1).bags),
        task: &Quiz { scene: |_| Scene::Fates(Fates::of(1)), answers: loop_answers },
    },
    Step {
        name: "four-ninths",
        title: || t!("learn-bag-product-title"),
        prompt: || {
            prose!(
                "learn-bag-product",
                reach = fraction(forks()[0].onward.chance()),
                then = fraction(chance_from_loop())
            )
        },
        task: &Quiz { scene: |_| Scene::Tree(TreeScene { grown: 1, is_summed: true }), answers: product_answers },
    },
    Step {
        name: "exact",
        title: || t!("learn-bag-exact-title"),
        prompt: || prose!("learn-bag-exact", milk = BAG.milk(), dark = BAG.dark()),
        task: &FILLING,
    },
    Step {
        name: "twist",
        title: || t!("learn-bag-twist-title"),
        prompt: || prose!("learn-bag-twist"),
        task: &Stages {
            source: DataSource::Repeatable(|seed, _| hundreds(Rule::Restart, seed, &Notes::default())),
            scene: |plot, time| {
                let shown = (time * plot.shown as f64) as usize;
                Scene::Spread(DotPlot { shown, exact: exact(Rule::Restart, time), ..plot.clone() })
            },
            beats: &[Beat {
                button: || t!("learn-bag-eat", count = DOTS * u64::from(BAGS_A_DOT)),
                seconds: 2.5,
                reply: |_| {
                    let [restart, matching] = [Rule::Restart, Rule::Match].map(|rule| BAG.chance(rule));
                    prose!("learn-bag-twist-done", restart = fraction(restart), matching = percent(matching, 0))
                },
            }],
        },
    },
    Step {
        name: "end",
        title: || t!("learn-end-title"),
        prompt: || prose!("learn-bag-end"),
        task: &LessonEnd(Lesson::Bag),
    },
];

fn lopsided() -> Bag {
    Bag::new(12, 52).expect("it is not empty")
}

/// A meal when this share of its draws has been made.
pub fn beginning(meal: &[Meal], share: f64) -> Vec<Meal> {
    meal[..=((meal.len() - 1) as f64 * share) as usize].to_vec()
}

fn rare_milk() -> Bag {
    Bag::new(2, 48).expect("it is not empty")
}

fn rare_answers() -> Vec<QuizAnswer> {
    let share = f64::from(rare_milk().milk()) / f64::from(rare_milk().total());
    let chance = rounded(rare_milk().chance(Rule::Match) * 100.0, 0);
    vec![
        QuizAnswer::wrong(rounded(share * 100.0, 0), prose!("learn-bag-rare-low")),
        QuizAnswer::right(&chance, prose!("learn-bag-rare-done", count = &chance)),
        QuizAnswer::wrong(rounded((1.0 - share) * 100.0, 0), prose!("learn-bag-rare-high")),
    ]
}

fn most_of_lopsided(seed: Seed) -> Vec<Meal> {
    let mut meal = moments(lopsided(), Rule::Match, seed, 0);
    meal.truncate(meal.partition_point(|now| now.milk + now.dark > LAST_FEW) + 1);
    meal
}

fn longest_streak(meal: &[Meal], kind: Kind) -> usize {
    let draws: Vec<_> = meal.iter().filter_map(|now| now.last_draw).collect();
    draws.split(|draw| draw.kind != kind || !draw.eaten).map(<[_]>::len).max().unwrap_or(0)
}

/// At the start, and at the end.
fn milk_shares(meal: &[Meal]) -> [f64; 2] {
    [meal[0], meal[meal.len() - 1]].map(|now| f64::from(now.milk) / f64::from(now.milk + now.dark))
}

/// Dark went in longer streaks, and the bag came clearly nearer to even.
fn is_typical(meal: &[Meal]) -> bool {
    (0.3..0.7).contains(&milk_shares(meal)[1]) && longest_streak(meal, Kind::Dark) > longest_streak(meal, Kind::Milk)
}

fn streaks(meal: &[Meal]) -> Html {
    let [dark, milk] = [Kind::Dark, Kind::Milk].map(|kind| longest_streak(meal, kind));
    let [before, after] = milk_shares(meal).map(|share| percent(share, 0));
    prose!("learn-bag-streak-lengths", dark = dark, milk = milk).then(match is_typical(meal) {
        true => prose!("learn-bag-streaks-evened", before = before, after = after),
        false => prose!("learn-bag-streaks-unlucky", before = before, after = after),
    })
}

const fn branching(reply: fn(&()) -> Html) -> Beat<()> {
    Beat { button: || t!("learn-bag-branch"), seconds: 0.0, reply }
}

/// From the top of the loop: the chances to end on milk, to end on dark, and to come round again.
fn one_lap() -> [f64; 3] {
    let [_, top, bottom] = forks();
    [top.exit.chance(), top.onward.chance() * bottom.exit.chance(), top.onward.chance() * bottom.onward.chance()]
}

fn loop_answers() -> Vec<QuizAnswer> {
    let [milk, dark, again] = one_lap();
    let chance = fraction(chance_from_loop());
    vec![
        QuizAnswer::wrong(fraction(milk), prose!("learn-bag-loop-low")),
        QuizAnswer::right(&chance, prose!("learn-bag-loop-done", times = rounded(milk / dark, 0), chance = &chance)),
        QuizAnswer::wrong(fraction(milk + again), prose!("learn-bag-loop-high")),
    ]
}

fn product_answers() -> Vec<QuizAnswer> {
    let [first, ..] = forks();
    let chance = tiny_bag().chance(Rule::Match);
    let [lost, reach, then, all] =
        [first.exit.chance(), first.onward.chance(), chance_from_loop(), chance].map(fraction);
    let hint = prose!("learn-bag-product-wrong", reach = &reach, then = &then);
    let done = prose!("learn-bag-product-done", reach = &reach, then = &then, all = &all, chance = percent(chance, 1));
    vec![
        QuizAnswer::wrong(lost, hint.clone()),
        QuizAnswer::right(all, done),
        QuizAnswer::wrong(fraction(0.5), hint),
        QuizAnswer::wrong(then, prose!("learn-bag-product-high")),
    ]
}
