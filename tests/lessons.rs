mod common;

use bittersweet::figures::flat::{Spot, spots};
use bittersweet::link::Problem;
use bittersweet::model::{Model, PageAction};
use bittersweet::pages::learn::blocks::{Block, SIZES, Tray, left_over, safe_counts};
use bittersweet::pages::learn::course::Place;
use bittersweet::pages::learn::fates::Fates;
use bittersweet::pages::learn::lesson::LESSON;
use bittersweet::pages::learn::lesson::Lesson;
use bittersweet::pages::learn::model::{Action, LearnModel};
use bittersweet::pages::learn::new_block::{NewBlockScene, Placing};
use bittersweet::pages::learn::progress::LessonProgress;
use bittersweet::pages::learn::run::{PEAS, Run};
use bittersweet::pages::learn::scene::{Access, Aid, BarScene, Pascal, Scene};
use bittersweet::pages::learn::table::{chances_at, order, terms};
use bittersweet::pages::learn::tasks::{Input, Motion, Tone};
use bittersweet::pages::learn::tree::{chance_from_loop, forks, fraction};
use bittersweet::plot::Figure;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bar::{Axis, Cut, Outcome, Position};
use bittersweet::puzzles::race::Verdict;
use bittersweet::puzzles::race::contest::Target;
use common::*;
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::mem::discriminant;

fn places() -> Vec<(Lesson, u32)> {
    Lesson::ALL.into_iter().flat_map(|lesson| (1..=lesson.length()).map(move |number| (lesson, number))).collect()
}

fn link(lesson: Lesson, number: u32, seed: u64) -> String {
    format!("#/learn?lesson={}&step={number}&seed={seed}", LESSON.write(&lesson))
}

/// Every screen: a step, and one of its parts.
fn screens() -> Vec<(Lesson, u32, usize)> {
    let parts =
        |(lesson, number): (Lesson, u32)| (0..lesson.parts(number).len()).map(move |part| (lesson, number, part));
    places().into_iter().flat_map(parts).collect()
}

fn at_part(link: &str, part: usize) -> LearnModel {
    after(link, [Action::Respond(Input::Part(part))])
}

fn press_on(model: &mut LearnModel) {
    for _ in 0..4 {
        let activity = model.activity().unwrap();
        let input = match (activity.can_show(), activity.button()) {
            (true, _) => Input::Show,
            (_, Some(_)) => Input::Press,
            _ => Input::Tap(0),
        };
        give(model, input);
    }
}

fn named(lesson: Lesson, name: &str, seed: u64) -> String {
    link(lesson, lesson.steps().iter().position(|step| step.name == name).unwrap() as u32 + 1, seed)
}

/// Gives an input, and waits for whatever it sets going.
fn give(model: &mut LearnModel, input: Input) {
    model.apply(Action::Respond(input));
    while model.activity().unwrap().motion() != Motion::Still {
        model.apply(Action::Respond(Input::Tick(0.5)));
    }
}

fn reply(model: &LearnModel) -> (Tone, String) {
    model.activity().unwrap().reply().map_or((Tone::Plain, String::new()), |reply| (reply.tone, reply.words.to_text()))
}

fn is_done(model: &LearnModel) -> bool {
    model.activity().unwrap().is_done()
}

fn board(model: &LearnModel) -> BarScene {
    let Scene::Bar(scene) = model.activity().unwrap().scene() else { panic!("no bar") };
    scene
}

fn bar(model: &LearnModel) -> Position {
    board(model).game.position()
}

fn words(text: &str) -> usize {
    text.split(' ').filter(|word| word.contains(char::is_alphanumeric)).count()
}

#[test]
fn the_steps_keep_the_names_that_progress_is_stored_by() {
    let names = Lesson::ALL.map(|lesson| Vec::from_iter(lesson.steps().iter().map(|step| step.name)).join(" "));
    assert_eq!(
        names,
        [
            "rule first-win copy even counts fall unsafe safe copy-safely split pair partners xor spoil mend practice finale end",
            "counts dots guess double cloud pascal odd end",
            "guess one ten hundreds streaks tree loop four-ninths exact twist end",
            "faster gap steals-back fastest map luck end",
        ]
    );
}

