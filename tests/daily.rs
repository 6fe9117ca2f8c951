mod common;

use bittersweet::game::session::{GameAction, Phase};
use bittersweet::game::setup::Side;
use bittersweet::link::date::read_date;
use bittersweet::link::{Problem, QueryParams};
use bittersweet::model::Model;
use bittersweet::pages::bar::daily::Square::{KeptWin, ThrewWin, ToCome};
use bittersweet::pages::bar::daily::{DailyAction, DayBar, Diary, Standing, bars_of, example_bar};
use bittersweet::pages::bar::model::{Action, BarModel};
use bittersweet::pages::bar::settings::Settings;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bar::{Outcome, Position};
use common::tab::Tab;
use common::{follow, parse};
use time::Date;

fn date(text: &str) -> Date {
    read_date(text).unwrap()
}

fn position(model: &BarModel) -> Position {
    model.on_board().history.setup().game.position()
}

fn tries(model: &BarModel) -> usize {
    model.daily().progress().unwrap().tries_left()
}

fn hear_of(model: &mut BarModel, other: &BarModel) {
    model.apply(DailyAction::Load(Diary::read(&other.daily().diary().written())).into());
}

/// A new tab, on a device that has stored what `earlier` did.
fn tab(today: &str, earlier: Option<&BarModel>, keys: &str) -> BarModel {
    let mut model = BarModel::new(Seed(1));
    model.apply(DailyAction::SetToday(Some(date(today))).into());
    earlier.into_iter().for_each(|earlier| hear_of(&mut model, earlier));
    assert_eq!(follow(&mut model, &format!("#/bar?{keys}")), []);
    model
}

fn todays(today: &str, round: u32, earlier: Option<&BarModel>) -> BarModel {
    tab(today, earlier, &format!("daily={today}&round={round}"))
}

/// The reader's cut, and the computer's two steps.
fn cut_and_reply(bar: Position, plays_well: bool) -> [Action; 3] {
    let cut = bar.cuts().filter(|cut| bar.winning_cuts().contains(cut) == plays_well).last();
    let turns = [GameAction::Cut(cut.or(bar.cuts().next()).unwrap()), GameAction::Proceed, GameAction::Proceed];
    turns.map(|turn| DailyAction::Turn(turn).into())
}

fn turn(model: &mut BarModel, plays_well: bool) {
    cut_and_reply(position(model), plays_well).into_iter().for_each(|action| model.apply(action));
    model.apply(DailyAction::Turn(GameAction::Proceed).into());
}

fn played_out(mut model: BarModel) -> BarModel {
    while !position(&model).is_over() {
        turn(&mut model, true);
    }
    model
}

fn lost(mut model: BarModel) -> BarModel {
    (0..3).for_each(|_| turn(&mut model, false));
    model
}

#[test]
fn a_dates_bars_and_their_replies_never_change() {
    let days = [
        ("2027-03-01", "k1 {3,1,2} {5,2,1} {2,3,5}"),
        ("2027-03-02", "k1 {4,1,2} {3,4,3} {5,5,6}"),
        ("2027-03-03", "k1 {1,1,4} {5,2,5} {8,9,7}"),
        ("2027-03-04", "k3 {5,2,1} {3,1,7} {7,4,6}"),
        ("2027-03-05", "k3 {2,0,1} {6,0,2} {10,1,9}"),
        ("2027-03-06", "k2 {2,0,4} {3,2,3} {5,1,4}"),
        ("2027-03-07", "k4 {1,0,4} {1,2,8} {8,3,9}"),
        ("2040-02-29", "k1 {2,0,6} {4,4,4} {7,6,9}"),
    ];
    let written = |[first, second, third]: [Position; 3]| format!("k{} {first} {second} {third}", third.k());
    assert_eq!(days.map(|(day, _)| written(bars_of(date(day)))), days.map(|(_, bars)| bars));
    assert_eq!(
        played_out(todays("2027-03-03", 3, None)).link(),
        "#/bar?daily=2027-03-03&moves=y1,y0,x7,x6,z6,x5,z5,x4,z4,x3,z3,x2,z2,x1,z1,x0,z0"
    );
}

