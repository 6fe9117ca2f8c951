mod common;

use bittersweet::game::session::GameAction;
use bittersweet::game::setup::Opponent;
use bittersweet::link::date::read_date;
use bittersweet::link::{Problem, QueryParams};
use bittersweet::model::Model;
use bittersweet::pages::bar::daily::{Square, bar_of, example_bar};
use bittersweet::pages::bar::model::{Action, BarModel};
use bittersweet::pages::bar::settings::Settings;
use bittersweet::pages::bar::streak::FirstTry;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bar::{Outcome, Position};
use common::{follow, go_back, parse};
use time::Date;

fn date(text: &str) -> Date {
    read_date(text).unwrap()
}

fn position(model: &BarModel) -> Position {
    model.settings().setup.game.position()
}

/// A new tab, on a device that has stored what `earlier` did.
fn tab(today: &str, earlier: Option<&BarModel>, link: &str) -> BarModel {
    let mut model = BarModel::new(Seed(u64::from(earlier.is_some())));
    if let Some(first_try) = earlier.and_then(BarModel::first_try) {
        model.apply(Action::LoadFirstTry(FirstTry::read(&first_try.written()).unwrap()));
    }
    model.apply(Action::SetToday(Some(date(today))));
    assert_eq!(follow(&mut model, link), []);
    model
}

fn todays(today: &str, earlier: Option<&BarModel>) -> BarModel {
    tab(today, earlier, &format!("#/bar?daily={today}"))
}

fn turn(model: &mut BarModel, plays_well: bool) {
    let bar = position(model);
    let cut = bar.cuts().filter(|cut| bar.winning_cuts().contains(cut) == plays_well).last();
    for action in [GameAction::Cut(cut.or(bar.cuts().next()).unwrap()), GameAction::Proceed, GameAction::Proceed] {
        model.apply(action.into());
    }
}

fn finished(mut model: BarModel, plays_well: bool) -> BarModel {
    while !position(&model).is_over() {
        turn(&mut model, plays_well);
    }
    model
}

#[test]
fn a_dates_bar_and_its_replies_never_change() {
    let days = [
        "2027-03-01",
        "2027-03-02",
        "2027-03-03",
        "2027-03-04",
        "2027-03-05",
        "2027-03-06",
        "2027-03-07",
        "2040-02-29",
    ];
    let bars = days.map(|day| format!("k{} {}", bar_of(date(day)).k(), bar_of(date(day))));
    assert_eq!(
        bars,
        [
            "k1 {2,3,5}",
            "k1 {5,5,6}",
            "k1 {8,9,7}",
            "k3 {7,4,6}",
            "k3 {10,1,9}",
            "k2 {5,1,4}",
            "k4 {8,3,9}",
            "k1 {7,6,9}"
        ]
    );
    assert_eq!(
        finished(todays("2027-03-03", None), true).link(),
        "#/bar?daily=2027-03-03&moves=y1,y0,x7,x6,z6,x5,z5,x4,z4,x3,z3,x2,z2,x1,z1,x0,z0"
    );
}

#[test]
fn every_days_bar_can_be_won_and_the_week_grows_harder() {
    for day in std::iter::successors(Some(date("2026-12-28")), |day| day.next_day()).take(7 * 60) {
        let bar = bar_of(day);
        assert_eq!(bar.k(), [1, 1, 1, 3, 3, 2, 4][usize::from(day.weekday().number_days_from_monday())]);
        assert!(bar.outcome() == Outcome::N && bar.remoteness() >= 5, "{day:?}");
        assert!(bar.counts().iter().all(|&count| count < example_bar(bar.k()).counts()[0]), "{day:?}");
    }
}

#[test]
fn the_key_takes_a_date_or_today_and_fixes_the_game() {
    let read = |query: &str| {
        let mut query = parse(&format!("#/bar?{query}"));
        query.today = Some(date("2027-03-01"));
        (Settings::read(&mut query), query.problems)
    };
    let monday = Settings::of_day(date("2027-03-01"));
    for spelling in ["today", "TODAY", "2027-03-01", "2027-3-1", "2027/03/01", "２０２７－０３－０１", "2027-03-01)."]
    {
        assert_eq!(read(&format!("daily={spelling}")), (monday.clone(), vec![]), "{spelling}");
    }
    let overruled = ["k", "opponent", "hints", "challenge"].map(Problem::Overruled).to_vec();
    assert_eq!(read("daily=today&k=3&opponent=easy&hints=on&challenge=2"), (monday, overruled));
    for bad in ["2027-02-29", "03/01/2027", "2027-13-01", "27-03-01", "10000-01-01", "tomorrow"] {
        let (settings, problems) = read(&format!("daily={bad}"));
        assert_eq!(settings, Settings::default());
        assert!(problems[0].message().contains("2027-03-01"), "{bad}");
    }
}

#[test]
fn a_streak_counts_first_tries_won_on_days_in_a_row() {
    let monday = finished(todays("2027-03-01", None), true);
    assert_eq!((monday.streak(), todays("2027-03-02", Some(&monday)).streak()), (1, 1));
    let tuesday = finished(todays("2027-03-02", Some(&monday)), true);
    assert_eq!(tuesday.streak(), 2);
    assert_eq!(finished(todays("2027-03-03", Some(&tuesday)), false).streak(), 0);
    assert_eq!(finished(todays("2027-03-04", Some(&tuesday)), true).streak(), 1, "a day was missed");
    let again = finished(todays("2027-03-02", Some(&tuesday)), false);
    assert_eq!((again.is_first_try(), again.streak()), (false, 2));
    for other_day in ["2027-03-01", "2027-03-04"] {
        let practice = finished(tab("2027-03-03", Some(&tuesday), &format!("#/bar?daily={other_day}")), true);
        assert_eq!(practice.first_try(), tuesday.first_try());
    }
}