#[test]
fn every_step_opens_alone_in_forty_words_and_can_be_done_by_its_buttons() {
    for (lesson, number) in places() {
        let mut model = opened::<LearnModel>(&link(lesson, number, 1));
        for (part, step) in lesson.parts(number).into_iter().enumerate() {
            assert!(!model.progress().is_done(lesson, number), "{} is ticked before its last part", step.name);
            give(&mut model, Input::Part(part));
            assert!(words(&(step.prompt)().to_text()) <= 40, "{} {part}", step.name);
            assert_eq!((is_done(&model), reply(&model).1.as_str()), (step.name == "end", ""), "{}", step.name);
            press_on(&mut model);
            assert!(words(&reply(&model).1) <= 40, "{:?}", reply(&model));
            assert_eq!(is_done(&model), !["practice", "finale"].contains(&step.name), "{}", step.name);
        }
    }
}

#[test]
fn a_cut_is_called_right_just_when_the_solver_says_that_it_wins() {
    for name in ["even", "unsafe", "copy-safely", "partners", "mend"] {
        let start = bar(&opened(&named(Lesson::Bar, name, 1)));
        assert_eq!(start.outcome(), Outcome::N, "{name}");
        for cut in start.cuts() {
            let model: LearnModel = after(&named(Lesson::Bar, name, 1), [Action::Respond(Input::Cut(cut))]);
            let wins = start.winning_cuts().contains(&cut);
            assert_eq!(
                (reply(&model).0, is_done(&model)),
                (if wins { Tone::Right } else { Tone::Wrong }, wins),
                "{name} {cut}"
            );
        }
    }
}

#[test]
fn the_bars_that_are_called_losing_lose() {
    for name in ["copy", "spoil"] {
        assert_eq!(bar(&opened(&named(Lesson::Bar, name, 1))).outcome(), Outcome::P, "{name}");
    }
    let Scene::Dots(bars) = opened::<LearnModel>(&named(Lesson::Gasket, "dots", 1)).activity().unwrap().scene() else {
        panic!()
    };
    assert_eq!(
        Vec::from_iter(bars.iter().map(|(bar, _)| (bar.counts(), bar.outcome()))),
        [[2, 1, 1], [1, 0, 1], [2, 0, 2], [1, 1, 2]].map(|counts| (counts, Outcome::P))
    );
}

#[test]
fn no_leftovers_means_lost_and_an_unsafe_cut_loses_at_once() {
    for [x, y, z] in (1..=8).flat_map(|x| (1..=8).flat_map(move |z| (0..=7.min(x + z)).map(move |y| [x, y, z]))) {
        let bar = Position::fitted(1, [x, y, z]);
        let tray = Tray::paired(Position::fitted(1, [x, y, z]));
        let blocks = Axis::ALL.into_iter().flat_map(|row| SIZES.map(|size| Block { row, size }));
        let glowing: u32 = blocks.filter(|&block| tray.is_free(block)).map(|block| block.size).sum();
        assert_eq!((glowing, glowing == 0), (left_over(bar), bar.outcome() == Outcome::P), "{bar}");
        for (_, left) in bar.options().into_iter().filter(|(_, left)| safe_counts(*left).is_none()) {
            assert_eq!(left.remoteness(), 1, "{left}");
        }
    }
}

#[test]
fn a_whole_game_is_won_by_winning_cuts_and_lost_by_one_slip() {
    for (name, seed) in [("first-win", 0), ("copy", 0)] {
        let mut model: LearnModel = opened(&named(Lesson::Bar, name, seed));
        for slips in [true, false] {
            give(&mut model, Input::Press);
            while board(&model).access == Access::Cut {
                let bar = bar(&model);
                let winning = bar.winning_cuts();
                let cut = if slips {
                    bar.cuts().find(|cut| !winning.contains(cut)).or(bar.cuts().next())
                } else {
                    winning.first().copied()
                };
                give(&mut model, Input::Cut(cut.unwrap()));
            }
            assert_eq!(
                (reply(&model).0, is_done(&model)),
                (if slips { Tone::Wrong } else { Tone::Right }, !slips),
                "{name} {seed}"
            );
        }
    }
}

