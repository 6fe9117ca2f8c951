//! The gasket: from four small bars to the cloud, with Pascal's triangle as a bonus.

use super::{Lesson, Step, count_reply, counts_scene};
use crate::figures::flat::{Spot, spots};
use crate::pages::learn::blocks::{LessonBar, bar};
use crate::pages::learn::scene::{Pascal, Scene, Silhouette};
use crate::pages::learn::tasks::{Beat, DataSource, LessonEnd, Quiz, QuizAnswer, ShapeGuess, Stages, Tapping};
use crate::puzzles::bar::{Position, p_positions};
use crate::text::Html;
use crate::{prose, t};
use std::num::NonZeroU32;

const EXAMPLE: LessonBar = bar([3, 1, 4]);
/// The most grooves on a side: of the first bars, and of those in the cloud.
pub const FIRST_SIDE: u32 = 2;
pub const CLOUD_SIDE: u32 = 32;

/// The steps on Pascal's triangle.
pub const BONUS: [u32; 2] = [6, 7];

pub const STEPS: &[Step] = &[
    Step {
        name: "counts",
        title: || t!("learn-gasket-counts-title"),
        prompt: || prose!("learn-gasket-counts"),
        task: &Tapping {
            count: 3,
            scene: |tapped| counts_scene(EXAMPLE, tapped),
            reply: |index| count_reply(EXAMPLE, index),
            moral: || prose!("learn-counts-done"),
        },
    },
    Step {
        name: "dots",
        title: || t!("learn-gasket-dots-title"),
        prompt: || prose!("learn-gasket-dots", side = FIRST_SIDE),
        task: &Tapping {
            count: (FIRST_SIDE * FIRST_SIDE) as usize,
            scene: |tapped| {
                Scene::Dots(
                    first_bars().into_iter().enumerate().map(|(index, bar)| (bar, tapped.contains(&index))).collect(),
                )
            },
            reply: |index| {
                let Spot { across, down } = Spot::of(first_bars()[index].counts());
                prose!(
                    "learn-gasket-dot",
                    side = ["left", "neither", "right"][(across.signum() + 1) as usize],
                    y = down
                )
            },
            moral: || prose!("learn-gasket-dots-done", bars = first_bars().len(), dots = spots(FIRST_SIDE).len()),
        },
    },
    Step {
        name: "guess",
        title: || t!("learn-guess-title"),
        prompt: || prose!("learn-gasket-guess"),
        task: &ShapeGuess,
    },
    Step {
        name: "double",
        title: || t!("learn-gasket-double-title"),
        prompt: || prose!("learn-gasket-double", side = FIRST_SIDE, dots = spots(FIRST_SIDE).len()),
        task: &Stages {
            source: DataSource::Fixed(|notes| notes.shape),
            scene: |_, time| Scene::Copies(time),
            beats: &[
                doubling(|_| doubled(1).then(prose!("learn-gasket-copies"))),
                doubling(|_| doubled(2).then(prose!("learn-gasket-copies-again"))),
                doubling(|guess| {
                    doubled(3).then(prose!("learn-gasket-named", guess = guess.map_or("none", Silhouette::name)))
                }),
            ],
        },
    },
    Step {
        name: "cloud",
        title: || t!("learn-gasket-cloud-title"),
        prompt: || prose!("learn-gasket-cloud"),
        task: &Stages {
            source: DataSource::Fixed(|_| ()),
            scene: |(), time| Scene::Cloud(time),
            beats: &[Beat {
                button: || t!("learn-gasket-turn"),
                seconds: 2.0,
                reply: |()| {
                    let bars = p_positions(NonZeroU32::MIN, CLOUD_SIDE as u16)
                        .into_iter()
                        .filter(|&bar| bar != [0; 3])
                        .count();
                    prose!("learn-gasket-cloud-done", bars = bars, dots = spots(CLOUD_SIDE).len())
                },
            }],
        },
    },
    Step {
        name: "pascal",
        title: || t!("learn-gasket-pascal-title"),
        prompt: || prose!("learn-gasket-pascal"),
        task: &Quiz {
            scene: |is_solved| Scene::Pascal(if is_solved { Pascal::Answered } else { Pascal::Asking }),
            answers: pascal_answers,
        },
    },
    Step {
        name: "odd",
        title: || t!("learn-gasket-odd-title"),
        prompt: || prose!("learn-gasket-odd"),
        task: &Stages {
            source: DataSource::Fixed(|_| ()),
            scene: |(), time| Scene::Pascal([Pascal::Plain, Pascal::OddMarked, Pascal::UnderDots][time as usize]),
            beats: &[
                Beat {
                    button: || t!("learn-gasket-mark-odd"),
                    seconds: 0.0,
                    reply: |()| prose!("learn-gasket-odd-marked", count = odd_entries()),
                },
                Beat {
                    button: || t!("learn-gasket-lay-over"),
                    seconds: 0.0,
                    reply: |()| prose!("learn-gasket-odd-done", count = spots(Pascal::ROWS).len()),
                },
            ],
        },
    },
    Step {
        name: "end",
        title: || t!("learn-end-title"),
        prompt: || prose!("learn-gasket-end"),
        task: &LessonEnd(Lesson::Gasket),
    },
];

/// The losing bars up to the first size, but for the bare tile, from left to right.
fn first_bars() -> Vec<Position> {
    let bars = p_positions(NonZeroU32::MIN, FIRST_SIDE as u16).into_iter().map(|counts| bar(counts).position());
    let mut bars: Vec<_> = bars.filter(|bar| !bar.is_over()).collect();
    bars.sort_by_key(|bar| Spot::of(bar.counts()).across);
    bars
}

const fn doubling(reply: fn(&Option<Silhouette>) -> Html) -> Beat<Option<Silhouette>> {
    Beat { button: || t!("learn-gasket-double-it"), seconds: 1.3, reply }
}

fn doubled(times: u32) -> Html {
    prose!("learn-gasket-doubled", side = FIRST_SIDE << times, dots = spots(FIRST_SIDE << times).len())
}

fn odd_entries() -> usize {
    let entries = (0..Pascal::ROWS).flat_map(|row| (0..=row).map(move |column| Pascal::entry(row, column)));
    entries.filter(|entry| entry % 2 == 1).count()
}

fn pascal_answers() -> Vec<QuizAnswer> {
    let (row, column) = Pascal::GAP;
    let [left, right] = [column - 1, column].map(|column| Pascal::entry(row - 1, column));
    let hint = prose!("learn-gasket-pascal-wrong", left = left, right = right);
    let entry = Pascal::entry(row, column);
    vec![
        QuizAnswer::wrong(entry - 2, hint.clone()),
        QuizAnswer::right(entry, prose!("learn-gasket-pascal-done", left = left, right = right, sum = entry)),
        QuizAnswer::wrong(left * right, hint),
    ]
}
