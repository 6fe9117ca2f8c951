//! The table of bags: filled by hand after the tiny bag's tree, carried on to the classic bag, and seen as the heatmap.

use super::Step;
use super::classic_bag::{BAG, exact, hundreds, verdict};
use crate::pages::learn::dot_plot::DotPlot;
use crate::pages::learn::fates::Fates;
use crate::pages::learn::scene::Scene;
use crate::pages::learn::table::{BagCell, SMALL, TableScene, chances_at, order, terms};
use crate::pages::learn::tasks::{Beat, DataSource, Quiz, QuizAnswer, Stages};
use crate::pages::learn::tree::fraction;
use crate::puzzles::bag::Rule;
use crate::text::{Html, percent};
use crate::{prose, t};

const CORNER: BagCell = [BAG.milk(), BAG.dark()];
const BY_HAND: [BagCell; 3] = [[1, 1], [1, 2], [2, 1]];
/// As on the bag's page.
const MAP_SIZE: u32 = 20;

pub const PARTS: &[Step] = &[
    Step {
        name: "four-ninths",
        title: || t!("learn-table-title"),
        prompt: || prose!("learn-table-edges"),
        task: &Quiz {
            scene: |has_edges| {
                Scene::Table(TableScene {
                    corner: SMALL,
                    has_edges,
                    filled: Vec::new(),
                    looped: Vec::new(),
                    focus: [1, 0],
                    marks_sources: false,
                })
            },
            answers: || {
                let hint = prose!("learn-table-edges-wrong");
                vec![
                    QuizAnswer::wrong(0, hint.clone()),
                    QuizAnswer::wrong("1/2", hint),
                    QuizAnswer::right(1, prose!("learn-table-edges-done")),
                ]
            },
        },
    },
    Step {
        name: "four-ninths",
        title: || t!("learn-table-even-title"),
        prompt: || prose!("learn-table-even"),
        task: &Quiz { scene: |is_solved| by_hand(0, is_solved), answers: even_answers },
    },
    Step {
        name: "four-ninths",
        title: || t!("learn-table-neighbours-title"),
        prompt: || {
            let [[milk, left], [dark, below]] = terms(BY_HAND[1]).map(|term| term.map(fraction));
            prose!("learn-table-neighbours", milk = milk, left = left, dark = dark, below = below)
        },
        task: &Quiz {
            scene: |is_solved| by_hand(1, is_solved),
            answers: || sum_answers(BY_HAND[1], prose!("learn-table-neighbours-done")),
        },
    },
    Step {
        name: "four-ninths",
        title: || t!("learn-table-new-title"),
        prompt: || {
            let [[milk, _], [dark, _]] = terms(BY_HAND[2]).map(|term| term.map(fraction));
            prose!("learn-table-new", milk = milk, dark = dark)
        },
        task: &Quiz {
            scene: |is_solved| by_hand(2, is_solved),
            answers: || sum_answers(BY_HAND[2], prose!("learn-table-new-done")),
        },
    },
    Step {
        name: "four-ninths",
        title: || t!("learn-table-loop-title"),
        prompt: || prose!("learn-table-loop", count = Fates::of(2).bags),
        task: &Quiz { scene: |_| Scene::Fates(Fates::of(2)), answers: loop_answers },
    },
    Step {
        name: "exact",
        title: || t!("learn-bag-check-title"),
        prompt: || prose!("learn-bag-check"),
        task: &Stages {
            source: DataSource::Seeded(|seed, notes| hundreds(Rule::Match, seed, notes)),
            scene: |plot, time| Scene::Spread(DotPlot { exact: exact(Rule::Match, time), ..plot.clone() }),
            beats: &[Beat { button: || t!("learn-bag-mark-exact"), seconds: 0.0, reply: verdict }],
        },
    },
    Step {
        name: "exact",
        title: || t!("learn-table-map-title"),
        prompt: || prose!("learn-table-map"),
        task: &Stages {
            source: DataSource::Fixed(|_| ()),
            scene: |(), time| Scene::Heatmap(BAG.dark() + (time * f64::from(MAP_SIZE - BAG.dark())) as u32),
            beats: &[Beat {
                button: || t!("learn-table-carry-on", count = MAP_SIZE),
                seconds: 2.0,
                reply: |()| prose!("learn-table-map-done", count = MAP_SIZE * MAP_SIZE),
            }],
        },
    },
];