#[test]
fn for_ten_years_the_bars_can_be_won_grow_harder_and_are_new_that_week() {
    let dates = Vec::from_iter(std::iter::successors(Some(date("2026-12-21")), |day| day.next_day()).take(3_660));
    let days = Vec::from_iter(dates.iter().copied().map(bars_of));
    let effort = |bar: Position| (bar.cuts().count(), bar.remoteness());
    let is_easier = |bar, other| effort(bar).0 < effort(other).0 && effort(bar).1 <= effort(other).1;
    for (week, day) in days.windows(8).zip(&dates[7..]) {
        let bars @ [first, second, third] = week[7];
        let k = [1, 1, 1, 3, 3, 2, 4][usize::from(day.weekday().number_days_from_monday())];
        assert!(bars.iter().all(|bar| bar.k() == k && bar.outcome() == Outcome::N), "{day:?}");
        assert!(effort(first).0 <= 8 && [3, 5].contains(&effort(first).1) && effort(third).1 >= 5, "{day:?}");
        assert!(is_easier(first, second) && second != third && first != third, "{day:?}");
        assert!(is_easier(second, third) || effort(third).0 <= 7, "{day:?} {bars:?}");
        assert!(week[..7].iter().flatten().all(|earlier| ![first, second].contains(earlier)), "{day:?}");
        assert!(bars.iter().all(|bar| bar.counts().iter().all(|&count| count < example_bar(k).counts()[0])));
    }
    for edge in ["1000-01-01", "9999-12-31"] {
        assert_eq!(bars_of(date(edge))[0].outcome(), Outcome::N);
    }
}

#[test]
fn the_keys_take_a_date_or_today_and_fix_the_game() {
    let read = |query: &str| {
        let mut query = parse(&format!("#/bar?{query}"));
        query.today = Some(date("2027-03-01"));
        (Settings::read(&mut query), query.problems)
    };
    let monday = |round| Settings::of_day(DayBar { date: date("2027-03-01"), round });
    for spelling in ["today", "TODAY", "2027-03-01", "2027-3-1", "2027/03/01", "２０２７－０３－０１", "2027-03-01)."]
    {
        assert_eq!(read(&format!("daily={spelling}")), (monday(3), vec![]), "{spelling}");
    }
    assert_eq!(read("daily=today&round=1"), (monday(1), vec![]));
    let overruled = ["k", "opponent", "hints", "challenge"].map(Problem::Overruled).to_vec();
    assert_eq!(read("daily=today&k=3&opponent=easy&hints=on&challenge=2"), (monday(3), overruled));
    assert_eq!(read("round=2").1, [Problem::Needs { key: "round", other: "daily" }]);
    assert!(read("daily=today&round=4").1[0].message().contains("round"));
    for bad in ["2027-02-29", "03/01/2027", "2027-13-01", "27-03-01", "10000-01-01", "tomorrow"] {
        let (settings, problems) = read(&format!("daily={bad}"));
        assert_eq!(settings, Settings::default());
        assert!(problems[0].message().contains("2027-03-01"), "{bad}");
    }
}

#[test]
fn a_mistake_is_answered_and_taken_back_for_a_try() {
    let mut model = todays("2027-03-03", 3, None);
    let start = position(&model);
    let link = model.link();
    cut_and_reply(start, false).into_iter().for_each(|action| model.apply(action));
    assert_eq!((model.phase_on_board(), position(&model).outcome()), (Phase::TakingBack, Outcome::P));
    assert_eq!((model.link(), tries(&model)), (link, 2));
    let mut reloaded = common::reloaded(&model);
    reloaded.apply(DailyAction::Turn(GameAction::Proceed).into());
    assert_eq!((position(&reloaded), tries(&reloaded)), (start, 2));
    model.apply(DailyAction::Turn(GameAction::Proceed).into());
    let won = played_out(model);
    assert_eq!((won.daily().streak(), won.daily().earns_crown()), (1, false));
    assert_eq!(won.daily().rows(date("2027-03-03"))[2][..2], [ThrewWin, KeptWin]);
}

