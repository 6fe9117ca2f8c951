//! What holds for every figure, and the cloud's camera.

mod common;

use bittersweet::figures::cloud_plot::{CloudPlot, Subject};
use bittersweet::figures::heatmap::{ColourScale, HeatCells, Heatmap};
use bittersweet::jobs::lab::{Chunk, Experiment, Layout, Plane, SliceOf, TableCache};
use bittersweet::jobs::{BagCurves, BagSquare, BestScores, Job, LosingBars, OddsGrid};
use bittersweet::link::QueryParams;
use bittersweet::pages::bag::convergence::Convergence;
use bittersweet::pages::bag::curve::Curve;
use bittersweet::pages::class;
use bittersweet::pages::lab::{
    self,
    map::{Colouring, SliceMap},
};
use bittersweet::pages::learn::{self, scene::Scene, tasks::Input};
use bittersweet::pages::race::{bowls::Bowls, map::Map, odds_field::OddsField, scores::Scores};
use bittersweet::pages::race::{strategy::StrategyMap, worth::WorthCurve};
use bittersweet::pages::{bag, gasket, race};
use bittersweet::plot::*;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::estimate::Tally;
use bittersweet::puzzles::bag::{Bag, Rule};
use bittersweet::puzzles::bar::Axis;
use bittersweet::puzzles::bar::Position;
use bittersweet::puzzles::lab::{Formula, Test};
use bittersweet::puzzles::race::Player;
use bittersweet::puzzles::race::contest::{Contest, Steering};
use bittersweet::text::ENGLISH;
use common::drawing::{Picture, SIZE, THEME, marks, measure};
use common::seeded;
use proptest::prelude::*;
use std::collections::HashSet;
use std::f64::consts::FRAC_PI_8;
use std::sync::Arc;

fn cloud(k: u32, n: u32, camera: Camera) -> CloudPlot {
    CloudPlot {
        keeps_labels: true,
        copies: None,
        cloud: Arc::new(Cloud::new(LosingBars { k, n }.answer().to_vec(), n)),
        camera,
        path: Vec::new(),
        chosen: None,
        subject: Subject::Family(LosingBars { k, n }),
    }
}

fn flat() -> Camera {
    let mut camera = Camera::default();
    camera.flatness = 1.0;
    camera
}

/// Round the cloud, and from below it to above.
fn every_angle() -> impl Iterator<Item = Camera> {
    (0..208).map(|step| {
        let mut camera = Camera::default();
        camera.face_front();
        camera.turn(f64::from(step % 16) * FRAC_PI_8, f64::from(step / 16 - 6) * 0.25);
        camera
    })
}

fn map(link: &str) -> Map {
    Map { race: race::settings::Settings::read(&mut common::parse(link)).race(), odds: None, played: None }
}

fn exercise<F: Pointable>(figure: F, size: Point) {
    for mark in marks(&figure, size) {
        if let Mark::Text(text, (across, _), font) = mark
            && across == 80
        {
            let right = (f64::from(across) + measure(&text, true) * font.font.get_size()) / UNITS_PER_PIXEL;
            assert!(right <= size.0, "{text} is cut off");
        }
    }
    assert!(!figure.summary().contains("NaN") && csv_lines(&figure, 0..0).starts_with(figure.columns()[0]));
    let is_named = |word: &str| word.len() == 1 || ENGLISH.contains(&format!("[{word}] "));
    let words = (0..figure.row_count().min(50))
        .flat_map(|row| figure.row(row))
        .filter_map(|cell| if let DataCell::Word(word) = cell { Some(word) } else { None });
    words.chain(figure.columns().iter().copied()).for_each(|word| assert!(is_named(word), "table.ftl lacks {word}"));
    for index in [0, figure.current_row(), figure.row_count().saturating_sub(1)].into_iter().take(figure.row_count()) {
        let spot = figure.spot_of_row(index);
        let words = figure.describe(spot) + &csv_lines(&figure, index..index + 1);
        assert!(!words.contains("NaN") && !words.contains("inf"), "{words}");
        assert_eq!(figure.row(index).len(), figure.columns().len());
        let picked = figure.pick(size, figure.locate(size, spot).unwrap()).unwrap();
        let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, up)| figure.step(spot, ArrowStep { right, up }));
        assert!(steps.into_iter().chain([picked]).all(|spot| figure.locate(size, spot).is_some()));
    }
}

