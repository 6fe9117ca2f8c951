mod common;

use bittersweet::charts::*;
use bittersweet::jobs::{Output, Request};
use bittersweet::link::{Route, Settings};
use bittersweet::puzzles::bag::estimate::Tally;
use bittersweet::puzzles::race::contest::{Contest, Steering};
use bittersweet::puzzles::{Seed, bag::Bag};
use common::seeded;
use proptest::prelude::*;
use std::collections::HashSet;
use std::sync::Arc;

const SIZE: Point = (600.0, 500.0);

fn run(request: Request) -> Arc<Output> {
    Arc::new(request.run(&mut |_| ()).unwrap())
}

fn marks(figure: &dyn Figure, size: Point) -> Vec<Mark> {
    Sheet::marks_of(
        Some(figure),
        size,
        1.0,
        Theme::from_css(&|name| format!("#{:06x}", name.len() * 0x111111 % 0xffffff)),
    )
}

fn texts(figure: &dyn Figure) -> Vec<String> {
    let text = |mark| if let Mark::Text(text, ..) = mark { Some(text) } else { None };
    marks(figure, SIZE).into_iter().filter_map(text).collect()
}

fn cloud(k: u32, n: u32, camera: Camera) -> CloudPlot {
    CloudPlot {
        cloud: Arc::new(Cloud::new(k, n, run(Request::Cloud { k, n }))),
        camera,
        path: Vec::new(),
        chosen: None,
    }
}

fn flat() -> Camera {
    let mut camera = Camera::default();
    camera.flatness = 1.0;
    camera
}

/// The figures of a page, with the largest tables cut down to keep the test quick.
fn figures(settings: &Settings) -> Vec<Box<dyn Figure>> {
    match settings.route {
        Route::Bar => Vec::new(),
        Route::Gasket => {
            let gasket = &settings.gasket;
            let path = gasket.path.as_ref().map(|game| game.positions().to_vec()).unwrap_or_default();
            let plot = |camera| CloudPlot { path: path.clone(), ..cloud(gasket.k, gasket.n.min(100), camera) };
            vec![Box::new(plot(Camera::default())), Box::new(plot(flat()))]
        }
        Route::Bag => {
            let (bag, rule) = (settings.bag.bag, settings.bag.rule);
            let curves = run(Request::BagCurves { milk: bag.milk().min(300), span: settings.bag.span() });
            let cells = Arc::new(HeatCells::new(run(Request::BagSquare { size: settings.bag.size().min(100), rule })));
            let goal = settings.bag.trials.unwrap_or(1);
            let tallies = vec![Tally { milk: goal / 2, trials: goal }];
            let exact = Bag::new(bag.milk().min(99), bag.dark().min(99)).unwrap().chance(rule);
            vec![
                Box::new(BagCurve { bag, rule, curves }),
                Box::new(BagHeatmap { bag, rule, cells, path: vec![[bag.milk(), bag.dark()], [0, 0]] }),
                Box::new(Convergence { bag, rule, tallies, goal, exact }),
            ]
        }
        Route::Race => {
            let race = settings.race.race();
            let [a, b, ..] = race.parameters().map(|value| value.to_f64());
            let grid = run(Request::RaceGrid { speeds: [a, b], peas: race.peas().min(100), steps: 4 });
            let mut contest = Contest::new(race, Seed(1), 0);
            (0..50).for_each(|_| contest.step(Steering::Watch));
            let mut figures: Vec<Box<dyn Figure>> = vec![
                Box::new(RaceMap { race: race.clone(), odds: None, played: None }),
                Box::new(RaceMap {
                    race: race.clone(),
                    odds: Some(Arc::new(OddsField::new(grid))),
                    played: Some((1.0, 0.0)),
                }),
                Box::new(RaceBowls { race: race.clone(), moments: contest.moments().to_vec() }),
            ];
            if race.seconds().is_some() {
                let scores = run(Request::RaceScores { rates: race.rates(), peas: race.peas() });
                figures.push(Box::new(RaceScores { race: race.clone(), scores }));
            }
            figures
        }
    }
}

