//! The race: three to play, and the map that explains them.

use super::{Lesson, Step};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::race_map::{RaceMap, Racers};
use crate::pages::learn::run::{PEAS, Run, race};
use crate::pages::learn::scene::{RaceScene, Scene};
use crate::pages::learn::tasks::{Beat, DataSource, LessonEnd, Quiz, QuizAnswer, Racing, Speeding, Stages};
use crate::puzzles::race::Verdict;
use crate::puzzles::race::contest::{Grab, Moment, Rival};
use crate::puzzles::{Purpose, Seed};
use crate::text::{Html, percent};
use crate::{prose, t};

/// The computer's speeds, in tenths of the reader's.
const FASTER: u32 = 14;
const FASTEST: u32 = 25;
/// The bowls before the steal that the quiz is about.
const BEHIND: [u32; 2] = [4, 9];
const CROWD: u32 = 120;
const MANY_PEAS: u32 = 1_000;

/// The later part of the step "steals-back", whose finding the next step puts to the test.
pub const PARTS: &[Step] = &[Step {
    name: "steals-back",
    title: || t!("learn-race-speed-title"),
    prompt: || prose!("learn-race-speed", yours = Speeding::GRABS),
    task: &Speeding,
}];

pub const STEPS: &[Step] = &[
    Step {
        name: "faster",
        title: || t!("learn-race-faster-title"),
        prompt: || prose!("learn-race-faster"),
        task: &Racing { speed: FASTER, rival: Rival::Steady, pace: 1.7, wants_plan: true, moral: never_steals },
    },
    Step {
        name: "gap",
        title: || t!("learn-race-gap-title"),
        prompt: || prose!("learn-race-gap", gap = BEHIND[1] - BEHIND[0]),
        task: &Quiz { scene: steal_scene, answers: gap_answers },
    },
    Step {
        name: "steals-back",
        title: || t!("learn-race-back-title"),
        prompt: || prose!("learn-race-back"),
        task: &Racing { speed: FASTER, rival: Rival::Avenger, pace: 3.6, wants_plan: false, moral: steals_back },
    },
    Step {
        name: "fastest",
        title: || t!("learn-race-fastest-title"),
        prompt: || prose!("learn-race-fastest", its = FASTEST),
        task: &Racing { speed: FASTEST, rival: Rival::Steady, pace: 1.5, wants_plan: false, moral: too_fast },
    },
    Step {
        name: "map",
        title: || t!("learn-race-map-title"),
        prompt: || prose!("learn-race-map"),
        task: &Stages {
            source: DataSource::Seeded(|seed, notes| [FASTER, FASTEST].map(|speed| own_map(speed, seed, notes))),
            scene: |maps, time| {
                Scene::Map(RaceMap { shows_line: time >= 1.0, ..maps[usize::from(time >= 2.0)].clone() })
            },
            beats: &[
                Beat {
                    button: || t!("learn-race-draw-line"),
                    seconds: 0.0,
                    reply: |[map, _]| prose!("learn-race-line").then(upset(map)),
                },
                Beat {
                    button: || t!("learn-race-show-fastest"),
                    seconds: 0.0,
                    reply: |[_, map]| prose!("learn-race-no-line").then(upset(map)),
                },
            ],
        },
    },
    Step {
        name: "luck",
        title: || t!("learn-race-luck-title"),
        prompt: || prose!("learn-race-luck"),
        task: &Stages {
            source: DataSource::Seeded(|seed, _| [PEAS, MANY_PEAS].map(|peas| crowd(peas, seed))),
            scene: |maps, time| {
                let (map, share) = if time <= 1.0 { (&maps[0], time) } else { (&maps[1], time - 1.0) };
                Scene::Map(RaceMap {
                    runs: map.runs[..(share * map.runs.len() as f64) as usize].to_vec(),
                    ..map.clone()
                })
            },
            beats: &[
                Beat {
                    button: || t!("learn-race-run", count = CROWD),
                    seconds: 2.0,
                    reply: |[map, _]| prose!("learn-race-luck-few", upsets = upsets(map), count = CROWD, peas = PEAS),
                },
                Beat {
                    button: || t!("learn-race-run-long", peas = MANY_PEAS),
                    seconds: 2.0,
                    reply: |[_, map]| prose!("learn-race-luck-many", upsets = upsets(map), peas = MANY_PEAS),
                },
            ],
        },
    },
    Step {
        name: "end",
        title: || t!("learn-end-title"),
        prompt: || prose!("learn-race-end"),
        task: &LessonEnd(Lesson::Race),
    },
];

