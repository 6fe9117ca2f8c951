//! The bar: from the rule to beating the perfect player.

use super::{Lesson, Step, count_reply, counts_scene, split_reply, split_scene, sum};
use crate::pages::learn::blocks::{LessonBar, Tray, bar, left_over, safe_counts, split};
use crate::pages::learn::scene::{Aid, BarScene, Mover, Scene};
use crate::pages::learn::tasks::{
    Cutting, Duel, DuelMode, Finale, LessonEnd, Pairing, Practice, Quiz, QuizAnswer, Spoiling, Tapping, explain_blocks,
};
use crate::puzzles::bar::{Axis, Cut, Outcome, Position};
use crate::text::Html;
use crate::{prose, t};
use std::ops::RangeInclusive;

const EQUAL_SIDES: LessonBar = bar([3, 0, 3]);
const TALLER: LessonBar = bar([3, 2, 4]);
const NARROWING: LessonBar = bar([2, 4, 3]);
const GREYED: LessonBar = bar([5, 1, 3]);
const THREE_COUNTS: LessonBar = bar([6, 3, 5]);
const TO_ADD_UP: LessonBar = bar([7, 2, 2]);
const TO_MEND: LessonBar = bar([7, 1, 3]);

pub const CHAPTERS: [RangeInclusive<u32>; 3] = [1..=6, 7..=12, 13..=18];

pub const STEPS: &[Step] = &[
    Step {
        name: "rule",
        title: || t!("learn-bar-rule-title"),
        prompt: || prose!("learn-bar-rule"),
        task: &Duel { mode: DuelMode::Watch(bar([1, 0, 3])), won: || prose!("learn-bar-rule-done") },
    },
    Step {
        name: "first-win",
        title: || t!("learn-bar-first-title"),
        prompt: || prose!("learn-bar-first"),
        task: &Duel {
            mode: DuelMode::Coached {
                bar: bar([0, 0, 3]),
                first: Mover::You,
                mistake: |_| prose!("learn-bar-first-wrong"),
            },
            won: || prose!("learn-bar-first-done"),
        },
    },
    Step {
        name: "copy",
        title: || t!("learn-bar-copy-title"),
        prompt: || prose!("learn-bar-copy", count = EQUAL_SIDES.position().counts()[0]),
        task: &Duel {
            mode: DuelMode::Coached { bar: EQUAL_SIDES, first: Mover::Computer, mistake: uneven },
            won: || prose!("learn-bar-copy-done"),
        },
    },
    Step {
        name: "even",
        title: || t!("learn-bar-even-title"),
        prompt: || prose!("learn-bar-even"),
        task: &Cutting {
            bar: bar([2, 0, 5]),
            aid: |_| Aid::Nothing,
            accepts: wins,
            right: |_| prose!("learn-bar-even-done"),
            wrong: |_, left| uneven(left),
        },
    },
    Step {
        name: "counts",
        title: || t!("learn-bar-counts-title"),
        prompt: || prose!("learn-bar-counts"),
        task: &Tapping {
            count: 3,
            scene: |tapped| counts_scene(TALLER, tapped),
            reply: |index| count_reply(TALLER, index),
            moral: || prose!("learn-counts-done"),
        },
    },
    Step {
        name: "fall",
        title: || t!("learn-bar-fall-title"),
        prompt: || prose!("learn-bar-fall"),
        task: &Cutting {
            bar: NARROWING,
            aid: |_| Aid::Counts,
            accepts: |cut, left| cut.axis != Axis::Y && left.counts()[1] < NARROWING.position().counts()[1],
            right: |left| {
                let [x, y, z] = left.counts();
                prose!("learn-bar-fall-done", x = x, y = y, z = z)
            },
            wrong: |cut, left| {
                prose!("learn-bar-fall-wrong", axis = cut.axis.letter().to_string(), y = left.counts()[1])
            },
        },
    },
    Step {
        name: "unsafe",
        title: || t!("learn-bar-unsafe-title"),
        prompt: || prose!("learn-bar-unsafe"),
        task: &Cutting {
            bar: bar([0, 2, 4]),
            aid: |_| Aid::Counts,
            accepts: |_, left| left.is_over(),
            right: |_| prose!("learn-bar-unsafe-done"),
            wrong: |_, _| prose!("learn-bar-unsafe-wrong"),
        },
    },
    Step {
        name: "safe",
        title: || t!("learn-bar-safe-title"),
        prompt: || prose!("learn-bar-safe"),
        task: &Quiz { scene: greyed_scene, answers: safe_answers },
    },
    Step {
        name: "copy-safely",
        title: || t!("learn-bar-safely-title"),
        prompt: || prose!("learn-bar-safely"),
        task: &Cutting {
            bar: bar([1, 2, 5]),
            aid: |bar| Aid::Tray(Tray::whole(bar)),
            accepts: wins,
            right: |left| prose!("learn-bar-safely-done", count = left.counts()[1]),
            wrong: |_, left| match safe_counts(left) {
                Some([_, y, z]) => prose!("learn-bar-safely-wrong", y = y, z = z),
                None => explain_blocks(left),
            },
        },
    },
    Step {
        name: "split",
        title: || t!("learn-bar-split-title"),
        prompt: || prose!("learn-bar-split"),
        task: &Tapping {
            count: 3,
            scene: |tapped| split_scene(THREE_COUNTS, tapped),
            reply: |row| split_reply(THREE_COUNTS, row),
            moral: || prose!("learn-bar-split-done"),
        },
    },
    Step {
        name: "pair",
        title: || t!("learn-bar-pair-title"),
        prompt: || prose!("learn-bar-pair"),
        task: &Pairing(bar([6, 3, 8])),
    },
    Step {
        name: "partners",
        title: || t!("learn-bar-partners-title"),
        prompt: || prose!("learn-bar-partners"),
        task: &Cutting {
            bar: THREE_COUNTS,
            aid: paired,
            accepts: wins,
            right: |_| prose!("learn-bar-partners-done"),
            wrong: |_, left| unpartnered(left),
        },
    },
    Step {
        name: "xor",
        title: || t!("learn-bar-xor-title"),
        prompt: || {
            let [x, y, z] = safe(TO_ADD_UP);
            prose!("learn-bar-xor", x = x, y = y, z = z)
        },
        task: &Quiz {
            scene: |is_solved| {
                let bar = TO_ADD_UP.position();
                Scene::Bar(BarScene::still(bar, if is_solved { paired(bar) } else { Aid::Tray(Tray::split(bar)) }))
            },
            answers: xor_answers,
        },
    },
    Step {
        name: "spoil",
        title: || t!("learn-bar-spoil-title"),
        prompt: || prose!("learn-bar-spoil"),
        task: &Spoiling { bar: bar([2, 2, 4]), moral: || prose!("learn-bar-spoil-done") },
    },
    Step {
        name: "mend",
        title: || t!("learn-bar-mend-title"),
        prompt: || prose!("learn-bar-mend"),
        task: &Cutting {
            bar: TO_MEND,
            aid: paired,
            accepts: wins,
            right: |_| prose!("learn-bar-mend-done"),
            wrong: unmended,
        },
    },
    Step {
        name: "practice",
        title: || t!("learn-bar-practice-title"),
        prompt: || prose!("learn-bar-practice"),
        task: &Practice,
    },
    Step {
        name: "finale",
        title: || t!("learn-bar-finale-title"),
        prompt: || prose!("learn-bar-finale"),
        task: &Finale,
    },
    Step {
        name: "end",
        title: || t!("learn-end-title"),
        prompt: || prose!("learn-bar-end"),
        task: &LessonEnd(Lesson::Bar),
    },
];

