//! Setting up any bar of the family.

use super::Bar;
use super::daily::DateField;
use crate::browser::files;
use crate::components::board::{BarPicture, bar_file};
use crate::components::play::WhoStarts;
use crate::components::{Button, Fold, NumberField, Prose, Stops};
use crate::game::session::GameAction;
use crate::link::game::{K, MOVES, Moves, START, checked_bar, moves_of, played};
use crate::model::Model;
use crate::pages::bar::model::Action;
use crate::pages::bar::settings::{CHALLENGE, COUNTS};
use crate::puzzles::bar::{Axis, Position};
use crate::{prose, t};
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;

/// On a narrow screen the board is out of sight from the folds, so they show the bar themselves.
#[component]
pub fn Thumbnail(store: Bar) -> impl IntoView {
    let is_narrow = use_media_query("not all and (min-width: 54rem)");
    view! {
        <Show when=move || is_narrow.get()>
            <div class="thumbnail">
                <BarPicture bar=store.select(|bar| bar.settings().setup.game.position()) />
            </div>
        </Show>
    }
}

#[component]
fn CountField(store: Bar, start: Memo<Position>, axis: Axis) -> impl IntoView {
    let field = COUNTS[axis as usize];
    let with = move |count| {
        let mut counts = start.get().counts();
        counts[axis as usize] = count;
        counts
    };
    view! {
        <NumberField
            field
            label=field.key.into()
            stops=Stops::counts(0, Position::MAX_SIDE * if axis == Axis::Y { 2 } else { 1 })
            value=move || start.get().counts()[axis as usize]
            check=move |count| checked_bar(field, start.get().k(), with(count)).map(drop)
            on_change=store.on(move |count| Action::SetCounts(with(count)))
        />
    }
}

#[component]
pub fn Setup(store: Bar, on_toggle: Callback<bool>) -> impl IntoView {
    let setup = store.select(|bar| bar.settings().setup);
    let start = Memo::new(move |_| setup.read().game.start());
    let save = move || {
        let bar = setup.read().game.position();
        let [x, y, z] = bar.counts();
        if let Some(svg) = bar_file(bar) {
            files::save_svg(&svg, &format!("bar-{x}-{y}-{z}-k{}", bar.k()));
        }
    };
    view! {
        <Fold class:extra=true id="bar-setup-fold" summary=t!("bar-setup") on_toggle>
            <Prose class="note" text=prose!("bar-setup-note") />
            <Thumbnail store />
            <div class="fields">
                {Axis::ALL.map(|axis| view! { <CountField store start axis /> })}
                <NumberField
                    field=K
                    label=K.key.into()
                    stops=Stops::counts(1, Position::MAX_K)
                    value=move || start.get().k()
                    on_change=store.on(Action::SetK)
                />
            </div>
            <NumberField
                field=START
                label=t!("bar-start")
                value=move || start.get().counts()
                check=move |counts| checked_bar(START, start.get().k(), counts).map(drop)
                on_change=store.on(Action::SetCounts)
            />
            <NumberField
                field=MOVES
                label=t!("bar-cuts-so-far")
                value=move || moves_of(&setup.read().game)
                check=move |moves: Moves| played(start.get(), &moves).1
                on_change=store.on(Action::SetMoves)
            />
            <NumberField
                field=CHALLENGE
                label=t!("bar-challenge")
                value=move || setup.read().challenge
                on_change=store.on(Action::SetChallenge)
            />
            <DateField store />
            <WhoStarts
                value=store.select(|bar| bar.record().line.first)
                on_change=store.on(|first| GameAction::SetFirst(first).into())
            />
            <div class="row">
                <Button label=t!("bar-restart") on_press=store.does(GameAction::Restart.into()) />
                <Button label=t!("bar-save") on_press=save />
            </div>
        </Fold>
    }
}
