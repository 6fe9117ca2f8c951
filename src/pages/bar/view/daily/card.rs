//! The card with one of a day's bars in it.

use super::result::{DailyEnding, outcome};
use super::{Bar, go_to};
use crate::components::hooks::{effect, on_change};
use crate::components::{Announcer, Button, Reading, Readout, Segment, Text};
use crate::game::session::{Attention, GameAction, Phase};
use crate::pages::bar::daily::{Daily, DailyAction, DayBar, ROUNDS, Standing, TRIES};
use crate::pages::bar::settings::ROUND;
use crate::pages::bar::view::go_to_board;
use crate::pages::bar::view::table::GameTable;
use crate::puzzles::bar::Axis;
use crate::text::Html;
use crate::{prose, t};
use leptos::prelude::*;
use leptos::svg::Svg;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

/// In milliseconds: long enough to read why a cut loses.
const REFUTATION_PAUSE: f64 = 2_600.0;

/// What a mistake has come to, or what to do after it.
fn verdict(daily: &Daily) -> Option<Html> {
    let progress = daily.progress().filter(|progress| !progress.taken_back.is_empty())?;
    let last_try =
        |axis: Axis| prose!("daily-last-try").then(prose!("bar-hint-direction", axis = axis.letter().to_string()));
    Some(match (daily.phase()?, daily.session()?.history.setup().game.position().counts()) {
        (Phase::TakingBack, [0, 0, 0]) => prose!("daily-refuted-at-once"),
        (Phase::TakingBack, [x, 0, z]) if x == z => prose!("daily-refuted-by-copying"),
        (Phase::TakingBack, _) => prose!("daily-refuted"),
        (Phase::Choosing(_), _) if progress.tries_left() == 0 => prose!("daily-lost"),
        (Phase::Choosing(_), _) => daily.shown_direction().map_or(prose!("daily-taken-back"), last_try),
        _ => return None,
    })
}

fn caption(daily: &Daily) -> Html {
    let is_uncut = daily.progress().is_some_and(|progress| progress.game.cuts().is_empty());
    match (daily.phase(), verdict(daily)) {
        (Some(Phase::Choosing(Attention::BitterTile)), _) => prose!("bar-bitter-tile"),
        (_, Some(verdict)) => verdict,
        (Some(Phase::Choosing(_)), _) if is_uncut => prose!("bar-rule").then(prose!("daily-rule")),
        (Some(Phase::Choosing(_)), _) if daily.standing() == Some(Standing::FromLink) => prose!("bar-rule"),
        (Some(Phase::Choosing(_)), _) => prose!("daily-on-course"),
        _ => Html::default(),
    }
}

#[component]
pub fn DailyCard(store: Bar, board: NodeRef<Svg>) -> impl IntoView {
    let on_turn = store.on(|turn| DailyAction::Turn(turn).into());
    let is_taking_back = store.select(|bar| bar.daily().phase() == Some(Phase::TakingBack));
    let UseTimeoutFnReturn { start, stop, .. } =
        use_timeout_fn(move |()| on_turn.run(GameAction::Proceed), REFUTATION_PAUSE);
    effect(move || if is_taking_back.get() { start(()) } else { stop() });
    let announcer = Announcer::expect();
    let verdict = store.select(|bar| verdict(bar.daily()));
    on_change(move || verdict.get(), move |verdict| verdict.iter().for_each(|words| announcer.say(words.to_text())));
    let taken_back = store.select(|bar| {
        let is_choosing = matches!(bar.daily().phase(), Some(Phase::Choosing(_)));
        bar.daily().progress().filter(|_| is_choosing).map(|progress| progress.taken_back).unwrap_or_default()
    });
    view! {
        <div class="card game daily">
            <GameTable
                store
                board
                on_turn
                aim=store.select(|bar| bar.on_board().aim())
                winning=store.select(|bar| bar.daily().shown_winning_cuts())
                greyed=taken_back
                lit=store.select(|bar| bar.daily().shown_direction())
                caption=store.select(|bar| caption(bar.daily()))
                standing=move || view! { <Tries store /> }
                ending=move || view! { <DailyEnding store board /> }
            />
            <WhyPractice store board />
            <div class="row toolbar">
                <Button attr:id="bar-own-game" label=t!("daily-leave") on_press=move || go_to(store, None) />
                <Rounds store />
            </div>
        </div>
    }
}

#[component]
fn Tries(store: Bar) -> impl IntoView {
    let tries = store.select(|bar| bar.daily().progress().map_or(TRIES, |progress| progress.tries_left()));
    let heart = move |index: usize| {
        view! {
            <path
                class:spent=move || tries.get() <= index
                transform=format!("translate({} 0)", 18 * index)
                d="M8 14L2 8a3.9 3.9 0 0 1 6-5a3.9 3.9 0 0 1 6 5z"
            />
        }
    };
    view! {
        <svg class="tries" viewBox="0 0 52 16" aria-hidden="true">
            {(0..TRIES).map(heart).collect_view()}
        </svg>
        <Readout
            id=Some("bar-tries")
            reading=move || Reading::new(tries.get(), t!("daily-tries", tries = tries.get()))
        />
    }
}

#[component]
fn Rounds(store: Bar) -> impl IntoView {
    let open = store.select_while(|bar| bar.daily().bar());
    let rows = store.select(move |bar| bar.daily().rows(open.get().date));
    let segment = move |round: u32| {
        view! {
            <Segment
                attr:data-outcome=move || outcome(&rows.read()[round as usize - 1])
                name=ROUND.key
                word=ROUND.write(&round)
                label=t!("daily-round", number = round)
                is_chosen=move || open.get().round == round
                on_choose=move || go_to(store, Some(DayBar { round, ..open.get() }))
            />
        }
    };
    view! {
        <fieldset class="rounds unlabelled">
            <legend>{t!("daily-rounds")}</legend>
            <div class="segments">{(1..=ROUNDS).map(segment).collect_view()}</div>
        </fieldset>
    }
}

/// Unless this is one of today's bars and counts, it says why not, and leads to one that does.
#[component]
fn WhyPractice(store: Bar, board: NodeRef<Svg>) -> impl IntoView {
    let standing = store.select(|bar| bar.daily().standing().filter(|&standing| standing != Standing::Today));
    let words = move || match standing.get() {
        Some(Standing::Late) => t!("daily-late"),
        Some(Standing::Past) => t!("daily-past"),
        Some(Standing::Future) => t!("daily-future"),
        Some(Standing::FromLink) => t!("daily-from-link"),
        _ => t!("daily-practice"),
    };
    let is_from_link = move || standing.get() == Some(Standing::FromLink);
    let go_on = move || {
        let wanted = store.with(|bar| if is_from_link() { bar.daily().bar() } else { bar.daily().todays_next() });
        go_to(store, wanted);
        go_to_board(board);
    };
    view! {
        <Show when=move || standing.read().is_some()>
            <div class="aside">
                <Text attr:class="words" text=words />
                <Button label=move || if is_from_link() { t!("bar-play-this") } else { t!("daily") } on_press=go_on />
            </div>
        </Show>
    }
}