#[test]
fn the_lessons_figures_can_be_drawn_read_and_picked() {
    for (seed, size) in [(1, (240.0, 180.0)), (2, (720.0, 540.0))] {
        for ((step, part), presses) in [("bag&step=4", 0), ("bag&step=9", 1), ("race&step=5", 0), ("race&step=6", 0)]
            .into_iter()
            .flat_map(|step| [0, 1, 3].map(|presses| (step, presses)))
        {
            let inputs = [Input::Part(part)]
                .into_iter()
                .chain([Input::Press, Input::Tick(9.0)].repeat(presses))
                .map(learn::model::Action::Respond);
            match common::after::<learn::model::LearnModel>(&format!("#/learn?lesson={step}&seed={seed}"), inputs)
                .activity()
                .unwrap()
                .scene()
            {
                Scene::Spread(plot) => exercise(plot, size),
                Scene::Map(map) => exercise(map, size),
                _ => panic!("{step} has no chart"),
            }
        }
    }
}

/// Every figure of a link's page, with the largest tables cut down to keep the test quick.
fn exercise_page(link: &str, size: Point) {
    let query = &mut common::parse(link);
    match query.route.name {
        "class" => {
            let class::settings::Settings { results, .. } = QueryParams::read(query);
            let simulated = results.iter().rev().take(3).copied().collect();
            exercise(
                class::dots::ClassDots { selected: results.len().checked_sub(1), results, simulated, exact: Some(0.4) },
                size,
            );
        }
        "lab" => {
            let lab::settings::Settings { experiment, plane, claim, .. } = QueryParams::read(query);
            let experiment = Experiment { n: experiment.n.min(40), ..experiment };
            let colour = Formula::expression("x-z").unwrap();
            let plane = Plane { at: plane.at.min(u32::from(plane.axis != Axis::Y)), ..plane };
            let test = claim.map(|claim| Test { claim, only_where: None });
            let query = SliceOf { layout: Layout::Plane(plane), test, colour: Some(colour.clone()) };
            let Chunk::Found(slice) = TableCache::default().work(&experiment, &query) else { return };
            let slice = Arc::new(slice);
            for colouring in
                [Colouring::Grundy(0), Colouring::Outcome, Colouring::Claim, Colouring::Formula(colour, [-3.0, 0.0])]
            {
                exercise(
                    SliceMap {
                        experiment: experiment.clone(),
                        layout: Layout::Plane(plane),
                        slice: slice.clone(),
                        colouring,
                        picked: Some([0; 3]),
                    },
                    size,
                );
            }
        }
        "gasket" => {
            let gasket::settings::Settings { n, k, path, .. } = QueryParams::read(query);
            let path = path.map(|game| game.positions().to_vec()).unwrap_or_default();
            for camera in [Camera::default(), flat()] {
                exercise(CloudPlot { path: path.clone(), ..cloud(k, n.min(100), camera) }, size);
            }
        }
        "bag" => {
            let bag::settings::Settings { bag, rule, span, size: side, scale, trials, .. } = QueryParams::read(query);
            let curves = BagCurves { milk: bag.milk().min(300), span: span.unwrap_or(100) }.answer();
            for zoomed_out in [0.0, 0.4, 1.0].into_iter().filter(|&out| out == 1.0 || bag.milk() > 0) {
                let guides = vec![BagCurves { milk: 5, ..curves.job }.answer()];
                exercise(Curve { guides, zoomed_out, ..Curve::new(curves.clone(), bag.dark(), rule) }, size);
            }
            let cells = HeatCells::new(BagSquare { size: side.unwrap_or(20).min(100), rule }.answer(), scale);
            exercise(Heatmap { bag, cells, path: vec![[bag.milk(), bag.dark()], [0, 0]] }, size);
            let tallies = trials.map(|trials| Tally { milk: trials / 2, trials }).into_iter().collect();
            let exact = Bag::new(bag.milk().min(99), bag.dark().min(99)).unwrap().chance(rule);
            exercise(Convergence { bag, rule, tallies, goal: trials, exact }, size);
        }
        "race" => {
            let race = map(link).race;
            let grid = OddsGrid { peas: race.peas().min(100), ..OddsGrid::of(&race, 4).unwrap() }.answer();
            exercise(map(link), size);
            exercise(Map { odds: Some(OddsField::new(grid)), played: Some((1.0, 0.0)), ..map(link) }, size);
            let mut contest = Contest::new(&race, Seed(1), 0);
            (0..50).for_each(|_| contest.step(Steering::Watch));
            exercise(Bowls { race: race.clone(), is_played: false, moments: contest.moments().to_vec() }, size);
            let play = bittersweet::jobs::Strategy { speeds: race.speeds(), peas: race.peas().min(40) }.answer();
            let path = vec![[0, 0], [0, 1]];
            exercise(StrategyMap { play, player: Player::B, path, is_cut_down: false }, size);
            exercise(
                WorthCurve { scores: BestScores { speeds: race.speeds(), span: 9 }.answer(), peas: race.peas() },
                size,
            );
            exercise(Scores { chances: race.scores().unwrap_or_default(), race }, size);
        }
        _ => {}
    }
}