#[test]
fn the_last_game_waits_for_the_first_split_and_answers_a_wrong_cut() {
    for seed in 0..30 {
        let mut model: LearnModel = opened(&named(Lesson::Bar, "finale", seed));
        let start = bar(&model);
        give(&mut model, Input::Cut(start.winning_cuts()[0]));
        assert_eq!((bar(&model), board(&model).access), (start, Access::Wait));
        for (row, count) in Axis::ALL.into_iter().zip(safe_counts(start).unwrap()) {
            SIZES
                .iter()
                .filter(|&size| count & size != 0)
                .for_each(|&size| give(&mut model, Input::Lift(Block { row, size })));
        }
        let slips = seed % 2 == 0;
        if slips {
            give(&mut model, Input::Cut(start.cuts().find(|cut| !start.winning_cuts().contains(cut)).unwrap()));
            assert!(reply(&model).0 == Tone::Wrong && words(&reply(&model).1) <= 40, "{:?}", reply(&model));
            assert_eq!(board(&model).game.cuts().len(), 1, "the computer waits");
            give(&mut model, Input::Press);
            assert_eq!(bar(&model), start);
        }
        while board(&model).access == Access::Cut {
            let cut = bar(&model).winning_cuts()[0];
            give(&mut model, Input::Cut(cut));
        }
        assert_eq!((reply(&model).0, is_done(&model), board(&model).is_feat), (Tone::Right, true, !slips));
    }
}

#[test]
fn a_new_block_keeps_a_bar_losing_in_four_ways_and_moves_its_dot_as_the_words_say() {
    let spot = |placing: Placing| Spot::of(placing.bar().counts());
    for rows in 0..8 {
        let placing = Placing([1, 2, 4].map(|row| rows & row != 0));
        assert_eq!(placing.bar().outcome() == Outcome::P, placing.count().is_multiple_of(2));
        assert_eq!(safe_counts(placing.bar()), Some([0, 1, 2].map(|row| row + 1 + 4 * (rows >> row & 1))));
    }
    let old = spot(Placing::default());
    let mut model = at_part(&named(Lesson::Gasket, "double", 1), 3);
    for (rows, across, down, said) in [
        ([Axis::X, Axis::Y], -4, 4, "goes left"),
        ([Axis::X, Axis::Z], 4, 4, "goes right"),
        ([Axis::Y, Axis::X], 0, 0, "does not move"),
    ] {
        assert!(!is_done(&model));
        rows.into_iter().for_each(|row| give(&mut model, Input::Lift(Block { row, size: 4 })));
        let Scene::NewBlock(NewBlockScene { placing: Some(placing), .. }) = model.activity().unwrap().scene() else {
            panic!()
        };
        assert_eq!(
            [spot(placing), placing.shift()],
            [Spot { across: old.across + across, down: old.down + down }, Spot { across, down }]
        );
        assert!(reply(&model).1.contains(said), "{:?}", reply(&model));
    }
    assert!(is_done(&model));
}

#[test]
fn a_plain_bag_ends_on_milk_a_fifth_of_the_time_and_a_matching_one_far_more_often() {
    let mut totals = [0; 2];
    for seed in 0..10 {
        let mut model = at_part(&named(Lesson::Bag, "hundreds", seed), 1);
        (0..2).for_each(|_| give(&mut model, Input::Press));
        let Scene::SideBySide(sides) = model.activity().unwrap().scene() else { panic!() };
        assert!(sides.iter().all(|side| side.bags == 500));
        totals = [0, 1].map(|side| totals[side] + sides[side].on_milk);
    }
    for (total, chance) in totals.into_iter().zip([0.2, 0.461_537]) {
        assert_close(f64::from(total) / 5e3, chance, 4.0 * standard_error(chance, 5_000));
    }
}

