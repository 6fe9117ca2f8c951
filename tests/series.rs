//! Each chart's series, read off its axes and held against the solvers.

mod common;

use bittersweet::figures::contours::contours;
use bittersweet::figures::heatmap::{ColourScale, HeatCells, Heatmap};
use bittersweet::jobs::{BagCurves, BagSquare, BestScores, Job, OddsGrid, Strategy};
use bittersweet::model::Model;
use bittersweet::pages::bag::convergence::Convergence;
use bittersweet::pages::bag::curve::{Curve, GUIDES};
use bittersweet::pages::race::bowls::Bowls;
use bittersweet::pages::race::map::Map;
use bittersweet::pages::race::model::{Action, RaceModel};
use bittersweet::pages::race::odds_field::OddsField;
use bittersweet::pages::race::scores::Scores;
use bittersweet::pages::race::strategy::{StrategyMap, tint};
use bittersweet::pages::race::worth::WorthCurve;
use bittersweet::plot::{Figure, Point, Pointable, Ramp, csv_lines, pixel};
use bittersweet::polygon::area;
use bittersweet::puzzles::bag::estimate::Tally;
use bittersweet::puzzles::bag::{Bag, Rule};
use bittersweet::puzzles::race::{Player, Race, Target};
use bittersweet::text::percents;
use common::assert_close;
use common::drawing::{Picture, THEME};
use std::collections::HashSet;

fn race(query: &str) -> Race {
    common::opened::<RaceModel>(&format!("#/race?{query}")).settings().race()
}

#[track_caller]
fn assert_at(drawn: Point, expected: Point, tolerance: Point) {
    assert_close(drawn.0, expected.0, tolerance.0);
    assert_close(drawn.1, expected.1, tolerance.1);
}

fn heatmap(size: u32, rule: Rule, scale: ColourScale) -> Heatmap {
    Heatmap { bag: Bag::CLASSIC, cells: HeatCells::new(BagSquare { size, rule }.answer(), scale), path: Vec::new() }
}

fn curve(milk: u32) -> Curve {
    let curves = |milk| BagCurves { milk, span: 100 }.answer();
    Curve { guides: GUIDES.map(curves).into(), ..Curve::new(curves(milk), 8, Rule::Match) }
}

#[test]
fn the_curve_has_its_line_and_the_bag_on_an_axis_that_stands_still() {
    for milk in [1, 2, 62] {
        let drawing = Picture::of(&curve(milk));
        let [line] = &drawing.lines(THEME.accent)[..] else { panic!("one curve") };
        assert_eq!(line.len(), 100);
        for (&drawn, dark) in line.iter().zip(1..) {
            assert_at(drawn, (dark.into(), 100.0 * Bag::new(milk, dark).unwrap().chance(Rule::Match)), (0.1, 0.02));
        }
        assert!(
            drawing.says("40") && drawing.says("60") && drawing.says(&format!("{milk} milk")) && drawing.says("5 milk")
        );
        assert!(drawing.lines(THEME.player_b).is_empty());
    }
    assert_at(Picture::of(&curve(2)).pin().unwrap(), (8.0, 46.154), (0.1, 0.02));
}

#[test]
fn zoomed_out_the_curve_has_the_natural_guess_beneath_it() {
    let drawing = Picture::of(&Curve { zoomed_out: 1.0, ..curve(2) });
    let [plain] = &drawing.lines(THEME.player_b)[..] else { panic!("one plain line") };
    assert_at(plain[7], (8.0, 20.0), (0.1, 0.1));
    assert_at(plain[97], (98.0, 2.0), (0.1, 0.1));
    assert!(drawing.says("with nothing put back: 20%"));
}

#[test]
fn each_contour_runs_between_the_bags_on_either_side_of_its_chance() {
    for size in [2, 3, 20, 100, 400] {
        let chances = BagSquare { size, rule: Rule::Match }.answer();
        let lines = contours(&chances, size as usize);
        assert!(size < 20 || lines.len() == 5, "{size}");
        let of = |milk: f64, dark: f64| chances[(milk as usize - 1) * size as usize + dark as usize - 1] - 0.5;
        for (gap, &(milk, dark)) in lines[1..].iter().flat_map(|line| line.points.iter().map(|point| (line.gap, point)))
        {
            assert!(
                of(milk.floor(), dark.ceil()) <= gap + 1e-12 && gap - 1e-12 <= of(milk.ceil(), dark.floor()),
                "{size} {gap}"
            );
        }
    }
    let drawing = Picture::of(&heatmap(20, Rule::Match, ColourScale::Linear));
    assert!(["48%", "49%", "50%", "51%", "52%"].iter().all(|label| drawing.says(label)));
}