#[test]
fn flat_and_extreme_data_draw_at_any_size() {
    for link in [
        "#/bag?rule=restart&scale=linear",
        "#/bag?milk=0&span=2&size=2&scale=linear",
        "#/bag?dark=0&trials=1e9",
        "#/gasket?n=1&k=12",
        "#/gasket?n=1&start=40,80,40&moves=x0",
        "#/class",
        "#/class?results=0/1,1/1,1/1,999999/1000000",
        "#/race?p=1&q=1",
        "#/race?a=0.01&b=100&peas=1&q=0.25&p=1e-300",
        "#/race?a=1&b=2&p=1&q=0.99999999999999999999999999999999999999&peas=1000",
    ] {
        [(130.0, 130.0), (288.0, 240.0), (3000.0, 1500.0)].into_iter().for_each(|size| exercise_page(link, size));
    }
}

#[test]
fn pointing_at_a_spot_picks_it() {
    fn check<F: Pointable<Spot: std::fmt::Debug>>(figure: F) {
        for spot in (0..figure.row_count()).step_by(7).map(|index| figure.spot_of_row(index)) {
            assert_eq!(figure.pick(SIZE, figure.locate(SIZE, spot).unwrap()), Some(spot));
        }
    }
    let rule = Rule::Match;
    let race = map("#/race").race;
    check(Curve::new(BagCurves { milk: 2, span: 100 }.answer(), 8, rule));
    let cells = HeatCells::new(BagSquare { size: 20, rule }.answer(), ColourScale::Linear);
    check(Heatmap { bag: Bag::CLASSIC, cells, path: Vec::new() });
    check(map("#/race"));
    check(Scores { chances: race.scores().unwrap(), race });
}

#[test]
fn a_click_picks_the_ball_that_is_seen() {
    let mut hidden = 0;
    for camera in every_angle().step_by(23) {
        let plot = cloud(1, 40, camera);
        let projection =
            camera.projection(plot.cloud.extent, Rect { left: 0.0, top: 50.0, width: SIZE.0, height: SIZE.1 - 50.0 });
        let balls: Vec<_> = plot.cloud.points.iter().map(|&point| (point, plot.locate(SIZE, point).unwrap())).collect();
        for &(point, at) in balls.iter().step_by(5) {
            // Whatever is picked at a ball's very centre covers it, so it is the ball itself or one in front.
            let picked = plot.pick(SIZE, at).unwrap();
            let [own, front] = [point, picked].map(|point| projection.depth(point.map(f64::from)));
            assert!(front >= own - 0.02, "{picked:?} is behind {point:?}");
            hidden += usize::from(picked != point);
        }
    }
    assert!(hidden > 200, "{hidden}");
}

#[test]
fn a_press_on_the_paper_picks_the_nearest_ball_within_reach() {
    let mut picks = 0;
    let mut misses = 0;
    for camera in every_angle().step_by(23) {
        let plot = cloud(1, 12, camera);
        let balls = Vec::from_iter(plot.cloud.points.iter().map(|&point| plot.locate(SIZE, point).unwrap()));
        for at in (0..400).map(|step| (f64::from(step % 20) * SIZE.0 / 20.0, f64::from(step / 20) * SIZE.1 / 20.0)) {
            let distance = |ball: Point| (ball.0 - at.0).hypot(ball.1 - at.1);
            let nearest = balls.iter().copied().map(distance).fold(f64::INFINITY, f64::min);
            let picked = plot.pick(SIZE, at).map(|point| distance(plot.locate(SIZE, point).unwrap()));
            assert_eq!(picked.is_some(), nearest < 18.0, "{at:?}");
            // No ball is more than 10 pixels in radius.
            assert!(nearest <= 10.0 || picked.is_none_or(|picked| picked < nearest + 1e-3), "{at:?}");
            *if picked.is_some() { &mut picks } else { &mut misses } += 1;
        }
    }
    assert!(picks > 100 && misses > 100, "{picks} and {misses}");
}