/// The chance is not that of the reader's own plan, which may have depended on the bowls.
fn never_steals(run: &Run) -> Html {
    let (steals, grabs) = run.records[0];
    let chance = percent(run.chance(), 0);
    let record = prose!("learn-race-record", steals = steals, grabs = grabs);
    record.then(match (run.winner() == Verdict::A, run.race.verdict() == Verdict::A) {
        (true, true) => prose!("learn-race-stole-enough"),
        (false, false) if steals < grabs && run.winner() == Verdict::B => prose!("learn-race-steal-more"),
        _ if steals == 0 => prose!("learn-race-never", chance = chance).then(prose!("learn-race-surer")),
        _ if steals == grabs => prose!("learn-race-at-random", chance = chance).then(prose!("learn-race-try-again")),
        _ => prose!("learn-race-at-random", chance = chance).then(prose!("learn-race-surer")),
    })
}

fn steals_back(run: &Run) -> Html {
    if run.records[0].0 == 0 {
        return prose!("learn-race-back-untested");
    }
    let [yours, its] = run.taken();
    let stolen = run.net_stolen();
    let centre = prose!("learn-race-back-centre", yours = yours, its = its);
    let steals = match stolen {
        0 => prose!("learn-race-back-even"),
        _ => prose!("learn-race-back-net", player = usize::from(stolen < 0), count = stolen.unsigned_abs()),
    };
    // A pea that changes bowls moves the gap by two.
    let centre_decided = its > yours && i64::from(its - yours) > 2 * stolen.abs();
    centre.then(steals).then(match run.winner() {
        Verdict::B if centre_decided => prose!("learn-race-back-speed"),
        _ => prose!("learn-race-back-usually"),
    })
}

fn too_fast(run: &Run) -> Html {
    let chance = race(FASTEST, [(1, 1), (0, 1)], PEAS).and_then(|race| race.odds()).map_or(0.0, |odds| odds.a);
    match run.winner() {
        Verdict::B => prose!("learn-race-fastest-lost", its = FASTEST),
        _ => prose!("learn-race-fastest-won", chance = percent(chance, 0)),
    }
}

fn steal_scene(is_solved: bool) -> Scene {
    let before = Moment { seconds: 0.0, centre: PEAS - BEHIND[0] - BEHIND[1], bowls: BEHIND, grab: None };
    let grab = Some(Grab { player: 0, steal: true, got_pea: true });
    let after = Moment { bowls: [BEHIND[0] + 1, BEHIND[1] - 1], grab, ..before };
    Scene::Race(RaceScene { moments: [before].into_iter().chain(is_solved.then_some(after)).collect(), target: None })
}

fn gap_answers() -> Vec<QuizAnswer> {
    let gap = BEHIND[1] - BEHIND[0];
    vec![
        QuizAnswer::right(gap - 2, prose!("learn-race-gap-done")),
        QuizAnswer::wrong(gap - 1, prose!("learn-race-gap-one")),
        QuizAnswer::wrong(gap, prose!("learn-race-gap-same")),
    ]
}

/// The reader's races at this speed, or examples if there are none.
fn own_map(speed: u32, seed: Seed, notes: &Notes) -> RaceMap {
    let mut runs: Vec<Run> = notes.runs().iter().filter(|run| run.speed == speed).cloned().collect();
    let subject = if runs.is_empty() { Racers::Examples } else { Racers::Yours };
    if runs.is_empty() {
        let examples = (0..).zip([[10, 0], [90, 0], [70, 50]]);
        runs.extend(examples.filter_map(|(round, shares)| Run::simulated(speed, shares, PEAS, seed, round)));
    }
    RaceMap { subject, speed, runs, shows_line: false }
}

/// It blames the number of grabs only if that strayed in the winner's favour.
fn upset(map: &RaceMap) -> Html {
    let run = match Vec::from_iter(map.runs.iter().filter(|run| run.is_upset()))[..] {
        [] => return Html::default(),
        [run] => run,
        _ => return prose!("learn-race-upsets"),
    };
    let [(_, yours), (_, its)] = run.records;
    // The computer's own count tells nothing: against a reader who only steals, it is the number of peas.
    let usual = (f64::from(its) * 10.0 / f64::from(map.speed)).round();
    match (run.winner(), f64::from(yours) - usual) {
        (Verdict::A, 1.0..) => prose!("learn-race-upset-lucky", yours = yours, its = its, usual = usual),
        (Verdict::B, ..0.0) => prose!("learn-race-upset-unlucky", yours = yours, its = its, usual = usual),
        _ => prose!("learn-race-upset-timing"),
    }
}

/// Races all over the map, but for its top, where they hardly end.
fn crowd(peas: u32, seed: Seed) -> RaceMap {
    let mut dice = seed.dice(Purpose::Lesson, 0);
    let run = |round| Run::simulated(FASTER, [101, 76].map(|count| dice.below(count) as u32), peas, seed, round);
    let runs = (0..CROWD).filter_map(run).collect();
    RaceMap { subject: Racers::Crowd { peas }, speed: FASTER, runs, shows_line: true }
}

fn upsets(map: &RaceMap) -> usize {
    map.runs.iter().filter(|run| run.is_upset()).count()
}
