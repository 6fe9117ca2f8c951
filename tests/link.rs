mod common;

use bittersweet::game::setup::OPPONENT;
use bittersweet::link::bag::MILK;
use bittersweet::link::game::START;
use bittersweet::link::{Field, Problem, SEED, Throttle, with_keys_after_hash};
use bittersweet::model::Model;
use bittersweet::pages::bag::model::BagModel;
use bittersweet::pages::bag::settings::GUESS;
use bittersweet::pages::bar::model::BarModel;
use bittersweet::pages::gasket::model::GasketModel;
use bittersweet::pages::lab::model::LabModel;
use bittersweet::pages::learn::model::LearnModel;
use bittersweet::pages::race::model::RaceModel;
use bittersweet::pages::race::settings::{SHARES, SPEEDS};
use bittersweet::puzzles::Seed;
use common::{follow, opened, seeded};
use proptest::prelude::*;

/// What any link comes to: its shortest form, and the messages about it.
fn read(link: &str) -> (String, String) {
    fn on<M: Model>(link: &str) -> (String, String) {
        let mut model = M::new(Seed(7));
        let problems = follow(&mut model, link);
        (model.link(), problems.iter().map(Problem::message).collect::<Vec<_>>().join(" "))
    }
    match common::parse(link).route.name {
        "bar" => on::<BarModel>(link),
        "gasket" => on::<GasketModel>(link),
        "bag" => on::<BagModel>(link),
        "race" => on::<RaceModel>(link),
        "class" => on::<bittersweet::pages::class::model::ClassModel>(link),
        "lab" => on::<LabModel>(link),
        "learn" => on::<LearnModel>(link),
        other => panic!("no model is listed for {other}"),
    }
}

#[track_caller]
fn assert_read_alike<T>(route: &str, field: Field<T>, plain: &str, forms: &[&str]) {
    for form in forms {
        assert_eq!(field.read(form).map(|value| field.write(&value)), Ok(plain.into()), "{form}");
        let link = format!("#/{route}?{}={form}&unknown=1", field.key.to_uppercase());
        assert_eq!(read(&link), (format!("#/{route}?{}={plain}", field.key), String::new()), "{form}");
    }
}

#[test]
fn typed_forms_read_alike() {
    let wholes = [
        "10000",
        "10,000",
        "10 000",
        "10\u{202f}000",
        "1e4",
        "1E+4",
        "１００００",
        " 10000 ",
        "10⁴",
        "10^4",
        "0.1 × 10⁵",
        "١٠٬٠٠٠",
        "१००००",
        "\u{200e}10000\u{200b}",
        "10000.0",
    ];
    assert_read_alike("bag", MILK, "10000", &wholes);
    let halves = ["0.5", ".5", "0,5", "0,500", "5e-1", "1/2", "1 / 2", "50%", "50 %", "０.５", "5 × 10⁻¹", "٠٫٥"];
    assert_read_alike("race", SHARES[0], "0.5", &halves);
    assert_read_alike("race", SPEEDS[0], "1/3", &["1/3", "2/6", "0.1/0.3"]);
    assert_read_alike("bar", START, "4,5,3", &["4,5,3", "4 5 3", "{4, 5, 3}", "(4;5;3)"]);
    assert_read_alike("bar", OPPONENT, "human", &["Human", " HUMAN "]);
    assert_read_alike("bar", SEED, "18446744073709551615", &["18,446,744,073,709,551,615"]);
    assert_eq!(read("#/BAR/?start=%7B4%2C+5%2C+3%7D").0, "#/bar?start=4,5,3");
}

#[test]
fn a_guess_is_a_percentage_or_a_fraction() {
    for form in ["50", "50%", "50 %", "1/2", "５０"] {
        assert_eq!(GUESS.read(form), Ok(0.5), "{form}");
    }
    assert_eq!(["0", "0.4", "1%", "0.5%"].map(|form| GUESS.read(form)), [0.0, 0.4, 0.01, 0.005].map(Ok));
    for (form, cause) in [("1", "1%, or certain"), ("101", "out of range"), ("3/2", "out of range")] {
        assert!(GUESS.read(form).unwrap_err().message("Guess").contains(cause), "{form}");
    }
}