#[test]
fn the_cloud_has_a_ball_at_each_point_and_nowhere_else() {
    let plot = cloud(1, 8, Camera::default());
    let image = |mark| if let Mark::Image { rect, raster, .. } = mark { Some((rect, raster)) } else { None };
    let (rect, raster) = marks(&plot, SIZE).into_iter().find_map(image).unwrap();
    let balls: Vec<Point> = plot.cloud.points.iter().map(|&point| plot.locate(SIZE, point).unwrap()).collect();
    for (index, &colour) in raster.pixels.iter().enumerate() {
        let at = (rect.left + (index % raster.width) as f64, rect.top + (index / raster.width) as f64);
        let gap = balls.iter().map(|ball| (ball.0 - at.0).hypot(ball.1 - at.1)).fold(f64::MAX, f64::min);
        assert!(if colour == pixel(THEME.paper) { gap > 4.0 } else { gap < 9.0 });
    }
}

#[test]
fn the_flat_view_is_equilateral_and_its_points_do_not_split() {
    let plot = cloud(1, 16, flat());
    let place = |point| plot.locate(SIZE, point).unwrap();
    let spots: HashSet<_> =
        plot.cloud.points.iter().map(|&point| place(point)).map(|(x, y)| (x as i32, y as i32)).collect();
    assert_eq!(spots.len(), 81);
    let apex = place([1, 0, 1]);
    let left = place([16, 15, 1]);
    let right = place([1, 15, 16]);
    assert!(apex.1 < left.1 && left.0 < right.0);
    common::assert_close((apex.0 - left.0).hypot(apex.1 - left.1), right.0 - left.0, 1e-9);
}

#[test]
fn no_corner_of_the_cloud_is_clipped_at_any_angle() {
    for (camera, size) in every_angle().flat_map(|camera| [(camera, (800.0, 500.0)), (camera, (350.0, 380.0))]) {
        let plot = cloud(1, 8, camera);
        for (across, down) in plot.cloud.points.iter().map(|&point| plot.locate(size, point).unwrap()) {
            assert!((7.0..size.0 - 7.0).contains(&across) && (57.0..size.1 - 7.0).contains(&down));
        }
    }
}

#[test]
fn axes_are_named_at_every_angle_and_zoom() {
    for (mut camera, step) in every_angle().zip(0..) {
        let about = cloud(1, 8, camera).zoom_centre(SIZE, Some((f64::from(step) * 2.8, 60.0)));
        camera.magnify(f64::from(1 + step % 9), about);
        let in_sight = |(text, (x, y)): &(String, Point)| {
            ["x", "y", "z"].contains(&text.as_str()) && (0.0..SIZE.0).contains(x) && (50.0..SIZE.1).contains(y)
        };
        assert_eq!(Picture::of(&cloud(1, 8, camera)).texts().into_iter().filter(in_sight).count(), 3);
    }
    assert!(Picture::of(&cloud(1, 8, flat())).says("z − x"));
}

#[test]
fn the_clouds_labels_keep_apart_where_two_axes_meet() {
    for step in 0..16 {
        let mut camera = Camera::default();
        camera.turn(f64::from(step) * FRAC_PI_8, 0.0);
        let texts = Picture::of(&cloud(1, 100, camera)).texts();
        let places: Vec<Point> = texts.into_iter().filter(|(text, _)| text == "100").map(|(_, at)| at).collect();
        assert!(!places.is_empty());
        for (index, (x, y)) in places.iter().enumerate() {
            assert!(places[..index].iter().all(|other| (x - other.0).abs() > 20.0 || (y - other.1).abs() > 11.0));
        }
    }
}

#[test]
fn a_moved_point_damages_only_its_surroundings() {
    let [from, to] = ["#/race?p=0.6", "#/race?p=0.62"].map(map);
    let area = damage(&marks(&from, SIZE), &marks(&to, SIZE)).unwrap();
    let left = from.pin_at(SIZE).0;
    let right = to.pin_at(SIZE).0;
    assert!((left - 10.0..left - 8.0).contains(&area.left) && (right + 8.0..right + 10.0).contains(&area.right()));
    assert_eq!(damage(&marks(&from, SIZE), &marks(&from, (400.0, 400.0))), None);
}

#[test]
fn a_drag_of_milk_paints_no_words_of_the_axes_again() {
    let curve = |milk| marks(&Curve::new(BagCurves { milk, span: 100 }.answer(), 8, Rule::Match), SIZE);
    let area = damage(&curve(2), &curve(3)).unwrap();
    let words = |mark: &Mark| if let Mark::Text(text, ..) = mark { Some(text.clone()) } else { None };
    let painted = Vec::from_iter(curve(3).iter().filter(|mark| touches(mark, area)).filter_map(words));
    let chance = 100.0 * Bag::new(3, 8).unwrap().chance(Rule::Match);
    assert_eq!(painted, ["3 milk".into(), format!("your bag: {chance:.2}%")]);
}