/// The first part of the step "exact".
pub const FILLING: Stages<()> = Stages {
    source: DataSource::Fixed(|_| ()),
    scene: |(), time| {
        let cells = order(CORNER);
        let rest = (time - 2.0).max(0.0) * (cells.len() - BY_HAND.len() - 2) as f64;
        let filled = cells[..BY_HAND.len() + time.min(2.0) as usize + rest as usize].to_vec();
        let focus = filled[filled.len() - 1];
        Scene::Table(TableScene {
            corner: CORNER,
            has_edges: true,
            looped: filled.clone(),
            filled,
            focus,
            marks_sources: true,
        })
    },
    beats: &[
        Beat { button: || t!("learn-table-next-cell"), seconds: 0.0, reply: |()| worked(order(CORNER)[BY_HAND.len()]) },
        Beat {
            button: || t!("learn-table-next-cell"),
            seconds: 0.0,
            reply: |()| worked(order(CORNER)[BY_HAND.len() + 1]),
        },
        Beat {
            button: || t!("learn-table-fill"),
            seconds: 5.0,
            reply: |()| worked(CORNER).then(prose!("learn-table-reached")),
        },
    ],
};

fn chance(cell: BagCell) -> f64 {
    chances_at(cell).unwrap_or_default().nothing_to_match
}

fn worked(cell @ [milk, dark]: BagCell) -> Html {
    let [[_, left], [_, below]] = terms(cell).map(|term| term.map(|chance| percent(chance, 2)));
    let total = milk + dark;
    let sum = format!("{milk}/{total} × {left} + {dark}/{total} × {below}");
    prose!("learn-table-worked", milk = milk, dark = dark, sum = sum, chance = percent(chance(cell), 2))
}

fn by_hand(index: usize, is_solved: bool) -> Scene {
    let filled = BY_HAND[..index + usize::from(is_solved)].to_vec();
    let looped = vec![BY_HAND[0]];
    Scene::Table(TableScene {
        corner: SMALL,
        has_edges: true,
        filled,
        looped,
        focus: BY_HAND[index],
        marks_sources: index > 0,
    })
}

fn loop_answers() -> Vec<QuizAnswer> {
    let fates @ Fates { bag, bags, eat_dark, on_milk, looping, .. } = Fates::of(2);
    let done = prose!("learn-table-loop-done", milk = on_milk, out = fates.finished(), back = looping);
    let hint = prose!("learn-table-loop-wrong", out = fates.finished());
    vec![
        QuizAnswer::wrong(format!("{on_milk}/{bags}"), hint.clone()),
        QuizAnswer::right(fraction(chances_at(bag).unwrap_or_default().dark_to_match), done),
        QuizAnswer::wrong(format!("{on_milk}/{eat_dark}"), hint),
    ]
}

fn even_answers() -> Vec<QuizAnswer> {
    let states = chances_at(BY_HAND[0]).unwrap_or_default();
    let [milk, fresh, dark] = [states.milk_to_match, states.nothing_to_match, states.dark_to_match].map(fraction);
    let hint = prose!("learn-table-even-wrong");
    let done = prose!("learn-table-even-done", milk = &milk, fresh = &fresh);
    vec![QuizAnswer::wrong(milk, hint.clone()), QuizAnswer::wrong(fresh, hint), QuizAnswer::right(dark, done)]
}

/// The wrong answers cross the two terms, or take the plain average of the two numbers.
fn sum_answers(cell: BagCell, moral: Html) -> Vec<QuizAnswer> {
    let [[milk, left], [dark, below]] = terms(cell);
    let sum = format!("{} × {} + {} × {}", fraction(milk), fraction(left), fraction(dark), fraction(below));
    let answer = |value: f64| match (value - chance(cell)).abs() < 1e-9 {
        true => QuizAnswer::right(
            fraction(value),
            prose!("learn-table-sum", sum = &sum, chance = fraction(value)).then(moral.clone()),
        ),
        false => QuizAnswer::wrong(fraction(value), prose!("learn-table-sum-wrong", sum = &sum)),
    };
    let mut values = [chance(cell), milk * below + dark * left, (left + below) / 2.0];
    values.sort_by(f64::total_cmp);
    values.map(answer).into()
}
