//! The chocolate's picture and its sounds.

use bittersweet::figures::bar_art::{FoilPaths, TilePaths, foil_margin, rough_edges};
use bittersweet::game::sound::Sound;
use bittersweet::polygon::{Point, area};
use bittersweet::puzzles::bar::{Position, shape};

/// In tiles, with up positive.
fn polygons(path: &str) -> Vec<Vec<Point>> {
    let corners = |polygon: &str| {
        let numbers = Vec::from_iter(polygon.trim_end_matches('Z').split(' ').map(|it| it.parse::<f64>().unwrap()));
        numbers.chunks(2).map(|pair| (pair[0] / 100.0, -pair[1] / 100.0)).collect()
    };
    path.split('M').skip(1).map(corners).collect()
}

fn tile_count(bar: Position, polygon: &[Point]) -> usize {
    polygons(&TilePaths::of(bar, polygon).shine).len()
}

fn bars() -> impl Iterator<Item = Position> {
    let counts = [[0, 0, 0], [0, 3, 4], [2, 0, 3], [5, 7, 6], [9, 80, 9], [30, 30, 30]];
    [1, 2, 3, 12].into_iter().flat_map(move |k| counts.map(|counts| Position::fitted(k, counts)))
}

#[test]
fn a_cut_parts_the_tiles_and_makes_no_new_one() {
    let flat = Position::fitted(1, [2, 0, 3]);
    assert_eq!(tile_count(flat, &shape::outline(flat)), 2 + 1 + 3);
    for bar in bars().filter(|bar| bar.counts()[0] < 30) {
        for (cut, left) in bar.options() {
            let parts = tile_count(bar, &shape::piece(bar, cut)) + tile_count(left, &shape::outline(left));
            assert_eq!(parts, tile_count(bar, &shape::outline(bar)), "{bar} {cut}");
        }
    }
}

#[test]
fn every_bevel_lies_on_its_bar_and_the_foil_shows_all_round_within_its_margin() {
    for bar in bars() {
        let outline = shape::outline(bar);
        let distance = |point| {
            let edges = bittersweet::polygon::edges(&outline).filter(|(from, to)| from != to);
            edges.map(|edge| shape::distance_to_segment(point, edge)).fold(f64::MAX, f64::min)
        };
        for bevel in polygons(&TilePaths::of(bar, &outline).bevels.concat()) {
            assert!(area(&bevel) > 0.0, "{bar}");
            assert!(bevel.iter().all(|&corner| shape::contains(&outline, corner) || distance(corner) < 0.01), "{bar}");
        }
        for corner in polygons(&FoilPaths::of(bar).sheet).concat() {
            assert!((0.1..foil_margin(bar) + 0.3).contains(&distance(corner)) && !shape::contains(&outline, corner));
        }
    }
}

#[test]
fn only_an_edge_that_was_broken_is_rough() {
    let bar = Position::fitted(1, [5, 7, 6]);
    assert_eq!(rough_edges(1, &shape::outline(bar), &[]), "");
    for (cut, left) in bar.options() {
        for part in [shape::outline(left).to_vec(), shape::piece(bar, cut)] {
            assert_eq!(polygons(&rough_edges(1, &part, &[cut])).len(), 1, "{cut}");
        }
    }
}

#[test]
fn every_sound_is_soft_and_dies_away_and_a_larger_piece_snaps_deeper() {
    let snaps = [0.5, 5.0, 50.0, 2_800.0].map(Sound::Snap);
    let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    for sound in snaps.into_iter().chain([Sound::Bite, Sound::Win, Sound::Bitter]) {
        let samples = sound.samples();
        assert!((0.05..0.35).contains(&peak(&samples)), "{sound:?}");
        assert!(peak(&samples[samples.len() - 20..]) < 0.002, "{sound:?}");
    }
    // Against its size, a wave changes faster the higher it is.
    let pitch = |sound: Sound| {
        let samples = sound.samples();
        let change: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
        change / samples.iter().map(|sample| sample * sample).sum::<f32>()
    };
    assert!(snaps.map(pitch).is_sorted_by(|small, large| small > large), "{:?}", snaps.map(pitch));
}