#[test]
fn a_change_that_does_not_show_damages_nothing() {
    let [few, many] = ["#/race?peas=30", "#/race?peas=300"].map(map);
    let area = damage(&marks(&few, SIZE), &marks(&many, SIZE)).unwrap();
    assert_eq!((area.width, area.height), (0.0, 0.0));
}

#[test]
fn exports_hold_the_figure() {
    let cells = HeatCells::new(BagSquare { size: 20, rule: Rule::Match }.answer(), ColourScale::Linear);
    let heatmap = Heatmap { bag: Bag::CLASSIC, cells, path: Vec::new() };
    let svg = to_svg(&marks(&heatmap, SIZE), SIZE, "a < b", &|raster| format!("data:{}", raster.width));
    assert!(svg.contains(" xlink:href=\"data:20\"") && svg.contains("Milk chocolates") && svg.contains("a &lt; b"));
    assert_eq!(svg.matches("<svg").count(), svg.matches("</svg>").count());
    assert_eq!(csv_lines(&heatmap, 0..2), format!("milk,dark,chance\n1,1,0.5\n1,2,{}\n", 4.0 / 9.0));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_a_link_accepts_can_be_drawn(link in common::links()) {
        exercise_page(&link, (360.0, 300.0));
    }
}

#[test]
fn a_bare_gasket_is_larger_and_has_no_words_but_its_title() {
    let labelled = CloudPlot { path: vec![Position::new(1, 5, 7, 6).unwrap()], ..cloud(1, 32, flat()) };
    let bare = CloudPlot { keeps_labels: false, ..labelled.clone() };
    assert_eq!(Picture::of(&bare).texts().len(), 1);
    assert!(Picture::of(&labelled).says("z − x") && Picture::of(&labelled).says("{5,7,6}"));
    for size in [(378.0, 400.0), (800.0, 560.0)] {
        let corners =
            |plot: &CloudPlot| [[32, 31, 1], [1, 31, 32], [1, 0, 1]].map(|bar| plot.locate(size, bar).unwrap());
        let width = |plot: &CloudPlot| (corners(plot)[0].0 - corners(plot)[1].0).abs();
        assert!(width(&bare) > 1.1 * width(&labelled));
        assert!(
            corners(&bare).iter().all(|at| (6.0..size.0 - 6.0).contains(&at.0) && (34.0..size.1 - 6.0).contains(&at.1))
        );
    }
    let cloud = CloudPlot { keeps_labels: false, ..cloud(1, 32, Camera::default()) };
    assert_eq!(Picture::of(&cloud).texts().len(), 1);
}

#[test]
fn a_doubled_cloud_is_four_copies_and_flat_one_hides_another() {
    let bars = |n| LosingBars { k: 1, n }.answer().to_vec();
    for half in [1, 2, 4, 32] {
        let moves = [[0, 0, 0], [0, half, half], [half, half, 0], [half, 0, half]];
        let copy = |by: [u16; 3]| {
            Vec::from_iter(bars(half.into())[1..].iter().map(|bar| [0, 1, 2].map(|at| bar[at] + by[at])))
        };
        let mut copies = moves.map(copy).concat();
        copies.sort_by_key(|&[x, _, z]| (x, z));
        assert_eq!(copies, bars(2 * u32::from(half))[1..]);
    }
    let colours = |camera, spread| {
        let plot = CloudPlot { copies: Some(Copies { half: 4, spread }), ..cloud(1, 8, camera) };
        let raster = Picture::of(&plot).raster();
        // Orange, blue, green and pink, each by how its channels stand to each other.
        let hues: [fn([i32; 3]) -> bool; 4] = [
            |[r, g, b]| r > g + 25 && g > b + 60,
            |[r, g, b]| b > g + 25 && g > r + 40,
            |[r, g, b]| g > b + 15 && b > r + 40,
            |[r, g, b]| r > b + 20 && b > g + 25,
        ];
        let channels = |pixel: &u32| [0, 1, 2].map(|at| i32::from(pixel.to_le_bytes()[at]));
        hues.map(|hue| raster.pixels.iter().map(channels).filter(|&pixel| hue(pixel)).count() > 600)
    };
    assert_eq!(colours(Camera::default(), 1.0), [true; 4]);
    assert_eq!(colours(flat(), 1.0), [false, true, true, true]);
    assert_eq!(colours(flat(), 0.0), [false, false, false, true]);
}
