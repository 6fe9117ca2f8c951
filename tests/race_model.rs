mod common;

use bittersweet::link::Exact;
use bittersweet::model::{Model, PageAction};
use bittersweet::pages::race::model::{Action, Phase, RaceModel};
use bittersweet::pages::race::settings::{Mode, Pace};
use bittersweet::puzzles::race::contest::Target;
use bittersweet::puzzles::race::contest::{Ending, Rival};
use bittersweet::puzzles::race::{Player, Ratio, Regime, Verdict};
use common::{assert_link_restores, assert_reload_keeps, follow, seeded};
use proptest::prelude::*;

const RUN: [Action; 2] = [Action::Toggle, Action::Tick(1e6)];

fn model(query: &str, actions: impl IntoIterator<Item = Action>) -> RaceModel {
    common::after(&format!("#/race?{query}"), actions)
}

#[test]
fn a_seed_replays_the_released_race() {
    assert_eq!(model("seed=42", RUN).live().unwrap().contest.now().bowls, [10, 20]);
}

#[test]
fn a_finished_race_stays_until_the_next_is_asked_for() {
    let finished = model("peas=3&seed=1", RUN);
    for action in [Action::Step, Action::PickShares([0, 0]), Action::SetPeas(9), PageAction::Leave.into()] {
        assert_eq!(model("peas=3&seed=1", RUN.into_iter().chain([action])).live(), finished.live());
    }
    assert_eq!(model("seed=1", [Action::Step, Action::SetPeas(9)]).phase(), Phase::Ready);
}

#[test]
fn a_visit_to_another_page_pauses_the_race_and_keeps_its_series() {
    let mut model = model("&seed=7", RUN);
    for round in 1..3 {
        [Action::Toggle, PageAction::Leave.into()].into_iter().for_each(|action| model.apply(action));
        let link = model.link();
        follow(&mut model, &link);
        assert_eq!((model.phase(), model.live().unwrap().round), (Phase::Paused, round));
        RUN.into_iter().for_each(|action| model.apply(action));
    }
}

#[test]
fn a_played_race_is_of_the_shares_that_were_played() {
    let [never, always] = [Target::Centre, Target::Rival].map(|target| {
        model("mode=steady&seed=1", [Action::Aim(target)].into_iter().chain(RUN)).live().unwrap().race_as_run()
    });
    assert_eq!([never.parameters()[2], always.parameters()[2]], [&Ratio::from(0), &Ratio::from(1)]);
}

#[test]
fn mode_odds_and_speed_are_in_the_link() {
    let actions = [Action::SetMode(Mode::Play(Rival::Avenger)), Action::SetOdds(true), Action::SetPace(Pace(0.5))];
    assert_eq!(model("", actions).link(), "#/race?mode=avenger&odds=on&speed=half");
}

#[test]
fn the_strip_lands_exactly_or_stops() {
    for (hundredths, regime) in [(50, Regime::AOrTie), (200, Regime::BOrTie)] {
        assert_eq!(model("a=1/3", [Action::SetSpeedRatio(hundredths)]).settings().race().regime(), regime);
    }
    assert_eq!(model("a=50", [Action::SetSpeedRatio(200), Action::SetSpeedRatio(214)]).link(), "#/race?a=50&b=100");
}

#[test]
fn an_endless_race_is_watched_only_by_someone_who_has_yet_to_guess() {
    assert_eq!(model("p=1&q=1", RUN).phase(), Phase::Ready);
    assert_eq!(model("p=1&q=1&answers=off", RUN).phase(), Phase::Over(Ending::CutShort));
}

/// Takes and steals by turns, so many times.
fn choices(count: usize) -> impl Iterator<Item = Action> {
    let aims = [Target::Centre, Target::Rival, Target::Centre].into_iter().cycle().take(count);
    [Action::Toggle, Action::Tick(1e3)].into_iter().chain(aims.flat_map(|aim| [Action::Aim(aim), Action::Tick(1e3)]))
}