#[test]
fn each_cell_of_the_table_follows_from_its_neighbours() {
    for cell in order([2, 8]) {
        let sum: f64 = terms(cell).iter().map(|[draw, worth]| draw * worth).sum();
        assert_close(sum, chances_at(cell).unwrap().nothing_to_match, 1e-12);
    }
    for cell in order([20, 20]) {
        assert!((0.4..0.6).contains(&chances_at(cell).unwrap().nothing_to_match), "{cell:?}, as the map's reply says");
    }
    for (part, right) in [(1, "1"), (2, "2/3"), (3, "4/9"), (4, "5/9"), (5, "4/7")] {
        let mut model = at_part(&named(Lesson::Bag, "four-ninths", 1), part);
        let labels = Vec::from_iter(model.activity().unwrap().choices().into_iter().map(|choice| choice.0));
        assert_eq!(BTreeSet::from_iter(&labels).len(), 3, "{labels:?}");
        give(&mut model, Input::Tap(labels.iter().position(|label| label == right).unwrap()));
        assert_eq!(reply(&model).0, Tone::Right);
    }
    let mut model: LearnModel = opened(&named(Lesson::Bag, "exact", 1));
    (0..3).for_each(|_| give(&mut model, Input::Press));
    assert!(
        reply(&model).1.starts_with("2 milk, 8 dark: 2/10 × ") && reply(&model).1.contains("≈ 46.15%"),
        "{:?}",
        reply(&model)
    );
}

#[test]
fn a_lesson_is_finished_without_its_bonus_and_then_opens_at_its_start() {
    let mut model: LearnModel = opened("#/learn");
    for number in 1..=5 {
        assert!(!model.progress().is_finished(Lesson::Gasket));
        follow(&mut model, &link(Lesson::Gasket, number, 1));
        for part in 0..Lesson::Gasket.parts(number).len() {
            give(&mut model, Input::Part(part));
            press_on(&mut model);
        }
    }
    follow(&mut model, &link(Lesson::Bag, 11, 1));
    assert_eq!(Lesson::ALL.map(|lesson| model.progress().is_finished(lesson)), [false, true, false, false]);
    for lesson in ["gasket", "bag"] {
        follow(&mut model, "#/learn");
        follow(&mut model, &format!("#/learn?lesson={lesson}"));
        assert_eq!(model.link(), format!("#/learn?lesson={lesson}&step=1"));
    }
}

#[test]
fn the_exact_answer_is_a_chapter_that_next_goes_round_unless_the_lesson_stops_in_it() {
    let place = |number| Place { lesson: Lesson::Bag, number };
    assert_eq!([None, Some(6), Some(9), Some(10)].map(|until| place(5).next_step(until)), [10, 6, 6, 10]);
    assert_eq!([4, 6, 9].map(|number| place(number).next_step(None)), [5, 7, 10]);
    let screens = [(5, 1, None), (10, 0, None), (6, 0, None), (8, 5, None), (6, 0, Some(9)), (3, 0, Some(3))];
    let counted = screens.map(|(number, part, until)| place(number).screen(part, until));
    assert_eq!(counted, [[7, 9], [8, 9], [1, 11], [8, 11], [8, 18], [3, 3]]);
    assert_eq!([false, true].map(|is_done| place(10).previous_step(|_| is_done)), [5, 9]);

    let mut model: LearnModel = opened("#/learn");
    for number in [1, 2, 3, 4, 5, 10] {
        assert!(!model.progress().is_finished(Lesson::Bag));
        follow(&mut model, &link(Lesson::Bag, number, 1));
        for part in 0..Lesson::Bag.parts(number).len() {
            give(&mut model, Input::Part(part));
            press_on(&mut model);
        }
    }
    assert!(model.progress().is_finished(Lesson::Bag));
    follow(&mut model, &link(Lesson::Bag, 8, 1));
    assert_eq!(model.progress().way_in(Lesson::Bag), 8, "a chapter that was begun later is continued");
}

#[test]
fn the_drawn_bags_add_up_and_give_the_solvers_chance() {
    for (dark, counts) in [(1, [4, 2, 2, 1]), (2, [9, 6, 4, 2])] {
        let fates = Fates::of(dark);
        assert_eq!([fates.bags, fates.eat_dark, fates.on_milk, fates.looping], counts);
        assert_eq!(fates.eat_dark + fates.eat_milk + fates.looping, fates.bags);
        let share = f64::from(fates.on_milk) / f64::from(fates.finished());
        assert_close(share, chances_at(fates.bag).unwrap().dark_to_match, 1e-12);
    }
}

