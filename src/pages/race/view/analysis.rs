//! What each player can do about it: their winning shares, and the five regimes of b/a.

use super::Races;
use super::sliders::nearest_stop;
use crate::components::{Announcer, Button, Fold, Prose, Reading, Readout, Slider, Text};
use crate::model::Model;
use crate::pages::race::model::Action;
use crate::pages::race::settings::SHARES;
use crate::puzzles::race::{Player, Race, WinningShares};
use crate::text::exact;
use crate::{prose, t};
use leptos::prelude::*;

/// In hundredths: ¼ to 4, ten to a doubling, so that ½, 1 and 2 are among them.
fn ratio_stops() -> Vec<u32> {
    (0..=40).map(|stop| (25.0 * libm::exp2(f64::from(stop) / 10.0)).round() as u32).collect()
}

#[component]
fn RatioStrip(store: Races, race: Memo<Race>) -> impl IntoView {
    let ratio = move || race.read().speed_ratio().to_f64();
    let words = Memo::new(move |_| {
        t!("race-regime", ratio = exact(&race.read().speed_ratio()), regime = race.read().regime().name())
    });
    let asked = RwSignal::new(None::<u32>);
    let is_stopped =
        store.select(move |model| asked.get().is_some_and(|ratio| model.settings().b_for_ratio(ratio).is_none()));
    let slide = move |stop: f64| {
        let hundredths = ratio_stops()[stop as usize];
        asked.set(Some(hundredths));
        store.dispatch(Action::SetSpeedRatio(hundredths));
    };
    let ticks = [
        ("¼", String::new()),
        ("½", t!("race-tick-half")),
        ("1", String::new()),
        ("2", t!("race-tick-two")),
        ("4", String::new()),
    ];
    view! {
        <Readout id=Some("race-regime") reading=move || Reading::new(race.read().regime().name(), words.get()) />
        <div class="ratio-strip">
            <div class="bands">
                <span>{t!("race-band-a")}</span>
                <span>{t!("race-band-either")}</span>
                <span>{t!("race-band-b")}</span>
            </div>
            <Slider
                name="ratio"
                label=t!("race-ratio")
                range=[0.0, ratio_stops().len() as f64 - 1.0, 1.0]
                position=move || nearest_stop(&ratio_stops(), ratio() * 100.0)
                spoken=words
                on_slide=slide
            />
            <div class="ticks">{ticks.map(|(ratio, words)| view! { <span>{ratio} <br /> {words}</span> })}</div>
        </div>
        <p class="note stopped" role="status">
            <Text text=move || if is_stopped.get() { t!("race-ratio-stopped") } else { String::new() } />
        </p>
    }
}

#[component]
fn Advice(store: Races, player: Player) -> impl IntoView {
    let who = player.letter();
    let share = SHARES[player as usize].key;
    let other = SHARES[1 - player as usize].key;
    let race = store.select(move |model| model.settings().race_for(player));
    let words = move || {
        let against = format!("{other} = {}", exact(race.read().parameters()[3]));
        let Some(WinningShares { above, includes_one }) = race.read().winning_shares() else {
            return prose!("race-no-share-wins", who = who, share = share, against = against);
        };
        let from = above.map_or("0 ≤".into(), |least| format!("{} <", exact(&least)));
        let range = format!("{from} {share} {} 1", if includes_one { "≤" } else { "<" });
        prose!("race-shares-win", who = who, range = range, against = against)
    };
    let announcer = Announcer::expect();
    let take = move || {
        store.dispatch(Action::TakeWinningShare(player));
        announcer.say(t!("race-said-share", share = share, value = exact(race.read().parameters()[2])));
    };
    view! {
        <div class="row spread">
            <Prose text=words />
            <Button
                label=t!("race-take-share", share = share)
                disabled=move || race.read().winning_shares().is_none()
                on_press=take
            />
        </div>
    }
}

#[component]
pub fn Speeds(store: Races, race: Memo<Race>) -> impl IntoView {
    view! {
        <section class="card stack analysis extra">
            <h2>{t!("race-regimes")}</h2>
            <RatioStrip store race />
        </section>
    }
}

#[component]
pub fn WinningSharesFold(store: Races) -> impl IntoView {
    view! {
        <Fold class:extra=true id="race-analysis-fold" summary=t!("race-analysis")>
            <Advice store player=Player::A />
            <Advice store player=Player::B />
        </Fold>
    }
}
