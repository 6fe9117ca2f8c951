//! Random actions for each page's model.

use super::{opened, page_actions};
use bittersweet::game::session::GameAction;
use bittersweet::game::setup::{Opponent, Side};
use bittersweet::model::Model;
use bittersweet::pages;
use bittersweet::puzzles::bag::{Bag, Rule};
use bittersweet::puzzles::bar::{Axis, Cut};
use bittersweet::puzzles::race::Target;
use proptest::prelude::*;

pub fn bar() -> impl Strategy<Value = pages::bar::model::Action> {
    use bittersweet::puzzles::bar::computer::Level;
    use pages::bar::daily::{DailyAction, DayBar};
    use pages::bar::model::Action;
    let day = || (0..2).prop_map(|day| time::Date::from_julian_day(2_461_466 + day).unwrap());
    let cuts = || (0..3usize, 0..4u32).prop_map(|(axis, leaves)| Cut { axis: Axis::ALL[axis], leaves });
    let plain = [
        Action::Game(GameAction::Undo),
        Action::Game(GameAction::Redo),
        Action::Retry,
        Action::Review,
        Action::Game(GameAction::TouchBitterTile),
        Action::Guess(None),
        Action::Hint,
    ];
    let opponents = [Opponent::Person, Opponent::Computer(Level::Easy), Opponent::Computer(Level::Perfect)];
    prop_oneof![
        10 => cuts().prop_map(|it| Action::Game(GameAction::Cut(it))),
        12 => Just(Action::Game(GameAction::Proceed)),
        6 => prop::sample::select(plain.to_vec()),
        2 => prop_oneof![cuts().prop_map(|it| Action::Game(GameAction::Ask(it))), prop::option::of(cuts()).prop_map(|it| Action::Game(GameAction::Aim(it)))],
        2 => (0..8usize).prop_map(Action::Jump),
        9 => prop_oneof![
            1 => day().prop_map(|date| DailyAction::SetToday(Some(date))),
            2 => (day(), 1..=3u32).prop_map(|(date, round)| DailyAction::Open(DayBar { date, round })),
            1 => prop::sample::select(vec![DailyAction::Close, DailyAction::PlayAgain]),
            4 => cuts().prop_map(|it| DailyAction::Turn(GameAction::Cut(it))),
            6 => Just(DailyAction::Turn(GameAction::Proceed)),
        ].prop_map(Action::Daily),
        1 => prop::sample::select(vec![Action::NewGame, Action::Game(GameAction::Restart)]),
        2 => prop_oneof![
            prop::sample::select(opponents.to_vec()).prop_map(|it| Action::Game(GameAction::SetOpponent(it))),
            prop::sample::select(vec![Side::You, Side::Other]).prop_map(|it| Action::Game(GameAction::SetFirst(it))),
            (1..=12u32).prop_map(Action::SetK),
            [0..5u32, 0..9, 0..5].prop_map(Action::SetCounts),
            prop::collection::vec(cuts().prop_map(Ok), 0..3).prop_map(Action::SetMoves),
            prop::option::of(1..=12u32).prop_map(Action::SetChallenge),
            any::<bool>().prop_map(|it| Action::Game(GameAction::SetHints(it))),
            page_actions().prop_map(Action::Page),
        ],
    ]
}

