//! A race on the table, and races on the map.

use crate::components::{Aims, Arena, Button, Cast, Chart};
use crate::pages::learn::race_map::RaceMap;
use crate::pages::learn::scene::RaceScene;
use crate::pages::learn::tasks::Input;
use crate::t;
use leptos::prelude::*;

#[component]
pub fn RaceStage(scene: Memo<RaceScene>, on_input: Callback<Input>) -> impl IntoView {
    let moments = Memo::new(move |_| scene.get().moments);
    let target = Memo::new(move |_| scene.read().target);
    let is_over = move || moments.read().last().is_some_and(|now| now.centre == 0);
    view! {
        <Arena moments cast=Cast::Words>
            <Aims target in_words=true on_aim=move |target| on_input.run(Input::Aim(target)) />
        </Arena>
        <Show when=move || target.get().is_some()>
            <Button
                class:quiet=true
                label=t!("learn-race-one-grab")
                repeats=true
                disabled=is_over
                on_press=move || on_input.run(Input::Grab)
            />
        </Show>
    }
}

#[component]
pub fn MapStage(map: Memo<RaceMap>) -> impl IntoView {
    view! {
        <Chart
            id="learn-map"
            name=t!("learn-map")
            hint=t!("chart-hint")
            figure=Signal::derive(move || Some(map.get()))
        />
    }
}