#[test]
fn stealing_everything_ties_at_just_twice_the_speed() {
    for speed in 12..=30 {
        let mut model = at_part(&named(Lesson::Race, "steals-back", 1), 1);
        give(&mut model, Input::Tap(speed));
        let said = match speed {
            ..20 => format!("You still lead, 10 to {}.", speed - 10),
            20 => "A tie, at exactly twice your speed".into(),
            _ => format!("Now it leads, {} to 10", speed - 10),
        };
        assert!(reply(&model).1.starts_with(&said), "{:?}", reply(&model));
        assert_eq!(is_done(&model), speed == 20);
    }
}

#[test]
fn practice_has_a_lost_bar_in_every_three_and_counts_only_first_tries() {
    let mut model: LearnModel = opened(&named(Lesson::Bar, "practice", 9));
    let mut bars = Vec::new();
    for round in 0..60 {
        let start = bar(&model);
        let winning = bar(&model).winning_cuts();
        assert!(matches!(board(&model).aid, Aid::Tray(Tray { glows: false, .. })));
        let is_careless = round % 2 == 1 && !winning.is_empty();
        if is_careless {
            give(&mut model, Input::Press);
            assert_eq!(reply(&model).0, Tone::Wrong);
        }
        give(&mut model, winning.first().map_or(Input::Press, |&cut| Input::Cut(cut)));
        bars.push((start, is_careless));
        let score = format!("{} of {}.", bars.iter().filter(|bar| !bar.1).count(), round + 1);
        assert!(reply(&model).0 == Tone::Right && reply(&model).1.ends_with(&score), "{:?}", reply(&model));
        give(&mut model, Input::Press);
    }
    assert!(bars.chunks(3).all(|three| three.iter().filter(|bar| bar.0.outcome() == Outcome::P).count() == 1));
    assert!(BTreeSet::from_iter(bars.iter().map(|bar| bar.0.counts())).len() > 30);
}

#[test]
fn each_quiz_has_one_right_answer_and_a_reason_for_each_wrong_one() {
    let quizzes = [
        (Lesson::Bar, "safe", "4"),
        (Lesson::Bar, "xor", "5"),
        (Lesson::Gasket, "pascal", "6"),
        (Lesson::Bag, "loop", "2/3"),
        (Lesson::Bag, "four-ninths", "4/9"),
        (Lesson::Race, "gap", "3"),
    ];
    for (lesson, name, right) in quizzes {
        let choices = opened::<LearnModel>(&named(lesson, name, 1)).activity().unwrap().choices();
        assert_eq!(choices.iter().filter(|choice| choice.0 == right).count(), 1, "{name}");
        for (index, (label, _)) in choices.iter().enumerate() {
            let model: LearnModel = after(&named(lesson, name, 1), [Action::Respond(Input::Tap(index))]);
            assert_eq!(reply(&model).0, if label == right { Tone::Right } else { Tone::Wrong }, "{name} {label}");
            assert!(words(&reply(&model).1) > 5);
        }
    }
}

#[test]
fn the_gasket_triples_and_lies_on_pascals_odd_numbers() {
    let mut model: LearnModel = opened(&named(Lesson::Gasket, "double", 1));
    for dots in [9, 27, 81] {
        give(&mut model, Input::Press);
        assert!(reply(&model).1.contains(&format!(": {dots} dots")));
    }
    let entries = (0..Pascal::ROWS).flat_map(|row| (0..=row).map(move |column| (row, column)));
    let odd = entries.filter(|&(row, column)| Pascal::entry(row, column) % 2 == 1);
    assert_eq!(
        spots(Pascal::ROWS),
        odd.map(|(down, column)| Spot { down, across: 2 * column as i32 - down as i32 }).collect()
    );
}

#[test]
fn the_tree_closes_its_loop_and_sums_to_the_solvers_chance() {
    let [first, top, bottom] = forks();
    assert_eq!(
        (bottom.onward.leaves.milk, bottom.onward.leaves.dark, bottom.onward.leaves.to_match),
        (1, 1, top.meal.to_match)
    );
    let from_loop = top.exit.chance() / (1.0 - top.onward.chance() * bottom.onward.chance());
    assert_close(from_loop, chance_from_loop(), 1e-12);
    assert_eq!(fraction(first.onward.chance() * from_loop), "4/9");
}

