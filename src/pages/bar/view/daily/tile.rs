//! The way in to today's bars, with the streak and how the day stands.

use super::result::Squares;
use super::{Bar, go_to, look_at_clock};
use crate::components::{Glyph, Reading, Readout};
use crate::pages::bar::daily::{Daily, DayBar, Square};
use crate::pages::bar::view::go_to_board;
use crate::pages::bar::view::tile::Tile;
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

fn note(daily: &Daily) -> Reading {
    let is_done = daily.today().is_some_and(|today| daily.first_open(today).is_none());
    let words = match daily.streak() {
        _ if daily.unfinished_yesterday().is_some() => t!("daily-go-on"),
        0 if is_done => t!("daily-tomorrow"),
        0 => t!("daily-invitation"),
        days => t!("daily-streak", days = days),
    };
    Reading::new(daily.streak(), words)
}

#[component]
pub fn TodaysBars(store: Bar, board: NodeRef<Svg>) -> impl IntoView {
    // The rest of the model changes on every frame of a drag.
    let daily = store.select(|bar| (bar.daily().clone(), bar.daily().today()));
    let rows = Memo::new(move |_| daily.with(|(daily, today)| today.map(|date| daily.rows(date)).unwrap_or_default()));
    let is_begun = move || rows.read().iter().any(|row| *row != [Square::ToCome]);
    let way_in = Memo::new(move |_| daily.read().0.way_in());
    let open = move || {
        look_at_clock(store);
        go_to(store, way_in.get_untracked());
        go_to_board(board);
    };
    view! {
        <Tile
            attr:id="bar-daily"
            glyph=Glyph::CALENDAR
            title=t!("daily")
            bar=Memo::new(move |_| way_in.get().map(DayBar::start))
            on_press=open
        >
            <Readout class:note=true id=Some("bar-streak") reading=move || note(&daily.read().0) />
            <Show when=is_begun>
                <Squares rows />
            </Show>
        </Tile>
    }
}