#[test]
fn after_the_last_try_the_winning_cut_is_shown_and_the_rest_is_practice() {
    let mut model = lost(todays("2027-03-03", 1, None));
    assert_eq!((tries(&model), model.daily().shown_winning_cuts()), (0, position(&model).winning_cuts()));
    (0..50).for_each(|_| turn(&mut model, false));
    assert!(model.daily().diary().written().len() < 40);
    let model = played_out(model);
    assert_eq!((model.phase_on_board(), model.daily().streak()), (Phase::Won(Side::You), 0));
    assert_eq!(model.daily().rows(date("2027-03-03")), [vec![ThrewWin; 3], vec![ToCome], vec![ToCome]]);
    let mut again = todays("2027-03-03", 1, Some(&model));
    again.apply(DailyAction::PlayAgain.into());
    assert_eq!(played_out(again).daily().diary(), model.daily().diary());
}

#[test]
fn a_streak_counts_the_days_in_a_row_on_which_any_bar_was_won() {
    let streak = |model: &BarModel| model.daily().streak();
    let monday = played_out(todays("2027-03-01", 1, None));
    assert_eq!([&monday, &played_out(todays("2027-03-01", 2, Some(&monday)))].map(streak), [1, 1]);
    let begun_badly = lost(todays("2027-03-02", 1, Some(&monday)));
    let tuesday = played_out(todays("2027-03-02", 3, Some(&begun_badly)));
    assert_eq!(([&begun_badly, &tuesday].map(streak), tuesday.daily().earns_crown()), ([1, 2], true));
    let all_lost = (1..=3).fold(tuesday.clone(), |before, round| lost(todays("2027-03-03", round, Some(&before))));
    assert_eq!(streak(&all_lost), 0);
    assert_eq!(streak(&played_out(todays("2027-03-04", 1, Some(&tuesday)))), 1, "a day was missed");
    for (other_day, standing) in [("2027-02-20", Standing::Past), ("2027-03-04", Standing::Future)] {
        let practice = played_out(tab("2027-03-03", Some(&tuesday), &format!("daily={other_day}")));
        assert_eq!((practice.daily().diary(), practice.daily().standing()), (tuesday.daily().diary(), Some(standing)));
    }
}

#[test]
fn a_bar_begun_before_midnight_is_offered_and_counts_after_it() {
    let mut begun = todays("2027-03-02", 2, Some(&played_out(todays("2027-03-01", 1, None))));
    turn(&mut begun, true);
    let mut next_day = tab("2027-03-03", Some(&begun), "");
    assert_eq!((next_day.daily().streak(), next_day.daily().way_in()), (1, begun.daily().bar()));
    next_day.apply(DailyAction::Open(begun.daily().bar().unwrap()).into());
    assert_eq!(played_out(next_day).daily().streak(), 2);
    let today_first = played_out(todays("2027-03-03", 1, Some(&begun)));
    assert_eq!(played_out(tab("2027-03-03", Some(&today_first), "daily=2027-03-02&round=2")).daily().streak(), 3);
    assert_eq!(tab("2027-03-03", Some(&begun), "daily=2027-03-02&round=1").daily().standing(), Some(Standing::Past));
}

#[test]
fn two_tabs_share_one_attempt() {
    let [mut one, mut other] = [0, 1].map(|_| todays("2027-03-03", 3, None));
    turn(&mut one, false);
    turn(&mut one, true);
    hear_of(&mut other, &one);
    assert_eq!((other.link(), tries(&other)), (one.link(), 2));
    hear_of(&mut one, &played_out(other));
    assert_eq!((one.phase_on_board(), one.daily().streak()), (Phase::Won(Side::You), 1));
}