#[test]
fn refusals_name_the_key_and_the_cause_and_keep_the_default() {
    let long = format!("0.{}", "1".repeat(39));
    for (route, key, text, cause) in [
        ("#/race", "a", "1,500", "ambiguous"),
        ("#/bag", "milk", "1.000", "ambiguous"),
        ("#/bag", "trials", "1000,000", "ambiguous"),
        ("#/bag", "milk", "1,0000", "ambiguous"),
        ("#/bag", "milk", "10,00", "ambiguous"),
        ("#/bag", "trials", "1000,0", "ambiguous"),
        ("#/race", "peas", "3,0", "ambiguous"),
        ("#/bag", "milk", "1000.000", "ambiguous"),
        ("#/bag", "milk", "2²", "cannot be read"),
        ("#/bag", "milk", "110²", "cannot be read"),
        ("#/bag", "milk", "10001", "from 0 to 10000"),
        ("#/bag", "milk", "-1", "out of range"),
        ("#/bag", "milk", "2.5", "not whole"),
        ("#/bag", "milk", "", "empty"),
        ("#/bag", "milk", "1 0", "cannot be read"),
        ("#/bag", "rule", "other", "match or restart"),
        ("#/bag", "scale", "log", "stretched or linear"),
        ("#/bag", "trials", "1e10", "1000000000"),
        ("#/race", "p", "NaN", "cannot be read"),
        ("#/race", "p", "1/0", "divides by zero"),
        ("#/race", "p", "1e-999999999999999999999", "exponent"),
        ("#/race", "p", &long, "40 characters"),
        ("#/race", "b", "0", "from 0.01 to 100"),
        ("#/race", "speed", "2", "half, 1, 4, 16 or 64"),
        ("#/race", "mode", "play", "watch, steady, avenger, best or friend"),
        ("#/bar", "start", "1,3,1", "⌊(1+1)/1⌋ = 2"),
        ("#/bar", "start", "41,0,1", "at most 40"),
        ("#/bar", "start", "1,,1,1", "three whole numbers"),
        ("#/bar", "seed", "18446744073709551616", "to 18446744073709551615"),
        ("#/bar", "challenge", "13", "from 1 to 12"),
        ("#/gasket", "n", "0", "from 1 to 1024"),
    ] {
        let (link, message) = read(&format!("{route}?{key}={text}&embed=on"));
        assert!(message.starts_with(&format!("{key} accepts")) && message.contains(cause), "{message}");
        assert_eq!(link, format!("{route}?embed=on"));
    }
}

