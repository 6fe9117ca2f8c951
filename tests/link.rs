mod common;

use bittersweet::link::{Route, Settings};
use bittersweet::puzzles::bar::Position;
use bittersweet::puzzles::bar::game::Game;
use bittersweet::text::{self, markup};
use common::seeded;
use proptest::prelude::*;

fn opened(link: &str) -> Settings {
    let (settings, problems) = Settings::from_link(link);
    assert_eq!(problems, [""; 0], "{link}");
    settings
}

#[test]
fn typed_forms_read_alike() {
    for (route, key, plain, forms) in [
        (
            "#/bag",
            "milk",
            "10000",
            &["10000", "10,000", "10 000", "10\u{202f}000", "1e4", "1E+4", "１００００", " 10000 "][..],
        ),
        ("#/race", "p", "0.5", &["0.5", ".5", "0,5", "0,500", "5e-1", "1/2", "1 / 2", "50%", "50 %", "０.５"]),
        ("#/race", "a", "1/3", &["1/3", "2/6", "0.1/0.3"]),
        ("#/bar", "start", "4,5,3", &["4,5,3", "4 5 3", "{4, 5, 3}", "(4;5;3)"]),
        ("#/bar", "opponent", "human", &["Human", " HUMAN "]),
        ("#/bar", "seed", "18446744073709551615", &["18,446,744,073,709,551,615"]),
    ] {
        for form in forms {
            assert_eq!(opened(route).with(key, form).unwrap().get(key), plain, "{form}");
            assert_eq!(opened(&format!("{route}?{}={form}&unknown=1", key.to_uppercase())).get(key), plain, "{form}");
        }
    }
    assert_eq!(opened("#/BAR/?start=%7B4%2C+5%2C+3%7D").get("start"), "4,5,3");
}

#[test]
fn refusals_name_the_key_and_the_cause_and_keep_the_default() {
    let long = format!("0.{}", "1".repeat(39));
    for (route, key, text, cause) in [
        ("#/race", "a", "1,500", "ambiguous"),
        ("#/bag", "milk", "1.000", "ambiguous"),
        ("#/bag", "milk", "10001", "from 0 to 10,000"),
        ("#/bag", "milk", "-1", "out of range"),
        ("#/bag", "milk", "2.5", "not whole"),
        ("#/bag", "milk", "", "empty"),
        ("#/bag", "milk", "1 0", "cannot be read"),
        ("#/bag", "rule", "other", "match or restart"),
        ("#/bag", "trials", "1e10", "1,000,000,000"),
        ("#/race", "p", "NaN", "cannot be read"),
        ("#/race", "p", "1/0", "divides by zero"),
        ("#/race", "p", "1e-999999999999999999999", "exponent"),
        ("#/race", "p", &long, "40 characters"),
        ("#/race", "b", "0", "from 0.01 to 100"),
        ("#/bar", "start", "1,3,1", "⌊(1+1)/1⌋ = 2"),
        ("#/bar", "start", "41,0,1", "at most 40"),
        ("#/bar", "start", "1,,1,1", "three whole numbers"),
        ("#/bar", "seed", "18446744073709551616", "out of range"),
        ("#/bar", "challenge", "13", "from 1 to 12"),
        ("#/gasket", "n", "0", "from 1 to 1,024"),
    ] {
        let message = opened(route).with(key, text).unwrap_err();
        assert!(message.starts_with(&format!("{key} accepts")) && message.contains(cause), "{message}");
        let (settings, problems) = Settings::from_link(&format!("{route}?{key}={text}&embed=on"));
        assert!(problems[0].starts_with(&message));
        assert_eq!(settings.to_link(), format!("{route}?embed=on"));
    }
}