#[test]
fn the_heatmap_is_dark_where_dark_is_commoner_and_has_the_bag_and_its_path() {
    for scale in [ColourScale::Stretched, ColourScale::Linear] {
        let raster = Picture::of(&heatmap(3, Rule::Match, scale)).raster();
        let green: Vec<u8> = raster.pixels.iter().map(|pixel| pixel.to_le_bytes()[1]).collect();
        // Rows from the top: 3, 2 and 1 dark. The even bags lie on the rising diagonal.
        let sides: Vec<i32> = green.iter().map(|shade| shade.cmp(&green[4]) as i32).collect();
        assert_eq!(sides, [-1, -1, 0, -1, 0, 1, 0, 1, 1]);
    }
    let drawing =
        Picture::of(&Heatmap { path: vec![[2, 8], [2, 7], [1, 7]], ..heatmap(20, Rule::Match, ColourScale::Linear) });
    assert_at(drawing.pin().unwrap(), (2.0, 8.0), (0.05, 0.05));
    assert_at(drawing.lines(THEME.ink)[0][2], (1.0, 7.0), (0.05, 0.05));
}

#[test]
fn the_linear_scale_runs_evenly_from_40_to_60_percent() {
    let raster = Picture::of(&heatmap(20, Rule::Match, ColourScale::Linear)).raster();
    let chance = |milk, dark| Bag::new(milk, dark).unwrap().chance(Rule::Match);
    for (milk, dark) in [(1, 20), (2, 8), (5, 9), (20, 3), (20, 1)] {
        let expected = Ramp::DARK_TO_MILK.at((chance(milk, dark) - 0.5) / 0.1);
        let drawn = raster.pixels[((20 - dark) * 20 + milk - 1) as usize].to_le_bytes();
        assert!(drawn[1].abs_diff(expected.1) <= 2, "{milk} and {dark}");
    }
}

#[test]
fn a_large_heatmap_shows_structure_and_a_flat_one_shows_none() {
    let colours = |rule, scale| {
        let raster = Picture::of(&heatmap(1000, rule, scale)).raster();
        raster.pixels.chunks(1000).take(900).flat_map(|row| &row[100..]).collect::<HashSet<_>>().len()
    };
    assert!(colours(Rule::Match, ColourScale::Stretched) >= 7);
    assert_eq!([ColourScale::Stretched, ColourScale::Linear].map(|scale| colours(Rule::Restart, scale)), [1, 1]);
}

#[test]
fn the_simulation_has_its_estimate_its_band_and_the_exact_chance() {
    let tallies = [(1, 1), (3, 10), (44, 100), (470, 1000)].map(|(milk, trials)| Tally { milk, trials });
    let figure =
        Convergence { bag: Bag::CLASSIC, rule: Rule::Match, tallies: tallies.into(), goal: Some(1000), exact: 0.46 };
    let drawing = Picture::of(&figure);
    let line = &drawing.on_decades(THEME.accent, false)[0];
    let band = &drawing.on_decades(THEME.accent, true)[0];
    for (index, tally) in tallies.into_iter().enumerate() {
        let at = (tally.trials as f64).log10();
        let (low, high) = tally.wilson();
        for (drawn, share) in [(line[index], tally.share()), (band[index], low), (band[7 - index], high)] {
            assert_at(drawn, (at, 100.0 * share), (0.01, 0.1));
        }
    }
    let dashes = drawing.on_decades(THEME.ink, false);
    assert!(dashes.len() > 40 && dashes.concat().iter().all(|point| (point.1 - 46.0).abs() < 0.1));
    assert!(figure.describe(100).contains(": 44%, in a band from 35% to 54%"));
    let funnel = &Picture::of(&Convergence { tallies: Vec::new(), ..figure }).on_decades(THEME.accent, true)[0];
    assert_close(funnel[0].1, 46.0 - 9.768, 0.05);
}

#[test]
fn the_map_has_its_regions_its_border_and_the_point() {
    let drawing = Picture::of(&Map { race: race(""), odds: None, played: Some((0.9, 0.7)) });
    let [a, b] = THEME.tints.map(|tint| drawing.regions(tint).remove(0));
    // A wins in the triangle under the line from (0.2, 0) to (1, 2/3).
    assert_close(area(&a), 0.8 / 3.0, 0.002);
    assert_close(area(&b), 1.0 - 0.8 / 3.0, 0.002);
    let border = &drawing.lines(THEME.ink)[0];
    assert_at(border[0], (0.2, 0.0), (0.002, 0.002));
    assert_at(border[1], (1.0, 2.0 / 3.0), (0.002, 0.002));
    assert_at(drawing.pin().unwrap(), (0.6, 0.2), (0.002, 0.002));
    assert_at(drawing.regions(THEME.ink)[0][1], (0.9, 0.7), (0.002, 0.02));
}

