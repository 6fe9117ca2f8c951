mod common;

use bittersweet::game::history::{Credit, Record};
use bittersweet::game::session::{Attention, GameAction, Phase};
use bittersweet::game::setup::{Opponent, Side};
use bittersweet::link::typed;
use bittersweet::model::{Model, PageAction};
use bittersweet::pages::bar::model::{Action, BarModel, Hint};
use bittersweet::pages::bar::solved::Solved;
use bittersweet::puzzles::bar::computer::Level;
use bittersweet::puzzles::bar::{Axis, Cut, Outcome, Position};
use common::{assert_link_restores, follow, seeded};
use proptest::prelude::*;

fn bar(query: &str, actions: impl IntoIterator<Item = Action>) -> BarModel {
    common::after(&format!("#/bar?{query}"), actions)
}

fn named(cut: &str) -> Cut {
    typed::cuts(cut).remove(0).unwrap()
}

fn cut(name: &str) -> Action {
    Action::Game(GameAction::Cut(named(name)))
}

fn position(model: &BarModel) -> Position {
    model.own_settings().setup.game.position()
}

const REPLY: [Action; 2] = [Action::Game(GameAction::Proceed), Action::Game(GameAction::Proceed)];

#[test]
fn only_a_whole_first_try_against_perfect_is_the_feat() {
    let level = |level| Action::Game(GameAction::SetOpponent(Opponent::Computer(level)));
    let last_cut = |model: &mut BarModel| {
        while !position(model).is_over() {
            model.apply(Action::Game(GameAction::Cut(position(model).winning_cuts()[0])));
            REPLY.into_iter().for_each(|action| model.apply(action));
        }
        (model.has_beaten_perfect(), model.score(), model.caveat())
    };
    let opening = |query: &str| bar(&format!("start=2,0,3&seed=1&{query}"), [cut("z2")].into_iter().chain(REPLY));
    assert_eq!(last_cut(&mut opening("opponent=perfect")), (true, [1, 0], None));
    let mut hinted = opening("opponent=perfect");
    hinted.apply(Action::Hint);
    assert_eq!(last_cut(&mut hinted), (false, [1, 0], None));
    assert_eq!(last_cut(&mut opening("opponent=perfect&hints=on")), (false, [1, 0], None));
    let mut switched = opening("opponent=easy");
    switched.apply(level(Level::Perfect));
    assert_eq!(last_cut(&mut switched), (false, [0, 0], Some(Credit::Mixed)));
    assert!(!last_cut(&mut bar("start=2,0,3&moves=z2,x1&opponent=perfect", [])).0, "the link made the first cuts");
    assert!(!last_cut(&mut bar("start=0,0,3&opponent=perfect", [])).0, "it never had a turn");

    let mut retried = bar("start=2,0,3&opponent=perfect", [cut("x0")].into_iter().chain(REPLY));
    [Action::Review, Action::Retry].into_iter().for_each(|action| retried.apply(action));
    assert_eq!(last_cut(&mut retried), (false, [0, 1], Some(Credit::Retried)));
}

#[test]
fn a_game_that_came_finished_is_the_senders_until_the_reader_plays_it() {
    let mut model = bar("start=2,0,3&moves=z2,x0,z0", []);
    assert_eq!((model.play().role(Side::You), model.caveat()), ("sender", Some(Credit::Received)));
    model.apply(Action::Game(GameAction::Restart));
    assert_eq!(
        (model.play().role(Side::You), model.caveat(), model.link().as_str()),
        ("you", None, "#/bar?start=2,0,3")
    );
}

#[test]
fn undo_and_redo_step_between_a_persons_turns() {
    for (query, counts) in [("", &[4, 2, 0][..]), ("first=other", &[3, 1]), ("opponent=human", &[4, 3, 2, 1, 0])] {
        let mut model = bar(&format!("moves=x4,x3,z5,z4,y1&{query}"), []);
        let whole = model.settings();
        for &count in counts {
            model.apply(Action::Game(GameAction::Undo));
            assert_eq!(model.record().shown, count);
        }
        assert!(!model.can_undo());
        counts.iter().for_each(|_| model.apply(Action::Game(GameAction::Redo)));
        assert_eq!((model.settings(), model.can_redo()), (whole, false));
    }
}

#[test]
fn a_new_game_a_set_up_and_a_link_can_each_be_undone() {
    let before = bar("challenge=8&moves=x3,z2", []);
    let mut linked = before.clone();
    follow(&mut linked, "#/bar?start=1,2,3&first=other&seed=1");
    REPLY.into_iter().for_each(|action| linked.apply(action));
    let changed = [
        Action::NewGame,
        Action::Game(GameAction::Restart),
        Action::SetK(3),
        Action::Game(GameAction::SetFirst(Side::Other)),
        Action::SetCounts([3; 3]),
    ];
    for mut model in changed.map(|action| bar("challenge=8&moves=x3,z2", [action])).into_iter().chain([linked]) {
        assert!(model.settings() != before.settings() && !model.can_redo());
        model.apply(Action::Game(GameAction::Undo));
        assert_eq!(model.settings(), before.settings());
        model.apply(cut("y0"));
        assert!(!model.can_redo());
    }
}

