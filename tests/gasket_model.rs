mod common;

use bittersweet::model::Model;
use bittersweet::pages::bar::model::BarModel;
use bittersweet::pages::gasket::model::{Action, CloudGuess, GasketModel};
use bittersweet::puzzles::bar::game::Game;
use common::{after, assert_link_restores, follow, opened, seeded};
use proptest::prelude::*;

const DRAG: Action = Action::Drag { by: (40.0, 10.0), size: (600.0, 500.0) };

fn game(query: &str) -> Game {
    opened::<BarModel>(&format!("#/bar?{query}")).settings().setup.game
}

#[test]
fn doubling_shows_copies_only_where_they_are_true() {
    let doubled = |query: &str, then: &[Action]| {
        let model: GasketModel =
            after(&format!("#/gasket?{query}"), [Action::Double].into_iter().chain(then.iter().cloned()));
        (model.settings().n, model.shows_copies())
    };
    assert_eq!(doubled("n=8", &[]), (16, true));
    assert_eq!(doubled("n=8", &[Action::SetN(17), Action::SetN(16)]), (16, false));
    assert_eq!(doubled("n=8", &[Action::SetK(3)]), (16, false));
    for (query, n) in [("n=12", 12), ("n=8&k=3", 8), ("n=1024", 1024), ("n=8&answers=off", 8)] {
        assert_eq!(doubled(query, &[]), (n, false));
    }
}

/// As the app does it.
fn arrive(model: &mut GasketModel, link: &str, query: &str) -> String {
    follow(model, link);
    model.apply(Action::Follow(game(query)));
    model.link()
}

#[test]
fn the_bars_present_game_is_drawn_until_it_is_hidden() {
    let model = &mut opened::<GasketModel>("#/gasket");
    assert_eq!(arrive(model, "#/gasket", ""), "#/gasket");
    let first = arrive(model, "#/gasket", "moves=x3");
    assert_eq!(first, "#/gasket?start=5,7,6&moves=x3");
    let second = arrive(model, &first, "k=3&moves=x3,z2");
    assert_eq!(second, "#/gasket?k=3&start=5,2,6&moves=x3,z2");
    model.apply(Action::HideGame);
    assert_eq!(arrive(model, "#/gasket?k=3", "k=3&moves=x3,z2"), "#/gasket?k=3");
    assert_eq!(arrive(model, "#/gasket?k=3", "moves=z1"), "#/gasket?start=5,7,6&moves=z1");
    assert_eq!(arrive(model, &model.link(), ""), "#/gasket");
}

#[test]
fn a_new_links_own_family_and_game_come_first() {
    for link in ["#/gasket?k=2", "#/gasket?start=1,1,2&moves=y0"] {
        assert_eq!(arrive(&mut opened("#/gasket"), link, "moves=x3"), link);
    }
}

#[test]
fn a_drag_pans_the_flat_view_only_when_it_is_zoomed_in() {
    let zoom = Action::Zoom { factor: 2.0, about: (0.0, 0.0) };
    let zoomed: GasketModel = after("#/gasket?view=gasket", [zoom.clone()]);
    let panned: GasketModel = after("#/gasket?view=gasket", [zoom, DRAG]);
    assert!(panned.is_flat() && !panned.is_turning() && panned.camera() != zoomed.camera());
    assert!(!after::<GasketModel>("#/gasket?view=gasket", [DRAG]).is_flat());
}

#[test]
fn the_flat_view_waits_for_the_guess() {
    let mut model = opened::<GasketModel>("#/gasket?view=gasket&answers=off");
    assert_eq!(model.camera().flatness, 0.0);
    [Action::Guess(Some(CloudGuess::Solid)), Action::Tick(9.0), Action::SetK(2)]
        .into_iter()
        .for_each(|action| model.apply(action));
    assert_eq!((model.camera().flatness, model.guess().unwrap().k), (1.0, 1));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_series_of_actions_keeps_the_view_sound(actions in prop::collection::vec(common::actions::gasket(), 0..40)) {
        let mut model = opened::<GasketModel>("#/gasket");
        for action in actions {
            model.apply(action);
            let settings = model.settings();
            prop_assert!(settings.path.is_none_or(|game| game.start().k() == settings.k));
            prop_assert!((0.0..=1.0).contains(&model.camera().flatness));
            assert_link_restores(&model);
        }
        model.apply(Action::Tick(1.3));
        prop_assert_eq!((model.is_turning(), model.camera().flatness == 1.0), (false, model.is_flat()));
    }
}
