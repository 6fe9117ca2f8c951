//! Eating a bag one draw at a time.

use super::Bags;
use super::piles::Piles;
use crate::browser::pointer::is_repeat;
use crate::browser::storage::Storage;
use crate::components::hooks::{on_change, use_animation, use_job, use_unpressed};
use crate::components::sweets::{BagScene, Strip, latest_draws};
use crate::components::{Announcer, Button, Fact, Prose, Reading, Sounds, WorkStatus};
use crate::game::manual_draws::{ManualDraws, commentary};
use crate::game::sound::Sound;
use crate::model::Model;
use crate::pages::bag::model::{Action, BagModel, TALLIES_V1_KEY};
use crate::puzzles::bag::meal::Draw;
use crate::text::percent;
use crate::{prose, t};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

/// The bags that one press simulates.
const MANY: u64 = 100_000;
/// In seconds: when a chocolate reaches the eater, and when it is back in the bag.
const BITE_DELAY: f64 = 0.4;
const TOSS_DELAY: f64 = 0.85;

/// Call once, before any link is opened.
pub fn migrate_tallies(store: Bags) {
    if let Some(stored) = Storage::Tab.read(TALLIES_V1_KEY) {
        store.dispatch(Action::RestoreV1(stored));
        Storage::Tab.write(TALLIES_V1_KEY, None);
    }
}

fn tally(model: &BagModel) -> Reading {
    let [milk, dark] = model.endings();
    Reading::new(format!("{milk}/{}", milk + dark), t!("bag-tally", milk = milk, dark = dark))
}

/// True until there is something to show. Its room then stays, so that the sliders below hold still under a drag.
fn use_until(is_there: Memo<bool>) -> Memo<bool> {
    let is_there: Memo<bool> = use_unpressed(is_there.into());
    Memo::new(move |was: Option<&bool>| was != Some(&false) && !is_there.get())
}

#[component]
pub fn ByHand(store: Bags, chance: Memo<Option<f64>>) -> impl IntoView {
    let meal = store.select(BagModel::meal);
    let by_hand = store.select(|model| model.by_hand().cloned());
    let is_playing = store.select(BagModel::is_playing);
    let shows_answers = store.select(BagModel::shows_answers);
    use_animation(is_playing, store.on(Action::Tick));
    let announcer = Announcer::expect();
    let tell = move |by_hand: Option<ManualDraws>| {
        let news = by_hand.as_ref().filter(|_| !is_playing.get_untracked());
        if let Some(by_hand) = news {
            announcer.say(commentary(by_hand.meal()).to_text());
        }
    };
    on_change(move || by_hand.get(), tell);
    let is_empty = move || meal.get().last_eaten().is_some();
    let sounds = Sounds::expect();
    let draw = move |count: usize| {
        store.dispatch(Action::Draw(count));
        match store.with_untracked(|model| model.meal().last_draw) {
            Some(Draw { eaten: true, .. }) => sounds.play(Sound::Bite, BITE_DELAY),
            Some(_) => sounds.play(Sound::Toss, TOSS_DELAY),
            None => {}
        }
    };
    let draw_one = move || draw(usize::from(!is_empty()));
    // Quick taps each draw, but the one after the last must not sweep the ending away.
    let tap = move |event: MouseEvent| {
        if !(is_empty() && is_repeat(&event)) {
            draw_one();
        }
    };
    let is_undrawn = use_until(store.select(|model| model.by_hand().is_some()));
    let is_unpiled = use_until(store.select(|model| model.endings() != [0; 2] || model.simulated_endings() != [0; 2]));
    let words = move || if meal.get().last_draw.is_some() { commentary(meal.get()) } else { prose!("bag-tap") };
    view! {
        <section
            class="card stack by-hand"
            class:undrawn=is_undrawn
            class:unpiled=is_unpiled
            aria-label=t!("bag-by-hand")
        >
            <BagScene
                full=store.select(|model| model.settings().bag)
                meal
                draws=Memo::new(move |_| by_hand.read().as_ref().map_or(0, ManualDraws::draws))
                on:click=tap
            />
            <Prose class="commentary" text=words />
            <div class="row actions">
                <Button
                    attr:id="bag-draw"
                    primary=true
                    label=move || if is_empty() { t!("bag-next") } else { t!("bag-draw") }
                    repeats=move || !is_empty()
                    on_press=draw_one
                />
                <Button
                    label=move || if is_playing.get() { t!("pause") } else { t!("bag-play") }
                    on_press=store.does(Action::TogglePlaying)
                />
                <Button label=t!("bag-eat-all") repeats=true on_press=move || draw(usize::MAX) />
            </div>
            <Show when=move || shows_answers.get()>
                <Button
                    attr:id="bag-eat-many"
                    label=t!("bag-eat-many", count = MANY)
                    on_press=store.does(Action::SetTrials(Some(MANY)))
                />
            </Show>
            <Strip draws=move || {
                by_hand.read().as_ref().map(|by_hand| latest_draws(by_hand.so_far())).unwrap_or_default()
            } />
            <Show when=move || shows_answers.get()>
                <ChanceFromHere class:unsaid=move || is_empty() || meal.get().last_draw.is_none() by_hand chance />
            </Show>
            <div class="tally">
                <Piles
                    by_hand=store.select(|model| model.endings().map(u64::from))
                    simulated=store.select(BagModel::simulated_endings)
                />
                <Fact class:spoken=true name=t!("bag-tally-name") id="bag-tally" reading=store.select(tally) />
                <Button
                    class:quiet=true
                    label=t!("bag-clear")
                    disabled=store.select(|model| model.endings() == [0; 2])
                    on_press=store.does(Action::ClearTally)
                />
            </div>
        </section>
    }
}

#[component]
fn ChanceFromHere(by_hand: Memo<Option<ManualDraws>>, chance: Memo<Option<f64>>) -> impl IntoView {
    let work = use_job(move || by_hand.read().as_ref().map(|by_hand| by_hand.job));
    let from_here = move || match &*by_hand.read() {
        Some(by_hand) => work.answer.get().map(|chances| chances[by_hand.draws()]),
        None => chance.get(),
    };
    view! {
        <div class="from-here">
            <Fact
                name=t!("bag-chance-now")
                id="bag-chance-now"
                reading=move || Reading::of(from_here(), |chance| percent(chance, 2))
            />
            <WorkStatus status=work.status />
        </div>
    }
}