#[test]
fn changes_end_what_depended_on_the_old_value() {
    assert_eq!(bar("start=4,5,3&moves=x1,y2", [Action::SetK(3)]).link(), "#/bar?k=3&start=4,2,3");
    assert_eq!(bar("", [Action::SetK(3)]).link(), "#/bar?k=3");
    for same in
        [Action::SetCounts([4, 5, 3]), Action::SetCounts([1, 9, 1]), Action::Game(GameAction::SetFirst(Side::You))]
    {
        assert_eq!(bar("start=4,5,3&moves=x1,y2", [same]).link(), "#/bar?start=4,5,3&moves=x1,y2");
    }
}

#[test]
fn a_visit_to_another_page_loses_nothing() {
    let finished = "start=2,0,3&moves=x1,z1,x0,z0";
    for (query, actions) in [
        ("moves=x4,x3,z5,z4", vec![Action::Game(GameAction::Undo); 2]),
        (finished, vec![Action::Review]),
        (finished, vec![Action::NewGame]),
    ] {
        let before = bar(query, actions);
        let mut model = before.clone();
        model.apply(PageAction::Leave.into());
        follow(&mut model, &before.link());
        assert_eq!(model, before);
    }
}

#[test]
fn seeds_replay_the_released_replies_and_fresh_bars() {
    assert_eq!(
        bar("first=other&opponent=easy&seed=42", REPLY).link(),
        "#/bar?opponent=easy&first=other&moves=y3&seed=42"
    );
    let mut model = bar("seed=42", []);
    let mut fresh = || {
        model.apply(Action::NewGame);
        position(&model).counts()
    };
    assert_eq!(fresh(), [5, 7, 3]);
    assert_ne!(fresh(), [5, 7, 3]);
}

#[test]
fn a_new_game_after_a_challenge_is_of_the_readers_own_family() {
    let ten = Action::SetChallenge(Some(10));
    assert_eq!(position(&bar("challenge=10", [Action::NewGame])).k(), 1);
    assert_eq!(position(&bar("k=2", [ten.clone(), Action::SetChallenge(Some(11)), Action::NewGame])).k(), 2);
    assert_eq!(position(&bar("k=3", [ten, Action::NewGame])).k(), 3);
}

#[test]
fn trying_again_retries_the_mistake_from_either_side_of_it() {
    for (opponent, jump) in [("perfect", None), ("perfect", Some(1)), ("human", None), ("human", Some(1))] {
        let actions = [Some(Action::Review), jump.map(Action::Jump), Some(Action::Retry)];
        let model = bar(&format!("start=2,0,3&moves=x1,z1,x0,z0&opponent={opponent}"), actions.into_iter().flatten());
        assert_eq!((position(&model).counts(), model.can_redo()), ([2, 0, 3], false));
    }
    assert_eq!(bar("start=2,0,3&moves=x1,z1,x0,z0", [Action::Review]).marked_cut(), Some(named("x1")));
}

#[test]
fn the_computer_waits_for_the_guess_which_is_judged_on_the_bar_asked_about() {
    let mut model = bar("start=4,5,3&first=other&opponent=perfect&answers=off", REPLY);
    assert_eq!(model.phase(), Phase::Guessing);
    [
        Action::Guess(Some(Outcome::N)),
        Action::Game(GameAction::Proceed),
        Action::Game(GameAction::Proceed),
        Action::Game(GameAction::SetHints(true)),
        Action::NewGame,
    ]
    .into_iter()
    .for_each(|action| model.apply(action));
    assert_eq!(model.guess().map(|guess| guess.about.counts()), Some([4, 5, 3]));
    let played_on = bar(
        "answers=off",
        [cut("x3"), Action::Game(GameAction::Proceed), Action::Game(GameAction::Proceed), Action::Guess(None)],
    );
    assert_eq!((played_on.record().shown, played_on.guess().unwrap().about.counts()), (2, [5, 7, 6]));
}

#[test]
fn a_challenge_that_is_the_question_never_shows_the_formula() {
    let asked = bar("challenge=2&answers=off", [Action::Guess(None)]);
    assert!(asked.shows_answers() && !asked.shows_formula());
    assert!(!bar("challenge=2&answers=off", [Action::Guess(None), Action::SetChallenge(Some(3))]).shows_answers());
}

#[test]
fn only_a_winning_first_cut_made_here_solves_a_challenge() {
    assert_eq!(bar("challenge=2", [cut("z2")]).solved(), [2]);
    assert!(bar("challenge=2", [cut("z3")]).solved().is_empty() && bar("challenge=2&moves=z2", []).solved().is_empty());
}