pub fn gasket() -> impl Strategy<Value = pages::gasket::model::Action> {
    use pages::gasket::model::Action;
    use pages::gasket::settings::View;
    const DRAG: Action = Action::Drag { by: (40.0, 10.0), size: (400.0, 300.0) };
    let game = |keys| opened::<pages::bar::model::BarModel>(&format!("#/bar?{keys}")).settings().setup.game;
    let games = prop::sample::select(vec!["", "moves=x3", "k=3&moves=z1"]).prop_map(game);
    prop_oneof![
        games.prop_map(Action::Follow),
        (1..=1024u32).prop_map(Action::SetN),
        Just(Action::Double),
        (1..=3u32).prop_map(Action::SetK),
        prop::sample::select(vec![View::Cloud, View::Gasket]).prop_map(Action::SetView),
        (0.1..4.0, -300.0..300.0).prop_map(|(factor, across)| Action::Zoom { factor, about: (across, 0.0) }),
        any::<bool>().prop_map(Action::SetLabels),
        (0.0..1.0).prop_map(Action::Tick),
        prop::sample::select(vec![DRAG, Action::HideGame, Action::ShowGame, Action::ResetView, Action::Guess(None)]),
        page_actions().prop_map(Action::Page),
    ]
}

pub fn bag() -> impl Strategy<Value = pages::bag::model::Action> {
    use bittersweet::figures::heatmap::ColourScale;
    use pages::bag::model::Action;
    let bags = || (0..3u32, 1..150u32).prop_map(|(milk, dark)| Bag::new(milk, dark).unwrap());
    let plain = [
        Action::Draw(usize::MAX),
        Action::SetZoom(pages::bag::settings::Zoom::All),
        Action::TogglePlaying,
        Action::ClearTally,
        Action::Start,
        Action::Stop,
        Action::NewLuck,
        Action::Guess(None),
    ];
    prop_oneof![
        1 => prop_oneof![bags().prop_map(Action::SetBag), bags().prop_map(Action::PickBag)],
        3 => (0..9usize).prop_map(Action::Draw),
        3 => (0.0..3.0).prop_map(Action::Tick),
        5 => prop::sample::select(plain.to_vec()),
        3 => prop_oneof![
            prop::sample::select(vec![Rule::Match, Rule::Restart]).prop_map(Action::SetRule),
            prop::sample::select(vec![ColourScale::Linear, ColourScale::Stretched]).prop_map(Action::SetScale),
            prop::option::of(2..300u32).prop_map(Action::SetSpan),
            prop::option::of(2..300u32).prop_map(Action::SetSize),
            prop::option::of(1..20u64).prop_map(Action::SetTrials),
            page_actions().prop_map(Action::Page),
        ],
    ]
}

pub fn race() -> impl Strategy<Value = pages::race::model::Action> {
    use bittersweet::link::Exact;
    use bittersweet::puzzles::race::Player;
    use bittersweet::puzzles::race::contest::Rival;
    use pages::race::model::Action;
    use pages::race::settings::{Mode, Pace};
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
            page_actions().prop_map(Action::Page),
        ],
    ]
}

