mod common;

use bittersweet::link::Exact;
use bittersweet::model::{Model, PageAction};
use bittersweet::pages::race::model::{Action, RaceModel, RacePhase};
use bittersweet::pages::race::settings::{Mode, Pace};
use bittersweet::puzzles::race::contest::Target;
use bittersweet::puzzles::race::contest::{Ending, Rival};
use bittersweet::puzzles::race::{Player, Ratio, Regime, Verdict};
use common::{assert_link_restores, follow, seeded};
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
fn a_first_visit_is_to_play_and_a_played_race_counts_to_three() {
    assert_eq!(
        (RaceModel::default().link(), model("", []).settings().mode),
        ("#/race?mode=steady".into(), Mode::Watch)
    );
    let mut race = model("mode=steady&a=50&seed=1", [Action::Toggle]);
    for count in [3, 2, 1] {
        assert_eq!((race.count(), race.live().unwrap().contest.now().centre), (Some(count), 30));
        race.apply(Action::Tick(0.6));
    }
    assert_eq!(race.count(), None);
    assert_eq!(model("seed=1", [Action::Toggle]).count(), None);
}

#[test]
fn the_tap_that_starts_a_race_of_chosen_grabs_is_the_first_choice() {
    for (mode, seed) in ["best", "friend"].into_iter().flat_map(|mode| (0..12).map(move |seed| (mode, seed))) {
        let race = model(&format!("mode={mode}&peas=12&seed={seed}"), [Action::Aim(Target::Centre)]);
        let contest = &race.live().unwrap().contest;
        assert_eq!(if mode == "best" { contest.now().bowls[0] } else { 12 - contest.now().centre }, 1, "{mode} {seed}");
    }
}

#[test]
fn a_finished_race_stays_until_the_next_is_asked_for() {
    let finished = model("peas=3&seed=1", RUN);
    for action in [Action::Step, Action::PickShares([0, 0]), Action::SetPeas(9), PageAction::Leave.into()] {
        assert_eq!(model("peas=3&seed=1", RUN.into_iter().chain([action])).live(), finished.live());
    }
    assert_eq!(model("seed=1", [Action::Step, Action::SetPeas(9)]).phase(), RacePhase::Ready);
}

#[test]
fn a_visit_to_another_page_pauses_the_race_and_keeps_its_series() {
    let mut model = model("&seed=7", RUN);
    for round in 1..3 {
        [Action::Toggle, PageAction::Leave.into()].into_iter().for_each(|action| model.apply(action));
        let link = model.link();
        follow(&mut model, &link);
        assert_eq!((model.phase(), model.live().unwrap().round), (RacePhase::Paused, round));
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
    assert_eq!(model("p=1&q=1", RUN).phase(), RacePhase::Ready);
    assert_eq!(model("p=1&q=1&answers=off", RUN).phase(), RacePhase::Over(Ending::CutShort));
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
        let state = |race: &RaceModel| (race.live().unwrap().contest.moments().to_vec(), race.phase());
        assert_eq!(state(&sent), state(&played), "{query}");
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
    let mut before = common::tab::Tab::<RaceModel>::on("#/race?mode=best");
    before.act(choices(1)).leave_and_return().act(choices(4).skip(1));
    for action in [Action::SetPeas(40), Action::SetMode(Mode::Watch), Action::Toggle] {
        let mut tab = before.clone();
        assert_ne!(tab.act([action, Action::Tick(9.0)]).model().live(), before.model().live());
        let race = tab.bring_back().model();
        assert_eq!((race.live(), race.link()), (before.model().live(), before.model().link()));
    }
    assert_eq!(before.clone().back().model().link(), before.model().link());
    let p = Action::SetShare(Player::A, Exact::hundredths(5));
    assert!(model("mode=steady", [Action::Step, p]).live().is_some());
}

#[test]
fn the_question_is_about_the_race_of_the_mode() {
    let favourite = |keys: &str| model(keys, []).settings().favourite();
    assert_eq!(
        ["", "p=0", "mode=steady&p=0", "mode=steady&b=2.5", "mode=avenger", "mode=best&peas=4"].map(favourite),
        [Verdict::A, Verdict::B, Verdict::A, Verdict::B, Verdict::B, Verdict::B]
    );
    for keys in ["a=1.01&b=1&peas=1", "a=1.01&b=1&peas=12", "a=3&b=3&peas=5", "a=1&b=1.01&peas=2", "b=9"] {
        let score = model(keys, []).settings().race().best_play().unwrap().score();
        let ahead =
            [Verdict::B, Verdict::Tie, Verdict::A][usize::from(score > 0.5 - 1e-9) + usize::from(score > 0.5 + 1e-9)];
        assert_eq!(favourite(&format!("mode=friend&{keys}")), ahead, "{keys}");
    }
    assert_eq!(model("mode=friend&peas=5", []).link_for_friend(), "#/race?peas=5&mode=best");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_series_of_actions_keeps_the_race_sound(actions in prop::collection::vec(common::actions::race(), 0..50)) {
        let mut model = model("peas=5", []);
        for action in actions {
            let before = model.clone();
            let was_over = matches!(model.phase(), RacePhase::Over(_));
            model.apply(action.clone());
            let settings = model.settings();
            if let Some(live) = model.live() {
                prop_assert_eq!((live.series.mode, Some(live.series.seed.0)), (settings.mode, model.shared().seed));
                prop_assert!(live.is_over() || live.series.race == settings.race_to_run());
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
            assert_link_restores(&model);
        }
    }
}