fn page(link: &str) -> Vec<Box<dyn Figure>> {
    figures(&Settings::from_link(link).0)
}

fn exercise(figure: &dyn Figure, size: Point) {
    let marks = marks(figure, size);
    assert!(
        marks.iter().any(|mark| matches!(mark, Mark::Path(..)))
            && marks.iter().any(|mark| matches!(mark, Mark::Text(..)))
    );
    for index in [0, figure.current(), figure.row_count() - 1] {
        let words = figure.summary() + &figure.describe(index) + &csv_lines(figure, index..index + 1);
        assert!(!words.contains("NaN") && !words.contains("inf"), "{words}");
        assert_eq!(figure.row(index).len(), figure.columns().len());
        let at = figure.locate(size, index);
        assert!(figure.pick(size, at).unwrap() < figure.row_count());
        for (right, up) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            assert!(figure.step(index, right, up) < figure.row_count());
        }
    }
}

#[test]
fn flat_and_extreme_data_draw_at_any_size() {
    for link in [
        "#/bag?rule=restart",
        "#/bag?milk=0&span=2&size=2",
        "#/bag?dark=0&trials=1e9",
        "#/gasket?n=1&k=12",
        "#/gasket?n=1&start=40,80,40&moves=x0",
        "#/race?p=1&q=1",
        "#/race?a=0.01&b=100&peas=1",
        "#/race?a=1&b=2&p=1&q=0.99999999999999999999999999999999999999&peas=1000",
    ] {
        for figure in page(link) {
            for size in [(130.0, 130.0), (288.0, 240.0), (3000.0, 1500.0)] {
                exercise(&*figure, size);
            }
        }
    }
}

#[test]
fn pointing_at_a_row_picks_it() {
    for figure in page("#/bag").iter().chain(&page("#/race")) {
        for index in (0..figure.row_count()).step_by(7) {
            let (across, down) = figure.locate(SIZE, index);
            assert_eq!(figure.pick(SIZE, (across + 0.01, down)), Some(index), "{}", figure.file_name());
        }
    }
}

#[test]
fn the_flat_view_is_equilateral_and_its_points_do_not_split() {
    let plot = cloud(1, 16, flat());
    let places: Vec<Point> = (0..plot.row_count()).map(|index| plot.locate(SIZE, index)).collect();
    assert_eq!(places.iter().map(|&(x, y)| (x as i32, y as i32)).collect::<HashSet<_>>().len(), 81);
    let place = |point| places[plot.cloud.points().iter().position(|other| *other == point).unwrap()];
    let (apex, left, right) = (place([1, 0, 1]), place([16, 15, 1]), place([1, 15, 16]));
    assert!(apex.1 < left.1 && left.0 < right.0);
    common::assert_close((apex.0 - left.0).hypot(apex.1 - left.1), right.0 - left.0, 1e-9);
}

#[test]
fn axes_are_named_at_every_angle_and_zoom() {
    for step in 0..200 {
        let mut camera = Camera::default();
        camera.face_front();
        camera.turn(f64::from(step % 16) * std::f64::consts::FRAC_PI_8, f64::from(step / 16 - 6) * 0.25);
        let camera = cloud(1, 8, camera).magnified(SIZE, f64::from(1 + step % 9), Some((f64::from(step) * 3.0, 60.0)));
        let in_sight = |mark: &Mark| match mark {
            Mark::Text(text, (x, y), _) if ["x", "y", "z"].contains(&text.as_str()) => {
                (0.0..SIZE.0).contains(&(f64::from(*x) / UNITS_PER_PIXEL))
                    && (50.0..SIZE.1).contains(&(f64::from(*y) / UNITS_PER_PIXEL))
            }
            _ => false,
        };
        assert_eq!(marks(&cloud(1, 8, camera), SIZE).iter().filter(|mark| in_sight(mark)).count(), 3);
    }
    assert!(texts(&cloud(1, 8, flat())).contains(&"z − x".to_owned()));
}