#[test]
fn the_odds_map_reads_the_point_itself_and_owns_up_to_being_out_of_date() {
    let odds = Some(OddsField::new(OddsGrid::of(&race(""), 4).unwrap().answer()));
    let map = Map { race: race(""), odds, played: None };
    let exact = race("p=0.37&q=0.11").odds().unwrap();
    let [a, tie, b] = percents([exact.a, exact.tie, exact.b]);
    assert_eq!(map.describe([37, 11]), format!("p = 0.37, q = 0.11: A {a}, tie {tie}, B {b}"));
    let raster = Picture::of(&map).raster();
    let red = |pixel: u32| pixel.to_le_bytes()[0];
    assert!(red(raster.pixels[0]) < 40 && red(*raster.pixels.last().unwrap()) > 230);
    let stale = Map { race: race("peas=31"), ..map.clone() };
    assert_eq!(
        [&map, &stale].map(|map| (Picture::of(map).says("Updating"), map.columns().len())),
        [(false, 6), (true, 3)]
    );
}

#[test]
fn the_bowls_have_each_grab_over_the_steady_rates_that_were_played() {
    let model: RaceModel = common::after("#/race?mode=steady&seed=1", [Action::Toggle, Action::Tick(1e6)]);
    let live = model.live().unwrap();
    let figure = Bowls { race: live.race_as_run(), is_played: true, moments: live.contest.moments().to_vec() };
    let drawing = Picture::of(&figure);
    let steady = figure.race.final_bowls().unwrap();
    for (player, colour) in [THEME.player_a, THEME.player_b].into_iter().enumerate() {
        let mut dashes = drawing.lines(colour);
        let steps = dashes.pop().unwrap();
        assert_eq!(steps.len(), 2 * figure.moments.len());
        for (&drawn, moment) in steps[1..].iter().step_by(2).zip(&figure.moments) {
            assert_at(drawn, (moment.seconds, moment.bowls[player].into()), (0.03, 0.05));
        }
        let slope = steady[player] / figure.race.seconds().unwrap();
        assert!(dashes.len() > 20);
        dashes.concat().into_iter().for_each(|(seconds, peas)| assert_close(peas, seconds * slope, 0.2));
    }
    assert!(drawing.says("As played: a = 1, b = 1.2, p = 0,") && figure.file_name().contains("-p0-"));
}

#[test]
fn the_scores_have_a_bar_for_each_result_in_its_winners_colour() {
    let race = race("peas=10");
    let chances = race.scores().unwrap();
    let drawing = Picture::of(&Scores { race: race.clone(), chances: chances.clone() });
    for (colour, scores) in [(THEME.player_b, 0..5), (THEME.ink, 5..6), (THEME.player_a, 6..11)] {
        let bars = drawing.regions(colour);
        assert_eq!(bars.len(), scores.len());
        for (bar, score) in bars.iter().zip(scores) {
            assert_at(((bar[0].0 + bar[1].0) / 2.0, bar[0].1), (score as f64, 100.0 * chances[score]), (0.02, 0.05));
        }
    }
    assert_close(drawing.lines(THEME.ink)[0][0].0, race.final_bowls().unwrap()[0], 0.02);
}

#[test]
fn the_strategy_map_has_each_aim_in_its_cell_and_the_path() {
    let play = Strategy { speeds: [1.0; 2], peas: 12 }.answer();
    let path = vec![[0, 0], [0, 1], [1, 0], [2, 0]];
    let map = StrategyMap { play, player: Player::A, path, is_cut_down: false };
    let drawing = Picture::of(&map);
    let raster = Picture::of(&map).raster();
    for ([a, b], aim) in [([3, 0], Some(Target::Centre)), ([0, 3], Some(Target::Rival)), ([5, 5], None)] {
        assert_eq!(raster.pixels[(12 - b) * 13 + a], pixel(tint(THEME, aim)), "{a} to {b}");
    }
    assert_at(drawing.lines(THEME.ink)[0][1], (0.0, 1.0), (0.05, 0.05));
    assert_at(drawing.pin().unwrap(), (2.0, 0.0), (0.05, 0.05));
    let csv = csv_lines(&map, 0..map.row_count());
    assert_eq!(csv.lines().count(), 79);
    assert!(csv.lines().any(|row| row.starts_with("0,3,") && row.ends_with(",steal,take")));
}

#[test]
fn the_worth_of_best_play_is_the_slower_players() {
    for (query, colour) in [("a=1&b=1.2", THEME.player_a), ("a=1.2&b=1", THEME.player_b)] {
        let drawing = Picture::of(&WorthCurve { scores: BestScores::around(&race(query)).answer(), peas: 30 });
        assert_at(drawing.lines(colour)[0][0], (1.0, 45.45), (0.1, 0.1));
        assert_at(drawing.pin().unwrap(), (30.0, 10.43), (0.1, 0.1));
    }
}