#[test]
fn a_guess_is_set_beside_the_exact_chance_and_not_before() {
    let mut model: LearnModel = after(&named(Lesson::Bag, "guess", 1), [Action::Respond(Input::Guess(20))]);
    follow(&mut model, &named(Lesson::Bag, "exact", 1));
    give(&mut model, Input::Part(1));
    let Scene::Spread(plot) = model.activity().unwrap().scene() else { panic!() };
    assert_eq!((plot.guess, plot.exact), (Some(20), None));
    assert_close(plot.mean() / 100.0, 0.461_537, 4.0 * standard_error(0.46, 10_000));
    give(&mut model, Input::Press);
    assert_eq!(
        reply(&model).1,
        "The chance is 46.15%: about 46 bags in 100. You guessed 20. Milk lasts longer than it looks!"
    );
}

#[test]
fn races_are_won_as_often_as_the_lesson_says_and_reach_the_map() {
    for (name, speed) in [("faster", 14), ("fastest", 25)] {
        let mut model: LearnModel = opened(&named(Lesson::Race, name, 3));
        let mut wins = 0;
        for _ in 0..1_000 {
            give(&mut model, Input::Show);
            wins += u32::from(model.progress().notes.runs().last().unwrap().winner() == Verdict::A);
        }
        let runs = model.progress().notes.runs().to_vec();
        assert_close(f64::from(wins) / 1e3, runs[0].chance(), 4.0 * standard_error(runs[0].chance(), 1_000));
        assert_eq!(
            (runs[0].speed, runs[0].bowls[0] + runs[0].bowls[1], runs[0].chance() > 0.5),
            (speed, PEAS, speed < 20)
        );
        follow(&mut model, &named(Lesson::Race, "map", 3));
        (0..2 * u32::from(speed > 20)).for_each(|_| give(&mut model, Input::Press));
        let Scene::Map(map) = model.activity().unwrap().scene() else { panic!() };
        assert!(map.runs == runs && map.summary().starts_with("Your races"));
    }
    let Scene::Map(map) = opened::<LearnModel>(&named(Lesson::Race, "map", 3)).activity().unwrap().scene() else {
        panic!()
    };
    assert!(map.summary().starts_with("Example races") && !map.runs.is_empty() && !map.shows_line);
}

/// Races to the end, stealing whenever the plan says so, given the reader's grabs so far and the bowls.
fn race_by(model: &mut LearnModel, plan: fn(usize, [u32; 2]) -> bool) -> Run {
    while model.progress().notes.runs().is_empty() {
        let Scene::Race(scene) = model.activity().unwrap().scene() else { panic!() };
        let grabs = scene.moments.iter().filter(|now| now.grab.is_some_and(|grab| grab.player == 0)).count();
        let steals = plan(grabs, scene.moments.last().unwrap().bowls);
        give(model, Input::Aim(if steals { Target::Rival } else { Target::Centre }));
        give(model, Input::Grab);
    }
    model.progress().notes.runs()[0].clone()
}

#[test]
fn what_is_said_of_a_race_follows_from_its_grabs_however_it_was_played() {
    let plans: [fn(usize, [u32; 2]) -> bool; 5] =
        [|_, _| false, |_, _| true, |grabs, _| grabs >= 13, |grabs, _| grabs % 2 == 0, |_, [a, b]| a < b];
    for (seed, plan) in (0..40).flat_map(|seed| plans.map(|plan| (seed, plan))) {
        let mut model: LearnModel = opened(&named(Lesson::Race, "steals-back", seed));
        let run = race_by(&mut model, plan);
        let Scene::Race(scene) = model.activity().unwrap().scene() else { panic!() };
        let said = reply(&model).1;
        let peas = |player, steal| {
            let grabs = scene.moments.iter().filter_map(|now| now.grab);
            grabs.filter(|grab| (grab.player, grab.steal, grab.got_pea) == (player, steal, true)).count() as i32
        };
        let gap = peas(1, false) - peas(0, false);
        let stolen = peas(0, true) - peas(1, true);
        assert!(words(&said) <= 40, "{said}");
        if run.records[0].0 > 0 {
            assert!(said.contains(&format!("you took {}, and it {}.", peas(0, false), peas(1, false))), "{said}");
            assert_eq!(said.contains("cancelled out"), stolen == 0, "{said}");
            assert_eq!(said.contains(&format!("You stole {} more", stolen.abs())), stolen > 0, "{said}");
            assert_eq!(said.contains("the centre decided"), gap > 2 * stolen.abs(), "{said}");
        }

        let mut model: LearnModel = opened(&named(Lesson::Race, "faster", seed));
        let run = race_by(&mut model, plan);
        let said = reply(&model).1;
        assert!(words(&said) <= 40 && !said.contains("luck"), "{said}");
        assert_eq!(said.contains('%'), said.contains("at random moments") || said.contains("Never stealing"), "{said}");
        follow(&mut model, &named(Lesson::Race, "map", seed));
        give(&mut model, Input::Press);
        let its_share = f64::from(run.records[1].1) / f64::from(run.records[0].1);
        if reply(&model).1.contains("grabs than usual") {
            assert_eq!(its_share > 1.4, run.winner() == Verdict::B, "{run:?}");
            assert_eq!(its_share > 1.4, reply(&model).1.contains("more grabs"), "{run:?}");
        }
    }
}

