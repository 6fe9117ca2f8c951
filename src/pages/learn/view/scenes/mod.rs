//! A component for each kind of scene.

mod bag;
mod bar;
mod emblem;
mod fates;
mod gasket;
mod new_block;
mod pascal;
mod race;
mod side_by_side;
mod steals;
mod table;
mod tray;
mod tree;

pub use emblem::Emblem;

use crate::pages::learn::scene::Scene;
use crate::pages::learn::tasks::Input;
use bag::{BagGuess, FullBag, MealRows, OneMeal, Spread, Streaks};
use bar::BarStage;
use fates::BagFates;
use gasket::{CloudStage, Copies, Dots, Shapes};
use leptos::prelude::*;
use new_block::NewBlockStage;
use pascal::PascalTriangle;
use race::{MapStage, RaceStage};
use side_by_side::SideBySide;
use steals::Steals;
use table::{BagTable, HeatmapStage};
use tree::Tree;

/// The data of one variant of `whole`, from `first` on. Its component stays mounted, so it keeps the focus and can animate.
fn follow<W, T>(whole: Signal<W>, first: T, part: fn(W) -> Option<T>) -> Memo<T>
where
    W: Clone + Send + Sync + 'static,
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last: Option<&T>| part(whole.get()).unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

/// `variant!(scene, Scene::Bar, first)` is `follow` for a variant with one field.
macro_rules! variant {
    ($whole:expr, $variant:path, $first:expr) => {
        $crate::pages::learn::view::scenes::follow($whole.into(), $first, |whole| match whole {
            $variant(data) => Some(data),
            _ => None,
        })
    };
}
use variant;

#[component]
pub fn Stage(scene: Memo<Scene>, on_input: Callback<Input>) -> impl IntoView {
    let on_tap = Callback::new(move |index| on_input.run(Input::Tap(index)));
    let picture = match scene.get_untracked() {
        Scene::Bar(it) => view! { <BarStage scene=variant!(scene, Scene::Bar, it) on_input /> }.into_any(),
        Scene::Dots(it) => view! { <Dots bars=variant!(scene, Scene::Dots, it) on_tap /> }.into_any(),
        Scene::Shapes(it) => view! { <Shapes chosen=variant!(scene, Scene::Shapes, it) on_tap /> }.into_any(),
        Scene::Copies(it) => view! { <Copies doublings=variant!(scene, Scene::Copies, it) /> }.into_any(),
        Scene::Cloud(it) => view! { <CloudStage flatness=variant!(scene, Scene::Cloud, it) /> }.into_any(),
        Scene::Pascal(it) => view! { <PascalTriangle stage=variant!(scene, Scene::Pascal, it) /> }.into_any(),
        Scene::Guess(it) => view! { <BagGuess count=variant!(scene, Scene::Guess, it) on_input /> }.into_any(),
        Scene::Bag(bag) => view! { <FullBag bag /> }.into_any(),
        Scene::Meal(it) => view! { <OneMeal moments=variant!(scene, Scene::Meal, it) on_input /> }.into_any(),
        Scene::Fates(fates) => view! { <BagFates fates /> }.into_any(),
        Scene::Steals(it) => view! { <Steals speed=variant!(scene, Scene::Steals, it) on_input /> }.into_any(),
        Scene::Streaks(it) => view! { <Streaks moments=variant!(scene, Scene::Streaks, it) on_input /> }.into_any(),
        Scene::Meals(it) => view! { <MealRows meals=variant!(scene, Scene::Meals, it) /> }.into_any(),
        Scene::Spread(it) => view! { <Spread plot=variant!(scene, Scene::Spread, it) /> }.into_any(),
        Scene::Tree(it) => view! { <Tree scene=variant!(scene, Scene::Tree, it) /> }.into_any(),
        Scene::NewBlock(it) => {
            view! { <NewBlockStage scene=variant!(scene, Scene::NewBlock, it) on_input /> }.into_any()
        }
        Scene::SideBySide(it) => view! { <SideBySide sides=variant!(scene, Scene::SideBySide, it) /> }.into_any(),
        Scene::Table(it) => view! { <BagTable scene=variant!(scene, Scene::Table, it) /> }.into_any(),
        Scene::Heatmap(it) => view! { <HeatmapStage size=variant!(scene, Scene::Heatmap, it) /> }.into_any(),
        Scene::Race(it) => view! { <RaceStage scene=variant!(scene, Scene::Race, it) on_input /> }.into_any(),
        Scene::Map(it) => view! { <MapStage map=variant!(scene, Scene::Map, it) /> }.into_any(),
        Scene::Emblem(lesson) => view! { <Emblem lesson is_finished=true /> }.into_any(),
    };
    view! { <div class="lesson-stage">{picture}</div> }
}