pub fn lab() -> impl Strategy<Value = pages::lab::model::Action> {
    use bittersweet::jobs::lab::Plane;
    use bittersweet::puzzles::lab::Play;
    use bittersweet::puzzles::lab::played::Move;
    use pages::lab::model::{Action, Slot};
    use pages::lab::settings::GameKind;
    let texts = ["", "z/2", "x+z", "2**x", "3", "P", "G/x > 0", "x > 0", "1/(z-9) < 1", "G", "outcome", "G-x", "x^"];
    let games = ["x' < x", "y' = y-1; z' < z", "x' < x; y' < y; z' < z", "x' = x+1", "x' = y and y' = x", "x' <"];
    let axis = || prop::sample::select(&Axis::ALL[..]);
    let bar = || [0..9u32, 0..4u32, 0..9u32];
    let turns = [
        GameAction::Proceed,
        GameAction::Proceed,
        GameAction::Undo,
        GameAction::Redo,
        GameAction::Restart,
        GameAction::Cut(Move::Pass),
        GameAction::SetFirst(Side::Other),
        GameAction::SetHints(true),
    ];
    prop_oneof![
        4 => (prop::sample::select(&Slot::ALL[..]), prop::sample::select(texts.to_vec())).prop_map(|(slot, text)| Action::Type(slot, text.into())),
        1 => prop::sample::select(&[GameKind::Bar, GameKind::Heaps][..]).prop_map(Action::SetKind),
        1 => prop::sample::select(games.to_vec()).prop_map(|text| Action::Type(Slot::Game, text.into())),
        1 => (0..9u32).prop_map(Action::SetWrap),
        2 => (0..9u32).prop_map(|x| Action::Game(GameAction::Cut(Move::To([x, 0, 0])))),
        1 => (0..9u32).prop_map(|x| Action::SetStart(Some([x, 0, 0]))),
        1 => (1..14u32).prop_map(Action::SetN),
        1 => prop::sample::select(&[Play::Normal, Play::Misere, Play::Pass][..]).prop_map(Action::SetPlay),
        1 => (axis(), 0..20u32).prop_map(|(axis, at)| Action::SetPlane(Plane { axis, at })),
        1 => bar().prop_map(Action::Pick),
        1 => prop::option::weighted(0.8, bar()).prop_map(Action::SetStart),
        2 => (axis(), 0..5u32).prop_map(|(axis, leaves)| Action::Game(GameAction::Cut(Cut { axis, leaves }.into()))),
        3 => prop::sample::select(turns.to_vec()).prop_map(Action::Game),
        1 => prop::sample::select(vec![Action::Adopt("P iff x = z".into()), Action::TryBar("1e9 0 3".into()), Action::Guess(Some(true)), Action::Guess(None)]),
        1 => page_actions().prop_map(Action::Page),
    ]
}

pub fn class() -> impl Strategy<Value = pages::class::model::Action> {
    use pages::class::import::Role;
    use pages::class::model::Action;
    use pages::class::plans::PlanPlace;
    prop_oneof![
        "([0-9]{1,2}(/| of |,|;|\t| )[0-9]{1,2}[\n,\"]?|[a-z月-]{0,4}|(?s).){0,6}".prop_map(Action::Type),
        "([0-9]/10 ){1,3}".prop_map(Action::Type),
        Just(Action::Add),
        (1..4u32).prop_map(|milk| Action::SetBag(Bag::new(milk, 8).unwrap())),
        (0..9usize).prop_map(Action::Select),
        (0..4usize, prop::sample::select(&Role::ALL)).prop_map(|(column, role)| Action::SetRole(column, role)),
        (0..4usize, any::<bool>()).prop_map(|(row, is_in)| Action::SwitchRow(row, is_in)),
        prop::option::of((0..3usize, 0..6usize).prop_map(|(plan, part)| PlanPlace { plan, part }))
            .prop_map(Action::RunPlan),
        page_actions().prop_map(Action::Page),
        prop::sample::select(vec![
            Action::Add,
            Action::LeaveBox,
            Action::Import,
            Action::CancelImport,
            Action::SetBagsEach(Some(10)),
            Action::Remove,
            Action::Clear,
            Action::Undo,
            Action::MoveHere,
            Action::ToggleExact,
            Action::ToggleSimulated,
            Action::Reseed
        ]),
    ]
}

pub fn learn() -> impl Strategy<Value = pages::learn::tasks::Input> {
    use pages::learn::blocks::Block;
    use pages::learn::tasks::Input;
    let axis = || prop::sample::select(&Axis::ALL[..]);
    prop_oneof![
        3 => Just(Input::Press),
        1 => prop::sample::select(&[Input::Show, Input::Pause, Input::Grab, Input::Aim(Target::Rival), Input::Aim(Target::Centre)][..]),
        4 => prop::sample::select(&[0.05, 0.8, 40.0][..]).prop_map(Input::Tick),
        2 => (0..5usize).prop_map(Input::Tap),
        3 => (axis(), 0..7u32).prop_map(|(axis, leaves)| Input::Cut(Cut { axis, leaves })),
        2 => (axis(), 0..5u32).prop_map(|(row, size)| Input::Lift(Block { row, size })),
        1 => (0..120u32).prop_map(Input::Guess),
    ]
}