#[test]
fn a_game_is_scored_once_against_its_opponent() {
    let mut model = bar("start=0,0,3&opponent=perfect", [cut("z0")]);
    [Action::Game(GameAction::Undo), cut("z0")].into_iter().for_each(|action| model.apply(action));
    assert_eq!(model.score(), [1, 0]);
    [
        Action::Game(GameAction::Restart),
        cut("z1"),
        Action::Game(GameAction::Proceed),
        Action::Game(GameAction::Proceed),
        Action::Game(GameAction::Restart),
        cut("z0"),
    ]
    .into_iter()
    .for_each(|action| model.apply(action));
    assert_eq!((model.score(), model.has_beaten_perfect()), ([2, 1], false));
    model.apply(Action::Game(GameAction::SetOpponent(Opponent::Person)));
    assert_eq!(model.score(), [0, 0]);
}

#[test]
fn the_first_hint_is_the_direction_and_the_second_is_the_cut() {
    let hints = |query: &str| [1, 2, 3].map(|presses| bar(query, vec![Action::Hint; presses]).hint());
    assert_eq!(hints("start=4,5,3"), [Some(Hint::Direction(Axis::Y)), Some(Hint::Cut(named("y1"))), None]);
    assert_eq!(hints("k=2&start=1,0,3"), [Some(Hint::Direction(Axis::Z)), Some(Hint::Cut(named("z1"))), None]);
    assert_eq!(hints("start=2,0,2")[..2], [Some(Hint::NoWin), None]);
    assert_eq!(hints("answers=off"), [None; 3]);
    let shown = |actions: &[Action]| bar("start=4,5,3&opponent=human", actions.to_vec()).shown_winning_cuts();
    assert_eq!(shown(&[Action::Hint]), []);
    assert_eq!(shown(&[Action::Hint, Action::Hint]), [named("y1")]);
    assert_eq!(shown(&[Action::Hint, Action::Hint, cut("y4"), GameAction::Undo.into()]), []);
}

#[test]
fn a_friend_gets_the_bar_as_the_reader_faced_it() {
    let model = bar("k=3&start=4,2,5&opponent=perfect&first=other&moves=x0,z0&hints=on&seed=4&lang=ja&embed=on", []);
    assert_eq!(model.link_for_friend(), "#/bar?k=3&start=0,1,5&opponent=perfect");
    let begun = bar(
        "start=3,0,2&opponent=perfect&first=other",
        [Action::Game(GameAction::Proceed), Action::Game(GameAction::Proceed), cut("x0")],
    );
    assert_eq!(begun.link_for_friend(), "#/bar?start=2,0,2&opponent=perfect");
    assert_eq!(bar("start=3,0,2&opponent=human&first=other", [cut("x1")]).link_for_friend(), "#/bar?start=3,0,2");
}

#[test]
fn progress_survives_damage_and_spares_a_later_format() {
    let mut solved = Solved::read("2,oops,99");
    solved.add(5);
    solved.add(2);
    assert_eq!(solved.written(), "2,99,5");
    assert_eq!(Solved::read("{\"a\":"), Solved::default());
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_series_of_actions_keeps_the_game_sound(actions in prop::collection::vec(common::actions::bar(), 0..60)) {
        let mut model = bar("", []);
        for action in actions {
            let before = model.phase();
            let cuts_before = model.record().shown;
            model.apply(action.clone());
            let settings = model.own_settings();
            let is_persons_turn = settings.opponent.is_person(settings.setup.to_move());
            prop_assert_eq!(matches!(model.phase(), Phase::Won(_)), position(&model).is_over());
            prop_assert_eq!(matches!(model.phase(), Phase::Choosing(_)), is_persons_turn && !position(&model).is_over());
            prop_assert!(model.marked_cut().is_none_or(|cut| position(&model).play(cut).is_ok()));
            prop_assert!(model.phase() != Phase::LookingBack || model.can_redo());
            match action {
                Action::Game(GameAction::Cut(_)) if !matches!(before, Phase::Choosing(_)) => prop_assert_eq!(model.record().shown, cuts_before),
                Action::Game(GameAction::Proceed) if matches!(before, Phase::Choosing(_)) => prop_assert_eq!(model.phase(), before),
                Action::NewGame if is_persons_turn => {
                    prop_assert_eq!((position(&model).outcome(), model.phase()), (Outcome::N, Phase::Choosing(Attention::Idle)));
                }
                _ => {}
            }
            // A day's bar opens with the computer's answer already made.
            if !model.daily().phase().is_some_and(|phase| matches!(phase, Phase::Thinking | Phase::Pointing(_))) {
                assert_link_restores(&model);
            }
            if model.can_undo() {
                let mut copy = model.clone();
                [Action::Game(GameAction::Undo), Action::Game(GameAction::Redo)].into_iter().for_each(|action| copy.apply(action));
                // Undo may show a hint.
                let record = Record { is_helped: model.record().is_helped, ..copy.record().clone() };
                prop_assert_eq!((&record, copy.can_redo(), copy.score()), (model.record(), model.can_redo(), model.score()));
            }
        }
    }
}