#[test]
fn the_first_streaks_show_their_point_and_later_ones_say_what_happened() {
    let mut others = 0;
    for seed in 0..60 {
        let mut model: LearnModel = opened(&named(Lesson::Bag, "streaks", seed));
        for run in 0..3 {
            give(&mut model, Input::Press);
            let Scene::Streaks(meal) = model.activity().unwrap().scene() else { panic!() };
            let said = reply(&model).1;
            let last = meal.last().unwrap();
            let share = f64::from(last.milk) / f64::from(last.milk + last.dark);
            assert!(said.contains(&format!("to {:.0}%", share * 100.0)) && words(&said) <= 40, "{said}");
            assert!(!said.contains("grew") || (share - 0.5).abs() < 0.2, "{said}");
            assert!(run > 0 || said.contains("In this example"), "{said}");
            others += usize::from(!said.contains("grew"));
        }
    }
    assert!(others > 0, "later runs are not picked");
}

#[test]
fn advice_on_a_wrong_cut_is_about_the_bar_that_it_left() {
    for (name, axis, leaves, advice) in [
        ("partners", Axis::Y, 0, "took too much"),
        ("partners", Axis::Y, 2, "the row that glowed at first"),
        ("partners", Axis::X, 0, "with one cut."),
        ("mend", Axis::X, 6, "the right row"),
        ("mend", Axis::Z, 1, "its own row"),
        ("mend", Axis::X, 2, "is gone"),
    ] {
        let model: LearnModel =
            after(&named(Lesson::Bar, name, 1), [Action::Respond(Input::Cut(Cut { axis, leaves }))]);
        assert!(reply(&model).1.contains(advice), "{name} {axis:?}{leaves}: {:?}", reply(&model));
    }
}

#[test]
fn a_lesson_keeps_its_luck_out_of_the_link_and_a_finished_step_is_done_anew() {
    let ten = "#/learn?lesson=bag&step=3";
    let other = "#/learn?lesson=bag&step=2";
    let mut model: LearnModel = opened(ten);
    let [first, second] = [(); 2].map(|()| {
        [other, ten].into_iter().for_each(|link| _ = follow(&mut model, link));
        assert!(!is_done(&model));
        give(&mut model, Input::Press);
        model.activity().unwrap().scene()
    });
    assert!(first != second);
    assert_eq!((model.link().as_str(), model.hand_outs()[0].1.as_str()), (ten, ten));
    follow(&mut model, other);
    give(&mut model, Input::Press);
    let half_eaten = model.activity().unwrap().scene();
    [ten, other].into_iter().for_each(|link| _ = follow(&mut model, link));
    assert!(model.activity().unwrap().scene() == half_eaten);
}