#[test]
fn a_lost_try_cannot_be_made_good() {
    let lost = finished(todays("2027-03-03", None), false);
    assert_eq!(finished(todays("2027-03-03", Some(&lost)), true).streak(), 0);
    let mut taken_back = lost.clone();
    taken_back.apply(Action::Jump(0));
    assert_eq!(finished(taken_back, true).streak(), 0);
}

#[test]
fn a_try_goes_on_in_another_tab_after_other_games_and_past_midnight() {
    let mut begun = todays("2027-03-03", None);
    turn(&mut begun, true);
    let mut elsewhere = todays("2027-03-03", Some(&begun));
    assert_eq!(elsewhere.link(), begun.link());
    elsewhere.apply(Action::NewGame);
    assert_eq!((elsewhere.daily(), position(&elsewhere).k()), (None, 1));
    elsewhere.apply(Action::SetDaily(Some(date("2027-03-03"))));
    elsewhere.apply(Action::SetToday(Some(date("2027-03-04"))));
    let won = finished(elsewhere, true);
    assert_eq!((won.streak(), won.has_beaten_perfect()), (1, true));
}

#[test]
fn a_friends_cuts_earn_nothing_and_cost_nothing() {
    let mut friend = todays("2027-03-03", None);
    turn(&mut friend, true);
    let borrowed = finished(tab("2027-03-03", None, &friend.link()), true);
    assert_eq!(borrowed.first_try(), None);
    assert_eq!(borrowed.link_for_friend(), "#/bar?daily=2027-03-03");
}

#[test]
fn there_are_no_hints_and_the_squares_tell_where_the_win_went() {
    let mut model = todays("2027-03-03", None);
    model.apply(Action::Hint);
    assert_eq!((model.hint(), model.offered_cut()), (None, None));
    turn(&mut model, true);
    let squares = Square::row(&finished(model, false).settings().setup.game);
    assert_eq!(squares[..3], [Square::KeptWin, Square::ThrewWin, Square::AlreadyLost]);
}

#[test]
fn the_stored_try_keeps_its_format_and_damage_is_no_try() {
    let record = "2027-03-03;4;y0";
    assert_eq!(FirstTry::read(record).unwrap().written(), record);
    for damaged in ["", "", "2027-03-03;x;", "2027-02-30;1;", "v2:2027-03-03;4;"] {
        assert_eq!(FirstTry::read(damaged), None);
    }
}

#[test]
fn the_readers_own_opponent_comes_back_after_the_days_bar() {
    for way_out in [Action::NewGame, Action::SetChallenge(Some(1)), Action::SetK(3), GameAction::Undo.into()] {
        let mut model = tab("2027-03-01", None, "#/bar?opponent=easy");
        turn(&mut model, true);
        let own = model.settings().opponent;
        model.apply(Action::SetDaily(model.today()));
        assert_ne!(model.settings().opponent, own);
        model.apply(way_out);
        assert_eq!(model.settings().opponent, own);
    }
}

#[test]
fn a_first_try_has_no_way_back_no_hints_and_no_other_opponent() {
    let mut model = todays("2027-03-03", None);
    turn(&mut model, true);
    let link = model.link();
    assert!(!model.can_undo());
    let turns =
        [GameAction::Undo, GameAction::Restart, GameAction::SetHints(true), GameAction::SetOpponent(Opponent::Person)];
    for action in
        turns.map(Action::from).into_iter().chain([Action::Jump(0), Action::Retry, Action::SetMoves(Vec::new())])
    {
        model.apply(action.clone());
        assert_eq!((model.link(), model.is_first_try()), (link.clone(), true), "{action:?}");
    }
    assert_eq!(finished(model.clone(), true).streak(), 1);
    assert!(finished(model, false).can_undo());
}

#[test]
fn undo_and_redo_come_back_to_the_days_game_as_the_days_game() {
    for turns in [0, 1] {
        let mut model = tab("2027-03-03", None, "#/bar?opponent=easy&hints=on");
        model.apply(Action::SetDaily(model.today()));
        (0..turns).for_each(|_| turn(&mut model, true));
        let settings = model.settings();
        model.apply(Action::NewGame);
        let other = model.link();
        model.apply(GameAction::Undo.into());
        assert_eq!((model.settings(), model.is_first_try(), model.offers_hints()), (settings, true, false));
        model.apply(GameAction::Redo.into());
        assert_eq!(model.link(), other);
    }
}

#[test]
fn a_reload_keeps_practice_that_repeats_an_ended_try() {
    let mut model = finished(todays("2027-03-03", None), true);
    model.apply(Action::Jump(0));
    model.apply(GameAction::Redo.into());
    let mut copy = common::reloaded(&model);
    copy.apply(Action::LoadFirstTry(model.first_try().unwrap().clone()));
    go_back(&mut copy, &model.link());
    assert_eq!((copy.link(), copy.settings().setup.game.cuts().len()), (model.link(), 2));
}