#[test]
fn a_link_alone_holds_a_race_of_chosen_grabs() {
    for (query, count) in [("mode=best&peas=12", 5), ("mode=best&peas=12", 99), ("mode=friend&peas=1000&seed=4", 9_999)]
    {
        let played = model(query, [Action::Toggle].into_iter().chain(choices(count)));
        let sent = common::opened::<RaceModel>(&played.link());
        assert_eq!((sent.live(), sent.phase()), (played.live(), played.phase()), "{query}");
        assert_eq!(sent.live().unwrap().is_received, count > 5);
        assert!(played.link().len() < 600 && !played.class_link().contains("grabs"));
    }
    assert_eq!(model("mode=friend&seed=1", choices(2)).link(), "#/race?mode=friend&grabs=5&seed=1");
    assert_eq!(model("mode=friend", choices(2)).hand_outs()[0].1, "#/race?mode=friend");
    for (link, cause) in [
        ("mode=friend&grabs=5", "needs seed"),
        ("grabs=5&seed=1", "needs mode"),
        ("mode=friend&grabs=take&seed=1", "cannot be read"),
        ("mode=friend&peas=1&grabs=10&seed=1", "no room"),
        ("mode=best&peas=999&grabs=10&seed=1", "no room"),
    ] {
        let problems = common::follow(&mut model("", []), &format!("#/race?{link}"));
        assert!(problems[0].message().contains(cause), "{link}");
    }
}

#[test]
fn a_race_that_a_setting_ended_can_be_brought_back_and_back_costs_no_choices() {
    let before = model("mode=best", choices(4));
    for action in [Action::SetPeas(40), Action::SetMode(Mode::Watch), Action::Toggle] {
        let mut race = before.clone();
        [action, Action::Tick(9.0)].into_iter().for_each(|action| race.apply(action));
        assert_ne!(race.live(), before.live());
        race.bring_back();
        assert_eq!((race.live(), race.link()), (before.live(), before.link()));
    }
    let mut race = before.clone();
    common::go_back(&mut race, &model("mode=best", choices(1)).link());
    assert_eq!(race.link(), before.link());
    let p = Action::SetShare(Player::A, Exact::hundredths(5));
    assert!(model("mode=steady", [Action::Step, p]).live().is_some());
}

fn actions() -> impl Strategy<Value = Action> {
    let players = || prop::sample::select(vec![Player::A, Player::B]);
    let modes = vec![Mode::Watch, Mode::Play(Rival::Steady), Mode::Play(Rival::Avenger), Mode::Best, Mode::Friend];
    let plain = [
        Action::Toggle,
        Action::Pause,
        Action::Step,
        Action::Aim(Target::Centre),
        Action::Aim(Target::Rival),
        Action::Guess(None),
        Action::CallStandoff,
        Action::StartShortRace,
        Action::Replay(1),
        Action::SetHints(true),
        Action::SetPlayer(Player::B),
    ];
    prop_oneof![
        6 => prop::sample::select(plain.to_vec()),
        4 => (0.0..9.0).prop_map(Action::Tick),
        3 => prop_oneof![
            (players(), 1..=10_000u32).prop_map(|(player, speed)| Action::SetSpeed(player, Exact::hundredths(speed))),
            (players(), 0..=100u32).prop_map(|(player, share)| Action::SetShare(player, Exact::hundredths(share))),
            [90..=100u32, 90..=100].prop_map(Action::PickShares),
            (25..=400u32).prop_map(Action::SetSpeedRatio),
            players().prop_map(Action::TakeWinningShare),
            (1..9u32).prop_map(Action::SetPeas),
            prop::sample::select(modes).prop_map(Action::SetMode),
            prop::sample::select(Pace::ALL.to_vec()).prop_map(|(_, pace)| Action::SetPace(pace)),
            common::page_actions().prop_map(Action::Page),
        ],
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_series_of_actions_keeps_the_race_sound(actions in prop::collection::vec(actions(), 0..50)) {
        let mut model = model("peas=5", []);
        for action in actions {
            let (before, was_over) = (model.clone(), matches!(model.phase(), Phase::Over(_)));
            model.apply(action.clone());
            let settings = model.settings();
            if let Some(live) = model.live() {
                prop_assert_eq!((live.entry.mode, Some(live.entry.seed.0)), (settings.mode, model.shared().seed));
                prop_assert!(live.is_over() || live.entry.race == settings.race_to_run());
            }
            match action {
                Action::Toggle | Action::Replay(_) | Action::SetMode(_) | Action::Page(PageAction::SetSeed(_)) => {}
                _ if was_over => prop_assert_eq!(model.live(), before.live()),
                _ => {}
            }
            match action {
                Action::TakeWinningShare(player) => {
                    let can_win = before.settings().race_for(player).winning_shares().is_some();
                    prop_assert_eq!(settings.race_for(player).verdict() == Verdict::A, can_win);
                }
                Action::SetSpeedRatio(_) => prop_assert_eq!(&settings.speeds[0], &before.settings().speeds[0]),
                _ => {}
            }
            assert_reload_keeps(&model, |model| (model.live().cloned(), model.target()));
            assert_link_restores(&model);
        }
    }
}