#[test]
fn the_clouds_labels_keep_apart_where_two_axes_meet() {
    for step in 0..16 {
        let mut camera = Camera::default();
        camera.turn(f64::from(step) * std::f64::consts::FRAC_PI_8, 0.0);
        let place = |mark| match mark {
            Mark::Text(text, at, _) if text == "100" => Some([at.0, at.1].map(|at| f64::from(at) / UNITS_PER_PIXEL)),
            _ => None,
        };
        let places: Vec<_> = marks(&cloud(1, 100, camera), SIZE).into_iter().filter_map(place).collect();
        assert!(!places.is_empty());
        for (index, [x, y]) in places.iter().enumerate() {
            assert!(places[..index].iter().all(|other| (x - other[0]).abs() > 20.0 || (y - other[1]).abs() > 11.0));
        }
    }
}

#[test]
fn a_moved_point_damages_only_its_surroundings() {
    let map = |link| marks(&*page(link)[0], SIZE);
    let area = damage(&map("#/race?p=0.6"), &map("#/race?p=0.62")).unwrap();
    let [from, to] = [0.6, 0.62].map(|p| RaceMap::place(SIZE, p, 0.2).0);
    assert!((from - 10.0..from - 8.0).contains(&area.left) && (to + 8.0..to + 10.0).contains(&area.right()));
    assert_eq!(damage(&map("#/race?b=1.2"), &map("#/race?b=1.3")), None);
}

#[test]
fn the_heatmap_is_dark_where_dark_is_commoner() {
    let rule = bittersweet::puzzles::bag::Rule::Match;
    let cells = Arc::new(HeatCells::new(run(Request::BagSquare { size: 3, rule })));
    let raster = |mark| if let Mark::Image { raster, .. } = mark { Some(raster) } else { None };
    let figure = BagHeatmap { bag: Bag::CLASSIC, rule, cells, path: Vec::new() };
    let raster = marks(&figure, SIZE).into_iter().find_map(raster).unwrap();
    let green: Vec<u8> = raster.pixels.iter().map(|pixel| pixel.to_le_bytes()[1]).collect();
    // Rows from the top: 3, 2 and 1 dark. The even bags lie on the rising diagonal.
    let sides: Vec<i32> = green.iter().map(|shade| shade.cmp(&green[4]) as i32).collect();
    assert_eq!(sides, [-1, -1, 0, -1, 0, 1, 0, 1, 1]);
}

#[test]
fn a_large_heatmap_shows_structure_and_a_flat_one_shows_none() {
    let colours = |rule| {
        let cells = Arc::new(HeatCells::new(run(Request::BagSquare { size: 1000, rule })));
        let figure = BagHeatmap { bag: Bag::CLASSIC, rule, cells, path: Vec::new() };
        let raster = |mark| if let Mark::Image { raster, .. } = mark { Some(raster) } else { None };
        let raster = marks(&figure, SIZE).into_iter().find_map(raster).unwrap();
        let away_from_the_edges = raster.pixels.chunks(1000).take(900).flat_map(|row| &row[100..]);
        away_from_the_edges.collect::<HashSet<_>>().len()
    };
    assert!(colours(bittersweet::puzzles::bag::Rule::Match) >= 7);
    assert_eq!(colours(bittersweet::puzzles::bag::Rule::Restart), 1);
}

#[test]
fn exports_hold_the_figure() {
    let heatmap = &page("#/bag")[1];
    let svg = to_svg(&marks(&**heatmap, SIZE), SIZE, "a < b", &|raster| format!("data:{}", raster.width));
    assert!(svg.contains("href=\"data:20\"") && svg.contains("Milk chocolates") && svg.contains("a &lt; b"));
    assert_eq!(svg.matches("<svg").count(), svg.matches("</svg>").count());
    assert_eq!(csv_lines(&**heatmap, 0..2), format!("milk,dark,chance\n1,1,0.5\n1,2,{}\n", 4.0 / 9.0));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_a_link_accepts_can_be_drawn(link in common::links()) {
        for figure in page(&link) {
            exercise(&*figure, (360.0, 300.0));
        }
    }
}