#[test]
fn a_tab_that_has_slept_for_a_week_gives_no_try_back() {
    let days =
        ["2027-03-01", "2027-03-02", "2027-03-03"].into_iter().flat_map(|day| [1, 2, 3].map(|round| (day, round)));
    let mut asleep = days.fold(BarModel::new(Seed(1)), |before, (day, round)| lost(todays(day, round, Some(&before))));
    let today = lost(todays("2027-03-10", 1, None));
    asleep.apply(DailyAction::SetToday(Some(date("2027-03-10"))).into());
    hear_of(&mut asleep, &today);
    assert_eq!(asleep.daily().diary(), today.daily().diary());
}

#[test]
fn a_link_with_other_cuts_is_a_replay_that_earns_nothing_and_costs_nothing() {
    let mut friend = todays("2027-03-03", 3, None);
    turn(&mut friend, true);
    let borrowed = played_out(tab("2027-03-03", None, friend.link().split('?').nth(1).unwrap()));
    assert_eq!((borrowed.daily().diary(), borrowed.daily().standing()), (&Diary::default(), Some(Standing::FromLink)));
    for link in [borrowed.link_for_friend(), borrowed.class_link()] {
        assert!(link.starts_with("#/bar?daily=2027-03-03&round=1") && !link.contains("moves"), "{link}");
    }
    let mut mistaken = tab("2027-03-01", None, "daily=2027-03-01&moves=x0,z0");
    assert_eq!((mistaken.phase_on_board(), tries(&mistaken)), (Phase::Won(Side::Other), 3));
    mistaken.apply(DailyAction::Open(mistaken.daily().bar().unwrap()).into());
    assert_eq!(played_out(mistaken).daily().streak(), 1);
}

#[test]
fn the_readers_own_game_is_untouched_and_back_returns_to_it_as_it_is() {
    let mut tab = Tab::<BarModel>::on("#/bar?start=4,5,3&opponent=human&hints=on&seed=7");
    let own_cut = |tab: &mut Tab<BarModel>| {
        tab.act([GameAction::Cut(position(tab.model()).cuts().last().unwrap()).into()]).model().clone()
    };
    let own = own_cut(&mut tab);
    tab.act([DailyAction::SetToday(Some(date("2027-03-03"))).into()]).follow("#/bar?daily=2027-03-03&round=1");
    while !position(tab.model()).is_over() {
        tab.act(cut_and_reply(position(tab.model()), true));
    }
    let finished = tab.model().link();
    assert!(!finished.contains("seed"));
    tab.reload().back();
    assert_eq!((tab.model().link(), tab.model().play(), tab.model().score()), (own.link(), own.play(), [0, 0]));
    assert_eq!(tab.forward().model().link(), finished);
    tab.follow(&own.link());
    let later = own_cut(&mut tab);
    assert_eq!(tab.back().back().model().link(), later.link());
    assert_eq!(tab.state.losses(), []);
}

#[test]
fn a_stored_first_try_carries_its_streak_over() {
    let won = "2027-03-03;4;y1,y0,x7,x6,z6,x5,z5,x4,z4,x3,z3,x2,z2,x1,z1,x0,z0";
    for (record, today, streak, tries_left) in [
        (won, "2027-03-04", 5, 3),
        (won, "2027-03-05", 0, 3),
        ("2027-03-03;4;y1,y0", "2027-03-03", 4, 3),
        ("2027-03-03;4;x0,z0", "2027-03-03", 4, 2),
    ] {
        let mut model = tab(today, None, "daily=2027-03-03");
        model.apply(DailyAction::Load(Diary::of_first_try(record).unwrap()).into());
        assert_eq!((model.daily().streak(), tries(&model)), (streak, tries_left), "{record} on {today}");
    }
    for damaged in ["", "2027-03-03;x;", "2027-02-30;1;"] {
        assert_eq!(Diary::of_first_try(damaged), None);
    }
}

#[test]
fn the_diary_keeps_its_format_and_damage_costs_only_itself() {
    let record = "won=2027-03-01/5;2027-03-02/3=x1,y0";
    assert_eq!(Diary::read(record).written(), record);
    let damaged = format!("won=x/1;2027-03-02/4=x1;won=2027-01-01/-3;;{record},\0");
    assert_eq!(Diary::read(&damaged).written(), record);
}
