//! Today's bar: its button, its result in squares, and the streak that is stored.

use super::tile::Tile;
use super::{Bar, act_at};
use crate::browser::{calendar, storage};
use crate::components::Glyph;
use crate::components::hooks::{DeviceRecord, effect, on_change};
use crate::pages::bar::daily::{Square, bar_of};
use crate::pages::bar::model::{Action, BarModel};
use crate::pages::bar::streak::{FirstTry, STORAGE_KEY};
use crate::t;
use leptos::ev;
use leptos::prelude::*;
use leptos::svg::Svg;
use leptos_use_event_listener::use_event_listener;

/// Call once, before any link is opened.
pub fn keep_streak(store: Bar) {
    let record = DeviceRecord::watch(STORAGE_KEY, Some(store.route()));
    let load = move |text: String| {
        if let Some(first_try) = FirstTry::read(&text) {
            store.dispatch(Action::LoadFirstTry(first_try))
        }
    };
    load(record.latest());
    on_change(move || record.text(), load);
    let first_try = store.select(|bar| bar.first_try().map(FirstTry::written));
    effect(move || {
        if let Some(text) = first_try.get() {
            record.write(&text);
        }
    });
    let has_streak = store.select(|bar| bar.first_try().is_some_and(FirstTry::is_won));
    on_change(move || has_streak.get(), |_| storage::ask_to_persist());
    // A phone's tab may sleep for days.
    store.dispatch(Action::SetToday(calendar::today()));
    let _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        store.dispatch(Action::SetToday(calendar::today()))
    });
}

/// What is sent to a friend. Only a first try has squares to show.
pub fn daily_dare(bar: &BarModel) -> Option<String> {
    let date = bar.daily()?;
    let result = bar.first_try().filter(|first_try| first_try.date == date && first_try.game.position().is_over());
    let squares = String::from_iter(result.iter().flat_map(|result| Square::row(&result.game)).map(Square::emoji));
    Some(format!("{} {squares}", t!("daily-dare", date = calendar::date_in_words(date))).trim_end().into())
}

pub fn squares_in_words(row: &[Square]) -> String {
    t!("daily-squares", kept = row.iter().filter(|&&square| square == Square::KeptWin).count(), count = row.len())
}

#[component]
pub fn Squares(#[prop(into)] row: Signal<Vec<Square>>) -> impl IntoView {
    let words = move || squares_in_words(&row.read());
    let square = |square: Square| view! { <i class=["kept", "threw", "lost"][square as usize]></i> };
    view! { <span class="squares" role="img" aria-label=words>{move || row.get().into_iter().map(square).collect_view()}</span> }
}

#[component]
pub fn TodaysBar(store: Bar, board: NodeRef<Svg>) -> impl IntoView {
    let todays = store.select(|bar| bar.first_try().filter(|first_try| Some(first_try.date) == bar.today()).cloned());
    let streak = store.select(BarModel::streak);
    let note = move || match (todays.get(), streak.get()) {
        (Some(first_try), _) if first_try.is_open() => t!("daily-go-on"),
        (Some(_), 0) => t!("daily-tomorrow"),
        (None, 0) => t!("daily-invitation"),
        (_, days) => t!("daily-streak", days = days),
    };
    let row = Memo::new(move |_| {
        todays
            .get()
            .filter(|first_try| first_try.game.position().is_over())
            .map(|first_try| Square::row(&first_try.game))
    });
    let today = store.select(BarModel::today);
    let bar = Memo::new(move |_| today.get().map(bar_of));
    let open = move || {
        store.dispatch(Action::SetToday(calendar::today()));
        act_at(board, store, Action::SetDaily(calendar::today()));
    };
    view! {
        <Tile attr:id="bar-daily" glyph=Glyph::CALENDAR title=t!("daily") note bar on_press=open>
            {move || row.get().map(|row| view! { <Squares row /> })}
        </Tile>
    }
}