fn wins(_: Cut, left: Position) -> bool {
    left.outcome() == Outcome::P
}

fn paired(bar: Position) -> Aid {
    Aid::Tray(Tray::paired(bar))
}

fn safe(bar: LessonBar) -> [u32; 3] {
    safe_counts(bar.position()).unwrap_or_default()
}

fn uneven(left: Position) -> Html {
    let [x, _, z] = left.counts();
    prose!("learn-bar-uneven", x = x, z = z)
}

fn greyed_scene(is_solved: bool) -> Scene {
    let tray = Tray::whole(GREYED.position());
    Scene::Bar(BarScene::still(
        GREYED.position(),
        Aid::Tray(Tray { counts: tray.counts.filter(|_| is_solved), ..tray }),
    ))
}

fn safe_answers() -> Vec<QuizAnswer> {
    let [x, y, z] = safe(GREYED);
    vec![
        QuizAnswer::wrong(z, prose!("learn-bar-safe-other-side")),
        QuizAnswer::right(x, prose!("learn-bar-safe-done", x = x, y = y, z = z)),
        QuizAnswer::wrong(GREYED.position().counts()[0], prose!("learn-bar-safe-grey-too")),
    ]
}

fn xor_answers() -> Vec<QuizAnswer> {
    let total = safe(TO_ADD_UP).iter().sum::<u32>();
    let left = left_over(TO_ADD_UP.position());
    vec![
        QuizAnswer::wrong(split(left).len(), prose!("learn-bar-xor-counted")),
        QuizAnswer::right(left, prose!("learn-bar-xor-done", sum = sum(left), total = left)),
        QuizAnswer::wrong(total, prose!("learn-bar-xor-added")),
    ]
}

/// The row that holds a bar's largest leftover, and that block's size.
fn largest_leftover(bar: LessonBar) -> (usize, u32) {
    let size = split(left_over(bar.position()))[0];
    (safe(bar).iter().position(|count| count & size != 0).unwrap_or(0), size)
}

fn unpartnered(left: Position) -> Html {
    let (row, size) = largest_leftover(THREE_COUNTS);
    explain_blocks(left).then(match safe_counts(left) {
        None => Html::default(),
        Some(counts) if counts[row] & size != 0 => prose!("learn-bar-partners-wrong", size = size),
        Some(_) => prose!("learn-bar-partners-too-much", size = size),
    })
}

fn unmended(cut: Cut, left: Position) -> Html {
    let (row, size) = largest_leftover(TO_MEND);
    match safe_counts(left) {
        None => explain_blocks(left),
        Some(counts) if counts[row] & size == 0 => {
            explain_blocks(left).then(prose!("learn-bar-mend-nearly", size = size))
        }
        Some(_) if cut.axis as usize == row => prose!("learn-bar-mend-deeper", size = size),
        Some(_) => prose!("learn-bar-mend-elsewhere", size = size),
    }
}