#[test]
fn links_keep_what_they_can() {
    for (link, kept, cause) in [
        ("#/bar?moves=x3,y1,x4,z1", "#/bar?moves=x3,y1", "{3,1,6} has no groove x4"),
        ("#/bar?start=9,99,9&moves=x1&hints=on", "#/bar?hints=on", "moves was dropped"),
        ("#/bag?milk=0&dark=0&size=9", "#/bag?size=9", "milk and dark cannot both be 0"),
        ("#/bag?milk=3&milk=4&dark=5", "#/bag?dark=5", "several"),
        ("#/bar?challenge=2&start=1,1,1", "#/bar?challenge=2", "start was set aside"),
        ("#/cake", "#/bar", "no page “cake”"),
        (&format!("#/bag?milk=3&pad={}", "x".repeat(4096)), "#/bag", "4,096"),
    ] {
        let (settings, problems) = Settings::from_link(link);
        assert_eq!(settings.to_link(), kept);
        assert!(problems.join(" ").contains(cause), "{problems:?}");
    }
}

#[test]
fn changes_end_what_depended_on_the_old_value() {
    let game = opened("#/bar?start=4,5,3&moves=x1,y2");
    assert_eq!(game.with("k", "3").unwrap().to_link(), "#/bar?k=3&start=4,2,3");
    assert_eq!(game.with("start", "{4, 5, 3}").unwrap(), game);
    let run = opened("#/bag?trials=1000&seed=1");
    for (key, text) in [("milk", "3"), ("rule", "restart"), ("seed", "2")] {
        assert_eq!(run.with(key, text).unwrap().bag.trials, None);
    }
    assert_eq!(run.with("size", "30").unwrap().bag.trials, Some(1000));
    assert_eq!(run.for_class().to_link(), "#/bag?answers=off");
    assert_eq!(game.for_class().to_link(), "#/bar?start=4,5,3&answers=off");
}

#[test]
fn chart_ranges_hold_the_bag() {
    let settings = opened("#/bag?milk=35&dark=5001").bag;
    assert_eq!((settings.span(), settings.size()), (5_100, 1_000));
    assert_eq!((opened("").route, opened("#/bag").bag.size()), (Route::Bar, 20));
}

#[test]
fn numbers_read_well() {
    assert_eq!(text::grouped(1_234_567u32), "1,234,567");
    let percents = [0.461_537, 0.5, 0.500_001_23, 0.999_949_7, 1e-30, 0.0].map(|chance| text::percent(chance, 2));
    assert_eq!(percents, ["46.15%", "50%", "50.0001%", "99.99%", "under 0.000001%", "0%"]);
    assert_eq!([-0.2, 22.0588, 12_345.6, 3e40].map(text::approx), ["−0.2", "22.06", "12,346", "3 × 10⁴⁰"]);
    assert_eq!([1.0, 9_000.0].map(text::duration), ["1 second", "2.5 hours"]);
}

#[test]
fn markup_makes_mathml_and_escapes_the_rest() {
    assert_eq!(
        markup::paragraphs("*<b>* $[d^2|10]$"),
        "<p><strong>&lt;b&gt;</strong> <math><mfrac><mrow><msup><mi>d</mi><mn>2</mn></msup></mrow>\
         <mrow><mn>10</mn></mrow></mfrac></math></p>"
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_link_is_read_and_survives_a_round_trip(link in common::links()) {
        let settings = Settings::from_link(&link).0;
        prop_assert_eq!(opened(&settings.to_link()), settings);
    }

    #[test]
    fn any_text_in_any_box_survives_a_round_trip(link in common::links(), key in 0..7usize, text in common::values()) {
        let settings = Settings::from_link(&link).0;
        let keys = common::KEYS[settings.route as usize];
        if let Ok(changed) = settings.with(keys[key % keys.len()], &text) {
            prop_assert_eq!(opened(&changed.to_link()), changed);
        }
    }

    #[test]
    fn any_legal_game_survives_the_link(
        k in 1..=12u32, counts: [u8; 3], picks in prop::collection::vec(any::<prop::sample::Index>(), 0..40),
    ) {
        let mut settings = Settings::default();
        let mut game = Game::new(Position::fitted(k, counts.map(|count| u32::from(count) % 50)));
        for pick in picks {
            let cuts: Vec<_> = game.position().cuts().collect();
            if !cuts.is_empty() {
                game.play(*pick.get(&cuts)).unwrap();
            }
        }
        settings.bar.game = game;
        prop_assert_eq!(opened(&settings.to_link()), settings);
    }
}
