//! A day's result: a row of squares for each bar.

use super::{Bar, go_to};
use crate::browser::calendar;
use crate::components::{Button, ChallengeFriend, Text};
use crate::pages::bar::daily::{Daily, DailyAction, Square, Standing, TRIES};
use crate::pages::bar::model::BarModel;
use crate::pages::bar::view::ending::EndingScene;
use crate::pages::bar::view::{act_at, go_to_board};
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

/// `open`, `won` or `lost`, as the messages select on it.
pub fn outcome(row: &[Square]) -> &'static str {
    match row.last() {
        Some(Square::KeptWin) => "won",
        Some(Square::ThrewWin) => "lost",
        _ => "open",
    }
}

fn in_words((number, row): (u32, &Vec<Square>)) -> String {
    let mistakes = row.iter().filter(|&&square| square == Square::ThrewWin).count();
    t!("daily-row", number = number, outcome = outcome(row), tries = TRIES - mistakes)
}

#[component]
pub fn Squares(rows: Memo<Vec<Vec<Square>>>) -> impl IntoView {
    let square = |square: Square| view! { <i class=["kept", "threw", "to-come"][square as usize]></i> };
    let row = move |(number, row): (u32, Vec<Square>)| {
        view! {
            <span>
                <small>{t!("daily-round", number = number)}</small>
                {row.into_iter().map(square).collect_view()}
            </span>
        }
    };
    view! {
        <span
            class="squares"
            role="img"
            aria-label=move || Vec::from_iter((1..).zip(rows.read().iter()).map(in_words)).join(" ")
        >
            {move || (1..).zip(rows.get()).map(row).collect_view()}
        </span>
    }
}

/// What is sent to a friend, before the link.
fn dare(daily: &Daily) -> String {
    let Some(bar) = daily.bar() else { return String::new() };
    let rows = daily.rows(bar.date).into_iter().map(|row| String::from_iter(row.into_iter().map(Square::emoji)));
    Vec::from_iter([t!("daily-dare", date = calendar::date_in_words(bar.date))].into_iter().chain(rows)).join("\n")
}

#[component]
pub fn DailyEnding(store: Bar, board: NodeRef<Svg>) -> impl IntoView {
    let rows = store.select(|bar| bar.daily().bar().map(|open| bar.daily().rows(open.date)).unwrap_or_default());
    let is_from_link = store.select(|bar| bar.daily().standing() == Some(Standing::FromLink));
    let next = store.select(move |bar| bar.daily().first_open(bar.daily().bar()?.date).filter(|_| !is_from_link.get()));
    let note = store.select(|bar| match (bar.daily().counts(), bar.daily().streak()) {
        (true, days @ 1..) => t!("daily-streak", days = days),
        _ => String::new(),
    });
    let go_on = move || {
        go_to(store, next.get());
        go_to_board(board);
    };
    view! {
        <EndingScene store earns_crown=store.select(|bar| bar.daily().earns_crown())>
            <p class="row day-result" hidden=is_from_link>
                <Squares rows />
                <Text text=note />
            </p>
            <div class="row">
                <Show when=move || next.read().is_some()>
                    <Button attr:id="bar-next-round" primary=true label=t!("daily-next") on_press=go_on />
                </Show>
                <Show when=move || next.read().is_none() && !is_from_link.get()>
                    <Button
                        label=t!("daily-again")
                        on_press=move || act_at(board, store, DailyAction::PlayAgain.into())
                    />
                </Show>
                <ChallengeFriend
                    dare=move || store.with(|bar| dare(bar.daily()))
                    link=move || store.with(BarModel::link_for_friend)
                />
            </div>
        </EndingScene>
    }
}