#[test]
fn links_keep_what_they_can() {
    for (link, kept, cause) in [
        ("#/bar?moves=x3,y1,x4,z1", "#/bar?moves=x3,y1", "After 2 legal cuts, {3,1,6} has no groove x4"),
        ("#/bar?start=9,99,9&moves=x1&hints=on", "#/bar?hints=on", "moves was dropped"),
        ("#/gasket?start=9,99,9&moves=x1&n=8", "#/gasket?n=8", "moves was dropped"),
        ("#/bag?milk=0&dark=0&size=9", "#/bag?size=9", "milk and dark cannot both be 0"),
        ("#/bag?milk=3&milk=4&dark=5", "#/bag?dark=5", "several"),
        ("#/bar?challenge=2&start=1,1,1", "#/bar?challenge=2", "start was set aside"),
        ("#/bar?challenge=10&k=2&first=other", "#/bar?challenge=10", "k was set aside"),
        ("#/cake", "#/bar", "no page “cake”"),
        (&format!("#/bag?milk=3&pad={}", "x".repeat(10_000)), "#/bag", "10000"),
    ] {
        let (link, message) = read(link);
        assert_eq!(link, kept);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn mangled_links_are_repaired() {
    let tails = [
        ".",
        ",",
        ")",
        ").",
        "]",
        ">",
        "%3E",
        "%22",
        "\"",
        "’",
        "!",
        "?",
        "**",
        "%E3%80%82",
        "%20",
        "&",
        "?utm_source=mail",
    ];
    let with_tails = tails.map(|tail| format!("#/bag?milk=3&dark=5{tail}"));
    let mangled = [
        "#/bag?milk=3&amp;dark=5",
        "#/bag?milk=3&amp;amp;dark=5",
        "#/bag?milk=3&amp%3Bdark=5",
        "#/bag?milk=3&#38;dark=5",
        "#/bag?milk%3D3%26dark%3D5",
        "#%2Fbag%3Fmilk%3D3%26dark%3D5",
        "#%2Fbag%3Fmilk=3&dark=5",
        "#/bag&milk=3&dark=5",
    ];
    for link in with_tails.iter().map(String::as_str).chain(mangled) {
        assert_eq!(read(link), ("#/bag?milk=3&dark=5".into(), String::new()), "{link}");
    }
    assert_eq!(read("#/bag).").0, "#/bag");
    for link in ["#/bar?start=(4,5,3)", "#/bar?start=(4,5,3)).", "#/bar?start=%7B4,5,3%7D)"] {
        assert_eq!(read(link), ("#/bar?start=4,5,3".into(), String::new()), "{link}");
    }
}

#[test]
fn a_link_with_a_literal_equals_sign_is_decoded_only_once() {
    let (link, message) = read("#/bag?milk=3%26dark%3D5");
    assert!(link == "#/bag" && message.contains("“3&dark=5” cannot be read"), "{message}");
}

#[test]
fn keys_before_the_hash_move_after_it() {
    for (search, hash, moved) in [
        ("?milk=3&dark=5", "#/bag", Some("#/bag?milk=3&dark=5")),
        ("?utm_source=x&milk=3&amp;dark=5", "#/bag?seed=1.", Some("?utm_source=x#/bag?seed=1&milk=3&amp;dark=5")),
        ("?hints=on", "", Some("#?hints=on")),
        ("?page=2", "#/bag", None),
        ("", "#/bag?milk=3", None),
    ] {
        assert_eq!(with_keys_after_hash(search, hash, &common::ROUTES).as_deref(), moved);
    }
    assert_eq!(read("#?hints=on"), ("#/bar?hints=on".into(), String::new()));
}

#[test]
fn a_long_key_that_is_one_slip_from_a_real_one_gets_a_notice() {
    for key in ["trails", "trial", "trialls", "triels"] {
        assert_eq!(
            read(&format!("#/bag?{key}=9")),
            ("#/bag".into(), format!("The link’s “{key}” was ignored. Did it mean trials?"))
        );
    }
    for key in ["mlik", "speed", "hints", "utm_source", "fbclid", "tirails"] {
        assert_eq!(read(&format!("#/bag?{key}=9")).1, "", "{key}");
    }
}

#[test]
fn an_unreadable_or_misspelt_answers_hides_them() {
    let padded = format!("answers=off&pad={}", "x".repeat(10_000));
    for query in ["answers=of", "answers", "anwsers=off", "answer=off", "answers=off&answers=on", &padded] {
        let (link, message) = read(&format!("#/bag?{query}"));
        assert!(link == "#/bag?answers=off" && !message.is_empty(), "{query}");
    }
    assert_eq!(read("#/bag?milk=3&answers=off."), ("#/bag?milk=3&answers=off".into(), String::new()));
}

#[test]
fn released_links_read_back_as_they_were_written() {
    for link in [
        "#/bar?k=3&start=7,3,5&opponent=perfect&first=other&moves=x6,y1&hints=on&seed=5&answers=off&embed=on",
        "#/bar?opponent=human&challenge=11&moves=z1",
        "#/gasket?n=8&k=2&view=gasket&start=5,5,6&moves=x3",
        "#/bag?milk=3&dark=0&rule=restart&span=100&size=20&trials=1000&seed=1",
        "#/race?a=1/3&b=100&p=1e-300&q=1&peas=1000",
    ] {
        assert_eq!(read(link), (link.into(), String::new()));
    }
}

#[test]
fn a_link_for_a_class_drops_the_work_and_the_luck() {
    assert_eq!(opened::<BagModel>("#/bag?trials=1000&seed=1").class_link(), "#/bag?answers=off");
    assert_eq!(opened::<BarModel>("#/bar?start=4,5,3&moves=x1,y2").class_link(), "#/bar?start=4,5,3&answers=off");
    assert_eq!(opened::<GasketModel>("#/gasket?n=8&moves=x1").class_link(), "#/gasket?n=8&answers=off");
}

/// The times of the writes, for changes that come after these gaps, each in a gesture or not.
fn throttled(changes: &[(u32, bool)]) -> Vec<f64> {
    let mut throttle = Throttle::default();
    let mut now = 0.0;
    let mut due = None;
    let mut writes = Vec::new();
    for &(gap, is_in_gesture) in changes.iter().chain([&(u32::MAX, false)]) {
        now += f64::from(gap);
        if let Some(time) = due.filter(|&time| time <= now) {
            throttle.count_write(time);
            writes.push(time);
        }
        due = Some(now + throttle.wait(now, is_in_gesture));
    }
    writes
}

#[test]
fn a_burst_of_changes_is_written_at_once_and_a_drag_at_its_pause() {
    assert_eq!(throttled(&[(1, false); 15]), Vec::from_iter((1..=15).map(f64::from)));
    assert_eq!(throttled(&[(16, true); 2000]), [32_400.0]);
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_link_is_read_and_survives_a_round_trip(link in common::links()) {
        let (short, _) = read(&link);
        prop_assert_eq!(read(&short), (short, String::new()));
    }

    #[test]
    fn the_address_is_written_under_a_hundred_times_in_any_thirty_seconds(
        changes in prop::collection::vec((prop_oneof![9 => 0..60u32, 1 => 300..600u32], prop::bool::weighted(0.2)), 1000),
    ) {
        let writes = throttled(&changes);
        prop_assert!(writes.len() > 100);
        prop_assert!(writes.windows(100).all(|hundred| hundred[99] - hundred[0] > 30_000.0));
    }
}