#[test]
fn a_link_resumes_stops_early_and_names_its_faults() {
    let mut model: LearnModel = opened("#/learn?lesson=bag&step=7");
    for (link, written) in [
        ("#/learn", "#/learn"),
        ("#/learn?lesson=bag", "#/learn?lesson=bag&step=7"),
        ("#/learn?lesson=bar", "#/learn?lesson=bar&step=1"),
        ("#/learn?lesson=bag&until=6", "#/learn?lesson=bag&step=6&until=6"),
    ] {
        assert_eq!((follow(&mut model, link), model.link().as_str()), (vec![], written));
    }
    assert_eq!(follow(&mut model, "#/learn?lesson=bar&step=9&until=4"), [Problem::Overruled("step")]);
    assert_eq!(model.link(), "#/learn?lesson=bar&step=4&until=4");
    assert_eq!(follow(&mut model, "#/learn?step=2")[0].message(), "step was set aside, since it needs lesson.");
    assert!(follow(&mut model, "#/learn?lesson=race&step=8")[0].message().contains("1 to 7"));
}

#[test]
fn stored_progress_opens_whole_and_damage_costs_only_what_it_touches() {
    let record =
        "at=bar/copy;at=tea/first;done=bar/rule;done=bar/to-come;chance=30;shape=holes;race=14,9,12,0,15,22,18";
    let progress = LessonProgress::read(record);
    assert_eq!((progress.written().as_str(), progress.stop(Lesson::Bar)), (record, Some(3)));
    assert_eq!(
        ([1, 2].map(|number| progress.is_done(Lesson::Bar, number)), progress.notes.chance),
        ([true, false], Some(30))
    );
    let damaged = LessonProgress::read(";\0=;chance=101;race=14,9,2,0,15,22,18;race=0;at=bar/gone;done=bag/one");
    assert_eq!((damaged.written().as_str(), damaged.stop(Lesson::Bar)), ("at=bar/gone;done=bag/one", None));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_step_takes_any_input(
        (lesson, number, part) in prop::sample::select(screens()),
        seed in 0..50u64,
        inputs in prop::collection::vec(common::actions::learn(), 0..30),
    ) {
        let mut model: LearnModel = opened(&link(lesson, number, seed));
        if seed % 2 == 0 {
            model.apply(PageAction::SetSeed(None).into());
        }
        model.apply(Action::Respond(Input::Part(part)));
        let shape = |model: &LearnModel| {
            let activity = model.activity().unwrap();
            let scene = model.activity().unwrap().scene();
            let aid = if let Scene::Bar(bar) = &scene { Some(discriminant(&bar.aid)) } else { None };
            (discriminant(&scene), aid, activity.choices().len(), activity.button().is_some(), activity.can_show())
        };
        let first = shape(&model);
        for input in inputs {
            let was_done = is_done(&model);
            model.apply(Action::Respond(input));
            prop_assert_eq!(shape(&model), first, "the view is built once");
            prop_assert!(words(&reply(&model).1) <= 40 && !reply(&model).1.contains('{'), "{:?}", reply(&model));
            prop_assert!(is_done(&model) || !was_done);
        }
        prop_assert_eq!(model.progress().is_done(lesson, number), is_done(&model) && number < lesson.length() && lesson.parts(number).len() == 1);
        prop_assert_eq!(&LessonProgress::read(&model.progress().written()), model.progress());
        model.apply(Action::Respond(Input::Pause));
        let mut copy = reloaded(&model);
        for link in ["#/learn", &model.link()] {
            go_back(&mut copy, link);
        }
        prop_assert!(copy.activity().unwrap().scene() == model.activity().unwrap().scene(), "a reload and Back lose nothing");
        prop_assert_eq!((reply(&copy), is_done(&copy)), (reply(&model), is_done(&model)));
        let scene = model.activity().unwrap().scene();
        let here = model.link();
        follow(&mut model, &here);
        prop_assert!(model.activity().unwrap().scene() == scene, "its own link loses nothing");
        assert_link_restores(&model);
    }

    #[test]
    fn no_stored_race_breaks_the_map(numbers in prop::collection::vec(prop_oneof![0..30u32, Just(14), Just(u32::MAX)], 7)) {
        let text = Vec::from_iter(numbers.iter().map(u32::to_string)).join(",");
        let mut model = LearnModel::new(Seed(1));
        model.apply(Action::Restore(LessonProgress::read(&format!("race={text};race=14,{}", text.split_once(',').unwrap().1))));
        follow(&mut model, &named(Lesson::Race, "map", 1));
        give(&mut model, Input::Press);
        prop_assert!(reply(&model).1.contains("tie line"));
        prop_assert!(Run::read(&text).is_none_or(|run| run.written() == text));
    }
}
